"""The texts of a corpus that are most worth coding. Only those are held in memory."""

import hashlib
import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from lingrules.core import CODED, Labeller, Prediction, Task
from lingrules.errors import UsageError
from lingrules.models.labelling import label_texts
from lingrules.models.storage import text_hashes
from lingrules.run.search import Entry
from lingrules.text.cleaning import clean

Measure = Callable[[Prediction], float]  # 0 means that the text is of no interest
RANDOM = "random"


def uncertainty(prediction: Prediction) -> float:
    """The entropy of the labels' probabilities, in bits."""
    if prediction.probs is None:
        raise UsageError(
            "--uncertain needs probabilities, and this model gives none. Train one that does with "
            "`lingrules train`, or search with --code or --label."
        )
    return -sum(chance * math.log2(chance) for chance in prediction.probs.values() if chance > 0)


def chance_of_code(code: str, prediction: Prediction) -> float:
    if prediction.codes is None:
        raise UsageError("This model gives labels and no codes. Search with --label, or name another model.")
    if prediction.code_probs:
        return prediction.code_probs.get(code, 0)
    return _support(prediction, {code}) if code in prediction.codes else 0


def chance_of_labels(task: Task, labels: Sequence[str], prediction: Prediction) -> float:
    if prediction.probs:
        return sum(prediction.probs.get(label, 0) for label in labels)
    targets = {*labels, *(code for code, label in task.codes.items() if label in labels)}
    return _support(prediction, targets) if prediction.label in labels else 0


def _support(prediction: Prediction, targets: set[str]) -> int:
    """Without probabilities, a text ranks by its pieces of evidence."""
    return max(1, sum(item.label in targets for item in prediction.evidence))


def measures_for(
    task: Task, codes: Sequence[str], labels: Sequence[str], uncertain: bool
) -> dict[str, Measure]:
    """A measure for each thing sought, by name. If none is named, any finding is sought."""
    if codes and not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Search with --label, or give another --task.")
    measures: dict[str, Measure] = {"uncertain": uncertainty} if uncertain else {}
    measures |= {code: partial(chance_of_code, code) for code in task.parse_codes(codes)}
    measures |= {label: partial(chance_of_labels, task, [label]) for label in map(task.parse_label, labels)}
    if not (measures or task.nothing):
        raise UsageError("Say what to seek, with --label, --code or --uncertain.")
    sought = f"not {task.nothing}" if task.has_labels else CODED
    return measures or {sought: partial(chance_of_labels, task, task.findings)}


class Ranked(NamedTuple):
    """Tuples of this kind compare by merit."""

    is_new: bool  # to the model
    score: float
    lot: bytes  # settles ties at random, and is the same for copies of a text
    earliness: int
    entry: Entry


class _Best:
    """The best distinct texts so far."""

    def __init__(self, size: int) -> None:
        self.size, self.heap, self.lots = size, list[Ranked](), set[bytes]()

    def offer(self, item: Ranked) -> None:
        if item.lot not in self.lots:
            self.lots.add(item.lot)
            heapq.heappush(self.heap, item)
            if len(self.heap) > self.size:
                self.lots.remove(heapq.heappop(self.heap).lot)


@dataclass
class Ranking:
    """Keeps the `top` texts by each measure. Without a labeller, it keeps a random sample."""

    top: int
    labeller: Labeller | None = None
    measures: Mapping[str, Measure] = field(default_factory=lambda: {RANDOM: lambda _: 1})
    seed: int = 0
    keep_duplicates: bool = False
    prefer_new: bool = True  # the model's training texts rank last
    skipped: frozenset[int] = frozenset()  # the hashes of texts that are coded already
    dropped: Counter[str] = field(default_factory=Counter, init=False)
    scored: int = field(default=0, init=False)

    def rank(self, batches: Iterable[list[Entry]]) -> dict[str, list[Ranked]]:
        """The best texts by each measure, best first."""
        best = {name: _Best(self.top) for name in self.measures}
        for batch in batches:
            # One text goes ahead, so that an unfit model is refused before a batch is paid for.
            for part in [batch] if self.scored else [batch[:1], batch[1:]]:
                for item, prediction in self._predict(part):
                    for name, measure in self.measures.items():
                        if score := measure(prediction):
                            best[name].offer(item._replace(score=score))
        return {name: sorted(found.heap, reverse=True) for name, found in best.items()}

    def _predict(self, batch: list[Entry]) -> Iterable[tuple[Ranked, Prediction]]:
        hashes = text_hashes(entry.text or "" for entry in batch).tolist()
        wanted = [(entry, key) for entry, key in zip(batch, hashes, strict=True) if key not in self.skipped]
        self.dropped["--skip"] += len(batch) - len(wanted)
        texts, contexts = [e.text or "" for e, _ in wanted], [e.context for e, _ in wanted]
        known = [False] * len(texts)
        if self.labeller is None:
            predictions = [Prediction(None, clean(text).status) for text in texts]
        else:
            predictions = label_texts(self.labeller, texts, contexts=contexts)
            known = self.labeller.trained_on(texts) if self.prefer_new else known
        for (entry, key), prediction, is_known in zip(wanted, predictions, known, strict=True):
            if prediction.status != "ok":
                self.dropped[prediction.status] += 1
                continue
            self.scored += 1
            identity = b"%d %d" % (self.seed, entry.number if self.keep_duplicates else key)
            lot = hashlib.blake2b(identity, digest_size=8).digest()
            yield Ranked(not is_known, 0, lot, -entry.number, entry), prediction
