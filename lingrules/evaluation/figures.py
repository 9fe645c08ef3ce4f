"""Where things stand in the report's two figures: quality against speed, and the gap to the annotators."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from lingrules.core import Task
from lingrules.evaluation import layout

_LEFT, _RIGHT, _TOP, _HEIGHT, _LINE = 60, 600, 20, 340, 21  # the plot's frame, and a name's height
_APART = 21  # between the centres of two markers
_Point = tuple[float, float]


def speed_plot(summary: layout.Summary) -> dict[str, Any]:
    """What has no speed becomes a level line. A marker that would cover another steps aside."""
    ranked = sorted(layout.scored(summary).items(), key=lambda item: -item[1]["macro_f1"])
    speeds = [math.log10(speed) for _, scores in ranked if (speed := scores.get("texts_per_second"))] or [2]
    first, last = math.floor(min(speeds) - 0.05), math.ceil(max(speeds) + 0.05)
    shown = [value for _, s in ranked for value in (s["macro_f1"], *s["intervals"].get("macro_f1", ()))]
    low, high = max(math.floor(min(shown) * 10 - 0.1), 0), min(math.ceil(max(shown) * 10 + 0.1), 10)
    bottom = _TOP + max(_HEIGHT, _LINE * len(ranked))

    def x(power: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (power - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(bottom - (bottom - _TOP) * (value * 10 - low) / (high - low), 1)

    points = {
        name: (x(math.log10(speed)), y(scores["macro_f1"]))
        for name, scores in ranked
        if (speed := scores.get("texts_per_second"))
    }
    markers = dict(zip(points, _spread(list(points.values()), bottom), strict=True))
    marks: list[dict[str, Any]] = []
    name_y = -math.inf
    for rank, (name, scores) in enumerate(ranked, 1):
        lowest = bottom - _LINE * (len(ranked) - rank)  # leaves room for the names below
        name_y = min(max(y(scores["macro_f1"]), name_y + _LINE), lowest)
        marks.append(
            {
                "name": name,
                "number": list(points).index(name) + 1 if name in points else None,
                "short": name if len(name) <= 24 else f"…{name[-23:]}",
                "score": layout.number(scores["macro_f1"]),
                "best": name in layout.best(summary, "macro_f1"),
                "x": points[name][0] if name in points else None,
                "y": y(scores["macro_f1"]),
                "marker": markers.get(name),
                "name_y": name_y,
                "interval": list(map(y, scores["intervals"].get("macro_f1", ()))),
            }
        )
    return {
        "frame": (_LEFT, _RIGHT, _TOP, bottom),
        "x_ticks": [(x(power), layout.rounded(10.0**power)) for power in range(first, last + 1)],
        "y_ticks": [(y(step / 10), f"{step / 10:.1f}") for step in range(low, high + 1)],
        "marks": marks,
    }


def _spread(points: Sequence[_Point], bottom: float) -> list[_Point]:
    """For each point, the nearest place in the frame that is clear of the other points and markers."""
    placed: list[_Point] = []
    for index, (x, y) in enumerate(points):
        taken = [*placed, *points[:index], *points[index + 1 :]]
        for place in _around(x, y):
            is_inside = _LEFT <= place[0] <= _RIGHT and _TOP <= place[1] <= bottom
            if is_inside and all(math.dist(place, other) >= _APART for other in taken):
                placed.append(place)
                break
    return placed


def _around(x: float, y: float) -> Iterator[_Point]:
    """The point, then ever wider rings. They start at the sides, to keep off the interval's bar."""
    yield x, y
    for radius in count(_APART + 3, 6):
        for angle in map(math.radians, (0, 180, -30, -150, 30, 150, -60, -120, 60, 120)):
            yield round(x + radius * math.cos(angle), 1), round(y + radius * math.sin(angle), 1)


def gaps(summary: layout.Summary, task: Task) -> dict[str, Any] | None:
    """Each model's macro-F1 minus the annotators': on the label, on each side's codes and on each code."""
    if not (annotators := summary["upper_bound"]):
        return None
    places = [("The label" if task.has_labels else "All codes", ["macro_f1"])]
    for side in dict.fromkeys(task.codes.values()):
        places.append((f"Mean of the {side} codes", [f"{side}_codes_macro_f1"]))
        places += [
            (f"{code} ({entry.name})", ["codes", code, "macro_f1"])
            for code, entry in task.codebook.items()
            if entry.label == side
        ]
    rows = []
    for name, path in places:
        bound, found = _at(annotators, path), [_at(scores, path) for scores in summary["models"].values()]
        if bound is not None and any(score is not None for score in found):
            differences = [None if score is None else score - bound for score in found]
            rows.append({"name": name, "is_main": len(path) == 1, "bound": bound, "gaps": differences})
    every = [0.0, *(gap for row in rows for gap in row["gaps"] if gap is not None)]
    span = max(every) - min(every) or 1
    return {"rows": rows, "span": span, "zero": -min(every) / span}


def _at(scores: Any, path: Sequence[str]) -> Any:
    for key in path:
        scores = (scores or {}).get(key)
    return scores
