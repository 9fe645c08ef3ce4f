"""Decide a text's label and codes together, from the probabilities of its codes.

The label is the likeliest one. The codes are those that reach their thresholds, changed as little as it
takes for their count to give that label.
"""

from __future__ import annotations

from itertools import compress
from typing import NamedTuple, Self

import numpy as np

from lingrules.core import Prediction, Task

DECIMALS = 6
_LEAST = 1e-9


class Decision(NamedTuple):
    """What a model stores in order to decide, in the order of the task's codes and labels.

    `_asdict()` gives it as JSON.
    """

    thresholds: list[float]  # the probability from which each code is given, if the label allows
    slope: float  # with the offsets, it corrects the labels' log probabilities
    offsets: list[float]

    @classmethod
    def plain(cls, task: Task) -> Self:
        """For a model that has no held-out texts to fit one on."""
        return cls([0.5] * len(task.codes), 1.0, [0.0] * len(task.labels))

    @classmethod
    def fit(
        cls,
        task: Task,
        chances: np.ndarray,
        codes: np.ndarray,
        labels: np.ndarray,
        *,
        balance: float = 0.0,
        weights: np.ndarray | None = None,
    ) -> Self:
        """Fit to the codes' probabilities for held-out texts, given their true shares of codes and labels.

        With a `balance` of 0 the labels' probabilities are calibrated to these texts, and with 1 to texts
        in which all labels are equally common.
        """
        from lingrules.models.calibration import calibrate, threshold

        weights = np.ones((len(chances), 1)) if weights is None else weights[:, None]
        labels = labels * weights
        slope, offsets = calibrate(np.log(label_chances(task, chances).clip(_LEAST)), labels)
        cuts = [threshold(*pair, weights[:, 0]) for pair in zip(chances.T, codes.T, strict=True)]
        return cls(cuts, slope, offsets.tolist()).balanced(labels.sum(axis=0), balance)

    def balanced(self, counts: np.ndarray, balance: float) -> Self:
        """With the priors shifted from labels that are this common, part of the way to equal ones."""
        offsets = np.array(self.offsets) - balance * np.log(counts + 1)
        return self._replace(offsets=(offsets - offsets[-1]).tolist())


def decide(
    task: Task, chances: np.ndarray, decision: Decision, label_probs: np.ndarray | None = None
) -> list[Prediction]:
    """A prediction, without evidence, for each row of the codes' probabilities.

    A model that scores the labels itself gives their probabilities as `label_probs`.
    """
    if label_probs is None:
        label_probs = label_chances(task, chances) ** decision.slope * np.exp(decision.offsets)
    sides = np.array([[side == label for label in task.labels] for side in task.codes.values()])
    is_nothing = np.array(task.labels) == task.nothing
    margins = _log_odds(chances) - _log_odds(np.array(decision.thresholds))
    label_probs = as_shares(label_probs.clip(_LEAST) * (sides.any(axis=0) | is_nothing))
    if task.has_labels:
        given = _agreeing(margins, labels := label_probs.argmax(axis=1), sides, is_nothing)
    else:
        labels = 1 - (given := margins >= 0).any(axis=1)
    rows = zip(
        labels.tolist(), label_probs.tolist(), given.tolist(), chances.round(DECIMALS).tolist(), strict=True
    )
    return [
        Prediction(
            task.labels[label],
            "ok",
            dict(zip(task.labels, probs, strict=True)),
            tuple(compress(task.codes, codes)),
            dict(zip(task.codes, code_probs, strict=True)),
        )
        for label, probs, codes, code_probs in rows
    ]


def label_chances(task: Task, chances: np.ndarray) -> np.ndarray:
    """The chance of each label, if each code occurs with its probability, independently of the others."""
    counts = {label: np.eye(1, len(task.codes) + 1).repeat(len(chances), 0) for label in task.labels}
    for side, chance in zip(task.codes.values(), chances.T[:, :, None], strict=True):
        before = counts[side]  # the chance of each number of that label's codes
        counts[side] = before * (1 - chance) + np.roll(before, 1, axis=1) * chance
    fewer = {label: each.cumsum(axis=1) - each for label, each in counts.items()}
    wins = {
        label: (counts[label] * np.prod([fewer[other] for other in fewer if other != label], axis=0)).sum(
            axis=1
        )
        for label in task.findings
    }
    return np.column_stack([wins.get(label, 1 - sum(wins.values())) for label in task.labels]).clip(0)


def as_shares(amounts: np.ndarray) -> np.ndarray:
    """Each row as rounded shares that still add up to one."""
    shares = (amounts / amounts.sum(axis=1, keepdims=True)).round(DECIMALS)
    shares[np.arange(len(shares)), shares.argmax(axis=1)] += 1 - shares.sum(axis=1)
    return shares.round(DECIMALS)


def _agreeing(
    margins: np.ndarray, labels: np.ndarray, sides: np.ndarray, is_nothing: np.ndarray
) -> np.ndarray:
    """Which codes to give, so that their count gives each row's label.

    Until it does, the code nearest its threshold is changed: one of the label's own is added, or one of the
    leading rival's is dropped. None is added to reach the label which means that nothing was found.
    """
    given, own = margins >= 0, np.eye(sides.shape[1], dtype=bool)[labels]
    while True:
        counts = given @ sides.astype(int)
        leading = counts == counts.max(axis=1, keepdims=True)
        outcome = np.where(leading.sum(axis=1, keepdims=True) == 1, leading, is_nothing)
        if not len(wrong := np.flatnonzero(~(outcome & own).any(axis=1))):
            return given
        addable = (own[wrong] & ~is_nothing) @ sides.T
        droppable = (leading & ~own)[wrong] @ sides.T
        costs = np.where(np.where(given[wrong], droppable, addable), abs(margins[wrong]), np.inf)
        given[wrong, costs.argmin(axis=1)] ^= True


def _log_odds(chances: np.ndarray) -> np.ndarray:
    chances = chances.astype(float).clip(_LEAST, 1 - _LEAST)
    return np.log(chances / (1 - chances))
