"""What ranked candidates are worth against a random sample, simulated on the training files.

A model learns from a few random texts, and picks more from a pool. The files' labels stand in for the
coders. The model is trained again with each pick, and scored on other texts.
"""

import random
import warnings
from collections.abc import Iterator
from statistics import fmean, stdev

import click
from sklearn.metrics import average_precision_score

from benchmarks.texts import labelled
from lingrules import registry
from lingrules.core import Labeller
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.models.labelling import label_texts
from lingrules.run.ranking import Ranking, measures_for
from lingrules.run.search import Entry
from lingrules.tasks.dataset import Dataset, Example

START, ADDED, POOL, TEST = 300, 200, 2000, 1000
SETS, SOUGHT = ("humility/everyday", "humility/forums", "humility/general"), ("RL", "MF", "DAL", "DP")


def has(example: Example, target: str) -> bool:
    label, codes = example.judgements[0]
    return target in (label, *(codes or ()))


def split(dataset: Dataset, seed: int) -> tuple[list[Example], list[Example], list[Example]]:
    """The first texts, the pool and the test texts. No test text shares a thread with the others."""
    shuffled = random.Random(seed).sample(list(dataset.examples), len(dataset))
    test, threads = shuffled[:TEST], {example.group for example in shuffled[:TEST]} - {None}
    rest = [example for example in shuffled[TEST:] if example.group not in threads]
    return rest[:START], rest[START : START + POOL], test


def precision(model: Labeller, test: list[Example], targets: tuple[str, ...]) -> float:
    """The mean of the targets' average precision, which needs no threshold."""
    found = label_texts(model, [example.text for example in test])
    chances = [(each.probs or {}) | (each.code_probs or {}) for each in found]
    return fmean(
        average_precision_score([has(e, target) for e in test], [each.get(target, 0) for each in chances])
        for target in targets
    )


def picks(
    model: Labeller, pool: list[Example], sought: tuple[str, ...]
) -> Iterator[tuple[str, list[Example]]]:
    measures = measures_for(model.task, sought, (), uncertain=True)
    entries = [Entry(0, number, {}, example.text, "") for number, example in enumerate(pool)]
    ranked = Ranking(ADDED, model, measures).rank([entries])
    yield "At random", pool[:ADDED]
    yield "--uncertain", [pool[item.entry.number] for item in ranked["uncertain"]]
    numbers = {item.entry.number for target in sought for item in ranked[target][: ADDED // len(sought)]}
    yield "--code", [pool[number] for number in sorted(numbers)]


def simulate(dataset: Dataset, name: str, sought: tuple[str, ...], repeats: int) -> Iterator[list[str]]:
    task, figures = dataset.task, {}
    for seed in range(repeats):
        start, pool, test = split(dataset, seed)
        model = registry.train(Dataset(task, start), name)
        before = precision(model, test, sought)
        for way, picked in picks(model, pool, sought):
            after = precision(registry.train(Dataset(task, start + picked), name), test, sought)
            found = sum(any(has(example, target) for target in sought) for example in picked)
            per_100 = 100 / len(picked)
            figures.setdefault(way, []).append((found * per_100, 100 * (after - before) * per_100))
    for way, rows in figures.items():
        cells = (f"{fmean(each):.1f} ± {stdev(each) / repeats**0.5:.1f}" for each in zip(*rows, strict=True))
        yield [f"{task.name}: {', '.join(sought)}", way, *cells]


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(2), default=4, show_default=True)
def main(repeats: int) -> None:
    warnings.simplefilter("ignore")  # that so few texts are not calibrated
    dataset = labelled(*SETS)
    rows = list(simulate(dataset, "linear", SOUGHT, repeats))
    header = ("Sought", "Picked", "Texts that have one", "Gain in average precision (points)")
    notes = [f"The mean and standard error of {repeats} repeats."]
    click.echo(as_markdown(Table("Per 100 texts coded", header, rows, notes, keys=2)))
