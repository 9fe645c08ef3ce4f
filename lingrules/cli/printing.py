"""A command's table of results: on a terminal, in a pipe or in a file."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingrules.text.display import printable

if TYPE_CHECKING:
    import pandas as pd


def terminal_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def _as_text(results: pd.DataFrame) -> str:
    from lingrules.evaluation.formats import MISSING, Table, as_text

    shown = results.loc[:, results.ne("").any()]
    cells = shown.map(lambda cell: f"{cell:.4f}" if isinstance(cell, float) else str(cell)).mask(
        shown.isna(), MISSING
    )
    keys = [kind.kind in "if" for kind in shown.dtypes] + [True]
    return as_text(Table("", list(shown), cells.to_numpy().tolist(), keys=keys.index(True)), terminal_width())


def write_results(
    results: pd.DataFrame, output: Path | None, force: bool, as_text: Callable[[pd.DataFrame], str] = _as_text
) -> None:
    """Write the table; without an output, show it on a terminal or send CSV down a pipe."""
    from lingrules.tables import write_frame

    if output or not sys.stdout.isatty():
        write_frame(results, output or "-", force=force)
    else:
        click.echo(printable(as_text(results)))
