"""Tables that come wrapped, nested, zipped or oddly quoted."""

import io
import json
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lingrules.errors import LingrulesError, UsageError
from lingrules.io import records
from lingrules.io.decoding import decode
from lingrules.io.frames import write_frame
from lingrules.io.read_options import ReadOptions
from lingrules.io.reading import open_table, read_frame, read_texts
from lingrules.io.table import BadRecord, BrokenInput
from lingrules.text.cleaning import clean

TEXTS = ["I worry a lot.", "I am tidy."]
RECORDS = [{"id": n, "text": text} for n, text in enumerate(TEXTS)]
CSV = "id,Q7\n0,I worry a lot.\n1,I am tidy.\n"


@pytest.fixture
def save(tmp_path):
    def save(content, name="in.json"):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def rows_of(path, **options):
    with open_table(path, ReadOptions(**options)) as table:
        return list(table.rows)


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def workbook(**sheets):
    from openpyxl import Workbook

    book, content = Workbook(write_only=True), io.BytesIO()
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(content)
    return content.getvalue()


TWEETS = [{"tweet": {"source": "<a>Some Web App for phones</a>", "full_text": text}} for text in TEXTS]
SHAPES = {
    "reply.json": {"message": "The request went through.", "errors": [{"code": 1}], "data": RECORDS},
    "deep.json": {"status": "ok", "result": {"page": 1, "items": RECORDS}},
    "unnamed.json": {"message": "ok", "rows": [{"n": 1, "Q7": text} for text in TEXTS]},
    "listing.json": {"data": {"children": [{"kind": "t1", "data": {"body": text}} for text in TEXTS]}},
    "strings.json": {"count": 2, "texts": TEXTS},
    "columns.json": {"id": {"4": 0, "7": 1}, "Q7": {"4": TEXTS[0], "7": TEXTS[1]}},
    "named-index.json": {"text": {"ann": TEXTS[0], "bo": TEXTS[1]}, "age": {"ann": 20, "bo": 30}},
    "index.json": {"a1": RECORDS[0], "b2": RECORDS[1]},
    "split.json": {"columns": ["id", "text"], "index": [0, 1], "data": list(enumerate(TEXTS))},
    "table.json": {"schema": {"fields": [{"name": "text", "type": "string"}]}, "data": RECORDS},
    "lists.json": {"id": [0, 1], "text": TEXTS},
    "tweets.js": f"window.YTD.tweets.part0 = {json.dumps(TWEETS, indent=2)}",
    "data.js": f"const data = {json.dumps(RECORDS)};\n",
    "monkey.csv": "Respondent ID,Pet,,Q7\n,Cat,Dog,Response\n5,Cat,,I worry a lot.\n6,,Dog,I am tidy.\n",
    "hash.csv": "# of pets,Q7\nnone,I worry a lot.\ntwo,I am tidy.\n",
    "comment-and-hash.csv": "# wave 2\n# of pets,Q7\n1,I worry a lot.\n2,I am tidy.\n",
    "groups.csv": "Person,,Survey,\nid,age,Q7,score\n0,20,I worry a lot.,1\n1,30,I am tidy.,2\n",
    "comment.csv": "# wave two,cleaned\n" + CSV,
    "mac.zip": zipped(
        {"a/": "", "a/in.csv": CSV, "__MACOSX/a/._in.csv": "\0", ".DS_Store": "", "README.txt": "Hi"}
    ),
    "text.zip": zipped({"in.txt": "\n".join(TEXTS)}),
    "book.zip": zipped({"in.xlsx": workbook(Data=CSV)}),
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_gives_its_texts(save, name):
    assert read_texts([save(SHAPES[name], name)]) == TEXTS


@pytest.mark.parametrize("key", ["text", "message", "Q7"])
def test_a_lone_record_is_not_taken_for_its_list(save, key):
    record = {key: "I am tidy.", "reactions": [{"kind": "like"}, {"kind": "laugh"}]}
    assert rows_of(save(record), wanted=[key]) == [record] and read_texts([save(record)]) == ["I am tidy."]


def test_a_reply_under_a_stray_line(save):
    rows = rows_of(save("// saved today\n" + json.dumps(SHAPES["reply.json"])))
    assert isinstance(rows[0], BadRecord) and rows[1:] == RECORDS


def test_several_lists_need_a_choice(save):
    path = save({"posts": RECORDS, "replies": [{"body": "Me too."}]})
    with pytest.raises(UsageError, match="--sheet: 'posts', 'replies'"):
        rows_of(path)
    assert rows_of(path, sheet="posts") == RECORDS and read_texts([path], "body") == ["Me too."]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_reply_beyond_the_limit_of_a_record_streams(save, monkeypatch, indent):
    monkeypatch.setattr(records, "MAX_LINE", 70_000)
    many = RECORDS * 5000
    content = json.dumps(
        {"message": "ok", "tags": [{"a": 1}], "result": {"data": many}, "n": 1}, indent=indent
    )
    assert rows_of(save(content)) == many
    for broken in (content[:-3], json.dumps({"data": many, "more": RECORDS}, indent=indent)):
        with pytest.raises(BrokenInput, match="cut short, or holds more"):
            rows_of(save(broken))
    with pytest.raises(LingrulesError, match='orient="records"'):
        rows_of(save(json.dumps({"text": dict(enumerate(TEXTS * 9000))}, indent=indent)))


@pytest.mark.parametrize("stray", ["null", '"done"', "17", "[]"])
@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_stray_line_is_one_bad_record(save, stray, place):
    lines = [json.dumps({"body": text}) for text in TEXTS]
    lines.insert(place, stray)
    rows = rows_of(save("\n".join(lines), "in.jsonl"))
    assert isinstance(rows.pop(place), BadRecord) and rows == [{"body": text} for text in TEXTS]


def test_dotted_paths(save, tmp_path):
    import pyarrow as pa
    import pyarrow.parquet as pq

    nested = [{"text": "cut", "more": None}, {"text": "cut", "more": {"parts": [{"words": "whole"}]}}]
    pq.write_table(pa.Table.from_pylist(nested), tmp_path / "in.parquet")
    for path in (save(nested), tmp_path / "in.parquet"):
        assert read_texts([path], "more.parts.0.words") == [None, "whole"]
        with pytest.raises(UsageError, match=r"Did you mean 'more\.parts\.0\.words'"):
            read_texts([path], "more.parts.0.word")


def test_a_first_choice_inside_a_list_may_turn_up_late(save):
    late = {"text": "cut", "parts": [{"words": "whole"}]}
    assert read_texts([save([*RECORDS * 500, late])], "parts.0.words,text")[-2:] == [TEXTS[1], "whole"]


def test_choosing_a_sheet_or_a_zipped_file(save):
    book = save(workbook(Codebook="variable,comment\nQ7,About you", Data=CSV), "in.xlsx")
    archive = save(zipped({"wave/a.csv": "text\nother\n", "wave/data.csv": CSV}), "in.zip")
    assert read_texts([book], "q7") == TEXTS
    for path, sheet in ((book, "data"), (book, "2"), (archive, "data.csv")):
        assert [row["Q7"] for row in rows_of(path, sheet=sheet)] == TEXTS
    with pytest.raises(UsageError, match="--sheet: 'Codebook', 'Data'"):
        rows_of(book, sheet="Dta")
    with pytest.raises(UsageError, match="several files.*--sheet"):
        rows_of(archive)
    with pytest.raises(LingrulesError, match="no table"):
        rows_of(save(zipped({"in.pdf": "%PDF-"}), "in.zip"))


def as_tsv(texts):
    return "id\ttext\n" + "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))


@pytest.mark.parametrize(
    ("before", "strays"),
    [(0, ['"Tall, at', "least", '6 foot 1"']), (9000, ['"Hi" I said']), (9000, ['"Never closed', 'a "b" c'])],
)
def test_stray_quotes_in_a_plain_tsv(save, before, strays):
    path = save(as_tsv(texts := ["plain words"] * before + strays + ["last"]), "in.tsv")
    with pytest.warns(UserWarning, match=f"line {before + 2}: .*--quoting"):
        assert read_texts([path]) == texts
    assert [row["text"] for row in rows_of(path, quoting="none")] == texts


def test_a_tsv_that_quotes_both_ways_needs_the_flag(save):
    path = save(as_tsv(['"She said ""no"""', '"Tall', '6 foot 1"']), "in.tsv")
    with pytest.raises(BrokenInput, match="line 3: .*--quoting excel"):
        rows_of(path)
    assert [row["text"] for row in rows_of(path, quoting="excel")] == ['She said "no"', "Tall\n2\t6 foot 1"]


def test_thousands_of_blank_names(save):
    (row,) = rows_of(save(f"Q7{',' * 16_384}\nI am tidy.{',' * 16_384}\n", "in.csv"))
    assert len(row) == 16_385 and list(row)[-1] == ".16383"


@pytest.mark.parametrize("nested", [False, True])
def test_a_repeated_long_value_in_parquet_is_never_unfolded(tmp_path, nested):
    import pyarrow as pa
    import pyarrow.parquet as pq

    def write(indices):
        cells = pa.DictionaryArray.from_arrays(indices, ["a" * 900_000, "short"])
        cells = pa.StructArray.from_arrays([cells], ["body"]) if nested else cells
        pq.write_table(pa.table({"text": cells}), tmp_path / "in.parquet", store_schema=False)
        return tmp_path / "in.parquet"

    assert len(rows_of(write([0] + [1] * 999))) == 1000
    tracemalloc.start()
    with pytest.raises(BrokenInput, match="limit of 250,000,000"):
        rows_of(write([0] * 1000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_failed_jobs_leftovers_are_skipped(tmp_path):
    import pandas as pd

    for folder in ("_temporary/0", "_year=2020"):
        (tmp_path / folder).mkdir(parents=True)
        pd.DataFrame({"text": [folder]}).to_parquet(tmp_path / folder / "part.parquet")
    assert read_texts([tmp_path]) == ["_year=2020"]


def test_a_worksheet_keeps_escapes_and_counts_as_excel_does(tmp_path):
    import pandas as pd

    texts = ["a_x000D_b", "a\rb", "_x005F_", "_x0041_ _x000d_", "😀" * 16_383]
    write_frame(pd.DataFrame({"text": texts}), tmp_path / "out.xlsx")
    assert read_frame(tmp_path / "out.xlsx")["text"].tolist() == texts
    with pytest.raises(LingrulesError, match="40,000 characters"):
        write_frame(pd.DataFrame({"text": ["😀" * 20_000]}), tmp_path / "long.xlsx")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "text", ["café", "°C", "ok\r\n", "“Café…” I said", "£5 – ½", "I\0 am not shy at all"]
)
def test_short_texts_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_mixed_and_broken_encodings():
    mixed = decode("I’m naïve.\n".encode() + b"I\x92m too.")
    assert [clean(line).text for line in mixed.splitlines()] == ["I'm naïve.", "I'm too."]
    assert decode(b"\0" * 99 + b'{"text": "padded"}').endswith('{"text": "padded"}')
    with pytest.raises(LingrulesError, match="cannot be decoded"):
        decode(b"in no encoding: \x81\x8d")


WORDS = st.lists(st.sampled_from(["I", "am", "naïve", "’", "—", '"', ",", "{", "]", "\\", "#"]), max_size=6)
LINES = st.lists(WORDS.map(lambda words: " ".join(["So I", *words])), min_size=1, max_size=5)
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"])


@given(
    LINES, ENCODINGS, st.lists(st.sampled_from(["data", "result"]), max_size=2), st.sampled_from([None, 1])
)
def test_any_records_survive_json(tmp_path_factory, texts, encoding, keys, indent):
    document = [{"user": {"id": n}, "post": {"body": text}} for n, text in enumerate(texts)]
    for key in keys:
        document = {"message": "ok", key: document}
    path = tmp_path_factory.getbasetemp() / "any.json"
    path.write_bytes(json.dumps(document, indent=indent, ensure_ascii=False).encode(encoding))
    assert read_texts([path]) == read_texts([path], "post.body") == texts


@settings(max_examples=50)
@given(LINES, ENCODINGS, st.booleans())
def test_any_lines_survive_a_plain_tsv(tmp_path_factory, texts, encoding, as_zip):
    texts = [text.removeprefix("So I ") for text in texts]
    content, path = as_tsv(texts).encode(encoding), tmp_path_factory.getbasetemp() / "any.tsv"
    path.write_bytes(zipped({"any.tsv": content}) if as_zip else content)
    assert [row["text"] for row in rows_of(path, quoting="none")] == texts
