"""Find a rulebook's phrases in a cleaned text, leaving out those that the author denies or only reports.

All phrases share one automaton over words, whose states are made when a text first reaches them. No phrase
can repeat, so the work at each word is bounded and the time is linear in the length of the text.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

from lingrules.core import Rule
from lingrules.rules.phrases import (
    END,
    PAUSE,
    PAUSE_MARKS,
    SPELLINGS,
    START,
    Parser,
    Pattern,
    Phrase,
    signs_of,
)
from lingrules.rules.rulebook import Rulebook
from lingrules.rules.word_lists import is_stem, negators, stems_of
from lingrules.text.segments import WORD, lowered, quotation_spans, sentence_spans

_NEGATORS = negators("phrases")
_REPORTING = frozenset(
    """say says said saying claim claims claimed claiming tell tells told telling insist insists insisted
    think thinks thought thinking believe believes believed believing teach teaches taught call calls called
    calling argue argues argued assume assumes suggest suggests suggesting imply implying mean means
    pretend pretends""".split()
)
_BEFORE_OWN_REPORT = frozenset("i we to that having being let us which".split())  # "that said", "safe to say"
_AFTER_REPORT = frozenset("that me us him her them".split())
_SUBJECTS = frozenset("i you we my your he she they it this that there".split())
_CLAUSE_STARTS = frozenset([START, PAUSE, *"but and because so though although however then if".split()])
_CLAUSE_ENDS = frozenset([END, PAUSE, "but"])
_STOP = "<stop>"  # ends every sentence, and matches nothing
_NOT_IN_GAP = _NEGATORS | {START, END, PAUSE, _STOP, "but"}
_UNKNOWN = ("",)  # stands for every word that no phrase names
_EDGE_MARKS = frozenset(PAUSE_MARKS + "\"'*")
_IDIOMS = "negator_idioms"  # a word list of phrases whose negator cancels nothing, such as "can not help"
_MOST_INDEXED = 12
_MOST_STATES = 20_000


class Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    frame: str | None  # `negated` or `reported`; for a match that does not stand, also `quoted`


class SplitText(NamedTuple):
    """A text in words, which a logistic model shares with its rules."""

    lower: str
    sentences: list[tuple[int, int, list[str]]]  # the offsets and the words of each
    quotations: list[tuple[int, int]]


def split_words(text: str, mask_quotes: bool) -> SplitText:
    lower = lowered(text)
    sentences = [(start, end, WORD.findall(lower, start, end)) for start, end in sentence_spans(text)]
    is_quoting = mask_quotes and ('"' in text or "«" in text)
    return SplitText(lower, sentences, quotation_spans(text) if is_quoting else [])


class _Point:
    """A place in a phrase: the items that remain, and then another place or the index of the rule."""

    def __init__(self, items: Phrase, after: _Point | int) -> None:
        self.items, self.after = items, after

    @cached_property
    def moves(self) -> frozenset[_Move | int]:
        if not self.items:
            return self.after.moves if isinstance(self.after, _Point) else frozenset({self.after})
        first, rest = self.items[0], _Point(self.items[1:], self.after)
        if isinstance(first, tuple):
            return frozenset().union(*(_Point(option, rest).moves for option in first))
        return frozenset({_Move(first, rest)})


class _Move(NamedTuple):
    words: frozenset[str] | None
    to: _Point


class _State(dict[str, "_State | None"]):
    """The places that some words have led to. It maps the next word to the next state."""

    __slots__ = ("by_word", "gaps", "goals", "known", "word_lists")

    def __init__(self, points: Iterable[_Point], known: dict[frozenset[_Point], _State]) -> None:
        self.known = known
        self.goals: list[int] = []  # the rules of the phrases that end here
        self.gaps: list[_Point] = []
        self.by_word: dict[str, list[_Point]] = {}
        self.word_lists: dict[frozenset[str], list[_Point]] = {}  # too long to index word by word
        for move in frozenset().union(*(point.moves for point in points)):
            if isinstance(move, int):
                self.goals.append(move)
            elif move.words is None:
                self.gaps.append(move.to)
            elif len(move.words) > _MOST_INDEXED:
                self.word_lists.setdefault(move.words, []).append(move.to)
            else:
                for word in move.words:
                    self.by_word.setdefault(word, []).append(move.to)

    def __missing__(self, word: str) -> _State | None:
        entries = _entries(word)
        reached = [] if word in _NOT_IN_GAP else self.gaps.copy()
        for entry in self.by_word.keys() & entries:
            reached += self.by_word[entry]
        for words, listed in self.word_lists.items():
            if not words.isdisjoint(entries):
                reached += listed
        if (points := frozenset(reached)) and points not in self.known:
            self.known[points] = _State(points, self.known)
        state = self[word] = self.known.get(points)
        return state


@lru_cache(_MOST_STATES)
def _entries(word: str) -> frozenset[str]:
    """What in a phrase matches this word."""
    return frozenset([word, *stems_of(word)])


class PhraseMatcher:
    """Matches the rules of any rulebook whose patterns are phrases. A faulty pattern is an error here."""

    def __init__(self, rulebook: Rulebook) -> None:
        parser = Parser(rulebook.words)
        self.rulebook = rulebook
        self.patterns = [parser.pattern(rule) for rule in rulebook.rules]
        self._idioms = parser.listed(_IDIOMS)
        # Where a task has codes, a rule that gives none marks the rest of its clause as only mentioned.
        task = rulebook.task
        self._mentioning = {
            at for at, r in enumerate(rulebook.rules) if task.codes and r.label == task.nothing
        }
        context = _NEGATORS | _REPORTING | _BEFORE_OWN_REPORT | _AFTER_REPORT | _SUBJECTS | _CLAUSE_STARTS
        self._forms = {word: (word,) for word in parser.vocabulary | context} | SPELLINGS
        self._get = self._stemmed if any(map(is_stem, self._forms)) else self._forms.get
        listed = "|".join(map(re.escape, sorted(parser.emoticons, key=len, reverse=True)))
        self._emoticon = listed and re.compile(rf"(?:{listed})(?![\w/])")
        self._known: dict[frozenset[_Point], _State] = {}
        self._roots: dict[int | None, _State] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return PhraseMatcher, (self.rulebook,)

    def read_as(self, stand_ins: Mapping[str, str]) -> None:
        """From now on, match each of these words as if it were its stand-in."""
        self._forms.update({word: self._get(other, _UNKNOWN) for word, other in stand_ins.items()})

    def _root(self, rule: int | None = None) -> _State:
        """Where all phrases start, or else the exceptions of the rule with this index."""
        if rule not in self._roots:
            if rule is None:
                starts = [
                    _Point(phrase, at) for at, each in enumerate(self.patterns) for phrase in each.phrases
                ]
                starts += (_Point(phrase, -1) for phrase in self._idioms)
            else:
                starts = [_Point(phrase, rule) for phrase in self.patterns[rule].exceptions]
            self._roots[rule] = _State(starts, self._known)
        return self._roots[rule]

    def find(self, text: str) -> list[Match]:
        """Each rule's matches, in the order of the text. One rule's matches never overlap."""
        return self.search(split_words(text, self.rulebook.task.mask_quotes))[0]

    def search(self, split: SplitText) -> tuple[list[Match], list[Match]]:
        """The matches that stand, and those that do not because they are negated, reported or quoted."""
        if len(self._known) > _MOST_STATES:  # bounds the memory on an endless stream
            self._known, self._roots = {}, {}
        found: list[Match] = []
        blocked: list[Match] = []
        get, root = self._get, self._root()
        for start, stop, written in split.sentences:
            if self._emoticon:
                written = written.copy()
                for face in self._emoticon.finditer(split.lower, start, stop):
                    at, signs = len(WORD.findall(split.lower, start, face.start())), signs_of(face[0])
                    written[at : at + len(signs)] = signs
            begin, end = 0, len(written)
            while end and written[end - 1] in _EDGE_MARKS:
                end -= 1
            while begin < end and written[begin] in _EDGE_MARKS:
                begin += 1
            words = [START, *chain.from_iterable(map(get, written[begin:end], repeat(_UNKNOWN))), END, _STOP]
            if not (hits := _walk(root, words)):
                continue
            kind = "question" if "?" in written[end:] else "statement"
            spans = None
            for rule, pattern, first, last, frame in self._uncancelled(hits, words, kind):
                spans = spans or [
                    match.span()
                    for match in islice(WORD.finditer(split.lower, start, stop), begin, end)
                    for _ in get(match[0], _UNKNOWN)
                ]
                span = spans[first - 1][0], spans[last - 1][1]
                if "quoted" not in pattern.even_if and _is_inside(span, split.quotations):
                    frame = "quoted"
                (found if frame is None or frame in pattern.even_if else blocked).append(
                    Match(rule, *span, frame)
                )
        return found, blocked

    def _stemmed(self, word: str, unknown: tuple[str, ...]) -> tuple[str, ...]:
        """A word that no phrase names stands for the longest stem that it has."""
        if word in self._forms:
            return self._forms[word]
        return next(filter(None, map(self._forms.get, stems_of(word))), unknown)

    def _uncancelled(
        self, hits: dict[int, dict[int, int]], words: list[str], kind: str
    ) -> Iterator[tuple[Rule, Pattern, int, int, str | None]]:
        """The matches that no exception cancels, without the marks at their edges."""
        kept, mentioned = [], set[int]()
        idiom_ends = {last + 1 for last in hits.pop(-1, {}).values()}
        for index in sorted(hits, key=self._mentioning.__contains__, reverse=True):
            matches = hits[index]
            pattern = self.patterns[index]
            if pattern.sentence not in (None, kind):
                continue
            exceptions = _walk(self._root(index), words).get(index, {}) if pattern.exceptions else {}
            excepted = {at for first, last in exceptions.items() for at in range(first, last + 1)}
            reached = 0
            for first, last in matches.items():
                while words[first] in (START, PAUSE):
                    first += 1
                while words[last] in (END, PAUSE):
                    last -= 1
                if first > reached and excepted.isdisjoint(range(first, last + 1)):
                    frame = _frame(words, first, idiom_ends) or ("reported" if first in mentioned else None)
                    if index in self._mentioning:
                        frame = None
                        last = next(n for n in range(last, len(words)) if words[n + 1] in _CLAUSE_ENDS)
                        mentioned.update(range(first, last + 1))
                    kept.append((first, index, last, frame))
                    if frame is None or frame in pattern.even_if:
                        reached = last
        for first, index, last, frame in sorted(kept, key=lambda match: match[:3]):
            yield self.rulebook.rules[index], self.patterns[index], first, last, frame


def _walk(root: _State, words: list[str]) -> dict[int, dict[int, int]]:
    """For each rule that matches: the index of each match's first word, and of its last at its longest."""
    hits: dict[int, dict[int, int]] = {}
    for first, word in enumerate(words):
        state, last = root[word], first
        while state is not None:
            if state.goals:
                for rule in state.goals:
                    hits.setdefault(rule, {})[first] = last
            last += 1
            state = state[words[last]]
    return hits


def _frame(words: list[str], first: int, idiom_ends: set[int]) -> str | None:
    """Whether the words before this one, in its clause, make it `negated` or `reported`."""
    begin = first
    while first - begin < 8 and words[begin - 1] not in _CLAUSE_STARTS and begin not in idiom_ends:
        begin -= 1
    if not (before := words[begin:first]):
        return None
    if words[first] in _SUBJECTS:  # a new clause, which only a verb just before it can govern
        while before and before[-1] in _AFTER_REPORT:
            before.pop()
        reach = 1
    elif not _NEGATORS.isdisjoint(before[-3:]):
        return "negated"
    else:
        reach = 4
    for at in range(max(len(before) - reach, 1), len(before)):
        if before[at] in _REPORTING:
            lead = before[max(at - 3, 0) : at]
            if not _NEGATORS.isdisjoint(lead):
                return "negated"
            if _BEFORE_OWN_REPORT.isdisjoint(lead):
                return "reported"
    return None


def _is_inside(span: tuple[int, int], quotations: list[tuple[int, int]]) -> bool:
    before = bisect_right(quotations, span)
    return before > 0 and span[1] <= quotations[before - 1][1]
