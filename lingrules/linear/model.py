"""A logistic model over named features, and its form on disk."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lingrules.core import Score, Term
from lingrules.linear.phrases import Phrase, passages
from lingrules.linear.vocabulary import Found, Rows, Vocabulary
from lingrules.models.decision import DECIMALS, Decision, as_shares

_MOST_FEATURES = 8
_FAINT = 0.2  # a feature with this share of the strongest one's contribution is no evidence


@dataclass
class Model:
    """One column of weights per target. Calibration is folded into the weights.

    The targets are labels, which share one softmax, or codes, which each have a sigmoid, or first the
    labels and then the codes. A model of codes has a `decision`.
    """

    vocabulary: Vocabulary
    targets: list[str]
    weights: np.ndarray
    intercepts: np.ndarray
    decision: Decision | None = None
    lifts: np.ndarray | None = None  # by which each label's probability is multiplied when one is chosen
    min_support: float = 0.0  # what one passage must add to a code's score for the code to be given

    @property
    def labels(self) -> list[str]:
        """The labels that have weights of their own."""
        return self.targets[: -len(self.decision.thresholds)] if self.decision else self.targets

    def scores(self, rows: Rows) -> np.ndarray:
        return rows.sums(self.weights[rows.columns] * rows.values[:, None]) + self.intercepts

    def probabilities(self, scores: np.ndarray) -> np.ndarray:
        labels, codes = np.split(scores, [len(self.labels)], axis=1)
        if self.labels:
            labels = as_shares(np.exp(labels - labels.max(axis=1, keepdims=True)))
        return np.hstack([labels, np.exp(-np.logaddexp(0, -codes)).round(DECIMALS)])

    def support(self, found: Found, row: int, target: str) -> list[Phrase]:
        """The passages of a row that speak most for a target, heaviest first. None, if all are too slight."""
        columns, values = found.rows.row(row)
        contributions = self.weights[columns, self.targets.index(target)] * values
        best = (-contributions).argsort(kind="stable")[:_MOST_FEATURES]
        best = best[contributions[best] > _FAINT * contributions.max(initial=0)]
        names = [self.vocabulary.names[column] for column in columns[best].tolist()]
        spans = found.spans(row, best.tolist(), names)
        terms = map(Term, names, values[best].tolist(), contributions[best].tolist(), spans)
        phrases = passages(found.read.texts[row], list(terms))
        return phrases if phrases and phrases[0].weight >= self.min_support else []

    def breakdown(self, found: Found, row: int, shift: int = 0) -> list[Score]:
        """Every target's score for a row, term by term. `shift` is added to the offsets."""
        columns, values = found.rows.row(row)
        rows, names = (
            Rows(values, columns, np.array([0, len(values)])),
            [self.vocabulary.names[c] for c in columns],
        )
        located = found.spans(row, range(len(names)), names)
        spans = [[(start + shift, end + shift) for start, end in each] for each in located]
        scores = self.scores(rows)
        thresholds = [*(None for _ in self.labels), *(self.decision.thresholds if self.decision else ())]
        result = []
        for k, target in enumerate(self.targets):
            contributions = (self.weights[rows.columns, k] * rows.values).tolist()
            terms = map(Term, names, rows.values.tolist(), contributions, spans)
            result.append(
                Score(
                    target,
                    score=float(scores[0, k]),
                    probability=float(self.probabilities(scores)[0, k]),
                    threshold=thresholds[k],
                    intercept=float(self.intercepts[k]),
                    terms=sorted(terms, key=lambda term: -term.contribution),
                    lacks_support=bool(self.min_support) and not self.support(found, row, target),
                )
            )
        return result

    def to_saved(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        config: dict[str, Any] = {
            "targets": self.targets,
            "binary": self.vocabulary.binary,
            "padding": self.vocabulary.padding,
        }
        arrays = {
            "names": np.frombuffer("\n".join(self.vocabulary.names).encode(), np.uint8),
            "rarity": self.vocabulary.rarity,
            "weights": self.weights,
            "intercepts": self.intercepts,
        }
        if self.lifts is not None:
            arrays["lifts"] = self.lifts
        if self.min_support:
            config["min_support"] = self.min_support
        if self.decision:
            arrays["thresholds"] = np.array(self.decision.thresholds)
            arrays["correction"] = np.array([self.decision.slope, *self.decision.offsets])
        return config, arrays

    @classmethod
    def from_saved(cls, config: dict[str, Any], stored: dict[str, np.ndarray], prefix: str = "") -> Self:
        arrays = {
            name.removeprefix(prefix): array for name, array in stored.items() if name.startswith(prefix)
        }
        names, targets = arrays["names"].tobytes().decode().split("\n"), config["targets"]
        shapes = {
            "weights": (len(names), len(targets)),
            "rarity": (len(names),),
            "intercepts": (len(targets),),
        }
        for name, shape in shapes.items():
            if arrays[name].shape != shape or not np.isfinite(arrays[name]).all():
                raise IndexError(f"its {name} do not fit its features")
        vocabulary, decision = Vocabulary(names, config["binary"], arrays["rarity"], config["padding"]), None
        if "thresholds" in arrays:
            slope, *offsets = arrays["correction"].tolist()
            decision = Decision(arrays["thresholds"].tolist(), slope, offsets)
        return cls(
            vocabulary,
            targets,
            arrays["weights"],
            arrays["intercepts"],
            decision,
            arrays.get("lifts"),
            config.get("min_support", 0.0),
        )
