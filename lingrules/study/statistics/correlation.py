"""Correlate features of people's language with their outcomes."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from lingrules.errors import UsageError, check_choice
from lingrules.study.statistics import intervals, lengths
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.validation.correction import UNJUDGED, Corrector
from lingrules.study.validation.judgements import Sheets
from lingrules.study.validation.keys import KeySource
from lingrules.study.values.cells import Names, as_list, column, identifiers, unit_of
from lingrules.study.values.people import check_join, find_people, refuse_hidden_people, text_keys
from lingrules.study.values.tables import Where, as_conditions, plain, recording_warnings, rows_where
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
    order: Mapping[str, Sequence[str]] | None = None,
    where: Where = (),
    coded: Sheets | None = None,
    key: KeySource | None = None,
) -> pd.DataFrame:
    """Correlate features of language with outcomes, over people.

    Args:
        data: What `label`, `aggregate` or `score_topics` gave, or any other table.
        features: Columns of numbers, labels, codes, valence or dimensions. A prefix (`"topic"`) or a
            wildcard picks several. Each dimension is a signed rate: that of its high pole less its low one's.
        outcomes: The columns to relate them to.
        covariates: Columns to control for, which makes r a partial correlation.
        person_column: Rows that share a value here are averaged first. By default, a column named like a
            person's id whose values repeat. `""` takes the texts as independent.
        outcome_data: A second table, with outcomes or covariates. It wins where both have a column.
        id_column: The column that joins the two tables, matched as text. By default, `person_column`.
        outcome_id_column: Its name in `outcome_data`, if that differs.
        method: `pearson`, or `spearman` to rank every variable first.
        family: `all` corrects every pair together, and `outcome` each outcome's pairs apart.
        missing: Codes for no answer: `-99` in every column, `"age=0"` in one, or `"none"` if there are none.
        categorical: Columns whose numbers name categories.
        order: For a column of answers in words, those answers from the lowest up.
        where: Take only the rows that meet conditions such as `"wave=1"` or `"status!=pilot"`.
        coded: Filled sheets, as `score_sheets` takes them. Then r and its test are corrected for the model's
            errors, for each feature that the coders judged.
        key: Those sheets' key from `sample_sheet`, or its file.

    Returns:
        A row per pair, with `n`, `r`, its 95% interval, `p`, the Benjamini-Hochberg `q` and a `note`.
        Its `attrs` record how the run was made, and list the `unmatched` ids.
    """
    check_choice("method", method, ("pearson", "spearman"))
    check_choice("family", family, ("all", "outcome"))
    if not (as_list(features) and as_list(outcomes)):
        raise UsageError("Name at least one feature and one outcome.")
    if method == "spearman" and coded is not None:
        raise UsageError(
            "Ranks cannot be corrected by a coded sample. Leave out --coded or --method spearman."
        )
    if outcome_data is not None and not (id_column or person_column):
        raise UsageError("Name the column that joins the two tables with --id-column.")
    if outcome_data is None and (id_column or outcome_id_column):
        raise UsageError("An id column joins a second table. Give --outcome-file, or use --person-column.")
    with recording_warnings() as said:
        names = [person_column, id_column, *as_list(outcomes), *as_list(covariates)]
        data = without_totals(plain(data, names, where))
        corrector = Corrector.of(coded, key, data)
        data = data[wanted := rows_where(data, where)]
        other = pd.DataFrame() if outcome_data is None else without_totals(plain(outcome_data))
        id_column = None if other.empty else column(data, str(id_column or person_column))
        both = pd.DataFrame(columns=other.columns.union(data.columns, sort=False))
        keys = as_list(person_column) + as_list(id_column) + as_list(outcome_id_column)
        outcomes = select(both, as_list(outcomes), keys)
        covariates = select(both, as_list(covariates), keys + outcomes)
        features = select(data, as_list(features), keys + outcomes + covariates)
        reader = Reader(both, missing, categorical, order)

        named_person = person_column and column(data, person_column)
        taken = sources(features + outcomes + covariates)
        own = [name for name in outcomes if name in data.columns and name not in other.columns]
        person_column, people = find_people(data, person_column, own, id_column, taken)
        if person_column is None and named_person is None and not id_column:
            refuse_hidden_people(data, own, taken)
        joined, unmatched = {}, {}
        if id_column:
            other_id = column(other, outcome_id_column or id_column)
            used = [name for name in other.columns if name in sources(outcomes + covariates)]
            other = other[list(dict.fromkeys([other_id, *used]))].drop_duplicates()
            ids, other_ids = identifiers(data[id_column]), identifiers(other[other_id])
            unmatched = check_join(ids, other_ids, repeats_allowed=id_column == named_person)
            people = people.where(ids.isin(other_ids.dropna()))
            for name in outcomes + covariates:
                if not sources([name]).isdisjoint(used):
                    joined[name] = _joined(reader.read(other, name), other_ids, ids)

        def read(names: list[str]) -> dict[str, Variable]:
            found = (joined.get(name) or reader.read(data, name) for name in names)
            return {key: variable for each in found for key, variable in each.items()}

        x, y, z = reader.with_moodless(data, features), read(outcomes), read(covariates)
        if method == "spearman":
            _refuse_unordered(y, reader)
        _warn_of_length(data, features, z)
        x = {name: corrector.corrected(name, each) for name, each in x.items()} if corrector else x
        result = _test_pairs(data, pd.factorize(people)[0], x, y, z, method, family)
    if corrector:
        is_unjudged = [not x[name].is_corrected for name in result["feature"]]
        result.loc[is_unjudged, "note"] = (result["note"] + f"; {UNJUDGED}").str.strip("; ")
    result.attrs = {
        "method": method,
        "family": family,
        "covariates": covariates,
        "person_column": person_column,
        "people": people.nunique(),
        "rows": int(people.notna().sum()),
        "sentences": unit_of(data) == "sentence",
        "unmatched": unmatched,
        "missing": [code for code in reader.missing if not code.endswith("none")],
        "where": as_conditions(where),
        "left_out": {"where": int((~wanted).sum())},
        "coded": corrector and corrector.items,
        "tasks": [task.name for task in tasks_behind(data, features).values()],
        "warnings": said,
    }
    logger.info(
        f"{people.nunique():,} {'people' if person_column else 'texts'}; "
        f"{result['p'].count():,} test{'s' * int(result['p'].count() != 1)}, corrected "
        f"{'together' if family == 'all' else 'for each outcome apart'} by Benjamini-Hochberg; "
        f"{(result['q'] < ALPHA).sum():,} with q < {ALPHA}; {result['p'].isna().sum():,} undefined."
    )
    return result


def _joined(variables: dict[str, Variable], own_ids: pd.Series, ids: pd.Series) -> dict[str, Variable]:
    """A second table's variables, averaged by its own ids and repeated for each of the first table's."""
    places, distinct = pd.factorize(own_ids)
    means = {name: pd.Series(each.means(places, len(distinct)), distinct) for name, each in variables.items()}
    return {name: Variable.of(ids.map(each)) for name, each in means.items()}


def _warn_of_length(data: pd.DataFrame, features: list[str], covariates: dict[str, Variable]) -> None:
    for stem, task in tasks_behind(data, features).items():
        if unit_of(data) == "text" and not lengths.is_controlled(data, stem, covariates):
            other = " For rates per sentence, label with --unit sentence." * task.finds_beliefs
            warnings.warn(
                f"The {task.name} labels are per text, so longer texts get more of them. "
                f"{lengths.advice(data, stem)}{other}",
                stacklevel=3,
            )


def _refuse_unordered(outcomes: Mapping[str, Variable], reader: Reader) -> None:
    columns = [name.partition("=")[0] for name in outcomes if "=" in name]
    for name in (name for name in columns if columns.count(name) > 2 and name not in reader.categorical):
        answers = ",".join(each.partition("=")[2] for each in outcomes if each.startswith(f"{name}="))
        raise UsageError(
            f"Spearman's r needs the order of the answers in {name!r}. Put them, from the lowest up, "
            f'in --order "{name}={answers}". If they have no order, give --categorical {name}.'
        )


def _test_pairs(
    data: pd.DataFrame,
    places: np.ndarray,
    features: Mapping[str, Variable],
    outcomes: Mapping[str, Variable],
    covariates: Mapping[str, Variable],
    method: str,
    family: str,
) -> pd.DataFrame:
    """`places` has each row's person. What belongs to a whole text counts once, and not per sentence."""
    size = places.max() + 1
    texts = pd.DataFrame({"person": places, "text": text_keys(data)}).groupby(["person", "text"]).ngroup()
    owners = places[np.unique(texts, return_index=True)[1]]
    results = tuple(f"{stem}{sign}" for stem in tasks_in(data) for sign in "_=")  # these count by sentence

    def by_person(name: str, variable: Variable) -> np.ndarray:
        if name.startswith(results):
            return variable.means(places, size)
        return Variable.of(pd.Series(variable.means(texts.to_numpy(), len(owners)))).means(owners, size)

    y, z = ({name: by_person(name, each) for name, each in found.items()} for found in (outcomes, covariates))
    rows = []
    for name, feature in features.items():
        x = feature.means(places, size)
        noise = _noise(feature, places, size) if feature.is_corrected else None
        for outcome in y:
            values = np.column_stack([x, y[outcome], *z.values()]).astype(float)
            rows.append({"feature": name, "outcome": outcome} | _test(values, method, noise))
    result = pd.DataFrame(rows, columns=COLUMNS)
    families = result["outcome"] if family == "outcome" else np.zeros(len(result))
    return result.assign(q=result["p"].groupby(families).transform(intervals.adjusted))


def _noise(feature: Variable, places: np.ndarray, size: int) -> np.ndarray:
    """What the correction adds to the square of each person's mean. A true value is its own square."""
    excess, counts = feature._replace(total=feature.total**2 - feature.total).sums(places, size)
    return excess / counts.clip(1) ** 2


def _corrected_test(residuals: np.ndarray, noise: np.ndarray) -> dict[str, Any]:
    """The feature's variance is freed of the correction's noise, and the errors are a sandwich's."""
    (x, y), n = residuals.T, len(residuals)
    squares = np.array([x**2 - noise, y**2])
    variances = squares.mean(axis=1)
    r = np.mean(x * y) / np.sqrt(variances.prod()) if variances.min() > 0 else np.inf
    if abs(r) >= 1:
        return {"n": n, "note": "too few coded items have it"}
    influence = x * y / np.sqrt(variances.prod()) - r / 2 * (squares.T / variances).sum(axis=1)
    error, freedom = influence.std() / np.sqrt(n), 2 * np.sum(influence**2) ** 2 / np.sum(influence**4)
    margin = stats.t.isf(ALPHA / 2, freedom) * error
    p = 2 * stats.t.sf(abs(r) / error, freedom)
    return {"n": n, "r": r, "ci_low": max(r - margin, -1), "ci_high": min(r + margin, 1), "p": p, "note": ""}


def _test(values: np.ndarray, method: str, noise: np.ndarray | None) -> dict[str, Any]:
    """The correlation of the first two columns given the others, over the complete rows."""
    values = values[is_complete := ~np.isnan(values).any(axis=1)]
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
    if noise is not None:
        return _corrected_test(residuals, noise[is_complete] / spans[0] ** 2)
    r = np.corrcoef(residuals.T)[0, 1]
    variance = (1 + r**2 / 2 if method == "spearman" else 1) / (freedom - 1)  # of Fisher's z
    _, low, high = intervals.correlation(r, variance)
    with np.errstate(divide="ignore"):
        p = 2 * stats.t.sf(abs(r) * np.sqrt(freedom / (1 - r**2)), freedom)
    note = f"rests on {unusual} of the {n} values" if unusual < min(_FEW, n / 4) else ""
    return {"n": n, "r": r, "ci_low": low, "ci_high": high, "p": p, "note": note}
