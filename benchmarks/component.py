"""How much time the `self_belief` component adds to en_core_web_sm, on text that needs no cleaning.

python benchmarks/component.py DATA_FOLDER
"""

import argparse
import random
import time
from pathlib import Path

import spacy

from lingrules.io.reading import read_texts
from lingrules.text.cleaning import clean

TEXTS, BATCH = 4000, 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    texts = read_texts([parser.parse_args().data / "comments.jsonl.gz"])
    texts = random.Random(0).sample([text for text in texts if text and clean(text).text == text], TEXTS)
    alone, with_component = spacy.load("en_core_web_sm"), spacy.load("en_core_web_sm")
    with_component.add_pipe("self_belief")
    seconds = {alone: 0.0, with_component: 0.0}
    for start in range(0, TEXTS, BATCH):  # in turns, so that a change in load affects both
        for nlp in (alone, with_component)[:: 1 if start // BATCH % 2 else -1]:
            began = time.process_time()
            list(nlp.pipe(texts[start : start + BATCH]))
            seconds[nlp] += time.process_time() - began
    print(f"{100 * (seconds[with_component] / seconds[alone] - 1):.1f} % added")


if __name__ == "__main__":
    main()
