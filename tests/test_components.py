import json
import pickle
import re
import shutil
import subprocess
import sys
import warnings
from importlib.util import find_spec

import pytest
import spacy
from spacy import displacy
from spacy.cli.evaluate import evaluate
from spacy.lang.en import English
from spacy.pipeline.functions import merge_noun_chunks
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import lingrules
from lingrules import LingrulesError, registry
from lingrules.core import Prediction
from lingrules.tasks import HUMILITY

TEXT = "I'm not a patient person. It rained. I could be wrong about that."
MESSY = ["I’M **so** lazy &amp; I’m rude", "> I am lazy\nim shy", "RT @a: I am lazy", " ", TEXT]
RULE = """
task: self_belief
rules:
  - {id: owl, reason: A late sleeper., label: implicit, pattern: burn the midnight oil}
"""


def summary(doc):
    details = [(dict(belief), belief.span.text) for belief in doc._.self_belief_details or ()]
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
    assert (doc._.self_belief, doc.cats) == ("explicit", {})
    assert doc._.self_belief_probs["explicit"] > 0.9
    (belief,) = doc._.self_belief_details
    assert (belief.label, belief.trait, belief.negated, belief.valence) == ("explicit", "patient", True, -1)
    assert (belief.span.text, belief.mood) == ("patient", False)
    assert [span.label_ for span in doc.spans["self_belief"]] == ["explicit"]
    assert (doc._.humility, doc._.humility_codes) == ("humble", ["RL"])
    assert {span.label_ for span in doc.spans["humility"]} == {"RL"}
    assert sum(doc._.humility_probs.values()) == pytest.approx(1)


def test_a_blocked_match_is_kept_apart_from_the_evidence():
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("self_belief", config={"model": "rules"})
    doc = nlp("I was a shy kid. I am stubborn.")
    assert [span.label_ for span in doc.spans["self_belief"]] == ["explicit"]
    assert "past_self" in [span.id_ for span in doc.spans["self_belief_blocked"]]


def test_a_result_can_be_set_and_goes_through_json(nlp):
    doc = nlp(TEXT)
    stored = json.loads(json.dumps(doc.to_json(underscore=["self_belief", "self_belief_details"])))
    assert stored["_"]["self_belief_details"][0]["trait"] == "patient"
    again = spacy.tokens.Doc(nlp.vocab).from_json(stored)
    assert (again._.self_belief, again._.self_belief_details[0].trait) == ("explicit", "patient")
    doc._.self_belief = "none"
    assert doc._.self_belief == "none"
    with pytest.raises(LingrulesError, match="maybe"):
        doc._.self_belief = "maybe"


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


MERGEABLE = [
    "The old red bus left New York City. I'm not a patient person. I could be wrong about the whole thing.",
    "My big brother left. I’m a **terrible** cook, and I love long walks.",
    "The old man said so, but you are an idiot.",
]


@pytest.fixture(scope="module")
def expected(nlp):
    return list(nlp.pipe(MERGEABLE))


def results(doc):
    """All that does not depend on the tokens."""
    return [group.attrs for group in doc.spans.values()]


@pytest.mark.parametrize("where", ["before", "after"])
@pytest.mark.parametrize("merger", ["merge_noun_chunks", "merge_entities", "token_splitter"])
def test_merging_and_splitting_change_no_result(nlp, expected, merger, where):
    config = {"min_length": 6, "split_length": 3} if merger == "token_splitter" else {}
    nlp.add_pipe(merger, config=config, **{where: "self_belief" if where == "before" else nlp.pipe_names[-1]})
    try:
        docs = list(nlp.pipe(MERGEABLE))
        stored = DocBin().from_bytes(DocBin(docs=nlp.pipe(MERGEABLE)).to_bytes()).get_docs(nlp.vocab)
        copies = [doc.copy() for doc in nlp.pipe(MERGEABLE)]
    finally:
        nlp.remove_pipe(merger)
    assert len(docs[0]) != len(expected[0])
    assert list(map(results, docs)) == list(map(results, expected))
    for doc, plain in zip([*docs, *stored, *copies], expected * 3, strict=True):
        for key, group in plain.spans.items():
            wanted = [doc.char_span(s.start_char, s.end_char, alignment_mode="expand").text for s in group]
            assert [(s.text, s.label_, s.id_) for s in doc.spans[key]] == [
                (text, s.label_, s.id_) for text, s in zip(wanted, group, strict=True)
            ]
        beliefs = zip(plain._.self_belief_details, doc._.self_belief_details, strict=True)
        assert all(before.span.text in after.span.text for before, after in beliefs)


def test_a_merge_and_a_split_that_keep_the_length(nlp):
    doc = nlp("It rained. I am lazy. Anyhow.")
    before = doc.spans["self_belief"][0].text
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
        retokenizer.split(doc[-2], ["Any", "how"], heads=[(doc[-2], 1), (doc[-2], 1)])
    assert doc.spans["self_belief"][0].text == before


def test_a_copy_can_be_merged(nlp):
    doc = nlp("It rained all day. I am lazy.")
    copy = doc.copy()
    with copy.retokenize() as retokenizer:
        retokenizer.merge(copy[:4])
    assert [span.text for span in copy.spans["self_belief"]] == ["I am lazy"]
    assert results(copy) == results(doc)


@pytest.mark.parametrize("name", ["lemmatizer", "attribute_ruler", "tagger", "parser", "tok2vec"])
def test_a_disabled_component_changes_no_result(nlp, expected, name):
    with nlp.select_pipes(disable=[name]), warnings.catch_warnings(action="ignore"):
        assert list(map(results, nlp.pipe(MERGEABLE))) == list(map(results, expected))


@pytest.mark.extra
def test_a_removed_lemmatizer_is_an_error(nlp):
    partial = spacy.blank("en", vocab=nlp.vocab)
    for name in ("tok2vec", "tagger", "parser", "attribute_ruler"):
        partial.add_pipe(name, source=nlp)
    partial.add_pipe("self_belief")
    with pytest.raises(LingrulesError, match="has no lemmatizer"):
        partial("I'm lazy.")


def test_a_parse_from_elsewhere_is_used_unless_it_is_merged(nlp):
    blank = spacy.blank("en", vocab=nlp.vocab)
    blank.add_pipe("self_belief")
    doc = Doc(nlp.vocab).from_bytes(nlp("I am a lazy man.").to_bytes(exclude=["spans"]))
    assert blank(doc)._.self_belief == "explicit"
    with pytest.raises(LingrulesError, match="needs a parse"):
        blank(merge_noun_chunks(doc))


@pytest.mark.parametrize(
    ("factory", "config", "message"),
    [
        ("self_belief", {"model": "fsat"}, "Did you mean 'fast'"),
        ("self_belief", {"rules": "gone.yaml"}, "gone.yaml"),
        ("self_belief", {"options": {"rules": "gone.yaml"}}, "gone.yaml"),
        ("intellectual_humility", {"model": "hf:./gone"}, "not a folder"),
        ("intellectual_humility", {"options": {"devise": "cpu"}}, "does not take the option"),
        ("lingrules", {"task": "gone/"}, "gone"),
    ],
)
def test_a_mistake_fails_at_add_pipe(nlp, factory, config, message):
    with pytest.raises(LingrulesError, match=message):
        nlp.add_pipe(factory, name="mistaken", config=config)
    assert "mistaken" not in nlp.pipe_names


@pytest.mark.extra
def test_a_config_that_names_a_lost_model_waits_for_the_bytes(tmp_path):
    registry.load(HUMILITY, "bow").save(tmp_path / "model")
    nlp = spacy.blank("en")
    nlp.add_pipe("lingrules", config={"model": str(tmp_path / "model")})
    shutil.rmtree(tmp_path / "model")
    with pytest.raises(LingrulesError, match="neither"):
        English.from_config(nlp.config).initialize()
    restored = English.from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert restored(TEXT)._.humility_probs == nlp(TEXT)._.humility_probs is not None


@pytest.mark.parametrize("model", ["rules", "linear"])
def test_each_sentence_has_its_codes(model):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    component = nlp.add_pipe("intellectual_humility", config={"model": model})
    doc = nlp("The bridge opened in 1932. I could be **wrong**, and I don't know much about it.")
    assert [sent._.humility_codes for sent in doc.sents] == [[], doc._.humility_codes] != [[], []]
    component.set_annotations([doc], [Prediction("humble", codes=("RL",))])
    assert [span._.humility_codes for span in (*doc.sents, doc[:])] == [None, None, ["RL"]]
    assert nlp("[deleted]")[:]._.humility_codes is None


@pytest.mark.parametrize("handler_first", [True, False])
def test_an_error_handler_loses_only_the_doc_that_fails(nlp, handler_first):
    blank, failures = spacy.blank("en", vocab=nlp.vocab), []
    steps = [
        lambda: blank.add_pipe("self_belief"),
        lambda: blank.set_error_handler(lambda name, _, docs, error: failures.append((name, docs[0].text))),
    ]
    for step in steps[:: -1 if handler_first else 1]:
        step()
    docs = blank.pipe([nlp("I am lazy."), "I am unparsed.", nlp("It rained.")])
    assert [doc._.self_belief for doc in docs] == ["explicit", "none"]
    assert blank("I am too.")._.self_belief is None
    assert failures == [("self_belief", "I am unparsed."), ("self_belief", "I am too.")]


@pytest.mark.extra
def test_spacy_evaluate_prints_a_score_and_leaves_a_textcats_alone(tmp_path, capsys):
    nlp = spacy.blank("en")
    nlp.add_pipe("intellectual_humility", config={"model": "rules"})
    nlp.add_pipe("self_belief", config={"model": "bow"})
    gold = {"I could be wrong.": "HUMBLE", "It rained.": "neutral", "It snowed.": "humble"}
    examples = [Example.from_dict(nlp.make_doc(text), {"cats": {label: 1.0}}) for text, label in gold.items()]
    DocBin(docs=[example.reference for example in examples]).to_disk(tmp_path / "gold.spacy")
    nlp.to_disk(tmp_path / "pipeline")
    evaluate(str(tmp_path / "pipeline"), tmp_path / "gold.spacy", silent=False)
    assert re.search(r"humility macro F\) +66.67.*humble +100.00 +50.00", capsys.readouterr().out, re.DOTALL)
    nlp.add_pipe("textcat", first=True).initialize(lambda: examples)
    assert nlp.evaluate(examples)["cats_score_desc"] == "macro F"


def test_displacy_draws_the_evidence_and_escapes_the_text(nlp):
    page = displacy.render(nlp(f"{TEXT} 1<2"), style="span", options={"spans_key": "humility"})
    assert "RL" in page and "1&lt;2" in page
