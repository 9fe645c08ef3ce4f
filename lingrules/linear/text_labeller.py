"""Logistic models that score a whole text, for humility and for users' tasks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

import numpy as np

from lingrules.core import Prediction
from lingrules.linear.labeller import LinearLabeller, Part
from lingrules.linear.ngrams import Features, PlainWords
from lingrules.linear.recipe import Recipe
from lingrules.linear.released_features import ReleasedFeatures
from lingrules.linear.text_features import RuleFeatures, common_lists
from lingrules.models.decision import Decision, as_shares, decide, label_chances
from lingrules.rules.rulebook import Rulebook

RECIPES = {
    "tfidf": Recipe(1.0, plain=True, tfidf=True, stop_words=True),
    "bow": Recipe(1.0, plain=True, stop_words=True),
    "linear": Recipe(2.0, tfidf=True, cue_scale=0.12, own_scale=0.6, padding=20, sharing=0.7, balance=0.5),
}


class TextLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return self.model.labels or self.task.labels

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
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


class ReleasedTextLabeller(TextLabeller):
    """As version 1 decides: the thresholds alone give the codes, so the label need not be the likeliest."""

    def _decide(self, probabilities: np.ndarray, decision: Decision) -> list[Prediction]:
        task, predictions = self.task, []
        label_probs = as_shares(label_chances(task, probabilities)).tolist()
        for probs, chances in zip(label_probs, probabilities, strict=True):
            codes = tuple(compress(task.codes, chances >= decision.thresholds))
            by_label = dict(zip(task.labels, probs, strict=True))
            by_code = dict(zip(task.codes, chances.tolist(), strict=True))
            predictions.append(Prediction(task.label_of(codes), "ok", by_label, codes, by_code))
        return predictions


def reader(
    name: str, rulebook: Rulebook, parser: str, version: int, lists: Mapping[str, Any] | None = None
) -> tuple[type[LinearLabeller], Features]:
    kind = TextLabeller if version > 1 else ReleasedTextLabeller
    if name != "linear":
        return kind, PlainWords(rulebook.only_lists(()))
    if version == 1:
        return kind, ReleasedFeatures(rulebook)
    return kind, RuleFeatures(rulebook, **lists or common_lists())
