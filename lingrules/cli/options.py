"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
INPUT = click.Path(exists=True, allow_dash=True, path_type=Path)
COUNT = click.IntRange(min=1)

count_option = functools.partial(click.option, type=COUNT, metavar="N", show_default=True)
column_option = functools.partial(click.option, metavar="C")
columns_option = functools.partial(click.option, metavar="C", multiple=True)


def choice_option(flag: str, choices: list[str], text: str) -> Decorator:
    """The first choice is the default."""
    return click.option(flag, type=click.Choice(choices), default=choices[0], show_default=True, help=text)


def is_given(name: str) -> bool:
    """Whether the user gave this option of the running command."""
    return click.get_current_context().get_parameter_source(name) is not click.core.ParameterSource.DEFAULT


def _conditions(_context: Any, _parameter: Any, values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    if any("=" not in value for value in values):
        raise click.BadParameter("write COLUMN=VALUE, as in subreddit=AskReddit.")
    return tuple(tuple(value.split("=", 1)) for value in values)


def task_option_for(default: str | None = None) -> Decorator:
    """Adds --task. Left out, it is the default, or else the task of the command's model or rule file."""
    usual = default or "that of the model's folder or the rule file, or else self_belief"
    text = f"What to measure: self_belief, humility or a task's folder. [default: {usual}]"

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def run(task: str | None, **arguments: Any) -> Any:
            from lingrules.registry import choose_task

            models = [*arguments.get("models", ()), arguments.get("model"), arguments.get("teacher")]
            rules = (*arguments.get("rules", ()), *arguments.get("rule_files", ()))
            return function(**arguments, task=choose_task(task, models, rules))

        return click.option("--task", metavar="TASK", default=default, help=text)(run)

    return decorate


task_option = task_option_for()
WHERE_HELP = "Take only such rows; C!=VALUE takes the others."
where_option = click.option(
    "--where", metavar="C=VALUE", multiple=True, callback=_conditions, help=WHERE_HELP
)
context_option = column_option("--context-column", help="The column with what each text replies to.")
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
    column_option(
        "--text-column",
        help="The column with the text. A.B is the field B inside A, and A,B is the first that a record has.",
    ),
    reading_options,
)
# Where a labelled file keeps what, named as `read_labelled` names them.
annotator_options = together(
    columns_option(
        "--label-column",
        "label_columns",
        help="The column with the label, once per annotator. [default: label]",
    ),
    columns_option(
        "--codes-column",
        "codes_columns",
        help="The column with the codes, once per annotator. [default: codes]",
    ),
)
labelled_options = together(
    text_column_option,
    annotator_options,
    column_option("--group-column", help="Texts that share a value are never split apart."),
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
            values = {name: arguments.pop(name) for name in (str(each.name) for each in parameters)}
            given = {name: value for name, value in values.items() if is_given(name)}
            return function(**arguments, options=given)

        vars(run).setdefault("__click_params__", []).extend(reversed(parameters))
        return run

    return decorate
