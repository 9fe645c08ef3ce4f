"""JSON Lines, and JSON documents that hold an array of records. Both stream."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

from lingrules.errors import LingrulesError
from lingrules.tables.names import is_text_name
from lingrules.tables.streams import MAX_LINE, pieces
from lingrules.tables.table import BadRecord, BrokenInput, Row, Table, peek

MAX_DEPTH = 100
_HEAD_RECORDS = 1000
_TOO_DEEP = f"nested over {MAX_DEPTH} deep"
_TOO_LONG = f"over {MAX_LINE:,} characters long"
_SPACE = re.compile(r"[\s,]*")
_decoder = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read_json(head: str, text: IO[str], *, by_line: bool) -> Table:
    """`by_line` says that the file's name promises JSON Lines. The content has the last word."""
    first, *others = head.lstrip().split("\n", 2)
    if first.startswith("["):
        by_line = by_line and not re.match(r'\s*\[\s*[{"\]]', head)
    else:
        by_line = first.strip() != "{" and (by_line or not others or not others[0].startswith((" ", "\t")))
    rows, rest = peek(_by_line(text) if by_line else _by_value(text), _HEAD_RECORDS)
    if len(rows) == 1 and not any(is_text_name(key) and isinstance(rows[0][key], str) for key in rows[0]):
        lists = [
            cell for cell in rows[0].values() if isinstance(cell, list) and cell and type(cell[0]) is dict
        ]
        if len(lists) == 1:  # as APIs answer: {"data": [...]}
            rows = [
                _as_row(value, f"{text.name}, record", number) for number, value in enumerate(lists[0], 1)
            ]
    columns = list(dict.fromkeys(chain.from_iterable(rows)))
    if rows and isinstance(rows[0], BadRecord) and not columns:
        raise LingrulesError(f"{rows[0].reason} No record can be read: is this JSON?")
    return Table(columns or ["text"], chain(rows, rest))


def _by_line(text: IO[str]) -> Iterator[Row]:
    place, lines = f"{text.name}, line", pieces(text, MAX_LINE + 1)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            while line and line[-1] not in "\r\n":
                line = next(lines, "")
            yield BadRecord(f"{place} {number}: {_TOO_LONG}.")
        elif line := line.strip(" \t\r\n\0\ufeff"):  # some dumps are padded with NULs
            try:
                value, end = _decode(line, 0)
                if line[end:] not in ("", ","):
                    raise ValueError("more follows the record")
                yield _as_row(value, place, number)
            except ValueError as error:
                yield BadRecord(f"{place} {number}: not a JSON record ({getattr(error, 'msg', error)}).")


def _by_value(text: IO[str]) -> Iterator[Row]:
    """The items of an array, or indented records one after another."""
    parts = pieces(text, 1 << 16)
    buffer, position, lines_before, number, in_array, ended = "", 0, 0, 0, False, False
    while True:
        position = _SPACE.match(buffer, position).end()  # type: ignore[union-attr]
        if buffer.startswith("]" if in_array else "[", position):
            position, in_array = position + 1, not in_array
            continue
        if ended and position == len(buffer) and not in_array:
            return
        try:
            value, end = _decode(buffer, position)
            if end == len(buffer) and not ended:
                raise json.JSONDecodeError("a number may go on", buffer, end)
        except ValueError as error:
            pending = len(buffer) - position
            if ended or pending > MAX_LINE or not isinstance(error, json.JSONDecodeError):
                line = lines_before + buffer.count("\n", 0, getattr(error, "pos", position)) + 1
                cause = f"{getattr(error, 'msg', error)}{f', or {_TOO_LONG}' * (pending > MAX_LINE)}"
                raise BrokenInput(
                    f"{text.name}, line {line}: the JSON is broken or cut short ({cause}). Mend it there."
                ) from error
            more, parts = peek(parts, max(pending, 1 << 16), len)
            lines_before += buffer.count("\n", 0, position)
            buffer, position, ended = buffer[position:] + "".join(more), 0, not more
        else:
            position, number = end, number + 1
            yield _as_row(value, f"{text.name}, record", number)


def _decode(text: str, start: int) -> tuple[Any, int]:
    try:
        value, end = _decoder.raw_decode(text, start)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    if end - start > 2 * MAX_DEPTH and text.count("{", start, end) + text.count("[", start, end) > MAX_DEPTH:
        level = [value]
        for _ in range(MAX_DEPTH):
            children = (item.values() if type(item) is dict else item for item in level)
            level = [child for child in chain.from_iterable(children) if type(child) in (dict, list)]
        if level:
            raise ValueError(_TOO_DEEP)
    return value, end


def _as_row(value: Any, place: str, number: int) -> Row:
    if type(value) is dict:
        return value
    if value is None or type(value) is str:
        return {"text": value}
    return BadRecord(f"{place} {number}: neither a JSON object nor a string.")
