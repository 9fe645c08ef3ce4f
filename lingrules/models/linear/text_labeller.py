"""Logistic models that score a whole text, for humility and for users' tasks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np

from lingrules.core import Prediction, Task
from lingrules.models.linear.labeller import LinearLabeller, Part
from lingrules.models.linear.model import as_shares
from lingrules.models.linear.ngrams import Features, PlainWords
from lingrules.models.linear.recipe import Recipe
from lingrules.models.linear.text_features import RuleFeatures
from lingrules.rules.rulebook import Rulebook

RECIPES = {
    "tfidf": Recipe(1.0, plain=True, tfidf=True, stop_words=True),
    "bow": Recipe(1.0, plain=True, stop_words=True),
    "linear": Recipe(6.0, tfidf=True, cue_scale=0.12, own_scale=0.6),
}


class TextLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return self.model.targets if self.model.thresholds is None else self.task.labels

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        return [[Part(0, len(text), features.read_text(text))] for text in texts]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        readings = self.features.read(texts)
        rows = self.model.vocabulary.rows(reading.names() for reading in readings)
        if self.model.thresholds is None:
            return [
                Prediction(label, "ok", probs, evidence=self._evidence(readings[row], rows, row, [label]))
                for row, (label, probs) in enumerate(self._by_label(rows))
            ]
        known, labels = self.model.targets, self.task.labels
        code_probs = self.model.probabilities(self.model.scores(rows))
        given = (code_probs >= self.model.thresholds).tolist()
        label_probs = label_probabilities(self.task, known, code_probs).tolist()
        predictions = []
        for row, probs in enumerate(code_probs.tolist()):
            codes = tuple(compress(known, given[row]))
            predictions.append(
                Prediction(
                    self.task.label_of(codes) if codes else labels[-1],
                    probs=dict(zip(labels, label_probs[row], strict=True)),
                    codes=codes,
                    code_probs=dict(zip(known, probs, strict=True)),
                    evidence=self._evidence(readings[row], rows, row, codes) if codes else (),
                )
            )
        return predictions


def label_probabilities(task: Task, codes: Sequence[str], probabilities: np.ndarray) -> np.ndarray:
    """The chance of each label, if each code occurs with its probability, independently of the others."""
    counts = {label: np.eye(1, len(codes) + 1).repeat(len(probabilities), 0) for label in task.labels}
    for code, chance in zip(codes, probabilities.T[:, :, None], strict=True):
        before = counts[task.codes[code]]  # the chance of each number of that label's codes
        counts[task.codes[code]] = before * (1 - chance) + np.roll(before, 1, axis=1) * chance
    fewer = {label: chances.cumsum(axis=1) - chances for label, chances in counts.items()}
    wins = [
        (counts[label] * np.prod([fewer[other] for other in fewer if other != label], axis=0)).sum(axis=1)
        for label in task.labels[:-1]
    ]
    return as_shares(np.column_stack([*wins, (1 - np.sum(wins, axis=0)).clip(0)]))


def reader(name: str, rulebook: Rulebook, parser: str, version: int) -> tuple[type[LinearLabeller], Features]:
    return TextLabeller, RuleFeatures(rulebook, version) if name == "linear" else PlainWords(
        rulebook.only_lists(())
    )
