"""Fit the codes of a task together, and the decision that turns them into a label."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit, logit

from lingrules.linear.calibration import calibrate
from lingrules.linear.model import Model
from lingrules.linear.training import Design, Fit
from lingrules.models.decision import Decision

_NEVER = -20.0  # the intercept of a code that no text has
_SEARCH = {"maxiter": 60, "maxcor": 4, "ftol": 3e-4}
_LOOSE = 10.0  # the scale of base rates, which are then hardly penalised


def fit_codes(design: Design) -> Model:
    """A yes-or-no model for each code. They are calibrated, and the decision is fitted, on held-out texts."""
    material, recipe, held = design.material, design.recipe, design.held
    assert material.codes is not None
    task, codes = material.task, material.codes
    labels = material.shares @ np.array([[a == b for b in task.labels] for a in material.targets])
    weights, intercepts = _fit(design, np.arange(len(codes)), codes)
    decision = Decision.plain(task).balanced(material.weights @ labels, recipe.balance)
    if held:
        scores = design.held_out(lambda rows: _fit(design, rows, codes))
        for k, share in enumerate(codes[held].T):
            if min(share.sum(), (1 - share).sum()) >= len(material.folds):
                truth = np.column_stack([1 - share, share]) * material.weights[held, None]
                slope, offsets = calibrate(scores[:, [k]] * [0, 1], truth)
                for array in (intercepts, scores):
                    array[..., k] = slope * array[..., k] + offsets @ [-1, 1]
                weights[:, k] *= slope
        decision = Decision.fit(
            task,
            expit(scores),
            codes[held],
            labels[held],
            balance=recipe.balance,
            weights=material.weights[held],
        )
    weights = weights.astype(np.float32, order="C")
    return Model(design.vocabulary, list(task.codes), weights, intercepts, decision)


def _fit(design: Design, rows: np.ndarray, codes: np.ndarray) -> Fit:
    """Logistic regression on these rows, in which a code's weights are its own plus those of its label.

    A rare code so learns from the other codes of its label. scikit-learn fits one target at a time.
    """
    material, recipe, task = design.material, design.recipe, design.material.task
    truth, counts = codes[rows], material.weights[rows, None]
    sides = np.array([[side == label for side in task.codes.values()] for label in task.labels[:-1]])
    mixing = np.vstack([np.eye(len(task.codes)), recipe.sharing * sides])
    scales = np.column_stack([design.scale(target) for target in (*task.codes, *task.labels[:-1])])
    if not recipe.plain:
        scales *= _telling(design.matrix[rows], np.hstack([truth, (truth @ sides.T).clip(0, 1)]), counts)
    # Beside the features stands a column for each other source, which takes up its base rates.
    sources = material.sources[rows, None] == np.arange(1, material.sources.max() + 1)
    matrix = hstack([design.matrix[rows], sources], "csr", np.float32)
    scales = np.pad(scales, [(0, sources.shape[1]), (0, 0)], constant_values=_LOOSE)
    weights, intercepts = _regression(matrix, scales, mixing, truth, recipe.strength * counts)
    used = truth.any(axis=0)
    return Fit(weights[: design.matrix.shape[1]] * used, np.where(used, intercepts, _NEVER))


def _regression(
    matrix: csr_matrix, scales: np.ndarray, mixing: np.ndarray, truth: np.ndarray, counts: np.ndarray
) -> Fit:
    """The weights are `(own * scales) @ mixing`, with a ridge penalty on `own`.

    Centred features, and steps in units of each parameter's curvature, make far fewer steps enough.
    """
    rates, centre = np.average(truth, 0, counts[:, 0]).clip(1e-4, 1 - 1e-4), counts.T @ matrix / counts.sum()
    squares = [
        scales**2 * (matrix.power(2).T @ counts - counts.sum() * centre.T**2).clip(0),
        counts.sum(keepdims=True),
    ]
    units = np.vstack([(1 + each * (mixing**2 @ (rates * (1 - rates)))) ** -0.5 for each in squares])
    single = (array.astype(np.float32) for array in (scales, mixing, truth, counts, centre, units))
    scales, mixing, truth, counts, centre, units = single

    def fitted(parameters: np.ndarray) -> Fit:
        own, shifts = np.split(parameters, [-1])
        weights = (own * scales) @ mixing
        return Fit(weights, (logit(rates) + shifts @ mixing - centre @ weights)[0].astype(np.float32))

    def loss(steps: np.ndarray) -> tuple[float, np.ndarray]:
        parameters = steps.reshape(units.shape).astype(np.float32) * units
        weights, intercepts = fitted(parameters)
        scores = matrix @ weights + intercepts
        errors = counts * (expit(scores) - truth)
        total = errors.sum(axis=0, keepdims=True)
        by_feature = (matrix.T @ errors - centre.T * total) @ mixing.T
        parameters[-1] = 0  # the intercepts bear no penalty
        slopes = np.vstack([by_feature * scales, total @ mixing.T]) + parameters
        misfit = (counts * (np.logaddexp(0, scores) - truth * scores)).sum(dtype=float)
        return misfit + (parameters**2).sum(dtype=float) / 2, (slopes * units).astype(float).ravel()

    best = minimize(loss, np.zeros(units.size), jac=True, method="L-BFGS-B", options=_SEARCH).x
    return fitted(best.reshape(units.shape) * units)


def _telling(matrix: csr_matrix, truth: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """How well each feature alone tells each target: the root of its naive Bayes log ratio, scaled."""
    present = matrix.sign().T
    yes, no = (present @ (counts * side) for side in (truth, 1 - truth))
    rates = (yes.sum(axis=0) + 1) / ((yes + no).sum(axis=0) + 2)
    ratios = abs(np.log((yes / rates + 5) / (no / (1 - rates) + 5))) + 0.1
    return np.sqrt(ratios / np.average(ratios, axis=0, weights=(yes + no)[:, 0]))
