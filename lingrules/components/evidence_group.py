"""A span group that stays right when tokens are merged or split."""

import struct
from collections.abc import Iterable, Iterator
from typing import Any

import srsly
from spacy.tokens import Doc, Span, SpanGroup

# As spaCy stores one: id, kb_id, label, then two token and two character offsets.
_STORED_SPAN = struct.Struct(">QQQllll")


class EvidenceGroup(SpanGroup):
    """spaCy's retokenizer leaves a group's token offsets as they were. This group renews them when read."""

    def __init__(self, doc: Doc, name: str, attrs: dict[str, Any], spans: Iterable[Span]) -> None:
        super().__init__(doc, name=name, attrs=attrs, spans=spans)
        self._tokens = _token_starts(doc)

    def __getitem__(self, index: int) -> Span:
        self._follow_tokens()
        return super().__getitem__(index)

    def __iter__(self) -> Iterator[Span]:
        self._follow_tokens()
        return map(super().__getitem__, range(len(self)))

    def copy(self, doc: Doc | None = None) -> SpanGroup:
        """`Doc.copy` calls this, and spaCy's own would give a plain group."""
        plain = super().copy(doc)
        return EvidenceGroup(plain.doc, plain.name, plain.attrs, list(plain))

    def to_bytes(self) -> bytes:
        self._follow_tokens()
        return super().to_bytes()

    def _follow_tokens(self) -> None:
        if (tokens := _token_starts(self.doc)) == self._tokens:
            return
        self._tokens = tokens
        stored = map(_STORED_SPAN.unpack, srsly.msgpack_loads(super().to_bytes())["spans"])
        for at, (span_id, kb_id, label, _, _, start, end) in enumerate(stored):
            span = self.doc.char_span(start, end, label, kb_id, span_id=span_id, alignment_mode="expand")
            self[at] = span  # type: ignore[index]  # spaCy's stubs leave this method out


def _token_starts(doc: Doc) -> bytes:
    return doc.to_array("IDX").tobytes()
