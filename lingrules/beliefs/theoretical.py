"""The theoretical model of Mangalik et al. (section 4.1), as they describe it and with its flaws.

A sentence's evidence is its path through the model, in up to three steps. The ids alone tell it:

    subject:author | subject:other | subject:missing
    verb:BIN:CLASS | verb:no-bin
    object:self | object:other | object:abstract:RATING | object:concrete:RATING | object:unrated
        | object:missing
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.beliefs.clauses.grammar import SUBJECTS
from lingrules.beliefs.concreteness import Concreteness, load_concreteness
from lingrules.beliefs.sentences import ParsingLabeller
from lingrules.core import Belief, Evidence, Prediction, Task
from lingrules.errors import UsageError, check_choice
from lingrules.io.decoding import read_text
from lingrules.io.word_sources import verb_classes
from lingrules.models.storage import Saved, config_facts, write_model
from lingrules.rules.rulebook import load_rulebook
from lingrules.rules.word_lists import read_words
from lingrules.tasks import LEXICONS
from lingrules.text.parser import DEFAULT_PARSER

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

KIND = "theoretical"
BINS = ("state", "cognitive", "affective", "metaphoric")  # a verb in several takes the first
MENTAL_BINS = ("cognitive", "affective")
_OWN_VERB = "own-list"  # stands in for the class of a verb that the user added
_AUTHOR = ("i", "me", "myself")
_PREDICATES = ("attr", "acomp", "oprd")
_CLAUSES = ("xcomp", "ccomp")
_LABELS = {"self": "explicit", "abstract": "explicit", "other": "implicit"}  # by the kind of object


class _Step(NamedTuple):
    id: str
    word: Token
    note: str


class TheoreticalLabeller(ParsingLabeller):
    """Sorts the author's root verb into a bin, and tests its object.

    `verbs` gives each verb's bin and VerbNet class, and `valence` is 1 or -1 for each evaluative word.
    """

    follows_flowchart = True

    def __init__(
        self,
        verbs: Mapping[str, tuple[str, str]],
        valence: Mapping[str, int],
        concreteness: Concreteness,
        parser: str = DEFAULT_PARSER,
        name: str = KIND,
    ) -> None:
        self.verbs, self.valence, self.concreteness = verbs, valence, concreteness
        self.parser, self.name = parser, name

    def score_sentences(self, sentences: Sequence[Span]) -> list[Prediction]:
        return [self._score(sentence.root) for sentence in sentences]

    def describe(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": KIND,
            "task": self.task.name,
            "parser": self.parser,
            "verbs": len(self.verbs),
            "rated_words": len(self.concreteness.ratings),
            "concreteness_threshold": self.concreteness.threshold,
        } | config_facts(self._config())

    def save(self, folder: Path) -> None:
        write_model(folder, KIND, self.task, self._config())

    def _config(self) -> dict[str, Any]:
        return {
            "parser": self.parser,
            "verbs": self.verbs,
            "valence": self.valence,
            "concreteness": self.concreteness.to_dict(),
        }

    def _score(self, root: Token) -> Prediction:
        path = list(self._walk(root))
        last = path[-1]
        stage, kind, *_ = last.id.split(":")
        label = _LABELS.get(kind, "none") if stage == "object" else "none"
        evidence = tuple(Evidence(id_, label, word.idx, _end(word), note) for id_, word, note in path)
        beliefs = () if label == "none" else (self._belief(label, root, last),)
        return Prediction(label, evidence=evidence, beliefs=beliefs)

    def _walk(self, root: Token) -> Iterator[_Step]:
        subject = _child(root, SUBJECTS)
        if subject is None:
            yield _Step("subject:missing", root, "The root of the sentence has no subject.")
            return
        if subject.lower_ not in _AUTHOR:
            yield _Step("subject:other", subject, "The subject of the root verb is not the author.")
            return
        yield _Step("subject:author", subject, "The author is the subject of the root verb.")
        if (verb := self._listed(root)) is None:
            yield _Step("verb:no-bin", root, f'The verb "{root.lemma_}" is in none of the four bins.')
            return
        bin_, source = self.verbs[verb]
        origin = "your own list" if source == _OWN_VERB else f"VerbNet's class {source}"
        yield _Step(f"verb:{bin_}:{source}", root, f'The verb "{verb}" is in the {bin_} bin, by {origin}.')
        if (object_ := _object(root, bin_)) is None:
            yield _Step("object:missing", root, "The verb has no object.")
        else:
            yield _test_reference(object_) if bin_ in MENTAL_BINS else self._test_concreteness(object_)

    def _listed(self, verb: Token) -> str | None:
        """The verb as the bins list it: with its particle ("end up"), or else alone."""
        lemma = verb.lemma_.lower()
        phrasal = (f"{lemma} {child.lower_}" for child in verb.rights if child.dep_ == "prt")
        return next((form for form in (*phrasal, lemma) if form in self.verbs), None)

    def _test_concreteness(self, word: Token) -> _Step:
        rating, threshold = self.concreteness.rating(word.text, word.lemma_), self.concreteness.threshold
        if rating is None:
            return _Step("object:unrated", word, "The object has no concreteness rating.")
        kind, side = ("abstract", "below") if rating < threshold else ("concrete", "not below")
        note = f"The object is {kind}: its concreteness, {rating:g}, is {side} {threshold:g}."
        return _Step(f"object:{kind}:{rating:g}", word, note)

    def _belief(self, label: str, root: Token, step: _Step) -> Belief:
        """The model itself gives only a label. We read the trait from the object, and change no label."""
        object_ = step.word
        if object_.dep_ in _CLAUSES:
            head = _child(object_, _PREDICATES) or object_
        elif object_.lower_ in _AUTHOR:
            head = _child(root, _PREDICATES) or root  # "I hate myself"
        else:
            head = object_
        first = min((word.i for word in head.lefts if word.dep_ in ("amod", "compound")), default=head.i)
        trait = head.doc[first : head.i + 1]
        negators = sum(_is_negator(child) for word in {root, object_, head} for child in word.children)
        negated = negators % 2 == 1
        total = sum(self.valence.get(word.lower_) or self.valence.get(word.lemma_, 0) for word in trait)
        valence = ((total > 0) - (total < 0)) * (-1 if negated else 1)
        return Belief(label, trait.text.lower(), negated, valence, step.id, trait.start_char, trait.end_char)


def _child(word: Token, relations: Iterable[str]) -> Token | None:
    """The word's first child in the first of the relations that it has."""
    return next((child for relation in relations for child in word.children if child.dep_ == relation), None)


def _object(verb: Token, bin_: str) -> Token | None:
    """The direct object, the predicate noun or adjective, or the complement clause."""
    found = [_child(verb, ("dobj", *_PREDICATES)), *(word for word in verb.rights if word.dep_ in _CLAUSES)]
    if bin_ in MENTAL_BINS:
        found.append(_child(verb, _CLAUSES))  # "I'm lazy, I think"; before other verbs, a clause is a run-on
        found += (word for word in verb.rights if word.lower_ == "myself")  # often parsed as an adverbial
        found += (
            _child(word, ("pobj",)) for word in verb.rights if word.dep_ == "prep"
        )  # "believe in myself"
    return next((word for word in found if word is not None), None)


def _test_reference(word: Token) -> _Step:
    if word.lower_ in _AUTHOR:
        return _Step("object:self", word, "The object is the author.")
    if (subject := _child(word, SUBJECTS)) and subject.lower_ in _AUTHOR:
        return _Step("object:self", word, "The object is a clause about the author.")
    return _Step("object:other", word, "The object is something other than the author.")


def _is_negator(word: Token) -> bool:
    return word.dep_ == "neg" or (word.dep_ == "det" and word.lower_ == "no")


def _end(word: Token) -> int:
    return word.idx + len(word)


def _verbnet_classes(bin_: str) -> dict[str, str]:
    """In the shipped lists, each verb's comment is its class."""
    lines = read_text(LEXICONS / "self_belief" / f"verbs_{bin_}.txt").splitlines()
    return {verb.strip(): source.strip() for verb, _, source in (line.partition("#") for line in lines)}


def check_bins(verbnet: Mapping[str, Sequence[str]]) -> None:
    if not isinstance(verbnet, Mapping):
        raise UsageError('Give `verbnet` as the classes of each bin, such as {"affective": ["admire-31.2"]}.')
    for bin_ in verbnet:
        check_choice("bin", bin_, BINS)


def _chosen_verbs(bin_: str, names: Sequence[str], lexicons: str | PathLike[str] | None) -> dict[str, str]:
    """The verbs of the user's classes, each with the first that holds it, and of their lists for the bin."""
    lists = Path(lexicons).glob(f"verbs_{bin_}.*txt") if lexicons else ()
    own = {verb: _OWN_VERB for path in lists for verb in read_words(path)}
    groups = verb_classes([names] if isinstance(names, str) else names)
    return own | {verb: group.name for group in reversed(groups) for verb in group.words}


def load(
    task: Task,
    name: str,
    *,
    lexicons: str | PathLike[str] | None = None,
    norms: str | PathLike[str] | None = None,
    concreteness_threshold: float | None = None,
    verbnet: Mapping[str, Sequence[str]] | None = None,
    parser: str = DEFAULT_PARSER,
) -> TheoreticalLabeller:
    """`verbnet` gives bins the user's classes of VerbNet in place of ours."""
    check_bins(verbnet := verbnet or {})
    words = load_rulebook(task, lexicons=lexicons).words
    verbs: dict[str, tuple[str, str]] = {}
    for bin_ in BINS:
        chosen = bin_ in verbnet
        classes = _chosen_verbs(bin_, verbnet[bin_], lexicons) if chosen else _verbnet_classes(bin_)
        for verb in sorted(classes if chosen else words[f"verbs_{bin_}"]):
            verbs.setdefault(verb, (bin_, classes.get(verb, _OWN_VERB)))
    positive, negative = words["positive"], words["negative"]
    valence = {word: 1 if word in positive else -1 for word in sorted(positive ^ negative)}
    return TheoreticalLabeller(verbs, valence, load_concreteness(norms, concreteness_threshold), parser, name)


def restore(saved: Saved, *, parser: str | None = None) -> TheoreticalLabeller:
    config = saved.config
    verbs = {verb: (entry[0], entry[1]) for verb, entry in config["verbs"].items()}
    concreteness = Concreteness.from_dict(config["concreteness"])
    return TheoreticalLabeller(
        verbs, dict(config["valence"].items()), concreteness, parser or config["parser"], str(saved.folder)
    )
