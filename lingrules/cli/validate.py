"""`lingrules validate`: how accurate the labels are on the user's own texts."""

import json
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    FILE,
    INPUT,
    force_option,
    results_option,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.cli.printing import write_results
from lingrules.core import Task
from lingrules.errors import UsageError

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


def _key_of(sheet: Path) -> Path:
    return sheet.with_suffix(".key.json")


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
@seed_option
@force_option
def sample(file: Path, output: Path, key: Path | None, task: Task, force: bool, **settings: Any) -> None:
    """Draw a blind coding sheet from what `label` wrote.

    Give each coder a copy of the sheet, and keep the key from them.
    """
    from lingrules.study.sheets import sample_sheet, write_workbook
    from lingrules.tables import atomic_output, check_outputs, read_frame, write_frame

    key = key or _key_of(output)
    check_outputs((output, key), [file], force)
    sheet, content = sample_sheet(read_frame(file), task=task, **settings)
    with atomic_output(key) as new_key:
        new_key.write_text(json.dumps(content) + "\n", encoding="utf-8")
        if output.suffix.lower() == ".xlsx":
            with atomic_output(output) as workbook:
                write_workbook(sheet, task, workbook)
        else:
            write_frame(sheet, output, force=force, excel=True)
    click.echo(
        f"Wrote {len(sheet):,} items to {output}. Coders fill in `label` with {', '.join(task.labels)}. "
        f"Keep {key} from them: it holds the predictions.",
        err=True,
    )


@command.command()
@click.argument("sheets", metavar="SHEET...", nargs=-1, required=True, type=FILE)
@click.option("--key", type=FILE, help="The key that `sample` wrote. [default: SHEET.key.json]")
@click.option("--group-column", metavar="C", help="Estimate by group, if the sample was not drawn by one.")
@click.option("--labelled", type=INPUT, help="The file that was sampled, which has that column.")
@results_option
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
    from lingrules.study import score_sheets
    from lingrules.tables import check_output, read_frame

    key = key or next(filter(Path.is_file, map(_key_of, sheets)), None)
    if key is None:
        raise UsageError(f"There is no {_key_of(sheets[0])}. Name the key that `sample` wrote with --key.")
    if len({sheet.resolve() for sheet in sheets}) < len(sheets):
        raise UsageError("A sheet is named twice, and would agree with itself. Name each once.")
    check_output(output, filter(None, (*sheets, key, labelled)), force)
    filled = {str(sheet): read_frame(sheet) for sheet in sheets}
    source = read_frame(labelled) if labelled else None
    write_results(score_sheets(filled, key, group_column=group_column, labelled=source), output, force)
