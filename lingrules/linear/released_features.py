"""Version 1 of the features of `linear` for whole texts. Only folders that were saved with it use it."""

from lingrules.linear.ngrams import END, START, Pairs, Reading, TextFeatures, View
from lingrules.linear.text_features import rule_cues
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import WORD, lowered

_LENGTHS = [(words, f"length: over {words} words") for words in (8, 16, 32, 64, 128)]


class ReleasedFeatures(TextFeatures):
    """Words and word pairs, the shortest list that holds each word, the rules that fire, and the length."""

    kind = "released"

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._rules = RuleLabeller(rulebook)
        by_size = sorted(rulebook.words.items(), key=lambda item: (-len(item[1]), item[0]))
        self._classes = {word: f"word class: {name}" for name, words in by_size for word in words}

    def read_text(self, unit: str) -> Reading:
        text = lowered(unit)
        words = WORD.findall(text)
        classes = Pairs({name: (at, at) for at, name in enumerate(map(self._classes.get, words)) if name})
        cues = rule_cues(self._rules.predict([unit])[0])
        cues.update({name: [] for length, name in _LENGTHS if len(words) > length})
        return Reading(text, WORD, [View([START, *words, END], 2), classes], cues)
