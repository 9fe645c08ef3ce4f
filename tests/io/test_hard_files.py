"""Files that could give wrong rows in silence, or take all the time and memory there is."""

import gzip
import io
import json
import zipfile

import openpyxl
import pandas as pd
import pytest

from lingrules.errors import LingrulesError
from lingrules.io.reading import read_frame, read_texts
from lingrules.rules.word_lists import word_set


@pytest.fixture
def label(cli, tmp_path):
    def label(name, content, *flags):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = cli("label", tmp_path / name, "--model", "fast", *flags)
        table = pd.read_csv(io.StringIO(result.stdout), dtype=str, na_filter=False) if result.stdout else None
        return table, result.stderr

    return label


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def workbook(old, new):
    """A small workbook, with a change in its sheet's XML."""
    book = openpyxl.Workbook()
    for row in (["text"], ["I am vain."], [7]):
        book.active.append(row)
    book.save(content := io.BytesIO())
    with zipfile.ZipFile(content) as archive:
        return zipped(
            {
                n: archive.read(n).replace(old, new) if "sheets/" in n else archive.read(n)
                for n in archive.namelist()
            }
        )


@pytest.mark.parametrize("delimiter", ";\t|")
@pytest.mark.parametrize("above", ["", "Wave 2\n"])
@pytest.mark.parametrize(
    "cells", [("ann", "1,5", "fine"), ("ann", "2", "tea, cake, jam"), ("a,b", "1,5", "c,d")]
)
def test_the_delimiter_fits_the_header_and_the_rows(tmp_path, delimiter, above, cells):
    rows = [("who", "score", "Q1"), *[cells] * 4]
    (path := tmp_path / "in.csv").write_text(above + "".join(delimiter.join(row) + "\n" for row in rows))
    assert [tuple(read_frame(path)), *read_frame(path).itertuples(index=False)] == rows


def test_markers_of_no_answer_get_no_label(label):
    table, _ = label("in.csv", "id,text\n1,NA\n2,#N/A\n3,-99\n4,UNK\n5,NULL\n6,None\n7,42\n")
    assert list(table.self_belief_status) == ["no_answer"] * 5 + ["ok"] * 2


def test_marks_of_speakers_can_be_read_as_speech(label):
    content = 'text\n">> I am clumsy.\n>> Are you?"\n>> ANN: Hello. >> BO: I am vain.\n'
    table, notices = label("in.csv", content)
    assert list(table.self_belief_status) == ["quoted"] * 2 and "--keep-quotes" in notices
    table, notices = label("in.csv", content, "--keep-quotes")
    assert list(table.self_belief_trait) == ["clumsy", "vain"] and "--keep-quotes" not in notices


def test_a_message_in_styled_parts_is_one_text(label, tmp_path):
    parts = ["I am ", {"type": "italic", "text": "so"}, " vain."]
    table, _ = label("in.json", json.dumps({"messages": [{"text": "Hi."}, {"text": parts}]}))
    assert list(table.self_belief_trait) == ["", "vain"] and json.loads(table.text[1]) == parts
    assert read_texts([tmp_path / "in.json"]) == ["Hi.", "I am so vain."]


def test_the_first_text_that_a_record_has_is_taken(label):
    records = [{"text": "I am clumsy."}, {"truncated": True, "text": "I…", "long": {"text": "I am vain."}}]
    content = "\n".join(map(json.dumps, records))
    assert "marked as truncated" in label("in.jsonl", content)[1]
    table, notices = label("in.jsonl", content, "--text-column", "long.text,text")
    assert list(table.self_belief_trait) == ["clumsy", "vain"] and "truncated" not in notices
    assert list(table)[:4] == ["text", "truncated", "long", "self_belief"]
    assert "no column 'c'" in label("in.csv", "a,b\nx,y\n", "--text-column", "a,c")[1]


def test_a_name_that_fits_two_files_of_a_zip_is_refused(label):
    content = zipped({"a/x.csv": "text\nOne.\n", "b/x.csv": "text\nTwo.\n"})
    assert "'a/x.csv', 'b/x.csv'" in label("in.zip", content, "--sheet", "x.csv")[1]
    assert list(label("in.zip", content, "--sheet", "b/x.csv")[0].text) == ["Two."]


@pytest.mark.parametrize(
    ("name", "make", "limit"),
    [
        ("row.xlsx", lambda: workbook(b'<row r="3">', b'<row r="1999999999">'), "1,048,576 rows"),
        ("cell.xlsx", lambda: workbook(b">7<", b">" + b"7" * 40_000_000 + b"<"), "250 times"),
        ("blank.zip", lambda: zipped({"in.csv": "text\n" + "\n" * 40_000_000}), "250 times"),
        ("blank.csv.gz", lambda: gzip.compress(b"text\n" + b"\n" * 2_000_000), "1,100,000 blank lines"),
        ("long.csv.gz", lambda: gzip.compress(b"text\n" + (b"a" * 999_999 + b"\n") * 40), "250 times"),
    ],
)
def test_a_small_file_that_claims_to_be_huge_is_refused(tmp_path, name, make, limit):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(LingrulesError, match=limit):
        read_texts([tmp_path / name])


def test_a_phrase_with_endless_gaps_is_refused(cli, tmp_path):
    rule = {"id": "a", "reason": "b", "code": "RL", "pattern": " ... ".join("a" * 40)}
    (path := tmp_path / "mine.yaml").write_text(
        json.dumps({"format": 2, "task": "humility", "rules": [rule]})
    )
    assert "over 10 gaps" in cli("rules", "check", path).stderr


def test_a_listed_word_is_read_as_texts_are():
    assert word_set(["ti\u200bdy", "\ufeffDon’t\xa0care", "ﬂaky"]) == {"tidy", "don't care", "flaky"}
