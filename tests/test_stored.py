"""What each release stored still opens, and gives the same labels. Other tests open the other samples."""

import json
from pathlib import Path

import pytest
import spacy

import lingrules
from lingrules import registry
from lingrules.beliefs.content import Content
from lingrules.evaluation.audit import audit
from lingrules.migrations import FORMATS

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    ("folder", "task", "text", "label", "probability"),
    [
        ("self_belief-fast-v1", "self_belief", "I'm so lazy.", "explicit", 0.73),
        ("self_belief-linear-v1", "self_belief", "I'm so lazy.", "explicit", 0.93),
        ("self_belief-fast-v2", "self_belief", "I'm stuborn.", "explicit", 0.87),
        ("self_belief-fast-v2", "self_belief", "I keep my promises.", "implicit", 0.92),
        ("self_belief-fast-v2", "self_belief", "She says that I'm lazier.", "none", 0.98),
        ("self_belief-linear-v2", "self_belief", "I keep my promises.", "implicit", 0.97),
        ("self_belief-linear-v2", "self_belief", "I bought a lamp.", "none", 0.95),
        ("humility-linear-v1", "humility", "I may be wrong.", "humble", 0.96),
        ("humility-linear-v2", "humility", "Danes are not idiots, but you are a fool.", "arrogant", 0.94),
        ("self_belief-linear-v3", "self_belief", "I'm so lazy.", "explicit", 0.92),
        ("humility-linear-v3", "humility", "Stop calling me an idiot.", "neutral", 0.82),
        ("humility-tfidf-v2", "humility", "I may be wrong.", "humble", 0.46),
    ],
)
def test_model_folders(folder, task, text, label, probability):
    row = lingrules.label(text, task, SAMPLES / folder).iloc[0]
    assert (row[task], row[f"{task}_p_{label}"]) == (label, pytest.approx(probability, abs=0.01))


def test_a_model_of_a_users_task():
    texts = ["The world is a dangerous place.", "The bus left at nine."]
    assert lingrules.label(texts, model=SAMPLES / "own-task-linear-v2").iloc[:, 0].tolist() == [
        "negative",
        "none",
    ]


def test_pipelines():
    doc = spacy.load(SAMPLES / "pipeline-v1")("I am lazy but I could be wrong")
    assert (doc._.self_belief, doc._.humility) == ("explicit", "humble")
    doc = spacy.load(SAMPLES / "pipeline-v2")("I keep my promises. The world is a dangerous place.")
    assert (doc._.self_belief, doc._.outlook) == ("implicit", "negative")


def test_a_migrated_model_is_saved_in_todays_format_with_the_same_results(tmp_path):
    texts = ["I keep my promises.", "I bought a lamp."]
    registry.open_model(None, SAMPLES / "self_belief-linear-v2", {}).save(tmp_path)
    assert json.loads((tmp_path / "model.json").read_bytes())["format"] == FORMATS["model"]
    assert lingrules.label(texts, model=tmp_path).equals(
        lingrules.label(texts, model=SAMPLES / "self_belief-linear-v2")
    )


def test_the_first_content_model_never_changes():
    for text, beliefs in json.loads((SAMPLES / "content-v1.json").read_bytes()).items():
        found = Content(number=1).find(text, "explicit", "")
        assert [[b.trait, b.negated, b.valence, b.dimension, b.pole] for b in found] == beliefs


def test_a_rule_file():
    found = lingrules.label(
        ["I am an owl.", "My credo in life is calm."], rules=SAMPLES / "self_belief-rules-v2.yaml"
    )
    assert found["self_belief"].tolist() == ["implicit"] * 2


def test_a_file_of_checks():
    rules = registry.open_model("humility", "rules", {})
    found = audit(rules, check_files=[SAMPLES / "checks-v1.yaml"], checks=["mention", "spelling"])
    assert found[["check", "group"]].to_numpy().tolist()[:3] == [["mention", g] for g in ("", "tea", "cocoa")]


def test_the_second_content_model_never_changes():
    for text, beliefs in json.loads((SAMPLES / "content-v2.json").read_bytes()).items():
        found = Content(number=2).find(text, "explicit", "")
        assert [[b.trait, b.negated, b.valence, b.dimension, b.pole] for b in found] == beliefs
