"""CSV and TSV, as spreadsheets and survey tools save them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, Any, NamedTuple

from lingrules.tables.grids import HEAD_ROWS, Line, find_header, grid_table
from lingrules.tables.names import TEXT_NAMES
from lingrules.tables.streams import MAX_LINE, lines
from lingrules.tables.table import BrokenInput, Table

_DECLARATION = re.compile(r'"?sep=([^\r\n])"?[,;\t]*[\r\n]', re.IGNORECASE)
_BARE_QUOTE = re.compile(r'(?:^|\t)"[^"\t\r\n]+"[^"\t\r\n]', re.MULTILINE)


class _Trial(NamedTuple):
    """How well a delimiter splits the start of a file. The better trial is the greater."""

    splits: bool
    names_text: bool
    regularity: float
    usual: bool
    header: list[str]
    delimiter: str


def read_delimited(head: str, text: IO[str], usual: str) -> Table:
    declared = _DECLARATION.match(head)
    trial = _try(head[declared.end() :], declared[1], usual) if declared else _best_trial(head, usual)
    dialect: dict[str, Any] = {"delimiter": trial.delimiter}
    if trial.delimiter == "\t" and _BARE_QUOTE.search(head):  # many TSV files quote nothing
        dialect["quoting"] = csv.QUOTE_NONE
    if trial.splits and all(name.startswith(" ") for name in trial.header[1:]):
        dialect["skipinitialspace"] = True
    return grid_table(islice(_records(text, dialect), bool(declared), None), text.name, "line")


def looks_delimited(head: str) -> bool:
    """Whether text of no stated format is a table, and not a text a line."""
    trial = _best_trial(head, ",")
    if trial.names_text or _DECLARATION.match(head):
        return True
    prose = any(name.startswith(" ") or name.endswith((".", "!")) for name in trial.header)
    return trial.splits and trial.regularity > 0.8 and not prose


def _best_trial(head: str, usual: str) -> _Trial:
    return max(_try(head, delimiter, usual) for delimiter in ",;\t|")


def _try(head: str, delimiter: str, usual: str) -> _Trial:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter)
        rows += islice((row for row in reader if "".join(row).strip()), HEAD_ROWS)
    header, *body = rows[find_header(rows) :] or [[]]
    regularity = (1 + sum(len(row) == len(header) for row in body)) / (1 + len(body))
    names_text = any(name.strip().lower() in TEXT_NAMES for name in header)
    splits = len(header) > 1
    return _Trial(splits, names_text, regularity if splits else 0, delimiter == usual, header, delimiter)


def _records(text: IO[str], dialect: dict[str, Any]) -> Iterator[Line]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    reader, start = csv.reader(lines(text), strict=True, **dialect), 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise BrokenInput(
            f"{text.name}, line {start}: a quote is not closed where its cell ends ({error}). "
            'Close it, and write a quote inside a quoted cell as "".'
        ) from error
