"""From feature names to numbers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np


class Rows(NamedTuple):
    """A sparse matrix, row by row. SciPy's would take longer to import than a small file takes to label."""

    values: np.ndarray
    columns: np.ndarray
    bounds: np.ndarray

    def sums(self, terms: np.ndarray) -> np.ndarray:
        """The sum over each row of `terms`, which line up with `values`."""
        filled = np.flatnonzero(np.diff(self.bounds))
        sums = np.zeros((len(self.bounds) - 1, *terms.shape[1:]))
        if len(filled):
            sums[filled] = np.add.reduceat(terms, self.bounds[filled])
        return sums

    def row(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        part = slice(self.bounds[index], self.bounds[index + 1])
        return self.columns[part], self.values[part]


@dataclass
class Vocabulary:
    """The features that a model knows.

    A feature's value is its count, or 1 if `binary`. Where `rarity` (inverse document frequency) is
    above zero, values are multiplied by it and together scaled to unit length: that is TF-IDF.
    `padding` counts towards that length, so that a word does not weigh most where it stands alone.
    """

    names: list[str]
    binary: bool
    rarity: np.ndarray
    padding: float = 0.0

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.names, range(1, len(self.names) + 1), strict=True))  # from 1, so all are truthy

    def rows(self, texts: Iterable[Iterable[str]]) -> Rows:
        """One row for each text's list of feature names."""
        number = self._numbers.get
        count = dict.fromkeys if self.binary else Counter
        found = [count(filter(None, map(number, names))) for names in texts]
        bounds = np.cumsum([0, *map(len, found)])
        columns = np.fromiter(chain.from_iterable(found), np.int32, bounds[-1]) - 1
        values = np.ones(len(columns))
        if not self.binary:
            values *= np.fromiter(chain.from_iterable(counts.values() for counts in found), float)
        rows = Rows(values, columns, bounds)
        if (rarity := self.rarity[columns]).any():
            lengths = np.repeat(np.sqrt(rows.sums((values * rarity) ** 2) + self.padding**2), np.diff(bounds))
            np.divide(values * rarity, lengths, out=values, where=rarity > 0)
        return rows
