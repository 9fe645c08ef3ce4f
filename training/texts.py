"""The texts that the shipped models learn from: the public sets, and synthetic ones."""

import csv
import gzip
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from lingrules import registry
from lingrules.core import Task
from lingrules.io.reading import read_texts
from lingrules.models.storage import text_hashes
from lingrules.models.teaching import Taught, units
from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset, Example, Judgement, Mark
from lingrules.tasks.labelled import read_labelled
from lingrules.tasks.public import PublicSet, catalogue
from training.made_examples import quoted, unclaimed_beliefs

HERE = Path(__file__).parent
MIN_COUNT = 3  # a feature of fewer texts could give one of them away
_FOLDS = 14  # one is held out
_LONGEST_QUOTED = 200  # characters


def public_sets(task: Task, use: str) -> list[PublicSet]:
    return [each for each in catalogue().values() if (each.task, each.use) == (task, use)]


def scores_file(task: Task) -> Path:
    return HERE / "scores" / f"{task.name}.npz"


@dataclass
class Texts:
    """Each part is read when a recipe first asks for it. None holds a test text."""

    task: Task

    @cached_property
    def real(self) -> Dataset:
        return self._labelled([each.get() for each in public_sets(self.task, "training")])

    @cached_property
    def synthetic(self) -> Dataset:
        return self._labelled(
            sorted(HERE.glob("humility_*.csv" if self.task == HUMILITY else "survey_*.csv"))
        )

    @cached_property
    def hard_stances(self) -> Dataset:
        """More synthetic texts for humility's `linear`, which needs more than a transformer does."""
        return self._labelled([HERE / "hard_stances.csv"])

    @cached_property
    def unlabelled(self) -> list[str]:
        texts = self._read("teaching")
        return [texts[at] for at in self._untested(texts)]

    @cached_property
    def taught(self) -> Taught:
        return self.scored(self.unlabelled)

    @cached_property
    def further(self) -> Dataset:
        """The sentences of the unlabelled texts that a language model labelled. Each is known by its hash."""
        with gzip.open(HERE / "labels" / f"{self.task.name}.csv.gz", "rt") as file:
            rows = {int(row["hash"], 16): row for row in csv.DictReader(file)}
        sentences = list(dict.fromkeys(units(self.task, self.unlabelled)))
        examples = [
            Example(
                text,
                (Judgement(row["label"]),),
                marks=tuple(Mark(**m) for m in json.loads(row["beliefs"] or "[]")),
            )
            for text, key in zip(sentences, text_hashes(sentences).tolist(), strict=True)
            if (row := rows.pop(key, None))
        ]
        return Dataset(self.task, examples)

    def scored(self, texts: list[str]) -> Taught:
        """The shipped transformer's scores. While they are kept in training/scores, it need not run."""
        return registry.teach(self.task, "transformer", texts, scores_file(self.task))

    def with_synthetic(self, real: Dataset) -> Dataset:
        """Also some texts again, as what the author only reports or quotes."""
        both = real + self.synthetic
        if self.task == HUMILITY:
            coded = [e.text for e in both.examples if e.judgements[0].codes and len(e.text) < _LONGEST_QUOTED]
            made, nothing = quoted(coded[::5]), Judgement("neutral", ())
        else:
            explicit = [e.text for e in self.synthetic.examples if e.judgements[0].label == "explicit"]
            made, nothing = unclaimed_beliefs(explicit), Judgement("none")
        return both + Dataset(self.task, [Example(text, (nothing,), source="made") for text in made])

    def split(self, folds: int = _FOLDS) -> tuple[Dataset, Dataset]:
        """The real texts to train on, and whole groups of them on which to choose settings."""
        held = self.real.folds(folds)[0]
        return self.real.subset(np.setdiff1d(range(len(self.real)), held)), self.real.subset(held)

    def _labelled(self, paths: list[Path]) -> Dataset:
        dataset = read_labelled(paths, self.task)
        return dataset.subset(self._untested(dataset.texts))

    def _read(self, use: str) -> list[str]:
        return list(filter(None, read_texts([each.get() for each in public_sets(self.task, use)], "text")))

    def _untested(self, texts: list[str]) -> np.ndarray:
        """A few stock replies occur among the test texts too."""
        return np.flatnonzero(~np.isin(text_hashes(texts), self._tested))

    @cached_property
    def _tested(self) -> np.ndarray:
        return text_hashes(self._read("testing"))
