"""One row per person, with descriptive statistics and the reliability of each measure."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.columns import SENTENCE_COLUMNS, result_columns
from lingrules.io.names import is_text_name
from lingrules.study.statistics import intervals
from lingrules.study.statistics.lengths import word_counts
from lingrules.study.values import beliefs
from lingrules.study.values.cells import column, part_prefix, refuse_beliefs, strings, text_column_of, unit_of
from lingrules.study.values.people import find_people, steady_columns, text_keys
from lingrules.study.values.tables import Where, plain, rows_where
from lingrules.study.values.totals import without_totals
from lingrules.study.values.variables import Reader, Variable, tasks_in

DESCRIPTIVE_COLUMNS = "measure n mean sd min median max split_n reliability ci_low ci_high".split()
TRAIT_COLUMNS = ["dimension", "valence", "trait", "people", "beliefs"]
_LEAST_FOR_RELIABILITY = 10  # people
_NEGATOR = re.compile(r"\b(?:no|not|never|cannot|rarely|seldom|hardly)\b|n't")
logger = logging.getLogger(__name__)


class Aggregate(NamedTuple):
    """What `aggregate` found.

    Attributes:
        people: A row per person, with the columns that never vary within one, and then the measures.
        descriptives: A row per measure, with its mean, spread and split-half reliability.
        traits: The commonest traits by dimension and valence. It is empty for other tasks than self beliefs.
    """

    people: pd.DataFrame
    descriptives: pd.DataFrame
    traits: pd.DataFrame


def aggregate(data: pd.DataFrame, person_column: str, *, top: int = 5, where: Where = ()) -> Aggregate:
    """Give a row per person: texts, words, rates of labels, codes and dimensions, and mean valence.

    Args:
        data: Labelled texts or sentences, with the columns that `label` writes.
        person_column: The column that tells people, or other units, apart.
        top: How many traits to list for each dimension and valence.
        where: Take only the rows that meet conditions such as `"wave=1"` or `"status!=pilot"`.

    Returns:
        The three tables `people`, `descriptives` and `traits`.
    """
    data = without_totals(plain(data, [person_column], where))
    data = data[rows_where(data, where)].reset_index(drop=True)
    refuse_beliefs(data)
    if not (tasks := tasks_in(data)):
        raise UsageError("The table has no column of labels. Give what `lingrules label` wrote.")
    person_column = column(data, person_column)
    places, ids = pd.factorize(find_people(data, person_column)[1])
    if ids.empty:
        raise LingrulesError(f"The column {person_column!r} is empty. Name the one that tells people apart.")
    stem = next(iter(tasks))
    read = np.where(strings(data[stem]) != "", places, -1)
    texts = pd.factorize(text_keys(data))[0]
    counts = _counts(data, stem, read, texts, len(ids))
    halves = _halves(read, texts, by_sentence=unit_of(data) == "sentence" and counts["texts"].median() < 2)

    measures: dict[str, np.ndarray] = {}
    reliabilities = {}
    for each, task in tasks.items():
        for name, variable in _variables(data, each, task):
            name = _legal(name, [*counts, *measures])
            measures[name] = variable.means(places, len(ids))
            reliabilities[name] = _split_half(*variable.means(halves, 2 * len(ids)).reshape(-1, 2).T)
        if task.finds_beliefs:
            _warn_of_few_beliefs(data, each, task, places)
    found = counts.join(pd.DataFrame(measures))
    if not any(each["split_n"] >= _LEAST_FOR_RELIABILITY for each in reliabilities.values()):
        logger.info(f"Reliability needs {_LEAST_FOR_RELIABILITY} people who each have two or more rows.")

    own = steady_columns(_inputs(data, tasks).drop(columns=person_column, errors="ignore"), places)
    own.insert(0, person_column, ids)
    own = own.rename(columns={name: f"{name}_input" for name in found})
    described = found.agg(["count", "mean", "std", "min", "median", "max"]).T
    described = described.rename(columns={"count": "n", "std": "sd"}).join(pd.DataFrame(reliabilities).T)
    described = described.astype({"n": int, "split_n": "Int64"}).reset_index(names="measure")
    finders = [each for each, task in tasks.items() if f"{each}_trait" in data and task.finds_beliefs]
    traits = _traits(data, finders[0], places, top) if finders else pd.DataFrame(columns=TRAIT_COLUMNS)
    return Aggregate(own.join(found), described.reindex(columns=DESCRIPTIVE_COLUMNS), traits)


def _inputs(data: pd.DataFrame, tasks: dict[str, Task]) -> pd.DataFrame:
    """The columns that `label` did not write, but for the text, which would bring its line breaks along."""
    results = list(tasks)
    for stem, task in tasks.items():
        results += (stem + name.removeprefix(task.name) for name in result_columns(task))
    if (prefix := part_prefix(data)) is not None:
        results += (prefix + name for name in SENTENCE_COLUMNS)
    inputs = data.drop(columns=results, errors="ignore")
    with suppress(UsageError):
        if is_text_name(text := text_column_of(inputs, None)):
            return inputs.drop(columns=text)
    return inputs


def _counts(data: pd.DataFrame, stem: str, places: np.ndarray, texts: np.ndarray, size: int) -> pd.DataFrame:
    """Each person's labelled texts, sentences and words."""
    rows = pd.DataFrame({"person": places, "text": texts})[places >= 0]
    counts = pd.DataFrame({"texts": np.bincount(rows.drop_duplicates()["person"], minlength=size)})
    if unit_of(data) == "sentence":
        counts["sentences"] = np.bincount(rows["person"], minlength=size)
    if (words := word_counts(data, stem)) is not None:
        counts["words"] = Variable.of(words).sums(places, size)[0].astype(int)
    return counts


def _variables(data: pd.DataFrame, stem: str, task: Task) -> Iterator[tuple[str, Variable]]:
    """The measures, with names such as `humility_humble`."""
    wanted = [f"{stem}={label}" for label in (task.labels if task.has_labels else task.findings)]
    for part in ("codes", "valence", "dimension", "pole"):
        # A model without codes or beliefs leaves their column blank, which is no rate of zero.
        if f"{stem}_{part}" in data.columns and strings(data[f"{stem}_{part}"]).str.strip(";").ne("").any():
            wanted.append(f"{stem}_{part}")
    found = Reader(data).with_moodless(data, wanted)
    for name in sorted(found, key=lambda name: name.endswith(beliefs.WITHOUT_MOODS)):
        yield f"{stem}_{name.partition('=')[2]}" if "=" in name else name, found[name]


def _legal(name: str, taken: list[str]) -> str:
    """A name that R and SPSS both take as it is."""
    name = re.sub(r"\W+", "_", name)[:60].rstrip("_")
    return f"{name}_{len(taken)}" if name.lower() in map(str.lower, taken) else name


def _halves(places: np.ndarray, texts: np.ndarray, by_sentence: bool) -> np.ndarray:
    """Each row's place among twice as many: two per person, for their odd texts and their even ones."""
    turns = pd.Series(np.arange(len(texts)) if by_sentence else texts).groupby(places).rank("dense")
    return np.where(places < 0, -1, 2 * places + turns.to_numpy(int) % 2)


def _split_half(odd: np.ndarray, even: np.ndarray) -> dict[str, float]:
    """The halves' correlation, stepped up by Spearman and Brown's formula, and never below 0."""
    both = ~np.isnan(odd + even)
    odd, even, size = odd[both], even[both], int(both.sum())
    if size < _LEAST_FOR_RELIABILITY or not (np.ptp(odd) and np.ptp(even)):
        return {"split_n": size}
    r = np.maximum(intervals.correlation(np.corrcoef(odd, even)[0, 1], 1 / (size - 3)), 0)
    return {"split_n": size, **dict(zip(DESCRIPTIVE_COLUMNS[-3:], 2 * r / (1 + r), strict=True))}


def _warn_of_few_beliefs(data: pd.DataFrame, stem: str, task: Task, places: np.ndarray) -> None:
    people = places.max() + 1
    believers = np.unique(places[strings(data[stem]).isin(task.findings) & (places >= 0)])
    if (silent := people - len(believers)) > people / 2:
        warnings.warn(
            f"{silent:,} of {people:,} people have no belief at all, so most rates are zero and most "
            "valences are missing. Gather more text for each, or compare groups with `lingrules compare`.",
            stacklevel=3,
        )


def _traits(data: pd.DataFrame, stem: str, places: np.ndarray, top: int) -> pd.DataFrame:
    """The traits that most people state, so that one person's refrain does not lead the table."""
    parts = ["trait", "negated", "valence", "dimension"]
    cells = data.reindex(columns=[f"{stem}_{part}" for part in parts]).apply(strings).set_axis(parts, axis=1)
    cells = cells.assign(person=places)[(cells["trait"] != "") & (places >= 0)]
    rows = []
    for trait, *lists, person in cells.itertuples(index=False):
        traits = beliefs.entries(trait)
        padded = (beliefs.entries(cell) + [""] * len(traits) for cell in lists)
        for words, negated, valence, dimension in zip(traits, *padded, strict=False):
            stated = _stated(words, negated == "true")
            rows.append((dimension or beliefs.OTHER, int(float(valence or 0)), stated, person))
    found = pd.DataFrame(rows, columns=[*TRAIT_COLUMNS[:3], "person"]).groupby(TRAIT_COLUMNS[:3])["person"]
    table = found.agg(people="nunique", beliefs="size").reset_index()
    order = table["dimension"].map({name: place for place, name in enumerate(beliefs.DIMENSIONS)})
    table = table.assign(order=order).sort_values(
        ["order", "valence", "people", "beliefs"], ascending=[True, False, False, False]
    )
    return table.groupby(TRAIT_COLUMNS[:2]).head(top)[TRAIT_COLUMNS].reset_index(drop=True)


def _stated(words: str, negated: bool) -> str:
    words = " ".join(words.replace("’", "'").split())
    return f"not {words}" if negated and not _NEGATOR.search(words) else words
