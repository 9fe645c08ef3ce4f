"""From the rows of a CSV file or a worksheet to a table: finding the header and checking the widths."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.io.cells import to_number, to_text
from lingrules.io.names import TEXT_NAMES, is_data_name, is_text_name
from lingrules.io.surveys import is_surveymonkey, qualtrics_rows, surveymonkey_names
from lingrules.io.table import MAX_REPORTS, BrokenInput, Row, Table, peek

HEAD_ROWS = 30
Line = tuple[int, list[Any]]  # its number, and its cells


def grid_table(lines: Iterator[Line], name: str, place: str) -> Table:
    """`place` is what messages call a line: "line" or "row"."""
    head, rest = peek((line for line in lines if line[1] == [""] or _filled(line[1])), HEAD_ROWS)
    if not head:
        raise LingrulesError(f"{name} is empty. It needs a row of column names, and then the texts.")
    rows = [[to_text(cell) or "" for cell in cells] for _, cells in head]
    first = find_header(rows)
    notes = [f"The column names are on {place} {head[first][0]}; what is above is skipped."] if first else []
    names = [cell.strip().lstrip("\ufeff") for cell in rows[first]]
    if is_surveymonkey(rows[first:]):
        names, extra = surveymonkey_names(names, rows[first + 1]), 1
        notes.append("It is a SurveyMonkey export with 2 header rows.")
    elif extra := qualtrics_rows(names, rows[first + 1 :]):
        notes.append(f"It is a Qualtrics export with {extra + 1} header rows.")
    columns = _unique(names, notes)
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
    if first and _heads(rows[first - 1], rows[first]):
        return first - 1
    if is_surveymonkey(rows[first:]):
        return first
    widest = 0  # the most filled cells in a row so far
    for index, row in enumerate(rows[first:], first):
        names = [cell for cell in row if cell.strip()]
        wider = len(names) > widest > 0 and (widest == 1 or len(row) > len(rows[first]))
        room = len(names) + (not row[0])  # a first column of row numbers may have no name
        fits = all(sum(map(bool, below)) <= room for below in rows[index : index + 3])
        fits = fits and not any(name.startswith(" ") for name in names)
        known = len(names) > widest and any(cell.strip().lower() in TEXT_NAMES for cell in names)
        is_grouped = index > first and _under_groups(rows[index - 1 :])
        if _are_names(names) and (known or (wider and fits) or is_grouped):
            return index
        if len(names) > 3 or any(is_text_name(cell) and " " not in cell.strip() for cell in names):
            break  # this is no title
        widest = max(widest, len(names))
    return first


def _under_groups(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first row only groups the names in the second, which in turn stand over numbers."""
    groups, names, *body = rows
    over_numbers = any(to_number(cell) is not None for row in body[:1] for cell in row)
    return over_numbers and "" in groups[1:] and all(names) and any(map(is_data_name, names))


def _is_comment(row: Sequence[str]) -> bool:
    return row[0].startswith("# ") and not any(cell.strip().lower() in TEXT_NAMES for cell in row)


def _heads(row: Sequence[str], below: Sequence[str]) -> bool:
    """Whether what looks like a comment names the columns of the row below, as `# of posts` may."""
    if len(row) != len(below) or sum(map(bool, row)) < 2 or any(to_number(cell) is not None for cell in row):
        return False
    known = any(" " not in cell.strip() and (is_text_name(cell) or is_data_name(cell)) for cell in below)
    return not _are_names(below) or not (known or any(cell.startswith(" ") for cell in row))


def _are_names(cells: Sequence[str]) -> bool:
    has_values = any(to_number(cell) is not None or cell.endswith((".", "!")) for cell in cells)
    return not has_values and any(" " not in cell.strip() for cell in cells)


def _unique(names: list[str], notes: list[str]) -> list[str]:
    columns: dict[str, None] = {}
    taken, copies = set(names), Counter[str]()
    for name in names:
        new = name
        while new in columns or (new != name and new in taken):
            copies[name] += 1
            new = f"{name}.{copies[name]}"
        if new != name and name and len(notes) < MAX_REPORTS:
            notes.append(f"Another column named {name!r} is read as {new!r}.")
        columns[new] = None
    return list(columns)
