"""Self beliefs are scored by sentence, and a text takes the result of its strongest one."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from lingrules.beliefs.content import Content
from lingrules.beliefs.moods import with_moods
from lingrules.core import Belief, Evidence, Labeller, Prediction, Sentence
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import map_parsed
from lingrules.text.segments import sentence_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

# A pattern that starts with its first letters, and only then looks back, is searched twice as fast.
FIRST_PERSON = re.compile(r"[iImM](?<!\w.)(?:(?<=[iI])(?:mm?a)?|(?<=[mM])(?:[eyEY]|ine|yself|INE|YSELF))\b")
_CERTAINLY_NONE = {"explicit": 0.0, "implicit": 0.0, "none": 1.0}
_newest_content = cache(Content)  # for the models that store none
_RANK = {label: -rank for rank, label in enumerate(SELF_BELIEF.labels)}


def no_belief(has_probs: bool) -> Prediction:
    """The result for text without a first-person word."""
    return Prediction("none", probs=_CERTAINLY_NONE if has_probs else None)


def strength(sentence: Sentence) -> tuple[int, float]:
    """Explicit, then implicit; among equals, the one least likely to hold no belief."""
    return _RANK[sentence.label], -sentence.probs["none"] if sentence.probs else 0.0


def combine(spans: Sequence[tuple[int, int]], scored: Sequence[Prediction]) -> Prediction:
    """One prediction from those for a text's sentences. If one of them has no label, the text has none."""
    sentences: list[Sentence] = []
    evidence: list[Evidence] = []
    beliefs: list[Belief] = []
    for span, prediction in zip(spans, scored, strict=True):
        if prediction.label is None:
            return prediction
        sentences.append(Sentence(prediction.label, prediction.probs, *span))
        evidence += prediction.evidence
        beliefs += prediction.beliefs
    best = max(sentences, key=strength)
    return Prediction(best.label, "ok", best.probs, None, None, (*evidence,), (*beliefs,), (*sentences,))


def first_person_spans(text: str) -> list[tuple[int, int]]:
    """The offsets of the sentences that could hold a self belief, found without a parser."""
    if not FIRST_PERSON.search(text):
        return []
    spans = sentence_spans(text)
    return spans if len(spans) == 1 else [span for span in spans if FIRST_PERSON.search(text, *span)]


def first_person_sentences(doc: Doc) -> list[Span]:
    """The parsed sentences that could hold a self belief."""
    text = doc.text
    if not FIRST_PERSON.search(text):
        return []
    return [sent for sent in doc.sents if FIRST_PERSON.search(text, sent.start_char, sent.end_char)]


def with_content(found: Prediction, sentence: str, content: Content | None, offset: int = 0) -> Prediction:
    """Describe a sentence's beliefs, and find them first if its model gave only a label."""
    if found.label in (None, "none"):
        return found
    if content is None:
        beliefs = found.beliefs
    elif found.beliefs:
        beliefs = content.describe(sentence, found.beliefs, offset)
    else:
        rule = found.evidence[0].id if found.evidence else "model"
        beliefs = content.find(sentence, str(found.label), rule, offset)
    return found._replace(beliefs=with_moods(sentence, beliefs, offset))


def by_sentence(
    texts: Sequence[str],
    score: Callable[[list[str]], list[Prediction]],
    *,
    has_probs: bool = True,
    content: Content | None = None,
    spans: Sequence[list[tuple[int, int]]] = (),
) -> list[Prediction]:
    """Label texts with a function that scores sentences. Its offsets index each sentence.

    `spans` are each text's `first_person_spans`, if the caller has them already.
    """
    content = content or _newest_content()
    spans = spans or [first_person_spans(text) for text in texts]
    sentences = [text[s:e] for text, found in zip(texts, spans, strict=True) for s, e in found]
    scored = (with_content(*each, content) for each in zip(score(sentences), sentences, strict=True))
    nothing = no_belief(has_probs)
    return [
        combine(found, [next(scored).shifted(start) for start, _ in found]) if found else nothing
        for found in spans
    ]


class ParsingLabeller(Labeller):
    """A self-belief labeller that reads a parse. Texts with no first-person word skip the parser."""

    task = SELF_BELIEF
    parser: str
    content: Content | None = None  # describes its beliefs; the theoretical model does that itself

    @abstractmethod
    def score_sentences(self, sentences: Sequence[Span]) -> list[Prediction]:
        """One prediction per sentence, with offsets that index the sentence's doc."""

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        worth_parsing = [bool(FIRST_PERSON.search(text)) for text in texts]
        chosen = [text for text, wanted in zip(texts, worth_parsing, strict=True) if wanted]
        parsed = iter(map_parsed(self.parser, chosen, self.predict_docs))
        nothing = no_belief(has_probs=False)
        return [next(parsed) if wanted else nothing for wanted in worth_parsing]

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        sentences = [first_person_sentences(doc) for doc in docs]
        scored = self._described([sent for found in sentences for sent in found])
        return [
            combine([(s.start_char, s.end_char) for s in found], [next(scored) for _ in found])
            if found
            else no_belief(has_probs=False)
            for found in sentences
        ]

    def _described(self, sentences: list[Span]) -> Iterator[Prediction]:
        for sentence, found in zip(sentences, self.score_sentences(sentences), strict=True):
            if found.label != "none":
                found = with_content(found, sentence.text, self.content, sentence.start_char)
            yield found
