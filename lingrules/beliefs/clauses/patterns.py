"""The pattern language of self-belief rules, compiled to one bit for each condition."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from lingrules.beliefs.clauses.context import Fact
from lingrules.beliefs.words import Lists, plain
from lingrules.core import Rule
from lingrules.errors import suggest
from lingrules.rules.matcher import PhraseMatcher
from lingrules.rules.phrases import PATTERN_KEYS
from lingrules.rules.rulebook import Rulebook
from lingrules.rules.word_lists import is_stem, stems_of

_WORD_KEYS = """verb adjective noun modifier compound determiner degree object next target word owned mentions
    governor frame hedge conjunction condition setting frequency moment period about sentence""".split()
_FLAGS = "negated relative bare listed fronted main brief particular feeling greeting asserted".split()
_UNASSERTED = ("question", "hypothetical", "reported", "quoted")
_CHOICES = {
    "subject": ("i", "my", "me"),
    "tense": ("present", "progressive", "perfect", "past", "future"),
    "modal": ("can", "could", "may", "might", "must", "ought", "should", "would"),
    **dict.fromkeys([*_FLAGS, *_UNASSERTED], ()),
}
KEYS = (*_WORD_KEYS, *_CHOICES, "phrase", "any", "not")
_Numbered = tuple[int, int, int]  # a test, and the number of its rule
_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}


class _Test(NamedTuple):
    """The conditions that must all hold, and those of which none may."""

    required: int = 0
    forbidden: int = 0

    def both(self, other: _Test) -> _Test:
        return _Test(self.required | other.required, self.forbidden | other.forbidden)


class Patterns:
    """Finds the rules whose pattern a clause's facts satisfy."""

    def __init__(self, rulebook: Rulebook, lists: Lists) -> None:
        self.lists = lists
        self.bits: dict[tuple[str, frozenset[str] | None], int] = {}
        self.by_value: dict[str, dict[str, int]] = {key: defaultdict(int) for key in KEYS}
        self.by_key = dict.fromkeys(KEYS, 0)  # the conditions that any value satisfies
        self.verbs: list[tuple[Rule, frozenset[str]]] = []  # each word or list in a `verb` condition
        self._phrases: list[Rule] = []
        self._rules = rulebook.rules
        self._tests = _indexed(
            [(*test, n) for n, rule in enumerate(self._rules) for test in self._rule(rule)]
        )
        self._matcher = PhraseMatcher(replace(rulebook, rules=tuple(self._phrases)))

    def held(self, facts: Iterable[Fact]) -> int:
        """The bits of the conditions that these facts satisfy."""
        bits = 0
        for key, value in facts:
            bits |= self.by_key[key] | self.by_value[key].get(value, 0)
        return bits

    def matching(self, held: int) -> list[Rule]:
        """The rules that match, in order."""
        found = {
            number
            for bit, tests in self._tests
            if held & bit
            for required, forbidden, number in tests
            if held & required == required and not held & forbidden
        }
        return [self._rules[number] for number in sorted(found)]

    def find_phrases(self, text: str) -> Iterator[tuple[list[Fact], int, int]]:
        """The facts of each phrase of the rules that the text holds, with its offsets."""
        for rule, start, end, frame in self._matcher.find(text) if self._phrases else ():
            yield [("phrase", rule.label), *([(frame, "yes")] if frame else [])], start, end

    def cover_stems(self, known: Iterable[str]) -> None:
        """Let each known word satisfy the conditions that name a stem of it."""
        for bits in self.by_value.values():
            for word in known if any(map(is_stem, bits)) else ():
                for stem in bits.keys() & stems_of(word):
                    bits[word] |= bits[stem]

    def entries(self) -> Iterator[str]:
        """Every word that a condition names."""
        return (value for key in _WORD_KEYS for value in self.by_value[key])

    def _rule(self, rule: Rule) -> Iterator[_Test]:
        """Unless a pattern names a subject or a phrase, its subject is "I"."""
        by_author = _Test(self._bit("subject", frozenset({"i"})))
        tests = self._any(rule, rule.pattern)
        placed = sum(bit for (key, _), bit in self.bits.items() if key in ("subject", "phrase"))
        return (test if test.required & placed else test.both(by_author) for test in tests)

    def _any(self, rule: Rule, patterns: Any) -> list[_Test]:
        if not patterns:
            raise rule.error("a pattern is empty. Give a phrase, or conditions such as `verb: suck`.")
        if isinstance(patterns, list):
            return [test for pattern in patterns for test in self._any(rule, pattern)]
        tests, entries = [_Test()], {"phrase": patterns} if isinstance(patterns, str) else dict(patterns)
        if "phrases" in entries:
            tests = self._phrase(rule, {key: entries.pop(key) for key in PATTERN_KEYS if key in entries})
        for key, value in entries.items():
            tests = [test.both(other) for other in self._entry(rule, key, value) for test in tests]
        return tests

    def _entry(self, rule: Rule, key: str, value: Any) -> list[_Test]:
        if key == "any":
            return self._any(rule, value)
        if key != "not":
            return self._condition(rule, key, value)
        if not isinstance(value, dict) or {"any", "not"} & value.keys():
            raise rule.error("`not` takes plain conditions, such as `not: {tense: past}`.")
        tests = [_Test()]
        for inner, values in value.items():
            for test in self._condition(rule, inner, values):
                tests = [old.both(new) for new in _opposites(test) for old in tests]
        return tests

    def _condition(self, rule: Rule, key: str, value: Any) -> list[_Test]:
        if key not in KEYS:
            raise rule.error(f"unknown pattern key {key!r}. {suggest(key, KEYS)}")
        values = value if isinstance(value, list) else [value]
        if not values or not all(isinstance(item, str) and item for item in values):
            raise rule.error(f"`{key}` takes a word, a word list, or several in square brackets.")
        if key == "phrase":
            return self._phrase(rule, {key: values})
        if isinstance(value, str) and (wanted := _ANSWERS.get(value.lower())) is not None:
            if key == "asserted":
                asserted = _Test(forbidden=sum(self._bit(name, None) for name in _UNASSERTED))
                return [asserted] if wanted else _opposites(asserted)
            return [_Test(self._bit(key, None)) if wanted else _Test(forbidden=self._bit(key, None))]
        return [_Test(self._bit(key, frozenset().union(*(self._words(rule, key, item) for item in values))))]

    def _words(self, rule: Rule, key: str, item: str) -> frozenset[str]:
        if key in _CHOICES and item.lower() not in _CHOICES[key]:
            if item.lower() in _ANSWERS:
                raise rule.error(f"write `{key}: {item}` without square brackets.")
            raise rule.error(f"`{key}` cannot be {item!r}. {suggest(item, [*_CHOICES[key], 'yes', 'no'])}")
        name = item.strip("$<>")
        if item == f"<{name}>":
            if name not in self.lists:
                raise rule.error(f"there is no word list {name!r}. {suggest(name, sorted(self.lists))}")
            words = self.lists[name]
        else:
            if re.fullmatch(r"\$\w+", item):
                raise rule.error(f"{item} is no word list. Write <{name}>.")
            if re.search(r"\w, |[\]}]$", item):
                raise rule.error(f"{item!r} is read as one value. Write several as `{key}: [one, two]`.")
            words = frozenset({plain(item.lower())})
        if key == "verb" and words:
            self.verbs.append((rule, words))
        return words

    def _phrase(self, rule: Rule, pattern: dict[str, Any]) -> list[_Test]:
        """The matcher reads the phrases of a pattern as a rule of their own, whose label is their key."""
        if "weak" in pattern:
            raise rule.error("self-belief rules cannot be `weak`. Leave it out.")
        key = f"{rule.id} {sum(other.id == rule.id for other in self._phrases) + 1}"
        self._phrases.append(replace(rule, label=key, pattern=pattern))
        return [_Test(self._bit("phrase", frozenset({key})))]

    def _bit(self, key: str, values: frozenset[str] | None) -> int:
        """The bit of the condition that a fact has one of these values, or with None, any value."""
        if (key, values) not in self.bits:
            bit = self.bits[key, values] = 1 << len(self.bits)
            if values is None:
                self.by_key[key] |= bit
            for value in values or ():
                self.by_value[key][value] |= bit
        return self.bits[key, values]


def _indexed(tests: list[_Numbered]) -> list[tuple[int, list[_Numbered]]]:
    """The tests, grouped by the rarest condition that they require, so that most can be skipped."""
    uses = Counter(bit for test in tests for bit in _bits(test[0]))
    groups = defaultdict(list)
    for test in tests:
        groups[min(_bits(test[0]), key=uses.__getitem__)].append(test)
    return list(groups.items())


def _opposites(test: _Test) -> list[_Test]:
    """The ways in which one condition can fail."""
    if test.required:
        return [_Test(forbidden=test.required)]
    return list(map(_Test, _bits(test.forbidden)))


def _bits(conditions: int) -> Iterator[int]:
    while conditions:
        yield (lowest := conditions & -conditions)
        conditions ^= lowest
