"""The facts that tell a passing feeling from a lasting one: its bound in time, and what it is about."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from lingrules.beliefs.clauses.context import Fact
from lingrules.beliefs.clauses.grammar import SUBJECTS, own_words
from lingrules.beliefs.words import Lists, Word, Words, optional

_COUNTING = frozenset("last past this these those few couple several recent all some".split())
_JOINERS = frozenset({",", "and", "or", "nor", "/"})
_POINTING = frozenset("the this that these those my our your his her their it him them you".split())
_REACH = 6  # words after a preposition, in which its object stands


class FeelingReader:
    def __init__(self, lists: Lists) -> None:
        self.feelings = lists["states"] | lists["feelings"] | optional(lists, "emotions")
        self.recent, self.units = optional(lists, "recent_times"), optional(lists, "time_units")
        self.causes, self.general = optional(lists, "causes"), optional(lists, "generalities")
        self.lifelong = optional(lists, "lifelong")
        self.passed = self.feelings | lists["degree"] | _JOINERS

    def period(self, verb: Word, words: Words) -> Iterator[Fact]:
        """What bounds a clause in time. A phrase before the first subject bounds the whole sentence."""
        while verb.dep in ("conj", "xcomp") and verb.head and not verb.child(*SUBJECTS):
            verb = verb.head
        opening = takewhile(lambda word: word.dep not in SUBJECTS, words)
        joined = [other for other in verb.children if other.dep == "conj" and not other.child(*SUBJECTS)]
        for word in dict.fromkeys([*opening, *(each for one in (verb, *joined) for each in own_words(one))]):
            if word.text in self.recent or (word.lemma in self.units and _is_counted(word, words)):
                yield "period", word.lemma
        for word in words:
            if word.text == "since" and verb in (word.head, word.head and word.head.head):
                is_lifelong = any(later.lemma in self.lifelong for later in words[word.i :][:_REACH])
                yield "frequency" if is_lifelong else "period", "since"

    def feeling(self, head: Word, words: Words) -> Iterator[Fact]:
        """Whether a word names a feeling, and what ties it to one thing: "tense and sad *about* Ann"."""
        if self.feelings.isdisjoint((head.text, head.lemma)):
            return
        yield "feeling", "yes"
        tie = next((word for word in words[head.i + 1 :] if word.text not in self.passed), None)
        if tie is None:
            return
        if tie.text not in self.causes:  # "I worry (that) he is ill", "I'm sad as I can't go"
            subject = words.at(tie.i + (tie.text == "as"))
            subject = subject.head if subject.dep in ("det", "poss") and subject.head else subject
            if subject.dep in SUBJECTS and head.tag[:2] != "NN" and words[tie.i - 1].text in self.feelings:
                yield "about", "that"
            return
        following = list(takewhile(lambda word: word.dep != "punct", words[tie.i + 1 :][:_REACH]))
        if self.general.isdisjoint(word.text for word in following[:2]) and (
            tie.text != "of" or any(map(_points, following))  # "afraid of heights" names a kind of thing
        ):
            yield "about", tie.text


def _is_counted(unit: Word, words: Words) -> bool:
    """As in "the past two *weeks*" and "for *days*", but not "two *days* a week" or "a ten *day* course"."""
    before = words[max(unit.i - 3, 0) : unit.i]
    is_counted = any(word.text in _COUNTING for word in before) or words.at(unit.i - 1).text in ("for", "in")
    return is_counted and unit.dep != "compound" and words.at(unit.i + 1).text != "a"


def _points(word: Word) -> bool:
    return word.text in _POINTING or word.tag in ("NNP", "WP", "WRB")
