"""A run from start to end."""

import heapq
import warnings
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain

from lingrules.core import Labeller
from lingrules.io.outputs import is_stream
from lingrules.io.table import MAX_REPORTS
from lingrules.run.destinations import Destination, OutputFile
from lingrules.run.inputs import Piece, Position, fingerprint
from lingrules.run.job import Block
from lingrules.run.manifest import describe_run
from lingrules.run.plan import Plan, make_plan
from lingrules.run.settings import Settings
from lingrules.run.tally import Tally
from lingrules.run.workers import Machine
from lingrules.text.language import warn_of_foreign

Progress = Callable[[int, float | None], None]  # the rows read, and their share of the input if it is known


def label_to_stream(
    plan: Plan, write: Callable[[bytes], object], machine: Machine, progress: Progress
) -> Tally:
    job = replace(plan.job, writer=replace(plan.job.writer, streaming=True))
    tally = _label(Plan(job, plan.inputs), Destination(write), machine, progress)
    if tally.late_keys and plan.job.writer.kind in ("csv", "tsv"):
        warnings.warn(
            f"Keys that first appear far into the input are left out: {', '.join(tally.late_keys[:10])}. "
            "To keep them, write to a file with -o.",
            stacklevel=2,
        )
    return tally


def label_to_file(plan: Plan, output: OutputFile, machine: Machine, progress: Progress) -> Tally:
    paths = [path if is_stream(path) else path.absolute() for path in plan.job.settings.files]
    manifest = describe_run(plan.job, machine.map(fingerprint, paths))
    if tally := output.finished(manifest):
        return tally
    with output.open(plan.job.writer, manifest) as destination:
        return _label(plan, destination, machine, progress)


def rehearse(labeller: Labeller, settings: Settings) -> None:
    """Give the model every text that a run would, and write nothing."""
    with make_plan(labeller, settings, ".jsonl") as plan:
        _label(plan, Destination(len), Machine(), lambda *_: None)


def _label(plan: Plan, destination: Destination, machine: Machine, progress: Progress) -> Tally:
    writer, (tally, position, size) = plan.job.writer, destination.state
    if not size and not tally.read:
        destination.append(Block([writer.header()], Tally(), Position(), None))
    sizes = [0 if is_stream(source.path) else source.path.stat().st_size for source in plan.inputs]
    warned = 0
    with closing(machine.blocks(plan, position, tally.read, _greatest_key(plan, machine))) as blocks:
        for block in blocks:
            writer.check_size(tally.written + block.tally.written)
            destination.append(block)
            tally = destination.state.tally
            for message in tally.warnings[warned:]:
                warnings.warn(message, stacklevel=3)
            warned = len(tally.warnings)
            progress(tally.read, _share_done(block, sizes))
    if warned == MAX_REPORTS:
        warnings.warn(f"Only the first {MAX_REPORTS} warnings are shown.", stacklevel=3)
    if tally.read and tally.filtered_out == tally.read:
        warnings.warn("No row matches --where. Values must match exactly, in case too.", stacklevel=3)
    warn_of_foreign(tally.not_english)
    return tally


def _share_done(block: Block, sizes: list[int]) -> float | None:
    """How far through the bytes of all inputs the block ends. A pipe has no size."""
    if block.share_read is None or not all(sizes):
        return None
    return (sum(sizes[: block.end.file]) + sizes[block.end.file] * block.share_read) / sum(sizes)


def _greatest_key(plan: Plan, machine: Machine) -> float:
    """A row is in the sample if its random key is at most this. For a number of rows, that takes a pass."""
    sample = plan.job.settings.sample
    if sample is None or sample < 1:
        return sample or 1.0
    keys = machine.map(partial(Piece.least_keys, count=int(sample)), machine.pieces(plan.inputs))
    return max(heapq.nsmallest(int(sample), chain.from_iterable(keys)), default=1.0)
