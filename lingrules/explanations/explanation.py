"""Plain explanation objects: of one prediction, and of a whole model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from lingrules.core import Prediction, Rule, Score, Scored, Task

TOP = 8


class Weights(NamedTuple):
    """The features that speak most for and most against one label or code, strongest first."""

    target: str
    intercept: float
    positive: list[tuple[str, float]]
    negative: list[tuple[str, float]]


@dataclass(repr=False)
class Explanation:
    """Why a text got its label. All offsets index `text`."""

    task: Task
    model: str
    text: str
    prediction: Prediction
    parts: list[Scored]  # empty unless the model is a logistic one
    parser: str | None
    top: int = TOP

    @property
    def label(self) -> str | None:
        return self.prediction.label

    @property
    def deciding_span(self) -> tuple[int, int]:
        """The sentence that the label comes from, or else the whole text."""
        label, probs = self.prediction.label, self.prediction.probs
        deciding = (s for s in self.prediction.sentences if (s.label, s.probs) == (label, probs))
        return next(((sentence.start, sentence.end) for sentence in deciding), (0, len(self.text)))

    @property
    def scores(self) -> list[Score]:
        """The scores that the label comes from."""
        deciding = [part for part in self.parts if part[:2] == self.deciding_span] or self.parts
        return deciding[0].scores if deciding else []

    @property
    def main_scores(self) -> list[Score]:
        """The label's score, or those of the codes given, or that of the code that came nearest."""
        given = [
            score for score in self.scores if score.target in (self.label, *(self.prediction.codes or ()))
        ]
        return given or sorted(self.scores, key=lambda score: -score.probability / (score.threshold or 1))[:1]

    def to_dict(self) -> dict[str, Any]:
        """Everything as JSON. In `scores`, the intercept and the contributions add up to each score."""
        found = self.prediction
        return {
            "task": self.task.name,
            "model": self.model,
            "text": self.text,
            "label": found.label,
            "status": found.status,
            "probs": found.probs and dict(found.probs),
            "codes": None if found.codes is None else list(found.codes),
            "code_probs": found.code_probs,
            "beliefs": [belief._asdict() for belief in found.beliefs],
            "evidence": [
                item._asdict() | {"text": self.text[item.start : item.end]} for item in found.evidence
            ],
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
            return [{"feature": name, "weight": weight} for name, weight in features]

        return {
            "task": self.task.name,
            "model": self.model,
            "weights": [
                item._asdict() | {"positive": listed(item.positive), "negative": listed(item.negative)}
                for item in self.weights
            ],
            "rules": [{"id": rule.id, "label": rule.label, "reason": rule.reason} for rule in self.rules],
        }


def _score_dict(part: Scored, score: Score) -> dict[str, Any]:
    contributions = [
        {"feature": name, "value": value, "contribution": contribution, "spans": list(map(list, spans))}
        for name, value, contribution, spans in score.terms
    ]
    fields = {name: value for name, value in score._asdict().items() if name != "terms"}
    return {"start": part.start, "end": part.end} | fields | {"contributions": contributions}
