"""Names and cells as users give them."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from lingrules.tables import find_column, find_text_column

_NOBODY = ("", "[deleted]", "[removed]")


def as_list(names: Any) -> list[str]:
    """A list from nothing, one name or several."""
    if names is None:
        return []
    several = isinstance(names, Iterable) and not isinstance(names, str)
    return list(dict.fromkeys(map(str, names if several else [names])))


def column(frame: pd.DataFrame, name: str) -> str:
    return find_column([str(known) for known in frame.columns], name)


def sentence_prefix(frame: pd.DataFrame) -> str | None:
    """If `label --unit sentence` wrote this table, the prefix of its columns, which is mostly ""."""
    prefixes = (name.removesuffix("row") for name in map(str, frame.columns) if name.endswith("row"))
    return next(
        (prefix for prefix in prefixes if {f"{prefix}start", f"{prefix}end"} <= set(frame.columns)), None
    )


def text_column_of(frame: pd.DataFrame, name: str | None) -> str:
    """The named or likely text column. In a table of sentences, that is the sentence, not its whole text."""
    if name is None and (prefix := sentence_prefix(frame)) is not None and f"{prefix}sentence" in frame:
        return f"{prefix}sentence"
    return find_text_column(map(str, frame.columns), name)


def strings(cells: pd.Series) -> pd.Series:
    """Each cell as trimmed text, so that 12 from one file equals 12.0 from another. Missing is ""."""

    def as_string(cell: Any) -> str:
        if pd.api.types.is_scalar(cell) and pd.isna(cell):
            return ""
        return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()

    return pd.Series([as_string(cell) for cell in cells], index=cells.index, name=cells.name, dtype=object)


def identifiers(cells: pd.Series) -> pd.Series:
    """Ids as text. A blank, or Reddit's mark of a deleted account, is nobody's id."""
    ids = strings(cells)
    return ids.mask(ids.isin(_NOBODY))
