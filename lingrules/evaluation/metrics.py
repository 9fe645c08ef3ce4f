"""Both papers' metrics, by scikit-learn's definitions.

Each is computed from weights on the texts, so that one matrix product scores many bootstrap resamples.
With several annotators, a figure is the mean of the figures against each. A text without a predicted
label counts as a wrong answer with no codes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Any

import numpy as np

from lingrules.core import Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.tasks.dataset import Dataset, Judgement

UNLABELLED = "unlabelled"
_BINS = 10  # of the calibration error
_MOSTLY = 0.9
Figures = dict[tuple[str, ...], np.ndarray]  # by their place in the scores; one value per row of weights


def score(dataset: Dataset, predictions: Sequence[Prediction]) -> dict[str, Any]:
    """The scores of one prediction per example, as JSON. What does not apply is left out.

    - Always: `accuracy`, `macro_f1`, `weighted_f1`, `kappa`, `confusion[true][predicted]`,
      `classes[label]` (`precision`, `recall`, `f1`, `support`) and `unlabelled` (a count per status).
    - For self beliefs: `explicit_accuracy`.
    - With probabilities: `auc`, also for each class, and `calibration_error`.
    - With codes on both sides: `codes[code]` (as for a class, and `macro_f1` over yes and no),
      `codes_macro_f1`, `humble_codes_macro_f1` and `arrogant_codes_macro_f1`.

    A figure that these texts leave undefined is None. So is the F1 of a code that neither side uses, which
    stays out of the means.
    """
    return Scorer.of_model(dataset, predictions).scores()


class Scorer:
    """Scores a model, or the annotators, on the texts or on resamples of them."""

    def __init__(self, comparisons: list[_Comparison], size: int, unlabelled: dict[str, int]) -> None:
        self._comparisons, self._size, self._unlabelled = comparisons, size, unlabelled

    @classmethod
    def of_model(cls, dataset: Dataset, predictions: Sequence[Prediction]) -> Scorer:
        if not len(dataset):
            raise LingrulesError("There is no labelled text to score. Check the label column.")
        guesses = dict(zip(range(len(dataset)), predictions, strict=True))
        comparisons = [_Comparison(dataset.task, truth, guesses) for truth in _by_annotator(dataset)]
        return cls(comparisons, len(dataset), dict(Counter(p.status for p in predictions if not p.label)))

    @classmethod
    def of_annotators(cls, dataset: Dataset) -> Scorer | None:
        """The humility paper's upper bound: each annotator scored against each other, if there are two."""
        comparisons = []
        for truth, other in permutations(_by_annotator(dataset), 2):
            guesses = {row: Prediction(j.label, codes=j.codes) for row, j in other.items()}
            comparisons.append(_Comparison(dataset.task, truth, guesses))
        return cls(comparisons, len(dataset), {}) if comparisons else None

    def figures(self, weights: np.ndarray) -> Figures:
        """Every figure for each row of `weights`, which says how often each text counts."""
        each = [comparison.figures(weights) for comparison in self._comparisons]
        return {key: _mean(figures[key] for figures in each if key in figures) for key in each[0]}

    def scores(self) -> dict[str, Any]:
        scores: dict[str, Any] = {"classes": {}, "confusion": {}}
        for (*path, name), (value,) in self.figures(np.ones((1, self._size))).items():
            place = scores
            for key in path:
                place = place.setdefault(key, {})
            is_count = (name == "support" or "confusion" in path) and value.is_integer()
            place[name] = None if np.isnan(value) else int(value) if is_count else float(value)
        return scores | {UNLABELLED: self._unlabelled}


def _by_annotator(dataset: Dataset) -> list[dict[int, Judgement]]:
    annotators: dict[int, dict[int, Judgement]] = {}
    for row, example in enumerate(dataset.examples):
        for annotator, judgement in enumerate(example.judgements):
            annotators.setdefault(annotator, {})[row] = judgement
    return list(annotators.values())


class _Comparison:
    """One annotator's judgements beside one set of predictions, on the rows that both cover."""

    def __init__(self, task: Task, truth: dict[int, Judgement], guesses: dict[int, Prediction]) -> None:
        self.task, self.rows = task, np.array(sorted(truth.keys() & guesses.keys()))
        judgements, predictions = [truth[row] for row in self.rows], [guesses[row] for row in self.rows]
        self.true = np.array([task.labels.index(j.label) for j in judgements])
        self.predicted = np.array([(*task.labels, None).index(p.label) for p in predictions])
        labelled = [p for p in predictions if p.label]
        self.probs, self.codes = None, []
        if labelled and all(p.probs for p in labelled):
            self.probs = np.array([[p.probs[c] if p.probs else 0 for c in task.labels] for p in predictions])
        self.are_coded = np.array([j.codes is not None for j in judgements])
        # Where most findings lack their codes, the other texts are no fair test.
        findings = [j.codes is not None for j in judgements if j.label != task.nothing] or self.are_coded
        is_testable = task.codes and labelled and np.mean(findings) > _MOSTLY
        if not task.has_labels or (is_testable and all(p.codes is not None for p in labelled)):
            self.codes = [
                np.array([[code in (item.codes or ()) for code in task.codes] for item in side])
                for side in (judgements, predictions)
            ]

    def figures(self, weights: np.ndarray) -> Figures:
        weights = weights[:, self.rows]
        if not self.task.has_labels:  # then the codes' mean is the main figure
            figures = self._of_codes(weights, *self.codes)
            return {("macro_f1",): figures.pop(("codes_macro_f1",)), **figures}
        figures = self._of_labels(weights)
        if self.probs is not None:
            figures |= self._of_probabilities(weights, self.probs)
        if self.codes:
            figures |= self._of_codes(weights * self.are_coded, *self.codes)
        return figures

    def _of_labels(self, weights: np.ndarray) -> Figures:
        size = len(self.task.labels)  # one more column holds the unlabelled
        cells = np.eye(size * (size + 1))[(size + 1) * self.true + self.predicted]
        counts = (weights @ cells).reshape(-1, size, size + 1)
        hits, support, called = counts.diagonal(0, 1, 2), counts.sum(2), counts.sum(1)[:, :size]
        total = support.sum(1)
        accuracy, chance = _ratio(hits.sum(1), total), _ratio((support * called).sum(1), total**2)
        f1 = _ratio(2 * hits, support + called)  # undefined, and so left out, for a class that nobody used
        figures: Figures = {
            ("accuracy",): accuracy,
            ("macro_f1",): _mean(f1.T),
            ("weighted_f1",): _ratio(np.nansum(f1 * support, 1), total),
            ("kappa",): _ratio(accuracy - chance, 1 - chance),
        }
        if self.task.finds_beliefs:
            figures["explicit_accuracy",] = _ratio(hits[:, 0] + counts[:, 1:, 1:3].sum((1, 2)), total)
        for row, label in enumerate(self.task.labels):
            figures |= _detection(("classes", label), hits[:, row], support[:, row], called[:, row])
            for column, predicted in enumerate((*self.task.labels, UNLABELLED)):
                figures["confusion", label, predicted] = counts[:, row, column]
        return figures

    def _of_probabilities(self, weights: np.ndarray, probs: np.ndarray) -> Figures:
        figures: Figures = {
            ("classes", label, "auc"): _auc(weights, self.true == column, probs[:, column])
            for column, label in enumerate(self.task.labels)
        }
        figures["auc",] = _mean(figures.values())
        # The likeliest class is not always the label given, and it is the probabilities that are tested.
        labelled, confidence = self.predicted < len(self.task.labels), probs.max(1)
        bins = np.eye(_BINS)[(confidence * _BINS).astype(int).clip(0, _BINS - 1)]
        gaps = labelled * ((probs.argmax(1) == self.true) - confidence)
        figures["calibration_error",] = _ratio(abs(weights * gaps @ bins).sum(1), weights @ labelled)
        return figures

    def _of_codes(self, weights: np.ndarray, true: np.ndarray, predicted: np.ndarray) -> Figures:
        hits, support, called = weights @ (true & predicted), weights @ true, weights @ predicted
        rejections, errors = weights @ ~(true | predicted), support + called - 2 * hits
        # Undefined, and so left out of the means, for a code that neither side used.
        macro_f1 = _ratio(hits, 2 * hits + errors) + _ratio(rejections, 2 * rejections + errors, 0)
        by_code = dict(zip(self.task.codes, np.transpose(macro_f1), strict=True))
        figures: Figures = {("codes_macro_f1",): _mean(by_code.values())}
        for side in self.task.findings if self.task.has_labels else ():
            figures[f"{side}_codes_macro_f1",] = _mean(
                values for code, values in by_code.items() if self.task.codes[code] == side
            )
        for column, code in enumerate(self.task.codes):
            figures |= _detection(("codes", code), hits[:, column], support[:, column], called[:, column])
            for name in ("precision", "recall", "f1"):
                figures["codes", code, name][np.isnan(by_code[code])] = np.nan
            figures["codes", code, "macro_f1"] = by_code[code]
        return figures


def _detection(place: tuple[str, ...], hits: np.ndarray, support: np.ndarray, called: np.ndarray) -> Figures:
    return {
        (*place, "precision"): _ratio(hits, called, 0),
        (*place, "recall"): _ratio(hits, support, 0),
        (*place, "f1"): _ratio(2 * hits, support + called, 0),
        (*place, "support"): support,
    }


def _auc(weights: np.ndarray, positive: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The chance that a positive text outscores a negative one, a tie counting half."""
    order = scores.argsort()
    _, starts = np.unique(scores[order], return_index=True)
    yes, no = (np.add.reduceat((weights * side)[:, order], starts, 1) for side in (positive, ~positive))
    return _ratio((yes * (no.cumsum(1) - no / 2)).sum(1), yes.sum(1) * no.sum(1))


def _ratio(top: np.ndarray, bottom: np.ndarray, undefined: float = np.nan) -> np.ndarray:
    return np.divide(top, bottom, out=np.full(top.shape, undefined, float), where=bottom != 0)


def _mean(arrays: Iterable[np.ndarray]) -> np.ndarray:
    """The mean of the values that are defined."""
    stacked = np.array(list(arrays))
    return _ratio(np.nansum(stacked, 0), (~np.isnan(stacked)).sum(0))
