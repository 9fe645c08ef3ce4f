import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.core import Rule
from lingrules.errors import LingrulesError
from lingrules.rules import matcher as phrases
from lingrules.rules.matcher import PhraseMatcher
from lingrules.rules.rulebook import Rulebook
from lingrules.tasks import HUMILITY

WORDS = {"fruit": frozenset({"pear", "passion fruit"}), "empty": frozenset()}


def matcher(*patterns):
    rules = (
        Rule(f"r{n}", "Why.", "CA", pattern, where="own.yaml, line 3") for n, pattern in enumerate(patterns)
    )
    return PhraseMatcher(Rulebook(HUMILITY, tuple(rules), WORDS))


def found(pattern, text):
    return [text[item.start : item.end] for item in matcher(pattern).find(text)]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("ripe pear", "A RIPE Pear.", ["RIPE Pear"]),
        ("pear", "Spears, pears and pear-shaped things appear.", []),
        ("red/green pear", "A green pear and a red plum.", ["green pear"]),
        (
            "a (red pear|plum) fell",
            "A plum fell. A red pear fell. A red plum fell.",
            ["A plum fell", "A red pear fell"],
        ),
        ("a [very ripe|big] pear", "a pear, a very ripe pear, a very pear", ["a pear", "a very ripe pear"]),
        ("eat <fruit>/cake", "Eat passion fruit, eat cake, eat passion", ["Eat passion fruit", "eat cake"]),
        ("eat <empty>", "eat it", []),
        ("a _ pear", "a pear or a zesty pear", ["a zesty pear"]),
        ("buy ... pears", "Buy one two three four pears", ["Buy one two three four pears"]),
        ("buy ... pears", "Buy one two three four five pears", []),
        ("buy ... pears", "Buy bread, pears. Buy no pears. Buy all but pears. Buy. Pears.", []),
        ("^ pears", "- Pears rot. I like pears.\nPears!", ["Pears", "Pears"]),
        ("pears $", "Pears rot. I like pears!!!!!", ["pears"]),
        ("well , then", "Well -- then. Well then.", ["Well -- then"]),
        ("i am sure", "I'm sure", ["I'm sure"]),
        ("i can't go", "I cannot go. I can not go.", ["I cannot go", "I can not go"]),
        ("i", "İİ I'm", ["I'm"]),
        ('"/s"|🙄', "Great /s 🙄", ["/s", "🙄"]),
        ("ha [ha] [ha]", "ha ha ha ha", ["ha ha ha", "ha"]),
        (["pear", "plum"], "plum, pear", ["plum", "pear"]),
        ({"phrases": "pear", "sentence": "question"}, "A Pear. A pear?!", ["pear"]),
        ({"phrases": "pear", "sentence": "statement"}, "A Pear. A pear?!", ["Pear"]),
        ({"phrases": "pear", "except": "pear tree"}, "A pear tree bears a Pear.", ["Pear"]),
    ],
)
def test_syntax(pattern, text, expected):
    assert found(pattern, text) == expected


@pytest.mark.parametrize(
    ("phrase", "text", "frame"),
    [
        ("a fool", "He is not a fool.", "negated"),
        ("a fool", "He isn't quite a fool.", "negated"),
        ("you are a fool", "I don't think that you're a fool.", "negated"),
        ("you are a fool", "Ann says you're a fool.", "reported"),
        ("a fool", "They called him a fool.", "reported"),
        ("you are a fool", 'The note read "Go home. You are a fool."', "quoted"),
        ("a fool", "He is not wise but a fool.", None),
        ("a fool", "No, a fool.", None),
        ("you are a fool", "No you're a fool.", None),
        ("you are a fool", "I say you're a fool.", None),
        ("you are a fool", "That said you're a fool.", None),
        ("you are a fool", "If you think so you're a fool.", None),
        ("you are a fool", 'You are a "fool".', None),
    ],
)
def test_what_the_author_does_not_assert_is_left_out(phrase, text, frame):
    assert bool(found(phrase, text)) == (frame is None)
    for allowed in ("negated", "reported", "quoted"):
        assert bool(found({"phrases": phrase, "even_if": allowed}, text)) == (frame in (None, allowed))


def test_one_phrase_can_fire_two_rules():
    evidence = matcher("ripe pear", "pear", "a ripe pear").find("a ripe pear")
    assert [(m.rule.id, m.start, m.end) for m in evidence] == [("r2", 0, 11), ("r0", 2, 11), ("r1", 7, 11)]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("a (pear", "no partner"),
        ("a pear]", "no partner"),
        ("a [pear)", "no partner"),
        ("pear/", "no word beside it"),
        ("(pear|)", "choice is empty"),
        ("[pear] ...", "without any word"),
        ("^ $", "without any word"),
        ("<friut>", "Did you mean 'fruit'"),
        (r"\bpears?\b", "not regular expressions"),
        ("(" * 500, "too long"),
        ({"phrazes": "pear"}, "Did you mean 'phrases'"),
        ({"except": "pear"}, "no `phrases`"),
        ({"phrases": "pear", "sentence": "questions"}, "Did you mean 'question'"),
        ([["very"], "ripe"], "plain text"),
    ],
)
def test_a_faulty_pattern_names_its_place_and_the_fix(pattern, message):
    with pytest.raises(LingrulesError, match=f"own.yaml, line 3: rule 'r0': .*{message}"):
        matcher(pattern)


@given(
    st.lists(st.sampled_from([*"()[]|/_^$,", "...", "a", "b", "<fruit>", '"\'"']), max_size=8).map(" ".join)
)
def test_any_pattern_is_refused_or_matches_whole_words(pattern):
    try:
        spans = found(pattern, "a b, a pear b. b a!")
    except LingrulesError as error:
        assert "rule 'r0'" in str(error)
    else:
        assert all(span[0].isalpha() and span[-1].isalpha() for span in spans)


@given(
    st.lists(st.sampled_from(["I'm", "İ", "sure", "SURE", "unsure", "😀", ",", ".", "\n", "'", "*", "can't"]))
)
def test_offsets_index_the_text(words):
    spans = found({"phrases": "sure", "even_if": "negated"}, " ".join(words))
    assert spans == [word for word in words if word.lower() == "sure"]


def test_the_work_is_in_proportion_to_the_length(monkeypatch):
    steps = []
    monkeypatch.setattr(phrases._State, "__getitem__", lambda *a: steps.append(1) or dict.__getitem__(*a))
    counts = []
    for repeats in (300, 3000):
        steps.clear()
        matcher("i ... ... am ... [i] [am] sure").find("I am " * repeats)
        counts.append(len(steps))
    assert 9 < counts[1] / counts[0] < 11


def test_results_survive_pickling_and_a_full_cache(monkeypatch):
    first = matcher("ripe <fruit>")
    expected = first.find("a ripe pear")
    monkeypatch.setattr(phrases, "_MOST_STATES", 0)
    assert len(expected) == 1
    assert first.find("a ripe pear") == pickle.loads(pickle.dumps(first)).find("a ripe pear") == expected
