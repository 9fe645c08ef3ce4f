"""What a user says about how a file is to be read."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is found from the file."""

    encoding: str | None = None
    format: str | None = None  # csv, tsv, json, jsonl, vtt, srt or text
    sheet: str | None = None  # a worksheet, a file in a zip, or a list in a JSON document
    quoting: str | None = None  # excel or none
    wanted: tuple[str, ...] = ()  # the columns that the user named, which may be nested or on another sheet

    def wanting(self, *columns: str | None) -> Self:
        return replace(self, wanted=tuple(dict.fromkeys(filter(None, (*self.wanted, *columns)))))


GUESSED = ReadOptions()
