"""What follows "I am" or "I have", item by item.

Parsers often misattach the items of "I'm not a kind, patient person, just lazy", so these are read
from left to right, by their tags and the word lists.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lingrules.self_belief.words import Word, Words

KINDS = frozenset({"kind of", "sort of", "type of"})
_DETERMINERS = frozenset({"a", "an", "the", "that", "this", "those", "some", "any", "no", "my", "your"})
_JOINERS = frozenset({",", "and", "or", "nor", "but", "yet", "/", "&"})
_FRESH_STARTS = frozenset({"and", "but", "yet", "just", "only", "simply", "merely", "rather"})
_ASIDES = frozenset({'"', "'", "*", "...", "…"})
_OPEN_TAGS = ("JJ", "NN", "VBN", "VBG", "VBD", "CD", "RB", "UH", "FW", "AFX")

Lists = Mapping[str, frozenset[str]]


@dataclass(slots=True)
class Complement:
    """An adjective, or a noun with its modifiers."""

    head: Word
    negated: bool
    is_noun: bool = False
    determiner: str = ""
    degree: list[str] = field(default_factory=list)
    modifiers: list[Word] = field(default_factory=list)


class ComplementReader:
    def __init__(self, lists: Lists) -> None:
        self.adjectives = lists["traits"] | lists["states"] | lists["feelings"]
        self.nouns = lists["trait_nouns"] | lists["people"] | lists["qualities"]
        self.people, self.negators = lists["people"], lists["negators"]
        self.adverbs = lists["degree"] | lists["frequency"] | lists["moments"]

    def read(self, words: Words, at: int, negated: bool, *, things: bool = False) -> Iterator[Complement]:
        """The coordinated complements from `at` on. With `things`, all are taken for nouns."""
        item = self._item(words, at, negated, things)
        while item:
            yield item
            at, negated = self._next_item(words, item.head), item.negated
            if not at:
                return
            while (text := words.at(at).text) in _JOINERS or text in _FRESH_STARTS:
                negated = text == "nor" or (negated and text not in _FRESH_STARTS)
                at += 1
            negated &= words.at(at).text not in self.negators
            item = self._item(words, at, negated, things)
            if item and self._opens_clause(item.head):
                return

    def _next_item(self, words: Words, head: Word) -> int:
        """Where the joiner before the next item is, or 0. The parse leads past a phrase like "at math"."""
        if words.at(head.i + 1).text in _JOINERS:
            return head.i + 1
        for word in words[head.i + 2 : head.i + 14]:
            if word.text in _JOINERS:
                return word.i if word.head and word.head.i <= head.i else 0
            if word.dep in ("nsubj", "mark"):
                break
        return 0

    def _opens_clause(self, head: Word) -> bool:
        return head.dep.startswith("nsubj") or (head.is_verb and head.text not in self.adjectives)

    def _item(self, words: Words, at: int, negated: bool, things: bool) -> Complement | None:
        degree, determiner = [], ""
        while True:
            word, following = words.at(at), words.at(at + 1)
            if word.text in self.negators:
                negated = not negated
                determiner = "no" if word.text == "no" else determiner
            elif word.text in _DETERMINERS and not (
                word.text == "that" and following.tag[:2] in ("JJ", "RB")
            ):
                determiner = word.text
            elif not (determiner and word.text in KINDS) and self._is_adverb(word, following):
                degree.append(word.text)
            elif word.text not in _ASIDES:
                break
            at += 1
        if determiner or things:
            return self._noun_phrase(words, at, Complement(word, negated, True, determiner, degree))
        if word.text in self.adjectives:
            if following.text in self.people and following.dep == "attr":
                return Complement(following, negated, True, "", degree, [word])
            return Complement(word, negated, degree=degree)
        if word.text in self.nouns or word.tag[:2] == "NN":
            return self._noun_phrase(words, at, Complement(word, negated, True, "", degree))
        return Complement(word, negated, degree=degree) if word.tag.startswith(_OPEN_TAGS) else None

    def _is_adverb(self, word: Word, following: Word) -> bool:
        if word.text in self.adjectives:  # "pretty" and "super" are adverbs only before another word
            return word.text in self.adverbs and self._can_describe(following)
        return word.text in self.adverbs or (word.tag[:2] == "RB" and self._can_describe(following))

    def _can_describe(self, word: Word) -> bool:
        text = word.text
        known = text in self.adjectives or text in self.adverbs or text in self.nouns or text in _DETERMINERS
        return known or word.tag.startswith(_OPEN_TAGS)

    def _noun_phrase(self, words: Words, at: int, item: Complement) -> Complement | None:
        run: list[Word] = []
        joined = 0  # the length of the run at its first joiner
        after_noun = False
        for word in words[at : at + 16]:
            text = word.text
            if text in KINDS or text in self.people:
                after_noun = text not in KINDS
            elif after_noun:
                if (word.tag[:2] != "NN" and text not in self.nouns) or text in self.adverbs:
                    break
                if run[-1].text in self.people and text not in self.nouns:
                    break
            elif text in _JOINERS and run:
                joined = joined or len(run)
                continue
            elif text in _ASIDES or (text in self.adverbs and text not in self.adjectives):
                continue
            elif text in self.adjectives or text in self.nouns or word.tag.startswith(_OPEN_TAGS):
                after_noun = text not in self.adjectives and (word.tag[:2] == "NN" or text in self.nouns)
            else:
                break
            run.append(word)
        if not run:
            return None
        *item.modifiers, item.head = run[:joined] if joined and not after_noun else run
        item.modifiers = [word for word in item.modifiers if not self._grades(word, words)]
        if item.head.text in self.adjectives and not after_noun and item.determiner in ("the", "no", "that"):
            item.is_noun = False  # "the worst", "no good"
        return item

    def _grades(self, word: Word, words: Words) -> bool:
        """Whether a word in a noun phrase only grades the adjective after it."""
        is_adverb = word.text in self.adverbs or (word.tag == "RB" and word.text not in self.adjectives)
        return is_adverb and word.text not in KINDS and words.at(word.i + 1).text in self.adjectives
