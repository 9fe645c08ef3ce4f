"""What a logistic model learns from, and the fit of its labels."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.linear_model import LogisticRegression

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.linear.calibration import calibrate
from lingrules.linear.model import Model
from lingrules.linear.ngrams import is_cue
from lingrules.linear.recipe import Recipe
from lingrules.linear.vocabulary import Vocabulary

_NEVER = 20.0  # the size of the intercept of a label that is never given
_ENOUGH_HELD_OUT = 3000


@dataclass
class Material:
    """What a model learns from. Each text has its feature names, and its share of each label and code."""

    task: Task
    names: Sequence[Sequence[str]]
    targets: list[str]  # the labels that occur
    shares: np.ndarray
    codes: np.ndarray | None
    weights: np.ndarray
    sources: np.ndarray  # 0 for the population to calibrate to; others may have other base rates
    folds: list[list[int]]  # held out in turn to calibrate; texts in no fold are always trained on
    ignored: Callable[[str], bool] | None = None  # which features get no weight


class Fit(NamedTuple):
    weights: np.ndarray
    intercepts: np.ndarray


class Design:
    """The material as matrices."""

    def __init__(self, material: Material, recipe: Recipe) -> None:
        self.material, self.recipe = material, recipe
        self.vocabulary = _vocabulary(material, recipe)
        names = self.vocabulary.names
        self.matrix = csr_matrix(
            tuple(self.vocabulary.rows(material.names)), (len(material.names), len(names))
        )
        sizes = np.cumsum([0, *map(len, material.folds)])
        self.folds = material.folds[: np.searchsorted(sizes, _ENOUGH_HELD_OUT)]
        self.held = [row for fold in self.folds for row in fold]
        self._cues = [column for column, name in enumerate(names) if is_cue(name)]

    def scale(self, *targets: str) -> np.ndarray:
        """For each feature: the larger, the less is its weight for these labels or codes penalised."""
        scale = np.ones(len(self.vocabulary.names))
        scale[self._cues] = [self.recipe.scale(self.vocabulary.names[at], targets) for at in self._cues]
        return scale

    def held_out(self, fit: Callable[[np.ndarray], Fit]) -> np.ndarray:
        """The scores of the held-out texts, each from a fit to rows that leave its fold out."""
        rows = np.arange(len(self.material.names))
        fits = ((fold, fit(np.setdiff1d(rows, fold))) for fold in self.folds)
        return np.vstack([self.matrix[fold] @ found.weights + found.intercepts for fold, found in fits])


def fit_labels(design: Design) -> Model:
    """One softmax over the labels."""
    material, recipe = design.material, design.recipe
    shares = material.shares * material.weights[:, None]
    scale = design.scale(*material.targets, *material.task.codes)
    # Beside the features stands a column that takes up the other sources' base rates, and is then dropped.
    matrix = hstack([design.matrix @ diags(scale), csr_matrix(material.sources[:, None] > 0)], "csr")

    def fit(rows: np.ndarray) -> Fit:
        weights, intercepts = _softmax_regression(matrix[rows], shares[rows], recipe.strength)
        return Fit(weights[:-1] * scale[:, None], intercepts)

    weights, intercepts = fit(np.arange(len(shares)))
    if design.held and np.count_nonzero(shares, axis=0).min() >= len(material.folds):
        slope, offsets = calibrate(design.held_out(fit), shares[design.held], shift=not recipe.plain)
        weights, intercepts = slope * weights, slope * intercepts + offsets
    if recipe.shares:
        intercepts += np.log(recipe.shares / material.shares[design.held].mean(axis=0))
    return Model(design.vocabulary, material.targets, weights.astype(np.float32), intercepts)


def _softmax_regression(matrix: csr_matrix, shares: np.ndarray, strength: float) -> Fit:
    weights, intercepts = np.zeros((matrix.shape[1], shares.shape[1])), np.full(shares.shape[1], -_NEVER)
    rows, classes = np.nonzero(shares)  # a text counts once for each class it has a share in
    if len(present := np.unique(classes)) == 1:
        intercepts[present] = 0
        return Fit(weights, intercepts)
    regression = LogisticRegression(C=strength, max_iter=300)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # what is left to gain by then is negligible
        regression.fit(matrix[rows], classes, shares[rows, classes])
    spread = np.array([[-0.5, 0.5]]) if len(present) == 2 else np.eye(len(present))
    weights[:, present], intercepts[present] = regression.coef_.T @ spread, regression.intercept_ @ spread
    return Fit(weights, intercepts)


def _vocabulary(material: Material, recipe: Recipe) -> Vocabulary:
    texts_with: Counter[str] = Counter()
    for found in material.names:
        texts_with.update(set(found))
    common = {name for name, count in texts_with.items() if count >= recipe.min_count}
    common -= ENGLISH_STOP_WORDS if recipe.stop_words else set()
    names = sorted(name for name in common if not (material.ignored and material.ignored(name)))
    if not names:
        raise LingrulesError(
            f"The vocabulary is empty: no usable word occurs in at least {recipe.min_count} of the training "
            "texts. Check the text column, or add texts."
        )
    rarity = np.zeros(len(names), np.float32)
    if recipe.tfidf:
        rarity += np.log((1 + len(material.names)) / (1 + np.array([texts_with[name] for name in names]))) + 1
        rarity[[is_cue(name) for name in names]] = 0
    return Vocabulary(names, not recipe.plain, rarity, recipe.padding)
