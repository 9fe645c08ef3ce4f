import logging
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules import errors, registry
from lingrules.errors import LingrulesError, UsageError
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.transformer.classifier import Classifier, map_outputs
from lingrules.transformer.holdout import split

UNNAMED = ["LABEL_0", "LABEL_1", "LABEL_2"]


class Scripted(Classifier):
    """Answers each text with the windows given for it."""

    describe = save = None

    def __init__(self, task, outputs, answers):
        self.task, self.outputs, self.answers = task, outputs, answers

    def probabilities(self, texts):
        return [np.array(self.answers[text]) for text in texts]


@pytest.mark.parametrize(
    ("task", "names", "label_map", "outputs"),
    [
        (SELF_BELIEF, ["Implicit", "NEITHER", "explicit"], None, ["implicit", "none", "explicit"]),
        (SELF_BELIEF, UNNAMED, "LABEL_0=explicit, LABEL_1=none,LABEL_2=none", ["explicit", "none", "none"]),
        (SELF_BELIEF, UNNAMED, {0: "implicit", 1: "none", 2: "explicit"}, ["implicit", "none", "explicit"]),
        (SELF_BELIEF, ["none", "belief"], "belief=explicit", ["none", "explicit"]),
        (HUMILITY, ["IA", "IH", "NE"], None, ["arrogant", "humble", "neutral"]),
        (HUMILITY, ["rl", "AH"], None, ["RL", "AH"]),
    ],
)
def test_outputs_map_by_name(task, names, label_map, outputs):
    assert map_outputs(task, names, label_map) == outputs


@pytest.mark.parametrize("names", [UNNAMED, ["0", "1", "2"]])
def test_the_papers_order_is_assumed_aloud(names, caplog):
    with caplog.at_level(logging.INFO, "lingrules"):
        assert map_outputs(SELF_BELIEF, names) == ["none", "explicit", "implicit"]
    assert "0 none, 1 explicit, 2 implicit" in caplog.text


@pytest.mark.parametrize(
    ("task", "names", "label_map", "message"),
    [
        (HUMILITY, UNNAMED, None, "--label-map LABEL_0=humble"),
        (SELF_BELIEF, ["LABEL_0", "LABEL_1"], None, "not all self_belief labels"),
        (SELF_BELIEF, ["0", "1"], None, "not all self_belief labels"),
        (SELF_BELIEF, ["NEGATIVE", "POSITIVE"], None, "NEGATIVE, POSITIVE"),
        (SELF_BELIEF, UNNAMED, "LABEL_0=none", "not all self_belief labels"),
        (SELF_BELIEF, UNNAMED, "LABEL_7=none", "no output"),
        (SELF_BELIEF, UNNAMED, "LABEL_0=explict", "Did you mean 'explicit'"),
        (SELF_BELIEF, UNNAMED, "none,explicit", "NAME=LABEL"),
        (SELF_BELIEF, ["score"], "score=explicit", "at least two"),
    ],
)
def test_names_that_do_not_fit_are_refused(task, names, label_map, message):
    with pytest.raises(LingrulesError, match=message):
        map_outputs(task, names, label_map)


def test_a_text_takes_its_strongest_sentence_and_window():
    answers = {"I ran.": [[0.9, 0.05, 0.05]], "I am shy.": [[0.8, 0.1, 0.1], [0.3, 0.6, 0.1]]}
    labeller = Scripted(SELF_BELIEF, ["none", "explicit", "implicit"], answers)
    found, nothing = labeller.predict(["I ran. It rained. I am shy.", "It rained."])
    assert found.probs == pytest.approx({"explicit": 0.6, "implicit": 0.1, "none": 0.3})
    assert [(s.label, s.start) for s in found.sentences] == [("none", 0), ("explicit", 18)]
    assert (found.label, nothing.label) == ("explicit", "none")


def test_outputs_with_one_meaning_add_up():
    labeller = Scripted(HUMILITY, ["neutral", "humble", "humble"], {"x": [[0.4, 0.3, 0.3]]})
    (found,) = labeller.predict(["x"])
    assert (found.label, found.codes) == ("humble", None)
    assert found.probs == pytest.approx({"humble": 0.6, "arrogant": 0, "neutral": 0.4})


def test_codes_come_from_any_window_and_decide_the_label():
    windows = [[0.1, 0.9, 0.7, 0.0, 0.4], [0.1, 0.9, 0.0, 0.6, 0.4]]
    labeller = Scripted(HUMILITY, ["humble", "neutral", "RL", "SO", "AH"], {"x": windows})
    (found,) = labeller.predict(["x"])
    assert (found.label, found.codes, found.code_probs["AH"]) == ("humble", ("RL", "SO"), 0.4)
    assert found.probs["neutral"] == pytest.approx(0.9)


def test_overflow_gives_a_status_and_no_label():
    (found,) = Scripted(HUMILITY, ["humble", "neutral"], {"x": [[np.nan, np.nan]]}).predict(["x"])
    assert (found.label, found.status) == (None, "model_error")


def grouped(groups):
    labels = HUMILITY.labels
    return Dataset(HUMILITY, [Example(f"t{i}", (Judgement(labels[i % 3]),), g) for i, g in enumerate(groups)])


@given(st.lists(st.sampled_from([*"abcdef", None]), max_size=40), st.integers(0, 9))
def test_held_out_groups_are_whole(groups, seed):
    dataset = grouped(["a", "b", *groups])
    training, held = split(dataset, None, seed)
    assert training and held
    assert {e.group for e in training}.isdisjoint(e.group for e in held)
    assert sorted(e.text for e in training + held) == sorted(dataset.texts)


def test_a_tenth_is_held_out_up_to_a_limit():
    assert [len(split(grouped([None] * size), None, 0)[1]) for size in (200, 9000)] == [20, 800]
    with pytest.raises(LingrulesError, match="one group"):
        split(grouped("aaaa"), None, 0)


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setattr(errors, "find_spec", lambda _: None)
    with pytest.raises(LingrulesError, match=r"\.\[transformers\]"):
        registry.load(SELF_BELIEF, "hf:some/model")


def test_a_checkpoint_must_be_named():
    with pytest.raises(UsageError, match="Name a checkpoint"):
        registry.load(SELF_BELIEF, "hf:")
    with pytest.raises(LingrulesError, match="not a folder"):
        registry.load(SELF_BELIEF, "hf:./misspelt")


def test_torch_waits_until_a_checkpoint_is_loaded():
    code = "import sys, lingrules.transformer.loading, lingrules.cli.train;"
    code += "sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
