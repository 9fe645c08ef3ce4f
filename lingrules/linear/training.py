"""The one trainer of `tfidf`, `bow`, `linear` and `fast`, for users and for the shipped models alike."""

import logging
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from sys import intern
from typing import Any

import numpy as np

from lingrules.beliefs.features import SyntaxFeatures
from lingrules.errors import LingrulesError, UsageError
from lingrules.linear import settings as chosen
from lingrules.linear.features import Features
from lingrules.linear.fitting import fit_model
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.loading import labeller_class, make_features
from lingrules.linear.material import Marked, Material
from lingrules.linear.model import Model
from lingrules.linear.settings import FOR_BELIEFS, FOR_TEXTS, Settings
from lingrules.linear.subjects import ignoring
from lingrules.linear.text_features import common_lists
from lingrules.models.lessons import lessons
from lingrules.models.storage import text_hashes
from lingrules.models.teaching import Taught
from lingrules.rules.rulebook import RuleFiles, load_rulebook
from lingrules.tasks.dataset import Dataset
from lingrules.text.cleaning import clean
from lingrules.text.parser import DEFAULT_PARSER

_FOLDS = 5
_FEWEST_TO_CALIBRATE = 100
_BATCH = 2000
logger = logging.getLogger(__name__)


def train(
    dataset: Dataset,
    name: str,
    *,
    seed: int = 0,
    strength: float | None = None,
    min_count: int | None = None,
    ngram_range: Sequence[int] | None = None,
    stop_words: str | Iterable[str] | None = None,
    class_weight: str | Mapping[Any, float] | None = None,
    balance: float | None = None,
    keep_topics: bool | None = None,
    ignore: Iterable[str] = (),
    no_vectors: bool = False,
    file_weights: Mapping[str, float] | None = None,
    calibrate_to: str | None = None,
    taught: Taught | None = None,
    teacher_weight: float | None = None,
    min_support: float | None = None,
    rules: RuleFiles = (),
    lexicons: str | Path | None = None,
    parser: str = DEFAULT_PARSER,
) -> LinearLabeller:
    """Train a model. The options are those of `lingrules train`, and one that is None has the model's own."""
    task = dataset.task
    settings = (FOR_BELIEFS if task.finds_beliefs else FOR_TEXTS)[name].for_size(len(dataset))
    balance = 0 if balance is None and class_weight is not None else balance
    given = {"strength": strength, "min_count": min_count, "teacher_weight": teacher_weight}
    given = {
        key: chosen.positive("C" if key == "strength" else key, v)
        for key, v in given.items()
        if v is not None
    }
    given |= {"balance": balance, "code_balance": balance, "keep_topics": keep_topics}
    given |= {"lean": None if balance is None else 0, "is_discreet": min_count is None}
    given |= {"vector_scale": 0 if no_vectors else None}
    settings = settings._replace(**{key: value for key, value in given.items() if value is not None})  # type: ignore[arg-type]
    if not 0 <= settings.balance <= 1:
        raise UsageError(f"balance must be from 0 to 1, not {balance}.")
    if rules and name != "linear":
        logger.info("The %s model has no rule hits among its features, so it ignores your rules.", name)
    reading = _reading(name, settings, ngram_range, stop_words)
    features = make_features(settings.features, load_rulebook(task, rules, lexicons), parser, reading)

    examples = _weighted(lessons(dataset), class_weight, file_weights or {})
    population = calibrate_to and chosen.file_named(examples, calibrate_to)
    ignored = ignoring(ignore, topics=not settings.keep_topics)
    trainer = _Trainer(examples, taught, population, seed, ignored)
    screen = None
    if isinstance(features, SyntaxFeatures) and "none" in {
        j.label for e in examples.examples for j in e.judgements
    }:
        screen = trainer.fit(features.words, settings._replace(features="words"))
    model = trainer.fit(features, settings, screen)
    if min_support is not None:
        if model.labels:
            raise UsageError("`min_support` is for a linear model whose codes give the label. Leave it out.")
        model.min_support = chosen.positive("min_support", min_support)
    card = {
        "texts": len(dataset),
        "labels": dict(
            Counter(example.judgements[0].label for example in dataset.examples if example.weight)
        ),
        "teacher": taught and taught.teacher,
        "teacher_labelled_texts": len(taught.texts) if taught else 0,
        "calibrated_to": (population or "the training texts") if trainer.is_calibrated else None,
        "seed": seed,
        "settings": settings._asdict(),
    }
    seen = np.unique(text_hashes({*examples.texts, *(e.text for e in dataset.examples if e.weight)}))
    return labeller_class(task)(name, features, model, card, seen, screen)


def _reading(name: str, settings: Settings, ngram_range: Any, stop_words: Any) -> Mapping[str, Any]:
    if settings.is_plain:
        return chosen.plain_words(ngram_range, settings.stop_words if stop_words is None else stop_words)
    if ngram_range is not None or stop_words is not None:
        raise UsageError(f"`ngram_range` and `stop_words` are for tfidf and bow. Leave them out for {name}.")
    return common_lists(keep_topics=settings.keep_topics) if settings.features == "rules" else {}


def _weighted(dataset: Dataset, by_label: Any, by_file: Mapping[str, float]) -> Dataset:
    if not all(0 <= example.weight < np.inf for example in dataset.examples):
        raise UsageError("The weight of a training text must be a number, and not below zero.")
    dataset = chosen.weighted_by_file(dataset, by_file)
    dataset = dataset.subset(row for row, example in enumerate(dataset.examples) if example.weight)
    dataset.check_trainable()
    return dataset if by_label is None else chosen.weighted_by_label(dataset, by_label)


@dataclass
class _Trainer:
    dataset: Dataset
    taught: Taught | None
    population: str | None  # the file to calibrate to
    seed: int
    ignored: Callable[[str], bool]
    is_calibrated: bool = True

    def fit(self, features: Features, settings: Settings, screen: Model | None = None) -> Model:
        """It learns from the features that it will see in use, so a screen rules out sentences here too."""
        task = self.dataset.task
        names = list(_feature_names(features, screen, self.dataset.texts))
        if not any(found is not None for found in names):
            raise LingrulesError(
                "The vocabulary is empty: no training text can be scored. Check the text column. "
                "Self-belief models read only sentences with a first-person word."
            )
        usable = self.dataset.subset(row for row, found in enumerate(names) if found is not None)
        usable.check_trainable()
        examples, by_code = usable.examples, usable.teaches_codes
        origins = [example.source if self.population else None for example in examples]
        sources = np.array(list(map(list(dict.fromkeys([self.population, *origins])).index, origins)))
        material = Material(
            task,
            [found for found in names if found is not None],
            np.array([example.shares(task.labels) for example in examples]),
            np.array([example.code_shares(task.codes) for example in examples]) if by_code else None,
            np.array([example.weight for example in examples], float),
            sources,
            self._folds(usable, np.flatnonzero(sources == 0)),
            list(_marked(features, usable)) if by_code and settings.marked_scale else [],
            features.word_places,
            self.ignored,
        )
        if self.taught:
            found = [each or [] for each in _feature_names(features, screen, self.taught.texts)]
            material = _with_teacher(material, found, self.taught, settings.teacher_weight)
        return fit_model(material, settings)

    def _folds(self, dataset: Dataset, rows: np.ndarray) -> list[list[int]]:
        population = dataset.subset(rows)
        groups = {example.group or row for row, example in enumerate(population.examples)}
        rarest = min(
            Counter(example.judgements[0].label for example in population.examples).values(), default=0
        )
        if len(population) >= _FEWEST_TO_CALIBRATE and min(len(groups), rarest) >= _FOLDS:
            return [rows[fold].tolist() for fold in population.folds(_FOLDS, self.seed) if fold]
        if self.is_calibrated:
            warnings.warn(
                f"The probabilities are not calibrated: that takes {_FEWEST_TO_CALIBRATE} texts in "
                f"{_FOLDS} groups, and {_FOLDS} texts of each label.",
                stacklevel=2,
            )
        self.is_calibrated = False
        return []


def _feature_names(
    features: Features, screen: Model | None, texts: Sequence[str]
) -> Iterator[list[str] | None]:
    """The features of all scored parts of each raw text together, or None if it has no such part."""
    read = labeller_class(features.rulebook.task).read
    for first in range(0, len(texts), _BATCH):
        cleaned = [clean(text, emoji=features.rulebook.emoji).text for text in texts[first : first + _BATCH]]
        spans, readings = read(features, screen, cleaned)
        parts = iter(readings.names())
        for text, found in zip(cleaned, spans, strict=True):
            names = [intern(name) for _ in found for name in next(parts)]
            yield names if text and found else None


def _marked(features: Features, dataset: Dataset) -> Iterator[Marked]:
    marks = [
        (row, mark.code, words)
        for row, example in enumerate(dataset.examples)
        for mark in example.marks or ()
        if mark.start is not None and (words := clean(example.text[mark.start : mark.end]).text)
    ]
    for (row, code, _), names in zip(marks, features.read([each[2] for each in marks]).names(), strict=True):
        yield Marked(row, code, names)


def _with_teacher(material: Material, names: list[list[str]], taught: Taught, weight: float) -> Material:
    """The teacher's texts have base rates of their own, since a corpus seldom has those of a coded sample."""
    if material.codes is not None and taught.codes is None:
        raise UsageError(f"The teacher {taught.teacher} gives no codes. Name another, or add --label-only.")
    return replace(
        material,
        names=[*material.names, *names],
        labels=np.vstack([material.labels, taught.labels]),
        codes=None if material.codes is None else np.vstack([material.codes, taught.codes]),  # type: ignore[list-item]
        weights=np.append(material.weights, np.full(len(names), weight)),
        sources=np.append(material.sources, np.full(len(names), material.sources.max() + 1)),
    )
