"""Getting a model's predictions for a dataset: as it is, or retrained inside folds."""

from __future__ import annotations

import gc
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from lingrules import registry
from lingrules.core import Labeller, Prediction
from lingrules.models.labelling import label_texts
from lingrules.models.storage import digest
from lingrules.tasks.dataset import Dataset
from lingrules.text.cleaning import clean

BASELINES = ("majority", "random")
_WARM_UP = "I think I am a patient person."
logger = logging.getLogger(__name__)
Folds = Sequence[Sequence[int]]


class Run(NamedTuple):
    """One prediction per example, and what is known of where they came from."""

    kind: str  # model, cross_validated, baseline or stored
    predictions: list[Prediction]
    seconds: float = 0  # spent on labelling
    seen_in_training: int = 0
    facts: Mapping[str, Any] = {}  # from `Labeller.describe`


def run_model(labeller: Labeller, dataset: Dataset) -> Run:
    texts, contexts = dataset.texts, [example.context for example in dataset.examples]
    if not labeller.remote:
        label_texts(labeller, [_WARM_UP])  # whatever loads on first use is no part of the speed
    gc.collect()
    start = time.perf_counter()
    predictions = label_texts(labeller, texts, contexts=contexts if any(contexts) else None)
    seconds = time.perf_counter() - start
    return Run("model", predictions, seconds, sum(labeller.trained_on(texts)), labeller.describe())


def cross_validate(train: Callable[[Dataset], Labeller], dataset: Dataset, folds: Folds) -> Run:
    """Pool the predictions for each fold of a model trained on the others."""
    runs = []
    for number, (training, test) in enumerate(_splits(dataset, folds), 1):
        logger.info("  fold %d of %d", number, len(folds))
        runs.append(run_model(train(training), test))
    return Run(
        "cross_validated",
        _pool(folds, [run.predictions for run in runs]),
        sum(run.seconds for run in runs),
        sum(run.seen_in_training for run in runs),
        {**runs[0].facts, "hash": digest([run.facts["hash"] for run in runs])},
    )


def retrain(model: str, options: Mapping[str, Any], label_only: bool, dataset: Dataset) -> Labeller:
    """The model, trained on those texts of the dataset that can be labelled."""
    dataset = dataset.subset(row for row, text in enumerate(dataset.texts) if clean(text).text)
    usable = registry.usable_options(dataset.task, model, options, training=True)
    labeller = registry.train(dataset.without_codes() if label_only else dataset, model, **usable)
    if options.get("prompted"):
        from lingrules.beliefs.prompted import Prompted

        return Prompted(labeller)
    return labeller


def run_baseline(name: str, dataset: Dataset, folds: Folds | None, seed: int) -> Run:
    """Guess from the shares of the classes: those of the training folds, or else of the test set itself."""
    random = np.random.default_rng(seed) if name == "random" else None
    if not folds:
        return Run("baseline", _guess(dataset, len(dataset), random))
    guesses = [_guess(training, len(test), random) for training, test in _splits(dataset, folds)]
    return Run("baseline", _pool(folds, guesses))


def _guess(known: Dataset, count: int, random: np.random.Generator | None) -> list[Prediction]:
    """The commonest answers or, with a generator, answers drawn by their shares. Codes are drawn apart."""
    labels, codes = known.task.labels, list(known.task.codes)
    judgements = [judgement for example in known.examples for judgement in example.judgements]
    shares = np.mean([[j.label == label for label in labels] for j in judgements], axis=0)
    chosen = random.choice(len(labels), count, p=shares) if random else np.full(count, shares.argmax())
    if not known.teaches_codes:
        return [Prediction(labels[index]) for index in chosen]
    rates = np.mean([[code in (j.codes or ()) for code in codes] for j in judgements], axis=0)
    given = rates > (random.random((count, len(codes))) if random else np.full((count, 1), 0.5))
    return [
        Prediction(labels[index], codes=tuple(codes[column] for column in row.nonzero()[0]))
        for index, row in zip(chosen, given, strict=True)
    ]


def _splits(dataset: Dataset, folds: Folds) -> Iterator[tuple[Dataset, Dataset]]:
    for fold in folds:
        yield dataset.subset(sorted(set(range(len(dataset))) - set(fold))), dataset.subset(fold)


def _pool(folds: Folds, predictions: Sequence[Sequence[Prediction]]) -> list[Prediction]:
    by_row = dict(zip(chain(*folds), chain(*predictions), strict=True))
    return [by_row[row] for row in range(len(by_row))]
