"""What every labeller around a logistic model shares."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from lingrules.core import Coefficients, Evidence, Labeller, Rule, Scored, Task
from lingrules.linear.features import Features
from lingrules.linear.model import Model
from lingrules.linear.phrases import as_evidence
from lingrules.linear.readings import Readings, Spans
from lingrules.linear.vocabulary import Found, Rows
from lingrules.models.storage import digest, text_hashes, write_model


@dataclass(eq=False, repr=False)
class LinearLabeller(Labeller):
    name: str
    features: Features
    model: Model
    card: dict[str, Any] = field(default_factory=dict)  # how it was trained
    seen: np.ndarray = field(default_factory=lambda: text_hashes([]))
    screen: Model | None = None  # for features that need a parse
    content_number: int | None = None  # of the model that describes its beliefs; None is the newest

    @staticmethod
    @abstractmethod
    def read(features: Any, screen: Model | None, texts: Sequence[str]) -> tuple[list[Spans], Readings]:
        """The parts of each cleaned text that a model scores, and the features of them all."""

    @property
    def task(self) -> Task:  # type: ignore[override]
        return self.features.rulebook.task

    @property
    def parser(self) -> str | None:  # type: ignore[override]
        return self.features.parser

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
        (spans,), read = self.read(self.features, self.screen, [text])
        found = self.model.vocabulary.find(read)
        return [
            Scored(start, end, self.model.breakdown(found, row, start), read.cues[row])
            for row, (start, end) in enumerate(spans)
        ]

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        return np.isin(text_hashes(texts), self.seen).tolist()

    def describe(self) -> dict[str, Any]:
        config, arrays = self._saved()
        weights = {name: sha256(array.tobytes()).hexdigest() for name, array in arrays.items()}
        return {
            "hash": digest([config, weights]),
            "size_bytes": sum(array.nbytes for array in arrays.values()),
            "features": len(self.model.vocabulary.names),
            "parser": self.parser,
        }

    def save(self, folder: Path) -> None:
        config, arrays = self._saved()
        write_model(folder, "linear", self.task, config | {"card": self.card}, arrays | {"seen": self.seen})

    def _saved(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """All that decides its results."""
        config, arrays = self.model.to_saved()
        config |= {"name": self.name, "parser": self.parser, "rulebook": self.features.rulebook.to_dict()}
        config |= {"features": self.features.kind, "reading": self.features.settings}
        if self.screen:
            config["screen"], screen = self.screen.to_saved()
            arrays |= {f"screen_{name}": array for name, array in screen.items()}
        return config, arrays

    def _by_label(self, rows: Rows) -> Iterator[tuple[str, dict[str, float]]]:
        """The label of each row, and all probabilities. A label never seen in training has 0."""
        probabilities = self.model.probabilities(self.model.scores(rows))
        targets, unseen = self.model.targets, dict.fromkeys(self.task.labels, 0.0)
        lifted = probabilities if self.model.lifts is None else probabilities * self.model.lifts
        for best, probs in zip(lifted.argmax(axis=1).tolist(), probabilities.tolist(), strict=True):
            yield targets[best], unseen | dict(zip(targets, probs, strict=True))

    def _evidence(self, found: Found, row: int, targets: Sequence[str]) -> tuple[Evidence, ...]:
        """The passages that speak most for each target. The label that means nothing has none."""
        cues, rules = found.read.cues[row], self._rules_by_id
        return tuple(
            item
            for target in targets
            if target != self.task.nothing
            for item in as_evidence(target, self.model.support(found, row, target), cues, rules)
        )
