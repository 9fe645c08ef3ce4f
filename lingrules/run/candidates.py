"""From files to the rows that a filter passes or a model ranks highest, in bounded memory."""

import heapq
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from lingrules.beliefs.candidates import CandidateFilter
from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.io.frames import format_suffix, make_writer, tagged
from lingrules.io.outputs import NotPublished, Outputs, is_stream, scratch_path
from lingrules.io.table import BrokenInput
from lingrules.io.writers import Writer
from lingrules.run.inputs import BATCH_ROWS
from lingrules.run.plan import open_inputs
from lingrules.run.ranking import RANDOM, Ranked, Ranking
from lingrules.run.runner import Progress
from lingrules.run.search import Entry, Search
from lingrules.run.settings import Settings


class _Candidate(NamedTuple):
    entry: Entry
    cells: list[Any]  # of the new columns


def write_candidates(
    settings: Settings,
    sieve: CandidateFilter,
    sample: int | None,
    output: Path,
    progress: Progress,
    outputs: Outputs,
) -> str:
    """Write the rows that pass the filter, or a sample of them, in order. Return the closing counts."""
    counts: Counter[str] = Counter()

    def sifted(search: Search) -> Iterator[_Candidate]:
        for batch in search.batches():
            for entry, patterns in zip(batch, sieve.sift([entry.text for entry in batch]), strict=True):
                if patterns:
                    counts[" and ".join(patterns)] += 1
                    yield _Candidate(entry, [";".join(patterns)])

    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, {f"{settings.prefix}candidate": str}, stack)
        writer = make_writer(format_suffix(output), layout, excel=settings.excel)
        search = Search(inputs, progress)
        found: Iterable[_Candidate] = sifted(search)
        if sample:
            drawn = heapq.nsmallest(sample, found, key=lambda each: each.entry.key)
            found = sorted(drawn, key=lambda each: each.entry.number)
        written = _write({output: (writer, found)}, search, outputs)
    return _summary(search, sieve.dropped, _line("Candidates", counts), f"Written: {written:,}")


def write_sheet(
    settings: Settings, task: Task, ranking: Ranking, output: Path, progress: Progress, outputs: Outputs
) -> str:
    """Write a blind sheet of the best texts, and beside it the model's ranking. Return the closing counts."""
    prefix, suffix = settings.prefix, format_suffix(output)
    results = {f"{prefix}{task.name}_candidate": str, f"{prefix}{task.name}_score": float}
    beside = tagged(output, "ranking") if ranking.labeller and not is_stream(output) else None
    outputs.check(output, beside)
    asked = {f"{prefix}label": f"({', '.join(task.labels)})"} if task.has_labels else {}
    if task.codes:
        asked[f"{prefix}codes"] = "with any codes"
    with ExitStack() as stack:
        inputs, layout = open_inputs(settings, results, stack)
        blank: dict[str, type] = dict.fromkeys(asked, str)
        if taken := [column for column in layout.columns if column.lower() in map(str.lower, blank)]:
            warnings.warn(
                f"The input's own column {taken[0]!r} is kept, so no blank columns are added for the coders. "
                "To get them, give a prefix, as in --prefix new_.",
                stacklevel=2,
            )
            blank = {}
        for_excel = settings.excel or suffix.lower() in (".csv", ".tsv")
        sheet = make_writer(suffix, replace(layout, results=blank), excel=for_excel)
        search = Search(inputs, progress)
        best = ranking.rank(search.batches())
        found = _merged(best)
        shuffled = sorted((each.entry for each in found), key=lambda entry: entry.key)
        parts = {output: (sheet, [_Candidate(entry, [""] * len(blank)) for entry in shuffled])}
        if beside:
            parts[beside] = make_writer(suffix, layout, excel=for_excel), found
        written = _write(parts, search, outputs)
    counts = ", ".join(f"{name} {len(texts):,}" for name, texts in best.items())
    lines = [f"Ranked: {ranking.scored:,}", f"Written: {written:,} ({counts})"]
    if beside:
        lines.append(f"Keep {beside} from the coders: it holds the model's scores.")
    lines.append("Coders fill in " + ", and ".join(f"`{name}` {how}" for name, how in asked.items()) + ".")
    return _summary(search, ranking.dropped, *lines)


def _merged(best: Mapping[str, Sequence[Ranked]]) -> list[_Candidate]:
    """Each text once, with the rankings that chose it and its score in the first."""
    found: dict[bytes, _Candidate] = {}
    old = set()
    for name, texts in best.items():
        for is_new, score, lot, _, entry in texts:
            if lot in found:
                found[lot].cells[0] += f";{name}"
            else:
                found[lot] = _Candidate(entry, [name, round(float(score), 4)])
            if not is_new:
                old.add(lot)
    if old:
        warnings.warn(
            f"The model was trained on {len(old):,} of the texts written, as there were too few others.",
            stacklevel=2,
        )
    return list(found.values())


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
    parts: Mapping[Path, tuple[Writer, Iterable[_Candidate]]], search: Search, outputs: Outputs
) -> int:
    """If an input breaks off, the rows found until then go to `NAME.incomplete`, and the fault is raised."""
    with ExitStack() as stack:
        names, spooled = [], []
        for path, (writer, found) in parts.items():
            spool = stack.enter_context(scratch_path(path))
            written, late = _spool(iter(found), writer, spool)  # every part has the same rows
            names.append(tagged(path, "incomplete") if search.fault and not is_stream(path) else path)
            spooled.append((writer, spool, late))
        try:
            with outputs.files(*names) as drafts:
                for (writer, spool, late), draft in zip(spooled, drafts, strict=True):
                    writer.finish(spool, draft, late)
        except NotPublished as error:
            raise NotPublished(f"{search.fault} {error}".strip()) from error
    if search.fault:
        place = "above" if is_stream(names[0]) else f"in {names[0]}"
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
    read = f"Rows read: {search.tally.read:,}"
    return "\n".join([read, _line("Dropped", dropped + search.dropped), *lines])


def _line(name: str, counts: Counter[str]) -> str:
    parts = ", ".join(f"{part} {count:,}" for part, count in counts.most_common())
    return f"{name}: {counts.total():,}{parts and f' ({parts})'}"
