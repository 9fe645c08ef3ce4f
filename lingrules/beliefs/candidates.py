"""The filters with which Mangalik et al. (section 3.1) draw likely self beliefs from a corpus."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lingrules.beliefs.clauses.grammar import AUXILIARIES, FINITE_TAGS, SUBJECTS
from lingrules.models.storage import text_hashes
from lingrules.text.cleaning import clean
from lingrules.text.parser import DEFAULT_PARSER, map_parsed
from lingrules.text.segments import sentence_spans

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

VERB, PERSON = "i-verb", "i-am-person"
_I = re.compile(r"\b[iI]\b")
_I_AM = re.compile(r"\bi(?:'m|\sam)\b", re.IGNORECASE)
_PERSON = re.compile(r"\bperson\b", re.IGNORECASE)
_RETWEET = re.compile(r"\bRT @\w+:?")
_LINK = re.compile(r"\b(?:https?://|www\.)\w", re.IGNORECASE)


@dataclass
class CandidateFilter:
    """Sifts a stream of texts, batch by batch. It remembers only a short hash of each candidate."""

    patterns: Collection[str] = (VERB, PERSON)
    keep: Collection[str] = ()  # any of "retweets", "links" and "duplicates"
    past_only: bool = False  # the paper's tag VBD, taken literally
    parser: str = DEFAULT_PARSER
    dropped: Counter[str] = field(default_factory=Counter, init=False)  # each text under its first reason
    _seen: set[int] = field(default_factory=set, init=False, repr=False)

    def sift(self, texts: Sequence[str | None]) -> list[tuple[str, ...]]:
        """The patterns that each text matches. A text that is dropped has none."""
        usable = {row: cleaned for row, text in enumerate(texts) if (cleaned := self._usable(text or ""))}
        cleaned_texts = list(usable.values())
        results: list[tuple[str, ...]] = [()] * len(texts)
        hashes = text_hashes(cleaned_texts).tolist()
        for row, matched, key in zip(usable, self._matches(cleaned_texts), hashes, strict=True):
            if not matched:
                self.dropped["no match"] += 1
            elif key in self._seen:
                self.dropped["duplicates"] += 1
            else:
                results[row] = matched
                if "duplicates" not in self.keep:
                    self._seen.add(key)
        return results

    def _usable(self, text: str) -> str | None:
        """The cleaned text, unless it can be dropped without a closer look."""
        if "retweets" in self.keep:
            text = _RETWEET.sub("", text)  # or else cleaning would drop it, as someone else's words
        if _RETWEET.search(text):
            reason = "retweets"
        elif "links" not in self.keep and _LINK.search(text):
            reason = "links"
        elif _I.search((cleaned := clean(text)).text):
            return cleaned.text
        else:
            reason = "no match" if cleaned.text else cleaned.status
        self.dropped[reason] += 1
        return None

    def _matches(self, texts: list[str]) -> list[tuple[str, ...]]:
        found = {}
        if VERB in self.patterns:
            tags = frozenset({"VBD"}) if self.past_only else FINITE_TAGS
            found[VERB] = map_parsed(self.parser, texts, lambda docs: [_has_verb(doc, tags) for doc in docs])
        if PERSON in self.patterns:
            found[PERSON] = list(map(_has_person, texts))
        return [tuple(name for name, hits in found.items() if hits[row]) for row in range(len(texts))]


def _has_verb(doc: Doc, tags: Collection[str]) -> bool:
    """Whether "I" is followed by a verb of its own with one of the tags."""
    return any(
        verb.i > word.i and verb.tag_ in tags
        for word in doc
        if word.lower_ == "i"
        for verb in _verbs_of(word)
    )


def _verbs_of(subject: Token) -> list[Token]:
    """The verb and its auxiliaries, if the word is its subject or part of it ("Sam and I")."""
    while subject.dep_ == "conj":
        subject = subject.head
    if subject.dep_ not in SUBJECTS:
        return []
    return [subject.head, *(word for word in subject.head.lefts if word.dep_ in AUXILIARIES)]


def _has_person(text: str) -> bool:
    """Whether one sentence has "I am" and, later, "person"."""
    return any(
        (opening := _I_AM.search(text, start, end)) and _PERSON.search(text, opening.end(), end)
        for start, end in sentence_spans(text)
    )
