"""The record of one clause: its named facts, and the words of the beliefs that it would state."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from lingrules.beliefs.clauses.complements import KINDS, Complement
from lingrules.beliefs.clauses.context import Fact
from lingrules.beliefs.clauses.feelings import FeelingReader
from lingrules.beliefs.clauses.grammar import (
    FINITE_TAGS,
    conjunction,
    is_main,
    own_words,
    phrase_from,
    says_little,
    tense_and_modal,
)
from lingrules.beliefs.words import Lists, Word, Words
from lingrules.core import Rule

_CONDITIONS = frozenset({"when", "whenever", "if", "once", "unless", "until", "while", "after"})
_CIRCUMSTANCES = frozenset({"around", "among", "amongst", "during", "without"})
_PLACES = frozenset({"in", "at", "on", "under"})
_RELATIVES = frozenset({"who", "that", "to", "whom", "whose", "which"})
_INCOMPLETE = frozenset(  # adjectives that say little without what follows: "good with names"
    """good bad great terrible awful horrible capable incapable
    afraid scared terrified hard difficult easy""".split()
)
_EASE = frozenset({"hard", "difficult", "easy", "tough", "impossible"})
_RANKS = frozenset({"better", "worse", "worth", "impossible", "prone", "unable"})  # these always do
_POINTERS = frozenset("you your this these he she him her his here".split())
_BRIEF, _OPENING = 13, 6  # words and punctuation marks: in a brief sentence, and up to its verb
LIST = 3  # complements or modifiers, from which on they make a list
_NEGATED = ("negated", "yes")


@dataclass(slots=True)
class Clause:
    """One thing said of the author. "I am kind and shy" is two."""

    facts: list[Fact]
    start: int
    end: int
    traits: list[list[Word]]
    rules: Sequence[Rule] = ()  # those that match, in order

    @property
    def negated(self) -> bool:
        return _NEGATED in self.facts


class Recorder:
    """Completes the facts that a clause's verb gives with those of its complement or object."""

    def __init__(self, lists: Lists, adjectives: frozenset[str]) -> None:
        self.lists, self.adjectives, self.feelings = lists, adjectives, FeelingReader(lists)

    def circumstances(self, verb: Word, words: Words) -> list[Fact]:
        """How often, when, where and under what condition, and the clause's other words."""
        facts, own = list(self.feelings.period(verb, words)), own_words(verb)
        frequency, moments, settings = self.lists["frequency"], self.lists["moments"], self.lists["settings"]
        for word in own:
            text = word.text
            facts.append(("word", word.lemma))
            if text in _POINTERS or word.tag in ("NNP", "CD"):
                facts.append(("particular", "yes"))
            if text in frequency:
                facts.append(("frequency", text))
            elif text in moments:
                facts.append(("moment", text))
            elif text in _CIRCUMSTANCES and (word.child("pobj") or text == "around" and word.child("pcomp")):
                facts.append(("condition", text))
            elif word.lemma in settings and word.head and (word.head.text in _PLACES or word.tag == "RB"):
                facts.append(("setting", word.lemma))
            elif text == "my" and word.head:
                facts.append(("mentions", word.head.text))
        if is_main(verb):
            facts.append(("main", "yes"))
        if len(words) <= _BRIEF and verb.i < _OPENING:
            facts.append(("brief", "yes"))
        for word in (verb, *own):
            for child in word.children:
                is_adverbial = child.dep in ("advcl", "relcl") and child.text != "comes"  # "when it comes to"
                if is_adverbial and (opener := conjunction(child)) and opener.text in _CONDITIONS:
                    facts.append(("condition", opener.text))
        return facts

    def description(self, item: Complement, shared: list[Fact], start: int, words: Words) -> Clause:
        """The clause of one complement: "I am *a kind person*"."""
        head = item.head
        facts = [*shared, ("noun" if item.is_noun else "adjective", head.text), *_following(head, words)]
        facts += self.feelings.feeling(head, words)
        if head.tag == "NNS" and "one of" in item.degree and head.lemma in self.lists["trait_nouns"]:
            facts.append(("noun", head.lemma))  # "one of the biggest cowards"
        for word in item.modifiers:
            is_noun = word.tag[:2] == "NN" and word.text not in self.adjectives
            facts.append(("compound" if is_noun or word.text in KINDS else "modifier", word.text))
        facts += (("degree", text) for text in item.degree)
        if item.determiner:
            facts.append(("determiner", item.determiner))
        if len(item.modifiers) >= LIST:
            facts.append(("listed", "yes"))
        if item.negated:
            facts.append(_NEGATED)
        if head.text in self.lists["people"] and not item.modifiers and _introduces_event(head, words):
            facts.append(("tense", "past"))
        if start == words[0].start and head.i >= len(words) - 2 and not words.at(head.i + 1).text.isalpha():
            facts.append(("bare", "yes"))
        traits = self._traits(item, words)
        return Clause(facts, min(start, traits[0][0].start), max(head.end, traits[-1][-1].end), traits)

    def action(self, verb: Word, shared: list[Fact], negated: bool, start: int, words: Words) -> Clause:
        """The clause of a verb without such a complement: "I always *give up*"."""
        facts = [*shared, ("verb", verb.lemma), *_following(verb, words), *self.feelings.feeling(verb, words)]
        for child in verb.children:
            if child.dep == "prt":
                facts.append(("verb", f"{verb.lemma} {child.text}"))
            elif child.dep in ("dobj", "dative") or (child.text == "myself" and child.i == verb.i + 1):
                facts.append(("object", child.text))
        if negated:
            facts.append(_NEGATED)
        skips_verb = verb.lemma == "be" and words.at(verb.i + 1).text.isalpha()
        phrase = phrase_from(words, verb.i + skips_verb)
        stops = (n for n, word in enumerate(phrase) if n and word.text in self.lists["frequency"])
        trait = phrase[: next((n for n in stops if not says_little(phrase[:n])), None)]
        if trait == [verb] and says_little(trait) and words.at(verb.i - 2).tag[:1] == "W":  # "who I am"
            trait = words[verb.i - 2 : verb.i + 1]
        return Clause(facts, min(start, trait[0].start, verb.start), phrase[-1].end, [trait])

    def _traits(self, item: Complement, words: Words) -> list[list[Word]]:
        head, following = item.head, words.at(item.head.i + 1)
        if not item.is_noun:
            goes_on = following.text in ("with", "of", "to") and head.text in _INCOMPLETE
            goes_on |= following.text == "at" or head.text in _RANKS
            return [phrase_from(words, head.i) if goes_on else [head]]
        adjectives = [[word] for word in item.modifiers if word.text in self.adjectives]
        if head.text in self.lists["people"]:
            if following.text == "to" and item.modifiers and item.modifiers[-1].text in _EASE:
                return [[item.modifiers[-1], *phrase_from(words, head.i)]]  # "a hard person to love"
            return adjectives or [_type_of_person(item, words)]
        if head.text in self.lists["difficulties"]:
            return [[*item.modifiers, *phrase_from(words, head.i)]]
        if adjectives and (last := adjectives[-1][0]).i >= head.i - 2:  # "a patient teacher"
            return [*adjectives[:-1], words[last.i : head.i + 1]]
        is_named = not self.lists["trait_nouns"].isdisjoint((head.text, head.lemma))
        return [*adjectives, [head] if is_named or adjectives else [*item.modifiers[-1:], head]]


def _type_of_person(item: Complement, words: Words) -> list[Word]:
    """The words that define the type: "a person who *gives up*", "*one for parties*", "a *people person*"."""
    following = words.at(item.head.i + 1)
    if following.text in _RELATIVES and (relative := phrase_from(words, following.i + 1)):
        return relative
    if following.text in ("for", "with", "of") and all(word.text in KINDS for word in item.modifiers):
        return phrase_from(words, item.head.i)
    return [*item.modifiers, item.head]


def _introduces_event(person: Word, words: Words) -> bool:
    """As in "I'm the *one* who bought it"."""
    verb = person.child("relcl") if words.at(person.i + 1).text in ("who", "that") else None
    return verb is not None and tense_and_modal(verb)[0] == "past"


def _starts_clause(word: Word, words: Words) -> bool:
    opens_subject = word.tag.startswith(("DT", "PRP", "NN", "JJ", "EX", "XX", "-LRB-")) and word.text != "("
    return opens_subject and any(later.tag in FINITE_TAGS for later in words[word.i + 1 : word.i + 5])


def _following(word: Word, words: Words) -> list[Fact]:
    """The word after this one, and what it leads to: "at" and "math"."""
    following = words.at(word.i + 1)
    if following.text in (",", ".", "!", ";", ":") or following.tag == "CC":
        return []
    facts = [("next", following.text)] if following.text[:1].isalpha() else []
    if not word.is_verb and _starts_clause(following, words):
        facts.append(("next", "that"))  # as in "I'm happy (that) Ann won"
    if words.at(word.i + 2).text == "myself":
        facts.append(("target", "myself"))
    elif target := following.child("pobj", "pcomp") or (following.head if following.tag == "TO" else None):
        facts.append(("target", target.text))
    return facts
