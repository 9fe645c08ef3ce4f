"""Time the study commands on a million labelled rows, and measure their peak memory.

Real comments are labelled once, and repeated with invented forums, authors and times.
"""

import csv
import tempfile
import time
from pathlib import Path

import click
import numpy as np

import lingrules
from benchmarks.texts import comments
from benchmarks.timing import LINGRULES, measure

COMMANDS = [
    "compare {} --feature humility humility_codes --by forum --covariate humility_words --cluster author",
    "compare {} --feature humility --time created_utc --every month --cluster author",
    "aggregate {} --person-column author",
    "correlate {} --feature humility humility_codes --outcome score --person-column author",
]


def write_corpus(path: Path, rows: int) -> None:
    texts = comments()[:2000]
    labels = lingrules.label(texts, task="humility")
    cells = labels.astype(object).where(labels.notna(), "").map(str).to_numpy().tolist()
    random = np.random.default_rng(0)
    drawn = random.integers(
        [0, 0, 0, 1_600_000_000, 0], [len(texts), 20, rows // 10, 1_660_000_000, 50], (rows, 5)
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "forum", "author", "created_utc", "score", "text", *labels.columns])
        for row, (text, forum, author, *numbers) in enumerate(map(np.ndarray.tolist, drawn)):
            writer.writerow(
                [f"c{row}", f"forum{forum}", f"u{author}", *numbers, f"{texts[text]} {row}", *cells[text]]
            )


@click.command(help=__doc__)
@click.option("--rows", default=1_000_000, show_default=True)
def main(rows: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_corpus(path := Path(folder, "labels.csv"), rows)
        started = time.process_time()
        with path.open(encoding="utf-8", newline="") as file:
            sum(1 for _ in csv.reader(file))
        reading = time.process_time() - started
        print(f"{rows:,} rows, {path.stat().st_size / 1e6:.0f} MB. csv.reader takes {reading:.1f} s.")
        for command in COMMANDS:
            seconds, _, megabytes = measure(*LINGRULES, *(part.format(path) for part in command.split()))
            print(
                command.format("FILE"),
                f"\n  {seconds:.0f} s ({seconds / reading:.1f} times that), {megabytes:,.0f} MB",
                flush=True,
            )
