"""The further header rows that survey tools put under the column names."""

import re
from collections.abc import Sequence
from itertools import zip_longest

_QUALTRICS_FIELDS = ("startdate", "enddate", "recordeddate", "responseid")
_IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")


def is_surveymonkey(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the second row holds the kinds and choices of the answers, with nothing under the id."""
    if len(rows) < 2 or rows[1][0].strip():
        return False
    names = {re.sub("[ _\ufeff]", "", name.lower()) for name in rows[0]}
    kinds = {"Open-Ended Response", "Response"} if "respondentid" in names else {"Open-Ended Response"}
    return {"respondentid", "collectorid"} <= names or not kinds.isdisjoint(rows[1])


def surveymonkey_names(questions: list[str], choices: list[str]) -> list[str]:
    """A question that spans several columns is written over the first only."""
    names, question = [], ""
    for name, choice in zip_longest(questions, choices, fillvalue=""):
        question = name or question
        names.append(name or (choice and f"{question} - {choice}"))
    return names


def qualtrics_rows(columns: list[str], rows: list[list[str]]) -> int:
    """How many more header rows follow the names: the questions, in any language, and their import ids."""
    for count, row in enumerate(rows[:2], 1):
        if any(_IMPORT_ID.match(cell) for cell in row):
            return count
    if not rows:
        return 0
    first, second = (dict(zip(map(str.lower, columns), row, strict=False)) for row in (rows * 2)[:2])
    if "v1" in first:  # the older export's name for the response id
        label = first["v1"].replace(" ", "").lower()
        return int(label == "responseid" or (second.get("v1", "")[:2] == "R_" and _is_question(first["v1"])))
    fields = [field for field in _QUALTRICS_FIELDS if field in first]
    if not all(_is_question(first[field]) for field in fields):
        return 0
    for field in fields:
        below = second.get(field, "")
        is_over_data = (len(fields) > 1 or below.startswith("R_")) and not _is_question(below)
        if is_over_data or first[field].replace(" ", "").lower() == field:
            return 1
    return 0


def _is_question(cell: str) -> bool:
    """Whether this heads a column of dates or response ids, rather than being one."""
    return len(cell) > 4 and not cell.startswith("R_") and not any(map(str.isdigit, cell))
