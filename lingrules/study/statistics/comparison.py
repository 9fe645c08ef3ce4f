"""Compare the rates of labels, codes or belief dimensions between groups or periods."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lingrules.errors import UsageError, suggest
from lingrules.study.statistics import intervals, lengths
from lingrules.study.statistics.contrasts import Feature, Rows
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.validation.correction import Corrector
from lingrules.study.validation.judgements import Sheets
from lingrules.study.validation.keys import KeySource
from lingrules.study.values.cells import Names, as_list, column, refuse_beliefs, same_form, unit_of
from lingrules.study.values.groups import cells_of, clusters_of
from lingrules.study.values.people import given_once
from lingrules.study.values.tables import Where, as_conditions, plain, recording_warnings, rows_where
from lingrules.study.values.variables import Reader, Variable, select, sources, tasks_behind, tasks_in

RATE_COLUMNS = ["feature", "group", "n", "rate", "ci_low", "ci_high", "events", "raw_rate", "note"]
CONTRAST_COLUMNS = ["feature", "group", "reference", "odds_ratio", "ci_low", "ci_high", "p", "q", "note"]
TEST_COLUMNS = ["feature", "test", "group", "odds_ratio", "ci_low", "ci_high", "p", "q"]
_CORRECTED_COLUMNS = ["corrected_rate", "corrected_low", "corrected_high"]
logger = logging.getLogger(__name__)


class _Tables(NamedTuple):
    rates: pd.DataFrame
    contrasts: pd.DataFrame


class Comparison(_Tables):
    """What `compare` found. It unpacks as `rates, contrasts`. Each table's `attrs` describe the run.

    Attributes:
        rates: A row per feature and group, with `n`, `rate`, its 95% interval, `events` and `raw_rate`.
        contrasts: A row per feature and other group, with `odds_ratio`, its 95% interval, `p` and `q`.
        tests: For each feature, the test that all groups are alike, and any trends over time.
    """

    tests: pd.DataFrame = pd.DataFrame(columns=TEST_COLUMNS)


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
    order: Mapping[str, Sequence[str]] | None = None,
    where: Where = (),
    coded: Sheets | None = None,
    key: KeySource | None = None,
) -> Comparison:
    """Give each feature's rate per group or period, and its odds ratio against a reference.

    Args:
        data: Labelled texts or sentences, with the columns that `label` writes.
        features: Columns of labels, codes, dimensions or 0 and 1, or one value, as in `"humility=humble"`.
        by: The column with the groups. With `time` too, groups are compared within each period.
        time: The column with the times.
        every: The period, in UTC: `day`, `week`, `month`, `quarter` or `year`.
        covariates: Columns that rates and odds ratios are adjusted for, such as `humility_words`.
        cluster: Rows that share a value here, such as a person or thread, are not independent. By default,
            a column named like a person's id whose values repeat. `""` takes the texts as independent.
        reference: The group that the others are compared with. By default, the first that has events.
        missing: Codes for no answer: `-99` in every column, `"age=0"` in one, or `"none"` if there are none.
        categorical: Columns whose numbers name categories.
        order: For a column of answers in words, those answers from the lowest up.
        where: Take only the rows that meet conditions such as `"wave=1"` or `"status!=pilot"`.
        coded: Filled sheets, as `score_sheets` takes them. They add corrected rates, and the odds ratios and
            tests are then corrected for the model's errors too.
        key: Those sheets' key from `sample_sheet`, or its file.

    Returns:
        The tables `rates`, `contrasts` and `tests`. Where a figure is undefined or weak, `note` says why.
    """
    if not (as_list(features) and (by or time)):
        raise UsageError(
            "Name a feature, and what to compare it by: a column with --by, or times with --time."
        )
    with recording_warnings() as said:
        whole = plain(data, [by, time, cluster, *as_list(covariates)], where)
        refuse_beliefs(whole)
        by, time = by and column(whole, by), time and column(whole, time)
        keys = as_list(by) + as_list(time) + as_list(cluster)
        covariates = select(whole, as_list(covariates), keys)
        features = select(whole, as_list(features), keys + covariates)
        reader = Reader(whole, missing, categorical, order, presence=True)
        corrector = Corrector.of(coded, key, whole)
        taken = sources(keys + features + covariates)
        cluster, clusters = clusters_of(whole, cluster, as_list(by), never=taken)
        shared = sources([*as_list(by), *covariates]) & {*whole} if cluster else ()
        data = whole.assign(**{name: given_once(whole[name], clusters) for name in shared})
        data = data[wanted := rows_where(data, where)]

        controls = reader.read_all(data, covariates)
        z = _covariate_table(data, controls)
        cells, places = cells_of(data, reader, by, time, every, complete=z.notna().all(axis=1))
        kept, tasks = places >= 0, tasks_behind(data, features)
        clusters = pd.factorize(clusters[wanted][kept])[0]
        rows = Rows(cells, places[kept], z[kept], clusters, every if time else None)
        for stem in tasks:
            if not lengths.is_controlled(data, stem, controls):
                lengths.warn_of_unequal_lengths(data[kept], stem, rows.titles.to_numpy()[rows.places])
        variables = reader.read_all(data, features)
        _refuse_amounts(variables)
        found = [Feature(name, each.rows(kept), rows, corrector) for name, each in variables.items()]
        reference = _reference(cells["group"], found, reference)
        for reason in dict.fromkeys(f"{rows.titles[place]} has {why}." for place, why in rows.apart.items()):
            warnings.warn(reason, stacklevel=2)
        result = _tables(found, reference, [*cells.columns[1:], *(_CORRECTED_COLUMNS if corrector else ())])
    result.rates.attrs = result.contrasts.attrs = result.tests.attrs = run = {
        "by": by,
        "time": time,
        "every": rows.every,
        "reference": reference,
        "covariates": covariates,
        "curved": len(z.columns) > len(controls),
        "cluster": cluster,
        "clusters": max(each.raw.all_clusters for each in found) if rows.is_clustered else None,
        "rows": max(int(each.raw.rows.sum()) for each in found),
        "unit": unit_of(data),
        "missing": [code for code in reader.missing if not code.endswith("none")],
        "where": as_conditions(where),
        "left_out": {"where": int((~wanted).sum()), "incomplete": int((~kept).sum())},
        "coded": corrector and corrector.items,
        "tasks": [task.name for task in tasks.values()],
        "warnings": said,
    }
    q = result.contrasts["q"]
    clustered = f" in {run['clusters']:,} clusters" if rows.is_clustered else ""
    logger.info(
        f"{run['rows']:,} {run['unit']}s{clustered}; "
        f"{q.count():,} contrast{'s' * int(q.count() != 1)} with {reference!r}, "
        f"{'by the coded sample, ' * bool(corrector)}corrected together by Benjamini-Hochberg; "
        f"{(q < ALPHA).sum():,} with q < {ALPHA}; {q.isna().sum():,} undefined."
    )
    return result


def _tables(found: list[Feature], reference: str, extra: list[str]) -> Comparison:
    rates = pd.DataFrame([row for each in found for row in each.rates()], columns=RATE_COLUMNS + extra)
    columns = CONTRAST_COLUMNS + [name.replace("_rate", "_difference") for name in extra]
    contrasts = pd.DataFrame([row for each in found for row in each.contrasts(reference)], columns=columns)
    tests = pd.DataFrame([row for each in found for row in each.tests(reference)], columns=TEST_COLUMNS)
    result = Comparison(rates, contrasts.assign(q=intervals.adjusted(contrasts["p"])))
    result.tests = tests.assign(q=tests.groupby("test")["p"].transform(intervals.adjusted))
    return result


def _covariate_table(data: pd.DataFrame, controls: dict[str, Variable]) -> pd.DataFrame:
    """The covariates as numbers. A task's count of words enters with its logarithm, as a curve."""
    z = pd.DataFrame({name: each.values for name, each in controls.items()}, data.index)
    for name in z.columns.intersection([f"{stem}_words" for stem in tasks_in(data)]):
        z[f"log({name})"] = np.log(z[name].clip(lower=1))
    return z


def _reference(groups: pd.Series, found: list[Feature], named: str | None) -> str:
    """The named group, or the first of those that have an odds ratio for the most features."""
    if named is None:
        varied = sum((each.raw.events > 0) & (each.raw.events < each.raw.rows) for each in found)
        return pd.Series(varied).groupby(groups, sort=False).sum().idxmax()
    if same := [group for group in groups if same_form(group) == same_form(str(named))]:
        return same[0]
    raise UsageError(f"There is no group {str(named)!r}. {suggest(named, groups.unique()[:50])}")


def _refuse_amounts(variables: Mapping[str, Variable]) -> None:
    for name, variable in variables.items():
        if variable.total.dtype != bool and not variable.total.isin([0, 1]).all():
            raise UsageError(
                f"{name!r} holds numbers other than 0 and 1, so it has no rate. Name labels, codes or "
                "dimensions. To relate numbers to groups, use `lingrules correlate`."
            )
