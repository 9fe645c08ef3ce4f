import csv
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.errors import LingrulesError, UsageError
from lingrules.io import published
from lingrules.io.reading import read_frame
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Example, Judgement
from lingrules.tasks.labelled import read_labelled

FIRST, SECOND = "neil_labels (comma separated)", "melody_labels (comma separated)"
THREAD = {
    **{"subreddit": "tea", "thread_id": "t1", "thread_title": "Milk first?", "submission_text": "Discuss."},
    **{"comment_1": "Never.", "comment_2": "Why not?", "focal_post": "comment_1", FIRST: "", SECOND: ""},
}


@pytest.fixture
def read(tmp_path):
    def run(content, task=HUMILITY, name="coded.csv", **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return read_labelled([tmp_path / name], task, **options).examples

    return run


@pytest.mark.parametrize(
    ("content", "options", "judgements"),
    [
        ("text,Label\nHi there,IH\n", {}, [("humble", None)]),
        ('text,label,codes\nHi there,humble,"so, apb"\n', {}, [("humble", ("APB", "SO"))]),
        ("text,codes\nHi there,CA;AH;SO\n", {}, [("arrogant", ("SO", "CA", "AH"))]),
        ("text,codes\nHi there,\n", {}, [("neutral", ())]),
        ("text,label,codes\nHi there,,RL\n", {}, [("humble", ("RL",))]),
        ("text,label,codes\nHi there,humble,\n", {}, [("humble", None)]),
        ("text,label_1,label_2\nHi there,IA,NE\n", {}, [("arrogant", None), ("neutral", None)]),
        ("text,label_1,label_2\nHi there,IA,\n", {}, [("arrogant", None)]),
        ("text,label,label_1,label_2\nHi there,IH,IA,NE\n", {}, [("humble", None)]),
        ("text,codes_1,codes_2\nHi there,EM,\n", {}, [("humble", ("EM",)), ("neutral", ())]),
        ("text,label_2,codes_2\nHi there,IH,RB\n", {"label_columns": ["label_2"]}, [("humble", ("RB",))]),
        (
            "text,a,b\nHi there,IH,MF\n",
            {"label_columns": ["a"], "codes_columns": ["b"]},
            [("humble", ("MF",))],
        ),
        ("text,label,b\nHi there,IH,UC\n", {"codes_columns": ["b"]}, [("arrogant", ("UC",))]),
    ],
)
def test_columns(read, content, options, judgements):
    assert list(read(content, **options)[0].judgements) == judgements


def test_json_may_hold_numbers_and_lists(read):
    examples = read('{"text": "I am shy", "label": 1}\n{"text": "Hi", "label": 0}\n', SELF_BELIEF, "a.jsonl")
    assert [example.judgements[0].label for example in examples] == ["explicit", "none"]
    assert read('{"text": "Hi", "codes": ["SO", "RL"]}\n', name="b.jsonl")[0].judgements[0].codes == (
        "RL",
        "SO",
    )


def test_groups_context_and_source(read, caplog):
    caplog.set_level(logging.INFO)
    content = "text,label,thread_id,author,context\nHi there,NE,007,ann,Hello\nBye now,NE,,bo,\n"
    first, second = read(content)
    assert first == Example("Hi there", (Judgement("neutral"),), "007", "Hello", "coded.csv")
    assert second.group is None
    assert "grouping the texts by thread_id" in caplog.text
    assert [example.group for example in read(content, group_column="author")] == ["ann", "bo"]


def test_skipped_rows_are_counted(read, caplog):
    caplog.set_level(logging.INFO)
    content = "text,label\nNone,NE\nNo label,\n[deleted],NE\n[removed],IA\n"
    assert [example.text for example in read(content)] == ["None"]
    assert "skipped 3 of 4 rows: 1 with no label, 2 with no text to label (removed)" in caplog.text
    assert len(read(content, keep_unlabellable=True)) == 3


@pytest.mark.parametrize(
    ("content", "options", "error", "message"),
    [
        ("text,label\nOne,IH\nTwo,humbel\n", {}, LingrulesError, "coded.csv, row 2: .*Did you mean 'humble'"),
        ("text,codes\nOne,ABP\n", {}, LingrulesError, "coded.csv, row 1: 'ABP' is not a humility code"),
        ("text,label\nOne,\n", {}, LingrulesError, r"no labelled text \(1 with no label\)"),
        ("text,gold\nOne,IH\n", {}, UsageError, "coded.csv: .*--label-column: text, gold"),
        ("text,a,b\nOne,IH,IH\n", {"label_columns": "ab", "codes_columns": "a"}, UsageError, "as many"),
        ("text,a\nOne,SO\n", {"task": SELF_BELIEF, "codes_columns": "a"}, UsageError, "has no codes"),
    ],
)
def test_errors(read, content, options, error, message):
    with pytest.raises(error, match=message):
        read(content, **options)


def test_a_mark_without_its_code_is_explained(read):
    with pytest.raises(LingrulesError, match='row 1: the marked words cannot be read.*"code": "RL"'):
        read('text,codes,marks\nI may be wrong,RL,"[{""start"": 0, ""end"": 5}]"\n')


def test_a_nameless_column_of_row_numbers_is_neither_label_nor_coder(read):
    examples = read(",text,codes\n0,Hi there,RL\n1,Bye now,\n")
    assert [e.judgements for e in examples] == [(Judgement("humble", ("RL",)),), (Judgement("neutral", ()),)]
    assert [e.coders for e in examples] == [(), ()]


def test_columns_that_are_only_named_like_label_studios(read):
    [example] = read("text,label,data,annotations\nHi there,IH,wave 2,two\n")
    assert example[:2] == ("Hi there", (Judgement("humble"),))


@pytest.mark.parametrize(
    "export",
    [
        '{"text": "Hi there", "label": "IH", "answer": "accept"}\n'
        '{"text": "Bye now", "label": "IH", "answer": "reject"}\n',
        '{"data": {"text": "Hi there"}, "annotations": '
        '[{"result": [{"from_name": "tone", "value": {"choices": ["IH"]}}]}]}\n'
        '{"data": {"text": "Bye now"}, "annotations": []}\n',
    ],
    ids=["Prodigy", "Label Studio"],
)
def test_a_broken_line_leaves_the_rest_of_an_export_as_it_is(read, export):
    with pytest.warns(UserWarning, match="line 3: not a JSON record"):
        examples = read(export + '{"text": "Cut sho', name="export.jsonl")
    assert [example[:2] for example in examples] == [("Hi there", (Judgement("humble"),))]


def write_rows(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


@given(st.lists(st.tuples(st.text('ab ,;"\né'), st.sets(st.sampled_from(list(HUMILITY.codes)))), min_size=1))
def test_texts_and_codes_come_back_as_written(tmp_path_factory, rows):
    rows = [(f"x{text}x", codes) for text, codes in rows]
    path = tmp_path_factory.getbasetemp() / "written.csv"
    write_rows(path, [{"text": text, "codes": ";".join(sorted(codes))} for text, codes in rows])
    assert [(e.text, set(e.judgements[0].codes)) for e in read_labelled(path, HUMILITY).examples] == rows


def test_every_reader_sees_only_the_papers_rows_of_the_published_file(tmp_path):
    coded = {
        "focal_post": "comment_2",
        FIRST: "Mindful of others’ feelings, Self-righteousness, seeks out new information.",
        SECOND: "Mindful of others' feelings,Condescending attitude",
    }
    path = write_rows(tmp_path / "data.csv", [THREAD | coded, *[THREAD] * 400])
    assert read_frame(path).shape == (350, len(published.COLUMNS))
    first, second, *_ = read_labelled(path, HUMILITY).examples
    judgements = (Judgement("humble", ("SO", "MF")), Judgement("neutral", ("MF", "CA")))
    assert first[:5] == ("Why not?", judgements, "t1", "Milk first?\n\nDiscuss.\n\nNever.", "data.csv")
    assert second[:2] == ("Never.", (Judgement("neutral", ()),) * 2)
    assert second.context == "Milk first?\n\nDiscuss."


def test_a_cut_or_damaged_published_file_is_reported():
    with pytest.warns(UserWarning, match="only 2 of the paper's 350"):
        list(published.convert([THREAD] * 2))
    with pytest.raises(LingrulesError, match="Row 2 .*'comment_9'"):
        list(published.convert([THREAD, THREAD | {"focal_post": "comment_9"}]))
