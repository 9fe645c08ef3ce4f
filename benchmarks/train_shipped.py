"""Retrain the models that ship with lingrules.

    python benchmarks/train_shipped.py DATA_FOLDER --teacher teacher.csv

`teacher.csv` holds a fine-tuned transformer's probabilities for the unlabelled sentences, which the
self-belief models `linear` and `fast` also learn from. If the file does not exist, it is made first:
that takes the `transformers` extra, and about an hour on one core.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.preprocessing import normalize

from lingrules import registry
from lingrules.core import HUMILITY, SELF_BELIEF, Task
from lingrules.datasets import Dataset, Example, Judgement
from lingrules.labelling import label_texts
from lingrules.linear import models
from lingrules.linear.material import Taught, fit
from lingrules.linear.recipes import RECIPES
from lingrules.rulebook import load_rulebook
from lingrules.tables import read_texts
from lingrules.tables.labelled import read_labelled
from lingrules.text.parser import DEFAULT_PARSER, load_parser
from lingrules.text.segments import WORD

FILES = {SELF_BELIEF: ["train.csv"], HUMILITY: ["religion.csv", "debate.csv"]}  # calibrated to the first
MIN_COUNT = 3  # rarer features could give away a training text
TEACHER_WEIGHT = 0.5


def make_teacher(data: Path, output: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        teacher, train = Path(scratch, "teacher"), data / "self_belief" / "train.csv"
        fine_tune = ["train", train, "--model", "hf:FacebookAI/roberta-base", "--epochs", "2", "-o", teacher]
        subprocess.run([sys.executable, "-m", "lingrules", *fine_tune], check=True)
        script = Path(__file__).with_name("teach.py")
        subprocess.run([sys.executable, script, data, teacher, "self_belief", output], check=True)


def read_taught(data: Path, path: Path) -> Taught:
    if not path.exists():
        make_teacher(data, path)
    answers = pd.read_csv(path, index_col="line").sort_index()[list(SELF_BELIEF.labels)].dropna()
    texts = pd.read_json(data / "self_belief" / "unlabelled.jsonl.gz", lines=True)["text"]
    shares = answers.where(answers >= 0.03, 0).to_numpy()  # tiny shares would triple the rows to fit
    return Taught(texts[answers.index].tolist(), shares / shares.sum(axis=1, keepdims=True), TEACHER_WEIGHT)


def word_vectors(data: Path, texts: list[str]) -> dict[str, np.ndarray]:
    """en_core_web_lg's vectors, centred, for the words in enough of these and the unlabelled texts."""
    counts = Counter(word for text in [*texts, *unlabelled(data)] for word in set(WORD.findall(text.lower())))
    vocab = load_parser("en_core_web_lg").vocab
    words = sorted(word for word, count in counts.items() if count >= MIN_COUNT and vocab.has_vector(word))
    vectors = normalize([vocab.get_vector(word) for word in words])
    return dict(zip(words, normalize(vectors - vectors.mean(axis=0)), strict=True))


def rule_examples(task: Task) -> Dataset:
    """The built-in rules' examples, as the rules label them. The training files have few so short."""
    labeller = registry.load(task, "rules")
    texts = [text for rule in load_rulebook(task).rules for text in (*rule.matches, *rule.rejects)]
    found = zip(texts, label_texts(labeller, texts), strict=True)
    return Dataset(
        task, [Example(text, (Judgement(p.label, p.codes),), source="rules") for text, p in found if p.label]
    )


def unlabelled(data: Path) -> list[str]:
    return [text or "" for text in read_texts([data / "self_belief" / "unlabelled.jsonl.gz"])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--teacher", type=Path, help="without it, the models learn from the labels alone")
    parser.add_argument("--only", nargs="+", metavar="TASK-MODEL", help="for example, humility-linear")
    arguments = parser.parse_args()
    for (task, name), recipe in RECIPES.items():
        folder = models.shipped_folder(task, name)
        if arguments.only and folder.name not in arguments.only:
            continue
        dataset = read_labelled([arguments.data / task.name / file for file in FILES[task]], task)
        if not recipe.plain:
            dataset += rule_examples(task)
        distil = arguments.teacher and task == SELF_BELIEF and not recipe.plain
        kind, features = models.reader(name, load_rulebook(task), DEFAULT_PARSER)
        labeller = fit(
            kind,
            name,
            features,
            dataset,
            recipe._replace(min_count=MIN_COUNT),
            seed=0,
            taught=read_taught(arguments.data, arguments.teacher) if distil else None,
            vectors=word_vectors(arguments.data, dataset.texts)
            if task == HUMILITY and not recipe.plain
            else None,
            population=FILES[task][0],
        )
        labeller.save(folder)
        print(folder.name, labeller.describe()["features"], "features", flush=True)


if __name__ == "__main__":
    main()
