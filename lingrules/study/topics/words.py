"""The words that a topic model counts in a cleaned sentence."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer

from lingrules.rules.word_lists import negators, read_words
from lingrules.text.segments import WORD

SHIPPED = Path(str(files("lingrules.lexicons") / "study"))
_CLAUSE_END = re.compile("[.,;:!?()—]|and|but|because|(?:al)?though|however|when|if|while|since|who")
_CONTRACTED_NOT = re.compile(r"\b(?:\w+n't|cannot)(?!\w)")
_CLITIC = re.compile(r"(?<=\w)'(?:s|m|d|ll|re|ve)\b")
_AFFIRMING = re.compile(r"\bnot (?:only|just|deny|help but|gonna lie)\b|\bno (?:doubt|matter)\b")


@dataclass(frozen=True)
class Tokenizer:
    """Lower-case words outside the stop list. With `negation`, "not very tidy" gives `not_tidy`."""

    stop_words: frozenset[str]
    negation: bool

    @classmethod
    def from_file(cls, path: Path, negation: bool) -> "Tokenizer":
        return cls(read_words(path), negation)

    def __call__(self, text: str) -> list[str]:
        text = _CLITIC.sub("", _CONTRACTED_NOT.sub("not", text.lower()))
        words = []
        negating = was_negated = False
        for word in WORD.findall(_AFFIRMING.sub("", text) if self.negation else text):
            if self.negation and word in negators("topics"):
                negating = True
                continue
            if word == "or":
                negating = negating or was_negated
            elif _CLAUSE_END.fullmatch(word):
                negating = was_negated = False
            if len(word) > 1 and word[0].isalpha() and word not in self.stop_words:
                words.append(f"not_{word}" if negating else word)
                negating, was_negated = False, negating
        return words


def count_words(text: str) -> int:
    return sum(word[0].isalnum() for word in WORD.findall(text))


def count_matrix(documents: Iterable[list[str]], vocabulary: Sequence[str]) -> csr_matrix:
    """How often each document has each word of the vocabulary."""
    return CountVectorizer(analyzer=list, vocabulary=vocabulary).transform(documents)
