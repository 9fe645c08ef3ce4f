"""Which rows belong to one person, and which rows of a second file belong to them."""

import re
import warnings
from collections.abc import Collection

import numpy as np
import pandas as pd

from lingrules.errors import LingrulesError, UsageError
from lingrules.study.values.cells import column, filled, identifiers, part_prefix, strings

_PERSON = re.compile(
    r"""(?: person|participant|respondent|user|author|worker|prolific|mturk|ppt|pp|subj|interviewee|writer
      | (?P<or_else> response|subject|student|pupil|speaker|patient|client|child|employee|customer|member
                   | account|screen)
    ) (?P<id> [ _.-]?(?:p?id|name|n[or]|num(?:ber)?|code|key))?
    | (?:sub|part|case|record|study|unique|panel|sona|anon|resp)[ _.-]?(?:id|code)
    | [psu]?id | handle | e-?mail""",
    re.IGNORECASE | re.VERBOSE,
)
_ANY_ID = re.compile(r".*(?:[ _.-][iI][dD]|[a-z]I[dD])")
_NO_PERSON = re.compile(
    "thread|post|link|parent|reddit|article|item|stim|question|topic|conv|tweet|text", re.IGNORECASE
)
_LEAST_PEOPLE = 5  # in a column that only its values give away
_SCALE_POINTS = 11


def text_keys(frame: pd.DataFrame) -> pd.Series:
    """A key that the rows of one text share."""
    if (prefix := part_prefix(frame)) is None:
        return frame.index.to_series()
    # Row numbers start afresh where outputs were stacked, so the input's own columns count too.
    return pd.util.hash_pandas_object(frame.loc[:, : f"{prefix}row"].apply(strings), index=False)


def likely_person(
    frame: pd.DataFrame, steady: Collection[str], also: str | None = None, never: Collection[str] = ()
) -> str | None:
    """A column that is named like a person's id, and whose values recur in several texts.

    A name such as `subject` or `diary_id` may mean something else. It counts if each of its values has one
    value in the `steady` columns, as a person has one group or outcome, or if a `subject` is numbered.
    """
    firsts, ranks = frame[~text_keys(frame).duplicated()], {}
    for name in frame.columns.difference(list(never), sort=False):
        named = _PERSON.fullmatch(name)
        if not (named or name == also or (_ANY_ID.fullmatch(name) and not _NO_PERSON.search(name))):
            continue
        places, ids = pd.factorize(identifiers(firsts[name]))
        if len(ids) == (places >= 0).sum():
            continue
        is_clear = named and (named["id"] or not named["or_else"] or ids.str.contains(r"\d").all())
        is_sure = name == also or is_clear
        is_testable = steady and len(ids) >= _LEAST_PEOPLE
        if is_sure or (is_testable and all(is_steady(firsts[each], places) for each in steady)):
            ranks[name] = (len(ids) < _LEAST_PEOPLE, not is_sure, len(ids))
    return min(ranks, key=ranks.__getitem__, default=None)


def find_people(
    frame: pd.DataFrame,
    person_column: str | None,
    outcomes: Collection[str] = (),
    id_column: str | None = None,
    never: Collection[str] = (),
) -> tuple[str | None, pd.Series]:
    """The column that tells people apart, if there is one, and each row's person."""
    if person_column is None and (person_column := likely_person(frame, outcomes, id_column, never)):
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


def refuse_hidden_people(frame: pd.DataFrame, outcomes: list[str], taken: Collection[str]) -> None:
    """Stop at a column of any name within whose values the outcomes never vary, as within a person."""
    texts = frame[~text_keys(frame).duplicated()].head(10_000)
    for name in texts.columns.difference(list(taken), sort=False) if outcomes else ():
        places, ids = pd.factorize(cells := strings(texts[name]).replace("", None))
        if _LEAST_PEOPLE <= len(ids) <= (places >= 0).sum() / 2 and all(
            is_steady(texts[each], places) and not _is_recoded(strings(texts[each]), cells)
            for each in outcomes
        ):
            raise UsageError(
                f"Rows with the same {name!r} always have the same outcome. If they are one person's, give "
                f'--person-column {name}. If they are independent, give --person-column "".'
            )


def _is_recoded(outcome: pd.Series, other: pd.Series) -> bool:
    """Whether the outcome may be the other column in words, in bands or rescaled."""
    pairs = pd.concat([outcome, other], axis=1).drop_duplicates()
    numbers = pairs.apply(pd.to_numeric, errors="coerce").drop_duplicates().dropna()
    ordered = numbers.sort_values(numbers.columns[1]).iloc[:, 0]
    is_rescaled = len(ordered) and (ordered.is_monotonic_increasing or ordered.is_monotonic_decreasing)
    return bool(is_rescaled or outcome.nunique() < 2 or outcome.nunique() == other.nunique() <= _SCALE_POINTS)


def is_steady(cells: pd.Series, owners: np.ndarray) -> bool:
    """Whether no owner has two different values. Blanks, and rows whose owner is -1, do not count."""
    written = filled(cells)
    counted = written.ne("").to_numpy() & (owners >= 0)
    owners, values = owners[counted], pd.factorize(written)[0][counted]
    any_value = np.zeros(owners.max(initial=0) + 1, int)
    any_value[owners] = values
    return bool((any_value[owners] == values).all())


def given_once(cells: pd.Series, owners: np.ndarray) -> pd.Series:
    """If no owner has two values, each one's value also fills their blank rows, as in a REDCap export."""
    is_blank = filled(cells) == ""
    if not (is_blank.any() and is_steady(cells, owners)):
        return cells
    return cells.astype(object).mask(is_blank, cells.mask(is_blank).groupby(owners).transform("first"))


def steady_columns(frame: pd.DataFrame, owners: np.ndarray) -> pd.DataFrame:
    """A row per owner, with the columns that never vary within one."""
    steady = frame.loc[owners >= 0, [is_steady(cells, owners) for _, cells in frame.items()]]
    owners, is_blank = owners[owners >= 0], steady.apply(filled) == ""
    # What looks like a mark of a missing value, as `Nat` does, stays where the owner has no other value.
    is_skipped = steady.isin(["", "NA"]) | (is_blank & ~is_blank.groupby(owners).transform("all"))
    return steady.mask(is_skipped).groupby(owners).first().reset_index(drop=True)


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
