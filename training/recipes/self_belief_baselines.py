"""`tfidf` and `bow` for self beliefs."""

from lingrules import registry
from lingrules.core import Labeller
from training.texts import MIN_COUNT, Texts

SUMMARY = "A baseline: logistic regression over the words of each first-person sentence."
LIMITS = 'It is here for comparison. It sees neither "I" nor the order of words.'


def make(name: str, texts: Texts) -> Labeller:
    return registry.train(texts.real, name, taught=texts.taught, min_count=2 * MIN_COUNT)
