"""A public file at a fixed commit, and how its records are read."""

import csv
import html
import io
import json
import re
import tarfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

_REPLACEMENTS = {
    "apostrophes": ("\ufffd", "'"),
    "invisible": ("[\r\u200b]", ""),
    "drop_quotes": (r"(?m)^[ \t]*>.*$", ""),
    "mask_user": (r"/?\bu/[\w-]+", "u/[user]"),
    "mask_someone": (r"\bu/[\w-]+", "u/someone"),
    "spaces": (r"[ \t]+", " "),
    "paragraphs": (r"\n\s*\n\s*", "\n\n"),
    "one_line": (r"\s+", " "),
}
_STEPS: dict[str, Callable[[str], str]] = {
    "unescape": html.unescape,
    **{name: partial(re.sub, *replacement) for name, replacement in _REPLACEMENTS.items()},
}
csv.field_size_limit(2**31 - 1)


class Source(NamedTuple):
    name: str
    repository: str
    commit: str
    path: str
    size: int
    sha256: str
    format: str
    fields: Sequence[str]  # where a record's text stands
    steps: Sequence[str]  # what is done to a record before a text is cut from it
    licence: str
    credit: str

    def __str__(self) -> str:
        return f"{self.repository}/{self.path}"

    def records(self, content: bytes) -> list[str]:
        return list(_FORMATS[self.format](content, self.fields))

    def cut(self, record: str, start: int, end: int) -> str:
        for step in self.steps:
            record = _STEPS[step](record)
        return record[start:end]


def _decoded(content: bytes) -> str:
    return content.decode("utf-8", "replace").replace("\0", "")


def _lines(content: bytes, _fields: Sequence[str]) -> Iterator[str]:
    yield from _decoded(content).split("\n")


def _csv(content: bytes, fields: Sequence[str]) -> Iterator[str]:
    for row in csv.DictReader(io.StringIO(_decoded(content), newline=""), restval=""):
        yield "\n\n".join(row.get(field, "") for field in fields)


def _tsv(content: bytes, _fields: Sequence[str]) -> Iterator[str]:
    return (row[0] for row in csv.reader(io.StringIO(_decoded(content), newline=""), delimiter="\t") if row)


def _json(content: bytes, fields: Sequence[str]) -> Iterator[str]:
    reached: list[Any] = [json.loads(_decoded(content))]
    for part in fields[0].split("."):
        if part == "*":
            reached = [item for items in reached for item in items]
        else:
            reached = [item[int(part) if part.isdigit() else part] for item in reached]
    return (item for item in reached if isinstance(item, str))


def _tar(content: bytes, fields: Sequence[str]) -> Iterator[str]:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:bz2") as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                yield from (json.loads(line)[fields[0]] for line in _lines(file.read(), []) if line)


def _rda(content: bytes, fields: Sequence[str]) -> Iterator[str]:
    import rdata

    with warnings.catch_warnings(action="ignore"):  # of R's classes, such as tibble, that Python lacks
        [table] = rdata.conversion.convert(rdata.parser.parse_data(content)).values()
    return map("\n\n".join, table[list(fields)].astype(object).fillna("").itertuples(index=False))


_FORMATS = {"lines": _lines, "csv": _csv, "tsv": _tsv, "json": _json, "tar": _tar, "rda": _rda}
