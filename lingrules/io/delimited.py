"""CSV and TSV, as spreadsheets and survey tools save them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from lingrules.io.grids import HEAD_ROWS, Line, find_header, grid_table
from lingrules.io.names import TEXT_NAMES
from lingrules.io.streams import MAX_LINE, Text, lines
from lingrules.io.table import BrokenInput, Table

_DECLARATION = re.compile(r'"?sep=([^\r\n])"?[,;\t]*[\r\n]', re.IGNORECASE)
_BARE_QUOTE = re.compile(r'(?:^|\t)"[^"\t\r\n]+"[^"\t\r\n]', re.MULTILINE)


class _OpenQuote(BrokenInput):
    """A quote that breaks Excel's rules."""


class _Trial(NamedTuple):
    """How well a delimiter splits the start of a file. The better trial is the greater."""

    splits: bool
    names_text: bool
    regularity: float
    width: int
    usual: bool
    header: list[str]
    delimiter: str
    is_grid: bool  # from the header down


def read_delimited(head: str, text: Text, usual: str, quoting: str | None = None) -> Table:
    declared = _DECLARATION.match(head)
    trial = _try(head[declared.end() :], declared[1], usual) if declared else _best_trial(head, usual)
    dialect: dict[str, Any] = {"delimiter": trial.delimiter}
    unsure = trial.delimiter == "\t" and quoting is None  # many TSV files quote nothing
    if quoting == "none" or (unsure and _BARE_QUOTE.search(head)):
        dialect["quoting"], unsure = csv.QUOTE_NONE, False
    if trial.splits and all(name.startswith(" ") for name in trial.header[1:]):
        dialect["skipinitialspace"] = True
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    if unsure:
        records = _tab_records(lines(text), text.title, dialect, len(trial.header))
    else:
        records = _records(lines(text), text.title, dialect)
    return grid_table(islice(records, bool(declared), None), text.title, "line")


def looks_delimited(head: str) -> bool:
    """Whether text of no stated format is a table, and not a text a line."""
    trial = _best_trial(head, ",")
    if trial.names_text or _DECLARATION.match(head):
        return True
    prose = any(name.startswith(" ") or name.endswith((".", "!")) for name in trial.header)
    return trial.splits and trial.is_grid and not prose


def _best_trial(head: str, usual: str) -> _Trial:
    return max(_try(head, delimiter, usual) for delimiter in ",;\t|")


def _try(head: str, delimiter: str, usual: str) -> _Trial:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter)
        rows += islice((row for row in reader if "".join(row).strip()), HEAD_ROWS)
    header, *body = rows[find_header(rows) :] or [[]]
    fitting = 1 + sum(len(row) == len(header) for row in body)  # a row above the header does not fit
    names_text = any(name.strip().lower() in TEXT_NAMES for name in header)
    splits, is_grid = len(header) > 1, fitting > 0.8 * (1 + len(body))
    regularity = fitting / len(rows) if splits else 0
    return _Trial(splits, names_text, regularity, len(header), delimiter == usual, header, delimiter, is_grid)


def _records(source: Iterable[str], name: str, dialect: dict[str, Any], first: int = 1) -> Iterator[Line]:
    reader, start = csv.reader(source, strict=True, **dialect), first
    try:
        for cells in reader:
            yield start, cells
            start = first + reader.line_num
    except csv.Error as error:
        raise _OpenQuote(
            f"{name}, line {start}: a quote is not closed where its cell ends ({error}). "
            'Close it, and write a quote inside a quoted cell as "". '
            "If quotes are ordinary characters in this file, add --quoting none."
        ) from error


def _tab_records(source: Iterator[str], name: str, dialect: dict[str, Any], width: int) -> Iterator[Line]:
    """Quotes are read as Excel writes them, until one proves to be an ordinary character."""
    taken: list[str] = []  # the lines of the record that is being read
    start, escaped = 1, False  # whether an earlier cell needed its quotes

    def remembered() -> Iterator[str]:
        for line in source:
            taken.append(line)
            yield line

    try:
        for number, cells in _records(remembered(), name, dialect):
            if len(taken) > 1 and _are_rows(taken, width):
                if not escaped:
                    break
                raise BrokenInput(
                    f"{name}, line {number}: a quote opens a cell of {len(taken)} lines, but each also "
                    "fits as a row. Add --quoting excel if they are one cell, or else --quoting none."
                )
            escaped = escaped or len(taken) > 1 or ('""' in taken[0] and '""' not in "".join(cells))
            yield number, cells
            start = number + len(taken)
            taken.clear()
        else:
            return
    except _OpenQuote:
        if escaped or taken[0].count("\t") != width - 1 or (start <= HEAD_ROWS and taken[0].count('"') < 2):
            raise
    warnings.warn(
        f"{name}, line {start}: a quote does not enclose a cell, so from here each line is a row, and quotes "
        "are ordinary characters. To settle it for the whole file, add --quoting none or --quoting excel.",
        stacklevel=2,
    )
    yield from _records(chain(taken, source), name, dialect | {"quoting": csv.QUOTE_NONE}, start)


def _are_rows(taken: list[str], width: int) -> bool:
    """Whether each line has a cell per column, and an id in the first if the first line has."""
    rows = [line.rstrip("\r\n").split("\t") for line in taken if line.strip("\r\n")]
    if width == 1 or any(len(row) != width for row in rows):
        return False
    return not rows[0][0].isdigit() or all(any(map(str.isdigit, row[0])) for row in rows)
