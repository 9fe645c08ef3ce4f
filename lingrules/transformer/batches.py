"""What each step of fine-tuning learns from. It depends only on the seed and the step's number."""

import math
import warnings
from collections.abc import Sequence
from random import Random

import numpy as np
import torch

from lingrules.tasks.dataset import Example
from lingrules.transformer.network import Network, Window
from lingrules.transformer.settings import Settings
from lingrules.transformer.swapping import swap_groups

_SORTED_TOGETHER = 50  # batches
Batch = tuple[list[Window], list[int]]  # the windows, and the index of each one's text


def targets_of(examples: Sequence[Example], outputs: Sequence[str]) -> torch.Tensor:
    """The share of each text's coders who chose each output."""
    return torch.tensor([example.shares(outputs) for example in examples])


def base_rates(targets: torch.Tensor) -> torch.Tensor:
    return (targets.sum(dim=0) + 1) / (len(targets) + 2)


class Batches:
    """Shuffled batches, pass after pass, each of windows of like length so that little is padding."""

    def __init__(self, network: Network, texts: Sequence[str], settings: Settings, seed: int) -> None:
        self._network, self._texts, self._settings, self._random = network, texts, settings, Random(seed)
        windows, owners = network.windows(texts)
        if long := (np.bincount(owners) > 1).sum():
            warnings.warn(
                f"The limit of {network.window} tokens is passed by {long} of the training texts. "
                "Each is split into windows that share its label.",
                stacklevel=2,
            )
        self.per_epoch = math.ceil(len(windows) / settings.batch_size)
        self.steps = min(settings.epochs * self.per_epoch, settings.max_steps or 2**62)
        self._first, self._epoch = 0, self._next_epoch()

    def __getitem__(self, step: int) -> Batch:
        """Steps are asked for in rising order."""
        while step >= self._first + len(self._epoch):
            self._first, self._epoch = self._first + len(self._epoch), self._next_epoch()
        return self._epoch[step - self._first]

    def _next_epoch(self) -> list[Batch]:
        size, random, texts = self._settings.batch_size, self._random, self._texts
        if self._settings.swap_groups:
            texts = [swap_groups(text, random) for text in texts]
        windows, owners = self._network.windows(texts)
        order, batches = random.sample(range(len(windows)), len(windows)), []
        for start in range(0, len(order), pool := size * _SORTED_TOGETHER):
            like = sorted(order[start : start + pool], key=lambda index: len(windows[index]["input_ids"]))
            batches += [like[at : at + size] for at in range(0, len(like), size)]
        random.shuffle(batches)
        return [
            ([windows[index] for index in batch], [owners[index] for index in batch]) for batch in batches
        ]
