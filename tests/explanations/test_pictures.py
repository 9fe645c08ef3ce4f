import re
from xml.etree import ElementTree

import pytest

from lingrules import explain, registry
from lingrules.core import Evidence
from lingrules.explanations.building import explain_text
from lingrules.explanations.flowchart import flowchart
from lingrules.explanations.parse_tree import parse_tree
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import DEFAULT_PARSER


@pytest.fixture(scope="module")
def chart():
    model = registry.load(SELF_BELIEF, "theoretical")
    return lambda text: flowchart(explain_text(model, text).deciding_evidence)


def of_class(markup, name):
    return ElementTree.fromstring(markup).findall(f".//*[@class='{name}']")


def lit(markup):
    return [box.get("data-box") for box in of_class(markup, "lit")]


@pytest.mark.parametrize(
    ("text", "boxes"),
    [
        ("My brother is lazy.", "no-author"),
        ("I work hard.", "verb no-bin"),
        ("I hate myself.", "verb affective reference self"),
        ("I think he is rude.", "verb cognitive reference other"),
        ("I know.", "verb cognitive reference nothing"),
        ("I exude confidence.", "verb metaphoric concreteness abstract"),
        ("I am a doctor.", "verb state concreteness not-abstract"),
        ("I am here.", "verb state concreteness not-abstract"),
        ("I like pizza. I am selfish. I know.", "verb state concreteness abstract"),
    ],
)
def test_the_deciding_path_is_lit(chart, text, boxes):
    markup = chart(text)
    assert lit(markup) == ["subject", *boxes.split()]
    assert markup.count('stroke-width="6"') == len(boxes.split())


def test_the_page_lights_the_path_of_the_sentence_that_it_explains():
    shown = explain("My brother is lazy. I work hard.", model="theoretical")
    assert [row.id for row in shown.accounts[0].rows] == ["subject:other"]
    assert re.findall(r'data-box="([\w-]+)" class="lit"', shown.to_html()) == ["subject", "no-author"]


def test_lit_boxes_show_the_class_and_the_rating(chart):
    words = " ".join(text for box in of_class(chart("I am a doctor."), "lit") for text in box.itertext())
    assert "seem-109" in words
    assert "concrete, 4.59" in words


def test_without_a_path_nothing_is_lit():
    assert lit(flowchart()) == []
    assert flowchart([Evidence("trait", "explicit", 0, 1)]) == flowchart()


def test_the_flowchart_escapes_notes():
    markup = flowchart([Evidence("subject:other", "none", 0, 1, "<b>loud</b>")])
    assert "<b>loud</b>" in ElementTree.fromstring(markup)[0].text


def test_the_tree_shows_the_cleaned_words_and_their_relations():
    markup = parse_tree(DEFAULT_PARSER, "im **not** tidy")
    assert [word.text for word in of_class(markup, "displacy-word")] == ["I", "'m", "not", "tidy"]
    assert [arc.text for arc in of_class(markup, "displacy-label")] == ["nsubj", "neg", "acomp"]
    assert markup == parse_tree(DEFAULT_PARSER, "im **not** tidy")


def test_different_trees_share_no_id():
    trees = (ElementTree.fromstring(parse_tree(DEFAULT_PARSER, text)) for text in ("I sing", "I hum"))
    first, second = ({item.get("id") for item in tree.iterfind(".//*[@id]")} for tree in trees)
    assert first and first.isdisjoint(second)


def test_the_users_text_stays_text():
    markup = parse_tree(DEFAULT_PARSER, 'I am <img src="x"> {so} clumsy <3 \ud83d\0')
    assert "<img" not in markup
    assert "<3" in [word.text for word in of_class(markup, "displacy-word")]


def test_a_long_sentence_is_cut_short_and_a_blank_one_draws_nothing():
    markup = parse_tree(DEFAULT_PARSER, "word " * 100)
    assert of_class(markup, "displacy-tag")[-1].text == "+40"
    assert parse_tree(DEFAULT_PARSER, " ") == ""


@pytest.mark.extra
def test_in_a_browser_the_pictures_fit_a_narrow_page_and_words_fit_their_boxes(chart):
    from shutil import which

    playwright = pytest.importorskip("playwright.sync_api")
    content = chart("I exude confidence.") + parse_tree(DEFAULT_PARSER, "I think that I am far too shy. " * 3)
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=which("chromium")).new_page()
        page.set_viewport_size({"width": 500, "height": 800})
        page.set_content(str(content))
        assert page.evaluate("document.documentElement.scrollWidth") <= 500
        margins = page.eval_on_selector_all(
            "[data-box] text",
            "texts => texts.map(t => t.parentNode.firstElementChild.getBBox().width - t.getBBox().width)",
        )
    assert len(margins) > 15
    assert min(margins) > 0
