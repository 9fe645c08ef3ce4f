"""From a file's bytes to its lines: unpacking, decoding, and the limits on both."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.decoding import encoding_of
from lingrules.io.table import BrokenInput, peek

MAX_LINE = 16_000_000  # characters in a line, a cell or a JSON record
MAX_BLANK_LINES = 1_100_000  # in a row; Excel can save a million
MAX_RATIO, _ALWAYS_UNPACKED = 250, 32_000_000  # real text packs by a factor of 3 to 30
ARCHIVES = (".gz", ".bz2", ".xz", ".zst")
UNDECODED = re.compile("[\udc80-\udcff]")
_CHUNK, _HEAD = 1 << 16, 8_000_000
_PACKED_CHUNK = 1 << 11  # small, since a truncated archive loses its last chunk
_PARALLEL_ZSTD = b"\x50\x2a\x4d\x18"  # how pzstd starts a file, which xopen does not know
_WHOLE_CHARACTERS = re.compile(rb"(?s)(?:..)*.[\n\0 ,]")  # in any of the encodings


class Source(io.RawIOBase):
    """Bytes whose `head` can be looked at before they are read, even from a pipe.

    If they are being unpacked, `packed` gives the size of what they have come from so far.
    """

    def __init__(self, file: Any, title: str, packed: Callable[[], int] | None = None) -> None:
        self.title, self.taken, self.is_whole = title, 0, False
        head, rest = peek(self._read_chunks(file, packed), _HEAD, len)
        self.head = b"".join(head)
        self._chunks, self._chunk = chain([self.head] * bool(head), rest), memoryview(b"")

    def _read_chunks(self, file: Any, packed: Callable[[], int] | None) -> Iterator[bytes]:
        size = 0
        try:
            for chunk in iter(partial(file.read1, _PACKED_CHUNK if packed else _CHUNK), b""):
                if packed:
                    check_unpacked(self.title, size := size + len(chunk), packed())
                yield chunk
        except Exception as error:  # each decompressor has errors of its own
            if isinstance(error, LingrulesError) or not packed:
                raise
            raise BrokenInput(
                f"{self.title} is truncated or damaged ({error}). Download or copy it again."
            ) from error
        self.is_whole = True

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._chunk or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(chunk))
        buffer[:size], self._chunk = chunk[:size], chunk[size:]
        self.taken += size
        return size


class Text(io.TextIOWrapper):
    title: str


def check_unpacked(name: str, size: int, packed: int) -> None:
    if size > max(_ALWAYS_UNPACKED, MAX_RATIO * packed):
        raise BrokenInput(
            f"{name} unpacks to over {MAX_RATIO} times its size, which is the limit. If you trust it, unpack "
            "it yourself, or save it as CSV."
        )


def unpacked(source: Source) -> Source:
    """The content of a gzip, bzip2, xz or zstd archive, whatever its name. Anything else stays as it is."""
    from xopen import xopen

    file = io.BufferedReader(source, _CHUNK)
    opened = xopen(file, "rb", threads=0, format="zst" if source.head.startswith(_PARALLEL_ZSTD) else None)
    return Source(opened, source.title, None if opened is file else lambda: source.taken)


def decoded(source: Source, encoding: str | None, notes: list[str]) -> tuple[str, Text]:
    """The start of the text, and a stream of all of it. An encoding that was guessed is added to `notes`."""
    sample = source.head
    if not source.is_whole and (cut := _WHOLE_CHARACTERS.match(sample, max(len(sample) - _CHUNK, 0) & ~1)):
        sample = sample[: cut.end()]
    try:
        name = codecs.lookup(encoding or encoding_of(sample)).name
        errors = "surrogatepass" if name.startswith(("utf-16", "utf-32")) else "surrogateescape"
        text = Text(io.BufferedReader(source), "utf-8-sig" if name == "utf-8" else name, errors, newline="")
    except LookupError:
        raise UsageError(f"Unknown encoding {encoding!r}. Try utf-8, utf-16 or cp1252.") from None
    if not encoding and name == "cp1252":
        notes.append(f"It is not UTF-8, so it is read as {name}. If letters look wrong, give --encoding.")
    text.title = source.title
    return source.head[:_CHUNK].decode(text.encoding, "replace"), text


def pieces(text: Text, size: int, *, strict: bool = True) -> Iterator[str]:
    """Each line with its ending. A line of over `size` characters comes in several pieces.

    Unless `strict`, a line may hold bytes that are UNDECODED.
    """
    number, blank = 1, 0
    try:
        for piece in iter(partial(text.readline, size), ""):
            if strict and not piece.isascii() and UNDECODED.search(piece):
                raise UnicodeError(f"it is not {text.encoding.removesuffix('-sig')}")
            if (blank := blank + 1 if piece.isspace() else 0) > MAX_BLANK_LINES:
                raise BrokenInput(
                    f"{text.title} has over {MAX_BLANK_LINES:,} blank lines in a row. Delete them."
                )
            yield piece
            number += piece[-1] in "\r\n"
    except UnicodeError as error:
        raise BrokenInput(
            f"{text.title}, line {number}, cannot be decoded ({error}). Save the file as UTF-8, or give its "
            "encoding, as in --encoding cp1252."
        ) from error


def lines(text: Text) -> Iterator[str]:
    """Each line with its ending. Only CR and LF end a line."""
    for number, line in enumerate(pieces(text, MAX_LINE + 1), 1):
        if len(line) > MAX_LINE:
            raise BrokenInput(f"{text.title}, line {number}: over {MAX_LINE:,} characters long. Split it.")
        yield line


def whole(text: Text) -> str:
    """All of a file that is one text."""
    parts, rest = peek(pieces(text, MAX_LINE), MAX_LINE + 1, len)
    if len(content := "".join(parts)) > MAX_LINE:
        raise BrokenInput(f"{text.title} is over {MAX_LINE:,} characters long. Split it.")
    return content + "".join(rest)  # which is empty, or raises the fault that ended the parts
