"""Predictions from a file: what `lingrules label` wrote, or any table with a column of labels."""

from __future__ import annotations

import json
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lingrules.core import Evidence, Prediction, Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import to_number
from lingrules.io.columns import SENTENCE_COLUMNS, with_hidden_labels
from lingrules.io.names import find_column
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import read_frame
from lingrules.io.text_column import find_text_column
from lingrules.models.storage import text_hashes
from lingrules.tasks.dataset import Dataset

_USUAL_COLUMNS = ("prediction", "predicted", "label")
Row = Mapping[str, Any]


def read_predictions(
    path: Path,
    dataset: Dataset,
    columns: Sequence[str] = (),
    text_column: str | None = None,
    reading: ReadOptions = GUESSED,
) -> dict[str, list[Prediction]]:
    """For each column of labels, a prediction per example of the dataset."""
    frame = with_hidden_labels(read_frame(path, reading.wanting(text_column, *columns)))
    names = list(frame.columns)
    rows = list(enumerate(frame.astype(object).where(frame.notna(), "").to_dict("records"), 1))
    try:
        chosen = [find_column(names, name) for name in columns] or _usual_columns(names, dataset)
        others = [name for name in names if not any(f"{name}_".startswith(f"{c}_") for c in chosen)]
        text = _text_column(others, text_column, rows, dataset)
        if (sentences := _sentence_columns(names)) and text not in sentences:
            raise LingrulesError("It has a row per sentence. Label again without `--unit sentence`.")
        if text:
            rows = _matched(rows, text, dataset)
        elif len(rows) == len(dataset):
            warnings.warn(f"{path} has no texts, so its rows are taken in order, unchecked.", stacklevel=2)
        else:
            raise LingrulesError(
                f"It has {len(rows):,} rows for {len(dataset):,} labelled texts. "
                "Add a `text` column, by which rows can be matched."
            )
        return {column: _predictions(dataset.task, rows, column) for column in chosen}
    except LingrulesError as error:
        raise type(error)(f"{path}: {error}") from error


def _usual_columns(names: list[str], dataset: Dataset) -> list[str]:
    """The task's results under any prefix, or else a column with a usual name."""
    task = dataset.task.name
    ours = [name for name in names if name == task or (name.endswith(task) and f"{name}_status" in names)]
    if ours:
        return ours
    if any(f"{name.removesuffix('_status')}_evidence" in names for name in names if name.endswith("_status")):
        raise UsageError(f"It holds results, but none for {task}. Check --task.")
    usual = [name for wanted in _USUAL_COLUMNS for name in names if name.lower() == wanted]
    if not usual:
        raise UsageError(f"Name its predictions with --prediction-column: {', '.join(names)}.")
    return usual[:1]


def _sentence_columns(names: list[str]) -> list[str]:
    """Where `--unit sentence` wrote the sentences, under any prefix."""
    prefixes = (name.removesuffix("sentence") for name in names if name.endswith("sentence"))
    return [f"{each}sentence" for each in prefixes if all(each + name in names for name in SENTENCE_COLUMNS)]


def _text_column(
    names: list[str], given: str | None, rows: list[tuple[int, Row]], dataset: Dataset
) -> str | None:
    """The column that holds the most labelled texts, or else one that is named like a text column."""
    texts = set(dataset.texts)
    shared = {name: sum(str(row[name]) in texts for _, row in rows) for name in names}
    if any(shared.values()):
        return max(names, key=shared.__getitem__)
    try:
        found = find_text_column(names, given if given in names else None, (row for _, row in rows))
    except LingrulesError:
        return None
    return found if any(" " in str(row[found]) for _, row in rows) else None  # single words may be ids


def _matched(rows: list[tuple[int, Row]], column: str, dataset: Dataset) -> list[tuple[int, Row]]:
    """The row of each text, wherever it stands. Equal texts take their rows in order."""

    def keys(texts: list[str]) -> list[int]:
        return text_hashes(text.lstrip("'") for text in texts).tolist()  # spreadsheets guard cells with '

    by_text = defaultdict(list)
    for key, row in zip(keys([str(row[column]) for _, row in rows]), rows, strict=True):
        by_text[key].append(row)
    found = [by_text[key] for key in keys(dataset.texts)]
    if missing := [text for text, same in zip(dataset.texts, found, strict=True) if not same]:
        raise LingrulesError(
            f"Its column {column!r} lacks {len(missing):,} of the {len(dataset):,} labelled texts, such as "
            f"{missing[0][:60]!r}. Make the predictions from the labelled file."
        )
    return [same.pop(0) if len(same) > 1 else same[0] for same in found]


def _predictions(task: Task, rows: list[tuple[int, Row]], column: str) -> list[Prediction]:
    predictions = []
    for number, row in rows:
        try:
            predictions.append(_prediction(task, row, column))
        except LingrulesError as error:
            raise LingrulesError(f"In row {number}, {error}") from error
    if task.has_labels and not any(each.codes for each in predictions):  # the model has no codes
        return [prediction._replace(codes=None) for prediction in predictions]
    return predictions


def _prediction(task: Task, row: Row, column: str) -> Prediction:
    if not str(row[column]).strip():
        return Prediction(None, str(row.get(f"{column}_status") or "missing"))
    numbers = {label: to_number(row.get(f"{column}_p_{label}", "")) for label in task.labels}
    probs = {label: number for label, number in numbers.items() if number is not None}
    if not all(0 <= number <= 1 for number in probs.values()):
        raise LingrulesError("a probability is not between 0 and 1. Give probabilities, not scores.")
    codes = row.get("codes" if column.lower() == "label" else f"{column}_codes", "")
    return Prediction(
        task.parse_label(row[column]),
        probs=probs if probs == numbers else None,
        codes=task.parse_codes(codes) if task.codes else None,
        evidence=_evidence(row.get(f"{column}_evidence", "")),
    )


def _evidence(cell: Any) -> tuple[Evidence, ...]:
    """Evidence only illustrates the report, so a cell in another format is no error."""
    try:
        return tuple(
            Evidence(e["id"], e["label"], int(e["start"]), int(e["end"]), "", e.get("counts", True))
            for e in json.loads(cell)
        )
    except (ValueError, TypeError, KeyError, AttributeError):
        return ()
