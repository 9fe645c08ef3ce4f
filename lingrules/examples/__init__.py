"""Bundled texts. They are synthetic: written and labelled by a language model."""

from pathlib import Path

from lingrules.core import Task


def teaching_set(task: Task) -> Path:
    """A labelled CSV of a few hundred texts. No shipped model was trained or tuned on it."""
    return Path(__file__).with_name(f"{task.name}.csv")
