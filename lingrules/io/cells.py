"""A cell as text, as a number, and as JSON."""

import json
import math
import re
from base64 import b64encode
from datetime import date, time
from typing import Any
from unicodedata import normalize

_POINT = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_COMMA = re.compile(r"[-+]?(?:\d*,\d+(?:[eE][-+]?\d+)?|[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,}))")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_GROUP_GAP = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")


def plain_digits(cell: str) -> str:
    """With ordinary digits and minus sign, and without spaces or apostrophes between the thousands."""
    return _GROUP_GAP.sub("", normalize("NFKC", cell).strip().replace("−", "-"))


def to_number(cell: Any) -> float | None:
    """The finite number in a cell, or None. A single comma is a decimal comma: `1,234` is 1.234."""
    if isinstance(cell, str):
        cell = plain_digits(cell)
        if _COMMA.fullmatch(cell):
            cell = cell.replace(".", "").replace(",", ".")
        elif _GROUPED.fullmatch(cell):
            cell = cell.replace(",", "")
        elif not _POINT.fullmatch(cell):
            return None
    try:
        number = float(cell)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def to_text(cell: Any) -> str | None:
    """A cell as a CSV file would hold it, or None if it is missing. Lists and objects become JSON."""
    if cell is None or isinstance(cell, str):
        return cell
    if isinstance(cell, bool | list | tuple | dict):
        return to_json(cell)
    if isinstance(cell, bytes):
        try:
            return cell.decode()
        except UnicodeDecodeError:
            return b64encode(cell).decode()
    if isinstance(cell, date | time):
        return cell.isoformat()
    return None if isinstance(cell, float) and math.isnan(cell) else str(cell)


def text_of(cell: Any) -> Any:
    """A message that is stored as a list of plain and styled parts, as Telegram's are, is one text."""
    if type(cell) is not list or dict not in map(type, cell):
        return cell
    parts: list[Any] = [part.get("text") if type(part) is dict else part for part in cell]
    return "".join(parts) if all(type(part) is str for part in parts) else cell


_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=to_text).encode


def to_json(value: Any) -> str:
    """Strict JSON, in which NaN and the infinities are null."""
    try:
        return _encode(value)
    except ValueError:
        return _encode(json.loads(json.dumps(value, default=to_text), parse_constant=lambda _: None))
