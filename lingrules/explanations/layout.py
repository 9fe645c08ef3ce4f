"""Divide a score among the phrases of its text.

Each feature's contribution is shared equally among the words that it covers. The model's evidence gives the
first phrases. Others grow from the heaviest word that is left, over neighbours that pull the same way.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from lingrules.core import Term
from lingrules.linear.phrases import Phrase
from lingrules.text.clauses import DANGLING

# A word, an emoji or a tag like "/s", with any "?" and "!" after it. Other punctuation is in no phrase.
_WORD = re.compile(r"(?:(?:\w\.){2,}|(?:(?<!\S)/)?\w+(?:['.-]\w+)*|[^\x00-\xff\s…—–])[?!]*")
_PAUSE = re.compile(r"(?:[,;:!?)]|(?<!\.\w)\.)\S*\s|[\n(…—–]")
_TELLING = re.compile(r"[\w?!]|[^\x00-\xff\s…—–]")
_LONGEST = 10  # words in a phrase that grows
_PULL = 0.12  # the share of the heaviest word's weight that a neighbour needs in order to join it


class Layout:
    """What each word of a scored stretch adds to one score. A feature of the whole text is in no word."""

    def __init__(self, text: str, start: int, end: int, terms: Sequence[Term]) -> None:
        self._text = text
        self._words = [match.span() for match in _WORD.finditer(text, start, end)]
        self._later = [start for start, _ in self._words[1:]]
        self._shares: list[dict[str, float]] = [defaultdict(float) for _ in self._words]
        for name, _, contribution, spans in terms if self._words else ():
            for covered in (self._covered(span) for span in spans if _TELLING.search(text, *span)):
                for at in covered:
                    self._shares[at][name] += contribution / len(spans) / len(covered)
        self._weights = [sum(shares.values()) for shares in self._shares]

    def phrases(self, evidence: Sequence[tuple[int, int]]) -> list[Phrase]:
        """The evidence, and then the other phrases, heaviest first. No two share a word."""
        free, given = set(range(len(self._words))), []
        for covered in map(self._covered, evidence):
            if free.issuperset(covered):
                free.difference_update(covered)
                given.append(self._phrase(covered))
        grown = [self._phrase(words) for words in self._grown(free) if words]
        grown.sort(key=lambda phrase: -abs(phrase.weight))
        return [phrase for phrase in (*given, *grown) if phrase.weight]

    def _covered(self, span: tuple[int, int]) -> range:
        start, end = span
        return range(bisect_right(self._later, start), bisect_right(self._later, max(start, end - 1)) + 1)

    def _phrase(self, words: range) -> Phrase:
        features: dict[str, float] = defaultdict(float)
        for at in words:
            for name, amount in self._shares[at].items():
                features[name] += amount
        return Phrase(self._words[words[0]][0], self._words[words[-1]][1], sum(features.values()), features)

    def _grown(self, free: set[int]) -> Iterator[range]:
        weights = self._weights
        for seed in sorted(free, key=lambda at: (-abs(weights[at]), at)):
            if seed in free and weights[seed]:
                first = self._reach(free, seed, -1, _LONGEST * 2 // 3)
                words = range(first, self._reach(free, seed, 1, _LONGEST - 1 - (seed - first)) + 1)
                words = self._completed(words, seed, free)
                free.difference_update(words)
                yield words

    def _completed(self, words: range, seed: int, free: set[int]) -> range:
        """A phrase that would end on a word such as "the" takes the next one too, or else gives that up."""

        def dangles(at: int) -> bool:
            start, end = self._words[at]
            is_followed = at < len(self._later) and self._text[end : self._later[at]] == " "
            return is_followed and self._text[start:end].lower() in DANGLING

        last = words[-1]
        while dangles(last) and last + 1 in free:
            last += 1
        while dangles(last) and last > seed:
            last -= 1
        return range(words[0], 0 if dangles(last) else last + 1)

    def _reach(self, free: set[int], seed: int, step: int, room: int) -> int:
        """How far out, before any pause, the words gain most if each costs a share of the seed's weight."""
        edge, gain, words = seed, 0.0, self._words
        for at in range(seed + step, seed + step * (room + 1), step):
            before = min(at, at - step)
            if at not in free or _PAUSE.search(self._text, words[before][1] - 1, words[before + 1][0]):
                break
            gain += self._weights[at] / self._weights[seed] - _PULL
            if gain > 0:
                edge, gain = at, 0.0
            elif gain < -3 * _PULL:
                break
        return edge
