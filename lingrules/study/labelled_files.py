"""Read what `label` wrote, in little memory, and the manifest beside it."""

import warnings
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any

import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.study.variables import select, sources
from lingrules.tables import open_table

_CHUNK = 10_000  # rows


def read_results(path: Path, named: Iterable[str] = ()) -> pd.DataFrame:
    """As `read_frame`, but equal cells are held once, and unnamed evidence and probabilities are blank."""
    with open_table(path) as table:
        stems = [name for name in table.columns if f"{name}_status" in table.columns]
        bulky = tuple(f"{stem}_{part}" for stem in stems for part in ("p_", "evidence"))
        wanted = sources(
            select(
                pd.DataFrame(columns=table.columns),
                (
                    name
                    for name in named
                    if "*" in name or name.lower().startswith(tuple(map(str.lower, stems)))
                ),
            )
        )
        unused = [name for name in table.columns if name.startswith(bulky) and name not in wanted]
        rows, chunks = iter(table), []
        while chunk := list(islice(rows, _CHUNK)):
            cells = pd.DataFrame(chunk, dtype=object).drop(columns=unused)
            shared = {
                name: [intern(c) if type(c) is str else c for c in each.to_numpy()]
                for name, each in cells.items()
            }
            chunks.append(pd.DataFrame(shared, dtype=object))
    if not chunks:
        return pd.DataFrame(columns=table.columns)
    frame = pd.concat(chunks, ignore_index=True)
    frame = frame.assign(**dict.fromkeys(unused, pd.Categorical.from_codes([-1] * len(frame), [""])))
    return frame[list(dict.fromkeys([*table.columns, *frame.columns]))]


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


def warn_of_gaps(manifest: Mapping[str, Any] | None) -> None:
    """Rates mean little if `label` left out rows for their labels."""
    if manifest and (kept := manifest["options"].get("keep")):
        warnings.warn(
            f"This file holds only the rows labelled {' or '.join(kept)}, so its rates are not the corpus's. "
            "Label again without --keep.",
            stacklevel=2,
        )
