"""The phrases of self-belief rules in format 1: exact words, `$lists`, and gaps that may hold anything."""

import re
from collections.abc import Callable

from lingrules.core import Rule

_GAP = r"(?:\s+\S+){0,4}?"


def compile_phrase(rule: Rule, phrase: str, words_of: Callable[[str], frozenset[str]]) -> re.Pattern[str]:
    parts = phrase.replace("’", "'").split()
    if "..." in (parts[0], parts[-1]):
        raise rule.error(f"the phrase {phrase!r} starts or ends with a gap. Leave that `...` out.")
    if re.search(r"\[.*\]|\(.*\|.*\)|\w/\w|^\^|\w\*", phrase):
        rule.never_fires(f"format 1 reads the signs in {phrase!r} as text. Start the file with `format: 2`.")
    regex = ""
    for part in parts:
        if part == "...":
            regex += _GAP
        else:
            options = sorted(words_of(part), key=len, reverse=True)
            either = "|".join(r"[\s-]+".join(map(re.escape, option.split())) for option in options)
            regex += (r"[\s-]+" if regex else "") + f"(?:{either or '(?!)'})"
    return re.compile(rf"(?<!\w){regex}(?!\w)", re.IGNORECASE)
