import json
import pickle
import subprocess
import sys
from importlib.util import find_spec

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

import lingrules

TEXT = "I'm not a patient person. It rained. I could be wrong about that."
MESSY = ["I’M **so** lazy &amp; I’m rude", "> I am lazy\nim shy", "RT @a: I am lazy", " ", TEXT]
RULE = """
task: self_belief
rules:
  - {id: owl, reason: A late sleeper., label: implicit, pattern: burn the midnight oil}
"""


def summary(doc):
    details = [(*belief[:5], belief.span.text) for belief in doc._.self_belief_details or ()]
    spans = [(span.text, span.label_, span.id_) for group in doc.spans.values() for span in group]
    sentences = [sent._.self_belief for sent in doc.sents]
    return (
        doc._.self_belief,
        doc._.humility,
        doc._.humility_codes,
        doc._.humility_probs,
        details,
        spans,
        sentences,
    )


def run(code, *arguments):
    return subprocess.run(
        [sys.executable, "-c", code, *arguments], check=True, capture_output=True, text=True
    ).stdout


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("self_belief")
    nlp.add_pipe("self_belief", name="sb2", config={"model": "linear"})
    nlp.add_pipe("intellectual_humility")
    return nlp


def test_the_interface(nlp):
    doc = nlp(TEXT)
    assert [sent._.self_belief for sent in doc.sents] == ["explicit", "none", "none"]
    assert (doc._.self_belief, doc._.self_belief_probs, doc.cats) == ("explicit", None, {})
    (belief,) = doc._.self_belief_details
    assert (*belief[:4], belief.span.text) == ("explicit", "patient", True, -1, "patient")
    assert (doc.spans["self_belief"][0].label_, doc.spans["self_belief"][0].id_) == ("explicit", belief.rule)
    assert (doc._.humility, doc._.humility_codes) == ("humble", ["RL"])
    assert {span.label_ for span in doc.spans["humility"]} == {"RL"}
    assert sum(doc._.humility_probs.values()) == pytest.approx(1)


def test_a_second_name_is_a_second_key(nlp):
    doc = nlp(TEXT)
    first, second, _ = doc.sents
    assert doc._.sb2 == "explicit"
    assert doc._.sb2_probs == first._.sb2_probs
    assert second._.sb2_probs == {"explicit": 0, "implicit": 0, "none": 1}
    assert doc.spans["sb2"]


def test_labels_and_evidence_match_label(nlp):
    frame = lingrules.label(MESSY)
    docs = list(nlp.pipe(MESSY))
    assert [doc.text for doc in docs] == MESSY
    assert [doc._.self_belief for doc in docs] == ["explicit", "explicit", None, None, "explicit"]
    assert [doc._.self_belief or "" for doc in docs] == frame["self_belief"].fillna("").tolist()
    assert [belief.span.text for belief in docs[0]._.self_belief_details] == ["lazy", "rude"]
    assert [span.id_ for span in docs[1].spans["self_belief"]] == [
        item["id"] for item in json.loads(frame["self_belief_evidence"][1])
    ]
    assert nlp.make_doc(TEXT)._.self_belief is None


def test_docbin_pickle_and_processes(nlp):
    expected = [summary(doc) for doc in nlp.pipe(MESSY)]
    stored = DocBin().from_bytes(DocBin(docs=nlp.pipe(MESSY)).to_bytes())
    assert list(map(summary, stored.get_docs(spacy.blank("en").vocab))) == expected
    assert list(map(summary, pickle.loads(pickle.dumps(nlp)).pipe(MESSY))) == expected
    assert list(map(summary, nlp.pipe(MESSY, n_process=2, batch_size=2))) == expected


@pytest.mark.extra
def test_spawned_processes_with_only_spacy_imported():
    code = """
import multiprocessing, spacy
multiprocessing.set_start_method("spawn")
nlp = spacy.load("en_core_web_sm")
nlp.add_pipe("self_belief")
nlp.add_pipe("intellectual_humility")
for doc in nlp.pipe(["im lazy", "I could be wrong."], n_process=2, batch_size=1):
    print(doc._.self_belief, doc._.humility)
"""
    assert run(code).split() == ["explicit", "neutral", "none", "humble"]


def test_a_saved_pipeline_keeps_rules_whose_file_is_gone(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text(RULE)
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("self_belief", config={"rules": str(rules)})
    nlp.to_disk(tmp_path / "pipeline")
    rules.unlink()
    code = """
import spacy, sys
doc = spacy.load(sys.argv[1])("I burn the midnight oil.")
print(doc._.self_belief, doc.spans["self_belief"][0].id_)
"""
    assert run(code, tmp_path / "pipeline").split() == ["implicit", "owl"]


def test_a_blank_pipeline_and_bytes():
    nlp, other = spacy.blank("en"), spacy.blank("en")
    for pipeline, model in ((nlp, "fast"), (other, "bow")):
        pipeline.add_pipe("self_belief", config={"model": model})
        pipeline.add_pipe("intellectual_humility")
    doc = nlp(TEXT)
    assert (doc._.self_belief, doc._.humility) == ("explicit", "humble")
    assert other.from_bytes(nlp.to_bytes())(TEXT)._.self_belief_probs == doc._.self_belief_probs


@pytest.mark.parametrize("text", ["I am shy.", "im shy"])
def test_a_missing_parse_is_an_error_that_names_fast(text):
    nlp = spacy.blank("en")
    nlp.add_pipe("self_belief")
    with pytest.raises(ValueError, match="no tagger, parser.*fast"):
        nlp(text)


def test_scorer_and_metadata(nlp):
    gold = {"I am lazy.": "explicit", "It rained.": "none", "I took the bus.": "explicit"}
    examples = [Example.from_dict(nlp.make_doc(text), {"cats": {label: 1.0}}) for text, label in gold.items()]
    scores = nlp.evaluate(examples)
    assert scores["self_belief_accuracy"] == pytest.approx(2 / 3)
    assert scores["self_belief_f_per_type"]["explicit"] == pytest.approx({"p": 1, "r": 0.5, "f": 2 / 3})
    assert scores["humility_macro_f"] is None
    assert nlp.pipe_labels["self_belief"] == ["explicit", "implicit", "none"]
    assert not nlp.analyze_pipes()["problems"]["self_belief"]


@pytest.mark.extra
@pytest.mark.parametrize("name", ["en_core_web_md", "en_core_web_trf"])
def test_other_pipelines(name):
    if not find_spec(name):
        pytest.skip(f"needs `lingrules setup --parser {name}`")
    nlp = spacy.load(name)
    for model in ("rules", "theoretical", "linear"):
        nlp.add_pipe("self_belief", name=model, config={"model": model})
    doc = nlp("It rained. I’m not honest.")
    assert (doc._.rules, doc._.theoretical, doc._.linear) == ("explicit",) * 3
    assert [(belief.trait, belief.negated) for belief in doc._.rules_details] == [("honest", True)]
    assert lingrules.label(doc.text, parser=name)["self_belief"].tolist() == ["explicit"]
