"""From a table's columns to numbers that can be averaged over a person's rows."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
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
from lingrules.study.values.cells import (
    BLANK,
    by_value,
    categories,
    column,
    refuse_beliefs,
    same_form,
    strings,
)
from lingrules.study.values.number_formats import read_numbers, readings
from lingrules.tasks import TASKS

_CODES = re.compile(r"-[7-9]|-?(?:66+|77+|88+|9+[6-9])")
_NUMBERED = re.compile(
    r"^(-?\d+) ?[-–=:.)] ?[^\W\d].*|^[^\W\d]\D* \((-?\d+)\)$"
)  # `5 - Very much`, `Never (1)`
_NO_CODE = "none"
_MOST_CATEGORIES = 50
_PROSE = ("trait", "evidence", "status", "words", "pole", "mood")  # no feature unless it is named
_Found = tuple[dict[str, "Variable"], list[str]]  # by value, and the values given unless one is named


class Variable(NamedTuple):
    """Per row, a sum and how many values went into it."""

    total: pd.Series
    count: pd.Series
    is_corrected: bool = False  # by a coded sample, so that the values are right only on average

    @classmethod
    def of(cls, values: pd.Series) -> "Variable":
        return cls(values.fillna(0).astype(float), values.notna())

    @property
    def values(self) -> pd.Series:
        """Each row's mean, or NaN."""
        return self.total.astype(float) / self.count.where(self.count > 0).astype(float)

    def rows(self, chosen: np.ndarray) -> "Variable":
        return self._replace(total=self.total[chosen], count=self.count[chosen])

    def sums(self, places: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """The total and the count at each of `size` places. Rows at -1 are left out."""
        total, count = (np.bincount(places + 1, part.to_numpy(), size + 1)[1:] for part in self[:2])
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
        source, equals, value = (pattern, "", "") if pattern in frame.columns else pattern.partition("=")
        if equals or source.lower() in map(str.lower, frame.columns):
            chosen.append(column(frame, source) + equals + value)
            continue
        wildcard = pattern if "*" in pattern else f"{pattern.rstrip('_')}_*"
        chosen += [name for name in free if fnmatchcase(name.lower(), wildcard.lower())] or [
            column(frame, pattern)
        ]
    return list(dict.fromkeys(chosen))


class Reader(NamedTuple):
    """Reads variables, given the declared missing codes (`-99`, `age=0`) and categorical columns."""

    missing: list[str]
    categorical: list[str]
    order: Mapping[str, Sequence[str]] = {}  # the answers of a column of words, from the lowest up
    presence: bool = False  # whether a row has a dimension or valence, in place of their signed amount

    def codes(self, name: str) -> list[str]:
        """What is declared to mean no answer in this column."""
        declared = [entry.rpartition("=") for entry in self.missing]
        return [code for where, _, code in declared if where.lower() in ("", name.lower())]

    def check(self, frame: pd.DataFrame) -> None:
        for name in (*(entry.rpartition("=")[0] for entry in self.missing if "=" in entry), *self.order):
            column(frame, name)

    def categories(self, cells: pd.Series) -> pd.Series:
        """With `--missing none`, even `NA` is a group, as it is for North America."""
        codes = {same_form(code) for code in self.codes(cells.name)}
        return categories(cells, (codes - {_NO_CODE} | {""}) if _NO_CODE in codes else codes | BLANK)

    def read(self, frame: pd.DataFrame, name: str) -> dict[str, Variable]:
        """One variable for a column of numbers; one named `column=value` per label, code or category."""
        source, _, wanted = (name, "", "") if name in frame.columns else name.partition("=")
        cells = strings(frame[source])
        stem, _, part = source.rpartition("_")
        of_beliefs = any(stem.endswith(task.name) for task in TASKS.values() if task.finds_beliefs)
        if of_beliefs and part in ("valence", "negated", "mood"):
            if not (wanted or self.presence or part == "mood"):
                lists = by_value(cells, beliefs.numbers)
                return {name: Variable(lists.map(sum), lists.map(len))}
            found, usual = _listed(cells, part, _was_read(frame, stem))
        elif of_beliefs and part in ("dimension", "pole"):
            found, usual = self._dimensions(frame, stem, part)
        elif task := task_of_columns(list(frame), source) or _label_task(cells):
            refuse_beliefs(frame)
            labels = cells.map({cell: cell and task.parse_label(cell) for cell in cells.unique()})
            found, usual = _indicators(labels, task.labels), list(task.findings)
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
            found = _categories(self.categories(cells))
            usual = list(found)[-1:] if len(found) == 2 else list(found)
        wanted = wanted and next((v for v in found if same_form(v) == same_form(wanted)), wanted)
        if wanted and wanted not in found:
            raise UsageError(f"The column {source!r} has no value {wanted!r}. {suggest(wanted, found)}")
        return {f"{source}={value}": found[value] for value in ([wanted] if wanted else usual)}

    def with_moodless(self, frame: pd.DataFrame, names: Iterable[str]) -> dict[str, Variable]:
        """The named variables. Each that a mood can move is followed by its twin without the moods."""
        found: dict[str, Variable] = {}
        for name in names:
            found |= (own := self.read(frame, name))
            stem = re.sub(r"(?:_valence|_dimension|_pole)?(?:=.*)?$", "", name, count=1)
            if f"{stem}_mood" not in frame.columns or f"{stem}_status" not in frame.columns:
                continue
            if name.partition("=")[0] == stem:
                found[stem + beliefs.WITHOUT_MOODS] = self.read(frame, f"{stem}_mood")[f"{stem}_mood=false"]
                continue
            moods = strings(frame[f"{stem}_mood"])
            lists = frame.columns.intersection(
                [f"{stem}_{part}" for part in ("valence", "dimension", "pole")]
            )
            rest = frame.assign(
                **{each: beliefs.without_moods(strings(frame[each]), moods) for each in lists}
            )
            moved = [key for key in own if "_valence" in key or "=neuroticism" in key]
            twins = self.read(rest, name) if moved else {}
            found |= {key + beliefs.WITHOUT_MOODS: twins[key] for key in moved}
        return found

    def _dimensions(self, frame: pd.DataFrame, stem: str, part: str) -> _Found:
        """Per pole, whether the row has a belief of it. Per dimension, that for high less that for low."""
        refuse_beliefs(frame)
        cells = (strings(frame[column(frame, f"{stem}_{each}")]) for each in ("dimension", "pole"))
        counts, places = beliefs.pole_counts(*cells)
        counts = counts > 0
        if part == "pole":
            counts = counts.drop(columns=[*beliefs.DIMENSIONS, beliefs.OTHER])
        elif self.presence:
            counts = counts[[*beliefs.DIMENSIONS, beliefs.OTHER]]
        else:
            signed = {
                name: 1.0 * counts[f"{name}_high"] - counts[f"{name}_low"] for name in beliefs.DIMENSIONS
            }
            counts = pd.DataFrame(signed)
        read = _was_read(frame, stem)
        return {name: Variable(read * counts[name].to_numpy()[places], read) for name in counts}, list(counts)

    def _values(self, given: pd.Series) -> tuple[pd.Series, pd.Series | None]:
        """The cells with missing ones blanked, and their numbers unless they are categories."""
        cells = strings(given)
        declared = self.codes(cells.name)
        codes = [code for code in declared if code != _NO_CODE]
        coded = {to_number(code) for code in codes} - {None}

        def is_absent(cell: str) -> bool:
            return cell.lower() in BLANK or cell in codes or bool(coded and coded & {*readings(cell)[:2]})

        absent = by_value(cells, is_absent, bool)
        cells = cells.mask(absent, "")
        if cells.name in self.categorical:
            return cells, None
        if order := next(
            (each for name, each in self.order.items() if name.lower() == cells.name.lower()), ()
        ):
            return cells, _ranks(cells, order)
        numbers = read_numbers(
            by_value(cells, lambda cell: _NUMBERED.sub(r"\1\2", cell)),
            typed=pd.api.types.infer_dtype(given) in ("floating", "mixed-integer-float"),
        )
        words = cells[~absent & numbers.isna()]
        if len(words) and numbers.isna().all():
            return cells, None
        if len(words):
            raise LingrulesError(
                f"The column {cells.name!r} holds numbers, but also {words.iloc[0]!r}. Mend that cell, "
                "declare it with --missing, or name the column with --categorical."
            )
        if _NO_CODE not in declared and not cells.name.endswith("_words"):
            _refuse_likely_codes(numbers.dropna())
        return cells, numbers


def _refuse_likely_codes(numbers: pd.Series) -> None:
    """A value such as 99 is suspect if it lies further from the others than those do from each other."""
    whole = [value for value in numbers[numbers.abs() >= 7].unique() if value.is_integer()]
    suspects = [value for value in whole if _CODES.fullmatch(f"{value:.0f}")]
    rest = numbers[~numbers.isin(suspects)]
    if (numbers == 9).sum() > 1 and (scale := rest[rest != 9]).isin(range(1, 6)).all():
        suspects, rest = [*suspects, 9], scale
    for value in suspects if rest.nunique() > 1 else ():
        gap = max(value - rest.max(), rest.min() - value)
        if gap >= rest.max() - rest.min() or value < 0 <= rest.min():
            raise UsageError(
                f"{value:.0f} in {numbers.name!r} lies far from the other values, which run from "
                f"{rest.min():g} to {rest.max():g}. If it marks a missing answer, give --missing "
                f"{value:.0f}. If it is a real value, give --missing none."
            )


def _ranks(cells: pd.Series, order: Sequence[str]) -> pd.Series:
    ranks = {same_form(answer): rank for rank, answer in enumerate(order, 1)}
    if unknown := [cell for cell in cells.unique() if cell and same_form(cell) not in ranks]:
        raise UsageError(
            f"The order of {cells.name!r} lacks {unknown[0]!r}. Add it, or declare it with --missing."
        )
    return by_value(cells, lambda cell: ranks.get(same_form(cell), np.nan), float)


def _label_task(cells: pd.Series) -> Task | None:
    """The task whose labels these cells hold, if any."""
    values = set(cells.unique()) - {""}
    if (named := TASKS.get(cells.name)) and not values.isdisjoint(named.labels):
        return named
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
    """Whether a row has a belief of each valence, or one that is or is not negated, or a mood."""
    values = {"-1": -1, "0": 0, "1": 1} if part == "valence" else {"true": 1, "false": 0}
    found = {
        name: Variable(read & by_value(cells, partial(_lists, value), bool), read)
        for name, value in values.items()
    }
    return found, list(found)
