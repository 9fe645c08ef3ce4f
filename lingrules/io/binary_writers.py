"""Writers of Parquet and xlsx."""

import json
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.io.binary import SHEET_COLUMNS, SHEET_ROWS
from lingrules.io.cells import to_text
from lingrules.io.table import Row
from lingrules.io.writers import Writer
from lingrules.text.cleaning import repair

_ROW_GROUP_BYTES = 16 << 20
_CELL_CHARACTERS = 32_767
_MOMENTS: dict[str, tuple[Any, str]] = {
    "datetime": (datetime, "yyyy-mm-dd hh:mm:ss"),
    "date": (date, "yyyy-mm-dd"),
    "time": (time, "hh:mm:ss"),
}


class ParquetWriter(Writer):
    """The spool holds an Arrow stream per batch, each with the types that fit that batch.

    A column whose batches disagree (`edited` is false or a time) becomes text, as does nested JSON.
    """

    def header(self) -> bytes:
        return self.encode([], [])

    def encode(self, rows: Sequence[Row], results: Sequence[list[Any]]) -> bytes:
        import pyarrow as pa

        layout, kinds = self.layout, {str: pa.string(), float: pa.float64(), int: pa.int64()}
        names = [*layout.columns, *layout.late_keys(rows)]
        arrays = [_array([row.get(name) for row in rows], layout.types.get(name)) for name in names]
        for index, kind in enumerate(layout.results.values()):
            arrays.append(_array([cells[index] for cells in results], kinds[kind]))
        table = pa.table(arrays, names=[repair(name) for name in (*names, *layout.results)])
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, table.schema) as stream:
            stream.write_table(table)
        return sink.getvalue().to_pybytes()

    def finish(self, spool: Path, output: Path, late: Sequence[str]) -> None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        found: dict[str, set[Any]] = {repair(name): set() for name in self.layout.names(late)}
        for table in _spooled_tables(spool):
            for name, column in zip(table.column_names, table.columns, strict=True):
                inexact = column.type == pa.int64() and not _fits_floats(column)
                found[name] |= {column.type, "inexact"} if inexact else {column.type}
        schema = pa.schema((name, _common_type(types)) for name, types in found.items())
        with pq.ParquetWriter(output, schema) as file:
            group, size = [], 0
            for table in _spooled_tables(spool):
                group.append(pa.table([_converted(table, field) for field in schema], schema=schema))
                if (size := size + table.nbytes) > _ROW_GROUP_BYTES:
                    file.write_table(pa.concat_tables(group))
                    group, size = [], 0
            if group:
                file.write_table(pa.concat_tables(group))


def _array(cells: list[Any], arrow_type: Any) -> Any:
    import pyarrow as pa

    kinds = set(map(type, cells)) - {type(None)}
    is_uniform = kinds == {int, float} or (len(kinds) <= 1 and not kinds & {dict, list, tuple})
    if arrow_type is not None or is_uniform:
        with suppress(pa.ArrowException, OverflowError, UnicodeError, TypeError):
            return pa.array(cells, arrow_type)
    return pa.array([text and repair(text) for text in map(to_text, cells)], pa.string())


def _fits_floats(column: Any) -> bool:
    with suppress(ValueError):
        column.cast("float64")
        return True
    return False


def _common_type(types: set[Any]) -> Any:
    import pyarrow as pa

    if types - {pa.null()} == {pa.int64(), pa.float64()}:
        return pa.float64()
    types = types - {pa.null(), "inexact"}
    return types.pop() if len(types) == 1 else pa.string()


def _converted(table: Any, field: Any) -> Any:
    import pyarrow as pa

    if field.name not in table.column_names or table[field.name].type == pa.null():
        return pa.nulls(len(table), field.type)
    column = table[field.name]
    if column.type != field.type == pa.string():
        return pa.array(map(to_text, column.to_pylist()), pa.string())
    return column.cast(field.type)


def _spooled_tables(spool: Path) -> Iterator[Any]:
    import pyarrow as pa

    with pa.OSFile(str(spool)) as file:
        while file.tell() < file.size():
            yield pa.ipc.open_stream(file).read_all()


class XlsxWriter(Writer):
    """The spool holds a JSON object per row, in which a list is a date or a time."""

    def encode(self, rows: Sequence[Row], results: Sequence[list[Any]]) -> bytes:
        self.check_size(len(rows))
        lines = []
        for row, cells in zip(rows, results, strict=True):
            pairs = (*row.items(), *zip(self.layout.results, cells, strict=True))
            lines.append(json.dumps({name: _sheet_cell(name, cell) for name, cell in pairs}) + "\n")
        return "".join(lines).encode()

    def check_size(self, rows: int) -> None:
        if rows >= SHEET_ROWS:
            raise LingrulesError(f"A worksheet holds {SHEET_ROWS - 1:,} rows at most. Write CSV or Parquet.")

    def finish(self, spool: Path, output: Path, late: Sequence[str]) -> None:
        import xlsxwriter

        if len(names := self.layout.names(late)) > SHEET_COLUMNS:
            raise LingrulesError(
                f"A worksheet holds {SHEET_COLUMNS:,} columns at most. Write CSV or Parquet."
            )
        options = {"constant_memory": True, "tmpdir": str(output.parent), "use_zip64": True}
        workbook = xlsxwriter.Workbook(output, options)
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # so that equal runs give equal bytes
        formats = {kind: workbook.add_format({"num_format": shown}) for kind, (_, shown) in _MOMENTS.items()}
        sheet = workbook.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(names) - 1, 20)

        def write(number: int, cells: Any) -> None:
            for column, cell in enumerate(cells):
                if isinstance(cell, list):
                    moment = _MOMENTS[cell[0]][0].fromisoformat(cell[1])
                    sheet.write_datetime(number, column, moment, formats[cell[0]])
                elif not isinstance(cell, str):
                    sheet.write(number, column, cell)
                elif cell.startswith("<r>") and cell.endswith("</r>"):  # the library would take it for markup
                    sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:])
                elif cell:
                    sheet.write_string(number, column, cell)

        write(0, map(repair, names))
        with spool.open("rb") as file:
            for number, line in enumerate(file, 1):
                write(number, map(json.loads(line).get, names))
        try:
            workbook.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None


def _sheet_cell(name: str, cell: Any) -> Any:
    """What a worksheet cannot hold exactly, such as a number of over 15 digits, becomes text."""
    if (isinstance(cell, int) and abs(cell) < 10**15) or (isinstance(cell, float) and math.isfinite(cell)):
        return cell
    if not getattr(cell, "tzinfo", None) and getattr(cell, "year", 1901) > 1900:
        for kind, (type_, _) in _MOMENTS.items():
            if isinstance(cell, type_):
                return [kind, cell.isoformat()]
    text = repair(to_text(cell) or "")
    if (length := len(text.encode("utf-16-le")) // 2) > _CELL_CHARACTERS:
        raise LingrulesError(
            f"A cell of {name!r} has {length:,} characters (an emoji counts as two), and a worksheet's "
            f"cell holds {_CELL_CHARACTERS:,}. Write CSV, JSON Lines or Parquet, or leave that column out."
        )
    return text
