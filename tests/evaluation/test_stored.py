import pytest

from lingrules.core import Evidence, Prediction
from lingrules.errors import LingrulesError
from lingrules.evaluation.stored import read_predictions
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement


@pytest.fixture
def read(tmp_path):
    def run(content, task=SELF_BELIEF, texts=("I am shy", "It rains")):
        (path := tmp_path / "stored.csv").write_text(content, encoding="utf-8")
        return read_predictions(
            path, Dataset(task, [Example(t, (Judgement(task.labels[2]),)) for t in texts])
        )

    return run


@pytest.mark.parametrize(
    "content",
    [
        "text,label\nI am shy,explicit\nIt rains,none\n",
        "Q7,prediction\nIt rains,0\nNot labelled,2\nI am shy,1\n",
        "text,label,predicted\nI am shy,none,explicit\nIt  rains ,none,neither\n",
        "text,label,self_belief\nI am shy,none,explicit\nIt rains,none,none\n",
    ],
)
def test_rows_are_matched_by_their_texts(read, content):
    assert list(read(content).values()) == [[Prediction("explicit"), Prediction("none")]]


def test_equal_texts_take_their_rows_in_order(read):
    found = read("text,label\n'- lazy,explicit\n'- lazy,none\n", texts=["- lazy", "- lazy"])
    assert [p.label for p in found["label"]] == ["explicit", "none"]


def test_each_prefix_is_a_model_with_its_probabilities_and_statuses(read):
    found = read(
        "text,a_self_belief,a_self_belief_p_none,a_self_belief_p_explicit,a_self_belief_p_implicit,"
        "a_self_belief_status,b_self_belief,b_self_belief_evidence,b_self_belief_status\n"
        "I am shy,explicit,0.1,0.7,0.2,ok,explicit,"
        '"[{""id"":""r"",""label"":""explicit"",""start"":5,""end"":8}]",ok\n'
        "It rains,,,,,model_error,none,[],ok\n"
    )
    assert found["a_self_belief"] == [
        Prediction("explicit", probs={"explicit": 0.7, "implicit": 0.2, "none": 0.1}),
        Prediction(None, "model_error"),
    ]
    assert found["b_self_belief"][0].evidence == (Evidence("r", "explicit", 5, 8),)


@pytest.mark.parametrize("p", ["", "a_"])
def test_labels_of_sentences_do_not_pass_for_those_of_their_texts(read, p):
    content = (
        f"text,{p}row,{p}start,{p}end,{p}sentence,{p}self_belief,{p}self_belief_status\n"
        "It rains. I am shy,0,0,9,It rains.,none,ok\nIt rains. I am shy,0,10,18,I am shy,explicit,ok\n"
    )
    with pytest.raises(LingrulesError, match="a row per sentence"):
        read(content, texts=["It rains. I am shy"])
    assert read(content, texts=["I am shy"]) == {f"{p}self_belief": [Prediction("explicit")]}


def test_a_blank_codes_column_means_a_model_without_codes(read):
    content = "text,humility,humility_codes\nI am shy,IH,{}\nIt rains,NE,\n"
    assert [p.codes for p in read(content.format("RL"), HUMILITY)["humility"]] == [("RL",), ()]
    assert [p.codes for p in read(content.format(""), HUMILITY)["humility"]] == [None, None]


def test_without_texts_the_order_is_trusted_with_a_warning(read):
    with pytest.warns(UserWarning, match="taken in order"):
        assert [p.label for p in read("id,label\n1,implicit\n2,none\n")["label"]] == ["implicit", "none"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "text,label\nI am shy,explicit\nIt snows,none\n",
            "lacks 1 of the 2 labelled texts, such as 'It rains'",
        ),
        ("text,label\nOther words,explicit\nIt snows,none\n", "lacks 2 of the 2"),
        ("id,label\n1,explicit\n", "1 rows for 2 labelled texts"),
        ("text,label\nI am shy,explicit\nIt rains,maybe\n", "row 2, 'maybe' is not"),
        ("text,guess\nI am shy,explicit\n", "--prediction-column: text, guess"),
        (
            "text,label,humility,humility_evidence,humility_status\nI am shy,none,humble,[],ok\n",
            "Check --task",
        ),
        ("text,row,start,end,sentence,self_belief\nI am shy,0,0,8,I am shy,none\n", "a row per sentence"),
        ("text,label,label_p_none\nI am shy,none,85\nIt rains,none,1\n", "between 0 and 1"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(read, content, message):
    with pytest.raises(LingrulesError, match=f"stored.csv: .*{message}"):
        read(content)
