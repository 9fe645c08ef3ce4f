"""`lingrules validate`: how accurate the labels are on the user's own texts."""

import json
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    FILE,
    INPUT,
    reading_options,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.cli.outputs import (
    Written,
    results_option,
    writes,
)
from lingrules.cli.printing import write_results
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions

_NEW_FILE = Written(allow_dash=False)


def _key_of(sheet: Path) -> Path:
    return sheet.with_suffix(".key.json")


def find_key(sheets: tuple[Path, ...], key: Path | None) -> Path:
    """The named key, or the one beside a sheet."""
    if len({sheet.resolve() for sheet in sheets}) < len(sheets):
        raise UsageError("A sheet is named twice, and would agree with itself. Name each once.")
    if key := key or next(filter(Path.is_file, map(_key_of, sheets)), None):
        return key
    raise UsageError(f"There is no {_key_of(sheets[0])}. Name the key that `sample` wrote with --key.")


def _as_labelled(options: dict[str, Any], task: Task) -> dict[str, str | None]:
    """The columns that `label` read and wrote, so that the coders read what the model read."""
    return {
        "text_column": options.get("text_column") if options["unit"] == "text" else None,
        "context_column": options.get("context_column"),
        "label_column": options.get("prefix", "") + task.name,
    }


@click.group("validate")
def command() -> None:
    """Check the labels against your own coders."""


@command.command()
@click.argument("file", type=INPUT)
@click.option("-o", "--output", type=_NEW_FILE, required=True, help="The sheet to write: .xlsx or .csv.")
@click.option("--key", type=_NEW_FILE, help="The key to write. [default: SHEET.key.json]")
@task_option
@click.option(
    "--size", type=click.IntRange(1), default=300, metavar="N", help="Items to draw. [default: 300]"
)
@click.option("--group-column", metavar="C", help="Stratify by this column too, for estimates by group.")
@click.option("--label-column", metavar="C", help="The predicted label. [default: the task's name]")
@text_column_option
@click.option(
    "--context-column",
    metavar="C",
    help="What each text replies to, to show beside it. [default: as labelled]",
)
@seed_option
@writes
def sample(
    file: Path,
    output: Path,
    key: Path | None,
    task: Task,
    outputs: Outputs,
    reading: ReadOptions,
    **settings: Any,
) -> None:
    """Draw a blind coding sheet from what `label` wrote.

    Give each coder a copy of the sheet, and keep the key from them.
    """
    from lingrules.io.frames import format_suffix, write_frame
    from lingrules.study.validation.sheets import codebook, sample_sheet, write_workbook
    from lingrules.study.values.labelled_files import manifest_of, read_results, warn_if_incomplete
    from lingrules.tasks import TASKS

    key = key or _key_of(output)
    book = None if output.suffix.lower() == ".xlsx" else output.with_suffix(".codebook.csv")
    format_suffix(output)
    outputs.check(*(paths := list(filter(None, (output, key, book)))))
    warn_if_incomplete(file, manifest := manifest_of(file))
    data = read_results(
        file, reading.wanting(*(settings[name] for name in settings if name.endswith("_column")))
    )
    if manifest:
        if click.get_current_context().params["task"] is None and task.name not in data.columns:
            task = TASKS.get(manifest["task"], task)
        for name, found in _as_labelled(manifest["options"], task).items():
            if settings[name] is None and found in data.columns:
                settings[name] = found
    sheet, content = sample_sheet(data, task=task, **settings)
    with outputs.files(*paths) as (new_sheet, new_key, *new_book):
        new_key.write_text(json.dumps(content) + "\n", encoding="utf-8")
        if book:
            write_frame(sheet, new_sheet, excel=True)
            write_frame(codebook(task), new_book[0], excel=True)
        else:
            write_workbook(sheet, task, new_sheet)
    codes = ", and `codes` with any that apply" * bool(task.codes)
    click.echo(
        f"Wrote {len(sheet):,} items to {output}. "
        f"Coders fill in `label` with {', '.join(task.labels)}{codes}. "
        f"The codebook is {book or 'its second tab'}. Keep {key} from them: it holds the predictions.",
        err=True,
    )


@command.command()
@click.argument("sheets", metavar="SHEET...", nargs=-1, required=True, type=FILE)
@click.option("--key", type=FILE, help="The key that `sample` wrote. [default: SHEET.key.json]")
@click.option("--group-column", metavar="C", help="Estimate by group, if the sample was not drawn by one.")
@click.option("--labelled", type=INPUT, help="The file that was sampled, which has that column.")
@results_option
@reading_options
@writes
def score(
    sheets: tuple[Path, ...],
    key: Path | None,
    group_column: str | None,
    labelled: Path | None,
    output: Path | None,
    outputs: Outputs,
    reading: ReadOptions,
) -> None:
    """Read filled sheets: kappa, precision, recall and corrected prevalence."""
    from lingrules.io.reading import read_frame
    from lingrules.study import score_sheets

    outputs = outputs.reading([key := find_key(sheets, key)])
    filled = {str(sheet): read_frame(sheet, reading) for sheet in sheets}
    source = read_frame(labelled) if labelled else None
    write_results(score_sheets(filled, key, group_column=group_column, labelled=source), output, outputs)
