"""`tfidf` and `bow` for humility."""

from lingrules import registry
from lingrules.core import Labeller
from lingrules.rules.word_lists import group_names
from training.ignored_words import proper_names
from training.texts import MIN_COUNT, Texts

SUMMARY = """A baseline of Guo et al.: three-class logistic regression over words. Further models give the
codes, which are then made to agree with the label."""
LIMITS = """It is here for comparison. It sees neither "I" nor the order of words, and learns topic words, so
use `linear` to measure anything."""
SETTINGS = {
    "min_count": MIN_COUNT,
    "stop_words": "none",  # without them, "I could be wrong" is only "wrong"
    "calibrate_to": "religion.csv",  # the closest to the paper's posts
    "balance": 0.5,  # the rarer labels are then found more often
}


def make(name: str, texts: Texts) -> Labeller:
    dataset = texts.real + texts.synthetic
    names = proper_names([*dataset.texts, *texts.unlabelled]).union(*group_names().values())
    return registry.train(dataset, name, taught=texts.taught, ignore=names, **SETTINGS)
