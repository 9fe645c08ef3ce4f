"""Coded files as researchers and their tools save them, read before the labels have any meaning.

Coders may each have a column or a row. The exports of Prodigy, Label Studio and doccano are read as they are.
"""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lingrules.core import as_code
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import text_of, to_text
from lingrules.io.names import find_column
from lingrules.io.read_options import ReadOptions
from lingrules.io.reading import open_table
from lingrules.io.text_column import find_text_column
from lingrules.text.markup import NO_ANSWER

Row = Mapping[str, Any]
_CODER_COLUMNS = (
    "annotator annotator_id _annotator_id _session_id coder coder_id rater rater_id worker_id workerid"
)
_ITEM_COLUMNS = "_input_hash id text_id item_id item"
_VERDICTS = {"accept", "reject", "ignore"}
_LIST = re.compile(r"""\{\s*["']choices["']:.*\}|\[\s*(?:["'].*)?\]""", re.DOTALL)
_TICKS = dict.fromkeys("1 1.0 true yes y x checked ✓".split(), True)
_TICKS |= dict.fromkeys(["", *"0 0.0 false no n unchecked".split()], False)


class Coder(NamedTuple):
    """The columns that hold one coder's work."""

    label: str | None = None
    codes: str | None = None
    flags: tuple[str, ...] = ()  # one for each code

    def labels_in(self, row: Row) -> list[str]:
        return choices(row.get(self.label)) if self.label else []

    def codes_in(self, row: Row) -> list[str] | None:
        """The entries that name the codes, or None if they are unknown."""
        if self.codes:
            found = choices(row.get(self.codes))
            return None if found and all(map(NO_ANSWER.fullmatch, found)) else found
        cells = {column: cell_in(row, column).strip().lower() for column in self.flags}
        odd = [column for column, cell in cells.items() if cell not in _TICKS]
        if odd and not NO_ANSWER.fullmatch(cells[odd[0]]):
            raise LingrulesError(f"{odd[0]} is {row[odd[0]]!r}. Write 1 where the code applies, and else 0.")
        return [as_code(column) for column in cells if _TICKS[cells[column]]] if cells and not odd else None


class CodedFile:
    def __init__(self, path: Path, reading: ReadOptions) -> None:
        with open_table(path, reading) as table:
            self.rows: list[Row] = list(table)
            self.path, self.columns = path, table.columns
        if "annotations" in self.columns and any(isinstance(row.get("data"), dict) for row in self.rows):
            self.rows = [row for task in self.rows for row in _from_label_studio(task)]
            self.columns = list(dict.fromkeys(column for row in self.rows for column in row))
        # A record that could not be read has only empty cells.
        answers = {str(row.get("answer")) for row in self.rows if any(c is not None for c in row.values())}
        self.is_judged = bool(answers) and answers <= _VERDICTS

    def is_accepted(self, row: Row) -> bool:
        return not self.is_judged or row["answer"] == "accept"

    def named(self, names: str) -> str | None:
        """Its first column among these names."""
        columns = {column.lower(): column for column in self.columns}
        return next((columns[name] for name in names.split() if name in columns), None)

    def coders(self, labels: Sequence[str], codes: Sequence[str], *, has_codes: bool) -> list[Coder]:
        """The named columns, or else the usual ones. There may be none."""
        labels, codes = ([find_column(self.columns, name) for name in names] for names in (labels, codes))
        if labels and codes:
            return list(map(Coder, labels, codes))
        labels = labels or self.usual("label") or (self.usual("accept") if self.is_judged else [])
        if labels and not codes:
            usable = {c.lower(): c for c in self.columns if has_codes and c not in labels}
            return [Coder(name, usable.get(name.lower().replace("label", "codes"))) for name in labels]
        return [Coder(codes=name) for name in codes or self.usual("codes") if has_codes]

    def usual(self, name: str) -> list[str]:
        """The column of that name, or else its numbered ones."""
        plain = [column for column in self.columns if column.lower() == name]
        return plain[:1] or [
            column for column in self.columns if re.fullmatch(rf"{name}_\d+", column.lower())
        ]

    def no_labels(self) -> UsageError:
        return UsageError(
            f"No column is called `label`. Name one with --label-column: {', '.join(self.columns)}."
        )

    def text_column(self, name: str | None, coders: Sequence[Coder]) -> str:
        taken = {column for each in coders for column in (each.label, each.codes, *each.flags)}
        taken |= {"answer"} if self.is_judged else set()
        others = [column for column in self.columns if name or column not in taken]
        return find_text_column(others, name, self.rows)

    def items(self, text: str) -> Iterator[list[tuple[int, str, Row]]]:
        """The rows of each text, with their numbers and coders. There are several if each coder has a row."""
        by, item = self.named(_CODER_COLUMNS), self.named(_ITEM_COLUMNS)
        if item and len({str(row.get(item)) for row in self.rows}) == len(self.rows):
            item = None  # it numbers the rows, and not the texts
        found: dict[Any, list[dict[str, tuple[int, str, Row]]]] = {}
        for number, row in enumerate(self.rows, 1):
            coder = cell_in(row, by)
            key = (cell_in(row, item), letters_of(to_text(text_of(row.get(text))) or "")) if by else number
            copies = found.setdefault(key, [])
            if not (free := next((copy for copy in copies if coder not in copy), None)):
                copies.append(free := {})
            free[coder] = number, coder, row
        return ([copy[coder] for coder in sorted(copy)] for copies in found.values() for copy in copies)


def cell_in(row: Row, column: str | None) -> str:
    """A cell as text. It is empty if it is missing, or if there is no such column."""
    return "" if column is None else to_text(row.get(column)) or ""


def letters_of(text: str) -> str:
    """What is left of a text whichever spreadsheet saved it."""
    return "".join(filter(str.isalnum, text)) or text


def choices(cell: Any) -> list[str]:
    """What a cell holds, be it one answer, a list, or Label Studio's `{"choices": [...]}`."""
    if isinstance(cell, str) and _LIST.fullmatch(cell.strip()):
        try:
            cell = ast.literal_eval(cell.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError):
            raise LingrulesError(f"{cell[:60]!r} is a broken list. Mend it.") from None
    listed = cell.get("choices", cell) if isinstance(cell, dict) else cell
    found = ((to_text(each) or "").strip() for each in (listed if isinstance(listed, list) else [listed]))
    return list(filter(None, found))


def _from_label_studio(task: Row) -> Iterator[Row]:
    """A row for each coder. A task's only question gives the column `label`."""
    for annotation in task["annotations"] or [{}]:
        results = [] if annotation.get("was_cancelled") else annotation.get("result", [])
        answers = {each["from_name"]: each["value"] for each in results if "choices" in each.get("value", ())}
        who = annotation.get("completed_by")
        who = who.get("id") if isinstance(who, dict) else who
        row = {**(task["data"] or {}), "id": task.get("id"), "annotator": who}
        yield row | answers | ({"label": next(iter(answers.values()))} if len(answers) == 1 else {})
