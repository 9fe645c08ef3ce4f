"""The features of the self-belief models `fast` and `linear`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from lingrules.beliefs.rules import RuleLabeller
from lingrules.beliefs.traits import AUTHOR
from lingrules.beliefs.variants import Misspellings, graded_forms, inflected_forms
from lingrules.core import Belief
from lingrules.linear.features import Features, word_classes
from lingrules.linear.readings import START, Readings, Spans, within_reach
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import WORD, lowered

if TYPE_CHECKING:
    from spacy.tokens import Doc

# Left out of the outline, so that "I'm a really lazy person" and "I'm a lazy person" share features.
_FILLERS = frozenset(
    """a an the very really so just pretty quite also actually extremely such fairly rather somewhat bit
    little totally honestly still even incredibly super generally completely absolutely definitely truly
    simply basically relatively particularly literally seriously genuinely highly overly fucking""".split()
)
_CLAUSE_ENDS = AUTHOR | {".", "but"}
_REACH = 8
# The word lists that stand in for their words. A word in several takes the first.
CLASS_LISTS = """traits trait_nouns qualities states feelings difficulties frequency people identities
    introspection positive negative""".split()
# With `all_forms`, these lists of ordinary words give further pairs, such as `i <manners> … <matters>`.
_KIND_LISTS = """manners matters company leanings tastes reporting_verbs
    emotions recent_times time_units lifelong generalities""".split()
WORD_LISTS = [*CLASS_LISTS, *_KIND_LISTS, "lookalikes"]
_REPORTED = ("said", "told", "thought", "wrote", "swore")
_SUPPOSING = dict.fromkeys(["if", "whether", "unless"], "if")
_LINKS = frozenset(["i'm", "am", "been", "not"])
Parsed = tuple[dict[str, Spans], tuple[Belief, ...]]  # cues, and the beliefs that rules found
_CONTEXTS = ("question", "hypothetical", "reported", "quoted")


class WordFeatures(Features):
    """Word n-grams; n-grams of an outline, in which evaluative words stand for their class; and pairs
    of the author's verb with each word soon after it, such as `i'm … <traits>`."""

    kind = "words"
    word_places = ("{}", "i'm … {}", "i * … {}")

    def __init__(self, rulebook: Rulebook, *, all_forms: bool = True) -> None:
        """Without `all_forms`, it knows a listed word only as it is listed, and no frames of speech."""
        self.rulebook, self.settings, words = rulebook, {"all_forms": all_forms}, rulebook.words
        self.classes = word_classes(words, CLASS_LISTS)
        self._kinds: dict[str, str] = {}
        self._frames: dict[str, str] = {}  # the words after which a clause may be no claim
        self._misspellings = None
        if all_forms:
            graded = {form: "<traits>" for word in words["traits"] for form in graded_forms(word)}
            self.classes = _in_all_forms(word_classes(words, ["trait_nouns"])) | graded | self.classes
            self._kinds = _in_all_forms(word_classes(words, _KIND_LISTS))
            reporting = _in_all_forms(word_classes(words, ["reporting_verbs"]))
            self._frames = reporting | dict.fromkeys(_REPORTED, "<reporting_verbs>") | _SUPPOSING
            self._misspellings = Misspellings(words["traits"] | words["trait_nouns"], words["lookalikes"])

    def read(self, units: Sequence[str]) -> Readings:
        read = Readings(list(map(lowered, units)), WORD)
        read.add_ngrams(read.numbers, np.arange(len(read.words)), read.units, (1, 2))
        kept = np.flatnonzero(~read.among(_FILLERS)[read.numbers])
        plain, runs = read.numbers[kept], read.units[kept]
        outline = read.replaced(self.classes)[plain]
        words = list(map(read.words.__getitem__, kept.tolist()))
        if self._misspellings:  # "I'm stuborn"
            is_linked = read.among(_LINKS)[plain[:-1]] & (runs[:-1] == runs[1:])
            for at in (np.flatnonzero(is_linked & (outline == plain)[1:]) + 1).tolist():
                outline[at] = read.items[self.classes.get(self._misspellings.meant(words[at]), words[at])]
        read.add_ngrams(outline, kept, runs, (1, 2, 3))
        self._add_pairs(read, words, outline, kept)
        return read

    def _add_pairs(self, read: Readings, words: list[str], outline: np.ndarray, kept: np.ndarray) -> None:
        """`words` and their `outline` are those at the places `kept`."""
        plain, runs, items = read.numbers[kept], read.units[kept], list(read.items)
        authors = np.flatnonzero(read.among(AUTHOR)[plain[:-1]] & (runs[:-1] == runs[1:]))
        openings = runs.searchsorted(runs[authors])
        rows = [
            self._anchor(read, words, at, opening, items[following])
            for at, opening, following in zip(
                *np.array([authors, openings, outline[authors + 1]]).tolist(), strict=True
            )
        ]
        anchors = np.array(rows, np.intp).reshape(-1, 8)
        at, first, speaker, head, before, opening, frame, verb = anchors.T
        _add(read, verb >= 0, kept[at], kept[at + 1], verb)
        _add(read, frame >= 0, kept[speaker], kept[first - 1], frame, "…", head)

        walks, to = within_reach(first, runs, runs[at], read.among(_CLAUSE_ENDS)[plain], _REACH)
        at, _, speaker, head, before, opening, frame, _ = anchors[walks].T
        word, kind = plain[to], outline[to]
        is_classed = kind != word
        is_asked = plain[runs.searchsorted(runs[at], "right") - 1] == read.items["?"]
        start, end = kept[at], kept[to]
        read.add(start, end, head, "…", word)
        _add(read, is_classed, start, end, head, "…", kind)
        _add(read, is_classed, start, end, before, head, "…", kind)
        _add(read, is_classed & is_asked & bool(self._kinds), start, end, head, "…", kind, "?")
        _add(read, is_classed & (frame >= 0), kept[speaker], end, frame, head, "…", kind)
        _add(read, read.among(self._kinds)[word], start, end, opening, "…", read.replaced(self._kinds)[word])

    def _anchor(self, read: Readings, words: list[str], at: int, start: int, following: str) -> list[int]:
        """Where the author's word stands, its reach starts and its speaker is; then its items, or -1."""
        head, first, before = words[at], at + 1, words[at - 1] if at > start else START
        opening, verb = f"{START} {head}" if at == start else head, None
        if head == "i":
            head = "i'm" if words[first] == "am" else f"i {following}"
            opening = "i'm" if head == "i'm" else opening
            if kind := self._kinds.get(words[first]):
                verb = opening = f"{opening} {kind}"
            first += 1
        speaker = at - 1 - (before in ("that", "me"))  # "says that I'm" and "thinks I'm" are alike
        frame = self._frame(words, speaker, start)
        items = (read.items[each] if each else -1 for each in (head, before, opening, frame, verb))
        return [at, first, speaker, *items]

    def _frame(self, words: list[str], at: int, start: int) -> str | None:
        """How a word takes the next clause from the author. "I think", "Think" and "as if" do not."""
        frame = self._frames.get(words[at]) if at >= start else None
        is_own = words[at - 1] in ("i", "as") if at > start else frame != "if"
        return None if is_own else frame


def _add(read: Readings, chosen: np.ndarray, *arguments: Any) -> None:
    """As `read.add`, for the chosen features alone."""
    kept: list[Any] = [each if isinstance(each, str) else each[chosen] for each in arguments]
    read.add(*kept)


def _in_all_forms(classes: dict[str, str]) -> dict[str, str]:
    return {form: kind for word, kind in sorted(classes.items()) for form in inflected_forms(word)} | classes


class SyntaxFeatures(Features):
    """The word features, each rule that fires, and the facts of each clause about the author."""

    kind = "syntax"
    word_places = WordFeatures.word_places
    parser: str

    def __init__(self, rulebook: Rulebook, parser: str, *, all_forms: bool = True) -> None:
        self.words = WordFeatures(rulebook, all_forms=all_forms)
        self.rulebook, self.parser, self.settings = rulebook, parser, self.words.settings
        self._rules = RuleLabeller(rulebook, parser)

    def read(self, units: Sequence[str]) -> Readings:
        """The words alone. `cues` gives the rest."""
        return self.words.read(units)

    def cues(self, doc: Doc, start: int, end: int) -> Parsed:
        """What the parse adds to a sentence, with offsets that count from its start."""
        sentence = doc.char_span(start, end, alignment_mode="expand") or doc[:]
        ruled, clauses = next(self._rules.analyse([sentence]))
        ruled, classes = ruled.shifted(-start), self.words.classes
        cues: dict[str, Spans] = defaultdict(list)
        for belief in ruled.beliefs:
            cues[f"rules say: {belief.label}"].append((belief.start, belief.end))
        for clause in clauses:
            facts = dict(clause.facts)
            kind = next((context for context in _CONTEXTS if context in facts), facts.get("tense", "other"))
            classed = [(key, classes[value]) for key, value in clause.facts if value in classes]
            names = [f"{kind} clause: {key}={value}" for key, value in (*clause.facts, *classed)]
            names += (f"rule: {rule.id}" for rule in clause.rules)
            names += (f"deciding rule: {rule.id}" for rule in clause.rules[-1:])
            for name in dict.fromkeys(names):
                cues[name].append((clause.start - start, clause.end - start))
        return cues, ruled.beliefs
