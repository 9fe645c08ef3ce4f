"""Explanations as HTML."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup, escape

from lingrules.core import Evidence
from lingrules.text.cleaning import repair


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
