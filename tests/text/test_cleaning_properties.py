import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from lingrules import registry
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.text.cleaning import clean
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
    *(
        "I am ",
        " not ",
        "`m",
        "â€™",
        "Ã",
        "ﬁ",
        "𝐚",
        " n't",
        " 'm",
        ".",
        "...",
        " . . . ",
        ", um, ",
        " uh ",
        "~",
    ),
    *("sooo", " [laughs]", "<blockquote>", "</blockquote>", ">>> ", '<p class="a">', " says that", "\\", ","),
]
messy = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
CLAUSES = ["I am vain", "I’m not, um, tidy", "im sooo <b>rude</b>", "I might be wrooong", "you are an 𝐢𝐝𝐢𝐨𝐭"]
MODELS = [(SELF_BELIEF, name) for name in ("rules", "fast", "theoretical")] + [(HUMILITY, "linear")]


@pytest.fixture(scope="module", params=MODELS, ids=lambda pair: f"{pair[0].name}-{pair[1]}")
def model(request):
    return registry.load(*request.param)


@seed(1)
@settings(max_examples=300)
@given(messy)
def test_cleaning_twice_equals_cleaning_once(raw):
    once = clean(raw).text
    assert clean(once).text == once


@seed(1)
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


@seed(1)
@given(messy)
def test_sentences_cover_all_but_the_space(raw):
    text = clean(raw).text
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())


@seed(1)
@settings(max_examples=25, deadline=None)
@given(messy, st.sampled_from(CLAUSES), messy)
def test_every_evidence_span_is_found_in_the_original(model, before, clause, after):
    raw = f"{before}\n{clause}.\n{after}"
    text = clean(raw).text
    [prediction] = label_texts(model, [raw])
    read = model.predict([text])[0].evidence if text else ()
    for item, seen in zip(prediction.evidence, read, strict=True):
        assert 0 <= item.start < item.end <= len(raw)
        for word in {"vain", "tidy", "rude", "might", "zebra"}.intersection(
            text[seen.start : seen.end].split()
        ):
            assert word in raw[item.start : item.end]


@pytest.mark.parametrize(("stop", "emoji"), [("", "😂"), ("", " 🙂"), (".", " ❤️"), ("!", " 🙄🤷‍♀️ ")])
def test_a_trailing_emoji_changes_no_label(model, stop, emoji):
    texts = [clause + stop for clause in CLAUSES]
    assert label_texts(model, [text + emoji for text in texts]) == label_texts(model, texts)
