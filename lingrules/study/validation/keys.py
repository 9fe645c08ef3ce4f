"""A coding sheet's key: how the sample was drawn, and what the model said of each item."""

import json
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from lingrules import migrations
from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.models.storage import digest
from lingrules.study.values.cells import by_value, strings
from lingrules.tasks import restore_task

STRATUM = ["group", "predicted"]
KeySource = Mapping[str, Any] | str | PathLike[str]


class Key(NamedTuple):
    """What the coders must not see."""

    task: Task
    label_column: str
    text_column: str
    group_column: str | None
    counts: pd.DataFrame  # group, predicted, codes, size: how many labelled rows got each prediction
    items: pd.DataFrame  # row, group, predicted, codes, text_hash; indexed by item
    has_codes: bool  # whether the sheet asks for them

    @property
    def sizes(self) -> pd.Series:
        """Of the strata."""
        return self.counts.groupby(STRATUM)["size"].sum()


def read_key(source: KeySource) -> Key:
    name = "The key" if isinstance(source, Mapping) else str(source)
    try:
        key = source if isinstance(source, Mapping) else json.loads(Path(source).read_bytes())
        if not migrations.is_newer("key", key["format"]):
            counts, items = pd.DataFrame(key["strata"]), pd.DataFrame(key["items"]).set_index("item")
            if has_codes := "code_counts" in key:
                counts = pd.DataFrame(key["code_counts"])
            else:
                counts["codes"] = items["codes"] = ""
            columns = (key["label_column"], key["text_column"], key["group_column"])
            parts = counts[[*STRATUM, "codes", "size"]], items[["row", *STRATUM, "codes", "text_hash"]]
            return Key(restore_task(key["task"]), *columns, *parts, has_codes)
    except (ValueError, KeyError, TypeError) as error:
        raise LingrulesError(
            f"{name} is damaged, or is no key. Give the .key.json file that `validate sample` wrote; "
            "the same command on the same file writes it again."
        ) from error
    raise LingrulesError(f"{name} has format {key['format']}, which this lingrules cannot read. Upgrade it.")


def population(
    labelled: pd.DataFrame, task: Task, label_column: str, groups: pd.Series | None
) -> pd.DataFrame:
    """The group, predicted label and codes of each labelled row."""
    cells = strings(labelled[label_column])
    cells = cells[cells != ""]
    if cells.empty:
        raise LingrulesError(f"The column {label_column!r} has no label. Give what `lingrules label` wrote.")
    rows = by_value(cells, task.parse_label).to_frame("predicted")
    rows["group"] = "" if groups is None else strings(groups).replace("", "(blank)")
    codes = labelled.get(f"{label_column}_codes") if task.codes else None
    rows["codes"] = (
        "" if codes is None else by_value(strings(codes), lambda cell: ";".join(task.parse_codes(cell)))
    )
    return rows


def count_predictions(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.groupby([*STRATUM, "codes"]).size().reset_index(name="size")


def text_hash(text: str) -> str:
    """A hash of those characters of a text that no spreadsheet or encoding alters."""
    return digest(re.sub("[^A-Za-z]", "", text)[:500])[:10]
