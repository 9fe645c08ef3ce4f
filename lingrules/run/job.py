"""Labelling one batch and encoding its rows: the work that can be done in any process."""

from __future__ import annotations

import pickle
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from lingrules.core import Labeller, Prediction
from lingrules.io.columns import belief_cells, result_cells, sentence_cells
from lingrules.io.table import Row
from lingrules.io.writers import Writer
from lingrules.models.labelling import label_sentences, label_texts
from lingrules.run.inputs import Batch, Position
from lingrules.run.settings import Settings
from lingrules.run.tally import EXAMPLES, Tally
from lingrules.text.language import count_foreign

_BAD_RECORD = Prediction(None, "bad_record")
_Labelled = tuple[list[Row], list[list[Any]], list[Prediction]]


class Block(NamedTuple):
    """Output that is ready to be appended."""

    chunks: Iterable[bytes]
    tally: Tally
    end: Position
    share_read: float | None


@dataclass(frozen=True)
class Job:
    labeller: Labeller
    settings: Settings
    writer: Writer

    def label(self, batch: Batch) -> Block:
        tally = batch.tally
        tally.late_keys = self.writer.layout.late_keys(batch.rows)
        with tally.catching_warnings():
            units = {"text": self._by_text, "sentence": self._by_sentence, "belief": self._by_belief}
            rows, results, predictions = units[self.settings.unit](batch)
        tally.statuses = Counter(prediction.status for prediction in predictions)
        tally.labels = Counter(prediction.label for prediction in predictions if prediction.label)
        tally.not_english = count_foreign(batch.texts)
        examples = zip(batch.keys, batch.texts, strict=False)  # there are keys only if examples are wanted
        limit = self.settings.max_length
        shown = sorted([key, text] for key, text in examples if text and len(text) <= limit)
        tally.examples = shown[:EXAMPLES]
        return Block([self.writer.encode(rows, results)], tally, batch.end, batch.share_read)

    def _predict(self, batch: Batch) -> list[Prediction]:
        predictions = label_texts(
            self.labeller, batch.texts, contexts=batch.contexts or None, max_length=self.settings.max_length
        )
        for index in batch.broken:
            predictions[index] = _BAD_RECORD
        return predictions

    def _by_text(self, batch: Batch) -> _Labelled:
        task, predictions = self.labeller.task, self._predict(batch)
        results = [result_cells(task, *pair) for pair in zip(batch.texts, predictions, strict=True)]
        return batch.rows, results, predictions

    def _by_belief(self, batch: Batch) -> _Labelled:
        predictions, task = self._predict(batch), self.labeller.task
        batch.tally.without_row = Counter(found.status for found in predictions if not found.beliefs)
        each = zip(batch.numbers, batch.texts, predictions, strict=True)
        return (
            [row for row, found in zip(batch.rows, predictions, strict=True) for _ in found.beliefs],
            [cells for item in each for cells in belief_cells(task, *item)],
            [Prediction(belief.label) for found in predictions for belief in found.beliefs],
        )

    def _by_sentence(self, batch: Batch) -> _Labelled:
        found = label_sentences(self.labeller, batch.texts, max_length=self.settings.max_length)
        for index in batch.broken:
            found[index] = [(0, 0, _BAD_RECORD)]
        rows, results, predictions = [], [], []
        for number, row, text, sentences in zip(batch.numbers, batch.rows, batch.texts, found, strict=True):
            for start, end, prediction in sentences:
                rows.append(row)
                results.append(sentence_cells(self.labeller.task, number, text, start, end, prediction))
                predictions.append(prediction)
        return rows, results, predictions


@lru_cache(maxsize=1)
def load_job(pickled: bytes) -> Job:
    """Once in each worker, whatever the number of its tasks."""
    return pickle.loads(pickled)
