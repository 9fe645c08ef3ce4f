"""Which beliefs are only a bare present feeling, such as "I am anxious". The test is one for all models."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache

from lingrules.beliefs.words import plain, plain_lists
from lingrules.core import Belief
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import SELF_BELIEF
from lingrules.text.segments import lowered

_REACH = 300  # characters on each side of a feeling
_CLAUSE_EDGE = re.compile(r"[.;:!?]|\b(?:but|because|though|although|however|so i|i|i'm|im|i've)\b")
_LEAD = re.compile(r"^(?:(?:feel|feeling|felt|am|been|so|very|really|quite|pretty|a bit|a little) )+")
_IN_A_SETTING = re.compile(r"\b(?:when|whenever|around|if|under|in (?:crowds|groups|public))\b")
_OF_CHARACTER = (
    r"by nature|at heart|naturally|everything|anything|myself|years|a lot|tend|get|gets|remain|stay"
)


@cache
def _wordings() -> tuple[frozenset[str], frozenset[str], re.Pattern[str]]:
    """The words for feelings, those for other traits, and those that make a feeling a lasting one."""
    lists = plain_lists(load_rulebook(SELF_BELIEF).words)
    usual = "|".join(sorted(lists["frequency"] | (lists["people"] - {"one", "being", "sort", "people"})))
    feelings = (lists["states"] | lists["feelings"] | lists["emotions"]) - lists["no_moods"]
    traits = (lists["traits"] | lists["trait_nouns"]) - feelings
    return feelings, traits, re.compile(rf"\b(?:{usual}|{_OF_CHARACTER})\b")


def with_moods(sentence: str, beliefs: Sequence[Belief], offset: int = 0) -> tuple[Belief, ...]:
    """The beliefs of a sentence that starts at `offset`, with the moods among them marked."""
    feelings, traits, lasting = _wordings()
    text = lowered(sentence)
    edges = [0, *(edge.start() for edge in _CLAUSE_EDGE.finditer(text)), len(text)]
    with_traits = {bisect_right(edges, b.start - offset) for b in beliefs if plain(b.trait) in traits}

    def is_mood(belief: Belief) -> bool:
        words, first, last = _LEAD.sub("", plain(belief.trait)), belief.start - offset, belief.end - offset
        if words not in feelings and (words.partition(" ")[0] not in feelings or words in traits):
            return False
        clause = bisect_right(edges, first)
        start = max(edges[clause - 1], first - _REACH)
        end = min(edges[bisect_left(edges, last)], last + _REACH)
        if "feel" not in text[start:end] and clause in with_traits:  # "I am loyal, calm and funny"
            return False
        setting = _IN_A_SETTING.search(text, start, end)
        is_tied = setting and " and " not in text[last : setting.start()].removeprefix(" and ")
        return not (is_tied or lasting.search(text, start, end))

    return tuple(belief._replace(mood=is_mood(belief)) for belief in beliefs)
