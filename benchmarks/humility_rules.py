"""Score the humility rules on the training files, apart for the threads that they were written from.

python benchmarks/humility_rules.py DATA_FOLDER
"""

import argparse
import zlib
from pathlib import Path

from lingrules import registry
from lingrules.evaluation.metrics import score
from lingrules.models.labelling import label_texts
from lingrules.tables.labelled import read_labelled
from lingrules.tasks import HUMILITY


def was_read(thread: str) -> bool:
    """Whether the thread is among the seven in ten whose texts may be read when writing rules."""
    return zlib.crc32(thread.encode()) % 10 < 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds humility/religion.csv and humility/debate.csv")
    folder = parser.parse_args().data / "humility"
    rules = registry.load(HUMILITY, "rules")
    print(f"| File | Threads | Texts | Label | Mean of codes | {' | '.join(HUMILITY.labels)} |")
    for name in ("religion.csv", "debate.csv"):
        dataset = read_labelled(folder / name, HUMILITY)
        read = [was_read(example.group or "") for example in dataset.examples]
        for title, wanted in (("read", True), ("unread", False)):
            part = dataset.subset(row for row, found in enumerate(read) if found == wanted)
            scores = score(part, label_texts(rules, part.texts))
            by_label = [scores["classes"][label]["f1"] for label in HUMILITY.labels]
            figures = " | ".join(
                f"{x:.2f}" for x in (scores["macro_f1"], scores["codes_macro_f1"], *by_label)
            )
            print(f"| `{name}` | {title} | {len(part):,} | {figures} |")


if __name__ == "__main__":
    main()
