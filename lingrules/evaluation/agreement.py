"""How far the annotators agree, and what their texts are like: the humility paper's Tables 2 and 1."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from itertools import combinations
from operator import itemgetter
from statistics import fmean, stdev
from typing import Any

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.evaluation.formats import Table
from lingrules.evaluation.weak_codes import flags
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.text.segments import sentence_spans

_MEANS = {"Mean of the codes": "mean", "Label": "label"}
_Answer = Callable[[Judgement], Hashable]


def agreement(dataset: Dataset) -> dict[str, Any]:
    """The figures for the texts that several annotators labelled, as JSON. What is undefined is None.

    Per code, `agreed` counts the texts to which all gave it, and `total` those to which any did. `alpha` is
    Krippendorff's. `kappa` is Cohen's, and with over two annotators a text, the mean over their `pairs`.
    Without codes, there is only the agreement on the label and the description of all texts.
    If the texts have several sources, each is a wave, and `waves` has the same figures for each.
    """
    if not (shared := [example for example in dataset.examples if len(example.judgements) > 1]):
        raise LingrulesError(
            "Agreement needs two annotators, and the file has 1. Call their columns codes_1 and codes_2, "
            "give --codes-column or --label-column twice, or name each one's copy of the sheet. If each has "
            "a row, call their column `annotator`."
        )
    if left_out := len(dataset) - len(shared):
        warnings.warn(f"Texts that only one annotator labelled are left out: {left_out:,}.", stacklevel=2)
    has_codes = Dataset(dataset.task, shared).teaches_codes
    report = _figures(dataset.task, shared, has_codes)
    report["pairs"] = [
        {"coders": list(names)} | _summary(dataset.task, both, has_codes)
        for names, both in _pairs(shared).items()
    ]
    if len(waves := dict.fromkeys(example.source for example in shared)) > 1:
        report["waves"] = {
            wave: _figures(dataset.task, [each for each in shared if each.source == wave], has_codes)
            for wave in waves
        }
    return report


def _figures(task: Task, shared: list[Example], has_codes: bool) -> dict[str, Any]:
    report = _summary(task, shared, has_codes) | {"description": {"all": _describe(shared)}}
    if has_codes:
        coded = [example for example in shared if _codes(example)]
        sides = Counter(task.label_of(_codes(example)) for example in coded)
        report["description"]["coded"] = _describe(coded)
        report["codes"] = {code: _code_agreement(shared, code) for code in task.codes}
        report["coded"] = {label: sides[label] for label in task.findings} | {"tied": sides[task.nothing]}
        report["flags"] = list(flags(shared, report["codes"]))
    return report


def _summary(task: Task, shared: list[Example], has_codes: bool) -> dict[str, Any]:
    report: dict[str, Any] = {"texts": len(shared)}
    for name, measure in (("kappa", _kappa), ("alpha", _alpha)):
        if task.has_labels:
            report[f"label_{name}"] = measure(shared, lambda judgement: judgement.label)
        if has_codes:
            report[f"mean_{name}"] = _mean(measure(shared, partial(_gives, code)) for code in task.codes)
    return report


def agreement_tables(task: Task, report: dict[str, Any]) -> Iterator[Table]:
    """The result of `agreement`, for people to read."""
    rows = []
    for code, row in report.get("codes", {}).items():
        figures = _figure(row["kappa"]), f"{row['agreed']:,}", f"{row['total']:,}", _figure(row["alpha"])
        rows.append((code, task.codebook[code].name, task.codes[code] if task.has_labels else "", *figures))
    means = {name: key for name, key in _MEANS.items() if f"{key}_kappa" in report}
    rows += [
        ("", name, "", _figure(report[f"{key}_kappa"]), "", "", _figure(report[f"{key}_alpha"]))
        for name, key in means.items()
    ]
    notes = []
    if coded := report.get("coded"):
        sides = ", ".join(f"{count:,} {side}" for side, count in coded.items())
        notes.append(f"Texts with a code from either annotator: {sum(coded.values()):,} ({sides})")
    header = ("Code", "Name", "Label", "Kappa", "Agreed", "Total", "Alpha")
    yield Table(f"Agreement on {report['texts']:,} texts", header, rows, notes, keys=3)
    if len(pairs := report["pairs"]) > 1:
        cells = [
            [*p["coders"], f"{p['texts']:,}", *(_figure(p[f"{k}_kappa"]) for k in means.values())]
            for p in pairs
        ]
        yield Table("Kappa of each pair", ["Annotator", "And", "Texts", *means], cells, keys=2)
    if waves := report.get("waves"):
        yield _by_wave(report, waves, means)
    for part, title in (("coded", "Texts with a code"), ("all", "All texts")):
        if measures := [
            (name.replace("_", " ").capitalize(), _figure(row["mean"]), _figure(row["sd"]), f"{row['max']:,}")
            for name, row in report["description"].get(part, {}).items()
        ]:
            yield Table(title, ("Measure", "Mean", "SD", "Max"), measures)


def _by_wave(report: dict[str, Any], waves: dict[str, Any], means: dict[str, str]) -> Table:
    def cell(row: dict[str, Any]) -> str:
        return f"{_figure(row['kappa'])} ({row['total']:,})"

    parts = waves.values()
    rows = [[code, *(cell(part["codes"][code]) for part in parts)] for code in report.get("codes", ())]
    notes = ["In brackets: the texts that got the code from either annotator."] if rows else []
    rows += ([name, *(_figure(part[f"{key}_kappa"]) for part in parts)] for name, key in means.items())
    rows.append(["Texts", *(f"{part['texts']:,}" for part in parts)])
    return Table("Kappa by wave", ["Wave", *waves], rows, notes)


def _figure(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.2f}"


def _codes(example: Example) -> set[str]:
    """The codes that either annotator gave."""
    return {code for judgement in example.judgements for code in judgement.codes or ()}


def _code_agreement(examples: list[Example], code: str) -> dict[str, Any]:
    gives = partial(_gives, code)
    answers = _answers(examples, gives)
    counts = {"agreed": sum(map(all, answers)), "total": sum(map(any, answers))}
    return {"kappa": _kappa(examples, gives), **counts, "alpha": _alpha(examples, gives)}


def _gives(code: str, judgement: Judgement) -> bool | None:
    return None if judgement.codes is None else code in judgement.codes


def _answers(examples: list[Example], answer: _Answer) -> list[list[Hashable]]:
    """For each text that has several."""
    known = ([each for each in map(answer, example.judgements) if each is not None] for example in examples)
    return [answers for answers in known if len(answers) > 1]


def _pairs(examples: list[Example]) -> dict[tuple[str, ...], list[Example]]:
    """The texts that each two annotators share, with their judgements alone."""
    pairs = defaultdict(list)
    for example in examples:
        names = example.coders or map(str, range(1, len(example.judgements) + 1))
        by_name = sorted(zip(names, example.judgements, strict=True), key=itemgetter(0))
        for (one, first), (other, second) in combinations(by_name, 2):
            pairs[one, other].append(example._replace(judgements=(first, second)))
    return dict(sorted(pairs.items()))


def _kappa(examples: list[Example], answer: _Answer) -> float | None:
    """It is undefined where only one answer was ever given."""
    if any(len(example.judgements) > 2 for example in examples):
        return _mean(_kappa(both, answer) for both in _pairs(examples).values())
    pairs = _answers(examples, answer)
    first, second = (Counter(pair[side] for pair in pairs) for side in (0, 1))
    chance, size = sum(count * second[each] for each, count in first.items()), len(pairs)
    agreed = sum(one == other for one, other in pairs)
    return (agreed * size - chance) / (size**2 - chance) if chance < size**2 else None


def _alpha(examples: list[Example], answer: _Answer) -> float | None:
    """For nominal answers: one less the disagreement within texts, as a share of that among all answers."""

    def differing(answers: list[Hashable]) -> float:
        return (len(answers) ** 2 - sum(n**2 for n in Counter(answers).values())) / (len(answers) - 1)

    units = _answers(examples, answer)
    expected = differing([each for answers in units for each in answers])
    return 1 - sum(map(differing, units)) / expected if expected else None


def _mean(values: Iterable[float | None]) -> float | None:
    return fmean(known) if (known := [value for value in values if value is not None]) else None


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
