"""Each clause about the author, read from the parse into a record of named facts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from lingrules.rulebook import Rule
from lingrules.self_belief.complements import KINDS, Complement, ComplementReader, Lists
from lingrules.self_belief.context import HYPOTHETICAL, SUBJECTS, ContextReader, Fact, conjunction
from lingrules.self_belief.words import Word, Words

_OTHER_CLAUSES = frozenset({"advcl", "ccomp", "relcl", "parataxis", "acl", "cc", "punct", "mark"})
_CONDITIONS = frozenset({"when", "whenever", "if", "once", "unless", "until", "while", "after", "as long as"})
_SETTINGS = frozenset({"around", "among", "amongst", "during", "without", "in front of"})
_PLACES = frozenset({"in", "at", "on", "under"})
_RELATIVES = frozenset({"who", "that", "to", "whom", "whose", "which"})
_TRANSPARENT = frozenset({"seem", "appear", "happen"})  # "I can't seem to focus" is "I can't focus"
_LONGEST_TRAIT = 8


@dataclass(slots=True)
class Clause:
    """One thing said of the author. "I am kind and shy" is two."""

    facts: list[Fact]
    start: int
    end: int
    traits: list[list[Word]]  # the words of each belief that it would state
    negated: bool = False
    excessive: bool = False  # "too kind"
    rules: Sequence[Rule] = ()  # those that match, in order

    def describe(self) -> list[str]:
        """The facts as short strings, such as `verb=be`."""
        return list(dict.fromkeys(f"{key}={value}" for key, value in self.facts))


class _Stance(NamedTuple):
    """What a verb passes on to the verbs that share its subject."""

    facts: tuple[Fact, ...]  # subject and context
    tense: str
    modal: str
    negated: bool
    start: int


class ClauseReader:
    def __init__(self, lists: Lists) -> None:
        self.lists = lists
        self.complements, self.contexts = ComplementReader(lists), ContextReader(lists)
        self.negators, self.people = lists["negators"], lists["people"]

    def read(self, words: Words) -> Iterator[Clause]:
        for word in words:
            if word.text == "i":
                if verb := _verb_of(word, words, self.lists["degree"]):
                    yield from self._finite(verb, word, (("subject", "i"),), words)
            elif word.text == "my" and word.head:
                yield from self._owned(word, word.head, words)
            elif word.text == "me":
                yield from self._affected(word, words)

    def around(self, word: Word, words: Words) -> list[Fact]:
        """The context of the clause in which a word stands."""
        while word.head and not (word.is_verb and word.dep not in ("aux", "auxpass", "pcomp", "amod")):
            word = word.head
        return [*self.contexts.read(word, words).facts, ("tense", _tense(word)[0])]

    def _finite(self, verb: Word, subject: Word, who: tuple[Fact, ...], words: Words) -> Iterator[Clause]:
        context = self.contexts.read(verb, words)
        stance = _Stance(
            (*who, *context.facts), *_tense(verb), context.negated, min(subject.start, verb.start)
        )
        return self._predicate(verb, stance, words)

    def _owned(self, my: Word, noun: Word, words: Words) -> Iterator[Clause]:
        """ "My memory is poor", or only "my laziness"."""
        modifiers = [("owned", child.text) for child in noun.children if child.dep in ("amod", "compound")]
        who = (("subject", "my"), ("owned", noun.text), *modifiers)
        if noun.dep in SUBJECTS and noun.head:
            for clause in self._finite(noun.head, my, who, words):
                clause.traits = [words[my.i + 1 : trait[-1].i + 1] or [noun] for trait in clause.traits[-1:]]
                yield clause
        else:
            yield Clause([*who, *self.around(noun, words)], my.start, max(my.end, noun.end), [[noun]])

    def _affected(self, me: Word, words: Words) -> Iterator[Clause]:
        """ "It makes me feel stupid", "They call me lazy", "It is hard for me to focus"."""
        before = words.at(me.i - 1)
        if before.is_verb:
            at = me.i + 1 + (words.at(me.i + 1).text in ("feel", "as"))
            at += words.at(at).text == "like"
            facts = [("subject", "me"), ("verb", before.lemma), *self.around(before, words)]
            facts += self._circumstances(before, _own_words(before))
            for item in self.complements.read(words, at, False):
                yield self._described(item, facts, before.start, words)
        elif before.tag == "IN" and (adjective := words.at(me.i - 2)).tag[:2] == "JJ":
            trait = _phrase(words, adjective.i)
            facts = [("subject", "me"), ("adjective", adjective.text), ("next", before.text)]
            yield Clause([*facts, *self.around(me, words)], adjective.start, trait[-1].end, [trait])

    def _predicate(self, verb: Word, stance: _Stance, words: Words) -> Iterator[Clause]:
        """The clauses of this verb, and of the verbs that share its subject."""
        own = _own_words(verb)
        link, at = self._link(verb, words)
        negated = stance.negated
        for child in verb.children:
            negated ^= child.text in self.negators and self._negates(child, verb, at, words)
        facts = [*stance.facts, ("tense", stance.tense), *self._circumstances(verb, own)]
        if stance.modal:
            facts.append(("modal", stance.modal))
        items: list[Complement] = []
        if link:
            things = link in self.lists["having_verbs"]
            items += self.complements.read(words, at, negated ^ (link == "lack"), things=things)
        if link == "get" and items and items[0].is_noun and stance.tense == "perfect":
            link = "have"  # "I've got no patience"
        if items:
            if link == "be" and verb.lemma in self.lists["judging_verbs"]:
                facts = [fact for fact in facts if fact != ("governor", "like")] + [("hedge", verb.lemma)]
            elif stance.modal == "would":
                facts.append(HYPOTHETICAL)
            facts.append(("verb", link))
            for item in items:
                yield self._described(item, facts, stance.start, words)
        else:
            yield self._action(verb, own, facts, stance._replace(negated=negated), words)
        for role in self._roles(verb, words):
            yield self._described(
                role, [*stance.facts, ("verb", "be"), ("governor", "as")], stance.start, words
            )
        name = items[0].head.text if items else verb.lemma
        for other in _sharing_subject(verb, [item.head for item in items]):
            if other.dep == "conj":
                yield from self._predicate(other, self._coordinated(other, verb, stance, negated), words)
            elif other.i > at or not items:
                governed = stance._replace(facts=(*stance.facts, ("governor", name)), negated=negated)
                if name in _TRANSPARENT:
                    governed = stance._replace(negated=negated)
                yield from self._predicate(other, governed, words)

    def _roles(self, verb: Word, words: Words) -> Iterator[Complement]:
        """ "*As a shy person*, I…", "*Being lazy*, I…" and "how *lazy* I am"."""
        if verb.text == "am" and words.at(verb.i - 3).text in ("how", "the"):
            yield from islice(self.complements.read(words, verb.i - 2, False), 1)
        for child in verb.children:
            is_role = child.text == "being" or (child.text == "as" and child.dep == "prep")
            if is_role and child.i < verb.i and child.dep != "aux" and not child.child(*SUBJECTS):
                yield from self.complements.read(words, child.i + 1, False)

    def _coordinated(self, verb: Word, first: Word, stance: _Stance, negated: bool) -> _Stance:
        if verb.tag in ("VB", "VBN", "VBG") and not verb.child("aux", "auxpass"):
            joiner = first.child("cc")
            shares = negated and joiner is not None and joiner.text in ("or", "nor")
            return stance._replace(negated=shares, start=verb.start)
        facts = tuple(fact for fact in stance.facts if fact[0] != "governor")
        return _Stance(facts, *_tense(verb), False, min([verb, *verb.children[:1]], key=_place).start)

    def _negates(self, negator: Word, verb: Word, complement_at: int, words: Words) -> bool:
        """Whether a negator bears on the verb. One after a linking verb is read with the complement."""
        following = words.at(negator.i + 1).text
        return following not in ("only", "just") and negator.i < (complement_at or verb.i + 2)

    def _link(self, verb: Word, words: Words) -> tuple[str, int]:
        """The verb that links the subject to a complement, if any, and where that complement starts."""
        lemma, at = verb.lemma, verb.i + 1
        if lemma in self.lists["judging_verbs"]:
            at += words.at(at).text == "of"
            if words.at(at).text == "myself":
                at += 1
                while words.at(at).text in ("as", "to", "be", "being"):
                    at += 1
                return ("be", at) if words.at(at).tag != "VBG" or at > verb.i + 2 else ("", 0)
        for child in reversed(verb.children):
            if child.i < verb.i and child.dep in ("aux", "auxpass") and child.lemma in ("be", "get"):
                if verb.tag != "VBG" or self.complements.describes(verb, words):
                    return child.lemma, child.i + 1 + (words.at(child.i + 1).text == "i")
                break
        if lemma == "come" and words.at(at).text in ("across", "off") and words.at(at + 1).text == "as":
            return "seem", at + 2
        if lemma in self.lists["linking_verbs"]:
            at += words.at(at).text == "i"
            is_simile = words.at(at).text == "like" and words.at(at + 1).tag != "VBG"
            return lemma, at + is_simile
        if lemma in self.lists["having_verbs"]:
            return lemma, at
        return "", 0

    def _circumstances(self, verb: Word, own: list[Word]) -> list[Fact]:
        """How often, when and under what condition, and the clause's other words."""
        facts = []
        frequency, moments, settings = self.lists["frequency"], self.lists["moments"], self.lists["settings"]
        for word in own:
            text = word.text
            facts.append(("word", word.lemma))
            if text in frequency:
                facts.append(("frequency", text))
            elif text in moments:
                facts.append(("moment", text))
            elif text in _SETTINGS and word.child("pobj"):
                facts.append(("condition", text))
            elif word.lemma in settings and word.head and (word.head.text in _PLACES or word.tag == "RB"):
                facts.append(("setting", word.lemma))
            elif text == "my" and word.head:
                facts.append(("mentions", word.head.text))
        for word in (verb, *own):
            for child in word.children:
                if child.dep != "advcl" or child.text == "comes":  # "when it comes to" names a topic
                    continue
                if (opener := conjunction(child)) and opener.text in _CONDITIONS:
                    facts.append(("condition", opener.text))
        return facts

    def _described(self, item: Complement, shared: list[Fact], start: int, words: Words) -> Clause:
        head = item.head
        facts = [*shared, ("noun" if item.is_noun else "adjective", head.text), *_following(head, words)]
        for word in item.modifiers:
            is_noun = word.tag[:2] == "NN" and word.text not in self.complements.adjectives
            facts.append(("compound" if is_noun or word.text in KINDS else "modifier", word.text))
        facts += (("degree", text) for text in item.degree)
        if item.determiner:
            facts.append(("determiner", item.determiner))
        if item.negated:
            facts.append(("negated", "yes"))
        if start == words[0].start and head.i >= len(words) - 2 and not words.at(head.i + 1).text.isalpha():
            facts.append(("bare", "yes"))
        traits = self._traits(item, words)
        end = max(head.end, traits[-1][-1].end)
        return Clause(facts, min(start, traits[0][0].start), end, traits, item.negated, "too" in item.degree)

    def _traits(self, item: Complement, words: Words) -> list[list[Word]]:
        head, following = item.head, words.at(item.head.i + 1)
        described = [[word] for word in item.modifiers if word.text in self.complements.adjectives]
        if not item.is_noun:
            is_skill = following.text == "at" or (following.text in ("with", "of") and head.text in _SKILLED)
            return [_phrase(words, head.i) if is_skill and words.at(head.i + 2).text != "all" else [head]]
        if head.text in self.people:
            if described:
                return described
            if following.text in _RELATIVES and (relative := _phrase(words, following.i + 1)):
                return [relative]
            if following.text in ("for", "with") and not any(w.text not in KINDS for w in item.modifiers):
                return [_phrase(words, head.i)]
            return [[*item.modifiers, head]]
        if head.text in self.lists["difficulties"]:
            return [[*item.modifiers, *_phrase(words, head.i)]]
        if head.text in self.lists["qualities"] and not described:
            return [[*item.modifiers[-1:], head]]
        described += ([word] for word in item.modifiers[-1:] if word.text in self.lists["trait_nouns"])
        if described and described[-1][0].i >= head.i - 2:
            return [*described[:-1], words[described[-1][0].i : head.i + 1]]
        return [*described, [head]]

    def _action(
        self, verb: Word, own: list[Word], facts: list[Fact], stance: _Stance, words: Words
    ) -> Clause:
        facts = [*facts, ("verb", verb.lemma), *_following(verb, words)]
        if verb.lemma == "find" and words.at(verb.i + 1).text == "it":  # "I find it hard to relax"
            facts += (
                ("adjective", item.head.text) for item in self.complements.read(words, verb.i + 2, False)
            )
        for child in verb.children:
            if child.dep == "prt":
                facts.append(("verb", f"{verb.lemma} {child.text}"))
            elif child.dep in ("dobj", "dative") or (child.text == "myself" and child.i == verb.i + 1):
                facts.append(("object", child.text))
        if stance.modal == "would":
            facts.append(HYPOTHETICAL)
        if stance.negated:
            facts.append(("negated", "yes"))
        phrase = _phrase(words, verb.i) or [verb]
        times = self.lists["frequency"]
        trait = phrase[: next((n for n, word in enumerate(phrase) if n and word.text in times), None)]
        return Clause(facts, min(stance.start, verb.start), phrase[-1].end, [trait], stance.negated)


_SKILLED = frozenset({"good", "bad", "great", "terrible", "awful", "horrible", "capable", "incapable"})


def _place(word: Word) -> int:
    return word.i


def _verb_of(subject: Word, words: Words, adverbs: frozenset[str]) -> Word | None:
    """The verb of which "I" is the subject. The word after it decides where the parse is astray."""
    following, head = words.at(subject.i + 1), subject.head
    if following.text == "am" and not (following.dep in ("aux", "auxpass") and following.head is head):
        return following
    if (before := words.at(subject.i - 1)).text == "am" and head and head.tag == "JJ":
        return before
    if head and subject.dep in SUBJECTS:
        return words.at(head.i + 1) if head.text in adverbs else head
    return following if following.is_verb and subject.dep != "conj" else None


def _tense(verb: Word) -> tuple[str, str]:
    """The tense and the modal."""
    helpers = [child for child in verb.children if child.dep in ("aux", "auxpass") and child.text != "to"]
    first = helpers[0] if helpers else verb
    if first.text in ("will", "shall", "'ll") or (verb.text == "going" and verb.child("xcomp")):
        return "future", ""
    if first.tag == "MD":
        return "present", "would" if first.text == "'d" else first.text
    is_past = first.tag == "VBD" or (first is verb and verb.tag == "VBN")
    if is_past and first.text not in ("am", first.lemma):  # "I put" may well be present
        return "past", ""
    if helpers and first.lemma == "have":
        return "perfect", ""
    return "progressive" if helpers and verb.tag == "VBG" else "present", ""


def _own_words(verb: Word) -> list[Word]:
    """The words under a verb that belong to no other clause."""
    found = [verb]
    for word in found:
        for child in word.children:
            if child.dep not in _OTHER_CLAUSES and not (child.dep == "conj" and child.is_verb):
                found.append(child)
    return found[1:]


def _sharing_subject(verb: Word, complements: list[Word]) -> Iterator[Word]:
    """The verbs without a subject of their own: "I try *to be* kind, but *am* tired of *failing*"."""
    for holder in (verb, *(word for word in complements if word is not verb)):
        for child in holder.children:
            other = child.child("pcomp") if child.dep == "prep" else child
            if other is None or not other.is_verb or other.i < holder.i or other in complements:
                continue
            if other.dep in ("conj", "xcomp", "pcomp") and not other.child(*SUBJECTS, "expl", "csubj"):
                yield other


def _following(word: Word, words: Words) -> list[Fact]:
    """The word after this one, and what it leads to: "at" and "math"."""
    following = words.at(word.i + 1)
    if following.text in (",", ".", "!", ";", ":") or following.tag == "CC":
        return []
    facts = [("next", following.text)] if following.text[:1].isalpha() else []
    if not word.is_verb and (clause := word.child("ccomp")) and clause.i > word.i:
        facts.append(("next", "that"))  # as in "I'm happy (that) Ann won"
    if words.at(word.i + 2).text == "myself":
        facts.append(("target", "myself"))
    elif target := following.child("pobj", "pcomp") or (following.tag == "TO" and following.head):
        facts.append(("target", target.text))
    return facts


def _phrase(words: Words, at: int) -> list[Word]:
    """The words from `at` up to punctuation or another clause."""
    phrase = words[at : at + _LONGEST_TRAIT]
    for n, word in enumerate(phrase):
        if n and (word.dep in ("punct", "cc", "mark") or word.tag == "WRB" or word.text == "i"):
            return phrase[:n]
    return phrase
