"""Where labelled rows go: down a pipe, or into a file by way of a folder from which a run can resume."""

import json
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from lingrules.errors import LingrulesError
from lingrules.io.frames import tagged
from lingrules.io.outputs import OWN_FILES, SCRATCH, NotPublished, Outputs, is_stream
from lingrules.io.table import BrokenInput
from lingrules.io.writers import Writer
from lingrules.run.inputs import Position, fingerprint
from lingrules.run.job import Block
from lingrules.run.manifest import Manifest, changes, manifest_path, now, read_manifest
from lingrules.run.tally import Tally

CHECKPOINT_SECONDS = 1.0
_OWN = ("rows", "state.json", "lock")
logger = logging.getLogger(__name__)


class State(NamedTuple):
    """The first `size` bytes of the spool hold the output of the input up to `position`."""

    tally: Tally
    position: Position = Position()
    size: int = 0


class Destination:
    """A pipe or a terminal, which gets each block as it comes."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self.write, self.state = write, State(Tally())

    def append(self, block: Block) -> None:
        size = self.state.size
        for chunk in block.chunks:
            self.write(chunk)
            size += len(chunk)
        self.state = State(self.state.tally + block.tally, block.end, size)


class OutputFile:
    """The output's name holds a whole result or nothing. Until then, the rows are in `NAME.partial/`."""

    def __init__(
        self, path: Path, outputs: Outputs, inputs: Iterable[Path], *, resume: bool, page: Path | None = None
    ) -> None:
        """`page` is a further output, which is checked once it is known that there is work to do."""
        self._incomplete = tagged(path, "incomplete")
        self.path = path.resolve() if path.is_symlink() else path
        self.folder = self.path.with_name(f"{self.path.name}.partial")
        self._spool, self._checkpoint, self._lock = (self.folder / name for name in _OWN)
        self._outputs, self._page, self.was_finished = outputs, page, False
        self._resume, self._resumable = resume, not any(map(is_stream, inputs))
        entries = list(self.folder.iterdir()) if self.folder.is_dir() else []
        own = (*_OWN, "part-", SCRATCH)
        if self.folder.is_file() or not all(entry.name.startswith(own) for entry in entries):
            raise LingrulesError(f"{self.folder} is in the way. Move it, or choose another output.")
        Outputs(outputs.inputs, force=True).check_free(*filter(Path.is_file, entries))
        if self._checkpoint.exists() and not (outputs.force or resume):
            raise LingrulesError(
                f"{self.folder} holds an unfinished run. Finish it with --resume, or restart with --force."
            )

    def finished(self, manifest: Manifest) -> Tally | None:
        """The counts of the run that is to be resumed, if nothing of it is left to do."""
        if not (self._resume and self.path.exists() and manifest_path(self.path).exists()):
            return None
        earlier = read_manifest(manifest_path(self.path))
        whole = earlier["output"] == fingerprint(self.path)
        if self._outputs.force and (changes(earlier, manifest) or not whole):
            return None
        self._check_same(earlier, manifest)
        if not whole:
            raise LingrulesError(
                f"{self.path} was cut short or changed after its run finished. Add --force to write it again."
            )
        if self.folder.exists():
            with self._locked():
                self._remove()
        logger.info("%s is already complete.", self.path)
        self.was_finished = True
        return Tally(**{name: count for name, count in earlier["counts"].items() if name != "written"})

    @contextmanager
    def open(self, writer: Writer, manifest: Manifest) -> Iterator[Destination]:
        """Leaving without an error makes the output. Otherwise what was labelled is kept."""
        self._outputs.check(self.path, self._page)
        if not _is_orphan(self.path):
            self._outputs.check(self._page, manifest_path(self.path))
        with self._locked():
            state = self._restore(manifest)
            file = self._spool.open("ab")
            file.truncate(state.size)
            spool = _Spool(file, state, partial(self._save, manifest))
            try:
                try:
                    yield spool
                    spool.checkpoint()
                finally:
                    with suppress(OSError):  # on a full disk, the last checkpoint stands
                        spool.checkpoint()
                    with suppress(OSError):
                        file.close()  # before it is published, since Windows may not rename an open file
                self._publish(self.path, writer, manifest | {"complete": True}, spool.state)
            except NotPublished:
                self._remove()
                raise
            except BaseException as error:
                if isinstance(error, OSError) and error.errno and not error.filename:
                    error.filename = str(self.path)
                self._keep(writer, manifest, spool.state, error)
                raise
            self._remove()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        self.folder.mkdir(exist_ok=True)
        try:
            lock = FileLock(self._lock).acquire(blocking=False)
        except Timeout:
            raise LingrulesError(f"Another run is writing {self.path}. Wait for it, or stop it.") from None
        try:
            with lock:
                yield
        finally:
            with suppress(OSError):  # another run may have come already
                if not set(self.folder.iterdir()) - {self._lock}:
                    self._lock.unlink(missing_ok=True)
                    self.folder.rmdir()

    def _restore(self, manifest: Manifest) -> State:
        if not (self._resume and self._checkpoint.exists()):
            self._remove()
            return State(Tally())
        earlier = read_manifest(self._checkpoint)
        self._check_same(earlier, manifest)
        state = State(Tally(**earlier["tally"]), Position(*earlier["position"]), earlier["size"])
        if not self._spool.exists() or self._spool.stat().st_size < state.size:
            raise LingrulesError(
                f"{self._spool} has lost rows. Start again with --force and without --resume."
            )
        manifest["started"] = earlier["started"]
        logger.info("Resuming after %s rows.", f"{state.tally.read:,}")
        return state

    def _check_same(self, earlier: Manifest, manifest: Manifest) -> None:
        if changed := changes(earlier, manifest):
            raise LingrulesError(
                f"Cannot resume {self.path}: {' and '.join(changed)} changed since that run. "
                "Repeat its command, or start again with --force and without --resume."
            )

    def _save(self, manifest: Manifest, state: State) -> None:
        checkpoint = manifest | state._asdict() | {"tally": asdict(state.tally)}
        OWN_FILES.text(_as_json(checkpoint), self._checkpoint)

    def _keep(self, writer: Writer, manifest: Manifest, state: State, error: BaseException) -> None:
        """After a failure. Mending a broken input changes it, so that run cannot be resumed."""
        started = state.tally.read or any(self.folder.glob("part-*"))
        if self._resumable and started and not isinstance(error, BrokenInput):
            logger.info("The run is unfinished, and kept in %s. Add --resume to go on.", self.folder)
            return
        try:
            if state.tally.written:
                os.truncate(self._spool, state.size)
                failed = manifest | {"error": str(error) or "interrupted"}
                self._publish(self._incomplete, writer, failed, state)
                written = f"{state.tally.written:,}"
                logger.info("The run is incomplete. Its %s rows are in %s.", written, self._incomplete)
        except NotPublished as refusal:
            logger.info("The run is incomplete. %s", refusal)
        self._remove()

    def _publish(self, path: Path, writer: Writer, manifest: Manifest, state: State) -> None:
        with self._outputs.files(path, manifest_path(path)) as (rows, record):
            writer.finish(self._spool, rows, state.tally.late_keys)
            closing = {"finished": now(), "counts": state.tally.counts(), "output": fingerprint(rows)}
            record.write_text(_as_json(manifest | closing), encoding="ascii")
            if _is_orphan(path):
                manifest_path(path).unlink()

    def _remove(self) -> None:
        """The checkpoint goes first, so that it never speaks of rows that are gone."""
        self._checkpoint.unlink(missing_ok=True)
        for path in set(self.folder.iterdir()) - {self._lock}:
            if path.is_dir():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink(missing_ok=True)


def _as_json(content: Manifest) -> str:
    return json.dumps(content, indent=2) + "\n"


def _is_orphan(output: Path) -> bool:
    """Whether the output was deleted, and only its manifest is left. That then stands for nothing."""
    try:
        return not output.exists() and bool(read_manifest(manifest_path(output)))
    except (OSError, LingrulesError):
        return False


class _Spool(Destination):
    def __init__(self, file: IO[bytes], state: State, save: Callable[[State], None]) -> None:
        super().__init__(file.write)
        self.state, self._file, self._save = state, file, save
        self._saved, self._due = state, 0.0

    def append(self, block: Block) -> None:
        super().append(block)
        if time.monotonic() >= self._due:
            self.checkpoint()

    def checkpoint(self) -> None:
        if self.state is not self._saved:
            self._file.flush()
            os.fsync(self._file.fileno())
            self._save(self.state)
            self._saved, self._due = self.state, time.monotonic() + CHECKPOINT_SECONDS
