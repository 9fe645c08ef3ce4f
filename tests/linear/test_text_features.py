import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.beliefs.features import WordFeatures
from lingrules.linear.features import PlainWords
from lingrules.linear.text_features import RuleFeatures, common_lists
from lingrules.linear.vocabulary import Vocabulary
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF

WORDS = "I I'm you not Danes say that am so lazy idiot é 😀 , . ? \" \n".split(" ")


@pytest.fixture(scope="module")
def features():
    return RuleFeatures(load_rulebook(HUMILITY), **common_lists())


@pytest.fixture(scope="module")
def names(features):
    return lambda text: features.read([text]).names()[0]


@pytest.fixture(scope="module", params=["rules", "words", "plain"])
def any_features(request, features):
    book = load_rulebook(SELF_BELIEF)
    return {"rules": features, "words": WordFeatures(book), "plain": PlainWords(book, ngram_range=(1, 3))}[
        request.param
    ]


@given(texts=st.lists(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), min_size=1, max_size=4))
def test_keys_find_what_names_find_and_texts_do_not_mix(any_features, texts):
    read = any_features.read(texts)
    alone = [sorted(any_features.read([text]).names()[0]) for text in texts]
    assert list(map(sorted, read.names())) == alone
    known = ["unused", *sorted({name for names in alone for name in names})[::2]]
    vocabulary = Vocabulary(known, False, np.zeros(len(known)))
    assert all(map(np.array_equal, vocabulary.find(read).rows, vocabulary.rows(alone)))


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
def test_a_feature_knows_its_words(features, name, words):
    text = "It rains. Do you like maps? I don't get lost. Hear the Danes sing, friend."
    found = Vocabulary([name], True, np.zeros(1)).find(features.read(["Another text.", text]))
    assert [text[start:end] for start, end in found.spans(1, [0], [name])[0]] == [words]


def test_rules_treat_all_groups_alike(names):
    first, *others = (set(names(f"{group} are all stupid.")) for group in ("Jews", "Danes", "Amputees"))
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
        ("It is unkind to label the new goalkeeper an idiot.", False),
        ("It is unkind to label him, but he is an idiot.", True),
        ("I can't believe he is an idiot.", True),
    ],
)
def test_only_the_authors_own_words_count(names, text, counts):
    assert ("idiot" in names(text)) == counts


def test_a_tie_ends_at_a_pause(names):
    found = names("Well, the Danes sing, friend.")
    assert {name for name in found if " … " in name} == {"the … group", "group … sing"}


def test_a_rule_that_yields_gives_no_code_beside_an_insult(names):
    assert "APB rules: give the code" in names("In my opinion you are right.")
    assert "APB rules: give the code" not in names("In my opinion you are a liar.")


def test_features_survive_the_trip_to_a_worker(features, names):
    text = "Amputees are all stupid."
    assert pickle.loads(pickle.dumps(features)).read([text]).names() == [names(text)]
