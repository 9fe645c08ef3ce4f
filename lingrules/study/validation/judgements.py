"""Read back the sheets that coders filled in."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.study.validation.keys import Key, text_hash
from lingrules.study.values.cells import strings

Sheets: TypeAlias = pd.DataFrame | Sequence[pd.DataFrame] | Mapping[str, pd.DataFrame]
T = TypeVar("T")
_NO_CODE = ("none", "-")


class Judgements(NamedTuple):
    """A column per coder, and a row per item that anyone coded."""

    labels: pd.DataFrame
    codes: pd.DataFrame  # of tuples, from those coders who gave any code


def read_judgements(sheets: Sheets, key: Key) -> Judgements:
    if isinstance(sheets, pd.DataFrame):
        sheets = [sheets]
    if not isinstance(sheets, Mapping):
        sheets = {f"sheet {number}": sheet for number, sheet in enumerate(sheets, 1)}
    labels, codes = {}, {}
    for name, sheet in sheets.items():
        sheet = sheet.rename(columns=lambda header: str(header).strip().lower()).reset_index(drop=True)
        label_columns = [header for header in sheet.columns if header.startswith("label")]
        if "item" not in sheet.columns or not label_columns or sheet.columns.has_duplicates:
            raise LingrulesError(
                f"{name} needs one column `item`, and a column per coder whose name starts with `label`. "
                f"It has: {', '.join(sheet.columns)}."
            )
        items = strings(sheet["item"]).str.lower()
        filled = sheet[label_columns].apply(strings).ne("").any(axis=1)
        _check_items(name, items[filled], sheet.get("text"), key)
        for header in label_columns:
            coder = name if len(label_columns) == 1 else f"{name} ({header})"
            cells = strings(sheet[header]).set_axis(items)
            if not cells.ne("").any():
                warnings.warn(f"{coder} has no label filled in, and is left out.", stacklevel=4)
                continue
            labels[coder] = _parse(
                cells[cells != ""], key.task.parse_label, coder, "To skip an item, leave it blank."
            )
            codes_column = header.replace("label", "codes", 1)
            if len(label_columns) == 1 and codes_column not in sheet.columns:
                codes_column = "codes"
            if key.has_codes and codes_column in sheet.columns:
                given = strings(sheet[codes_column]).set_axis(items)
                if given.ne("").any():
                    codes[coder] = _read_codes(given, cells != "", key, coder)
    if not labels:
        raise LingrulesError(f"No label is filled in. Give each item one of: {', '.join(key.task.labels)}.")
    return Judgements(pd.DataFrame(labels), pd.DataFrame(codes))


def _read_codes(cells: pd.Series, labelled: pd.Series, key: Key, coder: str) -> pd.Series:
    """Beside a label, a blank means that no code applies."""
    if len(stray := cells[(cells != "").to_numpy() & ~labelled.to_numpy()]):
        raise LingrulesError(f"{coder}, item {stray.index[0]} has codes but no label. Give it its label too.")

    def parse(cell: str) -> tuple[str, ...]:
        says_none = cell.lower() in _NO_CODE and cell.upper() not in key.task.codes
        return () if says_none else key.task.parse_codes(cell)

    return _parse(cells[labelled.to_numpy()], parse, coder, "Put `;` between codes.")


def _parse(cells: pd.Series, parse: Callable[[str], T], coder: str, fix: str) -> pd.Series:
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
