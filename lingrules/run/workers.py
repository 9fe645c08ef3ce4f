"""Labelling on this machine, in one process or several."""

import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.io.table import BrokenInput
from lingrules.run.inputs import Batch, Input, Piece, Position
from lingrules.run.job import Block, Job, load_job
from lingrules.run.plan import Plan

_AHEAD = 4  # batches per worker that may wait for a slower one before them
_SECONDS_ALONE = 2  # by default, no worker starts before this, or if less than twice this is left
_job = b""  # a worker's own


class Machine:
    def __init__(self, workers: int | None = 1) -> None:
        """With None, workers start once the input proves large: one for each core, if memory allows."""
        self.workers = workers

    def map(self, function: Callable[[Any], Any], items: Iterable[Any]) -> Iterable[Any]:
        return map(function, items)

    def pieces(self, inputs: list[Input]) -> list[Piece]:
        return [Piece(source) for source in inputs]

    def blocks(
        self, plan: Plan, done: Position, rows_done: int, greatest_key: float
    ) -> Generator[Block, None, None]:
        """The output after `done`, in order."""

        def batches() -> Iterator[Batch]:
            rows_before, rows_read = rows_done - done.row, rows_done
            for piece in self.pieces(plan.inputs[done.file :]):
                for batch in piece.batches(done, rows_before, greatest_key):
                    rows_read += batch.tally.read
                    yield batch
                rows_before = rows_read

        waiting, job = batches(), plan.job
        if self.workers is None:
            yield from _while_brief(job, waiting, len(plan.inputs) > 1)
        if (first := next(waiting, None)) is not None:
            count, rest = self.workers or _affordable(), chain([first], waiting)
            yield from map(job.label, rest) if count == 1 else _in_parallel(job, rest, count)


def _while_brief(job: Job, batches: Iterator[Batch], has_more_files: bool) -> Iterator[Block]:
    """Label in this process, until the time so far and the share that is read show that much is left."""
    began = None
    for batch in batches:
        yield job.label(batch)
        began = began or time.monotonic()  # the first batch also loads the model
        spent, share = time.monotonic() - began, 0 if has_more_files else batch.share_read or 0
        if spent > _SECONDS_ALONE and spent * (1 - share) > 2 * _SECONDS_ALONE * share:
            return


def _affordable() -> int:
    """Each worker will need about as much memory as this process, which has labelled some batches."""
    import loky
    import psutil

    fitting = psutil.virtual_memory().available // (2 * psutil.Process().memory_info().rss)
    return max(min(loky.cpu_count(), fitting), 1)


def _in_parallel(job: Job, batches: Iterator[Batch], count: int) -> Iterator[Block]:
    """The blocks in order. A fault in the input waits its turn."""
    import loky

    threads = os.environ.get("OMP_NUM_THREADS") or str(max(1, loky.cpu_count() // count))
    start = (pickle.dumps(job), os.getpid())
    pool = loky.ProcessPoolExecutor(
        count, initializer=_start, initargs=start, env={"OMP_NUM_THREADS": threads}
    )
    waiting: deque[Any] = deque()
    try:
        for batch in _then_fault(batches):
            waiting.append(pool.submit(_label, batch))
            while waiting and (waiting[0].done() or len(waiting) >= _AHEAD * count):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except loky.BrokenProcessPool as error:
        raise LingrulesError("A worker died. If memory ran out, use fewer --workers.") from error
    finally:
        pool.shutdown(kill_workers=True)


def _then_fault(batches: Iterator[Batch]) -> Iterator[Batch | BrokenInput]:
    try:
        yield from batches
    except BrokenInput as error:
        yield error


def _start(job: bytes, parent: int) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    threading.Thread(target=_leave_with, args=[parent], daemon=True).start()


def _leave_with(parent: int) -> None:
    """A main process that is killed cannot stop its workers."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        while psutil.Process(parent).status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


def _label(batch: Batch | BrokenInput) -> Block:
    if isinstance(batch, BrokenInput):
        raise batch
    return load_job(_job).label(batch)
