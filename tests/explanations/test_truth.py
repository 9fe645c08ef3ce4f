"""Whatever a glass box is given, its explanation says what decided, and every view says the same."""

import html
import json
import random
import re
from functools import cache

import pandas as pd
import pytest

from lingrules import explain, registry
from lingrules.examples import teaching_set
from lingrules.explanations.building import explain_text
from lingrules.io.columns import result_cells, result_columns
from lingrules.models.labelling import label_sentences, label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF

GLASS_BOXES = [(task, name) for task in (SELF_BELIEF, HUMILITY) for name in registry.built_in(task)]
FORMS = [
    "{0}",
    "{0} {1}",
    "> {0}\n\n{1}",
    'She wrote "{0}" {1}',
    "{0}\n{1} 😅",
    "**{0}** &amp; {1} {2}",
    "{1} [quote]{0}[/quote]",
]


@cache
def varied(task, count):
    own, chance = pd.read_csv(teaching_set(task))["text"].tolist(), random.Random(0)
    texts = (chance.choice(FORMS).format(*chance.sample(own, 3)) for _ in range(count))
    return [chance.choice([text, text, text.lower(), text.rstrip(".")]) for text in texts]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("count", [40, pytest.param(400, marks=pytest.mark.extra)])
@pytest.mark.parametrize(("task", "name"), GLASS_BOXES, ids=lambda each: getattr(each, "name", each))
def test_every_explanation_is_true(task, name, count):
    labeller, texts = registry.load(task, name), varied(task, count)
    for text, found in zip(texts, label_texts(labeller, texts), strict=True):
        shown = explain_text(labeller, text)
        said, row = (
            shown.to_dict(),
            dict(zip(result_columns(task), result_cells(task, text, found), strict=True)),
        )
        in_row = json.loads(row[f"{task.name}_evidence"] or "[]")
        assert said["label"] == row[task.name], text
        assert [(e["id"], e["text"], e["counts"]) for e in said["evidence"]] == [
            (e["id"], e["text"], e.get("counts", True)) for e in in_row
        ]
        page = html.unescape(re.sub("<[^>]*>", "", shown.to_html()))
        assert all(squeezed(said["summary"]) in squeezed(view) for view in (page, shown.to_text())), text

        cause, (first, last) = shown.cause, shown.deciding_span
        if cause.kind == "words":
            assert first <= cause.start < cause.end <= last, text
            assert task.codes.get(cause.target, cause.target) == found.label
            assert (
                any(each.start == first and each.label == found.label for each in found.sentences)
                or task.codes
            )
            assert shown.parts or any(e.counts and e[1:4] == cause[1:] for e in found.evidence), text
        assert cause.kind != "impersonal" or found.label == "none"

        for account in shown.accounts:
            for each in account.rows:
                assert not any(start <= each.start < end for start, end in shown.skipped), text
                overruled = [
                    e
                    for e in found.evidence
                    if e[:4] == (each.id, account.target, *each[1:3]) and not e.counts
                ]
                assert each.role != "for" or not overruled, text
        for account in (each for each in said["accounts"] if each["score"] is not None):
            weights = sum(phrase["weight"] or 0 for phrase in account["phrases"])
            [score] = [
                s
                for s in said["scores"]
                if s["target"] == account["target"] and (task.codes or s["start"] == first)
            ]
            total = score["intercept"] + sum(each["contribution"] for each in score["contributions"])
            assert account["intercept"] + weights + account["rest"] == pytest.approx(total, abs=1e-4)


def test_a_list_of_traits_is_its_own_cause():
    assert explain("tidy, gentle", prompted=True).to_dict()["summary"].endswith('mainly because of "tidy".')


def test_an_overruled_match_is_no_cause():
    shown = explain("When it rains I feel quite worthless. I despise myself.", model="rules")
    assert '"I despise myself"' in shown.to_dict()["summary"] and "not counted" in shown.to_text()


def test_a_dropped_quotation_is_shown_as_skipped():
    shown = explain("> I am hopeless\n\nThe shop shuts at six.", "humility")
    assert shown.to_dict()["skipped"] == [{"start": 2, "end": 15}]
    assert (
        "was skipped" in shown.to_text()
        and "whole text" not in shown.to_text()
        and ">skipped<" in shown.to_html()
    )


@pytest.mark.parametrize("text", ["Am I stingy?", "I am sleepy."])
def test_the_reason_is_that_of_the_rule_that_prevailed(text):
    assert "is unknown" not in explain(text, model="linear").to_text()


def test_phrases_are_whole_and_have_their_own_reasons():
    labeller = registry.load(HUMILITY, "linear")
    for text in [*varied(HUMILITY, 40), "Is that a firm owned by the U.S. army? I like tea."]:
        for phrase in (
            each
            for account in explain_text(labeller, text).to_dict()["accounts"]
            for each in account["phrases"]
        ):
            assert not (phrase["weight"] and re.search(r" (?:a|an|the|U)$", phrase["text"])), text
            assert 'the sign "."' not in phrase["reason"]


def test_the_page_finds_each_label_and_explains_the_rows(cli, tmp_path):
    texts = ["I took the bus."] * 200 + ["It rained. I am vain. I left.", "[deleted]"]
    pd.DataFrame({"id": [f"p{n}" for n in range(202)], "text": texts}).to_csv(
        file := tmp_path / "posts.csv", index=False
    )
    cli("label", file, "--model", "fast", "--unit", "sentence", "--html", page := tmp_path / "page.html")
    shown = " ".join(
        re.sub(r"<style>.*?</style>|<[^>]*>", " ", page.read_text("utf-8"), flags=re.DOTALL).split()
    )
    assert "50 sentences of posts.csv" in shown and "explicit 1 1 none 202 49 no label: removed 1 0" in shown
    assert (
        "explicit row 201, id p200" in shown and "It rained. I am" not in shown and "negative score" in shown
    )


@pytest.mark.parametrize("task", [SELF_BELIEF, HUMILITY], ids=lambda task: task.name)
def test_a_sentence_is_explained_as_its_row_was_labelled(task):
    labeller, texts = registry.load(task, "tfidf"), varied(task, 40)
    for text, rows in zip(texts, label_sentences(labeller, texts), strict=True):
        for start, end, found in (row for row in rows if row[2].label):
            shown = explain_text(labeller, text, sentence=start)
            assert (shown.text, shown.prediction.probs) == (text[start:end], found.probs)
