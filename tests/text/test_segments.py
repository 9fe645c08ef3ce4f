import pytest

from lingrules.text.segments import sentence_spans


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
