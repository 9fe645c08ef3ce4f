import gzip
import json
import os
import random
import resource
import shutil
import signal
import time
from itertools import count
from pathlib import Path

import pytest

from lingrules import registry
from lingrules.cli import label as label_module
from lingrules.io.reading import read_frame
from lingrules.run import destinations, inputs, manifest
from lingrules.run.job import Job
from lingrules.tasks import SELF_BELIEF

SAMPLE = Path(__file__).parents[1] / "samples" / "run-1"


def counts(name):
    return json.loads(Path(f"{name}.manifest.json").read_text())["counts"]


@pytest.fixture
def interrupt(label, monkeypatch):
    """Run in batches of ten rows, with Ctrl-C after three of them."""
    monkeypatch.setattr(inputs, "BATCH_ROWS", 10)

    def run(arguments):
        calls, label_batch = count(), Job.label

        def until_interrupted(job, batch):
            if next(calls) == 3:
                raise KeyboardInterrupt
            return label_batch(job, batch)

        with monkeypatch.context() as patch:
            patch.setattr(Job, "label", until_interrupted)
            return label(arguments, code=1)

    return run


@pytest.mark.parametrize("suffix", ["csv", "jsonl.gz", "parquet", "xlsx"])
def test_a_resumed_run_gives_the_same_bytes(label, interrupt, corpus, suffix):
    corpus("a.jsonl", 50), corpus("b.jsonl", 120)
    job = "a.jsonl b.jsonl --where odd=1 --sample 70 --unit sentence"
    label(f"{job} -o whole.{suffix}")
    assert "--resume" in interrupt(f"{job} -o out.{suffix}") and not Path(f"out.{suffix}").exists()
    interrupt(f"{job} -o out.{suffix} --resume")
    with Path(f"out.{suffix}.partial/rows").open("ab") as spool:
        spool.write(b"half a row after the checkpoint")
    assert "Resuming after" in label(f"{job} -o out.{suffix} --resume")
    assert Path(f"out.{suffix}").read_bytes() == Path(f"whole.{suffix}").read_bytes()
    assert counts(f"out.{suffix}") == counts(f"whole.{suffix}") and not list(Path().glob("*.partial"))
    assert "already complete" in label(f"{job} -o out.{suffix} --resume")


def test_a_change_is_refused_and_loses_nothing(label, interrupt, corpus):
    source = corpus("in.jsonl", 50)
    interrupt("in.jsonl -o out.csv")
    assert "--resume" in label("in.jsonl -o out.csv", code=1)
    assert "the model changed" in label("in.jsonl -o out.csv --resume --model bow", code=1)
    assert "--keep changed" in label("in.jsonl -o out.csv --resume --keep id", code=1)
    assert "the model changed" in label("in.jsonl -o out.csv --resume --prompted", code=1)
    source.write_text(source.read_text().replace("Row 45", "Row 54"))
    assert "the input changed" in label("in.jsonl -o out.csv --resume", code=1)
    corpus("in.jsonl", 50)
    assert "Resuming after 30 rows" in label("in.jsonl -o out.csv --resume")
    assert "--keep changed" in label("in.jsonl -o out.csv --resume --keep id", code=1)


def test_force_starts_again(label, interrupt, corpus):
    corpus("in.jsonl", 50)
    interrupt("in.jsonl -o out.csv")
    label("in.jsonl -o out.csv --force --keep id")
    assert read_frame("out.csv").shape == (50, 14)


def test_a_folder_of_the_users_is_not_taken_for_ours(label, corpus):
    Path("out.csv.partial").mkdir()
    corpus("in.jsonl", 5), corpus("out.csv.partial/mine", 1)
    assert "in the way" in label("in.jsonl -o out.csv --force", code=1)


@pytest.mark.extra
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_before_any_step_on_the_disk(label, corpus, monkeypatch):
    """A forked run dies, without cleaning up, at its nth call that changes or syncs a file."""
    labeller = registry.load(SELF_BELIEF, "fast")
    monkeypatch.setattr(label_module, "load_model", lambda *_: labeller)
    monkeypatch.setattr(inputs, "BATCH_ROWS", 10)
    monkeypatch.setattr(destinations, "CHECKPOINT_SECONDS", 0)
    corpus("in.jsonl", 20)
    label("in.jsonl -o whole.csv")

    def dying(function, calls, last):
        return lambda *args, **options: os._exit(9) if next(calls) == last else function(*args, **options)

    for step in count():
        if not (child := os.fork()):
            try:
                calls = count()
                for name in ("fsync", "replace", "link", "unlink", "mkdir", "rmdir"):
                    setattr(os, name, dying(getattr(os, name), calls, step))
                label(f"in.jsonl -o {step}.csv")
            finally:
                os._exit(0)
        killed, output = os.waitpid(child, 0)[1], Path(f"{step}.csv")
        assert not output.exists() or output.read_bytes() == Path("whole.csv").read_bytes()
        label(f"in.jsonl -o {output} --resume")
        assert output.read_bytes() == Path("whole.csv").read_bytes() and counts(output) == counts("whole.csv")
        assert not list(Path().glob("*.partial"))
        if not killed:
            break
    assert step > 15


@pytest.mark.extra
def test_sigkill_at_random_moments(label, start, corpus):
    corpus("in.jsonl", 25_000)
    label("in.jsonl -o whole.csv")
    first = start("in.jsonl -o out.csv", until="out.csv.partial/rows")
    first.send_signal(signal.SIGSTOP)
    assert "Another run" in label("in.jsonl -o out.csv --resume", code=1)
    first.kill(), first.wait()
    delays = random.Random(0)
    for workers in (1, 2, 1, 2):
        process = start(f"in.jsonl -o out.csv --resume --workers {workers}")
        process.stderr.readline()
        time.sleep(delays.uniform(0, 1.5))
        process.kill()
        process.communicate(timeout=60)  # which also waits for the workers, as they share its stderr
    label("in.jsonl -o out.csv --resume")
    assert Path("out.csv").read_bytes() == Path("whole.csv").read_bytes()


def test_a_full_disk_can_be_resumed(label, start, corpus):
    corpus("in.jsonl", 1500)
    label("in.jsonl -o whole.csv")
    limit = Path("whole.csv").stat().st_size // 2
    process = start(
        "in.jsonl -o out.csv", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    )
    assert "Error: out.csv: " in process.communicate()[1] and process.returncode == 1
    assert not Path("out.csv").exists()
    label("in.jsonl -o out.csv --resume")
    assert Path("out.csv").read_bytes() == Path("whole.csv").read_bytes()


@pytest.mark.parametrize(("suffix", "workers"), [("csv", 2), ("parquet", 1)])
def test_a_truncated_archive_keeps_what_was_labelled(label, corpus, suffix, workers):
    archive = gzip.compress(corpus("in.jsonl", 1500).read_bytes())
    Path("in.gz").write_bytes(archive[: len(archive) // 2])
    said = label(f"in.gz -o out.{suffix} --workers {workers}", code=1)
    assert "truncated" in said and f"out.incomplete.{suffix}" in said and not Path(f"out.{suffix}").exists()
    ids = [int(n) for n in read_frame(f"out.incomplete.{suffix}")["id"]]
    record = json.loads(Path(f"out.incomplete.{suffix}.manifest.json").read_text())
    assert ids == list(range(record["counts"]["written"])) and len(ids) > 600 and not record["complete"]
    Path("in.gz").write_bytes(archive)
    label(f"in.gz -o out.{suffix}")
    assert len(read_frame(f"out.{suffix}")) == 1500 > len(read_frame(f"out.incomplete.{suffix}"))


def test_a_checkpoint_of_another_version_opens_and_is_not_resumed(label):
    shutil.copytree(SAMPLE, ".", dirs_exist_ok=True)
    assert manifest.read_manifest(Path("out.jsonl.partial/state.json"))["options"]["keep"] == ["id"]
    assert "--force" in label("in.csv -o out.jsonl --keep id --resume", code=1)
    assert Path("out.jsonl.partial/state.json").exists() and not Path("out.jsonl").exists()


@pytest.mark.parametrize(("content", "message"), [("{", "damaged"), ('{"format": 99}', "newer")])
def test_an_unreadable_checkpoint(label, content, message):
    shutil.copytree(SAMPLE, ".", dirs_exist_ok=True)
    Path("out.jsonl.partial/state.json").write_text(content)
    assert message in label("in.csv -o out.jsonl --resume", code=1)


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet"])
def test_a_finished_output_that_was_cut_short_is_noticed(label, corpus, suffix):
    corpus("in.jsonl", 30)
    job, output = f"in.jsonl -o out.{suffix} --resume", Path(f"out.{suffix}")
    label(job)
    assert "already complete" in label(job)
    whole = output.read_bytes()
    output.write_bytes(whole[: len(whole) // 2])
    assert "cut short" in label(job, code=1) and output.read_bytes() == whole[: len(whole) // 2]
    label(f"{job} --force")
    assert output.read_bytes() == whole


def test_a_saved_manifest_of_format_2_is_complete(label, monkeypatch):
    shutil.copytree(SAMPLE.with_name("run-2"), ".", dirs_exist_ok=True)
    monkeypatch.setattr(destinations, "changes", lambda *_: [])
    assert "already complete" in label("in.csv -o out.csv --keep id --resume")


def test_the_spool_is_closed_before_it_is_published(label, corpus, monkeypatch):
    files, closed = [], []
    start, publish = destinations._Spool.__init__, destinations.OutputFile._publish
    monkeypatch.setattr(
        destinations._Spool, "__init__", lambda *given: files.append(given[1]) or start(*given)
    )
    monkeypatch.setattr(
        destinations.OutputFile, "_publish", lambda *given: closed.append(files[0].closed) or publish(*given)
    )
    label(f"{corpus('in.jsonl', 3)} -o out.csv")
    assert closed == [True]
