"""A sentence's dependency parse, drawn by displaCy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from lingrules.models.storage import digest
from lingrules.text.cleaning import clean
from lingrules.text.parser import map_parsed

if TYPE_CHECKING:
    from spacy.displacy.render import DependencyRenderer
    from spacy.tokens import Doc

_MOST_WORDS = 60
_LONGEST_WORD = 16
_LEVEL_HEIGHT = 28
_LEAST_SCALE, _MOST_SCALE = 0.7, 1.25  # a tree that would have to shrink further scrolls sideways
_FRAME = Markup(
    '<div class="parse-tree" style="overflow-x: auto">'
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
    'viewBox="0 {top} {width} {height}" style="width: 100%; min-width: {least}px; max-width: {most}px; '
    'height: auto; background: #fff; color: #111; font: 18px system-ui, sans-serif">'
    "<title>The dependency parse of: {words}</title>{drawing}</div>"
)


def parse_tree(parser: str, sentence: str) -> Markup:
    """The parse that the named pipeline gives the cleaned sentence, as inline SVG that scales to the page.

    The same sentence always gives the same markup. One with nothing to label gives none.
    """
    if not (text := clean(sentence).text):
        return Markup()
    [(words, arcs)] = map_parsed(parser, [text], lambda docs: [_words_and_arcs(doc) for doc in docs])
    distance = max(92, 10 * max(len(word["text"]) for word in words))
    renderer = _renderer(distance)
    svg = renderer.render_svg(digest([words, arcs])[:12], words, arcs)
    width, arcs_height = distance * len(words), renderer.highest_level * _LEVEL_HEIGHT + 8
    return _FRAME.format(
        top=renderer.offset_y - arcs_height,
        width=width,
        height=arcs_height + 74,
        least=round(width * _LEAST_SCALE),
        most=round(width * _MOST_SCALE),
        words=" ".join(word["text"] for word in words),
        drawing=Markup(svg.partition(">")[2]),  # displaCy escapes the words; its own frame cannot scale
    )


def _renderer(distance: int) -> DependencyRenderer:
    """Square arcs, a fixed step apart. displaCy's own step is too small for labels that a room can read."""
    from spacy.displacy.render import DependencyRenderer

    class Renderer(DependencyRenderer):
        def get_arc(self, x_start: int, y: int, y_curve: int, x_end: int) -> str:
            level = round((y - y_curve) / (distance / 6))
            return super().get_arc(x_start, y, y - level * _LEVEL_HEIGHT, x_end)

    return Renderer({"compact": True, "distance": distance, "offset_x": distance // 2, "word_spacing": 26})


def _words_and_arcs(doc: Doc) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    from spacy.displacy import parse_deps

    parse = parse_deps(doc)
    words = [word | {"text": _shortened(word["text"])} for word in parse["words"][:_MOST_WORDS]]
    if left_out := len(parse["words"]) - len(words):
        words.append({"text": "…", "tag": f"+{left_out:,}"})
    return words, [arc for arc in parse["arcs"] if arc["end"] < _MOST_WORDS]


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_WORD else word[: _LONGEST_WORD - 1] + "…"
