"""Percentile intervals and paired tests. A group is resampled whole, as its texts are not independent."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from lingrules.evaluation.metrics import Scorer
from lingrules.tasks.dataset import Dataset

_CELLS = 1_000_000  # weights held at a time
Samples = dict[str, np.ndarray]  # each overall metric's value on each resample


def units(dataset: Dataset) -> np.ndarray:
    """The number of each text's group. A text without a group is one by itself."""
    numbers: dict[str | int, int] = {}
    keys = (example.group or row for row, example in enumerate(dataset.examples))
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys])


def resample(scorer: Scorer, unit_of_text: np.ndarray, count: int, seed: int) -> Samples:
    """The same units, count and seed give the same resamples, which pairs those of two scorers."""
    chunks = [
        {key[0]: values for key, values in scorer.figures(weights).items() if len(key) == 1}
        for weights in _weights(unit_of_text, count, seed)
    ]
    return {name: np.concatenate([chunk[name] for chunk in chunks]) for name in chunks[0]} if chunks else {}


def intervals(samples: Samples) -> dict[str, list[float]]:
    """The 95% interval of each metric, over the resamples on which it is defined."""
    return {
        name: np.nanpercentile(values, [2.5, 97.5]).tolist()
        for name, values in samples.items()
        if not np.isnan(values).all()
    }


def paired(
    scores: Mapping[str, Any], samples: Samples, other_scores: Mapping[str, Any], other_samples: Samples
) -> dict[str, dict[str, Any]]:
    """For each metric that both have: the first's lead, its interval, and a two-sided p-value."""
    leads = {name: values - other_samples[name] for name, values in samples.items() if name in other_samples}
    results = {}
    for name, interval in intervals(leads).items():
        below, above = int((leads[name] <= 0).sum()), int((leads[name] >= 0).sum())
        p = min(1.0, 2 * (min(below, above) + 1) / (int(np.isfinite(leads[name]).sum()) + 1))
        if scores[name] is not None and other_scores[name] is not None:
            results[name] = {"difference": scores[name] - other_scores[name], "interval": interval, "p": p}
    return results


def _weights(unit_of_text: np.ndarray, count: int, seed: int) -> Iterator[np.ndarray]:
    random, size = np.random.default_rng(seed), unit_of_text.max() + 1
    step = max(1, _CELLS // len(unit_of_text))
    for done in range(0, count, step):
        draws = random.multinomial(size, np.full(size, 1 / size), min(step, count - done))
        yield draws[:, unit_of_text].astype(float)
