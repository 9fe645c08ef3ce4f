"""Options that several commands share."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from lingrules.core import Labeller, Task

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
INPUT = click.Path(exists=True, allow_dash=True, path_type=Path)


def _conditions(_context: Any, _parameter: Any, values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    if any("=" not in value for value in values):
        raise click.BadParameter("write COLUMN=VALUE, as in subreddit=AskReddit.")
    return tuple(tuple(value.split("=", 1)) for value in values)


def task_option_for(default: str | None = None) -> Decorator:
    """Adds --task. Left out, it is the default, or else the task of the command's model or rule file."""
    usual = default or "that of the model's folder or the rule file, or else self_belief"
    option = click.option(
        "--task",
        metavar="TASK",
        default=default,
        help=f"What to measure: self_belief, humility or a task's folder. [default: {usual}]",
    )

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def run(task: str | None, **arguments: Any) -> Any:
            from lingrules.registry import choose_task

            models = [*arguments.get("models", ()), arguments.get("model"), arguments.get("teacher")]
            rules = (*arguments.get("rules", ()), *arguments.get("rule_files", ()))
            return function(**arguments, task=choose_task(task, models, rules))

        return option(run)

    return decorate


task_option = task_option_for()
model_option = click.option(
    "--model",
    metavar="M",
    help="theoretical, rules, tfidf, bow, linear, fast, transformer, a folder, hf:NAME or llm:NAME. "
    "[default: linear, but rules for your own task, and with --rules, --lexicons or --prompted]",
)
where_option = click.option(
    "--where",
    metavar="C=VALUE",
    multiple=True,
    callback=_conditions,
    help="Take only such rows; C!=VALUE takes the others.",
)
context_option = click.option(
    "--context-column", metavar="C", help="The column with what each text replies to."
)
seed_option = click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="Random seed.")
files_argument = click.argument("files", metavar="FILE...", nargs=-1, required=True, type=INPUT)


def together(*options: Decorator) -> Decorator:
    return lambda function: functools.reduce(lambda inner, option: option(inner), options[::-1], function)


_reading_flags = together(
    click.option("--sheet", metavar="NAME", help="The sheet of a workbook, or the file in a zip, to read."),
    click.option("--encoding", metavar="NAME", help="The input's encoding, if the guess is wrong."),
    click.option(
        "--input-format",
        type=click.Choice(["csv", "tsv", "jsonl", "json", "vtt", "srt", "text"]),
        help="The input's format, if the guess is wrong.",
    ),
    click.option(
        "--quoting",
        type=click.Choice(["excel", "none"]),
        help="Whether quotes enclose cells, as in Excel, or are ordinary characters.",
    ),
)


def reading_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the flags on how FILE is read. The command receives them as one value, `reading`."""

    @functools.wraps(function)
    def run(sheet: str, encoding: str, input_format: str, quoting: str, **arguments: Any) -> Any:
        from lingrules.io.read_options import ReadOptions

        return function(**arguments, reading=ReadOptions(encoding, input_format, sheet, quoting))

    return _reading_flags(run)


# Whatever reads texts from a file also takes the flags on how to read it.
text_column_option = together(
    click.option(
        "--text-column",
        metavar="C",
        help="The column with the text. A.B is the field B inside A, and A,B is the first that a record has.",
    ),
    reading_options,
)
# Where a labelled file keeps what, named as `read_labelled` names them.
annotator_options = together(
    click.option(
        "--label-column",
        "label_columns",
        metavar="C",
        multiple=True,
        help="The column with the label, once per annotator. [default: label]",
    ),
    click.option(
        "--codes-column",
        "codes_columns",
        metavar="C",
        multiple=True,
        help="The column with the codes, once per annotator. [default: codes]",
    ),
)
column_options = together(
    text_column_option,
    annotator_options,
    click.option("--group-column", metavar="C", help="Texts that share a value are never split apart."),
)
# How a corpus is written, named as `Settings` names them.
corpus_options = together(
    click.option("--prefix", default="", help="Put this before the names of the new columns."),
    click.option(
        "--excel", is_flag=True, help="Write CSV for Excel: with a BOM, and no text read as a formula."
    ),
)


def collect(*groups: list[click.Option]) -> Decorator:
    """Add these options to a command, which receives the given ones as one dict, `options`."""
    parameters = [parameter for group in groups for parameter in group]

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def run(**arguments: Any) -> Any:
            values = {str(parameter.name): arguments.pop(str(parameter.name)) for parameter in parameters}
            source = click.get_current_context().get_parameter_source
            given = {k: v for k, v in values.items() if source(k) is not click.core.ParameterSource.DEFAULT}
            return function(**arguments, options=given)

        vars(run).setdefault("__click_params__", []).extend(reversed(parameters))
        return run

    return decorate


def load_model(task: Task, model: str | None, options: Mapping[str, Any]) -> Labeller:
    """Load a model, and fetch its parser if this is the first need of it."""
    from lingrules import registry
    from lingrules.io.download import ensure_parser

    labeller = registry.load(task, model, **options)
    if labeller.parser:
        ensure_parser(labeller.parser)
    return labeller
