"""What a run is asked to do."""

from dataclasses import dataclass
from pathlib import Path

from lingrules.text.cleaning import MAX_LENGTH


@dataclass(frozen=True)
class Settings:
    """Everything but the model that decides the output. Each field is a flag of `lingrules label`."""

    files: tuple[Path, ...]
    text_column: str | None = None
    context_column: str | None = None
    unit: str = "text"
    prefix: str = ""
    keep: tuple[str, ...] | None = None
    where: tuple[tuple[str, str], ...] = ()
    sample: float | None = None  # a share below 1, or else a number of rows
    seed: int = 0
    max_length: int = MAX_LENGTH
    encoding: str | None = None
    input_format: str | None = None
    excel: bool = False
    html: bool = False
