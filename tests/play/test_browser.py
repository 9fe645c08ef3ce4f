"""The page in Chromium."""

import shutil

import pandas as pd
import pytest

import lingrules
from lingrules import registry, study
from lingrules.evaluation import benchmark
from lingrules.examples import teaching_set
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF

pytestmark = pytest.mark.extra
MARKUP = '<img src="x"><b id="mine">so</b></textarea>'
PARAGRAPH = "I could be wrong, but I am a stubborn person and I have thought about this for years. " * 6
SIZES = [{"width": 1280, "height": 720}, {"width": 375, "height": 667}]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, server):
    """The page, at a projector's size. It must raise no error, and ask only its own server."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(90_000)
    urls, errors = [], []
    page.on("request", lambda request: urls.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(server.url)
    yield page
    page.close()
    assert errors == []
    assert set(urls) <= {server.url + path for path in ("", "labels", "changes")}


def settled(page):
    page.locator("[aria-busy=true]").first.wait_for(state="detached")
    return page


def labels(page, panel):
    cards = settled(page).locator(f"#{panel} .card").all()
    return {card.get_attribute("aria-label"): card.locator(".label").inner_text() for card in cards}


def edit(page, old, new):
    source = page.input_value("#source")
    assert old in source
    page.fill("#source", source.replace(old, new))


def editing(page, task="humility"):
    page.check(f"[value={task}]")
    page.check("[value=editing]")
    return page


def saved(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def is_in_sight(locator):
    """Whether all of it is in the window, and nothing lies over it."""
    return locator.evaluate(
        """(it) => {
          const box = it.getClientRects()[0];
          const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          const fits = box.top >= -1 && box.bottom <= innerHeight + 1 && box.right <= innerWidth;
          return fits && it.contains(top);
        }"""
    )


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("size", SIZES)
def test_with_a_paragraph_the_results_and_controls_stay_in_sight(page, size):
    page.set_viewport_size(size)
    page.fill("#text", PARAGRAPH)
    for task in (SELF_BELIEF, HUMILITY):
        page.check(f"[value={task.name}]")
        assert tuple(labels(page, "labels")) == registry.built_in(task)
        verdicts = page.locator(".verdicts b").all()
        assert len(verdicts) == len(registry.built_in(task)) and all(map(is_in_sight, verdicts))
        assert not is_too_wide(page)
    assert is_in_sight(settled(editing(page)).locator("#changes-status")) and not is_too_wide(page)
    edit(page, "code:", "code")
    assert all(is_in_sight(settled(page).locator(part)) for part in ("#save", "#sheet", "[role=alert]"))


@pytest.mark.parametrize("size", SIZES)
def test_the_keyboard_reaches_each_control_and_it_is_in_sight(page, size):
    page.set_viewport_size(size)
    page.fill("#text", PARAGRAPH)
    page.check("[value=humility]")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    settled(page)
    reached = []
    for _ in range(8):
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        reached.append(focused.get_attribute("id"))
        assert reached[-1] in ("source", "results") or is_in_sight(focused)
    assert reached == ["text", "rules-humility", "reset", "save", "source", None, "results", None]
    page.fill("#source", "rules:\n  - id: mine")
    page.keyboard.press("Enter")
    assert page.input_value("#source").endswith("mine\n    ")
    page.fill("#source", "words: {insult_noun: [snollygoster]}")
    with page.expect_download():
        page.keyboard.press("Control+s")


def test_save_keeps_every_edited_rule_and_the_commands_work(page, cli, tmp_path, monkeypatch):
    first, second, third = list(load_rulebook(HUMILITY).rules)[:3]
    edit(editing(page), "reason: ", "reason: Mine. ")
    page.fill("#source", page.input_value("#source") + "words: {mine: [word]}\n")
    for rule in (first, second):  # the first is only looked at
        page.select_option("#rules-humility", rule.id)
    edit(page, f"id: {second.id}\n", f"id: {second.id}  # edited\n")
    page.select_option("#rules-humility", third.id)
    page.select_option("#rules-humility", "")
    book = Rulebook(HUMILITY, (), {}).extended(saved(page, tmp_path).read_text("utf-8"), "mine.yaml")
    assert [rule.id for rule in book.rules] == ["with_salt", second.id, "with_salt_2"]
    assert book.words == {"mine": {"word"}}

    monkeypatch.chdir(tmp_path)
    (tmp_path / "texts.csv").write_text("text\nTake it with a jar of salt.\n")
    commands = page.inner_text(".usage:visible pre").splitlines()
    checked, labelled = (cli(*command.split()[1:]) for command in commands)
    assert checked.exit_code == 0 and "with_salt" in labelled.stdout


def test_no_work_is_lost_without_a_warning(page):
    asked = []

    def answer(dialog):
        asked.append(dialog.message or dialog.type)
        dialog.accept() if dialog.type == "beforeunload" or len(asked) > 3 else dialog.dismiss()

    page.on("dialog", answer)
    page.on("download", lambda _: asked.append("download"))
    new = editing(page).input_value("#source")
    edit(page, "code:", "code")
    mine = page.input_value("#source")
    with page.expect_event("dialog"):
        page.click("#save")
    page.click("#reset")
    page.reload()
    assert page.input_value("#source") == mine
    page.click("#reset")
    assert page.input_value("#source") == new
    assert "line 6" in asked[0] and "not saved" in asked[1] and asked[2:] == ["beforeunload", asked[1]]


def test_a_mistake_marks_its_line_until_it_is_mended(page):
    edit(editing(page), "code:", "code")
    assert "line 6: not valid YAML (could not find expected ':')" in settled(page).inner_text("[role=alert]")
    assert page.inner_text("#lines .wrong").strip() == "code RL"
    page.click("text=Go to line 6")
    page.keyboard.type("#")
    edit(page, "#    code", "    code:")
    assert settled(page).locator(".wrong, .mistake").count() == 0


def test_markup_stays_text(page):
    page.check("[value=humility]")
    page.fill("#text", f"Take it with a jar of salt {MARKUP}")
    assert MARKUP in settled(page).inner_text("#labels [aria-label=rules] .text")
    edit(editing(page), "The author warns", MARKUP)
    edit(page, "[Take it", f"['{MARKUP}', Take it")
    assert MARKUP in settled(page).inner_text("#changes [aria-label=after] .why >> nth=0")
    page.click("text=Try it")
    assert page.input_value("#text") == MARKUP and settled(page).locator("img, #mine").count() == 0
    page.fill("#source", f"{MARKUP}: 1")
    assert MARKUP in settled(page).inner_text("[role=alert]")
    assert page.locator("img, #mine").count() == 0


def test_the_policy_admits_our_script_and_style_and_no_other(page):
    assert page.locator("header").evaluate("header => getComputedStyle(header).display") == "flex"
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate("document.body.append(element('script', {textContent: 'window.ran = true'}))")
    assert page.evaluate("window.ran") is None


def test_a_stale_reply_is_never_shown(page, server):
    settled(page).evaluate(
        """() => {
          const box = byId("labels");
          window.shown = [];
          new MutationObserver(() => shown.push(box.textContent))
            .observe(box, {childList: true});
        }"""
    )
    with server.turn:  # holds back the reply
        with page.expect_request("**/labels"):
            page.fill("#text", "Alpha.")
        page.fill("#text", "Omega.")
    (shown,) = settled(page).evaluate("shown")
    assert "Omega" in shown and "Alpha" not in shown


def test_a_refusal_and_a_lost_server_are_reported(page):
    page.fill("#text", "word " * 10_000)
    assert "Shorten the text" in settled(page).inner_text("#labels-status")
    page.route("**/labels", lambda route: route.abort())
    page.fill("#text", "Hello.")
    assert "does not answer" in settled(page).inner_text("#labels-status")


def test_trying_an_example_keeps_the_students_sentence_and_file(page):
    editing(page).fill("#text", "My own sentence.")
    page.click("#source")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text("  - {id: b, reason: So., code: RL, pattern: zorb, matches: [Not this.]}")
    source = page.input_value("#source")
    for way_back in (lambda: page.keyboard.press("Control+z"), lambda: page.click("#back")):
        settled(page).click("[data-try='Not this.']")
        assert page.input_value("#text") == "Not this."
        way_back()
        assert (page.input_value("#text"), page.input_value("#source")) == ("My own sentence.", source)
        assert page.is_hidden("#back")


def test_reports_fit_a_phone(browser):
    texts = pd.read_csv(teaching_set(HUMILITY)).assign(
        forum=lambda rows: rows.index % 3, y=lambda rows: rows.index
    )
    labels = texts.join(lingrules.label(texts["text"], "humility"))
    pages = [
        benchmark(task="humility", models=["rules", "linear"], against="rules", resamples=20).to_html(),
        study.comparison_report(study.compare(labels, "humility", by="forum", covariates="humility_words")),
        study.correlation_report(study.correlate(labels, "humility", "y", covariates="humility_words")),
    ]
    page = browser.new_page(viewport=SIZES[1])
    for html in pages:
        page.set_content(html.replace("<details", "<details open"))
        assert not is_too_wide(page)
    assert "linear is " in pages[0].partition('id="lead">')[2][:10]
