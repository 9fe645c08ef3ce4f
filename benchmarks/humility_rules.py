"""Score the humility rules on the training files, apart for the threads that they were written from."""

import zlib
from collections import defaultdict
from dataclasses import replace
from statistics import mean

import click

from benchmarks.texts import labelled
from lingrules.evaluation.metrics import score
from lingrules.io.reading import open_table
from lingrules.models.labelling import label_texts
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.phrases import one_per_phrase
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset
from lingrules.tasks.public import find_set
from training.texts import public_sets

SETS = [each.name for each in public_sets(HUMILITY, "training")]


def halves(name: str) -> tuple[Dataset, Dataset]:
    """The seven in ten threads, or lone texts, that may be read when writing rules, and the others."""
    with open_table(find_set(name).get()) as table:
        dataset = labelled(name, group_column="thread_id" if "thread_id" in table.columns else "id")
    read = [zlib.crc32(str(example.group).encode()) % 10 < 7 for example in dataset.examples]
    return (
        dataset.subset(row for row, found in enumerate(read) if found),
        dataset.subset(row for row, found in enumerate(read) if not found),
    )


def print_scores(rulebook: Rulebook) -> None:
    rules = RuleLabeller(rulebook)
    print(f"| File | Read: label | Unread: texts | Label | Mean of codes | {' | '.join(HUMILITY.labels)} |")
    for name in SETS:
        parts = halves(name)
        read, unread = (score(part, label_texts(rules, part.texts)) for part in parts)
        by_label = [unread["classes"][label]["f1"] for label in HUMILITY.labels]
        figures = " | ".join(f"{x:.2f}" for x in (unread["macro_f1"], unread["codes_macro_f1"], *by_label))
        print(f"| `{name}` | {read['macro_f1']:.2f} | {len(parts[1]):,} | {figures} |")


def print_phrases(rulebook: Rulebook) -> None:
    """How many read texts each phrase matches, and the shares with its code and with any of its label."""
    phrases = RuleLabeller(replace(rulebook, rules=tuple(one_per_phrase(rulebook.rules))))
    matched = defaultdict(list)
    for name in SETS:
        read, _ = halves(name)
        for example, prediction in zip(read.examples, label_texts(phrases, read.texts), strict=True):
            for phrase_id in {item.id for item in prediction.evidence}:
                matched[phrase_id].append(example.judgements[0].codes or ())
    print("| Rule and phrase | Texts | With the code | With a code of its label |")
    for phrase in phrases.rules:
        label, gold = HUMILITY.codes[phrase.label], matched[phrase.id]
        hits = [(phrase.label in codes, label in map(HUMILITY.codes.get, codes)) for codes in gold]
        shares = [f"{mean(column):.2f}" for column in zip(*hits, strict=True)] or ["-", "-"]
        print(f"| {phrase.id} | {len(gold):,} | {' | '.join(shares)} |")


@click.command(help=__doc__)
@click.option("--phrases", is_flag=True, help="Give each phrase's count and precision.")
def main(phrases: bool) -> None:
    (print_phrases if phrases else print_scores)(load_rulebook(HUMILITY))
