"""The settings of training a logistic model: each kind's own, and the checks on a user's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from numbers import Integral, Real
from pathlib import PurePath
from typing import Any, NamedTuple

from lingrules.errors import UsageError, suggest
from lingrules.tasks.dataset import Dataset


class Settings(NamedTuple):
    features: str  # their kind
    strength: float  # scikit-learn's C
    tfidf: bool = False
    stop_words: str = "none"
    keep_topics: bool = True
    min_count: int = 1  # the number of texts that a feature must occur in
    is_discreet: bool = True  # whether a feature of one text is kept only if it is an ordinary word
    padding: float = 0.0  # see Vocabulary
    # The larger a scale, the less are those weights penalised against the n-grams' own.
    cue_scale: float = 1.0  # cues, such as rule hits
    own_scale: float = 1.0  # the counts of the rules of the code or label that is learned
    vector_scale: float = 0.0  # what a word has from its vector
    marked_scale: float = 0.0  # added for a feature that always stands in its code's marked words
    sharing: float = 0.0  # what the codes of one label have in common
    teacher_weight: float = 1.0  # of a text that the teacher scored, against a labelled one
    balance: float = 0.0  # how far the labels' priors move from their shares towards equal shares
    lean: float = 0.0  # the same for the choice of the label alone, so that the probabilities stay true
    code_balance: float = 0.0  # as `balance`, where the codes give the label

    @property
    def is_plain(self) -> bool:
        """A baseline is scikit-learn's model, and calibration changes none of its labels."""
        return self.features == "plain"

    def for_size(self, texts: int) -> "Settings":
        """A small file needs every feature, and a lighter penalty."""
        if self.is_plain:
            return self
        return self._replace(strength=self.strength * (1 + 200 / texts), min_count=1 if texts < 500 else 2)


FOR_BELIEFS = {
    "tfidf": Settings("plain", 1.0, tfidf=True),
    "bow": Settings("plain", 1.0),
    "linear": Settings("syntax", 0.1, vector_scale=2.0),
    "fast": Settings("words", 0.1, vector_scale=2.0),
}
# The strength, padding, vector scale and lean of `linear` did best on held-out texts of nine constructs.
FOR_TEXTS = {
    "tfidf": Settings("plain", 1.0, tfidf=True, stop_words="english"),
    "bow": Settings("plain", 1.0, stop_words="english"),
    "linear": Settings(
        "rules",
        2.0,
        tfidf=True,
        keep_topics=False,
        padding=20,
        cue_scale=0.12,
        own_scale=0.6,
        vector_scale=1.5,
        marked_scale=1.0,
        sharing=0.7,
        teacher_weight=0.3,
        lean=0.65,
        code_balance=0.5,
    ),
}


def positive(name: str, value: Any) -> float:
    if not (isinstance(value, Real) and 0 < float(value) < inf):
        raise UsageError(f"{name} must be a number above zero, not {value!r}.")
    return float(value)


def plain_words(ngram_range: Any, stop_words: str | Iterable[str]) -> dict[str, Any]:
    """The settings of a baseline's features."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    sizes = (1, 1) if ngram_range is None else ngram_range
    is_pair = isinstance(sizes, Sequence) and len(sizes) == 2 and all(isinstance(n, Integral) for n in sizes)
    if not (is_pair and 1 <= sizes[0] <= sizes[1]):
        raise UsageError(f"`ngram_range` is the fewest and the most words, such as (1, 2), not {sizes!r}.")
    if stop_words in ("none", "english"):
        stop_words = ENGLISH_STOP_WORDS if stop_words == "english" else ()
    if isinstance(stop_words, str) or not isinstance(stop_words, Iterable):
        raise UsageError(f'`stop_words` is "english", "none" or a list of words, not {stop_words!r}.')
    return {"ngram_range": list(map(int, sizes)), "stop_words": [str(word).lower() for word in stop_words]}


def weighted_by_label(dataset: Dataset, class_weight: str | Mapping[Any, float]) -> Dataset:
    """The dataset with each text's weight multiplied by that of its label, or the mean for its labels."""
    if isinstance(class_weight, Mapping):
        factors = {
            dataset.task.parse_label(label): positive(f"The class weight of {label!r}", factor)
            for label, factor in class_weight.items()
        }
    elif class_weight == "balanced":
        totals: dict[str, float] = defaultdict(float)
        for example in dataset.examples:
            for judgement in example.judgements if example.weight else ():
                totals[judgement.label] += example.weight / len(example.judgements)
        factors = {label: sum(totals.values()) / (len(totals) * total) for label, total in totals.items()}
    else:
        raise UsageError(f'`class_weight` is "balanced" or a weight for each label, not {class_weight!r}.')
    examples = [
        e._replace(weight=e.weight * sum(factors.get(j.label, 1) for j in e.judgements) / len(e.judgements))
        for e in dataset.examples
    ]
    return Dataset(dataset.task, examples)


def weighted_by_file(dataset: Dataset, weights: Mapping[str, float]) -> Dataset:
    if not isinstance(weights, Mapping):
        raise UsageError(f"Give a weight for each file, not {weights!r}.")
    factors = {file_named(dataset, name): positive(f"The weight of {name}", w) for name, w in weights.items()}
    return Dataset(
        dataset.task, [e._replace(weight=e.weight * factors.get(e.source, 1)) for e in dataset.examples]
    )


def file_named(dataset: Dataset, name: str) -> str:
    """A training file is known by its name, without its folder."""
    known = dict.fromkeys(example.source for example in dataset.examples)
    if (file := PurePath(name).name) not in known:
        raise UsageError(f"{name} is not among the training files. {suggest(file, known)}")
    return file
