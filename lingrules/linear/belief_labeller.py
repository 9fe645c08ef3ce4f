"""Logistic models of self beliefs, which score each sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from lingrules.beliefs.content import Content
from lingrules.beliefs.features import Parsed
from lingrules.beliefs.sentences import FIRST_PERSON, by_sentence, first_person_sentences, first_person_spans
from lingrules.core import Belief, Prediction
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.model import Model
from lingrules.linear.readings import Readings, Spans
from lingrules.linear.screen import add_parses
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
    ) -> tuple[list[Spans], Readings]:
        """Where a parse is needed, it is of the sentences that pass the screen, or else of whole texts."""
        if features.parser and not screen:
            parsed = [_parsed(features, doc) for doc in docs] or _parse(features, texts)
            spans = [list(each) for each in parsed]
        else:
            spans = list(map(first_person_spans, texts))
        read = features.read([text[s:e] for text, found in zip(texts, spans, strict=True) for s, e in found])
        if screen:
            add_parses(read, features, screen, texts, spans, docs)
        elif features.parser:
            for row, found in enumerate(found for each in parsed for found in each.values()):
                read.cues[row], read.beliefs[row] = found
        return spans, read

    def predict(self, texts: Sequence[str], docs: Sequence[Doc] = ()) -> list[Prediction]:
        spans, read = self.read(self.features, self.screen, texts, docs)
        return by_sentence(texts, lambda _: self._score(read), content=self.content, spans=spans)

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        return self.predict([doc.text for doc in docs], docs)

    def _saved(self) -> tuple[dict[str, Any], dict[str, Any]]:
        config, arrays = super()._saved()
        return config | {"content": self.content.number}, arrays

    def _score(self, read: Readings) -> list[Prediction]:
        found, predictions = self.model.vocabulary.find(read), []
        for row, (label, probs) in enumerate(self._by_label(found.rows)):
            if label == "none":
                predictions.append(Prediction(label, "ok", probs))
            else:
                evidence, beliefs = self._evidence(found, row, [label]), _labelled(read.beliefs[row], label)
                predictions.append(Prediction(label, probs=probs, evidence=evidence, beliefs=beliefs))
        return predictions


def _parse(features: Any, texts: Sequence[str]) -> list[dict[tuple[int, int], Parsed]]:
    chosen = list(filter(FIRST_PERSON.search, texts))
    parsed = iter(map_parsed(features.parser, chosen, lambda docs: [_parsed(features, doc) for doc in docs]))
    return [next(parsed) if FIRST_PERSON.search(text) else {} for text in texts]


def _parsed(features: Any, doc: Doc) -> dict[tuple[int, int], Parsed]:
    spans = ((sentence.start_char, sentence.end_char) for sentence in first_person_sentences(doc))
    return {span: features.cues(doc, *span) for span in spans}


def _labelled(beliefs: tuple[Belief, ...], label: str) -> tuple[Belief, ...]:
    """The beliefs that rules found, under the model's label."""
    if label == "explicit" and any(belief.label == label for belief in beliefs):
        return beliefs
    return tuple(belief._replace(label=label) for belief in beliefs)
