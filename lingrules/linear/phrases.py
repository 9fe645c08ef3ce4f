"""A logistic model's evidence: the few clauses in which its strongest features stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from lingrules.core import Evidence, Rule, Term
from lingrules.linear.glosses import gloss, is_bookkeeping, is_readable, rule_id
from lingrules.linear.readings import Spans
from lingrules.text.clauses import Clauses

_MOST = 3  # passages for one label or code
_MOST_PLACES = 20  # of one feature, which keeps the time linear in a text that repeats itself
_TELLING = 0.9  # the share of the heaviest passage's weight that another needs
_RULED = 0.12  # the share of a phrase's weight from which another label's rule is given as its reason


@dataclass(slots=True)
class Phrase:
    """Some words of a text, and what they add to a score."""

    start: int
    end: int
    weight: float
    features: dict[str, float]  # what each adds to the weight

    def explained(self, target: str, rules: Mapping[str, Rule], cues: Mapping[str, Spans]) -> tuple[str, str]:
        """The name of a rule or of a readable feature, and the reason in a sentence."""
        matches = [name for name in filter(rule_id, cues) if any(map(self.is_at, cues[name]))]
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

    def is_at(self, span: tuple[int, int]) -> bool:
        """Whether half of the shorter of the two lies in the longer."""
        start, end = span
        return 2 * (min(end, self.end) - max(start, self.start)) >= min(end - start, self.end - self.start)


def as_evidence(
    target: str, phrases: Sequence[Phrase], cues: Mapping[str, Spans], rules: Mapping[str, Rule]
) -> list[Evidence]:
    """The heaviest of these passages, which are in order. No two share a word or an id."""
    found: list[Evidence] = []
    for phrase in phrases[:_MOST]:
        if phrase.weight < _TELLING * phrases[0].weight:
            break
        id_, reason = phrase.explained(target, rules, cues)
        if not any(old.id == id_ or (old.start < phrase.end and phrase.start < old.end) for old in found):
            found.append(Evidence(id_, target, phrase.start, phrase.end, reason))
    return found


def passages(text: str, terms: Sequence[Term]) -> list[Phrase]:
    """Each feature joins the first passage that holds it, or else makes one of the clause around it.

    The terms come largest first, and so do the passages.
    """
    clauses, phrases = Clauses(text), list[Phrase]()
    for name, _, contribution, spans in terms:
        for span in (spans := spans[:_MOST_PLACES]):
            if not (phrase := next((each for each in phrases if each.is_at(span)), None)):
                phrase = Phrase(*clauses.around(*span), 0, {})
                phrases += [phrase] * (phrase.end > phrase.start)
            phrase.features[name] = phrase.features.get(name, 0) + contribution / len(spans)
            phrase.weight += contribution / len(spans)
    return sorted(phrases, key=attrgetter("weight"), reverse=True)
