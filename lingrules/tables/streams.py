"""From a file's bytes to its text: decompression, encodings and lines."""

import codecs
import io
import lzma
import re
import sys
import warnings
import zlib
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from itertools import chain
from typing import IO, Any

from lingrules.errors import UsageError
from lingrules.tables.table import BrokenInput, peek

MAX_LINE = 16_000_000  # characters in a line, a cell or a JSON record
ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
_CHUNK = 1 << 16
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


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
    head, options = source.head, {}
    faults: tuple[type[Exception], ...] = (EOFError, OSError, zlib.error, lzma.LZMAError)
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
    """The start of the text, and a stream of all of it. A guessed encoding is added to `notes`."""
    marked = next((name for bom, name in _BOMS.items() if source.head.startswith(bom)), None)
    if encoding:
        check_encoding(encoding)
    name = marked or encoding or _guess_encoding(source.head)
    if not (marked or encoding or name == "utf-8"):
        notes.append(f"It is not UTF-8, so it is read as {name}. If letters look wrong, save it as UTF-8.")
    if name.startswith(("utf-16", "utf-32")):
        errors = "surrogatepass"
    elif encoding:
        errors = "strict"
    else:
        errors = "lingrules.latin" if name == "cp1252" else "lingrules.stray"
    text = io.TextIOWrapper(io.BufferedReader(source), name, errors, newline="")
    return source.head.decode(name, "replace"), text


def check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except LookupError:
        raise UsageError(f"Unknown encoding {encoding!r}. Try utf-8, utf-16 or cp1252.") from None


def _guess_encoding(head: bytes) -> str:
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(odd - even) > len(head) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = head.decode("utf-8", "surrogateescape")
    if len(head) >= _CHUNK:
        text = text[:-3]  # the head may end within a character
    stray = len(re.findall("[\udc80-\udcff]", text))
    return "cp1252" if 2 * stray > len(text) - len(text.encode("ascii", "ignore")) else "utf-8"


def _as_cp1252(error: Any) -> tuple[str, int]:
    byte = error.object[error.start : error.start + 1]
    return byte.decode("cp1252", "ignore") or byte.decode("latin-1"), error.start + 1


def _stray_byte(error: Any) -> tuple[str, int]:
    warnings.warn("Some bytes of the input are not UTF-8, and were read as cp1252.", stacklevel=1)
    return _as_cp1252(error)


codecs.register_error("lingrules.latin", _as_cp1252)
codecs.register_error("lingrules.stray", _stray_byte)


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
