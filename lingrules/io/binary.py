"""Excel workbooks and SPSS files."""

import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from lingrules.errors import LingrulesError
from lingrules.io.grids import Line, grid_table
from lingrules.io.names import find_sheet, is_text_name, listed
from lingrules.io.read_options import ReadOptions
from lingrules.io.streams import check_unpacked
from lingrules.io.table import BrokenInput, Row, Table

# How a workbook spells a control character, or the `_` of such a spelling.
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")
_SPSS_ROWS = 50_000
SHEET_ROWS, SHEET_COLUMNS = 1_048_576, 16_384  # as in Excel
MAX_OFFICE_BYTES, _MAX_GAPS = 4_000_000_000, 50_000_000


@contextmanager
def damage_reported(name: str, kind: str) -> Iterator[None]:
    """These libraries raise all sorts of errors on a damaged file."""
    try:
        yield
    except LingrulesError:
        raise
    except Exception as error:
        raise BrokenInput(f"{name} cannot be read as {kind} ({error}). Save or copy it again.") from error


def check_office_size(archive: ZipFile, name: str) -> None:
    """Much of a workbook or document is held in memory. A part cannot unpack to more than it declares."""
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    for part in parts:
        check_unpacked(name, part.file_size, part.compress_size)
    size = sum(part.file_size for part in parts)
    check_unpacked(name, size, Path(str(archive.filename)).stat().st_size)
    if size > MAX_OFFICE_BYTES:
        raise BrokenInput(
            f"{name} unpacks to over {MAX_OFFICE_BYTES:,} bytes, which is the limit. Save it as CSV."
        )


def read_xlsx(path: Path, name: str, options: ReadOptions, stack: ExitStack) -> Table:
    """The named sheet, or else the first visible one with the wanted columns or a likely text column."""
    from openpyxl import load_workbook

    with damage_reported(name, "an xlsx workbook"), warnings.catch_warnings(action="ignore"):  # of styles
        workbook = load_workbook(stack.enter_context(path.open("rb")), read_only=True, data_only=True)
        if options.sheet is not None:
            title = find_sheet((sheet.title for sheet in workbook.worksheets), options.sheet, name)
            return grid_table(_sheet_lines(workbook[title], name), f"{name}, sheet {title!r}", "row")
        tables = {
            sheet.title: grid_table(_sheet_lines(sheet, name), name, "row")
            for sheet in workbook.worksheets
            if sheet.sheet_state == "visible" and any(cells for _, cells in _sheet_lines(sheet, name))
        }
    if not tables:
        return grid_table(iter(()), name, "row")

    def promise(title: str) -> tuple[int, bool, bool]:
        columns = [column.lower() for column in tables[title].columns]
        named = any(is_text_name(column) and " " not in column for column in tables[title].columns)
        return sum(column.strip().lower() in columns for column in options.wanted), named, len(columns) > 1

    title = max(tables, key=promise)
    if others := [other for other in tables if other != title]:
        tables[title].notes.append(
            f"Only the sheet {title!r} is read. --sheet names another: {listed(others)}."
        )
    return tables[title]


def _sheet_lines(sheet: Any, name: str) -> Iterator[Line]:
    with damage_reported(name, "an xlsx workbook"):
        sheet.reset_dimensions()  # some programs state them wrongly
        gaps = 0  # the empty cells at the ends of rows, of which a tiny file can claim billions
        for number, row in enumerate(sheet.iter_rows(), 1):
            if number > SHEET_ROWS or len(row) > SHEET_COLUMNS or gaps > _MAX_GAPS:
                raise BrokenInput(
                    f"{name} passes a sheet's limits of {SHEET_ROWS:,} rows, {SHEET_COLUMNS:,} columns and "
                    f"{_MAX_GAPS:,} empty cells that end a row. Delete its far cells, or save it as CSV."
                )
            width = len(row)
            while width and row[width - 1].value in (None, ""):
                width -= 1
            gaps += len(row) - width
            if width:
                yield number, [_sheet_value(cell) for cell in row[:width]]


def _sheet_value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):  # an id shown with its zeros
        return str(value).zfill(len(cell.number_format))
    return value


def read_spss(path: Path, name: str) -> Table:
    """Values, not their labels. What the file declares as missing is missing."""
    import pyreadstat

    def read(**options: Any) -> tuple[dict[str, Any], Any]:
        with damage_reported(name, "an SPSS file"):
            return pyreadstat.read_sav(str(path), output_format="dict", **options)

    def rows() -> Iterator[Row]:
        for offset in count(0, _SPSS_ROWS):
            cells, _ = read(row_offset=offset, row_limit=_SPSS_ROWS)
            chunk = list(zip(*cells.values(), strict=True))
            yield from (dict(zip(cells, map(_spss_value, row), strict=True)) for row in chunk)
            if len(chunk) < _SPSS_ROWS:
                return

    return Table(read(metadataonly=True)[1].column_names, rows())


def _spss_value(value: Any) -> Any:
    if isinstance(value, float):  # SPSS holds every number as a float
        return None if value != value else int(value) if value.is_integer() else float(value)
    return value
