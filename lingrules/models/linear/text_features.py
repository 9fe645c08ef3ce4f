"""The features of `linear`, for any task that scores whole texts."""

from collections import defaultdict

from lingrules.models.linear.ngrams import END, START, Pairs, Reading, Spans, TextFeatures, View
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.rulebook import Rulebook
from lingrules.rules.word_lists import is_stem, stems_of
from lingrules.text.segments import WORD, lowered

_LENGTHS = [(words, f"length: over {words} words") for words in (8, 16, 32, 64, 128)]


class RuleFeatures(TextFeatures):
    """Words and word pairs, the classes of the words, each rule that fires, and the text's length."""

    def __init__(self, rulebook: Rulebook, version: int) -> None:
        self.rulebook = rulebook
        self._rules = RuleLabeller(rulebook)
        by_size = sorted(rulebook.words.items(), key=lambda item: (-len(item[1]), item[0]))
        self._classes: dict[str, list[str]] = {}
        for name, words in by_size:
            for word in words:  # in version 1, a word in several lists takes only the shortest
                self._classes[word] = [*self._classes.get(word, []) * (version > 1), f"word class: {name}"]
        self._has_stems = version > 1 and any(map(is_stem, self._classes))

    def _classes_of(self, word: str) -> list[str]:
        return [name for entry in (word, *stems_of(word)) for name in self._classes.get(entry, ())]

    def read_text(self, unit: str) -> Reading:
        text = lowered(unit)
        words = WORD.findall(text)
        listed = map(self._classes_of if self._has_stems else self._classes.get, words)
        classes = Pairs({name: (at, at) for at, names in enumerate(listed) if names for name in names})
        cues: dict[str, Spans] = defaultdict(list)
        found = self._rules.predict([unit])[0]
        for hit in found.evidence:
            span, any_rule = (hit.start, hit.end), cues[f"{hit.label} rules: one or more"]
            if any_rule:
                cues[f"{hit.label} rules: two or more"].append(span)
            if hit.label in (found.codes or ()):
                cues[f"{hit.label} rules: give the code"].append(span)
            any_rule.append(span)
            cues[f"rule: {hit.id}"].append(span)
        cues.update({name: [] for length, name in _LENGTHS if len(words) > length})
        return Reading(text, WORD, [View([START, *words, END], 2), classes], cues)
