"""Correlate features of people's language with their outcomes."""

import logging
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from lingrules.errors import LingrulesError, UsageError, check_choice
from lingrules.study.cells import as_list, column, identifiers, sentence_prefix, strings
from lingrules.study.people import check_join, find_people, text_keys
from lingrules.study.variables import Reader, Variable, label_task, select
from lingrules.tasks import SELF_BELIEF

COLUMNS = ["feature", "outcome", "n", "r", "ci_low", "ci_high", "p", "q", "note"]
ALPHA = 0.05
Names = str | Iterable[str]
_FEW = 5  # with fewer values off the commonest one, a p-value means little
_log = logging.getLogger(__name__)


def correlate(
    data: pd.DataFrame,
    features: Names,
    outcomes: Names,
    *,
    covariates: Names = (),
    person_column: str | None = None,
    outcome_data: pd.DataFrame | None = None,
    id_column: str | None = None,
    outcome_id_column: str | None = None,
    method: str = "pearson",
    family: str = "all",
    missing: Any = (),
    categorical: Names = (),
) -> pd.DataFrame:
    """One row per feature and outcome: n, r with its 95% interval, p, and the Benjamini-Hochberg q.

    With covariates, r is a partial correlation. A person's rows are averaged first. Outcomes and
    covariates may come from `outcome_data`, joined on `id_column`. `family` is `all` to correct every
    pair together, or `outcome` to correct each outcome apart. `.attrs` records how the run was made.
    """
    check_choice("method", method, ("pearson", "spearman"))
    check_choice("family", family, ("all", "outcome"))
    if not (as_list(features) and as_list(outcomes)):
        raise UsageError("Name at least one feature and one outcome.")
    data = _plain(data)
    joined = outcome_data is not None
    if joined and not (id_column or person_column):
        raise UsageError("Name the column that joins the two tables with --id-column.")
    if not joined and (id_column or outcome_id_column):
        raise UsageError("An id column joins a second table. Give --outcome-file, or use --person-column.")
    id_column = column(data, str(id_column or person_column)) if joined else None
    other = _plain(outcome_data) if joined else pd.DataFrame()
    both = pd.DataFrame(columns=other.columns.union(data.columns, sort=False))
    keys = as_list(person_column) + as_list(id_column) + as_list(outcome_id_column)
    outcomes = select(both, as_list(outcomes), keys)
    covariates = select(both, as_list(covariates), keys + outcomes)
    features = select(data, as_list(features), keys + outcomes + covariates)
    reader = Reader(as_list(missing), select(both, as_list(categorical)))
    for entry in reader.missing:
        if "=" in entry and (name := entry.rpartition("=")[0]) not in both.columns:
            raise UsageError(f"--missing {entry} names no column. Did you mean {column(both, name)!r}?")

    named_person = person_column and column(data, person_column)
    person_column, people = find_people(data, person_column, id_column)
    unmatched = {}
    if id_column:
        other_id = column(other, outcome_id_column or id_column)
        used = [name for name in other.columns if name in _sources(outcomes + covariates)]
        other = other[list(dict.fromkeys([other_id, *used]))].drop_duplicates()
        ids, other_ids = identifiers(data[id_column]), identifiers(other[other_id])
        unmatched = check_join(ids, other_ids, repeats_allowed=id_column == named_person)
        people = people.where(ids.isin(other_ids.dropna()))
    # What belongs to a whole text counts once, however many sentences the text has.
    once = people.mask(pd.DataFrame({"person": people, "text": text_keys(data)}).duplicated())

    def per_person(names: list[str]) -> pd.DataFrame:
        found: dict[str, pd.Series] = {}
        for name in names:
            if _sources([name]).isdisjoint(other.columns):
                variables = reader.read(data, name)
            else:
                means = {key: value.mean_by(other_ids) for key, value in reader.read(other, name).items()}
                variables = {key: Variable.of(ids.map(mean)) for key, mean in means.items()}
            found |= {key: variable.mean_by(once) for key, variable in variables.items()}
        return pd.DataFrame(found, index=x.index)

    x = pd.DataFrame({k: v.mean_by(people) for name in features for k, v in reader.read(data, name).items()})
    _warn_of_length(data, features)
    result = _test_pairs(x, per_person(outcomes), per_person(covariates), method, family)
    result.attrs = {"method": method, "family": family, "covariates": covariates, "missing": reader.missing}
    result.attrs |= {"person_column": person_column, "people": len(x), "rows": int(people.notna().sum())}
    result.attrs |= {"sentences": sentence_prefix(data) is not None, "unmatched": unmatched}
    _log.info(
        f"{len(x):,} {'people' if person_column else 'texts'}; "
        f"{result['p'].count():,} tests, corrected "
        f"{'together' if family == 'all' else 'for each outcome apart'} by Benjamini-Hochberg; "
        f"{(result['q'] < ALPHA).sum():,} with q < {ALPHA}; {result['p'].isna().sum():,} undefined."
    )
    return result


def _plain(frame: Any) -> pd.DataFrame:
    if not isinstance(frame, pd.DataFrame):
        raise UsageError("Give the data as a pandas DataFrame.")
    if frame.empty:
        raise LingrulesError("The table has no rows, so there is nothing to correlate.")
    if (twice := frame.columns[frame.columns.duplicated()]).size:
        raise LingrulesError(f"Two columns are named {twice[0]!r}. Rename or drop one.")
    return frame.rename(columns=str).reset_index(drop=True)


def _sources(names: list[str]) -> set[str]:
    """The columns that names such as `age` and `gender=female` may be read from."""
    return {*names, *(name.partition("=")[0] for name in names)}


def _warn_of_length(data: pd.DataFrame, features: list[str]) -> None:
    used = data.columns.intersection(_sources(features))
    if sentence_prefix(data) is None and any(
        label_task(strings(data[name].head(100))) == SELF_BELIEF for name in used
    ):
        warnings.warn(
            "These self-belief labels are per text, so longer texts get more of them. "
            "For rates per sentence, label with --unit sentence.",
            stacklevel=3,
        )


def _test_pairs(x: pd.DataFrame, y: pd.DataFrame, z: pd.DataFrame, method: str, family: str) -> pd.DataFrame:
    rows = [
        {"feature": feature, "outcome": outcome}
        | _test(np.column_stack([x[feature], y[outcome], z]).astype(float), method)
        for feature in x
        for outcome in y
    ]
    result = pd.DataFrame(rows, columns=COLUMNS)
    tested = result.dropna(subset="p")
    for _, members in tested.groupby("outcome") if family == "outcome" else [("all", tested)]:
        result.loc[members.index, "q"] = stats.false_discovery_control(members["p"])
    return result


def _test(values: np.ndarray, method: str) -> dict[str, Any]:
    """The correlation of the first two columns given the others, over the complete rows."""
    values = values[~np.isnan(values).any(axis=1)]
    n = len(values)
    if n < 4:
        return {"n": n, "note": "too few complete rows"}
    # Means of equal values can differ in their last bits, which would break ties and hide constants.
    lowest, spans = values.min(axis=0), np.ptp(values, axis=0)
    varies = spans > 1e-12 * np.abs(values).max(axis=0)
    values = np.where(varies, (values - lowest) / np.where(varies, spans, 1), 0).round(12)
    if not varies[:2].all():
        return {"n": n, "note": f"the {'outcome' if varies[0] else 'feature'} is constant"}
    unusual = min(n - np.unique(side, return_counts=True)[1].max() for side in values.T[:2])
    if method == "spearman":
        values = stats.rankdata(values, axis=0)
    values = values - values.mean(axis=0)
    pair, covariates = values[:, :2], values[:, 2:]
    slopes, _, rank, _ = np.linalg.lstsq(covariates, pair, rcond=1e-9)
    residuals = pair - covariates @ slopes
    if (freedom := n - 2 - rank) < 2:
        return {"n": n, "note": "too few complete rows for the covariates"}
    if (explained := residuals.std(axis=0) < 1e-8 * pair.std(axis=0)).any():
        return {"n": n, "note": f"the covariates determine the {'feature' if explained[0] else 'outcome'}"}
    r = np.corrcoef(residuals.T)[0, 1]
    variance = (1 + r**2 / 2 if method == "spearman" else 1) / (freedom - 1)  # of Fisher's z
    with np.errstate(divide="ignore"):
        low, high = np.tanh(np.arctanh(r) + np.array([-1, 1]) * stats.norm.isf(ALPHA / 2) * np.sqrt(variance))
        p = 2 * stats.t.sf(abs(r) * np.sqrt(freedom / (1 - r**2)), freedom)
    note = f"rests on {unusual} of the {n} values" if unusual < min(_FEW, n / 4) else ""
    return {"n": n, "r": r, "ci_low": low, "ci_high": high, "p": p, "note": note}
