"""What the terminal and the page both say about a prediction."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.beliefs.sentences import FIRST_PERSON
from lingrules.core import Belief, Task
from lingrules.linear.glosses import gloss
from lingrules.text.cleaning import clean
from lingrules.text.segments import sentence_spans

if TYPE_CHECKING:
    from lingrules.core import Score
    from lingrules.explanations.explanation import Account, Explanation

_STATUSES = {
    "empty": "The text is empty.",
    "removed": "The text was deleted or removed.",
    "quoted": "All of the text is someone else's words.",
    "too_long": "The text is too long.",
    "model_error": "The model gave no usable answer.",
}
_LONGEST_QUOTE = 160
INTERCEPT = "(intercept)"
STARTING_POINT = "Where every text starts, before any word is read."
NO_PERSONALITY_SCORE = (
    "A dimension describes what one statement says. It is no personality score of its author."
)


class Line(NamedTuple):
    """One line of an account's table."""

    role: str  # that of a row, or `sum` for the lines that complete the score
    weight: str
    words: str
    reason: str
    id: str = ""  # of a rule or a step


def summary(explanation: Explanation) -> str:
    """The one sentence with which an explanation opens."""
    found = explanation.prediction
    if found.label is None:
        return f"There is no label. {_STATUSES[found.status]}"
    return f"This text is labelled {found.label}{_cause(explanation)}."


def _cause(explanation: Explanation) -> str:
    found, task, accounts = explanation.prediction, explanation.task, explanation.accounts
    is_nothing = found.label == task.labels[-1]
    if follows_flowchart(explanation):
        return ", by the path that it takes through the flowchart"
    if task.finds_beliefs and not FIRST_PERSON.search(clean(explanation.text).text):
        return ", because no sentence has a first-person word"
    if is_nothing and found.codes is not None:
        return (
            ", because no label has more codes than the others"
            if found.codes
            else ", because no code is given"
        )
    if is_nothing and explanation.parts:
        return ", because its words speak too little for any other label"
    support = [
        (account.target, row)
        for account in accounts
        if account.given and task.codes.get(account.target, account.target) == found.label
        for row in account.rows
        if row.role == "for"
    ]
    if support and not is_nothing:
        target, row = support[0]
        code = f", which speaks for the code {target_name(task, target)}" if target in task.codes else ""
        return f", mainly because of {quoted(explanation.text[row.start : row.end])}{code}"
    if explanation.parts:
        return ", although no phrase speaks for that: the model leans that way before it reads a word"
    if accounts:
        return ", because the rules that match are blocked, too weak or tied"
    return ", because no rule matches" if explanation.has_rules else ", by a model that gives no evidence"


def reason(explanation: Explanation) -> str:
    """The step from the evidence to the label, where the summary leaves it out."""
    found, task = explanation.prediction, explanation.task
    if follows_flowchart(explanation):
        return conclusion(explanation)
    sides = [task.codes[code] for code in found.codes or ()]
    if len(set(sides)) > 1:
        tally = " and ".join(f"{sides.count(side)} for {side}" for side in task.labels if side in sides)
        return f"The codes count {tally}. The label with the most is given, and a tie is {task.labels[-1]}."
    return ""


def conclusion(explanation: Explanation) -> str:
    """Where the path through the flowchart ends."""
    step = explanation.accounts[0].rows[-1].reason.partition(":")[0].rstrip(".")
    return f"Conclusion: {step[0].lower()}{step[1:]}, so the label is {explanation.label}."


def scope(explanation: Explanation) -> str:
    """Which part of the text was scored."""
    found, (start, end) = explanation.prediction, explanation.deciding_span
    if not (found.sentences or explanation.parts):
        return ""
    if not found.sentences or max(len(found.sentences), len(sentence_spans(explanation.text.strip()))) == 1:
        return "The whole text was scored."
    sentence = quoted(explanation.text[start:end])
    return f"Each sentence with a first-person word is scored on its own. This one decides: {sentence}"


def follows_flowchart(explanation: Explanation) -> bool:
    """Whether the evidence is a path through the theoretical model."""
    return any(row.role == "step" for account in explanation.accounts for row in account.rows)


def quoted(words: str) -> str:
    words = " ".join(words.split())
    return f'"{words}"' if len(words) <= _LONGEST_QUOTE else f'"{words[:_LONGEST_QUOTE]}…"'


def target_name(task: Task, target: str) -> str:
    return f"{target} ({task.codebook[target].name})" if target in task.codes else target


def meaning(task: Task, target: str) -> str:
    """What a label or a code means, and which side a code is on."""
    if code := task.codebook.get(target):
        return f"{code.description} It counts for {code.label}.".strip()
    return task.meanings[target]


def verdict(account: Account) -> str:
    """Whether the label or code is given, and on what probability."""
    given, score = "given" if account.given else "not given", account.score
    if score is None:
        return given
    chance, needed = score.probability, score.threshold
    if needed is None:
        return f"{given}, with probability {chance:.2f}"
    digits = 2 if f"{chance:.2f}" != f"{needed:.2f}" else 4
    side = "reaches" if chance >= needed else "is below"
    facts = f"its probability, {chance:.{digits}f}, {side} the threshold of {needed:.{digits}f}"
    if account.given == (chance >= needed):
        return f"{given}, as {facts}"
    return f"{given}, so that the codes agree with the likeliest label, although {facts}"


def heading(explanation: Explanation, account: Account) -> str:
    task, found = explanation.task, explanation.prediction
    if not account.given and not account.score and any(b.label == account.target for b in found.beliefs):
        return f"An {account.target} belief is found too, but the label {found.label} comes first."
    if task.finds_beliefs and account.target == task.labels[-1] and not account.score:
        return "These words state no belief."
    kind = "code" if account.target in task.codes else "label"
    if account.score and kind == "code" and not found.codes and account is explanation.accounts[0]:
        return f"The nearest code is {target_name(task, account.target)}. It is {verdict(account)}."
    return f"The {kind} {target_name(task, account.target)} is {verdict(account)}."


def needs_meaning(explanation: Explanation, account: Account) -> bool:
    """That of the text's label has been said already."""
    return account.target not in (explanation.label, explanation.task.labels[-1])


def lines(text: str, account: Account) -> list[Line]:
    """An account's table. The rest takes up the rounding, so that the printed weights add up exactly."""
    found = [
        Line(role, role, quoted(text[start:end]), why, id_)
        if weight is None
        else Line(role, f"{weight:+.2f}", quoted(text[start:end]), why)
        for role, start, end, id_, why, weight in account.rows
    ]
    if (score := account.score) is None:
        return found
    shown = [score.intercept, *(row.weight or 0 for row in account.rows)]
    rest = round(score.score, 2) - sum(round(weight, 2) for weight in shown)
    return [
        *found,
        Line("sum", f"{score.intercept:+.2f}", INTERCEPT, STARTING_POINT),
        Line("sum", f"{rest:+z.2f}", "(the rest)", "All other words and features, together."),
        Line("sum", f"{score.score:+.2f}", "= score", ""),
    ]


def belief_line(belief: Belief) -> str:
    words = quoted(belief.trait) if belief.trait else "no trait word"
    facts = [
        belief.label,
        "negated" if belief.negated else "not negated",
        f"{('neutral', 'positive', 'negative')[belief.valence]} valence",
        *([f"dimension {belief.dimension}"] if belief.dimension else []),
        *([f"{belief.pole} pole"] if belief.pole else []),
    ]
    return f"{words}: {', '.join(facts)}"


def sum_rows(score: Score, top: int | None) -> list[tuple[str, float]]:
    """Rows that add up to the score: the largest terms of each sign, the other terms, and the intercept."""
    shown = [term for term in score.terms if term.contribution > 0][:top]
    shown += [term for term in score.terms[::-1] if term.contribution < 0][:top][::-1]
    rows = [(term.name, term.contribution) for term in shown]
    if others := sum(term.contribution != 0 for term in score.terms) - len(shown):
        rest = score.score - score.intercept - sum(term.contribution for term in shown)
        rows.append((f"({others} smaller)", rest))
    return [*rows, (INTERCEPT, score.intercept)]


def feature_lines(score: Score, top: int | None) -> list[tuple[str, str, str]]:
    """The weight, name and meaning of each row of the feature table."""
    names = {term.name for term in score.terms}
    rows = [*sum_rows(score, top), ("= score", score.score)]
    return [(f"{amount:+.3f}", name, gloss(name) if name in names else "") for name, amount in rows]


def as_dict(explanation: Explanation) -> dict[str, Any]:
    """What is said, as JSON. An account's phrases, intercept and rest add up to its score."""
    task, text, (start, end) = explanation.task, explanation.text, explanation.deciding_span
    accounts = [
        {
            "target": account.target,
            "meaning": meaning(task, account.target),
            "given": account.given,
            "verdict": verdict(account),
            "phrases": [{"text": text[row.start : row.end]} | row._asdict() for row in account.rows],
            "intercept": account.score and account.score.intercept,
            "rest": account.rest,
            "score": account.score and account.score.score,
        }
        for account in explanation.accounts
    ]
    return {
        "summary": summary(explanation),
        "meaning": explanation.label and meaning(task, explanation.label),
        "scored": {"start": start, "end": end},
        "accounts": accounts,
    }
