"""A logistic model's evidence: the few phrases on which its strongest features stand."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter

from lingrules.core import Evidence, Rule
from lingrules.linear.glosses import gloss, is_bookkeeping, is_readable, rule_id
from lingrules.linear.ngrams import Reading, Spans

LONGEST = 10  # words in a phrase
_PADDED = 7  # the words to which a phrase grows in a clause that is longer than that
_MOST = 3  # phrases for one label or code
_TELLING = 0.9  # the share of the heaviest phrase's weight that another needs
_RULES_SUFFICE = 0.25  # the share of the strongest features' weight from which the rules' matches suffice
_RULED = 0.12  # the share of a phrase's weight from which another label's rule is given as its reason
_MARKS = " \n\t.,;:()[]{}\"'*_~^<>/\\|-–—…"
_FIRST_WORDS = re.compile(rf"\S+(?:\s+\S+){{,{LONGEST - 1}}}")
_CLAUSE_END = re.compile(rf"(?: \w+(?:['/.-]\w+)*){{,{LONGEST}}}[?!]*")  # backwards, it finds the start
DANGLING = frozenset(
    "a an the my your our their its of to for with by from at and or than very such as".split()
)
_NEXT_WORD, _REST_OF_WORD = re.compile(r" \w+"), re.compile(r"(?:['/.-]\w+)*(?:(?<=\.\w)\.)?")


@dataclass(slots=True)
class Phrase:
    """Some words of a text, and what they add to a score."""

    start: int
    end: int
    weight: float
    features: dict[str, float]  # what each adds to the weight

    def explained(self, target: str, rules: Mapping[str, Rule], cues: Mapping[str, Spans]) -> tuple[str, str]:
        """The name of a rule or of a readable feature, and the reason in a sentence."""
        matches = [name for name in filter(rule_id, cues) if any(map(self._is_at, cues[name]))]
        if len(matches) > 1:
            prevailing = {rules[rule_id(name)].label for name in matches if name.startswith("deciding")}
            matches = [name for name in matches if rules[rule_id(name)].label in prevailing] or matches
            matches.sort(key=self._share, reverse=True)
        for name in matches if self.weight > 0 else ():
            if (rule := rules[rule_id(name)]).label == target:
                return f"rule: {rule.id}", rule.reason
        names = sorted(self.features, key=self.features.__getitem__, reverse=self.weight > 0)
        learned = [name for name in names if not is_bookkeeping(name) and self._share(name) > 0]
        for name in matches:
            if (self._share(name) > _RULED or not learned) and (rule := rules[rule_id(name)]).label != target:
                return f"rule: {rule.id}", f"A rule for {rule.label} matches. {rule.reason}"
        first, *others = learned or names
        id_ = next(filter(is_readable, (first, *others)), None) or gloss(first)
        second = next((name for name in others if name not in first and first not in name), None)
        if second and self._share(second) >= self._share(first) / 2:
            return id_, f"Learned from {gloss(first)}, and from {gloss(second)}."
        return id_, f"Learned from {gloss(first)}."

    def _share(self, name: str) -> float:
        return self.features.get(name, 0) / self.weight

    def _is_at(self, span: tuple[int, int]) -> bool:
        """Whether half of the shorter of the two lies in the longer."""
        start, end = span
        return 2 * (min(end, self.end) - max(start, self.start)) >= min(end - start, self.end - self.start)


def find_evidence(
    reading: Reading, strongest: Mapping[str, dict[str, float]], rules: Mapping[str, Rule]
) -> tuple[Evidence, ...]:
    """The heaviest phrases for each target, given its strongest features' contributions, largest first."""
    strongest = {target: _ruled(features) or features for target, features in strongest.items()}
    spans = reading.cues
    if names := [name for features in strongest.values() for name in features if name not in spans]:
        spans = {**spans, **dict(zip(names, reading.locate(names), strict=True))}
    return tuple(
        item
        for target in strongest
        for item in _telling(target, reading.text, strongest[target], spans, rules)
    )


def _ruled(features: dict[str, float]) -> dict[str, float]:
    """The features that come from rules, if they weigh enough to be the evidence on their own."""
    ruled = {name: features[name] for name in filter(is_bookkeeping, features)}
    return ruled if sum(ruled.values()) >= _RULES_SUFFICE * sum(features.values()) else {}


def _telling(
    target: str, text: str, features: dict[str, float], spans: Mapping[str, Spans], rules: Mapping[str, Rule]
) -> list[Evidence]:
    """No two phrases share a word or an id."""
    phrases = sorted(_joined(text, features, spans), key=attrgetter("weight"), reverse=True)
    found: list[Evidence] = []
    for phrase in phrases[:_MOST]:
        if phrase.weight < _TELLING * phrases[0].weight:
            break
        id_, reason = phrase.explained(target, rules, spans)
        start, end = phrase.start, phrase.end
        if not rule_id(id_) or text.find(" ", start, end) < 0:
            start, end = _in_context(text, start, end)
        end = _completed(text, start, end)
        if not any(old.id == id_ or (old.start < end and start < old.end) for old in found):
            found.append(Evidence(id_, target, start, end, reason))
    return found


def _joined(text: str, features: Mapping[str, float], spans: Mapping[str, Spans]) -> list[Phrase]:
    """Each feature joins the first phrase that it touches. That grows, unless it would get too long."""
    by_span: dict[tuple[int, int], dict[str, float]] = {}
    for name, contribution in features.items():
        for span in spans[name]:
            by_span.setdefault(span, {})[name] = contribution / len(spans[name])
    phrases: list[Phrase] = []
    for (start, end), amounts in by_span.items():
        if not (words := text[start:end].lstrip(_MARKS + "?!")):
            continue
        start = end - len(words)
        if words.count(" ") >= LONGEST:
            words = _FIRST_WORDS.match(words)[0]  # type: ignore[index]
        end = start + len(words.rstrip(_MARKS))
        for phrase in phrases:
            if start <= phrase.end + 1 and phrase.start <= end + 1:
                phrase.weight += sum(amounts.values())
                phrase.features = amounts | phrase.features
                if start < phrase.start or end > phrase.end:
                    start, end = min(phrase.start, start), max(phrase.end, end)
                    if text.count(" ", start, end) < LONGEST:
                        phrase.start, phrase.end = start, end
                break
        else:
            phrases.append(Phrase(start, end, sum(amounts.values()), amounts))
    return phrases


def _completed(text: str, start: int, end: int) -> int:
    """Where a phrase ends that stops neither inside a word such as U.S., nor on one such as "the"."""
    for _ in range(3):
        end = _REST_OF_WORD.match(text, end).end()  # type: ignore[union-attr]
        if text[start:end].rpartition(" ")[2] not in DANGLING or not (word := _NEXT_WORD.match(text, end)):
            break
        end = word.end()
    return end


def _in_context(text: str, start: int, end: int) -> tuple[int, int]:
    """A stray word says little. Give its whole clause if that is short, and else a few words on each side."""
    own = text.count(" ", start, end) + 1
    before = _CLAUSE_END.match(text[max(start - 200, 0) : start][::-1])[0].rstrip("?!").split()  # type: ignore[index]
    after = _CLAUSE_END.match(text, end)[0]  # type: ignore[index]
    if own + len(before) + after.count(" ") > LONGEST:
        room = max(_PADDED - own, 0)
        before = before[: max(room // 2, room - after.count(" "))]
        after = " ".join(after.split(" ")[: room - len(before) + 1])
    return start - sum(map(len, before)) - len(before), end + len(after)
