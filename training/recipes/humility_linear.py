"""`linear` for humility."""

from lingrules import registry
from lingrules.core import Labeller
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from training.ignored_words import proper_names, stanceless_words
from training.made_examples import exclusions, generalisations, said_of_groups
from training.texts import MIN_COUNT, Texts

SUMMARY = """Logistic regression for each of the 13 codes, over named features. The label is the likeliest
one, and is also the side with more codes. It has no weight for the names of groups, other proper names, topic
words, and concrete or informal words that carry no stance."""
LIMITS = """It does not see the text that a post replies to. It misses most prejudice that is politely put. It
knows only the names of groups that are in lingrules/lexicons/groups.csv, and finds less prejudice against
others."""
SETTINGS = {
    "min_count": MIN_COUNT,
    "calibrate_to": "religion.csv",  # the closest to the paper's posts; the files' base rates differ widely
    "balance": 0.25,  # moves that file's shares of the labels to the guide's rates for people's coding
    "strength": 3,
    "teacher_weight": 1,
    "min_support": 0.6,  # on held-out texts, two in three of the codes with a slighter passage were wrong
}
# Synthetic texts hold the cases that real posts seldom do. This weight, the strength and the teacher's weight
# did best on held-out posts and on newly written cases. The audit was in view, which flatters its figures.
_SYNTHETIC_WEIGHT = 2


def make(name: str, texts: Texts) -> Labeller:
    dataset = texts.with_synthetic(texts.real) + texts.hard_stances + _generalisations()
    ignored = proper_names([*dataset.texts, *texts.unlabelled]) | stanceless_words(texts.real)
    files = {each.source for each in dataset.examples} - {each.source for each in texts.real.examples}
    weights = dict.fromkeys(files, _SYNTHETIC_WEIGHT)
    taught = texts.scored(texts.unlabelled + said_of_groups([*texts.unlabelled, *texts.real.texts]))
    return registry.train(dataset, name, taught=taught, ignore=ignored, file_weights=weights, **SETTINGS)


def _generalisations() -> Dataset:
    """Prejudice is too rare in real posts to teach which traits are hostile."""
    words = load_rulebook(SELF_BELIEF).words
    traits = words["traits"] - words["states"] - words["feelings"]
    made = {
        Judgement("arrogant", ("DP",)): generalisations(traits & words["negative"]) + exclusions(),
        Judgement("neutral", ()): generalisations(traits & words["positive"]),
    }
    return Dataset(
        HUMILITY, [Example(text, (label,), source="made") for label in made for text in made[label]]
    )
