"""How concrete a word is, by our ratings and predictions or by the user's own norms."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.errors import LingrulesError, UsageError
from lingrules.tasks import LEXICONS

DEFAULT_THRESHOLD = 3.0  # the middle of our scale, which runs from 1 (abstract) to 5 (concrete)
# Ours, then the headers in the Brysbaert, Glasgow and MRC files.
_WORD_HEADERS = ("word", "words")
_RATING_HEADERS = ("concreteness", "rating", "conc.m", "cnc", "conc")


@dataclass(frozen=True)
class Concreteness:
    """Ratings of lower-case words. A word is concrete from `threshold` up, and abstract below it."""

    ratings: Mapping[str, float] = field(repr=False)
    threshold: float = DEFAULT_THRESHOLD

    def rating(self, *forms: str) -> float | None:
        """The rating of the first form that has one. Give the word as written, then its lemma."""
        return next((self.ratings[key] for form in forms if (key := form.lower()) in self.ratings), None)

    def to_dict(self) -> dict[str, Any]:
        return {"threshold": self.threshold, "ratings": dict(self.ratings)}

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> Concreteness:
        return cls(dict(saved["ratings"].items()), saved["threshold"] + 0.0)


def load_concreteness(
    norms: str | PathLike[str] | None = None, threshold: float | None = None
) -> Concreteness:
    """Our table, or the user's in its place. Norms on a scale other than 1 to 5 need a threshold."""
    ratings = _shipped() if norms is None else _read_norms(Path(norms))
    low, high = min(ratings.values()), max(ratings.values())
    if threshold is None:
        if low < 1 or high > 5:
            raise UsageError(
                f"The ratings in {norms} run from {low:g} to {high:g}, beyond our scale of 1 to 5. "
                "Give the concreteness threshold: the rating from which a word is concrete."
            )
        threshold = DEFAULT_THRESHOLD
    elif not low <= threshold <= high:
        raise UsageError(
            f"The concreteness threshold {threshold:g} lies outside the ratings. "
            f"Give one from {low:g} to {high:g}."
        )
    return Concreteness(ratings, float(threshold))


@cache
def _shipped() -> dict[str, float]:
    cells = (LEXICONS / "self_belief" / "concreteness.tsv").read_text(encoding="utf-8").split()
    return dict(zip(cells[3::3], map(float, cells[4::3]), strict=True))


def _read_norms(path: Path) -> dict[str, float]:
    """A word's rating is the mean of its rows. Rows without a word or a rating are passed over."""
    from lingrules.io.cells import to_number
    from lingrules.io.reading import read_frame

    frame = read_frame(path).astype(object).fillna("")
    columns = _word_and_rating(path, list(frame.columns))
    found: dict[str, list[float]] = {}
    for word_cell, cell in frame[columns].itertuples(index=False):
        word = str(word_cell).strip().lower()
        if not word or str(cell).strip().lower() in ("", "na", "n/a", "nan"):
            continue
        if (rating := to_number(cell)) is None or not math.isfinite(rating):
            raise LingrulesError(f"{path}: the rating of {word!r} is {cell!r}. Make it a number, or blank.")
        found.setdefault(word, []).append(rating)
    if not found:
        raise LingrulesError(f"{path} holds no ratings. Give one word and its rating in each row.")
    return {word: sum(values) / len(values) for word, values in found.items()}


def _word_and_rating(path: Path, columns: Sequence[str]) -> list[str]:
    by_name = {column.strip().lower(): column for column in columns}
    word = next((by_name[name] for name in _WORD_HEADERS if name in by_name), None)
    others = [column for column in columns if column != word]
    ratings = [by_name[name] for name in _RATING_HEADERS if name in by_name]
    if word is None or not (ratings or len(others) == 1):
        raise LingrulesError(
            f"{path} has the columns {', '.join(columns)}. Norms need a header row with `word` "
            "and `concreteness`."
        )
    return [word, (ratings or others)[0]]
