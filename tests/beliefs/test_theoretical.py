import json
import pickle
import shutil
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import lingrules
from lingrules import registry
from lingrules.errors import LingrulesError, UsageError
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF

SAMPLE = Path(__file__).parents[1] / "samples" / "theoretical-v1"
PATHS = [
    ("I think I am the worst.", "explicit", "verb:cognitive:consider-29.9 object:self"),
    ("I'm lazy, I think.", "explicit", "verb:cognitive:consider-29.9 object:self"),
    ("I consider myself honest.", "explicit", "verb:cognitive:consider-29.9 object:self"),
    ("I think he is rude.", "implicit", "verb:cognitive:consider-29.9 object:other"),
    ("I know.", "none", "verb:cognitive:comprehend-87.2 object:missing"),
    ("I hate myself.", "explicit", "verb:affective:admire-31.2 object:self"),
    ("I love my dog.", "implicit", "verb:affective:admire-31.2 object:other"),
    ("I like to hike.", "implicit", "verb:affective:admire-31.2 object:other"),
    ("I am selfish.", "explicit", "verb:state:seem-109 object:abstract:2.35"),
    ("IM SO SELFISH", "explicit", "verb:state:seem-109 object:abstract:2.35"),
    ("I am a doctor.", "none", "verb:state:seem-109 object:concrete:4.59"),
    ("I am a zorblax.", "none", "verb:state:seem-109 object:unrated"),
    ("I am here.", "none", "verb:state:seem-109 object:missing"),
    ("I ended up lonely.", "explicit", "verb:state:become-109.1 object:abstract:2.15"),
    ("I exude confidence.", "explicit", "verb:metaphoric:substance_emission-43.4 object:abstract:2.37"),
    ("I sweat blood.", "none", "verb:metaphoric:substance_emission-43.4 object:concrete:4.37"),
    # Verbs in several bins.
    ("I feel selfish.", "explicit", "verb:state:seem-109 object:abstract:2.35"),
    ("I believe you.", "implicit", "verb:cognitive:conjecture-29.5 object:other"),
    # The model's flaws, which stay.
    ("I like pizza.", "implicit", "verb:affective:admire-31.2 object:other"),
    ("I am a funny person.", "none", "verb:state:seem-109 object:concrete:4.58"),
    ("I was selfish.", "explicit", "verb:state:seem-109 object:abstract:2.35"),
    ("I work hard every day.", "none", "verb:no-bin"),
]


@pytest.fixture(scope="module")
def model():
    return registry.load(SELF_BELIEF, "theoretical")


def predict(model, text):
    return label_texts(model, [text])[0]


def ids(prediction):
    return [item.id for item in prediction.evidence]


@pytest.mark.parametrize(("text", "label", "path"), PATHS)
def test_paths(model, text, label, path):
    prediction = predict(model, text)
    assert (prediction.label, ids(prediction)) == (label, ["subject:author", *path.split()])
    assert {item.label for item in prediction.evidence} == {label}
    assert len(prediction.beliefs) == (label != "none")


@pytest.mark.parametrize(
    ("text", "path"),
    [("People say that I am lazy.", ["subject:other"]), ("Help me!", ["subject:missing"]), ("It rains.", [])],
)
def test_sentences_outside_the_model(model, text, path):
    prediction = predict(model, text)
    assert (prediction.label, ids(prediction)) == ("none", path)


@pytest.mark.parametrize(
    ("text", "trait", "negated", "valence"),
    [
        ("I am selfish.", "selfish", False, -1),
        ("I am not selfish.", "selfish", True, 1),
        ("I am no genius.", "genius", True, -1),
        ("I don't think I'm smart.", "smart", True, -1),
        ("I don't think I'm not smart.", "smart", False, 1),
        ("I am a complete failure.", "complete failure", False, -1),
        ("I hate myself.", "hate", False, -1),
        ("I like pizza.", "pizza", False, 0),
    ],
)
def test_beliefs(model, text, trait, negated, valence):
    [belief] = predict(model, text).beliefs
    assert (belief.trait, belief.negated, belief.valence) == (trait, negated, valence)
    assert text[belief.start : belief.end] == trait


def test_the_json_column_tells_each_sentences_path():
    frame = lingrules.label(["I am a doctor &amp; proud. I’m **selfish**."], model="theoretical")
    evidence = json.loads(frame.self_belief_evidence[0])
    assert frame.self_belief[0] == "explicit"
    assert [item["text"] for item in evidence] == ["I", "am", "doctor", "I", "’m", "selfish"]
    assert [item["label"] for item in evidence] == ["none"] * 3 + ["explicit"] * 3


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from(
            ["I", "I’m", "am", "think", "myself", "not", "a", "lazy", "*so*", "&amp;", ".", "😀", "\n"]
        ),
        max_size=12,
    )
)
def test_offsets_index_the_original(model, words):
    text = " ".join(words)
    prediction = predict(model, text)
    for item in (*prediction.evidence, *prediction.beliefs):
        assert 0 <= item.start < item.end <= len(text)
    for item in prediction.evidence:
        assert item.id != "subject:author" or text[item.start : item.end] in ("I", "myself")


def test_the_threshold_moves_the_label_and_the_hash(model):
    strict = registry.load(SELF_BELIEF, "theoretical", concreteness_threshold=2.35)
    assert ids(predict(strict, "I am selfish."))[-1] == "object:concrete:2.35"
    assert strict.describe()["hash"] != model.describe()["hash"]


@pytest.fixture
def own_files(tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "verbs_metaphoric.add.txt").write_bytes(b"\xef\xbb\xbfProject\r\n\r\n")
    (folder / "verbs_affective.txt").write_text("hate\n")
    (folder / "norms.csv").write_text("word,rating\ncalm,200\nstone,650\n")
    return {"lexicons": folder, "norms": folder / "norms.csv", "concreteness_threshold": 400}


def test_a_saved_model_holds_the_users_lists_and_norms(own_files, tmp_path):
    texts = ["I project calm.", "I like pizza.", "I hate myself.", "I am selfish."]
    own = registry.load(SELF_BELIEF, "theoretical", **own_files)
    predictions = label_texts(own, texts)
    assert [prediction.label for prediction in predictions] == ["explicit", "none", "explicit", "none"]
    assert ids(predictions[0])[1:] == ["verb:metaphoric:own-list", "object:abstract:200"]
    own.save(tmp_path / "model")
    shutil.rmtree(own_files["lexicons"])
    for copy in (registry.load(SELF_BELIEF, tmp_path / "model"), pickle.loads(pickle.dumps(own))):
        assert label_texts(copy, texts) == predictions
        assert copy.describe()["hash"] == own.describe()["hash"]


def test_the_component_takes_the_same_options(own_files):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    options = own_files | {name: str(own_files[name]) for name in ("lexicons", "norms")}
    nlp.add_pipe("self_belief", config={"model": "theoretical"} | options)
    doc = nlp("I project calm.")
    assert (doc._.self_belief, doc._.self_belief_details[0].trait) == ("explicit", "calm")
    assert doc.spans["self_belief"][1].id_ == "verb:metaphoric:own-list"


def test_the_saved_sample_still_opens():
    texts = ["I am not lazy.", "I ooze charm.", "I am a plumber.", "I like tea.", "I love tea."]
    predictions = label_texts(registry.load(SELF_BELIEF, SAMPLE), texts)
    assert [p.label for p in predictions] == ["explicit", "explicit", "none", "implicit", "none"]
    assert ids(predictions[0]) == ["subject:author", "verb:state:seem-109", "object:abstract:310"]
    assert predictions[0].beliefs[0][1:4] == ("lazy", True, 1)


def test_a_saved_model_is_fixed():
    with pytest.raises(UsageError, match="concreteness_threshold"):
        registry.load(SELF_BELIEF, SAMPLE, concreteness_threshold=300)


@pytest.mark.parametrize(("key", "value"), [("verbs", ["be"]), ("valence", 1), ("concreteness", {})])
def test_a_damaged_folder_is_reported(tmp_path, key, value):
    saved = json.loads((SAMPLE / "model.json").read_text())
    saved["config"][key] = value
    (tmp_path / "model.json").write_text(json.dumps(saved))
    with pytest.raises(LingrulesError, match="damaged"):
        registry.load(SELF_BELIEF, tmp_path)
