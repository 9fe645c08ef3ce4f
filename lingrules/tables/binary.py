"""Excel workbooks, Parquet and SPSS files."""

import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lingrules.errors import LingrulesError
from lingrules.tables.grids import Line, grid_table
from lingrules.tables.names import is_text_name
from lingrules.tables.table import BrokenInput, Partition, Row, Table

_ESCAPE = re.compile(r"_x(00[01][0-9A-F])_")  # how a workbook holds a control character
_SPSS_ROWS = 50_000


@contextmanager
def _reading(name: str, kind: str) -> Iterator[None]:
    """These libraries raise all sorts of errors on a damaged file."""
    try:
        yield
    except LingrulesError:
        raise
    except Exception as error:
        raise BrokenInput(f"{name} cannot be read as {kind} ({error}). Save or copy it again.") from error


def read_xlsx(path: Path, name: str, stack: ExitStack) -> Table:
    """The first visible sheet with a likely text column, or else with several columns."""
    from openpyxl import load_workbook

    with _reading(name, "an xlsx workbook"), warnings.catch_warnings(action="ignore"):  # of styles
        workbook = load_workbook(stack.enter_context(path.open("rb")), read_only=True, data_only=True)
        tables = {
            sheet.title: grid_table(_sheet_lines(sheet, name), name, "row")
            for sheet in workbook.worksheets
            if sheet.sheet_state == "visible" and any(cells for _, cells in _sheet_lines(sheet, name))
        }
    if not tables:
        return grid_table(iter(()), name, "row")

    def promise(title: str) -> tuple[bool, bool]:
        columns = tables[title].columns
        return any(is_text_name(column) and " " not in column for column in columns), len(columns) > 1

    title = max(tables, key=promise)
    if len(tables) > 1:
        tables[title].notes.append(f"Of its {len(tables)} sheets, only {title!r} is read.")
    return tables[title]


def _sheet_lines(sheet: Any, name: str) -> Iterator[Line]:
    with _reading(name, "an xlsx workbook"):
        sheet.reset_dimensions()  # some programs state them wrongly
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = [_sheet_value(cell) for cell in row]
            while cells and cells[-1] in (None, ""):
                cells.pop()
            yield number, cells


def _sheet_value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):  # an id shown with its zeros
        return str(value).zfill(len(cell.number_format))
    return value


def read_parquet(root: Path, files: list[Path], name: str) -> Table:
    """A file, or a folder of them as Spark and Dask write it."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    with _reading(name, "Parquet"):
        names = [_folder_keys(file, root) for file in files]
        schema = pa.unify_schemas([pq.read_schema(file) for file in files], promote_options="permissive")
    types = dict(zip(schema.names, schema.types, strict=True))
    types |= {key: pa.string() for keys in names for key in keys if key not in types}

    share = 0.0

    def partitions() -> list[Partition]:
        found, stop = [], 0
        with _reading(name, "Parquet"):
            for file, keys, metadata in zip(files, names, map(pq.read_metadata, files), strict=True):
                for group in range(metadata.num_row_groups):
                    start, stop = stop, stop + metadata.row_group(group).num_rows
                    found.append(
                        Partition(start, stop, partial(_row_group, file.absolute(), group, keys, name))
                    )
        return found

    def rows() -> Iterator[Row]:
        nonlocal share
        for part in (parts := partitions()):
            for done, row in enumerate(part.read(), part.start + 1):
                share = done / parts[-1].stop
                yield row

    return Table(list(types), rows(), types=types, share_read=lambda: share, partitions=partitions)


def _row_group(path: Path, group: int, folder_keys: Row, name: str) -> Iterator[Row]:
    import pyarrow.parquet as pq

    with _reading(name, "Parquet"), pq.ParquetFile(path, buffer_size=1 << 20) as file:
        for batch in file.iter_batches(1000, [group], use_threads=False):
            yield from (row | folder_keys for row in batch.to_pylist())


def _folder_keys(file: Path, root: Path) -> dict[str, str | None]:
    """The columns that a partitioned folder keeps in its subfolders' names, such as `year=2020`."""
    pairs = (part.split("=", 1) for part in file.relative_to(root).parts[:-1] if "=" in part)
    return {key: None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value) for key, value in pairs}


def read_spss(path: Path, name: str) -> Table:
    """Values, not their labels. What the file declares as missing is missing."""
    import pyreadstat

    def read(**options: Any) -> tuple[dict[str, Any], Any]:
        with _reading(name, "an SPSS file"):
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
