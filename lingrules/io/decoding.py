"""From bytes to text, for tables, rule files, word lists, stdin and the API alike."""

import codecs
import io
import json
import re
import warnings
from functools import partial
from pathlib import Path
from statistics import mode
from typing import IO, Any

from lingrules.errors import LingrulesError, UsageError

_REST_OF_LINE = re.compile(rb"[^\r\n]+")


def open_text(file: IO[bytes], head: bytes, encoding: str | None = None, *, warn: bool = False) -> IO[str]:
    """The text of a file that starts with `head`. A byte-order mark overrules `encoding`.

    UTF-8, UTF-16 and UTF-32 are told apart by their marks and zero bytes. What is then not UTF-8 is cp1252.
    """
    fours = (head[start : start + 4] for start in range(0, min(len(head), 1000), 4))
    votes = [json.detect_encoding(four) for four in fours if any(four)] or ["utf-8"]
    name = votes[0] if votes[0] in ("utf-8-sig", "utf-16", "utf-32") else encoding or mode(votes)
    errors = "strict" if encoding else "lingrules.warn" if warn else "lingrules.mend"
    try:
        wide = codecs.lookup(name).name.startswith(("utf-16", "utf-32"))  # may hold half an emoji
        return io.TextIOWrapper(file, name, "surrogatepass" if wide else errors, newline="")
    except LookupError:
        raise UsageError(f"Unknown encoding {encoding!r}. Try utf-8, utf-16 or cp1252.") from None


def _as_cp1252(error: Any, warn: bool = False) -> tuple[str, int]:
    """The rest of the line, with any UTF-8 in it restored."""
    from ftfy.fixes import decode_inconsistent_utf8

    if warn:
        warnings.warn("Some bytes of the input are not UTF-8, and were read as cp1252.", stacklevel=1)
    rest: Any = _REST_OF_LINE.match(error.object, error.start)
    return decode_inconsistent_utf8(rest[0].decode("sloppy-windows-1252")), rest.end()


codecs.register_error("lingrules.mend", _as_cp1252)
codecs.register_error("lingrules.warn", partial(_as_cp1252, warn=True))


def decode(content: bytes, name: str = "The text") -> str:
    try:
        return open_text(io.BytesIO(content), content).read()
    except UnicodeError as error:
        raise LingrulesError(f"{name} cannot be decoded ({error}). Save it as UTF-8.") from error


def read_text(path: Path) -> str:
    """A small file as an editor saved it, with any line ends."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise LingrulesError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return decode(content, str(path)).replace("\r\n", "\n").replace("\r", "\n")
