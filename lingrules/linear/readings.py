"""The features of a batch of texts, as arrays.

A feature's name is some items with spaces between them. Each distinct item gets a number once, and the key of
a name follows from those of its items, so no name is spelt out in order to look it up.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from lingrules.core import Belief

START, END = "<start>", "<end>"
Spans = list[tuple[int, int]]
_BASE = np.uint64(0x9E3779B97F4A7C15)


def keys_of(names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each name's polynomial hash, with a space before it, and the factor for the hash of what follows it."""
    text = np.frombuffer("\n".join(["", *names]).encode(errors="surrogatepass"), np.uint8)
    starts = np.flatnonzero(text == ord("\n"))
    lengths = np.diff(starts, append=len(text))
    powers = np.full(lengths.max(initial=0) + 1, _BASE).cumprod()
    keys = np.full(len(names), ord(" "), np.uint64)
    longer = np.arange(len(names))
    for place in range(1, len(powers) - 1):
        longer = longer[lengths[longer] > place]
        keys[longer] += text[starts[longer] + place] * powers[place - 1 : place]
    return keys, powers[lengths - 1]


class _Items(dict[str, int]):
    def __missing__(self, item: str) -> int:
        number = self[item] = len(self)
        return number


class _Grams(NamedTuple):
    """Features of one form. Each has an item in every part, and stands on the words from first to last."""

    units: np.ndarray
    first: np.ndarray
    last: np.ndarray
    parts: list[np.ndarray]


class Readings:
    """Texts or sentences in lower case, with their features. All their words are counted in one row."""

    def __init__(self, texts: list[str], word: re.Pattern[str], words: Iterable[list[str]] = ()) -> None:
        found = list(words) or list(map(word.findall, texts))
        self.texts, self.word, self.words = texts, word, list(chain.from_iterable(found))
        self.bounds = np.cumsum([0, *map(len, found)])
        self.units = np.repeat(np.arange(len(texts)), np.diff(self.bounds))  # the text of each word
        self.items = _Items()
        self.numbers = self.numbered(self.words)
        self.cues: list[Mapping[str, Spans]] = [{}] * len(texts)  # features such as rule hits, by offsets
        self.beliefs: list[tuple[Belief, ...]] = [()] * len(texts)  # those that rules found
        self._grams: list[_Grams] = []

    def numbered(self, items: Iterable[str]) -> np.ndarray:
        return np.fromiter(map(self.items.__getitem__, items), np.intp)

    def among(self, wanted: Container[str]) -> np.ndarray:
        """For each item so far, whether it is one of these."""
        return np.fromiter(map(wanted.__contains__, self.items), bool, len(self.items))

    def replaced(self, others: Mapping[str, str]) -> np.ndarray:
        """For each item so far, the number of what stands in for it, or else its own."""
        items = list(self.items)
        return self.numbered(map(others.get, items, items))

    def add(self, first: np.ndarray, last: np.ndarray, *parts: np.ndarray | str) -> None:
        """Features on the words from `first` to `last`. A string is a part of them all."""
        numbers = [np.full(len(first), self.items[p]) if isinstance(p, str) else p for p in parts]
        self._grams.append(_Grams(self.units[first], first, last, numbers))

    def add_ngrams(
        self,
        items: np.ndarray,
        places: np.ndarray,
        runs: np.ndarray,
        sizes: Iterable[int],
        edges: bool = True,
    ) -> None:
        """The n-grams of items that stand for the words at `places`, within each run, such as a sentence."""
        if 1 in (sizes := list(sizes)):
            self.add(places, places, items)
        if edges and len(items):
            opens = np.append(True, runs[1:] != runs[:-1])
            copies = 1 + opens + np.roll(opens, -1)
            items, places, runs = (each.repeat(copies) for each in (items, places, runs))
            starts = (copies.cumsum() - copies)[opens]
            items[starts], items[starts - 1] = self.items[START], self.items[END]
        for size in sizes:
            if size > 1:
                at = np.flatnonzero(runs[: 1 - size] == runs[size - 1 :])
                self.add(places[at], places[at + size - 1], *(items[at + skip] for skip in range(size)))

    def found(self) -> tuple[np.ndarray, ...]:
        """For each occurrence of a feature: its text, its key, and its first and last word (-1 for cues)."""
        grams = self._with_cues()
        own, factors = keys_of(list(self.items))
        keys = []
        for *_, parts in grams:
            key = own[parts[-1]]
            for part in parts[-2::-1]:
                key = own[part] + factors[part] * key
            keys.append(key)
        units, first, last = (np.concatenate([each[n] for each in grams]) for n in range(3))
        return units, np.concatenate(keys), first, last

    def names(self) -> list[list[str]]:
        """The names of each text's features."""
        grams = self._with_cues()
        items, names = np.array(list(self.items), object), [list[str]() for _ in self.texts]
        for units, _, _, parts in grams:
            spelt = map(" ".join, zip(*(items[part].tolist() for part in parts), strict=True))
            for unit, name in zip(units.tolist(), spelt, strict=True):
                names[unit].append(name)
        return names

    def _with_cues(self) -> list[_Grams]:
        units = np.repeat(np.arange(len(self.cues)), list(map(len, self.cues)))
        nowhere = np.full(len(units), -1)
        return [
            *self._grams,
            _Grams(units, nowhere, nowhere, [self.numbered(chain.from_iterable(self.cues))]),
        ]


def within_reach(
    starts: np.ndarray, runs: np.ndarray, own_runs: np.ndarray, stops: np.ndarray, reach: int, step: int = 1
) -> tuple[np.ndarray, np.ndarray]:
    """Walk from each start, within its run and up to a stop. Gives the start and the place of each step."""
    places = starts[:, None] + step * np.arange(reach)
    inside = places.clip(0, len(runs) - 1)
    is_open = (places == inside) & (runs[inside] == own_runs[:, None]) & ~stops[inside]
    walks, steps = np.nonzero(np.logical_and.accumulate(is_open, axis=1))
    return walks, places[walks, steps]
