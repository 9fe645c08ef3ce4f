"""The `rules` model: the last rule that matches a clause about the author decides its label."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.beliefs.clauses.clause import Clause
from lingrules.beliefs.clauses.complements import KINDS
from lingrules.beliefs.clauses.grammar import without_loose_end
from lingrules.beliefs.clauses.lemmas import check_lemmas
from lingrules.beliefs.clauses.patterns import Patterns
from lingrules.beliefs.clauses.reader import ClauseReader
from lingrules.beliefs.clauses.spelling import Speller
from lingrules.beliefs.content import Content
from lingrules.beliefs.sentences import ParsingLabeller
from lingrules.beliefs.words import WordReader, Words, optional, plain_lists
from lingrules.core import Belief, Evidence, Prediction, Rule, Task
from lingrules.models.storage import Saved, config_facts, write_model
from lingrules.rules.rulebook import Rulebook, RuleFiles, load_rulebook
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import DEFAULT_PARSER
from lingrules.text.segments import quotation_spans

if TYPE_CHECKING:
    from spacy.tokens import Span

KIND = "self_belief_rules"
_SHIPPED = str(SELF_BELIEF.folder)
_WORDING_KEYS = frozenset({"verb", "adjective", "noun", "feeling", "about", "phrase", "phrases"})
_NEARBY = 40  # characters on each side of a clause, in which a greeting counts


class RuleLabeller(ParsingLabeller):
    """Labels self beliefs with a rulebook. Each belief, and each near miss, names its rule."""

    def __init__(
        self,
        rulebook: Rulebook,
        parser: str = DEFAULT_PARSER,
        name: str = "rules",
        content: int | None = None,
    ) -> None:
        self.content: Content = Content(rulebook.words, content)
        self.rulebook, self.parser, self.name = rulebook, parser, name
        lists = plain_lists(rulebook.words)
        self._patterns = Patterns(rulebook, lists)
        self._clauses = ClauseReader(lists)
        self._words = WordReader(KINDS.union(self._patterns.entries(), *lists.values()), lists["traits"])
        self._patterns.cover_stems(self._words.entries)
        self._speller = Speller(lists, self._words.entries) if "lookalikes" in lists else None
        greetings = "|".join(map(re.escape, sorted(optional(lists, "greetings")))) or "(?!)"
        self._greeting = re.compile(rf"\b(?:{greetings})\b", re.IGNORECASE)
        own = {rule.id for rule in rulebook.rules if rule.where and not rule.where.startswith(_SHIPPED)}
        check_lemmas([(rule, verb) for rule, verb in self._patterns.verbs if rule.id in own], parser)

    @property
    def rules(self) -> Sequence[Rule]:
        return self.rulebook.rules

    @property
    def emoji(self) -> frozenset[str]:
        return self.rulebook.emoji

    def score_sentences(self, sentences: Sequence[Span]) -> list[Prediction]:
        return [prediction for prediction, _ in self.analyse(sentences)]

    def analyse(self, sentences: Iterable[Span]) -> Iterator[tuple[Prediction, list[Clause]]]:
        """Each sentence's prediction, with all its clauses about the author, matched or not.

        The beliefs have no valence or dimension yet: the content model adds those.
        """
        for doc, group in groupby(sentences, key=lambda sentence: sentence.doc):
            text = doc.text
            quotations = list(chain.from_iterable(quotation_spans(text)))
            for sentence in group:
                windows = self._words.windows(sentence)
                clauses = [clause for words in windows for clause in self._matched(words, text, quotations)]
                yield self._judge(clauses, text), clauses

    def _matched(self, words: Words, text: str, quotations: list[int]) -> list[Clause]:
        """The clauses, each with its rules. `quotations` holds the starts and ends of quoted passages."""
        if self._speller:
            self._speller.mend(words, text)
        clauses = list(self._clauses.read(words))
        self._add_phrases(clauses, words, text)
        shared = self._patterns.held(("sentence", word.lemma) for word in words) if clauses else 0
        for clause in clauses:
            if bisect_right(quotations, clause.start) % 2:
                clause.facts.append(("quoted", "yes"))
            if ("verb", "be") in clause.facts and self._is_greeting(clause, text):
                clause.facts.append(("greeting", "yes"))
            clause.rules = self._patterns.matching(shared | self._patterns.held(clause.facts))
        return clauses

    def _is_greeting(self, clause: Clause, text: str) -> bool:
        return bool(self._greeting.search(text, max(clause.start - _NEARBY, 0), clause.end + _NEARBY))

    def _add_phrases(self, clauses: list[Clause], words: Words, text: str) -> None:
        """A phrase joins the clauses whose trait it overlaps, or else makes one of its own."""
        offset = words[0].start
        for facts, start, end in self._patterns.find_phrases(text[offset : words[-1].end]):
            start, end = start + offset, end + offset
            covered = [word for word in words if word.start < end and start < word.end]
            hosts = [c for c in clauses if any(t[0].start < end and start < t[-1].end for t in c.traits)]
            for clause in hosts:
                clause.facts.append(facts[0])
                clause.start, clause.end = min(clause.start, start), max(clause.end, end)
            if covered and not hosts:
                facts += self._clauses.around(covered[0], words)
                clauses.append(Clause(facts, start, end, [covered]))

    def _judge(self, clauses: list[Clause], text: str) -> Prediction:
        evidence: list[Evidence] = []
        beliefs: dict[tuple[int, int], Belief] = {}
        for clause in clauses:
            if not (rules := clause.rules):
                continue
            evidence += _evidence(rules, clause)
            if (rule := rules[-1]).label == "none":
                continue
            for trait in map(without_loose_end, clause.traits):
                start, end = trait[0].start, trait[-1].end
                if ("subject", "my") in clause.facts and _is_implied(start, end, beliefs.values()):
                    continue
                words = " ".join(text[start:end].lower().split())
                beliefs[start, end] = Belief(rule.label, words, clause.negated, 0, rule.id, start, end)
        found = _distinct(beliefs.values())
        label = "explicit" if any(b.label == "explicit" for b in found) else "implicit" if found else "none"
        stated = {
            "none",
            *(belief.label for belief in found),
        }  # another belief may have taken a match's words
        counted = (each if each.label in stated else each._replace(counts=False) for each in evidence)
        return Prediction(label, evidence=(*dict.fromkeys(counted),), beliefs=found)

    def describe(self) -> dict[str, Any]:
        facts = {"model": self.name, "task": self.task.name, "parser": self.parser}
        return facts | {"rules": len(self.rulebook.rules)} | config_facts(self._config())

    def save(self, folder: Path) -> None:
        write_model(folder, KIND, self.task, self._config())

    def _config(self) -> dict[str, Any]:
        return {"parser": self.parser, "rulebook": self.rulebook.to_dict(), "content": self.content.number}


def _evidence(rules: Sequence[Rule], clause: Clause) -> Iterator[Evidence]:
    """The rules that fired on a clause, the deciding one first, or else the rule that blocked them."""
    last = rules[-1]
    if last.label == "none":
        blocked = [rule.id for rule in rules if rule.label != "none"]
        if blocked:
            yield Evidence(last.id, "none", clause.start, clause.end, f"{last.reason} Blocks {blocked[-1]}.")
        elif _names_words(last.pattern):
            yield Evidence(last.id, "none", clause.start, clause.end, last.reason)
        return
    for rule in reversed(rules):
        if rule.label == "none":
            return
        note = rule.reason if rule.label == last.label else f"{rule.reason} Overruled by {last.id}."
        yield Evidence(rule.id, rule.label, clause.start, clause.end, note, rule.label == last.label)


def _names_words(pattern: Any) -> bool:
    """Whether a pattern describes a wording, and not only a context such as a question."""
    if isinstance(pattern, list):
        return any(map(_names_words, pattern))
    return isinstance(pattern, str) or not _WORDING_KEYS.isdisjoint(pattern)


def _is_implied(start: int, end: int, beliefs: Iterable[Belief]) -> bool:
    """Whether an implicit belief holds these words: "lose my *temper*" says more than they do."""
    return any(b.label == "implicit" and b.start < start and end <= b.end for b in beliefs)


def _distinct(beliefs: Iterable[Belief]) -> tuple[Belief, ...]:
    """In order. Of "try to be a good person" and "good" within it, only the inner belief is kept."""
    kept: list[Belief] = []
    for belief in sorted(beliefs, key=lambda belief: (belief.start, -belief.end)):
        if kept and belief.end <= kept[-1].end and kept[-1].label == "implicit":
            kept.pop()
        kept.append(belief)
    return (*kept,)


def load(
    task: Task,
    name: str,
    *,
    rules: RuleFiles = (),
    lexicons: str | PathLike[str] | None = None,
    parser: str = DEFAULT_PARSER,
) -> RuleLabeller:
    return RuleLabeller(load_rulebook(task, rules, lexicons), parser, name)


def restore(saved: Saved, *, parser: str | None = None) -> RuleLabeller:
    rulebook = Rulebook.from_dict(saved.task, saved.config["rulebook"])
    return RuleLabeller(
        rulebook, parser or saved.config["parser"], str(saved.folder), saved.config["content"]
    )
