"""Read "I'm stuborn" as "I'm stubborn"."""

from collections import defaultdict
from collections.abc import Set
from difflib import get_close_matches
from functools import lru_cache

from lingrules.beliefs.words import Lists, Words

_SHORTEST = 5  # a shorter word resembles too many others
_LINKS = frozenset({"am", "be", "been", "being", "feel"})
_REACH = 5  # words after the linking verb
_TAGS = ("JJ", "NN", "VB", "RB")
_ALIKE = 0.85
_ALIKE_IN_OUTLINE = 0.8  # one wrong letter in five, if the length and the last letter are right


class Speller:
    """Mends a word after "I am" that resembles a trait. `known` holds the real words that do so."""

    def __init__(self, lists: Lists, known: Set[str]) -> None:
        self.known = known
        self.traits: dict[tuple[str, int], list[str]] = defaultdict(list)  # by first letter and length
        for trait in sorted(lists["traits"] | lists["states"] | lists["trait_nouns"] | lists["degree"]):
            for length in range(len(trait) - 2, len(trait) + 2):
                self.traits[trait[0], length].append(trait)

    def mend(self, words: Words, text: str) -> None:
        until = -1
        for word in words:
            if word.text in _LINKS:
                until = word.i + _REACH
            elif word.i <= until and word.text not in self.known and word.tag.startswith(_TAGS):
                is_name = text[word.start].isupper()
                if not is_name and (trait := self.nearest(word.text)):
                    word.text = word.lemma = trait
                elif word.tag[:2] != "RB" and word.dep not in ("amod", "compound"):
                    until = -1  # the complement ends here

    def nearest(self, word: str) -> str | None:
        candidates = self.traits.get((word[0], len(word)), []) if len(word) >= _SHORTEST else []
        return _closest(word, tuple(candidates))


@lru_cache(maxsize=20_000)
def _closest(word: str, traits: tuple[str, ...]) -> str | None:
    outlined = [trait for trait in traits if (len(trait), trait[-1]) == (len(word), word[-1])]
    found = get_close_matches(word, traits, 1, _ALIKE)
    return next(iter(found or get_close_matches(word, outlined, 1, _ALIKE_IN_OUTLINE)), None)
