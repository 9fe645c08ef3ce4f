import base64
import re

import numpy as np
import pandas as pd
import pytest

from lingrules.study import compare, comparison_report, correlate, correlation_report, write_paper_table
from lingrules.study.reports.papers import chance, number, paper_table
from lingrules.study.reports.titles import title

ODD = "<b>50% & $x^$"


@pytest.fixture
def posts():
    labels = ["humble", "neutral", "neutral", "humble", "arrogant"] * 8
    return pd.DataFrame(
        {"humility": labels, "forum": [ODD] * 18 + ["b"] * 22, "time": np.arange(40) * 2e5 + 1.6e9}
    )


def test_numbers_follow_the_apa_and_zero_has_no_sign():
    assert [number(value, bounded=True) for value in (-0.004, -0.256, 1, np.nan)] == [
        ".00",
        "−.26",
        "1.00",
        "-",
    ]
    assert [number(-0.004), number(10.5), chance(0.0004), chance(0.0314)] == [
        "0.00",
        "10.50",
        "< .001",
        ".031",
    ]


def test_latex_holds_the_table_and_names_the_manifests_model(cli, tmp_path):
    texts = ["I could be wrong, but I like it.", "The bus is late."] * 6
    pd.DataFrame({"text": texts, "forum": [ODD] * 5 + ["b"] * 7}).to_csv(tmp_path / "in.csv", index=False)
    cli(
        "label",
        tmp_path / "in.csv",
        "--task",
        "humility",
        "--model",
        "rules",
        "-o",
        file := tmp_path / "out.csv",
    )
    cli("compare", file, "--feature", "humility=humble", "--by", "forum", "-o", tmp_path / "rates.tex")
    latex = (tmp_path / "rates.tex").read_text("utf-8")
    assert (
        r"\textless{}b\textgreater{}50\% \& \$x\textasciicircum{}\$ (a) & 5 & 60.0 & {[}23.1, 88.2{]} \\"
        in latex
    )
    assert "(a) Rests on 2 of the 5 rows." in latex and "by the model “rules”" in latex


def test_features_have_readable_names():
    frame = pd.DataFrame({"humility_codes": ["AH", "", "RL;AH", ""] * 5, "arm": ["a"] * 9 + ["b"] * 11})
    rates = compare(frame, "humility_codes=AH", by="arm").rates
    assert paper_table(rates).rows[0][0] == "Ad hominem (AH)"
    assert [title(name) for name in ("self_belief_valence=-1", "mine=AH")] == ["Negative belief", "mine: AH"]


@pytest.mark.extra
def test_word_holds_the_table(posts, tmp_path):
    from docx import Document

    contrasts = compare(posts, "humility=humble", by="forum", reference="b").contrasts
    write_paper_table(contrasts, tmp_path / "table.docx")
    document = Document(tmp_path / "table.docx")
    header, row = ([cell.text for cell in row.cells] for row in document.tables[0].rows)
    assert header == ["Feature", "Group", "OR", "95% CI", "p", "q"]
    assert row[:3] == ["Humble", ODD, f"{7 / 11 / (9 / 13):.2f}"]
    assert document.paragraphs[-1].text.startswith("Note. OR = odds ratio against b")


@pytest.mark.extra
@pytest.mark.parametrize(
    "settings", [{"by": "forum"}, {"time": "time"}, {"by": "forum", "time": "time", "every": "quarter"}]
)
def test_the_comparisons_report(posts, settings):
    page = comparison_report(compare(posts, "humility", **settings))
    assert "<b>50" not in page and page.count("<table") == 3 and "in 40 texts" in page


@pytest.mark.extra
def test_forest_plots_share_their_axis_and_rows():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(50, 4)), columns=["f_a", "f_b", "y", "z"])
    frame["y"] += 3 * frame["f_a"]
    frame["z"] += frame["f_b"] - frame["f_a"]
    result = correlate(frame, "f", ["y", "z"])
    result.loc[2, "r"] = -0.001
    page = correlation_report(result)
    _, first, second = (
        [
            text
            for text in re.findall("<text[^>]*>(.*?)</text>", base64.b64decode(svg).decode())
            if " with " not in text
        ]
        for svg in re.findall(r'src="data:image/svg\+xml;base64,([^"]+)', page)
    )
    assert first == second and "f_a" in first and "-0.00" not in page
