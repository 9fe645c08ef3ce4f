"""From times, however they are written, to the days, weeks, months, quarters or years that they fall in."""

import re
import warnings
from contextlib import suppress

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, check_choice
from lingrules.study.values.cells import BLANK, strings

PERIODS = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
_EARLIEST, _LATEST = 1e8, 4.1e9  # seconds, in 1973 and 2099. Less is a wave, a year or a spreadsheet's day.
_SPSS_1970 = 12_219_379_200  # SPSS counts seconds from 1582
_COMPACT = r"^((?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01]))((?:[01]\d|2[0-3])(?:[0-5]\d){1,2})(?:\.0)?$"
_NUMBERED = r"^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b"
_ZONES = {"UTC": 0, "GMT": 0, "CET": 1, "CEST": 2, "EDT": -4, "EST": -5, "CDT": -5, "MDT": -6, "MST": -7}
_ZONES |= {"PDT": -7, "PST": -8}  # CST, BST and IST each name several
_FORMS = ("ISO8601", "%a %b %d %H:%M:%S %z %Y", "mixed")  # the second is Twitter's, and the last is slow


def periods_of(cells: pd.Series, every: str) -> pd.Series:
    """Each time's period in UTC, named so that the names sort in order."""
    check_choice("period", every, PERIODS)
    places, distinct = pd.factorize(strings(cells))
    written = pd.Series(distinct, dtype=object, name=cells.name)
    times = _times(written[~written.str.lower().isin(BLANK)]).reindex(written.index)
    found, periods = pd.factorize(times.dt.to_period(PERIODS[every]))
    return pd.Series(np.array([*map(period_name, periods), ""], object)[found[places]], cells.index, object)


def period_name(period: pd.Period) -> str:
    """A week is named for its Monday."""
    return str(period).partition("/")[0]


def _times(written: pd.Series) -> pd.Series:
    spelt = written.str.replace(_COMPACT, r"\1T\2", regex=True)
    numbers = pd.to_numeric(spelt, errors="coerce").astype(float).dropna()
    seconds = _seconds(numbers[numbers.between(_EARLIEST, 1e19)])
    parts = [pd.Series(seconds.to_numpy("int64").astype("M8[s]"), seconds.index)]
    rest = _year_first(_with_offsets(spelt.drop(seconds.index)))
    for form in _FORMS:
        is_dated = rest.str.contains(r"(?<!\d)(?:1[89]|20)\d\d(?:\d{4})?(?![\d.])")
        with warnings.catch_warnings(action="error"), suppress(Warning):  # as of an unknown time zone
            parsed = pd.to_datetime(rest[is_dated], format=form, utc=True, errors="coerce").dropna()
            parts.append(parsed.dt.tz_localize(None).astype("M8[s]"))
            rest = rest.drop(parsed.index)
    if len(written) and rest.empty:
        return pd.concat(parts)
    example = repr(written[rest.index[0]]) if len(rest) else "nothing"
    raise LingrulesError(
        f"The column {written.name!r} holds {example}, which is "
        "no time that can be read for certain. Write dates as 2021-03-31. If its values are already periods "
        "or waves, name it with --by."
    )


def _seconds(numbers: pd.Series) -> pd.Series:
    """Since 1970. A number's size shows whether it counts from 1582, or in finer units."""
    is_spss = (numbers - _SPSS_1970).between(0, _LATEST)
    seconds = numbers / 1000 ** np.floor(np.log10(numbers / _EARLIEST) / 3)
    seconds = seconds.mask(is_spss, numbers - _SPSS_1970)
    return seconds[seconds < _LATEST]


def _with_offsets(times: pd.Series) -> pd.Series:
    """`GMT+1` becomes `+0100`."""
    return times.str.replace(
        rf"\s*({'|'.join(_ZONES)})(?:([-+]\d\d?):?(\d\d)?)?$",
        lambda zone: f" {int(zone[2] or _ZONES[zone[1]]):+03}{zone[3] or '00'}",
        regex=True,
    )


def _year_first(times: pd.Series) -> pd.Series:
    """Whether 03/04/2021 starts with the day must show in the column's other dates."""
    numbers = times.str.extract(_NUMBERED).dropna().astype(int)
    day_first, month_first = (numbers[side].gt(12).any() for side in (0, 1))
    if (day_first and month_first) or not (day_first or month_first or numbers[0].equals(numbers[1])):
        doubtful = times[(numbers[0] != numbers[1]).idxmax()]
        raise LingrulesError(
            f"In the column {times.name!r}, it is not certain whether dates such as {doubtful!r} start with "
            "the day or the month. Write dates as 2021-03-31."
        )

    def reordered(date: re.Match[str]) -> str:
        day, month, year = date.group(1, 2, 3) if day_first else date.group(2, 1, 3)
        if len(year) == 2:
            year = ("19" if year >= "69" else "20") + year  # as `strptime` reads it
        return f"{year}-{month:0>2}-{day:0>2}"

    return times.str.replace(_NUMBERED, reordered, regex=True)
