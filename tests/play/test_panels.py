import re
from html import unescape

import pytest

from lingrules import registry
from lingrules.play.panels import Panels, rule_files
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF, TASKS
from lingrules.text import parser

MARATHON = """rules:
  - id: marathon
    reason: Only a test.
    code: CA
    pattern: finished the marathon
    matches: [I finished the marathon., I finished the race.]
"""


def cards(html):
    return dict(re.findall(r'class="model">(.*?)</span> <b class="label">(.*?)<', html))


def words(html):
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


@pytest.mark.parametrize(
    ("task", "text", "label"),
    [(SELF_BELIEF, "I am selfish.", "explicit"), (HUMILITY, "I could be wrong.", "humble")],
)
def test_every_model_has_a_card(task, text, label):
    html = Panels().labels(task, text)
    assert tuple(cards(html)) == registry.built_in(task)
    assert set(cards(html).values()) <= set(task.labels)
    assert cards(html)["rules"] == label
    assert "<mark" in html and "(intercept)" in html


def test_an_empty_text_gets_no_label():
    html = Panels().labels(SELF_BELIEF, " ")
    assert set(cards(html).values()) == {"no label"}
    assert "The text is empty." in html


def test_a_model_folder_is_shown_under_its_own_task(tmp_path):
    registry.load(HUMILITY, "rules").save(tmp_path)
    panels = Panels([tmp_path])
    assert cards(panels.labels(HUMILITY, "I could be wrong."))[str(tmp_path)] == "humble"
    assert str(tmp_path) not in cards(panels.labels(SELF_BELIEF, "Hello."))


def test_a_missing_parser_fails_only_the_models_that_need_it(monkeypatch):
    monkeypatch.setattr(parser, "is_installed", lambda name: False)
    monkeypatch.setattr(parser, "load_parser", parser.load_parser.__wrapped__)
    html = Panels().labels(SELF_BELIEF, "I am selfish.")
    failed = [name for name, label in cards(html).items() if label == "cannot run"]
    assert failed == ["theoretical", "rules", "linear"]
    assert html.count("lingrules setup") == 3
    assert "lingrules setup" in Panels().changes(SELF_BELIEF, "I am selfish.", rule_files(SELF_BELIEF)[""])


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_editor_offers_every_built_in_rule_unchanged(task):
    sources = [source for id_, source in rule_files(task).items() if id_]
    offered = [Rulebook(task, (), {}).extended(source, "editor").rules for source in sources]
    assert offered == [(rule,) for rule in load_rulebook(task).rules]


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_new_rule_passes_its_examples(task):
    assert "2 of 2 pass" in Panels().changes(task, "", rule_files(task)[""])


def test_an_edit_shows_its_effects():
    html = Panels().changes(HUMILITY, "We finished the marathon.", MARATHON)
    assert cards(html) == {"before": "neutral", "after": "arrogant"}
    assert re.search(r"Changed labels: 1 of \d+ \(0 mended, 1 broken\). marathon fires on 1,", words(html))
    assert "just finished the marathon, legs are gone" in html
    assert "does not match 'I finished the race.'" in words(html) and "1 of 2 pass" in html


def test_a_file_of_words_alone_is_an_edit():
    html = Panels().changes(HUMILITY, "You are a snollygoster.", "words: {insult_noun: [snollygoster]}")
    assert cards(html) == {"before": "neutral", "after": "arrogant"}


def test_the_word_lists_that_a_rule_names_are_shown():
    source = MARATHON.replace("the marathon\n", "the <races>\n") + "words: {races: [relay, marathon]}"
    assert "races (2)marathon, relay" in words(Panels().changes(HUMILITY, "", source))


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        (MARATHON.replace("reason", "raeson"), 3, "Did you mean 'reason'?"),
        (MARATHON.replace("CA", "CAA"), 4, "unknown code"),
        (MARATHON.replace("pattern: ", "pattern: ("), 2, "a bracket has no partner"),
        ("rules: [", 1, "not valid YAML"),
        ("", None, "is empty"),
    ],
)
def test_a_mistake_is_shown_with_its_line(source, line, message):
    html = Panels().changes(HUMILITY, "Hello.", source)
    assert message in words(html)
    assert re.findall(r'data-line="(\d+)"', html) == ([str(line)] if line else [])
