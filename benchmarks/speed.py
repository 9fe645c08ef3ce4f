"""Speed and memory of `lingrules label`, file to file with start-up, as ratios within one run.

    python benchmarks/speed.py DATA

DATA is the research data's folder. Use a quiet machine with two cores or more, and the extras installed.
A whole run rewrites docs/speed.md; with --only it just prints.
"""

import gzip
import json
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import click
from machine import hardware

from lingrules.cli.options import FOLDER
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.io.reading import read_texts

MODELS = {
    "Self beliefs, fast": ("--model", "fast"),
    "Self beliefs, linear": ("--model", "linear"),
    "Self beliefs, rules": ("--model", "rules"),
    "Humility, linear": ("--task", "humility", "--model", "linear"),
    "Humility, rules": ("--task", "humility", "--model", "rules"),
}
TRANSFORMERS = {
    "Self beliefs, transformer": ("--model", "transformer", "--device", "cpu"),
    "Humility, transformer": ("--task", "humility", "--model", "transformer", "--device", "cpu"),
}
FAST, _, RULES, HUMILITY, _ = MODELS
PARSER = "spaCy's en_core_web_sm alone"
SAMPLES = {PARSER: 6000} | dict.fromkeys(TRANSFORMERS, 1000)  # these are too slow to time on all the comments
LONG_POSTS, LONG_PARTS = 300, 10  # each joins this many posts from debate forums
QUICK_SECONDS, REPEATS = 10, 3
LINGRULES = (sys.executable, "-m", "lingrules")
SPACY = """import gzip, json, sys, spacy
texts = (json.loads(line)["text"] for line in gzip.open(sys.argv[1]))
for _ in spacy.load("en_core_web_sm").pipe(texts, batch_size=int(sys.argv[2])): pass"""


class Cost(NamedTuple):
    seconds: float  # of the processor
    waited: float  # seconds on the clock
    megabytes: float  # of the largest process


def measure(*command: object) -> Cost:
    """A quick command is run several times, and the median is taken."""

    def once() -> Cost:
        with tempfile.TemporaryFile("w+") as log:
            start, environment = time.perf_counter(), os.environ | {"OMP_NUM_THREADS": "1"}
            process = subprocess.Popen([*map(str, command)], stdout=log, stderr=log, env=environment)
            _, process.returncode, usage = os.wait4(process.pid, 0)
            if process.returncode:
                log.seek(0)
                sys.exit(f"A command failed:\n{log.read()}")
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, megabytes)

    costs = [once()]
    if costs[0].seconds < QUICK_SECONDS:
        costs += (once() for _ in range(REPEATS - 1))
    return sorted(costs)[len(costs) // 2]


class Benchmark:
    def __init__(self, data: Path, folder: Path) -> None:
        self.data, self.folder, self.comments = data, folder, data / "comments.jsonl.gz"
        self.count = sum(1 for _ in self.records())
        self.cost = cache(self._cost)

    def records(self) -> Iterator[dict[str, str]]:
        with gzip.open(self.comments) as file:
            yield from map(json.loads, file)

    def write(self, records: Iterable[dict[str, str]], name: str = "input") -> Path:
        with gzip.open(path := self.folder / f"{name}.jsonl.gz", "wt", 1, "utf-8") as file:
            file.writelines(json.dumps(record) + "\n" for record in records)
        return path

    def sample(self, size: int) -> Path:
        chosen = set(random.Random(0).sample(range(self.count), size))
        return self.write(record for number, record in enumerate(self.records()) if number in chosen)

    def distinct(self, size: int) -> Iterator[dict[str, str]]:
        """The comments over and over, each with a word that no other has, so that no cache can help."""
        records = (record for _ in range(size // self.count + 1) for record in self.records())
        letters = str.maketrans("0123456789", "abcdefghij")
        for number, record in enumerate(islice(records, size)):
            yield record | {"text": f"{record['text']} zz{str(number).translate(letters)}"}

    def run(self, name: str, path: Path, *arguments: object, batch: int = 256) -> Cost:
        if name == PARSER:
            return measure(sys.executable, "-c", SPACY, path, batch)
        output = ("-o", self.folder / "out.csv", "--force")
        return measure(*LINGRULES, "label", path, *(MODELS | TRANSFORMERS)[name], *arguments, *output)

    def _cost(self, name: str) -> Cost:
        """That of all the comments. A sample's is scaled up, with the start-up counted once."""
        if name not in SAMPLES:
            return self.run(name, self.comments)
        start_up, sampled = (self.run(name, self.sample(size)) for size in (1, SAMPLES[name]))
        scaled = (sampled.seconds - start_up.seconds) * self.count / SAMPLES[name]
        return sampled._replace(seconds=start_up.seconds + scaled)

    def short(self) -> Iterator[str | Table]:
        rows = []
        for name in (*MODELS, PARSER, *TRANSFORMERS):
            seconds, _, megabytes = self.cost(name)
            rate, ratio = self.count / seconds, self.cost(PARSER).seconds / seconds
            rows.append(
                [name, f"{rate:,.0f}", times(ratio), f"{megabytes:,.0f}", f"{1e9 / rate / 86_400:,.1f}"]
            )
        header = ["Model", "Texts a second", "Against spaCy", "Peak MB", "Days for a billion"]
        yield Table(f"{self.count:,} Reddit comments (GoEmotions) of a sentence or two", header, rows, [])
        precision = json.loads((self.folder / "out.csv.manifest.json").read_bytes())["model"]["precision"]
        beliefs, humility = (
            self.cost(slow).seconds / self.cost(quick).seconds
            for slow, quick in zip(TRANSFORMERS, (FAST, HUMILITY), strict=True)
        )
        yield SHORT.format(*SAMPLES.values(), beliefs=beliefs, humility=humility, precision=precision)

    def long(self) -> Iterator[str | Table]:
        parts = iter(read_texts([self.data / "humility" / "forums.csv"], "text"))
        posts = ["\n\n".join(filter(None, islice(parts, LONG_PARTS))) for _ in range(LONG_POSTS)]
        path = self.write({"text": post} for post in posts)
        costs = {name: self.run(name, path, batch=16) for name in (RULES, HUMILITY, PARSER)}
        rows = [
            [
                name,
                f"{len(posts) / seconds:,.0f}",
                times(costs[PARSER].seconds / seconds),
                f"{megabytes:,.0f}",
            ]
            for name, (seconds, _, megabytes) in costs.items()
        ]
        words = sum(len(post.split()) for post in posts) / len(posts)
        yield f"## Long posts\n\nEach of these texts joins {LONG_PARTS} posts from debate forums."
        header = ["Model", "Texts a second", "Against spaCy", "Peak MB"]
        yield Table(f"The default models on {len(posts)} texts of about {words:.0f} words", header, rows, [])

    def growth(self) -> Iterator[str | Table]:
        rows = []
        for name, size in ((FAST, 20_000), (HUMILITY, 20_000), (RULES, 5000)):
            small, large = (self.run(name, self.write(self.distinct(count))) for count in (size, 10 * size))
            ratios = times(large.seconds / small.seconds), f"{large.megabytes / small.megabytes:.2f}×"
            rows.append([name, f"{size:,} to {10 * size:,}", *ratios])
        yield "## Ten times the rows\n\nEvery row has a word that no other has, so that no cache can help."
        yield Table("How time and memory grow", ["Model", "Rows", "Time", "Peak memory"], rows, [])

    def others(self) -> Iterator[str]:
        component = [sys.executable, Path(__file__).with_name("component.py"), self.data]
        yield OTHERS.format(
            added=float(subprocess.run(component, capture_output=True, check=True).stdout.split()[0]),
            workers=self.cost(RULES).waited / self.run(RULES, self.comments, "--workers", 2).waited,
            help=measure(*LINGRULES, "--help").seconds,
        )


def times(ratio: float) -> str:
    return f"{ratio:.2g}×" if ratio < 10 else f"{ratio:.0f}×"


OPENING = """\
# Speed and memory

`python benchmarks/speed.py DATA` writes this page. It measures the processor time of `lingrules label` on one
thread, from a compressed file to a CSV file, including the start-up. Rates depend on the machine, so compare
the ratios. This run used {machine}, with Python {python} and spaCy {spacy}."""
SHORT = """\
`fast` is {beliefs:,.0f} times as fast as its task's transformer, and humility's `linear` is {humility:,.0f}
times as fast as its own. The transformers ran on the CPU in {precision}.

The last three rows were timed on random samples of {:,}, {:,} and {:,} comments, and scaled up. The last
column is arithmetic, and assumes texts like these. Separate files on separate cores share no work, so you can
divide those days by your number of cores."""
OTHERS = """\
## Other measurements

- On text that needs no cleaning, the `self_belief` component adds {added:.0f}% to spaCy's own time.
- With two workers, `rules` finishes {workers:.1f} times as soon as with one.
- `lingrules --help` takes {help:.2f} seconds."""
PARTS = ("short", "long", "growth", "others")


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Print this part of the page.")
def main(data: Path, only: tuple[str, ...]) -> None:
    page = [OPENING.format(machine=hardware(), python=platform.python_version(), spacy=version("spacy"))]
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(data, Path(folder))
        for part in (part for name in only or PARTS for part in getattr(benchmark, name)()):
            page.append(part if isinstance(part, str) else as_markdown(part))
            click.echo(page[-1] + "\n")
    if not only:
        (Path(__file__).parents[1] / "docs" / "speed.md").write_text(
            "\n\n".join(page) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
