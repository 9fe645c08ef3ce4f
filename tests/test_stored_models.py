"""Logistic models and a pipeline, as each release saved them, still give the same results."""

from pathlib import Path

import pytest
import spacy

import lingrules

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    ("folder", "task", "text", "label", "probability"),
    [
        ("self_belief-fast-v1", "self_belief", "I'm so lazy.", "explicit", 0.730448),
        ("self_belief-linear-v1", "self_belief", "I'm so lazy.", "explicit", 0.932344),
        ("self_belief-fast-v2", "self_belief", "I'm stuborn.", "explicit", 0.875324),
        ("self_belief-fast-v2", "self_belief", "I keep my promises.", "implicit", 0.921085),
        ("self_belief-fast-v2", "self_belief", "She says that I'm lazier.", "none", 0.989444),
        ("self_belief-linear-v2", "self_belief", "I keep my promises.", "implicit", 0.974161),
        ("self_belief-linear-v2", "self_belief", "I bought a lamp.", "none", 0.952768),
        ("humility-linear-v1", "humility", "I may be wrong.", "humble", 0.968152),
        ("humility-linear-v2", "humility", "Danes are not idiots, but you are a fool.", "arrogant", 0.941006),
        ("humility-tfidf-v2", "humility", "I may be wrong.", "humble", 0.4638),
    ],
)
def test_model_folders(folder, task, text, label, probability):
    row = lingrules.label(text, task, SAMPLES / folder).iloc[0]
    assert (row[task], row[f"{task}_p_{label}"]) == (label, pytest.approx(probability, abs=1e-5))


def test_pipeline():
    doc = spacy.load(SAMPLES / "pipeline-v1")("I am lazy but I could be wrong")
    assert doc._.self_belief_probs["explicit"] == pytest.approx(0.888083, abs=1e-5)
    assert doc._.humility_probs["humble"] == pytest.approx(0.510406, abs=1e-5)
