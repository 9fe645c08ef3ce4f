"""Names of groups and topic words. They say what a text is about, and not what its author makes of it."""

import csv
import re
from collections.abc import Callable

from lingrules.models.linear.ngrams import is_cue
from lingrules.rules.word_lists import read_words
from lingrules.tasks import LEXICONS
from lingrules.text.decoding import read_text

GROUP = "<group>"  # what every name of a group is read as
_JOINT = re.compile(r"[ '-]")


def group_names() -> dict[str, list[str]]:
    """The names of groups of people: those that are `plural`, and the `other` nouns and adjectives."""
    rows = list(csv.DictReader(read_text(LEXICONS / "groups.csv").splitlines()))
    return {
        "plural": sorted({row["plural"] for row in rows} - {""}),
        "other": sorted({row[form] for row in rows for form in ("singular", "adjective")} - {""}),
    }


def topic_words() -> frozenset[str]:
    return read_words(LEXICONS / "topic_words.txt")


def names_a_subject(*, topics: bool = True) -> Callable[[str], bool]:
    """A test of whether an n-gram names a group or a topic, perhaps as in `anti-tax` or `god's`."""
    words = {GROUP}.union(*group_names().values(), topic_words() if topics else ())
    return lambda name: not (is_cue(name) or words.isdisjoint([*name.split(" "), *_JOINT.split(name)]))
