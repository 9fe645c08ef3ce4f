"""Fit a logistic model to labelled sentences and a teacher's probabilities together."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

import numpy as np
from belief_lessons import LABELS
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax
from sklearn.feature_extraction.text import CountVectorizer

from lingrules.linear.model import Model
from lingrules.linear.ngrams import is_cue
from lingrules.linear.screen import binary_model

MIN_COUNT = 3  # rarer features could give away a training text
SMALLEST_WEIGHT = 0.03
COMMON = 0.005  # a feature in this share of the sentences needs no help from its word's vector
# In each of these places, words of like meaning get like weights.
_PLACES = [re.compile(place) for place in (r"(\S+)", r"i'm … (\S+)", r"i (\S+)", r"i \S+ … (\S+)")]

Weights = Mapping[str, np.ndarray]


class Penalty(NamedTuple):
    """`strength` is scikit-learn's C. The larger a scale, the less are those features penalised."""

    strength: float
    cue_scale: float  # 0 leaves out the features that need a parse
    vector_scale: float


class Fit(NamedTuple):
    weights: np.ndarray
    intercepts: np.ndarray


class Place(NamedTuple):
    """The features that hold a word in one place, and the vector of each one's word."""

    columns: np.ndarray
    vectors: np.ndarray


class Design:
    """Which sentence has which feature."""

    def __init__(
        self,
        names: Iterable[list[str]],
        texts: np.ndarray,
        vectors: Mapping[str, np.ndarray],
        known: Container[str],
    ) -> None:
        """`texts` numbers the text that each sentence is from. Where that is not known it is below zero, and
        the sentence counts as half a text, since a clause of it may be among the others. `known` holds the
        features that enough other texts had."""
        counter = CountVectorizer(analyzer=list, binary=True, dtype=np.float32)
        matrix, rows = counter.fit_transform(names), np.flatnonzero(texts >= 0)
        by_text = csr_matrix((np.ones(len(rows)), (texts[rows], rows)), (texts.max() + 1, len(texts)))
        common = (by_text @ matrix).getnnz(axis=0) + matrix.T @ (texts < 0) / 2 >= MIN_COUNT
        found = counter.get_feature_names_out()
        common |= [name in known for name in found]
        self.matrix, self.names = matrix[:, common], found[common]
        self.is_cue = np.array(list(map(is_cue, self.names)))
        is_rare = self.matrix.getnnz(axis=0) < COMMON * self.matrix.shape[0]
        self.places = []
        for place in _PLACES:
            matches = ((at, place.fullmatch(self.names[at])) for at in np.flatnonzero(is_rare))
            columns, found = zip(
                *((at, vectors[m[1]]) for at, m in matches if m and m[1] in vectors), strict=True
            )
            self.places.append(Place(np.array(columns), np.array(found)))

    def fit(
        self, shares: np.ndarray, weights: np.ndarray, penalty: Penalty, prior: np.ndarray | float = 0.0
    ) -> Fit:
        """Rows that weigh nothing are left out. The penalty pulls the features' weights towards `prior`."""
        rows = np.flatnonzero(weights)
        weights = (penalty.strength * weights[rows, None]).astype(np.float32)
        matrix, wanted = self.matrix[rows], shares[rows].astype(np.float32)
        scale = np.where(self.is_cue, penalty.cue_scale, 1).astype(np.float32)[:, None]
        places = [Place(columns, penalty.vector_scale * vectors) for columns, vectors in self.places]
        # The optimiser needs far fewer steps if features are centred, and scaled by their curvature.
        counts = matrix.T @ weights
        means = counts[:, 0] / weights.sum()
        curvature = [
            counts * scale**2,
            *((each.vectors**2).T @ counts[each.columns] for each in places),
            [[weights.sum()]],
        ]
        shrink = (1 + 0.1 * np.vstack(curvature)) ** -0.5

        def unpacked(values: np.ndarray) -> Fit:
            own, by_meaning, intercepts = np.split(values.astype(np.float32), [len(scale), -1])
            total = own * scale + prior
            for (columns, vectors), part in zip(places, np.split(by_meaning, len(places)), strict=True):
                total[columns] += vectors @ part
            return Fit(total.astype(np.float32), intercepts[0] - means @ total)

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            values = flat.reshape(-1, len(LABELS)) * shrink
            total, intercepts = unpacked(values)
            logs = log_softmax(matrix @ total + intercepts, axis=1)
            errors = (np.exp(logs) - wanted) * weights
            slopes = matrix.T @ errors - np.outer(means, errors.sum(axis=0))
            gradient = np.vstack(
                [
                    slopes * scale,
                    *(vectors.T @ slopes[columns] for columns, vectors in places),
                    errors.sum(axis=0),
                ]
            )
            gradient[:-1] += values[:-1]
            misfit = -(weights * wanted * logs).sum(dtype=float)
            return misfit + (values[:-1] ** 2).sum() / 2, (gradient * shrink).ravel()

        options = {"maxiter": 40, "maxcor": 5, "ftol": 1e-5}
        best = minimize(
            loss, np.zeros(len(shrink) * len(LABELS)), jac=True, method="L-BFGS-B", options=options
        )
        return unpacked(best.x.reshape(-1, len(LABELS)) * shrink)

    def lined_up(self, weights: Weights) -> np.ndarray:
        """An earlier model's weights for these features."""
        return np.array([weights.get(name, (0, 0, 0)) for name in self.names], np.float32)

    def model(self, fit: Fit, earlier: Weights) -> Model:
        """A feature that no sentence has keeps its earlier weights. Slight weights are dropped."""
        every = {**earlier, **dict(zip(self.names, fit.weights, strict=True))}
        names = sorted(every)
        weights = np.array([every[name] for name in names], np.float32).round(2)
        kept = np.flatnonzero(np.abs(weights).max(axis=1) >= SMALLEST_WEIGHT)
        return binary_model([names[at] for at in kept], LABELS, weights[kept], fit.intercepts.astype(float))
