"""From labelled texts to a trained labeller."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from sys import intern
from typing import NamedTuple

import numpy as np

from lingrules.errors import LingrulesError, UsageError
from lingrules.linear.code_training import fit_codes
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Features
from lingrules.linear.recipe import Recipe
from lingrules.linear.training import Design, Material, fit_labels
from lingrules.models.storage import text_hashes
from lingrules.tasks.dataset import Dataset
from lingrules.text.cleaning import clean

_FOLDS = 5
_FEWEST_TO_CALIBRATE = 100


class Taught(NamedTuple):
    """Unlabelled texts, and a teacher's probabilities of the task's labels for each."""

    texts: Sequence[str]
    shares: np.ndarray
    codes: np.ndarray | None = None  # and of its codes
    weight: float = 1.0  # of each text, against a labelled one


def fit(
    kind: type[LinearLabeller],
    name: str,
    features: Features,
    dataset: Dataset,
    recipe: Recipe,
    seed: int,
    *,
    taught: Taught | None = None,
    population: str | None = None,
    ignored: Callable[[str], bool] | None = None,
) -> LinearLabeller:
    """Train on the dataset, and calibrate to those of its texts whose source is `population`, or to all.

    A feature for whose name `ignored` is true gets no weight.
    """
    if not all(0 <= example.weight < np.inf for example in dataset.examples):
        raise UsageError("The weight of a training text must be a number, and not below zero.")
    dataset = dataset.subset(row for row, example in enumerate(dataset.examples) if example.weight)
    dataset.check_trainable()
    names = _feature_names(kind, features, dataset.texts)
    if not any(found is not None for found in names):
        raise LingrulesError(
            "The vocabulary is empty: no training text can be scored. Check the text column. "
            "Self-belief models read only sentences with a first-person word."
        )
    usable = dataset.subset(row for row, found in enumerate(names) if found is not None)
    usable.check_trainable()
    task, given = dataset.task, [example.judgements for example in usable.examples]
    labels = [label for label in task.labels if any(j.label == label for each in given for j in each)]
    by_code = bool(task.codes) and dataset.has_codes
    origins = [example.source if population else None for example in usable.examples]
    sources = np.array(list(map(list(dict.fromkeys([population, *origins])).index, origins)))
    material = Material(
        task,
        [found for found in names if found is not None],
        labels,
        _shares([[(j.label,) for j in each] for each in given], labels),
        _shares([[j.codes or () for j in each] for each in given], list(task.codes)) if by_code else None,
        np.array([example.weight for example in usable.examples], float),
        sources,
        _calibration_folds(usable, np.flatnonzero(sources == 0), seed),
        ignored,
    )
    if taught:
        _add_lessons(
            material, [found or [] for found in _feature_names(kind, features, taught.texts)], taught
        )
    card = {
        "texts": len(dataset),
        "labels": dict(Counter(example.judgements[0].label for example in dataset.examples)),
        "teacher_labelled_texts": len(taught.texts) if taught else 0,
        "calibrated_to": (population or "the training texts") if material.folds else None,
        "seed": seed,
        "settings": recipe._asdict(),
    }
    return kind(name, features, _model(Design(material, recipe)), card, np.unique(text_hashes(dataset.texts)))


def _model(design: Design) -> Model:
    """A baseline learns its labels apart from its codes, as in the paper. Otherwise the codes give them."""
    if design.material.codes is None:
        return fit_labels(design)
    codes = fit_codes(design)
    if not design.recipe.plain:
        return codes
    labels = fit_labels(design)
    weights = np.hstack([labels.weights, codes.weights])
    intercepts = np.append(labels.intercepts, codes.intercepts)
    return Model(codes.vocabulary, labels.targets + codes.targets, weights, intercepts, codes.decision)


def _add_lessons(material: Material, names: Sequence[Sequence[str]], taught: Taught) -> None:
    material.names = [*material.names, *names]
    material.shares = np.vstack([material.shares, taught.shares])
    material.weights = np.append(material.weights, np.full(len(names), taught.weight))
    source = 0
    if material.codes is not None and taught.codes is not None:
        material.codes, source = np.vstack([material.codes, taught.codes]), material.sources.max() + 1
    material.sources = np.append(material.sources, np.full(len(names), source))


def _feature_names(
    kind: type[LinearLabeller], features: Features, texts: Sequence[str]
) -> list[list[str] | None]:
    """The features of all scored parts of each raw text together, or None if it has no such part."""
    cleaned = [clean(text, emoji=features.rulebook.emoji).text for text in texts]
    return [
        [intern(name) for part in parts for name in part.reading.names()] if text and parts else None
        for text, parts in zip(cleaned, kind.read(features, cleaned), strict=True)
    ]


def _shares(given: Sequence[Sequence[Sequence[str]]], targets: list[str]) -> np.ndarray:
    """The share of each text's annotators who gave each label or code."""
    return np.array([[sum(t in a for a in answers) / len(answers) for t in targets] for answers in given])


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
