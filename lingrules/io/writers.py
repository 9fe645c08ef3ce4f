"""Writers of CSV and JSON.

A writer works in two steps, so that any process can do the first and a run can stop between any two
batches. `encode` turns a batch into bytes, which are appended to a spool; `finish` makes the output of it.
"""

import csv
import json
import os
import re
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from lingrules.io.cells import to_json, to_text
from lingrules.io.streams import MAX_LINE
from lingrules.io.table import BrokenInput, Row
from lingrules.text.cleaning import repair

# What Excel would run as a formula, or strip of zeros or digits.
_AT_RISK = re.compile(r"(?!-\d+(?:\.\d+)?(?:e[-+]\d+)?\Z)\s*[-=+@]|[\t\r]|-?(?:0\d+|\d{16,})\Z")


@dataclass(frozen=True)
class Layout:
    """An output has the input's columns, then any keys that turned up late in JSON, then the results."""

    columns: list[str]
    results: Mapping[str, type]
    types: Mapping[str, Any] = field(default_factory=dict)  # the Arrow types of a Parquet input

    def names(self, late: Sequence[str] = ()) -> list[str]:
        return [*self.columns, *late, *self.results]

    def late_keys(self, rows: Sequence[Row]) -> list[str]:
        """The rows' keys that are no columns. One that a result would overwrite is refused."""
        known = set(self.columns)
        if all(map(known.issuperset, rows)):
            return []
        late = list(dict.fromkeys(key for row in rows for key in row if key not in known))
        if taken := [key for key in late if key in self.results]:
            raise BrokenInput(column_exists(taken[0]))
        return late


def unguarded(cell: str) -> str:
    """A cell without the apostrophe that kept Excel from running or altering it."""
    return cell[1:] if cell[:1] == "'" and _AT_RISK.match(cell, 1) else cell


def column_exists(name: str) -> str:
    return (
        f"The input already has a column {name!r}. Give the new columns a prefix, as in --prefix new_, "
        "or choose the input's columns with --keep."
    )


@dataclass(frozen=True)
class Writer(ABC):
    layout: Layout
    kind: str
    archive: str = ""
    excel: bool = False
    streaming: bool = False  # the spool is the output, and there will be no `finish`

    def header(self) -> bytes:
        return b""

    @abstractmethod
    def encode(self, rows: Sequence[Row], results: Sequence[list[Any]]) -> bytes: ...

    def finish(self, spool: Path, output: Path, late: Sequence[str]) -> None:
        """Write the output, given the keys that the layout's columns lack. The spool stays as it is."""
        if self.archive:
            with spool.open("rb") as file:
                self._write(iter(partial(file.read, 1 << 20), b""), output)
        else:
            try:
                os.link(spool, output)
            except OSError:  # not every file system has links
                shutil.copyfile(spool, output)

    def check_size(self, rows: int) -> None:  # noqa: B027 (most formats have no limit)
        """Refuse more rows than the format holds."""

    def _write(self, chunks: Iterable[bytes], output: Path) -> None:
        from xopen import xopen

        with xopen(output, "wb", threads=0, format=self.archive[1:] or None) as file:
            file.writelines(chunks)


class CsvWriter(Writer):
    """In the spool, a row's late keys wait in one more cell, as JSON."""

    def header(self) -> bytes:
        return "\ufeff".encode() * self.excel + self._lines([self.layout.names()])

    def encode(self, rows: Sequence[Row], results: Sequence[list[Any]]) -> bytes:
        columns = self.layout.columns
        lines = [
            [cell if type(cell) is str else to_text(cell) for cell in map(row.get, columns)] + cells
            for row, cells in zip(rows, results, strict=True)
        ]
        if not self.streaming and (late := self.layout.late_keys(rows)):
            for row, line in zip(rows, lines, strict=True):
                line.append(to_json({key: to_text(row[key]) for key in late if key in row}))
        return self._lines(lines)

    def finish(self, spool: Path, output: Path, late: Sequence[str]) -> None:
        if late:
            self._write(self._widened(spool, late), output)
        else:
            super().finish(spool, output, late)

    def _widened(self, spool: Path, late: Sequence[str]) -> Iterator[bytes]:
        before, width = len(self.layout.columns), len(self.layout.names())
        yield replace(self, layout=replace(self.layout, columns=[*self.layout.columns, *late])).header()
        csv.field_size_limit(max(csv.field_size_limit(), 4 * MAX_LINE))
        with spool.open(encoding="utf-8-sig", newline="") as file:
            for line in islice(csv.reader(file, self._dialect), 1, None):
                waiting = json.loads(line.pop()) if len(line) > width else {}
                yield self._lines([[*line[:before], *map(waiting.get, late), *line[before:]]])

    @property
    def _dialect(self) -> str:
        return "excel-tab" if self.kind == "tsv" else "excel"

    def _lines(self, lines: list[list[Any]]) -> bytes:
        if self.excel:
            lines = [[f"'{c}" if type(c) is str and _AT_RISK.match(c) else c for c in line] for line in lines]
        # Only with CRLF as its line ending does the csv module quote a lone CR.
        written: list[str] = []
        csv.writer(SimpleNamespace(write=written.append), self._dialect).writerows(lines)
        text = "".join(written if self.excel else [f"{line[:-2]}\n" for line in written])
        try:
            return text.encode()
        except UnicodeEncodeError:
            return repair(text).encode()


class JsonLinesWriter(Writer):
    def encode(self, rows: Sequence[Row], results: Sequence[list[Any]]) -> bytes:
        names = self.layout.results
        records = (
            row | dict(zip(names, cells, strict=True)) for row, cells in zip(rows, results, strict=True)
        )
        text = "".join(f"{to_json(record)}\n" for record in records)
        for separator in "\x85\u2028\u2029":  # some readers take these for the end of a line
            text = text.replace(separator, f"\\u{ord(separator):04x}")
        return text.encode(errors="backslashreplace")  # which is how JSON spells half an emoji


class JsonWriter(JsonLinesWriter):
    def finish(self, spool: Path, output: Path, late: Sequence[str]) -> None:
        def chunks() -> Iterator[bytes]:
            yield b"["
            with spool.open("rb") as file:
                yield from (b"," * bool(number) + b"\n" + line[:-1] for number, line in enumerate(file))
            yield b"\n]\n"

        self._write(chunks(), output)
