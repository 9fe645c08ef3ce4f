import re
import shlex
from html import unescape
from pathlib import Path

import pytest

from lingrules import registry
from lingrules.beliefs.clauses.patterns import KEYS
from lingrules.play import reference
from lingrules.play.editor import Editor
from lingrules.play.panels import Panels
from lingrules.rules.phrases import PATTERN_KEYS
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF, get_task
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


def with_rule(panels, task, id_=""):
    editor = panels.editors[task.name]
    return editor.head + editor.offered[id_]


def words(html):
    return " ".join(unescape(re.sub("<.*?>", "", html)).split())


@pytest.mark.parametrize(
    ("task", "text", "label"),
    [(SELF_BELIEF, "I am selfish.", "explicit"), (HUMILITY, "I could be wrong.", "humble")],
)
def test_every_model_has_a_card(panels, task, text, label):
    html = panels.labels(task, text)
    assert tuple(cards(html)) == registry.built_in(task)
    assert set(cards(html).values()) <= set(task.labels)
    assert cards(html)["rules"] == label
    assert "<mark" in html and "(intercept)" in html
    for card in map(words, html.split("<article")[1:]):
        assert "This text is labelled" in card and any(meaning in card for meaning in task.meanings.values())


def test_codes_and_the_flowchart_explain_themselves(panels):
    shown = words(panels.labels(HUMILITY, "I could be wrong."))
    assert f"{HUMILITY.codebook['RL'].description} It counts for humble." in shown
    flowchart = words(panels.labels(SELF_BELIEF, "I am selfish.").split("<article")[1])
    assert "step 1" in flowchart and flowchart.endswith("so the label is explicit.")
    assert all(code.description in words(panels.page()) for code in HUMILITY.codebook.values())


def test_an_empty_text_gets_no_label(panels):
    html = panels.labels(SELF_BELIEF, " ")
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
    html = (panels := Panels()).labels(SELF_BELIEF, "I am selfish.")
    failed = [name for name, label in cards(html).items() if label == "cannot run"]
    assert failed == ["theoretical", "rules", "linear"]
    assert html.count("lingrules setup") == 3
    assert "lingrules setup" in panels.changes(SELF_BELIEF, "I am selfish.", with_rule(panels, SELF_BELIEF))


@pytest.mark.parametrize("name", ["self_belief", "humility", "world_beliefs"])
def test_the_editor_offers_every_rule_unchanged(name):
    editor = Editor(task := get_task(name))
    whole = editor.head + "".join(source for id_, source in editor.offered.items() if id_)
    assert Rulebook(task, (), {}).extended(whole, "editor").rules == load_rulebook(task).rules


@pytest.mark.parametrize("task", [SELF_BELIEF, HUMILITY], ids=["self_belief", "humility"])
def test_the_new_rule_passes_all_examples(panels, task):
    assert "examples of the rules pass" in panels.changes(task, "", with_rule(panels, task))


@pytest.mark.extra
def test_an_edit_that_breaks_another_rule_is_shown_as_the_command_shows_it(panels, cli, tmp_path):
    source = with_rule(panels, SELF_BELIEF, "trait").replace("<states>", "<states>, <feelings>", 1)
    (path := tmp_path / "mine.yaml").write_text(source, "utf-8")
    failed, total = re.search(r"(\d+) of (\d+) examples failed", cli("rules", "check", path).stderr).groups()
    shown = words(panels.changes(SELF_BELIEF, "", source))
    assert f"{failed} of the rules' {total} examples fail" in shown and "Another rule," in shown


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I am the friend who forgets.", "telling_role matches."),
        ("I was a friend who forgot.", "It still needs: determiner: [the, that] tense: present"),
        ("I was a friend who forgot.", "determiner: a "),
        ("Am I the friend who forgets?", "It still needs: asserted: yes"),
        ("The bus is late.", "No clause is about the author"),
    ],
)
def test_the_facts_say_why_a_pattern_fails(panels, text, said):
    shown = words(panels.changes(SELF_BELIEF, text, with_rule(panels, SELF_BELIEF)))
    assert said in shown


NARROWED = MARATHON.replace(
    "finished the marathon\n",
    "{phrases: (ran far|finished) the marathon, except: marathon bar, sentence: statement}\n",
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("We've finished the marathon!", "words: ^ we have finished the marathon $ sentence: statement"),
        ("We finished the marathon.", "marathon matches."),
        ("We finished the race.", "does not follow it: (ran far|finished) the marathon"),
        ("We never finished the marathon.", "they are negated. To keep them, add: even_if: negated"),
        ('It reads "finished the marathon" here.', "they are quoted"),
        ("We finished the marathon bar.", "cancelled by: except"),
        ("Who finished the marathon?", "the sentence is a question"),
        ("Hello.", "None of its phrases begins"),
    ],
)
def test_the_words_say_why_a_phrase_fails(panels, text, said):
    assert said in words(panels.changes(HUMILITY, text, NARROWED))


@pytest.mark.filterwarnings("ignore:mine.yaml")
def test_a_warning_of_format_1_is_shown(panels):
    rule = "rules:\n  - {id: own, reason: Because., label: implicit, pattern: 'i [really] knit'}"
    assert "format 1 reads the signs" in words(panels.changes(SELF_BELIEF, "", rule))


@pytest.mark.parametrize("like", [[], ["--like", "world_beliefs"]], ids=["empty", "copied"])
def test_a_users_task_is_served_and_its_commands_work(cli, tmp_path, monkeypatch, like):
    cli("task", "new", folder := tmp_path / "my tasks" / "thanks", *like)
    panels = Panels(task=(task := get_task(folder)))
    assert next(iter(panels.tasks)) == "thanks"
    html = panels.changes(task, "Your own words.", source := with_rule(panels, task))
    assert cards(html) == {"before": "none", "after": task.labels[0]}
    assert ("Changed labels" in html) == bool(like) and "synthetic" not in html

    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(source)
    (tmp_path / "texts.csv").write_text("text\nYour own words.\n")
    commands = unescape(re.search("<pre>(.*?)</pre>", panels.page(), re.DOTALL)[1]).splitlines()
    checked, labelled = (cli(*shlex.split(command)[1:]) for command in commands)
    assert checked.exit_code == 0 and f"Your own words.,{task.labels[0]}" in labelled.stdout


def test_a_model_brings_its_own_task(tmp_path):
    registry.load(get_task("world_beliefs"), "rules").save(tmp_path)
    panels = Panels([tmp_path])
    task = panels.tasks["world_beliefs"]
    assert cards(panels.labels(task, "The world is dangerous.")) == {str(tmp_path): "negative"}
    assert "--task FOLDER" in panels.changes(task, "", "") and "world beliefs" in panels.page()


def test_an_edit_shows_its_effects(panels):
    html = panels.changes(HUMILITY, "We finished the marathon.", MARATHON)
    assert cards(html) == {"before": "neutral", "after": "arrogant"}
    assert re.search(r"Changed labels: 1 of \d+ \(0 mended, 1 broken\).* marathon fires on 1,", words(html))
    assert "just finished the marathon, legs are gone" in html
    assert "Your rule marathon should match I finished the race." in words(html) and "1 of the rules" in html


def test_a_file_of_words_alone_is_an_edit(panels):
    html = panels.changes(HUMILITY, "You are a snollygoster.", "words: {insult_noun: [snollygoster]}")
    assert cards(html) == {"before": "neutral", "after": "arrogant"}


def test_the_word_lists_that_a_rule_names_are_shown(panels):
    source = MARATHON.replace("the marathon\n", "the <races>\n") + "words: {races: [relay, marathon]}"
    assert "races (2)marathon, relay" in words(panels.changes(HUMILITY, "", source))


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        (MARATHON.replace("reason", "raeson"), 3, "Did you mean 'reason'?"),
        (MARATHON.replace("CA", "CAA"), 4, "unknown code"),
        (MARATHON.replace("pattern: ", "pattern: ("), 2, "a bracket has no partner"),
        ("rules: [", 2, "not valid YAML"),
        ("", None, "is empty"),
    ],
)
def test_a_mistake_is_shown_with_its_line(panels, source, line, message):
    html = panels.changes(HUMILITY, "Hello.", source)
    assert message in words(html)
    assert re.findall(r'data-line="(\d+)"', html) == ([str(line)] if line else [])


def test_the_reference_is_the_manuals_and_its_examples_are_valid(panels):
    manual = "".join(page.read_text("utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))
    tables = re.findall(r"(?m)(?:^\|.*\n)+", reference.SOURCE.read_text("utf-8"))
    assert len(tables) == 6 and all(table in manual for table in tables)
    named = set(re.findall(r"`(\w+)[`:]", "".join(tables)))
    assert named >= {*KEYS, *PATTERN_KEYS} - {"phrases"}
    for example in re.findall(r"`(\w+: [^`]+)`", "".join(tables)):
        source = f"format: 2\nrules:\n- id: a\n  reason: So.\n  label: none\n  pattern:\n    {example}"
        assert "data-invalid" not in panels.changes(SELF_BELIEF, "", source), example
    assert "Ad hominem." in panels.page()


@pytest.mark.parametrize(
    ("text", "frame"), [("I never burn the toast.", "negated"), ('I wrote "they burn the toast".', "quoted")]
)
def test_a_phrase_that_does_not_count_is_not_called_missing(panels, text, frame):
    source = "format: 2\nrules:\n  - {id: toast, reason: So., label: implicit, pattern: burn the toast}"
    assert f"The words are there, but they are {frame}" in words(panels.changes(SELF_BELIEF, text, source))


def test_an_emoji_that_a_rule_names_is_read(panels):
    source = "format: 2\nrules:\n  - {id: clown, reason: So., code: CA, pattern: 🤡}"
    assert "clown matches." in words(panels.changes(HUMILITY, "Sure thing 🤡", source))


def test_a_file_may_have_only_word_lists(panels):
    html = panels.changes(SELF_BELIEF, "I am zorby.", "format: 2\nwords: {traits: [zorby]}\nrules:\n")
    assert "changes from none to explicit" in words(html)
