"""`lingrules data`: the published humility data, the codebook and the teaching sets."""

import json
import textwrap
from collections.abc import Iterator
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
)
from lingrules.core import HUMILITY, Task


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
    from lingrules.humility.download import get_published

    click.echo(get_published())


@command.command()
@click.argument("file", type=INPUT)
@column_options
@click.option("--json", "json_path", type=OUTPUT, metavar="OUT", help="Write the figures as JSON instead.")
@force_option
def agreement(file: Path, json_path: Path | None, force: bool, **columns: Any) -> None:
    """Print two annotators' agreement on humility, and describe their texts.

    On the published file, these are the paper's Tables 2 and 1.
    """
    from lingrules.humility.agreement import agreement
    from lingrules.tables import check_output, write_text
    from lingrules.tables.labelled import read_labelled

    check_output(json_path, [file], force)
    report = agreement(read_labelled(file, HUMILITY, keep_unlabellable=True, **columns))
    if json_path:
        write_text(json.dumps(report, indent=2) + "\n", json_path)
    else:
        click.echo("\n".join([*_agreement_lines(report), *_description_lines(report)]))


def _agreement_lines(report: dict[str, Any]) -> Iterator[str]:
    from lingrules.humility.codebook import codebook

    yield f"Agreement on {report['texts']:,} texts (the paper's Table 2)"
    yield f"{'':<50}{'Kappa':>6}{'Agreed':>8}{'Total':>7}"
    if "codes" in report:
        for code, name, label, *_ in codebook().values():
            row = report["codes"][code]
            counts = f"{row['agreed']:>8,}{row['total']:>7,}"
            yield f"{code:<5}{name:<36}{label:<9}{_figure(row['kappa']):>6}{counts}"
        yield f"{'Mean of the codes':<50}{_figure(report['mean_kappa']):>6}"
    yield f"{'Label':<50}{_figure(report['label_kappa']):>6}"
    if coded := report.get("coded"):
        sides = ", ".join(f"{count:,} {side}" for side, count in coded.items())
        yield f"\nTexts with a code from either annotator: {sum(coded.values()):,} ({sides})"


def _description_lines(report: dict[str, Any]) -> Iterator[str]:
    for part, title in (("coded", "Texts with a code (the paper's Table 1)"), ("all", "All texts")):
        if rows := report["description"].get(part):
            yield f"\n{title:<44}{'Mean':>9}{'SD':>9}{'Max':>9}"
            for name, row in rows.items():
                measure = name.replace("_", " ").capitalize()
                yield f"{measure:<44}{_figure(row['mean']):>9}{_figure(row['sd']):>9}{row['max']:>9,}"


def _figure(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.2f}"


@command.command()
def codebook() -> None:
    """Print the 13 codes of humility, each with its meaning and an example."""
    from lingrules.humility.codebook import codebook

    for code in codebook().values():
        click.echo(f"{code.code:<5}{code.name} ({code.label})")
        for text in (code.description, f'"{code.example}"'):
            click.echo(textwrap.indent(textwrap.fill(text, 74), " " * 5))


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
