"""Labelled files, for training and for evaluation."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import text_of, to_text
from lingrules.io.names import find_column
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import open_table
from lingrules.io.text_column import find_text_column
from lingrules.tasks import is_built_in
from lingrules.tasks.dataset import Dataset, Example, Judgement, Mark, warn_of_numbers
from lingrules.text.cleaning import clean

_GROUP_COLUMNS = ("post_id", "thread_id")
logger = logging.getLogger(__name__)


class _Annotator(NamedTuple):
    """The columns that hold one annotator's work."""

    label: str | None
    codes: str | None

    def judge(self, row: Mapping[str, str], task: Task) -> Judgement | None:
        codes = task.parse_codes(row[self.codes]) if self.codes else None
        if self.label and row[self.label].strip():
            return Judgement(task.parse_label(row[self.label]), codes)
        if codes or not self.label:  # without a label column, a blank cell means no code
            return Judgement(task.label_of(codes or ()), codes)
        return None


class _Layout(NamedTuple):
    text: str
    annotators: list[_Annotator]
    group: str | None
    marks: str | None


def read_labelled(
    paths: Iterable[str | PathLike[str]] | str | PathLike[str],
    task: Task,
    *,
    text_column: str | None = None,
    label_columns: Sequence[str] = (),
    codes_columns: Sequence[str] = (),
    group_column: str | None = None,
    keep_unlabellable: bool = False,
    reading: ReadOptions = GUESSED,
) -> Dataset:
    """The labelled texts of the files. Several label or codes columns are several annotators.

    By default the columns are `label` and `codes`, or else `label_1`, `codes_1`, `label_2` and so on.
    A row holds the judgements of those annotators who labelled it. Rows whose text no model would
    label (empty, removed, only a quotation, too long) are skipped, unless `keep_unlabellable` is set.
    """
    if codes_columns and not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Leave the codes column out.")
    if label_columns and codes_columns and len(label_columns) != len(codes_columns):
        raise UsageError("Name as many codes columns as label columns, one of each per annotator.")
    examples: list[Example] = []
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        with open_table(
            path, reading.wanting(text_column, *label_columns, *codes_columns, group_column)
        ) as table:
            columns = table.columns
            try:
                annotators = _annotators(columns, bool(task.codes), label_columns, codes_columns)
                group = find_column(columns, group_column) if group_column else _usual_group(columns, path)
                others = [name for name in columns if not any(name in pair for pair in annotators)]
                text = find_text_column(columns if text_column else others, text_column, table.sample())
            except UsageError as error:
                raise UsageError(f"{path}: {error}") from error
            rows = [{c: _text(text_of(row[c]) if c == text else row[c]) for c in columns} for row in table]
        layout = _Layout(text, _without_unused_codes(annotators, rows), group, _marks_column(task, rows))
        examples += _examples(path, rows, task, layout, keep_unlabellable)
        warn_of_numbers(task, (row[label] for label, _ in annotators if label for row in rows))
    return Dataset(task, examples)


def read_answers(
    path: Path, label_columns: Sequence[str], codes_columns: Sequence[str]
) -> list[tuple[str, str]]:
    """Each label that a file holds, with the cell of codes beside it, before there is a task."""
    with open_table(path, GUESSED.wanting(*label_columns, *codes_columns)) as table:
        labels = label_columns or _usual(table.columns, "label")
        annotators = _annotators(table.columns, bool(labels), labels, codes_columns if labels else ())
        pairs = (
            (row[label or ""], row[codes] if codes else "") for row in table for label, codes in annotators
        )
        return [(_text(label).strip(), _text(codes)) for label, codes in pairs if _text(label).strip()]


def _examples(
    path: Path, rows: list[dict[str, str]], task: Task, layout: _Layout, keep_unlabellable: bool
) -> list[Example]:
    examples = []
    skipped: Counter[str] = Counter()
    for number, row in enumerate(rows, 1):
        try:
            judgements = tuple(filter(None, (annotator.judge(row, task) for annotator in layout.annotators)))
            marks = _marks(row[layout.marks], task) if layout.marks else None
        except LingrulesError as error:
            own = " For labels of your own, see `lingrules task new --from`." * is_built_in(task)
            raise LingrulesError(f"{path}, row {number}: {error}{own}") from error
        text, group = row[layout.text], row[layout.group].strip() if layout.group else ""
        if not judgements:
            skipped["no label"] += 1
        elif not keep_unlabellable and (status := clean(text).status) != "ok":
            skipped[f"no text to label ({status})"] += 1
        else:
            examples.append(
                Example(text, judgements, group or None, row.get("context", ""), path.name, marks=marks)
            )
    reasons = ", ".join(f"{count:,} with {reason}" for reason, count in skipped.items())
    if not examples:
        raise LingrulesError(f"{path} has no labelled text ({reasons or 'no rows'}). Check its columns.")
    if skipped:
        logger.info("%s: skipped %s of %s rows: %s.", path, f"{skipped.total():,}", f"{len(rows):,}", reasons)
    return examples


def _text(cell: Any) -> str:
    """JSON and Parquet may hold the codes as a list."""
    is_codes = isinstance(cell, list) and dict not in map(type, cell)
    return ";".join(map(str, cell)) if is_codes else to_text(cell) or ""


def _marks_column(task: Task, rows: list[dict[str, str]]) -> str | None:
    name = "marks" if task.codes else "beliefs"
    is_marked = any(row.get(name, "").startswith("[{") for row in rows)
    return name if is_marked and (task.codes or task.finds_beliefs) else None


def _marks(cell: str, task: Task) -> tuple[Mark, ...]:
    try:
        entries = [{"start": None, "end": None} | entry for entry in json.loads(cell.strip() or "[]")]
        marks = [Mark(**{key: entry[key] for key in Mark._fields if key in entry}) for entry in entries]
        if all(mark.strength in (1, 2) and mark.overlap(0, 1) >= 0 for mark in marks):
            return tuple(
                mark._replace(code=task.parse_codes([mark.code])[0] if task.codes else "") for mark in marks
            )
    except (json.JSONDecodeError, TypeError, AttributeError):
        pass
    example = (
        '[{"code": "RL", "strength": 2, "start": 0, "end": 16}]' if task.codes else '[{"start": 5, "end": 8}]'
    )
    raise LingrulesError(f"the marked words cannot be read. Write them as JSON, such as {example}.")


def _annotators(
    columns: list[str], has_codes: bool, label_columns: Sequence[str], codes_columns: Sequence[str]
) -> list[_Annotator]:
    labels = [find_column(columns, name) for name in label_columns]
    codes = [find_column(columns, name) for name in codes_columns]
    if labels and codes:
        return list(map(_Annotator, labels, codes))
    if not codes and (labels := labels or _usual(columns, "label")):
        usable = {column.lower(): column for column in columns if has_codes and column not in labels}
        return [_Annotator(name, usable.get(name.lower().replace("label", "codes"))) for name in labels]
    if has_codes and (codes := codes or _usual(columns, "codes")):
        return [_Annotator(None, name) for name in codes]
    raise UsageError(f"No column is called `label`. Name one with --label-column: {', '.join(columns)}.")


def _usual(columns: list[str], name: str) -> list[str]:
    """The column of that name, or else its numbered ones."""
    plain = [column for column in columns if column.lower() == name]
    return plain[:1] or [column for column in columns if re.fullmatch(rf"{name}_\d+", column.lower())]


def _without_unused_codes(annotators: list[_Annotator], rows: list[dict[str, str]]) -> list[_Annotator]:
    """Beside labels, a codes column that is blank throughout was not filled in."""
    return [
        _Annotator(label, codes if codes and (not label or any(row[codes].strip() for row in rows)) else None)
        for label, codes in annotators
    ]


def _usual_group(columns: list[str], path: Path) -> str | None:
    group = next((column for column in columns if column.lower() in _GROUP_COLUMNS), None)
    if group:
        logger.info("%s: grouping the texts by %s.", path, group)
    return group
