"""Estimates with 95% intervals, and the correction for many tests.

In a stratified sample, strata that the model labelled alike are pooled. Each pool gets Jeffreys limits, which
are sound where it shows no positive, and those are combined by the method of variance estimates recovery
(MOVER; Zou and Donner 2008). Combining many small strata's own limits would set the lower limit too high,
since each is skewed and their sum is not.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import betaincinv, logit, ndtr, ndtri
from scipy.stats import chi2, false_discovery_control

ALPHA = 0.05
TAIL = ALPHA / 2


class Estimate(NamedTuple):
    value: float
    low: float = np.nan
    high: float = np.nan


def wilson(rate: float, size: float) -> Estimate:
    """Wilson's interval for a rate among so many independent rows."""
    extra = ndtri(TAIL) ** 2 / size
    margin = np.sqrt(extra * rate * (1 - rate) + extra**2 / 4)
    low, high = ((rate + extra / 2 + side * margin) / (1 + extra) for side in (-1, 1))
    return Estimate(rate, 0.0 if rate == 0 else low, 1.0 if rate == 1 else high)


def correlation(r: float, variance: float) -> Estimate:
    """Fisher's interval, given the variance of his z."""
    with np.errstate(divide="ignore"):
        return Estimate(r, *np.tanh(np.arctanh(r) + np.array([1, -1]) * ndtri(TAIL) * np.sqrt(variance)))


def adjusted(p: pd.Series) -> pd.Series:
    """Benjamini and Hochberg's q. An undefined test stays out of the family."""
    tested = p.dropna().astype(float)
    return pd.Series(false_discovery_control(tested), tested.index, float).reindex(p.index)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """one - other, for two independent estimates."""
    value = one.value - other.value
    below = np.hypot(one.value - one.low, other.high - other.value)
    return Estimate(value, value - below, value + np.hypot(one.high - one.value, other.value - other.low))


def odds_ratio(one: Estimate, other: Estimate) -> tuple[Estimate, float]:
    """Of two independent rates, and the p at which its interval would reach 1."""
    if not all(0 < each.value < 1 for each in (one, other)):
        return Estimate(np.nan), np.nan
    value, low, high = difference(*(Estimate(*logit(np.clip(each, 1e-9, 1 - 1e-9))) for each in (one, other)))
    margin = value - low if value > 0 else high - value
    return Estimate(*np.exp([value, low, high])), 2 * ndtr(abs(value) / margin * ndtri(TAIL))


def homogeneity(rates: np.ndarray, sizes: np.ndarray) -> float:
    """The p of Pearson's test that rates among so many independent rows are all alike."""
    mean = np.average(rates, weights=sizes)
    if not 0 < mean < 1:
        return np.nan
    return chi2.sf(sizes @ (rates - mean) ** 2 / (mean * (1 - mean)), len(rates) - 1)


def weighted_sum(
    hits: np.ndarray, coded: np.ndarray, weights: np.ndarray, pools: np.ndarray | None = None
) -> Estimate:
    """The sum over strata of weight times the rate of hits. Undefined if a stratum is uncoded."""
    rates = _rates(hits, coded)
    if pools is not None and (coded > 0).all():
        # A stratum that only borrows its rate stays apart, so that its doubt keeps to its weight.
        pools = np.unique(np.where(coded < 0.5, -1 - np.arange(len(pools)), pools), return_inverse=True)[1]
        totals = np.bincount(pools, weights)
        rates = (np.bincount(pools, weights * rates) / totals).clip(max=1)
        coded, weights = totals**2 / np.bincount(pools, weights**2 / coded), totals  # Kish's effective size
        hits = rates * coded
    lows = np.where(hits > 0, betaincinv(hits + 0.5, coded - hits + 0.5, TAIL), 0).clip(max=rates)
    highs = np.where(hits < coded, betaincinv(hits + 0.5, coded - hits + 0.5, 1 - TAIL), 1).clip(min=rates)
    value = weights @ rates
    below, above = (np.linalg.norm(weights * (limits - rates)) for limits in (lows, highs))
    return Estimate(value, max(value - below, 0), min(value + above, weights.sum()))


def rate(
    hits: np.ndarray,
    coded: np.ndarray,
    sizes: np.ndarray,
    pools: np.ndarray | None = None,
    design_effect: float = 1,
) -> Estimate:
    """The rate in the population that the labelled texts, `sizes` of them per stratum, were drawn from."""
    if not coded.any():
        return Estimate(np.nan)
    weights = sizes / sizes.sum()
    value, low, high = weighted_sum(hits, coded, weights, pools)
    # The strata's shares are themselves estimates, as in any two-phase sample; more so if the texts cluster.
    spread = weights @ (_rates(hits, coded) - value) ** 2 + (design_effect - 1) * value * (1 - value)
    between = ndtri(TAIL) * np.sqrt(max(spread, 0) / sizes.sum())
    low, high = value - np.hypot(value - low, between), value + np.hypot(high - value, between)
    return Estimate(value, max(low, 0), min(high, 1))


def share(part: Estimate, rest: Estimate) -> Estimate:
    """part / (part + rest), for two independent estimates."""
    if not (total := part.value + rest.value) > 0:
        return Estimate(np.nan)
    return Estimate(part.value / total, _least_share(part, rest), 1 - _least_share(rest, part))


def _least_share(part: Estimate, rest: Estimate) -> float:
    """From MOVER's lower limit for the ratio part / rest, in a form that allows either to be zero."""
    lower = part.low * (2 * part.value - part.low)
    upper = rest.high * (2 * rest.value - rest.high)
    product = part.value * rest.value
    return lower / (lower + product + np.sqrt(max(product**2 - lower * upper, 0))) if lower > 0 else 0.0


def _rates(hits: np.ndarray, coded: np.ndarray) -> np.ndarray:
    return np.divide(hits, coded, out=np.full(len(hits), np.nan), where=coded > 0)
