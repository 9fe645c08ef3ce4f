"""Each clause about the author, read from the parse into a record of named facts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lingrules.self_belief.complements import KINDS, Complement, ComplementReader, Lists
from lingrules.self_belief.context import HYPOTHETICAL, SUBJECTS, ContextReader, Fact, conjunction
from lingrules.self_belief.words import Word, Words

_OTHER_CLAUSES = frozenset({"advcl", "ccomp", "relcl", "parataxis", "acl", "cc", "punct", "mark"})
_CONDITIONS = frozenset({"when", "whenever", "if", "once", "unless", "until", "while", "after", "as long as"})
_SETTINGS = frozenset({"around", "among", "amongst", "during", "without", "in front of"})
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
                if verb := _verb_of(word, words):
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
        if items:
            if link == "be" and verb.lemma in self.lists["judging_verbs"]:
                facts.append(("hedge", verb.lemma))
            elif stance.modal == "would":
                facts.append(HYPOTHETICAL)
            facts.append(("verb", link))
            for item in items:
                yield self._described(item, facts, stance.start, words)
        else:
            yield self._action(verb, own, facts, stance._replace(negated=negated), words)
        name = items[0].head.text if items else verb.lemma
        for other in _sharing_subject(verb, [item.head for item in items]):
            if other.dep == "conj":
                yield from self._predicate(other, self._coordinated(other, verb, stance, negated), words)
            elif other.i > at or not items:
                governed = stance._replace(facts=(*stance.facts, ("governor", name)), negated=negated)
                if name in _TRANSPARENT:
                    governed = stance._replace(negated=negated)
                yield from self._predicate(other, governed, words)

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
                if verb.tag != "VBG" or verb.text in self.complements.adjectives and not verb.child("dobj"):
                    return child.lemma, child.i + 1
                break
        if lemma in self.lists["linking_verbs"]:
            return lemma, at + (words.at(at).text == "like")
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
            elif word.dep == "prep" and text in _SETTINGS:
                facts.append(("condition", text))
            elif word.lemma in settings and word.dep != "dobj" and word.dep != "attr":
                facts.append(("setting", word.lemma))
            elif text == "my" and word.head:
                facts.append(("mentions", word.head.text))
        for word in (verb, *own):
            for child in word.children:
                if child.dep == "advcl" and (opener := conjunction(child)) and opener.text in _CONDITIONS:
                    facts.append(("condition", opener.text))
        return facts

    def _described(self, item: Complement, shared: list[Fact], start: int, words: Words) -> Clause:
        head = item.head
        facts = [*shared, ("noun" if item.is_noun else "adjective", head.text), *_following(head, words)]
        facts += (("modifier", word.text) for word in item.modifiers)
        facts += (("degree", text) for text in item.degree)
        if item.determiner:
            facts.append(("determiner", item.determiner))
        if item.negated:
            facts.append(("negated", "yes"))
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
        if described and described[-1][0].i >= head.i - 2:
            return [*described[:-1], words[described[-1][0].i : head.i + 1]]
        return [*described, [head]]

    def _action(
        self, verb: Word, own: list[Word], facts: list[Fact], stance: _Stance, words: Words
    ) -> Clause:
        facts = [*facts, ("verb", verb.lemma), *_following(verb, words)]
        for child in verb.children:
            if child.dep == "prt":
                facts.append(("verb", f"{verb.lemma} {child.text}"))
            elif child.dep in ("dobj", "dative") or child.text == "myself":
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


def _verb_of(subject: Word, words: Words) -> Word | None:
    """The verb of which "I" is the subject. The word after it decides where the parse is astray."""
    following, head = words.at(subject.i + 1), subject.head
    if following.text == "am" and not (following.dep in ("aux", "auxpass") and following.head is head):
        return following
    if head and subject.dep in SUBJECTS:
        return head
    return following if following.is_verb and subject.dep != "conj" else None


def _tense(verb: Word) -> tuple[str, str]:
    """The tense and the modal."""
    helpers = [child for child in verb.children if child.dep in ("aux", "auxpass") and child.text != "to"]
    first = helpers[0] if helpers else verb
    if first.text in ("will", "shall", "'ll") or (verb.text == "going" and verb.child("xcomp")):
        return "future", ""
    if first.tag == "MD":
        return "present", "would" if first.text == "'d" else first.text
    if first.text != "am" and (first.tag == "VBD" or (first is verb and verb.tag == "VBN")):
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
    if not following.text[:1].isalpha() or following.tag == "CC":
        return []
    facts = [("next", following.text)]
    if target := following.child("pobj", "pcomp") or (following.tag == "TO" and following.head):
        facts.append(("target", target.text))
    return facts


def _phrase(words: Words, at: int) -> list[Word]:
    """The words from `at` up to punctuation or another clause."""
    phrase = words[at : at + _LONGEST_TRAIT]
    for n, word in enumerate(phrase):
        if n and (word.dep in ("punct", "cc", "mark") or word.tag == "WRB" or word.text == "i"):
            return phrase[:n]
    return phrase
