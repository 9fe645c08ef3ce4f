"""The settings of one kind of logistic model."""

from collections.abc import Sequence
from typing import NamedTuple


class Recipe(NamedTuple):
    strength: float  # scikit-learn's C
    plain: bool = False  # a baseline: it counts words, and calibration changes none of its labels
    tfidf: bool = False
    stop_words: bool = False
    min_count: int = 1  # the number of texts that a feature must occur in
    cue_scale: float = 1.0  # the larger, the less are cues such as rule hits penalised against n-grams
    own_scale: float = 1.0  # the same for the counts of the rules of the code or label that is learned
    shares: tuple[float, ...] = ()  # calibrate to these shares of the labels, not to the training texts'
    padding: float = 0.0  # see Vocabulary
    # For a model of codes:
    sharing: float = 0.0  # how far the codes of one label share their weights
    balance: float = 0.0  # see Decision.fit

    def for_size(self, texts: int) -> "Recipe":
        """Settings for a user's file. A small one needs every feature, and a lighter penalty."""
        if self.plain:
            return self
        return self._replace(strength=self.strength * (1 + 200 / texts), min_count=1 if texts < 500 else 2)

    def scale(self, cue: str, targets: Sequence[str]) -> float:
        return self.own_scale if cue.partition(" rules: ")[0] in targets else self.cue_scale
