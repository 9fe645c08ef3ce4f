"""Read back the sheets that coders filled in."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import pandas as pd

from lingrules.core import CODED, UNCODED, Task
from lingrules.errors import LingrulesError
from lingrules.study.validation.keys import Key, details, parse_details, targets, text_hash
from lingrules.study.values.cells import filled, strings

Sheets: TypeAlias = pd.DataFrame | Sequence[pd.DataFrame] | Mapping[str, pd.DataFrame]
_NO_CODE = ("none", "-")


class Judgements(NamedTuple):
    """A column per coder, and a row per item that anyone coded."""

    labels: pd.DataFrame
    codes: dict[str, pd.DataFrame]  # for each code, valence or dimension that anyone judged: 1 or 0


def read_judgements(sheets: Sheets, key: Key) -> Judgements:
    if isinstance(sheets, pd.DataFrame):
        sheets = [sheets]
    if not isinstance(sheets, Mapping):
        sheets = {f"sheet {number}": sheet for number, sheet in enumerate(sheets, 1)}
    labels = {}
    codes: dict[str, dict[str, pd.Series]] = {}
    for name, sheet in sheets.items():
        sheet = sheet.rename(columns=lambda header: str(header).strip().lower()).reset_index(drop=True)
        sheet = sheet if key.task.has_labels else _with_labels(sheet)
        label_columns = [header for header in sheet.columns if header.startswith("label")]
        if "item" not in sheet.columns or not label_columns or sheet.columns.has_duplicates:
            raise LingrulesError(
                f"{name} needs one column `item`, and a column per coder whose name starts with `label`. "
                f"It has: {', '.join(sheet.columns)}."
            )
        items = strings(sheet["item"]).str.lower()
        is_coded = sheet[label_columns].apply(filled).ne("").any(axis=1)
        _check_items(name, items[is_coded], sheet.get("text"), key)
        for header in label_columns:
            coder = name if len(label_columns) == 1 else f"{name} ({header})"
            cells = filled(sheet[header]).set_axis(items)
            if not cells.ne("").any():
                warnings.warn(f"{coder} has no label filled in, and is left out.", stacklevel=4)
                continue
            cells = cells[cells != ""]
            labels[coder] = _parse(cells, key.task.parse_label, coder, "To skip an item, leave it blank.")
            for part, known in details(key.task).items() if key.has_codes else ():
                own = header.replace("label", part, 1)
                given = sheet.get(own, sheet.get(part) if len(label_columns) == 1 else None)
                if given is None or filled(given).eq("").all():
                    continue
                found = _read_details(filled(given).set_axis(items), labels[coder], key.task, part, coder)
                for target in targets(key.task, part, known):
                    has_target = [target in each for each in found]
                    codes.setdefault(target, {})[coder] = pd.Series(has_target, found.index, float)
    if not labels:
        raise LingrulesError(f"No label is filled in. Give each item one of: {', '.join(key.task.labels)}.")
    return Judgements(pd.DataFrame(labels), {code: pd.DataFrame(each) for code, each in codes.items()})


def _with_labels(sheet: pd.DataFrame) -> pd.DataFrame:
    """Where a task has only codes, coders write `none` to show that they have read an item."""
    for header in [header for header in sheet.columns if header.startswith("codes")]:
        cells = filled(sheet[header])
        labels = cells.map(lambda cell: cell and (UNCODED if cell.lower() in _NO_CODE else CODED))
        sheet = sheet.assign(**{header.replace("codes", "label", 1): labels})
    return sheet


def _read_details(cells: pd.Series, labels: pd.Series, task: Task, part: str, coder: str) -> pd.Series:
    """Beside a label, a blank means that no code applies. But each belief has a valence and a dimension."""
    if len(stray := cells[cells != ""].index.difference(labels.index)):
        raise LingrulesError(f"{coder}, item {stray[0]} has {part} but no label. Give it its label too.")
    cells = cells[cells.index.isin(labels.index)]
    cells = cells[~cells.index.duplicated()]
    if task.finds_beliefs and len(bare := cells[(cells == "") & (labels != task.nothing)]):
        raise LingrulesError(f"{coder}, item {bare.index[0]} has a belief but no {part}. Fill that in too.")

    def parse(cell: str) -> list[str]:
        says_none = cell.lower() in _NO_CODE and cell.upper() not in task.codes
        return [] if says_none else parse_details(task, part, cell)

    return _parse(cells, parse, coder, "Put `;` between several.")


def _parse(cells: pd.Series, parse: Callable[[str], object], coder: str, fix: str) -> pd.Series:
    found = {}
    for item, cell in cells.items():
        try:
            found[item] = parse(cell)
        except LingrulesError as error:
            raise LingrulesError(f"{coder}, item {item}: {error} {fix}") from error
    return pd.Series(found)


def _check_items(name: str, items: pd.Series, texts: pd.Series | None, key: Key) -> None:
    if len(unknown := items[~items.isin(key.items.index)]):
        raise LingrulesError(
            f"{name} has the item {unknown.iloc[0]!r}, which the key lacks. Use the key that was written "
            "with this sheet, and leave the column `item` as it was."
        )
    if len(twice := items[items.duplicated()]):
        raise LingrulesError(
            f"{name} labels the item {twice.iloc[0]} twice. Give each coder a sheet or a label column."
        )
    if texts is not None:
        hashes = strings(texts[items.index]).map(text_hash)
        others = hashes.isin(set(key.items["text_hash"]) - {text_hash("")})
        if len(moved := items[others & (hashes != items.map(key.items["text_hash"]))]):
            raise LingrulesError(
                f"In {name}, the item {moved.iloc[0]} stands beside another item's text. "
                "Was one column sorted without the others? Undo that."
            )
