"""Labelling on a Dask cluster whose workers see the same files.

A task reads one file or one Parquet row group, and writes its output to a part file. The client joins the
parts in order. A part appears whole or not at all, so a task can safely run again after a worker's death.
"""

import json
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from lingrules import __version__
from lingrules.errors import LingrulesError
from lingrules.io.outputs import OWN_FILES
from lingrules.io.table import BrokenInput
from lingrules.run.inputs import Input, Piece, Position
from lingrules.run.job import Block, load_job
from lingrules.run.plan import Plan
from lingrules.run.tally import Tally
from lingrules.run.workers import Machine

CONNECT_SECONDS, WORKER_SECONDS = 15, 300
_IN_FLIGHT = 5000  # tasks that the scheduler holds at once
_one_at_a_time = threading.Lock()  # a spaCy pipeline cannot be shared between threads


class _Task(NamedTuple):
    part: Path
    piece: Piece
    start: Position
    rows_before: int
    greatest_key: float


@contextmanager
def connect(address: str, folder: Path) -> Iterator[Machine]:
    """`folder` is for the parts."""
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        fix = "Give the address that `dask scheduler` printed."
        raise LingrulesError(f"No Dask scheduler answers at {address} ({error}). {fix}") from error
    with client:
        yield _Cluster(client, folder.absolute())


class _Cluster(Machine):
    def __init__(self, client: Any, folder: Path) -> None:
        self.client, self.folder = client, folder

    def map(self, function: Callable[..., Any], items: Iterable[Any], *shared: Any) -> Iterator[Any]:
        """In order, and earlier items first."""
        submit = partial(self.client.submit, _call, __version__, pure=False)
        futures = (submit(partial(function, item), *shared, priority=-n) for n, item in enumerate(items))
        waiting = deque(islice(futures, _IN_FLIGHT))
        while waiting:
            yield self._result(waiting.popleft())
            waiting.extend(islice(futures, 1))

    def pieces(self, inputs: list[Input]) -> list[Piece]:
        pieces = []
        for source in inputs:
            source = replace(source, path=source.path.absolute())
            with source.open() as table:
                parts = [Piece(source, part.start, part.read) for part in table.partitions()]
            pieces += parts or [Piece(source)]
        return pieces

    def blocks(
        self, plan: Plan, done: Position, rows_done: int, greatest_key: float
    ) -> Generator[Block, None, None]:
        pieces, tasks, rows_before = self.pieces(plan.inputs), [], 0
        numbered = plan.job.settings.unit != "text"  # only then does the output show row numbers
        sizes = self.map(Piece.count_rows, pieces) if numbered else [0] * len(pieces)
        starts = [Position(piece.input.index, piece.start) for piece in pieces]
        ends = [*starts[1:], Position(len(plan.inputs))]
        for number, (piece, size, start, end) in enumerate(zip(pieces, sizes, starts, ends, strict=True)):
            if end > (start := max(start, done)):
                part = self.folder / f"part-{number}-from-{start.row}"
                tasks.append(_Task(part, piece, start, rows_before - piece.start, greatest_key))
            rows_before += size
        # A task's result, unlike scattered data, is made again if the workers that held it die.
        job = self.client.submit(bytes, pickle.dumps(plan.job), pure=False)
        for task, report in zip(tasks, self.map(_label_piece, tasks, job), strict=True):
            with task.part.open("rb") as file:
                chunks = iter(partial(file.read, 1 << 20), b"")
                share_read = None if task.piece.read else 1
                yield Block(chunks, Tally(**report["tally"]), Position(*report["end"]), share_read)
            task.part.with_suffix(".json").unlink()
            task.part.unlink()
            if report["fault"]:
                raise BrokenInput(report["fault"])

    def _result(self, future: Any) -> Any:
        """Wait while there are workers, and for a while when there are none."""
        from distributed import KilledWorker

        alone = 0
        try:
            while alone < WORKER_SECONDS:
                try:
                    return future.result(timeout=1)
                except TimeoutError:
                    alone = 0 if self.client.nthreads() else alone + 1
            problem = f"The cluster has had no workers for {WORKER_SECONDS} seconds. Start some."
        except KilledWorker:
            problem = "Several workers died on the same file. Give them more memory; their logs say more."
        except (FileNotFoundError, PermissionError) as error:
            problem = f"A worker cannot open {error.filename}. Use folders that every machine shares."
        except ImportError as error:
            problem = f"A worker lacks a package ({error}). Install lingrules {__version__} on every machine."
        except (CancelledError, OSError, RuntimeError) as error:
            problem = f"The cluster failed ({error}). See the logs of its scheduler and workers."
        raise LingrulesError(problem)


def _call(version: str, function: Callable[..., Any], *arguments: Any) -> Any:
    if version != __version__:
        raise LingrulesError(f"A worker has lingrules {__version__}. Install {version} on every machine.")
    with _one_at_a_time:
        return function(*arguments)


def _label_piece(task: _Task, job: bytes) -> dict[str, Any]:
    if (report := task.part.with_suffix(".json")).exists():  # an interrupted run finished this part
        return json.loads(report.read_bytes())
    tally, end, fault = Tally(), task.start, None
    with OWN_FILES.file(task.part) as temporary, temporary.open("wb") as file:
        try:
            for batch in task.piece.batches(task.start, task.rows_before, task.greatest_key):
                block = load_job(job).label(batch)
                file.writelines(block.chunks)
                tally, end = tally + block.tally, block.end
        except BrokenInput as error:
            fault = str(error)
    content = {"tally": asdict(tally), "end": end, "fault": fault}
    OWN_FILES.text(json.dumps(content), report)
    return content
