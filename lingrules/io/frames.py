"""Choosing a writer by an output's name, and writing a whole DataFrame."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.errors import UsageError
from lingrules.io.binary_writers import ParquetWriter, XlsxWriter
from lingrules.io.outputs import OWN_FILES, Outputs, is_stream
from lingrules.io.reading import FilePath
from lingrules.io.streams import ARCHIVES
from lingrules.io.writers import CsvWriter, JsonLinesWriter, JsonWriter, Layout, Writer

if TYPE_CHECKING:
    import pandas as pd

_WRITERS: Mapping[str, type[Writer]] = {
    ".csv": CsvWriter,
    ".tsv": CsvWriter,
    ".jsonl": JsonLinesWriter,
    ".ndjson": JsonLinesWriter,
    ".json": JsonWriter,
    ".parquet": ParquetWriter,
    ".xlsx": XlsxWriter,
}


def format_suffix(path: Path) -> str:
    """The end of an output's name that gives its format, such as `.csv.gz`. A pipe gets CSV."""
    archive = path.suffix if path.suffix.lower() in ARCHIVES else ""
    suffix = Path(path.name.removesuffix(archive)).suffix
    if is_stream(path):
        return suffix if suffix.lower() in (".tsv", ".jsonl", ".ndjson") else ".csv"
    if suffix.lower() not in _WRITERS or (archive and suffix.lower() in (".parquet", ".xlsx")):
        raise UsageError(
            f"The name {path} does not give a format. End it in .csv, .tsv, .jsonl or .json "
            f"(then perhaps {', '.join(ARCHIVES)}), or in .parquet or .xlsx."
        )
    return suffix + archive


def tagged(path: Path, tag: str) -> Path:
    """A name of the same format beside this one, such as `labels.incomplete.csv.gz`."""
    suffix = format_suffix(path)
    return path.with_name(f"{path.name.removesuffix(suffix)}.{tag}{suffix}")


def make_writer(suffix: str, layout: Layout, *, excel: bool = False) -> Writer:
    kind, _, archive = suffix.lower()[1:].partition(".")
    if excel and kind not in ("csv", "tsv", "xlsx"):
        raise UsageError("--excel applies to CSV. Leave it out, or end the output's name in .csv.")
    return _WRITERS[f".{kind}"](layout, kind, archive and f".{archive}", excel)


def write_frame(
    frame: pd.DataFrame, path: FilePath, outputs: Outputs = OWN_FILES, *, excel: bool = False
) -> None:
    """Write a frame without its index, in the format that the name gives. `-` is CSV on stdout.

    Text is never a formula in xlsx. With `excel`, the same holds for CSV, which also gets a BOM.
    """
    path = Path(path)
    writer = make_writer(format_suffix(path), Layout([str(name) for name in frame.columns], {}), excel=excel)
    cells = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    rows = [dict(zip(writer.layout.columns, map(_plain, row), strict=True)) for row in cells]
    with outputs.file(path) as temporary:
        spool = temporary.with_name(f"{temporary.name}.spool")
        spool.write_bytes(writer.header() + writer.encode(rows, [[]] * len(rows)))
        writer.finish(spool, temporary, [])


def _plain(cell: Any) -> Any:
    """A NumPy value as Python's own."""
    return cell.tolist() if hasattr(cell, "tolist") else cell
