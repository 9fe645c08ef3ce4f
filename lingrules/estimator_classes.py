"""Between a task's labels and scikit-learn's classes, which are spelt as the user spelt them."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError
from lingrules.models.labelling import label_texts
from lingrules.tasks import TASKS
from lingrules.tasks.dataset import warn_of_numbers
from lingrules.tasks.definition import check_task
from lingrules.tasks.labels import task_of_labels

_SAMPLE = 50  # texts of each class, enough to tell two numberings apart
_CLEARLY = 0.2  # by this much recall, another numbering must beat the task's own


def task_of_classes(y: Iterable[Any]) -> Task:
    """The built-in task that has these labels, or else a new one."""
    labels = {str(value).strip() for value in y if not pd.isna(value)}
    for task in TASKS.values():
        with suppress(LingrulesError):
            if set(map(task.parse_label, labels)):
                return task
    spellings = {label.lower(): label for label in sorted(labels)}
    return check_task(task_of_labels("label", list(spellings.values()), "`y`"), "`y`")


def read_classes(task: Task, texts: Sequence[str | None], y: Iterable[Any]) -> dict[Any, str]:
    """The label that each value in `y` stands for."""
    if missing := [row for row, value in enumerate(y) if pd.isna(value)]:
        raise LingrulesError(f"Text {missing[0]} has no label. Drop the {len(missing):,} such rows first.")
    if isinstance(y, np.ndarray) and y.dtype.kind == "i" and (decoded := _decode(task, texts, y)):
        listed = ", ".join(f"{number} is {label}" for number, label in decoded.items())
        warnings.warn(f"The labels are read as scikit-learn numbers them: {listed}.", stacklevel=3)
        return decoded
    warn_of_numbers(task, y)
    return {value: task.parse_label(value) for value in y}


def spellings(labeller: Labeller, given: Mapping[Any, str]) -> dict[str, Any]:
    """The class of each label that can occur, sorted as scikit-learn expects."""
    classes: dict[str, Any] = {label: value for value, label in given.items()}
    if not all(isinstance(value, str) for value in given):
        free = (number for number in range(2 * len(labeller.task.labels)) if number not in given)
        own = {label: number for number, label in _numbers(labeller.task).items() if number not in given}
        for label in labeller.possible_labels:
            if label not in classes:
                classes[label] = own[label] if label in own else next(free)
    found = {label: classes.get(label, label) for label in labeller.possible_labels}
    return dict(sorted(found.items(), key=lambda item: item[1]))


def _numbers(task: Task) -> dict[int, str]:
    """The task's own numbers for its labels."""
    names = {**task.aliases, **{label: label for label in task.labels}}
    return {int(name): label for name, label in names.items() if name.lstrip("-").isdigit()}


def _decode(task: Task, texts: Sequence[str | None], y: np.ndarray) -> dict[int, str] | None:
    """The labels, if scikit-learn has put their places in alphabetical order in their stead.

    `cross_val_predict` and the ensembles do. Self beliefs have numbers of their own, in another order,
    so there the texts show which are meant.
    """
    used, own = np.unique(y).tolist(), _numbers(task)
    if used != list(range(len(used))):
        return None
    orders = [dict(enumerate(labels)) for labels in combinations(sorted(task.labels), len(used))]
    if not own.keys() >= set(used):
        return orders[0] if len(orders) == 1 else None
    if not task.finds_beliefs:
        return None
    judge = registry.load(task, "fast")
    samples = [[texts[row] for row in np.flatnonzero(y == number)[:_SAMPLE]] for number in used]
    found = [np.array([each.label for each in label_texts(judge, sample)]) for sample in samples]

    def recall(order: Mapping[int, str]) -> float:
        return float(np.mean([np.mean(found[number] == order[number]) for number in used]))

    best = max(orders, key=recall)
    return best if recall(best) > recall(own) + _CLEARLY else None
