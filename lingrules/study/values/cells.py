"""Names and cells as users give them."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.names import find_column
from lingrules.io.text_column import find_text_column

Names = str | Iterable[str]
BLANK = ("", "na", "n/a", "#n/a", "nan", "null", "#null!", ".")
_NOBODY = ("", "[deleted]", "[removed]")
_GLANCE = 200  # rows that show what a column holds


def as_list(names: Any) -> list[str]:
    """A list from nothing, one name or several."""
    if names is None:
        return []
    several = isinstance(names, Iterable) and not isinstance(names, str)
    return list(dict.fromkeys(map(str, names if several else [names])))


def plain(frame: Any) -> pd.DataFrame:
    """A user's table with text for names and positions for an index."""
    if not isinstance(frame, pd.DataFrame):
        raise UsageError("Give the data as a pandas DataFrame.")
    if frame.empty:
        raise LingrulesError("The table has no rows, so there is nothing to analyse.")
    if (twice := frame.columns[frame.columns.duplicated()]).size:
        raise LingrulesError(f"Two columns are named {twice[0]!r}. Rename or drop one.")
    return frame.rename(columns=str).reset_index(drop=True)


def column(frame: pd.DataFrame, name: str) -> str:
    return find_column([str(known) for known in frame.columns], name)


def part_prefix(frame: pd.DataFrame) -> str | None:
    """If this table has a row per sentence or belief, the prefix of its columns, which is mostly ""."""
    prefixes = (name.removesuffix("row") for name in map(str, frame.columns) if name.endswith("row"))
    return next(
        (prefix for prefix in prefixes if {f"{prefix}start", f"{prefix}end"} <= set(frame.columns)), None
    )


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
    found = np.fromiter(map(function, [*values.tolist(), *[None] * bool((places < 0).any())]), dtype)
    return pd.Series(found[places], cells.index, dtype, cells.name)


def strings(cells: pd.Series) -> pd.Series:
    """Each cell as trimmed text, so that 12 from one file equals 12.0 from another. Missing is ""."""

    def as_string(cell: Any) -> str:
        if type(cell) is str:
            return cell.strip()
        whole = isinstance(cell, float) and cell.is_integer()
        return "" if cell is None else str(int(cell) if whole else cell).strip()

    return by_value(cells, as_string)


def identifiers(cells: pd.Series) -> pd.Series:
    """Ids as text. A blank, or Reddit's mark of a deleted account, is nobody's id."""
    ids = strings(cells)
    return ids.mask(ids.isin(_NOBODY))
