"""`lingrules correlate`: features of language against outcomes."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import FOLDER, INPUT, choice_option, column_option, reading_options
from lingrules.cli.outputs import FIGURE, writes
from lingrules.cli.printing import write_findings
from lingrules.cli.study_options import ListCommand, analysis_options, read_sheets, read_study
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import GUESSED, ReadOptions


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
@column_option("--person-column", help="Rows that share a value are averaged first.")
@click.option("--outcome-file", type=INPUT, help="A second file, with outcomes or covariates.")
@column_option("--id-column", help="The column that joins the files. [default: the person's]")
@column_option("--outcome-id-column", help="Its name in the second file, if that differs.")
@choice_option(
    "--method", ["pearson", "spearman"], "Correlate the values (pearson), or their ranks (spearman)."
)
@choice_option("--family", ["all", "outcome"], "Correct all tests together, or each outcome's apart.")
@analysis_options
@click.option("--figure", type=FIGURE, help="A heat map of features by outcomes: .svg, .png or .pdf.")
@click.option(
    "--topics", type=FOLDER, help="The topic model behind the features, whose words then name them."
)
@reading_options
@writes
def command(
    file: Path,
    outcome_file: Path | None,
    coded: tuple[Path, ...],
    key: Path | None,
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
    from lingrules.study.reports.pages import require_figures, with_topic_names
    from lingrules.study.values.tables import recording_warnings

    if html:
        require_figures()
    model = study.TopicModel.load(topics) if topics else None
    sheets, key, outputs = read_sheets(coded, key, outputs, GUESSED)
    with recording_warnings() as said:
        outcome_data = read_frame(outcome_file) if outcome_file else None
        data, manifest = read_study(file, reading, settings, ("person_column", "id_column"))
    results = study.correlate(data, outcome_data=outcome_data, coded=sheets, key=key, **settings)
    results.attrs["warnings"][:0] = said
    results = with_topic_names(results, model) if model else results
    if html:
        outputs.text(study.correlation_report(results, model, manifest), html)
    if figure:
        with outputs.file(figure) as draft:
            study.write_figure(results, draft)
    write_findings(results, output, outputs, manifest)
