"""From labelled texts to a trained labeller."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from sys import intern
from typing import NamedTuple

import numpy as np

from lingrules.errors import LingrulesError
from lingrules.models.linear.labeller import LinearLabeller
from lingrules.models.linear.ngrams import Features
from lingrules.models.linear.recipe import Recipe
from lingrules.models.linear.training import Material, fit_codes, fit_labels
from lingrules.models.storage import text_hashes
from lingrules.tasks.dataset import Dataset
from lingrules.text.cleaning import clean

_FOLDS = 5
_FEWEST_TO_CALIBRATE = 100


class Taught(NamedTuple):
    """Unlabelled texts, and a teacher's probabilities of the task's labels for each."""

    texts: Sequence[str]
    shares: np.ndarray


def fit(
    kind: type[LinearLabeller],
    name: str,
    features: Features,
    dataset: Dataset,
    recipe: Recipe,
    seed: int,
    *,
    taught: Taught | None = None,
    vectors: Mapping[str, np.ndarray] | None = None,
    population: str | None = None,
) -> LinearLabeller:
    """Train on the dataset, and calibrate to those of its texts whose source is `population`, or to all."""
    names = _feature_names(kind, features, dataset.texts)
    if not any(found is not None for found in names):
        raise LingrulesError(
            "The vocabulary is empty: no training text can be scored. Check the text column. "
            "Self-belief models read only sentences with a first-person word."
        )
    usable = dataset.subset(row for row, found in enumerate(names) if found is not None)
    usable.check_trainable()
    by_code = bool(dataset.task.codes) and dataset.has_codes
    targets, shares = _targets(usable, by_code)
    elsewhere = np.array([population not in (None, example.source) for example in usable.examples])
    material = Material(
        dataset.task,
        [found for found in names if found is not None],
        targets,
        shares,
        _calibration_folds(usable, np.flatnonzero(~elsewhere), seed),
        elsewhere,
        vectors or {},
    )
    if taught:
        material.extend(
            [found or [] for found in _feature_names(kind, features, taught.texts)], taught.shares
        )
    card = {
        "texts": len(dataset),
        "labels": dict(Counter(example.judgements[0].label for example in dataset.examples)),
        "teacher_labelled_texts": len(taught.texts) if taught else 0,
        "calibrated_to": (population or "the training texts") if material.folds else None,
        "seed": seed,
        "settings": recipe._asdict(),
    }
    model = (fit_codes if by_code else fit_labels)(material, recipe)
    return kind(name, features, model, card, np.unique(text_hashes(dataset.texts)))


def _feature_names(
    kind: type[LinearLabeller], features: Features, texts: Sequence[str]
) -> list[list[str] | None]:
    """The features of all scored parts of each raw text together, or None if it has no such part."""
    cleaned = [clean(text).text for text in texts]
    return [
        [intern(name) for part in parts for name in part.reading.names()] if text and parts else None
        for text, parts in zip(cleaned, kind.read(features, cleaned), strict=True)
    ]


def _targets(dataset: Dataset, by_code: bool) -> tuple[list[str], np.ndarray]:
    """The codes or labels to learn, and the share of each text's annotators who gave each."""
    given = [
        [j.codes or () if by_code else (j.label,) for j in example.judgements] for example in dataset.examples
    ]
    found = {target for answers in given for answer in answers for target in answer}
    targets = (
        list(dataset.task.codes) if by_code else [label for label in dataset.task.labels if label in found]
    )
    return targets, np.array(
        [[sum(t in a for a in answers) / len(answers) for t in targets] for answers in given]
    )


def _calibration_folds(dataset: Dataset, rows: np.ndarray, seed: int) -> list[list[int]]:
    population = dataset.subset(rows)
    groups = {example.group or row for row, example in enumerate(population.examples)}
    rarest = min(Counter(example.judgements[0].label for example in population.examples).values())
    if len(population) < _FEWEST_TO_CALIBRATE or min(len(groups), rarest) < _FOLDS:
        warnings.warn(
            f"The probabilities are not calibrated: that takes {_FEWEST_TO_CALIBRATE} texts in "
            f"{_FOLDS} groups, and {_FOLDS} texts of each label.",
            stacklevel=2,
        )
        return []
    return [rows[fold].tolist() for fold in population.folds(_FOLDS, seed) if fold]
