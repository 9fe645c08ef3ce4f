"""Load, restore and train `tfidf`, `bow`, `linear` and `fast`."""

from __future__ import annotations

import logging
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.models.linear import belief_labeller, text_labeller
from lingrules.models.linear.labeller import FEATURES_VERSION, LinearLabeller
from lingrules.models.linear.model import Model
from lingrules.models.linear.ngrams import Features
from lingrules.models.linear.recipe import Recipe
from lingrules.models.storage import Saved, read_model
from lingrules.rules.rulebook import Rulebook, RuleFiles, load_rulebook
from lingrules.text.parser import DEFAULT_PARSER

if TYPE_CHECKING:
    from lingrules.tasks.dataset import Dataset

logger = logging.getLogger(__name__)


def shipped_folder(task: Task, name: str) -> Path:
    return Path(__file__).parents[1] / "shipped" / f"{task.name}-{name}"


def load(task: Task, name: str, *, parser: str | None = None) -> LinearLabeller:
    return restore(read_model(shipped_folder(task, name)), parser=parser)


def restore(saved: Saved, *, parser: str | None = None) -> LinearLabeller:
    config = saved.config
    if (version := config["features_version"]) > FEATURES_VERSION:
        raise LingrulesError(
            f"{saved.folder} uses newer features than this lingrules has. Upgrade lingrules."
        )
    rulebook = Rulebook.from_dict(saved.task, config["rulebook"])
    kind, features = reader(config["name"], rulebook, parser or config["parser"], version)
    model = Model.from_saved(config, saved.arrays)
    return kind(config["name"], features, model, config["card"], saved.arrays["seen"], version)


def train(
    dataset: Dataset,
    name: str,
    *,
    seed: int = 0,
    strength: float | None = None,
    min_count: int | None = None,
    rules: RuleFiles = (),
    lexicons: str | Path | None = None,
    parser: str = DEFAULT_PARSER,
) -> LinearLabeller:
    from lingrules.models.linear.material import fit

    if rules and name != "linear":
        logger.info("The %s model has no rule hits among its features, so it ignores your rules.", name)
    recipe = recipes(dataset.task)[name].for_size(len(dataset))
    recipe = recipe._replace(strength=strength or recipe.strength, min_count=min_count or recipe.min_count)
    kind, features = reader(name, load_rulebook(dataset.task, rules, lexicons), parser)
    return fit(kind, name, features, dataset, recipe, seed)


def reader(
    name: str, rulebook: Rulebook, parser: str, version: int = FEATURES_VERSION
) -> tuple[type[LinearLabeller], Features]:
    """The class of labeller for a model's name, and its features."""
    return _family(rulebook.task).reader(name, rulebook, parser, version)


def recipes(task: Task) -> dict[str, Recipe]:
    """The settings of each kind of model, chosen by cross-validation on the training files."""
    return _family(task).RECIPES


def _family(task: Task) -> ModuleType:
    return belief_labeller if task.finds_beliefs else text_labeller
