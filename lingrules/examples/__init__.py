"""Bundled texts. They are synthetic: written and labelled by a language model."""

from pathlib import Path

from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.tasks import is_built_in


def find_examples(task: Task) -> Path | None:
    """A small labelled CSV, which is no training file of a shipped model. A task's folder may hold one."""
    if is_built_in(task):
        return Path(__file__).with_name(f"{task.name}.csv")
    return path if task.folder and (path := task.folder / "examples.csv").is_file() else None


def teaching_set(task: Task) -> Path:
    if path := find_examples(task):
        return path
    raise UsageError(f"The task {task.name} has no examples.csv in its folder. Name a labelled file.")
