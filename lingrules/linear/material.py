"""What a logistic model learns from: named features, targets and weights, and the same as matrices."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.linear.features import is_cue
from lingrules.linear.settings import Settings
from lingrules.linear.vectors import meanings, word_vectors
from lingrules.linear.vocabulary import Vocabulary

_MOST_COPIES = 4


class Marked(NamedTuple):
    """The features of some words that show a code."""

    row: int
    code: str
    names: Sequence[str]


@dataclass(frozen=True)
class Material:
    """Each text has its feature names, and its share of each of the task's labels and codes."""

    task: Task
    names: Sequence[Sequence[str]]
    labels: np.ndarray
    codes: np.ndarray | None  # a text whose codes are unknown has NaN
    weights: np.ndarray
    sources: np.ndarray  # 0 for the texts to calibrate to; each other number has base rates of its own
    folds: list[list[int]]  # held out in turn to calibrate; texts in no fold are always trained on
    marked: Sequence[Marked]
    word_places: Sequence[str]  # see Features
    ignored: Callable[[str], bool]  # which features get no weight


class Matrices:
    def __init__(self, material: Material, settings: Settings) -> None:
        texts_with = Counter(name for found in material.names for name in set(found))
        for name in _private(material.names) if settings.is_discreet else ():
            del texts_with[name]
        names = _names(material, settings, texts_with)
        counts = np.array([texts_with.get(name, 0) for name in names])
        counts[counts < settings.min_count] = 0  # so that a model does not show which rare words it has seen
        self._cues = [column for column in np.flatnonzero(counts) if is_cue(names[column])]
        rarity = np.zeros(len(names), np.float32)
        if settings.tfidf:
            rarity += np.log((1 + len(material.names)) / (1 + counts.clip(1))) + 1
            rarity[self._cues] = 0
        self.vocabulary = Vocabulary(names, not settings.is_plain, rarity, settings.padding)
        self.matrix = self.as_matrix(material.names)
        places = material.word_places if settings.vector_scale else ()
        self.meanings = list(meanings(names, places, settings.vector_scale)) if places else []
        self._has_own_weight, self._settings = counts > 0, settings

    def as_matrix(self, names: Sequence[Iterable[str]]) -> csr_matrix:
        return csr_matrix(tuple(self.vocabulary.rows(names)), (len(names), len(self.vocabulary.names)))

    def scale(self, *targets: str) -> np.ndarray:
        """For each feature: the larger, the less is its own weight for these labels or codes penalised."""
        scale, settings = self._has_own_weight.astype(np.float32), self._settings
        for column in self._cues:
            is_own = self.vocabulary.names[column].partition(" rules: ")[0] in targets
            scale[column] = settings.own_scale if is_own else settings.cue_scale
        return scale


def _private(texts: Sequence[Sequence[str]]) -> set[str]:
    """The features that would give one text away. A few copies of it, such as its coders', are one."""
    counts: Counter[str] = Counter()
    for found, copies in Counter(map(frozenset, texts)).items():
        counts.update(dict.fromkeys(found, copies) if copies > _MOST_COPIES else found)
    once = {name for name, count in counts.items() if count == 1} - word_vectors().rows.keys()
    return {name for name in once if not is_cue(name) or "=" in name}  # a clause's facts hold its words


def _names(material: Material, settings: Settings, texts_with: Counter[str]) -> list[str]:
    """The features that enough texts have, and then the other words that have a vector."""
    names = sorted(name for name, count in texts_with.items() if count >= settings.min_count)
    if not (names := [name for name in names if not material.ignored(name)]):
        raise LingrulesError(
            f"The vocabulary is empty: no usable word occurs in at least {settings.min_count} of the "
            "training texts. Check the text column, or add texts."
        )
    if settings.vector_scale:
        words = [word for word in word_vectors().rows if not material.ignored(word)]
        open_places = (place.partition("{}") for place in material.word_places if "*" not in place)
        names += (before + word + after for before, _, after in open_places for word in words)
    return list(dict.fromkeys(names))
