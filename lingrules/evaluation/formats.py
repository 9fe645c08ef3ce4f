"""A table of strings for the terminal, Markdown, LaTeX and HTML. Names in it stay text in each."""

import re
import textwrap
from collections.abc import Collection, Sequence
from typing import NamedTuple
from unicodedata import normalize

from lingrules.explanations.pages import render
from lingrules.text.display import one_line
from lingrules.text.terminal_table import draw

MISSING = "-"
_GREEK = """alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau phi chi
psi omega"""
_MATHS = {"−": "-", "≥": r"\geq", "≤": r"\leq", "≠": r"\neq", "≈": r"\approx", "∞": r"\infty", "→": r"\to"}
_MATHS |= {sign: f"\\{name}" for sign, name in zip("αβγδεζηθικλμνξπρστφχψω", _GREEK.split(), strict=True)}
# What pdflatex can set with no package: ASCII, some signs, and Latin letters with the common accents.
_SETTABLE = re.compile(
    "[ -~ßæÆøØœŒłŁıĳ£§©®°±²³µ·×÷½¼¾¡¿–—‘’“”…€™]|[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]"
)
_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {"[": "{[}", "]": "{]}", "*": "{*}"}  # after `\\`, these would be read as its arguments
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {sign: f"${command}$" for sign, command in _MATHS.items()}
)
_MARKDOWN = re.compile(r"[\\`*|<&~$]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[]")


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    keys: int = 1  # how many columns name a row; the others hold numbers
    best: Collection[tuple[str, str]] = ()  # the rows and columns, by name, of the cells that HTML marks


def as_text(table: Table, width: int | None = None) -> str:
    """Columns that do not fit the width continue below. Nothing is cut."""
    columns, sizes = [], []
    for index, (name, *cells) in enumerate(zip(table.header, *table.rows, strict=True)):
        longest = max(map(len, cells), default=0)
        lines = [name] if len(name) <= longest else name.rsplit(" ", 1)
        columns.append(("\n".join(lines), {"justify": "left" if index < table.keys else "right"}))
        sizes.append(max(longest, *map(len, lines)) + 2)
    blocks = [list(range(min(table.keys + 1, len(columns))))]
    for index in range(table.keys + 1, len(columns)):
        if width and sum(sizes[each] for each in (*blocks[-1], index)) - 2 > width:
            blocks.append(list(range(table.keys)))
        blocks[-1].append(index)
    grids = [
        draw([columns[i] for i in block], ([row[i] for i in block] for row in table.rows)) for block in blocks
    ]
    title, *notes = (textwrap.fill(one_line(text), width or 110) for text in (table.title, *table.notes))
    return "\n\n".join(filter(None, [title, *grids, "\n".join(notes)]))


def as_markdown(table: Table) -> str:
    def escaped(text: str) -> str:
        return _MARKDOWN.sub(r"\\\g<0>", one_line(text))

    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(escaped, cells))} |"

    rule = "|" + "---|" * table.keys + "--:|" * (len(table.header) - table.keys)
    grid = "\n".join([line(table.header), rule, *map(line, table.rows)])
    return "\n\n".join(filter(None, [f"**{escaped(table.title)}**", grid, escaped(" ".join(table.notes))]))


def latex_text(text: str) -> str:
    """A character that would stop pdflatex shows there as its number, and in XeLaTeX as itself."""
    return "".join(
        sign
        if _SETTABLE.fullmatch(normalize("NFD", sign)) and (sign < "\u0180" or not sign.isalpha())
        else rf"\ifdefined\Umathchar {sign}\else{{[}}U+{ord(sign):04X}{{]}}\fi{{}}"
        for sign in normalize("NFC", one_line(text)).translate(_LATEX)
    )


def as_latex(table: Table) -> str:
    def line(cells: Sequence[str]) -> str:
        return " & ".join("--" if cell == MISSING else latex_text(cell) for cell in cells) + r" \\"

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
        rf"\caption{{{latex_text(' '.join([f'{table.title}.', *table.notes]))}}}",
        r"\end{table*}",
    ]
    return "\n".join(lines)


def as_html(table: Table) -> str:
    return render("lingrules.evaluation", "table.html", table=table)
