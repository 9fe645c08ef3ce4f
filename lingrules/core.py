"""Tasks, predictions with their evidence, and what every labeller offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.errors import LingrulesError, check_choice, suggest

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass(frozen=True)
class Task:
    """What is measured. The last label means that nothing was found."""

    name: str
    labels: tuple[str, str, str]
    default_model: str = field(compare=False)
    aliases: Mapping[str, str] = field(compare=False, repr=False)  # the papers' spellings
    codes: Mapping[str, str] = field(compare=False, repr=False)  # each code's label

    def parse_label(self, value: object) -> str:
        """The label that a cell of a labelled file stands for."""
        key = str(value).strip().lower().removesuffix(".0")
        label = self.aliases.get(key, key)
        if label not in self.labels:
            raise LingrulesError(f"{value!r} is not a {self.name} label. {suggest(value, self.labels)}")
        return label

    def parse_codes(self, value: str | Iterable[str]) -> tuple[str, ...]:
        """The codes in a list or in a cell such as `APB;SO`, in the codebook's order."""
        parts = value.replace(";", " ").replace(",", " ").split() if isinstance(value, str) else value
        codes = {part.upper() for part in parts}
        if unknown := sorted(codes - set(self.codes)):
            raise LingrulesError(
                f"{unknown[0]!r} is not a {self.name} code. {suggest(unknown[0], self.codes)}"
            )
        return tuple(code for code in self.codes if code in codes)

    def label_of(self, codes: Iterable[str]) -> str:
        """The side with more codes; no code, or a tie, gives the last label."""
        first, second, neither = self.labels
        lead = sum(1 if self.codes[code] == first else -1 for code in codes)
        return first if lead > 0 else second if lead < 0 else neither


SELF_BELIEF = Task(
    name="self_belief",
    labels=("explicit", "implicit", "none"),
    default_model="rules",
    aliases={"0": "none", "1": "explicit", "2": "implicit", "neither": "none"},
    codes={},
)
HUMILITY = Task(
    name="humility",
    labels=("humble", "arrogant", "neutral"),
    default_model="linear",
    aliases={"ih": "humble", "ia": "arrogant", "ne": "neutral"},
    codes=dict.fromkeys(("APB", "RDP", "EM", "RL", "RB", "SO", "MF"), "humble")
    | dict.fromkeys(("DAL", "CDP", "CA", "AH", "DP", "UC"), "arrogant"),
)
TASKS = {task.name: task for task in (SELF_BELIEF, HUMILITY)}


def get_task(name: str) -> Task:
    check_choice("task", name, TASKS)
    return TASKS[name]


class Evidence(NamedTuple):
    """A stretch of text, and the rule or feature (`id`) that ties it to a label or code."""

    id: str
    label: str
    start: int
    end: int
    note: str = ""  # the reason, in a sentence


class Belief(NamedTuple):
    """One self belief. The offsets are those of its trait words."""

    label: str
    trait: str
    negated: bool
    valence: int  # of the belief as stated: "not patient" is -1
    rule: str
    start: int
    end: int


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


class Labeller(ABC):
    """Turns cleaned texts into predictions whose offsets index those texts.

    `labelling.label_texts` does the cleaning, and maps the offsets back. Labellers can be pickled.
    """

    task: Task
    name: str
    parser: str | None = None  # the spaCy pipeline that it parses with, if it needs a parse
    remote = False  # whether each text is sent to a server, perhaps at a price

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
