"""One logistic regression of a yes-or-no feature on groups and covariates, with clustered errors.

Rows that share a group and covariates are fitted as one, so a million rows cost little more than a thousand.
The sandwich has Fay and Graubard's (2001) correction, and Satterthwaite's degrees of freedom.
"""

import warnings
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse, stats
from scipy.special import expit, logit

from lingrules.errors import LingrulesError
from lingrules.study.statistics.intervals import TAIL, Estimate, wilson
from lingrules.study.values.variables import Variable

LEAST_CLUSTERS = 5
_MOST_LEVERAGE = 0.75
_MOST_CELLS = 50_000_000  # of the design matrix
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

    def rate(self, group: int) -> Estimate:
        if self.clusters[group] < LEAST_CLUSTERS and self.all_clusters < self.rows.sum():
            return Estimate(self.rates[group])
        return wilson(self.rates[group], self.effective[group])

    def contrast(self, group: int, reference: int) -> tuple[Estimate, float]:
        """The odds ratio, and its p."""
        pair = [group, reference]
        difference = self.log_odds[group] - self.log_odds[reference]
        variance = np.array([1, -1]) @ self.covariance[np.ix_(pair, pair)] @ np.array([1, -1])
        if not variance > 1e-14 or any(np.isnan(self.rate(each).low) for each in pair):
            return Estimate(np.exp(difference)), np.nan
        parts = self.covariance[pair, pair]
        with np.errstate(divide="ignore"):
            freedom = parts.sum() ** 2 / (parts**2 / self.freedom[pair]).sum()
        if np.isfinite(freedom):  # the two groups may share their clusters
            freedom = min(freedom, self.all_clusters - 1)
        margin = stats.t.isf(TAIL, freedom) * np.sqrt(variance)
        p = 2 * stats.t.sf(abs(difference) / np.sqrt(variance), freedom)
        return Estimate(*np.exp(difference + np.array([0, -margin, margin]))), p


class Design:
    """Each row's group and cluster, as numbers from 0, and its covariates."""

    def __init__(self, groups: np.ndarray, covariates: pd.DataFrame, clusters: np.ndarray | None) -> None:
        self.groups, self.size, self.clusters = groups, groups.max() + 1, clusters
        columns = [groups, *(cells.to_numpy() for _, cells in covariates.items())]
        self.patterns = pd.Series(groups).groupby(columns, sort=False).ngroup().to_numpy()
        firsts = np.unique(self.patterns, return_index=True)[1]
        if len(firsts) * (self.size + covariates.shape[1]) > _MOST_CELLS:
            raise LingrulesError(
                f"{self.size:,} groups are too many to fit with these rows and covariates. "
                "Take fewer groups or longer periods, or round the covariates."
            )
        self.pattern_groups, self.covariates = groups[firsts], covariates.iloc[firsts].to_numpy(float)
        if clusters is not None:
            self.order, self.starts = clusters.argsort(), np.r_[0, np.bincount(clusters).cumsum()]
            self.parts, keys = pd.factorize(clusters * self.size + groups)  # a cluster's rows in one group
            self.part_clusters, self.part_groups = np.divmod(keys, self.size)

    def fit(self, feature: Variable) -> Regression:
        events, rows = feature.sums(self.groups, self.size)
        hits, counts = feature.sums(self.patterns, len(self.covariates))
        varied = (events > 0) & (events < rows)  # the other groups' log odds are infinite
        rates = events / np.where(rows > 0, rows, np.nan)
        log_odds, variances = np.full(self.size, np.nan), np.full(self.size, np.nan)
        covariance = np.full((self.size, self.size), np.nan)
        used = varied[self.pattern_groups] & (counts > 0)
        if varied.any():
            z = _whitened(self.covariates, counts * used)
            x = np.hstack([self.pattern_groups[used, None] == np.flatnonzero(varied), z[used]], dtype=float)
            start = np.r_[logit(rates[varied]), np.zeros(z.shape[1])]
            slopes = _maximise(x, hits[used], counts[used], start, varied.sum()) if z.size else start
            rates[varied] = np.nan
            if slopes is not None:
                full = self._covariance(feature, x, used, counts[used], expit(x @ slopes))
                own = np.arange(varied.sum())
                log_odds[varied], covariance[np.ix_(varied, varied)] = slopes[own], full[np.ix_(own, own)]
                rates[varied], variances[varied] = _standardised(slopes, full, z, counts)
        return self._with_precision(feature, rows, events, log_odds, covariance, rates, variances)

    def _covariance(
        self, feature: Variable, x: np.ndarray, used: np.ndarray, counts: np.ndarray, fitted: np.ndarray
    ) -> np.ndarray:
        bread = np.linalg.inv(_information(x, counts, fitted))
        if self.clusters is None:
            return bread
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
        return bread @ (scores.T @ scores).toarray() @ bread

    def _with_precision(
        self,
        feature: Variable,
        rows: np.ndarray,
        events: np.ndarray,
        log_odds: np.ndarray,
        covariance: np.ndarray,
        rates: np.ndarray,
        variances: np.ndarray,
    ) -> Regression:
        with np.errstate(divide="ignore", invalid="ignore"):
            effective = rates * (1 - rates) / variances
            if self.clusters is None:
                clusters, freedom, total, cautious = rows, np.full(self.size, np.inf), rows.sum(), rows
            else:
                sizes = np.bincount(self.parts, feature.count.to_numpy())
                total = np.count_nonzero(np.bincount(self.part_clusters, sizes))
                powers = sizes > 0, sizes**2, sizes**3, sizes**4
                clusters, second, third, fourth = (
                    np.bincount(self.part_groups, each, self.size) for each in powers
                )
                # m rows that correlate by r add variance in proportion to m + r m (m - 1).
                # Their full r gives too few degrees of freedom in simulations, and none of it too many.
                r = np.nan_to_num((rows / effective - 1) / (second / rows - 1)).clip(0, 1) / 2
                spread = (1 - r) ** 2 * second + 2 * r * (1 - r) * third + r**2 * fourth
                freedom = (((1 - r) * rows + r * second) ** 2 / spread - 1).clip(min=1)
                # Korn and Graubard's adjustment. Clustering never makes a rate surer than its rows could.
                shrunk = effective * (stats.norm.isf(TAIL) / stats.t.isf(TAIL, freedom)) ** 2
                effective, cautious = np.minimum(shrunk, rows), rows**2 / second
        effective = np.where(np.isnan(variances), cautious, effective)
        return Regression(rows, events, clusters, log_odds, covariance, rates, effective, freedom, int(total))


def _whitened(covariates: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Uncorrelated covariates of mean 0 and variance 1, without those that are constant or redundant."""
    varying = covariates[:, np.ptp(covariates[weights > 0], axis=0) > 0]
    if not varying.size:
        return varying
    shares = weights / weights.sum()
    centred = varying - shares @ varying
    centred /= np.sqrt(shares @ centred**2)
    values, vectors = np.linalg.eigh((centred.T * shares) @ centred)
    return centred @ vectors[:, values > 1e-10] / np.sqrt(values[values > 1e-10])


def _information(x: np.ndarray, counts: np.ndarray, fitted: np.ndarray) -> np.ndarray:
    return (x.T * (counts * fitted * (1 - fitted))) @ x + 1e-10 * np.eye(x.shape[1])


def _maximise(
    x: np.ndarray, hits: np.ndarray, counts: np.ndarray, start: np.ndarray, groups: int
) -> np.ndarray | None:
    """The coefficients, unless the covariates determine the groups or the feature."""
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of separation, which is judged below
        model = GLM(hits / counts, x, Binomial(), var_weights=counts, hasconst=True)
        slopes = model.fit(start, maxiter=50, wls_method="lstsq", atol=1e-9, rtol=1e-12).params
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
