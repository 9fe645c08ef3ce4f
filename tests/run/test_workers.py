import os
import signal
import subprocess
import tracemalloc
from pathlib import Path

import pytest

from lingrules.cli import label as label_module
from lingrules.core import Labeller, Prediction
from lingrules.run import inputs, workers
from lingrules.tasks import SELF_BELIEF


def test_any_number_of_workers_gives_the_same_bytes(label, corpus, monkeypatch):
    monkeypatch.setattr(inputs, "BATCH_ROWS", 20)
    corpus("a.jsonl", 300)
    with corpus("b.jsonl", 200).open("a") as file:
        file.write("broken\n")
    said = {label(f"a.jsonl b.jsonl --unit sentence --workers {n} -o {n}.csv") for n in (1, 3)}
    assert Path("1.csv").read_bytes() == Path("3.csv").read_bytes()
    assert len(said) == 1 and "b.jsonl, line 201" in said.pop()


@pytest.mark.extra
def test_workers_agree_with_a_parser_too(label, corpus):
    corpus("in.jsonl", 600)
    for count in (1, 2):
        label(f"in.jsonl --model rules --workers {count} -o {count}.parquet")
    assert Path("1.parquet").read_bytes() == Path("2.parquet").read_bytes()


@pytest.mark.extra
def test_a_dead_worker_fails_the_run_which_can_be_resumed(label, start, corpus):
    import psutil

    corpus("in.jsonl", 30_000)
    process = start("in.jsonl -o out.csv --workers 2", until="out.csv.partial/rows")
    worker = next(
        child for child in psutil.Process(process.pid).children() if "popen_loky" in str(child.cmdline())
    )
    os.kill(worker.pid, signal.SIGKILL)
    said = process.communicate(timeout=60)[1]
    assert process.returncode == 1 and "A worker died" in said and "Traceback" not in said
    assert not Path("out.csv").exists()
    label("in.jsonl -o out.csv --resume"), label("in.jsonl -o whole.csv")
    assert Path("out.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_reader_that_stops_early_ends_the_run_quietly(start, corpus):
    corpus("in.jsonl", 3000)
    process = start("in.jsonl", stdout=subprocess.PIPE)
    assert process.stdout.readline().startswith("id,odd,text,")
    process.stdout.close()
    assert process.stderr.read() == ""


class Constant(Labeller):
    task, name, save = SELF_BELIEF, "constant", None

    def predict(self, texts):
        return [Prediction("none")] * len(texts)

    def describe(self):
        return {"hash": ""}


def test_rows_are_not_held_in_memory(label, corpus, monkeypatch):
    monkeypatch.setattr(label_module, "load_model", lambda *_: Constant())
    monkeypatch.setattr("lingrules.io.streams._HEAD", 100_000)  # what is read ahead, whatever the size

    def peak(rows):
        corpus("in.jsonl", rows)
        tracemalloc.start()
        label("in.jsonl -o out.csv --force")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2500) * 1.5 > peak(10_000)


def test_redirection_cannot_touch_the_input(start, corpus):
    content = (source := corpus("in.jsonl", 5)).read_bytes()
    with source.open("ab") as appending, source.open("rb") as reading:
        processes = start("in.jsonl", stdout=appending), start("- -o in.jsonl --force", stdin=reading)
    assert [process.wait() for process in processes] == [2, 2] and source.read_bytes() == content


def test_by_default_only_a_long_run_starts_workers(label, corpus, monkeypatch):
    started, in_parallel = [], workers._in_parallel
    monkeypatch.setattr(workers, "_in_parallel", lambda *given: started.append(1) or in_parallel(*given))
    monkeypatch.setattr(workers, "_affordable", lambda: 2)
    monkeypatch.setattr(inputs, "BATCH_ROWS", 20)
    corpus("a.jsonl", 100), corpus("b.jsonl", 100)
    label("a.jsonl b.jsonl -o brief.csv")
    assert not started
    monkeypatch.setattr(workers, "_SECONDS_ALONE", 0)
    label("a.jsonl b.jsonl -o long.csv")
    assert started and Path("long.csv").read_bytes() == Path("brief.csv").read_bytes()
