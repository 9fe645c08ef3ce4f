"""How far two annotators agree, and what their texts are like: the humility paper's Tables 2 and 1."""

import warnings
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean, stdev
from typing import Any

from sklearn.metrics import cohen_kappa_score

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.evaluation.formats import Table
from lingrules.evaluation.weak_codes import flags
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.segments import sentence_spans

_MEANS = {"Mean of the codes": "mean_kappa", "Label": "label_kappa"}


def agreement(dataset: Dataset) -> dict[str, Any]:
    """The figures for the texts that both annotators labelled, as JSON. What is undefined is None.

    Per code, `agreed` counts the texts to which both gave it, and `total` those to which either did.
    Without codes, there is only the agreement on the label and the description of all texts.
    If the texts have several sources, each is a wave, and `waves` has the same figures for each.
    """
    if (most := max(len(example.judgements) for example in dataset.examples)) != 2:
        raise LingrulesError(
            f"Agreement needs two annotators, and the file has {most}. Call their columns codes_1 and "
            "codes_2, give --codes-column or --label-column twice, or name each one's copy of the sheet."
        )
    shared = [example for example in dataset.examples if len(example.judgements) == 2]
    if left_out := len(dataset) - len(shared):
        warnings.warn(f"Texts that only one annotator labelled are left out: {left_out:,}.", stacklevel=2)
    has_codes = bool(dataset.task.codes) and Dataset(dataset.task, shared).has_codes
    report = _figures(dataset.task, shared, has_codes)
    if len(waves := dict.fromkeys(example.source for example in shared)) > 1:
        report["waves"] = {
            wave: _figures(dataset.task, [each for each in shared if each.source == wave], has_codes)
            for wave in waves
        }
    return report


def _figures(task: Task, shared: list[Example], has_codes: bool) -> dict[str, Any]:
    report: dict[str, Any] = {
        "texts": len(shared),
        "label_kappa": _kappa([[j.label for j in example.judgements] for example in shared]),
        "description": {"all": _describe(shared)},
    }
    if has_codes:
        coded = [example for example in shared if _codes(example)]
        sides = Counter(task.label_of(_codes(example)) for example in coded)
        codes = {code: _code_agreement(shared, code) for code in task.codes}
        kappas = [row["kappa"] for row in codes.values() if row["kappa"] is not None]
        report["description"]["coded"] = _describe(coded)
        report |= {
            "codes": codes,
            "mean_kappa": fmean(kappas) if kappas else None,
            "coded": {label: sides[label] for label in task.labels[:-1]} | {"tied": sides[task.labels[-1]]},
            "flags": list(flags(shared, codes)),
        }
    return report


def agreement_tables(task: Task, report: dict[str, Any]) -> Iterator[Table]:
    """The result of `agreement`, for people to read."""
    rows = [
        (code, task.codebook[code].name, task.codes[code], *_code_figures(**row))
        for code, row in report.get("codes", {}).items()
    ]
    rows += [("", name, "", _figure(report[key]), "", "") for name, key in _MEANS.items() if key in report]
    notes = []
    if coded := report.get("coded"):
        sides = ", ".join(f"{count:,} {side}" for side, count in coded.items())
        notes.append(f"Texts with a code from either annotator: {sum(coded.values()):,} ({sides})")
    header = ("Code", "Name", "Label", "Kappa", "Agreed", "Total")
    yield Table(f"Agreement on {report['texts']:,} texts", header, rows, notes, keys=3)
    if waves := report.get("waves"):
        yield _by_wave(report, waves)
    for part, title in (("coded", "Texts with a code"), ("all", "All texts")):
        if measures := [
            (name.replace("_", " ").capitalize(), _figure(row["mean"]), _figure(row["sd"]), f"{row['max']:,}")
            for name, row in report["description"].get(part, {}).items()
        ]:
            yield Table(title, ("Measure", "Mean", "SD", "Max"), measures)


def _code_figures(kappa: float | None, agreed: int, total: int) -> tuple[str, str, str]:
    return _figure(kappa), f"{agreed:,}", f"{total:,}"


def _by_wave(report: dict[str, Any], waves: dict[str, Any]) -> Table:
    def cell(row: dict[str, Any]) -> str:
        return f"{_figure(row['kappa'])} ({row['total']:,})"

    parts = waves.values()
    rows = [[code, *(cell(part["codes"][code]) for part in parts)] for code in report.get("codes", ())]
    notes = ["In brackets: the texts that got the code from either annotator."] * bool(rows)
    rows += ([name, *(_figure(part[key]) for part in parts)] for name, key in _MEANS.items() if key in report)
    rows.append(["Texts", *(f"{part['texts']:,}" for part in parts)])
    return Table("Kappa by wave", ["Wave", *waves], rows, notes)


def _figure(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.2f}"


def _codes(example: Example) -> set[str]:
    """The codes that either annotator gave."""
    return {code for judgement in example.judgements for code in judgement.codes or ()}


def _code_agreement(examples: list[Example], code: str) -> dict[str, Any]:
    pairs = [[code in (j.codes or ()) for j in example.judgements] for example in examples]
    return {"kappa": _kappa(pairs), "agreed": sum(map(all, pairs)), "total": sum(map(any, pairs))}


def _kappa(pairs: Sequence[Sequence[Hashable]]) -> float | None:
    """Cohen's kappa, which is undefined where only one answer was ever given."""
    return float(cohen_kappa_score(*zip(*pairs, strict=True))) if len(set().union(*pairs)) > 1 else None


def _describe(examples: list[Example]) -> dict[str, dict[str, float | None]]:
    counts = {"codes": [len(_codes(example)) for example in examples]}
    for part, texts in (("context", [e.context for e in examples]), ("text", [e.text for e in examples])):
        counts[f"{part}_words"] = [len(text.split()) for text in texts]
        counts[f"{part}_sentences"] = [len(sentence_spans(text)) for text in texts]
    return {
        name: {"mean": fmean(values), "sd": stdev(values) if len(values) > 1 else None, "max": max(values)}
        for name, values in counts.items()
        if any(values)
    }
