import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.text.cleaning import clean
from lingrules.text.language import looks_foreign
from lingrules.text.segments import sentence_spans

PIECES = [
    *(
        "I",
        "im",
        "I’M",
        "AM",
        "MY",
        "dont",
        "zebra",
        " ",
        "  ",
        "\n",
        "\r\n",
        "\t",
        ". ",
        "?",
        '"',
        "İ",
        "😀",
    ),
    *("&amp;", "&amp;#x200B;", "&gt;", ">", ">!", "!<", "**", "_", "~~", "[", "](http://a.b)", "<b>", "<br>"),
    *("https://a.b/c", "\x00", "\ud83d", "\u200b", "\u2028", "\\*", "# ", "&#0;", "&#xD83D;"),
]
messy = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@pytest.mark.parametrize(
    ("raw", "cleaned"),
    [
        ("I’m stubborn", "I'm stubborn"),
        ("im stubborn and i dont care", "I'm stubborn and i don't care"),
        ("I'M STUBBORN", "I'm stubborn"),
        ("NASA AND ESA agree", "NASA AND ESA agree"),
        ("fish &amp; chips &amp;amp; peas", "fish & chips & peas"),
        ("&amp;#x200B;\n\nHello", "Hello"),
        ("me&notyou", "me&notyou"),
        ("me&notyou; you", "me&notyou; you"),
        ("I am **so** _very_ ~~calm~~", "I am so very calm"),
        ("2 * 3 and snake_case and f*ck", "2 * 3 and snake_case and f*ck"),
        ("See [my page](https://example.org/a_(b)).", "See my page."),
        ("See https://example.org/i-am-lazy.", "See URL."),
        ("I am <b>so</b> clumsy <3", "I am so clumsy <3"),
        ("> I am lazy\nYou are not.", "You are not."),
        ("Really?\r\n&gt;I am lazy\r\nNo.", "Really?\nNo."),
        (">!I am lazy!<", "I am lazy"),
        (">:( I am grumpy", ">:( I am grumpy"),
        ("a\x00b \ud83d", "a b \ufffd"),
        pytest.param("😀" * 401, f"{'😀' * 200} {'😀' * 200} 😀", id="unbroken"),
        *((answer, answer) for answer in ("None", "NA", "n/a", "null")),
    ],
)
def test_text_reads_as_a_person_sees_it(raw, cleaned):
    assert clean(raw)[:2] == (cleaned, "ok")


@pytest.mark.parametrize(
    ("raw", "status"),
    [
        *((blank, "empty") for blank in (None, "", " \n\t", "&amp;#x200B;", "\x00")),
        *((gone, "removed") for gone in ("[deleted]", "[removed]\n", "[ Removed by Reddit ]")),
        *((quote, "quoted") for quote in ("> I am lazy", "&gt; I am\n&gt; lazy", "RT @ann: I am\nlazy")),
        pytest.param("a" * 100_001, "too_long", id="long"),
    ],
)
def test_status_says_why_there_is_nothing_to_label(raw, status):
    assert clean(raw)[:2] == ("", status)


@given(messy)
def test_offsets_lead_back_to_the_original(raw):
    cleaned = clean(raw)
    cleaned.text.encode()
    starts = [cleaned.to_original(at, at + 1) for at in range(len(cleaned.text))]
    assert starts == sorted(starts)
    assert all(0 <= start < end <= len(raw) for start, end in starts)
    for at in range(len(cleaned.text)):
        if cleaned.text.startswith("zebra", at):
            assert raw[slice(*cleaned.to_original(at, at + 5))] == "zebra"


@pytest.mark.parametrize(
    "sentences",
    [
        ["I am shy.", "Are you?", "No!"],
        ["Dr. Lee paid 3.50 for it, e.g. in cash.", "I left."],
        ["I am... not sure.", "Fine."],
        ['She said "stop!" and left.', "I stayed."],
        ["i am shy.", "i know."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == sentences


def test_a_line_break_ends_a_sentence_unless_the_line_wraps():
    text = "Weaknesses\nI am not a\npatient person\ni am shy"
    assert [text[s:e] for s, e in sentence_spans(text)] == [
        "Weaknesses",
        "I am not a\npatient person",
        "i am shy",
    ]


@given(messy)
def test_sentences_cover_all_but_the_space(raw):
    text = clean(raw).text
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Soy una persona muy tranquila y paciente.", True),
        ("Ich bin ein sehr geduldiger Mensch.", True),
        ("Я очень терпеливый человек.", True),
        ("我是一个很有耐心的人", True),
        ("I moved to La Paz de Oriente in the spring.", False),
        ("kind, anxious, naïve 😀😀😀😀", False),
    ],
)
def test_foreign_text(text, foreign):
    assert looks_foreign(text) == foreign


@pytest.mark.parametrize(
    "word", "im Im ive I'M I'VE I'D I'LL youre Theyre thats dont Couldnt isnt aint hasnt shouldnt IM".split()
)
def test_every_kind_of_contraction_is_respelt(word):
    respelt = clean(f"well {word} so late").text.split()[1]
    assert respelt != word and "'" in respelt and respelt[1:].islower()
