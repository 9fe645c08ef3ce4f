import csv
import os
import stat

import pandas as pd
import pytest

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.frames import write_frame
from lingrules.io.outputs import OWN_FILES, Outputs
from lingrules.io.reading import read_frame

TEXTS = ["=SUM(A1)", "- lazy", "@you", "a\rb\nc\td", 'say "é", 😀', "<r>x</r>", "{=1}", "http://a.b", "NA"]
FRAME = pd.DataFrame({"id": [f"00{n}" for n in range(len(TEXTS))], "text": TEXTS}, dtype=object)


@pytest.mark.parametrize(
    "suffix", ["csv", "tsv", "jsonl", "json", "parquet", "xlsx", "csv.gz", "jsonl.zst", "tsv.bz2", "json.xz"]
)
def test_cells_come_back_as_they_went(tmp_path, suffix):
    write_frame(FRAME, tmp_path / f"out.{suffix}")
    assert read_frame(tmp_path / f"out.{suffix}").equals(FRAME)
    write_frame(FRAME[:0], tmp_path / f"out.{suffix}")
    assert read_frame(tmp_path / f"out.{suffix}").empty
    assert [path.name for path in tmp_path.iterdir()] == [f"out.{suffix}"]


def test_a_workbook_holds_no_formula_and_every_digit(tmp_path):
    from openpyxl import load_workbook

    write_frame(FRAME.assign(id=2**60 + 1, score=0.5, missing=float("nan")), tmp_path / "out.xlsx")
    rows = list(load_workbook(tmp_path / "out.xlsx").active.iter_rows(min_row=2))
    assert {row[1].data_type for row in rows} == {"s"}
    assert [cell.value for cell in rows[0]] == [str(2**60 + 1), "=SUM(A1)", 0.5, None]


def test_a_cell_too_long_for_a_workbook_is_refused(tmp_path):
    with pytest.raises(LingrulesError, match="32,767"):
        write_frame(pd.DataFrame({"text": ["a" * 40_000]}), tmp_path / "out.xlsx")
    assert not list(tmp_path.iterdir())


def test_csv_for_excel(tmp_path):
    cells = ["=SUM(A1)", "- lazy", " +1+1", "007", "1234567890123456789", "-1", "-0.5", "0.5", "é"]
    write_frame(pd.DataFrame({"text": cells}), tmp_path / "out.csv", excel=True)
    with (tmp_path / "out.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = (row[0] for row in csv.reader(file))
    assert header == "\ufefftext" and rows == [f"'{cell}" for cell in cells[:5]] + cells[5:]


def test_outputs_that_are_refused(tmp_path):
    (source := tmp_path / "in.txt").write_text("a")
    os.link(source, tmp_path / "link.csv")
    for output in (source, tmp_path / "link.csv"):
        with pytest.raises(UsageError, match="overwrite an input"):
            Outputs((source,), force=True).check(output)
    with pytest.raises(LingrulesError, match="--force"):
        Outputs().check(source)
    with pytest.raises(LingrulesError, match="does not exist"):
        Outputs().check(tmp_path / "no" / "out.csv")
    with pytest.raises(UsageError, match=r"\.parquet"):
        write_frame(FRAME, tmp_path / "out.doc")


def test_a_failure_leaves_the_old_output(tmp_path):
    (path := tmp_path / "out.csv").write_text("old")
    with pytest.raises(KeyError), OWN_FILES.file(path) as temporary:
        temporary.write_text("half")
        raise KeyError
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_frame(FRAME[:1], pipe)
    assert os.read(reader, 100) == b"id,text\n000,=SUM(A1)\n" and stat.S_ISFIFO(pipe.stat().st_mode)
    os.close(reader)
