"""Find each clause about the author in a parsed sentence."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lingrules.beliefs.clauses.clause import LIST, Clause, Recorder
from lingrules.beliefs.clauses.complements import Complement, ComplementReader
from lingrules.beliefs.clauses.context import HYPOTHETICAL, ContextReader, Fact
from lingrules.beliefs.clauses.grammar import (
    AUXILIARIES,
    SUBJECTS,
    phrase_from,
    sharing_subject,
    tense_and_modal,
    verb_of,
)
from lingrules.beliefs.clauses.negation import Negation
from lingrules.beliefs.words import Lists, Word, Words

_TRANSPARENT = frozenset({"seem", "appear", "happen"})  # "I can't seem to focus" is "I can't focus"


class _Stance(NamedTuple):
    """What a verb passes on to the verbs that share its subject."""

    facts: tuple[Fact, ...]  # subject and context
    tense: str
    modal: str
    negated: bool
    start: int


class _Link(NamedTuple):
    """A verb such as "be" or "have", and the place where its complement starts."""

    verb: str
    at: int
    is_judged: bool = False  # "I consider myself…"


class ClauseReader:
    def __init__(self, lists: Lists) -> None:
        self.lists, self.negation = lists, Negation(lists)
        self.complements, self.contexts = ComplementReader(lists), ContextReader(lists)
        self.recorder = Recorder(lists, self.complements.adjectives)

    def read(self, words: Words) -> Iterator[Clause]:
        for word in words:
            if word.text == "i" and (verb := verb_of(word, words)):
                if verb.text in self.lists["degree"] and verb is not words[-1]:  # "I fucking suck"
                    helper = verb.child(*AUXILIARIES)
                    verb = helper if helper and helper.text == "am" else words[verb.i + 1]
                yield from self._finite(verb, word, (("subject", "i"),), words)
            elif word.text == "my" and word.head:
                yield from self._owned(word, word.head, words)
            elif word.text == "me":
                yield from self._affected(word, words)

    def around(self, word: Word, words: Words) -> list[Fact]:
        """The context and tense of the clause in which a word stands."""
        while word.head and not (word.is_verb and word.dep not in (*AUXILIARIES, "pcomp", "amod")):
            word = word.head
        return [*self.contexts.read(word, words).facts, ("tense", tense_and_modal(word)[0])]

    def _finite(self, verb: Word, subject: Word, who: tuple[Fact, ...], words: Words) -> Iterator[Clause]:
        facts, negated = self.contexts.read(verb, words)
        start = min(subject.start, verb.start)
        return self._predicate(verb, _Stance((*who, *facts), *tense_and_modal(verb), negated, start), words)

    def _owned(self, my: Word, noun: Word, words: Words) -> Iterator[Clause]:
        """As in "my memory is poor", or only "my laziness"."""
        modifiers = [("owned", child.text) for child in noun.children if child.dep in ("amod", "compound")]
        who = (("subject", "my"), ("owned", noun.text), *modifiers)
        if noun.dep not in SUBJECTS or noun.head is None:
            start, end = min(my.start, noun.start), max(my.end, noun.end)
            yield Clause([*who, *self.around(noun, words)], start, end, [[noun]])
            return
        for clause in self._finite(noun.head, my, who, words):
            last = clause.traits[-1][-1]
            clause.traits = [words[my.i + 1 : (noun if last.lemma == "be" else last).i + 1] or [last]]
            yield clause

    def _affected(self, me: Word, words: Words) -> Iterator[Clause]:
        """As in "it makes me feel stupid", "they call me lazy" and "it is hard for me to focus"."""
        before = words.at(me.i - 1)
        if before.is_verb:
            at = me.i + 1 + (words.at(me.i + 1).text in ("feel", "as"))
            at += words.at(at).text == "like"
            facts = [("subject", "me"), ("verb", before.lemma), *self.around(before, words)]
            facts += self.recorder.circumstances(before, words)
            for item in self.complements.read(words, at, False):
                yield self.recorder.description(item, facts, before.start, words)
        elif before.tag == "IN" and (adjective := words.at(me.i - 2)).tag[:2] == "JJ":
            trait = phrase_from(words, adjective.i)
            facts = [("subject", "me"), ("adjective", adjective.text), ("next", before.text)]
            yield Clause([*facts, *self.around(me, words)], adjective.start, trait[-1].end, [trait])

    def _predicate(self, verb: Word, stance: _Stance, words: Words) -> Iterator[Clause]:
        """The clauses of this verb, and of the verbs that share its subject."""
        link = self._link(verb, words)
        # A negator after a linking verb is read with the complement.
        negated = stance.negated ^ self.negation.of(verb, link.at if link else verb.i + 2, words)
        items = self._complements(link, negated, stance.tense, words) if link else []
        if link and link.at <= verb.i and stance.tense == "progressive":  # "I am caring" is no activity
            stance = stance._replace(tense="present")
        facts = [*stance.facts, ("tense", stance.tense), *self.recorder.circumstances(verb, words)]
        if stance.modal:
            facts.append(("modal", stance.modal))
        if link and link.is_judged:  # "I would like to think of myself as…" claims it all the same
            facts = [fact for fact in facts if fact != ("governor", "like")] + [("hedge", verb.lemma)]
        elif stance.modal == "would":
            facts.append(HYPOTHETICAL)
        if link and items:
            if stance.modal == "could" or stance.tense == "perfect":
                _affirm_comparative(items[0], words)
            if len(items) >= LIST:
                facts.append(("listed", "yes"))
            facts.append(("verb", "have" if link.verb == "get" and items[0].is_noun else link.verb))
            yield from (self.recorder.description(item, facts, stance.start, words) for item in items)
        else:
            negated = stance.negated ^ self.negation.of(verb, verb.i + 2, words)
            yield self.recorder.action(verb, facts, negated, stance.start, words)
        for item in self._fronted(verb, words):
            facts = [*stance.facts, ("verb", "be"), ("governor", "as"), ("fronted", "yes")]
            yield self.recorder.description(item, facts, stance.start, words)
        for role in self._roles(verb, words):
            facts = [*stance.facts, ("verb", "be"), ("governor", "as")]
            yield self.recorder.description(role, facts, stance.start, words)
        governor = items[0].head.text if items else verb.lemma
        for other in sharing_subject(verb, [item.head for item in items]):
            if other.dep == "conj":
                yield from self._predicate(other, _coordinated(other, verb, stance, negated), words)
            elif not (link and items) or other.i > link.at:
                above = stance.facts if governor in _TRANSPARENT else (*stance.facts, ("governor", governor))
                below = stance._replace(facts=above, negated=self.negation.below(governor, negated))
                yield from self._predicate(other, below, words)

    def _link(self, verb: Word, words: Words) -> _Link | None:
        lemma, at = verb.lemma, verb.i + 1
        myself = at + (words.at(at).text == "of")
        if lemma in self.lists["judging_verbs"] and words.at(myself).text == "myself":
            at = myself + 1
            while words.at(at).text in ("as", "to", "be", "being"):
                at += 1
            is_action = words.at(at).tag == "VBG" and at == myself + 1  # "I find myself crying"
            return None if is_action else _Link("be", at, is_judged=True)
        helper = next((c for c in reversed(verb.children) if c.dep in AUXILIARIES and c.i < verb.i), None)
        is_participle = verb.tag != "VBG" or self.complements.describes(verb, words)
        if helper and helper.lemma in ("be", "get") and is_participle:  # "I'm laid back", "I am caring"
            lemma, at = helper.lemma, helper.i + 1
        elif lemma == "come" and words.at(at).text in ("across", "off") and words.at(at + 1).text == "as":
            lemma, at = "seem", at + 2
        if lemma in self.lists["linking_verbs"]:
            at += words.at(at).text == "i"
            return _Link(lemma, at + (words.at(at).text == "like" and words.at(at + 1).tag != "VBG"))
        if lemma == "find" and words.at(at).text == "it":  # "I find it hard to relax"
            return _Link(lemma, at + 1)
        return _Link(lemma, at) if lemma in self.lists["having_verbs"] else None

    def _complements(self, link: _Link, negated: bool, tense: str, words: Words) -> list[Complement]:
        things = link.verb in self.lists["having_verbs"]
        items = list(self.complements.read(words, link.at, negated ^ (link.verb == "lack"), things=things))
        # "I've got no patience" has a quality, but "I get no mail" is an action.
        return [] if link.verb == "get" and items and items[0].is_noun and tense != "perfect" else items

    def _fronted(self, verb: Word, words: Words) -> Iterator[Complement]:
        """The complement before the subject in "how *lazy* I am" and "what *a fool* I am"."""
        if verb.text != "am":
            return
        if words.at(verb.i - 3).text in ("how", "the"):
            yield from islice(self.complements.read(words, verb.i - 2, False), 1)
        for word in words[max(verb.i - 6, 0) : max(verb.i - 3, 0)]:
            if word.text == "what" and words.at(word.i + 1).text in ("a", "an"):
                yield from islice(self.complements.read(words, word.i + 1, False), 1)

    def _roles(self, verb: Word, words: Words) -> Iterator[Complement]:
        """What is taken for granted in "as *a shy person*, I…" and "being *lazy*, I…"."""
        for child in verb.children:
            is_role = child.text == "being" or (child.text == "as" and child.dep == "prep")
            if is_role and child.i < verb.i and child.dep != "aux" and not child.child(*SUBJECTS):
                yield from self.complements.read(words, child.i + 1, False)


def _affirm_comparative(item: Complement, words: Words) -> None:
    """Whoever "couldn't be lazier" or "has never been more confident" is most so."""
    is_comparative = item.head.is_comparative or "more" in item.degree or "this" in item.degree
    if item.negated and is_comparative and words.at(item.head.i + 1).text != "than":
        item.negated = False
        item.degree.append("most")


def _coordinated(verb: Word, first: Word, stance: _Stance, negated: bool) -> _Stance:
    """The stance of a verb that "and", "but" or "or" joins to the first."""
    if verb.tag in ("VB", "VBN", "VBG") and not verb.child(*AUXILIARIES):
        joiner = first.child("cc")
        shares_negation = joiner is not None and joiner.text in ("or", "nor")
        return stance._replace(negated=negated and shares_negation, start=verb.start)
    facts = tuple(fact for fact in stance.facts if fact[0] != "governor")
    return _Stance(facts, *tense_and_modal(verb), False, min(w.start for w in (verb, *verb.children)))
