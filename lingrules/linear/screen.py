"""A small model that needs no parse, and spares the parser the sentences that surely hold no belief.

It is stored among the weights of the model that it serves, under names that start with `screen: `.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lingrules.beliefs.features import SyntaxFeatures
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Reading
from lingrules.linear.vocabulary import Vocabulary
from lingrules.text.parser import is_installed, map_parsed
from lingrules.text.segments import quotation_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

SURELY_NONE = 0.93  # a sentence is not parsed if the screen gives `none` this probability
UNPARSED = "parse: skipped"  # the cue that such a sentence has in place of those of its parse
_PREFIX = "screen: "
_INTERCEPT = f"{_PREFIX}(intercept)"


def with_screen(model: Model, screen: Model) -> Model:
    names = [*model.vocabulary.names, _INTERCEPT, *(_PREFIX + name for name in screen.vocabulary.names)]
    weights = np.vstack([model.weights, screen.intercepts, screen.weights], dtype=np.float32)
    return binary_model(names, model.targets, weights, model.intercepts)


def without_screen(model: Model) -> tuple[Model, Model | None]:
    """The model's own weights, and its screen if it has one."""
    names, weights = model.vocabulary.names, model.weights
    if not names[-1].startswith(_PREFIX):
        return model, None
    at = names.index(_INTERCEPT)
    screened = [name.removeprefix(_PREFIX) for name in names[at + 1 :]]
    return (
        binary_model(names[:at], model.targets, weights[:at], model.intercepts),
        binary_model(screened, model.targets, weights[at + 1 :], weights[at]),
    )


def binary_model(names: list[str], targets: list[str], weights: np.ndarray, intercepts: np.ndarray) -> Model:
    """A model in which a feature is present or not."""
    return Model(Vocabulary(names, True, np.zeros(len(names), np.float32)), targets, weights, intercepts)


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


class Screen(NamedTuple):
    features: SyntaxFeatures
    model: Model

    def read(self, places: Sequence[Place]) -> list[Reading]:
        """Each sentence's features, with those of its parse unless it surely holds no belief."""
        readings = self.features.words.read([text[start:end] for text, _, start, end in places])
        scores = self.model.scores(self.model.vocabulary.rows(each.names() for each in readings))
        none = self.model.probabilities(scores)[:, self.model.targets.index("none")]
        passed = np.flatnonzero(none < SURELY_NONE).tolist()
        parsed = dict(zip(passed, _parsed(self.features, [places[at] for at in passed]), strict=True))
        return [parsed.get(at) or each._replace(cues={UNPARSED: []}) for at, each in enumerate(readings)]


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
