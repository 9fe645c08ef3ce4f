"""The settings of one kind of logistic model."""

from typing import NamedTuple

from lingrules.models.linear.ngrams import is_cue


class Recipe(NamedTuple):
    strength: float  # scikit-learn's C
    plain: bool = False  # a baseline: it counts words, and calibration changes none of its labels
    tfidf: bool = False
    stop_words: bool = False
    min_count: int = 1  # the number of texts that a feature must occur in
    cue_scale: float = 1.0  # the larger, the less are cues such as rule hits penalised against n-grams
    own_scale: float = 1.0  # the same for the counts of a code's own rules
    shares: tuple[float, ...] = ()  # calibrate to these shares of the labels, not to the training texts'

    def for_size(self, texts: int) -> "Recipe":
        """Settings for a user's file. A small one needs every feature, and a lighter penalty."""
        if self.plain:
            return self
        return self._replace(strength=self.strength * (1 + 200 / texts), min_count=1 if texts < 500 else 2)

    def scale(self, feature: str, code: str) -> float:
        if not is_cue(feature):
            return 1.0
        return self.own_scale if feature.startswith(f"{code} rules: ") else self.cue_scale
