"""The texts that a transformer trains on, and those held out to stop it in time."""

import math
import random
from collections import Counter

from lingrules.errors import LingrulesError
from lingrules.models.lessons import lessons
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.cleaning import clean

_MOST_HELD_OUT = 800


def _cleaned(dataset: Dataset) -> list[Example]:
    cleaned = (example._replace(text=clean(example.text).text) for example in lessons(dataset).examples)
    return [example._replace(group=example.group or example.text) for example in cleaned if example.text]


def split(dataset: Dataset, held_out: Dataset | None, seed: int) -> tuple[list[Example], list[Example]]:
    """Cleaned examples to train on, and those held out: by default a tenth, up to 800, in whole groups."""
    examples = _cleaned(dataset)
    Dataset(dataset.task, examples).check_trainable()
    if held_out:
        return examples, _cleaned(held_out)
    sizes = Counter(example.group for example in examples)
    if len(sizes) < 2:
        raise LingrulesError(
            "All the texts are in one group, so none can be held out for early stopping. "
            "Name another --group-column, or add texts."
        )
    room = min(_MOST_HELD_OUT, math.ceil(len(examples) / 10))
    held = set()
    for group in random.Random(seed).sample(list(sizes), len(sizes)):
        if sizes[group] <= room:
            held.add(group)
            room -= sizes[group]
    held = held or {min(sizes, key=sizes.__getitem__)}
    return [e for e in examples if e.group not in held], [e for e in examples if e.group in held]
