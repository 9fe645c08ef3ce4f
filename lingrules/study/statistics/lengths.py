"""Longer texts get more labels, so a difference in length can pass for a finding."""

import warnings
from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy import stats

from lingrules.errors import LingrulesError
from lingrules.study.values.cells import by_value, strings, text_column_of, unit_of
from lingrules.study.values.variables import Variable

_STANDS_FOR_LENGTH = 0.8  # a covariate's rank correlation with the number of words
_NOTABLE_RATIO, _CHANCE = 1.1, 0.01


def word_counts(frame: pd.DataFrame, stem: str) -> pd.Series | None:
    """The words that the model read in each row. For a table without that count, those of its text."""
    if f"{stem}_words" in frame.columns:
        return pd.to_numeric(frame[f"{stem}_words"], errors="coerce").astype(float)
    try:
        texts = frame[text_column_of(frame[[name for name in frame if not name.startswith(stem)]], None)]
    except LingrulesError:
        return None
    return by_value(strings(texts), lambda text: len(text.split()), float)


def is_controlled(frame: pd.DataFrame, stem: str, covariates: Mapping[str, Variable]) -> bool:
    """Whether a covariate is the task's count of words, or a user's own measure of length."""
    if f"{stem}_words" in covariates:
        return True
    if not covariates or (words := word_counts(frame, stem)) is None:
        return False
    step = len(frame) // 10_000 + 1
    values = pd.concat([words[::step], *(each.values[::step] for each in covariates.values())], axis=1)
    return bool((values.corr("spearman").iloc[0, 1:].abs() > _STANDS_FOR_LENGTH).any())


def advice(frame: pd.DataFrame, stem: str) -> str:
    again = "" if f"{stem}_words" in frame.columns else "label again and "
    return f"To control for length, {again}give --covariate {stem}_words."


def warn_of_unequal_lengths(frame: pd.DataFrame, stem: str, groups: np.ndarray) -> None:
    """Warn if the groups differ in length by more than chance, and by enough to matter."""
    if (words := word_counts(frame, stem)) is None:
        return
    logs = {name: own.dropna() for name, own in np.log(words.where(words > 0)).groupby(groups)}
    logs = {name: own for name, own in logs.items() if len(own) > 1}
    typical = np.exp(pd.Series({name: own.mean() for name, own in logs.items()}, dtype=float))
    unit = unit_of(frame)
    if typical.max() > _NOTABLE_RATIO * typical.min() and stats.f_oneway(*logs.values()).pvalue < _CHANCE:
        warnings.warn(
            f"The groups differ in length: a typical {unit} has {typical.min():.0f} words in "
            f"{typical.idxmin()} and {typical.max():.0f} in {typical.idxmax()}, and longer {unit}s get more "
            f"labels. {advice(frame, stem)}",
            stacklevel=3,
        )
