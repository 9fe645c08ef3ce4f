"""The account of each label or code: which words speak for it, which against, and why."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from lingrules.core import Labeller, Prediction, Score, Scored, Task
from lingrules.explanations.explanation import Account, Cause, Explanation, Row
from lingrules.explanations.layout import Layout
from lingrules.linear.labeller import LinearLabeller
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.matcher import PhraseMatcher, split_words

_ROWS, _FEWEST_ROWS = 6, 3  # in all, and for each of several codes
_SLIGHT = 0.08  # a phrase with less than this share of the heaviest one's weight is left to the last row
_LEAST = 0.005  # and so is one whose weight would print as zero
_FRAMES = {
    "negated": "The author denies these words",
    "reported": "The author only reports these words",
    "quoted": "These words are quoted",
}


def of_scores(
    labeller: Labeller, text: str, found: Prediction, part: Scored, scores: Sequence[Score]
) -> Iterator[Account]:
    """A logistic model's evidence for each of these scores, and the heaviest of its other phrases."""
    rules = {rule.id: rule for rule in labeller.rules}
    spans = {name: [(part.start + s, part.start + e) for s, e in each] for name, each in part.cues.items()}
    for score in scores:
        target = score.target
        evidence = [e for e in found.evidence if e.label == target and part.start <= e.start < part.end]
        phrases = Layout(text, part.start, part.end, score.terms).phrases([e[2:4] for e in evidence])
        phrases = phrases[: max(_ROWS // len(scores), _FEWEST_ROWS)]
        least = max([_LEAST, *(_SLIGHT * phrase.weight for phrase in phrases)])
        rows = []
        for phrase in sorted(phrases, key=lambda phrase: (phrase.weight < 0, -abs(phrase.weight))):
            if abs(phrase.weight) >= least:
                role = "for" if phrase.weight > 0 else "against"
                known = [(e.id, e.note) for e in evidence if role == "for" and e.start == phrase.start]
                id_, reason = known[0] if known else phrase.explained(target, rules, spans)
                rows.append(Row(role, phrase.start, phrase.end, id_, reason, phrase.weight))
        yield Account(target, target in (found.label, *(found.codes or ())), rows, score)


def of_rules(task: Task, found: Prediction) -> Iterator[Account]:
    """The rules that fired, under their labels or codes. Those that were given come first."""
    given = (found.label, *(found.codes or ()))
    targets = dict.fromkeys([*(found.codes or ()), *(item.label for item in found.evidence)])
    for target in sorted(targets, key=lambda target: target not in given):
        role = "blocked" if task.finds_beliefs and target == task.nothing else "for"
        rows = [
            Row(role if e.counts else "uncounted", e.start, e.end, e.id, e.note)
            for e in found.evidence
            if e.label == target
        ]
        yield Account(target, target in given, rows)


def of_path(shown: Explanation) -> Iterator[Account]:
    """The steps that the deciding sentence takes through the flowchart."""
    if steps := [Row("step", e.start, e.end, e.id, e.note) for e in shown.deciding_evidence]:
        yield Account(shown.label or "", True, steps)


def of_blocked(labeller: Labeller, text: str) -> Iterator[Account]:
    """The rules whose words are there, but are negated, reported or quoted."""
    if matcher := _matcher(labeller):
        _, blocked = matcher.search(split_words(text, labeller.task.mask_quotes))
        for rule, start, end, frame in blocked:
            reason = f"{_FRAMES[frame or '']}, so the rule does not count."
            yield Account(rule.label, False, [Row("blocked", start, end, rule.id, reason)])


def cause_of(shown: Explanation, has_rules: bool) -> Cause:
    """From what the decision recorded: the sentence that decided, and the evidence that counted."""
    found, task, (start, end) = shown.prediction, shown.task, shown.deciding_span
    if task.finds_beliefs and not found.sentences:
        return Cause("impersonal")
    if any(row.role == "step" for account in shown.accounts for row in account.rows):
        return Cause("flowchart")
    if found.label == task.nothing and (found.codes is not None or shown.parts):
        return Cause("slight" if found.codes is None else "tied" if found.codes else "no code")
    support = [
        Cause("words", account.target, row.start, row.end)
        for account in shown.accounts
        if account.given and found.label == task.codes.get(account.target, account.target) != task.nothing
        for row in account.rows
        if row.role == "for" and start <= row.start < end
    ]

    def is_evidence(cause: Cause) -> bool:
        overlapping = (e for e in found.evidence if e.start < cause.end and cause.start < e.end)
        return any(e.label == cause.target for e in overlapping)

    if support:
        return max(support, key=is_evidence)
    if shown.parts:
        return Cause("leaning")
    if shown.accounts:
        return Cause("blocked")
    return Cause("no rule" if has_rules else "unexplained")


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
    if labeller.task.finds_beliefs or not labeller.rules:
        return None
    if isinstance(labeller, LinearLabeller):
        return PhraseMatcher(labeller.features.rulebook)
    return PhraseMatcher(labeller.rulebook) if isinstance(labeller, RuleLabeller) else None
