"""Speed and memory of `lingrules label`, file to file with start-up, as ratios within one run.

    python benchmarks/speed.py DATA --roberta FOLDER

DATA holds comments.jsonl.gz, and FOLDER is a roberta-base fine-tuned for self beliefs by `lingrules train`.
Use a quiet machine with two cores or more. A whole run rewrites docs/speed.md; with --only it just prints.
"""

import argparse
import gzip
import json
import os
import platform
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from machine import hardware

ROWS = ("component", "fast", "roberta", "humility", "rules", "linear", "workers", "growth", "help")
MODELS = {
    "fast": ("`fast`", "--model", "fast"),
    "humility": ("Humility `linear`", "--task", "humility", "--model", "linear"),
    "rules": ("`rules`", "--model", "rules"),
    "linear": ("Self-belief `linear`", "--model", "linear"),
}
AGAINST_SPACY = {"fast": 25, "humility": 15, "rules": 2.5, "linear": 2.5}
SPACY_SAMPLE, ROBERTA_SAMPLE, SEED = 8000, 1000, 0
QUICK_SECONDS, REPEATS = 10, 3
LINGRULES = (sys.executable, "-m", "lingrules")
SPACY = """import gzip, json, sys, spacy
texts = (json.loads(line)["text"] for line in gzip.open(sys.argv[1]))
for _ in spacy.load("en_core_web_sm").pipe(texts): pass"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


def measure(*command: object, cores: int = 1) -> Cost:
    """A quick command is run several times, and the median is taken."""

    def pin() -> None:
        if hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    def once() -> Cost:
        with tempfile.TemporaryFile("w+") as log:
            start, environment = time.perf_counter(), os.environ | {"OMP_NUM_THREADS": "1"}
            process = subprocess.Popen(
                [*map(str, command)], stdout=log, stderr=log, env=environment, preexec_fn=pin
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            if process.returncode:
                log.seek(0)
                sys.exit(f"A command failed:\n{log.read()}")
        unit = 1 if sys.platform == "darwin" else 1024
        return Cost(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6)

    costs = [once()]
    if costs[0].seconds < QUICK_SECONDS:
        costs += (once() for _ in range(REPEATS - 1))
    return sorted(costs)[len(costs) // 2]


class Benchmark:
    def __init__(self, comments: Path, folder: Path, roberta: Path | None) -> None:
        self.comments, self.folder, self.roberta = comments, folder, roberta
        self.count = sum(1 for _ in self.records())
        self.costs: dict[str, Cost] = {}  # of all the comments

    def records(self) -> Iterator[dict[str, str]]:
        with gzip.open(self.comments) as file:
            yield from map(json.loads, file)

    def write(self, records: Iterable[dict[str, str]]) -> Path:
        with gzip.open(path := self.folder / "input.jsonl.gz", "wt", 1, "utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)
        return path

    def sample(self, size: int) -> Path:
        chosen = set(random.Random(SEED).sample(range(self.count), min(size, self.count)))
        return self.write(record for number, record in enumerate(self.records()) if number in chosen)

    def distinct(self, size: int) -> Path:
        """The comments over and over, each with a word that no other has, so that no cache can help."""
        records = (record for _ in range(size // self.count + 1) for record in self.records())
        letters = str.maketrans("0123456789", "abcdefghij")
        return self.write(
            record | {"text": f"{record['text']} zz{str(number).translate(letters)}"}
            for number, record in enumerate(islice(records, size))
        )

    def label(self, path: Path, *arguments: object, workers: int = 1) -> Cost:
        output = ("-o", self.folder / "out.csv", "--force", "--workers", workers)
        return measure(*LINGRULES, "label", path, *arguments, *output, cores=workers)

    def model(self, key: str, workers: int = 1) -> Cost:
        name, *arguments = MODELS[key]
        if (name := name if workers == 1 else f"{name}, {workers} workers") not in self.costs:
            self.costs[name] = self.label(self.comments, *arguments, workers=workers)
        return self.costs[name]

    def baseline(self, key: str) -> Cost:
        """The start-up, taken on one text, and the time for a sample, scaled to all the comments."""
        name, size = (
            ("`en_core_web_sm` alone", SPACY_SAMPLE) if key == "spacy" else ("roberta-base", ROBERTA_SAMPLE)
        )

        def run(path: Path) -> Cost:
            if key == "spacy":
                return measure(sys.executable, "-c", SPACY, path)
            return self.label(path, "--model", f"hf:{self.roberta}", "--device", "cpu")

        if name not in self.costs:
            size = min(size, self.count)
            start_up, sampled = run(self.sample(1)).seconds, run(self.sample(size))
            seconds = start_up + (sampled.seconds - start_up) * self.count / size
            self.costs[name] = Cost(seconds, sampled.megabytes)
        return self.costs[name]

    def rows(self, key: str) -> Iterator[str]:
        if key in AGAINST_SPACY:
            ratio = self.baseline("spacy").seconds / self.model(key).seconds
            yield at_least(f"{MODELS[key][0]} against `en_core_web_sm` alone", ratio, AGAINST_SPACY[key])
        elif key == "component":
            command = [sys.executable, Path(__file__).with_name("component.py"), self.comments.parent]
            added = float(subprocess.run(command, capture_output=True, check=True).stdout.split()[0])
            yield at_most("Time that the `self_belief` component adds to `en_core_web_sm`", added, 15, "%")
        elif key == "roberta":
            seconds = self.baseline(key).seconds
            precision = json.loads((self.folder / "out.csv.manifest.json").read_bytes())["model"]["precision"]
            name = f"`fast` against roberta-base in {precision}"
            yield at_least(name, seconds / self.model("fast").seconds, 150)
        elif key == "workers":
            ratio = self.model("rules").seconds / self.model("rules", 2).seconds
            yield at_least("`rules` with 2 workers against 1", ratio, 1.7)
        elif key == "growth":
            for model, size in (("fast", self.count), ("humility", self.count), ("rules", self.count // 10)):
                name, *arguments = MODELS[model]
                small, large = (self.label(self.distinct(rows), *arguments) for rows in (size, 10 * size))
                name = f"{name}, {10 * size:,} distinct rows against {size:,}"
                yield at_most(f"{name}: time", large.seconds / small.seconds, 11, "times")
                yield at_most(f"{name}: peak memory", large.megabytes / small.megabytes, 1.2, "times")
                yield at_most(f"{name}: largest process", large.megabytes, 600, "MB")
        else:
            yield at_most("`lingrules --help`", measure(*LINGRULES, "--help").seconds, 0.3, "s")
            command = [sys.executable, "-X", "importtime", *LINGRULES[1:], "--help"]
            imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
            slow = sorted(set(re.findall(r"\| +(spacy|sklearn)\b", imports)))
            yield row(
                "Of spaCy and scikit-learn, it imports", ", ".join(slow) or "neither", "neither", not slow
            )

    def page(self, rows: list[str]) -> str:
        rates = [
            f"| {name} | {cost.seconds:,.1f} | {self.count / cost.seconds:,.0f} | {cost.megabytes:,.0f} "
            f"| {1e9 / self.count * cost.seconds / 86_400:,.1f} |"
            for name, cost in self.costs.items()
        ]
        return PAGE.format(
            machine=hardware(),
            software=f"Python {platform.python_version()}, spaCy {version('spacy')}",
            count=self.count,
            rows="\n".join(rows),
            rates="\n".join(rates),
        )


def row(name: str, measured: str, target: str, met: bool) -> str:
    return f"| {name} | {measured} | {target} | {'yes' if met else '**no**'} |"


def at_least(name: str, ratio: float, target: float) -> str:
    return row(name, f"{ratio:,.2f} times as fast", f"{target} or more", ratio >= target)


def at_most(name: str, value: float, target: float, unit: str) -> str:
    return row(name, f"{value:.3g} {unit}", f"{target} or less", value <= target)


PAGE = f"""# Speed and memory

`python benchmarks/speed.py DATA --roberta FOLDER` writes this page. It times `lingrules label` on {{count:,}}
Reddit comments (GoEmotions) from gzipped JSON Lines to CSV, start-up included, on one core unless stated.
A run of under {QUICK_SECONDS} seconds is the median of {REPEATS}; the others are timed once.

The machine: {{machine}}; {{software}}.

| Comparison | Measured | Target | Met |
|---|--:|--:|---|
{{rows}}

The two baselines are timed on a random sample (seed {SEED}) and scaled to all the comments, with their
start-up counted once. `en_core_web_sm`'s full pipeline, which writes nothing, gets {SPACY_SAMPLE:,} comments.
A fine-tuned roberta-base gets {ROBERTA_SAMPLE:,}, through `lingrules label` on the CPU at its default
precision. That is bfloat16 where the CPU has it, which is much faster and can put this ratio
[below its target](transformers.md#long-texts-batches-and-precision).
The component is timed in one process, on comments that need no cleaning (`component.py`).

## What a billion tweets would take

| Model | Seconds for the comments | Texts a second | Peak MB of a process | Days for a billion |
|---|--:|--:|--:|--:|
{{rates}}

The last column is arithmetic, not a measurement: a billion divided by the rate. It assumes tweets like
these comments, which are a sentence or two long. Longer texts take longer in proportion, records with many
fields take longer to read, and the models with a parser slow down as more texts have a first-person word.
Separate files on separate cores share no work, so divide the days by the number of cores: see
[Large corpora](large-corpora.md).
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--roberta", type=Path, metavar="FOLDER", help="without it, that row is left out")
    parser.add_argument("--only", nargs="+", choices=ROWS)
    arguments = parser.parse_args()
    if not (comments := arguments.data / "comments.jsonl.gz").is_file():
        parser.error(f"{comments} does not exist")
    with tempfile.TemporaryDirectory() as folder:
        benchmark, rows = Benchmark(comments, Path(folder), arguments.roberta), []
        for key in arguments.only or ROWS:
            if key == "roberta" and not arguments.roberta:
                rows.append("| `fast` against roberta-base | not run: needs `--roberta` | 150 or more | |")
                continue
            for line in benchmark.rows(key):
                print(line, file=sys.stderr, flush=True)
                rows.append(line)
    print(page := benchmark.page(rows))
    if not arguments.only:
        (Path(__file__).parents[1] / "docs" / "speed.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
