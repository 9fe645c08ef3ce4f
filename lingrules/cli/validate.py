"""`lingrules validate`: how accurate the labels are on the user's own texts."""

import json
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    FILE,
    INPUT,
    column_option,
    count_option,
    is_given,
    reading_options,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.cli.outputs import Written, writes
from lingrules.cli.printing import write_findings
from lingrules.cli.study_options import findings_option, key_of, key_option, read_sheets, read_study
from lingrules.core import Task
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions

_NEW_FILE = Written(allow_dash=False)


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
@count_option("--size", default=300, help="Items to draw.")
@column_option("--group-column", help="Stratify by this column too, for estimates by group.")
@column_option("--label-column", help="The predicted label. [default: the task's name]")
@text_column_option
@column_option(
    "--context-column", help="What each text replies to, to show beside it. [default: as labelled]"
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
    from lingrules.study.values.tables import plain
    from lingrules.tasks import TASKS

    key = key or key_of(output)
    book = None if output.suffix.lower() == ".xlsx" else output.with_suffix(".codebook.csv")
    format_suffix(output)
    paths = [output, key, book] if book else [output, key]
    outputs.check(*paths)
    columns = [name for name in settings if name.endswith("_column")]
    data, manifest = read_study(file, reading, settings, columns)
    data = plain(data)
    if manifest:
        if not is_given("task") and task.name not in data.columns:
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
    blank = sheet.columns.difference(["item", "text", "notes", "context"], sort=False)
    asked = " and ".join(f"`{name}`" for name in blank)
    click.echo(
        f"Wrote {len(sheet):,} items to {output}. Coders fill in {asked}. "
        f"The codebook is {book or 'its second tab'}. Keep {key} from them: it holds the predictions.",
        err=True,
    )


@command.command()
@click.argument("sheets", metavar="SHEET...", nargs=-1, required=True, type=FILE)
@key_option
@column_option("--group-column", help="Estimate by group, if the sample was not drawn by one.")
@click.option("--labelled", type=INPUT, help="The file that was sampled, which has that column.")
@findings_option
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

    filled, key, outputs = read_sheets(sheets, key, outputs, reading)
    source = read_frame(labelled) if labelled else None
    result = score_sheets(filled, str(key), group_column=group_column, labelled=source)
    write_findings(result, output, outputs, None)
