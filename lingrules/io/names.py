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
_DATA_NAMES = _NOT_TEXT | frozenset(
    """annotator category class code coder codes condition country email gender gold group labels lang
    language name participant prediction rater rating sentiment sex speaker split status subject subreddit
    timestamp user username""".split()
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
    hint = f" Did you mean {listed(near, ' or ')}?" if near else ""
    raise UsageError(f"There is no column {name!r}.{hint} The columns are: {listed(columns)}.")


def conditions(columns: Sequence[str], pairs: Iterable[Sequence[str]]) -> dict[tuple[str, bool], set[str]]:
    """The values of `--where`, by their column and by whether rows must have one of them or none."""
    found: dict[tuple[str, bool], set[str]] = {}
    for name, value in pairs:
        is_wanted = name in columns or not name.endswith("!")
        column = find_column(columns, name if is_wanted else name[:-1])
        found.setdefault((column, is_wanted), set()).add(value)
    return found


def find_sheet(sheets: Iterable[str], name: str, file: str) -> str:
    """The sheet of this name, whatever its case, or else of this number, counted from 1."""
    sheets = list(sheets)
    key = name.strip().lower()
    named = [sheet for sheet in sheets if key in (sheet.lower(), sheet.rpartition("/")[2].strip().lower())]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if key == str(number)]
    if len(found := [name] if name in sheets else named or numbered) == 1:
        return found[0]
    problem = f"has several that are called {name!r}" if found else f"has no sheet {name!r}"
    raise UsageError(f"{file} {problem}. Name one of these with --sheet: {listed(found or sheets)}.")


def is_text_name(name: str) -> bool:
    words = _words(name)
    return not TEXT_NAMES.isdisjoint(words) and _NOT_TEXT.isdisjoint(words)


def is_data_name(name: str) -> bool:
    """Whether the name promises ids, numbers, dates or labels. A survey's question promises nothing."""
    words = _words(name)
    return name.count(" ") < 3 and not _DATA_NAMES.isdisjoint(words) and not is_text_name(name)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def listed(names: Sequence[str], separator: str = ", ") -> str:
    more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
    return separator.join(repr(name[:80]) for name in names[:_MAX_LISTED]) + more
