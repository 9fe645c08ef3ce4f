"""The theoretical model as a flowchart, with one sentence's path lit."""

from collections.abc import Iterable
from typing import NamedTuple

from markupsafe import Markup

from lingrules.beliefs.theoretical import MENTAL_BINS
from lingrules.core import Evidence
from lingrules.explanations.pages import render
from lingrules.tasks import SELF_BELIEF


class _Box(NamedTuple):
    x: int  # of its middle
    y: int
    width: int
    title: str
    detail: str = ""
    parents: tuple[str, ...] = ()
    answer: str = ""  # the answer that leads here


_HEIGHT = 62
_BOXES = {
    "subject": _Box(493, 41, 440, "Is the author the subject of the root verb?"),
    "no-author": _Box(892, 41, 120, "none", parents=("subject",), answer="no"),
    "verb": _Box(493, 149, 440, "Which bin holds the verb?", parents=("subject",), answer="yes"),
    "no-bin": _Box(892, 149, 120, "none", parents=("verb",), answer="no bin"),
    "cognitive": _Box(145, 267, 222, "cognitive", "I think", ("verb",)),
    "affective": _Box(377, 267, 222, "affective", "I like", ("verb",)),
    "state": _Box(609, 267, 222, "state", "I am", ("verb",)),
    "metaphoric": _Box(841, 267, 222, "metaphoric", "I exude", ("verb",)),
    "reference": _Box(261, 385, 340, "What does the object refer to?", parents=MENTAL_BINS),
    "concreteness": _Box(725, 385, 340, "Is the object abstract?", parents=("state", "metaphoric")),
    "self": _Box(90, 523, 160, "explicit", "the author", ("reference",)),
    "other": _Box(261, 523, 160, "implicit", "something else", ("reference",)),
    "nothing": _Box(432, 523, 160, "none", "no object", ("reference",)),
    "abstract": _Box(609, 523, 160, "explicit", "abstract", ("concreteness",)),
    "not-abstract": _Box(826, 523, 252, "none", "concrete, unrated or missing", ("concreteness",)),
}


def flowchart(evidence: Iterable[Evidence] = ()) -> Markup:
    """Inline SVG. The path is drawn solid and heavy, so that it shows without colour.

    The evidence is that of one sentence. Whatever is no step of the flowchart lights nothing.
    """
    steps = [item for item in evidence if item.id.startswith(("subject:", "verb:", "object:"))]
    lit = _lit_boxes([step.id for step in steps])
    arrows = [
        {"lit": parent in lit and name in lit, "answer": box.answer} | _arrow(_BOXES[parent], box)
        for name, box in _BOXES.items()
        for parent in box.parents
    ]
    arrows.sort(key=lambda arrow: arrow["lit"] is True)  # the lit ones are drawn on top
    values = {"boxes": _BOXES, "height": _HEIGHT, "arrows": arrows, "labels": SELF_BELIEF.labels}
    return Markup(render("lingrules.explanations", "flowchart.html", lit=lit, steps=steps, **values))


def _lit_boxes(ids: list[str]) -> dict[str, str]:
    """The boxes on a path, each with what was found there if that says more than its usual detail."""
    match [id_.split(":", 2)[1:] for id_ in ids]:
        case [_]:
            return {"subject": "", "no-author": ""}
        case [_, [bin_, source], [kind, *rating]]:
            lit = {"subject": "", "verb": "", bin_: source}
            if bin_ in MENTAL_BINS:
                return lit | {"reference": "", "nothing" if kind == "missing" else kind: ""}
            found = "no object" if kind == "missing" else ", ".join([kind, *rating])
            return lit | {"concreteness": "", kind if kind == "abstract" else "not-abstract": found}
        case [_, _]:
            return {"subject": "", "verb": "", "no-bin": ""}
    return {}


def _arrow(start: _Box, end: _Box) -> dict[str, object]:
    """Its line, its head, and the place for its answer."""
    if start.y == end.y:
        tail, tip = start.x + start.width // 2, end.x - end.width // 2
        line, head = f"M{tail} {end.y}H{tip - 12}", f"M{tip} {end.y}l-14 -9v18z"
        return {"line": line, "head": head, "x": (tail + tip) // 2, "y": end.y - 12}
    tail, tip = start.y + _HEIGHT // 2, end.y - _HEIGHT // 2
    line = f"M{start.x} {tail}V{(tail + tip) // 2 - 6}H{end.x}V{tip - 12}"
    return {"line": line, "head": f"M{end.x} {tip}l-9 -14h18z", "x": end.x + 32, "y": tail + 26}
