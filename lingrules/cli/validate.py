"""`lingrules validate`: how accurate the labels are on the user's own texts."""

import json
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    FILE,
    INPUT,
    force_option,
    reading_options,
    results_option,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.cli.printing import check_results, write_results
from lingrules.core import Task
from lingrules.errors import UsageError

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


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
@force_option
def sample(file: Path, output: Path, key: Path | None, task: Task, force: bool, **settings: Any) -> None:
    """Draw a blind coding sheet from what `label` wrote.

    Give each coder a copy of the sheet, and keep the key from them.
    """
    from lingrules.io.frames import write_frame
    from lingrules.io.outputs import atomic_output
    from lingrules.study.validation.sheets import codebook, sample_sheet, write_workbook
    from lingrules.study.values.labelled_files import manifest_of, read_results, warn_of_gaps
    from lingrules.tasks import TASKS

    key = key or _key_of(output)
    book = None if output.suffix.lower() == ".xlsx" else output.with_suffix(".codebook.csv")
    check_results([file], force, tables=[output], others=[key, book])
    warn_of_gaps(manifest := manifest_of(file))
    data = read_results(file)
    if manifest:
        if click.get_current_context().params["task"] is None and task.name not in data.columns:
            task = TASKS.get(manifest["task"], task)
        for name, found in _as_labelled(manifest["options"], task).items():
            if settings[name] is None and found in data.columns:
                settings[name] = found
    sheet, content = sample_sheet(data, task=task, **settings)
    with atomic_output(key) as new_key:
        new_key.write_text(json.dumps(content) + "\n", encoding="utf-8")
        if book:
            write_frame(sheet, output, force=force, excel=True)
            write_frame(codebook(task), book, force=force, excel=True)
        else:
            with atomic_output(output) as workbook:
                write_workbook(sheet, task, workbook)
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
@force_option
def score(
    sheets: tuple[Path, ...],
    key: Path | None,
    group_column: str | None,
    labelled: Path | None,
    output: Path | None,
    force: bool,
) -> None:
    """Read filled sheets: kappa, precision, recall and corrected prevalence."""
    from lingrules.io.reading import read_frame
    from lingrules.study import score_sheets

    key = find_key(sheets, key)
    check_results([*sheets, key, labelled], force, tables=[output])
    filled = {str(sheet): read_frame(sheet) for sheet in sheets}
    source = read_frame(labelled) if labelled else None
    write_results(score_sheets(filled, key, group_column=group_column, labelled=source), output, force)
