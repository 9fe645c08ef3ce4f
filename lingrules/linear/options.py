"""The options of training that follow scikit-learn's, checked and put to use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from numbers import Integral, Real
from typing import Any

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from lingrules.errors import UsageError
from lingrules.tasks.dataset import Dataset


def positive(name: str, value: Any, default: float = 1.0) -> float:
    if value is None:
        return default
    if not (isinstance(value, Real) and 0 < float(value) < inf):
        raise UsageError(f"{name} must be a number above zero, not {value!r}.")
    return float(value)


def plain_words(ngram_range: Any, stop_words: str | Iterable[str] | None) -> dict[str, Any]:
    """The settings of a baseline's features."""
    sizes = (1, 1) if ngram_range is None else ngram_range
    is_pair = isinstance(sizes, Sequence) and len(sizes) == 2 and all(isinstance(n, Integral) for n in sizes)
    if not (is_pair and 1 <= sizes[0] <= sizes[1]):
        raise UsageError(f"`ngram_range` is the fewest and the most words, such as (1, 2), not {sizes!r}.")
    if stop_words in (None, "none", "english"):
        stop_words = ENGLISH_STOP_WORDS if stop_words == "english" else ()
    if isinstance(stop_words, str) or not isinstance(stop_words, Iterable):
        raise UsageError(f'`stop_words` is "english", "none" or a list of words, not {stop_words!r}.')
    return {"ngram_range": list(map(int, sizes)), "stop_words": [str(word).lower() for word in stop_words]}


def weighted(dataset: Dataset, class_weight: str | Mapping[Any, float]) -> Dataset:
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
