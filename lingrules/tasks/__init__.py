"""What is measured. A task is a folder with its labels, codebook, rules and word lists."""

from collections.abc import Mapping
from dataclasses import replace
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.core import Task
from lingrules.errors import UsageError, suggest
from lingrules.io.decoding import read_text
from lingrules.tasks.definition import TASK_FILE, as_definition, from_definition, parse_task

LEXICONS = Path(str(files("lingrules.lexicons")))
_FILES = (
    TASK_FILE,
    "rules*.yaml",
    "rules*.yml",
    "*.txt",
    "*.dic",
    "*.dicx",
    "examples.csv",
    "cases.csv",
    "audit.yaml",
)
TaskName = str | PathLike[str] | Task


def _read(folder: Path) -> Task:
    path = folder / TASK_FILE
    return replace(parse_task(read_text(path), str(path)), folder=folder.resolve())


SELF_BELIEF = replace(_read(LEXICONS / "self_belief"), finds_beliefs=True, default_model="linear")
HUMILITY = replace(_read(LEXICONS / "humility"), default_model="linear")
TASKS = {task.name: task for task in (SELF_BELIEF, HUMILITY)}


def get_task(name: TaskName) -> Task:
    """A built-in task, the task in a folder, or a worked example that ships with lingrules."""
    if isinstance(name, Task):
        return name
    if name in TASKS:
        return TASKS[str(name)]
    path = Path(name).expanduser()
    shipped = {found.parent.name: found.parent for found in sorted(LEXICONS.glob(f"*/{TASK_FILE}"))}
    for folder in (path.parent if path.name == TASK_FILE else path, shipped.get(str(name))):
        if folder and (folder / TASK_FILE).is_file():
            task = _read(folder)
            return next((known for known in TASKS.values() if known.folder == task.folder), task)
    if path.is_dir():
        raise UsageError(f"{name} has no {TASK_FILE}. Make a task's folder with `lingrules task new FOLDER`.")
    raise UsageError(
        f"Unknown task {str(name)!r}. {suggest(name, shipped)} For a task of your own, give its folder."
    )


def is_built_in(task: Task) -> bool:
    return any(task.folder == known.folder for known in TASKS.values())


def task_files(task: Task) -> list[Path]:
    """The files that lingrules reads in a task's folder."""
    found = (path for pattern in _FILES for path in task.folder.glob(pattern)) if task.folder else ()
    return sorted(path for path in found if not path.name.startswith("."))


def store_task(task: Task) -> str | dict[str, Any]:
    """A built-in task is stored by its name. Any other is stored whole, and opens without its folder."""
    return task.name if is_built_in(task) else as_definition(task)


def restore_task(stored: str | Mapping[str, Any]) -> Task:
    return TASKS[stored] if isinstance(stored, str) else from_definition(stored)
