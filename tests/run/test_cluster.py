import gzip
import json
import os
import signal
from pathlib import Path

import pytest

from lingrules.io.reading import read_frame
from lingrules.run import cluster as cluster_module

pytestmark = pytest.mark.extra
LOCAL = {"host": "127.0.0.1", "processes": True, "dashboard_address": "127.0.0.1:0", "silence_logs": 50}


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    options = LOCAL | {"worker_dashboard_address": "127.0.0.1:0"}
    with distributed.Client(n_workers=2, threads_per_worker=2, **options) as client:
        yield client


@pytest.fixture
def on_cluster(client):
    client.wait_for_workers(2)
    return f"--scheduler {client.scheduler.address}"


def same(name):
    counts = [json.loads(Path(f"{n}.manifest.json").read_text())["counts"] for n in (name, "local.csv")]
    return Path(name).read_bytes() == Path("local.csv").read_bytes() and counts[0] == counts[1]


def test_files_and_partitions_give_the_same_bytes_as_one_machine(label, corpus, client, on_cluster):
    Path("parts").mkdir()
    for name in ("x", "y"):
        read_frame(corpus("a.jsonl", 700)).to_parquet(f"parts/{name}.parquet", row_group_size=200)
    with corpus("b.jsonl", 1100).open("a") as file:
        file.write('broken\n{"text": "I am a kind person.", "odd": 1, "late": true}\n')

    def loads():
        from lingrules.run.job import load_job

        return load_job.cache_info().misses

    job, before = "a.jsonl parts b.jsonl --unit sentence --where odd=1 --sample 1500", client.run(loads)
    label(f"{job} -o local.csv")
    assert "line 1101" in label(f"{job} -o out.csv {on_cluster}")
    assert same("out.csv")
    assert max(count - before[worker] for worker, count in client.run(loads).items()) == 1


def test_a_worker_killed_midway(label, start, corpus, client, on_cluster):
    files = " ".join(corpus(f"{n}.jsonl", 4000 + n).name for n in range(8))
    pids = list(client.run(os.getpid).values())
    process = start(f"{files} -o out.csv {on_cluster}", until="out.csv.partial/rows")
    assert client.processing() and any(client.processing().values())
    os.kill(pids[0], signal.SIGKILL)
    said = process.communicate(timeout=300)[1]
    assert process.returncode == 0, said
    label(f"{files} -o local.csv")
    assert same("out.csv") and not Path("out.csv.partial").exists()


def test_a_run_killed_on_one_machine_and_on_the_cluster_resumes(label, start, corpus, on_cluster):
    files = " ".join(corpus(f"{n}.jsonl", 4000).name for n in range(5))
    for arguments, until in (("", "rows"), (on_cluster, "part-*")):
        process = start(f"{files} -o out.csv --resume {arguments}", until=f"out.csv.partial/{until}")
        process.kill(), process.wait()
    assert "Resuming" in label(f"{files} -o out.csv --resume {on_cluster}")
    label(f"{files} -o local.csv")
    assert same("out.csv")


def test_a_truncated_file_on_the_cluster(label, corpus, on_cluster):
    Path("cut.gz").write_bytes(gzip.compress(corpus("a.jsonl", 1000).read_bytes())[:-2000])
    assert "truncated" in label(f"a.jsonl cut.gz a.jsonl -o out.csv {on_cluster}", code=1)
    label("a.jsonl cut.gz a.jsonl -o local.csv", code=1)
    assert Path("out.incomplete.csv").read_bytes() == Path("local.incomplete.csv").read_bytes()


def test_a_cluster_without_workers_and_then_without_a_scheduler(label, corpus, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(cluster_module, "WORKER_SECONDS", 1)
    corpus("in.jsonl", 5)
    with distributed.LocalCluster(n_workers=0, **LOCAL) as cluster:
        job = f"in.jsonl -o out.csv --scheduler {cluster.scheduler_address}"
        assert "no workers" in label(job, code=1)
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    assert "No Dask scheduler" in label(job, code=1)
