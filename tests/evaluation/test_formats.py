import pytest
from markdown_it import MarkdownIt
from markupsafe import escape

from lingrules.evaluation import formats, layout
from lingrules.evaluation.formats import Table

ODD_NAMES = ["runs/my_model", "_a_ *b* `c`", "a|b\\", "<b>x</b> &amp;", "[x](y)", "~~50%~~ $1 #2 {3} ^"]


def table_of(name):
    return Table(f"Of {name} here", ["Model", "Macro-F1"], [[name, "0.500 [0.400, 0.600]"]], [name])


@pytest.mark.parametrize("name", ODD_NAMES)
def test_names_stay_text_in_markdown_and_html(name):
    rendered = MarkdownIt().enable(["table", "strikethrough"]).render(formats.as_markdown(table_of(name)))
    assert f"<td>{escape(name)}</td>" in rendered and f"<p>{escape(name)}</p>" in rendered
    assert f'<th scope="row">{escape(name)}</th>' in formats.as_html(table_of(name))


def test_latex_escapes_its_special_characters():
    latex = formats.as_latex(table_of("[a]_b & 5% #$ {~^\\}"))
    expected = r"{[}a{]}\_b \& 5\% \#\$ \{\textasciitilde{}\textasciicircum{}\textbackslash{}\}"
    assert expected + r" & 0.500 {[}0.400, 0.600{]} \\" in latex.splitlines()
    assert rf"\caption{{Of {expected} here. {expected}}}" in latex


def test_a_narrow_terminal_loses_no_figure():
    figures = [f"0.{digit}00" for digit in range(10)]
    text = formats.as_text(Table("Title", ["Model", *"ABCDEFGHIJ"], [["[bold]x\x1b", *figures]]), width=40)
    rows = [line.split() for line in text.splitlines() if line.startswith("[bold]x ")]
    assert [cell for row in rows for cell in row[1:]] == figures
    assert max(map(len, text.splitlines())) <= 40


def test_numbers():
    assert [layout.rounded(value) for value in (0.456, 8.64, 38_712, 1e6)] == [
        "0.46",
        "8.6",
        "39,000",
        "1,000,000",
    ]
    assert [layout.size(value) for value in (None, 2500, 498e6, 1.42e9)] == [
        "-",
        "2.5 kB",
        "500 MB",
        "1.4 GB",
    ]
    assert [layout.count(value) for value in (10, 12.5, 1200)] == ["10", "12.5", "1,200"]
    assert layout.number(-1e-9) == "0.000"
