"""The records in a lone JSON object: an API's reply, or a table that pandas or R saved by column."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from lingrules.errors import UsageError
from lingrules.io.names import find_sheet, is_text_name, listed
from lingrules.io.nested import with_nested
from lingrules.io.read_options import ReadOptions
from lingrules.io.table import SAMPLE_ROWS, Row, Table
from lingrules.io.text_column import text_columns

_OWN_TEXT = {"text", "full_text", "body", "selftext"}  # unlike `message`, never the status of a reply
_NAMED, _SPACED = 2, 1  # what speaks for a column of texts: its name, and cells of several words


def unpack(document: Row, options: ReadOptions, name: str, notes: list[str]) -> list[Any]:
    """The document's records. It may well be one itself."""
    if options.sheet is None and (rows := _by_column(document)):
        return rows
    lists = dict(_lists_in(document))
    if options.sheet is not None and lists:
        return lists[find_sheet(lists, options.sheet, name)]
    ranks = {path: _promise(items, options.wanted) for path, items in lists.items()}
    best = max(ranks.values(), default=(0, 0))
    wanted, likeness = _promise([document], options.wanted)
    own = {key for key, cell in document.items() if isinstance(cell, str) and is_text_name(key)} - {"message"}
    is_record = own & _OWN_TEXT or (own and best[1] < _NAMED) or (likeness & _SPACED and not best[1])
    if not lists or wanted > best[0] or (is_record and wanted == best[0]):
        return [document]
    likely = [path for path in lists if ranks[path] == best]
    likely = [path for path in likely if path.count(".") == min(other.count(".") for other in likely)]
    if len(likely) > 1:
        raise UsageError(f"{name} holds several lists of records. Name one with --sheet: {listed(likely)}.")
    notes.append(f"Its records are those of the list {likely[0]!r}.")
    return lists[likely[0]]


def holds_texts(document: Row) -> bool:
    return any(_promise(items)[1] == _NAMED + _SPACED for _, items in _lists_in(document))


def _lists_in(document: Row, above: str = "") -> Iterator[tuple[str, list[Any]]]:
    """Each list of objects, or of texts, with its dotted path."""
    for key, value in document.items():
        if isinstance(value, dict):
            yield from _lists_in(value, f"{above}{key}.")
        elif isinstance(value, list) and any(
            type(item) is dict or (type(item) is str and " " in item) for item in value
        ):
            yield above + key, value


def _promise(items: list[Any], wanted: tuple[str, ...] = ()) -> tuple[int, int]:
    """How many wanted columns the records have, and how like text their likeliest column is, from 0 to 3."""
    rows = [dict(item) for item in items[:SAMPLE_ROWS] if type(item) is dict]
    if not rows:
        return 0, _SPACED
    table = with_nested(Table(list(dict.fromkeys(chain.from_iterable(rows))), iter(rows)), ())
    rows = table.sample()
    likely = text_columns(table.columns, rows)
    spaced = any(" " in str(row.get(column)) for row in rows for column in likely)
    names = {column.lower() for column in table.columns}
    found = sum(not names.isdisjoint((name.lower(), name.lower().partition(".")[0])) for name in wanted)
    return found, _NAMED * any(map(is_text_name, likely)) + _SPACED * spaced


def _by_column(document: Row) -> list[Row]:
    """The rows of each of pandas' other orientations, or nothing."""
    values = list(document.values())
    if {"columns", "data"} <= document.keys() <= {"columns", "data", "index"} and _are(list, values):
        names, data = list(map(str, document["columns"])), document["data"]
        if _are(list, data) and all(len(row) == len(names) for row in data):
            return [dict(zip(names, row, strict=True)) for row in data]
    if _are(list, values) and len(set(map(len, values))) == 1 and dict not in map(type, chain(*values)):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if not _are(dict, values) or any(_lists_in(document)):
        return []
    inner, alike = list(values[0]), all(value.keys() == values[0].keys() for value in values)
    several, by_id = len(values) > 1, all(map(str.isdigit, document))
    if alike and (all(map(str.isdigit, inner)) or (several and any(map(is_text_name, document)))):
        return _keyed({key: {name: cells[key] for name, cells in document.items()} for key in inner})
    shared = set(inner).intersection(*values)
    return _keyed(document) if by_id or (several and (alike or any(map(is_text_name, shared)))) else []


def _keyed(rows: dict[str, Row]) -> list[Row]:
    """The keys become the column `index`, unless they merely count the rows."""
    counted = list(rows) == list(map(str, range(len(rows))))
    return [row if counted else {"index": key} | row for key, row in rows.items()]


def _are(kind: type, values: list[Any]) -> bool:
    return bool(values) and all(type(value) is kind for value in values)
