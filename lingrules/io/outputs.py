"""Outputs that never harm an input, and appear whole or not at all."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.reading import FilePath, folder_files, is_stream
from lingrules.text.cleaning import repair


def check_output(path: FilePath | None, inputs: Iterable[FilePath], force: bool) -> None:
    """Refuse, before any work, an output that cannot be written or would destroy something."""
    if path is None:
        return
    if is_stream(path := Path(path)):
        if str(path) == "-" and any(_is_file(sys.stdout, Path(source)) for source in inputs):
            raise UsageError("The output is redirected into an input. Choose another name.")
        return
    if not path.parent.is_dir():
        raise LingrulesError(f"The folder {path.parent} does not exist. Create it first.")
    if not os.access(path.parent, os.W_OK):
        raise LingrulesError(f"The folder {path.parent} is read-only. Choose another.")
    if not path.exists():
        return
    if any(_holds(path, Path(source)) for source in inputs):
        raise UsageError(f"The output {path} would overwrite an input. Choose another name.")
    if not force and not (path.is_dir() and not any(path.iterdir())):
        raise LingrulesError(f"{path} exists. Add --force to overwrite it, or choose another name.")


def check_outputs(paths: Iterable[Path | None], inputs: Iterable[FilePath], force: bool) -> None:
    """As `check_output`, for a command's several outputs, which must differ."""
    given, inputs = [path for path in paths if path], list(inputs)
    for number, path in enumerate(given):
        if any(path.resolve() == other.resolve() for other in given[:number]):
            raise UsageError(f"Two outputs have the same name, {path}. Give each its own.")
        check_output(path, inputs, force)


def _is_file(stream: IO[str], path: Path) -> bool:
    try:
        return path.is_file() and os.path.samestat(os.fstat(stream.fileno()), path.stat())
    except (OSError, ValueError):  # the stream is no file
        return False


def _holds(output: Path, source: Path) -> bool:
    if str(source) == "-":
        return _is_file(sys.stdin, output)
    if not source.exists():
        return False
    files = folder_files(source) if source.is_dir() else []
    return source.resolve().is_relative_to(output.resolve()) or any(map(output.samefile, [source, *files]))


@contextmanager
def atomic_output(path: FilePath) -> Iterator[Path]:
    """A temporary path of the same name. The file or folder made there replaces `path` on success."""
    path = Path(path)
    target = None if is_stream(path) else path.resolve()
    with tempfile.TemporaryDirectory(".tmp", ".lingrules-", target and target.parent) as folder:
        temporary = Path(folder, path.name or "output")
        try:
            yield temporary
        except OSError as error:
            if error.errno and not error.filename:
                error.filename = str(path)
            raise
        if target is None:
            with temporary.open("rb") as file, open_stream(path) as stream:
                shutil.copyfileobj(file, stream)
            return
        if target.is_file():
            shutil.copymode(target, temporary)
        old = Path(f"{temporary}.old")
        try:
            if temporary.is_dir() and target.exists():
                target.rename(old)
            temporary.replace(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)


def write_text(text: str, path: FilePath) -> None:
    with atomic_output(path) as temporary:
        temporary.write_text(repair(text), encoding="utf-8")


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
