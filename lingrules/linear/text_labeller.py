"""Logistic models that score a whole text, for humility and for users' tasks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from lingrules.core import Prediction
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.readings import Readings, Spans
from lingrules.linear.vocabulary import Found
from lingrules.models.decision import Decision, decide


class TextLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return self.model.labels or self.task.labels

    @staticmethod
    def read(features: Any, screen: object, texts: Sequence[str]) -> tuple[list[Spans], Readings]:
        return [[(0, len(text))] for text in texts], features.read(texts)

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        found = self.model.vocabulary.find(self.features.read(texts))
        if not self.model.decision:
            return [
                Prediction(label, "ok", probs, evidence=self._evidence(found, row, [label]))
                for row, (label, probs) in enumerate(self._by_label(found.rows))
            ]
        return self._with_codes(found, self.model.decision)

    def _with_codes(self, found: Found, decision: Decision) -> list[Prediction]:
        """A code that no passage supports is taken out of the decision, which is then made anew."""
        model, probabilities = self.model, self.model.probabilities(self.model.scores(found.rows))
        predictions = self._decide(probabilities, decision)
        rows = [row for row, each in enumerate(predictions) if each.codes]
        while rows:
            unsettled = []
            for row in rows:
                each = predictions[row]
                targets = [*(label for label in model.labels if label == each.label), *(each.codes or ())]
                predictions[row] = each._replace(evidence=(evidence := self._evidence(found, row, targets)))
                bare = [model.targets.index(code) for code in {*targets} - {item.label for item in evidence}]
                if model.min_support and bare and probabilities[row, bare].any():
                    probabilities[row, bare] = 0
                    unsettled.append(row)
            rows = unsettled
            for row, each in zip(rows, self._decide(probabilities[rows], decision), strict=True):
                predictions[row] = each._replace(code_probs=predictions[row].code_probs)
        return predictions

    def _decide(self, probabilities: np.ndarray, decision: Decision) -> list[Prediction]:
        known = self.model.labels
        own, chances = np.split(probabilities, [len(known)], axis=1)
        places = [[label == other for other in self.task.labels] for label in known]
        return decide(self.task, chances, decision, own @ places if known else None)
