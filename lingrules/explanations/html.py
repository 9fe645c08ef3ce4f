"""Explanations as HTML, for a page of their own or a notebook."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from lingrules.core import Evidence
from lingrules.explanations import wording
from lingrules.explanations.accounts import merged
from lingrules.explanations.explanation import Account, Explanation, Row
from lingrules.explanations.flowchart import flowchart
from lingrules.explanations.pages import render
from lingrules.explanations.parse_tree import parse_tree
from lingrules.linear.glosses import gloss
from lingrules.text.cleaning import repair

_HUES = 6
_TAG = Markup('<small class="tag {}">{}</small>')
_ROLES = ("for", "step", "blocked", "uncounted", "against")  # where marks overlap, the first shows


class _Mark(NamedTuple):
    start: int
    end: int
    classes: str
    tag: str


def card(explanation: Explanation) -> Markup:
    """One explanation in brief, with no heading, picture or style of its own.

    The page that embeds it extends `base.html`, and includes the template `explanation.css` in its style.
    """
    return Markup(fill("compact.html", item=explanation))


def fill(template: str, **values: Any) -> str:
    """`page.html` and `fragment.html` take `explanations`, perhaps of a `sample`, or an `overview`."""
    defaults = {"explanations": (), "overview": None, "sample": None}
    tools = {"marked": marked, "tag": _tag, "classes": _classes, "gloss": gloss}
    tools |= {"flowchart": flowchart, "parse_tree": parse_tree}
    return render("lingrules.explanations", template, wording=wording, **tools, **defaults | values)


def highlight(text: str, evidence: Sequence[Evidence]) -> Markup:
    """The text, escaped, with its evidence marked and tagged."""
    accounts = (
        Account(e.label, True, [Row("for" if e.counts else "uncounted", e.start, e.end, e.id, e.note)])
        for e in evidence
    )
    return marked(text, merged(accounts))


def marked(text: str, accounts: Sequence[Account], skipped: Sequence[tuple[int, int]] = ()) -> Markup:
    """The text, escaped, with each row's words in their account's colour and followed by its tag."""
    marks = dict.fromkeys(
        _Mark(row.start, row.end, _classes(account, role, number), _tag_words(account, row, place))
        for role in _ROLES
        for number, account in enumerate(accounts)
        for place, row in enumerate(account.rows, 1)
        if row.role == role
    )
    marks = dict.fromkeys(_Mark(*span, "blocked", "skipped") for span in skipped) | marks
    cuts = sorted({0, len(text), *(offset for mark in marks for offset in (mark.start, mark.end))})
    parts = []
    for start, end in pairwise(cuts):
        part = escape(repair(text[start:end]))
        if over := [mark for mark in marks if mark.start <= start < mark.end]:
            part = Markup('<mark class="{}">{}</mark>').format(over[0].classes, part)
        parts += [part, *(_TAG.format(mark.classes, mark.tag) for mark in over if mark.end == end)]
    return Markup().join(parts)


def _tag_words(account: Account, row: Row, place: int) -> str:
    if row.role == "step":
        return f"step {place}"
    return {"blocked": "blocked", "uncounted": "not counted"}.get(row.role) or f"{row.role} {account.target}"


def _tag(account: Account, number: int) -> Markup:
    return _TAG.format(_classes(account, "for", number), account.target)


def _classes(account: Account, role: str, number: int) -> str:
    """Words that speak for a label or code that is not given are `unmet`."""
    style = "unmet" if role == "for" and not account.given else "blocked" if role == "uncounted" else role
    return f"{style} hue{number % _HUES}"
