"""From a model's name or folder to a labeller.

Each kind of model is a module with up to three functions, whose keyword-only parameters are its options:
`load(task, name)`, `restore(saved)` for its model folders, and `train(dataset, name)`. A parameter whose
default is a dataclass stands for that class's fields.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass, replace
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError, UsageError, require_extra, suggest
from lingrules.models.storage import MODEL_FILE, damaged, model_task, read_model
from lingrules.rules.rulebook import RuleFiles, as_paths, named_task
from lingrules.tasks import SELF_BELIEF, TaskName, get_task, is_built_in
from lingrules.transformer.sources import SHIPPED, runs_without_download

if TYPE_CHECKING:
    from lingrules.tasks.dataset import Dataset

_LINEAR = ("tfidf", "bow", "linear")
_MODULES = {
    "theoretical": "beliefs.theoretical",
    "self_belief_rules": "beliefs.rules",
    "rules": "rules.labeller",
    "humility_rules": "rules.labeller",  # as format 1 calls it
    "linear": "linear.loading",
    "hf": "transformer.loading",
    "spacy": "transformer.spacy_pipeline",
    "llm": "llm.labeller",
}
ModelName = str | PathLike[str] | None


def built_in(task: Task) -> tuple[str, ...]:
    """The models that can label for this task by name, with no training."""
    if not is_built_in(task):
        return ("rules",)
    return (*(["theoretical"] if task.finds_beliefs else []), "rules", *trainable(task))


def trainable(task: Task) -> tuple[str, ...]:
    return (*_LINEAR, "fast") if task.finds_beliefs else _LINEAR


def choose_task(task: TaskName | None, models: Iterable[ModelName] = (), rules: RuleFiles = ()) -> Task:
    """The task that is named; else that of a model folder, or of a rule file; else self beliefs."""
    folders = (Path(str(model).removeprefix("hf:")) for model in models if model)
    embedded = (found for folder in folders if (found := model_task(folder)))
    if task is None:
        named = (found for path in as_paths(rules) if path.is_file() and (found := named_task(path)))
        return next(embedded, None) or next(named, SELF_BELIEF)
    try:
        return get_task(task)
    except UsageError:
        if (found := next(embedded, None)) and found.name == Path(str(task)).name:
            return found  # its folder is gone
        raise


def open_model(task: TaskName | None, model: ModelName, options: Mapping[str, Any]) -> Labeller:
    """As `load`, for a task that is given by its name or folder, or left to `choose_task`."""
    return load(choose_task(task, [model], options.get("rules", ())), model, **options)


def load(task: Task, model: ModelName = None, **options: Any) -> Labeller:
    """The labeller for a built-in name, a folder, `hf:NAME` or `llm:NAME`.

    Without a model it is the task's default, or `rules` if rule files or word lists are given.
    """
    name = str(model or ("rules" if options.get("rules") or options.get("lexicons") else task.default_model))
    if options.pop("prompted", False):
        from lingrules.beliefs.prompted import Prompted

        if not task.finds_beliefs:
            raise UsageError("`prompted` applies to self beliefs only. Leave it out.")
        return Prompted(load(task, name, **options), None if name in built_in(task) else Path(name))
    function, arguments = _loader(task, name)
    given = _arguments(name, function, options)
    try:
        return function(*arguments, **given)
    except (KeyError, TypeError, IndexError, AttributeError) as error:
        if function.__name__ == "restore":
            raise damaged(Path(name), error) from error
        raise


def train(dataset: Dataset, model: str, **options: Any) -> Labeller:
    """Train a model of the named kind on the dataset."""
    if not is_trainable(dataset.task, model):
        names = trainable(dataset.task)
        raise UsageError(
            f"{model!r} cannot be trained for {dataset.task.name}. {suggest(model, [*names, 'hf:BASE'])}"
        )
    function = _function(_kind(dataset.task, model), "train")
    given = _arguments(model, function, options)
    dataset.check_trainable()
    return function(dataset, model, **given)


def is_trainable(task: Task, model: str) -> bool:
    return is_transformer(task, model) or model in trainable(task)


def is_transformer(task: Task, model: str) -> bool:
    return model.startswith("hf:") or (model == SHIPPED and is_built_in(task))


def transformer_is_ready(task: Task) -> bool:
    """Whether the task's shipped transformer can run with no download."""
    from lingrules.models.storage import shipped_folder

    return is_built_in(task) and runs_without_download(shipped_folder(task, SHIPPED))


def check_training_needs(task: Task, model: str, options: Mapping[str, Any], *, fetch_parser: bool) -> None:
    """Find what training this model needs before any work starts."""
    from lingrules.io.download import ensure_parser
    from lingrules.text.parser import DEFAULT_PARSER

    if is_transformer(task, model):
        require_extra("transformers")
    elif fetch_parser and task.finds_beliefs and model == "linear":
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
    if kind == "linear" and name not in built_in(task):
        raise UsageError(
            f"No {name} model ships for {task.name}. Train one with `lingrules train`, and name its folder."
        )
    if kind != "folder":
        return _function(kind, "load"), (task, name)
    saved = read_model(Path(name))
    if saved.kind == "topics":
        raise UsageError(f"{name} is a topic model, which gives no labels. Use `lingrules topics score`.")
    if saved.task != task:
        if saved.task.name == task.name:
            raise UsageError(
                f"{name} has other labels or codes than the task. Retrain, or leave the task out."
            )
        raise UsageError(f"{name} is a model for {saved.task.name}. Give that as the task.")
    if saved.kind not in _MODULES:
        raise LingrulesError(f"{name} holds an unknown kind of model, {saved.kind!r}. Upgrade lingrules.")
    return _function(saved.kind, "restore"), (saved,)


def _kind(task: Task, name: str) -> str:
    if name in trainable(task):
        return "linear"
    if name in built_in(task):
        return "self_belief_rules" if name == "rules" and task.finds_beliefs else name
    if is_transformer(task, name):
        return "hf"
    if name.startswith("llm:"):
        return "llm"
    for file, kind in ((MODEL_FILE, "folder"), ("config.cfg", "spacy"), ("config.json", "hf")):
        if Path(name, file).is_file():
            return kind
    if Path(name).is_dir():
        raise LingrulesError(f"{name} has no {MODEL_FILE}. Name a folder that `lingrules train` wrote.")
    known = [*built_in(task), *([SHIPPED] if is_built_in(task) else []), "hf:NAME", "llm:NAME"]
    raise UsageError(f"{name!r} is neither a {task.name} model nor a folder. {suggest(name, known)}")


def _function(kind: str, name: str) -> Callable[..., Labeller]:
    return getattr(import_module(f"lingrules.{_MODULES[kind]}"), name)


def _defaults(function: Callable[..., Labeller]) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters.values()
    return {each.name: each.default for each in parameters if each.kind is each.KEYWORD_ONLY}


def _option_names(function: Callable[..., Labeller]) -> list[str]:
    groups = (vars(v) if is_dataclass(v) else [name] for name, v in _defaults(function).items())
    return [name for group in groups for name in group]


def _arguments(model: str, function: Callable[..., Labeller], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as the function takes them. One that it does not know is an error."""
    known, given = _option_names(function), dict(options)
    if (option := next((name for name in options if name not in known), None)) is not None:
        if option in ("rules", "lexicons"):
            fix = "It is fixed as it was saved. Use the `rules` model, or train a new one with this option."
        else:
            fix = suggest(option, known) if known else "Leave it out."
        raise UsageError(f"The model {model!r} does not take the option {option!r}. {fix}")
    for name, group in _defaults(function).items():
        if is_dataclass(group):
            given[name] = replace(group, **{key: given.pop(key) for key in vars(group) if key in given})  # type: ignore[type-var]
    return given
