"""A small model that needs no parse spares the parser the sentences that surely hold no belief."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lingrules.beliefs.features import SyntaxFeatures
from lingrules.beliefs.sentences import first_person_spans
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Part, Reading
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


def screened(
    features: SyntaxFeatures, screen: Model, texts: Sequence[str], docs: Sequence[Doc]
) -> list[list[Part]]:
    """Each text's sentences with their features, and with those of a parse if they pass the screen."""
    spans = [first_person_spans(text) for text in texts]
    places = [
        Place(text, doc, *span) for text, doc, found in zip_longest(texts, docs, spans) for span in found
    ]
    plain = features.words.read([text[start:end] for text, _, start, end in places])
    scores = screen.scores(screen.vocabulary.rows(reading.names() for reading in plain))
    passed = np.flatnonzero(
        screen.probabilities(scores)[:, screen.targets.index("none")] < _SURELY_NONE
    ).tolist()
    parsed = dict(zip(passed, _parsed(features, [places[at] for at in passed]), strict=True))
    readings = (parsed.get(at) or each._replace(cues={_UNPARSED: []}) for at, each in enumerate(plain))
    return [[Part(*span, next(readings)) for span in found] for found in spans]


def _parsed(features: SyntaxFeatures, places: Sequence[Place]) -> list[Reading]:
    """Parse each sentence alone, and read it.

    A parse depends on the words around it. So that a pipeline gives the same results as plain texts do, a
    doc's own parse serves only if the doc holds nothing else, or if there is no other parser.
    """
    passages = [place.passage() for place in places]
    can_parse = is_installed(features.parser)
    readings = {
        at: features.read_within(doc, start, end)
        for at, (text, doc, start, end) in enumerate(places)
        if doc is not None and (passages[at] == (0, len(text)) or not can_parse)
    }
    rest = [at for at in range(len(places)) if at not in readings]
    inside = ((places[at].start - passages[at][0], places[at].end - passages[at][0]) for at in rest)
    parsed = map_parsed(
        features.parser,
        [places[at].text[slice(*passages[at])] for at in rest],
        lambda docs: [features.read_within(doc, *next(inside)) for doc in docs],
    )
    readings.update(zip(rest, parsed, strict=True))
    return [readings[at] for at in range(len(places))]
