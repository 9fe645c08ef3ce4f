"""What the commands of a study share."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.options import FILE, WHERE_HELP, together
from lingrules.cli.outputs import FINDINGS, OUTPUT
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions

if TYPE_CHECKING:
    import pandas as pd

_FLAG = re.compile(r"-[^\d.]")  # -99 is a value


class ListCommand(GroupedCommand):
    """A command that reads `--flag a b` as `--flag a --flag b`, for the flags that may repeat."""

    lists: tuple[str, ...] = ()  # the only such flags, if there are any

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        repeatable = {flag for parameter in self.params if parameter.multiple for flag in parameter.opts}
        flag = ""
        spelt_out: list[str] = []
        for argument in args:
            if _FLAG.match(argument):
                flag = argument
            elif flag in (self.lists or repeatable) and spelt_out[-1] != flag:
                spelt_out.append(flag)
            spelt_out.append(argument)
        return super().parse_args(ctx, spelt_out)


def _orders(_context: Any, _parameter: Any, given: tuple[str, ...]) -> dict[str, list[str]]:
    if any("=" not in each for each in given):
        raise click.BadParameter('write a column and its answers, as in "mood=Never,Sometimes,Often".')
    pairs = (each.split("=", 1) for each in given)
    return {name: answers.split(";" if ";" in answers else ",") for name, answers in pairs}


where_option = click.option("--where", metavar="C=VALUE", multiple=True, help=WHERE_HELP)
key_option = click.option(
    "--key", type=FILE, help="The key that `validate sample` wrote. [default: SHEET.key.json]"
)
findings_option = click.option(
    "-o",
    "--output",
    type=FINDINGS,
    help="The table to write; .tex or .docx for a paper. [default: text on a terminal, CSV in a pipe]",
)
analysis_options = together(
    click.option("--covariate", "covariates", metavar="C...", multiple=True, help="Columns to control for."),
    click.option(
        "--categorical", metavar="C...", multiple=True, help="Columns whose numbers name categories."
    ),
    click.option(
        "--order",
        metavar="C=A,B,...",
        multiple=True,
        callback=_orders,
        help="A column's answers, from the lowest up.",
    ),
    click.option(
        "--missing", metavar="CODE...", multiple=True, help="Codes for no answer: -99, age=0, or none."
    ),
    where_option,
    click.option(
        "--coded",
        metavar="SHEET...",
        multiple=True,
        type=FILE,
        help="Filled coding sheets, to correct for the model's errors.",
    ),
    key_option,
    findings_option,
    click.option("--html", type=OUTPUT, help="A report with figures and a methods paragraph."),
)


def key_of(sheet: Path) -> Path:
    return sheet.with_suffix(".key.json")


def read_sheets(
    sheets: tuple[Path, ...], key: Path | None, outputs: Outputs, reading: ReadOptions
) -> tuple[Any, Any, Outputs]:
    """Any filled sheets by name, their key, and the outputs that then know it as an input."""
    from lingrules.io.reading import read_frame

    if not sheets:
        return None, key, outputs
    if len({sheet.resolve() for sheet in sheets}) < len(sheets):
        raise UsageError("A sheet is named twice, and would agree with itself. Name each once.")
    if not (key := key or next(filter(Path.is_file, map(key_of, sheets)), None)):
        raise UsageError(f"There is no {key_of(sheets[0])}. Name the key that `sample` wrote with --key.")
    return {str(sheet): read_frame(sheet, reading) for sheet in sheets}, key, outputs.reading([key])


def read_study(
    file: Path, reading: ReadOptions, settings: dict[str, Any], keys: Iterable[str]
) -> tuple[pd.DataFrame, Any]:
    """What `label` wrote, and its manifest. `keys` are the settings that name one column each."""
    from lingrules.study.values.labelled_files import manifest_of, read_results
    from lingrules.study.values.tables import where_columns

    manifest, where = manifest_of(file), where_columns(settings.get("where", ()))
    named = (name for part in ("features", "outcomes", "covariates") for name in settings.get(part, ()))
    return read_results(file, reading.wanting(*map(settings.get, keys), *where), [*named, *where]), manifest
