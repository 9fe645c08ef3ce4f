"""A logistic model's weights, features and scores, as the arrays that scikit-learn has."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_matrix

from lingrules.core import Coefficients, Labeller, Prediction, Score
from lingrules.models.labelling import cleaned_for

_LEAST = 1e-7  # stands for a probability of zero, so that scores stay finite


def weights_of(model: Coefficients, labels: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """A row of weights and an intercept for each label, or for each code if the labels have none."""
    if not set(labels) & set(model.targets):
        return model.weights.T.astype(float), model.intercepts.astype(float)
    chosen = np.array([[label == target for target in model.targets] for label in labels], float)
    intercepts = np.where(chosen.any(axis=1), chosen @ model.intercepts, np.log(_LEAST))
    weights = chosen @ model.weights.T
    return (np.diff(weights, axis=0), np.diff(intercepts)) if len(labels) == 2 else (weights, intercepts)


def deciding_scores(labeller: Labeller, text: str | None, prediction: Prediction) -> list[Score]:
    """The scores of the part of a raw text that gave it its probabilities. None may have been scored."""
    probs = prediction.probs or {}

    def distance(scores: list[Score]) -> float:
        return sum(abs(each.probability - probs[each.target]) for each in scores if each.target in probs)

    parts = labeller.breakdown(cleaned_for(labeller, [text])[0].text) if prediction.status == "ok" else []
    return min((part.scores for part in parts), key=distance, default=[])


def label_scores(scores: Sequence[Score], labels: Sequence[str], probs: np.ndarray) -> np.ndarray:
    """Numbers whose softmax is `probs`: the model's own sums where it has them, or else logarithms."""
    sums = {each.target: each.score for each in scores if each.target in labels}
    if not sums:
        return np.log(probs.clip(_LEAST))
    never = min(sums.values()) + np.log(_LEAST)
    return np.array([sums.get(label, never) for label in labels])


def feature_matrix(features: Sequence[str], scored: Iterable[Sequence[Score]]) -> csr_matrix:
    """A row of feature values for each text's scores."""
    columns = {name: column for column, name in enumerate(features)}
    rows = [[term for each in scores[:1] for term in each.terms if term.name in columns] for scores in scored]
    values = [term.value for terms in rows for term in terms]
    places = [columns[term.name] for terms in rows for term in terms]
    bounds = np.cumsum([0, *map(len, rows)])
    return csr_matrix((values, places, bounds), (len(rows), len(features)), float).sorted_indices()
