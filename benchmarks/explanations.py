"""Measure the explanations of the logistic models on texts that they were not trained on.

The shipped self-belief models explain the test sets. Humility's test posts have no marked words, so `linear`
is trained again without an eighth of its real texts, and explains those.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean, stdev
from typing import NamedTuple

import click
import pandas as pd

from benchmarks.texts import held_out_humility, labelled
from lingrules import registry
from lingrules.core import Labeller, Prediction
from lingrules.explanations.building import explain_text
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.dataset import Example
from training.texts import public_sets

EXPLAINED = 300  # texts for each model; the evidence is measured on all
Span = tuple[int, int]
Observations = Iterator[tuple[str, float]]


class Case(NamedTuple):
    text: str
    marks: dict[str, list[Span]]  # the words that show each true code, or the true label


def as_case(example: Example) -> Case:
    (label, codes), marks = example.judgements[0], defaultdict(list)
    for mark in example.marks or ():
        if mark.start is not None and (not mark.code or mark.code in (codes or ())):
            marks[mark.code or label].append(mark[:2])
    return Case(example.text, marks)


def random_like(text: str, span: Span, chance: random.Random) -> Span:
    """As many words, from anywhere in the text."""
    words = [match.span() for match in re.finditer(r"\S+", text)]
    size = len(text[slice(*span)].split())
    first = chance.randint(0, len(words) - size)
    return words[first][0], words[first + size - 1][1]


def overlaps(span: Span, marks: Sequence[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in marks)


def of_evidence(case: Case, found: Prediction, chance: random.Random) -> Observations:
    """For each piece of evidence of a label or code that is rightly given."""
    for _, target, start, end, *_ in found.evidence:
        if target in (found.label, *(found.codes or ())) and (marks := case.marks.get(target)):
            yield "Evidence overlaps the marked words", overlaps((start, end), marks)
            yield "A random phrase does", overlaps(random_like(case.text, (start, end), chance), marks)
            yield "Words in a phrase", len(case.text[start:end].split())


def of_explanation(labeller: Labeller, text: str, chance: random.Random) -> Observations:
    shown = explain_text(labeller, text)
    accounts = [account for account in shown.accounts if account.given and account.score and account.rows]
    for account in accounts:
        sizes, rest = [abs(row.weight or 0) for row in account.rows], abs(account.rest or 0)
        yield "Share of the weight in the rows", sum(sizes) / (sum(sizes) + rest)
        yield "The rest outweighs every row", rest > max(sizes)
    own = (a for a in accounts if labeller.task.codes.get(a.target, a.target) == shown.label)
    if rows := [row for account in own for row in account.rows if row.role == "for"]:
        top = max(rows, key=lambda row: row.weight or 0)[1:3]
        cut = [f"{text[:start]} {text[end:]}" for start, end in (top, random_like(text, top, chance))]
        changes = [found.label != shown.label for found in label_texts(labeller, cut)]
        yield "Deleting the top phrase changes the label", changes[0]
        yield "Deleting a random phrase does", changes[1]


def measure(labeller: Labeller, cases: list[Case]) -> dict[str, str]:
    chance, values = random.Random(0), defaultdict(list)
    results = list(zip(cases, label_texts(labeller, [case.text for case in cases]), strict=True))
    texts = [case.text for case, found in results if found.label in labeller.task.findings]
    texts = chance.sample(texts, min(EXPLAINED, len(texts)))
    for observations in (
        *(of_evidence(case, found, chance) for case, found in results),
        *(of_explanation(labeller, text, chance) for text in texts),
    ):
        for name, value in observations:
            values[name].append(float(value))
    counts = {"Phrases; texts": f"{len(values['Words in a phrase'])}; {len(texts)}"}
    return {
        name: f"{mean(v):.2f} ± {1.96 * stdev(v) / len(v) ** 0.5:.2f}" for name, v in values.items()
    } | counts


@click.command(help=__doc__)
def main() -> None:
    labeller, held = held_out_humility()
    cases = [as_case(example) for example in held.examples if example.marks is not None]
    columns = {"Humility `linear`": measure(labeller, cases)}
    tests = labelled(*(each.name for each in public_sets(SELF_BELIEF, "testing")))
    for name in ("linear", "fast"):
        columns[f"Self-belief `{name}`"] = measure(
            registry.load(SELF_BELIEF, name), [*map(as_case, tests.examples)]
        )
    click.echo(f"| | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, row in pd.DataFrame(columns).iterrows():
        click.echo(f"| {name} | {' | '.join(row)} |")
