import pytest

from lingrules import LingrulesError
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF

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
