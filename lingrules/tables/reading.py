"""The one way into a user's file, whatever its format."""

from __future__ import annotations

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING

from lingrules.errors import LingrulesError
from lingrules.tables import binary
from lingrules.tables.cells import to_text
from lingrules.tables.delimited import looks_delimited, read_delimited
from lingrules.tables.records import read_json
from lingrules.tables.streams import MAX_LINE, Source, decoded, decompressed, lines, pieces
from lingrules.tables.table import BadRecord, Partition, Row, Table, peek
from lingrules.tables.text_column import find_text_column
from lingrules.tasks.humility import published
from lingrules.text.cleaning import clean

if TYPE_CHECKING:
    import pandas as pd

FilePath = str | PathLike[str]
_FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}
_ARCHIVES = (".gz", ".bz2", ".xz", ".zst")
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:\{|"|\]\s*$))')
_UNREADABLE = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"SQLite format": "a database",
    b"<stata_dta>": "a Stata file",
    b"{\\rtf": "an RTF document",
}


@contextmanager
def open_table(
    path: FilePath, *, encoding: str | None = None, format: str | None = None, announce: bool = True
) -> Iterator[Table]:
    """Open a file, a folder or `-` (stdin). `format` is csv, tsv, json, jsonl or text, if it is known."""
    path = Path(path)
    with ExitStack() as stack:
        table = _open_folder(path, encoding) if path.is_dir() else _open_file(path, encoding, format, stack)
        if published.is_published(table.columns):
            table = Table(
                list(published.COLUMNS), published.convert(table), table.notes, (), {}, table.share_read
            )
        elif _is_reddit(table.columns):
            table = _with_reddit_text(table)
        for note in table.notes if announce else ():
            logging.getLogger(__name__).info("%s: %s", display_name(path), note)
        yield table


def read_frame(path: FilePath, *, encoding: str | None = None) -> pd.DataFrame:
    """The whole table, with its cells as they were: strings from CSV, and None where nothing was."""
    import pandas as pd

    with open_table(path, encoding=encoding) as table:
        rows = list(table)
    columns = list(dict.fromkeys([*table.columns, *(key for row in rows for key in row)]))
    return pd.DataFrame([list(map(row.get, columns)) for row in rows], columns=columns, dtype=object)


def read_texts(paths: Iterable[FilePath], text_column: str | None = None) -> list[str | None]:
    texts: list[str | None] = []
    for path in paths:
        with open_table(path) as table:
            column = find_text_column(table.columns, text_column, table.sample())
            texts += (to_text(row[column]) for row in table)
    return texts


def open_bytes(path: Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb")


def display_name(path: Path) -> str:
    return "stdin" if str(path) == "-" else str(path)


def is_stream(path: Path) -> bool:
    """Whether this is stdin, a pipe or a device, which can be read or written only once."""
    return str(path) == "-" or (path.exists() and not (path.is_file() or path.is_dir()))


def folder_files(folder: Path) -> list[Path]:
    """The files that are read from a folder: Parquet if it has any, and otherwise `.txt`."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    shown = [file for file in files if not any(part[0] == "." for part in file.relative_to(folder).parts)]
    return [file for file in shown if file.suffix.lower() in (".parquet", ".parq", ".pq")] or [
        file for file in shown if file.suffix.lower() == ".txt"
    ]


def _open_file(path: Path, encoding: str | None, format: str | None, stack: ExitStack) -> Table:
    name = display_name(path)
    file = stack.enter_context(open_bytes(path))
    raw = Source(file, name)
    source = decompressed(raw)
    if source.head.startswith((b"PK\x03\x04", b"PAR1\x15", b"$FL2", b"$FL3")):
        if source is not raw or is_stream(path):  # these formats cannot be read from start to end
            path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "table")
            with path.open("wb") as copy:
                shutil.copyfileobj(source, copy)
        if source.head.startswith(b"PK"):
            return binary.read_xlsx(path, name, stack)
        return (
            binary.read_parquet(path, [path], name)
            if source.head[:1] == b"P"
            else binary.read_spss(path, name)
        )
    suffix = Path(path.stem if path.suffix.lower() in _ARCHIVES else path.name).suffix.lower()
    table = _read_text(source, encoding, format, suffix)
    if not is_stream(path) and (size := path.stat().st_size):
        table.share_read = lambda: file.tell() / size
    return table


def _read_text(source: Source, encoding: str | None, format: str | None, suffix: str) -> Table:
    notes: list[str] = []
    head, text = decoded(source, encoding, notes)
    kind = next((kind for start, kind in _UNREADABLE.items() if source.head.startswith(start)), None)
    controls = len(re.findall("[\x01-\x08\x0e-\x1a]", head))
    if kind or controls > 10 + len(head) / 50 or suffix in (".xlsx", ".parquet", ".sav"):
        raise LingrulesError(
            f"{source.name} is {kind or 'damaged, or in an unknown format'}. "
            "Save it as CSV, xlsx, JSON Lines, Parquet, SPSS or plain text."
        )
    if not (format := format or _FORMATS.get(suffix)):
        format = "json" if _JSON_START.match(head) else "csv" if looks_delimited(head) else "text"
        if format == "csv" and suffix:
            notes.append("It is read as a table whose first row names the columns.")
    if format == "text":
        table = Table(["text"], ({"text": line.rstrip("\r\n")} for line in lines(text)))
    elif format in ("json", "jsonl"):
        table = read_json(head, text, by_line=format == "jsonl")
    else:
        table = read_delimited(head, text, "\t" if format == "tsv" else ",")
    table.notes[:0] = notes
    return table


def _open_folder(folder: Path, encoding: str | None) -> Table:
    if not (files := folder_files(folder)):
        raise LingrulesError(f"{folder} has no .txt or .parquet files. Name the files to read instead.")
    if files[0].suffix.lower() != ".txt":
        return binary.read_parquet(folder, files, str(folder))

    def read(path: Path) -> Row:
        notes: list[str] = []
        with path.open("rb") as file:
            parts, _ = peek(
                pieces(decoded(Source(file, str(path)), encoding, notes)[1], MAX_LINE), MAX_LINE + 1, len
            )
        for note in notes:
            logging.getLogger(__name__).info("%s: %s", path, note)
        if len(text := "".join(parts)) > MAX_LINE:
            return BadRecord(f"{path}: over {MAX_LINE:,} characters long.")
        return {"file": path.relative_to(folder).as_posix(), "text": text}

    return Table(["file", "text"], map(read, files))


def _is_reddit(columns: list[str]) -> bool:
    names = set(columns)
    return "text" not in names and ({"title", "selftext"} <= names or {"body", "subreddit"} <= names)


def _with_reddit_text(table: Table) -> Table:
    return replace(
        table,
        columns=[*table.columns, "text"],
        rows=map(_add_reddit_text, table.rows),
        added=("text",),
        partitions=lambda: [part._replace(read=partial(_read_reddit, part)) for part in table.partitions()],
    )


def _read_reddit(partition: Partition) -> Iterator[Row]:
    return map(_add_reddit_text, partition.read())


def _add_reddit_text(row: Row) -> Row:
    """A comment's body, or a submission's title, a blank line and its selftext, unless that was removed."""
    title, selftext = to_text(row.get("title")), to_text(row.get("selftext"))
    if title and selftext and clean(selftext[:200]).status != "removed":
        title = f"{title}\n\n{selftext}"
    row.setdefault("text", row.get("body") or title or selftext)
    return row
