"""A user's table, made ready for a study: whatever program saved it, and with the rows that are wanted."""

import json
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import pandas as pd

from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.io.columns import result_columns, with_hidden_labels
from lingrules.io.names import conditions
from lingrules.study.values.cells import BLANK, as_list, by_value, column, filled, same_form, strings
from lingrules.tasks import TASKS

_LISTS = "codes|trait|negated|valence|dimension|pole"
_BLANKS = [*BLANK - {""}, *map(str.upper, BLANK - {""}), "NaN"]
Where = str | Iterable[str] | Mapping[str, Any]


def plain(frame: Any, named: Iterable[str | None] = (), where: Where = ()) -> pd.DataFrame:
    """With text for names, positions for an index, and the results as `label` wrote them.

    Each name such as `user.name`, among `named` or in the conditions, becomes a column.
    """
    if not isinstance(frame, pd.DataFrame):
        raise UsageError("Give the data as a pandas DataFrame.")
    if frame.empty:
        raise LingrulesError("The table has no rows, so there is nothing to analyse.")
    if (twice := frame.columns[frame.columns.duplicated()]).size:
        raise LingrulesError(f"Two columns are named {twice[0]!r}. Rename or drop one.")
    frame = _as_written(frame.rename(columns=str).reset_index(drop=True))
    for name in filter(None, [*named, *where_columns(where)]):
        outer, *steps = name.split(".")
        if steps and name not in frame.columns and outer.lower() in map(str.lower, frame.columns):
            cells = frame[column(frame, outer)]
            cells = cells.map(lambda cell: json.dumps(cell) if type(cell) is dict else cell)
            if (found := by_value(cells, partial(_field, steps))).notna().any():
                frame = frame.assign(**{name: found})
    return with_hidden_labels(frame)


def _as_written(frame: pd.DataFrame) -> pd.DataFrame:
    """SPSS and SAS put names in capitals, and R writes NA in every blank cell."""
    names = {name.lower(): name for name in frame.columns}
    stems = {name.removesuffix("_status") for name in names if name.endswith("_status")} | {*TASKS}
    spelt = {name.lower(): name for task in TASKS.values() for name in result_columns(task)}
    for stem in stems & {name.removesuffix("_codes") for name in names}:
        results = re.compile(rf"{re.escape(stem)}(?:_(?:{_LISTS})|(?P<no_list>_status|_words|_p_.+))?")
        for result in filter(None, map(results.fullmatch, names)):
            key = result[0]
            if names[key].isupper() or key in spelt:
                if (new := spelt.get(key, key)) not in frame:
                    frame = frame.rename(columns={names[key]: new})
                names[key] = new
            if result["no_list"] or f"{stem}_p_na" in names:  # a task may have a label `NA`
                continue
            cells = frame[names[key]]
            if (is_blank := cells.isin(_BLANKS)).any():
                frame = frame.assign(**{names[key]: cells.astype(object).mask(is_blank, "")})
    return frame


def _field(steps: list[str], cell: Any) -> Any:
    with suppress(ValueError, TypeError, KeyError, StopIteration):
        value = json.loads(cell)
        for step in steps:
            value = next(value[key] for key in value if key.lower() == step.lower())
        return value if pd.api.types.is_scalar(value) else json.dumps(value)
    return None


def as_conditions(where: Where) -> list[str]:
    """Each as `COLUMN=VALUE` or `COLUMN!=VALUE`."""
    if isinstance(where, Mapping):
        return [f"{name}={value}" for name, values in where.items() for value in as_list(values)]
    if odd := [each for each in as_list(where) if "=" not in each]:
        raise UsageError(f"Write --where COLUMN=VALUE or COLUMN!=VALUE, not {odd[0]!r}.")
    return as_list(where)


def where_columns(where: Where) -> list[str]:
    return [each.partition("=")[0].removesuffix("!") for each in as_conditions(where)]


def rows_where(frame: pd.DataFrame, where: Where) -> pd.Series:
    """Which rows meet the conditions. Values for one column are alternatives."""
    is_kept = pd.Series(True, frame.index)
    pairs = (each.split("=", 1) for each in as_conditions(where))
    for (name, is_wanted), values in conditions(list(frame.columns), pairs).items():
        cells = by_value(filled(frame[name]), same_form)
        sought = {"" if value.lower() in BLANK else same_form(value): value for value in values}
        if unknown := sought.keys() - {"", *cells.unique()}:
            value = sought[min(unknown)]
            raise UsageError(
                f"No row has {value!r} in {name!r}. {suggest(value, strings(frame[name]).unique()[:50])}"
            )
        is_kept &= cells.isin(sought) == is_wanted
    if not is_kept.any():
        raise UsageError("No row meets all the conditions of --where. Leave one out.")
    return is_kept


@contextmanager
def recording_warnings() -> Iterator[list[str]]:
    """The warnings that are given inside, so that a report can repeat them. They are still shown."""
    said: list[str] = []
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            yield said
    finally:
        for text, each in {str(each.message): each for each in caught}.items():
            if each.category is UserWarning:
                said.append(text)
            warnings.warn(each.message, stacklevel=4)
