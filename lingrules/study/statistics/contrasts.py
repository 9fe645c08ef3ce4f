"""One feature's rates, contrasts and tests, as labelled or as corrected by a coded sample."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from lingrules.study.statistics import intervals
from lingrules.study.statistics.intervals import Estimate
from lingrules.study.statistics.logistic import LEAST_CLUSTERS, Design, Regression
from lingrules.study.validation.correction import Corrector
from lingrules.study.values.groups import lack_of_overlap
from lingrules.study.values.periods import PERIODS
from lingrules.study.values.variables import Variable

GROUPS_DIFFER, PERIODS_DIFFER = "groups differ", "periods differ"
TREND, TREND_DIFFERS, TRENDS_DIFFER = "trend", "trend against the reference", "trends differ"
_FEW_EVENTS, _FEW_CLUSTERS = 5, 10
_UNKNOWN = Estimate(np.nan)
Row = dict[str, Any]


@dataclass
class Rows:
    """The rows that are compared. Each has a place among the cells, which are groups, periods or both."""

    cells: pd.DataFrame
    places: np.ndarray
    covariates: pd.DataFrame
    clusters: np.ndarray
    every: str | None

    @cached_property
    def titles(self) -> pd.Series:
        return self.cells.agg(", ".join, axis=1)

    @property
    def is_clustered(self) -> bool:
        return self.clusters.max() + 1 < len(self.clusters)

    @cached_property
    def apart(self) -> dict[int, str]:
        return lack_of_overlap(self.covariates, self.places)

    @cached_property
    def groups(self) -> pd.Index:
        """Those that have a trend. Periods alone are one group without a name."""
        return pd.Index(self.cells["group"].unique() if "period" in self.cells else [""])

    def fit(self, variable: Variable, *, over_time: bool = False) -> Regression:
        key = over_time, self.is_clustered or variable.is_corrected
        if key not in self._designs:
            places, times = self.places, None
            if over_time:
                periods = pd.PeriodIndex(self.cells.iloc[:, -1], freq=PERIODS[str(self.every)])
                places, times = (
                    self.groups.get_indexer(self.cells["group"]).clip(0)[places],
                    periods.asi8[places],
                )
            self._designs[key] = Design(places, self.covariates, self.clusters if key[1] else None, times)
        return self._designs[key].fit(variable)

    @cached_property
    def _designs(self) -> dict[tuple[bool, bool], Design]:
        return {}


class Feature:
    """With covariates, a corrected figure comes from the regression of the corrected rows.

    Without them it comes from each group's strata. That is the same estimator, with limits that also hold
    where hardly any coded item has the feature.
    """

    def __init__(
        self,
        name: str,
        variable: Variable,
        fit: Regression,
        rows: Rows,
        corrector: Corrector | None,
        reference: str,
    ) -> None:
        self.name, self.rows, self.raw, self.reference = name, rows, fit, reference
        self.variable = corrector.corrected(name, variable) if corrector else variable
        self.fit = rows.fit(self.variable) if self.variable.is_corrected else fit
        self.by_strata = self.variable.is_corrected and rows.covariates.empty
        self.is_unjudged = bool(corrector) and not self.variable.is_corrected
        self.corrected = [
            self._rate(self.fit, place) if self.variable.is_corrected else _UNKNOWN
            for place in rows.cells.index
        ]
        if corrector and self.by_strata:
            effects = fit.rows / fit.effective if rows.is_clustered else np.ones(len(fit.rows))
            found = corrector.rates(name, pd.Series(rows.places, variable.total.index), effects)
            self.corrected = [
                Estimate(each.value) if np.isnan(fit.rate(at).low) else each for at, each in enumerate(found)
            ]

    def rates(self) -> Iterator[Row]:
        for place, cell in enumerate(self.rows.cells.to_dict("records")):
            rows, events = int(self.raw.rows[place]), int(self.raw.events[place])
            counts = {"n": rows, "events": events, "raw_rate": events / rows if rows else np.nan}
            figures = _named(self._rate(self.raw, place), "rate") | _corrected(self.corrected[place], "rate")
            yield {"feature": self.name, **cell, **counts, **figures, "note": self._note(place)}

    def contrasts(self) -> Iterator[Row]:
        """Each cell against the reference in its period."""
        cells = self.rows.cells
        periods, is_reference = (
            cells.get("period", pd.Series("", cells.index)),
            cells["group"] == self.reference,
        )
        references = {period: place for place, period in periods[is_reference].items()}
        for place, other in periods[~is_reference].map(references).dropna().astype(int).items():
            pair = self.corrected[place], self.corrected[other]
            ratio, p = intervals.odds_ratio(*pair) if self.by_strata else self.fit.contrast(place, other)
            if self.rows.apart.keys() & {place, other}:
                ratio, p = _UNKNOWN, np.nan
            own, others = self._note(place), self._note(other)
            notes = [own, f"reference: {others}" if others and others != own else ""]
            why = "too few coded items have it" if self.variable.is_corrected else "the clusters do not vary"
            note = "; ".join(filter(None, notes)) or (why if np.isnan(p) else "")
            figures = _named(ratio, "odds_ratio") | _corrected(intervals.difference(*pair), "difference")
            yield {
                "feature": self.name,
                **cells.iloc[place],
                "reference": self.reference,
                **figures,
                "p": p,
                "note": note,
            }

    def tests(self) -> Iterator[Row]:
        rows, groups = self.rows, self.rows.groups

        def row(test: str, group: str, ratio: Estimate, p: float) -> Row:
            found = (_UNKNOWN, np.nan) if rows.apart and test != TREND else (ratio, p)
            return {
                "feature": self.name,
                "test": test,
                "group": group,
                **_named(found[0], "odds_ratio"),
                "p": found[1],
            }

        if "period" not in rows.cells:
            yield row(PERIODS_DIFFER if rows.every else GROUPS_DIFFER, "", _UNKNOWN, self.fit.overall())
        if not rows.every:
            return
        fit = rows.fit(self.variable, over_time=True)
        yield from (row(TREND, group, *fit.trend(place)) for place, group in enumerate(groups))
        if len(groups) > 1:
            reference = groups.get_loc(self.reference)
            others = (each for each in enumerate(groups) if each[0] != reference)
            yield from (row(TREND_DIFFERS, group, *fit.trend(place, reference)) for place, group in others)
            yield row(TRENDS_DIFFER, "", _UNKNOWN, fit.overall(of_slopes=True))
            yield row(GROUPS_DIFFER, "", _UNKNOWN, fit.overall())

    def _rate(self, fit: Regression, place: int) -> Estimate:
        is_unseen = fit is not self.raw and np.isnan(
            fit.log_odds[place]
        )  # then the rows' number says nothing
        return _UNKNOWN if place in self.rows.apart or is_unseen else fit.rate(place)

    def _note(self, place: int) -> str:
        fit = self.raw
        rows, events, clusters = int(fit.rows[place]), int(fit.events[place]), int(fit.clusters[place])
        if not rows:
            return "no labelled rows"
        notes = [self.rows.apart[place]] if place in self.rows.apart else []
        notes += ["not corrected, as the coders did not judge it"] * self.is_unjudged
        if events in (0, rows):
            notes.append("every row is an event" if events else "no events")
        elif np.isnan(fit.log_odds[place]) and place not in self.rows.apart:
            notes.append("the covariates determine the groups or the feature")
        elif (rarer := min(events, rows - events)) < _FEW_EVENTS:
            notes.append(f"rests on {rarer} of the {rows:,} rows")
        if fit.all_clusters < fit.rows.sum() and clusters < _FEW_CLUSTERS:
            few = clusters < LEAST_CLUSTERS
            notes.append(
                f"too few clusters ({clusters}) for an interval" if few else f"only {clusters} clusters"
            )
        return "; ".join(notes)


def _named(estimate: Estimate, name: str) -> Row:
    return dict(zip((name, "ci_low", "ci_high"), estimate, strict=True))


def _corrected(estimate: Estimate, name: str) -> Row:
    return dict(zip((f"corrected_{name}", "corrected_low", "corrected_high"), estimate, strict=True))
