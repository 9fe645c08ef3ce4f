import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from lingrules import registry
from lingrules.beliefs.prompted import Prompted
from lingrules.beliefs.sentences import no_belief
from lingrules.core import Labeller
from lingrules.models.labelling import label_texts
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import SELF_BELIEF


class Sceptic(Labeller):
    """A model with probabilities, no parser and no rules, which never finds a belief."""

    task, name = SELF_BELIEF, "sceptic"

    def predict(self, texts):
        return [no_belief(True) for _ in texts]

    def describe(self):
        return {"hash": "0"}

    def save(self, folder):
        raise NotImplementedError


@pytest.fixture(scope="module")
def wrapped():
    return Prompted(Sceptic())


@pytest.fixture(scope="module")
def prompted():
    return registry.load(SELF_BELIEF, "rules", prompted=True)


@pytest.mark.parametrize(
    ("text", "beliefs"),
    [
        (
            "gentle, anxious, hard-working",
            [("gentle", False, 1), ("anxious", False, -1), ("hard-working", False, 1)],
        ),
        ("Gentle\r\nquiet\r\n\r\nLAZY", [("gentle", False, 1), ("quiet", False, 0), ("lazy", False, -1)]),
        ("1. not very patient\n2) a bit lazy", [("patient", True, -1), ("lazy", False, -1)]),
        (
            "- loyal\n- too trusting\n• a good listener",
            [("loyal", False, 1), ("trusting", False, -1), ("good listener", False, 1)],
        ),
        ("smart/funny & messy; etc.", [("smart", False, 1), ("funny", False, 1), ("messy", False, -1)]),
        ("not tidy or punctual, but fair", [("tidy", True, -1), ("punctual", True, -1), ("fair", False, 1)]),
        ("kind of moody", [("moody", False, -1)]),
        ("A very honest person.", [("honest", False, 1)]),
        ("Strengths: down to earth", [("down to earth", False, 1)]),
        ("hard on myself", [("hard on myself", False, -1)]),
        (
            "Friendly, calm, and I am not vain.",
            [("friendly", False, 1), ("calm", False, 1), ("vain", True, 1)],
        ),
        ("I am kind,\npatient,\nand brave", [("kind", False, 1), ("patient", False, 1), ("brave", False, 1)]),
    ],
)
def test_each_item_is_one_explicit_belief(prompted, text, beliefs):
    (prediction,) = label_texts(prompted, [text])
    assert [(b.trait, b.negated, b.valence) for b in prediction.beliefs] == beliefs
    assert {prediction.label, *(b.label for b in prediction.beliefs)} == {"explicit"}
    assert all(text[b.start : b.end].lower() == b.trait for b in prediction.beliefs)


def test_each_item_is_a_sentence_of_its_own(prompted):
    (prediction,) = prompted.predict(["warm, shy"])
    assert [(s.label, s.start, s.end) for s in prediction.sentences] == [
        ("explicit", 0, 4),
        ("explicit", 6, 9),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "n/a",
        "N/A.",
        "None",
        "NA",
        "null",
        "idk",
        "Not sure",
        "don't know",
        "prefer not to say",
        "-",
        "42",
        "?",
    ],
)
def test_non_answers_hold_no_belief(prompted, text):
    [found] = label_texts(prompted, [text])
    assert (found.label, found.status) == (
        (None, "no_answer") if text in ("n/a", "NA", "null") else ("none", "ok")
    )


@pytest.mark.parametrize(
    "text",
    [
        "I am a nurse.",
        "Honestly, I always give up.",
        "People say I am kind, funny and brave.",
        "People say I am kind,\nfunny\nand brave.",
        "It depends on the day.",
        "My friends call me lazy.",
        "Why do you ask?",
    ],
)
def test_full_sentences_are_left_to_the_model(prompted, text):
    assert prompted.predict([text]) == prompted.labeller.predict([text])


def test_without_the_option_a_list_is_none(prompted):
    assert prompted.labeller.predict(["gentle, anxious, hard-working"])[0].label == "none"
    assert prompted.describe()["hash"] != prompted.labeller.describe()["hash"]


def test_it_wraps_a_model_with_probabilities_and_no_rules(wrapped):
    assert wrapped.predict(["brave"])[0].probs == {"explicit": 1.0, "implicit": 0.0, "none": 0.0}
    assert wrapped.parser is None
    assert not hasattr(wrapped, "rulebook")


def test_it_does_not_import_spacy():
    code = "import sys, lingrules.beliefs.prompted; sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_saved_component_stays_prompted(tmp_path):
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    component = nlp.add_pipe("self_belief", config={"prompted": True})
    component.to_disk(tmp_path)
    component.from_disk(tmp_path)
    assert [belief.span.text for belief in nlp("warm, not tidy")._.self_belief_details] == ["warm", "tidy"]


@given(
    st.lists(st.sampled_from([*"not a bit very kind of person İ 3 or , - ? . n/a".split(), "\n"])).map(
        " ".join
    )
)
def test_offsets_index_the_answer(wrapped, text):
    (prediction,) = wrapped.predict([text])
    assert all(b.trait == text[b.start : b.end].replace("İ", "i") != "" for b in prediction.beliefs)


@pytest.mark.parametrize("model", ["fast", "rules"])
def test_a_saved_model_keeps_the_word_lists_for_its_items(model, tmp_path, monkeypatch):
    original = registry.load(SELF_BELIEF, model, prompted=True)
    original.save(tmp_path)
    shipped = load_rulebook(SELF_BELIEF)
    later = replace(shipped, words={**shipped.words, "negators": frozenset()})
    monkeypatch.setattr("lingrules.beliefs.prompted.load_rulebook", lambda _: later)
    restored = registry.load(SELF_BELIEF, tmp_path, prompted=True)
    assert [(b.trait, b.negated) for b in restored.predict(["not shy"])[0].beliefs] == [("shy", True)]
    assert restored.describe()["hash"] == original.describe()["hash"]


def test_word_lists_of_format_1_open():
    saved = Prompted(Sceptic(), Path(__file__).parents[1] / "samples" / "prompted-v1")
    assert [(b.trait, b.negated) for b in saved.predict(["nae shy"])[0].beliefs] == [("shy", True)]
