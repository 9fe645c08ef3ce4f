"""Fine-tuning, with early stopping on the weighted F1 of held-out texts."""

from __future__ import annotations

import logging
import math
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
import torch
from sklearn.metrics import f1_score, precision_recall_curve
from torch.nn import functional
from transformers import get_linear_schedule_with_warmup

from lingrules.errors import LingrulesError, UsageError, check_choice
from lingrules.models.transformers import holdout
from lingrules.models.transformers.labeller import HFLabeller
from lingrules.models.transformers.network import Network, output_names
from lingrules.tasks.dataset import Dataset, Example

_LEAST_STEPS_BETWEEN_EVALUATIONS = 50
_LARGE_SET = 10_000
_POSITIVES_FOR_A_THRESHOLD = 10
_BATCHES_SORTED_TOGETHER = 50
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Settings:
    epochs: int = 4
    max_steps: int | None = None
    batch_size: int = 16
    learning_rate: float = 3e-5
    weight_decay: float = 0.01
    warmup: float = 0.06  # the share of the steps over which the learning rate rises
    freeze_embeddings: bool = True
    evaluate_every: int | None = None  # steps; None is once an epoch, unless epochs are very short
    patience: int = 2  # evaluations without a gain
    least_gain: float = 1e-4


# The self-beliefs paper's batches of 8, accumulated twice, give the gradient of one batch of 16.
_PAPER = Settings(50, learning_rate=1e-4, weight_decay=1e-4, warmup=0, freeze_embeddings=False)


def choose_settings(preset: str, texts: int, given: Mapping[str, Any]) -> Settings:
    every, patience = (500, 3) if texts > _LARGE_SET else (50, 5)
    presets = {"default": Settings(), "paper": replace(_PAPER, evaluate_every=every, patience=patience)}
    check_choice("preset", preset, presets)
    changes = {name: value for name, value in given.items() if value is not None}
    for name, value in changes.items():
        if not 0 < value < math.inf:
            raise UsageError(f"{name} must be above 0, not {value}.")
    return replace(presets[preset], **changes)


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        yield


def prepare(source: str, device: str, precision: str, stages: Sequence[Dataset]) -> tuple[Network, list[str]]:
    """The network to train, and its outputs. A head that has the same outputs is kept."""
    task = stages[0].task
    with_codes = bool(task.codes) and all(stage.has_codes for stage in stages)
    if task.codes and not with_codes:
        logger.info("Not every text comes with codes, so the model learns the labels alone.")
    outputs = [*task.labels, *(task.codes if with_codes else ())]
    network = Network(source, device, precision, outputs)
    network.model.config.problem_type = f"{'multi' if with_codes else 'single'}_label_classification"
    if output_names(source) != outputs:
        layers = [module for module in network.model.modules() if isinstance(module, torch.nn.Linear)]
        head = [layer for layer in layers if layer.out_features == len(outputs)][-1]
        torch.nn.init.normal_(head.weight, std=0.02)
        if head.bias is not None:  # start from the base rates, which spares rare codes a long descent
            rates = _rates(_targets(stages[0].examples, outputs))
            head.bias.data.copy_(rates.logit() if with_codes else rates.log())
    return network, outputs


def fit(labeller: HFLabeller, dataset: Dataset, settings: Settings, seed: int) -> dict[str, Any]:
    """Train the labeller in place, leave it at its best evaluation, and return a record of the run."""
    training, validation = holdout.split(dataset, seed)
    model = labeller.network.model
    trainer = _Trainer(labeller, training, settings)
    logger.info(
        "Fine-tuning on %d texts for up to %d steps (%s), with %d more held out.",
        *(len(training), trainer.steps, labeller.network.device, len(validation)),
    )
    best: tuple[float, int, Mapping[str, float], dict[str, torch.Tensor]] | None = None
    history: list[dict[str, float]] = []
    every = settings.evaluate_every or max(trainer.steps_per_epoch, _LEAST_STEPS_BETWEEN_EVALUATIONS)
    waited = 0
    for step, loss in enumerate(trainer.run(np.random.default_rng(seed)), 1):
        if step % math.ceil(trainer.steps / 20) == 0:
            logger.info("Step %d of %d: loss %.3f", step, trainer.steps, loss)
        if step % every and step < trainer.steps:
            continue
        score = _validate(labeller, validation)
        history.append({"step": step, "weighted_f1": score})
        logger.info("Step %d: weighted F1 %.3f on the held-out texts", step, score)
        waited = 0 if best is None or score > best[0] + settings.least_gain else waited + 1
        if best is None or score >= best[0]:
            weights = {name: value.to("cpu", copy=True) for name, value in model.state_dict().items()}
            best = score, step, labeller.thresholds, weights
        if waited >= settings.patience and step < trainer.steps:
            logger.info("Stopping early: no gain in %d evaluations.", waited)
            break
    assert best is not None
    score, step, labeller.thresholds, weights = best
    model.load_state_dict(weights)
    model.requires_grad_(True).zero_grad()
    sizes = {"training_texts": len(training), "validation_texts": len(validation)}
    return asdict(settings) | sizes | {"kept_step": step, "weighted_f1": score, "history": history}


def _targets(examples: Sequence[Example], outputs: Sequence[str]) -> torch.Tensor:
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


def _rates(targets: torch.Tensor) -> torch.Tensor:
    return (targets.sum(dim=0) + 1) / (len(targets) + 2)


class _Trainer:
    def __init__(self, labeller: HFLabeller, examples: Sequence[Example], settings: Settings) -> None:
        self.network, self.settings, self.multi_label = labeller.network, settings, labeller.is_multi_label
        self.windows, owners = self.network.windows([example.text for example in examples])
        if long := (np.bincount(owners) > 1).sum():
            warnings.warn(
                f"The limit of {self.network.window} tokens is passed by {long} of the training texts. "
                "Each is split into windows that share its label.",
                stacklevel=2,
            )
        self.targets = _targets(examples, labeller.outputs)[owners].to(self.network.device)
        self.positive_weights = (1 / _rates(self.targets) - 1).sqrt().clamp(1, 10)
        self.steps_per_epoch = math.ceil(len(self.windows) / settings.batch_size)
        self.steps = settings.epochs * self.steps_per_epoch
        self.steps = min(self.steps, settings.max_steps or self.steps)

    def run(self, random: np.random.Generator) -> Iterator[float]:
        """Take the steps one at a time, giving the running mean of the loss after each."""
        model, settings = self.network.model, self.settings
        model.get_input_embeddings().requires_grad_(not settings.freeze_embeddings)
        parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
        groups = [
            {"params": [p for p in parameters if p.ndim > 1], "weight_decay": settings.weight_decay},
            {"params": [p for p in parameters if p.ndim <= 1], "weight_decay": 0.0},
        ]
        optimiser = torch.optim.AdamW(groups, settings.learning_rate, fused=self.network.device != "mps")
        schedule = get_linear_schedule_with_warmup(optimiser, int(settings.warmup * self.steps), self.steps)
        scaler = torch.amp.GradScaler(self.network.device, enabled=self.network.dtype == torch.float16)
        mean = 0.0
        for step, batch in enumerate(islice(self._batches(random), self.steps), 1):
            model.train()
            loss = self.network.within_memory(partial(self._backward, batch, scaler))
            if not math.isfinite(loss):
                raise LingrulesError(
                    "Training diverged. Use a lower `--learning-rate`, or `--precision full`."
                )
            scaler.unscale_(optimiser)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            scaler.step(optimiser)
            scaler.update()
            schedule.step()
            model.eval()
            mean += (loss - mean) / min(step, 20)
            yield mean

    def _batches(self, random: np.random.Generator) -> Iterator[list[int]]:
        """Shuffled batches, epoch after epoch, each of windows of like length so that little is padding."""
        size = self.settings.batch_size
        pool = size * _BATCHES_SORTED_TOGETHER
        while True:
            order = random.permutation(len(self.windows)).tolist()
            for start in range(0, len(order), pool):
                like = sorted(order[start : start + pool], key=lambda i: len(self.windows[i]["input_ids"]))
                yield from (like[at : at + size] for at in random.permutation(range(0, len(like), size)))

    def _backward(self, batch: list[int], scaler: torch.amp.GradScaler) -> float:
        """Accumulate the batch's gradient, in as many parts as memory needs."""
        self.network.model.zero_grad()
        windows, targets, total = [self.windows[index] for index in batch], self.targets[batch], 0.0
        for part in self.network.batches(windows):
            with self.network.autocast():
                logits = self.network.forward([windows[index] for index in part])
            loss = self._loss(logits, targets[part]) * len(part) / len(batch)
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


def _validate(labeller: HFLabeller, examples: Sequence[Example]) -> float:
    """Weighted F1 against every annotator, after setting the codes' thresholds."""
    windows = labeller.probabilities([example.text for example in examples])
    pairs = [(rows, j) for rows, example in zip(windows, examples, strict=True) for j in example.judgements]
    if labeller.is_multi_label:
        codes = list(labeller.task.codes)
        truth = np.array([[code in (judgement.codes or ()) for code in codes] for _, judgement in pairs])
        scores = np.nan_to_num([rows.max(axis=0)[-len(codes) :] for rows, _ in pairs])
        labeller.thresholds = dict(zip(codes, choose_thresholds(truth, scores), strict=True))
    found = [labeller.decide(rows).label or "" for rows, _ in pairs]
    return float(f1_score([judgement.label for _, judgement in pairs], found, average="weighted"))


def choose_thresholds(truth: np.ndarray, scores: np.ndarray) -> list[float]:
    """For each column, the threshold with the best F1. Rare columns share the one that is best for all."""

    def best(wanted: np.ndarray, found: np.ndarray) -> float:
        precision, recall, cuts = precision_recall_curve(wanted, found)
        at = (precision * recall / np.maximum(precision + recall, 1e-9))[:-1].argmax()
        return float(cuts[max(at - 1, 0) : at + 1].mean())

    shared = best(truth.ravel(), scores.ravel()) if truth.any() else 0.5
    return [
        best(wanted, found) if wanted.sum() >= _POSITIVES_FOR_A_THRESHOLD else shared
        for wanted, found in zip(truth.T, scores.T, strict=True)
    ]
