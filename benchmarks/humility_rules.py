"""Score the humility rules on the training files, apart for the threads that they were written from.

python benchmarks/humility_rules.py DATA_FOLDER [--phrases]
"""

import argparse
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from statistics import mean

from lingrules.evaluation.metrics import score
from lingrules.io.reading import open_table
from lingrules.models.labelling import label_texts
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.phrases import one_per_phrase
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset
from lingrules.tasks.labelled import read_labelled

FILES = ("religion.csv", "eastern.csv", "forums.csv", "general.csv", "everyday.csv", "debate.csv")


def halves(path: Path) -> tuple[Dataset, Dataset]:
    """The seven in ten threads, or lone texts, that may be read when writing rules, and the others."""
    with open_table(path) as table:
        group = "thread_id" if "thread_id" in table.columns else "id"
    dataset = read_labelled(path, HUMILITY, group_column=group)
    read = [zlib.crc32(str(example.group).encode()) % 10 < 7 for example in dataset.examples]
    return (
        dataset.subset(row for row, found in enumerate(read) if found),
        dataset.subset(row for row, found in enumerate(read) if not found),
    )


def print_scores(rulebook: Rulebook, folder: Path) -> None:
    rules = RuleLabeller(rulebook)
    print(f"| File | Read: label | Unread: texts | Label | Mean of codes | {' | '.join(HUMILITY.labels)} |")
    for name in FILES:
        parts = halves(folder / name)
        read, unread = (score(part, label_texts(rules, part.texts)) for part in parts)
        by_label = [unread["classes"][label]["f1"] for label in HUMILITY.labels]
        figures = " | ".join(f"{x:.2f}" for x in (unread["macro_f1"], unread["codes_macro_f1"], *by_label))
        print(f"| `{name}` | {read['macro_f1']:.2f} | {len(parts[1]):,} | {figures} |")


def print_phrases(rulebook: Rulebook, folder: Path) -> None:
    """How many read texts each phrase matches, and the shares with its code and with any of its label."""
    phrases = RuleLabeller(replace(rulebook, rules=tuple(one_per_phrase(rulebook.rules))))
    matched = defaultdict(list)
    for name in FILES:
        read, _ = halves(folder / name)
        for example, prediction in zip(read.examples, label_texts(phrases, read.texts), strict=True):
            for phrase_id in {item.id for item in prediction.evidence}:
                matched[phrase_id].append(example.judgements[0].codes or ())
    print("| Rule and phrase | Texts | With the code | With a code of its label |")
    for phrase in phrases.rules:
        label, gold = HUMILITY.codes[phrase.label], matched[phrase.id]
        hits = [(phrase.label in codes, label in map(HUMILITY.codes.get, codes)) for codes in gold]
        shares = [f"{mean(column):.2f}" for column in zip(*hits, strict=True)] or ["-", "-"]
        print(f"| {phrase.id} | {len(gold):,} | {' | '.join(shares)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds the training files in humility/")
    parser.add_argument("--phrases", action="store_true", help="give each phrase's count and precision")
    arguments = parser.parse_args()
    (print_phrases if arguments.phrases else print_scores)(
        load_rulebook(HUMILITY), arguments.data / "humility"
    )


if __name__ == "__main__":
    main()
