"""From an input file to batches of the rows that are to be labelled."""

import hashlib
import heapq
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lingrules.io.cells import text_of, to_text
from lingrules.io.outputs import is_stream
from lingrules.io.reading import display_name, folder_files
from lingrules.io.table import MAX_REPORTS, BadRecord, BrokenInput, Row, Table
from lingrules.run.settings import Settings
from lingrules.run.tally import Tally

# A batch ends at any of these, so that memory is bounded and progress shows even if few rows are selected.
BATCH_ROWS, _BATCH_CHARACTERS, _BATCH_READ = 1000, 100_000, 50_000
_TRUNCATED = (
    "Some records are marked as truncated, so their `text` is cut short. If another field has all of it, "
    "name both, as in --text-column extended_tweet.full_text,text."
)


class Position(NamedTuple):
    """How far a run has come: the index of a file, and the number of its rows that are done."""

    file: int = 0
    row: int = 0


@dataclass
class Batch:
    end: Position
    tally: Tally = field(default_factory=Tally)
    share_read: float | None = None  # of its file
    numbers: list[int] = field(default_factory=list)  # of the rows, counted from 0 over all files
    rows: list[Row] = field(default_factory=list)  # the cells that are passed through
    texts: list[str | None] = field(default_factory=list)
    contexts: list[str] = field(default_factory=list)
    broken: list[int] = field(default_factory=list)  # indexes into the lists above
    keys: list[float] = field(default_factory=list)  # random, to choose examples by


@dataclass(frozen=True)
class Input:
    """A file, and the columns that the settings mean in it."""

    index: int
    path: Path
    settings: Settings
    text_column: str
    context_column: str | None
    where: Mapping[tuple[str, bool], set[str]]
    keep: list[str] | None
    dropped: tuple[str, ...]
    opened: Table | None = None  # a pipe cannot be opened again

    def open(self) -> AbstractContextManager[Table]:
        return nullcontext(self.opened) if self.opened else self.settings.open(self.path, announce=False)

    def matches(self, row: Row) -> bool:
        return all(
            ((to_text(row.get(column)) or "") in values) == is_wanted
            for (column, is_wanted), values in self.where.items()
        )

    def random_key(self, row: int) -> float:
        """A number from 0 to 1 that depends on the seed and the row's place alone."""
        digest = hashlib.blake2b(b"%d %d %d" % (self.settings.seed, self.index, row), digest_size=8).digest()
        return (int.from_bytes(digest) >> 11) / 2**53


class Piece(NamedTuple):
    """An input from the row `start` on, or else the partition of it that `read` gives."""

    input: Input
    start: int = 0
    read: Callable[[], Iterator[Row]] | None = None

    @contextmanager
    def open(self) -> Iterator[Table]:
        if self.read:
            yield Table([], self.read())
        else:
            with self.input.open() as table:
                yield table

    def batches(self, done: Position, rows_before: int, greatest_key: float) -> Iterator[Batch]:
        """The rows after `done`. `rows_before` counts those of earlier files."""
        source = self.input
        first = max(self.start, done.row if done.file == source.index else 0)
        batch, fault = Batch(Position(source.index, first)), None
        with ExitStack() as stack:
            with batch.tally.catching_warnings():
                table = stack.enter_context(self.open())
            rows = enumerate(islice(table.rows, first - self.start, None), first)
            while not fault:
                try:
                    with batch.tally.catching_warnings():
                        _fill(batch, rows, source, rows_before, greatest_key)
                except BrokenInput as error:
                    fault = error
                if not batch.tally.read:
                    break
                batch.end = Position(source.index, batch.end.row + batch.tally.read)
                batch.share_read = table.share_read()
                yield batch
                batch = Batch(batch.end)
        if fault:
            raise fault

    def count_rows(self) -> int:
        return sum(1 for _ in self._sound_rows())

    def least_keys(self, count: int) -> list[float]:
        rows = enumerate(self._sound_rows(), self.start)
        keys = (self.input.random_key(number) for number, row in rows if self.input.matches(row))
        return heapq.nsmallest(count, keys)

    def _sound_rows(self) -> Iterator[Row]:
        """Faults and warnings are reported when the labelling gets to them."""
        with suppress(BrokenInput), warnings.catch_warnings(action="ignore"), self.open() as table:
            yield from table.rows


def _fill(
    batch: Batch, rows: Iterable[tuple[int, Row]], source: Input, rows_before: int, greatest_key: float
) -> None:
    tally, characters, keep = batch.tally, 0, source.keep
    for number, row in islice(rows, _BATCH_READ):
        tally.read += 1
        broken = isinstance(row, BadRecord)
        if isinstance(row, BadRecord) and len(tally.warnings) < MAX_REPORTS:
            tally.warnings.append(row.reason)
        if source.where and not source.matches(row):
            tally.filtered_out += 1
            continue
        if greatest_key < 1 and source.random_key(number) > greatest_key:
            tally.not_sampled += 1
            continue
        text = text_of(row.get(source.text_column))
        if row.get("truncated") is True and source.text_column == "text" and _TRUNCATED not in tally.warnings:
            tally.warnings.append(_TRUNCATED)
        if isinstance(text, list | dict):
            place = f"{display_name(source.path)}, record {number + 1}"
            tally.warnings.append(f"{place}: {source.text_column!r} holds a list or an object, not a text.")
            broken, text = True, None
        elif text := to_text(text):
            characters += len(text)
        if broken:
            batch.broken.append(len(batch.texts))
        batch.texts.append(text)
        batch.numbers.append(rows_before + number)
        if source.context_column is not None:
            batch.contexts.append(to_text(row.get(source.context_column)) or "")
        if source.settings.html:
            batch.keys.append(source.random_key(number))
        for column in source.dropped:
            row.pop(column, None)
        batch.rows.append(row if keep is None else {column: row[column] for column in keep if column in row})
        if source.settings.source_column:
            batch.rows[-1][source.settings.source_column] = display_name(source.settings.files[source.index])
        if len(batch.texts) == BATCH_ROWS or characters >= _BATCH_CHARACTERS:
            return


def fingerprint(path: Path) -> dict[str, object]:
    """The size and SHA-256 of an input. Those of a folder cover its files' names and contents."""
    if is_stream(path):
        return {"bytes": None, "sha256": None}
    if path.is_file():
        with path.open("rb") as file:
            return {"bytes": path.stat().st_size, "sha256": hashlib.file_digest(file, "sha256").hexdigest()}
    digest, files = hashlib.sha256(), folder_files(path)
    for member in files:
        digest.update(ascii((member.relative_to(path).as_posix(), fingerprint(member))).encode())
    return {"bytes": sum(member.stat().st_size for member in files), "sha256": digest.hexdigest()}
