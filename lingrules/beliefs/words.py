"""A parsed sentence as plain words, in which a compound such as "laid back" is one word."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import TYPE_CHECKING

from lingrules.rules.word_lists import is_stem, stems_of

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

_WINDOW = 150  # tokens that are read together, which keeps time linear in run-on sentences
_LONGEST_GRADED = 8
_DRAWN_OUT = re.compile(r"([a-z])\1\1+")
_FALSE_FRIENDS = frozenset("number stranger opener cleaner cooler".split())  # nouns, unless "than" follows
_LEMMAS = {"am": "be", "m": "be", "'m": "be", "have": "have"}  # the lemmatizer misses contractions

Lists = Mapping[str, frozenset[str]]


def plain_lists(lists: Lists) -> dict[str, frozenset[str]]:
    """The lists as words are compared. One with a stem also gets the others' entries that have that stem."""
    found = {name: frozenset(map(plain, entries)) for name, entries in lists.items()}
    for name in [name for name, entries in found.items() if any(map(is_stem, entries))]:
        known = frozenset().union(*found.values())
        found[name] |= {entry for entry in known if not found[name].isdisjoint(stems_of(entry))}
    return found


def optional(lists: Lists, name: str) -> frozenset[str]:
    """A list that a saved model may lack. Without it, the model reads as it did when it was saved."""
    return lists.get(name, frozenset())


def plain(entry: str) -> str:
    """The form in which words are compared: a hyphen counts as a space."""
    return entry.replace("-", " ")


class Word:
    """A token or compound. `i` is its place among the words, and the offsets index the doc's text."""

    __slots__ = ("children", "dep", "end", "head", "i", "lemma", "start", "tag", "text")

    def __init__(self, i: int, text: str, lemma: str, tag: str, dep: str, start: int, end: int) -> None:
        self.i, self.text, self.lemma, self.tag, self.dep = i, text, lemma, tag, dep
        self.start, self.end = start, end
        self.head: Word | None = None
        self.children: list[Word] = []

    def child(self, *deps: str) -> Word | None:
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    @property
    def is_comparative(self) -> bool:
        """Taggers miss many, but "lazier" is then longer than the "lazy" that it is read as."""
        return self.tag in ("JJR", "RBR") or self.end - self.start > len(self.text)

    @property
    def is_verb(self) -> bool:
        return self.tag[:2] in ("VB", "MD")


EDGE = Word(-1, "", "", "", "", 0, 0)  # what lies before the first word and after the last


class Words(list[Word]):
    def at(self, i: int) -> Word:
        return self[i] if 0 <= i < len(self) else EDGE


class WordReader:
    """Joins hyphenated words and those that make one of the entries, and reads "braver" as "brave"."""

    def __init__(self, entries: Set[str], adjectives: Iterable[str]) -> None:
        self.positives = {form: word for word in adjectives for form in _degrees(word)}
        self.entries = entries
        self.stems = frozenset(filter(is_stem, entries))
        self.compounds = {entry for entry in entries if " " in entry}
        self.openings = {
            entry[:at] for entry in self.compounds for at, letter in enumerate(entry) if letter == " "
        }

    def windows(self, sentence: Span) -> Iterator[Words]:
        tokens = [token for token in sentence if not token.is_space]
        for start in range(0, len(tokens), _WINDOW):
            yield self._words(tokens[start : start + _WINDOW])

    def _words(self, tokens: list[Token]) -> Words:
        texts = [token.norm_ for token in tokens]
        if _DRAWN_OUT.search(" ".join(texts)):
            texts = list(map(self._shortened, texts))
        texts.append("")
        words, heads, by_token = Words(), [], {}
        at = 0
        while at < len(tokens):
            token, text, stop = tokens[at], texts[at], at + 1
            if text in self.openings or texts[stop] == "-":
                text, stop = self._compound(tokens, texts, at)
            start = token.idx
            if stop == at + 1:
                lemma = _LEMMAS.get(text) or token.lemma_.lower()
                if text not in _FALSE_FRIENDS or texts[stop] == "than":
                    text = self.positives.get(text, text)
                if self.stems:
                    text, lemma = self._stemmed(text), self._stemmed(lemma)
                word = Word(len(words), text, lemma, token.tag_, token.dep_, start, start + len(token))
                if not text.isascii() and not any(map(str.isalnum, text)):  # the tagger takes emoji for nouns
                    word.tag, word.dep = "NFP", "punct"
                by_token[token.i] = word
            else:
                span = token.doc[token.i : tokens[stop - 1].i + 1]
                token = span.root
                word = Word(len(words), text, text, token.tag_, token.dep_, start, span.end_char)
                by_token.update(dict.fromkeys(range(span.start, span.end), word))
            words.append(word)
            heads.append(token.head.i)
            at = stop
        for word, index in zip(words, heads, strict=True):
            if (head := by_token.get(index)) and head is not word:
                word.head = head
                head.children.append(word)
        return words

    def _stemmed(self, text: str) -> str:
        """A word that nothing names stands for the longest stem that it has, such as `dither*`."""
        return text if text in self.entries else next(filter(self.stems.__contains__, stems_of(text)), text)

    def _shortened(self, text: str) -> str:
        """Read "soooo" as "so", and "goooood" as "good"."""
        spellings = _DRAWN_OUT.sub(r"\1\1", text), _DRAWN_OUT.sub(r"\1", text)
        return next((spelling for spelling in spellings if spelling in self.entries), text)

    def _compound(self, tokens: list[Token], texts: list[str], at: int) -> tuple[str, int]:
        """The longest word that starts here, and the place after it."""
        text, stop = longest = _hyphenated(tokens, texts, at)
        while text in self.openings and stop < len(tokens):
            following, stop = _hyphenated(tokens, texts, stop)
            text = f"{text} {following}"
            if text in self.compounds:
                longest = text, stop
        return longest


def _degrees(adjective: str) -> tuple[str, ...]:
    """The comparative and superlative spellings of a short adjective. Taggers often miss them."""
    if len(adjective) > _LONGEST_GRADED and not adjective.endswith("y"):
        return ()
    stem = adjective[:-1] + "i" if adjective.endswith("y") else adjective.removesuffix("e")
    starts = (stem, stem + stem[-1], adjective.removesuffix("e"))  # "shier" and "shyer"
    return tuple(start + ending for start in starts for ending in ("er", "est"))


def _hyphenated(tokens: list[Token], texts: list[str], at: int) -> tuple[str, int]:
    stop = at + 1
    while texts[stop] == "-" and texts[stop + 1] and tokens[stop + 1].idx == _end(tokens[stop - 1]) + 1:
        stop += 2
    return " ".join(texts[at:stop:2]), stop


def _end(token: Token) -> int:
    return token.idx + len(token)
