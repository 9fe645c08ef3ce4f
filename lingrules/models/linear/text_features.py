"""The features of `linear`, for any task that scores whole texts."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from lingrules.core import Evidence, Prediction
from lingrules.models.linear.ngrams import END, START, Pairs, Reading, Spans, TextFeatures, View
from lingrules.models.linear.subjects import GROUP, group_names, topic_words
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.matcher import Match, SplitText, split_words
from lingrules.rules.phrases import PAUSE_MARKS, SPELLINGS
from lingrules.rules.rulebook import Rulebook
from lingrules.rules.word_lists import is_stem, negators, read_words, stems_of
from lingrules.tasks import LEXICONS
from lingrules.text.segments import WORD

_REACH = 6  # how many words after an anchor are tied to it
_MANY_GROUPS = 10  # a word list with so many names is about groups in general
_PAUSES = frozenset(PAUSE_MARKS)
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


class RuleFeatures(TextFeatures):
    """Words, pairs of words, the classes of the words, and each rule that fires.

    All names of groups read alike. So do all the words that the author only quotes, reports or denies.
    """

    def __init__(self, rulebook: Rulebook, *, groups: Lists, classes: Lists, anchors: Lists) -> None:
        self.rulebook = rulebook
        self.settings = {"groups": groups, "classes": classes, "anchors": anchors}
        self._rules = _Rules(rulebook)
        self._groups = {word: GROUP for words in groups.values() for word in words}
        self._stand_ins = _stand_ins(rulebook, groups)
        self._anchors = {word: name for name, words in anchors.items() for word in words} | {GROUP: "group"}
        self._classes: dict[str, list[str]] = {}
        for name, words in sorted({**classes, **rulebook.words}.items()):
            for word in words:
                self._classes.setdefault(word, []).append(name)
        self._has_stems = any(is_stem(word) for words in rulebook.words.values() for word in words)

    def read_text(self, unit: str) -> Reading:
        split = split_words(unit)
        found, blocked = self._rules.search(self._for_rules(split))
        hidden = _hidden(split, found.evidence, blocked) if blocked or split.quotations else {}
        views: list[View | Pairs] = [pairs := Pairs()]
        first = 0
        for _, _, words in split.sentences:
            places = range(first, first := first + len(words))
            items = list(map(self._groups.get, words, words))
            if hidden:
                items = list(map(hidden.get, places, items))
            views.append(View([START, *items, END], 2, places))
            self._add_pairs(pairs, items, places)
        return Reading(split.lower, WORD, views, rule_cues(found))

    def _for_rules(self, split: SplitText) -> SplitText:
        swap = self._stand_ins.get
        sentences = [(start, end, list(map(swap, words, words))) for start, end, words in split.sentences]
        return SplitText(split.lower, sentences, split.quotations)

    def _classes_by_stem(self, word: str) -> list[str]:
        return [name for entry in (word, *stems_of(word)) for name in self._classes.get(entry, ())]

    def _add_pairs(self, pairs: Pairs, items: list[str], places: range) -> None:
        """Each word's classes, and its ties to an anchor before it and to the mark that ends a question."""
        classes = map(self._classes_by_stem if self._has_stems else self._classes.get, items)
        anchors, is_question = self._anchors, items[-1:] == ["?"]
        reaching: dict[str, int] = {}  # the place of each anchor in this clause
        for at, item, names in zip(places, items, classes, strict=True):
            if item in _PAUSES:
                reaching.clear()
                continue
            for anchor, since in reaching.items():
                if at - since <= _REACH:
                    pairs[f"{anchor} … {item}"] = since, at
                    for name in names or ():
                        pairs[f"after {anchor}: {name}"] = since, at
            for name in names or ():
                pairs[f"word class: {name}"] = at, at
            if is_question:
                pairs[f"{item} … ?"] = at, places[-1]
            if item in anchors:
                reaching[anchors[item]] = at


class _Rules(RuleLabeller):
    def search(self, split: SplitText) -> tuple[Prediction, list[Match]]:
        """What the rules make of a text that is already split, and the matches that do not stand."""
        found, blocked = self._matcher.search(split)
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


def _hidden(split: SplitText, found: Sequence[Evidence], blocked: list[Match]) -> dict[int, str]:
    """What stands for each word, by its number, that is not the author's own claim.

    One or two words in quotation marks are the author's, and so are those on which a rule fires.
    """
    frames: list[str | None] = [None] * len(split.lower)  # for each character
    spans = [(start, end, f"<{frame}>") for _, start, end, frame in blocked if frame != "quoted"]
    spans += [
        (start, end, "<quoted>") for start, end in split.quotations if split.lower.count(" ", start, end) > 1
    ]
    for start, end, frame in [*spans, *((hit.start, hit.end, None) for hit in found)]:
        frames[start:end] = [frame] * (end - start)
    return {
        at: frame for at, word in enumerate(WORD.finditer(split.lower)) if (frame := frames[word.start()])
    }
