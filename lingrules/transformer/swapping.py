"""Swap the names of groups in training texts, so that no name can become a cue for a label."""

import csv
import re
from collections import defaultdict
from functools import cache
from random import Random

from lingrules.io.decoding import read_text
from lingrules.tasks import LEXICONS

_WORD = re.compile(r"[A-Za-z]+")
_FORMS = ("singular", "plural", "adjective")


def swap_groups(text: str, random: Random) -> str:
    """Each group's name becomes a random one that fits the same places, the same all through the text."""
    chosen: dict[str, str] = {}

    def swap(match: re.Match[str]) -> str:
        word = match[0]
        if (others := _substitutes().get(word.lower())) is None:
            return word
        new = chosen.setdefault(word.lower(), random.choice(others))
        return new.capitalize() if word[0].isupper() else new

    return _WORD.sub(swap, text)


@cache
def _substitutes() -> dict[str, list[str]]:
    """For each name, the names that have all its forms: "Buddhist" is a singular noun and an adjective."""
    forms: dict[str, set[str]] = defaultdict(set)
    for row in csv.DictReader(read_text(LEXICONS / "groups.csv").splitlines()):
        for form in filter(row.get, _FORMS):
            forms[row[form]].add(form)
    return {name: [other for other in forms if forms[other] >= own] for name, own in forms.items()}
