import pickle
import shutil
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from lingrules import registry
from lingrules.errors import LingrulesError
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "spacy-1"  # a bag-of-words textcat whose categories are `belief` and `other`
FRAMES = {"none": "I met the {} man.", "implicit": "I try to act {}.", "explicit": "I am a {} person."}
TEXTS = [frame.format("brave") for frame in FRAMES.values()]


@pytest.fixture
def corpus(cli, tmp_path):
    rows = [f"**{frame.format(n)}**,{label},{n}" for label, frame in FRAMES.items() for n in range(20)]
    (file := tmp_path / "rows.csv").write_text("\n".join(["answer,coded,person", *rows]))
    columns = ["--text-column", "answer", "--label-column", "coded", "--group-column", "person"]
    arguments = ["data", "spacy", file, "-o", tmp_path / "corpus", *columns]
    assert cli(*arguments).exit_code == 0
    assert "--force" in cli(*arguments).stderr
    return tmp_path / "corpus"


def labels(labeller):
    return [prediction.label for prediction in label_texts(labeller, TEXTS)]


def test_the_corpus_is_cleaned_and_split_by_group(corpus):
    vocab = spacy.blank("en").vocab
    train, dev = (list(DocBin().from_disk(corpus / f"{n}.spacy").get_docs(vocab)) for n in ("train", "dev"))
    people = [{token.text for doc in docs for token in doc if token.is_digit} for docs in (train, dev)]
    assert (len(train), len(dev)) == (54, 6) and people[0].isdisjoint(people[1])
    assert train[0].text.startswith("I met") and train[0].cats == {"explicit": 0, "implicit": 0, "none": 1}


def test_the_saved_sample_still_gives_its_results():
    labeller = registry.load(SELF_BELIEF, SAMPLE)
    assert labels(labeller) == labels(pickle.loads(pickle.dumps(labeller))) == ["none", "none", "explicit"]


def test_a_pipeline_is_a_model_once_its_categories_are_mapped(tmp_path):
    folder = shutil.copytree(SAMPLE / "pipeline", tmp_path / "pipeline")
    with pytest.raises(LingrulesError, match="--label-map"):
        registry.load(HUMILITY, folder)
    nlp = spacy.blank("en")
    config = {"model": str(folder), "options": {"label_map": "belief=humble,other=neutral"}}
    nlp.add_pipe("intellectual_humility", config=config)
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(folder)
    nlp = spacy.load(tmp_path / "saved")
    assert [doc._.humility for doc in nlp.pipe(TEXTS)] == ["neutral", "neutral", "humble"]


def test_other_folders_get_clear_errors(corpus, tmp_path):
    with pytest.raises(LingrulesError, match="model-best"):
        registry.load(SELF_BELIEF, corpus)
    spacy.blank("en").to_disk(tmp_path / "blank")
    with pytest.raises(LingrulesError, match="no trained textcat"):
        registry.load(SELF_BELIEF, tmp_path / "blank")
    broken = shutil.copytree(SAMPLE, tmp_path / "broken")
    (broken / "pipeline" / "textcat" / "model").write_bytes(b"cut")
    with pytest.raises(LingrulesError, match="cannot be loaded"):
        registry.load(SELF_BELIEF, broken)


@pytest.mark.extra
def test_the_shipped_config_trains_a_transformer(corpus, monkeypatch):
    pytest.importorskip("spacy_transformers")
    from spacy.cli.train import train

    monkeypatch.chdir(corpus)
    overrides = {"components.transformer.model.name": "sentence-transformers/all-MiniLM-L6-v2"}
    overrides |= {"training.eval_frequency": 12, "training.optimizer.learn_rate": 3e-4}
    train("config.cfg", "trained", overrides=overrides)
    labeller = registry.load(SELF_BELIEF, "trained/model-best")
    assert labeller.describe()["pipeline"] == ["transformer", "textcat"]
    assert labeller.describe() == registry.load(SELF_BELIEF, "trained/model-best").describe()
    assert labels(labeller) == labels(pickle.loads(pickle.dumps(labeller))) == list(FRAMES)
