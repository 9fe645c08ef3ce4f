"""The one solver: logistic regression with a ridge penalty, in which weights can be shared."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit, log_softmax, logit

_QUICK = {"maxiter": 80, "maxcor": 5, "ftol": 2e-5}
_EXACT = {"maxiter": 500, "ftol": 1e-12, "gtol": 1e-6}
_LEAST_RATE = 1e-4


class View(NamedTuple):
    """The features of each text, and how much each column of weights adds to each output's score."""

    matrix: csr_matrix
    mixing: np.ndarray


class Meanings(NamedTuple):
    """Features that each stand for a word, and those words' vectors. Like words get like weights."""

    columns: np.ndarray
    vectors: np.ndarray


class Fit(NamedTuple):
    weights: np.ndarray  # a row for each feature
    intercepts: np.ndarray  # one for each output


def solve(
    views: Sequence[View],
    truth: np.ndarray,
    counts: np.ndarray,
    scales: np.ndarray,
    meanings: Sequence[Meanings] = (),
    *,
    exclusive: bool,
    exact: bool = False,
) -> Fit:
    """The weights with which the sum of the views' scores best fits each text's true shares of the outputs.

    `exclusive` outputs share one softmax, and others each have a sigmoid. `counts` says what each text weighs
    against the penalty, so it includes scikit-learn's C. A feature's weights are its own times its `scales`,
    plus a linear function of its word's vector, and the penalty is on those two parts.
    """
    kind: Any = np.float64 if exact else np.float32
    counts = counts[:, None]
    is_used = np.sum([view.matrix.getnnz(axis=0) for view in views], axis=0) > 0
    used, places = np.flatnonzero(is_used), np.cumsum(is_used) - 1
    views = [View(view.matrix[:, used].astype(kind), view.mixing.astype(kind)) for view in views]
    seen = [Meanings(places[at[is_used[at]]], vectors[is_used[at]]) for at, vectors in meanings]
    truth, counts, scales = truth.astype(kind), counts.astype(kind), scales[used].astype(kind)
    rates = np.average(truth, 0, counts[:, 0]).clip(_LEAST_RATE, 1 - _LEAST_RATE)
    centres = [(counts.T @ view.matrix) / counts.sum() for view in views]
    units = _units(views, centres, counts, rates, scales, seen).astype(kind)
    intercept_units = (1 + counts.sum() * rates * (1 - rates)) ** -0.5
    usual = np.log(rates) if exclusive else logit(rates)
    bounds = np.cumsum([len(used), *(each.vectors.shape[1] for each in seen)])[:-1]

    def unpacked(steps: np.ndarray) -> tuple[np.ndarray, Fit]:
        parameters = steps[: units.size].reshape(units.shape).astype(kind) * units
        own, *by_meaning = np.split(parameters, bounds)
        weights = own * scales
        for (columns, vectors), part in zip(seen, by_meaning, strict=True):
            weights[columns] += vectors @ part
        typical = sum(centre @ weights @ view.mixing for centre, view in zip(centres, views, strict=True))
        return parameters, Fit(
            weights, (usual + steps[units.size :] * intercept_units - typical)[0].astype(kind)
        )

    def loss(steps: np.ndarray) -> tuple[float, np.ndarray]:
        parameters, (weights, intercepts) = unpacked(steps)
        scores = sum(view.matrix @ weights @ view.mixing for view in views) + intercepts
        if exclusive:
            chances, misfit = np.exp(logs := log_softmax(scores, axis=1)), -truth * logs
        else:
            chances, misfit = expit(scores), np.logaddexp(0, scores) - truth * scores
        total = (errors := counts * (chances - truth)).sum(axis=0, keepdims=True)
        by_feature: Any = sum(
            view.matrix.T @ (errors @ view.mixing.T) - centre.T * (total @ view.mixing.T)
            for centre, view in zip(centres, views, strict=True)
        )
        slopes = np.vstack([by_feature * scales, *(vectors.T @ by_feature[at] for at, vectors in seen)])
        value = (counts * misfit).sum(dtype=float) + (parameters**2).sum(dtype=float) / 2
        return value, np.append((slopes + parameters) * units, total * intercept_units).astype(float)

    start = np.zeros(units.size + len(rates))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options=_EXACT if exact else _QUICK)
    parameters, fit = unpacked(best.x)
    weights = np.zeros((len(is_used), units.shape[1]), kind)
    for (columns, vectors), part in zip(meanings, np.split(parameters, bounds)[1:], strict=True):
        weights[columns] += vectors @ part  # for the words that no text has
    weights[used] = fit.weights
    return Fit(weights, fit.intercepts.astype(float))


def _units(
    views: Sequence[View],
    centres: Sequence[np.ndarray],
    counts: np.ndarray,
    rates: np.ndarray,
    scales: np.ndarray,
    meanings: Sequence[Meanings],
) -> np.ndarray:
    """Centred features, and steps in units of each parameter's curvature, make far fewer steps enough."""
    curvature: Any = sum(
        (view.matrix.power(2).T @ counts - counts.sum() * centre.T**2).clip(0)
        * (view.mixing**2 @ (rates * (1 - rates)))
        for centre, view in zip(centres, views, strict=True)
    )
    parts = [curvature * scales**2, *((vectors**2).T @ curvature[at] for at, vectors in meanings)]
    return (1 + np.vstack(parts)) ** -0.5
