"""How a prediction is kept on a spaCy Doc, and read back through `._.`.

All of it lives in one span group and its `attrs`, which survive `n_process` and DocBin. The offsets in
`attrs` count characters, so they survive merging too. The extensions are getters without state of their own.
"""

from functools import partial
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span

from lingrules.beliefs.sentences import no_belief, strength
from lingrules.components.evidence_group import EvidenceGroup
from lingrules.core import Belief, Prediction, Sentence, Task


class BeliefDetails(NamedTuple):
    label: str
    trait: str
    negated: bool
    valence: int
    rule: str
    span: Span | None
    dimension: str
    pole: str


def write(doc: Doc, key: str, prediction: Prediction) -> None:
    spans = (
        doc.char_span(item.start, item.end, item.label, span_id=item.id, alignment_mode="expand")
        for item in prediction.evidence
    )
    attrs = {
        "label": prediction.label,
        "status": prediction.status,
        "probs": prediction.probs and dict(prediction.probs),
        "codes": prediction.codes,
        "beliefs": [tuple(belief) for belief in prediction.beliefs],
        "sentences": [tuple(sentence) for sentence in prediction.sentences],
        "evidence": [(item.label, item.start, item.end) for item in prediction.evidence],
    }
    doc.spans[key] = EvidenceGroup(doc, key, attrs, [span for span in spans if span])


def register(task: Task, key: str) -> None:
    getters = {key: _label, f"{key}_probs": _probs} if task.has_labels else {}
    getters |= {f"{key}_details": _details} if task.finds_beliefs else {f"{key}_codes": _codes}
    for name, getter in getters.items():
        for holder in (Doc, Span) if task.finds_beliefs or getter is _codes else (Doc,):
            holder.set_extension(name, getter=partial(getter, key), force=True)


def _result(key: str, item: Doc | Span) -> dict[str, Any]:
    """What is stored for a doc; for a span, the part of it that the span overlaps."""
    spans = item.doc.spans
    stored = spans[key].attrs if key in spans else {}
    if isinstance(item, Doc) or stored.get("label") is None:
        return stored

    def overlapping(kind: type, name: str) -> list[Any]:
        entries = (kind(*entry) for entry in stored[name])
        return [entry for entry in entries if entry.start < item.end_char and entry.end > item.start_char]

    sentences = overlapping(Sentence, "sentences")
    best = max(sentences, key=strength) if sentences else no_belief(stored["probs"] is not None)
    return {"label": best.label, "probs": best.probs, "beliefs": overlapping(Belief, "beliefs")}


def _label(key: str, item: Doc | Span) -> Any:
    return _result(key, item).get("label")


def _probs(key: str, item: Doc | Span) -> Any:
    probs = _result(key, item).get("probs")
    return probs and dict(probs)


def _codes(key: str, item: Doc | Span) -> Any:
    """A span has those of the doc's codes whose evidence it overlaps. Without evidence, that is unknown."""
    stored = _result(key, item.doc)
    if (codes := stored.get("codes")) is None:
        return None
    if isinstance(item, Doc) or len(item) == len(item.doc) or not codes:
        return list(codes)
    evidence = stored.get("evidence") or [(s.label_, s.start_char, s.end_char) for s in item.doc.spans[key]]
    placed = {code for code, start, end in evidence if start < item.end_char and end > item.start_char}
    return [code for code in codes if code in placed] if evidence else None


def _details(key: str, item: Doc | Span) -> Any:
    result = _result(key, item)
    if result.get("label") is None:
        return None
    beliefs = [Belief(*entry) for entry in result["beliefs"]]
    spans = [item.doc.char_span(belief.start, belief.end, alignment_mode="expand") for belief in beliefs]
    return [
        BeliefDetails(b.label, b.trait, b.negated, b.valence, b.rule, span, b.dimension, b.pole)
        for b, span in zip(beliefs, spans, strict=True)
    ]
