"""From a table's columns to numbers that can be averaged over a person's rows."""

import warnings
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.io.cells import to_number
from lingrules.io.columns import task_of_columns
from lingrules.study.values import beliefs
from lingrules.study.values.cells import BLANK, by_value, column, refuse_beliefs, strings
from lingrules.study.values.number_formats import read_numbers, readings
from lingrules.tasks import TASKS

_LIKELY_CODES = (-9, -77, -88, -98, -99, -999, -9999, 999, 9999)
_MOST_CATEGORIES = 50
_PROSE = ("trait", "evidence", "status", "words", "pole")  # no feature unless it is named
_Found = tuple[dict[str, "Variable"], list[str]]  # by value, and the values given unless one is named


class Variable(NamedTuple):
    """Per row, a sum and how many values went into it."""

    total: pd.Series
    count: pd.Series

    @classmethod
    def of(cls, values: pd.Series) -> "Variable":
        return cls(values.fillna(0).astype(float), values.notna())

    @property
    def values(self) -> pd.Series:
        """Each row's mean, or NaN."""
        return self.total.astype(float) / self.count.where(self.count > 0).astype(float)

    def sums(self, places: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """The total and the count at each of `size` places. Rows at -1 are left out."""
        total, count = (np.bincount(places + 1, part.to_numpy(), size + 1)[1:] for part in self)
        return total, count

    def means(self, places: np.ndarray, size: int) -> np.ndarray:
        total, count = self.sums(places, size)
        return total / np.where(count > 0, count, np.nan)

    def mean_by(self, keys: pd.Series) -> pd.Series:
        """The mean of each key's values. Rows without a key are left out."""
        places, names = pd.factorize(keys)
        return pd.Series(self.means(places, len(names)), names)


def tasks_in(frame: pd.DataFrame) -> dict[str, Task]:
    """The task of each column of labels that `label` wrote."""
    names = [str(name) for name in frame.columns]
    found = {name: task_of_columns(names, name) for name in names if f"{name}_status" in frame.columns}
    for name in names:
        for task in TASKS.values():
            own = found.get(name)
            if name.endswith(task.name) and (
                own.labels == task.labels if own else _label_task(strings(frame[name]))
            ):
                found[name] = task
    return {name: task for name, task in found.items() if task}


def tasks_behind(frame: pd.DataFrame, features: Iterable[str]) -> dict[str, Task]:
    """Those of the table's tasks whose labels, codes, dimensions or probabilities are among the features."""
    used = sources(features)

    def is_used(stem: str) -> bool:
        own = stem, f"{stem}_codes", f"{stem}_dimension", f"{stem}_pole"
        return any(name in own or name.startswith(f"{stem}_p_") for name in used)

    tasks = {name: task for name, task in TASKS.items() if f"{name}_codes" in used} | tasks_in(frame)
    return {stem: task for stem, task in tasks.items() if is_used(stem)}


def sources(names: Iterable[str]) -> set[str]:
    """The columns that names such as `age` and `gender=female` may be read from."""
    return {part for name in names for part in (name, name.partition("=")[0])}


def select(frame: pd.DataFrame, patterns: Iterable[str], taken: Collection[str] = ()) -> list[str]:
    """The columns that names, wildcards (`topic_*`) and prefixes (`topic`) stand for.

    `self_belief=explicit` passes through. Patterns skip the taken columns and those that hold prose.
    """
    tasks = [*TASKS, *(name for name in frame.columns if f"{name}_evidence" in frame.columns)]
    prose = tuple(f"{task}_{part}" for task in tasks for part in _PROSE)
    free = [name for name in frame.columns if name not in taken and not name.endswith(prose)]
    chosen = []
    for pattern in patterns:
        if pattern in frame.columns or ("=" in pattern and pattern.partition("=")[0] in frame.columns):
            chosen.append(pattern)
            continue
        wildcard = pattern if "*" in pattern else f"{pattern.rstrip('_')}_*"
        chosen += [name for name in free if fnmatchcase(name, wildcard)] or [column(frame, pattern)]
    return list(dict.fromkeys(chosen))


class Reader(NamedTuple):
    """Reads variables, given the declared missing codes (`-99`, `age=0`) and categorical columns."""

    missing: list[str]
    categorical: list[str]
    presence: bool = False  # whether a row has a dimension or valence, in place of their signed amount

    def codes(self, name: str) -> list[str]:
        """What is declared to mean no answer in this column."""
        declared = [entry.rpartition("=") for entry in self.missing]
        return [code for where, _, code in declared if where in ("", name)]

    def check(self, frame: pd.DataFrame) -> None:
        for entry in self.missing:
            if "=" in entry and (name := entry.rpartition("=")[0]) not in frame.columns:
                raise UsageError(f"--missing {entry} names no column. Did you mean {column(frame, name)!r}?")

    def read(self, frame: pd.DataFrame, name: str) -> dict[str, Variable]:
        """One variable for a column of numbers; one named `column=value` per label, code or category."""
        source, _, wanted = (name, "", "") if name in frame.columns else name.partition("=")
        cells = strings(frame[source])
        stem, _, part = source.rpartition("_")
        of_beliefs = any(stem.endswith(task.name) for task in TASKS.values() if task.finds_beliefs)
        if of_beliefs and part in ("valence", "negated"):
            if not (wanted or self.presence):
                lists = by_value(cells, beliefs.numbers)
                return {name: Variable(lists.map(sum), lists.map(len))}
            found, usual = _listed(cells, part, _was_read(frame, stem))
        elif of_beliefs and part in ("dimension", "pole"):
            found, usual = self._dimensions(frame, stem, part)
        elif task := task_of_columns(list(frame), source) or _label_task(cells):
            refuse_beliefs(frame)
            found, usual = _indicators(cells, task.labels), list(task.labels[:-1])
        elif task := _codes_task(frame, source):
            places, distinct = pd.factorize(cells)
            lists, read = [task.parse_codes(cell) for cell in distinct], _was_read(frame, stem)
            found = {
                code: Variable(read & np.array([code in each for each in lists])[places], read)
                for code in task.codes
            }
            usual = list(found)
        else:
            cells, numbers = self._values(frame[source])
            if numbers is not None and not wanted:
                return {name: Variable.of(numbers)}
            found = _categories(cells)
            usual = list(found)[-1:] if len(found) == 2 else list(found)
        if wanted and wanted not in found:
            raise UsageError(f"The column {source!r} has no value {wanted!r}. {suggest(wanted, found)}")
        return {f"{source}={value}": found[value] for value in ([wanted] if wanted else usual)}

    def _dimensions(self, frame: pd.DataFrame, stem: str, part: str) -> _Found:
        """Per dimension, a row's high beliefs less its low ones. Per pole, whether the row has one."""
        refuse_beliefs(frame)
        cells = (strings(frame[column(frame, f"{stem}_{each}")]) for each in ("dimension", "pole"))
        counts, places = beliefs.pole_counts(*cells)
        if part == "pole":
            counts = counts.drop(columns=[*beliefs.DIMENSIONS, beliefs.OTHER]) > 0
        elif self.presence:
            counts = counts[[*beliefs.DIMENSIONS, beliefs.OTHER]] > 0
        else:
            counts = pd.DataFrame(
                {name: counts[f"{name}_high"] - counts[f"{name}_low"] for name in beliefs.DIMENSIONS}
            )
        read = _was_read(frame, stem)
        return {name: Variable(read * counts[name].to_numpy()[places], read) for name in counts}, list(counts)

    def _values(self, given: pd.Series) -> tuple[pd.Series, pd.Series | None]:
        """The cells with missing ones blanked, and their numbers unless they are categories."""
        cells = strings(given)
        codes = self.codes(cells.name)
        coded = {to_number(code) for code in codes} - {None}

        def is_absent(cell: str) -> bool:
            return cell.lower() in BLANK or cell in codes or bool(coded and coded & {*readings(cell)[:2]})

        absent = by_value(cells, is_absent, bool)
        cells = cells.mask(absent, "")
        if cells.name in self.categorical:
            return cells, None
        numbers = read_numbers(
            cells, typed=pd.api.types.infer_dtype(given) in ("floating", "mixed-integer-float")
        )
        words = cells[~absent & numbers.isna()]
        if len(words) and numbers.isna().all():
            return cells, None
        if len(words):
            raise LingrulesError(
                f"The column {cells.name!r} holds numbers, but also {words.iloc[0]!r}. Mend that cell, "
                "declare it with --missing, or name the column with --categorical."
            )
        for code in set(_LIKELY_CODES) & set(numbers.unique()):
            rest = numbers[numbers != code]
            if rest.min() >= 0 and (code < 0 or rest.max() < code / 2):
                warnings.warn(
                    f"{code} in {cells.name!r} is read as a number. If it marks a missing answer, "
                    f"give --missing {code}.",
                    stacklevel=2,
                )
        return cells, numbers


def _label_task(cells: pd.Series) -> Task | None:
    """The task whose labels these cells hold, if any."""
    values = set(cells.unique()) - {""}
    return next((task for task in TASKS.values() if values and values <= set(task.labels)), None)


def _codes_task(frame: pd.DataFrame, name: str) -> Task | None:
    """The task whose codes the named column holds, if any."""
    if (stem := name.removesuffix("_codes")) == name:
        return None
    known = next((task for task in TASKS.values() if stem.endswith(task.name)), None)
    return known or task_of_columns(list(frame), stem)


def _categories(cells: pd.Series) -> dict[str, Variable]:
    values = sorted(set(cells.unique()) - {""})
    if len(values) > _MOST_CATEGORIES:
        raise LingrulesError(
            f"The column {cells.name!r} holds {len(values):,} different texts, which is too many for "
            "categories. Name a column of numbers, labels or categories."
        )
    return _indicators(cells, values or [""])


def _indicators(cells: pd.Series, values: Iterable[str]) -> dict[str, Variable]:
    filled = cells != ""
    return {value: Variable(filled & (cells == value), filled) for value in values}


def _was_read(frame: pd.DataFrame, stem: str) -> pd.Series:
    """Where an empty list means that nothing was found, and not that the text got no label."""
    return strings(frame.get(f"{stem}_status", pd.Series("ok", frame.index))) == "ok"


def _lists(value: int, cell: str) -> bool:
    return value in beliefs.numbers(cell)


def _listed(cells: pd.Series, part: str, read: pd.Series) -> _Found:
    """Whether a row has a belief of each valence, or one that is negated."""
    values = {"true": 1, "false": 0} if part == "negated" else {"-1": -1, "0": 0, "1": 1}
    found = {
        name: Variable(read & by_value(cells, partial(_lists, value), bool), read)
        for name, value in values.items()
    }
    return found, list(found)
