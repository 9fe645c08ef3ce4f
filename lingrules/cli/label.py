"""`lingrules label`: label the texts in files."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from lingrules.cli import model_options, options
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError, UsageError, require_extra


def _conditions(_context: Any, _parameter: Any, values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    if any("=" not in value for value in values):
        raise click.BadParameter("write COLUMN=VALUE, as in subreddit=AskReddit.")
    return tuple(tuple(value.split("=", 1)) for value in values)


def _sample(_context: Any, _parameter: Any, size: float | None) -> float | None:
    if size is not None and not (0 < size < 1 or (size >= 1 and size.is_integer())):
        raise click.BadParameter("give a number of rows, such as 1000, or a share below 1, such as 0.01.")
    return size


@click.command("label")
@click.argument("files", nargs=-1, type=options.INPUT, metavar="FILE...")
@options.task_option
@options.model_option
@options.text_column_option
@click.option(
    "-o", "--output", type=options.OUTPUT, help="A .csv, .tsv, .jsonl, .json, .parquet or .xlsx file."
)
@click.option("--excel", is_flag=True, help="Write CSV for Excel: with a BOM, and no text read as a formula.")
@click.option("--html", type=options.OUTPUT, help="Also write a page that explains a sample of the labels.")
@options.force_option
@click.option("--unit", type=click.Choice(["text", "sentence"]), default="text", help="What gets a row.")
@click.option("--keep", metavar="C,...", multiple=True, help="Pass through only these columns.")
@click.option("--prefix", default="", help="Put this before the names of the new columns.")
@click.option("--context-column", metavar="C", help="The column with what each text replies to.")
@click.option("--where", metavar="C=VALUE", multiple=True, callback=_conditions, help="Label only such rows.")
@click.option("--sample", type=float, metavar="N", callback=_sample, help="Label N random rows, or a share.")
@options.seed_option
@click.option(
    "--max-length", type=click.IntRange(1), metavar="N", help="Skip longer texts. [default: 100000]"
)
@click.option("--encoding", metavar="NAME", help="The input's encoding, if the guess is wrong.")
@click.option(
    "--input-format",
    type=click.Choice(["csv", "tsv", "jsonl", "json", "text"]),
    help="The input's format, if the guess is wrong.",
)
@click.option("--workers", type=click.IntRange(1), metavar="N", default=1, help="Label in N processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Label on this Dask cluster.")
@click.option("--resume", is_flag=True, help="Finish an interrupted run.")
@options.collect(*model_options.ALL)
def command(
    files: tuple[Path, ...],
    task: Task,
    model: str | None,
    output: Path | None,
    html: Path | None,
    force: bool,
    keep: tuple[str, ...],
    workers: int,
    scheduler: str | None,
    resume: bool,
    options: dict[str, Any],
    **flags: Any,
) -> None:
    """Label the texts in files.

    A FILE is CSV, TSV, xlsx, Parquet, SPSS, JSON Lines, JSON or plain text, perhaps compressed; or a
    folder of .txt or Parquet files; or - for stdin. The output has the input's columns, then the labels.
    Without -o, a terminal gets a table and a pipe gets CSV.
    """
    from lingrules.cli.options import load_model
    from lingrules.cli.progress import show_progress
    from lingrules.run.destinations import OutputFile
    from lingrules.run.plan import make_plan
    from lingrules.run.runner import label_to_file, label_to_stream
    from lingrules.run.settings import Settings
    from lingrules.run.workers import Machine
    from lingrules.tables import check_output
    from lingrules.tables.outputs import open_stream
    from lingrules.tables.reading import is_stream
    from lingrules.tables.writing import format_suffix

    if not files and sys.stdin.isatty():
        raise UsageError("Name a FILE to label, or - to read stdin.")
    files, path = files or (Path("-"),), output or Path("-")
    for flag, given in (("--resume", resume), ("--scheduler", scheduler)):
        if given and any(map(is_stream, (*files, path))):
            raise UsageError(f"{flag} works from file to file. Name the input, and the output with -o.")
    if scheduler:
        require_extra("dask", "distributed")
        if workers > 1:
            raise UsageError("The cluster has its own workers. Leave out --workers or --scheduler.")
    if html and html.resolve() == path.resolve():
        raise UsageError(
            "The labels and the page cannot go to the same place. Give -o and --html a file each."
        )
    check_output(html, files, force or resume)
    file = None if is_stream(path) else OutputFile(path, files, force=force, resume=resume)
    as_table = output is None and sys.stdout.isatty()
    given_flags = {name: value for name, value in flags.items() if value is not None}
    settings = Settings(files, keep=keep or None, html=bool(html), **given_flags)
    labeller = load_model(task, model, options)

    def examples(texts: list[str]) -> None:
        if html:
            _write_page(html, labeller, texts)

    with ExitStack() as stack:
        suffix = ".jsonl" if as_table else format_suffix(path)
        plan = stack.enter_context(make_plan(labeller, settings, suffix, text_only=as_table))
        text_columns = {source.text_column for source in plan.inputs}
        if settings.text_column is None and text_columns != {"text"}:
            click.echo(f"Labelling the column {' or '.join(map(repr, sorted(text_columns)))}.", err=True)
        machine = Machine(workers)
        if scheduler and file:
            from lingrules.run.cluster import connect

            machine = stack.enter_context(connect(scheduler, file.folder))
        progress = stack.enter_context(show_progress(bar=bool(file) or not sys.stdout.isatty()))
        if file:
            tally = label_to_file(plan, file, machine, progress, examples)
        elif as_table:
            from lingrules.cli.label_table import TablePrinter

            tally = label_to_stream(plan, TablePrinter(plan.job, text_columns), machine, progress, examples)
        else:
            tally = label_to_stream(
                plan, stack.enter_context(open_stream(path)).write, machine, progress, examples
            )
    click.echo(tally.summary(task, settings.unit), err=True)
    if "model_error" in tally.statuses and "ok" not in tally.statuses:
        raise LingrulesError("The model failed on every text. The warnings above say why.")


def _write_page(path: Path, labeller: Labeller, texts: list[str]) -> None:
    from lingrules.explanations.page import sample_page
    from lingrules.tables import atomic_output

    with atomic_output(path) as temporary:
        temporary.write_text(sample_page(labeller, texts), encoding="utf-8", errors="replace")
