"""From files to the rows that pass the candidate filters. Only a sample's rows are held in memory."""

import heapq
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lingrules.errors import LingrulesError
from lingrules.run.inputs import BATCH_ROWS, Input, Piece, Position
from lingrules.run.plan import open_inputs
from lingrules.run.runner import Progress
from lingrules.run.settings import Settings
from lingrules.run.tally import Tally
from lingrules.tables import atomic_output, check_output
from lingrules.tables.frames import format_suffix, incomplete_path, make_writer
from lingrules.tables.reading import is_stream
from lingrules.tables.table import BrokenInput, Row
from lingrules.tables.writers import Writer
from lingrules.tasks.self_belief.candidates import CandidateFilter


class _Candidate(NamedTuple):
    key: float  # random; a sample is the candidates with the least keys
    number: int
    row: Row
    patterns: tuple[str, ...]


def write_candidates(
    settings: Settings, sieve: CandidateFilter, output: Path, progress: Progress, *, force: bool
) -> str:
    """Write the candidates in the input's order, and return the closing counts.

    If an input breaks off, those found until then go to `NAME.incomplete`, and the fault is raised.
    """
    check_output(output, settings.files, force)
    suffix = format_suffix(output)
    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, {f"{settings.prefix}candidate": str}, stack)
        search = _Search(inputs, sieve, progress)
        found: Iterator[_Candidate] = search.candidates()
        if settings.sample:
            found = iter(sorted(heapq.nsmallest(int(settings.sample), found), key=lambda item: item.number))
        writer = make_writer(suffix, layout, excel=settings.excel)
        spool = Path(stack.enter_context(TemporaryDirectory(".tmp", ".lingrules-", _folder(output))), "rows")
        written, late = _spool(found, writer, spool)
        if search.fault and not is_stream(output):
            output = incomplete_path(output)
            try:
                check_output(output, settings.files, force)
            except LingrulesError as error:
                raise BrokenInput(f"{search.fault} No candidates were kept: {error}") from error
        with atomic_output(output) as temporary:
            writer.finish(spool, temporary, late)
    if search.fault:
        place = "above" if is_stream(output) else f"in {output}"
        raise BrokenInput(f"{search.fault} The {written:,} candidates before that point are {place}.")
    return search.summary(written)


def _folder(output: Path) -> Path | None:
    return None if is_stream(output) else output.parent


def _spool(found: Iterator[_Candidate], writer: Writer, path: Path) -> tuple[int, list[str]]:
    """Returns the number of rows, and their keys that the layout lacks."""
    written = 0
    late: dict[str, None] = {}
    with path.open("wb") as file:
        file.write(writer.header())
        while batch := list(islice(found, BATCH_ROWS)):
            rows = [item.row for item in batch]
            writer.check_size(written := written + len(rows))
            late |= dict.fromkeys(writer.layout.late_keys(rows))
            file.write(writer.encode(rows, [[";".join(item.patterns)] for item in batch]))
    return written, list(late)


class _Search:
    def __init__(self, inputs: list[Input], sieve: CandidateFilter, progress: Progress) -> None:
        self.inputs, self.sieve, self.progress = inputs, sieve, progress
        self.tally, self.broken, self.fault = Tally(), 0, ""
        self.found: Counter[tuple[str, ...]] = Counter()

    def candidates(self) -> Iterator[_Candidate]:
        try:
            for source in self.inputs:
                yield from self._in_file(source)
        except BrokenInput as error:
            self.fault = str(error)

    def _in_file(self, source: Input) -> Iterator[_Candidate]:
        before = self.tally.read
        for batch in Piece(source).batches(Position(), before, 1.0):
            warned = len(self.tally.warnings)
            self.tally += batch.tally
            self.broken += len(batch.broken)
            for message in self.tally.warnings[warned:]:
                warnings.warn(message, stacklevel=2)
            sound = sorted(set(range(len(batch.texts))).difference(batch.broken))
            for index, patterns in zip(sound, self.sieve.sift([batch.texts[i] for i in sound]), strict=True):
                if patterns:
                    self.found[patterns] += 1
                    number = batch.numbers[index]
                    yield _Candidate(source.random_key(number - before), number, batch.rows[index], patterns)
            share = batch.share_read and (source.index + batch.share_read) / len(self.inputs)
            self.progress(self.tally.read, share)

    def summary(self, written: int) -> str:
        """The rows read are those dropped and those found."""
        dropped = self.sieve.dropped + Counter(
            {"--where": self.tally.filtered_out, "bad_record": self.broken}
        )
        found = Counter({" and ".join(patterns): count for patterns, count in self.found.items()})
        lines = [f"Rows read: {self.tally.read:,}"]
        for name, counts in (("Dropped", dropped), ("Candidates", found)):
            parts = ", ".join(f"{part} {count:,}" for part, count in counts.most_common())
            lines.append(f"{name}: {counts.total():,}{parts and f' ({parts})'}")
        return "\n".join([*lines, f"Written: {written:,}"])
