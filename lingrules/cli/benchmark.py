"""`lingrules benchmark`: compare models on labelled texts."""

import json
from pathlib import Path
from typing import Any

import click

from lingrules.cli import model_options
from lingrules.cli.hf_options import FINE_TUNING_OPTIONS
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.llm_options import dry_run_option
from lingrules.cli.options import (
    FILE,
    INPUT,
    collect,
    columns_option,
    is_given,
    labelled_options,
    seed_option,
    task_option,
)
from lingrules.cli.outputs import OUTPUT, writes
from lingrules.cli.printing import terminal_width
from lingrules.cli.progress import show_progress
from lingrules.cli.teacher import TEACHER_OPTIONS, TeachingCommand, check_teacher, with_teacher
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs

_FORMATS = ("json", "markdown", "latex", "html")


@click.command("benchmark", cls=TeachingCommand)
@click.argument("file", type=INPUT, required=False)
@click.option(
    "--data", metavar="NAME", help="Score on a public set that `data list` shows, in place of FILE."
)
@task_option
@click.option(
    "--model",
    "models",
    metavar="M",
    multiple=True,
    help="A model, or `majority` or `random`; repeat for more. [default: those two and all built-in models]",
)
@labelled_options
@click.option(
    "--predictions", type=FILE, multiple=True, help="A file of stored predictions; repeat for more."
)
@columns_option(
    "--prediction-column",
    "prediction_columns",
    help="A column of predicted labels, in --predictions or else in FILE.",
)
@click.option(
    "--cv", type=click.IntRange(min=2), metavar="K", help="Retrain the trainable models in K folds."
)
@click.option("--label-only", is_flag=True, help="With --cv: train on the label, without the codes.")
@click.option("--against", metavar="M", help="Test each model against this one, by a paired bootstrap.")
@click.option(
    "--resamples", type=click.IntRange(min=0), default=1000, show_default=True, help="0: no intervals."
)
@seed_option
@click.option(
    "--details", is_flag=True, help="Also show classes, codes, confusion matrices and all intervals."
)
@click.option("--json", type=OUTPUT, metavar="OUT", help="Write every figure as JSON. Any OUT may be `-`.")
@click.option("--markdown", type=OUTPUT, metavar="OUT", help="Write the tables as Markdown.")
@click.option("--latex", type=OUTPUT, metavar="OUT", help="Write the tables as LaTeX.")
@click.option("--html", type=OUTPUT, metavar="OUT", help="Write a report with a plot and the texts.")
@writes
@dry_run_option
@collect(*model_options.ALL, FINE_TUNING_OPTIONS, LINEAR_OPTIONS, TEACHER_OPTIONS)
def command(
    file: Path | None,
    data: str | None,
    task: Task,
    details: bool,
    outputs: Outputs,
    options: dict[str, Any],
    **arguments: Any,
) -> None:
    """Compare models on a labelled file, or on a public set.

    Without either, it runs on a small bundled set of synthetic texts.
    """
    from lingrules.evaluation import benchmark

    if data:
        file, task = _public(data, file, task)
        outputs = outputs.reading([file])
    if arguments.pop("dry_run"):
        _dry_run(file, task, options, arguments)
        return
    paths = {name: path for name in _FORMATS if (path := arguments.pop(name))}
    check_teacher(options)
    if "teacher" in options:
        if not arguments["cv"]:
            raise UsageError("A teacher helps to train a model inside folds. Add --cv K.")
        options = with_teacher(task, "linear", options, arguments["text_column"])
    results = benchmark(file, task, fetch_parser=True, **arguments, **options)
    writers = {
        "json": lambda: json.dumps(results.to_dict(), indent=2, allow_nan=False),
        "markdown": lambda: results.to_markdown(details),
        "latex": lambda: results.to_latex(details),
        "html": results.to_html,
    }
    for name, path in paths.items():
        outputs.text(writers[name]() + "\n", path)
    if Path("-") not in paths.values():
        click.echo(results.to_text(details, terminal_width()))


def _public(name: str, file: Path | None, task: Task) -> tuple[Path, Task]:
    from lingrules.tasks.public import find_set

    wanted = find_set(name)
    if file:
        raise UsageError("Give FILE or --data, not both.")
    if not wanted.is_labelled:
        raise UsageError(f"{name} has no labels. Name a set that `lingrules data list` shows for testing.")
    if is_given("task") and task != wanted.task:
        raise UsageError(f"{name} is labelled for {wanted.task.name}. Leave out --task.")
    with show_progress(unit="source files") as progress:
        return wanted.get(None, progress), wanted.task


def _dry_run(file: Path | None, task: Task, options: dict[str, Any], arguments: dict[str, Any]) -> None:
    from lingrules import registry
    from lingrules.evaluation.runs import BASELINES, run_model
    from lingrules.examples import teaching_set
    from lingrules.run.dry_run import dry_run, is_language_model
    from lingrules.tasks.labelled import read_labelled

    columns = {name: arguments[name] for name in ("text_column", "label_columns", "codes_columns", "reading")}
    dataset = read_labelled(file or teaching_set(task), task, **columns)
    models = [m for m in arguments["models"] if m not in BASELINES and is_language_model(task, m)]
    if not models:
        raise UsageError("--dry-run applies to language models only. Add --model llm:NAME.")
    for model in models:
        taken = registry.usable_options(task, model, options)
        click.echo(dry_run(task, model, taken, lambda labeller: run_model(labeller, dataset)))
