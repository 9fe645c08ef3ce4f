"""What the terminal and the page both say about a prediction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lingrules.core import Belief, Task
from lingrules.tasks.self_belief.sentences import FIRST_PERSON
from lingrules.text.cleaning import clean

if TYPE_CHECKING:
    from lingrules.core import Score
    from lingrules.explanations.explanation import Explanation

_STATUSES = {
    "empty": "The text is empty.",
    "removed": "The text was deleted or removed.",
    "quoted": "All of the text is someone else's words.",
    "too_long": "The text is too long.",
    "model_error": "The model gave no usable answer.",
}


def reason(explanation: Explanation) -> str:
    """The step from the evidence to the label, in a sentence, where it is not plain."""
    found = explanation.prediction
    if found.label is None:
        return _STATUSES[found.status]
    if found.codes is not None:
        task = explanation.task
        sides = [task.codes[code] for code in found.codes]
        tally = " ".join(f"{side.capitalize()} codes: {sides.count(side)}." for side in task.labels[:-1])
        return f"{tally} The label with the most codes is given, and a tie is {task.labels[-1]}."
    if found.evidence or explanation.parts:
        return ""
    if explanation.task.finds_beliefs and not FIRST_PERSON.search(clean(explanation.text).text):
        return "No sentence has a first-person word."
    return "No rule matches." if found.probs is None else "This model gives no evidence."


def follows_flowchart(explanation: Explanation) -> bool:
    """Whether the evidence is a path through the theoretical model."""
    return any(item.id.startswith("subject:") for item in explanation.prediction.evidence)


def target_name(task: Task, target: str) -> str:
    return f"{target} ({task.codebook[target].name})" if target in task.codes else target


def belief_line(belief: Belief) -> str:
    valence = ("neutral", "positive", "negative")[belief.valence]
    trait = f"{'not ' * belief.negated}{belief.trait}" if belief.trait else "no trait word"
    return f"{trait}: {belief.label}, {valence}"


def score_line(task: Task, score: Score) -> str:
    threshold = "" if score.threshold is None else f", given from {score.threshold:.2f}"
    return f"{target_name(task, score.target)}: probability {score.probability:.2f}{threshold}"


def sum_rows(score: Score, top: int) -> list[tuple[str, float]]:
    """Rows that add up to the score: the largest terms of each sign, the other terms, and the intercept."""
    shown = [term for term in score.terms[:top] if term.contribution > 0]
    shown += [term for term in score.terms[-top:] if term.contribution < 0]
    rows = [(term.name, term.contribution) for term in shown]
    if others := len(score.terms) - len(shown):
        rest = score.score - score.intercept - sum(term.contribution for term in shown)
        rows.append((f"({others} smaller)", rest))
    return [*rows, ("(intercept)", score.intercept)]
