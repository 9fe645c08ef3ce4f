"""Labelled texts, for training and for evaluation."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from math import nan
from typing import NamedTuple

from lingrules.core import CODED, Task
from lingrules.errors import LingrulesError


class Judgement(NamedTuple):
    """What one annotator made of one text. `codes` is None where only labels were given."""

    label: str
    codes: tuple[str, ...] | None = None


class Mark(NamedTuple):
    """The words that show a code or a belief. They have no offsets if they were not found in the text."""

    start: int | None
    end: int | None
    code: str = ""
    strength: int = 2  # 2 is clear, and 1 is arguable
    valence: int = 0
    dimension: str = ""
    pole: str = ""

    def overlap(self, start: int, end: int) -> int:
        """How many characters it shares with a stretch."""
        return max(min(end, self.end or 0) - max(start, self.start or 0), 0)


class Example(NamedTuple):
    text: str  # raw, not yet cleaned
    judgements: tuple[Judgement, ...]  # one per annotator; training learns from them all
    group: str | None = None  # examples of one group stay in one fold
    context: str = ""  # what the text replies to
    source: str = ""  # the name of its file
    weight: float = 1.0  # in training, it counts as this many examples
    marks: tuple[Mark, ...] | None = None  # None where its file marks no words
    coders: tuple[str, ...] = ()  # who gave each judgement, if that is known

    def shares(self, names: Iterable[str]) -> list[float]:
        """The share of its coders who gave each of these labels or codes."""
        given = [{judgement.label, *(judgement.codes or ())} for judgement in self.judgements]
        return [sum(name in each for each in given) / len(given) for name in names]

    def code_shares(self, codes: Collection[str]) -> list[float]:
        """The same among those who gave codes, and NaN if none did."""
        coded = self._replace(judgements=tuple(j for j in self.judgements if j.codes is not None))
        return coded.shares(codes) if coded.judgements else [nan] * len(codes)


@dataclass(frozen=True)
class Dataset:
    task: Task
    examples: Sequence[Example]

    def __len__(self) -> int:
        return len(self.examples)

    def __add__(self, other: Dataset) -> Dataset:
        return Dataset(self.task, [*self.examples, *other.examples])

    @property
    def texts(self) -> list[str]:
        return [example.text for example in self.examples]

    @property
    def has_codes(self) -> bool:
        return all(j.codes is not None for example in self.examples for j in example.judgements)

    @property
    def teaches_codes(self) -> bool:
        """Whether the codes are known for some texts of each label."""
        judgements = [judgement for example in self.examples for judgement in example.judgements]
        known = {judgement.label for judgement in judgements if judgement.codes is not None}
        return bool(self.task.codes) and known == {judgement.label for judgement in judgements}

    def subset(self, indices: Iterable[int]) -> Dataset:
        return Dataset(self.task, [self.examples[index] for index in indices])

    def without_codes(self) -> Dataset:
        if not self.task.has_labels:
            raise LingrulesError(f"The task {self.task.name} has only codes. Leave out --label-only.")
        examples = [
            e._replace(judgements=tuple(Judgement(j.label) for j in e.judgements)) for e in self.examples
        ]
        return Dataset(self.task, examples)

    def folds(self, count: int, seed: int = 0) -> list[list[int]]:
        """The indices of each test fold: seeded, stratified by label, and never splitting a group."""
        from sklearn.model_selection import StratifiedGroupKFold

        labels = [example.judgements[0].label for example in self.examples]
        groups = [example.group or f"row {row}" for row, example in enumerate(self.examples)]
        if count > (most := min(len(set(groups)), max(map(labels.count, set(labels)), default=0))):
            raise LingrulesError(f"There are too few texts or groups for {count} folds. Use at most {most}.")
        splitter = StratifiedGroupKFold(count, shuffle=True, random_state=seed)
        with warnings.catch_warnings(action="ignore"):  # a rare label is no fault: predictions are pooled
            return [test.tolist() for _, test in splitter.split(labels, labels, groups)]

    def check_trainable(self) -> None:
        labels = {judgement.label for example in self.examples for judgement in example.judgements}
        if len(labels) < 2 and (self.task.has_labels or labels != {CODED}):
            found = f"only one class, {labels.pop()!r}" if labels else "no labelled text"
            raise LingrulesError(f"The training data has {found}. Add texts of at least two classes.")


def warn_of_numbers(task: Task, labels: Iterable[object]) -> None:
    """A file of 0 and 1 is more often some other construct than two of this task's numbered labels."""
    found = {str(label).strip().removesuffix(".0") for label in labels} - {""}
    if found == {"0", "1"} and found < task.aliases.keys():
        warnings.warn(
            f"The labels 0 and 1 are read as {task.name}'s {task.aliases['0']} and {task.aliases['1']}. "
            "If they stand for something else, make a task with `lingrules task new FOLDER --from FILE`.",
            stacklevel=3,
        )
