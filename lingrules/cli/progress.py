"""Progress on stderr: a bar on a terminal, and otherwise a line a minute."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

_LINE_SECONDS = 60


@contextmanager
def show_progress(*, bar: bool = True, unit: str = "rows") -> Iterator[Callable[[int, float | None], None]]:
    """Gives a function to call with the rows done, and their share of all rows if that is known."""
    if not (bar and sys.stderr.isatty()):
        yield _lines(unit)
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[rows]:,} " + unit),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(
        *columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4
    ) as display:
        task = display.add_task("", total=None, rows=0)
        yield lambda rows, share: display.update(task, total=share and 1, completed=share, rows=rows)


def _lines(unit: str) -> Callable[[int, float | None], None]:
    due = time.monotonic() + _LINE_SECONDS

    def report(rows: int, share: float | None) -> None:
        nonlocal due
        if time.monotonic() >= due:
            click.echo(f"{rows:,} {unit} so far{f' ({share:.0%})' if share else ''}.", err=True)
            due = time.monotonic() + _LINE_SECONDS

    return report
