"""A table of strings for the terminal, Markdown, LaTeX and HTML. Names in it stay text in each."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from lingrules.pages import render
from lingrules.text.display import one_line

MISSING = "-"
_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after `\\`, these would be read as its arguments
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)
_MARKDOWN = re.compile(r"[\\`*|<&~$]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[]")


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    keys: int = 1  # how many columns name a row; the others hold numbers


def as_text(table: Table, width: int | None = None) -> str:
    """Columns that do not fit the width continue below. Nothing is cut."""
    columns = []
    for index, (name, *cells) in enumerate(zip(table.header, *table.rows, strict=True)):
        cells = list(map(one_line, cells))
        top, bottom = ("", name) if len(name) <= max(map(len, cells)) else name.rpartition(" ")[::2]
        size = max(map(len, [top, bottom, *cells]))
        pad = str.ljust if index < table.keys else str.rjust
        columns.append([pad(cell, size) for cell in (top, bottom, "-" * size, *cells)])
    blocks = [columns[: table.keys + 1]]
    for column in columns[table.keys + 1 :]:
        if width and sum(len(each[0]) + 2 for each in blocks[-1]) + len(column[0]) > width:
            blocks.append(columns[: table.keys])
        blocks[-1].append(column)
    grids = ["\n".join("  ".join(row).rstrip() for row in zip(*block, strict=True)) for block in blocks]
    title, *notes = (textwrap.fill(one_line(text), width or 110) for text in (table.title, *table.notes))
    return "\n\n".join(filter(None, [title, *(grid.lstrip("\n") for grid in grids), "\n".join(notes)]))


def as_markdown(table: Table) -> str:
    def escaped(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", one_line(text))

    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(escaped, cells))} |"

    rule = "|" + "---|" * table.keys + "--:|" * (len(table.header) - table.keys)
    grid = "\n".join([line(table.header), rule, *map(line, table.rows)])
    return "\n\n".join(filter(None, [f"**{escaped(table.title)}**", grid, escaped(" ".join(table.notes))]))


def as_latex(table: Table) -> str:
    def escaped(text: str) -> str:
        return one_line(text).translate(_LATEX)

    def line(cells: Sequence[str]) -> str:
        return " & ".join("--" if cell == MISSING else escaped(cell) for cell in cells) + r" \\"

    columns = "l" * table.keys + "r" * (len(table.header) - table.keys)
    lines = [
        r"\begin{table*} % needs \usepackage{booktabs,adjustbox}",
        r"\centering",
        r"\begin{adjustbox}{max width=\linewidth}",
        rf"\begin{{tabular}}{{{columns}}}",
        r"\toprule",
        line(table.header),
        r"\midrule",
        *map(line, table.rows),
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        rf"\caption{{{escaped(' '.join([f'{table.title}.', *table.notes]))}}}",
        r"\end{table*}",
    ]
    return "\n".join(lines)


def as_html(table: Table) -> str:
    return render("lingrules.evaluation", "table.html", table=table)
