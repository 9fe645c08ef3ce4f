import pytest

from lingrules.errors import UsageError
from lingrules.io.text_column import find_text_column

PROSE = ["I talk too much", "patient with kids", "", "Nothing to add."]
DATA = {
    "numbers": ["1", "2,5", "30%", "4"],
    "typed numbers": [1, 2.5, True, None],
    "ids": ["R_1aB", "t1_x9", "p03", "5f2c-11ee"],
    "numbered people": ["Subject 1", "Subject 2", "Subject 3", "Subject 4"],
    "dates": ["2024-05-01T10:00Z", "Wed Oct 10 20:19:24 +0000 2018", "5 May 2021", "June 3, 2020 at 4:10 PM"],
    "links": ["https://a.example/x", "https://a.example/y", "me@a.example", "you@a.example"],
    "labels": ["Strongly agree", "Disagree", "Disagree", "Strongly agree"],
    "objects": [{"a": "I am here."}, ["I am there."], '{"a": "I am near."}', None],
}


def choose(**columns):
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    return find_text_column(columns, None, rows)


@pytest.mark.parametrize("kind", DATA)
@pytest.mark.parametrize("name", ["x", "response"])
def test_data_is_never_the_text(kind, name):
    assert choose(**{name: DATA[kind]}, Q7=PROSE) == "Q7"
    with pytest.raises(UsageError, match=f"no text column.*--text-column: '{name}'"):
        choose(**{name: DATA[kind]})


def test_names_and_contents_both_count():
    words = ["kind", "shy", "calm", "loud"]
    assert choose(id=DATA["ids"], Q7=words) == "Q7"
    assert choose(id=DATA["ids"], Q7=["nai\u0308ve", "शर्मीला", "害羞", "I’m"]) == "Q7"
    assert choose(answer=words, notes=PROSE) == "answer"
    assert choose(text=DATA["numbers"], Q7=PROSE) == "Q7"
    assert choose(Q3_TEXT=[""] * 4, town=words, Q7=PROSE) == "Q7"
    assert choose(**{"Describe a time you failed": PROSE}, Q2=words) == "Describe a time you failed"
    with pytest.raises(UsageError, match="no text column"):
        choose(label=words, user=words)
    with pytest.raises(UsageError, match="--text-column: 'Q7', 'Q8'"):
        choose(Q6=DATA["dates"], Q7=PROSE, Q8=PROSE)


def test_a_repeated_question_is_not_the_text():
    question, answers = ["Who are you?"] * 4, ["kind", "shy", "kind", "shy"]
    assert choose(text=answers, question=question) == "text"
    assert choose(Q1=question, Q2=["Some college but no degree"] * 4, Q7=PROSE) == "Q7"
