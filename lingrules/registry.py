"""From a model's name or folder to a labeller.

Each kind of model has up to three functions, which take its options as keywords: `load(task, name)`,
`restore(saved)` for its model folders, and `train(dataset, name)`.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError, UsageError, require_extra, suggest
from lingrules.models.storage import (
    MODEL_FILE,
    damaged,
    digest,
    model_files,
    model_task,
    read_model,
    shipped_folder,
)
from lingrules.rules.rulebook import RuleFiles, as_paths, named_task
from lingrules.tasks import SELF_BELIEF, TaskName, get_task, is_built_in
from lingrules.transformer.sources import SHIPPED, runs_without_download

if TYPE_CHECKING:
    from lingrules.models.teaching import Taught
    from lingrules.tasks.dataset import Dataset


class Function(NamedTuple):
    module: str
    options: str = ""  # their names, parted by spaces


_CONNECTION = "base_url concurrency request_timeout retries reply_cache dry_run"
_STYLE = "templates temperature top_p reply_tokens ask code_wording few_shot chain_of_thought refine"
FUNCTIONS = {
    ("theoretical", "load"): Function(
        "beliefs.theoretical", "lexicons norms concreteness_threshold verbnet parser"
    ),
    ("theoretical", "restore"): Function("beliefs.theoretical", "parser"),
    ("self_belief_rules", "load"): Function("beliefs.rules", "rules lexicons parser"),
    ("self_belief_rules", "restore"): Function("beliefs.rules", "parser"),
    ("rules", "load"): Function("rules.labeller", "rules lexicons"),
    ("rules", "restore"): Function("rules.labeller"),
    ("linear", "load"): Function("linear.loading", "parser"),
    ("linear", "restore"): Function("linear.loading", "parser"),
    ("linear", "train"): Function(
        "linear.training",
        """seed strength min_count ngram_range stop_words class_weight balance keep_topics ignore no_vectors
        file_weights calibrate_to taught teacher_weight min_support rules lexicons parser""",
    ),
    ("hf", "load"): Function("transformer.loading", "device precision label_map tokenizer"),
    ("hf", "restore"): Function("transformer.loading", "device precision label_map"),
    ("hf", "train"): Function(
        "transformer.loading",
        """seed device precision tokenizer adapter preset epochs max_steps batch_size learning_rate
        freeze_layers keep_group_names balance pretrain held_out checkpoints""",
    ),
    ("spacy", "load"): Function("transformer.spacy_pipeline", "label_map"),
    ("spacy", "restore"): Function("transformer.spacy_pipeline"),
    ("llm", "load"): Function("llm.labeller", f"{_STYLE} {_CONNECTION}"),
    ("llm", "restore"): Function("llm.labeller", _CONNECTION),
}
_ANY_MODEL = ("prompted", "keep_quotes")
_LINEAR = ("tfidf", "bow", "linear")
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


def given(**options: Any) -> dict[str, Any]:
    """Those of the options that are not left at their defaults."""
    return {
        name: value for name, value in options.items() if value is not False and value not in (None, (), [])
    }


def default_model(task: Task, options: Mapping[str, Any]) -> str:
    return "rules" if any(map(options.get, ("rules", "lexicons", "prompted"))) else task.default_model


def load(task: Task, model: ModelName = None, **options: Any) -> Labeller:
    """The labeller for a built-in name, a folder, `hf:NAME` or `llm:NAME`.

    Without a model it is the task's default, or `rules` if rule files, word lists or `prompted` are given.
    """
    name = str(model or default_model(task, options))
    keeps_quotes = bool(options.pop("keep_quotes", False))
    if options.pop("prompted", False):
        from lingrules.beliefs.prompted import Prompted

        if not task.finds_beliefs:
            raise UsageError("`prompted` applies to self beliefs only. Leave it out.")
        labeller: Labeller = Prompted(
            load(task, name, **options), None if name in built_in(task) else Path(name)
        )
    else:
        (kind, action), arguments = _loader(task, name)
        function = _function(kind, action, name, options)
        try:
            labeller = function(*arguments)
        except (KeyError, TypeError, IndexError, AttributeError) as error:
            if action == "restore":
                raise damaged(Path(name), error) from error
            raise
    labeller.keeps_quotes = keeps_quotes
    return labeller


def train(dataset: Dataset, model: str, **options: Any) -> Labeller:
    """Train a model of the named kind on the dataset."""
    check_trainable(dataset, model)
    return _function(_kind(dataset.task, model), "train", model, options)(dataset, model)


def check_trainable(dataset: Dataset, model: str) -> None:
    if not is_trainable(dataset.task, model):
        names = trainable(dataset.task)
        raise UsageError(
            f"{model!r} cannot be trained for {dataset.task.name}. {suggest(model, [*names, 'hf:BASE'])}"
        )
    dataset.check_trainable()


def teach(
    task: Task, teacher: str, corpus: Iterable[str | None], scores: Path | None = None, **options: Any
) -> Taught:
    """What `train` takes as `taught`. A transformer is known by its files, so kept scores need no torch."""
    from lingrules.models import teaching

    labeller = cache(partial(load, task, teacher, **options))
    folder = shipped_folder(task, teacher) if teacher == SHIPPED else Path(teacher)
    if (folder / MODEL_FILE).is_file() and _loader(task, teacher)[0][0] == "hf":
        files = [hashlib.sha256(path.read_bytes()).hexdigest() for path in model_files(folder)]
        identity = digest([files, options.get("label_map")])
    else:
        identity = digest([task.name, task.labels, labeller().describe()["hash"]])
    return teaching.teach(task, teaching.Teacher(teacher, identity, labeller), corpus, scores)


def is_trainable(task: Task, model: str) -> bool:
    return is_transformer(task, model) or model in trainable(task)


def is_transformer(task: Task, model: str) -> bool:
    return model.startswith("hf:") or (model == SHIPPED and is_built_in(task))


def transformer_is_ready(task: Task) -> bool:
    """Whether the task's shipped transformer can run with no download."""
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
    function = FUNCTIONS[(_kind(task, model), "train") if training else _loader(task, model)[0]]
    known = [*function.options.split(), *(() if training else _ANY_MODEL)]
    return {name: value for name, value in options.items() if name in known}


def _loader(task: Task, name: str) -> tuple[tuple[str, str], tuple[Any, ...]]:
    """The key of the function that gives this model, and its arguments."""
    kind = _kind(task, name)
    if kind == "linear" and name not in built_in(task):
        raise UsageError(
            f"No {name} model ships for {task.name}. Train one with `lingrules train`, and name its folder."
        )
    if kind != "folder":
        return (kind, "load"), (task, name)
    saved = read_model(Path(name))
    if saved.kind == "topics":
        raise UsageError(f"{name} is a topic model, which gives no labels. Use `lingrules topics score`.")
    if saved.task != task:
        if saved.task.name == task.name:
            raise UsageError(
                f"{name} has other labels or codes than the task. Retrain, or leave the task out."
            )
        raise UsageError(f"{name} is a model for {saved.task.name}. Give that as the task.")
    if (saved.kind, "restore") not in FUNCTIONS:
        raise LingrulesError(f"{name} holds an unknown kind of model, {saved.kind!r}. Upgrade lingrules.")
    return (saved.kind, "restore"), (saved,)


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


def _function(kind: str, action: str, model: str, options: Mapping[str, Any]) -> Callable[..., Labeller]:
    """The function with its options. One that it does not know is an error."""
    module, known = FUNCTIONS[kind, action].module, FUNCTIONS[kind, action].options.split()
    if (option := next((name for name in options if name not in known), None)) is not None:
        if option in ("rules", "lexicons"):
            fix = "It is fixed as it was saved. Use the `rules` model, or train a new one with this option."
        else:
            fix = suggest(option, known) if known else "Leave it out."
        raise UsageError(f"The model {model!r} does not take the option {option!r}. {fix}")
    return partial(getattr(import_module(f"lingrules.{module}"), action), **options)
