"""The output columns of `label`, the same in Python and on the command line."""

import json
from collections.abc import Sequence
from typing import Any

from lingrules.core import Code, Prediction, Task
from lingrules.text.cleaning import repair

SENTENCE_COLUMNS = {"row": int, "start": int, "end": int, "sentence": str}
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def result_columns(task: Task, prefix: str = "") -> dict[str, type]:
    """The name and type of each cell that `result_cells` gives."""
    columns: dict[str, type] = {"": str} | {f"_p_{label}": float for label in task.labels}
    if task.codes:
        columns |= {"_codes": str} | {f"_p_{code}": float for code in task.codes}
    if task.finds_beliefs:
        columns |= {"_trait": str, "_negated": str, "_valence": str}
    columns |= {"_evidence": str, "_status": str, "_words": int}
    return {prefix + task.name + suffix: kind for suffix, kind in columns.items()}


def task_of_columns(columns: Sequence[str], name: str) -> Task | None:
    """The task whose labels stand under `name`, as far as the columns that `label` wrote tell it."""
    if f"{name}_status" not in columns:
        return None
    places = {column: place for place, column in enumerate(columns)}
    targets = [column for column in columns if column.startswith(f"{name}_p_")]
    labels = [column for column in targets if places[column] < places.get(f"{name}_codes", len(columns))]
    names = [column.removeprefix(f"{name}_p_") for column in targets]
    codebook = {code: Code(names[0], code) for code in names[len(labels) :]}
    return Task(name, dict.fromkeys(names[: len(labels)], ""), codebook) if len(labels) > 1 else None


def sentence_cells(
    task: Task, row: int, text: str | None, start: int, end: int, found: Prediction
) -> list[Any]:
    """The cells of SENTENCE_COLUMNS, then the results."""
    return [row, start, end, repair((text or "")[start:end]), *result_cells(task, text, found)]


def result_cells(task: Task, text: str | None, prediction: Prediction) -> list[Any]:
    """One row of results. None marks a cell that does not apply."""
    label, status, probs, codes, code_probs, evidence, beliefs, _, words = prediction
    if label is None or text is None:
        return [None] * (len(result_columns(task)) - 2) + [status, 0]
    cells: list[Any] = [label]
    cells += [probs[name] for name in task.labels] if probs else [None] * len(task.labels)
    if task.codes:
        cells.append(None if codes is None else ";".join(codes))
        cells += map(code_probs.get, task.codes) if code_probs else [None] * len(task.codes)
    elif beliefs:
        cells.append(";".join(belief.trait.replace(";", ",") for belief in beliefs))
        cells.append(";".join(str(belief.negated).lower() for belief in beliefs))
        cells.append(";".join(str(belief.valence) for belief in beliefs))
    elif task.finds_beliefs:
        cells += ("", "", "")
    found = [
        {"id": id_, "label": name, "start": start, "end": end, "text": repair(text[start:end])}
        for id_, name, start, end, _ in evidence
    ]
    cells += (_to_json(found) if found else "[]", status, words)
    return cells
