"""Estimates with 95% intervals from a stratified sample, sound where a stratum shows no positive.

Each stratum gets Jeffreys limits, and those are combined by the method of variance estimates
recovery (MOVER; Zou and Donner 2008).
"""

from typing import NamedTuple

import numpy as np
from scipy.special import betaincinv, ndtri

_TAIL = 0.025


class Estimate(NamedTuple):
    value: float
    low: float = np.nan
    high: float = np.nan


def weighted_sum(hits: np.ndarray, coded: np.ndarray, weights: np.ndarray) -> Estimate:
    """The sum over strata of weight times the rate of hits. Undefined if a stratum is uncoded."""
    rates = _rates(hits, coded)
    lows = np.where(hits > 0, betaincinv(hits + 0.5, coded - hits + 0.5, _TAIL), 0).clip(max=rates)
    highs = np.where(hits < coded, betaincinv(hits + 0.5, coded - hits + 0.5, 1 - _TAIL), 1).clip(min=rates)
    value = weights @ rates
    below, above = (np.linalg.norm(weights * (limits - rates)) for limits in (lows, highs))
    return Estimate(value, max(value - below, 0), min(value + above, weights.sum()))


def rate(hits: np.ndarray, coded: np.ndarray, sizes: np.ndarray) -> Estimate:
    """The rate in the population that the labelled texts, `sizes` of them per stratum, were drawn from."""
    if not coded.any():
        return Estimate(np.nan)
    weights = sizes / sizes.sum()
    value, low, high = weighted_sum(hits, coded, weights)
    # The strata's shares are themselves estimates, as in any two-phase sample.
    between = ndtri(_TAIL) * np.sqrt(weights @ (_rates(hits, coded) - value) ** 2 / sizes.sum())
    low, high = value - np.hypot(value - low, between), value + np.hypot(high - value, between)
    return Estimate(value, max(low, 0), min(high, 1))


def share(part: Estimate, rest: Estimate) -> Estimate:
    """part / (part + rest), for two independent estimates."""
    if not part.value + rest.value > 0:
        return Estimate(np.nan)
    return Estimate(
        part.value / (part.value + rest.value), _least_share(part, rest), 1 - _least_share(rest, part)
    )


def _least_share(part: Estimate, rest: Estimate) -> float:
    """From MOVER's lower limit for the ratio part / rest, in a form that allows either to be zero."""
    lower = part.low * (2 * part.value - part.low)
    upper = rest.high * (2 * rest.value - rest.high)
    product = part.value * rest.value
    return lower / (lower + product + np.sqrt(max(product**2 - lower * upper, 0))) if lower > 0 else 0.0


def _rates(hits: np.ndarray, coded: np.ndarray) -> np.ndarray:
    return np.divide(hits, coded, out=np.full(len(hits), np.nan), where=coded > 0)
