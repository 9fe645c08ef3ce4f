"""The catalogue of public sets, and the making of a set's file from its pointers."""

from __future__ import annotations

import csv
import gzip
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from lingrules.core import Task
from lingrules.errors import LingrulesError, check_choice
from lingrules.io.outputs import OWN_FILES
from lingrules.io.published import SIZE as PUBLISHED_POSTS
from lingrules.tasks import TASKS
from lingrules.tasks.public.fetching import Progress, cache_folder, fetch
from lingrules.tasks.public.sources import Source

Row = dict[str, str]
_POINTERS = Path(__file__).with_name("pointers")
_POINTER = ("source", "record", "start", "end", "check")


@dataclass(frozen=True)
class PublicSet:
    """One file of texts. Its table has the file's columns, with a pointer in place of the text."""

    name: str
    use: str  # testing, training or teaching
    texts: str  # what they are
    labelled_by: str = "A language model"
    source: str = ""  # where the set is this source's file, unchanged
    copy_sha256: str = ""
    pointers: Path = _POINTERS  # the folder of the tables

    @property
    def task(self) -> Task:
        return TASKS[self.name.partition("/")[0]]

    @property
    def is_labelled(self) -> bool:
        return self.use != "teaching"

    @property
    def path(self) -> Path:
        """Where its file is cached."""
        return cache_folder() / f"{self.name}{'.csv' if self.is_labelled else '.jsonl.gz'}"

    @property
    def size(self) -> int:
        return PUBLISHED_POSTS if self.source else len(self._table)

    @property
    def sources(self) -> list[Source]:
        names = [self.source] if self.source else dict.fromkeys(row["source"] for row in self._table)
        return [read_sources(self.pointers)[name] for name in names]

    def get(self, folder: Path | None = None, progress: Progress | None = None) -> Path:
        """The path of its file, which is made unless the cache holds it.

        The sources are downloaded, or read from `folder`, where each lies as OWNER/REPO/PATH.
        """
        if self.path.exists():
            if not self._is_intact():
                raise LingrulesError(
                    f"{self.path} is not the set {self.name}: it was changed or cut short. "
                    "Move or delete it, and it is made again."
                )
            return self.path
        fetched = fetch(self.sources, folder, progress)
        if self.source:
            [(_, content)] = fetched
        else:
            content = _encoded(self._rows(fetched), as_csv=self.is_labelled)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with OWN_FILES.file(self.path) as temporary:
            temporary.write_bytes(content)
        return self.path

    @cached_property
    def _table(self) -> list[Row]:
        return _read(self.pointers / f"{self.name}.csv.gz")

    def _rows(self, fetched: Iterator[tuple[Source, bytes]]) -> list[Row]:
        places = defaultdict(list)
        for place, row in enumerate(self._table):
            places[row["source"]].append(place)
        rows = list(self._table)
        for source, content in fetched:
            records = source.records(content)
            for place in places[source.name]:
                row = self._table[place]
                text = source.cut(records[int(row["record"])], int(row["start"]), int(row["end"]))
                if _check(text) != row["check"]:
                    raise LingrulesError(
                        f"Record {row['record']} of {source} does not give the text that was labelled, "
                        "though the file is intact. Upgrade lingrules, or report this to its maintainers."
                    )
                rows[place] = _with_text(row, text)
        return rows

    def _is_intact(self) -> bool:
        if self.source:
            found = hashlib.sha256(self.path.read_bytes()).hexdigest()
            return found in (self.sources[0].sha256, self.copy_sha256)
        try:
            checked = [row | {"text": _check(row["text"])} for row in _read(self.path)]
        except (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError, csv.Error):
            return False
        return checked == [_with_text(row, row["check"]) for row in self._table]


def catalogue() -> dict[str, PublicSet]:
    entries = yaml.safe_load(Path(__file__).with_name("sets.yaml").read_bytes())
    return {name: PublicSet(name, **entry) for name, entry in entries.items()}


def find_set(name: str) -> PublicSet:
    """The set of this name. A task's name stands for its first test set."""
    sets = catalogue()
    first = {each.task.name: each for each in reversed(sets.values())}
    check_choice("data set", name, sets | first)
    return (sets | first)[name]


@cache
def read_sources(pointers: Path = _POINTERS) -> dict[str, Source]:
    sources = {}
    for row in _read(pointers / "sources.csv.gz"):
        cells: dict[str, Any] = {**row, "name": row["source"], "size": int(row["bytes"])}
        cells |= {key: tuple(row[key].split()) for key in ("fields", "steps")}
        sources[row["source"]] = Source._make(cells[field] for field in Source._fields)
    return sources


def _check(text: str) -> str:
    return hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()[:10]


def _with_text(row: Row, text: str) -> Row:
    return dict(("text", text) if key in _POINTER else (key, value) for key, value in row.items())


def _read(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        return list(map(json.loads, file) if ".jsonl" in path.suffixes else csv.DictReader(file))


def _encoded(rows: list[Row], *, as_csv: bool) -> bytes:
    if not as_csv:
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        return gzip.compress("".join(lines).encode(), mtime=0)
    writer = csv.DictWriter(table := io.StringIO(), rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return table.getvalue().encode()
