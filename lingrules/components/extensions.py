"""How a prediction is kept on a spaCy Doc, and read back through `._.`.

All of it lives in one span group and its `attrs`, which survive `n_process` and DocBin. The offsets in
`attrs` count characters, so they survive merging too. The extensions have no state of their own.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

from lingrules.beliefs.sentences import no_belief, strength
from lingrules.components.evidence_group import EvidenceGroup
from lingrules.core import Belief, Prediction, Sentence, Task
from lingrules.errors import UsageError


class BeliefDetails(dict[str, Any]):
    """A belief's parts, as attributes. It is a dict of all but its `span`, and so can become JSON."""

    def __init__(self, belief: Belief, span: Span | None) -> None:
        super().__init__(belief._asdict())
        vars(self).update(self, span=span)


def write(doc: Doc, key: str, prediction: Prediction, nothing: str | None) -> None:
    """Evidence that counts for nothing, such as that of a blocked match, goes in a group of its own."""
    counted, blocked = list[Span](), list[Span]()
    for item in prediction.evidence:
        if span := doc.char_span(item.start, item.end, item.label, span_id=item.id, alignment_mode="expand"):
            (counted if item.counts and item.label != nothing else blocked).append(span)
    attrs = {
        "label": prediction.label,
        "status": prediction.status,
        "probs": prediction.probs and dict(prediction.probs),
        "codes": prediction.codes,
        "beliefs": [tuple(belief) for belief in prediction.beliefs],
        "sentences": [tuple(sentence) for sentence in prediction.sentences],
        "evidence": [(item.label, item.start, item.end) for item in prediction.evidence],
    }
    doc.spans[key] = EvidenceGroup(doc, key, attrs, counted)
    doc.spans[f"{key}_blocked"] = EvidenceGroup(doc, f"{key}_blocked", {}, blocked)


def register(task: Task, key: str) -> None:
    def add(name: str, part: str, getter: Callable[..., Any], *holders: type[Doc | Span]) -> None:
        for holder in holders:
            setter = partial(_set, task, key, part)
            holder.set_extension(name, getter=partial(getter, key), setter=setter, force=True)

    if task.has_labels:
        scored = (Doc, Span) if task.finds_beliefs else (Doc,)
        add(key, "label", _label, *scored)
        add(f"{key}_probs", "probs", _probs, *scored)
    if task.finds_beliefs:
        add(f"{key}_details", "beliefs", _details, Doc, Span)
    else:
        add(f"{key}_codes", "codes", _codes, Doc, Span)


def _set(task: Task, key: str, part: str, item: Doc | Span, value: Any) -> None:
    """Put a value in place of the model's, as for a gold label or `Doc.from_json`."""
    if not isinstance(item, Doc):
        raise UsageError(f"A span's {key} is read from its doc and cannot be set. Set that of the doc.")
    if value is not None and part in ("label", "codes"):
        value = task.parse_label(value) if part == "label" else task.parse_codes(value)
    if part == "beliefs":
        value = [tuple(Belief(**belief)) for belief in value or ()]
    if key not in item.spans:
        item.spans[key] = []
    item.spans[key].attrs[part] = value


def _result(key: str, item: Doc | Span) -> dict[str, Any]:
    """What is stored for a doc; for a span, the part of it that the span overlaps."""
    spans = item.doc.spans
    stored = spans[key].attrs if key in spans else {}
    if isinstance(item, Doc) or stored.get("label") is None or len(item) == len(item.doc):
        return stored
    if "sentences" not in stored:  # the label was set by hand, and is for the whole doc
        return {}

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
    # `Doc.from_json` brings back the spans without their `attrs`.
    evidence = stored.get("evidence") or [(s.label_, s.start_char, s.end_char) for s in item.doc.spans[key]]
    placed = {code for code, start, end in evidence if start < item.end_char and end > item.start_char}
    return [code for code in codes if code in placed] if evidence else None


def _details(key: str, item: Doc | Span) -> Any:
    result = _result(key, item)
    if result.get("label") is None:
        return None
    beliefs = [Belief(*entry) for entry in result.get("beliefs", ())]
    return [BeliefDetails(b, item.doc.char_span(b.start, b.end, alignment_mode="expand")) for b in beliefs]
