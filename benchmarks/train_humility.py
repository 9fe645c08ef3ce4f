"""Retrain the logistic models of humility that ship with lingrules, and write their cards.

    python benchmarks/train_humility.py DATA

It takes a few minutes on one core. The settings were chosen on held-out threads of the training files. With
--teacher, `linear` also learns from a transformer's scores for unlabelled texts, which teach.py writes.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import click
import numpy as np
import pandas as pd
from humility_cards import write_humility_card
from scipy.sparse import csr_matrix
from scipy.special import expit, logit
from train_transformer import FILES, training_set, with_made_examples

from lingrules.beliefs.concreteness import load_concreteness
from lingrules.cli.options import FOLDER
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.loading import reader, recipes
from lingrules.linear.material import Taught, fit
from lingrules.linear.ngrams import END, Features, is_cue
from lingrules.linear.subjects import names_a_subject
from lingrules.linear.text_features import common_lists
from lingrules.models.labelling import label_texts
from lingrules.models.storage import shipped_folder
from lingrules.rules.rulebook import load_rulebook
from lingrules.rules.word_lists import group_names, read_words
from lingrules.tasks import HUMILITY, LEXICONS
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.cleaning import clean
from lingrules.text.segments import WORD

POPULATION = "religion.csv"  # the closest to the paper's posts
MIN_COUNT = 3  # rarer features could give away a training text
BASELINE = {"min_count": MIN_COUNT, "shares": (0.35, 0.20, 0.45), "stop_words": False}
LINEAR = {"own_scale": 0.3}
LESSONS = {"post": 29_000, "sentence": 20_000, "tweet": 10_000}  # the most from each of the teacher's sources
LESSON_WEIGHT = 0.3
GROUP_WEIGHT = 4.0
PREJUDICE_ODDS = 8
LENIENCE = 0.65  # scales the thresholds: the codes of the other files are then found better
CONCRETE = 3.6  # on the scale from 1 to 5
REGISTER = ("laughter", "familiar_address")  # word lists that count only where a rule uses them
# Fewer than the stop words, since the synthetic comments show what "all" or "never" says of a group.
JOINING = """a an the is are was were be been am and or of in on at to for with from by as that this who which
it their they have has had do does did""".split()
STEP = 2**-8  # weights are rounded to this, which halves the file


def lessons(path: Path) -> Taught:
    scored = pd.read_csv(path, keep_default_na=False).sample(frac=1, random_state=0)
    chosen = pd.concat(scored[scored["source"] == source][:most] for source, most in LESSONS.items())
    labels, codes = (chosen[list(columns)].to_numpy() for columns in (HUMILITY.labels, HUMILITY.codes))
    return Taught(chosen["text"].tolist(), labels, codes, LESSON_WEIGHT)


def stanceless(data: Path, features: Features, names: set[str]) -> Callable[[str], bool]:
    """A test for the features that `linear` does without.

    Besides groups, topics and `names`, those are informal words, and concrete words that seldom stand in a
    marked span. The marks of the posts that it is calibrated on play no part.
    """
    anywhere: Counter[str] = Counter()
    marked: Counter[str] = Counter()
    for name in set(FILES[HUMILITY]) - {POPULATION}:
        table = pd.read_csv(data / "humility" / name, dtype=str, keep_default_na=False)
        for text, marks in zip(table["text"], table.get("marks", ()), strict=False):
            spans = [text[m["start"] : m["end"]] for m in json.loads(marks or "[]") if m["start"] is not None]
            anywhere.update(set(WORD.findall(text.lower())))
            marked.update(set(WORD.findall(" ".join(spans).lower())))
    lists, ratings = features.rulebook.words, load_concreteness().ratings
    function_words = read_words(LEXICONS / "study" / "stop_words.txt")
    listed = function_words.union(["people"], *lists.values(), *common_lists()["classes"].values())
    usual = marked.total() / anywhere.total()
    concrete = {word + s for word, rating in ratings.items() if rating > CONCRETE for s in ("", "s")} - listed
    words = {word for word in concrete if marked[word] <= max(2, 1.5 * usual * anywhere[word])}
    words = words.union(names - listed, [END, "<negated>", "<reported>"], *(lists[name] for name in REGISTER))
    names_subject = names_a_subject(joining=JOINING)

    def is_stanceless(name: str) -> bool:
        if names_subject(name):
            return True
        if is_cue(name):
            return name.partition(": ")[2] in REGISTER
        return not words.isdisjoint(name.split(" "))

    return is_stanceless


def proper_names(texts: Sequence[str]) -> set[str]:
    """Words such as forum members' names: they mostly have a capital, and are not in our dictionary."""
    inside = Counter(word for text in texts for word in re.findall(r"(?<=[a-z,] )[A-Za-z]\w+", text))
    names = {word.lower() for word in inside if word.istitle() and inside[word] > inside[word.lower()]}
    return names - {*load_concreteness().ratings, *read_words(LEXICONS / "study" / "stop_words.txt")}


def with_prejudice_stressed(dataset: Dataset) -> Dataset:
    """Real posts hold few cases of prejudice, so the synthetic comments that name a group count for more."""
    names = set().union(*group_names().values())

    def stressed(example: Example) -> Example:
        if example.source in FILES[HUMILITY] or names.isdisjoint(WORD.findall(example.text.lower())):
            return example
        return example._replace(weight=GROUP_WEIGHT)

    return Dataset(HUMILITY, list(map(stressed, dataset.examples)))


def train_baseline(name: str, dataset: Dataset) -> LinearLabeller:
    kind, features = reader(name, load_rulebook(HUMILITY), "")
    recipe = recipes(HUMILITY)[name]._replace(**BASELINE)
    names_a_group, names = names_a_subject(topics=False), proper_names(dataset.texts)

    def ignored(word: str) -> bool:
        return word in names or names_a_group(word)

    return fit(kind, name, features, dataset, recipe, seed=0, population=POPULATION, ignored=ignored)


def drop_lone_evidence(labeller: LinearLabeller, dataset: Dataset, taught: Taught | None) -> None:
    """A rare code learns its few texts by heart, so words count for it in full only if two of them agree."""
    texts, model = dataset.texts, labeller.model
    codes = [
        [np.mean([c in j.codes for j in e.judgements]) for c in HUMILITY.codes] for e in dataset.examples
    ]
    if taught:
        texts, codes = [*texts, *taught.texts], [*codes, *taught.codes]
    rows = model.vocabulary.rows(labeller.features.read_text(clean(text).text).names() for text in texts)
    held = csr_matrix((np.sign(rows.values), rows.columns, rows.bounds), (len(texts), len(model.weights)))
    trust = (held.T @ np.array(codes) - 1).clip(0, 1)
    trust[list(map(is_cue, model.vocabulary.names))] = 1
    model.weights *= np.where(model.weights > 0, trust, 1)


def train_linear(data: Path, dataset: Dataset, teacher: Path | None) -> LinearLabeller:
    kind, features = reader("linear", load_rulebook(HUMILITY), "")
    recipe = recipes(HUMILITY)["linear"]._replace(**LINEAR, min_count=MIN_COUNT * (3 if teacher else 1))
    dataset = with_made_examples(with_prejudice_stressed(dataset))
    taught = lessons(teacher) if teacher else None
    names = proper_names([*dataset.texts, *(taught.texts if taught else ())])
    extras = {"ignored": stanceless(data, features, names), "taught": taught}
    labeller = fit(kind, "linear", features, dataset, recipe, seed=0, population=POPULATION, **extras)
    drop_lone_evidence(labeller, dataset, taught)
    thresholds = labeller.model.decision.thresholds
    thresholds[:] = [round(LENIENCE * threshold, 3) for threshold in thresholds]
    return labeller


def raise_prejudice(labeller: LinearLabeller, posts: list[str]) -> None:
    """Multiply the odds of DP, which is so rare in these posts that a calibrated model misses most of it.

    Its threshold moves along, and the arrogant label's prior falls until as many posts get it as before.
    """
    model, code = labeller.model, list(HUMILITY.codes).index("DP")

    def leads() -> np.ndarray:
        probs = pd.DataFrame([found.probs for found in label_texts(labeller, posts) if found.probs])
        return np.log(probs.pop("arrogant").clip(1e-6) / probs.max(axis=1).clip(1e-6)).to_numpy()

    share = (leads() > 0).mean()
    model.intercepts[code] += np.log(PREJUDICE_ODDS)
    thresholds, _, offsets = model.decision
    thresholds[code] = round(float(expit(logit(thresholds[code]) + np.log(PREJUDICE_ODDS))), 3)
    offsets[HUMILITY.labels.index("arrogant")] -= np.quantile(leads(), 1 - share)
    labeller.card["prejudice_odds"] = PREJUDICE_ODDS


def train(name: str, data: Path, dataset: Dataset, teacher: Path | None) -> LinearLabeller:
    labeller = train_linear(data, dataset, teacher) if name == "linear" else train_baseline(name, dataset)
    labeller.model.weights = np.round(labeller.model.weights / STEP) * STEP + 0
    if name == "linear":
        raise_prejudice(labeller, [e.text for e in dataset.examples if e.source == POPULATION])
    return labeller


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option(
    "--teacher", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="What teach.py wrote."
)
@click.option("--only", type=click.Choice(list(recipes(HUMILITY))), multiple=True, help="Train this model.")
def main(data: Path, teacher: Path | None, only: tuple[str, ...]) -> None:
    dataset = training_set(data, HUMILITY)
    for name in only or recipes(HUMILITY):
        labeller = train(name, data, dataset, teacher)
        labeller.save(shipped_folder(HUMILITY, name))
        write_humility_card(labeller, data)
        click.echo(f"{name}: {labeller.describe()['features']:,} features")


if __name__ == "__main__":
    main()
