"""Labelled files, for training and for evaluation."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.core import Task, as_code
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import text_of, to_text
from lingrules.io.names import find_column
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.tasks import is_built_in
from lingrules.tasks.coded_files import CodedFile, Coder, Row
from lingrules.tasks.dataset import Dataset, Example, Judgement, Mark, warn_of_numbers
from lingrules.text.cleaning import clean
from lingrules.text.markup import NO_ANSWER

logger = logging.getLogger(__name__)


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
    A text has the judgements of those annotators who labelled it. Texts that no model would
    label (empty, removed, only a quotation, too long) are skipped, unless `keep_unlabellable` is set.
    """
    if codes_columns and not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Leave the codes column out.")
    if label_columns and codes_columns and len(label_columns) != len(codes_columns):
        raise UsageError("Name as many codes columns as label columns, one of each per annotator.")
    examples: list[Example] = []
    for path in map(Path, [paths] if isinstance(paths, str | PathLike) else paths):
        file = CodedFile(path, reading.wanting(text_column, *label_columns, *codes_columns, group_column))
        try:
            coders = _coders(file, task, label_columns, codes_columns)
            group = (
                find_column(file.columns, group_column) if group_column else file.named("post_id thread_id")
            )
            text = file.text_column(text_column, coders)
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from error
        if group and not group_column:
            logger.info("%s: grouping the texts by %s.", path, group)
        examples += _examples(file, task, coders, text, group, keep_unlabellable)
        warn_of_numbers(task, (_cell(row, each.label) for each in coders for row in file.rows))
    return Dataset(task, examples)


def _coders(file: CodedFile, task: Task, labels: Sequence[str], codes: Sequence[str]) -> list[Coder]:
    coders = file.coders(labels, codes, has_codes=bool(task.codes))
    by_code = {as_code(column).upper(): column for column in file.columns}
    flags = tuple(by_code.get(code.upper(), "") for code in task.codes)
    if flags and all(flags) and len(coders) < 2 and not any(each.codes for each in coders):
        return [Coder(coders[0].label if coders and task.has_labels else None, flags=flags)]
    if not coders:
        if task.has_labels:
            raise file.no_labels()
        raise UsageError(
            f"Give a column `codes`, or a column of 0 and 1 for each of: {', '.join(task.codes)}."
        )
    if not task.has_labels:  # tools call the column of a text's several codes `label`
        return [Coder(codes=each.codes or each.label) for each in coders]
    # Beside labels, a codes column that is blank throughout was not filled in.
    return [Coder(c.label) if c.label and not any(map(c.codes_in, file.rows)) else c for c in coders]


def _judgement(task: Task, coder: Coder, row: Row) -> Judgement | None:
    listed, labels = coder.codes_in(row), coder.labels_in(row)
    codes = None if listed is None else task.parse_codes(listed)
    if len(labels) > 1:
        raise LingrulesError("it has several labels. Make them the codes of a task, with `task new --from`.")
    spelt = {*task.aliases, *map(str.lower, task.labels)}
    if labels and (labels[0].lower() in spelt or not NO_ANSWER.fullmatch(labels[0])):
        label = task.parse_label(labels[0])
        return Judgement(label, codes if codes or label == task.nothing else None)  # else they are left out
    is_coded = codes or (codes is not None and not coder.label)  # with no labels, a blank means no code
    return Judgement(counted, codes) if is_coded and (counted := task.label_of(codes or ())) else None


def _examples(
    file: CodedFile, task: Task, coders: list[Coder], column: str, group: str | None, keep_unlabellable: bool
) -> Iterator[Example]:
    name, skipped = "marks" if task.codes else "beliefs", Counter[str]()
    is_marked = (task.codes or task.finds_beliefs) and any(_cell(r, name).startswith("[{") for r in file.rows)
    for rows in file.items(column):
        judged: list[tuple[str, Judgement]] = []
        for number, who, row in rows:
            try:
                marks = _marks(_cell(row, name), task) if is_marked else None
                if not file.is_accepted(row):
                    skipped["an answer that was not accepted"] += 1
                elif not any(found := [_judgement(task, coder, row) for coder in coders]):
                    skipped["no label"] += 1
                else:
                    names = (
                        f"{who} {c.label or c.codes}".strip() if len(coders) > 1 else who for c in coders
                    )
                    judged += ((each, j) for each, j in zip(names, found, strict=True) if j)
            except LingrulesError as error:
                own = " For labels of your own, see `lingrules task new --from`." * is_built_in(task)
                raise LingrulesError(f"{file.path}, row {number}: {error}{own}") from error
        text = to_text(text_of(row.get(column))) or ""
        if judged and not keep_unlabellable and (status := clean(text).status) != "ok":
            skipped[f"no text to label ({status})"] += len(judged) // len(coders) or 1
        elif judged:
            facts = _cell(row, group).strip() or None, _cell(row, "context"), file.path.name
            named = tuple(who for who, _ in judged)
            yield Example(text, tuple(j for _, j in judged), *facts, marks=marks, coders=named * any(named))
    reasons, rows_read = ", ".join(f"{count:,} with {why}" for why, count in skipped.items()), len(file.rows)
    if skipped.total() >= rows_read:
        raise LingrulesError(f"{file.path} has no labelled text ({reasons or 'no rows'}). Check its columns.")
    if skipped:
        logger.info(
            "%s: skipped %s of %s rows: %s.", file.path, f"{skipped.total():,}", f"{rows_read:,}", reasons
        )


def _cell(row: Row, column: Any) -> str:
    return to_text(row.get(column)) or ""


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
