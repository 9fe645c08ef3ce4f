"""Which rows belong to one person, and which rows of a second file belong to them."""

import re
import warnings

import pandas as pd

from lingrules.errors import LingrulesError
from lingrules.study.cells import column, identifiers, sentence_prefix

_PERSON = re.compile(
    r"(?:person|participant|respondent|response|user|author|worker|prolific)[ _.]?(?:p?id|name)?"
    r"|subject[ _.]?id|p?id",
    re.IGNORECASE,
)


def text_keys(frame: pd.DataFrame) -> pd.Series:
    """A key that the rows of one text share."""
    if (prefix := sentence_prefix(frame)) is None:
        return frame.index.to_series()
    # Row numbers start afresh where outputs were stacked, so the input's own columns count too.
    return pd.util.hash_pandas_object(frame.loc[:, : f"{prefix}row"].astype(str), index=False)


def find_people(
    frame: pd.DataFrame, person_column: str | None, id_column: str | None
) -> tuple[str | None, pd.Series]:
    """The column that tells people apart, if there is one, and each row's person."""
    texts = text_keys(frame)
    if person_column is None:
        firsts = frame[~texts.duplicated()]
        likely = [name for name in frame.columns if _PERSON.fullmatch(name) or name == id_column]
        counts = {
            name: ids.nunique()
            for name in likely
            if (ids := identifiers(firsts[name])).dropna().duplicated().any()
        }
        if person_column := min(counts, key=counts.__getitem__, default=None):
            warnings.warn(
                f"The values of {person_column!r} repeat, so rows that share one are averaged as one person. "
                "To choose otherwise, give --person-column.",
                stacklevel=3,
            )
    if not person_column:
        return None, texts
    person_column = column(frame, person_column)
    people = identifiers(frame[person_column])
    if nameless := people.isna().sum():
        warnings.warn(f"{nameless:,} rows have no {person_column}, and are left out.", stacklevel=3)
    return person_column, people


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
