"""Answers to "What sort of person are you?", in which a bare list of traits states beliefs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lingrules.beliefs.content import Content
from lingrules.beliefs.traits import AUTHOR
from lingrules.beliefs.words import plain, plain_lists
from lingrules.core import Belief, Evidence, Labeller, Prediction, Rule, Sentence
from lingrules.models.storage import MODEL_FILE, damaged, digest, read_model, write_model
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import SELF_BELIEF
from lingrules.text.segments import lowered

if TYPE_CHECKING:
    from spacy.tokens import Doc

RULE = "prompted_item"
_KIND = "prompted"  # also the name of the subfolder that holds its word lists
_REASON = "An item of a list that answers what sort of person the author is."
_CERTAINLY_EXPLICIT = {"explicit": 1.0, "implicit": 0.0, "none": 0.0}
_LONGEST_ITEM = 6
_STATEMENT = re.compile(r"[^\n.!?;:…]+[?:]?")
_TOKEN = re.compile(r"n/a|[^\W\d_]+(?:['-][^\W\d_]+)*|\d+|,|[/&+|•()\[\]]")
_JOINERS = frozenset([*",/&+|•()[]", "and", "but", "yet", "or", "nor", "though", "although"])
_AUTHOR = AUTHOR | {"i'll"}
_SUBJECTS = frozenset(
    "my he she it they we you this that there what why how who nobody everyone everybody".split()
)
_AUXILIARIES = frozenset("am is are was were isn't aren't it's that's say says would will".split())
_OPEN_ENDS = (",", " and", " or", " but", " not", " a", " an", " the", " very")
_ARTICLES = frozenset("a an the".split())
_NON_ANSWERS = frozenset(
    """n/a|na|none|null|nil|nan|nothing|no|nope|yes|ok|okay|idk|dunno|unsure|unknown|not sure|no idea|no clue
    |don't know|do not know|no comment|no answer|no response|not applicable|prefer not to say|skip|pass|etc
    |prefer not to answer|rather not say|can't say|hard to say|depends|same|see above|same as above|so on
    |thanks|thank you|no thanks|lol|haha|um|hmm|well|test|x|url|me|myself""".replace("\n    ", "").split("|")
)

Tokens = list[re.Match[str]]


class Prompted(Labeller):
    """Adds an explicit belief for each item of a list. Full sentences are left to the wrapped model."""

    task = SELF_BELIEF

    def __init__(self, labeller: Labeller, folder: Path | None = None) -> None:
        """`folder` is where the wrapped model came from. Word lists that were saved there are used."""
        self.labeller, self.name = labeller, labeller.name
        self.parser, self.remote = labeller.parser, labeller.remote
        self.follows_flowchart, self.uses_all_cores = labeller.follows_flowchart, labeller.uses_all_cores
        own = labeller.rulebook.words if hasattr(labeller, "rulebook") else {}
        self._words = Rulebook(
            SELF_BELIEF, (), {**load_rulebook(SELF_BELIEF).words, **own, **_saved_words(folder)}
        )
        lists = plain_lists(self._words.words)
        content = getattr(labeller, "content", None)
        self._content = Content(self._words.words, content and content.number)
        self._known = lists["traits"] | lists["trait_nouns"] | lists["states"] | lists["feelings"]
        self._negators = lists["negators"] | {"don't", "can't", "rarely", "seldom"}
        self._fillers = lists["degree"] | lists["frequency"] | self._negators | _ARTICLES

    @property
    def rules(self) -> Sequence[Rule]:
        return self.labeller.rules

    @property
    def emoji(self) -> frozenset[str]:
        return self.labeller.emoji

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return list(map(self._with_items, texts, self.labeller.predict(texts)))

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        return list(map(self._with_items, (doc.text for doc in docs), self.labeller.predict_docs(docs)))

    def predict_in_context(self, texts: Sequence[str], contexts: Sequence[str]) -> list[Prediction]:
        return list(map(self._with_items, texts, self.labeller.predict_in_context(texts, contexts)))

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        return self.labeller.trained_on(texts)

    def describe(self) -> dict[str, Any]:
        facts = self.labeller.describe()
        return facts | {"prompted": True, "hash": digest([facts["hash"], self._words.to_dict()])}

    def save(self, folder: Path) -> None:
        """Being prompted is a fact about the texts, so it is given again on loading."""
        self.labeller.save(folder)
        write_model(folder / _KIND, _KIND, self.task, self._words.to_dict())

    def _with_items(self, text: str, found: Prediction) -> Prediction:
        taken = {at for belief in found.beliefs for at in range(belief.start, belief.end)}
        items = [item for item in self._items(lowered(text)) if item.start not in taken]
        if not items or found.label is None:
            return found
        probs = found.probs and _CERTAINLY_EXPLICIT
        listed = {at for item in items for at in range(item.start, item.end)}
        sentences = [s for s in found.sentences if s.label != "none" or s.start not in listed]
        sentences += (Sentence("explicit", probs, item.start, item.end) for item in items)
        evidence = [Evidence(RULE, "explicit", item.start, item.end, _REASON) for item in items]
        return found._replace(
            label="explicit",
            probs=probs,
            evidence=(*sorted([*found.evidence, *evidence], key=lambda item: item.start),),
            beliefs=(*sorted([*found.beliefs, *items], key=lambda item: item.start),),
            sentences=(*sorted(sentences, key=lambda item: item.start),),
        )

    def _items(self, text: str) -> Iterator[Belief]:
        in_clause = False
        for statement in _STATEMENT.finditer(text):
            pieces = list(_pieces(list(_TOKEN.finditer(text, *statement.span()))))
            if not pieces:
                continue
            clause = next((n for n, (_, tokens) in enumerate(pieces) if _is_clause(tokens)), None)
            continues = in_clause and text[statement.start() - 1] == "\n"
            in_clause = (continues or clause is not None) and _runs_on(text, statement)
            if continues or statement[0].endswith(("?", ":")):  # a heading such as "Strengths:" is no item
                continue
            negated = False
            for joiner, tokens in pieces[:clause]:
                item = self._belief(text, tokens, negated and joiner in ("or", "nor"))
                # Before a clause, only known traits count: "Honestly, I am…" lists nothing.
                if item and (clause is None or plain(item.trait) in self._known):
                    negated = item.negated
                    yield item

    def _belief(self, text: str, tokens: Tokens, negated: bool) -> Belief | None:
        words = [plain(token[0]) for token in tokens]
        if " ".join(words) in _NON_ANSWERS:
            return None
        at = 0
        while size := self._filler(words[at:]):
            negated |= " ".join(words[at : at + size]) in self._negators
            at += size
        if " ".join(words[at:]) in _NON_ANSWERS or words[at].isdigit():
            return None
        stop = len(words) - (words[-1] == "person" and " ".join(words[at:-1]) in self._known)
        start, end = tokens[at].start(), tokens[stop - 1].end()
        belief = Belief("explicit", text[start:end], negated, 0, RULE, start, end)
        return self._content.describe(
            text[tokens[0].start() : tokens[-1].end()], [belief], tokens[0].start()
        )[0]

    def _filler(self, words: list[str]) -> int:
        """How many words at the start, such as "a bit" or "not", come before the trait."""
        return next((n for n in (3, 2, 1) if n < len(words) and " ".join(words[:n]) in self._fillers), 0)


def _saved_words(folder: Path | None) -> Mapping[str, frozenset[str]]:
    if not (folder and (folder / _KIND / MODEL_FILE).is_file()):
        return {}
    try:
        return Rulebook.from_dict(SELF_BELIEF, read_model(folder / _KIND).config).words
    except (KeyError, TypeError, AttributeError) as error:
        raise damaged(folder, error) from error


def _pieces(tokens: Tokens) -> Iterator[tuple[str, Tokens]]:
    """The runs of words between commas and conjunctions, each with the joiner before it."""
    joiner, run = "", []
    for token in tokens:
        if token[0] not in _JOINERS:
            run.append(token)
            continue
        if run:
            yield joiner, run
        joiner, run = token[0], []
    if run:
        yield joiner, run


def _runs_on(text: str, line: re.Match[str]) -> bool:
    """Whether a line is wrapped in the middle of a sentence."""
    return line[0].rstrip().endswith(_OPEN_ENDS) or text.startswith(("\nand ", "\nor ", "\nbut "), line.end())


def _is_clause(tokens: Tokens) -> bool:
    words = [token[0] for token in tokens]
    has_subject = words[0] in _SUBJECTS or not _AUTHOR.isdisjoint(words)
    return has_subject or len(words) > _LONGEST_ITEM or not _AUXILIARIES.isdisjoint(words[1:] or words)
