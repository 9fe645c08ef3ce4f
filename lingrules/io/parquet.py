"""Parquet files, and folders of them."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lingrules.io.binary import damage_reported
from lingrules.io.table import BrokenInput, Partition, Row, Table

_BATCH_ROWS, _BATCH_BYTES = 1000, 32_000_000
MAX_REPEATED = 250_000_000  # bytes that the copies of a column's values may add to a batch of rows


def read_parquet(root: Path, files: list[Path], name: str) -> Table:
    """A file, or a folder of them as Spark and Dask write it."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    with damage_reported(name, "Parquet"):
        names = [_folder_keys(file, root) for file in files]
        schema = pa.unify_schemas([pq.read_schema(file) for file in files], promote_options="permissive")
    types = dict(zip(schema.names, schema.types, strict=True))
    types |= {key: pa.string() for keys in names for key in keys if key not in types}

    share = 0.0

    def partitions() -> list[Partition]:
        found, stop = [], 0
        with damage_reported(name, "Parquet"):
            for file, keys, metadata in zip(files, names, map(pq.read_metadata, files), strict=True):
                for group in range(metadata.num_row_groups):
                    start, stop = stop, stop + metadata.row_group(group).num_rows
                    read = partial(_row_group, file.absolute(), group, keys, name)
                    found.append(Partition(start, stop, read))
        return found

    def rows() -> Iterator[Row]:
        nonlocal share
        for part in (parts := partitions()):
            for done, row in enumerate(part.read(), part.start + 1):
                share = done / parts[-1].stop
                yield row

    nests = any(kind.num_fields for kind in types.values())
    return Table(
        list(types), rows(), types=types, share_read=lambda: share, partitions=partitions, nests=nests
    )


def _row_group(path: Path, group: int, folder_keys: Row, name: str) -> Iterator[Row]:
    import pyarrow.parquet as pq

    with damage_reported(name, "Parquet"), pq.ParquetFile(path, buffer_size=1 << 20) as file:
        size = min(_BATCH_ROWS, _BATCH_BYTES // _longest_shared(path, file.metadata, group, name) or 1)
        for batch in file.iter_batches(size, [group], use_threads=False):
            yield from (row | folder_keys for row in batch.to_pylist())


def _longest_shared(path: Path, metadata: Any, group: int, name: str) -> int:
    """Parquet stores a repeated value once, so a tiny file can unfold beyond any memory."""
    import pyarrow.compute as pc
    import pyarrow.parquet as pq

    chunks = map(metadata.row_group(group).column, range(metadata.num_columns))
    shared = [
        chunk.path_in_schema
        for chunk in chunks
        if chunk.physical_type == "BYTE_ARRAY"
        and chunk.has_dictionary_page
        and chunk.total_uncompressed_size > _BATCH_BYTES / _BATCH_ROWS
    ]
    longest = 1
    with pq.ParquetFile(path, metadata=metadata, read_dictionary=shared, buffer_size=1 << 20) as file:
        for batch in islice(file.iter_batches(_BATCH_ROWS, [group], shared, use_threads=False), bool(shared)):
            for array in _dictionaries(batch.columns):
                lengths = pc.binary_length(array.dictionary)
                longest = max(longest, pc.max(lengths).as_py() or 0)
                unfolded = pc.sum(lengths.take(array.indices)).as_py() or 0
                if unfolded - array.dictionary.nbytes > MAX_REPEATED:
                    raise BrokenInput(
                        f"{name} repeats a very long value: its copies in {_BATCH_ROWS:,} rows are over the "
                        f"limit of {MAX_REPEATED:,} bytes. Save the file without that column."
                    )
    return longest


def _dictionaries(arrays: list[Any]) -> Iterator[Any]:
    """The dictionary arrays among these, however deep in lists and objects."""
    for array in arrays:
        if hasattr(array, "dictionary"):
            yield array
        elif array.type.num_fields:
            yield from _dictionaries([array.values] if hasattr(array, "values") else array.flatten())


def _folder_keys(file: Path, root: Path) -> dict[str, str | None]:
    """The columns that a partitioned folder keeps in its subfolders' names, such as `year=2020`."""
    pairs = (part.split("=", 1) for part in file.relative_to(root).parts[:-1] if "=" in part)
    return {key: None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value) for key, value in pairs}
