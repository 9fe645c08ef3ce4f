"""Version 1 of the features of `linear` for whole texts. Only folders that were saved with it use it."""

from collections.abc import Sequence

import numpy as np

from lingrules.linear.features import Features
from lingrules.linear.readings import Readings
from lingrules.linear.text_features import rule_cues
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import WORD, lowered

_LENGTHS = [(words, f"length: over {words} words") for words in (8, 16, 32, 64, 128)]


class ReleasedFeatures(Features):
    """Words and word pairs, the shortest list that holds each word, the rules that fire, and the length."""

    kind = "released"

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._rules = RuleLabeller(rulebook)
        by_size = sorted(rulebook.words.items(), key=lambda item: (-len(item[1]), item[0]))
        self._classes = {word: f"word class: {name}" for name, words in by_size for word in words}

    def read(self, units: Sequence[str]) -> Readings:
        read = Readings(list(map(lowered, units)), WORD)
        read.add_ngrams(read.numbers, np.arange(len(read.words)), read.units, (1, 2))
        listed = np.flatnonzero(read.among(self._classes)[read.numbers])
        read.add(listed, listed, read.replaced(self._classes)[read.numbers[listed]])
        read.cues = [
            rule_cues(found) | {name: [] for length, name in _LENGTHS if words > length}
            for found, words in zip(self._rules.predict(units), np.diff(read.bounds), strict=True)
        ]
        return read
