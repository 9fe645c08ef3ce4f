"""From filled coding sheets to the model's accuracy, and to prevalence corrected for its errors."""

import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.study import intervals
from lingrules.study.cells import column, strings
from lingrules.study.intervals import Estimate
from lingrules.study.sheets import STRATUM, Key, KeySource, population, read_judgements, read_key, text_hash

COLUMNS = ["measure", "group", "label", "coders", "n", "estimate", "ci_low", "ci_high"]
Sheets: TypeAlias = pd.DataFrame | Sequence[pd.DataFrame] | Mapping[str, pd.DataFrame]
_NEXT_TO_NOTHING = 1e-9
_log = logging.getLogger(__name__)


def score_sheets(
    sheets: Sheets, key: KeySource, *, group_column: str | None = None, labelled: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Kappa, accuracy, and each label's precision, recall and prevalence, weighted for the sampling.

    `sheets` is one filled sheet, a list, or a dict by coder. `key` is what `sample_sheet` gave, or its
    file. A sample drawn by group is scored by group too; for any other, name a `group_column` of the
    `labelled` table that it was drawn from. Rows with an empty `group` are for all texts.
    """
    if isinstance(sheets, pd.DataFrame):
        sheets = [sheets]
    if not isinstance(sheets, Mapping):
        sheets = {f"sheet {number}": sheet for number, sheet in enumerate(sheets, 1)}
    design = read_key(key)
    grouped = (
        design
        if group_column in (None, design.group_column)
        else _regroup(design, str(group_column), labelled)
    )
    judgements = read_judgements(sheets, design)
    votes = _majority(judgements, design.task.labels)
    if blank := len(design.items) - len(votes):
        warnings.warn(
            f"{blank:,} of {len(design.items):,} items are not coded. The estimates hold if those are like "
            "the rest, as when coders stop early, but not if hard items were skipped.",
            stacklevel=2,
        )
    rows = [*_measures(_tally(design, votes)), *_agreement(design, judgements)]
    if grouped.group_column:
        for group, strata in _tally(grouped, votes).groupby("group"):
            rows += (row | {"group": group} for row in _measures(strata))
    return pd.DataFrame(rows, columns=COLUMNS)


def _regroup(key: Key, group_column: str, labelled: pd.DataFrame | None) -> Key:
    """Split the strata by group. Within each part, the sampled texts are still a random sample."""
    if key.group_column:
        raise UsageError(
            f"The sample was drawn by {key.group_column!r}, and can be scored by no other group."
        )
    if labelled is None:
        raise UsageError("To score by group, give the file that the sample was drawn from as --labelled.")
    rows = population(labelled, key.task, column(labelled, key.label_column), column(labelled, group_column))
    texts = strings(labelled[column(labelled, key.text_column)]).reset_index(drop=True)
    sampled = rows.reindex(key.items["row"]).set_axis(key.items.index)
    if (
        rows["predicted"].value_counts().to_dict() != key.strata.set_index("predicted")["size"].to_dict()
        or sampled["predicted"].tolist() != key.items["predicted"].tolist()
        or texts[key.items["row"]].map(text_hash).tolist() != key.items["text_hash"].tolist()
    ):
        raise LingrulesError(
            "The labelled table is not the one that the sample was drawn from. "
            "It may gain columns, but must keep its rows, their order and their labels."
        )
    strata = rows.groupby(STRATUM).size().reset_index(name="size")
    return key._replace(
        group_column=group_column, strata=strata, items=key.items.assign(group=sampled["group"])
    )


def _majority(judgements: pd.DataFrame, labels: Sequence[str]) -> pd.DataFrame:
    """Per item, 1 for the label that most coders gave. A tie is split: dropping it would drop hard items."""
    counts = pd.DataFrame({label: judgements.eq(label).sum(axis=1) for label in labels})
    winners = counts.eq(counts.max(axis=1), axis=0)
    if ties := (winners.sum(axis=1) > 1).sum():
        _log.info(f"The coders tie on {ties:,} items, which count in equal parts for each tied label.")
    return winners.div(winners.sum(axis=1), axis=0)


def _tally(key: Key, votes: pd.DataFrame) -> pd.DataFrame:
    """Per stratum: its size, and how many of its coded items truly have each label."""
    hits = votes.join(key.items[STRATUM]).groupby(STRATUM).sum()
    strata = key.strata.set_index(STRATUM)
    hits = hits.reindex(strata.index)
    if len(uncoded := hits.index[hits.isna().any(axis=1)]):
        names = "; ".join(f"{label} in {group}" if group else label for group, label in uncoded[:10])
        warnings.warn(
            f"No coded item has these predictions: {names}. Estimates that need them are undefined, "
            "or borrow other groups' rates with wider intervals. Code more items.",
            stacklevel=3,
        )
    # So slight a loan sets the estimate, but leaves the stratum's limits at nearly 0 and 1.
    borrowed = hits.groupby("predicted").transform("sum") * _NEXT_TO_NOTHING
    return strata.join(hits.fillna(borrowed))


def _measures(strata: pd.DataFrame) -> Iterator[dict[str, Any]]:
    labels, sizes = strata.columns.drop("size"), strata["size"].to_numpy()
    hits = strata[labels].to_numpy()
    coded, weights = hits.sum(axis=1), sizes / sizes.sum()
    predicted = np.array(strata.index.get_level_values("predicted"))[:, None] == np.array(labels)
    with np.errstate(invalid="ignore"):
        joint = predicted.T @ (hits / coded[:, None] * weights[:, None])
    yield _row("kappa", coded.sum(), Estimate(_kappa(joint)))
    yield _row("accuracy", coded.sum(), intervals.rate(hits[predicted], coded, sizes))
    for label, true, said in zip(labels, hits.T, predicted.T, strict=True):
        found, missed = (intervals.weighted_sum(true[s], coded[s], weights[s]) for s in (said, ~said))
        precision = intervals.rate(true[said], coded[said], sizes[said])
        prevalence = intervals.rate(true, coded, sizes)
        raw = weights[said].sum()
        f1 = 2 * found.value / (raw + prevalence.value) if raw + prevalence.value else np.nan
        yield _row("precision", coded[said].sum(), precision, label=label)
        yield _row("recall", true.sum(), intervals.share(found, missed), label=label)
        yield _row("f1", coded.sum(), Estimate(f1), label=label)
        yield _row("raw_rate", sizes.sum(), Estimate(raw), label=label)
        yield _row("prevalence", coded.sum(), prevalence, label=label)


def _agreement(key: Key, judgements: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """Cohen's kappa for each pair of coders: weighted to the corpus, and on the sheet as it stands."""
    labels = list(key.task.labels)
    for first, second in combinations(judgements.columns, 2):
        shared = judgements[[first, second]].dropna()
        if shared.empty:
            continue
        items = key.items.loc[shared.index].join(key.strata.set_index(STRATUM), on=STRATUM)
        weights = items["size"] / items.groupby(STRATUM)["size"].transform("size")
        one, other = (shared[coder].to_numpy()[:, None] == np.array(labels) for coder in (first, second))
        for measure, weight in (("coder_kappa", weights), ("coder_kappa_unweighted", np.ones(len(shared)))):
            kappa = _kappa((one.T * np.asarray(weight)) @ other)
            yield _row(measure, len(shared), Estimate(kappa), coders=f"{first}; {second}")


def _kappa(confusion: np.ndarray) -> float:
    joint = confusion / confusion.sum()
    chance = joint.sum(axis=0) @ joint.sum(axis=1)
    return (joint.trace() - chance) / (1 - chance) if chance < 1 - 1e-12 else np.nan


def _row(measure: str, n: float, estimate: Estimate, label: str = "", coders: str = "") -> dict[str, Any]:
    return dict(zip(COLUMNS, (measure, "", label, coders, round(n), *estimate), strict=True))
