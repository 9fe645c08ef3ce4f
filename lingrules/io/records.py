"""JSON Lines, and JSON documents that hold an array of records. Both stream."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, starmap
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.io.documents import holds_texts, unpack
from lingrules.io.read_options import ReadOptions
from lingrules.io.streams import MAX_LINE, UNDECODED, Text, pieces
from lingrules.io.table import SAMPLE_ROWS, BadRecord, BrokenInput, Row, Table, peek

MAX_DEPTH = 100
ASSIGNMENT = re.compile(r'\s*(?:(?:var|let|const) )?[\w$.]+ ?= ?(?=\[\s*[{\]]|\{\s*")')  # as in Twitter's .js
_Numbered = tuple[int, Any]
_ADVICE = 'From pandas, save it with orient="records".'
_KEY = re.compile(r'[\s,]*"(?:[^"\\]|\\.)*"\s*:\s*')
_RECORDS = re.compile(r"\[\s*\{")
_TOO_DEEP = f"nested over {MAX_DEPTH} deep"
_TOO_LONG = f"over {MAX_LINE:,} characters long"
_SPACE = re.compile(r"[\s,;]*")
_decoder = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def read_json(head: str, text: Text, options: ReadOptions, *, by_line: bool) -> Table:
    """`by_line` says that the file's name promises JSON Lines. The content has the last word."""
    if assignment := ASSIGNMENT.match(head):
        head, by_line = head[len(text.read(assignment.end())) :], False
    first, *others = head.lstrip().split("\n", 2)
    if first.startswith("["):
        by_line = by_line and not re.match(r'\s*\[\s*(?:[{"]|\]\s*$)', head)
    else:
        by_line = first.strip() != "{" and (by_line or not others or not others[0].startswith((" ", "\t")))
    name, notes = text.title, list[str]()
    start, parts = peek(pieces(text, MAX_LINE + 1 if by_line else 1 << 16, strict=not by_line), 1)
    if assignment or (by_line and start and len(start[0]) > MAX_LINE and _open_list(start[0].lstrip(), 0)):
        by_line = False
    values, rest = peek((_by_line if by_line else _by_value)(chain(start, parts), name), SAMPLE_ROWS)
    sound = [at for at, (_, value) in enumerate(values) if not isinstance(value, BadRecord)]
    if len(sound) == 1 and type(values[at := sound[0]][1]) is dict and not first.startswith("["):
        values[at : at + 1] = enumerate(unpack(values[at][1], options, name, notes), 1)
    kinds = Counter(type(value) for _, value in values)
    as_row = partial(_as_row, f"{name}, {'line' if by_line else 'record'}", 0 < kinds[dict] >= kinds[str])
    rows = list(starmap(as_row, values))
    columns = list(dict.fromkeys(chain.from_iterable(rows)))
    if rows and isinstance(rows[0], BadRecord) and not columns:
        raise LingrulesError(f"{rows[0].reason} No record can be read: is this JSON? {_ADVICE}")
    return Table(columns or ["text"], chain(rows, starmap(as_row, rest)), notes, nests=True)


def _by_line(lines: Iterator[str], name: str) -> Iterator[_Numbered]:
    place = f"{name}, line"
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            while line and line[-1] not in "\r\n":
                line = next(lines, "")
            yield number, BadRecord(f"{place} {number}: {_TOO_LONG}.")
        elif not line.isascii() and UNDECODED.search(line):
            yield number, BadRecord(f"{place} {number}: it is not in the encoding of the lines before it.")
        elif line := line.strip(" \t\r\n\0\ufeff"):  # some dumps are padded with NULs
            try:
                value, end = _decode(line, 0)
                if line[end:] not in ("", ","):
                    raise ValueError("more follows the record")
                yield number, value
            except ValueError as error:
                cause = getattr(error, "msg", error)
                yield number, BadRecord(f"{place} {number}: not a JSON record ({cause}).")


def _by_value(parts: Iterator[str], name: str) -> Iterator[_Numbered]:
    """The items of an array, or indented records one after another, or the long list inside an object."""
    opening = ""  # of the object around that list
    buffer, position, lines_before, number, in_array, ended = "", 0, 0, 0, False, False
    while True:
        position = _SPACE.match(buffer, position).end()  # type: ignore[union-attr]
        if opening and buffer.startswith("]", position):
            _check_alone(opening + buffer[position:] + "".join(peek(parts, MAX_LINE, len)[0]), name)
            return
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
            if pending > MAX_LINE and not (number or in_array) and (start := _open_list(buffer, position)):
                opening, position, in_array = buffer[position:start], start, True
                continue
            if ended or pending > MAX_LINE or not isinstance(error, json.JSONDecodeError):
                line = lines_before + buffer.count("\n", 0, getattr(error, "pos", position)) + 1
                cause = f"{getattr(error, 'msg', error)}{f', or {_TOO_LONG}' * (pending > MAX_LINE)}"
                raise BrokenInput(
                    f"{name}, line {line}: the JSON is broken or cut short ({cause}). Mend it there."
                    + f" {_ADVICE}" * (pending > MAX_LINE)
                ) from error
            more, parts = peek(parts, max(pending, 1 << 16), len)
            lines_before += buffer.count("\n", 0, position)
            buffer, position, ended = buffer[position:] + "".join(more), 0, not more
        else:
            position, number = end, number + 1
            yield number, value


def _open_list(text: str, position: int) -> int:
    """If the text breaks off within a list of records inside an object, where that list's items start."""
    for _ in range(MAX_DEPTH):
        if not text.startswith("{", position):
            break
        position += 1
        try:
            while key := _KEY.match(text, position):
                position = key.end()
                position = _decode(text, position)[1]
            break
        except ValueError:
            if _RECORDS.match(text, position):
                return position + 1
    return 0


def _check_alone(rest: str, name: str) -> None:
    """What is left of a document without its long list must be whole, and hold no more texts."""
    try:
        if not holds_texts(json.loads(rest.rstrip("; \r\n"))):
            return
    except (ValueError, RecursionError):
        pass
    raise BrokenInput(f"{name} is cut short, or holds more than one list of texts. Save it as JSON Lines.")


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


def _as_row(place: str, among_objects: bool, number: int, value: Any) -> Row:
    if isinstance(value, dict):
        return value
    if not among_objects and (value is None or type(value) is str):
        return {"text": value}
    return BadRecord(f"{place} {number}: not a JSON object{'' if among_objects else ' or a string'}.")
