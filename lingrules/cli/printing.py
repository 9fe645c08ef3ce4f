"""A command's table of results: on a terminal, in a pipe or in a file."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingrules.io.outputs import Outputs
from lingrules.text.display import printable

if TYPE_CHECKING:
    import pandas as pd


def terminal_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def as_text(results: pd.DataFrame, title: str = "") -> str:
    from lingrules.evaluation import formats

    shown = results.loc[:, results.astype(object).fillna(0).ne("").any() | results.empty]
    figures = [name for name, kind in shown.dtypes.items() if kind.kind in "if"]
    if "period" in shown.columns:  # it is written last, but names the row
        shown.insert(shown.columns.get_loc(figures[0]), "period", shown.pop("period"))
    cells = shown.astype(object).map(lambda cell: f"{cell:z.4f}" if isinstance(cell, float) else str(cell))
    for name in shown.columns.intersection(["p", "q"]):
        cells[name] = cells[name].replace("0.0000", "<0.0001")
    keys = [kind.kind in "if" for kind in shown.dtypes] + [True]
    rows = cells.mask(shown.isna(), formats.MISSING).to_numpy().tolist()
    return formats.as_text(formats.Table(title, list(shown), rows, keys=keys.index(True)), terminal_width())


def write_results(
    results: pd.DataFrame,
    output: Path | None,
    outputs: Outputs,
    as_text: Callable[[pd.DataFrame], str] = as_text,
) -> None:
    """Write the table; without an output, show it on a terminal or send CSV down a pipe."""
    from lingrules.io.frames import write_frame

    if output or not sys.stdout.isatty():
        write_frame(results, output or "-", outputs)
    else:
        click.echo(printable(as_text(results)))


def write_findings(
    results: pd.DataFrame, output: Path | None, outputs: Outputs, manifest: Mapping[str, Any] | None
) -> None:
    """As `write_results`, but a name that ends in .tex or .docx gets a table for a paper."""
    from lingrules.study.reports.papers import PAPER_FORMATS, write_paper_table

    if output and output.suffix.lower() in PAPER_FORMATS:
        with outputs.file(output) as draft:
            write_paper_table(results, draft, manifest)
    else:
        write_results(results, output, outputs)


def show(results: pd.DataFrame, title: str, beside_data: bool) -> None:
    """Print a table for the reader. It goes to stderr if stdout carries data."""
    if len(results):
        click.echo(printable(f"\n{as_text(results, title)}"), err=beside_data)
