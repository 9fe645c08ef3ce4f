"""Whether a belief, as it is stated, is good or bad."""

from collections.abc import Sequence

from lingrules.tasks.self_belief.words import Lists


class Valence:
    def __init__(self, lists: Lists) -> None:
        self.signs = dict.fromkeys(lists["positive"], 1) | dict.fromkeys(lists["negative"], -1)
        self.qualities = lists["qualities"]

    def of(self, trait: Sequence[str], negated: bool, excessive: bool = False) -> int:
        """The sign of the first word or phrase that has one.

        A quality yields to what is said of it ("memory is poor"), negation turns the sign, and too much of
        anything is bad.
        """
        if excessive and not negated:
            return -1
        entries = (" ".join(trait[at : at + size]) for at in range(len(trait)) for size in (3, 2, 1))
        rated = [entry for entry in entries if entry in self.signs]
        sign = self.signs[min(rated, key=self.qualities.__contains__)] if rated else 0
        return -sign if negated else sign
