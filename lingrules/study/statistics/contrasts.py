"""One feature's rates, contrasts and tests, as labelled or as corrected by a coded sample."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from lingrules.study.statistics import intervals
from lingrules.study.statistics.intervals import Estimate
from lingrules.study.statistics.logistic import LEAST_CLUSTERS, Design, Regression
from lingrules.study.validation.correction import UNJUDGED, Corrector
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
    _designs: dict[tuple[bool, bool], Design] = field(default_factory=dict)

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
        is_robust = self.is_clustered or variable.is_corrected
        if (key := (over_time, is_robust)) not in self._designs:
            places, times = self.places, None
            if over_time:
                times = pd.PeriodIndex(self.cells.iloc[:, -1], freq=PERIODS[str(self.every)]).asi8[places]
                places = self.groups.get_indexer(self.cells["group"]).clip(0)[places]
            self._designs[key] = Design(places, self.covariates, self.clusters if is_robust else None, times)
        return self._designs[key].fit(variable)


class Feature:
    """With covariates, a corrected figure comes from the regression of the corrected rows.

    Without them it comes from each group's strata. That is the same estimator, with limits that also hold
    where hardly any coded item has the feature.
    """

    def __init__(self, name: str, variable: Variable, rows: Rows, corrector: Corrector | None) -> None:
        self.name, self.rows = name, rows
        self.raw = raw = rows.fit(variable)
        self.variable = corrector.corrected(name, variable) if corrector else variable
        self.fit = rows.fit(self.variable) if self.variable.is_corrected else raw
        self.by_strata = self.variable.is_corrected and rows.covariates.empty
        self.is_unjudged = bool(corrector) and not self.variable.is_corrected
        self.corrected = [_UNKNOWN] * len(rows.cells)
        if corrector and self.by_strata:
            effects = raw.rows / raw.effective if rows.is_clustered else np.ones(len(raw.rows))
            found = corrector.rates(name, pd.Series(rows.places, variable.total.index), effects)
            for place, rate in enumerate(found):
                self.corrected[place] = Estimate(rate.value) if np.isnan(raw.rate(place).low) else rate
        elif self.variable.is_corrected:
            # Without log odds, a rate's interval would rest on the number of rows, most of which are uncoded.
            for place in rows.cells.index[~np.isnan(self.fit.log_odds)].difference(list(rows.apart)):
                self.corrected[place] = self.fit.rate(place)

    def rates(self) -> Iterator[Row]:
        for place, cell in enumerate(self.rows.cells.to_dict("records")):
            rows, events = int(self.raw.rows[place]), int(self.raw.events[place])
            counts = {"n": rows, "events": events, "raw_rate": events / rows if rows else np.nan}
            rate = _UNKNOWN if place in self.rows.apart else self.raw.rate(place)
            figures = _named(rate, "rate") | _named(self.corrected[place], "corrected_rate", "corrected")
            yield {"feature": self.name, **cell, **counts, **figures, "note": self._note(place)}

    def contrasts(self, reference: str) -> Iterator[Row]:
        """Each cell against the reference in its period."""
        cells = self.rows.cells
        periods = cells.get("period", pd.Series("", cells.index))
        is_reference = cells["group"] == reference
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
            gap = _named(intervals.difference(*pair), "corrected_difference", "corrected")
            figures = {**_named(ratio, "odds_ratio"), **gap, "p": p, "note": note}
            yield {"feature": self.name, **cells.iloc[place], "reference": reference, **figures}

    def tests(self, reference: str) -> Iterator[Row]:
        for test, group, ratio, p in self._tests(reference):
            if self.rows.apart and test != TREND:
                ratio, p = _UNKNOWN, np.nan
            yield {"feature": self.name, "test": test, "group": group, **_named(ratio, "odds_ratio"), "p": p}

    def _tests(self, reference: str) -> Iterator[tuple[str, str, Estimate, float]]:
        rows, groups = self.rows, self.rows.groups
        if "period" not in rows.cells:
            yield PERIODS_DIFFER if rows.every else GROUPS_DIFFER, "", _UNKNOWN, self.fit.overall()
        if not rows.every:
            return
        fit = rows.fit(self.variable, over_time=True)
        for place, group in enumerate(groups):
            yield TREND, group, *fit.trend(place)
        if len(groups) > 1:
            for group in groups.drop(reference):
                yield TREND_DIFFERS, group, *fit.trend(groups.get_loc(group), groups.get_loc(reference))
            yield TRENDS_DIFFER, "", _UNKNOWN, fit.overall(of_slopes=True)
            yield GROUPS_DIFFER, "", _UNKNOWN, fit.overall()

    def _note(self, place: int) -> str:
        fit = self.raw
        rows, events, clusters = int(fit.rows[place]), int(fit.events[place]), int(fit.clusters[place])
        if not rows:
            return "no labelled rows"
        notes = [self.rows.apart[place]] if place in self.rows.apart else []
        if self.is_unjudged:
            notes.append(UNJUDGED)
        if events in (0, rows):
            notes.append("every row is an event" if events else "no events")
        elif np.isnan(fit.log_odds[place]) and place not in self.rows.apart:
            notes.append("the covariates determine the groups or the feature")
        elif (rarer := min(events, rows - events)) < _FEW_EVENTS:
            notes.append(f"rests on {rarer} of the {rows:,} rows")
        if fit.all_clusters < fit.rows.sum():
            if clusters < LEAST_CLUSTERS:
                notes.append(f"too few clusters ({clusters}) for an interval")
            elif clusters < _FEW_CLUSTERS:
                notes.append(f"only {clusters} clusters")
        return "; ".join(notes)


def _named(estimate: Estimate, name: str, limits: str = "ci") -> Row:
    return dict(zip((name, f"{limits}_low", f"{limits}_high"), estimate, strict=True))
