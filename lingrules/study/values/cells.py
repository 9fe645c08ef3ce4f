"""Cells as users give them: what is missing, and what is the same group or person."""

import re
import warnings
from collections.abc import Callable, Collection, Iterable
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.names import find_column
from lingrules.io.text_column import find_text_column
from lingrules.text.display import one_line

Names = str | Iterable[str]
BLANK = frozenset(["", *"na n/a #n/a <na> nan nat null #null! #value! #div/0! #ref! .".split()])
_NOBODY = BLANK | {"[deleted]", "[removed]", "none"}
_ROUNDED = re.compile(r"\d[.,]\d+E\+(?:1[1-9]|2\d)|\dE\+[12]\d|\d{15}0{2,}(?:\.0)?", re.IGNORECASE)
_GLANCE = 200  # rows that show what a column holds


def as_list(names: Any) -> list[str]:
    """A list from nothing, one name or several."""
    if names is None:
        return []
    several = isinstance(names, Iterable) and not isinstance(names, str)
    return list(dict.fromkeys(map(str, names if several else [names])))


def column(frame: pd.DataFrame, name: str) -> str:
    return find_column([str(known) for known in frame.columns], name)


def part_prefix(frame: pd.DataFrame) -> str | None:
    """If this table has a row per sentence or belief, the prefix of its columns, which is mostly ""."""
    prefixes = (name.removesuffix("row") for name in map(str, frame.columns) if name.endswith("row"))
    return next((each for each in prefixes if f"{each}start" in frame and f"{each}end" in frame), None)


def unit_of(frame: pd.DataFrame) -> str:
    """What `label` wrote a row for: text, sentence or belief."""
    if (prefix := part_prefix(frame)) is None:
        return "text"
    later = [str(name) for name in frame.loc[:, f"{prefix}end" :]]
    has_traits = any(name.endswith("_trait") for name in later)
    return "belief" if has_traits and f"{prefix}sentence" not in later else "sentence"


def refuse_beliefs(frame: pd.DataFrame) -> None:
    if unit_of(frame) == "belief":
        raise UsageError(
            "This table has a row per belief, so it repeats some texts and lacks those with no belief. "
            "Label again with --unit sentence, or without --unit."
        )


def text_column_of(frame: pd.DataFrame, name: str | None) -> str:
    """The named or likely text column. In a table of sentences, that is the sentence, not its whole text."""
    if name is None and (prefix := part_prefix(frame)) is not None and f"{prefix}sentence" in frame:
        return f"{prefix}sentence"
    glance = frame.iloc[:: len(frame) // _GLANCE + 1].rename(columns=str).astype(object)
    return find_text_column(glance.columns, name, glance.where(glance.notna(), None).to_dict("records"))


def by_value(cells: pd.Series, function: Callable[[Any], Any], dtype: Any = object) -> pd.Series:
    """As `cells.map(function)`, but with one call for each distinct value."""
    try:
        places, values = pd.factorize(cells)
    except TypeError:  # lists, from JSON
        places, values = pd.factorize(cells.map(str, na_action="ignore"))
    missing = [None] if (places < 0).any() else []  # it comes last, since its place is -1
    found = np.fromiter(map(function, values.tolist() + missing), dtype)
    return pd.Series(found[places], cells.index, dtype, cells.name)


def strings(cells: pd.Series) -> pd.Series:
    """Each cell as trimmed text, so that 12 from one file equals 12.0 from another. Missing is ""."""

    def as_string(cell: Any) -> str:
        if type(cell) is str:
            return cell.strip()
        whole = isinstance(cell, float) and cell.is_integer()
        return "" if cell is None else str(int(cell) if whole else cell).strip()

    return by_value(cells, as_string)


def filled(cells: pd.Series) -> pd.Series:
    """As `strings`, and a mark of a missing value, such as `NA`, is "" too."""
    return by_value(strings(cells), lambda cell: "" if cell.lower() in BLANK else cell)


def categories(cells: pd.Series, missing: Collection[str] = BLANK) -> pd.Series:
    """Each cell's group, or "". Spellings that differ only in case, spaces or encoding are one group."""
    written = strings(cells)
    spellings: dict[str, list[str]] = {}
    for cell in written.value_counts().index:
        if cell.lower() not in missing and same_form(cell) not in missing:
            spellings.setdefault(same_form(cell), []).append(cell)
    if merged := [found for found in spellings.values() if len(found) > 1]:
        listed = "; ".join(" and ".join(map(repr, found)) for found in merged[:5])
        warnings.warn(f"In {cells.name!r}, these spellings count as one: {listed}.", stacklevel=3)
    names = {cell: one_line(found[0]) for found in spellings.values() for cell in found}
    return by_value(written, lambda cell: names.get(cell, ""))


def same_form(cell: str) -> str:
    plain = " ".join(normalize("NFKC", cell).replace("\u200b", "").casefold().split())
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", plain)


def identifiers(cells: pd.Series) -> pd.Series:
    """Ids as text. What is missing, or Reddit's mark of a deleted account, is nobody's id."""

    def as_id(cell: str) -> str | None:
        if cell.lower() in _NOBODY:
            return None
        return cell[:-2] if cell.endswith(".0") and cell[:-2].isdigit() else normalize("NFC", cell)

    ids = by_value(strings(cells), as_id)
    long = [each for each in ids.dropna().unique()[:10_000] if len(each) > 16 or "+" in each]
    rounded = list(filter(_ROUNDED.fullmatch, long))
    if any("+" in each for each in rounded) or len(rounded) > max(len(long) / 2, 2):
        raise LingrulesError(
            f"The column {cells.name!r} holds ids that a spreadsheet has rounded, such as {rounded[0]}, so "
            "different people look alike. Go back to the original file, and import that column as text."
        )
    return ids
