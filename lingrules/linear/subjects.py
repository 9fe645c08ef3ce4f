"""Names of groups and topic words. They say what a text is about, and not what its author makes of it."""

import re
from collections.abc import Callable, Iterable

from lingrules.linear.features import is_cue
from lingrules.rules.word_lists import group_names, read_words, word_set
from lingrules.tasks import LEXICONS

GROUP = "<group>"  # what every name of a group is read as
_GROUP_TIE = re.compile(r"(?:group … |(?:after|before) group: )(.+)|(.+) … group")
_JOINING = frozenset(
    """a an the is are was were be been am and or of in on at to for with from by as that this who which it
    their they i we you he she have has had do does did auxiliary opener""".split()
)
_JOINT = re.compile(r"[ '-]")


def topic_words() -> frozenset[str]:
    return read_words(LEXICONS / "topic_words.txt")


def ignoring(own: Iterable[str], *, topics: bool) -> Callable[[str], bool]:
    """A test of whether a feature holds one of these words, perhaps as in `anti-tax` or `god's`.

    An entry such as `<laughter>` stands for the features of that word list. With `topics`, names of groups
    and topic words count too, and so does a group's tie to a word that only joins others.
    """
    words = word_set(own).union(*([[GROUP], *group_names().values(), topic_words()] if topics else ()))

    def is_ignored(name: str) -> bool:
        if name.isalpha():
            return name in words
        if topics and (tie := _GROUP_TIE.fullmatch(name)) and (tie[1] or tie[2]) in _JOINING:
            return True
        if is_cue(name):
            return f"<{name.partition(': ')[2]}>" in words
        return not words.isdisjoint([*name.split(" "), *_JOINT.split(name)])

    return is_ignored
