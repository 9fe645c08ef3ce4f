"""A small model that needs no parse spares the parser the sentences that surely hold no belief."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lingrules.beliefs.features import Parsed, SyntaxFeatures
from lingrules.linear.model import Model
from lingrules.linear.readings import Readings, Spans
from lingrules.text.parser import is_installed, map_parsed
from lingrules.text.segments import quotation_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

_SURELY_NONE = 0.93  # a sentence is not parsed if the screen gives `none` this probability
_UNPARSED = "parse: skipped"  # the cue that such a sentence has in place of those of its parse


class Place(NamedTuple):
    """Where a sentence stands. `doc` is its text as a spaCy pipeline parsed it, if one has."""

    text: str
    doc: Doc | None
    start: int
    end: int

    def passage(self) -> tuple[int, int]:
        """The sentence, with any quotation that it is a part of."""
        around = [span for span in quotation_spans(self.text) if span[0] < self.end and self.start < span[1]]
        starts, ends = zip((self.start, self.end), *around, strict=True)
        return min(starts), max(ends)


def add_parses(
    read: Readings,
    features: SyntaxFeatures,
    screen: Model,
    texts: Sequence[str],
    spans: list[Spans],
    docs: Sequence[Doc],
) -> None:
    """Give each sentence that was read the cues of a parse, if it passes the screen."""
    places = [
        Place(text, doc, *span) for text, doc, found in zip_longest(texts, docs, spans) for span in found
    ]
    chances = screen.probabilities(screen.scores(screen.vocabulary.find(read).rows))
    passed = np.flatnonzero(chances[:, screen.targets.index("none")] < _SURELY_NONE).tolist()
    read.cues = [{_UNPARSED: []}] * len(places)
    for row, found in zip(passed, _parsed(features, [places[row] for row in passed]), strict=True):
        read.cues[row], read.beliefs[row] = found


def _parsed(features: SyntaxFeatures, places: Sequence[Place]) -> list[Parsed]:
    """Parse each sentence alone, and read it.

    A parse depends on the words around it. So that a pipeline gives the same results as plain texts do, a
    doc's own parse serves only if the doc holds nothing else, or if there is no other parser.
    """
    passages = [place.passage() for place in places]
    can_parse = is_installed(features.parser)
    readings = {
        at: features.cues(doc, start, end)
        for at, (text, doc, start, end) in enumerate(places)
        if doc is not None and (passages[at] == (0, len(text)) or not can_parse)
    }
    rest = [at for at in range(len(places)) if at not in readings]
    inside = ((places[at].start - passages[at][0], places[at].end - passages[at][0]) for at in rest)
    parsed = map_parsed(
        features.parser,
        [places[at].text[slice(*passages[at])] for at in rest],
        lambda docs: [features.cues(doc, *next(inside)) for doc in docs],
    )
    readings.update(zip(rest, parsed, strict=True))
    return [readings[at] for at in range(len(places))]
