"""From raw texts to predictions whose offsets index those texts."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from lingrules.core import Labeller, Prediction
from lingrules.text.cleaning import MAX_LENGTH, Cleaned, clean
from lingrules.text.segments import sentence_spans

_BATCH = 2000
_NO_WORD = re.compile(r" [^\w ]++(?= )")
T = TypeVar("T")


def cleaned_for(
    labeller: Labeller, texts: Iterable[str | None], max_length: int = MAX_LENGTH
) -> list[Cleaned]:
    emoji = labeller.emoji
    return [clean(text, max_length, emoji, labeller.keeps_quotes) for text in texts]


def label_texts(
    labeller: Labeller,
    texts: Sequence[str | None],
    *,
    contexts: Sequence[str] | None = None,
    max_length: int = MAX_LENGTH,
) -> list[Prediction]:
    """One prediction per text. A text that cannot be labelled gets a status instead."""
    cleaned = cleaned_for(labeller, texts, max_length)
    readable = [item.text for item in cleaned if item.text]
    if contexts is None:
        predictions = iter(labeller.predict(readable))
    else:
        kept = [context for context, item in zip(contexts, cleaned, strict=True) if item.text]
        predictions = iter(labeller.predict_in_context(readable, kept))
    return [
        restore(_counted(next(predictions), item.text), item) if item.text else Prediction(None, item.status)
        for item in cleaned
    ]


def label_sentences(
    labeller: Labeller, texts: Sequence[str | None], *, max_length: int = MAX_LENGTH
) -> list[list[tuple[int, int, Prediction]]]:
    """The start, end and prediction of each sentence of each text.

    All models share one splitter here, so that their rows line up. A text that cannot be labelled
    gives one entry, with its status.
    """
    cleaned = cleaned_for(labeller, texts, max_length)
    spans = [sentence_spans(item.text) for item in cleaned]
    sentences = [item.text[s:e] for item, found in zip(cleaned, spans, strict=True) for s, e in found]
    predictions = map(_counted, labeller.predict(sentences), sentences)
    return [
        [(*item.to_original(start, end), restore(next(predictions), item, start)) for start, end in found]
        or [(0, len(text or ""), Prediction(None, item.status))]
        for text, item, found in zip(texts, cleaned, spans, strict=True)
    ]


def in_batches(
    label: Callable[..., list[T]], labeller: Labeller, texts: Sequence[str | None], **options: Any
) -> Iterator[T]:
    """What `label_texts` or `label_sentences` gives, without holding the features of all texts at once."""
    for first in range(0, len(texts), _BATCH):
        yield from label(labeller, texts[first : first + _BATCH], **options)


def _counted(prediction: Prediction, text: str) -> Prediction:
    """With the number of words. Punctuation or emoji that stand alone are none."""
    spaced = f" {text} ".replace("\n", " ")  # a cleaned text has no other white space, and none twice
    return Prediction._make((*prediction[:-1], spaced.count(" ") - 1 - len(_NO_WORD.findall(spaced))))


def restore(prediction: Prediction, cleaned: Cleaned, shift: int = 0) -> Prediction:
    """Map a prediction for the cleaned text, from offset `shift` on, back to the original."""
    if (cleaned.passes or shift) and (prediction.evidence or prediction.sentences or prediction.beliefs):
        return prediction.moved(lambda start, end: cleaned.to_original(start + shift, end + shift))
    return prediction
