"""The output columns of `label`, the same in Python and on the command line."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from lingrules.core import CODED, UNCODED, Code, Prediction, Sentence, Task
from lingrules.errors import UsageError, check_choice
from lingrules.tasks.labels import plainly_nothing
from lingrules.text.cleaning import repair

SENTENCE_COLUMNS = {"row": int, "start": int, "end": int, "sentence": str}
_UNIT_COLUMNS: dict[str, dict[str, type]] = {
    "text": {},
    "sentence": SENTENCE_COLUMNS,
    "belief": {"row": int, "start": int, "end": int},
}
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def result_columns(task: Task, prefix: str = "") -> dict[str, type]:
    """The name and type of each cell that `result_cells` gives."""
    columns: dict[str, type] = {}
    if task.has_labels:
        columns |= {"": str} | {f"_p_{label}": float for label in task.labels}
    if task.codes:
        columns |= {"_codes": str} | {f"_p_{code}": float for code in task.codes}
    if task.finds_beliefs:
        columns |= {"_trait": str, "_negated": str, "_valence": str}
    columns |= {"_evidence": str, "_status": str, "_words": int}
    if task.finds_beliefs:
        columns |= {"_dimension": str, "_pole": str, "_mood": str}
    return {prefix + task.name + suffix: kind for suffix, kind in columns.items()}


def unit_columns(task: Task, unit: str, prefix: str = "") -> dict[str, type]:
    """The columns of a row per text, sentence or belief."""
    check_choice("unit", unit, _UNIT_COLUMNS)
    if unit == "belief" and not task.finds_beliefs:
        raise UsageError(f"The task {task.name} finds no beliefs. Choose the unit text or sentence.")
    return {prefix + name: kind for name, kind in _UNIT_COLUMNS[unit].items()} | result_columns(task, prefix)


def task_of_columns(columns: Sequence[str], name: str) -> Task | None:
    """The task whose labels stand under `name`, as far as the columns that `label` wrote tell it."""
    if f"{name}_status" not in columns:
        return None
    places = {column: place for place, column in enumerate(columns)}
    targets = [column for column in columns if column.startswith(f"{name}_p_")]
    labels = [column for column in targets if places[column] < places.get(f"{name}_codes", len(columns))]
    names = [column.removeprefix(f"{name}_p_") for column in targets]
    codes, own = names[len(labels) :], names[: len(labels)] or [CODED, UNCODED] * bool(names)
    if len(own) < 2:
        return None
    codebook = {code: Code(own[0], code) for code in codes}
    return Task(name, dict.fromkeys(own, ""), codebook, nothing=own[-1] if codes else plainly_nothing(own))


def with_hidden_labels(frame: Any) -> Any:
    """A DataFrame of results in which a task of codes alone also says whether each text has any."""
    for name in (name.removesuffix("_codes") for name in map(str, frame.columns) if name.endswith("_codes")):
        if name not in frame.columns and f"{name}_status" in frame.columns:
            is_bare = frame[f"{name}_codes"].astype(object).fillna("").isin(["", "NA"])
            labels = is_bare.map({False: CODED, True: UNCODED}).where(frame[f"{name}_status"] == "ok", "")
            frame = frame.assign(**{name: labels})
    return frame


def sentence_cells(
    task: Task, row: int, text: str | None, start: int, end: int, found: Prediction
) -> list[Any]:
    """The cells of SENTENCE_COLUMNS, then the results."""
    return [row, start, end, repair((text or "")[start:end]), *result_cells(task, text, found)]


def belief_cells(task: Task, row: int, text: str | None, found: Prediction) -> Iterator[list[Any]]:
    """A row for each belief, with the probabilities and the evidence of its sentence."""
    for belief in found.beliefs:
        whole = Sentence(belief.label, found.probs, 0, len(text or ""))
        _, probs, start, end = next((s for s in found.sentences if s.start <= belief.start < s.end), whole)
        evidence = tuple(item for item in found.evidence if start <= item.start < end)
        own = found._replace(label=belief.label, probs=probs, evidence=evidence, beliefs=(belief,))
        yield [row, belief.start, belief.end, *result_cells(task, text, own)]


def result_cells(task: Task, text: str | None, prediction: Prediction) -> list[Any]:
    """One row of results. None marks a cell that does not apply."""
    label, status, probs, codes, code_probs, evidence, beliefs, _, words = prediction
    if label is None or text is None:
        known = {f"{task.name}_status": status, f"{task.name}_words": 0}
        return list(map(known.get, result_columns(task)))
    cells: list[Any] = []
    if task.has_labels:
        cells = [label, *(map(probs.get, task.labels) if probs else [None] * len(task.labels))]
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
        | ({} if counts else {"counts": False})
        for id_, name, start, end, _, counts in evidence
    ]
    cells += (_to_json(found) if found else "[]", status, words)
    if beliefs:
        cells += (
            ";".join(belief.dimension for belief in beliefs),
            ";".join(belief.pole for belief in beliefs),
            ";".join(str(belief.mood).lower() for belief in beliefs),
        )
    elif task.finds_beliefs:
        cells += ("", "", "")
    return cells
