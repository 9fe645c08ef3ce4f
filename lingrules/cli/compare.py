"""`lingrules compare`: rates by group or period."""

import sys
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import INPUT, column_option, reading_options
from lingrules.cli.outputs import FIGURE, FINDINGS, writes
from lingrules.cli.printing import show, write_findings
from lingrules.cli.study_options import ListCommand, analysis_options, read_sheets, read_study
from lingrules.errors import UsageError, require_extra
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import GUESSED, ReadOptions


@click.command("compare", cls=ListCommand, options_metavar="FILE [OPTIONS]")
@click.argument("file", type=INPUT, metavar="")
@click.option(
    "--feature",
    "features",
    metavar="C...",
    multiple=True,
    required=True,
    help="Columns of labels, codes or belief dimensions, or one value, as in humility=humble.",
)
@column_option("--by", help="The column with the groups.")
@column_option("--time", help="The column with the times.")
@click.option(
    "--every",
    type=click.Choice(["day", "week", "month", "quarter", "year"]),
    help="The period. [default: month]",
)
@click.option(
    "--reference", metavar="GROUP", help="What the others are compared with. [default: the first with events]"
)
@column_option("--cluster", help="Rows that share a value, such as a person or thread, are not independent.")
@analysis_options
@click.option(
    "--contrasts", type=FINDINGS, help="The table of odds ratios to write. [default: shown as text]"
)
@click.option(
    "--tests", type=FINDINGS, help="The overall tests and trends to write. [default: shown as text]"
)
@click.option("--figure", type=FIGURE, help="A plot of the rates, or of their trend: .svg, .png or .pdf.")
@reading_options
@writes
def command(
    file: Path,
    every: str | None,
    coded: tuple[Path, ...],
    key: Path | None,
    output: Path | None,
    contrasts: Path | None,
    tests: Path | None,
    html: Path | None,
    figure: Path | None,
    outputs: Outputs,
    reading: ReadOptions,
    **settings: Any,
) -> None:
    """Compare the rates of labels between groups or periods.

    Gives each group's rate with its 95% interval, and odds ratios against a reference with the
    Benjamini-Hochberg q. FILE is what `label` wrote.
    """
    from lingrules import study
    from lingrules.study.values.tables import recording_warnings

    if not (settings["by"] or settings["time"]):
        raise UsageError("Say what to compare: groups with --by, or periods with --time.")
    if every and not settings["time"]:
        raise UsageError("--every divides times into periods. Name their column with --time.")
    if html:
        require_extra("study", "matplotlib")
    sheets, key, outputs = read_sheets(coded, key, outputs, GUESSED)
    with recording_warnings() as said:
        data, manifest = read_study(file, reading, settings, ("by", "time", "cluster"))
    result = study.compare(data, every=every or "month", coded=sheets, key=key, **settings)
    result.rates.attrs["warnings"][:0] = said
    if html:
        outputs.text(study.comparison_report(result, manifest), html)
    if figure:
        with outputs.file(figure) as draft:
            study.write_figure(result.rates, draft)
    write_findings(result.rates, output, outputs, manifest)
    piped = not sys.stdout.isatty()
    if contrasts:
        write_findings(result.contrasts, contrasts, outputs, manifest)
    else:
        show(result.contrasts, "Contrasts", piped)
    if tests:
        write_findings(result.tests, tests, outputs, manifest)
    else:
        show(result.tests.dropna(axis=1, how="all"), "Overall tests", piped)
