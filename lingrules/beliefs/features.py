"""The features of the self-belief models `fast` and `linear`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from lingrules.beliefs.clauses.clause import Clause
from lingrules.beliefs.rules import RuleLabeller
from lingrules.beliefs.traits import AUTHOR
from lingrules.beliefs.variants import Misspellings, graded_forms, inflected_forms
from lingrules.core import Prediction
from lingrules.linear.ngrams import (
    END,
    START,
    Features,
    Pairs,
    Reading,
    Spans,
    TextFeatures,
    View,
    word_classes,
)
from lingrules.rules.rulebook import Rulebook
from lingrules.text.segments import WORD, lowered

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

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
_KIND_LISTS = "manners matters company leanings tastes reporting_verbs".split()
WORD_LISTS = [*CLASS_LISTS, *_KIND_LISTS, "lookalikes"]
_REPORTED = ("said", "told", "thought", "wrote", "swore")
_SUPPOSING = dict.fromkeys(["if", "whether", "unless"], "if")
_LINKS = frozenset(["i'm", "am", "been", "not"])
_CONTEXTS = ("question", "hypothetical", "reported", "quoted")


class WordFeatures(TextFeatures):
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

    def read_text(self, unit: str) -> Reading:
        text = lowered(unit)
        words = WORD.findall(text)
        kept = [at for at, word in enumerate(words) if word not in _FILLERS]
        plain = [words[at] for at in kept]
        outline = [self.classes.get(word, word) for word in plain]
        if self._misspellings and not _LINKS.isdisjoint(plain):
            for at, word in enumerate(plain[1:], 1):  # "I'm stuborn"
                if plain[at - 1] in _LINKS and outline[at] == word:
                    outline[at] = self.classes.get(self._misspellings.meant(word), word)
        views = [View([START, *words, END], 2), View([START, *outline, END], 3, kept)]
        return Reading(text, WORD, [*views, self._pairs(plain, outline, kept)], {})

    def _pairs(self, words: list[str], outline: list[str], positions: list[int]) -> Pairs:
        pairs, kinds = Pairs(), self._kinds
        for at in [at for at, word in enumerate(words[:-1]) if word in AUTHOR]:
            head, first, before = words[at], at + 1, words[at - 1] if at else START
            opening = f"{START} {head}" if not at else head
            if head == "i":
                head = "i'm" if words[first] == "am" else f"i {outline[first]}"
                opening = "i'm" if head == "i'm" else opening
                if kind := kinds.get(words[first]):
                    opening += f" {kind}"
                    pairs[opening] = positions[at], positions[first]
                first += 1
            speaker = at - 1 - (before in ("that", "me"))  # "says that I'm" and "thinks I'm" are alike
            if frame := self._frame(words, speaker):
                pairs[f"{frame} … {head}"] = positions[speaker], positions[first - 1]
            for to in range(first, min(first + _REACH, len(words))):
                if (word := words[to]) in _CLAUSE_ENDS:
                    break
                span = pairs[f"{head} … {word}"] = positions[at], positions[to]
                if (kind := outline[to]) != word:
                    pairs[f"{head} … {kind}"] = pairs[f"{before} {head} … {kind}"] = span
                    if kinds and words[-1] == "?":
                        pairs[f"{head} … {kind} ?"] = span
                    if frame:
                        pairs[f"{frame} {head} … {kind}"] = positions[speaker], positions[to]
                if word in kinds:
                    pairs[f"{opening} … {kinds[word]}"] = span
        return pairs

    def _frame(self, words: list[str], at: int) -> str | None:
        """How a word takes the next clause from the author. "I think", "Think" and "as if" do not."""
        frame = self._frames.get(words[at]) if at >= 0 else None
        is_own = words[at - 1] in ("i", "as") if at > 0 else frame != "if"
        return None if is_own else frame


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

    def read(self, sentences: Sequence[Span]) -> list[Reading]:
        readings = self.words.read([sentence.text for sentence in sentences])
        analyses = zip(readings, sentences, self._rules.analyse(sentences), strict=True)
        return [self._with_cues(reading, s.start_char, *analysis) for reading, s, analysis in analyses]

    def read_within(self, doc: Doc, start: int, end: int) -> Reading:
        """A sentence whose offsets were found without the parser."""
        sentence = doc.char_span(start, end, alignment_mode="expand") or doc[:]
        analysis = next(self._rules.analyse([sentence]))
        return self._with_cues(self.words.read_text(doc.text[start:end]), start, *analysis)

    def _with_cues(self, reading: Reading, start: int, ruled: Prediction, clauses: list[Clause]) -> Reading:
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
        return reading._replace(cues=cues, beliefs=ruled.beliefs)
