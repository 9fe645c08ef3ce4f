"""From Unix and ISO times to the days, weeks, months, quarters or years that they fall in."""

import warnings

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, check_choice
from lingrules.study.values.cells import strings

PERIODS = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
_EARLIEST = 1e8  # seconds, in 1973. Smaller numbers are waves, years or a spreadsheet's days.


def periods_of(cells: pd.Series, every: str) -> pd.Series:
    """Each time's period in UTC, named so that the names sort in order."""
    check_choice("period", every, PERIODS)
    written = strings(cells)
    times = _times(written)
    unread = written[times.isna() & (written != "")]
    if len(unread) >= times.count():
        holds = repr(unread.iloc[0]) if len(unread) else "nothing"
        raise LingrulesError(
            f"The column {cells.name!r} holds {holds}, which is no Unix or ISO time. Write dates as "
            "2021-03-31. If its values are already periods or waves, name it with --by."
        )
    if len(unread):
        warnings.warn(
            f"{len(unread):,} times, such as {unread.iloc[0]!r}, are neither Unix nor ISO times.",
            stacklevel=3,
        )
    places, periods = pd.factorize(times.dt.to_period(PERIODS[every]))
    return pd.Series(np.array([*map(period_name, periods), ""], object)[places], cells.index, object)


def period_name(period: pd.Period) -> str:
    """A week is named for its Monday."""
    return str(period).partition("/")[0]


def _times(written: pd.Series) -> pd.Series:
    numbers = pd.to_numeric(written, errors="coerce").astype(float)
    unix = numbers.between(_EARLIEST, 1e19) & ~written.str.fullmatch(r"(?:19|20)\d{12}")
    # Milliseconds and finer units show in a number's size.
    seconds = numbers[unix] / 1000 ** np.floor(np.log10(numbers[unix] / _EARLIEST) / 3)
    rest = written[~unix].str.removesuffix(" UTC")
    parsed = pd.to_datetime(
        rest.where(rest.str.match(r"(?:1[89]|20)\d\d(?:$|[-/]|\d{4})")),
        format="ISO8601",
        utc=True,
        errors="coerce",
    )
    parts = [
        pd.Series(seconds.to_numpy("int64").astype("M8[s]"), seconds.index),
        parsed.dt.tz_localize(None).astype("M8[s]"),
    ]
    return pd.concat(parts).reindex(written.index)
