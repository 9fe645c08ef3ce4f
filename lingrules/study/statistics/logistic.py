"""One logistic regression of a yes-or-no feature on groups and covariates, with clustered errors.

Rows that share a group and covariates are fitted as one, so a million rows cost little more than a thousand.
The sandwich has Fay and Graubard's (2001) correction, and Satterthwaite's degrees of freedom. The feature may
also be corrected by a coded sample, and is then no longer 0 or 1.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import optimize, sparse, stats
from scipy.special import expit, logit

from lingrules.errors import LingrulesError
from lingrules.study.statistics.intervals import TAIL, Estimate, homogeneity, wilson
from lingrules.study.values.variables import Variable

LEAST_CLUSTERS = 5
_MOST_LEVERAGE = 0.75
_TAIL_FREEDOM = 2.0  # a variance that rests on k equal scores has this many times k
_MOST_CELLS = 50_000_000  # of the design matrix
_LEAST_VARIANCE = 1e-14  # less is rounding, as when all clusters are alike
_LARGEST_ERROR = 20  # of log odds. Beyond it, the estimate is on its way to infinity.


class Regression(NamedTuple):
    """Per group. Log odds are NaN where they cannot be estimated."""

    rows: np.ndarray
    events: np.ndarray
    clusters: np.ndarray
    log_odds: np.ndarray  # at the covariates' means
    covariance: np.ndarray  # of the log odds
    rates: np.ndarray  # had every row been in that group
    effective: np.ndarray  # the number of independent rows that would give the rate's precision
    freedom: np.ndarray
    all_clusters: int
    slopes: np.ndarray  # of the log odds, for each group over time
    slope_covariance: np.ndarray

    def rate(self, group: int) -> Estimate:
        if self.clusters[group] < LEAST_CLUSTERS and self.all_clusters < self.rows.sum():
            return Estimate(self.rates[group])
        return wilson(self.rates[group], self.effective[group])

    def contrast(self, group: int, reference: int) -> tuple[Estimate, float]:
        """The odds ratio, and its p."""
        return self._ratio(self.log_odds, self.covariance, [group, reference])

    def trend(self, *groups: int) -> tuple[Estimate, float]:
        """One group's odds ratio per period, or how many times that is another's."""
        return self._ratio(self.slopes, self.slope_covariance, list(groups))

    def _ratio(self, logs: np.ndarray, covariance: np.ndarray, groups: list[int]) -> tuple[Estimate, float]:
        signs = np.array([1, -1])[: len(groups)]
        difference, variance = signs @ logs[groups], signs @ covariance[np.ix_(groups, groups)] @ signs
        if not variance > _LEAST_VARIANCE or any(np.isnan(self.rate(each).low) for each in groups):
            return Estimate(np.exp(difference)), np.nan
        freedom = self._freedom(covariance, groups)
        margin = stats.t.isf(TAIL, freedom) * np.sqrt(variance)
        p = 2 * stats.t.sf(abs(difference) / np.sqrt(variance), freedom)
        with np.errstate(over="ignore"):
            return Estimate(*np.exp(difference + np.array([0, -margin, margin]))), p

    def _freedom(self, covariance: np.ndarray, groups: list[int]) -> float:
        parts = covariance[groups, groups]
        with np.errstate(divide="ignore"):
            freedom = parts.sum() ** 2 / (parts**2 / self.freedom[groups]).sum()
        return min(freedom, self.all_clusters - 1) if np.isfinite(freedom) else freedom  # they may be shared

    def overall(self, *, of_slopes: bool = False) -> float:
        """The p of Wald's test that the groups are all alike. One with no events calls for Pearson's test."""
        groups = [each for each in range(len(self.rows)) if not np.isnan(self.rate(each).low)]
        logs, covariance = self.log_odds, self.covariance
        if of_slopes:
            logs, covariance = self.slopes, self.slope_covariance
            groups = [each for each in groups if not np.isnan(logs[each])]
        if (size := len(groups) - 1) < 1:
            return np.nan
        if np.isnan(logs[groups]).any():
            return homogeneity(self.rates[groups], self.effective[groups])
        steps = np.diff(np.eye(size + 1), axis=0)
        gaps, spread = steps @ logs[groups], steps @ covariance[np.ix_(groups, groups)] @ steps.T
        if not spread.max() > _LEAST_VARIANCE:
            return np.nan
        wald, freedom = gaps @ np.linalg.pinv(spread) @ gaps, min(self._freedom(covariance, groups), 1e9)
        left = freedom - size + 1  # as in Hotelling's test
        return stats.f.sf(wald * left / freedom / size, size, left) if left > 0 else np.nan


class Design:
    """Each row's group and cluster, as numbers from 0, and its covariates. `times` add a trend per group."""

    def __init__(
        self,
        groups: np.ndarray,
        covariates: pd.DataFrame,
        clusters: np.ndarray | None,
        times: np.ndarray | None = None,
    ) -> None:
        self.groups, self.size, self.clusters = groups, groups.max() + 1, clusters
        self.trends = 0 if times is None else self.size
        columns = [groups, *(cells.to_numpy() for _, cells in covariates.items())]
        if times is not None:
            columns.append(times)
        self.patterns = pd.Series(groups).groupby(columns, sort=False).ngroup().to_numpy()
        firsts = np.unique(self.patterns, return_index=True)[1]
        if len(firsts) * (self.size + self.trends + covariates.shape[1]) > _MOST_CELLS:
            raise LingrulesError(
                f"{self.size:,} groups are too many to fit with these rows and covariates. "
                "Take fewer groups or longer periods, or round the covariates."
            )
        self.pattern_groups, self.covariates = groups[firsts], covariates.iloc[firsts].to_numpy(float)
        if times is not None:
            by_group = (groups[firsts, None] == np.arange(self.size)) * (times[firsts, None] - times.mean())
            self.covariates = np.hstack([by_group, self.covariates])
        if clusters is not None:
            self.order, self.starts = clusters.argsort(), np.r_[0, np.bincount(clusters).cumsum()]
            self.parts, keys = pd.factorize(clusters * self.size + groups)  # a cluster's rows in one group
            self.part_clusters, self.part_groups = np.divmod(keys, self.size)

    def fit(self, feature: Variable) -> Regression:
        events, rows = feature.sums(self.groups, self.size)
        hits, counts = feature.sums(self.patterns, len(self.covariates))
        varied = (events > 1e-6) & (events < rows - 1e-6)  # the other groups' log odds are infinite
        rates = (events / np.where(rows > 0, rows, np.nan)).clip(0, 1)
        log_odds, variances, slopes = np.full((3, self.size), np.nan)
        covariance, slope_covariance = np.full((2, self.size, self.size), np.nan)
        used, heavy = varied[self.pattern_groups] & (counts > 0), np.full(self.size, np.inf)
        if size := varied.sum():
            centre, whitening = _whitening(self.covariates, counts * used)
            z = (self.covariates - centre) @ whitening
            x = np.hstack([self.pattern_groups[used, None] == np.flatnonzero(varied), z[used]], dtype=float)
            start = np.r_[logit(rates[varied]), np.zeros(z.shape[1])]
            best = _maximise(x, hits[used], counts[used], start, size) if z.size else start
            rates[varied] = np.nan
            if best is not None:
                full, tails = self._covariance(feature, x, used, counts[used], expit(x @ best))
                log_odds[varied], covariance[np.ix_(varied, varied)] = best[:size], full[:size, :size]
                rates[varied], variances[varied] = _standardised(best, full, z, counts)
                heavy[varied] = tails[:size]
                if self.trends:
                    back = whitening[: self.trends].copy()
                    back[~back.any(axis=1)] = np.nan  # a group of one period has no trend
                    slopes, slope_covariance = back @ best[size:], back @ full[size:, size:] @ back.T
        clusters, effective, freedom, total = self._precision(feature, rows, rates, variances, heavy)
        found = log_odds, covariance, rates, effective, freedom, total, slopes, slope_covariance
        return Regression(rows, events, clusters, *found)

    def _covariance(
        self, feature: Variable, x: np.ndarray, used: np.ndarray, counts: np.ndarray, fitted: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """And the degrees of freedom that a corrected feature's few heavy rows leave each coefficient."""
        bread, tails = np.linalg.inv(_information(x, counts, fitted)), np.full(x.shape[1], np.inf)
        if self.clusters is None:
            return bread, tails
        patterns = self.patterns[self.order]
        counted = used[patterns] & (feature.count.to_numpy() > 0)[self.order]
        places = (used.cumsum() - 1).clip(min=0)[patterns]
        chances = fitted[places]

        def by_cluster(weights: np.ndarray, values: np.ndarray) -> sparse.csr_array:
            shape = len(self.starts) - 1, len(x)
            members = sparse.csr_array((weights * counted, places, self.starts), shape)
            return members @ sparse.csr_array(values)

        scores = by_cluster(feature.total.to_numpy()[self.order] - chances, x)
        boost = by_cluster(chances * (1 - chances), x * (x @ bread))
        boost.data = (1 - boost.data.clip(0, _MOST_LEVERAGE)) ** -0.5 - 1
        scores = scores + scores.multiply(boost)
        if feature.is_corrected:
            with np.errstate(invalid="ignore"):
                tails = _TAIL_FREEDOM * scores.power(2).sum(axis=0) ** 2 / scores.power(4).sum(axis=0)
        return bread @ (scores.T @ scores).toarray() @ bread, tails

    def _precision(
        self, feature: Variable, rows: np.ndarray, rates: np.ndarray, variances: np.ndarray, tails: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray, int]:
        """Each group's clusters, effective size and degrees of freedom, and the number of all clusters."""
        with np.errstate(divide="ignore", invalid="ignore"):
            effective = rates * (1 - rates) / variances
            if self.clusters is None:
                clusters, freedom, total, cautious = rows, np.full(self.size, np.inf), rows.sum(), rows
            else:
                sizes = np.bincount(self.parts, feature.count.to_numpy())
                total = np.count_nonzero(np.bincount(self.part_clusters, sizes))
                clusters = np.bincount(self.part_groups, sizes > 0, self.size)
                second, third, fourth = (
                    np.bincount(self.part_groups, sizes**k, self.size) for k in (2, 3, 4)
                )
                # m rows that correlate by r add variance in proportion to m + r m (m - 1).
                # Their full r gives too few degrees of freedom in simulations, and none of it too many.
                r = np.nan_to_num((rows / effective - 1) / (second / rows - 1)).clip(0, 1) / 2
                spread = (1 - r) ** 2 * second + 2 * r * (1 - r) * third + r**2 * fourth
                freedom = np.fmin(((1 - r) * rows + r * second) ** 2 / spread - 1, tails).clip(min=1)
                # Korn and Graubard's adjustment. Clustering never makes a rate surer than its rows could.
                shrunk = effective * (stats.norm.isf(TAIL) / stats.t.isf(TAIL, freedom)) ** 2
                effective, cautious = np.minimum(shrunk, rows), rows**2 / second
        return clusters, np.where(np.isnan(variances), cautious, effective), freedom, int(total)


def _whitening(covariates: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What to subtract and multiply by, so that no covariate is constant, redundant or correlated."""
    shares, varies = weights / weights.sum(), np.ptp(covariates[weights > 0], axis=0) > 0
    centre = shares @ covariates
    scaling = np.eye(len(varies))[:, varies] / np.sqrt(shares @ (covariates - centre)[:, varies] ** 2)
    scaled = (covariates - centre) @ scaling
    values, vectors = np.linalg.eigh((scaled.T * shares) @ scaled)
    return centre, scaling @ vectors[:, values > 1e-10] / np.sqrt(values[values > 1e-10])


def _information(x: np.ndarray, counts: np.ndarray, fitted: np.ndarray) -> np.ndarray:
    return (x.T * (counts * fitted * (1 - fitted))) @ x + 1e-10 * np.eye(x.shape[1])


def _maximise(
    x: np.ndarray, hits: np.ndarray, counts: np.ndarray, start: np.ndarray, groups: int
) -> np.ndarray | None:
    """The coefficients, unless the covariates determine the groups or the feature."""

    def loss(slopes: np.ndarray) -> tuple[float, np.ndarray]:
        scores = x @ slopes
        return counts @ np.logaddexp(0, scores) - hits @ scores, (counts * expit(scores) - hits) @ x

    slopes = optimize.minimize(
        loss,
        start,
        method="trust-exact",
        jac=True,
        hess=lambda slopes: _information(x, counts, expit(x @ slopes)),
        options={"gtol": 1e-8, "maxiter": 50},
    ).x
    errors = np.linalg.inv(_information(x, counts, expit(x @ slopes)))
    # A category without events drags all groups' log odds alike, and leaves their differences sound.
    differences = errors.diagonal()[:groups] + errors[0, 0] - 2 * errors[0, :groups]
    return slopes if differences.max() < _LARGEST_ERROR**2 else None


def _standardised(
    slopes: np.ndarray, covariance: np.ndarray, z: np.ndarray, counts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each group's mean prediction over all the rows' covariates, and its variance by the delta method."""
    groups = len(slopes) - z.shape[1]
    shares, shift = counts / counts.sum(), z @ slopes[groups:]
    rates, gradients = np.zeros(groups), np.zeros((groups, len(slopes)))
    for group in range(groups):
        chances = expit(slopes[group] + shift)
        weights = shares * chances * (1 - chances)
        rates[group] = shares @ chances
        gradients[group, group], gradients[group, groups:] = weights.sum(), weights @ z
    return rates, ((gradients @ covariance) * gradients).sum(axis=1)
