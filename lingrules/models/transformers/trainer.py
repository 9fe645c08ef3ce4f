"""The steps of fine-tuning. Each depends only on the seed and its number, so a run can go on from any."""

import math
import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

import numpy as np
import torch
from torch.nn import functional

from lingrules.errors import LingrulesError, UsageError
from lingrules.models.transformers.checkpoints import Tensors
from lingrules.models.transformers.devices import enough_memory
from lingrules.models.transformers.labeller import HFLabeller
from lingrules.models.transformers.network import Window
from lingrules.models.transformers.settings import Settings
from lingrules.models.transformers.swapping import swap_groups
from lingrules.tasks.dataset import Example

_BATCHES_SORTED_TOGETHER = 50
_Batch = tuple[list[Window], torch.Tensor]


def targets_of(examples: Sequence[Example], outputs: Sequence[str]) -> torch.Tensor:
    """The share of each text's annotators who chose each output."""
    return torch.tensor(
        [
            [
                sum(o == j.label or o in (j.codes or ()) for j in e.judgements) / len(e.judgements)
                for o in outputs
            ]
            for e in examples
        ]
    )


def base_rates(targets: torch.Tensor) -> torch.Tensor:
    return (targets.sum(dim=0) + 1) / (len(targets) + 2)


def _freeze(model: torch.nn.Module, count: int) -> None:
    """Leave the lowest layers as they are, and the embeddings under them."""
    layers = next(module for module in model.modules() if isinstance(module, torch.nn.ModuleList))
    if count > len(layers):
        raise UsageError(f"The encoder has {len(layers)} layers, so {count} cannot be frozen. Name fewer.")
    layers[:count].requires_grad_(False)
    for name, value in model.named_parameters():
        if "embeddings" in name:
            value.requires_grad_(False)


class Trainer:
    def __init__(
        self, labeller: HFLabeller, examples: Sequence[Example], settings: Settings, seed: int
    ) -> None:
        self.network, self.settings, self.seed = labeller.network, settings, seed
        self.multi_label = labeller.is_multi_label
        self.texts = [example.text for example in examples]
        windows, owners = self.network.windows(self.texts)
        if long := (np.bincount(owners) > 1).sum():
            warnings.warn(
                f"The limit of {self.network.window} tokens is passed by {long} of the training texts. "
                "Each is split into windows that share its label.",
                stacklevel=2,
            )
        self.targets = targets_of(examples, labeller.outputs).to(self.network.device)
        self.positive_weights = (1 / base_rates(self.targets) - 1).sqrt().clamp(1, 10)
        self.steps_per_epoch = math.ceil(len(windows) / settings.batch_size)
        self.steps = min(settings.epochs * self.steps_per_epoch, settings.max_steps or 2**62)
        model = self.network.model
        if not self.network.base:
            model.get_input_embeddings().requires_grad_(not settings.freeze_embeddings)
        if settings.freeze_layers:
            _freeze(model, settings.freeze_layers)
        self.parameters = {name: value for name, value in model.named_parameters() if value.requires_grad}
        groups = [
            {
                "params": [p for p in self.parameters.values() if (p.ndim > 1) == is_matrix],
                "weight_decay": decay,
            }
            for is_matrix, decay in ((True, settings.weight_decay), (False, 0.0))
        ]
        self.optimiser = torch.optim.AdamW(groups, settings.learning_rate, fused=self.network.device != "mps")

    def weights(self) -> Tensors:
        """A copy of the weights that are trained."""
        return {name: value.detach().to("cpu", copy=True) for name, value in self.parameters.items()}

    def set_weights(self, weights: Tensors) -> None:
        self.network.model.load_state_dict(weights, strict=False)

    def moments(self) -> Tensors:
        """The optimiser's state."""
        state = self.optimiser.state_dict()["state"]
        return {f"{index} {name}": value for index in state for name, value in state[index].items()}

    def set_moments(self, moments: Tensors) -> None:
        saved = self.optimiser.state_dict()
        for key, value in moments.items():
            index, name = key.split()
            saved["state"].setdefault(int(index), {})[name] = value
        self.optimiser.load_state_dict(saved)

    def run(self, done: int) -> Iterator[tuple[int, float]]:
        """Take the steps after `done` one at a time, giving the number and the running mean loss of each."""
        model, device = self.network.model, self.network.device
        scaler = torch.amp.GradScaler(device, enabled=self.network.dtype == torch.float16)
        mean, rising = 0.0, int(self.settings.warmup * self.steps)
        for step, batch in enumerate(islice(self._batches(), done, self.steps), done + 1):
            torch.manual_seed(self.seed * 2**24 + step)
            share = step / rising if step <= rising else (self.steps - step + 1) / (self.steps - rising)
            for group in self.optimiser.param_groups:
                group["lr"] = self.settings.learning_rate * share
            model.train(self.settings.epochs > 1)  # dropout only slows a single pass, which cannot overfit
            loss = self.network.within_memory(partial(self._backward, batch, scaler))
            if not math.isfinite(loss):
                raise LingrulesError(
                    "Training diverged. Use a lower `--learning-rate`, or `--precision full`."
                )
            with enough_memory(device, "the optimiser", "Add `--adapter`, or use a smaller model."):
                scaler.unscale_(self.optimiser)
                torch.nn.utils.clip_grad_norm_(self.parameters.values(), 1.0)
                scaler.step(self.optimiser)
                scaler.update()
            model.eval()
            mean += (loss - mean) / min(step - done, 20)
            yield step, mean

    def _batches(self) -> Iterator[_Batch]:
        """Shuffled batches, epoch after epoch, each of windows of like length so that little is padding."""
        size, random = self.settings.batch_size, Random(self.seed)
        pool = size * _BATCHES_SORTED_TOGETHER
        while True:
            swapped = (
                [swap_groups(text, random) for text in self.texts] if self.settings.swap_groups else None
            )
            windows, owners = self.network.windows(swapped or self.texts)
            order = random.sample(range(len(windows)), len(windows))
            for start in range(0, len(order), pool):
                like = sorted(order[start : start + pool], key=lambda i: len(windows[i]["input_ids"]))
                batches = [like[at : at + size] for at in range(0, len(like), size)]
                for batch in random.sample(batches, len(batches)):
                    yield [windows[i] for i in batch], self.targets[[owners[i] for i in batch]]

    def _backward(self, batch: _Batch, scaler: torch.amp.GradScaler) -> float:
        """Accumulate the batch's gradient, in as many parts as memory needs."""
        self.optimiser.zero_grad()
        (windows, targets), total = batch, 0.0
        for part in self.network.batches(windows):
            with self.network.autocast():
                logits = self.network.forward([windows[index] for index in part])
            loss = self._loss(logits, targets[part]) * len(part) / len(windows)
            scaler.scale(loss).backward()
            total += loss.item()
        return total

    def _loss(self, logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        if not self.multi_label:
            return functional.cross_entropy(logits, targets)
        # Rare codes weigh more. Adding the weight's log here keeps it out of the model's probabilities.
        weights = self.positive_weights
        return functional.binary_cross_entropy_with_logits(
            logits + weights.log(), targets, pos_weight=weights
        )
