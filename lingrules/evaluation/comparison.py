"""Several models on the same labelled texts."""

from __future__ import annotations

import logging
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules import registry
from lingrules.core import Task
from lingrules.errors import UsageError, suggest
from lingrules.evaluation import runs
from lingrules.evaluation.layout import cautions
from lingrules.evaluation.results import Results, summarise
from lingrules.evaluation.runs import BASELINES, Run
from lingrules.examples import teaching_set
from lingrules.io.download import ensure_parser
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import TaskName, is_built_in
from lingrules.tasks.dataset import Dataset

if TYPE_CHECKING:
    import pandas as pd

_FLAGS = {"strength": "C", "min_count": "min-df", "taught": "teacher"}
logger = logging.getLogger(__name__)
File = str | PathLike[str]


def benchmark(
    data: File | pd.DataFrame | Dataset | None = None,
    task: TaskName | None = None,
    models: File | Iterable[File] | Mapping[str, File] = (),
    *,
    text_column: str | None = None,
    label_columns: str | Sequence[str] = (),
    codes_columns: str | Sequence[str] = (),
    group_column: str | None = None,
    predictions: File | Sequence[File] = (),
    prediction_columns: str | Sequence[str] = (),
    cv: int | None = None,
    label_only: bool = False,
    against: str | None = None,
    resamples: int = 1000,
    seed: int = 0,
    fetch_parser: bool = False,
    reading: ReadOptions = GUESSED,
    **options: Any,
) -> Results:
    """Score models on a labelled file or DataFrame, or on the bundled synthetic set.

    Args:
        data: The labelled texts, as a file's path or a DataFrame. Left out, they are the synthetic set.
        task: `"self_belief"`, `"humility"` or a task's folder. Left out, it is that of a model's folder or
            the rule file, or else `"self_belief"`.
        models: The models to compare, which may include `"majority"` and `"random"`. A dict gives each a name
            to show. The default is those two and all built-in models.
        text_column: The column with the text, if it cannot be guessed.
        label_columns: The column with the label, or one for each annotator. The default is `label`.
        codes_columns: The column with the codes, or one for each annotator. The default is `codes`.
        group_column: Texts that share a value in this column stay together in folds and in resamples.
        predictions: Files of stored predictions, which are scored beside the models.
        prediction_columns: Columns of predicted labels, in `predictions` or else in `data`.
        cv: Retrain the trainable models in this many folds.
        label_only: With `cv`, train on the labels, without the codes.
        against: Test each model against this one, by a paired bootstrap.
        resamples: How many resamples the intervals rest on. With 0 there are no intervals.
        seed: Seeds the folds, the resamples and the training.
        fetch_parser: Whether to download spaCy's parser if a model needs it and it is missing.
        reading: What the flags `--sheet`, `--encoding`, `--input-format` and `--quoting` say of the file.
        **options: [Options of the models](#options). Each goes to the models that take it.

    Returns:
        An object that prints as a table and renders in a notebook. It has `to_frame()`, `to_dict()`,
            `to_text()`, `to_markdown()`, `to_latex()` and `to_html()`.

    Examples:
        >>> results = benchmark(task="humility", models=["majority", "rules"])
        >>> results.to_frame().index.tolist()
        ['majority', 'rules']
    """
    from lingrules.tasks.labelled import read_labelled

    if resamples < 0 or (cv is not None and cv < 2):
        raise UsageError("Give at least 2 folds, and 0 or more resamples.")
    if label_only and not cv:
        raise UsageError("--label-only says how to train inside folds. Add --cv K.")
    if against and not resamples:
        raise UsageError("A paired test needs resamples. Leave out `--resamples 0` or --against.")
    files, columns = _several(predictions), _several(prediction_columns)
    pairs = models.items() if isinstance(models, Mapping) else ((str(m), m) for m in _several(models))
    named = {name: str(model) for name, model in pairs}
    if isinstance(data, Dataset):
        dataset, stored = data, _stored(data, files, columns, text_column)
    else:
        task = registry.choose_task(task, named.values(), options.get("rules", ()))
        with _as_file(data, task) as file:
            dataset = read_labelled(
                file,
                task,
                text_column=text_column,
                label_columns=_several(label_columns),
                codes_columns=_several(codes_columns),
                group_column=group_column,
                keep_unlabellable=True,
                reading=reading,
            )
            stored = _stored(dataset, files, columns, text_column, file, reading)
    if not named and not isinstance(models, Mapping):
        usual = [] if stored else _usual_models(dataset.task, bool(cv))
        named = {name: name for name in (*BASELINES, *usual)}
    if twice := named.keys() & stored.keys():
        raise UsageError(f"{twice.pop()!r} names both a model and stored predictions. Rename the column.")
    if against and against not in named | stored:
        raise UsageError(f"{against!r} is not among the models compared. {suggest(against, named | stored)}")
    folds = [fold for fold in dataset.folds(cv, seed) if fold] if cv else None
    done = {}
    for name, run in _plan(dataset, named, options, folds, label_only, seed, fetch_parser).items():
        logger.info("Running %s", name)
        done[name] = run()
    settings = {"seed": seed, "resamples": resamples, "cv": cv, "label_only": label_only, "against": against}
    summary = summarise(dataset, done | stored, settings)
    for caution in cautions(summary):
        warnings.warn(caution, stacklevel=2)
    return Results(dataset, done | stored, summary)


def _several(value: Any) -> list[Any]:
    return [value] if isinstance(value, str | PathLike) else list(value)


@contextmanager
def _as_file(data: File | pd.DataFrame | None, task: Task) -> Iterator[Path]:
    """A DataFrame is read like a file, so that both get the same checks."""
    if data is None:
        yield teaching_set(task)
    elif isinstance(data, str | PathLike):
        yield Path(data)
    elif hasattr(data, "to_json") and hasattr(data, "columns"):
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "DataFrame.jsonl")
            data.to_json(path, orient="records", lines=True, date_format="iso")
            yield path
    else:
        raise UsageError("Give the labelled texts as a file's path or as a DataFrame.")


def _stored(
    dataset: Dataset,
    files: list[File],
    columns: list[str],
    text_column: str | None,
    labelled: Path | None = None,
    reading: ReadOptions = GUESSED,
) -> dict[str, Run]:
    """Stored predictions, named by their file, their column, or both."""
    from lingrules.evaluation.stored import read_predictions

    if columns and not files and str(labelled) == "-":
        raise UsageError("Standard input can be read only once. Save it as a file, and name that.")
    stored, truth = {}, [example.judgements[0].label for example in dataset.examples]
    for file in files or ([labelled] if columns and labelled else []):
        found = read_predictions(Path(file), dataset, columns, text_column, GUESSED if files else reading)
        for column, predictions in found.items():
            name = column if not files else str(file) if len(found) == 1 else f"{file}:{column}"
            stored[name] = Run("stored", predictions)
            if dataset.task.has_labels and [p.label for p in predictions] == truth:
                message = f"The column {column!r} of {Path(file).name} equals the true labels."
                warnings.warn(f"{message} If that is a slip, use --prediction-column.", stacklevel=3)
    return stored


def _usual_models(task: Task, in_folds: bool) -> list[str]:
    usual = [name for name in registry.built_in(task) if name != "rules" or load_rulebook(task).rules]
    if in_folds:
        return [*usual, *registry.trainable(task)]
    if is_built_in(task):
        if registry.transformer_is_ready(task):
            return [*usual, "transformer"]
        logger.info(
            "To compare our transformer too, name it once: --model transformer downloads its encoder."
        )
    return usual


def _plan(
    dataset: Dataset,
    named: Mapping[str, str],
    options: Mapping[str, Any],
    folds: runs.Folds | None,
    label_only: bool,
    seed: int,
    fetch_parser: bool,
) -> dict[str, Callable[[], Run]]:
    """How to run each model. All are checked and loaded first, so that a slip costs no work."""
    task = dataset.task
    retrained = {model for model in named.values() if folds and registry.is_trainable(task, model)}
    if folds and not retrained:
        warnings.warn("None of these models can be trained, so no model is retrained in folds.", stacklevel=3)
    taken = _share_out(task, [m for m in named.values() if m not in BASELINES], retrained, options)
    plan: dict[str, Callable[[], Run]] = {}
    for name, model in named.items():
        if model in BASELINES:
            plan[name] = partial(runs.run_baseline, model, dataset, folds, seed)
        elif folds and model in retrained:
            registry.check_training_needs(task, model, options, fetch_parser=fetch_parser)
            train = partial(runs.retrain, model, taken[model] | {"seed": seed}, label_only)
            plan[name] = partial(runs.cross_validate, train, dataset, folds)
        else:
            labeller = registry.load(task, model, **taken[model])
            plan[name] = partial(runs.run_model, labeller, dataset)
            if fetch_parser and labeller.parser:
                ensure_parser(labeller.parser)
    return plan


def _share_out(
    task: Task, models: list[str], retrained: set[str], options: Mapping[str, Any]
) -> dict[str, dict[str, Any]]:
    """The options of each model. One that no model takes is an error."""
    if options.get("prompted") and not task.finds_beliefs:
        raise UsageError("--prompted applies to self beliefs only. Leave it out.")
    taken = {m: registry.usable_options(task, m, options, training=m in retrained) for m in models}
    if "prompted" in options:
        for model in retrained:
            taken[model]["prompted"] = options["prompted"]
    for option in options:
        flag = "--" + _FLAGS.get(option, option).replace("_", "-")
        if not (takers := [model for model in taken if option in taken[model]]):
            raise UsageError(
                f"None of the models compared takes {flag}. Leave it out, or add a model that does. "
                "Options for training need --cv K."
            )
        if len(takers) < len(taken):
            logger.info("%s applies to %s only.", flag, ", ".join(takers))
    return taken
