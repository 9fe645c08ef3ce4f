import pickle

import pytest

from lingrules.linear.text_features import RuleFeatures, common_lists
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import HUMILITY


@pytest.fixture(scope="module")
def read():
    return RuleFeatures(load_rulebook(HUMILITY), **common_lists()).read_text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("<start> do", "Do"),
        ("like maps", "like maps"),
        ("you … maps", "you like maps"),
        ("like … ?", "like maps?"),
        ("after not: negative opinion", "don't get lost"),
        ("word class: negative opinion", "lost"),
        ("group … sing", "Danes sing"),
        ("hear … group", "Hear the Danes"),
    ],
)
def test_a_feature_knows_its_words(read, name, words):
    text = "It rains. Do you like maps? I don't get lost. Hear the Danes sing, friend."
    reading = read(text)
    assert name in reading.names()
    assert [text[start:end] for start, end in reading.locate([name])[0]] == [words]


def test_rules_treat_all_groups_alike(read):
    first, *others = (
        set(read(f"{group} are all stupid.").names()) for group in ("Jews", "Danes", "Amputees")
    )
    assert "DP rules: one or more" in first
    assert others == [first, first]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("You are an idiot.", True),
        ('The sign reads "you are an idiot" in red.', False),
        ("My boss said you are an idiot.", False),
        ('The "idiot" won.', True),
        ("The plumber is not an idiot.", False),
        ("The neighbours called him an idiot.", False),
    ],
)
def test_only_the_authors_own_words_count(read, text, counts):
    assert ("idiot" in read(text).names()) == counts


def test_a_tie_ends_at_a_pause(read):
    names = read("Well, the Danes sing, friend.").names()
    assert {name for name in names if " … " in name} == {"the … group", "group … sing"}


def test_a_rule_that_yields_gives_no_code_beside_an_insult(read):
    assert "APB rules: give the code" in read("In my opinion you are right.").cues
    assert "APB rules: give the code" not in read("In my opinion you are a liar.").cues


def test_features_survive_the_trip_to_a_worker(read):
    text = "Amputees are all stupid."
    assert pickle.loads(pickle.dumps(read))(text).names() == read(text).names()
