"""Explanations in ELI5's form, so that `eli5.show_weights` and `eli5.show_prediction` draw them."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from eli5.base import DocWeightedSpans, FeatureWeight, FeatureWeights, TargetExplanation, WeightedSpans
from eli5.base import Explanation as Eli5Explanation

from lingrules.core import Coefficients, Labeller
from lingrules.errors import UsageError, suggest
from lingrules.explanations.building import explain_text
from lingrules.explanations.wording import reason, summary

Top = int | tuple[int, int] | None
_BIAS = "<BIAS>"


def explain_weights(
    labeller: Labeller,
    top: Top = 20,
    targets: Sequence[str] | None = None,
    feature_re: str | None = None,
    feature_filter: Callable[[str], bool] | None = None,
    **_: Any,
) -> Eli5Explanation:
    model = _coefficients(labeller)
    explained = []
    for target in _chosen(targets, model.targets) or model.targets:
        column = model.targets.index(target)
        weights = list(map(FeatureWeight, model.features, model.weights[:, column].tolist()))
        weights.append(FeatureWeight(_BIAS, float(model.intercepts[column])))
        weights = [each for each in weights if not feature_filter or feature_filter(each.feature)]
        explained.append(TargetExplanation(target, _largest(weights, top, feature_re)))
    return Eli5Explanation(labeller.name, method="linear model", targets=explained)


def explain_prediction(
    labeller: Labeller,
    text: str,
    top: Top = None,
    targets: Sequence[str] | None = None,
    top_targets: int | None = None,
    feature_re: str | None = None,
    feature_filter: Callable[[str, float], bool] | None = None,
    **_: Any,
) -> Eli5Explanation:
    """Every label's score, or those of the codes behind the label, unless `targets` names others."""
    model = _coefficients(labeller)
    explanation = explain_text(labeller, text)
    scores = explanation.scores
    if chosen := _chosen(targets, model.targets):
        scores = [score for target in chosen for score in scores if score.target == target]
    elif top_targets:
        scores = sorted(scores, key=lambda score: -score.probability)[:top_targets]
    elif any(score.threshold for score in scores):
        scores = explanation.main_scores
    explained = []
    for score in scores:
        terms = [FeatureWeight(term.name, term.contribution, value=term.value) for term in score.terms]
        bias = FeatureWeight(_BIAS, score.intercept, value=1.0)
        unplaced = [weight for weight, term in zip(terms, score.terms, strict=True) if not term.spans]
        spans = [(term.name, term.spans, term.contribution) for term in score.terms if term.spans]
        kept = [w for w in (*terms, bias) if not feature_filter or feature_filter(w.feature, w.value)]
        highlighted = DocWeightedSpans(explanation.text, spans, preserve_density=False)
        placed = WeightedSpans([highlighted], _largest([*unplaced, bias], None, None))
        largest = _largest(kept, top, feature_re)
        explained.append(TargetExplanation(score.target, largest, score.probability, score.score, placed))
    description = f"{summary(explanation)} {reason(explanation)}".strip()
    # `show_prediction` hides the description, so a text with no score to show gives it as the error.
    error = None if explained else description
    return Eli5Explanation(labeller.name, description, error, "linear model", targets=explained)


def _coefficients(labeller: Labeller) -> Coefficients:
    if (found := labeller.coefficients) is None:
        raise UsageError(f"ELI5 shows weights, and {labeller.name!r} has none. Use `lingrules.explain`.")
    return found


def _chosen(targets: Sequence[str] | None, known: Sequence[str]) -> list[str]:
    if unknown := [target for target in targets or () if target not in known]:
        raise UsageError(f"This model has no score for {unknown[0]!r}. {suggest(unknown[0], known)}")
    return list(targets or ())


def _largest(weights: list[FeatureWeight], top: Top, pattern: str | None) -> FeatureWeights:
    """The largest weights: `top` in all, or a number of each sign."""
    weights = [w for w in weights if not pattern or re.search(pattern, w.feature)]
    weights.sort(key=lambda w: -abs(w.weight))
    positive, negative = [w for w in weights if w.weight > 0], [w for w in weights if w.weight < 0]
    if not isinstance(top, tuple | list):
        top = sum(w.weight > 0 for w in weights[:top]), sum(w.weight < 0 for w in weights[:top])
    shown = positive[: top[0]], negative[: top[1]]
    return FeatureWeights(*shown, len(positive) - len(shown[0]), len(negative) - len(shown[1]))
