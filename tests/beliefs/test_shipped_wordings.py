"""Kinds of wording that `rules`, `linear` and `fast` must all read rightly."""

import pytest

from lingrules import registry
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF

# Each text's label, and the negation and valence of its first belief.
WORDINGS = {
    "Nope, I am dependable.": ("explicit", False, 1),
    "I can't believe I'm so naive.": ("explicit", False, -1),
    "I am seldom dishonest.": ("explicit", True, 1),
    "I really detest myself.": ("explicit", False, -1),
    "I am a difficult person to travel with.": ("explicit", False, -1),
    "I am lazier than my brother.": ("explicit", False, -1),
    "I am arogant.": ("explicit", False, -1),
    "I keep my promises to friends.": ("implicit", False, 1),
    "I hold grudges.": ("implicit", False, -1),
    "I'm the kind of person who gives up too soon.": ("implicit", False, -1),
    "I'm good, how is your day?": ("none",),
    "I have to be frank with you all.": ("none",),
    "I'm 60 and no one at work knows.": ("none",),
    "Neighbours say that I am witty.": ("none",),
    "I usually listen to music.": ("none",),
}


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
def test_label_negation_and_valence(model):
    found = label_texts(registry.load(SELF_BELIEF, model), list(WORDINGS))
    summaries = [(p.label, *(v for b in p.beliefs[:1] for v in (b.negated, b.valence))) for p in found]
    assert dict(zip(WORDINGS, summaries, strict=True)) == WORDINGS


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
def test_a_passing_feeling_is_no_belief_and_a_bare_one_is_a_mood(model):
    moods = {
        "I have been miserable for the past three weeks.": [],
        "I am worried about my nephew's exams.": [],
        "I am quite anxious.": [True],
        "I am a really anxious person.": [False],
    }
    found = label_texts(registry.load(SELF_BELIEF, model), list(moods))
    assert [[belief.mood for belief in each.beliefs] for each in found] == list(moods.values())


def test_the_default_is_linear_unless_an_option_needs_the_rules():
    assert registry.load(SELF_BELIEF).name == "linear"
    assert registry.load(SELF_BELIEF, prompted=True).labeller.name == "rules"


def test_the_theoretical_model_reads_an_object_after_a_preposition():
    (found,) = label_texts(registry.load(SELF_BELIEF, "theoretical"), ["I still believe in myself."])
    assert found.label == "explicit"
