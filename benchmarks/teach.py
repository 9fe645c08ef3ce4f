"""Have a teacher model score the unlabelled sentences, for the linear models to learn from.

    python benchmarks/teach.py DATA TEACHER TASK OUTPUT.csv

The output has the 0-based `line` of DATA/self_belief/unlabelled.jsonl.gz and one probability per label.
Lines are taken in a seeded random order and appended in chunks, so a partial file is a fair sample,
and running the command again carries on from there.
"""

import csv
import gzip
import json
import random
import time
from pathlib import Path

import click

from lingrules import registry
from lingrules.cli.options import FOLDER
from lingrules.core import TASKS
from lingrules.labelling import label_texts

CHUNK = 4000


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument("teacher")
@click.argument("task", type=click.Choice(list(TASKS)))
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--minutes", type=float, default=float("inf"), help="Start no chunk after this long.")
def main(data: Path, teacher: str, task: str, output: Path, minutes: float) -> None:
    deadline = time.monotonic() + 60 * minutes
    with gzip.open(data / "self_belief" / "unlabelled.jsonl.gz", "rb") as file:
        texts = [json.loads(line)["text"] for line in file]
    labeller = registry.load(TASKS[task], teacher)
    with output.open("a+", newline="") as file:
        file.seek(0)
        done = {int(row["line"]) for row in csv.DictReader(file)}
        writer = csv.DictWriter(file, ["line", *labeller.task.labels])
        if not output.stat().st_size:
            writer.writeheader()
        lines = [line for line in random.Random(0).sample(range(len(texts)), len(texts)) if line not in done]
        for start in range(0, len(lines), CHUNK):
            if time.monotonic() > deadline:
                break
            chunk = lines[start : start + CHUNK]
            predictions = label_texts(labeller, [texts[line] for line in chunk])
            writer.writerows(
                {"line": line} | {label: round(p, 5) for label, p in prediction.probs.items()}
                for line, prediction in zip(chunk, predictions, strict=True)
                if prediction.probs
            )
            file.flush()
            click.echo(f"{len(done) + start + len(chunk):,} of {len(texts):,} lines", err=True)


if __name__ == "__main__":
    main()
