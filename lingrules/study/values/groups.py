"""Which rows are compared with which: groups, periods, clusters and covariates."""

import logging
import warnings
from collections.abc import Collection

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import to_number
from lingrules.study.values.cells import BLANK, column, identifiers, strings
from lingrules.study.values.people import likely_person, text_keys
from lingrules.study.values.periods import periods_of
from lingrules.study.values.variables import Reader

_MOST_GROUPS = 2000
_LEAST_OVERLAP, _ROWS_FOR_A_RANGE = 0.25, 20
logger = logging.getLogger(__name__)


def cells_of(
    data: pd.DataFrame, reader: Reader, by: str | None, time: str | None, every: str, complete: pd.Series
) -> tuple[pd.DataFrame, np.ndarray]:
    """The groups in order, each with its period if both are asked for; and each row's place, or -1."""
    parts = [reader.categories(data[by])] if by else []
    parts += [periods_of(data[time], every)] if time else []
    named = pd.DataFrame(dict(zip(("group", "period"), parts, strict=False)))
    usable = named.ne("").all(axis=1) & complete
    if not usable.any():
        raise LingrulesError(f"No row has its {by or time} and all the covariates. Check those columns.")
    if lacking := (~usable).sum():
        ungrouped = strings(data[by][parts[0] == ""]).unique() if by else ()
        markers = [cell for cell in ungrouped if cell and cell.lower() in BLANK]
        hint = f" If {min(markers)!r} is a real group, give --missing none." if markers else ""
        warnings.warn(
            f"{lacking:,} rows lack a group, a time or a covariate, and are left out.{hint}", stacklevel=3
        )
    cells = named[usable].drop_duplicates()
    if len(cells) > _MOST_GROUPS:
        raise UsageError(
            f"{len(cells):,} groups are too many to compare. Take longer periods or fewer groups; "
            "for a row per person, use `lingrules aggregate`."
        )
    numbers = cells["group"].map(to_number)
    order = cells.assign(order=numbers if numbers.notna().all() else cells["group"])
    cells = cells.loc[order.sort_values(["order", *cells.columns]).index].reset_index(drop=True)
    places = pd.MultiIndex.from_frame(cells).get_indexer(pd.MultiIndex.from_frame(named))
    return cells, np.where(usable, places, -1)


def clusters_of(
    data: pd.DataFrame, cluster: str | None, steady: Collection[str], never: Collection[str]
) -> tuple[str | None, np.ndarray]:
    """The column that clusters the rows, and each row's cluster. A text's sentences always share one."""
    if cluster is None and (cluster := likely_person(data, steady, never=never)):
        warnings.warn(
            f"The values of {cluster!r} repeat, so errors are clustered by it. "
            "To choose otherwise, give --cluster.",
            stacklevel=3,
        )
    clusters = pd.factorize(text_keys(data))[0]
    if cluster:
        cluster = column(data, cluster)
        named, ids = pd.factorize(identifiers(data[cluster]))
        if nameless := (named < 0).sum():
            logger.info(f"{nameless:,} rows have no {cluster}. Each of their texts is a cluster of its own.")
        clusters = pd.factorize(np.where(named < 0, len(ids) + clusters, named))[0]
    return cluster or None, clusters


def lack_of_overlap(covariates: pd.DataFrame, groups: np.ndarray) -> dict[int, str]:
    """For each group whose adjusted rate would be an extrapolation, the reason."""
    found: dict[int, str] = {}
    for name, values in covariates.items():
        everyone = np.sort(values)
        tail = 0.05 if values.nunique() > 2 else 0
        for group, own in values.groupby(groups):
            low, high = own.quantile([tail, 1 - tail])
            in_range = everyone.searchsorted(high, "right") - everyone.searchsorted(low)
            inside, others = in_range - own.between(low, high).sum(), len(values) - len(own)
            if len(own) >= _ROWS_FOR_A_RANGE and inside < _LEAST_OVERLAP * others:
                found.setdefault(
                    group,
                    f"no adjusted rate, as the groups hardly overlap on {name}: only {inside / others:.0%} "
                    f"of the other rows lie in this group's usual range of {low:g} to {high:g}",
                )
    return found
