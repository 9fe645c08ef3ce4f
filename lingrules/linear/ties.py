"""The classes of words, and features that tie a word to an anchor near it, as in `you … wrong`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Set
from functools import lru_cache
from itertools import chain, compress, count
from typing import NamedTuple

from lingrules.linear.subjects import GROUP
from lingrules.rules.phrases import PAUSE_MARKS
from lingrules.rules.word_lists import is_stem, stems_of

_REACH = 6  # how many words of its clause an anchor is tied to
_REMEMBERED = 2**12  # words for each kind of feature, since naming them takes longer than scoring
_PAUSES = frozenset(PAUSE_MARKS)
Namer = Callable[[str], tuple[str, ...]]


class Tied(NamedTuple):
    """Words that each give some features, perhaps together with the word at the place of an anchor."""

    namer: Namer
    words: list[str]
    places: range
    anchor: int | None = None

    def names(self) -> Iterator[str]:
        return chain.from_iterable(map(self.namer, self.words))

    def find(self, wanted: Set[str]) -> list[tuple[str, int, int]]:
        if wanted.isdisjoint(self.names()):
            return []
        return [
            (name, min(at, other), max(at, other))
            for at, word in zip(self.places, self.words, strict=False)
            for other in [at if self.anchor is None else self.anchor]
            for name in self.namer(word)
            if name in wanted
        ]


class Ties:
    """A word is tied to an anchor before it, to a group on either side, and to the mark of a question."""

    def __init__(
        self, classes: Mapping[str, Collection[str]], anchors: Mapping[str, Collection[str]]
    ) -> None:
        self._classes: dict[str, list[str]] = {}
        for name, words in sorted(classes.items()):
            for word in words:
                self._classes.setdefault(word, []).append(name)
        self._has_stems = any(map(is_stem, self._classes))
        self._negators = frozenset(anchors["not"])
        self._alone = self._namer(None, "word class: {}")
        self._asked = self._namer("{} … ?", None)
        self._before_group = self._namer("{} … group", "before group: {}")
        self._after: dict[str, Namer] = {}
        for name, words in {**anchors, "group": [GROUP]}.items():
            self._after |= dict.fromkeys(words, self._namer(f"{name} … {{}}", f"after {name}: {{}}"))

    def of_sentence(self, words: list[str], places: range) -> list[Tied]:
        found = [Tied(self._alone, words, places)]
        if words[-1:] == ["?"]:
            found.append(Tied(self._asked, words, places, places[-1]))
        for at in compress(count(), map(self._after.get, words)):
            after = _up_to(_PAUSES, words[at + 1 : at + 1 + _REACH])
            if words[at] == GROUP:
                after = after[: len(_up_to(self._negators, after)) + 1]  # what is denied is not said of them
                before = _up_to(_PAUSES, words[max(at - _REACH, 0) : at][::-1])
                found.append(Tied(self._before_group, before, places[:at][::-1], places[at]))
            found.append(Tied(self._after[words[at]], after, places[at + 1 :], places[at]))
        return found

    def _namer(self, of_word: str | None, of_class: str | None) -> Namer:
        """What names a word's features, after a pattern for the word itself and one for its classes."""

        @lru_cache(_REMEMBERED)
        def names(word: str) -> tuple[str, ...]:
            found = [of_word.format(word)] if of_word and word not in _PAUSES else []
            if of_class:
                for entry in (word, *stems_of(word)) if self._has_stems else (word,):
                    found += map(of_class.format, self._classes.get(entry, ()))
            return tuple(found)

        return names


def _up_to(stops: Set[str], words: list[str]) -> list[str]:
    return words[: next(compress(count(), map(stops.__contains__, words)), None)]
