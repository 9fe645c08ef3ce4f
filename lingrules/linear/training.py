"""Fit and calibrate a logistic model."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.linear_model import LogisticRegression

from lingrules.errors import LingrulesError
from lingrules.linear.calibration import calibrate, threshold
from lingrules.linear.model import Model
from lingrules.linear.recipes import Recipe
from lingrules.linear.vocabulary import Vocabulary
from lingrules.text.ngrams import is_cue

_NEVER = 20.0  # the size of the intercept of a code that is always, or never, given
_ENOUGH_HELD_OUT = 3000


@dataclass
class Material:
    """What a model learns from. Each text has its feature names, and its share of each target."""

    names: Sequence[Sequence[str]]
    targets: list[str]
    shares: np.ndarray
    weights: np.ndarray
    folds: list[list[int]]  # held out in turn to calibrate; texts in no fold are always trained on
    elsewhere: np.ndarray  # texts from another population, whose targets may be more or less common

    def extend(self, names: Sequence[Sequence[str]], shares: np.ndarray, weight: float) -> None:
        self.names = [*self.names, *names]
        self.shares = np.vstack([self.shares, shares])
        self.weights = np.append(self.weights, np.full(len(names), weight))
        self.elsewhere = np.append(self.elsewhere, np.zeros(len(names), bool))


class _Fit(NamedTuple):
    weights: np.ndarray
    intercepts: np.ndarray


def fit_labels(material: Material, recipe: Recipe) -> Model:
    """One softmax over the labels."""
    vocabulary, matrix = _vectorize(material, recipe)
    scale = np.where([is_cue(name) for name in vocabulary.names], recipe.cue_scale, 1.0)

    def fit(rows: np.ndarray) -> _Fit:
        return _regress(matrix, material.shares, material, rows, scale, recipe)

    weights, intercepts = fit(np.arange(matrix.shape[0]))
    if material.folds:
        held, scores = _out_of_fold(matrix, material.folds, fit)
        slope, offsets = calibrate(
            scores, material.shares[held], material.weights[held], shift=not recipe.plain
        )
        weights, intercepts = slope * weights, slope * intercepts + offsets
    return Model(vocabulary, material.targets, weights.astype(np.float32), intercepts)


def fit_codes(material: Material, recipe: Recipe) -> Model:
    """One yes-or-no model and one threshold per code."""
    vocabulary, matrix = _vectorize(material, recipe)
    columns = []
    for code, truth in zip(material.targets, material.shares.T, strict=True):
        shares = np.column_stack([1 - truth, truth])
        scale = np.array([recipe.scale(name, code) for name in vocabulary.names])

        def fit(rows: np.ndarray, shares: np.ndarray = shares, scale: np.ndarray = scale) -> _Fit:
            return _regress(matrix, shares, material, rows, scale, recipe)

        (weights, intercepts), cut = fit(np.arange(matrix.shape[0])), 0.5
        if material.folds and np.count_nonzero(truth) >= len(material.folds):
            held, scores = _out_of_fold(matrix, material.folds, fit)
            slope, offsets = calibrate(scores, shares[held], material.weights[held])
            weights, intercepts = slope * weights, slope * intercepts + offsets
            cut = threshold(expit((slope * scores + offsets) @ [-1, 1]), truth[held])
        columns.append((weights @ [-1, 1], intercepts @ [-1, 1], cut))
    weights, intercepts, cuts = (np.array(part) for part in zip(*columns, strict=True))
    return Model(vocabulary, material.targets, weights.T.astype(np.float32, order="C"), intercepts, cuts)


def _vectorize(material: Material, recipe: Recipe) -> tuple[Vocabulary, csr_matrix]:
    texts_with: Counter[str] = Counter()
    for names in material.names:
        texts_with.update(set(names))
    stop_words = ENGLISH_STOP_WORDS if recipe.stop_words else ()
    names = sorted(n for n, count in texts_with.items() if count >= recipe.min_count and n not in stop_words)
    if not names:
        raise LingrulesError(
            f"The vocabulary is empty: no usable word occurs in at least {recipe.min_count} of the training "
            "texts. Check the text column, or add texts."
        )
    rarity = np.zeros(len(names), np.float32)
    if recipe.tfidf:
        rarity += np.log((1 + len(material.names)) / (1 + np.array([texts_with[name] for name in names]))) + 1
        rarity[[is_cue(name) for name in names]] = 0
    vocabulary = Vocabulary(names, not recipe.plain, rarity)
    return vocabulary, csr_matrix(tuple(vocabulary.rows(material.names)), (len(material.names), len(names)))


def _regress(
    matrix: csr_matrix,
    shares: np.ndarray,
    material: Material,
    rows: np.ndarray,
    scale: np.ndarray,
    recipe: Recipe,
) -> _Fit:
    """Fit to these rows. A feature with a larger `scale` is penalised less."""
    weights, intercepts = np.zeros((matrix.shape[1], shares.shape[1])), np.full(shares.shape[1], -_NEVER)
    # A text with shares in several classes is repeated, once for each.
    repeated, classes = np.nonzero(shares[rows])
    rows = rows[repeated]
    present = np.unique(classes)
    if len(present) == 1:
        intercepts[present] = 0
        return _Fit(weights, intercepts)
    # The last column takes up the other population's base rates, and is then dropped.
    design = hstack([matrix[rows] @ diags(scale), 3.0 * material.elsewhere[rows, None]], "csr")
    regression = LogisticRegression(C=recipe.strength, max_iter=300)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # what is left to gain by then is negligible
        regression.fit(design, classes, material.weights[rows] * shares[rows, classes])
    spread = np.array([[-0.5, 0.5]]) if len(present) == 2 else np.eye(len(present))
    weights[:, present] = (regression.coef_[:, :-1] * scale).T @ spread
    intercepts[present] = regression.intercept_ @ spread
    return _Fit(weights, intercepts)


def _out_of_fold(
    matrix: csr_matrix, folds: list[list[int]], fit: Callable[[np.ndarray], _Fit]
) -> tuple[list[int], np.ndarray]:
    """Held-out rows, and their scores from models that did not see them."""
    held: list[int] = []
    scores = []
    for fold in folds:
        weights, intercepts = fit(np.setdiff1d(np.arange(matrix.shape[0]), fold))
        scores.append(matrix[fold] @ weights + intercepts)
        held += fold
        if len(held) >= _ENOUGH_HELD_OUT:
            break
    return held, np.vstack(scores)
