"""`linear` and `fast` for self beliefs."""

from lingrules import registry
from lingrules.core import Labeller
from training.texts import MIN_COUNT, Texts

SUMMARY = """Logistic regression for each first-person sentence, over named features. `fast` reads its words
and needs no parse. `linear` also reads the rules that match it and the facts of its clauses, unless a screen
like `fast` finds that it surely holds no belief."""
LIMITS = """Most training texts were picked because they were likely to hold a belief. Beliefs are far rarer
in ordinary text, so there the probabilities are too high."""
SETTINGS = {
    "min_count": 2 * MIN_COUNT,  # as good on held-out texts, with a third fewer weights
    # These did best on held-out training texts: fewest false alarms in chat, and on surveys as much precision
    # as recall. The file "made" is the hearsay, questions and quotations that a program makes.
    "file_weights": {"train_surveys.csv": 3, "train_chat.csv": 3, "made": 3},
    "balance": 0.1,
}


def make(name: str, texts: Texts) -> Labeller:
    return registry.train(texts.with_synthetic(texts.real), name, taught=texts.taught, **SETTINGS)
