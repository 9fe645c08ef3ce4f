"""Plain explanation objects: of one prediction, and of a whole model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from lingrules.beliefs.sentences import strength
from lingrules.core import Evidence, Prediction, Rule, Score, Scored, Task
from lingrules.linear.glosses import gloss

TOP = 8
_LIGHT = 0.25  # a phrase's weight, as a share of its account's first


class Weights(NamedTuple):
    """The features that speak most for and most against one label or code, strongest first."""

    target: str
    intercept: float
    positive: list[tuple[str, float]]
    negative: list[tuple[str, float]]


class Row(NamedTuple):
    """Some words of the text, and what they do for a label or code."""

    role: str  # for, against, blocked, uncounted, or a step of the flowchart
    start: int
    end: int
    id: str  # of a rule, a feature or a step
    reason: str
    weight: float | None = None


class Account(NamedTuple):
    """Why one label or code is given, or is not."""

    target: str
    given: bool
    rows: list[Row]
    score: Score | None = None

    @property
    def rest(self) -> float | None:
        """What the score holds beside its intercept and the rows."""
        if self.score is None:
            return None
        return self.score.score - self.score.intercept - sum(row.weight or 0 for row in self.rows)


class Cause(NamedTuple):
    """What decided the label. It is worked out once, and every view prints it."""

    kind: str  # a key of `wording.CAUSES`
    target: str = ""  # the label or code that these words speak for
    start: int = 0
    end: int = 0


@dataclass(repr=False)
class Explanation:
    """Why a text got its label. All offsets index `text`."""

    task: Task
    model: str
    text: str
    prediction: Prediction
    parts: list[Scored]  # empty unless the model is a logistic one
    parser: str | None
    top: int | None = None  # how many features of each sign the feature table lists, if not all
    skipped: Sequence[tuple[int, int]] = ()  # other people's words, which no model read
    accounts: list[Account] = field(default_factory=list)
    cause: Cause = Cause("unexplained")

    @property
    def label(self) -> str | None:
        return self.prediction.label if self.task.has_labels else None

    @property
    def probs(self) -> dict[str, float] | None:
        return self.prediction.probs if self.task.has_labels else None

    @property
    def highlights(self) -> list[Account]:
        """The accounts with only the rows to mark in the text, where all of them together would be a blur.

        A lesser phrase is left out if it is light, or if a heavier one of another account shares its words.
        """
        rows = [(row, account) for account in self.accounts for row in account.rows]
        kept = [row for row, account in rows if row.weight is None or row is account.rows[0]]
        for row, account in sorted(rows, key=lambda pair: -abs(pair[0].weight or 0)):
            is_heavy = abs(row.weight or 0) >= _LIGHT * abs(account.rows[0].weight or 0)
            if is_heavy and not any(other.start < row.end and row.start < other.end for other in kept):
                kept.append(row)
        return [each._replace(rows=[row for row in each.rows if row in kept]) for each in self.accounts]

    @property
    def deciding_span(self) -> tuple[int, int]:
        """The sentence that the label comes from, or else the whole text."""
        sentences = self.prediction.sentences
        return max(sentences, key=strength)[2:] if sentences else (0, len(self.text))

    @property
    def deciding_evidence(self) -> list[Evidence]:
        start, end = self.deciding_span
        return [item for item in self.prediction.evidence if start <= item.start < end]

    @property
    def deciding_part(self) -> Scored | None:
        span = self.deciding_span
        return next(iter([part for part in self.parts if part[:2] == span] or self.parts), None)

    @property
    def scores(self) -> list[Score]:
        """The scores that the label comes from."""
        return part.scores if (part := self.deciding_part) else []

    @property
    def main_scores(self) -> list[Score]:
        """The scores of the label and of the codes that are given or likely, or else of the nearest code."""
        given = (self.label, *(self.prediction.codes or ()))
        scores = sorted(self.scores, key=lambda score: -score.probability / (score.threshold or 1e-9))
        return [s for s in scores if s.target in given or s.probability >= (s.threshold or 2)] or scores[:1]

    def to_dict(self) -> dict[str, Any]:
        """Everything as JSON. In `scores`, the intercept and the contributions add up to each score."""
        found = self.prediction
        return {
            "task": self.task.name,
            "model": self.model,
            "text": self.text,
            "label": self.label,
            "status": found.status,
            "probs": self.probs and dict(self.probs),
            "codes": None if found.codes is None else list(found.codes),
            "code_probs": found.code_probs,
            "beliefs": [belief._asdict() for belief in found.beliefs],
            "evidence": [
                item._asdict() | {"text": self.text[item.start : item.end]} for item in found.evidence
            ],
            "skipped": [{"start": start, "end": end} for start, end in self.skipped],
            "scores": [_score_dict(part, score) for part in self.parts for score in part.scores],
        }


@dataclass(repr=False)
class Overview:
    """What a model goes by: its heaviest features, or its rules."""

    task: Task
    model: str
    weights: list[Weights]
    rules: Sequence[Rule]

    def to_dict(self) -> dict[str, Any]:
        def listed(features: list[tuple[str, float]]) -> list[dict[str, Any]]:
            return [{"feature": name, "weight": weight, "gloss": gloss(name)} for name, weight in features]

        return {
            "task": self.task.name,
            "model": self.model,
            "weights": [
                item._asdict() | {"positive": listed(item.positive), "negative": listed(item.negative)}
                for item in self.weights
            ],
            "rules": [{"id": rule.id, "label": rule.label, "reason": rule.reason} for rule in self.rules],
        }


def heaviest(weights: np.ndarray, count: int) -> np.ndarray:
    """The positions of the largest positive weights."""
    order = np.argsort(-weights, kind="stable")[:count]
    return order[weights[order] > 0]


def _score_dict(part: Scored, score: Score) -> dict[str, Any]:
    contributions = [
        {"feature": name, "value": value, "contribution": contribution, "spans": list(map(list, spans))}
        | {"gloss": gloss(name)}
        for name, value, contribution, spans in score.terms
    ]
    fields = {name: value for name, value in score._asdict().items() if name != "terms"}
    return {"start": part.start, "end": part.end} | fields | {"contributions": contributions}
