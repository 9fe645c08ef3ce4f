"""What every labeller around a logistic model shares."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lingrules.core import Coefficients, Evidence, Labeller, Rule, Scored, Task
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Features, Reading, TextFeatures
from lingrules.linear.phrases import find_evidence
from lingrules.linear.vocabulary import Rows
from lingrules.models.storage import digest, text_hashes, write_model

FEATURES_VERSION = 2  # raised whenever the same text and rules would give other features


class Part(NamedTuple):
    """A stretch of text that is scored on its own: a sentence, or the whole text."""

    start: int
    end: int
    reading: Reading


@dataclass(eq=False, repr=False)
class LinearLabeller(Labeller):
    name: str
    features: Features
    model: Model
    card: dict[str, Any] = field(default_factory=dict)  # how it was trained
    seen: np.ndarray = field(default_factory=lambda: text_hashes([]))
    features_version: int = FEATURES_VERSION

    @staticmethod
    @abstractmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        """The parts of each cleaned text that a model scores."""

    @property
    def task(self) -> Task:  # type: ignore[override]
        return self.features.rulebook.task

    @property
    def rules(self) -> Sequence[Rule]:
        return self.features.rulebook.rules

    @cached_property
    def _rules_by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for rule in self.rules}

    @property
    def emoji(self) -> frozenset[str]:
        return self.features.rulebook.emoji

    @property
    def coefficients(self) -> Coefficients:
        model = self.model
        return Coefficients(model.vocabulary.names, model.targets, model.weights, model.intercepts)

    def breakdown(self, text: str) -> list[Scored]:
        parts = self.read(self.features, [text])[0]
        return [Scored(start, end, self.model.breakdown(reading, start)) for start, end, reading in parts]

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        return np.isin(text_hashes(texts), self.seen).tolist()

    def describe(self) -> dict[str, Any]:
        parts = [self.model.digest(), self.features.rulebook.to_dict(), self.parser]
        return {
            "hash": digest([*parts, self._settings] if self.features_version > 1 else parts),
            "size_bytes": sum(array.nbytes for array in self.model.to_saved()[1].values()),
            "features": len(self.model.vocabulary.names),
            "parser": self.parser,
        }

    def save(self, folder: Path) -> None:
        config, arrays = self.model.to_saved()
        config |= {"name": self.name, "card": self.card, "parser": self.parser}
        config |= {"features_version": self.features_version, "rulebook": self.features.rulebook.to_dict()}
        config |= {"reading": self._settings}
        write_model(folder, "linear", self.task, config, arrays | {"seen": self.seen})

    @property
    def _settings(self) -> Mapping[str, Any]:
        return self.features.settings if isinstance(self.features, TextFeatures) else {}

    def _by_label(self, rows: Rows) -> Iterator[tuple[str, dict[str, float]]]:
        """The likeliest label of each row, and all probabilities. A label never seen in training has 0."""
        probabilities = self.model.probabilities(self.model.scores(rows))
        targets, unseen = self.model.targets, dict.fromkeys(self.task.labels, 0.0)
        for best, probs in zip(probabilities.argmax(axis=1).tolist(), probabilities.tolist(), strict=True):
            yield targets[best], unseen | dict(zip(targets, probs, strict=True))

    def _evidence(
        self, reading: Reading, rows: Rows, row: int, targets: Sequence[str]
    ) -> tuple[Evidence, ...]:
        """The phrases that speak most for each target. The last label, which means nothing, has none."""
        targets = [target for target in targets if target != self.task.labels[-1]]
        strongest = {target: self.model.strongest(rows, row, target) for target in targets}
        return find_evidence(reading, strongest, self._rules_by_id) if targets else ()
