"""`lingrules label`: label the texts in files."""

from __future__ import annotations

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingrules.cli import options
from lingrules.cli.help import GroupedCommand
from lingrules.cli.llm_options import dry_run_option
from lingrules.cli.model_options import any_model_options, load_model, model_option
from lingrules.cli.outputs import OUTPUT, TABLE, writes
from lingrules.cli.progress import show_progress
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError, UsageError, require_extra
from lingrules.io.outputs import Outputs, is_stream, open_stream
from lingrules.text.cleaning import MAX_LENGTH

if TYPE_CHECKING:
    from lingrules.run.destinations import OutputFile
    from lingrules.run.settings import Settings
    from lingrules.run.tally import Tally


def _sample(_context: Any, _parameter: Any, size: float | None) -> float | None:
    if size is not None and not (0 < size < 1 or (size >= 1 and size.is_integer())):
        raise click.BadParameter("give a number of rows, such as 1000, or a share below 1, such as 0.01.")
    return size


@click.command("label", cls=GroupedCommand)
@click.argument("files", nargs=-1, type=options.INPUT, metavar="FILE...")
@options.task_option
@model_option
@options.text_column_option
@click.option("-o", "--output", type=TABLE, help="A .csv, .tsv, .jsonl, .json, .parquet or .xlsx file.")
@click.option("--html", type=OUTPUT, help="Also write a page that explains a sample of the labels.")
@click.option("--table", is_flag=True, help="Print the terminal's short table, even into a pipe.")
@writes
@options.choice_option("--unit", ["text", "sentence", "belief"], "What gets a row.")
@click.option("--keep", metavar="C,...", multiple=True, help="Pass through only these columns.")
@click.option("--source-column", metavar="NAME", help="Add a column with the file that each row came from.")
@options.context_option
@options.where_option
@click.option("--sample", type=float, metavar="N", callback=_sample, help="Label N random rows, or a share.")
@options.seed_option
@options.count_option("--max-length", default=MAX_LENGTH, help="Skip longer texts.")
@options.corpus_options
@options.count_option(
    "--workers", help="Label in N processes. [default: one for each core, if the input is large]"
)
@click.option("--scheduler", metavar="ADDRESS", help="Label on this Dask cluster.")
@click.option("--resume", is_flag=True, help="Finish an interrupted run.")
@dry_run_option
@any_model_options
def command(
    files: tuple[Path, ...],
    task: Task,
    model: str | None,
    output: Path | None,
    html: Path | None,
    table: bool,
    outputs: Outputs,
    keep: tuple[str, ...],
    workers: int | None,
    scheduler: str | None,
    resume: bool,
    dry_run: bool,
    options: dict[str, Any],
    **flags: Any,
) -> None:
    """Label the texts in files.

    A FILE is CSV, TSV, xlsx, Parquet, SPSS, JSON Lines, JSON, captions, Word or plain text, perhaps
    compressed or zipped; or a folder of texts or of Parquet files; or - for stdin. The output has the
    input's columns, then the labels.
    Without -o, a terminal gets a table and a pipe gets CSV.
    """
    from lingrules.run.destinations import OutputFile
    from lingrules.run.runner import rehearse
    from lingrules.run.settings import Settings

    if not files and sys.stdin.isatty():
        raise UsageError("Name a FILE to label, or - to read stdin.")
    if table and output:
        raise UsageError("--table prints to the screen. Leave out --table or -o.")
    files, path = files or (Path("-"),), output or Path("-")
    outputs = outputs.reading(files)
    if is_stream(path):
        outputs.check_free(path)
    settings = Settings(files, keep=keep or None, html=bool(html), model_options=options, **flags)
    if dry_run:
        from lingrules.run import dry_run as rehearsal

        click.echo(rehearsal.dry_run(task, model, options, partial(rehearse, settings=settings)))
        return
    if (resume or scheduler) and any(map(is_stream, (*files, path))):
        flag = "--resume" if resume else "--scheduler"
        raise UsageError(f"{flag} works from file to file. Name the input, and the output with -o.")
    is_parallel = (workers or 1) > 1
    if "base_url" in options and (is_parallel or scheduler):
        raise UsageError("A language model runs in one process. Raise --concurrency instead.")
    if scheduler:
        require_extra("dask")
        if is_parallel:
            raise UsageError("The cluster has its own workers. Leave out --workers or --scheduler.")
    file = None if is_stream(path) else OutputFile(path, outputs, settings.files, resume=resume, page=html)
    labeller = load_model(task, model, options)
    as_table = table or (output is None and sys.stdout.isatty())
    tally = _run(labeller, settings, None if as_table else path, file, workers, scheduler)
    if html and not (file and file.was_finished):
        from lingrules.explanations.sample import sample_page

        unlabelled = {f"no label: {status}": n for status, n in tally.statuses.items() if status != "ok"}
        totals = tally.labels | unlabelled
        names = ", ".join(each.name for each in files[:3]) + (" and others" if len(files) > 3 else "")
        outputs.text(sample_page(labeller, tally.examples, totals, names, settings.max_length), html)
    click.echo(tally.summary(task, settings.unit), err=True)
    statuses = tally.statuses | tally.without_row
    if "model_error" in statuses and "ok" not in statuses:
        raise LingrulesError(
            "The model failed on every text. Mend the cause that is reported, and run again."
        )


def _run(
    labeller: Labeller,
    settings: Settings,
    path: Path | None,
    file: OutputFile | None,
    workers: int | None,
    scheduler: str | None,
) -> Tally:
    """Without a path, a table is printed. A path without a file is a pipe."""
    from lingrules.io.frames import format_suffix
    from lingrules.run.plan import make_plan
    from lingrules.run.runner import label_to_file, label_to_stream
    from lingrules.run.workers import Machine

    machine = Machine(workers or (1 if labeller.remote or labeller.uses_all_cores else None))
    suffix = format_suffix(path) if path else ".jsonl"
    with make_plan(labeller, settings, suffix, text_only=not path) as plan, ExitStack() as stack:
        if settings.text_column is None and plan.text_columns != {"text"}:
            click.echo(f"Labelling the column {' or '.join(map(repr, sorted(plan.text_columns)))}.", err=True)
        fills_screen = path in (None, Path("-")) and sys.stdout.isatty()
        progress = stack.enter_context(show_progress(bar=not fills_screen))
        if file:
            if scheduler:
                from lingrules.run.cluster import connect

                machine = stack.enter_context(connect(scheduler, file.folder))
            return label_to_file(plan, file, machine, progress)
        if path:
            return label_to_stream(plan, stack.enter_context(open_stream(path)).write, machine, progress)
        from lingrules.cli.label_table import TablePrinter

        return label_to_stream(plan, TablePrinter(plan), machine, progress)
