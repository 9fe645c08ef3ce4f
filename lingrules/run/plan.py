"""Before any labelling: open every input, and settle which columns are read and written."""

import shutil
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lingrules.core import Labeller
from lingrules.errors import UsageError
from lingrules.io.columns import unit_columns
from lingrules.io.frames import make_writer
from lingrules.io.names import conditions, find_column
from lingrules.io.outputs import is_stream
from lingrules.io.reading import display_name, open_bytes
from lingrules.io.table import Table
from lingrules.io.text_column import find_text_column
from lingrules.io.writers import Layout, column_exists
from lingrules.run.inputs import Input
from lingrules.run.job import Job
from lingrules.run.settings import Settings


class Plan(NamedTuple):
    job: Job
    inputs: list[Input]

    @property
    def text_columns(self) -> set[str]:
        return {source.text_column for source in self.inputs}


@contextmanager
def make_plan(
    labeller: Labeller, settings: Settings, suffix: str, *, text_only: bool = False
) -> Iterator[Plan]:
    """`suffix` gives the output's format. `text_only` passes through just the text and what `keep` names."""
    if settings.context_column is not None and settings.unit == "sentence":
        raise UsageError(
            "--context-column applies to whole texts. Leave it out, or leave out --unit sentence."
        )
    if settings.context_column is not None and not labeller.reads_context:
        warnings.warn(
            f"The model {labeller.name} reads each text alone, and ignores --context-column.", stacklevel=3
        )
    results = unit_columns(labeller.task, settings.unit, settings.prefix)
    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, results, stack, text_only=text_only)
        yield Plan(Job(labeller, settings, make_writer(suffix, layout, excel=settings.excel)), inputs)


def open_inputs(
    settings: Settings, results: dict[str, type], stack: ExitStack, *, text_only: bool = False
) -> tuple[list[Input], Layout]:
    """The inputs, and the layout of an output that adds the columns in `results` to theirs."""
    if sum(str(path) == "-" for path in settings.files) > 1:
        raise UsageError("stdin can be read only once. Give - once.")
    paths = [_readable_twice(path, stack) if (settings.sample or 0) >= 1 else path for path in settings.files]
    tables, texts = [], []
    for path, given in zip(paths, settings.files, strict=True):
        with _look_into(path, settings, stack) as table:
            texts.append(_text_column(given, table, settings.text_column))
            heading = Table(table.columns, iter(()), [], table.added, table.types)
            tables.append(table if is_stream(path) else heading)
    columns = list(dict.fromkeys(column for table in tables for column in table.columns))
    context = None if settings.context_column is None else find_column(columns, settings.context_column)
    where = conditions(columns, settings.where)
    keep = None if settings.keep is None else _kept(columns, settings.keep)
    if text_only:
        keep = list(dict.fromkeys([*(keep or ()), *(texts if settings.unit != "sentence" else ())]))
    inputs = []
    for index, (path, table, text) in enumerate(zip(paths, tables, texts, strict=True)):
        dropped = table.added if keep is None else ()
        opened = table if is_stream(path) else None
        inputs.append(Input(index, path, settings, text, context, where, keep, dropped, opened))
    layout = _layout(results, tables, keep)
    if (source := settings.source_column) is not None:
        if source in layout.names() or not source:
            raise UsageError(f"The output has a column {source!r} already. Give --source-column a new name.")
        layout = replace(layout, columns=[*layout.columns, source])
    return inputs, layout


def _readable_twice(path: Path, stack: ExitStack) -> Path:
    """Sampling a number of rows takes two passes, so a pipe is first copied to a file."""
    if not is_stream(path):
        return path
    copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), Path(display_name(path)).name)
    with open_bytes(path) as source, copy.open("wb") as file:
        shutil.copyfileobj(source, file)
    return copy


@contextmanager
def _look_into(path: Path, settings: Settings, stack: ExitStack) -> Iterator[Table]:
    """A pipe stays open. A file is closed again, since there may be thousands."""
    opening = settings.open(path)
    if is_stream(path):
        yield stack.enter_context(opening)
    else:
        with warnings.catch_warnings(action="ignore"), opening as table:  # they come again when it is read
            yield table


def _text_column(path: Path, table: Table, name: str | None) -> str:
    try:
        return find_text_column(table.columns, name, table.sample() if name is None else ())
    except UsageError as error:
        guessed = table.columns == ["text"] and path.suffix.lower() in ("", ".txt")
        hint = " If this is a table and not a text a line, add --input-format csv." if guessed else ""
        raise UsageError(f"{display_name(path)}: {error}{hint}") from None


def _kept(columns: list[str], lists: Sequence[str]) -> list[str]:
    names = (name for listed in lists for name in ([listed] if listed in columns else listed.split(",")))
    return list(dict.fromkeys(find_column(columns, name) for name in names if name))


def _layout(results: dict[str, type], tables: list[Table], keep: list[str] | None) -> Layout:
    own = (column for table in tables for column in table.columns if column not in table.added)
    columns = list(dict.fromkeys(own)) if keep is None else keep
    if taken := [name for name in results if name in columns]:
        raise UsageError(column_exists(taken[0]))
    found: defaultdict[str, set[Any]] = defaultdict(set)
    for table in tables:
        for column in table.columns:
            found[column].add(table.types.get(column))
    types = {column: found[column].pop() if len(found[column]) == 1 else None for column in columns}
    return Layout(columns, results, types)
