"""Turn out-of-fold scores into probabilities that mean what they say, and choose thresholds."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

_PULL = 2.0  # how strongly little data is pulled towards no correction


def calibrate(scores: np.ndarray, shares: np.ndarray, *, shift: bool = True) -> tuple[float, np.ndarray]:
    """The slope and offsets with which softmax(slope * scores + offsets) best fits the true shares.

    Without `shift` the offsets are zero, so that no label changes.
    """

    def loss(parameters: np.ndarray) -> float:
        log_slope, offsets = parameters[0], parameters[1:] * shift
        log_chances = log_softmax(np.exp(log_slope) * scores + offsets, axis=1)
        return float(_PULL * log_slope**2 + 0.01 * offsets @ offsets - (shares * log_chances).sum())

    best = minimize(loss, np.zeros(1 + scores.shape[1]), method="L-BFGS-B").x
    return float(np.exp(best[0])), best[1:] * shift


def threshold(probabilities: np.ndarray, truth: np.ndarray, weights: np.ndarray | float = 1.0) -> float:
    """The probability from which to give a code.

    For calibrated probabilities, F1 peaks at a threshold of half the best F1. That is far steadier
    for a rare code than the place of the peak itself.
    """
    order, weights = np.argsort(-probabilities, kind="stable"), weights * np.ones(len(truth))
    found, called = np.cumsum((weights * truth)[order]), np.cumsum(weights[order])
    best_f1 = (2 * found / (called + found[-1])).max()
    return float(np.clip(best_f1 / 2, 0.1, 0.5).round(3))
