"""`label`'s results as a table on a terminal."""

import json

import click

from lingrules.cli.printing import terminal_width
from lingrules.io.cells import to_text
from lingrules.io.table import Row
from lingrules.run.plan import Plan
from lingrules.text.terminal_table import draw

_SHOWN_CHARACTERS = 300


class TablePrinter:
    """Prints batches of JSON Lines under one header: the input's columns, the label and what was found."""

    def __init__(self, plan: Plan) -> None:
        job, prefix = plan.job, plan.job.settings.prefix
        sentence = [f"{prefix}row", f"{prefix}sentence"] if job.settings.unit == "sentence" else []
        self._columns = [*job.writer.layout.columns, *sentence]
        self._wide = plan.text_columns | set(sentence[1:])
        self._label = prefix + job.labeller.task.name
        self._task, self._first = job.labeller.task, True

    def __call__(self, lines: bytes) -> None:
        if not lines:
            return
        has_both = self._task.codes and self._task.has_labels
        details = "traits" if self._task.finds_beliefs else "codes" if has_both else ""
        columns = [(name, {"ratio": 5 if name in self._wide else 1}) for name in self._columns]
        columns.append((self._label, {"width": max(13, *map(len, (self._label, *self._task.labels)))}))
        columns += [("p", {"width": 4}), (details, {"ratio": 2} if details else {"width": 0})]
        rows = (
            [*(_shortened(row.get(name)) for name in self._columns), *map(_shortened, self._results(row))]
            for row in map(json.loads, lines.splitlines())
        )
        click.echo(draw(columns, rows, terminal_width() or 110, show_header=self._first, expand=True))
        self._first = False

    def _results(self, row: Row) -> tuple[str, str, str]:
        name = self._label
        if (status := row[f"{name}_status"]) != "ok":
            return f"({status})", "", ""
        if (label := row.get(name)) is None:
            return row[f"{name}_codes"], "", ""
        probability = "" if (p := row[f"{name}_p_{label}"]) is None else f"{p:.2f}"
        if not self._task.finds_beliefs:
            return label, probability, row.get(f"{name}_codes", "")
        beliefs = zip(row[f"{name}_trait"].split(";"), row[f"{name}_negated"].split(";"), strict=True)
        traits = (f"not {trait}" if negated == "true" else trait for trait, negated in beliefs)
        return label, probability, "; ".join(traits)


def _shortened(cell: object) -> str:
    text = to_text(cell) or ""
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"
