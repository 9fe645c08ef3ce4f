"""Labelled files, for training and for evaluation."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from lingrules.core import Task, as_code
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import text_of, to_text
from lingrules.io.names import find_column
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.tasks import is_built_in
from lingrules.tasks.coded_files import CodedFile, Coder, Row, cell_in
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
            usual = file.named("post_id thread_id")
            group = find_column(file.columns, group_column) if group_column else usual
            text = file.text_column(text_column, coders)
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from error
        if group and not group_column:
            logger.info("%s: grouping the texts by %s.", path, group)
        examples += _examples(file, task, coders, text, group, keep_unlabellable)
        warn_of_numbers(task, (cell_in(row, each.label) for each in coders for row in file.rows))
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
    name = "marks" if task.codes else "beliefs" if task.finds_beliefs else None
    is_marked = any(cell_in(row, name).startswith("[{") for row in file.rows)
    skipped = Counter[str]()
    for rows in file.items(column):
        judged: list[tuple[str, Judgement]] = []
        for number, who, row in rows:
            try:
                marks = _marks(cell_in(row, name), task) if is_marked else None
                found = [_judgement(task, coder, row) for coder in coders if file.is_accepted(row)]
            except LingrulesError as error:
                own = " For labels of your own, see `lingrules task new --from`." * is_built_in(task)
                raise LingrulesError(f"{file.path}, row {number}: {error}{own}") from error
            if not any(found):
                skipped["no label" if file.is_accepted(row) else "an answer that was not accepted"] += 1
            for coder, judgement in zip(coders, found, strict=False):
                if judgement:
                    by = f"{who} {coder.label or coder.codes}".strip() if len(coders) > 1 else who
                    judged.append((by, judgement))
        text = to_text(text_of(row.get(column))) or ""
        if judged and not keep_unlabellable and (status := clean(text).status) != "ok":
            skipped[f"no text to label ({status})"] += len(judged) // len(coders) or 1
        elif judged:
            names, judgements = zip(*judged, strict=True)
            facts = cell_in(row, group).strip() or None, cell_in(row, "context"), file.path.name
            yield Example(text, judgements, *facts, marks=marks, coders=names if any(names) else ())
    reasons = ", ".join(f"{count:,} with {why}" for why, count in skipped.items())
    if skipped.total() >= len(file.rows):
        raise LingrulesError(f"{file.path} has no labelled text ({reasons or 'no rows'}). Check its columns.")
    if skipped:
        share = f"{skipped.total():,} of {len(file.rows):,}"
        logger.info("%s: skipped %s rows: %s.", file.path, share, reasons)


def _marks(cell: str, task: Task) -> tuple[Mark, ...]:
    try:
        entries = [{"start": None, "end": None} | entry for entry in json.loads(cell.strip() or "[]")]
        marks = [Mark(**{key: entry[key] for key in Mark._fields if key in entry}) for entry in entries]
        if all(mark.strength in (1, 2) and mark.overlap(0, 1) >= 0 for mark in marks):
            return tuple(
                mark._replace(code=task.parse_codes([mark.code])[0] if task.codes else "") for mark in marks
            )
    except (json.JSONDecodeError, TypeError, AttributeError, IndexError):
        pass
    example = (
        '[{"code": "RL", "strength": 2, "start": 0, "end": 16}]' if task.codes else '[{"start": 5, "end": 8}]'
    )
    raise LingrulesError(f"the marked words cannot be read. Write them as JSON, such as {example}.")
