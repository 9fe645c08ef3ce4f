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
from typing import IO, TYPE_CHECKING

from lingrules.errors import LingrulesError, UsageError
from lingrules.io import binary, published
from lingrules.io.cells import text_of, to_text
from lingrules.io.delimited import looks_delimited, read_delimited
from lingrules.io.names import find_sheet, listed
from lingrules.io.nested import with_first_found, with_nested
from lingrules.io.outputs import is_stream
from lingrules.io.parquet import read_parquet
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.records import ASSIGNMENT, read_json
from lingrules.io.streams import ARCHIVES, Source, check_unpacked, decoded, lines, unpacked, whole
from lingrules.io.table import BadRecord, Row, Table
from lingrules.io.text_column import find_text_column
from lingrules.io.transcripts import read_captions, read_docx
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
    ".vtt": "vtt",
    ".srt": "srt",
}
_TEXTS = (".txt", ".vtt", ".srt", ".docx")  # in a folder, each such file is one text
_SRT_START = re.compile(r"\s*\d+\s+[\d:]+,\d+ --> ")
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
logger = logging.getLogger(__name__)


@contextmanager
def open_table(path: FilePath, options: ReadOptions = GUESSED, *, announce: bool = True) -> Iterator[Table]:
    """Open a file, a folder or `-` (stdin)."""
    path = Path(path)
    with ExitStack() as stack:
        table = _open_folder(path, options) if path.is_dir() else _open_file(path, options, stack)
        if published.is_published(table.columns):
            rows = published.convert(table)
            table = Table(list(published.COLUMNS), rows, table.notes, share_read=table.share_read)
        elif _is_reddit(table.columns):
            table = table.adding(["text"], _add_reddit_text)
        try:
            table = with_first_found(table, options.wanted)
            table = with_nested(table, options.wanted) if table.nests else table
        except UsageError as error:
            raise UsageError(f"{display_name(path)}: {error}") from None
        for note in table.notes if announce else ():
            logger.info("%s: %s", display_name(path), note)
        yield table


def read_frame(path: FilePath, options: ReadOptions = GUESSED) -> pd.DataFrame:
    """The whole table, with its cells as they were: strings from CSV, and None where nothing was."""
    import pandas as pd

    with open_table(path, options) as table:
        rows = list(table)
    columns = list(dict.fromkeys([*table.columns, *(key for row in rows for key in row)]))
    return pd.DataFrame([list(map(row.get, columns)) for row in rows], columns=columns, dtype=object)


def read_texts(
    paths: Iterable[FilePath], text_column: str | None = None, options: ReadOptions = GUESSED
) -> list[str | None]:
    texts: list[str | None] = []
    for path in paths:
        with open_table(path, options.wanting(text_column)) as table:
            column = find_text_column(table.columns, text_column, table.sample())
            texts += (to_text(text_of(row[column])) for row in table)
    return texts


def open_bytes(path: Path) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb")


def display_name(path: Path) -> str:
    return "stdin" if str(path) == "-" else str(path)


def folder_files(folder: Path) -> list[Path]:
    """The files that are read from a folder: Parquet if it has any, and otherwise texts and transcripts."""
    shown = _shown_files(folder)
    return [
        file
        for file in shown
        if file.suffix.lower() in _PARQUET  # but not in `_temporary`, which a failed job leaves behind
        and not any(part[0] == "_" and "=" not in part for part in file.relative_to(folder).parts)
    ] or [file for file in shown if file.suffix.lower() in _TEXTS]


def _shown_files(folder: Path) -> list[Path]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return [file for file in files if not _is_hidden(file.relative_to(folder).parts)]


def _is_hidden(parts: Iterable[str]) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$", "_SUCCESS")) for part in parts)


def _open_file(path: Path, options: ReadOptions, stack: ExitStack) -> Table:
    size = 0 if is_stream(path) else path.stat().st_size
    source = Source(stack.enter_context(open_bytes(path)), display_name(path))
    is_direct = bool(size) and source.head.startswith(_RANDOM_ACCESS)
    table = _read(source, path if is_direct else None, options, stack)
    if size and not is_direct:
        table.share_read = lambda: source.taken / size
    return table


def _read(
    raw: Source, path: Path | None, options: ReadOptions, stack: ExitStack, zipped: bool = False
) -> Table:
    """`path` is a file on the disk that holds the same bytes and can be read as it is, if there is one."""
    source, name = unpacked(raw), raw.title
    if not source.head.startswith(_RANDOM_ACCESS):
        return _read_text(source, options, _suffix(name))
    if path is None:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "table")
        with path.open("wb") as copy:
            shutil.copyfileobj(source, copy)
    if source.head.startswith(b"PAR1"):
        return read_parquet(path, [path], name)
    if source.head.startswith(b"$FL"):
        return binary.read_spss(path, name)
    with binary.damage_reported(name, "an Office file or a zip"):
        archive = stack.enter_context(zipfile.ZipFile(path))
    if zipped or "[Content_Types].xml" in archive.namelist():
        binary.check_office_size(archive, name)
        is_word = any(member.startswith("word/") for member in archive.namelist())
        return read_docx(path, name) if is_word else binary.read_xlsx(path, name, options, stack)
    if len(members := _tables_in(archive, name)) > 1:
        if options.sheet is None:
            raise UsageError(
                f"{name} holds several files. Unzip it, or name one with --sheet: {listed(members)}."
            )
        members, options = [find_sheet(members, options.sheet, name)], replace(options, sheet=None)
    entry = archive.getinfo(members[0])
    check_unpacked(name, entry.file_size, packed := min(entry.compress_size, path.stat().st_size))
    with binary.damage_reported(name, "a zip"):
        member = stack.enter_context(archive.open(entry))
    inner = Source(member, f"{name}/{entry.filename}", lambda: packed)
    table = _read(inner, None, options, stack, zipped=True)
    table.notes.insert(0, f"Its file {entry.filename!r} is read.")
    return table


def _tables_in(archive: zipfile.ZipFile, name: str) -> list[str]:
    """Hidden files do not count, and nor do notes beside a table."""
    shown = [each for each in archive.namelist() if not _is_hidden(each.removeprefix("./").split("/"))]
    for suffixes in ((*_FORMATS, *_PARQUET, ".xlsx", ".sav"), _TEXTS):
        if members := [member for member in shown if _suffix(member) in suffixes]:
            return members
    raise LingrulesError(f"{name} is a zip with no table in it. {_SAVE_AS}")


def _suffix(name: str) -> str:
    path = Path(name.lower())
    return Path(path.stem).suffix if path.suffix in ARCHIVES else path.suffix


def _read_text(source: Source, options: ReadOptions, suffix: str) -> Table:
    notes: list[str] = []
    head, text = decoded(source, options.encoding, notes)
    kind = next((kind for start, kind in _UNREADABLE.items() if source.head.startswith(start)), None)
    controls = len(re.findall("[\x01-\x08\x0e-\x1a]", head))
    if kind or controls > 10 + len(head) / 50 or suffix in (".xlsx", ".docx", ".parquet", ".sav"):
        raise LingrulesError(f"{source.title} is {kind or 'damaged, or in an unknown format'}. {_SAVE_AS}")
    if head.count("\0") > len(head.strip("\0")) / 3 and not re.search("\0{4}", head):
        raise LingrulesError(
            f"{source.title} looks like UTF-16 that is damaged or has no byte-order mark. Give "
            "--encoding utf-16-le, or save it as UTF-8."
        )
    if not (format := options.format or _FORMATS.get(suffix)):
        format = _format_of(head)
        if format == "csv" and suffix:
            notes.append("It is read as a table whose first row names the columns.")
    if format == "text":
        table = Table(["text"], ({"text": line.rstrip("\r\n")} for line in lines(text)))
    elif format in ("vtt", "srt"):
        table = read_captions(whole(text), format, source.title)
    elif format in ("json", "jsonl"):
        table = read_json(head, text, options, by_line=format == "jsonl")
    else:
        table = read_delimited(head, text, "\t" if format == "tsv" else ",", options.quoting)
    if options.sheet is not None and not table.nests:
        notes.append("It has no sheets, so --sheet does not apply to it.")
    table.notes[:0] = notes
    return table


def _format_of(head: str) -> str:
    if head.startswith("WEBVTT") or _SRT_START.match(head):
        return "vtt" if head[0] == "W" else "srt"
    if _JSON_START.match(head) or ASSIGNMENT.match(head):
        return "json"
    return "csv" if looks_delimited(head) else "text"


def _open_folder(folder: Path, options: ReadOptions) -> Table:
    if not (files := folder_files(folder)):
        kinds = ", ".join((*_TEXTS, _PARQUET[0]))
        raise LingrulesError(f"{folder} has no file of these kinds: {kinds}. Name the files to read instead.")
    if files[0].suffix.lower() in _TEXTS:
        table = Table(["file", "text"], (_as_one_text(file, folder, options) for file in files))
    else:
        table = read_parquet(folder, files, str(folder))
    if others := sorted({*_shown_files(folder)} - {*files}):
        kinds = listed(sorted({file.suffix.lower() or file.name for file in others}))
        table.notes.append(f"Files of other kinds are not read: {len(others):,} ({kinds}).")
    return table


def _as_one_text(path: Path, folder: Path, options: ReadOptions) -> Row:
    notes: list[str] = []
    try:
        if path.suffix.lower() == ".txt":
            with path.open("rb") as file:
                text = whole(decoded(Source(file, str(path)), options.encoding, notes)[1])
        else:
            text = "\n\n".join(filter(None, read_texts([path], "text", ReadOptions(options.encoding))))
    except UsageError:
        raise
    except LingrulesError as error:
        return BadRecord(str(error))
    for note in notes:
        logger.info("%s: %s", path, note)
    return {"file": path.relative_to(folder).as_posix(), "text": text}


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
