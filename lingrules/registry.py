"""From a model's name or folder to a labeller.

Each kind of model is a module with up to three functions, whose keyword-only parameters are its options:
`load(task, name)`, `restore(saved)` for its model folders, and `train(dataset, name)`.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.core import HUMILITY, SELF_BELIEF, Labeller, Task
from lingrules.errors import LingrulesError, UsageError, require_extra, suggest
from lingrules.storage import MODEL_FILE, damaged, read_model

if TYPE_CHECKING:
    from lingrules.datasets import Dataset

BUILT_IN = {
    SELF_BELIEF: ("theoretical", "rules", "tfidf", "bow", "linear", "fast"),
    HUMILITY: ("rules", "tfidf", "bow", "linear"),
}
_MODULES = {
    "theoretical": "self_belief.theoretical",
    "self_belief_rules": "self_belief.rules",
    "humility_rules": "humility.rules",
    "linear": "linear.models",
    "hf": "bridge.hf",
    "spacy": "bridge.spacy_pipeline",
    "llm": "bridge.llm",
}
ModelName = str | PathLike[str] | None


def load(task: Task, model: ModelName = None, **options: Any) -> Labeller:
    """The labeller for a built-in name, a folder, `hf:NAME` or `llm:NAME`."""
    name = str(model or task.default_model)
    if options.pop("prompted", False):
        from lingrules.self_belief.prompted import Prompted

        if task != SELF_BELIEF:
            raise UsageError("`prompted` applies to self beliefs only. Leave it out.")
        return Prompted(load(task, name, **options), None if name in BUILT_IN[task] else Path(name))
    function, arguments = _loader(task, name)
    _check_options(name, function, options)
    try:
        return function(*arguments, **options)
    except (KeyError, TypeError, IndexError, AttributeError) as error:
        if function.__name__ == "restore":
            raise damaged(Path(name), error) from error
        raise


def train(dataset: Dataset, model: str, **options: Any) -> Labeller:
    """Train a model of the named kind on the dataset."""
    if not is_trainable(dataset.task, model):
        names = [name for name in BUILT_IN[dataset.task] if is_trainable(dataset.task, name)]
        raise UsageError(
            f"{model!r} cannot be trained for {dataset.task.name}. {suggest(model, [*names, 'hf:BASE'])}"
        )
    function = _function(_kind(dataset.task, model), "train")
    _check_options(model, function, options)
    dataset.check_trainable()
    return function(dataset, model, **options)


def is_trainable(task: Task, model: str) -> bool:
    return model.startswith("hf:") or (model in BUILT_IN[task] and _kind(task, model) == "linear")


def check_training_needs(task: Task, model: str, options: Mapping[str, Any], *, fetch_parser: bool) -> None:
    """Find what training this model needs before any work starts."""
    from lingrules.text.download import ensure_parser
    from lingrules.text.parser import DEFAULT_PARSER

    if model.startswith("hf:"):
        require_extra("transformers")
    elif fetch_parser and (task, model) == (SELF_BELIEF, "linear"):
        ensure_parser(options.get("parser", DEFAULT_PARSER))


def usable_options(
    task: Task, model: str, options: Mapping[str, Any], *, training: bool = False
) -> dict[str, Any]:
    """Those of the options that this model takes, for commands that run several models."""
    if training:
        known = _option_names(_function(_kind(task, model), "train"))
    else:
        known = [*_option_names(_loader(task, model)[0]), "prompted"]
    return {name: value for name, value in options.items() if name in known}


def _loader(task: Task, name: str) -> tuple[Callable[..., Labeller], tuple[Any, ...]]:
    kind = _kind(task, name)
    if kind != "folder":
        return _function(kind, "load"), (task, name)
    saved = read_model(Path(name))
    if saved.kind == "topics":
        raise UsageError(f"{name} is a topic model, which gives no labels. Use `lingrules topics score`.")
    if saved.task != task:
        raise UsageError(f"{name} is a model for {saved.task.name}. Give that as the task.")
    if saved.kind not in _MODULES:
        raise LingrulesError(f"{name} holds an unknown kind of model, {saved.kind!r}. Upgrade lingrules.")
    return _function(saved.kind, "restore"), (saved,)


def _kind(task: Task, name: str) -> str:
    if name in BUILT_IN[task]:
        return {"theoretical": "theoretical", "rules": f"{task.name}_rules"}.get(name, "linear")
    if name.startswith(("hf:", "llm:")):
        return name.partition(":")[0]
    for file, kind in ((MODEL_FILE, "folder"), ("config.cfg", "spacy"), ("config.json", "hf")):
        if Path(name, file).is_file():
            return kind
    if Path(name).is_dir():
        raise LingrulesError(f"{name} has no {MODEL_FILE}. Name a folder that `lingrules train` wrote.")
    raise UsageError(
        f"{name!r} is neither a {task.name} model nor a folder. "
        f"{suggest(name, [*BUILT_IN[task], 'hf:NAME', 'llm:NAME'])}"
    )


def _function(kind: str, name: str) -> Callable[..., Labeller]:
    return getattr(import_module(f"lingrules.{_MODULES[kind]}"), name)


def _option_names(function: Callable[..., Labeller]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY]


def _check_options(model: str, function: Callable[..., Labeller], options: Mapping[str, Any]) -> None:
    known = _option_names(function)
    for option in options.keys() - known:
        if option in ("rules", "lexicons"):
            fix = "It is fixed as it was saved. Use the `rules` model, or train a new one with this option."
        else:
            public = [name for name in known if not name.startswith("_")]
            fix = suggest(option, public) if public else "Leave it out."
        raise UsageError(f"The model {model!r} does not take the option {option!r}. {fix}")
