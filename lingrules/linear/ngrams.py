"""Named features of a text, and where in the text each one stands."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any, ClassVar, NamedTuple, Protocol

from lingrules.core import Belief
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import lowered

START, END = "<start>", "<end>"
Spans = list[tuple[int, int]]


class Located(Protocol):
    """Some features of a text, which know the words that they stand on."""

    def names(self) -> Iterable[str]: ...

    def find(self, wanted: Set[str]) -> list[tuple[str, int, int]]: ...


class View(NamedTuple):
    """A text's words, or what stands in for them, between START and END.

    `positions` says which word each item stands for, if some words are left out.
    """

    items: list[str]
    longest: int  # the longest n-gram that is a feature
    positions: Sequence[int] | None = None

    def names(self) -> list[str]:
        items = self.items
        names = items[1:-1]
        if self.longest > 1:
            names += map(" ".join, zip(items, items[1:], strict=False))
        for size in range(3, self.longest + 1):
            names += map(" ".join, zip(*[items[skip:] for skip in range(size)], strict=False))
        return names

    def find(self, wanted: Set[str]) -> list[tuple[str, int, int]]:
        """Each place where one of these n-grams stands, with its first and last word."""
        items, found = self.items, []
        places = self.positions or range(len(items) - 2)
        grams: Sequence[str] = items
        for size in range(1, self.longest + 1):
            if size > 1:
                grams = list(map(" ".join, zip(grams, items[size - 1 :], strict=False)))
            if places and not wanted.isdisjoint(grams):
                found += [
                    (name, places[max(at - 1, 0)], places[min(at + size - 1, len(places)) - 1])
                    for at, name in enumerate(grams)
                    if name in wanted
                ]
        return found


class Pairs(dict[str, tuple[int, int]]):
    """Features that join words at a distance, each with its first and last word."""

    def names(self) -> list[str]:
        return list(self)

    def find(self, wanted: Set[str]) -> list[tuple[str, int, int]]:
        return [(name, *self[name]) for name in wanted if name in self]


class Runs(View):
    """N-grams as scikit-learn takes them, of one length and without the text's edges."""

    def names(self) -> list[str]:
        words = self.items[1:-1]
        return list(map(" ".join, zip(*[words[skip:] for skip in range(self.longest)], strict=False)))


class Reading(NamedTuple):
    """The features of a text or sentence: the n-grams of its views, and cues such as rule hits."""

    text: str  # in lower case
    word: re.Pattern[str]  # what finds the words that the views stand for
    views: Sequence[Located]
    cues: Mapping[str, Spans]
    beliefs: tuple[Belief, ...] = ()  # those that rules found

    def names(self) -> list[str]:
        names = list(self.cues)
        for view in self.views:
            names += view.names()
        return names

    def locate(self, names: Sequence[str]) -> list[Spans]:
        """The offsets at which each feature stands. A feature of the whole text has none."""
        found = {name: self.cues.get(name, []) for name in names}
        wanted = found.keys() - self.cues.keys()
        if places := sorted({place for view in self.views if wanted for place in view.find(wanted)}):
            words = list(islice(self.word.finditer(self.text), max(place[2] for place in places) + 1))
            for name, first, last in places:
                found[name].append((words[first].start(), words[last].end()))
        return [found[name] for name in names]


class Part(NamedTuple):
    """A stretch of text that is scored on its own: a sentence, or the whole text."""

    start: int
    end: int
    reading: Reading


class Features(ABC):
    """What turns texts, or parsed sentences, into Readings."""

    kind: ClassVar[str]  # its name in a model folder. To change what it reads, add a setting or a kind.
    rulebook: Rulebook  # all the rules and word lists that it uses, which a saved model embeds
    settings: Mapping[str, Any] = {}  # keyword arguments, which a model saves to build its features again
    parser: str | None = None
    # The names of its features in which words of like meaning get like weights. Where a name has no `*` for
    # any other word, every word with a vector gets a weight there, even if no training text has it.
    word_places: ClassVar[Sequence[str]] = ("{}",)

    @abstractmethod
    def read(self, units: Sequence[Any]) -> list[Reading]: ...


class TextFeatures(Features):
    """Features that need no parse."""

    @abstractmethod
    def read_text(self, unit: str) -> Reading: ...

    def read(self, units: Sequence[str]) -> list[Reading]:
        return list(map(self.read_text, units))


class PlainWords(TextFeatures):
    """The baselines' features: scikit-learn's default tokens, which leave out "I" and punctuation."""

    kind = "plain"
    _TOKEN = re.compile(r"\b\w\w+\b")

    def __init__(
        self, rulebook: Rulebook, *, ngram_range: Sequence[int] = (1, 1), stop_words: Sequence[str] = ()
    ) -> None:
        self.rulebook = rulebook
        self.settings = {"ngram_range": list(ngram_range), "stop_words": sorted(stop_words)}
        self._sizes, self._stop_words = range(ngram_range[0], ngram_range[1] + 1), frozenset(stop_words)

    def read_text(self, unit: str) -> Reading:
        text = lowered(unit)
        words = self._TOKEN.findall(text)
        kept = [at for at, word in enumerate(words) if word not in self._stop_words]
        items = [START, *map(words.__getitem__, kept), END]
        return Reading(text, self._TOKEN, [Runs(items, size, kept) for size in self._sizes], {})


def is_cue(name: str) -> bool:
    """Cues are named `kind: detail`. No n-gram looks like that, as a colon is a word of its own."""
    kind, colon, _ = name.partition(": ")
    return bool(colon) and kind[-1:].isalpha()


def word_classes(words: Mapping[str, frozenset[str]], order: Sequence[str]) -> dict[str, str]:
    """Each word's class, such as `<traits>`: the first of the named lists that holds it."""
    return {word: f"<{name}>" for name in reversed(order) for word in words[name]}
