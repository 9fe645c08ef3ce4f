import shutil

import pandas as pd
import pytest

from lingrules.evaluation import benchmark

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
        assert text.inner_text() == MARKUP
        assert "idiot" in "".join(text.locator("mark").all_inner_texts())
        assert {"<i>mine</i>", "base"} <= set(tab.locator("svg text").all_text_contents())
        assert requests == [path.as_uri()]
