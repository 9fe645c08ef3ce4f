"""Replacements in a text that keep the way back to its original offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    old_start: int
    old_end: int


class Step:
    """One kind of repair. `sign` is a quick pattern, without which a text is not worth searching."""

    def __init__(self, sign: str, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> None:
        self.sign, self.pattern, self.replacement = re.compile(sign), re.compile(pattern), replacement

    def apply(self, text: str, passes: list[list[Edit]]) -> str:
        """The repaired text. The edits that shift offsets are added to `passes`."""
        edits: list[Edit] = []

        def replace(match: re.Match[str]) -> str:
            new = self.replacement if isinstance(self.replacement, str) else self.replacement(match)
            if len(new) != len(match[0]):
                start = match.start() + (edits[-1].end - edits[-1].old_end if edits else 0)
                edits.append(Edit(start, start + len(new), *match.span()))
            return new

        text = self.pattern.sub(replace, text)
        if edits:
            passes.append(edits)
        return text


def apply_all(steps: Sequence[Step], text: str, passes: list[list[Edit]]) -> str:
    for step in steps:
        if step.sign.search(text):
            text = step.apply(text, passes)
    return text


def any_sign(steps: Sequence[Step]) -> re.Pattern[str]:
    """One search for all their signs. It is quick only if every alternative starts with a plain character."""
    return re.compile("|".join(step.sign.pattern for step in steps))


def trace_back(passes: Sequence[list[Edit]], start: int, end: int) -> tuple[int, int]:
    """The offsets that a stretch had before the edits."""
    for edits in reversed(passes):
        if before := bisect_right(edits, start, key=lambda edit: edit.start):
            edit = edits[before - 1]
            start = edit.old_start if start < edit.end else edit.old_end + start - edit.end
        if before := bisect_left(edits, end, key=lambda edit: edit.start):
            edit = edits[before - 1]
            end = edit.old_end + max(end - edit.end, 0)
    return start, max(start, end)
