"""Choosing the column that holds the texts, by its name and by what is in it."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any, Literal

from lingrules.errors import UsageError
from lingrules.io.cells import text_of
from lingrules.io.names import find_column, is_data_name, is_text_name, listed
from lingrules.io.table import SAMPLE_ROWS

Content = Literal["nothing", "data", "words", "prose"]
_TOKEN = re.compile(r"[^\s,;]+")
_LETTER, _ID_MARK = re.compile(r"[^\W\d_]"), re.compile(r"[\d_@]|://")
_DATE_WORD = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|(?:jan|febr?)(?:uary)?|mar(?:ch)?"
    r"|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?"
    r"|[ap]\.?m|utc|gmt|[a-z]{1,2}[sd]t|cet|at|of)\b",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"\bI\b|\bi (?=[a-z])|[.!?]$")
_NO_ANSWER = frozenset(["", "na", "n/a", "nan", "null", "[deleted]", "[removed]"])
_LABEL_WORDS, _MAX_LABELS = 4, 20  # "Neither agree nor disagree" is a label


def find_text_column(
    columns: Iterable[str], name: str | None = None, rows: Iterable[Mapping[str, Any]] = ()
) -> str:
    """The named column, or else the only one that is likely to hold text.

    A column whose first `rows` hold ids, numbers, dates or labels is not chosen.
    """
    columns = list(columns)
    if name is not None:
        return find_column(columns, name)
    if len(likely := text_columns(columns, rows)) == 1:
        return likely[0]
    if likely:
        raise UsageError(f"Which column holds the text? Name it with --text-column: {listed(likely)}.")
    choice = f", or if one of these holds them, name it with --text-column: {listed(columns)}" * bool(columns)
    raise UsageError(f"There is no text column, only ids, numbers, dates or labels. Add the texts{choice}.")


def text_columns(columns: list[str], rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """The columns that are most likely to hold the text, and equally so."""
    rows = list(islice(rows, SAMPLE_ROWS))

    @cache
    def content(column: str) -> Content:
        return _content(column, [text_of(row.get(column)) for row in rows])

    def holding(among: Iterable[str], *kinds: Content) -> list[str]:
        return [column for column in among if content(column) in kinds]

    plain = [column for column in columns if column.lower() == "text"]
    if likely := holding(plain, "nothing", "words", "prose"):
        return likely
    if not plain and (likely := holding(filter(is_text_name, columns), "words", "prose")):
        return [column for column in likely if is_text_name(_field(column))] or likely
    prose = holding(columns, "prose")
    blank = [column for column in holding(columns, "nothing") if column.strip(".0123456789")]
    blank = [column for column in blank if not is_data_name(column)]
    return (
        ([] if prose else plain)
        or list(filter(is_text_name, prose))
        or [column for column in prose if not is_data_name(column)]
        or prose
        or holding(columns, "words")
        or list(filter(is_text_name, blank))
        or ([] if rows and len(blank) < len(columns) else blank)
    )


def _field(name: str) -> str:
    """The last part of a dotted path. The number of a repeated name is no part."""
    return name.rstrip(".0123456789").rpartition(".")[2]


def _content(name: str, cells: list[Any]) -> Content:
    """What a column holds. Ids, numbers, dates and labels are all "data"."""
    filled = [cell for cell in cells if not _is_missing(cell)]
    if not filled:
        return "nothing"
    texts = [cell[:200].strip() for cell in filled if isinstance(cell, str)]
    lengths = list(map(_count_words, texts))
    sentences = sum(n > 1 and bool(_SENTENCE.search(text)) for text, n in zip(texts, lengths, strict=True))
    repeats = len(texts) >= 4 and len(set(texts)) <= min(len(texts) / 2, _MAX_LABELS)
    if repeats and name.lower() != "text" and (not sentences or all(text.endswith("?") for text in texts)):
        return "data"
    if 10 * max(sentences, sum(length > _LABEL_WORDS for length in lengths)) >= len(filled):
        return "prose"
    if 2 * sum(map(bool, lengths)) < len(filled) or not name or is_data_name(name):
        return "data"
    return "prose" if 2 * sum(length > 1 for length in lengths) >= len(lengths) else "words"


def _is_missing(cell: Any) -> bool:
    if isinstance(cell, str):
        return cell[:200].strip().lower() in _NO_ANSWER
    return cell is None or (isinstance(cell, float) and cell != cell)


def _count_words(text: str) -> int:
    """The words of a cell. A date has none, and nor has JSON or an id such as `R_1x` or `Subject 12`."""
    if text.startswith(('{"', '[{"', '["')):
        return 0
    numbered = any(map(str.isdigit, text))
    tokens = _TOKEN.findall(_DATE_WORD.sub("", text) if numbered else text)
    count = sum(bool(_LETTER.search(token)) and not _ID_MARK.search(token) for token in tokens)
    return 0 if numbered and count == 1 else count
