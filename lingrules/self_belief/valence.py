"""Whether a belief, as it is stated, is good or bad."""

from collections.abc import Iterable, Mapping


class Valence:
    def __init__(self, lists: Mapping[str, frozenset[str]]) -> None:
        self.signs = dict.fromkeys(lists["positive"], 1) | dict.fromkeys(lists["negative"], -1)

    def of(self, trait: Iterable[str], negated: bool, excessive: bool = False) -> int:
        """The sign of the first word that has one. Negation turns it, and "too much" of anything is bad."""
        if excessive and not negated:
            return -1
        sign = next((self.signs[word] for word in trait if word in self.signs), 0)
        return -sign if negated else sign
