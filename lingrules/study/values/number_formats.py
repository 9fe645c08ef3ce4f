"""Numbers as spreadsheets show them. One cell cannot tell what `1,200` means, but its column can."""

import re
import warnings
from unicodedata import category

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.io.cells import plain_digits
from lingrules.study.values.cells import by_value

_CURRENCIES = frozenset(
    "usd eur gbp chf cad aud nzd jpy cny inr brl mxn sek nok dkk pln zar kr zł kč rs".split()
)
_PARTS = re.compile(r"([-+]?)([^\d.,+-]{0,4})([-+]?[.,]?\d(?:[\d.,]|[eE][-+]?\d)*)(\D{0,4})")
_FORMATS = {  # by their decimal mark. Groups of two digits are India's.
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d{{0,2}}(?:[{group}]\d\d)*(?:[{group}]\d{{3}})+|\d*)(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


def readings(cell: str) -> tuple[float, float, str]:
    """A cell's number given a decimal point and given a decimal comma, or NaN, and its `%` or currency."""
    cell = plain_digits(cell)
    if cell.startswith("(") and cell.endswith(")"):  # as accountants write a loss
        cell = f"-{cell[1:-1]}"
    if not (parts := _PARTS.fullmatch(cell)) or not _is_unit(unit := (parts[2] + parts[4]).strip()):
        return np.nan, np.nan, ""
    digits = parts[1] + parts[3]
    point = float(digits.replace(",", "")) if _FORMATS["."].fullmatch(digits) else np.nan
    comma = float(digits.replace(".", "").replace(",", ".")) if _FORMATS[","].fullmatch(digits) else np.nan
    return point, comma, unit


def _is_unit(unit: str) -> bool:
    return unit in ("", "%") or unit.lower().rstrip(".") in _CURRENCIES or category(unit[-1]) == "Sc"


def read_numbers(cells: pd.Series, typed: bool = False) -> pd.Series:
    """The number in each trimmed cell, or NaN. `typed` says that the cells were numbers and never text."""
    written = cells.unique()
    found = pd.DataFrame(map(readings, written), written, ["point", "comma", "unit"])
    found = found.replace([np.inf, -np.inf], np.nan).dropna(subset=["point", "comma"], how="all")
    numbers = found["point"] if typed else _choose(found["point"], found["comma"], cells.name)
    units = found["unit"].mask((found["unit"] == "") & numbers.between(0, 1, "neither"), "share")
    kinds = units[units.ne("") & (units.ne("share") | units.eq("%").any())].drop_duplicates()
    if len(kinds) > 1:
        raise LingrulesError(
            f"The column {cells.name!r} mixes units, as in {kinds.index[0]!r} and {kinds.index[1]!r}. "
            "Convert them to one."
        )
    known = numbers.to_dict()
    return by_value(cells, lambda cell: known.get(cell, np.nan), float)


def _choose(point: pd.Series, comma: pd.Series, name: object) -> pd.Series:
    either = point.fillna(comma)
    doubtful = point.notna() & comma.notna() & (point != comma)
    if not doubtful.any():
        return either
    example = doubtful.idxmax()
    if point.isna().any() and comma.isna().any():
        raise LingrulesError(
            f"The column {name!r} has both {comma.isna().idxmax()!r} and {point.isna().idxmax()!r}, so "
            f"{example!r} is ambiguous. Write all its numbers with one decimal mark."
        )
    if point.isna().any() or comma.isna().any():
        return comma if point.isna().any() else point

    def spread(numbers: pd.Series) -> float:
        return np.log(numbers[numbers != 0].abs()).std(ddof=0)

    # Both formats fit every cell, as in 950 and 1,200. Take the one that keeps the numbers closer in size.
    chosen = comma if spread(comma) < spread(point) - 1e-9 else point
    if chosen is comma or "," in example:
        warnings.warn(
            f"In {name!r}, {example!r} is ambiguous, and is read as {chosen[example]:.12g}. If that is "
            "wrong, save the column with no thousands separator, and with other than three decimals.",
            stacklevel=2,
        )
    return chosen
