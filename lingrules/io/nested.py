"""Fields inside objects, which are named by dotted paths such as `user.name` or `choices.0.text`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from lingrules.io.names import find_column, is_text_name
from lingrules.io.table import Row, Table
from lingrules.io.text_column import text_columns

_Steps = tuple[str | int, ...]
_MAX_ITEMS = 10  # of a list


def with_nested(table: Table, wanted: Sequence[str]) -> Table:
    """Add the nested fields that are wanted, and those that are likelier than any column to hold the text."""
    columns = table.columns
    named = [name for name in wanted if name not in columns and name.partition(".")[0] in columns]
    if not named and "text" in columns:
        return table
    rows = table.sample()
    found = _fields_in(rows)
    paths = {name: found[name] for name in sorted(found.keys() - set(columns))}
    chosen = {name: paths[find_column(paths, name)] for name in named if paths}
    if paths and not any(map(is_text_name, text_columns(columns, rows))):
        single = {name: steps for name, steps in paths.items() if int not in map(type, steps)}
        flat = (_add(single, dict(row)) for row in rows)
        chosen |= {name: single[name] for name in text_columns([*columns, *single], flat) if name in single}
    return table.adding(list(chosen), partial(_add, chosen)) if chosen else table


def with_first_found(table: Table, wanted: Sequence[str]) -> Table:
    """For a wanted name such as `A,B`, add a column with the first of those fields that each record has."""
    for name in wanted:
        if "," in name and name.strip().lower() not in map(str.lower, table.columns):
            paths = _fields_in(table.sample()) | {column: (column,) for column in table.columns}
            fields = [field.strip() for field in name.split(",")]
            unseen = [field for field in fields if field.lower() not in map(str.lower, paths)]
            if unseen == fields:
                continue  # it may be one misspelt name
            if unseen and not table.nests:
                find_column(table.columns, unseen[0])
            table.notes += [f"None of the first records has the field {field!r}." for field in unseen]
            paths |= {field: tuple(field.split(".")) for field in unseen}
            chosen = [paths[find_column(paths, field)] for field in fields]
            table = table.adding([name], partial(_add_first, name, chosen))
    return table


def _add_first(name: str, paths: list[_Steps], row: Row) -> Row:
    row[name] = next((value for steps in paths if (value := _field(row, steps)) not in (None, "")), None)
    return row


def _fields_in(rows: list[Row]) -> dict[str, _Steps]:
    found = {steps for row in rows for steps in _paths(row)}
    return {".".join(map(str, steps)): steps for steps in found}


def _paths(value: Any, above: _Steps = ()) -> Iterator[_Steps]:
    for step, inner in value.items() if isinstance(value, dict) else enumerate(value[:_MAX_ITEMS]):
        if above:
            yield (*above, step)
        if isinstance(inner, dict | list):
            yield from _paths(inner, (*above, step))


def _add(paths: dict[str, _Steps], row: Row) -> Row:
    for name, steps in paths.items():
        row[name] = _field(row, steps)
    return row


def _field(value: Any, steps: _Steps) -> Any:
    for step in steps:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and str(step).isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            return None
    return value
