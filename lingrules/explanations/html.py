"""Explanations as HTML, for a page of their own or a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

from lingrules.core import Evidence
from lingrules.explanations import wording
from lingrules.explanations.flowchart import flowchart
from lingrules.explanations.pages import render
from lingrules.explanations.parse_tree import parse_tree
from lingrules.text.cleaning import repair
from lingrules.text.segments import WORD

if TYPE_CHECKING:
    from lingrules.core import Score


def page(**values: Any) -> str:
    return _render("page.html", **values)


def fragment(**values: Any) -> str:
    return _render("fragment.html", **values)


def _render(template: str, **values: Any) -> str:
    defaults = {"explanations": (), "overview": None, "pictures": True}
    tools = {"highlight": highlight, "shade": shade, "flowchart": flowchart, "parse_tree": parse_tree}
    return render("lingrules.explanations", template, wording=wording, **tools, **defaults | values)


def highlight(text: str, evidence: Sequence[Evidence]) -> Markup:
    """The text, escaped, with its evidence marked."""
    cuts = sorted({0, len(text), *(offset for item in evidence for offset in (item.start, item.end))})
    parts = []
    for start, end in pairwise(cuts):
        part = escape(repair(text[start:end]))
        if names := [f"{item.label}: {item.id}" for item in evidence if item.start <= start < item.end]:
            part = Markup('<mark title="{}">{}</mark>').format("\n".join(names), part)
        parts.append(part)
    return Markup().join(parts)


def shade(text: str, score: Score) -> Markup:
    """The text with each word shaded by its share of the contributions: solid for, dotted against."""
    words = [match.span() for match in WORD.finditer(text)]
    word_at = {at: word for word in words for at in range(*word)}
    amounts = dict.fromkeys(words, 0.0)
    for term in score.terms:
        covered = {word_at[at] for place in term.spans for at in range(*place) if at in word_at}
        for word in covered:
            amounts[word] += term.contribution / len(covered)
    largest = max([0.5, *map(abs, amounts.values())])
    parts, written = [], 0
    for (start, end), amount in amounts.items():
        if (strength := abs(amount) / largest) >= 0.05:
            span = Markup('<span class="{}" style="--strength: {:.2f}" title="{:+.3f}">{}</span>')
            side = "for" if amount > 0 else "against"
            parts += [text[written:start], span.format(side, strength, amount, text[start:end])]
            written = end
    return Markup().join([*parts, text[written:]])
