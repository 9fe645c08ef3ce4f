"""`lingrules data`: the published humility data, the codebook and the teaching sets."""

import json
import textwrap
from pathlib import Path
from typing import Any

import click

from lingrules.cli import data_spacy
from lingrules.cli.options import (
    INPUT,
    OUTPUT,
    column_options,
    force_option,
    output_option,
    task_option,
    task_option_for,
)
from lingrules.cli.printing import terminal_width
from lingrules.core import Task
from lingrules.text.display import printable


@click.group("data")
def command() -> None:
    """Fetch, describe and convert labelled data."""


command.add_command(data_spacy.command)


@command.command()
@click.argument("name", type=click.Choice(["humility"]))
def get(name: str) -> None:
    """Download the posts that Guo et al. published, and print the file's path.

    The file is fetched at a fixed commit, checked against its hash, and cached.
    """
    from lingrules.tasks.humility.download import get_published

    click.echo(get_published())


@command.command()
@click.argument("file", type=INPUT)
@task_option_for("humility")
@column_options
@click.option("--json", "json_path", type=OUTPUT, metavar="OUT", help="Write the figures as JSON instead.")
@force_option
def agreement(file: Path, task: Task, json_path: Path | None, force: bool, **columns: Any) -> None:
    """Print two annotators' agreement, and describe their texts.

    On the published humility file, these are the paper's Tables 2 and 1.
    """
    from lingrules.evaluation.agreement import agreement, agreement_tables
    from lingrules.evaluation.formats import as_text
    from lingrules.tables import check_output, write_text
    from lingrules.tables.labelled import read_labelled

    check_output(json_path, [file], force)
    report = agreement(read_labelled(file, task, keep_unlabellable=True, **columns))
    if json_path:
        write_text(json.dumps(report, indent=2) + "\n", json_path)
    else:
        click.echo("\n\n".join(as_text(table, terminal_width()) for table in agreement_tables(task, report)))


@command.command()
@task_option_for("humility")
def codebook(task: Task) -> None:
    """Print a task's codes, or else its labels, each with its meaning."""
    entries = {
        f"{code:<4} {name} ({label})": (description, example and f'"{example}"')
        for code, (label, name, description, example) in task.codebook.items()
    }
    for heading, texts in (entries or {label: (text, "") for label, text in task.meanings.items()}).items():
        lines = (textwrap.indent(textwrap.fill(text, 74), " " * 5) for text in texts if text)
        click.echo(printable("\n".join([heading, *lines])))


@command.command()
@task_option
@output_option
@force_option
def example(task: Task, output: Path, force: bool) -> None:
    """Write out a small labelled set to try the commands on.

    Its texts are synthetic and model-labelled, so scores on it say nothing about real text.
    """
    from lingrules.examples import teaching_set
    from lingrules.tables import read_frame, write_frame

    write_frame(read_frame(teaching_set(task)), output, force=force)
