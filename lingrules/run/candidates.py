"""From files to the rows that a filter passes or a model ranks highest, in bounded memory."""

import heapq
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from lingrules.beliefs.candidates import CandidateFilter
from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.io.frames import format_suffix, incomplete_path, make_writer
from lingrules.io.outputs import atomic_output, check_output
from lingrules.io.reading import is_stream
from lingrules.io.table import BrokenInput
from lingrules.io.writers import Writer
from lingrules.run.inputs import BATCH_ROWS
from lingrules.run.plan import open_inputs
from lingrules.run.ranking import RANDOM, Ranking
from lingrules.run.runner import Progress
from lingrules.run.search import Entry, Search
from lingrules.run.settings import Settings


class _Candidate(NamedTuple):
    entry: Entry
    cells: list[Any]  # of the new columns


def write_candidates(
    settings: Settings, sieve: CandidateFilter, output: Path, progress: Progress, *, force: bool
) -> str:
    """Write the rows that pass the filter in the input's order, and return the closing counts."""
    check_output(output, settings.files, force)
    counts: Counter[str] = Counter()

    def sifted(search: Search) -> Iterator[_Candidate]:
        for batch in search.batches():
            for entry, patterns in zip(batch, sieve.sift([entry.text for entry in batch]), strict=True):
                if patterns:
                    counts[" and ".join(patterns)] += 1
                    yield _Candidate(entry, [";".join(patterns)])

    def sampled(found: Iterable[_Candidate], size: int) -> Iterator[_Candidate]:
        least = heapq.nsmallest(size, found, key=lambda item: item.entry.key)
        yield from sorted(least, key=lambda item: item.entry.number)

    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, {f"{settings.prefix}candidate": str}, stack)
        writer = make_writer(format_suffix(output), layout, excel=settings.excel)
        search = Search(inputs, progress)
        found = sampled(sifted(search), int(settings.sample)) if settings.sample else sifted(search)
        written = _write(found, search, writer, output, settings, force)
    return _summary(search, sieve.dropped, _line("Candidates", counts), f"Written: {written:,}")


def write_sheet(
    settings: Settings, task: Task, ranking: Ranking, output: Path, progress: Progress, *, force: bool
) -> str:
    """Write the best texts with blank columns for the coders, and return the closing counts."""
    check_output(output, settings.files, force)
    prefix, counts = settings.prefix, Counter[str]()
    results = {f"{prefix}{task.name}_candidate": str, f"{prefix}{task.name}_score": float}

    def ranked(search: Search, blanks: int) -> Iterator[_Candidate]:
        found: dict[bytes, _Candidate] = {}
        old = set()
        for name, best in ranking.rank(search.batches()).items():
            counts[name] = len(best)
            for is_new, score, lot, _, entry in best:
                if lot in found:
                    found[lot].cells[0] += f";{name}"
                else:
                    shown = round(float(score), 4) if ranking.labeller else None
                    found[lot] = _Candidate(entry, [name, shown, *[""] * blanks])
                if not is_new:
                    old.add(lot)
        if old:
            warnings.warn(
                f"The model was trained on {len(old):,} of the texts written, as there were too few others.",
                stacklevel=2,
            )
        yield from found.values()

    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, results, stack)
        blank = dict.fromkeys([f"{prefix}label", *[f"{prefix}codes"] * bool(task.codes)], str)
        if taken := [column for column in layout.columns if column.lower() in map(str.lower, blank)]:
            warnings.warn(
                f"The input's own column {taken[0]!r} is kept, so no blank columns are added for the coders. "
                "To get them, give a prefix, as in --prefix new_.",
                stacklevel=2,
            )
            blank = {}
        writer = make_writer(
            format_suffix(output), replace(layout, results=results | blank), excel=settings.excel
        )
        search = Search(inputs, progress)
        written = _write(ranked(search, len(blank)), search, writer, output, settings, force)
    parts = ", ".join(f"{name} {count:,}" for name, count in counts.items())
    return _summary(search, ranking.dropped, f"Ranked: {ranking.scored:,}", f"Written: {written:,} ({parts})")


def sample_texts(settings: Settings, size: int, progress: Progress) -> list[Entry]:
    """Distinct texts that a model could label, drawn at random."""
    with ExitStack() as stack:
        search = Search(open_inputs(settings, {}, stack)[0], progress)
        drawn = Ranking(size, seed=settings.seed).rank(search.batches())[RANDOM]
    if search.fault:
        raise BrokenInput(search.fault)
    if not drawn:
        raise LingrulesError("There is no text to draw. Check --text-column and --where.")
    return [item.entry for item in drawn]


def _write(
    found: Iterator[_Candidate], search: Search, writer: Writer, output: Path, settings: Settings, force: bool
) -> int:
    """If an input breaks off, the rows found until then go to `NAME.incomplete`, and the fault is raised."""
    with TemporaryDirectory(".tmp", ".lingrules-", None if is_stream(output) else output.parent) as folder:
        spool = Path(folder, "rows")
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
    return written


def _spool(found: Iterator[_Candidate], writer: Writer, path: Path) -> tuple[int, list[str]]:
    """Returns the number of rows, and their keys that the layout lacks."""
    written = 0
    late: dict[str, None] = {}
    with path.open("wb") as file:
        file.write(writer.header())
        while batch := list(islice(found, BATCH_ROWS)):
            rows = [item.entry.row for item in batch]
            writer.check_size(written := written + len(rows))
            late |= dict.fromkeys(writer.layout.late_keys(rows))
            file.write(writer.encode(rows, [item.cells for item in batch]))
    return written, list(late)


def _summary(search: Search, dropped: Counter[str], *lines: str) -> str:
    """The rows read are those dropped and those in the next line."""
    return "\n".join(
        [f"Rows read: {search.tally.read:,}", _line("Dropped", dropped + search.dropped), *lines]
    )


def _line(name: str, counts: Counter[str]) -> str:
    parts = ", ".join(f"{part} {count:,}" for part, count in counts.most_common())
    return f"{name}: {counts.total():,}{parts and f' ({parts})'}"
