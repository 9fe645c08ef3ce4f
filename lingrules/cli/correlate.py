"""`lingrules correlate`: features of language against outcomes."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import FOLDER, INPUT, reading_options
from lingrules.cli.outputs import (
    FIGURE,
    writes,
)
from lingrules.cli.printing import write_findings
from lingrules.cli.study_options import (
    ListCommand,
    categorical_option,
    covariate_option,
    findings_option,
    html_option,
    missing_option,
)
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions


@click.command("correlate", cls=ListCommand, options_metavar="FILE [OPTIONS]")
@click.argument("file", type=INPUT, metavar="")
@click.option(
    "--feature",
    "features",
    metavar="C...",
    multiple=True,
    required=True,
    help="Columns of numbers, labels, codes, valence or dimensions. A prefix or wildcard picks several.",
)
@click.option("--outcome", "outcomes", metavar="C...", multiple=True, required=True, help="Outcome columns.")
@covariate_option
@categorical_option
@missing_option
@click.option("--person-column", metavar="C", help="Rows that share a value are averaged first.")
@click.option("--outcome-file", type=INPUT, help="A second file, with outcomes or covariates.")
@click.option("--id-column", metavar="C", help="The column that joins the files. [default: the person's]")
@click.option("--outcome-id-column", metavar="C", help="Its name in the second file, if that differs.")
@click.option(
    "--method",
    type=click.Choice(["pearson", "spearman"]),
    default="pearson",
    show_default=True,
    help="Correlate the values (pearson), or their ranks (spearman).",
)
@click.option(
    "--family",
    type=click.Choice(["all", "outcome"]),
    default="all",
    show_default=True,
    help="Correct all tests together, or each outcome's apart.",
)
@findings_option
@html_option
@click.option("--figure", type=FIGURE, help="A heat map of features by outcomes: .svg, .png or .pdf.")
@click.option("--topics", type=FOLDER, help="The topic model behind the features, for the report's clouds.")
@reading_options
@writes
def command(
    file: Path,
    outcome_file: Path | None,
    output: Path | None,
    html: Path | None,
    figure: Path | None,
    topics: Path | None,
    outputs: Outputs,
    reading: ReadOptions,
    **settings: Any,
) -> None:
    """Correlate topics, labels or codes with outcomes.

    Gives a row per pair: n, r (partial, if there are covariates), its 95% interval, p, and the
    Benjamini-Hochberg q. FILE may be what `label` or `topics score` wrote.
    """
    from lingrules import study
    from lingrules.io.reading import read_frame
    from lingrules.study.reports.pages import require_figures
    from lingrules.study.values.labelled_files import manifest_of, read_results, warn_if_incomplete

    if topics and not html:
        raise UsageError("--topics draws clouds in the report. Give --html too.")
    if html:
        require_figures()
    model = study.TopicModel.load(topics) if topics else None
    warn_if_incomplete(file, manifest := manifest_of(file))
    outcome_data = read_frame(outcome_file) if outcome_file else None
    data = read_results(
        file,
        reading.wanting(settings["person_column"], settings["id_column"]),
        (*settings["features"], *settings["outcomes"], *settings["covariates"]),
    )
    results = study.correlate(data, outcome_data=outcome_data, **settings)
    if html:
        outputs.text(study.correlation_report(results, model, manifest), html)
    if figure:
        with outputs.file(figure) as draft:
            study.write_figure(results, draft)
    write_findings(results, output, outputs, manifest)
