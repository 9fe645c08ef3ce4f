"""How a clause is put forward: as a claim, a question, a supposition, or someone else's words."""

from __future__ import annotations

from typing import NamedTuple

from lingrules.beliefs.clauses.grammar import AUXILIARIES, SUBJECTS, conjunction, subject_of
from lingrules.beliefs.clauses.negation import Negation, is_amazed
from lingrules.beliefs.words import Lists, Word, Words

Fact = tuple[str, str]
QUESTION, HYPOTHETICAL, REPORTED = ("question", "yes"), ("hypothetical", "yes"), ("reported", "yes")
_SUPPOSING = frozenset({"if", "unless", "whether"})
_COMPARING = frozenset({"as", "like"})  # "I feel as if I'm useless" supposes nothing
_STATEMENT_INVERTERS = frozenset({"only", "not only", "nor", "neither", "so", "never", "rarely"})
_IMPERSONAL = frozenset({"it", "this", "that", "which", "one", "part", "title", "username"})


class Context(NamedTuple):
    facts: tuple[Fact, ...] = ()
    negated: bool = False  # by a verb above, as in "I don't think I'm clever"


class ContextReader:
    def __init__(self, lists: Lists) -> None:
        self.hedges, self.reporting = lists["hedges"], lists["reporting_verbs"]
        self.negation, self.supposing = Negation(lists), lists["supposing_verbs"]

    def read(self, verb: Word, words: Words) -> Context:
        facts: list[Fact] = [QUESTION] if _is_question(verb, words) else []
        if opener := conjunction(verb):
            facts.append(("conjunction", opener.text))
            if opener.text in _SUPPOSING and words.at(opener.i - 1).text not in _COMPARING:
                facts.append(HYPOTHETICAL)
        if any(child.text == "according" for child in verb.children):
            facts.append(REPORTED)
        if verb.dep in AUXILIARIES and verb.head:  # "might be boring", parsed like "might be running"
            verb = verb.head
        above = self._inherited(verb, verb.head, opener, words) if verb.head else Context()
        return Context((*facts, *above.facts), above.negated)

    def _inherited(self, verb: Word, head: Word, opener: Word | None, words: Words) -> Context:
        if verb.dep == "conj":
            return Context() if opener or self._stands_alone(verb, words) else self.read(head, words)
        if verb.dep == "relcl":
            return Context((("relative", "yes"),))
        if verb.dep in ("ccomp", "acl") or (opener and _completes(opener, head)):
            return self._frame(verb, head, words)
        return self.read(head, words) if verb.dep == "xcomp" else Context()

    def _stands_alone(self, verb: Word, words: Words) -> bool:
        """Whether a coordinated clause leaves the scope of the first: "They say I'm rude, but I'm shy"."""
        subject = verb.child(*SUBJECTS)
        if subject is None:
            return False
        before = words.at(subject.i - 1).text
        return before != "that" and (before not in ("and", "or") or words.at(subject.i - 2).text == ",")

    def _frame(self, verb: Word, frame: Word, words: Words) -> Context:
        """What the word that governs a clause, such as "think" or "afraid", makes of it."""
        speaker = subject_of(frame)
        own = speaker is not None and speaker.text in ("i", "me") and speaker.dep == "nsubj"
        own |= _invites(frame, speaker)
        if frame.i > verb.i:  # a comma splice, or a tag such as "..., she says"
            is_tag = frame.lemma in self.reporting and not words.at(frame.i + 1).text.isalpha()
            return Context((REPORTED,) if is_tag and not own else ())
        name = (frame.child("acomp") or frame).lemma if frame.lemma == "be" else frame.lemma
        facts = [("frame", name)]
        holder = frame.head if frame.dep == "acomp" and frame.head else frame
        facts += (fact for fact in self.read(holder, words).facts if fact[0] != "relative")
        negated = self.negation.of(holder, verb.i, words) and not is_amazed(holder)
        if name in self.supposing or (negated and name in ("mean", "imply")):
            facts.append(HYPOTHETICAL)
        if name == "be" and words.at(frame.i + 2).text == "that":
            return Context((*facts,), negated)  # "It's not that I'm lazy"
        if name == "hear" or not own:
            source = speaker.text not in _IMPERSONAL if speaker else _addresses_author(frame)
            is_report = name == "hear" or (name in self.reporting and source)
            return Context((*facts, REPORTED) if is_report else (*facts,))
        if holder.tag == "VBD" and (name in self.hedges or name in self.reporting):
            facts.append(("frame", "past"))  # "I thought I was clever"
        if name not in self.hedges:
            return Context((*facts,), name in self.negation.denying and not negated)
        return Context((*facts, ("hedge", name)), negated)


def _invites(verb: Word, speaker: Word | None) -> bool:
    """Whether the author only puts their own view in the reader's mouth: "*you could say* I'm shy"."""
    is_possible = any(child.text in ("can", "could", "might") for child in verb.children)
    is_plain = not verb.child("neg", "advmod", "dobj")
    return verb.lemma == "say" and is_possible and is_plain and speaker is not None and speaker.text == "you"


def _addresses_author(verb: Word) -> bool:
    """True of "stop *telling me* I am shy" and "don't *think* I am shy", but not of "needless *to say*"."""
    below = {child.text for child in verb.children}
    return "me" in below or (verb.tag == "VB" and "to" not in below)


def _completes(opener: Word, head: Word) -> bool:
    """Whether a clause that the parser took for an adverbial is what the verb is about: "feel like I…"."""
    return opener.text in ("like", "if", "though") and 0 < opener.i - head.i <= 2 and head.lemma != "be"


def _is_question(verb: Word, words: Words) -> bool:
    following = words.at(verb.i + 1)
    subject = following if (verb.text, following.text) == ("am", "i") else verb.child(*SUBJECTS)
    if subject is None:
        return False
    first = verb.child(*AUXILIARIES) or verb
    asks = "?" in words[-1].text
    if first.i < subject.i and (first is not verb or verb.lemma == "be"):
        before = words.at(first.i - 1)
        return before.text not in _STATEMENT_INVERTERS or (asks and before.i == 0)
    if not asks or verb.head:
        return False
    return not any(word.dep in SUBJECTS or word.tag in (",", ":") for word in words[verb.i + 1 :])
