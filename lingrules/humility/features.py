"""The features of the humility model `linear`."""

from collections import defaultdict

from lingrules.rulebook import Rulebook
from lingrules.text.ngrams import END, START, Reading, Spans, View
from lingrules.text.segments import WORD, lowered


class HumilityFeatures:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook

    def read(self, unit: str) -> Reading:
        text = lowered(unit)
        cues: dict[str, Spans] = defaultdict(list)
        return Reading(text, WORD, [View([START, *WORD.findall(text), END], 2)], cues)
