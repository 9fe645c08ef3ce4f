"""The features of `linear`, for any task that scores whole texts."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from lingrules.core import Evidence, Prediction, Rule
from lingrules.linear.features import Features
from lingrules.linear.readings import Readings, Spans
from lingrules.linear.subjects import GROUP, topic_words
from lingrules.linear.ties import Ties
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.matcher import Match, SplitText, split_words
from lingrules.rules.phrases import SPELLINGS
from lingrules.rules.rulebook import Rulebook
from lingrules.rules.word_lists import group_names, negators, read_words
from lingrules.tasks import LEXICONS
from lingrules.text.segments import WORD

_INSULTS = ("insult_noun", "stupid", "immoral", "group_slur")  # word lists, where a task has them
_MANY_GROUPS = 10  # a word list with so many names is about groups in general
Lists = Mapping[str, Sequence[str]]


def common_lists(*, keep_topics: bool = False) -> dict[str, Lists]:
    """The words that the features of every task use, as a model saves them."""
    nots = {*negators("phrases"), *(word for word, meaning in SPELLINGS.items() if meaning[-1:] == ("not",))}
    opinions = {
        f"{side} opinion": sorted(read_words(LEXICONS / "self_belief" / f"{side}.txt") - topic_words())
        for side in ("negative", "positive")
    }
    anchors = {"i": ["i", "i'm", "my"], "you": ["you", "you're", "your", "u", "ur"], "not": sorted(nots)}
    return {"groups": {} if keep_topics else group_names(), "classes": opinions, "anchors": anchors}


class RuleFeatures(Features):
    """Words, pairs of words, the classes of the words, their ties to anchors, and each rule that fires.

    All names of groups read alike. So do all the words that the author only quotes, reports or denies.
    """

    kind = "rules"

    def __init__(self, rulebook: Rulebook, *, groups: Lists, classes: Lists, anchors: Lists) -> None:
        self.rulebook = rulebook
        self.settings = {"groups": groups, "classes": classes, "anchors": anchors}
        self._rules = _Rules(rulebook, _stand_ins(rulebook, groups))
        self._groups = {word: GROUP for words in groups.values() for word in words}
        self._ties = Ties({**classes, **rulebook.words}, anchors)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(RuleFeatures, **self.settings), (self.rulebook,)

    def read(self, units: Sequence[str]) -> Readings:
        splits = [split_words(unit, self.rulebook.task.mask_quotes) for unit in units]
        by_sentence = [[words for _, _, words in split.sentences] for split in splits]
        read = Readings([split.lower for split in splits], WORD, (list(chain(*each)) for each in by_sentence))
        items = read.replaced(self._groups)[read.numbers]
        nothing = self.rulebook.task.nothing if self.rulebook.task.codes else None
        for unit, split in enumerate(splits):
            found, blocked = self._rules.search(split)
            if found.evidence:
                read.cues[unit] = rule_cues(found)
            if blocked or split.quotations or any(hit.label == nothing for hit in found.evidence):
                for at, frame in _hidden(split, found.evidence, blocked, nothing).items():
                    items[read.bounds[unit] + at] = read.items[frame]
        lengths = list(map(len, chain(*by_sentence)))
        sentences = np.repeat(np.arange(len(lengths)), lengths)
        read.add_ngrams(items, np.arange(len(items)), sentences, (1, 2))
        self._ties.add(read, items, sentences)
        return read


class _Rules(RuleLabeller):
    """The rules, and one more that gives nothing: it shows where an insult is denied or reported."""

    def __init__(self, rulebook: Rulebook, stand_ins: Mapping[str, str]) -> None:
        insults = "/".join(f"<{name}>" for name in _INSULTS if rulebook.words.get(name))
        silent = [Rule("", "", "", insults)] if insults else []
        super().__init__(replace(rulebook, rules=(*rulebook.rules, *silent)))
        self._matcher.read_as(stand_ins)

    def search(self, split: SplitText) -> tuple[Prediction, list[Match]]:
        """What the rules make of a text that is already split, and the matches that do not stand."""
        found, blocked = self._matcher.search(split)
        found = [match for match in found if match.rule.label]
        return self._decide(found) if found else self._nothing, blocked


def rule_cues(found: Prediction) -> dict[str, Spans]:
    """Each rule that fired, how many fired for each code or label, and what the rules conclude."""
    cues: dict[str, Spans] = defaultdict(list)
    kind, given = ("label", (found.label,)) if found.codes is None else ("code", found.codes)
    for hit in found.evidence:
        span, any_rule = (hit.start, hit.end), cues[f"{hit.label} rules: one or more"]
        if any_rule:
            cues[f"{hit.label} rules: two or more"].append(span)
        if hit.label in given:
            cues[f"{hit.label} rules: give the {kind}"].append(span)
        any_rule.append(span)
        cues[f"rule: {hit.id}"].append(span)
    return cues


def _stand_ins(rulebook: Rulebook, groups: Lists) -> dict[str, str]:
    """For each name of a group, the one that rules see in its place, so that they treat all groups alike.

    Rules that have no list of groups see the names as written: one that names a group means that group.
    """
    stand_ins: dict[str, str] = {}
    for names in groups.values():
        lists = [words for words in rulebook.words.values() if len(words.intersection(names)) >= _MANY_GROUPS]
        if lists:
            stand_ins |= dict.fromkeys(
                names, max(names, key=lambda name: sum(name in each for each in lists))
            )
    return stand_ins


def _hidden(
    split: SplitText, found: Sequence[Evidence], blocked: list[Match], nothing: str | None
) -> dict[int, str]:
    """What stands for each word, by its number, that is not the author's own claim.

    One or two words in quotation marks are the author's, and so are those on which a rule fires,
    unless it is one that finds a mere mention, and so gives `nothing` in place of a code.
    """
    frames: list[str | None] = [None] * len(split.lower)  # for each character
    spans = [(start, end, f"<{frame}>") for _, start, end, frame in blocked if frame != "quoted"]
    spans += [
        (start, end, "<quoted>") for start, end in split.quotations if split.lower.count(" ", start, end) > 1
    ]
    spans += [(hit.start, hit.end, "<reported>") for hit in found if hit.label == nothing]
    for start, end, frame in [*spans, *((hit.start, hit.end, None) for hit in found if hit.label != nothing)]:
        frames[start:end] = [frame] * (end - start)
    return {
        at: frame for at, word in enumerate(WORD.finditer(split.lower)) if (frame := frames[word.start()])
    }
