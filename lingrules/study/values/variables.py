"""From a table's columns to numbers that can be averaged over a person's rows."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.io.cells import to_number
from lingrules.io.columns import task_of_columns
from lingrules.study.values import beliefs
from lingrules.study.values.cells import (
    BLANK,
    Names,
    as_list,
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
# Answers such as `5 - Very much` and `Never (1)`.
_NUMBERED = re.compile(r"^(-?\d+) ?[-–=:.)] ?[^\W\d].*|^[^\W\d]\D* \((-?\d+)\)$")
_TRUTHS = {"true": 1, "false": 0}
_LISTED = {"valence": {"-1": -1, "0": 0, "1": 1}, "negated": _TRUTHS, "mood": _TRUTHS}
_NO_CODE = "none"
_MOST_CATEGORIES = 50
_PROSE = ("trait", "evidence", "status", "words", "pole", "mood")  # no feature unless it is named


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


def tasks_in(frame: pd.DataFrame) -> dict[str, Task]:
    """The task of each column of labels that `label` wrote."""
    names = list(frame.columns)
    found = {name: task_of_columns(names, name) for name in names if f"{name}_status" in names}
    for name in names:
        for task in (task for task in TASKS.values() if name.endswith(task.name)):
            own = found.get(name)
            is_shipped = own.labels == task.labels if own else _label_task(strings(frame[name]))
            if is_shipped:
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
        matches = [name for name in free if fnmatchcase(name.lower(), wildcard.lower())]
        chosen += matches or [column(frame, pattern)]
    return list(dict.fromkeys(chosen))


class Reader:
    """Reads a table's variables. The options are those of `compare`, and their columns must be in `frame`.

    With `presence`, a dimension or valence is whether a row has it, in place of its signed amount.
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        missing: Any = (),
        categorical: Names = (),
        order: Mapping[str, Sequence[str]] | None = None,
        presence: bool = False,
    ) -> None:
        self.missing, self.presence = as_list(missing), presence
        self.categorical = select(frame, as_list(categorical))
        for name in (entry.rpartition("=")[0] for entry in self.missing if "=" in entry):
            column(frame, name)
        self.order = {column(frame, name).lower(): answers for name, answers in (order or {}).items()}

    def codes(self, name: str) -> list[str]:
        """What is declared to mean no answer in this column."""
        declared = [entry.rpartition("=") for entry in self.missing]
        return [code for where, _, code in declared if where.lower() in ("", name.lower())]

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
        usual: Sequence[str] | None = None  # the values to give unless one is named, if not all of them
        if of_beliefs and part in _LISTED:
            if not (wanted or self.presence or part == "mood"):
                lists = by_value(cells, beliefs.numbers)
                return {name: Variable(lists.map(sum), lists.map(len))}
            has = _having(cells, beliefs.numbers, _LISTED[part].values(), _was_read(frame, stem))
            found = {value: has[number] for value, number in _LISTED[part].items()}
        elif of_beliefs and part in ("dimension", "pole"):
            found = self._dimensions(frame, stem, part)
        elif task := task_of_columns(list(frame), source) or _label_task(cells):
            refuse_beliefs(frame)
            labels = cells.map({cell: cell and task.parse_label(cell) for cell in cells.unique()})
            found, usual = _indicators(labels, task.labels), task.findings
        elif task := _codes_task(frame, source):
            found = _having(cells, task.parse_codes, task.codes, _was_read(frame, stem))
        else:
            cells, numbers = self._values(frame[source])
            if numbers is not None and not wanted:
                return {name: Variable.of(numbers)}
            found = _categories(self.categories(cells))
            usual = list(found)[1:] if len(found) == 2 else None
        if not wanted:
            return {f"{source}={value}": found[value] for value in (found if usual is None else usual)}
        for value, variable in found.items():
            if same_form(value) == same_form(wanted):
                return {f"{source}={value}": variable}
        raise UsageError(f"The column {source!r} has no value {wanted!r}. {suggest(wanted, found)}")

    def read_all(self, frame: pd.DataFrame, names: Iterable[str]) -> dict[str, Variable]:
        return {key: variable for name in names for key, variable in self.read(frame, name).items()}

    def with_moodless(self, frame: pd.DataFrame, names: Iterable[str]) -> dict[str, Variable]:
        """The named variables. Each that moods move, or usually do, is followed by its twin without them."""
        found: dict[str, Variable] = {}
        for name in names:
            found |= (own := self.read(frame, name))
            stem = re.sub(r"(?:_valence|_negated|_dimension|_pole)?(?:=.*)?$", "", name, count=1)
            if f"{stem}_mood" not in frame.columns or f"{stem}_status" not in frame.columns:
                continue
            if name.partition("=")[0] == stem:
                found[stem + beliefs.WITHOUT_MOODS] = self.read(frame, f"{stem}_mood")[f"{stem}_mood=false"]
                continue
            moods = strings(frame[f"{stem}_mood"])
            lists = frame.filter([f"{stem}_{part}" for part in ("valence", "negated", "dimension", "pole")])
            rest = {each: beliefs.without_moods(strings(cells), moods) for each, cells in lists.items()}
            for key, twin in self.read(frame.assign(**rest), name).items():
                is_usual = "_valence" in key or "=neuroticism" in key
                if is_usual or not twin.values.equals(own[key].values):
                    found[key + beliefs.WITHOUT_MOODS] = twin
        return found

    def _dimensions(self, frame: pd.DataFrame, stem: str, part: str) -> dict[str, Variable]:
        """Per pole, whether the row has a belief of it. Per dimension, that for high less that for low."""
        refuse_beliefs(frame)
        kinds, poles = (strings(frame[column(frame, f"{stem}_{each}")]) for each in ("dimension", "pole"))
        values = beliefs.KINDS if part == "dimension" and self.presence else beliefs.POLES
        read = _was_read(frame, stem)
        has = _having(kinds + "|" + poles, beliefs.kinds_and_poles, values, read)
        if part == "pole" or self.presence:
            return has
        return {
            name: Variable(1.0 * has[f"{name}_high"].total - has[f"{name}_low"].total, read)
            for name in beliefs.DIMENSIONS
        }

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
        if order := self.order.get(cells.name.lower()):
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


def _having(
    cells: pd.Series, parse: Callable[[str], Collection[Any]], values: Iterable[Any], read: pd.Series
) -> dict[Any, Variable]:
    """For each value, whether a row's cell lists it."""
    places, distinct = pd.factorize(cells)
    lists = [parse(cell) for cell in distinct]
    return {
        value: Variable(read & np.array([value in each for each in lists])[places], read) for value in values
    }
