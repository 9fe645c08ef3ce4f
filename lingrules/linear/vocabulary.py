"""From feature names to numbers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

import numpy as np

from lingrules.linear.readings import Readings, Spans, keys_of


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


class Found(NamedTuple):
    """The known features of some texts, and where they stand."""

    read: Readings
    rows: Rows
    places: np.ndarray  # the first and last word of each occurrence, in the order of the rows' values
    bounds: np.ndarray  # of each value's occurrences among those

    def spans(self, row: int, entries: Iterable[int], names: Iterable[str]) -> list[Spans]:
        """The offsets of some of a row's features. A feature of the whole text has none."""
        read, first, words, found = self.read, self.rows.bounds[row], None, []
        for entry, name in zip(entries, names, strict=True):
            if (spans := read.cues[row].get(name)) is None:
                words = words or list(read.word.finditer(read.texts[row]))
                places = self.places[self.bounds[first + entry] : self.bounds[first + entry + 1]]
                spans = sorted(
                    {(words[a].start(), words[b].end()) for a, b in (places - read.bounds[row]).tolist()}
                )
            found.append(spans)
        return found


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
    def _keys(self) -> tuple[np.ndarray, np.ndarray]:
        """The names' keys in order, and the column of each."""
        keys = keys_of(self.names)[0]
        return keys[order := keys.argsort()], order

    def find(self, read: Readings) -> Found:
        (known, columns), (units, keys, *places) = self._keys, read.found()
        order = keys.argsort()  # a search for sorted keys is several times as quick
        at = known.searchsorted(keys := keys[order]).clip(max=len(known) - 1)
        order, at = order[is_known := known[at] == keys], at[is_known]
        cells = units[order] * len(known) + columns[at]
        by_cell = cells.argsort()
        rows, bounds = self._rows(cells[by_cell], len(read.texts))
        return Found(read, rows, np.column_stack(places)[order[by_cell]], bounds)

    def rows(self, texts: Iterable[Iterable[str]]) -> Rows:
        """One row for each text's list of feature names."""
        column = dict(zip(self.names, range(len(self.names)), strict=True)).get
        found = [np.fromiter(map(column, names, repeat(-1)), np.intp) for names in texts]
        cells = [row * len(self.names) + np.sort(each[each >= 0]) for row, each in enumerate(found)]
        return self._rows(np.concatenate(cells), len(found))[0]

    def _rows(self, cells: np.ndarray, count: int) -> tuple[Rows, np.ndarray]:
        """From the sorted cell of each occurrence. It also gives the bounds of each cell's occurrences."""
        edges = np.flatnonzero(np.diff(cells, prepend=-1, append=-1))
        units, columns = np.divmod(cells[edges[:-1]], len(self.names))
        values = np.ones(len(columns)) if self.binary else np.diff(edges).astype(float)
        bounds = units.searchsorted(np.arange(count + 1))
        rows = Rows(values, columns, bounds)
        if (rarity := self.rarity[columns]).any():
            lengths = np.repeat(np.sqrt(rows.sums((values * rarity) ** 2) + self.padding**2), np.diff(bounds))
            np.divide(values * rarity, lengths, out=values, where=rarity > 0)
        return rows, edges
