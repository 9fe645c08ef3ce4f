"""From bytes to text."""

import codecs
from pathlib import Path

from lingrules.errors import LingrulesError


def decode(content: bytes) -> str:
    try:
        utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def read_text(path: Path) -> str:
    """A small file as an editor saved it: UTF-8, UTF-16 or cp1252, with any line ends."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise LingrulesError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return decode(content).replace("\r\n", "\n").replace("\r", "\n")
