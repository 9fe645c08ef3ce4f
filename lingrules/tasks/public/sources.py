"""A public file at a fixed commit, and how its records are read."""

import csv
import html
import io
import json
import re
import tarfile
import warnings
from collections.abc import Iterator, Sequence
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
csv.field_size_limit(2**31 - 1)


class Source(NamedTuple):
    name: str
    repository: str
    commit: str
    path: str
    size: int
    sha256: str
    format: str  # csv, tsv, lines, json, tar or rda
    fields: Sequence[str]  # where a record's text stands
    steps: Sequence[str]  # what is done to a record before a text is cut from it
    licence: str
    credit: str

    def __str__(self) -> str:
        return f"{self.repository}/{self.path}"

    def records(self, content: bytes) -> list[str]:
        if self.format == "tar":
            return list(_from_tar(content, self.fields[0]))
        if self.format == "rda":
            return _from_rda(content, self.fields)
        text = _decoded(content)
        if self.format == "lines":
            return text.split("\n")
        if self.format == "json":
            return _from_json(text, self.fields[0])
        if self.format == "tsv":
            return [row[0] for row in csv.reader(io.StringIO(text, newline=""), delimiter="\t") if row]
        rows = csv.DictReader(io.StringIO(text, newline=""), restval="")
        return ["\n\n".join(row.get(field, "") for field in self.fields) for row in rows]

    def cut(self, record: str, start: int, end: int) -> str:
        for step in self.steps:
            record = html.unescape(record) if step == "unescape" else re.sub(*_REPLACEMENTS[step], record)
        return record[start:end]


def _decoded(content: bytes) -> str:
    return content.decode("utf-8", "replace").replace("\0", "")


def _from_json(text: str, path: str) -> list[str]:
    reached: list[Any] = [json.loads(text)]
    for part in path.split("."):
        if part == "*":
            reached = [item for items in reached for item in items]
        else:
            reached = [item[int(part) if part.isdigit() else part] for item in reached]
    return [item for item in reached if isinstance(item, str)]


def _from_tar(content: bytes, field: str) -> Iterator[str]:
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:bz2") as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                yield from (json.loads(line)[field] for line in _decoded(file.read()).split("\n") if line)


def _from_rda(content: bytes, fields: Sequence[str]) -> list[str]:
    import rdata

    with warnings.catch_warnings(action="ignore"):  # of R's classes, such as tibble, that Python lacks
        [table] = rdata.conversion.convert(rdata.parser.parse_data(content)).values()
    return list(map("\n\n".join, table[list(fields)].astype(object).fillna("").itertuples(index=False)))
