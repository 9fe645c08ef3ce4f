"""The clause around some words, found without a parser, and cut so that it can be quoted."""

import re
from bisect import bisect_left, bisect_right

LONGEST = 18  # words
_FEWEST = 4  # a shorter clause, such as "in my view", takes in its neighbour
_LEAD = 7  # the most words that a cut clause keeps before those that matter
DANGLING = frozenset(
    "a an the my your our their its of to for with by from at and or than very such as".split()
)
_SUBJECT = r"(?:i|you|we|they|he|she|it|there)\b"
_EDGE = re.compile(
    rf"""(?P<stop>(?<!\b\w)(?<!\bmr)(?<!\bdr)(?<!\bvs)\.++["')\]*]*+\s|(?<=[?!])["')\]*]*+\s|\.\.+|\n)
    | [,;:]["')*]*\s | \s[-–]+\s | [()—…]
    | \s(?=(?:but|although|whereas|because(?!\ of))\s|(?:and|so|yet)\s{_SUBJECT})""",
    re.VERBOSE,
)
_OPENS_PHRASE = re.compile(
    rf"""\s(?={_SUBJECT}|(?:and|or|that|which|who|if|when|where|while|since|unless|in|on|at|for|with|without|by|from
    |about|as|like|than|after|before|until)\s)""",
    re.VERBOSE,
)
_MARKS = " \n\t.,;:()[]{}*_~^<>\\|-–—…"
_JOINER = re.compile(r"(?:and|but|so|yet|or) (?=\S+ \S)")


class Clauses:
    """Those of a text in lower case."""

    def __init__(self, text: str) -> None:
        edges = list(_EDGE.finditer(text))
        self._text, self._stops = text, [*(bool(edge["stop"]) for edge in edges), True]
        self._starts = [0, *(edge.end() for edge in edges)]
        self._ends = [*(edge.start() for edge in edges), len(text)]

    def around(self, start: int, end: int, longest: int = LONGEST) -> tuple[int, int]:
        """The offsets of the passage that holds these. It is empty if it would be marks alone."""
        text, starts, ends = self._text, self._starts, self._ends
        first = min(bisect_right(ends, start), len(ends) - 1)
        last = max(bisect_left(starts, end) - 1, first)
        while text.count(" ", starts[first], ends[last]) + 1 < _FEWEST:
            if not self._stops[last]:
                last += 1
            elif first and not self._stops[first - 1]:
                first -= 1
            else:
                break
        begin, stop = starts[first], ends[last]
        if text.count(" ", begin, stop) >= longest:
            begin, stop = self._cut(begin, stop, start, end, longest)
        if (joiner := _JOINER.match(text, begin, stop)) and joiner.end() <= start:
            begin = joiner.end()
        words = text[begin:stop].lstrip(_MARKS + "?!")
        begin, words = stop - len(words), words.rstrip(_MARKS)
        if words.count('"') == 1:
            begin, words = begin + words.startswith('"'), words.strip('"')
        stop = begin + len(words)
        for opening, closing in ("()", "[]"):  # a bracket keeps its partner
            unclosed = words.count(opening) - words.count(closing)
            begin -= unclosed < 0 and text.endswith(opening, 0, begin)
            stop += unclosed > 0 and text.startswith(closing, stop)
        return begin, stop

    def _cut(self, begin: int, stop: int, start: int, end: int, longest: int) -> tuple[int, int]:
        """Cut where a phrase opens, or failing that between two words."""
        text = self._text
        room = min(_LEAD, max(longest - text.count(" ", start, end) - 3, 0))
        if text.count(" ", begin, start) > room:
            earliest = len(text[begin:start].rsplit(" ", room + 1)[0]) + begin
            opening = _OPENS_PHRASE.search(text, earliest, stop)
            begin = opening.end() if opening and opening.end() <= start else text.rfind(" ", begin, start) + 1
        if text.count(" ", begin, stop) >= longest:
            words = text[begin:stop].split(" ", longest)[:longest]
            limit = begin + len(" ".join(words))
            cuts = [
                m.start()
                for m in _OPENS_PHRASE.finditer(text, end, min(limit + 12, stop))
                if m.start() <= limit
            ]
            words = text[begin : cuts[-1] if cuts else limit].split(" ")
            while len(words) > 1 and (words[-1] in DANGLING or _OPENS_PHRASE.match(f" {words[-1]} ")):
                words.pop()
            stop = begin + len(" ".join(words))
        return begin, stop
