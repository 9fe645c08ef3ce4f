"""Other forms and spellings of trait words, by look-up, for the models that must be quick."""

import re
from collections.abc import Container, Iterable

_SHORTEST = 5  # a shorter word resembles too many others
_LONGEST = 20
_UNCERTAIN = re.compile(r"(.)(?=\1)|(?<=.)[aeiouy]+(?=.)")  # doubled letters, and inner vowels


def graded_forms(word: str) -> tuple[str, ...]:
    """The spellings that a word's comparative and superlative may have."""
    stem = word[:-1] + "i" if word.endswith("y") else word.removesuffix("e")
    return tuple(start + end for start in (stem, word, word + word[-1]) for end in ("er", "est"))


def inflected_forms(word: str) -> tuple[str, ...]:
    """The spellings that a regular verb's or noun's other forms may have."""
    stem = word[:-1] + "ie" if word.endswith("y") else word.removesuffix("e") + "e"
    return f"{word}s", f"{stem}s", f"{stem}d", f"{word.removesuffix('e')}ing"


class Misspellings:
    """Finds the trait that a word misses by one letter, or, if it is long, only by vowels and doubling.

    `real_words` are no misspellings.
    """

    def __init__(self, traits: Iterable[str], real_words: Container[str]) -> None:
        self._traits = {key: trait for trait in sorted(traits) for key in _keys(trait)}
        self._real_words = real_words

    def meant(self, word: str) -> str:
        """The trait, or else the word itself."""
        if word in self._real_words or not word.isalpha():
            return word
        return next(filter(None, map(self._traits.get, _keys(word))), word)


def _keys(word: str) -> list[str]:
    if not _SHORTEST <= len(word) <= _LONGEST:
        return []
    shortened = [word[:at] + word[at + 1 :] for at in range(1, len(word))]
    return [word, *shortened, *([_UNCERTAIN.sub("", word).upper()] if len(word) > 8 else [])]
