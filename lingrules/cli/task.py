"""`lingrules task`: make a folder for a construct of your own."""

import shlex
from pathlib import Path

import click

from lingrules.cli.options import FILE, annotator_options, columns_option
from lingrules.cli.outputs import NEW_FOLDER
from lingrules.errors import UsageError


@click.group("task")
def command() -> None:
    """Define a construct of your own."""


@command.command()
@click.argument("folder", type=NEW_FOLDER)
@click.option("--like", metavar="TASK", help="Copy a task, with its rules and word lists.")
@click.option(
    "--from",
    "source",
    type=FILE,
    help="Take the labels and codes of a labelled file, or the categories of a LIWC-style .dic or .dicx.",
)
@annotator_options
@columns_option("--flag-column", "flag_columns", help="A code's column of 0 and 1; repeat for more.")
def new(
    folder: Path,
    like: str | None,
    source: Path | None,
    label_columns: tuple[str, ...],
    codes_columns: tuple[str, ...],
    flag_columns: tuple[str, ...],
) -> None:
    """Make a task's folder, to give as --task."""
    from lingrules.tasks import get_task, starter

    if like and source:
        raise UsageError("Give --like or --from, not both.")
    if (label_columns or codes_columns or flag_columns) and not source:
        raise UsageError("Name the file that has those columns, with --from.")
    if codes_columns and flag_columns:
        raise UsageError("Give --codes-column or --flag-column, not both.")
    step = 'lingrules explain "A text to try."'
    if like:
        task = starter.copy_of(folder, get_task(like))
    elif source is None:
        task = starter.sketch(folder)
    elif source.suffix.lower() in (".dic", ".dicx"):
        task = starter.from_dictionary(folder, source)
    else:
        task = starter.from_labelled(folder, source, label_columns, codes_columns, flag_columns)
        flags = [f"--label-column={name}" for name in label_columns]
        flags += (f"--codes-column={name}" for name in codes_columns)
        step = shlex.join(["lingrules", "train", str(source), *flags, "-o", f"{task.name}-model"])
    parts = [f"the labels {', '.join(task.labels)}"] if task.has_labels else []
    if codes := list(task.codes):
        parts.append(f"the codes {', '.join(codes[:15])}{' and more' if len(codes) > 15 else ''}")
    click.echo(
        f"Wrote the task {task.name} to {folder}, with {' and '.join(parts)}.\n"
        f"Describe them in its task.yaml. Then run:\n  {step} --task {shlex.quote(str(folder))}",
        err=True,
    )
