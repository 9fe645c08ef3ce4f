"""Read what `label` wrote, in little memory, and the manifest beside it."""

import warnings
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any

import pandas as pd
import pyarrow as pa
from pyarrow import csv

from lingrules.errors import LingrulesError
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import open_table
from lingrules.io.table import Table
from lingrules.study.values.variables import sources

_CHUNK = 10_000  # rows
_LARGE = 20_000_000  # bytes


def read_results(path: Path, reading: ReadOptions = GUESSED, named: Iterable[str] = ()) -> pd.DataFrame:
    """As `read_frame`, but equal cells are held once, and unnamed evidence and probabilities are blank."""
    with open_table(path, reading) as table:
        stems = [name for name in table.columns if f"{name}_status" in table.columns]
        bulky = tuple(f"{stem}_{part}" for stem in stems for part in ("p_", "evidence"))
        # A name that is no column may be a prefix or a wildcard, or belong to a second file.
        wanted = [name.lower() + "*" * (name not in table.columns) for name in sources(named)]
        unused = [
            name
            for name in table.columns
            if name.startswith(bulky) and not any(fnmatchcase(name.lower(), each) for each in wanted)
        ]
        frame = _at_once(path, table, unused)
        if frame is None:
            frame = _row_by_row(table, unused)
    frame = frame.assign(**dict.fromkeys(unused, pd.Categorical.from_codes([-1] * len(frame), [""])))
    return frame[list(dict.fromkeys([*table.columns, *frame.columns]))]


def _at_once(path: Path, table: Table, unused: list[str]) -> pd.DataFrame | None:
    """A large, plain CSV through Arrow, which is ten times as fast. It must read the first rows as we do."""
    if not (path.suffix == ".csv" and path.is_file() and path.stat().st_size > _LARGE):
        return None
    used = [name for name in table.columns if name not in unused]
    cells = csv.ConvertOptions(column_types=dict.fromkeys(used, pa.string()), include_columns=used)
    try:
        found = csv.read_csv(path, None, csv.ParseOptions(newlines_in_values=True), cells)
    except pa.ArrowException:
        return None  # our own reader copes, or names the line
    head = [{name: row.get(name) for name in used} for row in table.sample()]
    return found.to_pandas() if head and found[: len(head)].to_pylist() == head else None


def _row_by_row(table: Table, unused: list[str]) -> pd.DataFrame:
    rows, chunks = iter(table), []
    while chunk := list(islice(rows, _CHUNK)):
        cells = pd.DataFrame(chunk, dtype=object).drop(columns=unused)
        shared = {
            name: [intern(c) if type(c) is str else c for c in each.to_numpy()]
            for name, each in cells.items()
        }
        chunks.append(pd.DataFrame(shared, dtype=object))
    return pd.concat(chunks, ignore_index=True) if chunks else pd.DataFrame(columns=table.columns)


def manifest_of(path: Path) -> Mapping[str, Any] | None:
    """The record of the run that wrote this file, if it is still beside it."""
    from lingrules.run.manifest import manifest_path, read_manifest

    if not (path.name and (beside := manifest_path(path)).is_file()):
        return None
    try:
        return read_manifest(beside)
    except LingrulesError:
        warnings.warn(
            f"{beside} cannot be read, so the model that labelled the texts is unknown.", stacklevel=2
        )
        return None


def warn_if_incomplete(path: Path, manifest: Mapping[str, Any] | None) -> None:
    if not manifest["complete"] if manifest else ".incomplete." in path.name:
        warnings.warn(
            f"{path} is incomplete: its run stopped early, so it lacks the later rows. Label all the input.",
            stacklevel=2,
        )
