"""Labelling one batch and encoding its rows: the work that can be done in any process."""

import pickle
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

from lingrules.core import UNCODED, Labeller, Prediction
from lingrules.io.columns import belief_cells, result_cells, sentence_cells
from lingrules.io.table import Row
from lingrules.io.writers import Writer
from lingrules.models.labelling import label_sentences, label_texts
from lingrules.run.inputs import Batch, Position
from lingrules.run.settings import Settings
from lingrules.run.tally import Tally, least_keys
from lingrules.text.language import count_foreign

_BAD_RECORD = Prediction(None, "bad_record")
_Labelled = tuple[list[Row], list[list[Any]], list[Prediction]]
_ID = re.compile(r"(?:.*[ _.])?(?:id|ID|Id)|.*[a-z]I[dD]|file")
_SCATTER = 0.618033988749895  # spreads the keys of one text's sentences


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
        if self.labeller.task.has_labels:
            tally.labels = Counter(prediction.label for prediction in predictions if prediction.label)
        else:
            coded = (each.codes or [UNCODED] for each in predictions if each.label)
            tally.labels = Counter(chain.from_iterable(coded))
        tally.not_english = count_foreign(batch.texts)
        tally.examples = least_keys(tally.examples)
        return Block([self.writer.encode(rows, results)], tally, batch.end, batch.share_read)

    def _predict(self, batch: Batch) -> list[Prediction]:
        predictions = label_texts(
            self.labeller, batch.texts, contexts=batch.contexts or None, max_length=self.settings.max_length
        )
        for index in batch.broken:
            predictions[index] = _BAD_RECORD
        if batch.keys:
            for index, prediction in enumerate(predictions):
                self._offer(batch, index, prediction)
        return predictions

    def _offer(self, batch: Batch, index: int, found: Prediction, sentence: int | None = None) -> None:
        """A row for the page of explanations."""
        if found.label and (found.beliefs or self.settings.unit != "belief"):
            result = found.label if self.labeller.task.has_labels else (*(found.codes or ()), found.label)[0]
            cells = batch.rows[index].items()
            ids = (f"{name} {cell}" for name, cell in cells if _ID.fullmatch(name) and cell)
            place = ", ".join([f"row {batch.numbers[index] + 1:,}", *islice(ids, 1)])
            key = (batch.keys[index] + (sentence or 0) * _SCATTER) % 1
            batch.tally.examples.append([key, result, place, batch.texts[index], sentence])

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
        for index, (number, row, text) in enumerate(zip(batch.numbers, batch.rows, batch.texts, strict=True)):
            for start, end, prediction in found[index]:
                if batch.keys:
                    self._offer(batch, index, prediction, start)
                rows.append(row)
                results.append(sentence_cells(self.labeller.task, number, text, start, end, prediction))
                predictions.append(prediction)
        return rows, results, predictions


@lru_cache(maxsize=1)
def load_job(pickled: bytes) -> Job:
    """Once in each worker, whatever the number of its tasks."""
    return pickle.loads(pickled)
