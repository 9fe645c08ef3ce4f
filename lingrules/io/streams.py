"""From a file's bytes to its text: decompression, encodings and lines."""

import io
import lzma
import sys
import zlib
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from typing import IO, Any

from lingrules.io.decoding import open_text
from lingrules.io.table import BrokenInput, peek

MAX_LINE = 16_000_000  # characters in a line, a cell or a JSON record
ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
COMPRESSORS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma", ".zst": ZSTD}
FAULTS: tuple[type[Exception], ...] = (EOFError, OSError, zlib.error, lzma.LZMAError)  # of a damaged archive
_CHUNK = 1 << 16


class Source(io.RawIOBase):
    """Bytes whose `head` can be looked at before they are read, even from a pipe."""

    def __init__(self, file: Any, name: str, faults: tuple[type[Exception], ...] = ()) -> None:
        self.name = name
        head, rest = peek(self._read_chunks(file, faults), _CHUNK, len)
        self.head = b"".join(head)
        self._chunks, self._chunk = chain(head, rest), memoryview(b"")

    def _read_chunks(self, file: Any, faults: tuple[type[Exception], ...]) -> Iterator[bytes]:
        try:
            yield from iter(partial(file.read1, _CHUNK), b"")
        except faults as error:
            raise BrokenInput(
                f"{self.name} is truncated or damaged ({error}). Download or copy it again."
            ) from error

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._chunk or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(chunk))
        buffer[:size], self._chunk = chunk[:size], chunk[size:]
        return size


def decompressed(source: Source) -> Source:
    """The content of a gzip, bzip2, xz or zstd archive, whatever its name. Anything else stays as it is."""
    head, options, faults = source.head, {}, FAULTS
    if head.startswith(b"\x1f\x8b"):
        module = import_module("gzip")
    elif head.startswith(b"BZh") and head[4:10] in (b"1AY&SY", b"\x17rE8P\x90"):
        module = import_module("bz2")
    elif head.startswith(b"\xfd7zXZ\0"):
        module = lzma
    elif head.startswith((b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")):
        module = import_module(ZSTD)
        faults += (module.ZstdError,)
        options = {"options": {module.DecompressionParameter.window_log_max: 31}}  # as Reddit dumps need
    else:
        return source
    return Source(module.open(io.BufferedReader(source), **options), source.name, faults)


def decoded(source: Source, encoding: str | None, notes: list[str]) -> tuple[str, IO[str]]:
    """The start of the text, and a stream of all of it. An encoding that was guessed is added to `notes`."""
    start: Any = open_text(io.BytesIO(), source.head, encoding)
    head = source.head.decode(start.encoding, "replace")
    strays = head[:-1].count("\ufffd") > source.head.count("\ufffd".encode())
    guess = "cp1252" if strays and start.encoding.startswith("utf-8") else start.encoding
    if not encoding and guess.endswith(("1252", "-le", "-be")):
        notes.append(f"It is not UTF-8, so it is read as {guess}. If letters look wrong, give --encoding.")
    return head, open_text(io.BufferedReader(source), source.head, encoding, warn=guess != "cp1252")


def pieces(text: IO[str], size: int) -> Iterator[str]:
    """Each line with its ending. A line of over `size` characters comes in several pieces."""
    try:
        yield from iter(partial(text.readline, size), "")
    except UnicodeError as error:
        raise BrokenInput(f"{text.name} cannot be decoded ({error}). Save it as UTF-8.") from error


def lines(text: IO[str]) -> Iterator[str]:
    """Each line with its ending. Only CR and LF end a line."""
    for number, line in enumerate(pieces(text, MAX_LINE + 1), 1):
        if len(line) > MAX_LINE:
            raise BrokenInput(f"{text.name}, line {number}: over {MAX_LINE:,} characters long. Split it.")
        yield line
