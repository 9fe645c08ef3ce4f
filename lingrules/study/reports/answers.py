"""What a comparison found, in sentences."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from lingrules.study.reports.papers import chance, number
from lingrules.study.reports.titles import title
from lingrules.study.statistics.comparison import Comparison
from lingrules.study.statistics.contrasts import TREND, TREND_DIFFERS
from lingrules.study.statistics.intervals import ALPHA

_MOST = 8


def answers(result: Comparison) -> list[str]:
    """Which groups differ and which way, the surest first. Without any, a sentence says so."""
    found = [sentence for _, sentence in sorted([*_trends(result), *_differences(result)])]
    if len(found) > _MOST:
        return [*found[:_MOST], f"The tables below have {len(found) - _MOST:,} more."]
    if not found and result.contrasts["p"].count():
        return [f"No group clearly differs from {result.rates.attrs['reference']}."]
    return found or ["No difference could be tested."]


def _differences(result: Comparison) -> Iterator[tuple[float, str]]:
    run, keys = result.rates.attrs, [name for name in ("feature", "group", "period") if name in result.rates]
    table = result.rates.set_index(keys)
    rates = table.get("corrected_rate", table["rate"]).fillna(table["rate"])
    for row in result.contrasts[result.contrasts["q"] < ALPHA].itertuples():
        period = (row.period,) if "period" in keys else ()
        own, other = (rates[(row.feature, group, *period)] for group in (row.group, row.reference))
        way, when = "commoner" if row.odds_ratio > 1 else "rarer", "".join(f" in {each}" for each in period)
        said = f"“{title(row.feature, run)}” is {way} in {row.group} than in {row.reference}{when}"
        yield row.q, f"{said}: {own:.1%} against {other:.1%} of {run['unit']}s ({_figures(row)})."


def _trends(result: Comparison) -> Iterator[tuple[float, str]]:
    """They come before the differences within single periods."""
    run, passed = result.rates.attrs, result.tests[pd.to_numeric(result.tests["q"]) < ALPHA]
    for row in passed[passed["test"].isin([TREND, TREND_DIFFERS])].itertuples():
        name, is_up = f"“{title(row.feature, run)}”", row.odds_ratio > 1
        if row.test == TREND:
            said = f"{name} {'rises' if is_up else 'falls'} over time{f' in {row.group}' * bool(row.group)}"
        else:
            way = "upward" if is_up else "downward"
            said = f"The trend of {name} is more {way} in {row.group} than in {run['reference']}"
        yield row.q - 1, f"{said} (per {run['every']}, {_figures(row)})."


def _figures(row: Any) -> str:
    q = chance(row.q)
    return f"odds ratio {number(row.odds_ratio)}, q {q if q[0] == '<' else f'= {q}'}"
