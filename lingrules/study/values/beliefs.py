"""Variables from the columns that list a row's beliefs, such as `-1;1` and `worth;ability`."""

import pandas as pd

from lingrules.beliefs.content_features import DIMENSIONS
from lingrules.errors import LingrulesError

OTHER = "other"  # the dimension without poles
KINDS = (*DIMENSIONS, OTHER)
POLES = [f"{name}_{pole}" for name in DIMENSIONS for pole in ("high", "low")]
WITHOUT_MOODS = "_without_moods"  # ends the name of a measure that leaves them out
_TRUTHS = {"true": "1", "false": "0"}


def entries(cell: str) -> list[str]:
    """A cell's entry for each belief. A spreadsheet may have put `'` in front."""
    return cell.lstrip("'").lower().split(";") if cell else []


def numbers(cell: str) -> list[float]:
    """The valences, negations or moods in a cell, or the one mean that `aggregate` wrote."""
    try:
        return [float(_TRUTHS.get(entry, entry)) for entry in entries(cell) if entry]
    except ValueError as error:
        raise LingrulesError(
            f"A list of valences, negations or moods holds {cell!r}. Keep it as `lingrules label` wrote it."
        ) from error


def kinds_and_poles(pair: str) -> list[str]:
    """From a row's two cells, joined as in `worth|low`, what it holds of `KINDS` and `POLES`."""
    kinds, _, poles = map(entries, pair.partition("|"))
    return kinds + [f"{kind}_{pole}" for kind, pole in zip(kinds, poles, strict=False)]


def without_moods(cells: pd.Series, moods: pd.Series) -> pd.Series:
    """A column of lists without the entries of the moods."""

    def kept(cell: str, flags: str) -> str:
        pairs = zip(entries(cell), entries(flags), strict=False)
        return ";".join(entry for entry, is_mood in pairs if is_mood != "true")

    has_mood = moods.str.contains("true", case=False)
    rest = map(kept, cells[has_mood], moods[has_mood])
    return cells.mask(has_mood, pd.Series(rest, cells.index[has_mood], object))
