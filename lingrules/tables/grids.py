"""From the rows of a CSV file or a worksheet to a table: finding the header and checking the widths."""

import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.tables.cells import to_number, to_text
from lingrules.tables.names import TEXT_NAMES, is_text_name
from lingrules.tables.table import BrokenInput, Row, Table, peek

HEAD_ROWS = 30
Line = tuple[int, list[Any]]  # its number, and its cells
_QUALTRICS_FIELDS = ("startdate", "enddate", "recordeddate", "responseid")
_IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")


def grid_table(lines: Iterator[Line], name: str, place: str) -> Table:
    """`place` is what messages call a line: "line" or "row"."""
    head, rest = peek((line for line in lines if line[1] == [""] or _filled(line[1])), HEAD_ROWS)
    if not head:
        raise LingrulesError(f"{name} is empty. It needs a row of column names, and then the texts.")
    rows = [[to_text(cell) or "" for cell in cells] for _, cells in head]
    first = find_header(rows)
    notes = [f"The column names are on {place} {head[first][0]}; what is above is skipped."] if first else []
    columns = _unique([cell.strip().lstrip("\ufeff") for cell in rows[first]], notes)
    if extra := _qualtrics_rows(columns, rows[first + 1 :]):
        notes.append(f"It is a Qualtrics export with {extra + 1} header rows.")
    body = first + 1 + extra
    # Some programs end every row with a delimiter.
    trailing = len(rows) > body + 1 and all(row[len(columns) :] == [""] for row in rows[body:])
    return Table(columns, _rows(chain(head[body:], rest), columns, trailing, name, place), notes)


def _rows(lines: Iterator[Line], columns: list[str], trailing: bool, name: str, place: str) -> Iterator[Row]:
    width, warned = len(columns), place == "row"  # a worksheet does not store a row's last empty cells
    for number, cells in lines:
        if len(cells) > width and not (trailing and cells[width:] == [""]):
            fix = "Put quotes around a cell that holds the delimiter." if place == "line" else "Name each."
            raise BrokenInput(
                f"{name}, {place} {number}: {len(cells)} cells, but {width} column names. {fix}"
            )
        if len(cells) < width:
            if cells == [""]:
                continue
            if not warned:
                warnings.warn(
                    f"{name}, line {number}: only {len(cells)} of {width} cells. In this row and any "
                    "like it, the last columns are left empty.",
                    stacklevel=2,
                )
            warned = True
            cells += ["" if place == "line" else None] * (width - len(cells))
        yield dict(zip(columns, cells))  # noqa: B905 (the widths are checked, and the keyword is slow)


def _filled(cells: Sequence[Any]) -> bool:
    return any(cell is not None and (not isinstance(cell, str) or cell.strip()) for cell in cells)


def find_header(rows: Sequence[Sequence[str]]) -> int:
    """Which row holds the column names. It is the first, unless that is plainly a title or a note."""
    first = next((index for index, row in enumerate(rows) if not _is_comment(row)), 0)
    widest = 0  # the most filled cells in a row so far
    for index, row in enumerate(rows[first:], first):
        names = [cell for cell in row if cell.strip()]
        wider = len(names) > widest > 0 and (widest == 1 or len(row) > len(rows[first]))
        room = len(names) + (not row[0])  # a first column of row numbers may have no name
        fits = all(sum(map(bool, below)) <= room for below in rows[index : index + 3])
        fits = fits and not any(name.startswith(" ") for name in names)
        known = len(names) > widest and any(cell.strip().lower() in TEXT_NAMES for cell in names)
        if _are_names(names) and (known or (wider and fits)):
            return index
        if len(names) > 3 or any(is_text_name(cell) and " " not in cell.strip() for cell in names):
            break  # this is no title
        widest = max(widest, len(names))
    return first


def _is_comment(row: Sequence[str]) -> bool:
    return row[0].startswith("# ") and not any(cell.strip().lower() in TEXT_NAMES for cell in row)


def _are_names(cells: Sequence[str]) -> bool:
    return not any(to_number(cell) is not None or cell.endswith((".", "!")) for cell in cells) and any(
        " " not in cell.strip() for cell in cells
    )


def _unique(names: list[str], notes: list[str]) -> list[str]:
    columns: dict[str, None] = {}
    taken = set(names)
    for name in names:
        new, copy = name, 0
        while new in columns or (copy and new in taken):
            new = f"{name}.{(copy := copy + 1)}"
        if copy and name:
            notes.append(f"Another column named {name!r} is read as {new!r}.")
        columns[new] = None
    return list(columns)


def _qualtrics_rows(columns: list[str], rows: list[list[str]]) -> int:
    """How many more header rows follow the names: the questions, in any language, and their import ids."""
    for count, row in enumerate(rows[:2], 1):
        if any(_IMPORT_ID.match(cell) for cell in row):
            return count
    if not rows:
        return 0
    first, second = (dict(zip(map(str.lower, columns), row, strict=False)) for row in (rows * 2)[:2])
    if "v1" in first:  # the older export's name for the response id
        label = first["v1"].replace(" ", "").lower()
        return int(label == "responseid" or (second.get("v1", "")[:2] == "R_" and _is_question(first["v1"])))
    fields = [field for field in _QUALTRICS_FIELDS if field in first]
    return int(
        all(_is_question(first[field]) for field in fields)
        and any(
            first[field].replace(" ", "").lower() == field
            or (len(fields) > 1 or second.get(field, "")[:2] == "R_")
            and not _is_question(second.get(field, ""))
            for field in fields
        )
    )


def _is_question(cell: str) -> bool:
    """Whether this heads a column of dates or response ids, rather than being one."""
    return len(cell) > 4 and not cell.startswith("R_") and not any(map(str.isdigit, cell))
