"""One pass over a corpus in one process, for the commands that pick some of its rows."""

import warnings
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lingrules.io.table import BrokenInput, Row
from lingrules.run.inputs import Input, Piece, Position
from lingrules.run.runner import Progress
from lingrules.run.tally import Tally


class Entry(NamedTuple):
    key: float  # random; a sample is the entries with the least keys
    number: int  # of the row, counted from 0 over all files
    row: Row
    text: str | None
    context: str


class Search:
    """If an input breaks off, the batches end there, and `fault` says why."""

    def __init__(self, inputs: list[Input], progress: Progress) -> None:
        self.inputs, self.progress = inputs, progress
        self.tally, self.dropped, self.fault = Tally(), Counter[str](), ""

    def batches(self) -> Iterator[list[Entry]]:
        try:
            for source in self.inputs:
                yield from self._in_file(source)
        except BrokenInput as error:
            self.fault = str(error)

    def _in_file(self, source: Input) -> Iterator[list[Entry]]:
        before = self.tally.read
        for batch in Piece(source).batches(Position(), before, 1.0):
            warned = len(self.tally.warnings)
            self.tally += batch.tally
            self.dropped.update({"--where": batch.tally.filtered_out, "bad_record": len(batch.broken)})
            for message in self.tally.warnings[warned:]:
                warnings.warn(message, stacklevel=2)
            contexts = batch.contexts or [""] * len(batch.texts)
            rows = enumerate(zip(batch.numbers, batch.rows, batch.texts, contexts, strict=True))
            yield [
                Entry(source.random_key(number - before), number, row, text, context)
                for index, (number, row, text, context) in rows
                if index not in batch.broken
            ]
            share = batch.share_read and (source.index + batch.share_read) / len(self.inputs)
            self.progress(self.tally.read, share)
