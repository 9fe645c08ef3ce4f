"""Names of groups and topic words. They say what a text is about, and not what its author makes of it."""

import re
from collections.abc import Callable, Collection

from lingrules.linear.ngrams import is_cue
from lingrules.rules.word_lists import group_names, read_words
from lingrules.tasks import LEXICONS

GROUP = "<group>"  # what every name of a group is read as
_GROUP_TIE = re.compile(r"(?:group … |(?:after|before) group: )(.+)|(.+) … group")
_JOINING_LISTS = ("auxiliary", "opener")
_JOINT = re.compile(r"[ '-]")


def topic_words() -> frozenset[str]:
    return read_words(LEXICONS / "topic_words.txt")


def names_a_subject(*, topics: bool = True, joining: Collection[str] = ()) -> Callable[[str], bool]:
    """A test of whether a feature names a group or a topic, perhaps as in `anti-tax` or `god's`.

    A group's tie to a `joining` word, by default a stop word, says nothing of it and only names it too.
    """
    words = {GROUP}.union(*group_names().values(), topic_words() if topics else ())
    empty = {*(joining or read_words(LEXICONS / "study" / "stop_words.txt")), *_JOINING_LISTS}

    def names(name: str) -> bool:
        if (tie := _GROUP_TIE.fullmatch(name)) and (tie[1] or tie[2]) in empty:
            return True
        return not (is_cue(name) or words.isdisjoint([*name.split(" "), *_JOINT.split(name)]))

    return names
