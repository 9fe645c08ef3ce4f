import json
import re

import eli5
import pytest
from scipy.special import expit, softmax

import lingrules
from lingrules import TextClassifier
from lingrules.registry import built_in
from lingrules.tasks import TASKS

MODELS = [(task.name, model) for task in TASKS.values() for model in built_in(task)]
LOGISTIC = [(task, model) for task, model in MODELS if model not in ("rules", "theoretical")]
TEXT = "It rained &amp; rained. I’m a **lazy** person <img src=x>, but I could be wrong.\x1b[2J"


@pytest.mark.parametrize(("task", "model"), LOGISTIC)
def test_contributions_and_intercept_give_the_score_and_the_probability(task, model):
    shown = json.loads(json.dumps(lingrules.explain(TEXT, task, model).to_dict()))
    scores = {score["target"]: score for score in shown["scores"]}
    sums = [
        s["intercept"] + sum(term["contribution"] for term in s["contributions"]) for s in scores.values()
    ]
    assert sums == pytest.approx([score["score"] for score in scores.values()])
    row = lingrules.label(TEXT, task, model).iloc[0]
    labels = sum(score["threshold"] is None for score in scores.values())
    expected = [*(softmax(sums[:labels]) if labels else ()), *expit(sums[labels:])]
    assert [row[f"{task}_p_{target}"] for target in scores] == pytest.approx(expected, abs=1e-5)
    (lazy,) = (term for term in shown["scores"][0]["contributions"] if term["feature"] == "person")
    assert [TEXT[start:end] for start, end in lazy["spans"]] == ["person"]


@pytest.mark.parametrize(("task", "model"), MODELS)
def test_text_stays_text_and_pages_are_self_contained(task, model):
    explanation = lingrules.explain(TEXT, task, model)
    assert explanation.label in str(explanation)
    assert "\x1b" not in str(explanation)
    for page in (
        explanation.to_html(),
        explanation._repr_html_(),
        lingrules.explain(None, task, model).to_html(),
    ):
        assert not re.search(r"<img|<script|href=\"(?!data:|#)|@import", page)
    assert "&amp;amp;" in explanation.to_html()


def test_a_models_top_features(cli):
    shown = json.loads(
        cli("explain", "--task", "humility", "--model", "tfidf", "--top", 5, "--json", "-").stdout
    )
    assert len(shown["weights"]) == 3 + 13  # labels and codes
    for code in shown["weights"]:
        positive, negative = ([item["weight"] for item in code[side]] for side in ("positive", "negative"))
        assert positive == sorted(positive, reverse=True)
        assert len(positive) == len(negative) == 5
        assert min(positive) > 0 > max(negative)


def test_the_command(cli, tmp_path):
    arguments = ("explain", "I am so lazy.", "--html", tmp_path / "page.html")
    assert "[I am so lazy]." in cli(*arguments).stdout
    assert "<mark" in (tmp_path / "page.html").read_text()
    assert "--force" in cli(*arguments).stderr
    assert "deleted or removed" in cli("explain", "-", input="[deleted]").stdout


@pytest.mark.parametrize(("task", "model"), [("self_belief", "fast"), ("humility", "linear")])
def test_eli5(task, model):
    classifier = TextClassifier.load(model, task)
    for target in eli5.explain_prediction(classifier, TEXT).targets:
        weights = [*target.feature_weights.pos, *target.feature_weights.neg]
        assert sum(item.weight for item in weights) == pytest.approx(target.score)
        assert target.weighted_spans.docs_weighted_spans[0].document == TEXT
    assert "<img" not in (page := eli5.show_prediction(classifier, TEXT).data)
    assert "background-color" in page
    first = eli5.explain_weights(classifier, top=(3, 2)).targets[0]
    assert (len(first.feature_weights.pos), len(first.feature_weights.neg)) == (3, 2)
    assert first.target in eli5.show_weights(classifier, targets=[first.target]).data
