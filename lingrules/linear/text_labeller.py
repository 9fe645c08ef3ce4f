"""Logistic models that score a whole text, for humility and for users' tasks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from lingrules.core import Prediction
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.ngrams import Part
from lingrules.models.decision import Decision, decide


class TextLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return self.model.labels or self.task.labels

    @staticmethod
    def read(features: Any, screen: object, texts: Sequence[str]) -> list[list[Part]]:
        return [[Part(0, len(text), features.read_text(text))] for text in texts]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        readings = self.features.read(texts)
        rows = self.model.vocabulary.rows(reading.names() for reading in readings)
        if not self.model.decision:
            return [
                Prediction(label, "ok", probs, evidence=self._evidence(readings[row], rows, row, [label]))
                for row, (label, probs) in enumerate(self._by_label(rows))
            ]
        predictions = self._decide(self.model.probabilities(self.model.scores(rows)), self.model.decision)
        for row, found in enumerate(predictions):
            if found.codes:
                targets = [*(label for label in self.model.labels if label == found.label), *found.codes]
                predictions[row] = found._replace(evidence=self._evidence(readings[row], rows, row, targets))
        return predictions

    def _decide(self, probabilities: np.ndarray, decision: Decision) -> list[Prediction]:
        known = self.model.labels
        own, chances = np.split(probabilities, [len(known)], axis=1)
        places = [[label == other for other in self.task.labels] for label in known]
        return decide(self.task, chances, decision, own @ places if known else None)
