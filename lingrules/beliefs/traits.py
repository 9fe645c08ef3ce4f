"""The phrases of a sentence that could be the words of a belief, found without a parser."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from lingrules.beliefs.words import Lists, optional
from lingrules.text.segments import WORD

TRAIT_LISTS = ("traits", "trait_nouns", "qualities", "positive", "negative")
AUTHOR = frozenset(["i", "i'm", "i've", "i'd"])
_SUBJECTS = AUTHOR | {"im", "ive", "i'll"}
_ARTICLES = frozenset(["a", "an", "the"])
_MARKUP = frozenset("*_'\"#~^")
_LONGEST_TRAIT = 9


class Word(NamedTuple):
    """A word, or several that a list names together. A hyphen counts as a space."""

    text: str
    start: int
    end: int


class Phrase(NamedTuple):
    """One thing that is said. In "I'm not a patient man at all", the trait is "patient"."""

    subject: str  # i, my, other, or nothing so far
    joiner: str
    lead: list[str]  # the words before the trait
    trait: list[Word]
    end: int
    negator: str
    linked: bool  # whether it describes its subject, as after "am"


class PhraseReader:
    """Cuts a sentence at its joiners and subjects, and trims each piece to the words that say something."""

    def __init__(self, lists: Lists) -> None:
        self.lists = lists
        self.known = lists["traits"] | lists["trait_nouns"] | lists["qualities"] | lists["states"]
        self._links = lists["links"] | lists["loose_links"] | lists["shortfalls"]
        self._skipped = lists["fillers"] | lists["idioms"] | lists["links"] | lists["shortfalls"]
        self._deeds, self._copulas = optional(lists, "deeds"), optional(lists, "copulas")
        self._links |= self._deeds
        self._skipped |= self._deeds | optional(lists, "lessening")
        self._loose = lists["loose_links"] | lists["hedges"]
        self._compounds = frozenset(entry for entries in lists.values() for entry in entries if " " in entry)
        self._openings = {e[:at] for e in self._compounds for at, letter in enumerate(e) if letter == " "}

    def words(self, text: str) -> list[Word]:
        """The text is in lower case."""
        singles = [
            Word(m[0].replace("-", " "), *m.span()) for m in WORD.finditer(text) if m[0] not in _MARKUP
        ]
        words, at = [], 0
        while at < len(singles):
            word = singles[at]
            joined, stop = word.text, at + 1
            at = stop
            while joined in self._openings and stop < len(singles):
                joined, stop = f"{joined} {singles[stop].text}", stop + 1
                if joined in self._compounds:
                    word, at = Word(joined, word.start, singles[stop - 1].end), stop
            words.append(word)
        return self._with_deeds(words) if self._deeds else words

    def _with_deeds(self, words: list[Word]) -> list[Word]:
        """Join a subject such as "nothing I make is" into "nothing i do", which the lists know."""
        for at in [at for at, word in enumerate(words[1:-2]) if word.text == "i"][::-1]:
            ends = [n for n in range(at + 3, min(at + 7, len(words))) if words[n].text in self._copulas]
            ends += [2] * (at == 0)  # any verb may follow one that opens the sentence
            if ends and (subject := f"{words[at].text} i do") in self._deeds:
                words[at : ends[0] + 1] = [Word(subject, words[at].start, words[ends[0]].end)]
        return words

    def is_negator(self, word: str) -> bool:
        return word in self.lists["negators"] or word.endswith("n't")

    def read(self, words: list[Word]) -> Iterator[Phrase]:
        subject, negator, linked, is_open = "", "", False, False
        lead: list[str] = []
        governor: list[str] = []
        for joiner, run in self._runs(words):
            first = run[0].text
            own = "i" if first in _SUBJECTS or first in self._deeds else "my" if first == "my" else ""
            own = "other" if first in self.lists["others"] else own
            if not is_open or (own and (joiner or self.lists["hedges"].isdisjoint(lead[-2:]))):
                lead = [] if joiner or own else governor
                negator = negator if joiner in ("or", "nor") and not own else ""
            subject = own or subject
            at = self._lead(run)
            before = [word.text for word in run[:at]]
            for word in filter(self.is_negator, before):
                negator = "" if negator else word
            negator = negator or ("nor" if joiner == "nor" else "")
            linked = not self._links.isdisjoint(before) or (linked and not own)
            lead = lead + before
            governor = [f"{word.text} …" for word in run[at:][-2:]]  # of a link that follows: "stop being"
            is_open = all(word.text in self.lists["people"] for word in run[at:])  # as in "I'm not someone"
            if not is_open:
                trait = self._trait(run[at:], linked, not _ARTICLES.isdisjoint(lead))
                yield Phrase(subject, joiner, lead, trait, run[-1].end, negator, linked)
            elif not subject and self.lists["hedges"].isdisjoint(lead):  # as in "No, …"
                negator = ""

    def _runs(self, words: list[Word]) -> Iterator[tuple[str, list[Word]]]:
        """The stretches between punctuation, conjunctions and subjects, each with the joiner before it."""
        joiner, run = "", list[Word]()
        for at, word in enumerate(words):
            text, last = word.text, run[-1].text if run else ""
            is_relative = text == "that" and last in self.lists["people"]
            is_joiner = is_relative or text in self.lists["joiners"] or not text[0].isalnum()
            if run and (is_joiner or self._starts_run(words, at, run)):
                yield joiner, run
                joiner, run = "", list[Word]()
            if is_joiner:
                joiner = text
            else:
                run.append(word)
        if run:
            yield joiner, run

    def _starts_run(self, words: list[Word], at: int, run: list[Word]) -> bool:
        text, last = words[at].text, run[-1].text
        if text in _SUBJECTS:  # but not within "finish what I start"
            return last not in ("what", "everything", "anything", "whatever", "things", "way")
        if text in self.lists["others"] or (
            text == "my" and (last == "that" or last in self.lists["hedges"])
        ):
            return True
        if text in self.lists["traits"] and last in self.lists["traits"]:  # "a kind caring man"
            return last not in self._skipped and last not in self.lists["incomplete"]
        is_link = text in ("be", "being", "become", "becoming", "how") or text in self.lists["shortfalls"]
        if is_link and self._lead(run) < len(run):  # "I need to stop being so selfish"
            ahead = words[at : at + 6]
            place = self._lead(ahead)
            is_denied = any(self.is_negator(word.text) for word in run[-2:])
            return place < len(ahead) and ahead[place].text in self.lists["traits"] and not is_denied
        return False

    def _lead(self, run: list[Word]) -> int:
        """How many words come before the trait."""
        loose = None
        for at, (text, _, _) in enumerate(run):
            is_last = at == len(run) - 1
            if is_last and at and (text in self.known or text == "nobody"):  # "I'm pretty"
                return at
            if text in self._skipped or text == "my" and not at or self.is_negator(text):
                continue
            if text in self.known:
                return at
            if text not in self._loose and (is_last or not text.endswith("ly")):
                return at if loose is None or text in self.lists["people"] and is_last else loose
            loose = at if loose is None else loose
        return len(run)

    def _trait(self, rest: list[Word], linked: bool, has_article: bool) -> list[Word]:
        head, lists = rest[0].text, self.lists
        size = min(len(rest), _LONGEST_TRAIT)
        if linked and head in self.known and size > 1:
            following = rest[1].text
            if following in lists["people"]:
                size = size if head in lists["incomplete"] and size > 2 and rest[2].text == "to" else 1
            elif following in lists["prepositions"]:
                size = size if head in lists["incomplete"] or following == "at" else 1
            elif head not in lists["incomplete"]:
                is_modifier = head not in lists["trait_nouns"] and (has_article or head in lists["qualities"])
                size = size if is_modifier else 1
        while size > 1 and rest[size - 1].text in lists["fillers"] and rest[size - 2].text != "too":
            size -= 1
        return rest[:size]
