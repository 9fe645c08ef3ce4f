"""Finding the column that a user means."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from lingrules.errors import UsageError

TEXT_NAMES = frozenset(
    """answer body comment comments content essay message post response selftext sentence text texts
    tweet""".split()
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_NOT_TEXT = frozenset(
    """at author count date flair html id ids index karma label length num number range score set time type
    unnamed url""".split()
)
_MAX_LISTED = 40


def find_column(columns: Iterable[str], name: str) -> str:
    """The column of this name, whatever its case."""
    columns = list(columns)
    if name in columns:
        return name
    key = name.strip().lower()
    if len(same := [column for column in columns if column.lower() == key]) == 1:
        return same[0]
    near = [column for column in columns if key in column.lower()] or get_close_matches(name, columns)
    hint = f" Did you mean {_listed(near, ' or ')}?" if near else ""
    raise UsageError(f"There is no column {name!r}.{hint} The columns are: {_listed(columns)}.")


def find_text_column(columns: Iterable[str], name: str | None = None) -> str:
    """The named column, or else the one called `text`, or else the only one that is likely to hold text."""
    columns = list(columns)
    if name is not None:
        return find_column(columns, name)
    possible = [column for column in columns if column and _NOT_TEXT.isdisjoint(_words(column))]
    likely = (
        [column for column in columns if column.lower() == "text"]
        or [column for column in possible if is_text_name(column)]
        or possible
        or columns
    )
    if len(likely) == 1 and (likely == columns or likely[0] in possible):
        return likely[0]
    raise UsageError(f"Which column holds the text? Name it with --text-column: {_listed(likely)}.")


def is_text_name(name: str) -> bool:
    words = _words(name)
    return not TEXT_NAMES.isdisjoint(words) and _NOT_TEXT.isdisjoint(words)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _listed(names: Sequence[str], separator: str = ", ") -> str:
    more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
    return separator.join(repr(name[:80]) for name in names[:_MAX_LISTED]) + more
