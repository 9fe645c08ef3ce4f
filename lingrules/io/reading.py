"""The one way into a user's file, whatever its format."""

from __future__ import annotations

import logging
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from lingrules.errors import LingrulesError, UsageError
from lingrules.io import binary, published
from lingrules.io.cells import to_text
from lingrules.io.delimited import looks_delimited, read_delimited
from lingrules.io.names import find_sheet, listed
from lingrules.io.nested import with_nested
from lingrules.io.parquet import read_parquet
from lingrules.io.read_options import ReadOptions, given_options
from lingrules.io.records import ASSIGNMENT, read_json
from lingrules.io.streams import (
    COMPRESSORS,
    FAULTS,
    MAX_LINE,
    Source,
    decoded,
    decompressed,
    lines,
    pieces,
)
from lingrules.io.table import BadRecord, Row, Table, peek
from lingrules.io.text_column import find_text_column
from lingrules.text.cleaning import clean

if TYPE_CHECKING:
    import pandas as pd

FilePath = str | PathLike[str]
_FORMATS = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".json": "json",
    ".js": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
}
_PARQUET = (".parquet", ".parq", ".pq")
_RANDOM_ACCESS = (b"PK\x03\x04", b"PAR1\x15", b"$FL2", b"$FL3")  # these cannot be read from start to end
_SAVE_AS = "Save it as CSV, xlsx, JSON Lines, Parquet, SPSS or plain text."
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
    path: FilePath, *, announce: bool = True, wanted: Iterable[str | None] = (), **choices: Any
) -> Iterator[Table]:
    """Open a file, a folder or `-` (stdin). `wanted` and `choices` add to the command's `ReadOptions`."""
    path = Path(path)
    options = replace(given_options(path), **{key: value for key, value in choices.items() if value})
    options = replace(options, wanted=tuple(dict.fromkeys(filter(None, (*options.wanted, *wanted)))))
    with ExitStack() as stack:
        table = _open_folder(path, options) if path.is_dir() else _open_file(path, options, stack)
        if published.is_published(table.columns):
            rows = published.convert(table)
            table = Table(list(published.COLUMNS), rows, table.notes, share_read=table.share_read)
        elif _is_reddit(table.columns):
            table = table.adding(["text"], _add_reddit_text)
        if table.nests:
            try:
                table = with_nested(table, options.wanted)
            except UsageError as error:
                raise UsageError(f"{display_name(path)}: {error}") from None
        for note in table.notes if announce else ():
            logging.getLogger(__name__).info("%s: %s", display_name(path), note)
        yield table


def read_frame(path: FilePath) -> pd.DataFrame:
    """The whole table, with its cells as they were: strings from CSV, and None where nothing was."""
    import pandas as pd

    with open_table(path) as table:
        rows = list(table)
    columns = list(dict.fromkeys([*table.columns, *(key for row in rows for key in row)]))
    return pd.DataFrame([list(map(row.get, columns)) for row in rows], columns=columns, dtype=object)


def read_texts(paths: Iterable[FilePath], text_column: str | None = None) -> list[str | None]:
    texts: list[str | None] = []
    for path in paths:
        with open_table(path, wanted=[text_column]) as table:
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
    return [
        file
        for file in shown
        if file.suffix.lower() in _PARQUET  # but not in `_temporary`, which a failed job leaves behind
        and not any(part[0] == "_" and "=" not in part for part in file.relative_to(folder).parts)
    ] or [file for file in shown if file.suffix.lower() == ".txt"]


def _open_file(path: Path, options: ReadOptions, stack: ExitStack) -> Table:
    file = stack.enter_context(open_bytes(path))
    size = 0 if is_stream(path) else path.stat().st_size
    source = Source(file, display_name(path))
    table = _read(source, path if size else None, options, stack)
    if size and not source.head.startswith(_RANDOM_ACCESS):
        table.share_read = lambda: file.tell() / size
    return table


def _read(
    raw: Source, path: Path | None, options: ReadOptions, stack: ExitStack, zipped: bool = False
) -> Table:
    """`path` is a file on the disk that holds the same bytes, if there is one."""
    source, name = decompressed(raw), raw.name
    if not source.head.startswith(_RANDOM_ACCESS):
        return _read_text(source, options, _suffix(name))
    if source is not raw or path is None:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "table")
        with path.open("wb") as copy:
            shutil.copyfileobj(source, copy)
    if source.head.startswith(b"PAR1"):
        return read_parquet(path, [path], name)
    if source.head.startswith(b"$FL"):
        return binary.read_spss(path, name)
    with binary.damage_reported(name, "an xlsx workbook or a zip"):
        archive = stack.enter_context(zipfile.ZipFile(path))
    if zipped or "[Content_Types].xml" in archive.namelist():
        return binary.read_xlsx(path, name, options, stack)
    if len(members := _tables_in(archive, name)) > 1:
        if options.sheet is None:
            raise UsageError(
                f"{name} holds several files. Unzip it, or name one with --sheet: {listed(members)}."
            )
        members, options = [find_sheet(members, options.sheet, name)], replace(options, sheet=None)
    with binary.damage_reported(name, "a zip"):
        member = stack.enter_context(archive.open(members[0]))
    faults: tuple[type[Exception], ...] = (zipfile.BadZipFile, *FAULTS)
    table = _read(Source(member, f"{name}/{members[0]}", faults), None, options, stack, zipped=True)
    table.notes.insert(0, f"Its file {members[0]!r} is read.")
    return table


def _tables_in(archive: zipfile.ZipFile, name: str) -> list[str]:
    """Hidden files do not count, and nor do notes beside a table."""
    shown = [
        member
        for member in archive.namelist()
        if not any(part.startswith((".", "__MACOSX", "~$")) for part in member.removeprefix("./").split("/"))
    ]
    for suffixes in ((*_FORMATS, *_PARQUET, ".xlsx", ".sav"), (".txt",)):
        if members := [member for member in shown if _suffix(member) in suffixes]:
            return members
    raise LingrulesError(f"{name} is a zip with no table in it. {_SAVE_AS}")


def _suffix(name: str) -> str:
    path = Path(name.lower())
    return Path(path.stem).suffix if path.suffix in COMPRESSORS else path.suffix


def _read_text(source: Source, options: ReadOptions, suffix: str) -> Table:
    notes: list[str] = []
    head, text = decoded(source, options.encoding, notes)
    kind = next((kind for start, kind in _UNREADABLE.items() if source.head.startswith(start)), None)
    controls = len(re.findall("[\x01-\x08\x0e-\x1a]", head))
    if kind or controls > 10 + len(head) / 50 or suffix in (".xlsx", ".parquet", ".sav"):
        raise LingrulesError(f"{source.name} is {kind or 'damaged, or in an unknown format'}. {_SAVE_AS}")
    if not (format := options.format or _FORMATS.get(suffix)):
        is_json = _JSON_START.match(head) or ASSIGNMENT.match(head)
        format = "json" if is_json else "csv" if looks_delimited(head) else "text"
        if format == "csv" and suffix:
            notes.append("It is read as a table whose first row names the columns.")
    if format == "text":
        table = Table(["text"], ({"text": line.rstrip("\r\n")} for line in lines(text)))
    elif format in ("json", "jsonl"):
        table = read_json(head, text, options, by_line=format == "jsonl")
    else:
        table = read_delimited(head, text, "\t" if format == "tsv" else ",", options.quoting)
    if options.sheet is not None and not table.nests:
        notes.append("It has no sheets, so --sheet does not apply to it.")
    table.notes[:0] = notes
    return table


def _open_folder(folder: Path, options: ReadOptions) -> Table:
    if not (files := folder_files(folder)):
        raise LingrulesError(f"{folder} has no .txt or .parquet files. Name the files to read instead.")
    if files[0].suffix.lower() != ".txt":
        return read_parquet(folder, files, str(folder))

    def read(path: Path) -> Row:
        notes: list[str] = []
        with path.open("rb") as file:
            _, stream = decoded(Source(file, str(path)), options.encoding, notes)
            parts, _ = peek(pieces(stream, MAX_LINE), MAX_LINE + 1, len)
        for note in notes:
            logging.getLogger(__name__).info("%s: %s", path, note)
        if len(text := "".join(parts)) > MAX_LINE:
            return BadRecord(f"{path}: over {MAX_LINE:,} characters long.")
        return {"file": path.relative_to(folder).as_posix(), "text": text}

    return Table(["file", "text"], map(read, files))


def _is_reddit(columns: list[str]) -> bool:
    names = set(columns)
    return "text" not in names and ({"title", "selftext"} <= names or {"body", "subreddit"} <= names)


def _add_reddit_text(row: Row) -> Row:
    """A comment's body, or a submission's title, a blank line and its selftext, unless that was removed."""
    title, selftext = to_text(row.get("title")), to_text(row.get("selftext"))
    if title and selftext and clean(selftext[:200]).status != "removed":
        title = f"{title}\n\n{selftext}"
    row.setdefault("text", row.get("body") or title or selftext)
    return row
