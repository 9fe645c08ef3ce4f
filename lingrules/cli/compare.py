"""`lingrules compare`: rates by group or period."""

import sys
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import FILE, INPUT, reading_options
from lingrules.cli.outputs import (
    FIGURE,
    FINDINGS,
    writes,
)
from lingrules.cli.printing import show, write_findings
from lingrules.cli.study_options import (
    ListCommand,
    categorical_option,
    covariate_option,
    findings_option,
    html_option,
    missing_option,
)
from lingrules.cli.validate import find_key
from lingrules.errors import UsageError, require_extra
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions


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
@click.option("--by", metavar="C", help="The column with the groups.")
@click.option("--time", metavar="C", help="The column with Unix or ISO times.")
@click.option(
    "--every",
    type=click.Choice(["day", "week", "month", "quarter", "year"]),
    help="The period. [default: month]",
)
@click.option("--reference", metavar="GROUP", help="What the others are compared with. [default: the first]")
@covariate_option
@categorical_option
@missing_option
@click.option(
    "--cluster", metavar="C", help="Rows that share a value, such as a person or thread, are not independent."
)
@click.option(
    "--coded",
    metavar="SHEET...",
    multiple=True,
    type=FILE,
    help="Filled coding sheets, to correct for the model's errors.",
)
@click.option("--key", type=FILE, help="The key that `validate sample` wrote. [default: SHEET.key.json]")
@findings_option
@click.option(
    "--contrasts", type=FINDINGS, help="The table of odds ratios to write. [default: shown as text]"
)
@html_option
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
    from lingrules.io.reading import read_frame
    from lingrules.study.values.labelled_files import manifest_of, read_results, warn_if_incomplete

    if not (settings["by"] or settings["time"]):
        raise UsageError("Say what to compare: groups with --by, or periods with --time.")
    if settings["covariates"]:
        require_extra("study", "statsmodels")
    if every and not settings["time"]:
        raise UsageError("--every divides times into periods. Name their column with --time.")
    if html:
        require_extra("study", "matplotlib")
    if coded:
        outputs = outputs.reading([key := find_key(coded, key)])
    warn_if_incomplete(file, manifest := manifest_of(file))
    sheets = {str(sheet): read_frame(sheet) for sheet in coded} or None
    data = read_results(
        file,
        reading.wanting(settings["by"], settings["time"], settings["cluster"]),
        (*settings["features"], *settings["covariates"]),
    )
    result = study.compare(data, every=every or "month", coded=sheets, key=key, **settings)
    if html:
        outputs.text(study.comparison_report(result, manifest), html)
    if figure:
        with outputs.file(figure) as draft:
            study.write_figure(result.rates, draft)
    write_findings(result.rates, output, outputs, manifest)
    if contrasts:
        write_findings(result.contrasts, contrasts, outputs, manifest)
    else:
        show(result.contrasts, "Contrasts", beside_data=not sys.stdout.isatty())
