"""The benchmark as an HTML page: its tables and figures, and the texts behind each confusion matrix."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from lingrules.core import Prediction
from lingrules.evaluation import figures, layout
from lingrules.evaluation.metrics import UNLABELLED
from lingrules.evaluation.runs import Run
from lingrules.explanations.html import highlight
from lingrules.explanations.pages import render
from lingrules.explanations.wording import target_name
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.cleaning import repair

_TEXTS_PER_CELL = 100


def report(dataset: Dataset, runs: Mapping[str, Run], summary: layout.Summary) -> str:
    page = render(
        "lingrules.evaluation",
        "report.html",
        summary=summary,
        title=layout.title(summary),
        tables=layout.tables(summary, details=True, task=dataset.task),
        lead=" ".join([*_paired(summary), *_lead(summary)]),
        plot=figures.speed_plot(summary),
        gaps=figures.gaps(summary, dataset.task),
        task=dataset.task,
        spelt=partial(target_name, dataset.task),
        cells={name: _cells(dataset, run) for name, run in runs.items() if run.kind != "baseline"},
        most=_TEXTS_PER_CELL,
        count=layout.count,
        highlight=highlight,
    )
    return repair(page)


def _paired(summary: layout.Summary) -> Iterator[str]:
    """The result of --against."""
    for name, scores in summary["models"].items():
        if test := scores.get("paired", {}).get("macro_f1"):
            (low, high), gap = test["interval"], test["difference"]
            way = "better than" if low > 0 else "worse than" if high < 0 else "not clearly different from"
            figures = f"{gap:+.3f} {layout.bracket(test['interval'])}, p = {layout.number(test['p'])}"
            yield f"{name} is {way} {summary['against']} in macro-F1 ({figures})."


def _lead(summary: layout.Summary) -> Iterator[str]:
    """Which model is best, and how far that can be trusted."""
    if not (best := layout.best(summary, "macro_f1")):
        return
    models, top = summary["models"], summary["models"][best[0]]
    yield f"The highest macro-F1, {layout.number(top['macro_f1'])}, is that of {' and '.join(best)}."
    others = {name: each["intervals"].get("macro_f1") for name, each in models.items() if name not in best}
    own = top["intervals"].get("macro_f1")
    near = [name for name, other in others.items() if own and other and other[1] >= own[0]]
    if near and not summary["against"]:
        yield f"Its interval overlaps that of {', '.join(near)}. To test its lead, add --against {best[0]}."
    if any(models[name]["seen_in_training"] for name in best):
        yield "It was trained on some of these texts, so the comparison is not fair."


def _cells(dataset: Dataset, run: Run) -> dict[tuple[str, str], list[tuple[Example, Prediction]]]:
    """The texts by true and predicted label. Where annotators differ, a text stands in several cells."""
    cells = defaultdict(list)
    for example, prediction in zip(dataset.examples, run.predictions, strict=True):
        for label in {judgement.label for judgement in example.judgements}:
            cells[label, prediction.label or UNLABELLED].append((example, prediction))
    return dict(cells)
