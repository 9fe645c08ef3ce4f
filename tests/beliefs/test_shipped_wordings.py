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
    "I hate myself.": ("explicit", False, -1),
    "I am a difficult person to like.": ("explicit", False, -1),
    "I am lazier than my brother.": ("explicit", False, -1),
    "I am arogant.": ("explicit", False, -1),
    "I keep my word.": ("implicit", False, 1),
    "I hold grudges.": ("implicit", False, -1),
    "I'm the kind of person who gives up early.": ("implicit", False, -1),
    "I'm good, how are you?": ("none",),
    "I have to be frank with you.": ("none",),
    "I'm 60 and no one at work knows.": ("none",),
    "People say that I am funny.": ("none",),
    "I usually listen to music.": ("none",),
}


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
def test_label_negation_and_valence(model):
    found = label_texts(registry.load(SELF_BELIEF, model), list(WORDINGS))
    summaries = [(p.label, *(v for b in p.beliefs[:1] for v in (b.negated, b.valence))) for p in found]
    assert dict(zip(WORDINGS, summaries, strict=True)) == WORDINGS
