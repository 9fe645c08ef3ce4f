"""Users' text, made safe to print."""

import re

from lingrules.text.cleaning import repair

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(text: str) -> str:
    """With a space for each character that a terminal would obey, or that XML forbids. Line breaks stay."""
    return _CONTROL.sub(" ", repair(text))


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
