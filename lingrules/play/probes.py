"""A text as the rules see it, and where each edited rule fails on it.

A pattern is taken apart into small rules, called probes, which the task's own engine then runs: each
condition on a clause, or each beginning of a phrase.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import Any, NamedTuple

from lingrules.beliefs.rules import RuleLabeller
from lingrules.beliefs.sentences import first_person_sentences
from lingrules.core import Labeller, Rule
from lingrules.errors import LingrulesError
from lingrules.rules.matcher import Match, PhraseMatcher, split_words
from lingrules.rules.phrases import PATTERN_KEYS, SPELLINGS, Parser, one_per_phrase
from lingrules.rules.rulebook import Rulebook
from lingrules.text.parser import load_parser

_UNASSERTED = {"question", "hypothetical", "reported", "quoted"}
_PLACED = re.compile(r'"(?:subject|phrases?)":')


class Verdict(NamedTuple):
    rule: str
    matches: bool
    why: str = ""  # in words
    pattern: Sequence[str] = ()  # the parts that those words speak of


class Reading(NamedTuple):
    """One clause about the author, or for phrase rules one sentence."""

    text: str
    facts: dict[str, str]
    rules: list[str]  # the ids of all those that match, in order
    verdicts: list[Verdict]  # on the edited rules


class _Probe(NamedTuple):
    id: str
    source: str  # its part of the pattern, as it is written


def _add(made: list[Rule], rule: Rule, parts: Iterable[tuple[str, Any]]) -> list[_Probe]:
    """Add a rule to `made` for each part, which is given as its source and its pattern."""
    probes = []
    for source, pattern in parts:
        made.append(replace(rule, id=f"probe {len(made)}", pattern=pattern, where=""))
        probes.append(_Probe(made[-1].id, source))
    return probes


class ClauseProbes:
    """Tells which conditions of some self-belief rules hold for each clause."""

    def __init__(self, book: Rulebook, rules: Sequence[Rule], labeller: Callable[[Rulebook], RuleLabeller]):
        made: list[Rule] = []
        self._alternatives = {rule.id: [_add(made, rule, p) for p in _conditions(rule)] for rule in rules}
        self._framed = {rule.id: _add(made, rule, _framed(rule)) for rule in rules}
        self._engine = labeller(replace(book, rules=(*book.rules, *made)))

    def read(self, text: str) -> Iterator[Reading]:
        doc = load_parser(self._engine.parser)(text)
        for _, clauses in self._engine.analyse(first_person_sentences(doc)):
            for clause in clauses:
                held = [rule.id for rule in clause.rules]
                fired = [id_ for id_ in held if not id_.startswith("probe ")]
                verdicts = [self._verdict(id_, held, fired) for id_ in self._alternatives]
                yield Reading(text[clause.start : clause.end], _facts(clause.facts), fired, verdicts)

    def _verdict(self, id_: str, held: list[str], fired: list[str]) -> Verdict:
        if id_ in fired:
            return Verdict(id_, True, "" if id_ == fired[-1] else f"It is overruled by {fired[-1]}.")
        frames = {probe.source for probe in self._framed[id_] if probe.id in held}
        if len(frames) == 1:  # for words that stand in no frame, all would hold
            why = f"The words are there, but they are {min(frames)}. To keep them, add beside phrases:"
            return Verdict(id_, False, why, [f"even_if: {min(frames)}"])
        failed = [[part.source for part in parts if part.id not in held] for parts in self._alternatives[id_]]
        why = "Its nearest pattern still needs:" if len(failed) > 1 else "It still needs:"
        return Verdict(id_, False, why, min(failed, key=len))


class PhraseProbes:
    """Tells how far the phrases of some rules match in each sentence."""

    def __init__(self, book: Rulebook, rules: Sequence[Rule], labeller: Labeller) -> None:
        made: list[Rule] = []
        self._phrases = [(rule, [_add(made, rule, p) for p in _beginnings(rule, book)]) for rule in rules]
        self._labeller, self._engine = labeller, PhraseMatcher(replace(book, rules=tuple(made)))

    def read(self, text: str) -> Iterator[Reading]:
        if not text:
            return
        evidence = self._labeller.predict([text])[0].evidence
        split = split_words(text, self._labeller.task.mask_quotes)
        matches = list(chain(*self._engine.search(split)))  # those that stand, and those that a frame blocks
        for start, end, written in split.sentences:
            words = [word for form in written for word in SPELLINGS.get(form, (form,))]
            while words and words[-1] == ",":
                words.pop()
            kind = "question" if re.search(r"\?\W*$", text[start:end]) else "statement"
            facts = {"words": " ".join(["^", *words, "$"]), "sentence": kind}
            fired = list(dict.fromkeys(item.id for item in evidence if start <= item.start < end))
            held = {match.rule.id: match for match in matches if start <= match.start < end}
            verdicts = [
                Verdict(rule.id, True) if rule.id in fired else _on_sentence(rule, phrases, held, kind)
                for rule, phrases in self._phrases
            ]
            yield Reading(text[start:end], facts, fired, verdicts)


def _conditions(rule: Rule) -> Iterator[list[tuple[str, Any]]]:
    """For each alternative, its conditions. Those on a phrase stay together."""
    for pattern in _alternatives(rule.pattern):
        entries = {"phrase": pattern} if isinstance(pattern, str) else dict(pattern)
        keys = [key for key in entries if key == "phrase" or ("phrases" in entries and key in PATTERN_KEYS)]
        phrase = {key: entries.pop(key) for key in keys}
        if not phrase and not _PLACED.search(json.dumps(entries)):
            entries = {"subject": "I"} | entries
        parts: list[tuple[str, Any]] = [(_written(phrase), phrase)] if phrase else []
        for key, value in entries.items():
            # Alone, it would also ask for the subject "I". A clause has some subject, or is a phrase.
            anchors = filter(None, ({"subject": "yes"}, phrase))
            parts.append((_written({key: value}), [anchor | {key: value} for anchor in anchors]))
        yield parts


def _framed(rule: Rule) -> Iterator[tuple[str, Any]]:
    """The rule's phrases in each frame where they do not count."""
    for pattern in _alternatives(rule.pattern):
        phrases = pattern if isinstance(pattern, str) else pattern.get("phrase") or pattern.get("phrases")
        for frame in ("negated", "reported", "quoted") if phrases else ():
            yield frame, {"phrases": phrases, "even_if": frame}


def _alternatives(pattern: Any) -> list[Any]:
    if isinstance(pattern, list):
        return [one for each in pattern for one in _alternatives(each)]
    return [pattern]


def _written(conditions: dict[str, Any]) -> str:
    return json.dumps(conditions, ensure_ascii=False).replace('"', "")[1:-1]


def _facts(found: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A clause's facts as a pattern would state them."""
    values = defaultdict(list)
    for key, value in dict.fromkeys(fact for fact in found if fact[0] != "phrase"):
        values[key].append(value)
    facts = {
        key: each[0] if len(each) == 1 and each != ["no"] else f"[{', '.join(each)}]"
        for key, each in values.items()
    }
    return facts | {"asserted": "yes" if _UNASSERTED.isdisjoint(facts) else "no"}


def _beginnings(rule: Rule, book: Rulebook) -> Iterator[list[tuple[str, Any]]]:
    """For each phrase: its first word, its first two, and so on, with none of the rule's conditions."""
    parser = Parser(book.words)
    for single in one_per_phrase([rule]):
        parts = []
        for source in accumulate(single.pattern["phrases"].split(), lambda words, word: f"{words} {word}"):
            try:
                parser.pattern(replace(rule, pattern=source, where=""))
            except LingrulesError:  # it ends within a bracket, or has no word yet
                continue
            parts.append((source, source))
        yield parts


def _on_sentence(rule: Rule, phrases: list[list[_Probe]], held: dict[str, Match], kind: str) -> Verdict:
    conditions = rule.pattern if isinstance(rule.pattern, dict) else {}
    if whole := next((held[parts[-1].id] for parts in phrases if parts[-1].id in held), None):
        found = "The words are there, but"
        if kind not in str(conditions.get("sentence", kind)).lower():
            return Verdict(rule.id, False, f"{found} the sentence is a {kind}.")
        if whole.frame and whole.frame not in conditions.get("even_if", ()):
            why = f"{found} they are {whole.frame}. To keep them, add:"
            return Verdict(rule.id, False, why, [f"even_if: {whole.frame}"])
        return Verdict(rule.id, False, f"{found} they are cancelled by:", ["except"])
    reached = [(part.source, parts[-1].source) for parts in phrases for part in parts if part.id in held]
    if not reached:
        return Verdict(rule.id, False, "None of its phrases begins in this sentence.")
    begun, phrase = max(reached, key=lambda pair: len(pair[0].split()))
    why = "The first of these parts is found, but the second does not follow it:"
    return Verdict(rule.id, False, why, [begun, phrase.removeprefix(begun).strip()])
