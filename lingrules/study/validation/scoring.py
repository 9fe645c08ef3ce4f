"""From filled coding sheets to the model's accuracy, and to prevalence corrected for its errors."""

import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lingrules.core import UNCODED
from lingrules.errors import UsageError
from lingrules.study.statistics import intervals
from lingrules.study.statistics.intervals import Estimate
from lingrules.study.validation.judgements import Judgements, Sheets, read_judgements
from lingrules.study.validation.keys import STRATUM, Key, KeySource, group_names, read_key
from lingrules.study.values.cells import by_value, column
from lingrules.study.values.tables import plain

COLUMNS = ["measure", "group", "label", "coders", "n", "estimate", "ci_low", "ci_high"]
_NEXT_TO_NOTHING = 1e-9
logger = logging.getLogger(__name__)


class Tally(NamedTuple):
    """For one label or code, the strata of the sample."""

    groups: np.ndarray
    pools: np.ndarray  # numbers that strata with the same prediction share
    said: np.ndarray  # whether the model gave it
    sizes: np.ndarray
    coded: np.ndarray
    hits: np.ndarray  # how many of the coded items truly have it

    def where(self, chosen: np.ndarray) -> "Tally":
        return Tally(*(part[chosen] for part in self))

    def mass(self) -> Estimate:
        """How many of these strata's texts truly have it."""
        return intervals.weighted_sum(self.hits, self.coded, self.sizes, self.pools)

    def rate(self, design_effect: float = 1) -> Estimate:
        return intervals.rate(self.hits, self.coded, self.sizes, self.pools, design_effect)


def score_sheets(
    sheets: Sheets, key: KeySource, *, group_column: str | None = None, labelled: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Measure the model against the coders, and correct the prevalence for its errors.

    Args:
        sheets: One filled sheet, a list of them, or a dict by coder.
        key: The key that `sample_sheet` gave, or its file.
        group_column: Score by this column too. A sample that was drawn by group needs none.
        labelled: The table that the sample was drawn from, which has that column.

    Returns:
        A row per `measure`, weighted to the corpus: kappa, accuracy, each label's and code's precision,
        recall, F1, raw rate and prevalence, and the coders' agreement. An empty `group` means all texts.
    """
    grouped = design = read_key(key)
    if group_column not in (None, design.group_column):
        if design.group_column:
            raise UsageError(
                f"The sample was drawn by {design.group_column!r}, and can be scored by no other group."
            )
        if labelled is None:
            raise UsageError("To score by group, give the file that the sample was drawn from as --labelled.")
        labelled = plain(labelled, [group_column])
        groups = group_names(labelled[column(labelled, str(group_column))])
        grouped = design.regrouped(design.sampled_rows(labelled), groups)
    judgements = read_judgements(sheets, design)
    votes = majority(design, judgements)
    tallies = _tallies(design, *votes)
    rows = [*_measures(design, tallies), *_agreement(design, judgements)]
    if group_column or design.group_column:
        tallies = tallies if grouped is design else _tallies(grouped, *votes)
        for group in grouped.sizes.index.unique("group"):
            own = {target: tally.where(tally.groups == group) for target, tally in tallies.items()}
            rows += (row | {"group": group} for row in _measures(design, own))
    result = pd.DataFrame(rows, columns=COLUMNS)
    names = {code: each.name for code, each in design.task.codebook.items()}
    result.attrs["titles"] = {each: names.get(each, each.replace("=", " ").capitalize()) for each in tallies}
    return result


def majority(key: Key, judgements: Judgements) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Per item, 1 for the label and codes that most coders gave. A tie is split, so hard items stay in."""
    counts = pd.DataFrame({label: judgements.labels.eq(label).sum(axis=1) for label in key.task.labels})
    if blank := len(key.items) - len(counts):
        warnings.warn(
            f"{blank:,} of {len(key.items):,} items are not coded. The estimates hold if those are like "
            "the rest, as when coders stop early, but not if hard items were skipped.",
            stacklevel=3,
        )
    winners = counts.eq(counts.max(axis=1), axis=0)
    if ties := (winners.sum(axis=1) > 1).sum():
        logger.info(f"The coders tie on {ties:,} items, which count in equal parts for each tied label.")
    shares = pd.DataFrame({code: given.mean(axis=1).dropna() for code, given in judgements.codes.items()})
    return winners.div(winners.sum(axis=1), axis=0), (np.sign(shares - 0.5) + 1) / 2


def was_said(rows: pd.DataFrame, target: str) -> pd.Series:
    """Whether the model gave each row this label or code."""
    has_code = by_value(rows["codes"], lambda cell: target in cell.split(";"), bool)
    return (rows["predicted"] == target) | has_code


def _tallies(key: Key, labels: pd.DataFrame, codes: pd.DataFrame) -> dict[str, Tally]:
    coded = pd.MultiIndex.from_frame(key.items.loc[labels.index, STRATUM])
    if len(uncoded := key.sizes.index.difference(coded)):
        names = "; ".join(f"{label} in {group}" if group else label for group, label in uncoded[:10])
        warnings.warn(
            f"No coded item has these predictions: {names}. Estimates that need them are undefined, "
            "or borrow other groups' rates with wider intervals. Code more items.",
            stacklevel=3,
        )
    return {target: tally_of(key, target, votes[target]) for votes in (labels, codes) for target in votes}


def tally_of(key: Key, target: str, votes: pd.Series) -> Tally:
    """A code splits each stratum in two, by whether the model gave it."""

    def split(rows: pd.DataFrame) -> Any:
        return rows.assign(said=was_said(rows, target)).groupby([*STRATUM, "said"])

    sizes = split(key.counts)["size"].sum()
    judged = key.items.loc[votes.index].assign(vote=votes)
    found = split(judged)["vote"].agg(["size", "sum"]).reindex(sizes.index)
    # So slight a loan sets the estimate, but leaves the stratum's limits at nearly 0 and 1.
    pools = found.groupby(["predicted", "said"])
    loans = pools.transform("sum")
    if target not in key.task.labels:  # a rare code may have no coded item in any group
        loans.loc[loans["size"] == 0] = found.groupby("said").transform("sum")
        loans.loc[loans["size"] == 0, ["size", "sum"]] = 2, 1
    groups, said = (sizes.index.get_level_values(name).to_numpy() for name in ("group", "said"))
    coded, hits = found.fillna(loans * _NEXT_TO_NOTHING).to_numpy(float).T
    return Tally(groups, pools.ngroup().to_numpy(), said, sizes.to_numpy(), coded, hits)


def _measures(key: Key, tallies: Mapping[str, Tally]) -> Iterator[dict[str, Any]]:
    of_labels = [tallies[label] for label in key.task.labels]
    first = of_labels[0]
    hits = np.column_stack([each.hits for each in of_labels])
    said = np.column_stack([each.said for each in of_labels])
    with np.errstate(invalid="ignore"):  # the corpus by predicted and true label
        confusion = said.T @ (hits / first.coded[:, None] * first.sizes[:, None])
    yield _row("kappa", first.coded.sum(), Estimate(_kappa(confusion)))
    yield _row("accuracy", first.coded.sum(), first._replace(hits=hits[said]).rate())
    for target, tally in tallies.items():
        if target == UNCODED:
            continue
        flagged, others, total = tally.where(tally.said), tally.where(~tally.said), tally.sizes.sum()
        found, missed = flagged.mass(), others.mass()
        precision, prevalence, raw = flagged.rate(), tally.rate(), flagged.sizes.sum() / total
        recall = intervals.share(found, missed)
        f1 = 2 * found.value / total / (raw + prevalence.value) if raw + prevalence.value else np.nan
        if target not in key.task.labels and raw and flagged.coded.sum() < 1:
            precision, recall, f1 = Estimate(np.nan), Estimate(np.nan), np.nan
        yield _row("precision", flagged.coded.sum(), precision, target)
        yield _row("recall", tally.hits.sum(), recall, target)
        yield _row("f1", tally.coded.sum(), Estimate(f1), target)
        yield _row("raw_rate", total, Estimate(raw), target)
        yield _row("prevalence", tally.coded.sum(), prevalence, target)


def _agreement(key: Key, judgements: Judgements) -> Iterator[dict[str, Any]]:
    """Cohen's kappa for each pair of coders: weighted to the corpus, and on the sheet as it stands."""
    judged: dict[str, tuple[pd.DataFrame, Sequence[Any]]] = {"": (judgements.labels, key.task.labels)}
    judged |= {code: (given, (0, 1)) for code, given in judgements.codes.items()}
    for target, (answers, choices) in judged.items():
        for first, second in combinations(answers.columns, 2):
            shared = answers[[first, second]].dropna()
            if shared.empty:
                continue
            items = key.items.loc[shared.index].join(key.sizes, on=STRATUM)
            weights = items["size"] / items.groupby(STRATUM)["size"].transform("size")
            one, other = (shared[coder].to_numpy()[:, None] == np.array(choices) for coder in (first, second))
            for measure, weight in (("coder_kappa", weights.to_numpy()), ("coder_kappa_unweighted", 1.0)):
                kappa = _kappa((one.T * weight) @ other)
                yield _row(measure, len(shared), Estimate(kappa), target, f"{first}; {second}")


def _kappa(confusion: np.ndarray) -> float:
    joint = confusion / confusion.sum()
    chance = joint.sum(axis=0) @ joint.sum(axis=1)
    return (joint.trace() - chance) / (1 - chance) if chance < 1 - 1e-12 else np.nan


def _row(measure: str, n: float, estimate: Estimate, label: str = "", coders: str = "") -> dict[str, Any]:
    return dict(zip(COLUMNS, (measure, "", label, coders, round(n), *estimate), strict=True))
