"""The shipped word vectors. Only training reads them: a model keeps a plain weight for each word."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lingrules.linear.solver import Meanings
from lingrules.tasks import LEXICONS


class Vectors(NamedTuple):
    rows: dict[str, int]  # of the words, the commonest first
    matrix: np.ndarray  # each row has about unit length


@cache
def word_vectors() -> Vectors:
    """Each number is stored in two bits, which choose one of four levels."""
    with np.load(LEXICONS / "vectors.npz") as stored:
        words, packed, levels = (
            stored["words"].tobytes().decode().split("\n"),
            stored["packed"],
            stored["levels"],
        )
    of_byte = levels[np.arange(256)[:, None] >> np.arange(0, 8, 2) & 3]
    matrix = of_byte.take(packed, axis=0).reshape(len(words), -1)
    return Vectors({word: row for row, word in enumerate(words)}, matrix)


def meanings(names: Sequence[str], places: Sequence[str], scale: float) -> Iterator[Meanings]:
    """For each place, such as `i'm … {}`, the features that have a known word there. `*` is any word."""
    rows, matrix = word_vectors()
    for place in places:
        pattern = re.compile(place.replace("*", r"\S+").format(r"(\S+)"))
        found = {at: rows[m[1]] for at, m in enumerate(map(pattern.fullmatch, names)) if m and m[1] in rows}
        vectors = matrix[list(found.values())]
        vectors *= scale
        yield Meanings(np.fromiter(found, int), vectors)
