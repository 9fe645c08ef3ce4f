"""Load, restore and train `tfidf`, `bow`, `linear` and `fast`."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.linear import belief_labeller, text_labeller
from lingrules.linear.labeller import FEATURES_VERSION, LinearLabeller
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Features, PlainWords
from lingrules.linear.recipe import Recipe
from lingrules.linear.subjects import names_a_subject
from lingrules.linear.text_features import common_lists
from lingrules.models.storage import Saved, read_model, shipped_folder
from lingrules.rules.rulebook import Rulebook, RuleFiles, load_rulebook
from lingrules.text.parser import DEFAULT_PARSER

if TYPE_CHECKING:
    from lingrules.tasks.dataset import Dataset

logger = logging.getLogger(__name__)


def load(task: Task, name: str, *, parser: str | None = None) -> LinearLabeller:
    return restore(read_model(shipped_folder(task, name)), parser=parser)


def restore(saved: Saved, *, parser: str | None = None) -> LinearLabeller:
    config = saved.config
    if (version := config["features_version"]) > FEATURES_VERSION:
        raise LingrulesError(
            f"{saved.folder} uses newer features than this lingrules has. Upgrade lingrules."
        )
    rulebook = Rulebook.from_dict(saved.task, config["rulebook"])
    kind, features = reader(
        config["name"], rulebook, parser or config["parser"], version, config.get("reading")
    )
    model = Model.from_saved(config, saved.arrays)
    return kind(config["name"], features, model, config["card"], saved.arrays["seen"], version)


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
    keep_topics: bool | None = None,
    rules: RuleFiles = (),
    lexicons: str | Path | None = None,
    parser: str = DEFAULT_PARSER,
) -> LinearLabeller:
    """Train a model on a dataset. An option that is None has the model's own value.

    - `strength` is scikit-learn's C, and `min_count` the number of texts that a feature must occur in.
    - `ngram_range` and `stop_words` ("english", "none" or a list) are for `tfidf` and `bow`.
    - `class_weight` is "balanced", or a weight for each label.
    - `keep_topics` says whether to learn from names of groups and topic words. `linear` for whole texts does
      not, and the baselines, which are scikit-learn's, do.
    """
    from lingrules.linear import options
    from lingrules.linear.material import fit

    if rules and name != "linear":
        logger.info("The %s model has no rule hits among its features, so it ignores your rules.", name)
    task, recipe = dataset.task, recipes(dataset.task)[name].for_size(len(dataset))
    recipe = recipe._replace(
        strength=options.positive("C", strength, recipe.strength),
        min_count=min_count or recipe.min_count,
        stop_words=recipe.stop_words and stop_words is None,
    )
    if keep_topics is None:
        keep_topics = recipe.plain or task.finds_beliefs
    settings: Mapping[str, Any] = {}
    if recipe.plain:
        settings = options.plain_words(ngram_range, "english" if recipe.stop_words else stop_words)
    elif ngram_range is not None or stop_words is not None:
        raise UsageError(f"`ngram_range` and `stop_words` are for tfidf and bow. Leave them out for {name}.")
    elif not task.finds_beliefs:
        settings = common_lists(keep_topics=keep_topics)
    if class_weight is not None:
        dataset, recipe = options.weighted(dataset, class_weight), recipe._replace(balance=0)
    kind, features = reader(name, load_rulebook(task, rules, lexicons), parser, settings=settings)
    ignored = None if keep_topics else names_a_subject()
    return fit(kind, name, features, dataset, recipe, seed, ignored=ignored)


def reader(
    name: str,
    rulebook: Rulebook,
    parser: str,
    version: int = FEATURES_VERSION,
    settings: Mapping[str, Any] | None = None,
) -> tuple[type[LinearLabeller], Features]:
    """The class of labeller for a model's name, and its features, with their usual or these settings."""
    if rulebook.task.finds_beliefs:
        kind, features = belief_labeller.reader(name, rulebook, parser, version)
    else:
        kind, features = text_labeller.reader(name, rulebook, parser, version, settings)
    if settings and isinstance(features, PlainWords):
        features = PlainWords(features.rulebook, **settings)
    return kind, features


def recipes(task: Task) -> dict[str, Recipe]:
    """The settings of each kind of model, chosen by cross-validation on the training files."""
    return (belief_labeller if task.finds_beliefs else text_labeller).RECIPES
