"""A spreadsheet's rows of totals and means, which are nobody's answers."""

import re
import warnings

import numpy as np
import pandas as pd

from lingrules.study.values.cells import strings
from lingrules.study.values.number_formats import readings

_TOTAL = re.compile(r"(?:grand |sub-? ?|column )?(?:totals?|sums?)(?: ?\(.*\))?")
_MEAN = re.compile(
    r"(?:grand |overall |group )?(?:means?|averages?|avg|median|st(?:an)?d(?:ard)?\.? ?dev\w*)"
)
_PERHAPS = re.compile(r"all|overall|m|n|count|sd|min(?:imum)?|max(?:imum)?")  # also names and answers
_STATISTICS = ["sum", "mean", "median", "std", "min", "max", "count"]
_FOOT = 10  # rows at the table's end
_MOST_ROWS = 50_000  # in a table whose sums are checked


def without_totals(frame: pd.DataFrame) -> pd.DataFrame:
    """The table without the rows that sum up others, as their names or their arithmetic show."""
    first = strings(frame.iloc[:, 0])
    ends = frame.iloc[np.unique(np.r_[0, max(len(frame) - _FOOT, 0) : len(frame)])].apply(strings)
    titles = ends.apply(lambda row: next(filter(None, row), ""), axis=1)
    words = titles.str.lower().str.rstrip(":.")
    once = ~titles.isin(first[first.duplicated()])  # a word that recurs is a category
    in_foot = (words.str.fullmatch(_MEAN) & (words.index > 0)) | words.str.fullmatch(_TOTAL)
    found = {*words.index[once & in_foot], *_subtotals(first)}
    if len(frame) <= _MOST_ROWS:
        perhaps = words.index[once & (words.str.fullmatch(_PERHAPS) | words.str.fullmatch(_MEAN))]
        last = frame.index.difference(list(found))[-1:]
        body = frame.drop(index=[*found, *perhaps])
        found |= {row for row in perhaps if _sums_up(ends.loc[row], body, named=True)}
        above = body.drop(index=last, errors="ignore")
        found |= {row for row in last.intersection(ends.index) if _sums_up(ends.loc[row], above)}
    statuses = frame.loc[sorted(found), [name for name in frame if name.endswith("_status")]]
    if rows := list(statuses.index[~statuses.eq("ok").any(axis=1)]):  # a text that was labelled is an answer
        names = ", ".join(f"{row + 1} ({titles.get(row, first[row])!r})" for row in rows[:_FOOT])
        warnings.warn(
            f"These rows are totals or averages of others, and are left out: {names}.", stacklevel=3
        )
    return frame.drop(index=rows).reset_index(drop=True) if rows else frame


def _subtotals(first: pd.Series) -> pd.Index:
    """Rows anywhere that are named `Subtotal`, `North Total` beside `North`, or once `Total`."""
    counts = first.value_counts()

    def is_total(title: str) -> bool:
        group, _, word = title.rpartition(" ")
        if group and group in counts.index:
            return word.lower() in ("total", "average")
        word = title.lower().rstrip(":")
        if not _TOTAL.fullmatch(word):
            return False
        return counts[title] == 1 or word.startswith("sub") or counts.median() == 1

    wordy = (title for title in counts.index if title.isalpha() or not title.isalnum())  # no id such as p12
    return first.index[first.isin(list(filter(is_total, wordy)))]


def _sums_up(row: pd.Series, body: pd.DataFrame, named: bool = False) -> bool:
    """Whether all of the row's numbers are one statistic of their columns. Chance must not explain that."""
    numbers = row[[not np.isnan(readings(cell)[:2]).all() for cell in row]]
    if numbers.empty or len(body) < 3:
        return False
    fitting, finest = set(_STATISTICS if named else _STATISTICS[:2]), 0
    for name, cell in numbers.items():
        side = int(np.isnan(readings(cell)[0]))
        values = strings(body[name]).map(lambda other, side=side: readings(other)[side]).astype(float)
        decimals = len(re.sub(r"\D", "", cell.partition(".,"[side])[2]))
        close = (values.agg(_STATISTICS) - readings(cell)[side]).abs() <= 0.501 * 10.0**-decimals
        fitting &= set(close.index[close]) if (values.fillna(0) != 0).sum() > 2 else set()
        finest = max(finest, decimals if values.nunique() > 1 else 0)
        if not fitting:
            return False
    nameless = row.iloc[0] == "" and strings(body.iloc[:, 0]).ne("").all()
    if "sum" in fitting:
        return named or nameless or len(numbers) > 1
    return named or (nameless and finest > 0) or (len(numbers) > 1 and finest > 1)
