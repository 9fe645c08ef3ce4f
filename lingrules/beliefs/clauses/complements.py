"""What follows "I am" or "I have", item by item.

Parsers often misattach the items of "I'm not a kind, patient person, just lazy", so these are read
from left to right, by their tags and the word lists.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from lingrules.beliefs.words import Lists, Word, Words

KINDS = frozenset({"kind of", "sort of", "type of"})
_DETERMINERS = frozenset({"a", "an", "the", "that", "this", "those", "some", "any", "no", "my", "your"})
_JOINERS = frozenset({",", "and", "or", "nor", "but", "yet", "/", "&"})
_FRESH_STARTS = frozenset({"and", "but", "yet", "just", "only", "simply", "merely", "rather"})
_ASIDES = frozenset({'"', "'", "*", "...", "…", "#", ":"})
_OTHERS = frozenset({"nobody", "no one", "nothing", "people"})
_LONGEST_PHRASE = 16
_OPEN_TAGS = ("JJ", "NN", "VBN", "VBG", "VBD", "CD", "RB", "UH", "FW", "AFX")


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
        for item in self._items(words, at, negated, things):
            yield from self._unpacked(item, words)

    def _items(self, words: Words, at: int, negated: bool, things: bool = False) -> Iterator[Complement]:
        item = self._item(words, at, negated, things)
        while item and not _is_subject(item.head, words):
            yield item
            at, negated = self._next_item(words, item.head), item.negated
            if not at:
                return
            while (text := words.at(at).text) in _JOINERS or text in _FRESH_STARTS:
                negated = text == "nor" or (negated and text not in _FRESH_STARTS)
                at += 1
            negated &= words.at(at).text not in self.negators
            item = self._item(words, at, negated, things)
            is_verb = item and item.head.is_verb and not self.describes(item.head, words)
            if item and is_verb and words.at(item.head.i + 1).text != ",":  # "I'm 30, married, kind" goes on
                return

    def _unpacked(self, item: Complement, words: Words) -> list[Complement]:
        """Read "someone who is kind and patient" as "kind and patient"."""
        at = item.head.i + 1
        is_plain = item.head.text in self.people and not item.modifiers and item.determiner in ("", "a", "an")
        is_type = item.determiner == "the" or any(word.text in KINDS for word in item.modifiers)
        if (
            item.is_noun
            and not is_type
            and words.at(at).text in ("who", "that")
            and words.at(at + 1).text in ("is", "'s")
        ):
            inner = list(self._items(words, at + 2, item.negated))
            if inner and inner[0].head.text in self.adjectives:
                return inner if is_plain else [item, *inner]
        return [item]

    def describes(self, word: Word, words: Words) -> bool:
        """Whether a word is a listed adjective, and no verb with an object: "I am giving it away"."""
        following = words.at(word.i + 1)
        takes_object = word.tag == "VBG" and following.tag in ("DT", "PRP", "PRP$", "RP", "NN", "NNS")
        return word.text in self.adjectives and not takes_object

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

    def _item(self, words: Words, at: int, negated: bool, things: bool) -> Complement | None:
        degree, determiner = [], ""
        while True:
            word, following = words.at(at), words.at(at + 1)
            if word.text in self.negators or (word.text == "nothing" and following.text in self.adjectives):
                negated = not negated
                determiner = "no" if word.text == "no" else determiner
            elif word.text in ("that", "this") and self._grades_alone(words, at + 1):
                degree.append(word.text)
            elif (word.text, following.text, words.at(at + 3).text) == ("on", "the", "side"):
                return Complement(words[at + 2], negated, degree=degree)  # "on the quiet side"
            elif word.text in _DETERMINERS or (word.text == "one" and following.text in self.adjectives):
                determiner = word.text
            elif not (determiner and word.text in KINDS) and self._is_adverb(word, following):
                degree.append(word.text)
            elif word.text not in _ASIDES and not self._is_pause(word, following, degree):
                break
            at += 1
        if "less" in degree and "than" in (following.text, words.at(at + 3).text):  # "less tidy than Ann"
            negated = not negated
        if determiner or things:
            return self._noun_phrase(words, at, Complement(word, negated, True, determiner, degree))
        if word.text in self.adjectives:
            if word.dep == "amod" and following.tag[:2] == "NN" and following.text not in self.adverbs:
                return self._noun_phrase(words, at, Complement(word, negated, True, "", degree))
            if following.text in self.adjectives:  # "shit scared", "real slow"
                return Complement(following, negated, degree=[*degree, word.text])
            return Complement(word, negated, degree=degree)
        if word.text in self.nouns or word.tag[:2] == "NN":
            return self._noun_phrase(words, at, Complement(word, negated, True, "", degree))
        return Complement(word, negated, degree=degree) if word.tag.startswith(_OPEN_TAGS) else None

    def _is_pause(self, word: Word, following: Word, degree: list[str]) -> bool:
        """A comma that only sets off an adverb: "I am, however, lazy"."""
        return word.text == "," and (following.text in self.adverbs or (bool(degree) and degree[-1] != "too"))

    def _grades_alone(self, words: Words, at: int) -> bool:
        """Whether "that" comes before an adjective with no noun: "not that clever"."""
        word = words.at(at)
        if word.text in self.adverbs:
            return word.text not in KINDS
        return word.text in self.adjectives and word.dep != "amod"

    def _is_adverb(self, word: Word, following: Word) -> bool:
        if word.text in self.adjectives:  # "pretty" and "super" are adverbs only before another word
            return word.text in self.adverbs and (self._can_describe(following) or following.text == "in")
        return word.text in self.adverbs or (word.tag[:2] == "RB" and self._can_describe(following))

    def _can_describe(self, word: Word) -> bool:
        text = word.text
        known = text in self.adjectives or text in self.adverbs or text in self.nouns or text in _DETERMINERS
        return known or word.tag.startswith(_OPEN_TAGS)

    def _noun_phrase(self, words: Words, at: int, item: Complement) -> Complement | None:
        run: list[Word] = []
        joined = 0  # the length of the run at its first joiner
        after_noun = False
        for word in words[at : at + _LONGEST_PHRASE]:
            text = word.text
            if text in KINDS or text in self.people:
                after_noun = text not in KINDS
            elif after_noun and not self._continues(run[-1], word):
                break
            elif text in _JOINERS and run:
                joined = joined or len(run)
                continue
            elif text in _ASIDES or self._grades(word, words.at(word.i + 1)):
                continue
            elif text in self.adjectives or text in self.nouns or word.tag.startswith(_OPEN_TAGS):
                after_noun = text not in self.adjectives and (word.tag[:2] == "NN" or text in self.nouns)
                after_noun |= text in self.nouns and word.dep in ("attr", "pobj")
            else:
                break
            run.append(word)
        if not run:
            return None
        *item.modifiers, item.head = run[:joined] if joined and not after_noun else run
        if item.head.text in self.adjectives and not after_noun and item.determiner in ("the", "no"):
            item.is_noun = False  # "the worst", "no good"
        return item

    def _continues(self, noun: Word, word: Word) -> bool:
        """Whether a noun phrase goes on after a noun: "a *year old* man", "a *people* pleaser"."""
        if word.text in self.adverbs or word.text in _JOINERS:
            return False
        if word.text in self.nouns or (word.tag[:2] == "NN" and noun.text not in self.people):
            return True
        return noun.dep in ("npadvmod", "compound", "nmod") and word.tag.startswith(("JJ", "VBN", "VBG"))

    def _grades(self, word: Word, following: Word) -> bool:
        """Whether a word in a noun phrase only grades the adjective after it."""
        if word.text in self.adverbs:
            return word.text not in self.adjectives or following.text in self.adjectives
        return word.tag == "RB" and word.text.endswith("ly") and word.text not in self.adjectives


def _is_subject(word: Word, words: Words) -> bool:
    """Whether a word starts a clause of its own: "I feel like *people* avoid me"."""
    following = words.at(word.i + 1)
    if word.text in _OTHERS and words.at(word.i - 1).text in _JOINERS:  # the parser often misses these
        return following.is_verb or following.tag in ("RB", "IN", "WP", "PRP")
    if word.head and word.head.tag == "VBG" and not word.head.child("aux"):  # "a calm man enjoying life"
        return False
    return word.dep.startswith("nsubj") and (following.is_verb or following.tag in ("RB", "IN"))
