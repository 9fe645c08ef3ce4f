"""How the parts of a statement combine: "my patience is thin" and "slow to forgive" both grade a trait."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from lingrules.beliefs.words import Lists, optional

_HARD_COMPANY = re.compile(r"(?:hard|difficult|impossible)(?: person)? to \w+(?: \w+)? (?:with|around)")


class Graded(NamedTuple):
    """A trait, and what the rest of the statement makes of it."""

    trait: list[str]
    turned_by: list[str]  # the words that each reverse it
    valence: int | None = None  # unless that is left to the trait's own words
    why: str = ""


class Composer:
    """`signs` has the valence of each word that is listed as favourable or unfavourable."""

    def __init__(self, lists: Lists, signs: Mapping[str, int]) -> None:
        self._copulas, self._difficulties = optional(lists, "copulas"), optional(lists, "difficulties")
        self._amounts = dict.fromkeys(optional(lists, "ample"), 1) | dict.fromkeys(
            optional(lists, "scant"), -1
        )
        self._qualities = lists["qualities"] | optional(lists, "faults")
        self._negators, self._fillers = lists["negators"], lists["fillers"]
        self._prepositions = lists["prepositions"]
        self._signs = signs
        self._verdicts = {**signs, **dict.fromkeys(optional(lists, "failing"), -1)}

    def graded(self, words: list[str], is_owned: bool) -> Graded | None:
        """A frame before a trait, or a predicate after it. `is_owned` says whether "my" comes first."""
        if not self._amounts or len(words) < 2:
            return None
        is_owned |= words[-1] in self._difficulties  # as in "self-esteem issues"
        ends = [at for at, word in enumerate(words) if at and word in self._copulas]
        if not (ends and is_owned):
            if words[0] in self._amounts and (" " in words[0] or not self._qualities.isdisjoint(words[1:3])):
                return Graded(words[1:], [words[0]] * (self._amounts[words[0]] < 0))
            verdict = self._verdicts.get(words[0])
            if verdict and words[0] not in self._qualities and words[1] in self._qualities:
                return Graded(words[1:2], [words[0]] * (verdict != self._signs.get(words[1], 1)))
        if is_owned:
            ends += [
                at
                for at, word in enumerate(words, 1)
                if word in self._qualities and words[at : at + 1] != ["of"]
            ]
        return self._predicated(words[: ends[0]], words[ends[0] :], is_owned) if ends else None

    def _predicated(self, trait: list[str], predicate: list[str], is_owned: bool) -> Graded | None:
        """An amount multiplies the trait's valence. A judgement replaces it: a *good* temper is mild."""
        own, sign = self._own_sign(trait), 1
        for at, word in enumerate(predicate, 1):
            is_adverb = word in self._fillers or (word.endswith("ly") and at < len(predicate))
            if word in self._negators or word.endswith("n't"):
                sign = -sign
            elif word in self._amounts:
                sign *= self._amounts[word] * own
                break
            elif is_owned and self._verdicts.get(word) and not is_adverb:
                sign *= self._verdicts[word]
                break
        else:
            if sign > 0 or not is_owned:
                return None
            sign = -own  # "my confidence is not what it was"
        said = " ".join(predicate)
        return Graded(trait, [said] * (sign != own), sign, f'"{said}" is said of "{" ".join(trait)}"')

    def _own_sign(self, trait: list[str]) -> int:
        """A quality that heads the phrase decides: "*tolerance* for stress", "stress *tolerance*"."""
        head = list(takewhile(lambda word: word not in self._prepositions, trait))[-1:]
        deciding = self._qualities.intersection(head) or trait
        return -1 if any(self._signs.get(word) == -1 for word in deciding) else 1


def falls_wide(lead: list[str], words: list[str], is_negated: bool) -> str:
    """Why a statement is unfavourable whatever its trait, if it is."""
    said = " ".join(words)
    if is_negated:
        is_short = any(word.rpartition(" ")[2] == "enough" for word in words)
        return '"not enough" says that it is too little' * is_short
    if "too" in words[:-1]:
        return '"too" says that it is too much'
    if _HARD_COMPANY.fullmatch(said):
        return f'"{said}" says that others find the author hard company'
    if said.endswith("to a fault"):
        return '"to a fault" says that it is too much'
    return '"only … myself" leaves other people out' * (
        "only" in lead + words[:1] and said.endswith("myself")
    )
