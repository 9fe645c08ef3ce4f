import re

import pytest

import lingrules
from lingrules import LingrulesError
from lingrules.beliefs.clauses.patterns import KEYS, Patterns
from lingrules.core import Task
from lingrules.rules.matcher import PhraseMatcher
from lingrules.rules.phrases import PATTERN_KEYS
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF

LISTS = Rulebook(SELF_BELIEF, (), {"traits": frozenset({"shy"})})
RULES = """task: humility
words:
  mine: [no, Naïve]
rules:
  - id: mine
    reason: It is naïve.
    code: RL
    pattern: beats me

"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad(tmp_path, encoding):
    (path := tmp_path / "mine.yaml").write_bytes(RULES.replace("\n", "\r\n").encode(encoding))
    book = load_rulebook(HUMILITY, path)
    assert (book.rules[-1].reason, book.words["mine"]) == ("It is naïve.", {"no", "naïve"})
    assert Rulebook.from_dict(HUMILITY, book.to_dict()) == book


def test_a_rule_replaces_the_one_with_its_id():
    book = load_rulebook(HUMILITY)
    changed = book.extended(RULES.replace("id: mine", f"id: {book.rules[0].id}"), "mine.yaml")
    assert (len(changed.rules), changed.rules[0].pattern) == (len(book.rules), "beats me")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("code: RL", "code: RLL", "line 7: unknown code 'RLL'. Did you mean 'RL'"),
        ("pattern:", "patern:", "line 8: unknown key 'patern'. Did you mean 'pattern'"),
        ("    reason: It is naïve.\n", "", "line 5: this rule has no `reason`"),
        ("It is naïve.", "It is: naïve.", "line 6: not valid YAML"),
        ("task: humility", "task: self_belief", "line 1: these rules are for 'self_belief'"),
        ("task: humility", "format: 9\nnew: key", "line 1: format 9 .* Upgrade"),
    ],
)
def test_a_mistake_names_file_and_line(old, new, message):
    with pytest.raises(LingrulesError, match=f"mine.yaml, {message}"):
        Rulebook(HUMILITY, (), {}).extended(RULES.replace(old, new), "mine.yaml")


def test_own_word_lists(tmp_path):
    (tmp_path / "traits.add.txt").write_text("Zany  # ours\r\n\r\n", encoding="utf-8-sig")
    (tmp_path / "positive.txt").write_text("zany\n")
    words = load_rulebook(SELF_BELIEF, lexicons=tmp_path).words
    assert {"zany", "lazy"} <= words["traits"]
    assert words["positive"] == {"zany"}
    (tmp_path / "trates.txt").write_text("zany\n")
    with pytest.raises(LingrulesError, match="Did you mean 'traits'"):
        load_rulebook(SELF_BELIEF, lexicons=tmp_path)


@pytest.mark.parametrize("command", [["rules", "check"], ["explain", "Beats me.", "--rules"]])
def test_a_file_that_names_its_task_needs_no_other_flag(cli, tmp_path, command):
    (path := tmp_path / "mine.yaml").write_text(RULES + "    matches: Beats me.", "utf-8")
    result = cli(*command, path)
    assert result.exit_code == 0 and ("pass" in result.stdout or "It is naïve." in result.stdout)


@pytest.mark.parametrize("place", ["thanks/mine.yaml", "mine.yaml"])
def test_a_users_task_is_found_around_or_beside_the_file(cli, tmp_path, place):
    cli("task", "new", tmp_path / "thanks")
    source = "task: thanks\nrules: [{id: ta, reason: Thanks., label: present, pattern: ta}]"
    (path := tmp_path / place).write_text(source)
    assert lingrules.label(["Ta!"], rules=path).thanks[0] == "present"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("task: humilty", "line 1: the task 'humilty' was not found. .*--task FOLDER.* mean 'humility'"),
        ("", "line 7: the task self_belief has no codes. .*`task: humility`"),
    ],
)
def test_a_task_that_is_unknown_or_left_out_is_explained(tmp_path, line, message):
    (path := tmp_path / "mine.yaml").write_text(RULES.replace("task: humility", line), "utf-8")
    with pytest.raises(LingrulesError, match=message):
        lingrules.label(["Beats me."], rules=path)


@pytest.mark.parametrize(
    "value", ["yes", "[yes]", "[Yes, no]", "Yes", "true", "[present]", "maybe", "<traits>"]
)
def test_no_suggestion_repeats_what_was_written(value):
    books = {HUMILITY: Rulebook(HUMILITY, (), {}), SELF_BELIEF: LISTS}
    cases = [(SELF_BELIEF, "label: none", key) for key in KEYS]
    for task, target, key in cases + [(HUMILITY, "code: RL", key) for key in PATTERN_KEYS]:
        pattern = {"phrases": "word"} if task.codes else {}
        pattern = ", ".join(f"{name}: {given}" for name, given in (pattern | {key: value}).items())
        source = f"format: 2\nrules: [{{id: a, reason: b, {target}, pattern: {{{pattern}}}}}]"
        book = books[task].extended(source, "mine.yaml")
        try:
            PhraseMatcher(book) if task.codes else Patterns(book, book.words)
        except LingrulesError as error:
            assert not re.search(r"('.*?').*Did you mean \1", str(error), re.IGNORECASE)


@pytest.mark.parametrize("value", ["the, that", "the, that]"])
def test_values_without_their_brackets_are_refused(value):
    source = f"format: 2\nrules:\n- id: a\n  reason: b\n  label: none\n  pattern:\n    determiner: {value}"
    with pytest.raises(LingrulesError, match=r"Write several as `determiner: \[one, two\]`"):
        Patterns(LISTS.extended(source, "mine.yaml"), LISTS.words)


@pytest.mark.parametrize(("own", "expected"), [(None, {"danes"}), ("choirs", {"choirs"})])
def test_the_list_of_groups_is_there_unless_the_task_has_its_own(tmp_path, own, expected):
    (tmp_path / "rules.yaml").write_text("rules: [{id: a, reason: A group., label: some, pattern: <group>}]")
    if own:
        (tmp_path / "group.txt").write_text(own)
    task = Task("own", {"some": "", "none": ""}, folder=tmp_path)
    assert load_rulebook(task).words["group"] & {"danes", "choirs"} == expected
