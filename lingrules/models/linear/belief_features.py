"""The features of the self-belief models `fast` and `linear`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from lingrules.core import Prediction
from lingrules.models.linear.ngrams import END, START, Pairs, Reading, Spans, TextFeatures, View, word_classes
from lingrules.rules.rulebook import Rulebook
from lingrules.tasks.self_belief.clause import Clause
from lingrules.tasks.self_belief.rules import RuleLabeller
from lingrules.tasks.self_belief.traits import AUTHOR
from lingrules.text.segments import WORD, lowered

if TYPE_CHECKING:
    from spacy.tokens import Span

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
_CONTEXTS = ("question", "hypothetical", "reported", "quoted")


class WordFeatures(TextFeatures):
    """Word n-grams; n-grams of an outline, in which evaluative words stand for their class; and pairs
    of the author's verb with each word soon after it, such as `i'm … <traits>`."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.classes = word_classes(rulebook.words, CLASS_LISTS)

    def read_text(self, unit: str) -> Reading:
        text = lowered(unit)
        words = WORD.findall(text)
        kept = [at for at, word in enumerate(words) if word not in _FILLERS]
        plain = [words[at] for at in kept]
        outline = [self.classes.get(word, word) for word in plain]
        views = [View([START, *words, END], 2), View([START, *outline, END], 3, kept)]
        return Reading(text, WORD, [*views, _pairs(plain, outline, kept)], {})


def _pairs(words: list[str], outline: list[str], positions: list[int]) -> Pairs:
    pairs = Pairs()
    for at in [at for at, word in enumerate(words[:-1]) if word in AUTHOR]:
        head, first = words[at], at + 1
        if head == "i":
            head, first = "i'm" if words[first] == "am" else f"i {outline[first]}", first + 1
        for to in range(first, min(first + _REACH, len(words))):
            if (word := words[to]) in _CLAUSE_ENDS:
                break
            span = pairs[f"{head} … {word}"] = positions[at], positions[to]
            if (kind := outline[to]) != word:
                pairs[f"{head} … {kind}"] = span
                pairs[f"{words[at - 1] if at else START} {head} … {kind}"] = span
    return pairs


class SyntaxFeatures:
    """The word features, each rule that fires, and the facts of each clause about the author."""

    def __init__(self, rulebook: Rulebook, parser: str) -> None:
        self.rulebook, self.parser = rulebook, parser
        self._words = WordFeatures(rulebook)
        self._rules = RuleLabeller(rulebook, parser)

    def read(self, sentences: Sequence[Span]) -> list[Reading]:
        readings = self._words.read([sentence.text for sentence in sentences])
        analyses = zip(readings, sentences, self._rules.analyse(sentences), strict=True)
        return [self._with_cues(reading, s.start_char, *analysis) for reading, s, analysis in analyses]

    def _with_cues(self, reading: Reading, start: int, ruled: Prediction, clauses: list[Clause]) -> Reading:
        ruled, classes = ruled.shifted(-start), self._words.classes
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
