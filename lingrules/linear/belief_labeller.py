"""Logistic models of self beliefs, which score each sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lingrules.beliefs.content import Content
from lingrules.beliefs.sentences import FIRST_PERSON, by_sentence, first_person_sentences, first_person_spans
from lingrules.core import Belief, Prediction
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.model import Model
from lingrules.linear.ngrams import Part, Reading
from lingrules.linear.screen import screened
from lingrules.text.parser import map_parsed

if TYPE_CHECKING:
    from spacy.tokens import Doc


class BeliefLabeller(LinearLabeller):
    @property
    def possible_labels(self) -> Sequence[str]:
        return list(dict.fromkeys([*self.model.targets, "none"]))

    @cached_property
    def content(self) -> Content:
        return Content(self.features.rulebook.words, self.content_number)

    @staticmethod
    def read(
        features: Any, screen: Model | None, texts: Sequence[str], docs: Sequence[Doc] = ()
    ) -> list[list[Part]]:
        """Where a parse is needed, it is of the sentences that pass the screen, or else of whole texts."""
        if not features.parser:
            return [
                [Part(s, e, features.read_text(text[s:e])) for s, e in first_person_spans(text)]
                for text in texts
            ]
        if screen:
            return screened(features, screen, texts, docs)
        if docs:
            return [_parsed_parts(features, doc) for doc in docs]
        chosen = list(filter(FIRST_PERSON.search, texts))
        parsed = iter(
            map_parsed(features.parser, chosen, lambda docs: [_parsed_parts(features, doc) for doc in docs])
        )
        return [next(parsed) if FIRST_PERSON.search(text) else [] for text in texts]

    def predict(self, texts: Sequence[str], docs: Sequence[Doc] = ()) -> list[Prediction]:
        parts = self.read(self.features, self.screen, texts, docs)
        scored = self._score([part.reading for found in parts for part in found])
        spans = [[part[:2] for part in found] for found in parts]
        return by_sentence(texts, lambda _: scored, content=self.content, spans=spans)

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        return self.predict([doc.text for doc in docs], docs)

    def _saved(self) -> tuple[dict[str, Any], dict[str, Any]]:
        config, arrays = super()._saved()
        return config | {"content": self.content.number}, arrays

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


def _parsed_parts(features: Any, doc: Doc) -> list[Part]:
    sentences = first_person_sentences(doc)
    readings = zip(sentences, features.read(sentences), strict=True)
    return [Part(sentence.start_char, sentence.end_char, reading) for sentence, reading in readings]


def _ruled_beliefs(reading: Reading, label: str) -> tuple[Belief, ...]:
    """The beliefs that rules found, under the model's label."""
    if label == "explicit" and any(belief.label == label for belief in reading.beliefs):
        return reading.beliefs
    return tuple(belief._replace(label=label) for belief in reading.beliefs)
