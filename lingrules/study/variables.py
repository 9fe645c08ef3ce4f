"""From a table's columns to numbers that can be averaged over a person's rows."""

import warnings
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from typing import NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.study.cells import column, strings
from lingrules.tables import to_number
from lingrules.tables.columns import task_of_columns
from lingrules.tasks import TASKS

_BLANK = ("", "na", "n/a", "#n/a", "nan", "null", "#null!", ".")
_LIKELY_CODES = (-9, -77, -88, -98, -99, -999, -9999, 999, 9999)
_MOST_CATEGORIES = 50
_PROSE = ("trait", "evidence", "status", "words")  # no feature unless it is named
_LIST_VALUES = {"-1": -1, "0": 0, "1": 1, "true": 1, "false": 0}


class Variable(NamedTuple):
    """Per row, a sum and how many values went into it."""

    total: pd.Series
    count: pd.Series

    @classmethod
    def of(cls, values: pd.Series) -> "Variable":
        return cls(values.fillna(0).astype(float), values.notna().astype(float))

    def mean_by(self, keys: pd.Series) -> pd.Series:
        """The mean of each key's values. Rows without a key are left out."""
        count = self.count.groupby(keys, sort=False).sum()
        return self.total.groupby(keys, sort=False).sum() / count.where(count > 0)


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

    def read(self, frame: pd.DataFrame, name: str) -> dict[str, Variable]:
        """One variable for a column of numbers; one named `column=value` per label, code or category."""
        source, _, wanted = (name, "", "") if name in frame.columns else name.partition("=")
        cells = strings(frame[source])
        if source.endswith(("self_belief_valence", "self_belief_negated")) and not wanted:
            return {name: _listed(cells)}
        if task := task_of_columns(list(frame), source) or label_task(cells):
            found = {label: cells.eq(label).where(cells != "") for label in task.labels}
            usual = list(task.labels[:-1])
        elif task := _codes_task(frame, source):
            status = frame.get(source.removesuffix("codes") + "status", pd.Series("ok", frame.index))
            codes = cells.map(task.parse_codes)
            found = {code: codes.map({code}.issubset).where(status == "ok") for code in task.codes}
            usual = list(found)
        else:
            cells, numbers = self._values(cells)
            if numbers is not None and not wanted:
                return {name: Variable.of(numbers)}
            found = _categories(cells)
            usual = list(found)[-1:] if len(found) == 2 else list(found)
        if wanted and wanted not in found:
            raise UsageError(f"The column {source!r} has no value {wanted!r}. {suggest(wanted, found)}")
        return {f"{source}={value}": Variable.of(found[value]) for value in ([wanted] if wanted else usual)}

    def _values(self, cells: pd.Series) -> tuple[pd.Series, pd.Series | None]:
        """The cells with missing ones blanked, and their numbers unless they are categories."""
        declared = [entry.rpartition("=") for entry in self.missing]
        codes = [code for where, _, code in declared if where in ("", cells.name)]
        numbers = cells.map({cell: to_number(cell) for cell in cells.unique()}).astype(float)
        absent = cells.str.lower().isin(_BLANK) | cells.isin(codes)
        absent |= numbers.isin([number for number in map(to_number, codes) if number is not None])
        cells, numbers = cells.mask(absent, ""), numbers.where(~absent & np.isfinite(numbers))
        words = cells[~absent & numbers.isna()]
        if cells.name in self.categorical or (len(words) and numbers.isna().all()):
            return cells, None
        if len(words):
            raise LingrulesError(
                f"The column {cells.name!r} holds numbers, but also {words.iloc[0]!r}. Mend that cell, "
                "declare it with --missing, or name the column with --categorical."
            )
        for code in set(_LIKELY_CODES) & set(numbers):
            rest = numbers[numbers != code]
            if rest.min() >= 0 and (code < 0 or rest.max() < code / 2):
                warnings.warn(
                    f"{code} in {cells.name!r} is read as a number. If it marks a missing answer, "
                    f"give --missing {code}.",
                    stacklevel=2,
                )
        return cells, numbers


def label_task(cells: pd.Series) -> Task | None:
    """The task whose labels these cells hold, if any."""
    values = set(cells) - {""}
    return next((task for task in TASKS.values() if values and values <= set(task.labels)), None)


def _codes_task(frame: pd.DataFrame, name: str) -> Task | None:
    """The task whose codes the named column holds, if any."""
    known = next((task for task in TASKS.values() if name.endswith(f"{task.name}_codes")), None)
    return known or (
        task_of_columns(list(frame), name.removesuffix("_codes")) if name.endswith("_codes") else None
    )


def _categories(cells: pd.Series) -> dict[str, pd.Series]:
    values = sorted(set(cells) - {""})
    if len(values) > _MOST_CATEGORIES:
        raise LingrulesError(
            f"The column {cells.name!r} holds {len(values):,} different texts, which is too many for "
            "categories. Name a column of numbers, labels or categories."
        )
    return {value: cells.eq(value).where(cells != "") for value in values or [""]}


def _listed(cells: pd.Series) -> Variable:
    """Cells with one entry per belief, such as `-1;1`. A spreadsheet may have put `'` in front."""
    entries = cells.str.lstrip("'").str.lower().str.split(";").explode()
    entries = entries[entries != ""]
    values = entries.map(_LIST_VALUES).astype(float)
    if values.isna().any():
        raise LingrulesError(
            f"The column {cells.name!r} holds {entries[values.isna()].iloc[0]!r}. "
            "It should be as `lingrules label` wrote it."
        )
    rows = values.groupby(level=0).agg(["sum", "size"]).reindex(cells.index, fill_value=0)
    return Variable(rows["sum"], rows["size"].astype(float))
