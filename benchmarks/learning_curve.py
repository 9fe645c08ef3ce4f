"""How well `linear` learns a new construct from few coded texts, beside a plain scikit-learn pipeline.

The constructs are made from the training sets, and have no rules or word lists. The teacher stands in for a
language model: it is a `linear` that learned from 3,000 other coded texts, and scores 3,000 more at most.
"""

import random
import tempfile
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

import click
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline, make_union

from benchmarks.texts import labelled
from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.models.labelling import label_texts
from lingrules.models.teaching import Teacher, teach
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled
from lingrules.tasks.public import find_set

SIZES, TEST, TEACHING = (100, 200, 500, 1000), 1000, 3000


def relabelled(dataset: Dataset, label_of: Callable[[Example], str | None]) -> Dataset:
    pairs = [(example, label) for example in dataset.examples if (label := label_of(example))]
    task = Task("construct", dict.fromkeys(sorted({label for _, label in pairs}), ""))
    return Dataset(task, [Example(e.text, (Judgement(label),), e.group) for e, label in pairs])


def constructs() -> Iterator[tuple[str, Dataset]]:
    beliefs = labelled("self_belief/train", "self_belief/train_profiles", "self_belief/train_tweets")
    single = beliefs.subset(row for row, e in enumerate(beliefs.examples) if len(e.marks or ()) == 1)
    yield "A belief's valence", relabelled(single, lambda e: str(e.marks[0].valence))
    yield "A belief's dimension", relabelled(single, lambda e: e.marks[0].dimension)
    for title, name, code in (
        ("Personal attacks (AH)", "humility/general", "AH"),
        ("Personal beliefs (APB)", "humility/eastern", "APB"),
        ("Condescension (CA)", "humility/forums", "CA"),
    ):
        yield title, relabelled(labelled(name), lambda e, code=code: str(code in e.judgements[0].codes))
    moderated = Task("construct", {"0": "", "1": ""})
    path = find_set("humility/debate").get()
    yield "Ad hominem, by moderators", read_labelled(path, moderated, label_columns=["moderated_ad_hominem"])


def split(dataset: Dataset, seed: int) -> tuple[Dataset, Dataset]:
    """The shuffled texts to learn from, and test texts that share no thread with them."""
    groups = sorted({example.group or example.text for example in dataset.examples})
    random.Random(seed).shuffle(groups)
    places = {group: place for place, group in enumerate(groups)}
    ordered = sorted(dataset.examples, key=lambda example: places[example.group or example.text])
    tested = {example.group or example.text for example in ordered[:TEST]}
    rest = [example for example in ordered if (example.group or example.text) not in tested]
    random.Random(seed).shuffle(rest)
    return Dataset(dataset.task, rest), Dataset(dataset.task, ordered[:TEST])


def truth(dataset: Dataset) -> list[str]:
    return [example.judgements[0].label for example in dataset.examples]


def macro_f1(labeller: Labeller, test: Dataset) -> float:
    return f1_score(truth(test), [each.label for each in label_texts(labeller, test.texts)], average="macro")


def baseline(coded: Dataset, test: Dataset) -> float:
    """TF-IDF of words and characters, with balanced classes."""
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    pipeline = make_pipeline(make_union(words, characters), LogisticRegression(class_weight="balanced"))
    return f1_score(truth(test), pipeline.fit(coded.texts, truth(coded)).predict(test.texts), average="macro")


def curve(dataset: Dataset, seed: int, scores: Path) -> Iterator[tuple[float, float, float]]:
    pool, test = split(dataset, seed)
    others = pool.subset(range(max(SIZES), len(pool)))
    teacher = registry.train(others.subset(range(min(TEACHING, len(others)))), "linear")
    corpus = (pool.texts[: max(SIZES)] + others.texts[::-1])[:TEACHING]
    for size in SIZES:
        coded = pool.subset(range(size))
        taught = teach(dataset.task, Teacher("linear", "", lambda: teacher), corpus[size:], scores)
        alone, pupil = (registry.train(coded, "linear", taught=each) for each in (None, taught))
        yield baseline(coded, test), macro_f1(alone, test), macro_f1(pupil, test)


@click.command(help=__doc__)
@click.option("--draws", default=1, show_default=True)
def main(draws: int) -> None:
    warnings.simplefilter("ignore")  # that so few texts are not calibrated
    found = {}
    for title, dataset in constructs():
        for seed in range(draws):
            with tempfile.TemporaryDirectory() as folder:
                found[title, seed] = list(curve(dataset, seed, Path(folder, "scores.npz")))

    def means(keys: list[tuple[str, int]], size: int) -> list[str]:
        return [
            f"{fmean(each):.3f}" for each in zip(*(found[k][SIZES.index(size)] for k in keys), strict=True)
        ]

    models = ["scikit-learn", "linear", "With a teacher"]
    rows = [[f"{size:,}", *means(list(found), size)] for size in SIZES]
    click.echo(as_markdown(Table("Mean macro-F1 over the constructs", ["Coded texts", *models], rows)))
    titles = dict.fromkeys(title for title, _ in found)
    rows = [[title, *means([key for key in found if key[0] == title], 200)] for title in titles]
    click.echo(as_markdown(Table("Each construct, from 200 coded texts", ["Construct", *models], rows)))
