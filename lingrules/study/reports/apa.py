"""A table laid out as the APA's manual asks, in LaTeX or Word: an italic title, three rules, and a note."""

import re
from pathlib import Path

from lingrules.evaluation.formats import MISSING, Table, latex_text
from lingrules.text.display import one_line

_SYMBOLS = ("n", "r", "p", "q", "M", "SD", "Mdn", "OR")  # which are set in italics
_IN_NOTES = re.compile(r"(?<!\S)(q|p|OR)(?= [=<] | adjusted)")
_FLOAT_ROWS = 32  # more would run off the page
_LINE_LETTERS = 45  # a longer name wraps, so that the table need not shrink
_DASH = "—"


def as_apa_latex(table: Table) -> str:
    def line(cells: list[str]) -> str:
        return " & ".join(cells) + r" \\"

    header = line([rf"\textit{{{name}}}" if name in _SYMBOLS else latex_text(name) for name in table.header])
    rows = [line(["---" if cell == MISSING else latex_text(cell) for cell in row]) for row in table.rows]
    widths = [max((len(row[key]) for row in table.rows), default=0) for key in range(table.keys)]
    columns = "".join("l" if width <= _LINE_LETTERS else r"p{.4\linewidth}" for width in widths)
    columns += "r" * (len(table.header) - table.keys)
    caption = rf"\caption{{\textit{{{latex_text(table.title)}}}}}"
    note = r"\textit{Note.} " + _IN_NOTES.sub(r"\\textit{\1}", latex_text(" ".join(table.notes)))
    head = [r"\toprule", header, r"\midrule"]
    if len(rows) > _FLOAT_ROWS:
        lines = [
            r"\begingroup\small % needs \usepackage{booktabs,longtable}",
            rf"\begin{{longtable}}{{{columns}}}",
        ]
        lines += [caption + r" \\", *head, r"\endfirsthead", *head, r"\endhead", r"\bottomrule", r"\endfoot"]
        lines += [*rows, r"\end{longtable}", rf"\noindent{note}\par", r"\endgroup"]
    else:
        lines = [r"\begin{table}[htbp] % needs \usepackage{booktabs,graphicx}", caption, r"\smallskip"]
        lines += [r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"]
        lines += [rf"\begin{{tabular}}{{{columns}}}", *head, *rows, r"\bottomrule", r"\end{tabular}}"]
        lines += [rf"\par\smallskip{{\small {note}\par}}", r"\end{table}"]
    return "\n".join(lines) + "\n"


def write_apa_docx(table: Table, path: Path) -> None:
    from docx import Document
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.oxml import OxmlElement, parse_xml
    from docx.oxml.ns import nsdecls
    from docx.shared import Inches, Pt

    document = Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.sections[0].left_margin = document.sections[0].right_margin = Inches(1)
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(12)
    document.add_paragraph().add_run("Table 1").bold = True
    document.add_paragraph().add_run(one_line(table.title)).italic = True

    rows = [table.header, *([_DASH if cell == MISSING else cell for cell in row] for row in table.rows)]
    # A name may wrap, but a number may not.
    sizes = [max(map(len, cells)) for cells in zip(*rows[1:] or rows, strict=True)]
    sizes = [
        max(min(size, 28), *map(len, name.split() or " ")) + 3
        for size, name in zip(sizes, table.header, strict=True)
    ]
    grid = document.add_table(0, len(sizes))
    grid.autofit = False
    for column, size in zip(grid.columns, sizes, strict=True):
        column.width = Inches(6.5 * size / sum(sizes))
    for number, texts in enumerate(rows):
        row = grid.add_row()
        sides = ["top"] * (number == 0) + ["bottom"] * (number in (0, len(rows) - 1))
        rules = "".join(f'<w:{side} w:val="single" w:sz="6" w:color="000000"/>' for side in sides)
        if number == 0:  # it repeats on each page
            row._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
        for place, (cell, text) in enumerate(zip(row.cells, texts, strict=True)):
            paragraph = cell.paragraphs[0]
            paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Pt(2)
            paragraph.alignment = WD_ALIGN_PARAGRAPH.LEFT if place < table.keys else WD_ALIGN_PARAGRAPH.RIGHT
            run = paragraph.add_run(one_line(text))
            run.italic = number == 0 and text in _SYMBOLS
            run.font.size = Pt(min(11, max(8, 940 // sum(sizes))))
            if rules:
                cell._tc.get_or_add_tcPr().append(
                    parse_xml(f"<w:tcBorders {nsdecls('w')}>{rules}</w:tcBorders>")
                )

    note = document.add_paragraph()
    note.paragraph_format.space_before = Pt(6)
    for place, part in enumerate(["", "Note.", *_IN_NOTES.split(f" {one_line(' '.join(table.notes))}")]):
        run = note.add_run(part)
        run.italic, run.font.size = place % 2 == 1, Pt(10)
    document.save(str(path))
