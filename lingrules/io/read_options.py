"""What a user says about how a file is to be read, and how that reaches the reader from any command."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is found from the file."""

    encoding: str | None = None
    format: str | None = None  # csv, tsv, json, jsonl or text
    sheet: str | None = None  # a worksheet, a file in a zip, or a list in a JSON document
    quoting: str | None = None  # excel or none
    wanted: tuple[str, ...] = ()  # the columns that the user named, which may be nested or on another sheet


_given: ContextVar[tuple[Collection[Path], ReadOptions]] = ContextVar("given")


@contextmanager
def reading_with(options: ReadOptions, paths: Collection[Path]) -> Iterator[None]:
    """Within this, these paths are read with these options. Other files, such as bundled ones, are not."""
    token = _given.set((paths, options))
    try:
        yield
    finally:
        _given.reset(token)


def given_options(path: Path | None = None) -> ReadOptions:
    """The options for a path, or else those for the command's own files."""
    paths, options = _given.get(((), ReadOptions()))
    return options if path is None or path in paths else ReadOptions()
