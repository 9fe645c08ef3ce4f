"""What a belief says. None of these tests needs a parser, but for those that name `rules`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules import registry
from lingrules.beliefs.content import Content
from lingrules.beliefs.content_features import SIDES
from lingrules.beliefs.sentences import by_sentence
from lingrules.core import Belief, Prediction
from lingrules.errors import LingrulesError
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF

CONTENT = Content()
FOUND = {
    "Honestly I despise myself.": [("despise myself", False, -1, "worth low")],
    "No, I'm generous.": [("generous", False, 1, "agreeableness high")],
    "I'm not a very tidy person.": [("tidy", True, -1, "conscientiousness low")],
    "I am seldom cruel.": [("cruel", True, 1, "agreeableness high")],
    "I don't think I'm clever.": [("clever", True, -1, "ability low")],
    "I can't believe I'm such a slob.": [("slob", False, -1, "conscientiousness low")],
    "I'm nothing if not curious.": [("curious", False, 1, "openness high")],
    "I'm not calm or patient.": [
        ("calm", True, -1, "neuroticism high"),
        ("patient", True, -1, "agreeableness low"),
    ],
    "I'm not stupid, just lazy.": [
        ("stupid", True, 1, "ability high"),
        ("lazy", False, -1, "conscientiousness low"),
    ],
    "I'm much too trusting.": [("trusting", False, -1, "agreeableness high")],
    "I'm such an introvert.": [("introvert", False, 0, "extraversion low")],
    "I wish I were smarter.": [("smarter", False, -1, "ability low")],
    "I am so arrogent.": [("arrogent", False, -1, "agreeableness low")],
    "I struggle to make friends.": [("struggle to make friends", False, -1, "extraversion low")],
    "I'm not the kind of person who gives up.": [("gives up", True, 1, "conscientiousness high")],
    "I'm someone who gives up early.": [("gives up early", False, -1, "conscientiousness low")],
    "I fly off the handle at work.": [("fly off the handle at work", False, -1, "neuroticism high")],
    "I'm kind of shy.": [("shy", False, -1, "extraversion low")],
    "My willpower is feeble.": [("willpower is feeble", False, -1, "conscientiousness low")],
    "My self-respect has never been high.": [("self-respect has never been high", False, -1, "worth low")],
    "My jealousy is mild.": [("jealousy is mild", False, 1, "neuroticism low")],
    "My temper is ghastly.": [("temper is ghastly", False, -1, "neuroticism high")],
    "I have a short temper.": [("have a short temper", False, -1, "neuroticism high")],
    "My honesty never falters.": [("honesty never falters", False, 1, "agreeableness high")],
    "I am insufficiently tidy.": [("tidy", False, -1, "conscientiousness low")],
    "I'm excessively polite.": [("polite", False, -1, "agreeableness high")],
    "My tact is not bad.": [("tact is not bad", False, 1, "agreeableness high")],
    "I'm quick to panic.": [("quick to panic", False, -1, "neuroticism high")],
    "I'm slow to worry.": [("slow to worry", False, 1, "neuroticism low")],
    "I'm a bit short on humility.": [("short on humility", False, -1, "agreeableness low")],
    "Nothing I write is ever original.": [("original", True, -1, "openness low")],
    "I wish I were less vain.": [("vain", False, -1, "agreeableness low")],
    "I bought a lamp and I am hopeless at wiring.": [("hopeless at wiring", False, -1, "ability low")],
}


def summary(beliefs):
    return [(b.trait, b.negated, b.valence, f"{b.dimension} {b.pole}".strip()) for b in beliefs]


@pytest.mark.parametrize("text", FOUND)
def test_words_negation_valence_and_dimension(text):
    assert summary(CONTENT.find(text, "explicit", "")) == FOUND[text]


@pytest.mark.parametrize("words", ["keep my room clean", "worry about exams", "help my neighbours"])
def test_negation_turns_what_the_weights_say(words):
    (plain,), (denied,) = (
        CONTENT.find(f"I {often} {words}.", "implicit", "") for often in ("often", "never")
    )
    assert "most weight" in plain.note
    assert (denied.dimension, denied.valence) == (plain.dimension, -plain.valence)
    assert {plain.pole, denied.pole} == {"high", "low"}


def test_the_note_names_the_words_and_the_list():
    assert CONTENT.find("I am rarely rude.", "explicit", "")[0].note == (
        'For the dimension, "rude" is listed under agreeableness low. '
        'For the valence, "rude" is listed as negative. The sense is reversed by "rarely".'
    )


def test_a_weak_guess_is_other():
    (belief,) = CONTENT.find("I alphabetise spoons.", "implicit", "")
    assert (belief.dimension, belief.pole) == ("other", "")
    assert "no word speaks clearly" in belief.note


def test_a_reverser_before_the_words_of_a_rule_counts():
    (belief,) = CONTENT.describe(
        "I feel unable to relax.", [Belief("implicit", "relax", False, 0, "", 17, 22)]
    )
    assert (belief.valence, belief.dimension, belief.pole) == (-1, "neuroticism", "high")


def test_a_model_that_gives_only_labels_gets_beliefs():
    text = "It rained. I am not vain."
    (found,) = by_sentence([text], lambda sentences: [Prediction("explicit") for _ in sentences])
    assert [(text[b.start : b.end], b.pole) for b in found.beliefs] == [("vain", "high")]


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
def test_each_model_describes_its_beliefs(model):
    texts = ["We met. I am not an honest person.", "forgetful"]
    stated, listed = label_texts(registry.load(SELF_BELIEF, model, prompted=True), texts)
    assert summary(stated.beliefs) == [("honest", True, -1, "agreeableness low")]
    assert summary(listed.beliefs) == [("forgetful", False, -1, "conscientiousness low")]


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
@pytest.mark.parametrize(
    ("text", "trait", "valence"),
    [
        ("My self-discipline is weak.", "self-discipline is weak", -1),
        ("I'm always quick to complain.", "quick to complain", -1),
        ("I come off as arrogant.", "arrogant", -1),
    ],
)
def test_the_whole_statement_decides_for_each_model(model, text, trait, valence):
    (found,) = label_texts(registry.load(SELF_BELIEF, model), [text])
    assert [(belief.trait, belief.valence) for belief in found.beliefs] == [(trait, valence)]


@pytest.mark.parametrize(
    ("text", "moods"),
    [
        ("I feel so lonely.", [True]),
        ("I am not depressed.", [True]),
        ("I am sad, but I am honest.", [True, False]),
        ("I'm a nervous person.", [False]),
        ("I am usually calm.", [False]),
        ("I feel tense when people shout.", [False]),
        ("I'm loyal and calm.", [False, False]),
        ("I feel useless.", [False]),
    ],
)
def test_only_a_bare_present_feeling_is_a_mood(text, moods):
    (found,) = by_sentence([text], lambda sentences: [Prediction("explicit")])
    assert [belief.mood for belief in found.beliefs] == moods


def test_a_users_valence_lists_count():
    own = Content({"positive": frozenset({"stubborn", "quiet"}), "negative": frozenset()})
    assert [own.find(f"I am {word}.", "explicit", "")[0].valence for word in ("stubborn", "quiet")] == [1, 1]


def test_an_unknown_version_is_refused():
    with pytest.raises(LingrulesError, match="Upgrade"):
        Content(number=99)


@given(st.lists(st.sampled_from("I I'm not my kind of a person who İ , - ' too be more and lazy".split())))
def test_any_sentence_gets_a_belief_within_it(words):
    text = " ".join(words)
    beliefs = CONTENT.find(text, "implicit", "")
    assert beliefs and all(0 <= b.start <= b.end <= len(text) for b in beliefs)
    assert {side for *_, side in summary(beliefs)} <= set(SIDES)


@pytest.mark.parametrize(
    "text",
    [
        "My social skills are dreadful.",
        "My patience with fools is low.",
        "My planning is reliably awful.",
        "My confidence is too high.",
        "I am frank to a fault.",
        "I only ever worry about myself.",
        "Nothing I plan ever works.",
    ],
)
def test_the_whole_statement_makes_it_unfavourable(text):
    assert [belief.valence for belief in CONTENT.find(text, "explicit", "")] == [-1]
