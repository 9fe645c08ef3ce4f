"""The one way in which a table is drawn as text. Markup and escape sequences in it have no effect."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lingrules.text.display import one_line

_UNLIMITED = 100_000
_RULE_UNDER_HEADER = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def draw(
    columns: Sequence[tuple[str, Mapping[str, Any]]],
    rows: Iterable[Sequence[str]],
    width: int | None = None,
    **style: Any,
) -> str:
    """Each column is its name and rich's options for it. `style` holds rich's options for the table."""
    table = Table(box=_RULE_UNDER_HEADER, show_edge=False, pad_edge=False, collapse_padding=True, **style)
    for name, options in columns:
        table.add_column(Text("\n".join(map(one_line, name.split("\n")))), overflow="fold", **options)
    for row in rows:
        table.add_row(*(Text(one_line(cell)) for cell in row))
    page = io.StringIO()  # in a notebook, rich would show the table at once and write nothing here
    Console(file=page, width=width or _UNLIMITED, color_system=None, force_jupyter=False).print(table)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())
