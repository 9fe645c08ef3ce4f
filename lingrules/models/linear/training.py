"""Fit and calibrate a logistic model."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, diags, hstack
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.linear_model import LogisticRegression

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.models.linear.calibration import balance_sides, calibrate, threshold
from lingrules.models.linear.model import Model
from lingrules.models.linear.ngrams import is_cue
from lingrules.models.linear.recipe import Recipe
from lingrules.models.linear.vocabulary import Vocabulary

_NEVER = 20.0  # the size of the intercept of a code that is always, or never, given
_ENOUGH_HELD_OUT = 3000


@dataclass
class Material:
    """What a model learns from. Each text has its feature names, and its share of each target."""

    task: Task
    names: Sequence[Sequence[str]]
    targets: list[str]
    shares: np.ndarray
    folds: list[list[int]]  # held out in turn to calibrate; texts in no fold are always trained on
    elsewhere: np.ndarray  # texts from another population, whose targets may be more or less common
    # Word vectors. With them, words of like meaning get like weights, even those that no text holds.
    vectors: Mapping[str, np.ndarray] = field(default_factory=dict)

    def extend(self, names: Sequence[Sequence[str]], shares: np.ndarray) -> None:
        self.names = [*self.names, *names]
        self.shares = np.vstack([self.shares, shares])
        self.elsewhere = np.append(self.elsewhere, np.zeros(len(names), bool))


class _Fit(NamedTuple):
    weights: np.ndarray
    intercepts: np.ndarray


def fit_labels(material: Material, recipe: Recipe) -> Model:
    """One softmax over the labels."""
    trainer = _Trainer(material, recipe)
    fitted, _ = trainer.calibrated(material.shares, "", shift=not recipe.plain)
    if recipe.shares:
        fitted.intercepts[:] += np.log(recipe.shares / material.shares[trainer.held].mean(axis=0))
    return Model(trainer.vocabulary, material.targets, fitted.weights.astype(np.float32), fitted.intercepts)


def fit_codes(material: Material, recipe: Recipe) -> Model:
    """One yes-or-no model and one threshold per code."""
    trainer = _Trainer(material, recipe)
    columns, chances = [], np.zeros((len(trainer.held), len(material.targets)))
    truth = material.shares[trainer.held]
    for k, (code, share) in enumerate(zip(material.targets, material.shares.T, strict=True)):
        fitted, held_out = trainer.calibrated(np.column_stack([1 - share, share]), code, shift=True)
        if len(held_out):
            chances[:, k] = expit(held_out @ [-1, 1])
        cut = threshold(chances[:, k], truth[:, k]) if len(held_out) else 0.5
        columns.append((fitted.weights @ [-1, 1], fitted.intercepts @ [-1, 1], cut))
    weights, intercepts, cuts = (np.array(part) for part in zip(*columns, strict=True))
    if trainer.held:
        cuts = balance_sides(material.task, cuts, chances, truth >= 0.5)
    weights = weights.T.astype(np.float32, order="C")
    return Model(trainer.vocabulary, material.targets, weights, intercepts, cuts)


class _Trainer:
    def __init__(self, material: Material, recipe: Recipe) -> None:
        self.material, self.recipe = material, recipe
        self.vocabulary = _vocabulary(material, recipe)
        names = self.vocabulary.names
        self.matrix = csr_matrix(
            tuple(self.vocabulary.rows(material.names)), (len(material.names), len(names))
        )
        absent = np.zeros_like(next(iter(material.vectors.values()), []))
        self.vectors = np.array([material.vectors.get(name, absent) for name in names])
        # Beside the features stand each text's summed word vectors, whose weights are then passed on to
        # the words, and a column that takes up the other population's base rates and is then dropped.
        self.extras = csr_matrix(np.column_stack([self.matrix @ self.vectors, material.elsewhere]))
        sizes = np.cumsum([0, *map(len, material.folds)])
        self.folds = material.folds[: np.searchsorted(sizes, _ENOUGH_HELD_OUT)]
        self.held = [row for fold in self.folds for row in fold]

    def calibrated(self, shares: np.ndarray, code: str, *, shift: bool) -> tuple[_Fit, np.ndarray]:
        """The fit to all texts, and the held-out texts' scores from fits that did not see them."""
        scale = np.array([self.recipe.scale(name, code) for name in self.vocabulary.names])
        rows = np.arange(len(shares))
        weights, intercepts = self._fit(rows, shares, scale)
        if not self.folds or np.count_nonzero(shares, axis=0).min() < len(self.material.folds):
            return _Fit(weights, intercepts), np.empty(0)
        fits = ((fold, self._fit(np.setdiff1d(rows, fold), shares, scale)) for fold in self.folds)
        scores = np.vstack([self.matrix[fold] @ fit.weights + fit.intercepts for fold, fit in fits])
        slope, offsets = calibrate(scores, shares[self.held], shift=shift)
        return _Fit(slope * weights, slope * intercepts + offsets), slope * scores + offsets

    def _fit(self, rows: np.ndarray, shares: np.ndarray, scale: np.ndarray) -> _Fit:
        """Fit to these rows. A feature with a larger `scale` is penalised less."""
        weights, intercepts = np.zeros((len(scale), shares.shape[1])), np.full(shares.shape[1], -_NEVER)
        repeated, classes = np.nonzero(shares[rows])  # a text counts once for each class it has a share in
        rows, present = rows[repeated], np.unique(classes)
        if len(present) == 1:
            intercepts[present] = 0
            return _Fit(weights, intercepts)
        design = hstack([self.matrix[rows] @ diags(scale), self.extras[rows]], "csr")
        regression = LogisticRegression(C=self.recipe.strength, max_iter=300)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # what is left to gain by then is negligible
            regression.fit(design, classes, shares[rows, classes])
        own, by_meaning, _ = np.split(regression.coef_.T, [len(scale), -1])
        spread = np.array([[-0.5, 0.5]]) if len(present) == 2 else np.eye(len(present))
        weights[:, present] = (own * scale[:, None] + self.vectors @ by_meaning) @ spread
        intercepts[present] = regression.intercept_ @ spread
        return _Fit(weights, intercepts)


def _vocabulary(material: Material, recipe: Recipe) -> Vocabulary:
    texts_with: Counter[str] = Counter()
    for found in material.names:
        texts_with.update(set(found))
    common = {name for name, count in texts_with.items() if count >= recipe.min_count}
    names = sorted(common.union(material.vectors) - (ENGLISH_STOP_WORDS if recipe.stop_words else set()))
    if not names:
        raise LingrulesError(
            f"The vocabulary is empty: no usable word occurs in at least {recipe.min_count} of the training "
            "texts. Check the text column, or add texts."
        )
    rarity = np.zeros(len(names), np.float32)
    if recipe.tfidf:
        rarity += np.log((1 + len(material.names)) / (1 + np.array([texts_with[name] for name in names]))) + 1
        rarity[[is_cue(name) for name in names]] = 0
    return Vocabulary(names, not recipe.plain, rarity)
