"""Explanations as plain text."""

from __future__ import annotations

from itertools import zip_longest
from typing import TYPE_CHECKING

from lingrules.explanations.wording import belief_line, reason, score_line, sum_rows, target_name
from lingrules.text.display import printable

if TYPE_CHECKING:
    from lingrules.explanations.explanation import Explanation, Overview


def of_prediction(explanation: Explanation) -> str:
    found, text = explanation.prediction, explanation.text
    lines = [f"{explanation.task.name}: {found.label or 'no label'}  (model: {explanation.model})"]
    if found.probs:
        lines.append("  ".join(f"{label} {chance:.2f}" for label, chance in found.probs.items()))
    lines += filter(None, [reason(explanation)])
    lines += ["", f"  {_bracketed(explanation)}"]
    if found.codes:
        lines += ["", "Codes", *(f"  {target_name(explanation.task, code)}" for code in found.codes)]
    if found.beliefs:
        lines += ["", "Beliefs", *(f"  {belief_line(belief)}" for belief in found.beliefs)]
    if found.evidence and not explanation.parts:
        lines += ["", "Evidence"]
        for item in found.evidence:
            lines.append(f'  {item.id} -> {item.label}: "{text[item.start : item.end]}"')
            lines += [f"    {item.note}"] if item.note else []
    for score in explanation.main_scores:
        rows = [*sum_rows(score, explanation.top), ("= score", score.score)]
        lines += [
            "",
            score_line(explanation.task, score),
            *(f"  {amount:+7.3f}  {name}" for name, amount in rows),
        ]
    return printable("\n".join(lines))


def of_model(overview: Overview) -> str:
    lines = [f"{overview.task.name}  (model: {overview.model})"]
    for item in overview.weights:
        left, right = ([f"{weight:+.3f} {name}" for name, weight in side] for side in item[2:])
        width = max(map(len, left), default=0)
        lines += ["", f"{target_name(overview.task, item.target)}: intercept {item.intercept:+.3f}"]
        lines += (f"  {a:{width}}    {b}".rstrip() for a, b in zip_longest(left, right, fillvalue=""))
    lines += (f"  {rule.id} -> {rule.label}: {rule.reason}" for rule in overview.rules)
    if not (overview.weights or overview.rules):
        lines.append("This model is a flowchart. Its HTML page draws it, and a text shows a path through it.")
    return printable("\n".join(lines))


def _bracketed(explanation: Explanation) -> str:
    """The text with each stretch of evidence in brackets."""
    text = explanation.text
    marked = [False] * (len(text) + 1)
    for item in explanation.prediction.evidence:
        marked[item.start : item.end] = [True] * (item.end - item.start)
    return "".join(
        "[" * (marked[at] and not marked[at - 1]) + letter + "]" * (marked[at] and not marked[at + 1])
        for at, letter in enumerate(text)
    ).replace("\n", "\n  ")
