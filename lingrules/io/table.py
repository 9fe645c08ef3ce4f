"""What every reader gives: named columns, and rows that stream."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from lingrules.errors import LingrulesError

MAX_REPORTS = 20  # of broken records, one by one
SAMPLE_ROWS, _SAMPLE_CHARACTERS = 1000, 4_000_000
Row = dict[str, Any]
T = TypeVar("T")


class BrokenInput(LingrulesError):
    """A file that cannot be read any further. The rows before the fault are sound."""


class BadRecord(Row):
    """An empty row in the place of a record that could not be read."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Partition(NamedTuple):
    """The rows from `start` to `stop`, which can be read without those before them."""

    start: int
    stop: int
    read: Callable[[], Iterator[Row]]  # can be sent to another machine


@dataclass
class Table:
    """Iterating gives each row once, as a dict with every column. `rows` has them as they were."""

    columns: list[str]  # of JSON, the keys of the first records
    rows: Iterator[Row]
    notes: list[str] = field(default_factory=list)  # what was guessed or skipped
    added: tuple[str, ...] = ()  # columns that the file itself does not have
    types: dict[str, Any] = field(default_factory=dict)  # Parquet's, as Arrow types
    share_read: Callable[[], float | None] = lambda: None
    partitions: Callable[[], list[Partition]] = list
    nests: bool = False  # whether a cell may hold an object

    def sample(self) -> list[Row]:
        """The first rows, or fewer if they are long. They can still be read afterwards."""

        def size(row: Row) -> int:
            characters = sum(len(cell) for cell in row.values() if isinstance(cell, str))
            return max(characters + 40 * len(row), _SAMPLE_CHARACTERS // SAMPLE_ROWS)

        try:
            head, rest = peek(self.rows, _SAMPLE_CHARACTERS, size)
        except BrokenInput as error:
            head, rest = [], _failing(error)
        self.rows = chain(head, rest)
        return head

    def adding(self, columns: list[str], add: Callable[[Row], Row]) -> "Table":
        """The table with further columns, which `add` puts into each row."""
        return replace(
            self,
            columns=[*self.columns, *columns],
            rows=map(add, self.rows),
            added=(*self.added, *columns),
            partitions=lambda: [part._replace(read=partial(_added, add, part)) for part in self.partitions()],
        )

    def __iter__(self) -> Iterator[Row]:
        blank, broken = dict.fromkeys(self.columns), 0
        for row in self.rows:
            if isinstance(row, BadRecord) and (broken := broken + 1) <= MAX_REPORTS:
                warnings.warn(row.reason, stacklevel=2)
            yield blank | row
        if broken > MAX_REPORTS:
            warnings.warn(f"In all, {broken:,} records could not be read.", stacklevel=2)


def _added(add: Callable[[Row], Row], partition: Partition) -> Iterator[Row]:
    return map(add, partition.read())


def peek(
    items: Iterator[T], count: int, size: Callable[[T], int] = lambda _: 1
) -> tuple[list[T], Iterator[T]]:
    """The first items, and an iterator over those after them. A fault among the first waits its turn."""
    head: list[T] = []
    try:
        for item in items:
            head.append(item)
            if (count := count - size(item)) <= 0:
                break
    except BrokenInput as error:
        if not head:
            raise
        return head, _failing(error)
    return head, items


def _failing(error: BrokenInput) -> Iterator[Any]:
    yield from ()
    raise error
