"""From the features behind a score to the text's own phrases.

Each feature's contribution is shared equally among the words that it covers. A phrase then grows outwards
from the heaviest word that is left, over the neighbours that pull the same way.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lingrules.core import Rule, Term
from lingrules.models.linear.glosses import gloss, is_bookkeeping, is_readable, rule_id

# A word or an emoji. Punctuation counts with the word before it, and a phrase shows "?" and "!".
_WORD = re.compile(r"(?:\w+(?:['-]\w+)*|[^\x00-\xff\s…—–]+)[?!]*")
_PAUSE = re.compile(r"[.,;:!?)]\S*\s|[\n(…—–]")
_LONGEST = 10  # words in a phrase
_PULL = 0.12  # the share of the heaviest word's weight that a neighbour needs in order to join it


class Phrase(NamedTuple):
    start: int
    end: int
    weight: float
    features: dict[str, float]  # what each adds to the weight
    matches: list[str]  # the features of the rules that match these words

    def rule(self, rules: Mapping[str, Rule], target: str) -> Rule | None:
        """The rule that accounts for most of the phrase. The target's own rules come first."""
        shares: dict[str, float] = {}
        for name in self.matches:
            shares[rule_id(name)] = shares.get(rule_id(name), 0) + self.features.get(name, 0) / self.weight
        own = [id_ for id_ in shares if rules[id_].label == target and self.weight > 0]
        others = [id_ for id_ in shares if rules[id_].label != target and shares[id_] > _PULL]
        return rules[max(own or others, key=shares.__getitem__)] if own or others else None

    def explained(self, rules: Mapping[str, Rule], target: str) -> tuple[str, str]:
        """The name of a rule or of a readable feature, and the reason in a sentence."""
        if rule := self.rule(rules, target):
            other = "" if rule.label == target else f"A rule for {rule.label} matches. "
            return f"rule: {rule.id}", other + rule.reason
        pulls = {name: amount / self.weight for name, amount in self.features.items()}
        names = sorted(
            (name for name in pulls if pulls[name] > 0), key=lambda n: (is_bookkeeping(n), -pulls[n])
        )
        main = [name for name in names[:2] if pulls[name] >= pulls[names[0]] / 2]
        id_ = next(filter(is_readable, names[:5]), None) or gloss(names[0])
        return id_, f"Learned from {', and from '.join(map(gloss, main))}."


def find_phrases(text: str, terms: Sequence[Term], start: int = 0, end: int | None = None) -> list[Phrase]:
    """The phrases of a scored stretch of text, heaviest first. A feature of the whole text is in none."""
    words = [match.span() for match in _WORD.finditer(text, start, len(text) if end is None else end)]
    if not words:
        return []
    starts = [start for start, _ in words]
    shares: list[dict[str, float]] = [{} for _ in words]
    for name, _, contribution, spans in terms:
        for span in spans:
            first, last = (max(bisect_right(starts, at) - 1, 0) for at in (span[0], span[1] - 1))
            for share in shares[first : last + 1]:
                share[name] = share.get(name, 0) + contribution / len(spans) / (last + 1 - first)
    weights = [sum(share.values()) for share in shares]
    ruled = [(term.name, term.spans) for term in terms if rule_id(term.name)]
    phrases = []
    for first, last in _groups(text, words, weights):
        features: dict[str, float] = {}
        for share in shares[first : last + 1]:
            for name, amount in share.items():
                features[name] = features.get(name, 0) + amount
        span = starts[first], words[last][1]
        matches = [name for name, spans in ruled if any(_mostly_same(span, other) for other in spans)]
        phrases.append(Phrase(*span, sum(weights[first : last + 1]), features, matches))
    return sorted(phrases, key=lambda phrase: -abs(phrase.weight))


def _mostly_same(one: tuple[int, int], other: tuple[int, int]) -> bool:
    """Whether half of the shorter stretch lies in the longer."""
    return 2 * (min(one[1], other[1]) - max(one[0], other[0])) >= min(one[1] - one[0], other[1] - other[0])


def _groups(text: str, words: list[tuple[int, int]], weights: list[float]) -> Iterator[tuple[int, int]]:
    """The first and last word of each phrase. None crosses a pause, and a weak word may bridge two others."""
    free = set(range(len(words)))

    def reach(edge: int, step: int, peak: float, room: int) -> int:
        """How far out the words gain most weight, when each costs a share of the peak."""
        at, gain = edge, 0.0
        for _ in range(room):
            before, at = min(at, at + step), at + step
            if at not in free or _PAUSE.search(text, words[before][1] - 1, words[before + 1][0]):
                break
            gain += weights[at] / peak - _PULL
            if gain > 0:
                edge, gain = at, 0.0
            elif gain < -3 * _PULL:
                break
        return edge

    for seed in sorted(free, key=lambda at: -abs(weights[at])):
        if seed in free and (peak := weights[seed]):
            first = reach(seed, -1, peak, _LONGEST * 2 // 3)
            last = reach(seed, 1, peak, _LONGEST - 1 - (seed - first))
            free.difference_update(range(first, last + 1))
            yield first, last
