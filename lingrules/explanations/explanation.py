"""Plain explanation objects: of one prediction, and of a whole model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from lingrules import registry
from lingrules.core import Labeller, Prediction, Task, get_task
from lingrules.errors import UsageError
from lingrules.explanations import html, terminal
from lingrules.labelling import label_texts
from lingrules.linear.labellers import LinearLabeller
from lingrules.linear.model import Score
from lingrules.rulebook import Rule
from lingrules.text.cleaning import Cleaned, clean, repair

TOP = 8


class Scored(NamedTuple):
    """A logistic model's arithmetic for one sentence, or for humility the whole text."""

    start: int
    end: int
    scores: list[Score]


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

    def __repr__(self) -> str:
        return terminal.of_prediction(self)

    def _repr_html_(self) -> str:
        return html.fragment(explanations=[self])

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(explanations=[self])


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

    def __repr__(self) -> str:
        return terminal.of_model(self)

    def _repr_html_(self) -> str:
        return html.fragment(overview=self)

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(overview=self)


def explain(
    text: str | None = None,
    task: str = "self_belief",
    model: registry.ModelName = None,
    *,
    top: int = TOP,
    **options: Any,
) -> Explanation | Overview:
    """Why a model gives a text its label; without a text, what the model goes by.

    The result prints, renders in a notebook, and has `to_dict()` and `to_html()`. `top` is the number
    of features shown for and against. `options` go to the model, as in `label`.

    >>> explain("I'm not a patient person.").to_dict()["beliefs"][0]["trait"]
    'patient'
    """
    if not isinstance(text, str | None):
        raise UsageError("`explain` takes one string. For many texts, use `label`.")
    labeller = registry.load(get_task(task), model, **options)
    return explain_model(labeller, top) if text is None else explain_text(labeller, text, top)


def explain_text(labeller: Labeller, text: str, top: int = TOP) -> Explanation:
    prediction, cleaned = label_texts(labeller, [text])[0], clean(text)
    parts = []
    if isinstance(labeller, LinearLabeller) and prediction.label:
        parts = [
            Scored(
                *cleaned.to_original(part.start, part.end), [_restored(score, cleaned) for score in scores]
            )
            for part, scores in labeller.breakdown(cleaned.text)
        ]
    return Explanation(labeller.task, labeller.name, repair(text), prediction, parts, labeller.parser, top)


def explain_model(labeller: Labeller, top: int = TOP) -> Overview:
    if not isinstance(labeller, LinearLabeller):
        if (rulebook := getattr(labeller, "rulebook", None)) is None and labeller.name != "theoretical":
            raise UsageError(f"The model {labeller.name!r} has no features or rules to show. Give a text.")
        return Overview(labeller.task, labeller.name, [], rulebook.rules if rulebook else ())
    model = labeller.model
    weights = []
    for target, intercept, column in zip(
        model.targets, model.intercepts.tolist(), model.weights.T, strict=True
    ):
        positive, negative = (
            [(model.vocabulary.names[i], float(column[i])) for i in order[:top] if sign * column[i] > 0]
            for sign in (1, -1)
            for order in [np.argsort(-sign * column, kind="stable")]
        )
        weights.append(Weights(target, intercept, positive, negative))
    return Overview(labeller.task, labeller.name, weights, ())


def _restored(score: Score, cleaned: Cleaned) -> Score:
    terms = [term._replace(spans=[cleaned.to_original(*span) for span in term.spans]) for term in score.terms]
    return score._replace(terms=terms)


def _score_dict(part: Scored, score: Score) -> dict[str, Any]:
    contributions = [
        {"feature": name, "value": value, "contribution": contribution, "spans": list(map(list, spans))}
        for name, value, contribution, spans in score.terms
    ]
    fields = {name: value for name, value in score._asdict().items() if name != "terms"}
    return {"start": part.start, "end": part.end} | fields | {"contributions": contributions}
