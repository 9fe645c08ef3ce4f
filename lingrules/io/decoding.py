"""From bytes to text, for tables, rule files, word lists, stdin and the API alike."""

from pathlib import Path

from lingrules.errors import LingrulesError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_ANY_MESS = 100  # users' texts may be as odd as they like


def encoding_of(content: bytes) -> str:
    """The first that fits, of the encodings in which people save English text. If none does, it is UTF-8."""
    from charset_normalizer import from_bytes

    fits = from_bytes(content, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False)
    return min((fit.encoding for fit in fits), key=_ENCODINGS.index, default="utf_8")


def decode(content: bytes, name: str = "The text") -> str:
    try:
        return content.decode(encoding_of(content)).removeprefix("\ufeff")
    except UnicodeError as error:
        raise LingrulesError(f"{name} cannot be decoded ({error}). Save it as UTF-8.") from error


def read_text(path: Path) -> str:
    """A small file as an editor saved it, with any line ends."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise LingrulesError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return decode(content, str(path)).replace("\r\n", "\n").replace("\r", "\n")
