"""Speed and memory of `lingrules label`, file to file with start-up, as ratios within one run.

Use a quiet machine with two cores or more. A whole run rewrites the end of docs/large-corpora.md, and with
--only it just prints.
"""

import gzip
import json
import pickle
import platform
import random
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import click
import spacy
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.texts import comments, labelled, texts_of
from benchmarks.timing import LINGRULES, Cost, hardware, measure
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.text.cleaning import clean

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
FAST, LINEAR, _, HUMILITY, _ = MODELS
PARSER = "spaCy's en_core_web_sm alone"
PEER = "scikit-learn's TF-IDF, labels only"
SAMPLES = {PARSER: 6000} | dict.fromkeys(TRANSFORMERS, 500)  # these are too slow to time on all the comments
LONG_POSTS, LONG_PARTS = 300, 10  # each joins this many posts from debate forums
SPACY = """import gzip, json, sys, spacy
texts = (json.loads(line)["text"] for line in gzip.open(sys.argv[1]))
for _ in spacy.load("en_core_web_sm").pipe(texts, batch_size=int(sys.argv[2])): pass"""
SKLEARN = """import csv, gzip, json, pickle, sys
model, rows = pickle.load(open(sys.argv[2], "rb")), list(map(json.loads, gzip.open(sys.argv[1])))
found = model.predict([row["text"] for row in rows])
csv.writer(open(sys.argv[3], "w")).writerows([*row.values(), label] for row, label in zip(rows, found))"""


class Benchmark:
    def __init__(self, folder: Path) -> None:
        self.folder, self.count = folder, len(comments())
        self.comments = self.write(self.records(), "comments")
        self.cost = cache(self._cost)

    def records(self) -> Iterator[dict[str, str]]:
        return ({"id": f"{number:07}", "text": text} for number, text in enumerate(comments()))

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

    def run(self, name: str, path: Path, workers: int = 1, batch: int = 256) -> Cost:
        if name == PARSER:
            return measure(sys.executable, "-c", SPACY, path, batch)
        if name == PEER:
            return measure(sys.executable, "-c", SKLEARN, path, self.peer(), self.folder / "peer.csv")
        output = ("-o", self.folder / "out.csv", "--force")
        return measure(
            *LINGRULES, "label", path, *(MODELS | TRANSFORMERS)[name], "--workers", workers, *output
        )

    def peer(self) -> Path:
        """A bare pipeline, trained on the Reddit sentences. It cleans nothing, and gives no evidence."""
        dataset, path = labelled("self_belief/train"), self.folder / "peer.pickle"
        pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), min_df=2), LogisticRegression())
        path.write_bytes(
            pickle.dumps(pipeline.fit(dataset.texts, [e.judgements[0].label for e in dataset.examples]))
        )
        return path

    def _cost(self, name: str) -> Cost:
        """That of all the comments. A sample's is scaled up, with the start-up counted once."""
        if name not in SAMPLES:
            return self.run(name, self.comments)
        start_up, sampled = (self.run(name, self.sample(size)) for size in (1, SAMPLES[name]))
        scaled = (sampled.seconds - start_up.seconds) * self.count / SAMPLES[name]
        return sampled._replace(seconds=start_up.seconds + scaled)

    def short(self) -> Iterator[str | Table]:
        rows = []
        for name in (*MODELS, PEER, PARSER, *TRANSFORMERS):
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
        parts = iter(texts_of("humility/forums"))
        posts = ["\n\n".join(islice(parts, LONG_PARTS)) for _ in range(LONG_POSTS)]
        path = self.write({"text": post} for post in posts)
        costs = {name: self.run(name, path, batch=16) for name in (LINEAR, HUMILITY, PARSER)}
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
        yield f"### Long posts\n\nEach of these texts joins {LONG_PARTS} posts from debate forums."
        header = ["Model", "Texts a second", "Against spaCy", "Peak MB"]
        yield Table(f"The default models on {len(posts)} texts of about {words:.0f} words", header, rows, [])

    def growth(self) -> Iterator[str | Table]:
        rows = []
        for name, size in ((FAST, 20_000), (HUMILITY, 20_000), (LINEAR, 5000)):
            small, large = (self.run(name, self.write(self.distinct(count))) for count in (size, 10 * size))
            ratios = times(large.seconds / small.seconds), f"{large.megabytes / small.megabytes:.2f}×"
            rows.append([name, f"{size:,} to {10 * size:,}", *ratios])
        yield "### Ten times the rows\n\nEach row has a word of its own. Memory levels off as caches fill."
        yield Table("How time and memory grow", ["Model", "Rows", "Time", "Peak memory"], rows, [])

    def others(self) -> Iterator[str]:
        yield OTHERS.format(
            added=added_by_component(),
            workers=self.cost(LINEAR).waited / self.run(LINEAR, self.comments, workers=2).waited,
            help=measure(*LINGRULES, "--help").seconds,
        )


def added_by_component(count: int = 4000, batch: int = 100) -> float:
    """The share that `self_belief` adds to the time of en_core_web_sm, on text that needs no cleaning."""
    texts = random.Random(0).sample([text for text in comments() if clean(text).text == text], count)
    alone, with_component = spacy.load("en_core_web_sm"), spacy.load("en_core_web_sm")
    with_component.add_pipe("self_belief")
    seconds = {alone: 0.0, with_component: 0.0}
    for start in range(0, count, batch):  # in turns, so that a change in load affects both
        for nlp in (alone, with_component)[:: 1 if start // batch % 2 else -1]:
            began = time.process_time()
            list(nlp.pipe(texts[start : start + batch]))
            seconds[nlp] += time.process_time() - began
    return seconds[with_component] / seconds[alone] - 1


def times(ratio: float) -> str:
    return f"{ratio:.2g}×" if ratio < 10 else f"{ratio:.0f}×"


OPENING = """\
## Speed and memory

`python -m benchmarks speed` measures the processor time of `lingrules label` on one thread, from a compressed
file to a CSV file, with the start-up. Rates depend on the machine, so compare the ratios. This run used
{machine}, with Python {python} and spaCy {spacy}."""
SHORT = """\
`fast` is {beliefs:,.0f} times as fast as its task's transformer, and humility's `linear` is {humility:,.0f}
times as fast as its own. The transformers ran on the CPU in {precision}. spaCy ran as it is installed, while
lingrules gets the same parses sooner, through caches and NumPy's matrix products.

The last three rows were timed on random samples of {:,}, {:,} and {:,} comments, and scaled up. The last
column is arithmetic, and assumes one core and texts like these."""
OTHERS = """\
### Other measurements

- On text that needs no cleaning, the `self_belief` component adds {added:.0%} to spaCy's own time.
- With two workers, self-belief `linear` finishes {workers:.1f} times as soon as with one.
- `lingrules --help` takes {help:.2f} seconds."""
PARTS = ("short", "long", "growth", "others")


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Print this part of the page.")
def main(only: tuple[str, ...]) -> None:
    page = [OPENING.format(machine=hardware(), python=platform.python_version(), spacy=version("spacy"))]
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder))
        for part in (part for name in only or PARTS for part in getattr(benchmark, name)()):
            page.append(part if isinstance(part, str) else as_markdown(part))
            click.echo(page[-1] + "\n")
    if not only:
        path = Path(__file__).parents[1] / "docs" / "large-corpora.md"
        before = path.read_text("utf-8").partition(OPENING.splitlines()[0])[0]
        path.write_text(before + "\n\n".join(page) + "\n", encoding="utf-8")
