"""Labelling on this machine, in one process or several.

Each worker has a pipe of its own, so the death of either end shows at once at the other. The standard
library's pools share one queue, and can wait for ever on a worker that was killed while it wrote.
"""

import os
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.io.table import BrokenInput
from lingrules.run.inputs import Batch, Input, Piece, Position
from lingrules.run.job import Block, Job
from lingrules.run.plan import Plan

_AHEAD = 4  # batches per worker that may wait for a slower one before them


class Machine:
    def __init__(self, workers: int = 1) -> None:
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

        if self.workers == 1:
            yield from map(plan.job.label, batches())
        else:
            yield from _in_parallel(plan.job, batches(), self.workers)


def _in_parallel(job: Job, batches: Iterator[Batch], count: int) -> Iterator[Block]:
    import multiprocessing

    context, processes = multiprocessing.get_context("spawn"), {}
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, count), daemon=True)
            process.start()
            theirs.close()
            processes[ours] = process
        for pipe in processes:
            _talk(processes[pipe], pipe.send, job)
        yield from _exchange(processes, batches)
    finally:
        for pipe, process in processes.items():
            process.kill()
            process.join()
            pipe.close()


def _exchange(processes: dict[Any, Any], batches: Iterator[Batch]) -> Iterator[Block]:
    """Keep each worker busy with one batch, and put the results back in order. An error waits its turn."""
    from multiprocessing.connection import wait

    def read_ahead() -> Batch | None:
        try:
            return next(batches, None)
        except BrokenInput as error:
            results[sent] = error
            return None

    results: dict[int, Block | Exception] = {}
    busy: dict[Any, int] = {}
    idle, sent, given = list(processes), 0, 0
    batch = read_ahead()
    while batch or busy or results:
        while batch and idle and sent - given < _AHEAD * len(processes):
            pipe = idle.pop()
            _talk(processes[pipe], pipe.send, batch)
            busy[pipe], sent = sent, sent + 1
            batch = read_ahead()
        if given in results:
            result, given = results.pop(given), given + 1
            if isinstance(result, Exception):
                raise result
            yield result
        else:
            # An idle worker's pipe is ready only if it has died.
            for pipe in processes.keys() & wait(list(processes)):
                result = _talk(processes[pipe], pipe.recv)
                results[busy.pop(pipe)] = result
                idle.append(pipe)


def _talk(process: Any, action: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return action(*arguments)
    except (EOFError, OSError):
        process.join(5)
        code = process.exitcode or 0
        cause = f"signal {-code}" if code < 0 else f"exit code {code}"
        raise LingrulesError(f"A worker died ({cause}). If memory ran out, use fewer --workers.") from None


def _work(pipe: Any, count: int) -> None:
    from joblib import cpu_count

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, cpu_count() // count)))
    with suppress(EOFError, OSError):  # the main process has gone
        job = pipe.recv()
        while True:
            batch = pipe.recv()
            try:
                result = job.label(batch)
            except (LingrulesError, OSError) as error:
                result = error
            pipe.send(result)
