"""`lingrules correlate`: features of language against outcomes."""

import re
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import FOLDER, INPUT, OUTPUT, force_option, results_option
from lingrules.cli.printing import write_results
from lingrules.errors import UsageError

_FLAG = re.compile(r"-[^\d.]")  # -99 is a value


class ListCommand(click.Command):
    """A command that reads `--flag a b` as `--flag a --flag b`, for the flags that may repeat."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        repeatable = {flag for parameter in self.params if parameter.multiple for flag in parameter.opts}
        flag = ""
        spelt_out: list[str] = []
        for argument in args:
            if _FLAG.match(argument):
                flag = argument
            elif flag in repeatable and spelt_out[-1] != flag:
                spelt_out.append(flag)
            spelt_out.append(argument)
        return super().parse_args(ctx, spelt_out)


@click.command("correlate", cls=ListCommand, options_metavar="FILE [OPTIONS]")
@click.argument("file", type=INPUT, metavar="")
@click.option(
    "--feature",
    "features",
    metavar="C...",
    multiple=True,
    required=True,
    help="Columns of numbers, labels, valence or codes. A prefix (topic) or wildcard picks several.",
)
@click.option("--outcome", "outcomes", metavar="C...", multiple=True, required=True, help="Outcome columns.")
@click.option("--covariate", "covariates", metavar="C...", multiple=True, help="Columns to control for.")
@click.option("--categorical", metavar="C...", multiple=True, help="Columns whose numbers name categories.")
@click.option("--missing", metavar="CODE...", multiple=True, help="Codes for no answer: -99, or age=0.")
@click.option("--person-column", metavar="C", help="Rows that share a value are averaged first.")
@click.option("--outcome-file", type=INPUT, help="A second file, with outcomes or covariates.")
@click.option("--id-column", metavar="C", help="The column that joins the files. [default: the person's]")
@click.option("--outcome-id-column", metavar="C", help="Its name in the second file, if that differs.")
@click.option("--method", type=click.Choice(["pearson", "spearman"]), default="pearson", show_default=True)
@click.option(
    "--family",
    type=click.Choice(["all", "outcome"]),
    default="all",
    show_default=True,
    help="Correct all tests together, or each outcome's apart.",
)
@results_option
@click.option("--html", type=OUTPUT, help="A report with figures and a methods paragraph.")
@click.option("--topics", type=FOLDER, help="The topic model behind the features, for the report's clouds.")
@force_option
def command(
    file: Path,
    outcome_file: Path | None,
    output: Path | None,
    html: Path | None,
    topics: Path | None,
    force: bool,
    **settings: Any,
) -> None:
    """Correlate topics, labels or codes with outcomes.

    Gives a row per pair: n, r (partial, if there are covariates), its 95% interval, p, and the
    Benjamini-Hochberg q. FILE may be what `label` or `topics score` wrote.
    """
    from lingrules import study
    from lingrules.study.reports import require_figures
    from lingrules.tables import check_outputs, read_frame, write_text

    if topics and not html:
        raise UsageError("--topics draws clouds in the report. Give --html too.")
    if html:
        require_figures()
    check_outputs((output or Path("-"), html), filter(None, (file, outcome_file)), force)
    model = study.TopicModel.load(topics) if topics else None
    outcome_data = read_frame(outcome_file) if outcome_file else None
    results = study.correlate(read_frame(file), outcome_data=outcome_data, **settings)
    if html:
        write_text(study.correlation_report(results, model), html)
    write_results(results, output, force)
