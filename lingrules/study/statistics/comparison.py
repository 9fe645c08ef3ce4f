"""Compare the rates of labels, codes or belief dimensions between groups or periods."""

import logging
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError, require_extra, suggest
from lingrules.io.cells import to_number
from lingrules.study.statistics import intervals, lengths
from lingrules.study.statistics.intervals import ALPHA, Estimate
from lingrules.study.statistics.logistic import LEAST_CLUSTERS, Design, Regression
from lingrules.study.validation.judgements import Sheets
from lingrules.study.validation.keys import KeySource
from lingrules.study.validation.scoring import Corrector
from lingrules.study.values.cells import (
    Names,
    as_list,
    column,
    identifiers,
    plain,
    refuse_beliefs,
    strings,
    unit_of,
)
from lingrules.study.values.people import likely_person, text_keys
from lingrules.study.values.periods import periods_of
from lingrules.study.values.variables import Reader, Variable, select, sources, tasks_behind, tasks_in

RATE_COLUMNS = ["feature", "group", "n", "rate", "ci_low", "ci_high", "events", "raw_rate", "note"]
CONTRAST_COLUMNS = ["feature", "group", "reference", "odds_ratio", "ci_low", "ci_high", "p", "q", "note"]
_MOST_GROUPS = 2000
_FEW_EVENTS, _FEW_CLUSTERS = 5, 10
logger = logging.getLogger(__name__)


class Comparison(NamedTuple):
    """What `compare` found. The `attrs` of both tables record how the run was made.

    Attributes:
        rates: A row per feature and group, with `n`, `rate`, its 95% interval, `events` and `raw_rate`.
        contrasts: A row per feature and other group, with `odds_ratio`, its 95% interval, `p` and `q`.
    """

    rates: pd.DataFrame
    contrasts: pd.DataFrame


def compare(
    data: pd.DataFrame,
    features: Names,
    *,
    by: str | None = None,
    time: str | None = None,
    every: str = "month",
    covariates: Names = (),
    cluster: str | None = None,
    reference: str | None = None,
    missing: Any = (),
    categorical: Names = (),
    coded: Sheets | None = None,
    key: KeySource | None = None,
) -> Comparison:
    """Give each feature's rate per group or period, and its odds ratio against a reference.

    Args:
        data: Labelled texts or sentences, with the columns that `label` writes.
        features: Columns of labels, codes, dimensions or 0 and 1, or one value, as in `"humility=humble"`.
        by: The column with the groups. With `time` too, groups are compared within each period.
        time: The column with Unix or ISO times.
        every: The period, in UTC: `day`, `week`, `month`, `quarter` or `year`.
        covariates: Columns that rates and odds ratios are adjusted for, such as `humility_words`.
        cluster: Rows that share a value here, such as a person or thread, are not independent. By default,
            a column named like a person's id whose values repeat. `""` takes the texts as independent.
        reference: The group that the others are compared with. By default, the first in sorted order.
        missing: Codes for no answer: `-99` in every column, or `"age=0"` in one.
        categorical: Columns whose numbers name categories.
        coded: Filled sheets, as `score_sheets` takes them. They add rates and differences that are
            corrected for the model's errors.
        key: Those sheets' key from `sample_sheet`, or its file.

    Returns:
        The two tables `rates` and `contrasts`. Where a figure is undefined or weak, `note` says why.
    """
    if not (as_list(features) and (by or time)):
        raise UsageError(
            "Name a feature, and what to compare it by: a column with --by, or times with --time."
        )
    if (coded is None) != (key is None):
        raise UsageError("Correcting for the model's errors needs both the coded sheets and their key.")
    if as_list(covariates):
        require_extra("study", "statsmodels")
    data = plain(data)
    refuse_beliefs(data)
    by, time = by and column(data, by), time and column(data, time)
    keys = as_list(by) + as_list(time) + as_list(cluster)
    covariates = select(data, as_list(covariates), keys)
    features = select(data, as_list(features), keys + covariates)
    reader = Reader(as_list(missing), select(data, as_list(categorical)), presence=True)
    reader.check(data)

    controls = {name: found for each in covariates for name, found in reader.read(data, each).items()}
    z = _covariate_table(data, controls)
    cells, places = _cells(data, reader, by, time, every, complete=z.notna().all(axis=1))
    kept = places >= 0
    cluster, clusters = _clusters(data, cluster, never=sources(keys + features))
    design = Design(places[kept], z[kept], None if clusters is None else clusters[kept])
    reference, references = _references(cells, reference)
    titles = cells.agg(", ".join, axis=1)
    tasks = tasks_behind(data, features)
    for stem in tasks:
        if not lengths.is_controlled(data, stem, controls):
            lengths.warn_of_unequal_lengths(data[kept], stem, titles.to_numpy()[places[kept]])
    corrector = None
    if coded is not None and key is not None:
        corrector = Corrector(coded, key, data, by, pd.Series(places).map(titles))

    rates, contrasts, rows = [], [], 0
    for name, variable in _yes_or_no(data, reader, features):
        fit = design.fit(Variable(variable.total[kept], variable.count[kept]))
        rows = max(rows, int(fit.rows.sum()))
        effects = pd.Series(1.0 if clusters is None else fit.rows / fit.effective, titles)
        corrected = corrector.rates(name, effects.to_dict()) if corrector else {}
        fixed = [corrected.get(title, Estimate(np.nan)) for title in titles]
        for place, cell in enumerate(cells.to_dict("records")):
            if np.isnan(fit.rate(place).low):
                fixed[place] = Estimate(fixed[place].value)
            rates.append({"feature": name, **cell, **_rate(fit, place), **_corrected("rate", fixed[place])})
        for place, other in references.items():
            gap = _corrected("difference", intervals.difference(fixed[place], fixed[other]))
            row = {"feature": name, **cells.iloc[place], "reference": reference}
            contrasts.append(row | _contrast(fit, place, other) | gap)

    def table(found: list[dict[str, Any]], columns: list[str], corrected: str) -> pd.DataFrame:
        extra = [*cells.columns[1:], *(_corrected(corrected, Estimate(np.nan)) if corrector else ())]
        return pd.DataFrame(found, columns=columns + extra)

    result = Comparison(table(rates, RATE_COLUMNS, "rate"), table(contrasts, CONTRAST_COLUMNS, "difference"))
    result.contrasts["q"] = q = intervals.adjusted(result.contrasts["p"])
    result.rates.attrs = result.contrasts.attrs = run = {
        "by": by,
        "time": time,
        "every": every if time else None,
        "reference": reference,
        "covariates": covariates,
        "curved": len(z.columns) > len(controls),
        "cluster": cluster,
        "clusters": None if clusters is None else fit.all_clusters,
        "rows": rows,
        "unit": unit_of(data),
        "missing": reader.missing,
        "coded": corrector and corrector.items,
        "tasks": [task.name for task in tasks.values()],
    }
    logger.info(
        f"{rows:,} {run['unit']}s{f' in {fit.all_clusters:,} clusters' if clusters is not None else ''}; "
        f"{q.count():,} contrast{'s' * int(q.count() != 1)} with {reference!r}, "
        "corrected together by Benjamini-Hochberg; "
        f"{(q < ALPHA).sum():,} with q < {ALPHA}; {q.isna().sum():,} undefined."
    )
    return result


def _covariate_table(data: pd.DataFrame, controls: dict[str, Variable]) -> pd.DataFrame:
    """The covariates as numbers. A task's count of words enters with its logarithm, as a curve."""
    z = pd.DataFrame({name: each.values for name, each in controls.items()}, data.index)
    for name in z.columns.intersection([f"{stem}_words" for stem in tasks_in(data)]):
        z[f"log({name})"] = np.log(z[name].clip(lower=1))
    return z


def _cells(
    data: pd.DataFrame, reader: Reader, by: str | None, time: str | None, every: str, complete: pd.Series
) -> tuple[pd.DataFrame, np.ndarray]:
    """The groups in order, each with its period if both are asked for; and each row's place, or -1."""
    parts = []
    if by:  # `NA` may be North America, so only blanks and the declared codes are missing
        groups = strings(data[by])
        parts.append(groups.mask(groups.isin(reader.codes(by)), ""))
    if time:
        parts.append(periods_of(data[time], every))
    named = pd.DataFrame(dict(zip(("group", "period"), parts, strict=False)))
    usable = named.ne("").all(axis=1) & complete
    if not usable.any():
        raise LingrulesError(f"No row has its {by or time} and all the covariates. Check those columns.")
    if lacking := (~usable).sum():
        warnings.warn(
            f"{lacking:,} rows lack a group, a time or a covariate, and are left out.", stacklevel=3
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


def _clusters(
    data: pd.DataFrame, cluster: str | None, never: set[str]
) -> tuple[str | None, np.ndarray | None]:
    """The column that clusters the rows, and each row's cluster. A text's sentences always share one."""
    if cluster is None and (cluster := likely_person(data, never=never)):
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
    return cluster or None, clusters if clusters.max() + 1 < len(data) else None


def _references(cells: pd.DataFrame, reference: str | None) -> tuple[str, dict[int, int]]:
    """The reference group, and for each other cell, the place of the reference in its period."""
    groups = cells["group"]
    reference = groups[0] if reference is None else str(reference)
    if reference not in set(groups):
        raise UsageError(f"There is no group {reference!r}. {suggest(reference, groups.unique()[:50])}")
    periods = cells.get("period", pd.Series("", cells.index))
    places = {period: place for place, period in periods[groups == reference].items()}
    return reference, {
        place: places[period] for place, period in periods[groups != reference].items() if period in places
    }


def _yes_or_no(data: pd.DataFrame, reader: Reader, features: list[str]) -> Iterator[tuple[str, Variable]]:
    seen = set()
    for feature in features:
        for name, variable in reader.read(data, feature).items():
            if variable.total.dtype != bool and not variable.total.isin([0, 1]).all():
                raise UsageError(
                    f"{name!r} holds numbers other than 0 and 1, so it has no rate. Name labels, codes or "
                    "dimensions. To relate numbers to groups, use `lingrules correlate`."
                )
            if name not in seen:
                seen.add(name)
                yield name, variable


def _rate(fit: Regression, place: int) -> dict[str, Any]:
    rows, events = int(fit.rows[place]), int(fit.events[place])
    estimate = dict(zip(("rate", "ci_low", "ci_high"), fit.rate(place), strict=True))
    return estimate | {
        "n": rows,
        "events": events,
        "raw_rate": events / rows if rows else np.nan,
        "note": _note(fit, place),
    }


def _contrast(fit: Regression, place: int, reference: int) -> dict[str, Any]:
    estimate, p = fit.contrast(place, reference)
    own, other = _note(fit, place), _note(fit, reference)
    notes = [own, f"reference: {other}" if other and other != own else ""]
    note = "; ".join(filter(None, notes)) or ("the clusters do not vary" if np.isnan(p) else "")
    return dict(zip(("odds_ratio", "ci_low", "ci_high"), estimate, strict=True)) | {"p": p, "note": note}


def _note(fit: Regression, place: int) -> str:
    rows, events, clusters = int(fit.rows[place]), int(fit.events[place]), int(fit.clusters[place])
    if not rows:
        return "no labelled rows"
    notes = []
    if events in (0, rows):
        notes.append("every row is an event" if events else "no events")
    elif np.isnan(fit.log_odds[place]):
        notes.append("the covariates determine the groups or the feature")
    elif (rarer := min(events, rows - events)) < _FEW_EVENTS:
        notes.append(f"rests on {rarer} of the {rows:,} rows")
    if fit.all_clusters < fit.rows.sum() and clusters < _FEW_CLUSTERS:
        few = clusters < LEAST_CLUSTERS
        notes.append(f"too few clusters ({clusters}) for an interval" if few else f"only {clusters} clusters")
    return "; ".join(notes)


def _corrected(name: str, estimate: Estimate) -> dict[str, float]:
    return dict(zip((f"corrected_{name}", "corrected_low", "corrected_high"), estimate, strict=True))
