"""The one way in which an output gets its name: whole or not at all, and never at a file's cost."""

import os
import secrets
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from lingrules.errors import LingrulesError, UsageError
from lingrules.text.cleaning import repair

SCRATCH = ".lingrules-"
# On Windows, a file that is made in a private folder stays private after it has left.
_SCRATCH_MODE = 0o777 if os.name == "nt" else 0o700


class NotPublished(LingrulesError):
    """An output's name was taken while the output was being made."""


@dataclass(frozen=True)
class Outputs:
    """What may be written. An input is never replaced, and nothing else is without `force`."""

    inputs: tuple[Path, ...] = ()
    force: bool = False

    def reading(self, paths: Iterable[Path]) -> Self:
        return type(self)((*self.inputs, *paths), self.force)

    def check(self, *paths: Path | None) -> None:
        """Refuse, before any work, what could not be published now."""
        given = [path for path in paths if path]
        for number, path in enumerate(given):
            if any(path.resolve() == other.resolve() for other in given[:number]):
                raise UsageError(f"Two outputs have the same name, {path}. Give each its own.")
            if not is_stream(path) and not path.parent.is_dir():
                raise LingrulesError(f"The folder {path.parent} does not exist. Create it first.")
            if not is_stream(path) and not os.access(path.parent, os.W_OK):
                raise LingrulesError(f"The folder {path.parent} is read-only. Choose another.")
            self.check_free(path)

    def check_free(self, *paths: Path) -> None:
        for path in paths:
            status = _status(path, sys.stdout)
            if status and any(os.path.samestat(status, each) for each in self._input_statuses()):
                raise UsageError(f"The output {path} would overwrite an input. Choose another name.")
            if path.is_dir():
                raise LingrulesError(f"{path} is a folder. Choose another name.")
            if status and not self.force and not is_stream(path):
                raise _exists(path)

    def text(self, content: str, path: Path) -> None:
        with self.file(path) as draft:
            draft.write_text(repair(content), encoding="utf-8")

    @contextmanager
    def file(self, path: Path) -> Iterator[Path]:
        """A path of the same name at which to make the file. It is published unless there is an error."""
        with self.files(path) as [draft]:
            yield draft

    @contextmanager
    def files(self, *paths: Path) -> Iterator[list[Path]]:
        """As `file`, for several that belong together. All are published, or none."""
        with ExitStack() as stack:
            drafts = [stack.enter_context(scratch_path(path)) for path in paths]
            yield drafts
            with _kept_if_refused(drafts, paths[0]):
                self._publish(dict(zip(paths, drafts, strict=True)))

    @contextmanager
    def folder(self, path: Path, old_files: Callable[[Path], Sequence[Path]] | None = None) -> Iterator[Path]:
        """As `file`, for a folder of files. Whatever else is in the folder stays.

        `old_files` lists those that an earlier output left there. They go, and no others may be replaced.
        """
        self.check_folder(path, old_files)
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        with scratch_path(path) as draft:
            draft.mkdir()
            yield draft
            with _kept_if_refused([draft], path):
                new = {path / file.relative_to(draft): file for file in draft.rglob("*") if file.is_file()}
                old = self.check_folder(path, old_files)
                for file in new.keys() - old if old_files else ():
                    if file.exists():
                        raise LingrulesError(f"{file} is in the way. Move it, or name a new folder.")
                self._publish(dict(sorted(new.items())), [file for file in old if file not in new])

    def check_folder(self, folder: Path, old_files: Callable[[Path], Sequence[Path]] | None) -> list[Path]:
        """As `check`, for `folder`. It returns the files that would go."""
        if folder.is_file():
            raise LingrulesError(f"{folder} is a file. Name a new folder.")
        is_used = folder.is_dir() and any(folder.iterdir())
        found = [file for file in old_files(folder) if file.exists()] if old_files and is_used else []
        self.check_free(*found)
        return found

    def _publish(self, drafts: dict[Path, Path], outdated: Sequence[Path] = ()) -> None:
        """The first appears last, so that it is never there without the others."""
        self.check_free(*drafts)
        moves = {path.resolve(): drafts[path] for path in reversed(drafts) if not is_stream(path)}
        with ExitStack() as undo:
            for target, draft in moves.items():
                with draft.open("ab") as file:
                    os.fsync(file.fileno())
                target.parent.mkdir(parents=True, exist_ok=True)
                try:
                    _claim(target, draft)
                    undo.callback(target.unlink)
                except FileExistsError:
                    if not self.force:
                        raise _exists(target) from None
                    shutil.copymode(target, draft)
            for target, draft in moves.items():
                if not draft.samefile(target):
                    draft.replace(target)
            undo.pop_all()
        for path in outdated:
            path.unlink()
        for path in filter(is_stream, drafts):
            with drafts[path].open("rb") as file, open_stream(path) as stream:
                shutil.copyfileobj(file, stream)

    def _input_statuses(self) -> Iterator[os.stat_result]:
        return filter(None, (_status(path, sys.stdin) for path in self.inputs))


OWN_FILES = Outputs(force=True)  # for caches and checkpoints, and for a path that a program gives


def _claim(target: Path, draft: Path) -> None:
    """Of two runs that want one name, only one can make a file of that name."""
    try:
        os.link(draft, target)
    except OSError:  # the name is taken, or the disk has no links
        target.touch(exist_ok=False)


def is_stream(path: Path) -> bool:
    """Whether this is `-`, a pipe or a device, which can be read or written only once."""
    return str(path) == "-" or (path.exists() and not (path.is_file() or path.is_dir()))


@contextmanager
def open_stream(path: Path) -> Iterator[IO[bytes]]:
    """Open `-` (stdout), a pipe or a device for writing."""
    if str(path) == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with path.open("wb") as stream:
            yield stream


def _exists(path: Path) -> LingrulesError:
    return LingrulesError(f"{path} exists. Add --force to overwrite it, or choose another name.")


def _status(path: Path, standard: IO[str]) -> os.stat_result | None:
    """That of an ordinary file. `-` is the one that a standard stream is redirected to, if any."""
    try:
        status = os.fstat(standard.fileno()) if str(path) == "-" else path.stat()
    except (OSError, ValueError):
        return None
    return status if stat.S_ISREG(status.st_mode) else None


@contextmanager
def scratch_path(path: Path) -> Iterator[Path]:
    """In a hidden folder beside the output, so that it can be moved there in one step."""
    parent = Path(tempfile.gettempdir()) if is_stream(path) else path.resolve().parent
    (scratch := parent / f"{SCRATCH}{secrets.token_hex(6)}").mkdir(_SCRATCH_MODE)
    try:
        yield scratch / (path.name or "output")
    except OSError as error:
        if error.errno and not error.filename:
            error.filename = str(path)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _kept_if_refused(drafts: Sequence[Path], path: Path) -> Iterator[None]:
    """The work may have taken hours."""
    try:
        yield
    except LingrulesError as error:
        if is_stream(path):
            raise
        (kept := Path(f"{path.resolve()}.unpublished-{secrets.token_hex(2)}")).mkdir()
        for draft in drafts:
            shutil.move(draft, kept)
        raise NotPublished(f"{error} What this run made is kept in {kept}.") from error
