"""What every kind of features offers, and the baselines' own."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from lingrules.linear.readings import Readings
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import lowered


class Features(ABC):
    """What turns texts or sentences into Readings."""

    kind: ClassVar[str]  # its name in a model folder. To change what it reads, add a setting or a kind.
    rulebook: Rulebook  # all the rules and word lists that it uses, which a saved model embeds
    settings: Mapping[str, Any] = {}  # keyword arguments, which a model saves to build its features again
    parser: str | None = None
    # The names of its features in which words of like meaning get like weights. Where a name has no `*` for
    # any other word, every word with a vector gets a weight there, even if no training text has it.
    word_places: ClassVar[Sequence[str]] = ("{}",)

    @abstractmethod
    def read(self, units: Sequence[str]) -> Readings: ...


class PlainWords(Features):
    """The baselines' features: scikit-learn's default tokens, which leave out "I" and punctuation."""

    kind = "plain"
    _TOKEN = re.compile(r"\b\w\w+\b")

    def __init__(
        self, rulebook: Rulebook, *, ngram_range: Sequence[int] = (1, 1), stop_words: Sequence[str] = ()
    ) -> None:
        self.rulebook = rulebook
        self.settings = {"ngram_range": list(ngram_range), "stop_words": sorted(stop_words)}
        self._sizes, self._stop_words = range(ngram_range[0], ngram_range[1] + 1), frozenset(stop_words)

    def read(self, units: Sequence[str]) -> Readings:
        read = Readings(list(map(lowered, units)), self._TOKEN)
        kept = np.flatnonzero(~read.among(self._stop_words)[read.numbers])
        read.add_ngrams(read.numbers[kept], kept, read.units[kept], self._sizes, edges=False)
        return read


def is_cue(name: str) -> bool:
    """Cues are named `kind: detail`. No n-gram looks like that, as a colon is a word of its own."""
    kind, colon, _ = name.partition(": ")
    return bool(colon) and kind[-1:].isalpha()


def word_classes(words: Mapping[str, frozenset[str]], order: Sequence[str]) -> dict[str, str]:
    """Each word's class, such as `<traits>`: the first of the named lists that holds it."""
    return {word: f"<{name}>" for name in reversed(order) for word in words.get(name, ())}
