"""Readers and writers of users' files. Every command goes through these."""

from lingrules.tables.cells import to_number, to_text
from lingrules.tables.frames import write_frame
from lingrules.tables.names import find_column
from lingrules.tables.outputs import atomic_output, check_output, check_outputs, write_text
from lingrules.tables.reading import open_table, read_frame, read_texts
from lingrules.tables.table import Table
from lingrules.tables.text_column import find_text_column

__all__ = [
    "Table",
    "atomic_output",
    "check_output",
    "check_outputs",
    "find_column",
    "find_text_column",
    "open_table",
    "read_frame",
    "read_texts",
    "to_number",
    "to_text",
    "write_frame",
    "write_text",
]
