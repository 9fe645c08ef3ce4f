"""The named features from which the content models pick a belief's words, and tell what they mean."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from operator import attrgetter
from typing import NamedTuple

from lingrules.beliefs.composition import Composer, falls_wide
from lingrules.beliefs.traits import Phrase, PhraseReader, Word
from lingrules.beliefs.variants import Misspellings, graded_forms, inflected_forms
from lingrules.beliefs.words import Lists, optional, plain
from lingrules.core import Belief

DIMENSIONS = (
    "extraversion agreeableness conscientiousness neuroticism openness ability appearance worth".split()
)
SIDES = [*(f"{dimension} {pole}" for dimension in DIMENSIONS for pole in ("high", "low")), "other"]
SIGNS = {"positive": 1, "negative": -1, "neutral": 0}  # the valence lists
# These lists overrule the long valence lists, and a user's own entries overrule these.
CORRECTIONS = {
    "neutral": "neutral",
    "favourable": "positive",
    "unfavourable": "negative",
    "faults": "negative",
}
NEAR = "nearby: "
_CLASSES = ("traits", "trait_nouns", "qualities", "states", "reversers", "positive", "negative")
_REACH = 12  # how many words on each side of a belief are nearby


class Term(NamedTuple):
    name: str
    value: float
    is_reversed: bool = False  # it then counts for the other pole, and the other valence


class Said(NamedTuple):
    """The features of one belief."""

    terms: list[Term]
    entry: str  # its words, as a list would hold them
    turned_by: list[str]  # what reverses all of them
    valence: int | None  # where the form of the statement settles it
    why: str

    @property
    def is_reversed(self) -> bool:
        return len(self.turned_by) % 2 == 1


class ContentFeatures:
    """`vocabulary` holds the words that are spelt rightly, though no list may have them."""

    def __init__(self, lists: Lists, vocabulary: Container[str]) -> None:
        self.sides = {entry: name for name in SIDES for entry in lists[name]}
        self.signs = {entry: name for name in SIGNS for entry in lists[name]}
        self.signs |= {entry: sign for name, sign in CORRECTIONS.items() for entry in optional(lists, name)}
        hints = {entry: name for name in SIDES for entry in lists.get(f"hints of {name}", ())}
        inflected = {form: name for word, name in hints.items() for form in inflected_forms(word)}
        self._hints = inflected | hints | self.sides
        self._classes = {entry: f"<{name}>" for name in reversed(_CLASSES) for entry in lists[name]}
        self._lists = lists
        self._reader = PhraseReader(lists)
        self._composer = Composer(lists, {entry: SIGNS[name] for entry, name in self.signs.items()})
        self.composes = "copulas" in lists  # the first content model reads a trait's own words alone
        traits = sorted(lists["traits"] | lists["trait_nouns"])
        self._misspellings = Misspellings(traits, vocabulary)
        forms = {form: word for word in sorted(lists["traits"]) for form in graded_forms(word)}
        forms |= {f"{word}s": word for word in lists["trait_nouns"]}
        others = lists["false_forms"].union(
            self._classes.keys() - lists["positive"] - lists["negative"], traits
        )
        self._bases = {form: word for form, word in forms.items() if form not in others}

    def read(self, text: str) -> tuple[list[Word], list[Phrase]]:
        """The words and phrases of a sentence in lower case. "Lazier" and "lazzy" are read as "lazy"."""
        words = self._reader.words(text)
        for at, word in enumerate(words):
            if word.text not in self._classes or word.text in self._bases:
                base = self._bases.get(word.text) or self._misspellings.meant(word.text)
                words[at] = word if base == word.text else word._replace(text=base)
        return words, list(self._reader.read(words))

    def is_trait(self, words: str) -> bool:
        return plain(words) in self._reader.known or plain(words) in self._bases

    def is_link(self, words: str) -> bool:
        """Whether these words only lead up to a trait, as "come off" does."""
        return not self._lists["links"].isdisjoint((words, f"{words} as"))

    def is_graded(self, phrase: Phrase) -> bool:
        return self._composer.graded([word.text for word in phrase.trait], "my" in phrase.lead) is not None

    def of_phrases(self, phrases: list[Phrase]) -> Iterator[list[str]]:
        """For each phrase, the features that tell whether it states a belief."""
        kinds = [self._classes.get(phrase.trait[0].text, "<word>") for phrase in phrases]
        for at, (subject, joiner, lead, trait, _, negator, linked) in enumerate(phrases):
            words, kind = [word.text for word in trait], kinds[at]
            frame = f"{subject} {'is' if linked else 'does'}"
            yield [
                "(intercept)",
                f"phrases: {min(len(phrases), 8)}",
                f"place: {min(at, 4)}",
                f"{frame} {kind}",
                f"{frame} {min(len(words), 5)} words",
                f"{frame} after {joiner} {' '.join(lead[:1])}",
                f"{kinds[at - 1] if at else '<start>'} {joiner} {kind}",
                f"before: {phrases[at + 1].joiner} {kinds[at + 1]}" if at + 1 < len(phrases) else "last",
                f"lead: {' '.join(lead)} …",
                f"first: {words[0]}",
                f"negated: {bool(negator)}",
                f"listed: {words[0] in self.sides}",
                f"hinted: {not self._hints.keys().isdisjoint(words)}",
                *(f"lead: {word}" for word in lead),
                *words,
                *{self._classes[word] for word in words if word in self._classes},
            ]

    def of_belief(self, belief: Belief, words: list[Word], phrases: list[Phrase]) -> Said:
        """A belief's own words count most, then the rest of its phrase, then the words nearby."""
        at = bisect_right(phrases, belief.start, key=attrgetter("end"))
        phrase = phrases[at] if at < len(phrases) else None
        inside = phrase is not None and phrase.trait[0].start < belief.end
        lead, end = (phrase.lead, max(phrase.end, belief.end)) if phrase and inside else ([], belief.end)
        first = bisect_right(words, belief.start, key=attrgetter("end"))
        own = [word.text for word in words[first : bisect_left(words, belief.end, key=attrgetter("start"))]]
        after = first + len(own)
        rest = [word.text for word in words[after : after + _REACH] if word.start < end]
        while rest and rest[-1] in self._lists["fillers"]:
            rest.pop()
        is_negated = belief.negated or any(map(self._reader.is_negator, own + rest))
        why = falls_wide(lead, own + rest, is_negated) if self.composes else ""
        if lead and lead[-1] in {"too", *optional(self._lists, "excess")} and not belief.negated:
            why = f'"{lead[-1]}" says that it is too much'
        stop, is_owned = after + len(rest), "my" in lead
        graded = self._composer.graded(own + rest, is_owned)
        if graded:
            own, rest = graded.trait, []
        if own and " " in own[0] and own[0] in self.sides:  # "gives up" settles "gives up early"
            own, rest = own[:1], []
            stop = stop if self.composes else first + 1
        turned_by = [word for word in lead if word in self._lists["shortfalls"]][:1]
        if not belief.negated:
            turned_by += optional(self._lists, "lessening").intersection(lead[-2:])
        before = words[first - 1].text if first else ""
        if before.endswith(" to") and before in self._lists["reversers"] and not belief.negated:
            turned_by.append(before)
        turned_by = [f'"{word}"' for word in (*turned_by, *(graded.turned_by if graded else ()))]
        is_judged = graded is not None and graded.valence is not None  # its negators are counted
        if belief.negated and not is_judged:
            turned_by.append(f'"{phrase.negator}"' if phrase and inside and phrase.negator else "a negation")

        turned = len(turned_by) % 2 == 1
        terms = [Term("(intercept)", 1.0, turned), *self._of_words(own, rest, turned)]
        terms += (Term(f"after: {word}", 0.5) for word in lead)
        around = words[max(first - _REACH, 0) : first] + words[stop : stop + _REACH]
        near = dict.fromkeys(
            word.text for word in around if word.text not in self._lists["fillers"] and word.text[0].isalnum()
        )
        terms += (Term(NEAR + word, (len(near) + 8) ** -0.5) for word in near)
        terms += (Term(f"{NEAR}list: {self.signs[word]}", 0.3) for word in near if word in self.signs)
        terms += (Term(f"{NEAR}list: {self._hints[word]}", 0.5) for word in near if word in self._hints)
        if turned:
            terms.append(Term("(reversed)", 1.0))
        verdict = (graded.valence, graded.why) if graded and not why else (-1 if why else None, why)
        return Said(terms, " ".join(own), turned_by, *verdict)

    def _of_words(self, own: list[str], rest: list[str], turned: bool) -> Iterator[Term]:
        value, last = (len(own) + len(rest) / 4 or 1) ** -0.35, "<start>"
        for at, word in enumerate(own + rest):
            value /= 2 if at == len(own) else 1
            yield Term(word, value, turned)
            yield Term(f"{last} + {word}", value, turned)
            if turned:
                yield Term(NEAR + word, value / 2)
            for listed in (self._hints, self.signs):
                if word in listed:
                    yield Term(f"list: {listed[word]}", value, turned)
            if " " in word:
                yield from (Term(part, value / 2, turned) for part in word.split())
            turned ^= self._reader.is_negator(word) or word in self._lists["reversers"]
            last = word
