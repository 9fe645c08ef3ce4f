import csv
import gzip
import io
import json
import os
import subprocess
import sys
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pytest

from lingrules.cli import label as label_module
from lingrules.core import Labeller, Prediction
from lingrules.io.reading import read_frame
from lingrules.tasks import HUMILITY

SURVEY = (
    'id,text,group\n007,"I am a very stubborn person.",a\n2,It rains.,b\n3,[deleted],a\n4,,b\n'
    "5,> I am lazy,a\n6,None,c\n"
)


@pytest.fixture(autouse=True)
def survey(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.csv").write_text(SURVEY)


@pytest.fixture
def label(cli):
    def run(*arguments, code=0, **options):
        result = cli("label", "--model", "fast", *arguments, **options)
        assert result.exit_code == code, result.stderr
        result.rows = list(csv.DictReader(io.StringIO(result.stdout_bytes.decode(), newline="")))
        return result

    return run


def column(result, name):
    return [row[name] for row in result.rows]


def write_lines(name, records):
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))


def read_lines(name):
    return [json.loads(line) for line in Path(name).read_text(encoding="utf-8").splitlines()]


def test_a_pipe_gets_csv_and_the_counts_add_up(label):
    result = label("in.csv")
    assert list(result.rows[0])[:5] == ["id", "text", "group", "self_belief", "self_belief_p_explicit"]
    assert column(result, "id")[0] == "007"
    assert column(result, "self_belief") == ["explicit", "none", "", "", "", "none"]
    assert column(result, "self_belief_status") == ["ok", "ok", "removed", "empty", "quoted", "ok"]
    assert result.stderr.splitlines() == [
        "Read 6 rows.",
        "Wrote 6 rows: 3 labelled, 1 empty, 1 quoted, 1 removed.",
        "To read the 1 quoted, as where >> marks a speaker, add --keep-quotes.",
        "Labels: 1 explicit (33.3%), 0 implicit (0.0%), 2 none (66.7%).",
    ]


def test_the_default_model_gives_traits_and_evidence(cli):
    row, *_ = csv.DictReader(io.StringIO(cli("label", "in.csv").stdout))
    evidence = json.loads(row["self_belief_evidence"])[0]
    assert "stubborn" in row["self_belief_trait"]
    assert row["text"][evidence["start"] : evidence["end"]] == evidence["text"]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "json", "parquet", "xlsx", "jsonl.gz"])
def test_each_output_format_and_its_manifest(label, suffix):
    label("in.csv", "-o", f"out.{suffix}", "--task", "humility", "--model", "linear")
    frame, manifest = read_frame(f"out.{suffix}"), json.loads(Path(f"out.{suffix}.manifest.json").read_text())
    assert (
        frame["id"].tolist() == ["007", "2", "3", "4", "5", "6"] and frame["humility_status"][2] == "removed"
    )
    assert 0 <= float(frame["humility_p_APB"][0]) <= 1
    assert manifest["complete"] and manifest["counts"]["written"] == 6 and manifest["model"]["hash"]
    assert len(list(Path().iterdir())) == 3


@pytest.mark.parametrize(
    "content",
    [
        "I am a very stubborn person.\nIt rains, a lot.\n",
        "id,Q7\n1,I am a very stubborn person.\n2,It rains.\n",
        '{"text": "I am a very stubborn person."}\n{"text": "It rains."}',
        gzip.compress(b'["I am a very stubborn person.", "It rains."]', mtime=0),
    ],
    ids=["text", "csv", "jsonl", "gzip"],
)
def test_stdin(label, content):
    assert column(label("-", input=content), "self_belief") == ["explicit", "none"]
    assert len(label("--sample", 1, input=content).rows) == 1


def test_several_files_by_sentence(label):
    write_lines("more.jsonl", [{"body": "Hello there. I am a very shy person.", "score": 3}])
    rows = label("in.csv", "more.jsonl", "--unit", "sentence").rows
    assert list(rows[0])[:9] == ["id", "text", "group", "body", "score", "row", "start", "end", "sentence"]
    assert [row["row"] for row in rows] == list("01234566")
    assert [rows[-1][name] for name in ("start", "end", "score", "self_belief")] == [
        "13",
        "36",
        "3",
        "explicit",
    ]


def test_labelling_twice_needs_a_prefix(label):
    label("in.csv", "-o", "once.csv", "--unit", "sentence")
    assert "--prefix" in label("once.csv", code=2).stderr
    rows = label("once.csv", "--prefix", "b_", "--unit", "sentence").rows
    assert rows[0]["b_self_belief"] == rows[0]["self_belief"] and rows[0]["b_row"] == "0"


def test_keep_where_and_max_length(label):
    result = label(
        "in.csv", "--keep", "group,id", "--where", "group=a", "--where", "group=c", "--max-length", 20
    )
    assert list(result.rows[0])[:3] == ["group", "id", "self_belief"]
    assert column(result, "self_belief_status") == ["too_long", "removed", "quoted", "ok"]
    assert "Read 6 rows: 2 left out by --where, 4 selected." in result.stderr
    assert column(label("in.csv", "--where", "group=a", "--where", "id=3"), "id") == ["3"]
    assert "No row matches" in label("in.csv", "--where", "group=A").stderr


def test_samples_are_seeded_ordered_and_drawn_after_where(label):
    write_lines("many.jsonl", ({"id": n, "odd": n % 2 == 1, "text": "Hi"} for n in range(2000)))

    def ids(*arguments):
        return [int(n) for n in column(label("many.jsonl", "--where", "odd=true", *arguments), "id")]

    sample = ids("--sample", 50)
    assert len(sample) == 50 and sample == sorted(sample) and all(n % 2 for n in sample) and sample[-1] > 1500
    assert sample == ids("--sample", 50) != ids("--sample", 50, "--seed", 1)
    assert 150 < len(ids("--sample", 0.2)) < 250 and len(ids("--sample", 5000)) == 1000


class Echo(Labeller):
    """Labels a text by its context, and notes what it was given."""

    task, name, save, describe = HUMILITY, "echo", None, None

    def predict(self, texts):
        return [Prediction(None, "model_error")] * len(texts)

    def predict_in_context(self, texts, contexts):
        self.seen = list(zip(texts, contexts, strict=True))
        return [Prediction("humble")] * len(texts)


def test_only_selected_texts_reach_the_model_with_their_contexts(label, monkeypatch):
    echo = Echo()
    monkeypatch.setattr(label_module, "load_model", lambda *_: echo)
    label("in.csv", "--context-column", "id", "--where", "group=b")
    assert echo.seen == [("It rains.", "2")]
    assert "failed on every text" in label("in.csv", code=1).stderr


def test_a_reddit_dump(label):
    records = [
        {"title": "About me", "selftext": "I am a very shy person.", "edited": False, "awards": [{"n": 1}]},
        {"title": "Half \ud83d \0", "selftext": "", "edited": 1.5, "id": 2**70},
    ]
    write_lines("RS.jsonl", records)
    with Path("RS.jsonl").open("a") as file:
        file.write('{"title": broken\n{"title": "Last"}\n')
    assert "line 3" in label("RS.jsonl", "-o", "out.jsonl").stderr
    rows = read_lines("out.jsonl")
    assert [row["self_belief_status"] for row in rows] == ["ok", "ok", "bad_record", "ok"]
    assert rows[0]["self_belief"] == "explicit" and "text" not in rows[0]
    assert all(record.items() <= row.items() for record, row in zip(records, rows, strict=False))
    for suffix in ("csv", "parquet", "xlsx"):
        label("RS.jsonl", "-o", f"out.{suffix}")
        frame = read_frame(f"out.{suffix}")
        assert (frame["awards"][0], frame["title"][1], frame["id"][1]) == (
            '[{"n": 1}]',
            "Half � \0",
            str(2**70),
        )


@pytest.mark.parametrize("suffix", ["csv", "csv.gz", "jsonl", "parquet", "xlsx"])
def test_keys_and_types_that_turn_up_late_are_kept(label, suffix):
    early = [{"text": "a", "utc": 1, "id": 2**60 + 1, "score": 1}] * 1000
    write_lines("late.jsonl", [*early, {"text": "b", "utc": "2", "id": 0.5, "score": 0.5, "flair": "new\r"}])
    label("late.jsonl", "-o", f"out.{suffix}")
    frame = read_frame(f"out.{suffix}")
    assert (frame["flair"][1000], frame["self_belief_status"][1000], frame["utc"][1000]) == (
        "new\r",
        "ok",
        "2",
    )
    assert (str(frame["id"][0]), float(frame["score"][1000])) == (str(2**60 + 1), 0.5) and not frame["flair"][
        0
    ]


def test_a_pipe_cannot_take_late_keys_and_says_so(label):
    write_lines("late.jsonl", [*[{"text": "a"}] * 1000, {"text": "b", "flair": "new"}])
    result = label("late.jsonl")
    assert "left out: flair" in result.stderr and None not in result.rows[-1]


def test_parquet_keeps_its_types(label):
    import pyarrow as pa
    import pyarrow.parquet as pq

    table = pa.table(
        {
            "text": ["I am shy.", None],
            "id": pa.array([2**64 - 1, None], pa.uint64()),
            "at": pa.array([1_600_000_000_123_456_789, None], pa.timestamp("ns", "UTC")),
            "seen": [datetime(2020, 1, 2, tzinfo=UTC), None],
            "day": [date(2020, 1, 2), None],
            "price": [Decimal("1.10"), None],
            "kind": pa.array(["a", "b"]).dictionary_encode(),
            "tags": [[{"n": 1}], []],
            "map": pa.array([[("k", 1)], None], pa.map_(pa.string(), pa.int8())),
            "raw": [b"\xff", None],
            "small": pa.array([0.5, None], pa.float32()),
        }
    )
    pq.write_table(table, "in.parquet")
    for suffix in ("parquet", "jsonl", "xlsx", "csv"):
        label("in.parquet", "-o", f"out.{suffix}")
    assert pq.read_table("out.parquet").select(table.column_names).equals(pq.read_table("in.parquet"))
    row = read_lines("out.jsonl")[0]
    assert (row["id"], row["price"], row["day"], row["tags"]) == (2**64 - 1, "1.10", "2020-01-02", [{"n": 1}])
    assert read_frame("out.xlsx")["day"][0] == datetime(2020, 1, 2)


def test_text_that_is_not_english_is_counted(label):
    result = label("-", input="Yo soy una persona muy feliz\nIch bin nicht sehr klug\nI am here\n")
    assert "2 texts do not look like English" in result.stderr


def test_a_page_of_examples(label):
    Path("in.csv").write_text("text\nI am <b>so</b> clumsy <3\n" + "".join(f"Row {n}.\n" for n in range(20)))
    label("in.csv", "-o", "out.csv", "--html", "page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    assert "clumsy" in page and "&lt;3" in page and "<b>so" not in page


def test_a_dry_run_counts_calls_and_writes_nothing(label):
    result = label(
        "in.csv",
        "--task",
        "humility",
        "--model",
        "llm:m",
        "--reply-cache",
        "off",
        "--dry-run",
        "-o",
        "out.csv",
    )
    assert "would get: 3," in result.stdout and len(list(Path().iterdir())) == 1


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("-o in.csv --force", 2, "overwrite an input"),
        ("--html in.csv --force", 2, "overwrite an input"),
        ("-o old.csv", 1, "--force"),
        ("-o old.csv --resume", 1, "--force"),
        ("-o out.doc", 2, ".xlsx"),
        ("-o out.jsonl --excel", 2, "applies to CSV"),
        ("-o out.csv --text-column tex", 2, "Did you mean 'text'"),
        ("--keep nope", 2, "'id', 'text', 'group'"),
        ("--where group", 2, "COLUMN=VALUE"),
        ("--sample 1.5", 2, "number of rows"),
        ("--sample nan", 2, "number of rows"),
        ("--resume", 2, "-o"),
        ("--scheduler unused", 2, "-o"),
        ("--context-column id --unit sentence", 2, "whole texts"),
        ("missing.csv", 2, "does not exist"),
    ],
)
def test_wrong_calls_touch_nothing(label, arguments, code, message):
    Path("old.csv").write_text("old")
    assert message in label("in.csv", *arguments.split(), code=code).stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"in.csv": SURVEY, "old.csv": "old"}


def test_the_fast_path_imports_nothing_slow():
    script = (
        "import sys; from lingrules.cli import main; "
        "main(['label', 'in.csv', '--model', 'fast', '-o', 'out.csv'], standalone_mode=False); "
        "print({'spacy', 'pandas', 'pyarrow', 'sklearn', 'jinja2', 'rich'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"


def on_a_terminal(*arguments):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "lingrules", "label", "--model", "fast", *arguments]
    environment = os.environ | {"COLUMNS": "120", "TERM": "xterm"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:  # how a terminal ends
            os.close(ours)
    assert process.returncode == 0
    return shown.decode()


def test_a_terminal_gets_a_table_or_a_progress_bar():
    Path("in.csv").write_text(SURVEY + "7,[bold]x[/nope] \x1b[2J,a\n")
    shown = on_a_terminal("in.csv")
    assert (
        "explicit" in shown and "(removed)" in shown and "[bold]x[/nope]" in shown and "\x1b[2J" not in shown
    )
    assert "100%" in on_a_terminal("in.csv", "-o", "out.csv")


def test_a_row_per_belief(label):
    Path("in.csv").write_text("id,text\na,It rains.\nb,I am shy and I am not lazy.\nc,[deleted]\n")
    result = label("in.csv", "--unit", "belief")
    assert (column(result, "id"), column(result, "row")) == (["b", "b"], ["1", "1"])
    assert column(result, "self_belief_trait") == ["shy", "lazy"]
    assert column(result, "self_belief_negated") == ["false", "true"]
    assert "Read 3 rows" in result.stderr and "1 removed" in result.stderr


def test_a_model_that_ignores_the_context_says_so(label):
    result = label("in.csv", "--context-column", "group")
    assert "ignores --context-column" in result.stderr and result.rows == label("in.csv").rows


def test_nested_fields_can_be_labelled_kept_and_filtered(label):
    posts = [("en", "I am a coward."), ("fr", "Non.")]
    write_lines("in.jsonl", ({"text": "I…", "by": {"lang": a}, "more": {"all": b}} for a, b in posts))
    result = label("in.jsonl", "--text-column", "more.all", "--where", "by.lang=en", "--keep", "by.lang")
    assert [list(row.values())[:2] for row in result.rows] == [["en", "explicit"]]
    assert list(label("in.jsonl", "--text-column", "more.all").rows[0])[2:4] == ["more", "self_belief"]


def test_reading_flags_reach_other_commands_but_only_their_file(cli):
    Path("gold.txt").write_text('text\tlabel\n"I am shy.\texplicit\nIt rains.\tnone\n', encoding="cp037")
    Path("guess.csv").write_text('text,prediction\n"""I am shy.",explicit\nIt rains.,none\n')
    flags = "--encoding cp037 --input-format tsv --quoting none --resamples 0 --predictions guess.csv"
    result = cli("benchmark", "gold.txt", *flags.split())
    assert result.exit_code == 0 and "guess" in result.stdout, result.stderr
    Path("gold.csv").write_text("id,verdict\n1,explicit\n2,none\n")
    result = cli("benchmark", "gold.csv", "--label-column", "verdict")
    assert result.exit_code == 2 and "no text column" in result.stderr


def test_a_table_can_be_piped(cli, tmp_path):
    arguments = ("label", "-", "--model", "fast", "--table")
    assert cli(*arguments, input="I am a stubborn person.\n").stdout.split()[:3] == [
        "text",
        "self_belief",
        "p",
    ]
    assert "Leave out" in cli(*arguments, "-o", tmp_path / "out.csv", input="Hello.\n").stderr
