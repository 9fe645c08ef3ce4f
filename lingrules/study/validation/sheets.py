"""Draw a blind coding sheet with its key, and write it with its codebook."""

import logging
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.reading import read_frame
from lingrules.migrations import FORMATS
from lingrules.models.storage import digest
from lingrules.study.validation.keys import STRATUM, count_predictions, details, population, text_hash
from lingrules.study.values.cells import column, refuse_beliefs, strings, text_column_of
from lingrules.study.values.tables import plain
from lingrules.tasks import TASKS, TaskName, get_task, store_task
from lingrules.text.cleaning import repair

_LEAST_PER_STRATUM = 5
_WIDTHS = {"item": 15, "text": 80, "label": 14, "notes": 20, "codes": 16, "context": 60}
_WIDTHS |= {"valence": 10, "dimension": 18}
_WIDTHS |= {"kind": 10, "write": 18, "counts_as": 14, "name": 36, "meaning": 70, "example": 60}
logger = logging.getLogger(__name__)


def sample_sheet(
    labelled: pd.DataFrame,
    *,
    task: TaskName = "self_belief",
    size: int = 300,
    label_column: str | None = None,
    text_column: str | None = None,
    group_column: str | None = None,
    context_column: str | None = None,
    seed: int = 0,
) -> tuple[pd.DataFrame, dict[str, Any]]:
    """Draw a sample for coders, stratified by predicted label.

    Args:
        labelled: The texts, with the columns that `label` writes.
        task: `self_belief`, `humility` or a task's folder. The sheet also asks for any codes, or for a
            belief's valence and dimension.
        size: How many items to draw. Half go equally to the strata, and half by their size.
        label_column: The column with the predicted label. By default, the task's name.
        text_column: The column with the text. By default, the only likely one.
        group_column: Stratify by this column too, for estimates by group.
        context_column: What each text replies to, to show beside it. By default, a column `context`.
        seed: The same seed draws the same sample.

    Returns:
        A shuffled sheet without the predictions, and its key, which `json.dump` can save.
    """
    task, labelled = get_task(task), plain(labelled, [group_column])
    refuse_beliefs(labelled)
    label_column = label_column or task.name
    found = [name for name in labelled if name in TASKS or f"{name}_status" in labelled.columns]
    if label_column not in labelled.columns and found:
        flag = f"--task {found[0]}" if found[0] in TASKS else f"the folder of {found[0]} as --task"
        raise UsageError(f"The data has no column {label_column!r}. For its labels, give {flag}.")
    label_column = column(labelled, label_column)
    if context_column is None and "context" in labelled.columns and text_column != "context":
        context_column = "context"
    context_column = context_column and column(labelled, context_column)
    results = tuple(f"{name}_" for name in (label_column, *found))
    inputs = [name for name in labelled if not f"{name}_".startswith(results) and name != context_column]
    text_column = column(labelled, text_column) if text_column else text_column_of(labelled[inputs], None)
    group_column = group_column and column(labelled, group_column)
    rows = population(labelled, task, label_column, labelled[group_column] if group_column else None)
    if unlabelled := len(labelled) - len(rows):
        logger.info(f"{unlabelled:,} rows have no label. The sample and its estimates leave them out.")
    strata = rows.groupby(STRATUM).size()
    random = np.random.default_rng(seed)
    counts = allocate(strata.to_numpy(), size)
    drawn = [
        random.choice(members.index, count, replace=False)
        for (_, members), count in zip(rows.groupby(STRATUM), counts, strict=True)
    ]
    items = rows.loc[random.permutation(np.concatenate(drawn))].reset_index(names="row")

    def shown(name: str) -> list[str]:
        return strings(labelled[name].iloc[items["row"]]).map(repair).tolist()

    texts = shown(text_column)
    items["text_hash"] = list(map(text_hash, texts))
    # No spreadsheet takes such a name for a number or a date, and no other sample's key has it.
    sample = digest(items.drop(columns="codes").to_dict("list"))[:6]
    items["item"] = [f"x{sample}_{number:04}" for number in range(1, len(items) + 1)]
    sheet = pd.DataFrame({"item": items["item"], "text": texts, "label": "", "notes": ""})
    key: dict[str, Any] = {"format": FORMATS["key"], "task": store_task(task), "seed": seed}
    key |= {"label_column": label_column, "text_column": text_column, "group_column": group_column}
    key |= {"strata": strata.reset_index(name="size").to_dict("records"), "items": items.to_dict("records")}
    if asked := [part for part in details(task) if task.codes or f"{label_column}_{part}" in labelled]:
        sheet = sheet.assign(**dict.fromkeys(asked, "")).drop(columns=[] if task.has_labels else "label")
        key["code_counts"] = count_predictions(rows).to_dict("records")
    if context_column:
        sheet["context"] = shown(context_column)
    return sheet, key


def allocate(sizes: np.ndarray, total: int) -> np.ndarray:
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


def codebook(task: Task) -> pd.DataFrame:
    """What coders may write and what it means, and then the cases in the task's cases.csv."""
    rows = [{"kind": "label", "write": label, "meaning": meaning} for label, meaning in task.meanings.items()]
    if not task.has_labels:
        rows = [{"kind": "code", "write": "none", "meaning": "No code applies."}]
    rows += (
        {"kind": "code", "write": code, "meaning": entry.description, "name": entry.name}
        | {"counts_as": entry.label * task.has_labels, "example": entry.example}
        for code, entry in task.codebook.items()
    )
    if task.folder and (task.folder / "cases.csv").is_file():
        rows += read_frame(task.folder / "cases.csv").to_dict("records")
    return pd.DataFrame(rows).fillna("")


def write_workbook(sheet: pd.DataFrame, task: Task, path: Path) -> None:
    """The sheet for Excel, with a list to pick each label from, and the codebook on a second tab."""
    from xlsxwriter import Workbook

    with path.open("wb") as file, Workbook(file) as book:
        wrapped = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@"})
        for title, table in (("coding", sheet), ("codebook", codebook(task))):
            page = book.add_worksheet(title)
            page.write_row(0, 0, table.columns, book.add_format({"bold": True}))
            page.freeze_panes(1, 0)
            for position, (name, cells) in enumerate(table.items()):
                page.set_column(position, position, _WIDTHS.get(name, 20), wrapped)
                for row, cell in enumerate(cells, 1):
                    if cell and page.write_string(row, position, cell):
                        item = table.iloc[row - 1, 0]
                        warnings.warn(
                            f"The {name} of {item} is cut to the length that Excel allows.", stacklevel=2
                        )
        labels = f"=codebook!$B$2:$B${len(task.labels) + 1}"
        if task.has_labels:
            book.worksheets()[0].data_validation(1, 2, len(sheet), 2, {"validate": "list", "source": labels})
