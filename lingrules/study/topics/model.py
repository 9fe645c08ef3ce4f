"""A fitted topic model, and its folder."""

from __future__ import annotations

from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.explanations.explanation import heaviest
from lingrules.models.storage import MODEL_FILE, damaged, read_model, write_model
from lingrules.study.topics.factors import Factors
from lingrules.study.topics.words import Tokenizer

KIND = "topics"
TOP_WORDS = 10
_OPPOSED = 0.2  # the size from which a negative loading is shown


@dataclass(eq=False)
class TopicModel:
    """Topics that `fit_topics` found. `table` lists them, and `score_topics` measures their use."""

    task: Task
    settings: dict[str, Any]  # how it was fitted, and on how much text
    tokenizer: Tokenizer = field(repr=False)
    vocabulary: list[str] = field(repr=False)
    factors: Factors = field(repr=False)
    coherence: list[float] = field(repr=False)
    examples: dict[str, list[str]] = field(default_factory=dict, repr=False)  # never saved

    @property
    def names(self) -> list[str]:
        """The topics' names, largest first, as `score_topics` names its columns."""
        count = len(self.factors.shares)
        return [f"topic_{number:0{max(2, len(str(count)))}}" for number in range(1, count + 1)]

    @property
    def table(self) -> pd.DataFrame:
        """A row per topic: its share, coherence and top words, and any example sentences."""
        table = pd.DataFrame({"topic": self.names, "share": self.factors.shares.astype(float)})
        table["coherence"] = self.coherence
        table["words"] = [" ".join(self.words(name)) for name in self.names]
        if self.settings["method"] == "mem":
            opposed = (heaviest(-loadings - _OPPOSED, TOP_WORDS) for loadings in self.factors.weights)
            table["opposite_words"] = [" ".join(self.vocabulary[word] for word in words) for words in opposed]
        examples = pd.DataFrame([self.examples.get(name, []) for name in self.names])
        return table.join(examples.rename(columns=lambda number: f"example_{number + 1}"))

    def words(self, topic: str, count: int = TOP_WORDS) -> dict[str, float]:
        """The topic's heaviest words, with p(word | topic) for LDA and the loading for MEM.

        Args:
            topic: One of `names`, such as `topic_01`.
            count: The most words to give.
        """
        weights = self.factors.weights[self.names.index(topic)]
        return {self.vocabulary[word]: float(weights[word]) for word in heaviest(weights, count)}

    def measure(self, counts: csr_matrix) -> tuple[np.ndarray, np.ndarray]:
        """Each document's topic use times its weight, and that weight, so that both can be summed.

        Args:
            counts: How often each document has each word of `vocabulary`.
        """
        if self.settings["method"] == "mem":
            weights = counts.getnnz(axis=1).clip(max=1)
            return (counts.sign() @ self.factors.scoring.T + self.factors.offsets) * weights[:, None], weights
        totals = counts @ self.factors.scoring.T
        return totals, totals.sum(axis=1)

    def save(self, folder: str | PathLike[str]) -> None:
        """Write `model.json` and `arrays.npz`, which hold single words but no sentence.

        Args:
            folder: Where to write them.
        """
        config = {
            "settings": self.settings,
            "stop_words": sorted(self.tokenizer.stop_words),
            "negation": self.tokenizer.negation,
            "vocabulary": self.vocabulary,
        }
        arrays = self.factors._asdict() | {"coherence": np.array(self.coherence)}
        write_model(Path(folder), KIND, self.task, config, arrays)

    @classmethod
    def load(cls, folder: str | PathLike[str]) -> TopicModel:
        """Open saved topics.

        Args:
            folder: What `save` or `lingrules topics fit` wrote.
        """
        folder = Path(folder)
        if not (folder / MODEL_FILE).is_file() or (saved := read_model(folder)).kind != KIND:
            raise LingrulesError(
                f"{folder} holds no topics. Name a folder that `lingrules topics fit` wrote."
            )
        try:
            config = saved.config
            factors = Factors(*(saved.arrays[name] for name in Factors._fields))
            if factors.scoring.shape != (len(saved.arrays["coherence"]), len(config["vocabulary"])):
                raise ValueError("its two files do not belong together")
            tokenizer = Tokenizer(frozenset(config["stop_words"]), config["negation"])
            coherence = saved.arrays["coherence"].tolist()
            return cls(saved.task, config["settings"], tokenizer, config["vocabulary"], factors, coherence)
        except (KeyError, TypeError, ValueError) as error:
            raise damaged(folder, error) from error


Topics = TopicModel | str | PathLike[str]


def as_topic_model(topics: Topics) -> TopicModel:
    return topics if isinstance(topics, TopicModel) else TopicModel.load(topics)
