"""Which figures of a benchmark's summary go in which table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from lingrules.core import Task
from lingrules.evaluation.formats import MISSING, Table
from lingrules.evaluation.metrics import UNLABELLED
from lingrules.explanations.wording import target_name

METRICS = {
    "macro_f1": "Macro-F1",
    "weighted_f1": "Weighted F1",
    "accuracy": "Accuracy",
    "explicit_accuracy": "Explicit accuracy",
    "kappa": "Kappa",
    "auc": "AUC",
    "calibration_error": "Calibration error",
    "codes_macro_f1": "All codes",
    "humble_codes_macro_f1": "Humble codes",
    "arrogant_codes_macro_f1": "Arrogant codes",
}
UPPER_BOUND = "annotators (upper bound)"
_DETECTION = {"precision": "Precision", "recall": "Recall", "f1": "F1"}
Summary = Mapping[str, Any]
Scores = Mapping[str, Any]


def tables(summary: Summary, details: bool, task: Task | None = None) -> list[Table]:
    """With the task, its codes are spelt out."""
    found = [overall(summary), paired(summary)]
    if details:
        found += [intervals(summary), classes(summary), codes(summary, task)]
    return [table for table in found if table.rows]


def overall(summary: Summary) -> Table:
    plain = {metric: name for metric, name in METRICS.items() if metric not in ("macro_f1", "kappa")}
    rows = [
        [
            name,
            with_interval(scores, "macro_f1"),
            *(number(scores.get(metric)) for metric in plain),
            rounded(scores.get("texts_per_second")),
            size(scores.get("size_bytes")),
            count(sum(scores[UNLABELLED].values())) if scores[UNLABELLED] else MISSING,
        ]
        for name, scores in scored(summary).items()
    ]
    header = ["Model", "Macro-F1", *plain.values(), "Texts/s", "Size", "Unlabelled"]
    notes = [*_method(summary), *cautions(summary)]
    marked = {(name, column) for metric, column in METRICS.items() for name in best(summary, metric)}
    return _without_empty_columns(Table(title(summary), header, rows, notes, best=marked))


def best(summary: Summary, metric: str) -> list[str]:
    """The models with the best figure as it is printed, unless no model has a worse one."""
    sign = -1 if metric == "calibration_error" else 1
    models = summary["models"].items()
    found = {name: sign * round(each[metric], 3) for name, each in models if each.get(metric) is not None}
    leaders = [name for name, figure in found.items() if figure == max(found.values())]
    return leaders if len(leaders) < len(found) else []


def paired(summary: Summary) -> Table:
    rows = [
        [name, METRICS[metric], f"{test['difference']:+.3f}", bracket(test["interval"]), number(test["p"])]
        for name, scores in summary["models"].items()
        for metric in ("macro_f1", "weighted_f1", "accuracy", "auc", "codes_macro_f1")
        if (test := scores.get("paired", {}).get(metric))
    ]
    header = ["Model", "Metric", "Difference", "95% interval", "p"]
    note = "Paired bootstrap. The p-values are two-sided, and not corrected for the number of tests."
    return Table(f"Each model minus {summary['against']}", header, rows, [note], keys=2)


def intervals(summary: Summary) -> Table:
    rows = [
        [name, *(with_interval(scores, metric) for metric in METRICS)]
        for name, scores in scored(summary).items()
        if scores["intervals"]
    ]
    return _without_empty_columns(Table("95% intervals", ["Model", *METRICS.values()], rows))


def classes(summary: Summary) -> Table:
    """Each class's figures, beside its row of the confusion matrix."""
    rows, predicted = [], []
    for name, scores in scored(summary).items():
        for label, found in scores["classes"].items():
            predicted = [f"As {column}" for column in scores["confusion"][label]]
            *cells, unlabelled = map(count, scores["confusion"][label].values())
            figures = [number(found.get(metric)) for metric in (*_DETECTION, "auc")]
            last = unlabelled if scores[UNLABELLED] else MISSING
            rows.append([name, label, count(found["support"]), *figures, *cells, last])
    header = ["Model", "Class", "Support", *_DETECTION.values(), "AUC", *predicted]
    return _without_empty_columns(Table("Per class, with the confusion matrix", header, rows, keys=2))


def codes(summary: Summary, task: Task | None = None) -> Table:
    rows = []
    for name, scores in scored(summary).items():
        for code, found in scores.get("codes", {}).items():
            figures = [number(found[metric]) for metric in (*_DETECTION, "macro_f1")]
            rows.append([name, target_name(task, code) if task else code, count(found["support"]), *figures])
    header = ["Model", "Code", "Support", *_DETECTION.values(), "Macro-F1"]
    note = "Precision, recall and F1 are of the code's presence. Macro-F1 also counts its absence."
    return Table("Per code", header, rows, [note], keys=2)


def scored(summary: Summary) -> dict[str, Scores]:
    """The models, then the annotators if there are several."""
    return summary["models"] | ({UPPER_BOUND: summary["upper_bound"]} if summary["upper_bound"] else {})


def title(summary: Summary) -> str:
    data = summary["data"]
    texts = f"{data['texts']:,} {'synthetic ' * data['synthetic']}texts"
    groups = f" in {data['groups']:,} groups" if data["groups"] else ""
    source = f" ({data['name']})" if data["name"] else ""
    return f"{summary['title'] or summary['task']}: {texts}{groups}{source}"


def cautions(summary: Summary) -> list[str]:
    """What makes figures mean less than they seem to. Models with the same fault share a sentence."""
    texts, faults = summary["data"]["texts"], defaultdict(list)
    for name, scores in summary["models"].items():
        if seen := scores["seen_in_training"]:
            fix = "Remove repeats" if scores["kind"] == "cross_validated" else "Use other texts, or --cv"
            share = f"{seen:,} of the {texts:,} test texts"
            faults[f"trained on {share}, which inflates scores. {fix}."].append(name)
        if missed := scores[UNLABELLED]:
            why = ", ".join(f"{status}: {amount:,}" for status, amount in missed.items())
            share = f"{sum(missed.values()):,} of the {texts:,} texts"
            faults[f"left {share} unlabelled ({why}). These count as errors."].append(name)
    return [f"{', '.join(names)}: {fault}" for fault, names in faults.items()]


def _method(summary: Summary) -> Iterator[str]:
    data, models = summary["data"], summary["models"]
    if data["synthetic"]:
        yield "A language model wrote and labelled these synthetic texts, so real data will score otherwise."
    if summary["resamples"]:
        unit = "groups" if data["groups"] else "texts"
        yield f"Brackets hold 95% intervals from {summary['resamples']:,} resamples of the {unit}."
    if data["annotators"] > 1:
        yield "Figures are means over the annotators. The upper bound scores them against each other."
    if not any(scores["classes"] for scores in models.values()):
        yield "Macro-F1 is the mean of each code's macro-F1 over yes and no."
    elif any("codes" in scores for scores in models.values()):
        yield "The code columns are means of each code's macro-F1 over yes and no."
    if retrained := [name for name, scores in models.items() if scores["kind"] == "cross_validated"]:
        how = " on the label alone" if summary["label_only"] else ""
        yield f"Retrained{how} in {summary['cv']} folds, with predictions pooled: {', '.join(retrained)}."


def _without_empty_columns(table: Table) -> Table:
    kept = [index for index in range(len(table.header)) if any(row[index] != MISSING for row in table.rows)]
    header, *rows = ([row[index] for index in kept] for row in (table.header, *table.rows))
    return table._replace(header=header, rows=rows)


def number(value: float | None) -> str:
    return MISSING if value is None else f"{value:z.3f}"


def bracket(interval: list[float]) -> str:
    return f"[{number(interval[0])}, {number(interval[1])}]"


def with_interval(scores: Scores, metric: str) -> str:
    interval = scores["intervals"].get(metric)
    return number(scores.get(metric)) + (f" {bracket(interval)}" if interval else "")


def count(value: float) -> str:
    """A mean over annotators need not be whole."""
    return f"{value:,.1f}".removesuffix(".0")


def rounded(value: float | None) -> str:
    """Two significant digits, which is all that one timing can support."""
    return MISSING if value is None else f"{float(f'{value:.2g}'):,.10g}"


def size(size_bytes: int | None) -> str:
    if not size_bytes:
        return MISSING
    unit, name = (1e9, "GB") if size_bytes >= 1e9 else (1e6, "MB") if size_bytes >= 1e6 else (1e3, "kB")
    return f"{rounded(size_bytes / unit)} {name}"
