"""A coding sheet's key: how the sample was drawn, and what the model said of each item."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from lingrules import migrations
from lingrules.core import Task
from lingrules.errors import LingrulesError, suggest
from lingrules.models.storage import digest
from lingrules.study.values.beliefs import KINDS
from lingrules.study.values.cells import by_value, categories, column, strings
from lingrules.tasks import restore_task

STRATUM = ["group", "predicted"]
_VALENCES = {"positive": "1", "+1": "1", "neutral": "0", "negative": "-1", "−1": "-1"}
KeySource = Mapping[str, Any] | str | PathLike[str]


class Key(NamedTuple):
    """What the coders must not see."""

    task: Task
    label_column: str
    text_column: str
    group_column: str | None
    counts: pd.DataFrame  # group, predicted, codes, size: how many labelled rows got each prediction
    items: pd.DataFrame  # row, group, predicted, codes, text_hash; indexed by item
    has_codes: bool  # whether the sheet asks for them, or for a belief's valence and dimension

    @property
    def sizes(self) -> pd.Series:
        """Of the strata."""
        return self.counts.groupby(STRATUM)["size"].sum()

    def sampled_rows(self, labelled: pd.DataFrame) -> pd.DataFrame:
        """The `population` that the sample was drawn from, which the table must still hold."""
        groups = labelled[column(labelled, self.group_column)] if self.group_column else None
        rows = population(labelled, self.task, column(labelled, self.label_column), groups)
        texts = strings(labelled[column(labelled, self.text_column)].reindex(self.items["row"]))
        if (
            rows["predicted"].value_counts().to_dict() != self.sizes.groupby("predicted").sum().to_dict()
            or rows["predicted"].reindex(self.items["row"]).tolist() != self.items["predicted"].tolist()
            or texts.map(text_hash).tolist() != self.items["text_hash"].tolist()
        ):
            raise LingrulesError(
                "The labelled table is not the one that the sample was drawn from. "
                "It may gain columns, but must keep its rows, their order and their labels."
            )
        return rows

    def regrouped(self, rows: pd.DataFrame, groups: pd.Series) -> "Key":
        """Split the strata by group. Within each part, the sampled texts are still a random sample."""
        rows = rows.assign(group=groups)
        sampled = rows.reindex(self.items["row"]).set_axis(self.items.index)
        items = self.items.assign(**sampled[["group", "codes"]])
        return self._replace(counts=count_predictions(rows), items=items)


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
    rows["group"], rows["codes"] = "" if groups is None else group_names(groups), ""
    for part in details(task):
        if (listed := labelled.get(f"{label_column}_{part}")) is not None:
            found = by_value(strings(listed), partial(parse_details, task, part)).map(";".join)
            rows["codes"] = (rows["codes"] + ";" + found).str.strip(";")
    return rows


def group_names(cells: pd.Series) -> pd.Series:
    return categories(cells).replace("", "(blank)")


def details(task: Task) -> dict[str, Sequence[str]]:
    """What a sheet asks beside the label: each column, and what may stand in it."""
    if task.finds_beliefs:
        return {"valence": ("-1", "0", "1"), "dimension": KINDS}
    return {"codes": tuple(task.codes)} if task.codes else {}


def targets(task: Task, part: str, values: Iterable[str]) -> list[str]:
    """A code stands for itself, and a belief's valence is named as in `valence=-1`."""
    return [f"{part}={value}" if task.finds_beliefs else value for value in values]


def parse_details(task: Task, part: str, cell: str) -> list[str]:
    if not task.finds_beliefs:
        return list(task.parse_codes(cell))
    known = details(task)[part]
    given = {_VALENCES.get(word, word) for word in re.findall(r"[^\s;,']+", cell.lower().replace(".0", ""))}
    if unknown := sorted(given.difference(known)):
        raise LingrulesError(f"{unknown[0]!r} is no {part}. {suggest(unknown[0], known)}")
    return targets(task, part, [value for value in known if value in given])


def count_predictions(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.groupby([*STRATUM, "codes"]).size().reset_index(name="size")


def text_hash(text: str) -> str:
    """A hash of those characters of a text that no spreadsheet or encoding alters."""
    return digest(re.sub("[^A-Za-z]", "", text)[:500])[:10]
