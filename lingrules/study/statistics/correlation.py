"""Correlate features of people's language with their outcomes."""

import logging
import warnings
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from lingrules.errors import UsageError, check_choice
from lingrules.study.statistics import intervals, lengths
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.values.cells import Names, as_list, column, identifiers, plain, unit_of
from lingrules.study.values.people import check_join, find_people, text_keys, warn_of_hidden_people
from lingrules.study.values.totals import without_totals
from lingrules.study.values.variables import Reader, Variable, select, sources, tasks_behind, tasks_in

COLUMNS = ["feature", "outcome", "n", "r", "ci_low", "ci_high", "p", "q", "note"]
_FEW = 5  # with fewer values off the commonest one, a p-value means little
logger = logging.getLogger(__name__)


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
    """Correlate features of language with outcomes, over people.

    Args:
        data: What `label`, `aggregate` or `score_topics` gave, or any other table.
        features: Columns of numbers, labels, codes, valence or dimensions. A prefix (`"topic"`) or a
            wildcard picks several. Each dimension is a signed rate: high beliefs less low ones, per row.
        outcomes: The columns to relate them to.
        covariates: Columns to control for, which makes r a partial correlation.
        person_column: Rows that share a value here are averaged first. By default, a column named like a
            person's id whose values repeat. `""` takes the texts as independent.
        outcome_data: A second table, with outcomes or covariates. It wins where both have a column.
        id_column: The column that joins the two tables, matched as text. By default, `person_column`.
        outcome_id_column: Its name in `outcome_data`, if that differs.
        method: `pearson`, or `spearman` to rank every variable first.
        family: `all` corrects every pair together, and `outcome` each outcome's pairs apart.
        missing: Codes for no answer: `-99` in every column, or `"age=0"` in one.
        categorical: Columns whose numbers name categories.

    Returns:
        A row per pair, with `n`, `r`, its 95% interval, `p`, the Benjamini-Hochberg `q` and a `note`.
        Its `attrs` record how the run was made, and list the `unmatched` ids.
    """
    check_choice("method", method, ("pearson", "spearman"))
    check_choice("family", family, ("all", "outcome"))
    if not (as_list(features) and as_list(outcomes)):
        raise UsageError("Name at least one feature and one outcome.")
    data = without_totals(plain(data))
    joined = outcome_data is not None
    if joined and not (id_column or person_column):
        raise UsageError("Name the column that joins the two tables with --id-column.")
    if not joined and (id_column or outcome_id_column):
        raise UsageError("An id column joins a second table. Give --outcome-file, or use --person-column.")
    id_column = column(data, str(id_column or person_column)) if joined else None
    other = without_totals(plain(outcome_data)) if joined else pd.DataFrame()
    both = pd.DataFrame(columns=other.columns.union(data.columns, sort=False))
    keys = as_list(person_column) + as_list(id_column) + as_list(outcome_id_column)
    outcomes = select(both, as_list(outcomes), keys)
    covariates = select(both, as_list(covariates), keys + outcomes)
    features = select(data, as_list(features), keys + outcomes + covariates)
    reader = Reader(as_list(missing), select(both, as_list(categorical)))
    reader.check(both)

    named_person = person_column and column(data, person_column)
    taken = sources(features + outcomes + covariates)
    person_column, people = find_people(data, person_column, id_column, taken)
    if person_column is None and named_person is None and not joined:
        warn_of_hidden_people(data, [name for name in outcomes if name in data.columns], taken)
    unmatched = {}
    if id_column:
        other_id = column(other, outcome_id_column or id_column)
        used = [name for name in other.columns if name in sources(outcomes + covariates)]
        other = other[list(dict.fromkeys([other_id, *used]))].drop_duplicates()
        ids, other_ids = identifiers(data[id_column]), identifiers(other[other_id])
        unmatched = check_join(ids, other_ids, repeats_allowed=id_column == named_person)
        people = people.where(ids.isin(other_ids.dropna()))
    places, persons = pd.factorize(people)
    once = np.where(pd.DataFrame({"person": places, "text": text_keys(data)}).duplicated(), -1, places)
    results = tuple(f"{stem}{sign}" for stem in tasks_in(data) for sign in "_=")  # these differ by sentence

    def of_rows(names: list[str]) -> dict[str, Variable]:
        found: dict[str, Variable] = {}
        for name in names:
            if sources([name]).isdisjoint(other.columns):
                found |= reader.read(data, name)
            else:
                means = {key: value.mean_by(other_ids) for key, value in reader.read(other, name).items()}
                found |= {key: Variable.of(ids.map(mean)) for key, mean in means.items()}
        return found

    def per_person(variables: dict[str, Variable]) -> pd.DataFrame:
        """What belongs to a whole text counts once, however many sentences the text has."""
        means = {
            name: variable.means(places if name.startswith(results) else once, len(persons))
            for name, variable in variables.items()
        }
        return pd.DataFrame(means, range(len(persons)))

    x = pd.DataFrame(
        {k: v.means(places, len(persons)) for name in features for k, v in reader.read(data, name).items()}
    )
    controls = of_rows(covariates)
    _warn_of_length(data, features, controls)
    result = _test_pairs(x, per_person(of_rows(outcomes)), per_person(controls), method, family)
    result.attrs = {"method": method, "family": family, "covariates": covariates, "missing": reader.missing}
    result.attrs |= {"person_column": person_column, "people": len(x), "rows": int(people.notna().sum())}
    result.attrs |= {"sentences": unit_of(data) == "sentence", "unmatched": unmatched}
    result.attrs["tasks"] = [task.name for task in tasks_behind(data, features).values()]
    logger.info(
        f"{len(x):,} {'people' if person_column else 'texts'}; "
        f"{result['p'].count():,} test{'s' * int(result['p'].count() != 1)}, corrected "
        f"{'together' if family == 'all' else 'for each outcome apart'} by Benjamini-Hochberg; "
        f"{(result['q'] < ALPHA).sum():,} with q < {ALPHA}; {result['p'].isna().sum():,} undefined."
    )
    return result


def _warn_of_length(data: pd.DataFrame, features: list[str], covariates: dict[str, Variable]) -> None:
    for stem, task in tasks_behind(data, features).items():
        if unit_of(data) == "text" and not lengths.is_controlled(data, stem, covariates):
            other = " For rates per sentence, label with --unit sentence." * task.finds_beliefs
            warnings.warn(
                f"The {task.name} labels are per text, so longer texts get more of them. "
                f"{lengths.advice(data, stem)}{other}",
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
    families = result["outcome"] if family == "outcome" else np.zeros(len(result))
    return result.assign(q=result["p"].groupby(families).transform(intervals.adjusted))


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
    _, low, high = intervals.correlation(r, variance)
    with np.errstate(divide="ignore"):
        p = 2 * stats.t.sf(abs(r) * np.sqrt(freedom / (1 - r**2)), freedom)
    note = f"rests on {unusual} of the {n} values" if unusual < min(_FEW, n / 4) else ""
    return {"n": n, "r": r, "ci_low": low, "ci_high": high, "p": p, "note": note}
