import bz2
import csv
import gzip
import io
import json
import logging
import lzma
import sys
from datetime import datetime
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules.errors import LingrulesError, UsageError
from lingrules.io import records, streams
from lingrules.io.cells import to_number
from lingrules.io.read_options import ReadOptions
from lingrules.io.reading import open_table, read_frame, read_texts
from lingrules.io.table import BrokenInput
from lingrules.io.text_column import find_text_column

zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
ROWS = [
    {"id": "007", "text": "I’m naïve, and\nstubborn; very.", "score": "1,5"},
    {"id": "12345678901234567890", "text": 'She said "no"', "score": ""},
    {"id": "3", "text": "NA", "score": "2"},
]
JSONL = "".join(json.dumps(row) + "\n" for row in ROWS)


def as_csv(rows=ROWS, delimiter=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows([rows[0], *map(dict.values, rows)])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, name="in.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        with open_table(tmp_path / name, ReadOptions(**options)) as table:
            return list(table)

    return read


def long_window(content):
    compressor = zstd.ZstdCompressor(options={zstd.CompressionParameter.window_log: 31})
    return compressor.compress(content) + compressor.flush()


SAME_TABLE = {
    "lf.csv": as_csv(ending="\n"),
    "bom.csv": as_csv().encode("utf-8-sig"),
    "utf16.csv": as_csv().encode("utf-16"),
    "utf16be.csv": ("\ufeff" + as_csv()).encode("utf-16-be"),
    "cp1252.csv": as_csv().encode("cp1252"),
    "semicolon.csv": as_csv(delimiter=";"),
    "declared.csv": "sep=;\r\n" + as_csv(delimiter=";"),
    "title.csv": "Wave 2 results\n\n" + as_csv(),
    "padded-title.csv": "Wave 2;;\nExported;today;\n;;\n" + as_csv(delimiter=";"),
    "title-with-comma.csv": "Wave 2, cleaned\n" + as_csv(),
    "comment.csv": "# from the lab, in May, by hand, for us\n" + as_csv(),
    "empty-rows.csv": "\n" + as_csv().replace("\r\n", "\r\n,,\r\n\r\n"),
    "trailing.csv": as_csv(ending=",\n").replace(",\n", "\n", 1),
    "tabs.tsv": as_csv(delimiter="\t"),
    "tabs.csv": as_csv(delimiter="\t"),
    "excel-unicode.txt": as_csv(delimiter="\t").encode("utf-16"),
    "csv-without-suffix": as_csv(),
    "lines.jsonl": JSONL,
    "lines.json": JSONL.encode("utf-8-sig"),
    "array.json": json.dumps(ROWS, indent=2),
    "array.jsonl": json.dumps(ROWS),
    "wrapped.json": json.dumps({"count": 3, "data": ROWS}, indent=1),
    "indented.json": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "a.csv.gz": gzip.compress(as_csv().encode()),
    "a.jsonl.bz2": bz2.compress(JSONL.encode()),
    "a.jsonl.xz": lzma.compress(JSONL.encode()),
    "RC_2020-01.zst": long_window(JSONL.encode()),
}


@pytest.mark.parametrize("name", SAME_TABLE)
def test_every_way_of_saving_a_table_reads_the_same(read, name):
    assert read(SAME_TABLE[name], name) == ROWS


def test_the_zstd_fixture_needs_the_long_window():
    with pytest.raises(zstd.ZstdError):
        zstd.decompress(SAME_TABLE["RC_2020-01.zst"])


def test_a_guessed_encoding_is_announced_and_a_named_one_obeyed(read, caplog):
    caplog.set_level(logging.INFO)
    assert read("text\ncafé\n".encode("cp1252")) == [{"text": "café"}]
    assert "cp1252" in caplog.text
    assert read("text\nмир\n".encode("cp1251"), encoding="cp1251") == [{"text": "мир"}]
    with pytest.raises(LingrulesError, match="cannot be decoded"):
        read(b"text\n\xff\n", encoding="utf-8")
    with pytest.raises(UsageError, match="Unknown encoding"):
        read("text\n", encoding="klingon")


def test_cp1252_far_into_a_file(read):
    assert read(b"text\n" + b"plain words\n" * 20_000 + b"I\x92m here\n")[-1] == {"text": "I’m here"}


def test_utf_16_without_a_mark_is_read_once_it_is_named(read):
    with pytest.raises(LingrulesError, match="--encoding utf-16-le"):
        read(as_csv().encode("utf-16-le"))
    assert read(as_csv().encode("utf-16-le"), encoding="utf-16-le") == ROWS


def test_a_huge_cell(read):
    rows = [{"id": "1", "text": "so, long\n" * 30_000}, {"id": "2", "text": "short"}]
    assert read(as_csv(rows)) == rows


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('id,text\n1,"two\nlines"\n2,kind, anxious\n', "line 4: 3 cells"),
        ("id,text\n1,kind,tidy\n2,shy,calm\n", "line 2: 3 cells"),
        ("id,Q7\n1,kind,tidy\n2,shy,calm\n", "line 2: 3 cells"),
        ("text\nkind,tidy\nshy,calm\n", "line 2: 2 cells"),
        ("id,text,note\n1,a,b\n2,kind, tidy,\n", "line 3: 4 cells"),
        ('id,text\n1,fine\n2,"never closed\n3,lost\n', "line 3: a quote"),
        ('id,text\n1,"never closed\n2,"the next"\n', "line 2: a quote"),
        ('id\ttext\n1\t"never closed\n2\tlost\n', "line 2: a quote"),
        ("", "is empty"),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "Office file"),
        (b"PK\x03\x04 not a workbook", "cannot be read as an Office file"),
        (b"PAR1\x15 cut short", "cannot be read as Parquet"),
        (b"$FL2 cut short", "cannot be read as an SPSS"),
        (bytes(range(256)) * 20, "unknown format"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_broken_file_is_an_error_that_names_the_place(read, content, message):
    with pytest.raises(LingrulesError, match=message):
        read(content)


def test_a_short_row_is_filled_with_a_warning(read):
    with pytest.warns(UserWarning, match="line 3: only 1 of 2"):
        assert read("id,text\n1,a\n2\n")[1] == {"id": "2", "text": ""}


def test_odd_headers(read):
    assert read("a,text,a\n1,x,2\n") == [{"a": "1", "text": "x", "a.1": "2"}]
    assert read(",Q7\n0,kind\n") == [{"": "0", "Q7": "kind"}]
    assert read("#,Q7\n0,kind\n") == [{"#": "0", "Q7": "kind"}]
    assert read("kind,Q7\ncomment,shy\npost,calm\n")[0] == {"kind": "comment", "Q7": "shy"}
    assert read('id, text\n1, "a, b"\n') == [{"id": "1", "text": "a, b"}]
    assert read('id\ttext\n1\t"Hi" she said\n', "a.tsv") == [{"id": "1", "text": '"Hi" she said'}]
    assert read('text\n""\nkind; shy\n') == [{"text": ""}, {"text": "kind; shy"}]


NAMES, QUESTIONS = "StartDate,ResponseId,Q7\n", "Startdatum,Antwort-ID,Wer sind Sie?\n"
IMPORT_IDS = '"{""ImportId"":""startDate""}","{""ImportId"":""_recordId""}","{""ImportId"":""QID7""}"\n'
ANSWERS = "2024-05-01 10:00,R_abc,kind\n2024-05-02 11:00,R_def,shy\n"


@pytest.mark.parametrize(
    "content",
    [
        NAMES + QUESTIONS + IMPORT_IDS + ANSWERS,
        (NAMES + QUESTIONS + IMPORT_IDS + ANSWERS).replace(",", "\t").encode("utf-16"),
        NAMES + QUESTIONS + ANSWERS,
        NAMES + IMPORT_IDS + ANSWERS,
        NAMES + ANSWERS,
        "V1,V8,Q7\nResponseID,StartDate,Who are you?\nR_abc,2012-01-01,kind\nR_def,2012-01-02,shy\n",
        "V1,Q7\nfirst person,kind\nsecond person,shy\n",
        "ResponseId,Q7\nalice,kind\nbobby,shy\n",
    ],
    ids=range(8),
)
def test_qualtrics_headers_go_and_every_respondent_stays(read, content):
    assert [row["Q7"] for row in read(content)] == ["kind", "shy"]


def test_plain_text_has_a_text_a_line(read):
    texts = ["I am kind, mostly", "", "I am tall, too\u2028and more", '"Unclosed', "[deleted]"]
    assert read("\r\n".join(texts) + "\r\n", "a.txt") == [{"text": text} for text in texts]
    assert len(read("I am kind, mostly\nI am tall, too\n", "no-suffix")) == 2
    assert len(read("kind,shy\ncalm,tidy\n", "a.txt", format="text")) == 2


def test_a_folder_of_texts(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "b.txt").write_bytes("café\nau lait".encode("cp1252"))
    (tmp_path / "sub" / "a.TXT").write_bytes("hello".encode("utf-16"))
    (tmp_path / "._b.txt").write_bytes(b"\0\5")
    assert read_frame(tmp_path).to_numpy().tolist() == [["b.txt", "café\nau lait"], ["sub/a.TXT", "hello"]]


def test_reddit_records(read):
    lines = [
        '{"body": "one\u2028two", "subreddit": "a", "created_utc": 1}',
        '{"body": "cut sho',
        '{"title": "Title", "selftext": "More", "created_utc": "2"}',
        '{"title": "Only", "selftext": "[removed]"}',
        '\0\0{"title": "Half \\ud83d \\u0000"}',
        "17",
    ]
    with pytest.warns(UserWarning) as warned:
        rows = read("\n".join(lines), "RS.ndjson")
    assert [row["text"] for row in rows] == [
        "one\u2028two",
        None,
        "Title\n\nMore",
        "Only",
        "Half \ud83d \0",
        None,
    ]
    assert [row["created_utc"] for row in rows[:3]] == [1, None, "2"]
    assert ["line 2" in str(warned[0].message), "line 6" in str(warned[1].message)] == [True, True]


@pytest.mark.parametrize("depth", [records.MAX_DEPTH, 100_000])
def test_deep_nesting_is_refused(read, depth):
    def nested(depth):
        return f'{{"text": "a", "x": {"[" * depth}{"]" * depth}}}'

    with pytest.warns(UserWarning, match="line 2: .*nested"):
        rows = read(f"{nested(records.MAX_DEPTH - 1)}\n{nested(depth)}\n{nested(1)}", "a.jsonl")
    assert [row["text"] for row in rows] == ["a", None, "a"]
    with pytest.raises(BrokenInput, match="nested"):
        read(f"[{nested(depth)}]", "a.json")


def test_long_lines_are_refused(read):
    long = "a" * (streams.MAX_LINE + 10)
    with pytest.warns(UserWarning, match="line 1: over"):
        assert read(f'{{"text": "{long}"}}\n{{"text": "b"}}', "a.jsonl") == [{"text": None}, {"text": "b"}]
    with pytest.raises(BrokenInput, match="line 2: over"):
        read(f"text\n{long}\n")


def test_a_long_json_array_streams_and_a_cut_one_names_the_line(read):
    rows = [{"id": 10**20 + n, "text": f"text {n}" * 20} for n in range(3000)]
    assert read(json.dumps(rows), "a.json") == rows
    with pytest.raises(BrokenInput, match="line 1200[01]"):
        read(json.dumps(rows, indent=1)[:-10], "a.json")


@pytest.mark.parametrize(
    "compress", [gzip.compress, lambda b: bz2.compress(b, 1), lzma.compress, long_window]
)
def test_a_truncated_archive_gives_its_whole_rows_and_then_fails(tmp_path, compress):
    texts = [f"text {n * 7919 % 10007} " * 10 for n in range(4000)]
    archive = compress("".join(json.dumps({"text": text}) + "\n" for text in texts).encode())
    (tmp_path / "dump").write_bytes(archive[: len(archive) * 3 // 4])
    found = []
    with pytest.raises(BrokenInput, match="truncated"), open_table(tmp_path / "dump") as table:
        found.extend(row["text"] for row in table)
    assert found and found == texts[: len(found)]


def test_a_workbook(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["Exported today"])
    sheet = book.create_sheet("Answers")
    for row in (["Wave 2"], [], ["id", "text", "when"], [7, "NA", datetime(2024, 5, 1)], [], [8]):
        sheet.append(row)
    sheet["A4"].number_format = "000"
    book.save(tmp_path / "a.xlsx")
    rows = read_frame(tmp_path / "a.xlsx").to_numpy().tolist()
    assert rows == [["007", "NA", datetime(2024, 5, 1)], [8, None, None]]


def test_spss(tmp_path):
    import pandas as pd
    import pyreadstat

    frame = pd.DataFrame({"id": [1.0, 2.0], "text": ["I’m naïve " * 50 + "!", "NA"], "score": [1.5, None]})
    pyreadstat.write_sav(frame, str(tmp_path / "a.sav"))
    rows = read_frame(tmp_path / "a.sav").to_numpy().tolist()
    assert rows == [[1, frame.text[0], 1.5], [2, "NA", None]] and type(rows[0][0]) is int


def test_a_partitioned_parquet_folder(tmp_path):
    import pyarrow as pa
    import pyarrow.parquet as pq

    pq.write_to_dataset(pa.table({"text": ["a", "b"], "year": [2020, 2021]}), tmp_path, ["year"])
    (tmp_path / "_SUCCESS").touch()
    assert read_frame(tmp_path).to_numpy().tolist() == [["a", "2020"], ["b", "2021"]]


def test_the_published_humility_file_is_recognised(data_folder):
    assert len(read_texts([data_folder / "humility" / "published.csv"])) == 350


@pytest.mark.parametrize(
    ("columns", "name", "found"),
    [
        (["id", "Text", "comment"], None, "Text"),
        (["id", "Q7_TEXT", "age"], None, "Q7_TEXT"),
        (["comment_id", "body", "author_flair_text"], None, "body"),
        (["ResponseId", "Q7"], None, "Q7"),
        (["id", "Q7"], "q7", "Q7"),
    ],
)
def test_finding_the_text_column(columns, name, found):
    assert find_text_column(columns, name) == found


def test_errors_list_the_candidates():
    with pytest.raises(UsageError, match="Did you mean 'Q7_TEXT'"):
        find_text_column(["id", "Q7_TEXT", "Q8_TEXT"], "Q7")
    with pytest.raises(UsageError, match="--text-column: 'Q7_TEXT', 'Q8_TEXT'"):
        find_text_column(["id", "Q7_TEXT", "Q8_TEXT"])


def test_numbers():
    numbers = {
        "1,5": 1.5,
        " −2 ": -2,
        "1.234,5": 1234.5,
        "1,234.5": 1234.5,
        "1\xa0234,5": 1234.5,
        "1e3": 1000,
    }
    assert {cell: to_number(cell) for cell in numbers} == numbers
    assert (to_number(3), to_number("１.５"), to_number("1,234,567")) == (3, 1.5, 1234567)
    assert {to_number(cell) for cell in ("", "NA", "nan", "inf", "1_0", "1,2,3", None, float("nan"))} == {
        None
    }


TEXTS = st.lists(st.text(st.sampled_from([*'ab ,;\t|"\r\n#é\0\u2028', "😀"])), min_size=1, max_size=5)


@given(TEXTS, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_any_texts_survive_csv(tmp_path_factory, texts, delimiter, encoding):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(as_csv([{"id": n, "text": t} for n, t in enumerate(texts)], delimiter).encode(encoding))
    assert read_texts([path]) == texts


@pytest.mark.filterwarnings("ignore")
@given(
    st.binary(max_size=60) | TEXTS.map(lambda t: "{[".join(t).encode()),
    st.sampled_from(["", ".csv", ".json"]),
)
def test_any_bytes_are_read_or_refused_cleanly(tmp_path_factory, content, suffix):
    path = tmp_path_factory.getbasetemp() / f"any{suffix}"
    path.write_bytes(content)
    try:
        with open_table(path) as table:
            assert all(row.keys() >= set(table.columns) for row in table)
    except LingrulesError as error:
        assert path.name in str(error)
