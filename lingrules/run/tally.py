"""What a run has done so far. Tallies add up, so each batch can be counted wherever it is labelled."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from warnings import catch_warnings

from lingrules.core import Task
from lingrules.io.table import MAX_REPORTS

EXAMPLES = 50


@dataclass
class Tally:
    read: int = 0
    filtered_out: int = 0
    not_sampled: int = 0
    not_english: int = 0
    statuses: dict[str, int] = field(default_factory=dict)  # of the rows written
    labels: dict[str, int] = field(default_factory=dict)
    late_keys: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    examples: list[Any] = field(default_factory=list)  # each is a `Drawn`
    without_row: dict[str, int] = field(default_factory=dict)  # the statuses of texts that hold no belief

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            self.read + other.read,
            self.filtered_out + other.filtered_out,
            self.not_sampled + other.not_sampled,
            self.not_english + other.not_english,
            dict(Counter(self.statuses) + Counter(other.statuses)),
            dict(Counter(self.labels) + Counter(other.labels)),
            list(dict.fromkeys(self.late_keys + other.late_keys)),
            list(dict.fromkeys(self.warnings + other.warnings))[:MAX_REPORTS],
            least_keys(self.examples + other.examples),
            dict(Counter(self.without_row) + Counter(other.without_row)),
        )

    @property
    def selected(self) -> int:
        return self.read - self.filtered_out - self.not_sampled

    @property
    def written(self) -> int:
        return sum(self.statuses.values())

    @contextmanager
    def catching_warnings(self) -> Iterator[None]:
        """A worker has no other way to the user, and this way each is shown once."""
        with catch_warnings(record=True) as caught:
            try:
                yield
            finally:
                self.warnings += (str(warning.message) for warning in caught)

    def counts(self) -> dict[str, Any]:
        """The counts in a manifest."""
        names = ("read", "filtered_out", "not_sampled", "written", "not_english", "statuses", "labels")
        return {name: getattr(self, name) for name in (*names, "without_row")}

    def summary(self, task: Task, unit: str) -> str:
        """Lines in which each total equals the sum of its parts."""
        skipped = {"left out by --where": self.filtered_out, "left out by --sample": self.not_sampled}
        unlabelled = {status: count for status, count in sorted(self.statuses.items()) if status != "ok"}
        labelled = self.statuses.get("ok", 0)
        lines = [f"Read {_rows(self.read)}."]
        if left_out := {reason: count for reason, count in skipped.items() if count}:
            lines = [f"Read {_rows(self.read)}: {_listed(left_out | {'selected': self.selected})}."]
        if reasons := {"with no belief" if s == "ok" else s: n for s, n in sorted(self.without_row.items())}:
            lines.append(f"Texts that got no row: {_listed(reasons)}.")
        each = "" if unit == "text" else f", one per {unit}"
        lines.append(f"Wrote {_rows(self.written)}{each}: {_listed({'labelled': labelled} | unlabelled)}.")
        if quoted := self.statuses.get("quoted", 0) + self.without_row.get("quoted", 0):
            lines.append(f"To read the {quoted:,} quoted, as where >> marks a speaker, add --keep-quotes.")
        if labelled:
            kind, names = ("Labels", task.labels) if task.has_labels else ("Codes", tuple(task.codes))
            counts = ((label, self.labels.get(label, 0)) for label in names)
            shares = (f"{count:,} {label} ({count / labelled:.1%})" for label, count in counts)
            lines.append(f"{kind}: {', '.join(shares)}.")
        return "\n".join(lines)


def least_keys(examples: list[Any]) -> list[Any]:
    """Enough of each result to fill a page, whichever batches they came in."""
    counts: Counter[str] = Counter()
    kept = []
    for each in sorted(map(list, examples)):
        counts[result := each[1]] += 1
        if counts[result] <= EXAMPLES:
            kept.append(each)
    return kept


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items())
