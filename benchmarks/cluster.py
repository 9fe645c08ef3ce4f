"""Label millions of rows on a local Dask cluster, kill a worker on the way, and check the output."""

import gzip
import json
import os
import signal
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path

import click
from distributed import Client, LocalCluster

from benchmarks.speed import Benchmark
from benchmarks.timing import LINGRULES, hardware

FILES = 20


@click.command(help=__doc__)
@click.option("--rows", default=5_000_000, show_default=True)
def main(rows: int) -> None:
    place = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "worker_dashboard_address": "127.0.0.1:0",
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalCluster(n_workers=2, threads_per_worker=1, **place) as cluster,
        Client(cluster) as client,
    ):
        benchmark, output = Benchmark(Path(folder)), Path(folder, "out.csv.gz")
        records = ({"id": str(at), "text": each["text"]} for at, each in enumerate(benchmark.distinct(rows)))
        files = [benchmark.write(islice(records, -(-rows // FILES)), f"{part:02}") for part in range(FILES)]
        flags = ["--model", "fast", "--keep", "id", "--scheduler", cluster.scheduler_address, "-o", output]
        start, run = time.perf_counter(), subprocess.Popen([*LINGRULES, "label", *files, *flags])
        while run.poll() is None and not any(client.who_has().values()):  # until a file is done
            time.sleep(1)
        if run.poll() is not None:
            raise click.ClickException("The run ended before a worker could be killed.")
        os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
        if run.wait():
            raise click.ClickException("The run failed.")
        seconds = time.perf_counter() - start
        with gzip.open(output, "rt", encoding="utf-8") as file:
            ids = (line.partition(",")[0] for line in islice(file, 1, None))
            if not all(found == str(wanted) for found, wanted in zip(ids, range(rows), strict=True)):
                raise click.ClickException("Rows are out of order.")
        counts = json.loads(Path(f"{output}.manifest.json").read_bytes())["counts"]
    click.echo(f"{counts['written']:,} rows, each once and in order, in {seconds:,.0f} s on {hardware()}.")
