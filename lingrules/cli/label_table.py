"""`label`'s results as a table on a terminal."""

import json

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lingrules.run.job import Job
from lingrules.tables import to_text
from lingrules.tables.table import Row
from lingrules.text.display import one_line

_SHOWN_CHARACTERS = 300


class TablePrinter:
    """Prints batches of JSON Lines under one header: the input's columns, the label and what was found."""

    def __init__(self, job: Job, text_columns: set[str]) -> None:
        prefix = job.settings.prefix
        sentence = [f"{prefix}row", f"{prefix}sentence"] if job.settings.unit == "sentence" else []
        self._columns = [*job.writer.layout.columns, *sentence]
        self._wide = text_columns | set(sentence[1:])
        self._label = prefix + job.labeller.task.name
        self._details = "codes" if job.labeller.task.codes else "traits"
        self._console, self._first = Console(), True

    def __call__(self, lines: bytes) -> None:
        if not lines:
            return
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=self._first, expand=True)
        for name in self._columns:
            table.add_column(_plain(name), ratio=5 if name in self._wide else 1, overflow="fold")
        table.add_column(_plain(self._label), width=max(13, len(self._label)))
        table.add_column("p", width=4)
        table.add_column(self._details, ratio=2, overflow="fold")
        for row in map(json.loads, lines.splitlines()):
            table.add_row(
                *(_plain(row.get(name)) for name in self._columns), *map(_plain, self._results(row))
            )
        self._console.print(table)
        self._first = False

    def _results(self, row: Row) -> tuple[str, str, str]:
        name = self._label
        if (label := row[name]) is None:
            return f"({row[f'{name}_status']})", "", ""
        probability = "" if (p := row[f"{name}_p_{label}"]) is None else f"{p:.2f}"
        if self._details == "codes":
            return label, probability, row[f"{name}_codes"]
        beliefs = zip(row[f"{name}_trait"].split(";"), row[f"{name}_negated"].split(";"), strict=True)
        return (
            label,
            probability,
            "; ".join("not " * (negated == "true") + trait for trait, negated in beliefs),
        )


def _plain(cell: object) -> Text:
    """Neither markup nor escape sequences in a user's text have any effect."""
    text = one_line(to_text(cell) or "")
    return Text(text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…")
