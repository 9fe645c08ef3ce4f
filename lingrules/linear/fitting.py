"""From the material to a calibrated model of labels, or of codes and the decision that gives the label."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit

from lingrules.linear.material import Material, Matrices
from lingrules.linear.model import Model
from lingrules.linear.settings import Settings
from lingrules.linear.solver import Fit, View, solve
from lingrules.linear.vocabulary import Vocabulary
from lingrules.models.calibration import calibrate
from lingrules.models.decision import Decision

_NEVER = -20.0  # the intercept of a label or code that no text has
_LOOSE = 10.0  # the scale of the sources' base rates, which are then hardly penalised
_ENOUGH_HELD_OUT = 3000
_STEP = 2**-8  # weights are rounded to this, which halves their file
_SLIGHT = 0.02  # a feature that is only present or absent is dropped if no weight of it reaches this


def fit_model(material: Material, settings: Settings) -> Model:
    """The codes give the label. A baseline learns it apart, as in the paper, and so does a model for some of
    whose texts only the label is known."""
    matrices = Matrices(material, settings)
    if material.codes is None:
        model = _Fitting(material, settings, matrices).labels(settings.lean)
    else:
        is_known = ~np.isnan(material.codes[:, 0])
        model = _Fitting(_standing_for_all(material, is_known), settings, matrices).codes(
            np.nan_to_num(material.codes)
        )
        if settings.is_plain or not is_known.all():
            labels = _Fitting(material, settings, matrices).labels(0)
            weights = np.hstack([labels.weights, model.weights])
            intercepts = np.append(labels.intercepts, model.intercepts)
            model = Model(
                model.vocabulary, labels.targets + model.targets, weights, intercepts, model.decision
            )
    return model if settings.is_plain else _compact(model)


def _standing_for_all(material: Material, is_known: np.ndarray) -> Material:
    """The texts whose codes are known take over the weight of their label's others."""
    totals, known = (weights @ material.labels for weights in (material.weights, material.weights * is_known))
    factors = material.labels @ np.divide(totals, known, out=np.ones(len(totals)), where=known > 0)
    return replace(material, weights=material.weights * is_known * factors)


class _Fitting:
    def __init__(self, material: Material, settings: Settings, matrices: Matrices) -> None:
        self.material, self.settings, self.matrices = material, settings, matrices
        sizes = np.cumsum([0, *map(len, material.folds)])
        self.folds = material.folds[: np.searchsorted(sizes, _ENOUGH_HELD_OUT)]
        self.held = [row for fold in self.folds for row in fold]
        self.all = np.arange(len(material.names))

    def labels(self, lean: float) -> Model:
        """One softmax over the labels that occur."""
        material, settings, task = self.material, self.settings, self.material.task
        occurs = material.labels.any(axis=0)
        truth, targets = material.labels[:, occurs], np.array(task.labels)[occurs].tolist()
        mixing = np.array([[-0.5, 0.5]]) if len(targets) == 2 else np.eye(len(targets))  # as in scikit-learn
        scale = self.matrices.scale(*task.labels, *task.codes)[:, None]

        def fit(rows: np.ndarray) -> Fit:
            return self._solve(rows, truth, scale, mixing, exclusive=True)

        (weights, intercepts), shares = fit(self.all), truth * material.weights[:, None]
        if self.held and np.count_nonzero(shares, axis=0).min() >= len(material.folds):
            slope, offsets = calibrate(self._held_out(fit), shares[self.held], shift=not settings.is_plain)
            weights, intercepts = slope * weights, slope * intercepts + offsets
        rarity = -np.log(shares[material.sources == 0].sum(axis=0) + 1)
        intercepts += settings.balance * rarity
        return Model(
            self.matrices.vocabulary,
            targets,
            weights.astype(np.float32),
            intercepts - intercepts.mean(),
            lifts=np.exp(lean * (rarity - rarity.min())) if lean else None,
        )

    def codes(self, truth: np.ndarray) -> Model:
        """A yes-or-no model for each code. They are calibrated, and the decision fitted, on held-out texts.

        A code's weights are its own plus those of its label, so a rare code learns from its label's others.
        """
        material, settings, task, held = self.material, self.settings, self.material.task, self.held
        sides = np.array([[side == label for side in task.codes.values()] for label in task.findings])
        mixing = np.vstack([np.eye(len(task.codes)), settings.sharing * sides])
        scales = np.column_stack([self.matrices.scale(target) for target in (*task.codes, *task.findings)])
        with_sides = np.hstack([truth, (truth @ sides.T).clip(0, 1)])

        def fit(rows: np.ndarray) -> Fit:
            telling = 1 if settings.is_plain else self._telling(rows, with_sides, sides)
            return self._solve(rows, truth, scales * telling, mixing, exclusive=False)

        (weights, intercepts), balance = fit(self.all), settings.code_balance
        counts = (material.weights * (material.sources == 0)) @ material.labels
        decision = Decision.plain(task).balanced(counts, balance)
        if held:
            scores, each = self._held_out(fit), material.weights[held]
            for k, share in enumerate(truth[held].T):
                if min(share.sum(), (1 - share).sum()) >= len(material.folds):
                    shares = np.column_stack([1 - share, share]) * each[:, None]
                    slope, offsets = calibrate(scores[:, [k]] * [0, 1], shares)
                    for array in (intercepts, scores):
                        array[..., k] = slope * array[..., k] + offsets @ [-1, 1]
                    weights[:, k] *= slope
            labels = material.labels[held]
            decision = Decision.fit(task, expit(scores), truth[held], labels, balance=balance, weights=each)
        return Model(
            self.matrices.vocabulary, list(task.codes), weights.astype(np.float32), intercepts, decision
        )

    def _solve(
        self, rows: np.ndarray, truth: np.ndarray, scales: np.ndarray, mixing: np.ndarray, *, exclusive: bool
    ) -> Fit:
        """Beside the features stands a column for each other source, which takes up its base rates."""
        material, features = self.material, self.matrices.matrix[rows]
        sources = csr_matrix(material.sources[rows, None] == np.arange(1, material.sources.max() + 1))
        weights, intercepts = solve(
            [View(hstack([features, sources], "csr"), mixing)],
            truth[rows],
            self.settings.strength * material.weights[rows],
            np.pad(scales, [(0, sources.shape[1]), (0, 0)], constant_values=_LOOSE),
            self.matrices.meanings,
            exclusive=exclusive,
            exact=self.settings.is_plain,
        )
        occurs = truth[rows].any(axis=0)
        return Fit(weights[: features.shape[1]] @ mixing * occurs, np.where(occurs, intercepts, _NEVER))

    def _held_out(self, fit: Callable[[np.ndarray], Fit]) -> np.ndarray:
        """The scores of the held-out texts, each from a fit to rows that leave its fold out."""
        fits = ((fold, fit(np.setdiff1d(self.all, fold))) for fold in self.folds)
        return np.vstack(
            [self.matrices.matrix[fold] @ found.weights + found.intercepts for fold, found in fits]
        )

    def _telling(self, rows: np.ndarray, truth: np.ndarray, sides: np.ndarray) -> np.ndarray:
        """How well each feature alone tells each target: the root of its naive Bayes log ratio, scaled.

        It is raised by how often the feature stands among the marked words that show the target.
        """
        present, counts = self.matrices.matrix[rows].sign().T, self.material.weights[rows, None]
        yes, no = (present @ (counts * side) for side in (truth[rows], 1 - truth[rows]))
        rates = (yes.sum(axis=0) + 1) / ((yes + no).sum(axis=0) + 2)
        ratios = abs(np.log((yes / rates + 5) / (no / (1 - rates) + 5))) + 0.1
        telling = np.sqrt(ratios / np.average(ratios, axis=0, weights=(yes + no)[:, 0]))
        chosen = set(rows.tolist())
        if marked := [mark for mark in self.material.marked if mark.row in chosen]:
            codes = np.array([[code == mark.code for code in self.material.task.codes] for mark in marked])
            inside = self.matrices.as_matrix([mark.names for mark in marked]).sign().T @ np.hstack(
                [codes, codes @ sides.T]
            )
            telling *= 1 + self.settings.marked_scale * (inside / (yes + 2)).clip(0, 1)
        return telling


def _compact(model: Model) -> Model:
    weights, vocabulary = np.round(model.weights / _STEP) * _STEP + 0, model.vocabulary
    if not vocabulary.rarity.any() and (is_kept := abs(weights).max(axis=1) >= _SLIGHT).any():
        names = [name for name, kept in zip(vocabulary.names, is_kept, strict=True) if kept]
        weights, vocabulary = (
            weights[is_kept],
            Vocabulary(names, vocabulary.binary, vocabulary.rarity[is_kept]),
        )
    return replace(model, vocabulary=vocabulary, weights=weights)
