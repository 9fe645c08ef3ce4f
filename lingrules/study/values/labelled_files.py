"""Read what `label` wrote, in little memory, and the manifest beside it."""

import logging
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any

import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import open_table
from lingrules.io.table import Table
from lingrules.study.values.variables import sources

_CHUNK = 10_000  # rows
logger = logging.getLogger(__name__)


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
        frame = _in_chunks(table, unused)
    frame = frame.assign(**dict.fromkeys(unused, pd.Categorical.from_codes([-1] * len(frame), [""])))
    return frame[list(dict.fromkeys([*table.columns, *frame.columns]))]


def _in_chunks(table: Table, unused: list[str]) -> pd.DataFrame:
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
    """The record of the run that wrote this very file. A warning says if that run stopped early."""
    from lingrules.run.inputs import fingerprint
    from lingrules.run.manifest import manifest_path, read_manifest

    manifest = None
    if path.name and (beside := manifest_path(path)).is_file():
        with suppress(LingrulesError):
            manifest = read_manifest(beside)
        if not manifest or manifest["output"] not in (None, fingerprint(path)):
            fault = f"is not of {path} as it is now" if manifest else "cannot be read"
            logger.info("%s %s, so the model that labelled the texts is unknown.", beside, fault)
            manifest = None
    is_complete = manifest["complete"] if manifest else ".incomplete." not in path.name
    if not is_complete:
        warnings.warn(
            f"{path} is incomplete: its run stopped early, so it lacks the later rows. Label all the input.",
            stacklevel=2,
        )
    return manifest
