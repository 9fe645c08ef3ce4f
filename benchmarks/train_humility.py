"""Retrain the models that ship with lingrules, and write their cards.

    python benchmarks/train_shipped.py DATA --teacher teacher.csv

`teacher.csv` is what teach.py wrote: a fine-tuned transformer's probabilities for unlabelled text, which
the self-belief models `linear` and `fast` also learn from. If the file does not exist, it is made first,
which takes the `transformers` extra and over an hour on one core.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
import numpy as np
import pandas as pd
from cards import test_set, write_card
from sklearn.preprocessing import normalize
from teach import lessons, teach, unlabelled

from lingrules import registry
from lingrules.cli.options import FOLDER
from lingrules.core import Task
from lingrules.models.labelling import label_texts
from lingrules.models.linear import loading as models
from lingrules.models.linear.loading import recipes
from lingrules.models.linear.material import Taught, fit
from lingrules.models.storage import text_hashes
from lingrules.rules.rulebook import load_rulebook
from lingrules.tables.labelled import read_labelled
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.text.parser import DEFAULT_PARSER, load_parser
from lingrules.text.segments import WORD

FILES = {SELF_BELIEF: ["train.csv"], HUMILITY: ["religion.csv", "debate.csv"]}  # calibrated to the first
FINE_TUNING = "--model hf:FacebookAI/roberta-base --epochs 2 --batch-size 32 --learning-rate 4e-5".split()
MIN_COUNT = 3  # rarer features could give away a training text
# More text bears a lighter penalty. Calibrating to slightly more beliefs than the training file has raises
# held-out macro-F1, and keeps the label the likeliest one.
TAUGHT = {"min_count": 5, "strength": 0.25, "shares": (0.20, 0.22, 0.58)}


def taught(data: Path, path: Path) -> Taught:
    if not path.exists():
        with tempfile.TemporaryDirectory() as scratch:
            teacher, train = Path(scratch, "teacher"), data / "self_belief" / "train.csv"
            subprocess.run(
                [sys.executable, "-m", "lingrules", "train", train, *FINE_TUNING, "-o", teacher], check=True
            )
            teach(data, teacher, path)
    answers = pd.read_csv(path, index_col="line").sort_index()[list(SELF_BELIEF.labels)]
    shares = answers.where(answers >= 0.02, 0).to_numpy()  # tiny shares would triple the rows to fit
    texts = lessons(data)
    return Taught([texts[line] for line in answers.index], normalize(shares, "l1"))


def word_vectors(data: Path, texts: list[str]) -> dict[str, np.ndarray]:
    """en_core_web_lg's vectors, centred, for the words in enough of these and the unlabelled texts."""
    counts = Counter(word for text in [*texts, *unlabelled(data)] for word in set(WORD.findall(text.lower())))
    vocab = load_parser("en_core_web_lg").vocab
    words = sorted(word for word, count in counts.items() if count >= MIN_COUNT and vocab.has_vector(word))
    vectors = normalize([vocab.get_vector(word) for word in words])
    return dict(zip(words, normalize(vectors - vectors.mean(axis=0)), strict=True))


def rule_examples(task: Task) -> Dataset:
    """The built-in rules' examples, as the rules label them. The training files have few so short."""
    texts = [text for rule in load_rulebook(task).rules for text in (*rule.matches, *rule.rejects)]
    found = zip(texts, label_texts(registry.load(task, "rules"), texts), strict=True)
    return Dataset(
        task, [Example(t, (Judgement(p.label, p.codes),), source="rules") for t, p in found if p.label]
    )


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--teacher", type=click.Path(dir_okay=False, path_type=Path), required=True)
@click.option("--only", multiple=True, metavar="TASK-MODEL", help="For example, humility-linear.")
def main(data: Path, teacher: Path, only: tuple[str, ...]) -> None:
    for task, name, recipe in [(each, *entry) for each in FILES for entry in recipes(each).items()]:
        folder = models.shipped_folder(task, name)
        if only and folder.name not in only:
            continue
        dataset = read_labelled([data / task.name / file for file in FILES[task]], task)
        tested = text_hashes(test_set(data, task).texts)  # a few stock replies occur in both
        dataset = dataset.subset(np.flatnonzero(~np.isin(text_hashes(dataset.texts), tested)))
        recipe, extras = recipe._replace(min_count=MIN_COUNT), {}
        if not recipe.plain:
            dataset += rule_examples(task)
            if task == HUMILITY:
                extras = {"vectors": word_vectors(data, dataset.texts)}
            else:
                recipe, extras = recipe._replace(**TAUGHT), {"taught": taught(data, teacher)}
        kind, features = models.reader(name, load_rulebook(task), DEFAULT_PARSER)
        labeller = fit(kind, name, features, dataset, recipe, seed=0, population=FILES[task][0], **extras)
        labeller.save(folder)
        write_card(labeller, data, folder)
        click.echo(f"{folder.name}: {labeller.describe()['features']:,} features")


if __name__ == "__main__":
    main()
