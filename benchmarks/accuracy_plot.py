"""Accuracy against speed, from the tables of the results and speed pages."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from matplotlib.figure import Figure

DOCS = Path(__file__).parents[1] / "docs"
TASKS = {"Self beliefs": "Self beliefs", "Humility": "Intellectual humility"}  # as the two pages name them
_SCORE = r"([\d.]+)\** \[([\d.]+), ([\d.]+)\]"


def points(task: str) -> Iterator[tuple[str, float, float, float, float]]:
    """Each timed model's name, texts a second, macro-F1 and interval. A page's first such row counts."""
    results = (DOCS / "results.md").read_text("utf-8").partition(f"## {TASKS[task]}\n")[2]
    speed = (DOCS / "large-corpora.md").read_text("utf-8").partition("## Speed")[2].partition("\n### ")[0]
    for name, rate in re.findall(rf"^\| {task}, (\w+) \| ([\d,]+) ", speed, re.MULTILINE):
        score = re.search(rf"^\| {name} \| \**{_SCORE}", results, re.MULTILINE)
        yield name, float(rate.replace(",", "")), *map(float, score.groups())


def plot() -> bytes:
    figure = Figure((10, 4), layout="constrained")
    for axes, task in zip(figure.subplots(1, len(TASKS), sharex=True), TASKS, strict=True):
        for name, rate, score, low, high in points(task):
            style = "s" if name == "transformer" else "o"
            axes.errorbar(rate, score, [[score - low], [high - score]], fmt=style, color="#24527a", capsize=3)
            axes.annotate(name, (rate, score), (7, -3), textcoords="offset points")
        axes.set(title=TASKS[task], xscale="log", xlabel="Texts a second", ylabel="Macro-F1 on Reddit text")
        axes.margins(x=0.15)
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(picture := BytesIO(), format="png", dpi=110)
    return picture.getvalue()
