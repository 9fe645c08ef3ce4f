"""Sentences, words and quotations of a cleaned text, found without a parser."""

import re

_MARK = re.compile("[.!?…\n]")  # found far more quickly than a boundary is
_BOUNDARY = re.compile(
    r"""(?=[.!?…\n])(?:  # looking ahead makes the search faster
        (?<![.!?…])(?P<stop>[.!?…]++)["')\]]*+(?:\s+|(?<=[a-z][.!?])(?=I[ ']))
      | \n(?:(?<![a-z,]\n)|(?![a-hj-z]|i[a-z]))  # a line break, unless the line only wraps
    )""",
    re.VERBOSE,
)
_ABBREVIATION = re.compile(r"\b(?:mrs?|ms|dr|prof|st|vs|cf|approx|e\.g|i\.e|u\.s|ph\.d)\Z", re.IGNORECASE)
_QUOTATION = re.compile(r'(?<!\w)"[^"\n]{1,2000}"|«[^«»\n]{1,2000}»')

# A word with its inner apostrophes and hyphens, or one other character.
WORD = re.compile(r"\w++(?:['-]\w++)*+|\S")


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The offsets of each sentence, without the space around it."""
    spans = []
    start = 0
    first = _MARK.search(text)
    for match in _BOUNDARY.finditer(text, first.start()) if first else ():
        stop, at, after = match["stop"], match.start(), match.end()
        if stop == "." and _ABBREVIATION.search(text, max(at - 7, 0), at):
            continue
        if stop and (stop.endswith(("..", "…")) or '"' in match[0]) and text[after : after + 1].islower():
            continue
        if (end := at + len(match[0].rstrip())) > start:
            spans.append((start, end))
        start = after
    if start < len(text):
        spans.append((start, len(text)))
    return spans


def quotation_spans(text: str) -> list[tuple[int, int]]:
    """The offsets of each passage in quotation marks, marks included."""
    return [match.span() for match in _QUOTATION.finditer(text)]


def lowered(text: str) -> str:
    """Lower case of the same length, so that offsets hold."""
    return text.replace("İ", "i").lower()
