"""Blind coding sheets: draw one with its key, and read the filled ones back."""

import json
import logging
import re
import warnings
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.models.storage import digest
from lingrules.study.cells import column, strings, text_column_of
from lingrules.tasks import TASKS, TaskName, get_task, restore_task, store_task
from lingrules.text.cleaning import repair

FORMAT = 2
STRATUM = ["group", "predicted"]
KeySource = Mapping[str, Any] | str | PathLike[str]
_LEAST_PER_STRATUM = 5
_log = logging.getLogger(__name__)


class Key(NamedTuple):
    """What the coders must not see."""

    task: Task
    label_column: str
    text_column: str
    group_column: str | None
    strata: pd.DataFrame  # group, predicted, size
    items: pd.DataFrame  # row, group, predicted, text_hash; indexed by item


def sample_sheet(
    labelled: pd.DataFrame,
    *,
    task: TaskName = "self_belief",
    size: int = 300,
    label_column: str | None = None,
    text_column: str | None = None,
    group_column: str | None = None,
    seed: int = 0,
) -> tuple[pd.DataFrame, dict[str, Any]]:
    """A shuffled sheet without the predictions, and its key, which `json.dump` can save.

    The sample is stratified by predicted label, and by group if one is named.
    """
    task = get_task(task)
    label_column = label_column or task.name
    found = [name for name in labelled if name in TASKS or f"{name}_status" in labelled.columns]
    if label_column not in labelled.columns and found:
        flag = f"--task {found[0]}" if found[0] in TASKS else f"the folder of {found[0]} as --task"
        raise UsageError(f"The data has no column {label_column!r}. For its labels, give {flag}.")
    label_column = column(labelled, label_column)
    inputs = [name for name in labelled if not f"{name}_".startswith(f"{label_column}_")]
    text_column = text_column_of(labelled[inputs], text_column)
    group_column = group_column and column(labelled, group_column)
    rows = population(labelled, task, label_column, group_column)
    if unlabelled := len(labelled) - len(rows):
        _log.info(f"{unlabelled:,} rows have no label. The sample and its estimates leave them out.")
    strata = rows.groupby(STRATUM).size()
    random = np.random.default_rng(seed)
    counts = _allocate(strata.to_numpy(), size)
    drawn = [
        random.choice(members.index, count, replace=False)
        for (_, members), count in zip(rows.groupby(STRATUM), counts, strict=True)
    ]
    items = rows.loc[random.permutation(np.concatenate(drawn))].reset_index(names="row")
    texts = strings(labelled[text_column].iloc[items["row"]]).map(repair).tolist()
    items["text_hash"] = [text_hash(text) for text in texts]
    # No spreadsheet takes such a name for a number or a date, and no other sample's key has it.
    sample = digest(items.to_dict("list"))[:6]
    items["item"] = [f"x{sample}_{number:04}" for number in range(1, len(items) + 1)]
    key: dict[str, Any] = {
        "format": FORMAT,
        "task": store_task(task),
        "seed": seed,
        "label_column": label_column,
    }
    key |= {"text_column": text_column, "group_column": group_column}
    key |= {"strata": strata.reset_index(name="size").to_dict("records"), "items": items.to_dict("records")}
    return pd.DataFrame({"item": items["item"], "text": texts, "label": "", "notes": ""}), key


def population(
    labelled: pd.DataFrame, task: Task, label_column: str, group_column: str | None
) -> pd.DataFrame:
    """The group and predicted label of each labelled row, indexed by position."""
    labelled = labelled.reset_index(drop=True)
    cells = strings(labelled[label_column])
    cells = cells[cells != ""]
    if cells.empty:
        raise LingrulesError(f"The column {label_column!r} has no label. Give what `lingrules label` wrote.")
    rows = cells.map({cell: task.parse_label(cell) for cell in cells.unique()}).to_frame("predicted")
    rows["group"] = strings(labelled[group_column]).replace("", "(blank)") if group_column else ""
    return rows


def _allocate(sizes: np.ndarray, total: int) -> np.ndarray:
    """Half the sample goes equally to the strata, for precision, and half by their size, for prevalence."""
    first = sizes.clip(max=_LEAST_PER_STRATUM)
    if total < first.sum():
        raise UsageError(
            f"{total} items are too few for {len(sizes)} strata. Give a --size of {first.sum()} or more."
        )
    shares = 1 / len(sizes) + sizes / sizes.sum()
    places = [np.arange(start, min(size, total)) for start, size in zip(first, sizes, strict=True)]
    owners = np.repeat(np.arange(len(sizes)), [len(place) for place in places])
    claims = shares[owners] / (np.concatenate(places) + 0.5)  # as Sainte-Laguë allots seats
    winners = owners[np.argsort(-claims, kind="stable")[: total - first.sum()]]
    return first + np.bincount(winners, minlength=len(sizes))


def text_hash(text: str) -> str:
    """A hash of those characters of a text that no spreadsheet or encoding alters."""
    return digest(re.sub("[^A-Za-z]", "", text)[:500])[:10]


def write_workbook(sheet: pd.DataFrame, task: Task, path: Path) -> None:
    """The sheet for Excel, with wrapped text and a list to pick each label from."""
    from xlsxwriter import Workbook

    with path.open("wb") as file, Workbook(file) as book:
        page = book.add_worksheet("coding")
        wrapped = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@"})
        page.write_row(0, 0, sheet.columns, book.add_format({"bold": True}))
        for position, width in enumerate((15, 100, 12, 40)):
            page.set_column(position, position, width, wrapped)
        for row, (item, text) in enumerate(zip(sheet["item"], sheet["text"], strict=True), 1):
            page.write_string(row, 0, item)
            if page.write_string(row, 1, text):
                warnings.warn(f"The text of {item} is cut to the length that Excel allows.", stacklevel=2)
        page.data_validation(1, 2, len(sheet), 2, {"validate": "list", "source": list(task.labels)})
        page.freeze_panes(1, 0)


def read_key(source: KeySource) -> Key:
    name = "The key" if isinstance(source, Mapping) else str(source)
    try:
        key = source if isinstance(source, Mapping) else json.loads(Path(source).read_bytes())
        if key["format"] <= FORMAT:
            strata = pd.DataFrame(key["strata"])[[*STRATUM, "size"]]
            items = pd.DataFrame(key["items"]).set_index("item")[["row", *STRATUM, "text_hash"]]
            columns = (key["label_column"], key["text_column"], key["group_column"])
            return Key(restore_task(key["task"]), *columns, strata, items)
    except (ValueError, KeyError, TypeError) as error:
        raise LingrulesError(
            f"{name} is damaged, or is no key. Give the .key.json file that `validate sample` wrote; "
            "the same command on the same file writes it again."
        ) from error
    raise LingrulesError(f"{name} has format {key['format']}, which this lingrules cannot read. Upgrade it.")


def read_judgements(sheets: Mapping[str, pd.DataFrame], key: Key) -> pd.DataFrame:
    """A column of labels per coder, and a row per item that anyone coded."""
    coders = {}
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
            labels = {
                item: _parse(key.task, cell, f"{coder}, item {item}") for item, cell in cells.items() if cell
            }
            if labels:
                coders[coder] = pd.Series(labels)
            else:
                warnings.warn(f"{coder} has no label filled in, and is left out.", stacklevel=3)
    if not coders:
        raise LingrulesError(f"No label is filled in. Give each item one of: {', '.join(key.task.labels)}.")
    return pd.DataFrame(coders)


def _parse(task: Task, cell: str, where: str) -> str:
    try:
        return task.parse_label(cell)
    except LingrulesError as error:
        raise LingrulesError(f"{where}: {error} To skip an item, leave it blank.") from error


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
