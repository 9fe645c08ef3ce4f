"""What a run is asked to do."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import open_table
from lingrules.io.table import Table
from lingrules.text.cleaning import MAX_LENGTH


@dataclass(frozen=True)
class Settings:
    """The flags of `lingrules label` that decide what is written."""

    files: tuple[Path, ...]
    text_column: str | None = None
    context_column: str | None = None
    unit: str = "text"
    prefix: str = ""
    keep: tuple[str, ...] | None = None
    where: tuple[tuple[str, str], ...] = ()  # a column's name ends in ! if the value is not wanted
    source_column: str | None = None
    sample: float | None = None  # a share below 1, or else a number of rows
    seed: int = 0
    max_length: int = MAX_LENGTH
    reading: ReadOptions = GUESSED
    excel: bool = False
    html: bool = False
    model_options: Mapping[str, Any] = field(default_factory=dict)  # for the manifest

    def open(self, path: Path, *, announce: bool = True) -> AbstractContextManager[Table]:
        kept = (name for names in self.keep or () for name in names.split(","))
        wanted = self.text_column, self.context_column, *(c.removesuffix("!") for c, _ in self.where), *kept
        return open_table(path, self.reading.wanting(*wanted), announce=announce)
