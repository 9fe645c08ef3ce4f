"""Wordings whose sign or trait is easily lost, and near misses of them."""

import pytest

from lingrules import registry
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF

BELIEFS = {
    "No, I'm generous.": ("explicit", "generous", False),
    "No, I think I'm smart.": ("explicit", "smart", False),
    "No, I am never rude.": ("explicit", "rude", True),
    "Believe it or not I am organised.": ("explicit", "organised", False),
    "I'm nothing if not thorough.": ("explicit", "thorough", False),
    "I am without doubt a coward.": ("explicit", "coward", False),
    "I can't help being jealous.": ("implicit", "jealous", False),
    "I can't stop ruminating.": ("implicit", "ruminating", False),
    "I cannot believe I am this lazy.": ("explicit", "lazy", False),
    "I don't believe I am lazy.": ("explicit", "lazy", True),
    "I couldn't be lazier.": ("explicit", "lazier", False),
    "I doubt I'm clever.": ("implicit", "clever", True),
    "I am seldom patient.": ("explicit", "patient", True),
    "Rarely am I selfish.": ("explicit", "selfish", True),
    "I seldom lose my temper.": ("implicit", "lose my temper", True),
    "I'm the least organised person I know.": ("explicit", "organised", True),
    "I'm not the least bit shy.": ("explicit", "shy", True),
    "I'm less patient than my wife.": ("explicit", "patient", True),
    "I am nothing special.": ("explicit", "special", True),
    "I just don't count.": ("explicit", "count", True),
    "Frankly I think highly of myself.": ("explicit", "think highly of myself", False),
    "I am worse than everybody.": ("explicit", "worse than everybody", False),
    "I'm a difficult person to live with.": ("explicit", "difficult person to live with", False),
    "What a loser I am!": ("explicit", "loser", False),
    "I'm cooler than him.": ("explicit", "cooler than him", False),
    "I'm the coolest guy here.": ("explicit", "coolest", False),
    "I am one of those idiots.": ("explicit", "idiots", False),
    "I'm realy awkard.": ("explicit", "awkard", False),
    "I'm not honist.": ("explicit", "honist", True),
    "I think before I speak.": ("implicit", "think before i speak", False),
    "I'm kind of shy.": ("explicit", "shy", False),
    "I'm the kind of person who gives up quickly.": ("implicit", "gives up quickly", False),
    "I worry that I might be dull.": ("implicit", "dull", False),
    "I always been stubborn.": ("explicit", "stubborn", False),
    "I hold grudges.": ("implicit", "hold grudges", False),
    "You could say I'm on the quiet side.": ("explicit", "quiet", False),
    "I am a calm man enjoying life.": ("explicit", "calm", False),
}
NO_BELIEFS = {
    "I'm great. How are you?": "greeting",
    "I need to be frank here.": "greeting",
    "I am splendiferous.": "unknown_word",
    "I am homey.": "unknown_word",
    "I'm Denise.": "unknown_word",
    "I'm sorry.": "circumstance",
    "I didn't trust people.": "past_self",
    "I'm 52 and nobody at work knows.": "unknown_word",
    "I'm a teacher and people who know me are surprised.": "identity",
}


@pytest.fixture(scope="module")
def predictions():
    texts = [*BELIEFS, *NO_BELIEFS]
    return dict(zip(texts, label_texts(registry.load(SELF_BELIEF, "rules"), texts), strict=True))


@pytest.mark.parametrize("text", BELIEFS)
def test_label_trait_and_negation(predictions, text):
    assert [(b.label, b.trait, b.negated) for b in predictions[text].beliefs] == [BELIEFS[text]]


@pytest.mark.parametrize("text", NO_BELIEFS)
def test_a_near_miss_names_its_rule(predictions, text):
    assert (predictions[text].label, predictions[text].evidence[0].id) == ("none", NO_BELIEFS[text])
