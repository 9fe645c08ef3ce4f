"""Logistic models of self beliefs, which score each sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from lingrules.beliefs.content import Content
from lingrules.beliefs.features import WORD_LISTS, SyntaxFeatures, WordFeatures
from lingrules.beliefs.sentences import (
    ParsingLabeller,
    by_sentence,
    first_person_sentences,
    first_person_spans,
)
from lingrules.beliefs.traits import TRAIT_LISTS
from lingrules.core import Belief, Coefficients, Prediction, Scored
from lingrules.linear.labeller import LinearLabeller, Part
from lingrules.linear.ngrams import Features, PlainWords, Reading
from lingrules.linear.recipe import Recipe
from lingrules.linear.screen import Place, Screen, without_screen
from lingrules.rules.rulebook import Rulebook
from lingrules.text.parser import map_parsed

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

RECIPES = {
    "tfidf": Recipe(1.0, plain=True, tfidf=True),
    "bow": Recipe(1.0, plain=True),
    "fast": Recipe(0.1),
    "linear": Recipe(0.05, cue_scale=1.5),
}


class BeliefLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.model.targets, "none"]))

    @cached_property
    def content(self) -> Content:
        return Content(self.features.rulebook.words, version=1)

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        return [
            [Part(s, e, features.read_text(text[s:e])) for s, e in first_person_spans(text)] for text in texts
        ]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return by_sentence(
            texts, lambda sentences: self._score(self.features.read(sentences)), content=self.content
        )

    def _score(self, readings: list[Reading]) -> list[Prediction]:
        rows = self.model.vocabulary.rows(reading.names() for reading in readings)
        predictions = []
        for row, (label, probs) in enumerate(self._by_label(rows)):
            if label == "none":
                predictions.append(Prediction(label, "ok", probs))
            else:
                evidence = self._evidence(readings[row], rows, row, [label])
                beliefs = _ruled_beliefs(readings[row], label)
                predictions.append(Prediction(label, probs=probs, evidence=evidence, beliefs=beliefs))
        return predictions


def _ruled_beliefs(reading: Reading, label: str) -> tuple[Belief, ...]:
    """The beliefs that rules found, under the model's label."""
    if label == "explicit" and any(belief.label == label for belief in reading.beliefs):
        return reading.beliefs
    return tuple(belief._replace(label=label) for belief in reading.beliefs)


class ParsedBeliefLabeller(ParsingLabeller, BeliefLabeller):
    """With a screen, it parses only the sentences that pass. Without one, it parses whole texts."""

    features: SyntaxFeatures
    has_probs = True
    content = BeliefLabeller.content

    @property
    def parser(self) -> str:  # type: ignore[override]
        return self.features.parser

    @cached_property
    def screen(self) -> Screen | None:
        model = without_screen(self.model)[1]
        return Screen(self.features, model) if model else None

    @property
    def coefficients(self) -> Coefficients:
        return BeliefLabeller(self.name, self.features, without_screen(self.model)[0]).coefficients

    @staticmethod
    def read(features: Any, texts: Sequence[str]) -> list[list[Part]]:
        def parts(doc: Doc) -> list[Part]:
            sentences = first_person_sentences(doc)
            readings = zip(sentences, features.read(sentences), strict=True)
            return [Part(sentence.start_char, sentence.end_char, reading) for sentence, reading in readings]

        return map_parsed(features.parser, texts, lambda docs: list(map(parts, docs)))

    def score_sentences(self, sentences: Sequence[Span]) -> list[Prediction]:
        scored = self._score(self.features.read(sentences))
        return [found.shifted(sentence.start_char) for found, sentence in zip(scored, sentences, strict=True)]

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return self._screened(self.screen, texts) if self.screen else super().predict(texts)

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        if not self.screen:
            return super().predict_docs(docs)
        return self._screened(self.screen, [doc.text for doc in docs], docs)

    def breakdown(self, text: str) -> list[Scored]:
        if not self.screen:
            return super().breakdown(text)
        spans = first_person_spans(text)
        readings = zip(spans, self.screen.read([Place(text, None, *span) for span in spans]), strict=True)
        return [Scored(start, end, self.model.breakdown(each, start)) for (start, end), each in readings]

    def _screened(self, screen: Screen, texts: Sequence[str], docs: Sequence[Doc] = ()) -> list[Prediction]:
        spans = [first_person_spans(text) for text in texts]
        places = [Place(t, doc, *span) for t, doc, found in zip_longest(texts, docs, spans) for span in found]
        return by_sentence(
            texts, lambda _: self._score(screen.read(places)), content=self.content, spans=spans
        )


def reader(name: str, rulebook: Rulebook, parser: str, version: int) -> tuple[type[LinearLabeller], Features]:
    if name == "linear":
        return ParsedBeliefLabeller, SyntaxFeatures(rulebook, parser, version)
    if name == "fast":
        return BeliefLabeller, WordFeatures(rulebook.only_lists(WORD_LISTS[version]), version)
    return BeliefLabeller, PlainWords(rulebook.only_lists(TRAIT_LISTS))
