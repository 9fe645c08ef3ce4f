"""Which rows belong to one person, and which rows of a second file belong to them."""

import re
import warnings
from collections.abc import Collection

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.study.values.cells import column, identifiers, part_prefix, strings

PERSON = re.compile(
    r"(?:person|participant|respondent|response|user|author|worker|prolific|subject|subj|ppt|pp|student|pupil"
    r"|speaker|patient|client|child|employee|customer|member|interviewee|writer|account|screen)"
    r"[ _.-]?(?:p?id|name|n[or]|num(?:ber)?|code)?|(?:sub|part|case)[ _.-]?id|[psu]?id|handle",
    re.IGNORECASE,
)
_LEAST_PEOPLE = 5  # in a column that only its values give away


def text_keys(frame: pd.DataFrame) -> pd.Series:
    """A key that the rows of one text share."""
    if (prefix := part_prefix(frame)) is None:
        return frame.index.to_series()
    # Row numbers start afresh where outputs were stacked, so the input's own columns count too.
    return pd.util.hash_pandas_object(frame.loc[:, : f"{prefix}row"].apply(strings), index=False)


def likely_person(frame: pd.DataFrame, also: str | None = None, never: Collection[str] = ()) -> str | None:
    """A column that is named like a person's id, and whose values recur in several texts."""
    likely = [
        name for name in frame.columns if (PERSON.fullmatch(name) or name == also) and name not in never
    ]
    firsts = frame.loc[~text_keys(frame).duplicated(), likely]
    ids = {name: identifiers(firsts[name]).dropna() for name in likely}
    counts = {name: count for name, found in ids.items() if (count := found.nunique()) < len(found)}
    # A column of a few values, such as a school `subject`, yields to one that could hold people.
    return min(counts, key=lambda name: (counts[name] < _LEAST_PEOPLE, counts[name]), default=None)


def find_people(
    frame: pd.DataFrame, person_column: str | None, id_column: str | None = None, never: Collection[str] = ()
) -> tuple[str | None, pd.Series]:
    """The column that tells people apart, if there is one, and each row's person."""
    if person_column is None and (person_column := likely_person(frame, id_column, never)):
        warnings.warn(
            f"The values of {person_column!r} repeat, so rows that share one are averaged as one person. "
            "To choose otherwise, give --person-column.",
            stacklevel=3,
        )
    if not person_column:
        return None, text_keys(frame)
    person_column = column(frame, person_column)
    people = identifiers(frame[person_column])
    if nameless := people.isna().sum():
        warnings.warn(f"{nameless:,} rows have no {person_column}, and are left out.", stacklevel=3)
    return person_column, people


def warn_of_hidden_people(frame: pd.DataFrame, outcomes: list[str], taken: Collection[str]) -> None:
    """Point out a column of any name within whose values the outcomes never vary, as within a person."""
    texts = frame[~text_keys(frame).duplicated()].head(10_000)
    for name in texts.columns.difference(list(taken), sort=False) if outcomes else ():
        places, ids = pd.factorize(identifiers(texts[name]))
        if _LEAST_PEOPLE <= len(ids) <= (places >= 0).sum() / 2 and all(
            strings(texts[outcome]).nunique() > 1 and is_steady(texts[outcome], places)
            for outcome in outcomes
        ):
            warnings.warn(
                f"Rows with the same {name!r} always have the same outcome, but count as independent. "
                f"If they are one person's, give --person-column {name}.",
                stacklevel=3,
            )
            return


def is_steady(cells: pd.Series, owners: np.ndarray) -> bool:
    """Whether no owner has two different values. Blanks, and rows whose owner is -1, do not count."""
    written = strings(cells)
    filled = (written != "").to_numpy() & (owners >= 0)
    owners, values = owners[filled], pd.factorize(written)[0][filled]
    any_value = np.zeros(owners.max(initial=0) + 1, int)
    any_value[owners] = values
    return bool((any_value[owners] == values).all())


def steady_columns(frame: pd.DataFrame, owners: np.ndarray) -> pd.DataFrame:
    """A row per owner, with the columns that never vary within one."""
    steady = frame.loc[owners >= 0, [is_steady(cells, owners) for _, cells in frame.items()]]
    return steady.where(steady.ne("")).groupby(owners[owners >= 0]).first().reset_index(drop=True)


def check_join(ids: pd.Series, others: pd.Series, repeats_allowed: bool) -> dict[str, list[str]]:
    """Report the ids that only one of the two tables has, and any that the outcomes repeat."""
    repeated = others.dropna()[others.dropna().duplicated()].unique().tolist()
    if repeated and not repeats_allowed:
        raise LingrulesError(
            f"The outcomes have different rows for the same id: {_some(repeated)}. Keep one row for each, "
            "or name the id as --person-column to average them."
        )
    if repeated:
        warnings.warn(
            f"Ids with several rows of outcomes, which are averaged: {_some(repeated)}.", stacklevel=3
        )
    ours, theirs = pd.Index(ids.dropna().unique()), pd.Index(others.dropna().unique())
    if ours.intersection(theirs).empty:
        raise LingrulesError(
            f"No id is in both tables. The features have {_some(list(ours))}, and the outcomes "
            f"{_some(list(theirs))}. Check the id columns; case and leading zeros count."
        )
    unmatched = {
        "features": ours.difference(theirs, sort=False).tolist(),
        "outcomes": theirs.difference(ours, sort=False).tolist(),
    }
    for (table, found), cells in zip(unmatched.items(), (ids, others), strict=True):
        if found:
            warnings.warn(
                f"Unmatched ids, only among the {table} and left out: {_some(found)}.", stacklevel=3
            )
        if blank := cells.isna().sum():
            warnings.warn(f"{blank:,} rows of the {table} have no id, and cannot be joined.", stacklevel=3)
    return unmatched


def _some(ids: list[str]) -> str:
    return ", ".join(map(repr, ids[:5])) + (", ..." if len(ids) > 5 else "") + f" ({len(ids):,} in all)"
