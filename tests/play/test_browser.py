"""The page in Chromium."""

import shutil

import pytest

import lingrules
from lingrules import registry
from lingrules.tasks import HUMILITY, SELF_BELIEF

pytestmark = pytest.mark.extra
MARKUP = '<img src="x"><b id="mine">so</b></textarea>'


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)):
        pytest.skip("needs Chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, server):
    """The loaded page, at a projector's size. It must raise no error, and ask only its own server."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(90_000)
    urls, errors = [], []
    page.on("request", lambda request: urls.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(server.url)
    yield settled(page)
    page.close()
    assert errors == []
    assert set(urls) == {server.url + path for path in ("", "labels", "changes")}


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


def test_each_task_shows_all_its_models_on_one_screen(page):
    for task, text, label in (
        (SELF_BELIEF, "I am selfish.", "explicit"),
        (HUMILITY, "I could be wrong.", "humble"),
    ):
        page.check(f"[value={task.name}]")
        page.fill("#text", text)
        shown = labels(page, "labels")
        assert tuple(shown) == registry.built_in(task) and shown["rules"] == label
        assert page.locator("#labels [aria-label=rules] mark").first.inner_text() in text
        assert all(label.bounding_box()["y"] < 680 for label in page.locator("#labels .label").all())
        assert page.locator("select:visible").get_attribute("id") == f"rules-{task.name}"


def test_a_built_in_rule_can_be_edited_saved_and_restored(page, tmp_path):
    page.fill("#text", "I am selfish.")
    page.select_option("#rules-self_belief", "trait")
    assert "Changed labels: 0 of" in settled(page).inner_text("#tally")
    edit(page, "label: explicit", "label: implicit")
    assert labels(page, "changes") == {"before": "explicit", "after": "implicit"}
    assert page.locator("#changes tr", has_text="(broken)").count() > 5
    assert labels(page, "labels")["rules"] == "explicit"

    page.select_option("#rules-self_belief", "")
    page.select_option("#rules-self_belief", "trait")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert lingrules.label("I am selfish.", rules=saved).self_belief[0] == "implicit"

    page.click("#reset")
    assert labels(page, "changes")["after"] == "explicit"


def test_a_mistake_marks_its_line_until_it_is_mended(page):
    edit(page, "label:", "lable:")
    assert "line 4: unknown key 'lable'" in settled(page).inner_text("#changes [role=alert]")
    assert page.inner_text("#lines .wrong").strip() == "lable: implicit"
    edit(page, "lable:", "label:")
    assert settled(page).locator(".wrong, .mistake").count() == 0


def test_markup_stays_text(page):
    page.fill("#text", f"I am selfish {MARKUP}")
    edit(page, "A role with", MARKUP)
    edit(page, "next: who", "adjective: selfish")
    edit(page, "determiner: [the, that]", "negated: no")
    assert MARKUP in settled(page).inner_text("#labels [aria-label=rules] .text")
    assert MARKUP in page.inner_text("#changes [aria-label=after] .hit >> nth=0")
    assert page.locator("img, #mine").count() == 0
    page.fill("#source", f"{MARKUP}: 1")
    assert MARKUP in settled(page).inner_text("#changes .mistake")
    assert page.locator("img, #mine").count() == 0


def test_the_policy_admits_our_script_and_style_and_no_other(page):
    assert page.locator("header").evaluate("header => getComputedStyle(header).position") == "sticky"
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate("document.body.append(element('script', {textContent: 'window.ran = true'}))")
    assert page.evaluate("window.ran") is None


def test_a_stale_reply_is_never_shown(page, server):
    page.evaluate(
        """() => {
          const box = byId("labels");
          window.shown = [];
          new MutationObserver(() => shown.push(box.querySelector(".text").textContent))
            .observe(box, {childList: true});
        }"""
    )
    with server.turn:  # holds back the reply
        with page.expect_request("**/labels"):
            page.fill("#text", "I am first.")
        page.fill("#text", "I am second.")
    assert set(settled(page).evaluate("shown")) == {"I am second."}


def test_a_refusal_and_a_lost_server_are_reported(page):
    page.fill("#text", "word " * 10_000)
    assert "Shorten the text" in settled(page).inner_text("#labels")
    page.route("**/labels", lambda route: route.abort())
    page.fill("#text", "Hello.")
    assert "does not answer" in settled(page).inner_text("#labels")
