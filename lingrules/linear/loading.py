"""Load `tfidf`, `bow`, `linear` and `fast`."""

from collections.abc import Mapping
from typing import Any

from lingrules.beliefs.features import WORD_LISTS, SyntaxFeatures, WordFeatures
from lingrules.beliefs.traits import TRAIT_LISTS
from lingrules.core import Task
from lingrules.linear.belief_labeller import BeliefLabeller
from lingrules.linear.features import Features, PlainWords
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.model import Model
from lingrules.linear.released_features import ReleasedFeatures
from lingrules.linear.text_features import RuleFeatures
from lingrules.linear.text_labeller import TextLabeller
from lingrules.models.storage import Saved, read_model, shipped_folder
from lingrules.rules.rulebook import Rulebook


def load(task: Task, name: str, *, parser: str | None = None) -> LinearLabeller:
    return restore(read_model(shipped_folder(task, name)), parser=parser)


def restore(saved: Saved, *, parser: str | None = None) -> LinearLabeller:
    config, arrays = saved.config, saved.arrays
    rulebook = Rulebook.from_dict(saved.task, config["rulebook"])
    features = make_features(config["features"], rulebook, parser or config["parser"], config["reading"])
    model = Model.from_saved(config, arrays)
    screen = Model.from_saved(config["screen"], arrays, "screen_") if "screen" in config else None
    parts = config["name"], features, model, config["card"], arrays["seen"], screen, config.get("content")
    return labeller_class(saved.task)(*parts)


def labeller_class(task: Task) -> type[LinearLabeller]:
    return BeliefLabeller if task.finds_beliefs else TextLabeller


def make_features(kind: str, rulebook: Rulebook, parser: str, settings: Mapping[str, Any]) -> Features:
    """Each keeps only the rules and word lists that it or its labeller uses."""
    makers = {
        PlainWords.kind: lambda: PlainWords(rulebook.only_lists(TRAIT_LISTS), **settings),
        WordFeatures.kind: lambda: WordFeatures(rulebook.only_lists(WORD_LISTS), **settings),
        SyntaxFeatures.kind: lambda: SyntaxFeatures(rulebook, parser, **settings),
        RuleFeatures.kind: lambda: RuleFeatures(rulebook, **settings),
        ReleasedFeatures.kind: lambda: ReleasedFeatures(rulebook),
    }
    return makers[kind]()
