import math
import re
import shutil
from itertools import combinations

import pandas as pd
import pytest

from lingrules.evaluation import benchmark, figures
from lingrules.tasks import HUMILITY

MARKUP = "You are <b>an idiot</b> <script>document.title = 'ran'</script>"


@pytest.fixture(scope="module")
def page():
    texts = [MARKUP, *(f"The bus leaves at {hour}." for hour in range(110))]
    frame = pd.DataFrame({"text": texts, "label": "neutral"})
    return benchmark(frame, "humility", {"<i>mine</i>": "rules", "base": "majority"}, resamples=20).to_html()


def test_texts_and_names_stay_text(page):
    assert "&lt;script&gt;" in page and "&lt;i&gt;mine" in page
    assert "<script" not in page and "<i>" not in page


def test_a_long_cell_says_that_it_is_cut(page):
    assert "True neutral, predicted neutral (110; the first 100 are shown)" in page
    assert page.count("The bus leaves") == 100


@pytest.fixture(scope="module")
def coded():
    rows = [
        ("I could be wrong.", "humble", "RL", "humble", "RL"),
        ("You are an idiot.", "arrogant", "AH", "arrogant", "AH"),
        ("The bus is late.", "neutral", "", "humble", "RL"),
        ("It rains.", "neutral", "", "neutral", ""),
    ]
    frame = pd.DataFrame(rows * 5, columns=["text", "label_1", "codes_1", "label_2", "codes_2"])
    return benchmark(frame, "humility", ["majority", "rules"], resamples=20)


def test_the_best_model_is_marked_and_the_annotators_are_not(coded):
    page = coded.to_html()
    assert re.findall(r'"row">([^<]*) <b class="best">', page) == ["rules"]
    assert re.search(r"The highest macro-F1, [\d.]+, is that of rules\.", page)


def test_codes_are_spelt_out(coded):
    assert not re.search(r"\b(RL|AH)\b(?! \(|</small>)", coded.to_html().partition("<body>")[2])
    assert "RL (Recognizes limits of own knowledge)" in coded.to_html()


def test_the_gap_is_each_model_minus_the_annotators(coded, page):
    summary = coded.to_dict()
    rows = {row["name"].split(" (")[0]: row["gaps"] for row in figures.gaps(summary, HUMILITY)["rows"]}
    rules, annotators = summary["models"]["rules"], summary["upper_bound"]
    assert rows["The label"][1] == rules["macro_f1"] - annotators["macro_f1"] > 0 > rows["The label"][0]
    assert rows["RL"][1] == rules["codes"]["RL"]["macro_f1"] - annotators["codes"]["RL"]["macro_f1"]
    assert "EM" not in rows  # nobody gave it
    assert "gap to the annotators" in coded.to_html() and "gap to the annotators" not in page


@pytest.mark.parametrize("score", [0.0, 0.5, 1.0])
def test_markers_keep_apart(score):
    same = {"macro_f1": score, "texts_per_second": 1000, "intervals": {}}
    plot = figures.speed_plot({"models": dict.fromkeys("abcdefghijkl", same), "upper_bound": None})
    markers, (left, right, top, bottom) = [mark["marker"] for mark in plot["marks"]], plot["frame"]
    assert min(math.dist(*pair) for pair in combinations(markers, 2)) > 18
    assert all(left <= x <= right and top <= y <= bottom for x, y in markers)


@pytest.mark.extra
def test_a_cell_opens_its_texts_in_a_browser(page, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    (path := tmp_path / "report.html").write_text(page, encoding="utf-8")
    with playwright.sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests = []
        tab.on("request", lambda request: requests.append(request.url))
        tab.goto(path.as_uri())
        text = tab.locator("#m1-neutral-arrogant .text")
        playwright.expect(text).to_be_hidden()
        tab.click("a[href='#m1-neutral-arrogant']")
        playwright.expect(text).to_be_visible()
        assert text.inner_text().replace("for AH", "") == MARKUP  # but for the highlight's tag
        assert "idiot" in "".join(text.locator("mark").all_inner_texts())
        assert {"<i>mine</i>", "base"} <= set(tab.locator("svg text").all_text_contents())
        assert requests == [path.as_uri()]
