"""Explanations as plain text."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from lingrules.explanations import wording
from lingrules.explanations.explanation import Account, Explanation, Overview
from lingrules.linear.glosses import gloss
from lingrules.text.display import printable
from lingrules.text.terminal_table import draw

_NARROWEST, _WIDEST = 50, 110
_FEATURE_COLUMNS = ("Weight", "Feature", "Meaning")


def of_prediction(explanation: Explanation, *, features: bool = False) -> str:
    label, task = explanation.label, explanation.task
    chances = ", ".join(f"{name} {chance:.2f}" for name, chance in (explanation.probs or {}).items())
    blocks = [
        _wrapped(
            wording.summary(explanation),
            f"{label}: {meaning}" if label and (meaning := wording.meaning(task, label)) else "",
            f"Task: {task.name}. Model: {explanation.model}." + f" Probabilities: {chances}." * bool(chances),
        ),
        _wrapped(*_bracketed(explanation).split("\n"), indent="  "),
        _wrapped(wording.scope(explanation)),
    ]
    accounts = [block for each in explanation.accounts for block in _account(explanation, each, features)]
    beliefs = ["\n".join(_beliefs(explanation))]
    blocks += beliefs + accounts if wording.follows_flowchart(explanation) else accounts + beliefs
    blocks.append(_wrapped(wording.reason(explanation)))
    return printable("\n\n".join(filter(None, blocks)))


def of_model(overview: Overview) -> str:
    task = overview.task
    blocks = [f"{task.name}  (model: {overview.model})"]
    for target, intercept, positive, negative in overview.weights:
        rows = [(f"{weight:+.3f}", name, gloss(name)) for name, weight in (*positive, *negative[::-1])]
        blocks.append(_wrapped(f"{wording.target_name(task, target)}: {wording.meaning(task, target)}"))
        blocks.append(_table(_FEATURE_COLUMNS, [*rows, (f"{intercept:+.3f}", wording.INTERCEPT, "")]))
    if overview.rules:
        blocks.append(_table(("Rule", "Gives", "Why"), [(r.id, r.label, r.reason) for r in overview.rules]))
    elif not overview.weights:
        blocks.append(
            "This model is a flowchart. Its HTML page draws it, and a text shows a path through it."
        )
    return printable("\n\n".join(blocks))


def _account(explanation: Explanation, account: Account, features: bool) -> Iterator[str]:
    task, lines = explanation.task, wording.lines(explanation.text, account)
    if wording.follows_flowchart(explanation):
        yield _table(("Step", "Words", "Finding"), [(line.id, line.words, line.reason) for line in lines])
        return
    yield _wrapped(
        wording.heading(explanation, account),
        wording.meaning(task, account.target) if wording.needs_meaning(explanation, account) else "",
    )
    if lines:
        rows = [(line.weight, line.words, line.reason + f" [{line.id}]" * bool(line.id)) for line in lines]
        yield _table(("Weight" if account.score else "Effect", "Words", "Why"), rows)
    if features and account.score:
        yield _table(_FEATURE_COLUMNS, wording.feature_lines(account.score, explanation.top))


def _beliefs(explanation: Explanation) -> Iterator[str]:
    beliefs = explanation.prediction.beliefs
    for belief in beliefs:
        yield _wrapped(f"Belief {wording.belief_line(belief)}.")
        if belief.note:
            yield _wrapped(belief.note, indent="  ")
    if any(belief.dimension for belief in beliefs):
        yield _wrapped(wording.NO_PERSONALITY_SCORE)


def _width() -> int:
    return min(max(shutil.get_terminal_size((_WIDEST, 0)).columns, _NARROWEST), _WIDEST)


def _wrapped(*paragraphs: str, indent: str = "") -> str:
    wrapper = textwrap.TextWrapper(_width(), indent, indent, break_on_hyphens=False)
    return "\n".join(line for paragraph in paragraphs for line in wrapper.wrap(printable(paragraph)))


def _table(names: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    columns = [(name, {"justify": "right"} if name == "Weight" else {}) for name in names]
    return textwrap.indent(draw(columns, rows, _width() - 2), "  ")


def _bracketed(explanation: Explanation) -> str:
    """The text, with brackets around the words that speak for what is given."""
    text = explanation.text
    marked = [False] * (len(text) + 1)
    for account in explanation.highlights:
        for row in account.rows:
            if account.given and row.role in ("for", "step"):
                marked[row.start : row.end] = [True] * (row.end - row.start)
    return "".join(
        "[" * (marked[at] and not marked[at - 1]) + letter + "]" * (marked[at] and not marked[at + 1])
        for at, letter in enumerate(text)
    )
