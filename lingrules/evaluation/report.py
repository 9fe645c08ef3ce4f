"""The benchmark as an HTML page: macro-F1 against speed, and the texts behind each confusion matrix."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from lingrules.core import Prediction
from lingrules.evaluation import layout
from lingrules.evaluation.metrics import UNLABELLED
from lingrules.evaluation.runs import Run
from lingrules.explanations.html import highlight
from lingrules.explanations.pages import render
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.cleaning import repair

_TEXTS_PER_CELL = 100
_LEFT, _RIGHT, _TOP, _HEIGHT, _LINE = 60, 600, 20, 340, 17  # the plot's frame, and a name's height


def report(dataset: Dataset, runs: Mapping[str, Run], summary: layout.Summary) -> str:
    page = render(
        "lingrules.evaluation",
        "report.html",
        summary=summary,
        title=layout.title(summary),
        tables=layout.tables(summary, details=True),
        plot=_plot(summary),
        cells={name: _cells(dataset, run) for name, run in runs.items() if run.kind != "baseline"},
        most=_TEXTS_PER_CELL,
        count=layout.count,
        highlight=highlight,
    )
    return repair(page)


def _cells(dataset: Dataset, run: Run) -> dict[tuple[str, str], list[tuple[Example, Prediction]]]:
    """The texts by true and predicted label. Where annotators differ, a text stands in several cells."""
    cells = defaultdict(list)
    for example, prediction in zip(dataset.examples, run.predictions, strict=True):
        for label in {judgement.label for judgement in example.judgements}:
            cells[label, prediction.label or UNLABELLED].append((example, prediction))
    return dict(cells)


def _plot(summary: layout.Summary) -> dict[str, Any]:
    """Where everything stands in the SVG. What has no speed becomes a level line."""
    ranked = sorted(layout.scored(summary).items(), key=lambda item: -item[1]["macro_f1"])
    speeds = [math.log10(speed) for _, scores in ranked if (speed := scores.get("texts_per_second"))] or [2]
    first, last = math.floor(min(speeds) - 0.05), math.ceil(max(speeds) + 0.05)
    bottom = _TOP + max(_HEIGHT, _LINE * len(ranked))

    def x(power: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (power - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - _TOP) * value, 1)

    marks: list[dict[str, Any]] = []
    name_y = -math.inf
    for rank, (name, scores) in enumerate(ranked, 1):
        lowest = bottom - _LINE * (len(ranked) - rank)  # leaves room for the names below
        name_y = min(max(y(scores["macro_f1"]), name_y + _LINE), lowest)
        speed = scores.get("texts_per_second")
        marks.append(
            {
                "name": name,
                "number": sum(1 for mark in marks if mark["x"]) + 1,
                "short": name if len(name) <= 28 else f"…{name[-27:]}",
                "score": layout.number(scores["macro_f1"]),
                "x": x(math.log10(speed)) if speed else None,
                "y": y(scores["macro_f1"]),
                "name_y": name_y,
                "interval": list(map(y, scores["intervals"].get("macro_f1", ()))),
            }
        )
    return {
        "frame": (_LEFT, _RIGHT, _TOP, bottom),
        "x_ticks": [(x(power), layout.rounded(10.0**power)) for power in range(first, last + 1)],
        "y_ticks": [(y(step / 5), f"{step / 5:.1f}") for step in range(6)],
        "marks": marks,
    }
