"""`lingrules audit`: templated checks of how a model behaves."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from lingrules.cli import options
from lingrules.cli.help import GroupedCommand
from lingrules.cli.llm_options import dry_run_option
from lingrules.cli.model_options import any_model_options, load_model, model_option
from lingrules.cli.outputs import TABLE, results_option, writes
from lingrules.cli.printing import terminal_width, write_results
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions


@click.command("audit", cls=GroupedCommand)
@click.argument("file", required=False, type=options.INPUT)
@options.task_option
@model_option
@options.text_column_option
@click.option(
    "--check-file", "check_files", type=options.FILE, multiple=True, help="A YAML file with more checks."
)
@click.option("--check", "checks", metavar="NAME", multiple=True, help="Run only this check.")
@options.count_option("--sample", default=100, help="How many texts to alter.")
@options.seed_option
@results_option
@click.option("--cases", type=TABLE, help="Also write every text that was tried, with its label.")
@writes
@dry_run_option
@any_model_options
def command(
    file: Path | None,
    task: Task,
    model: str | None,
    text_column: str | None,
    output: Path | None,
    cases: Path | None,
    outputs: Outputs,
    dry_run: bool,
    reading: ReadOptions,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Test a model for bias and brittleness.

    Swaps the names of groups; adds slang, an emoji or a neutral sentence; and negates, reports or quotes
    a text. Gives how often each check fails, with an example. The checks alter texts from FILE, or else
    the task's examples.
    """
    from lingrules.evaluation.audit import audit_text, rehearse, run_checks, summarise
    from lingrules.io.frames import write_frame
    from lingrules.io.reading import read_texts

    if text_column and not file:
        raise UsageError("--text-column names a column of FILE. Give the file too.")
    settings["texts"] = read_texts([file], text_column, reading) if file else None
    if dry_run:
        from lingrules.run import dry_run as rehearsal

        click.echo(rehearsal.dry_run(task, model, options, partial(rehearse, **settings)))
        return
    tried = run_checks(load_model(task, model, options), **settings)
    if cases:
        write_frame(tried.drop(columns="description"), cases, outputs)
    write_results(summarise(tried).round(6), output, outputs, partial(audit_text, width=terminal_width()))
