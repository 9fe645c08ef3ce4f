"""Where a YAML file went wrong, and how to mend it.

A parser notices most slips only lines later, and cannot say which slip it was. So the usual repairs are
tried on the lines before that place. The first that lets the parser get further names the line and the fix.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import yaml

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_END = float("inf")  # how far the parser gets in a valid file
_REACH = 4  # how many lines before the parser's complaint may hold the slip
_LEAD = r"^( *(?:- +)?)"  # the indentation, and the dash of a list's item
_KEY = r"^( *(?:- +)?\w+: +| *- +)"
_COLON = "Put a colon and a space after the key."
_QUOTE = "A quotation mark has no partner. Add it."
_SQUARE = "Close the square bracket that opens on this line."
_CURLY = "Close the curly bracket that opens on this line."
_UNOPENED = "A closing bracket has no partner. Add the opening one, or remove it."
_SIGN = (
    "YAML reads a colon, bracket or other sign in this text as its own. Put the whole text in double "
    "quotation marks."
)
_SECOND_DOCUMENT = "`---` starts a second document. Remove this line."


class Slip(NamedTuple):
    line: int | None  # from 1
    advice: str


def _each(pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> Callable[[str], Iterator[str]]:
    """A repair that gives the line once for each place at which the pattern can be replaced."""

    def repair(line: str) -> Iterator[str]:
        for found in re.finditer(pattern, line):
            new = found.expand(replacement) if isinstance(replacement, str) else replacement(found)
            yield line[: found.start()] + new + line[found.end() :]

    return repair


def _unpaired_quote(line: str) -> Iterator[str]:
    if line.count('"') % 2:
        yield from _each(r"(?=[,\]}])|$", '"')(line)
    if re.search(r"(?:^|[\s\[{])'[^']*$", line):
        yield from _each(r"(?=[,\]}])|$", "'")(line)


def _unclosed(opening: str, closing: str) -> Callable[[str], Iterator[str]]:
    close = _each(r"(?=[,\]}])|$", closing)
    return lambda line: close(line) if line.count(opening) > line.count(closing) else iter(())


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _shifted(line: str) -> Iterator[str]:
    depth = _depth(line)
    depths = sorted(range(depth + 13), key=lambda other: abs(other - depth))[1:]
    return (" " * other + line.lstrip(" ") for other in depths)


# The most telling come first, since quoting or moving a line hides many a slip.
_REPAIRS = (
    ("Indent with spaces, not with tabs.", lambda line: _shifted(line.strip()) if "\t" in line else ()),
    ("Put a space after the dash.", _each(r"^( *-)(?=[^\s-])", r"\1 ")),
    (_QUOTE, _unpaired_quote),
    (_SQUARE, _unclosed("[", "]")),
    (_CURLY, _unclosed("{", "}")),
    (_UNOPENED, _each(r"(?<=[-:,] )(?=.*[],])", "[")),
    (_UNOPENED, _each(r"(?<=[-:,] |.\[)(?=\w+: .*[},])", "{")),
    (_COLON, _each(rf"{_LEAD}(\w+)(?::(?=\S)| *[=;] *| +(?=[\[{{])| +(?!.*: )|$)", r"\1\2: ")),
    (_COLON, _each(r"([{,] *\w+):?(?= *[\[{])", r"\1: ")),
    (
        "Put a comma between the entries.",
        _each(r'(?<=[^\s,:-])(?= +\w+: .*[},]$)|(?<=["\]}])(?= +["{])', ","),
    ),
    (_SIGN, _each(rf"{_KEY}(.+)", lambda found: found[1] + json.dumps(found[2]))),
    ("Line this up with the other entries of its level. Each item of a list starts with `- `.", _shifted),
)
# What the parser was reading when it gave up, for the slips that no repair mends.
_UNFINISHED = {
    "simple key": _COLON,
    "flow sequence": _SQUARE,
    "flow mapping": _CURLY,
    "quoted scalar": _QUOTE,
}


def find_slip(source: str, error: Any) -> Slip:
    """The first slip in a file, given the parser's error."""
    if getattr(error, "problem_mark", None) is None:
        return Slip(None, "It holds a control character. Remove that, or save the file as plain text.")
    lines = source.splitlines()
    opened, failed = _progress(source)
    context = error.context or ""
    if failed == _END:  # it parses, but has two documents or repeats an `&anchor`
        return Slip(error.problem_mark.line + 1, _SECOND_DOCUMENT if "document" in context else _SIGN)
    unfinished = next((advice for part, advice in _UNFINISHED.items() if context.endswith(part)), None)
    filled = [n for n, line in enumerate(lines[: int(failed) + 1]) if line.strip()[:1] not in ("", "#")]
    began = error.context_mark.line if error.context_mark else opened
    suspects = [n for n in reversed(filled) if n in (began, opened, *filled[-_REACH:])]
    depths = Counter(map(_depth, lines))
    suspects.sort(key=lambda n: depths[_depth(lines[n])] > 1)  # a line that is indented like no other
    unopened = any(source.count(closing) > source.count(opening) for opening, closing in ("[]", "{}"))
    ruled_out = (_SQUARE, _CURLY) if unopened else (_UNOPENED,)
    for must_parse in (True, False):  # the file may have a second slip
        for advice, repair in (each for each in _REPAIRS if each[0] not in ruled_out):
            for n in suspects:
                for line in repair(lines[n].rstrip()):
                    reached = _progress("\n".join([*lines[:n], line, *lines[n + 1 :]]))[1]
                    if reached == _END if must_parse else reached > failed + 1:
                        return Slip(n + 1, advice)
    if unopened:
        return Slip(min(int(failed) + 1, len(lines)), _UNOPENED)
    number = min(began if unfinished else int(failed), len(lines) - 1) + 1
    return Slip(number, unfinished or f"{error.problem.capitalize()}.")


def _progress(source: str) -> tuple[int, float]:
    """The line on which the last thing that the parser read begins, and that on which it failed."""
    opened = 0
    try:
        for event in yaml.parse(source, LOADER):
            opened = event.start_mark.line if event.start_mark else opened
    except yaml.MarkedYAMLError as error:
        return opened, error.problem_mark.line if error.problem_mark else opened
    return opened, _END
