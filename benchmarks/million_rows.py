"""Time the study commands on a million labelled rows, and measure their peak memory.

Usage: python benchmarks/million_rows.py DATA [ROWS]

Real comments are labelled once, and repeated with invented forums, authors and times.
"""

import csv
import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import lingrules
from lingrules.io.reading import read_texts

COMMANDS = [
    "compare {} --feature humility humility_codes --by forum --covariate humility_words --cluster author",
    "compare {} --feature humility --time created_utc --every month --cluster author",
    "aggregate {} --person-column author",
    "correlate {} --feature humility humility_codes --outcome score --person-column author",
]


def write_corpus(data: Path, path: Path, rows: int) -> None:
    texts = read_texts([data / "comments.jsonl.gz"])[:2000]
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


def measure(arguments: list[str]) -> tuple[float, float]:
    """A command's seconds of CPU time, and its peak memory in GB."""
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    child = os.posix_spawn(
        sys.executable, [sys.executable, "-m", "lingrules", *arguments], os.environ, file_actions=quiet
    )
    _, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"This failed: lingrules {' '.join(arguments)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def main(data: Path, rows: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_corpus(data, path := Path(folder, "labels.csv"), rows)
        started = time.process_time()
        with path.open(encoding="utf-8", newline="") as file:
            sum(1 for _ in csv.reader(file))
        reading = time.process_time() - started
        print(f"{rows:,} rows, {path.stat().st_size / 1e6:.0f} MB. csv.reader takes {reading:.1f} s.")
        for command in COMMANDS:
            seconds, peak = measure([part.format(path) for part in command.split()])
            print(
                command.format("FILE"),
                f"\n  {seconds:.0f} s ({seconds / reading:.1f} times that), {peak:.2f} GB",
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1_000_000)
