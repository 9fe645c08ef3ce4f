"""Tasks, predictions with their evidence, and what every labeller offers."""

from __future__ import annotations

import re
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.errors import LingrulesError, suggest

if TYPE_CHECKING:
    import numpy as np
    from spacy.tokens import Doc

# A task of codes alone has these two labels inside, and shows them nowhere.
CODED, UNCODED = "any code", "no code"


class Code(NamedTuple):
    """One entry of a codebook."""

    label: str  # the label that it counts for
    name: str
    description: str = ""
    example: str = ""


@dataclass(frozen=True, eq=False)
class Task:
    """What is measured."""

    name: str
    meanings: Mapping[str, str]  # of the labels, in order
    codebook: Mapping[str, Code] = field(default_factory=dict, repr=False)
    description: str = ""
    title: str = ""
    aliases: Mapping[str, str] = field(default_factory=dict, repr=False)  # other spellings of the labels
    nothing: str | None = None  # the label that is given when nothing is found, if there is such a one
    mask_quotes: bool = False  # whether words in quotation marks count as someone else's
    folder: Path | None = None  # with its rules and word lists; a task that a model embeds has none
    default_model: str = "rules"
    finds_beliefs: bool = False  # and so is scored by sentence

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.meanings)

    @cached_property
    def findings(self) -> tuple[str, ...]:
        """The labels that mean that something was found."""
        return tuple(label for label in self.labels if label != self.nothing)

    @cached_property
    def has_labels(self) -> bool:
        return self.labels != (CODED, UNCODED)

    @cached_property
    def codes(self) -> dict[str, str]:
        """Each code's label."""
        return {code: entry.label for code, entry in self.codebook.items()}

    def __eq__(self, other: object) -> bool:
        """Rewording a description leaves the task the same."""
        own = self.name, self.labels, self.codes
        return isinstance(other, Task) and own == (other.name, other.labels, other.codes)

    def __hash__(self) -> int:
        return hash(self.name)

    def parse_label(self, value: object) -> str:
        """The label that a cell of a labelled file stands for."""
        known = {**self.aliases, **{label.lower(): label for label in self.labels}}
        key = str(value).strip().lower()
        if label := known.get(key) or known.get(key.removesuffix(".0")):
            return label
        raise LingrulesError(f"{value!r} is not a {self.name} label. {suggest(value, self.labels)}")

    def parse_codes(self, value: str | Iterable[str]) -> tuple[str, ...]:
        """The codes in a list or in a cell such as `APB;SO`, in the codebook's order."""
        known = set(map(str.upper, self.codes))
        cells = [value] if isinstance(value, str) else value
        codes = {code.upper() for cell in cells for code in split_codes(cell, known)}
        if unknown := sorted(codes - known):
            raise LingrulesError(
                f"{unknown[0]!r} is not a {self.name} code. {suggest(unknown[0], self.codes)}"
            )
        return tuple(code for code in self.codes if code.upper() in codes)

    def label_of(self, found: Iterable[str]) -> str | None:
        """The label with the most codes, or votes by name. None at all, or a tie, gives `nothing`."""
        votes = [self.codes.get(name, name) for name in found]
        counts = list(map(votes.count, self.labels))
        most = max(counts)
        return self.labels[counts.index(most)] if counts.count(most) == 1 else self.nothing

    def by_count(self, found: Iterable[str], **parts: Any) -> Prediction:
        """A prediction with the label of these codes or votes."""
        return Prediction(label := self.label_of(found), "ok" if label else "undecided", **parts)


def split_codes(cell: str, known: Collection[str] = ()) -> Iterator[str]:
    """The codes in a cell. Spaces part them, unless they stand inside a name, as in `Warm tone`."""
    for part in filter(None, map(str.strip, re.split("[;,]", cell))):
        for name in [part] if part.upper() in known else re.split("[|#]", part):
            is_one = as_code(name).upper() in known if known else name.strip() and not name.isupper()
            yield from [as_code(name)] if is_one else name.split()


def as_code(name: str) -> str:
    return re.sub(r"[\s,;=]+", "_", name.strip())


@dataclass(frozen=True)
class Rule:
    """One rule. Its task's engine gives `pattern` a meaning; the examples are its tests."""

    id: str
    reason: str
    label: str  # or a code, where the task has codes
    pattern: Any
    matches: tuple[str, ...] = ()
    rejects: tuple[str, ...] = ()
    where: str = field(default="", compare=False)  # file and line
    is_strict: bool = field(default=True, compare=False)  # whether a part that cannot match is an error

    def error(self, message: str) -> LingrulesError:
        return LingrulesError(f"{self.where or 'Saved rules'}: rule {self.id!r}: {message}")

    def never_fires(self, cause: str) -> None:
        if self.is_strict:
            raise self.error(cause)
        warnings.warn(str(self.error(cause)), stacklevel=2)


class Evidence(NamedTuple):
    """A stretch of text, and the rule or feature (`id`) that ties it to a label or code."""

    id: str
    label: str
    start: int
    end: int
    note: str = ""  # the reason, in a sentence
    counts: bool = True  # or else it was overruled, or is too weak alone


class Belief(NamedTuple):
    """One self belief. The offsets are those of its trait words."""

    label: str
    trait: str
    negated: bool
    valence: int  # of the belief as stated: "not patient" is -1
    rule: str
    start: int
    end: int
    dimension: str = ""  # what the statement is about, such as extraversion or worth
    pole: str = ""  # high or low; the dimension `other` has none
    note: str = ""  # why it has that valence and dimension, in a sentence
    mood: bool = False  # whether it is only a bare present feeling, such as "I am anxious"


class Sentence(NamedTuple):
    """The result for one sentence that a self-belief model scored."""

    label: str
    probs: dict[str, float] | None
    start: int
    end: int


class Prediction(NamedTuple):
    """The result for one text. Without a label, `status` says why."""

    label: str | None
    status: str = "ok"
    probs: dict[str, float] | None = None
    codes: tuple[str, ...] | None = None  # None from a model without codes
    code_probs: dict[str, float] | None = None
    evidence: tuple[Evidence, ...] = ()
    beliefs: tuple[Belief, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    words: int = 0  # how many the model read

    def moved(self, move: Callable[[int, int], tuple[int, int]]) -> Prediction:
        """The same prediction with each pair of offsets passed through `move`."""

        def each(items: tuple[Any, ...]) -> tuple[Any, ...]:
            spans = [move(item.start, item.end) for item in items]
            return tuple(item._replace(start=s, end=e) for item, (s, e) in zip(items, spans, strict=True))

        return self._replace(
            evidence=each(self.evidence), beliefs=each(self.beliefs), sentences=each(self.sentences)
        )

    def shifted(self, by: int) -> Prediction:
        """The same prediction with `by` added to each offset."""
        if by and (self.evidence or self.beliefs or self.sentences):
            return self.moved(lambda start, end: (start + by, end + by))
        return self


class Term(NamedTuple):
    """What one feature of a text adds to one score."""

    name: str
    value: float
    contribution: float
    spans: list[tuple[int, int]]


class Score(NamedTuple):
    """One label's or code's score for a text: the intercept plus all contributions."""

    target: str
    score: float
    probability: float
    threshold: float | None  # the probability from which a code is given
    intercept: float
    terms: list[Term]  # largest contribution first
    lacks_support: bool = False  # whether no one passage adds enough for the code to be given


class Scored(NamedTuple):
    """A model's arithmetic for one sentence, or for the whole text."""

    start: int
    end: int
    scores: list[Score]
    cues: Mapping[str, list[tuple[int, int]]] = {}  # where rules match, counted from `start`


class Coefficients(NamedTuple):
    """A row of weights per feature, and a column per label or code."""

    features: Sequence[str]
    targets: Sequence[str]
    weights: np.ndarray
    intercepts: np.ndarray


class Labeller(ABC):
    """Turns cleaned texts into predictions whose offsets index those texts.

    `labelling.label_texts` does the cleaning, and maps the offsets back. Labellers can be pickled.
    """

    task: Task
    name: str
    parser: str | None = None  # the spaCy pipeline that it parses with, if it needs a parse
    remote = False  # whether each text is sent to a server, perhaps at a price
    uses_all_cores = False  # or a GPU, so that further processes would only crowd it
    reads_context = False  # whether it heeds what a text replies to
    keeps_quotes = False  # whether it reads the lines that are marked as other people's
    follows_flowchart = False  # whether its evidence is a path through the theoretical model

    @property
    def rules(self) -> Sequence[Rule]:
        """The rules that it goes by, or has among its features."""
        return ()

    @property
    def emoji(self) -> frozenset[str]:
        """The emoji that its rules or word lists name, which cleaning must leave in the text."""
        return frozenset()

    @property
    def coefficients(self) -> Coefficients | None:
        return None

    def breakdown(self, text: str) -> list[Scored]:
        """The arithmetic behind each scored part of a cleaned text, if the model adds up weights."""
        return []

    @property
    def possible_labels(self) -> Sequence[str]:
        return self.task.labels

    @abstractmethod
    def predict(self, texts: Sequence[str]) -> list[Prediction]: ...

    def predict_docs(self, docs: Sequence[Doc]) -> list[Prediction]:
        """As `predict`, but a labeller that needs a parse uses the one in the docs."""
        return self.predict([doc.text for doc in docs])

    def predict_in_context(self, texts: Sequence[str], contexts: Sequence[str]) -> list[Prediction]:
        """As `predict`, given what each text replies to. Most labellers ignore that."""
        return self.predict(texts)

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        """Which of these raw texts are known to have been among the training texts."""
        return [False] * len(texts)

    @abstractmethod
    def describe(self) -> dict[str, Any]:
        """Facts for manifests and reports, as JSON.

        They include `hash`, which changes with anything that could change a label, and `size_bytes`.
        """

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write a model folder from which `registry.load` makes an equal labeller."""
