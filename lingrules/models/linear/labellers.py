"""Labellers around a logistic model."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lingrules.core import Belief, Coefficients, Evidence, Labeller, Prediction, Rule, Scored, Task
from lingrules.models.linear.model import Model, as_shares
from lingrules.models.linear.ngrams import Features, Reading
from lingrules.models.linear.vocabulary import Rows
from lingrules.models.storage import digest, text_hashes, write_model
from lingrules.tasks.self_belief.sentences import (
    ParsingLabeller,
    by_sentence,
    first_person_sentences,
    first_person_spans,
)
from lingrules.tasks.self_belief.traits import find_beliefs
from lingrules.text.parser import map_parsed

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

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
        return {
            "hash": digest([self.model.digest(), self.features.rulebook.to_dict(), self.parser]),
            "size_bytes": sum(array.nbytes for array in self.model.to_saved()[1].values()),
            "features": len(self.model.vocabulary.names),
            "parser": self.parser,
        }

    def save(self, folder: Path) -> None:
        config, arrays = self.model.to_saved()
        config |= {"name": self.name, "card": self.card, "parser": self.parser}
        config |= {"features_version": self.features_version, "rulebook": self.features.rulebook.to_dict()}
        write_model(folder, "linear", self.task, config, arrays | {"seen": self.seen})

    def _by_label(self, rows: Rows) -> Iterator[tuple[str, dict[str, float]]]:
        """The likeliest label of each row, and all probabilities. A label never seen in training has 0."""
        probabilities = self.model.probabilities(self.model.scores(rows))
        targets, unseen = self.model.targets, dict.fromkeys(self.task.labels, 0.0)
        for best, probs in zip(probabilities.argmax(axis=1).tolist(), probabilities.tolist(), strict=True):
            yield targets[best], unseen | dict(zip(targets, probs, strict=True))

    def _evidence(
        self, reading: Reading, rows: Rows, row: int, targets: Sequence[str]
    ) -> tuple[Evidence, ...]:
        """Where the features stand that speak most for each target."""
        known, neither = self.model.targets, self.task.labels[-1]
        against = known.index(neither) if neither in known else None
        found = [
            (name, target)
            for target in targets
            for name in self.model.strongest(rows, row, known.index(target), against)
        ]
        places = reading.locate([name for name, _ in found])
        return tuple(Evidence(*item, *spans[0]) for item, spans in zip(found, places, strict=True) if spans)


class BeliefLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.model.targets, "none"]))

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        return [
            [Part(s, e, features.read_text(text[s:e])) for s, e in first_person_spans(text)] for text in texts
        ]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return by_sentence(texts, lambda sentences: self._score(self.features.read(sentences)))

    def _score(self, readings: list[Reading]) -> list[Prediction]:
        rows = self.model.vocabulary.rows(reading.names() for reading in readings)
        predictions = []
        for row, (label, probs) in enumerate(self._by_label(rows)):
            if label == "none":
                predictions.append(Prediction(label, "ok", probs))
            else:
                evidence = self._evidence(readings[row], rows, row, [label])
                beliefs = self._beliefs(readings[row], label, evidence)
                predictions.append(Prediction(label, probs=probs, evidence=evidence, beliefs=beliefs))
        return predictions

    def _beliefs(self, reading: Reading, label: str, evidence: tuple[Evidence, ...]) -> tuple[Belief, ...]:
        """Those that rules found, or else the trait words, or else one without a trait."""
        if label == "explicit" and any(belief.label == label for belief in reading.beliefs):
            return reading.beliefs
        best = evidence[0] if evidence else Evidence("intercept", label, 0, len(reading.text))
        return (
            tuple(belief._replace(label=label) for belief in reading.beliefs)
            or tuple(find_beliefs(reading.text, label, best.id, self.features.rulebook.words))
            or (Belief(label, "", False, 0, best.id, best.start, best.end),)
        )


class ParsedBeliefLabeller(ParsingLabeller, BeliefLabeller):
    has_probs = True

    @property
    def parser(self) -> str:  # type: ignore[override]
        return self.features.parser  # type: ignore[attr-defined]

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        def parts(doc: Doc) -> list[Part]:
            sentences = first_person_sentences(doc)
            readings = zip(sentences, features.read(sentences), strict=True)
            return [Part(sentence.start_char, sentence.end_char, reading) for sentence, reading in readings]

        return map_parsed(features.parser, texts, lambda docs: list(map(parts, docs)))

    def score_sentences(self, sentences: Sequence[Span]) -> list[Prediction]:
        scored = self._score(self.features.read(sentences))
        return [found.shifted(sentence.start_char) for found, sentence in zip(scored, sentences, strict=True)]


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
