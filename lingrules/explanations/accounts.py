"""The account of each label or code: which words speak for it, which against, and why."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from lingrules.core import Labeller, Prediction, Score, Scored
from lingrules.explanations.explanation import Account, Row
from lingrules.models.linear.labeller import LinearLabeller
from lingrules.models.linear.phrases import find_phrases
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.matcher import PhraseMatcher, split_words

_ROWS, _FEWEST_ROWS = 6, 3  # in all, and for each of several codes
_SLIGHT = 0.05  # a phrase with less than this share of the heaviest one's weight is left to the last row
_FRAMES = {
    "negated": "The author denies these words",
    "reported": "The author only reports these words",
    "quoted": "These words are quoted",
}


def of_scores(
    labeller: Labeller, text: str, found: Prediction, part: Scored, scores: Sequence[Score]
) -> Iterator[Account]:
    """A logistic model's heaviest phrases for each of these scores."""
    rules, most = {rule.id: rule for rule in labeller.rules}, max(_ROWS // len(scores), _FEWEST_ROWS)
    for score in scores:
        phrases = find_phrases(text, score.terms, part.start, part.end)
        rows = [
            Row(
                "for" if p.weight > 0 else "against",
                p.start,
                p.end,
                *p.explained(rules, score.target),
                p.weight,
            )
            for p in phrases[:most]
            if abs(p.weight) >= max(_SLIGHT * abs(phrases[0].weight), 0.005)
        ]
        yield Account(score.target, score.target in (found.label, *(found.codes or ())), rows, score)


def of_rules(labeller: Labeller, found: Prediction) -> Iterator[Account]:
    """The rules that fired, under their labels or codes. Those that were given come first."""
    task = labeller.task
    given = (found.label, *(found.codes or ()))
    targets = dict.fromkeys([*(found.codes or ()), *(item.label for item in found.evidence)])
    for target in sorted(targets, key=lambda target: target not in given):
        role = "blocked" if task.finds_beliefs and target == task.labels[-1] else "for"
        rows = [Row(role, e.start, e.end, e.id, e.note) for e in found.evidence if e.label == target]
        yield Account(target, target in given, rows)


def of_path(found: Prediction, start: int, end: int) -> Iterator[Account]:
    """The steps that one sentence takes through the flowchart."""
    if steps := [Row("step", e.start, e.end, e.id, e.note) for e in found.evidence if start <= e.start < end]:
        yield Account(found.label or "", True, steps)


def of_blocked(labeller: Labeller, text: str) -> Iterator[Account]:
    """The rules whose words are there, but are negated, reported or quoted."""
    matcher = _matcher(labeller)
    for rule, start, end, frame in matcher.search(split_words(text))[1] if matcher else ():
        reason = f"{_FRAMES[frame or '']}, so the rule does not count."
        yield Account(rule.label, False, [Row("blocked", start, end, rule.id, reason)])


def merged(accounts: Iterable[Account]) -> list[Account]:
    """One account for each label or code. Rules that match within the same words share a row."""
    by_target: dict[str, Account] = {}
    for account in accounts:
        rows = by_target.setdefault(account.target, account._replace(rows=[])).rows
        for row in account.rows:
            at = next((at for at, other in enumerate(rows) if _holds(other, row)), None)
            if at is None:
                rows.append(row)
            elif row.id not in rows[at].id.split(", "):
                rows[at] = rows[at]._replace(id=f"{rows[at].id}, {row.id}")
    return list(by_target.values())


def _holds(row: Row, other: Row) -> bool:
    is_rule = row.role == other.role != "step" and row.weight is None
    return is_rule and row.start <= other.start and other.end <= row.end


@lru_cache(maxsize=8)
def _matcher(labeller: Labeller) -> PhraseMatcher | None:
    holder = labeller.features if isinstance(labeller, LinearLabeller) else labeller
    if labeller.task.finds_beliefs or not isinstance(labeller, LinearLabeller | RuleLabeller):
        return None
    return PhraseMatcher(holder.rulebook) if labeller.rules else None  # type: ignore[union-attr]
