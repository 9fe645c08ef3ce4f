"""From a labeller to explanations that can show themselves."""

from typing import Any

import numpy as np

from lingrules import registry
from lingrules.core import Labeller, Score, Scored
from lingrules.errors import UsageError
from lingrules.explanations import html, terminal
from lingrules.explanations.explanation import TOP, Explanation, Overview, Weights
from lingrules.models.labelling import label_texts
from lingrules.tasks import TaskName
from lingrules.text.cleaning import Cleaned, clean, repair


class ShownExplanation(Explanation):
    def __repr__(self) -> str:
        return terminal.of_prediction(self)

    def _repr_html_(self) -> str:
        return html.fragment(explanations=[self])

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(explanations=[self])


class ShownOverview(Overview):
    def __repr__(self) -> str:
        return terminal.of_model(self)

    def _repr_html_(self) -> str:
        return html.fragment(overview=self)

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(overview=self)


def explain(
    text: str | None = None,
    task: TaskName | None = None,
    model: registry.ModelName = None,
    *,
    top: int = TOP,
    **options: Any,
) -> ShownExplanation | ShownOverview:
    """Why a model gives a text its label; without a text, what the model goes by.

    The result prints, renders in a notebook, and has `to_dict()` and `to_html()`. `top` is the number
    of features shown for and against. `options` go to the model, as in `label`.

    >>> explain("I'm not a patient person.").to_dict()["beliefs"][0]["trait"]
    'patient'
    """
    if not isinstance(text, str | None):
        raise UsageError("`explain` takes one string. For many texts, use `label`.")
    labeller = registry.open_model(task, model, options)
    return explain_model(labeller, top) if text is None else explain_text(labeller, text, top)


def explain_text(labeller: Labeller, text: str, top: int = TOP) -> ShownExplanation:
    prediction, cleaned = label_texts(labeller, [text])[0], clean(text)
    parts = [
        Scored(*cleaned.to_original(start, end), [_restored(score, cleaned) for score in scores])
        for start, end, scores in (labeller.breakdown(cleaned.text) if prediction.label else ())
    ]
    return ShownExplanation(
        labeller.task, labeller.name, repair(text), prediction, parts, labeller.parser, top
    )


def explain_model(labeller: Labeller, top: int = TOP) -> ShownOverview:
    if (model := labeller.coefficients) is None:
        if not (labeller.rules or labeller.follows_flowchart):
            raise UsageError(f"The model {labeller.name!r} has no features or rules to show. Give a text.")
        return ShownOverview(labeller.task, labeller.name, [], labeller.rules)
    weights = []
    for target, intercept, column in zip(
        model.targets, model.intercepts.tolist(), model.weights.T, strict=True
    ):
        positive, negative = (
            [(model.features[i], float(column[i])) for i in order[:top] if sign * column[i] > 0]
            for sign in (1, -1)
            for order in [np.argsort(-sign * column, kind="stable")]
        )
        weights.append(Weights(target, intercept, positive, negative))
    return ShownOverview(labeller.task, labeller.name, weights, ())


def _restored(score: Score, cleaned: Cleaned) -> Score:
    terms = [term._replace(spans=[cleaned.to_original(*span) for span in term.spans]) for term in score.terms]
    return score._replace(terms=terms)
