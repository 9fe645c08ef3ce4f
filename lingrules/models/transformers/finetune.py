"""Fine-tuning, with early stopping on the weighted F1 of held-out texts."""

from __future__ import annotations

import logging
import math
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.metrics import f1_score

from lingrules.core import Task
from lingrules.models.decision import Decision
from lingrules.models.storage import digest
from lingrules.models.transformers import holdout
from lingrules.models.transformers.checkpoints import Checkpoint
from lingrules.models.transformers.labeller import HFLabeller
from lingrules.models.transformers.network import Network
from lingrules.models.transformers.settings import Settings
from lingrules.models.transformers.trainer import Trainer, base_rates, targets_of
from lingrules.tasks.dataset import Dataset, Example

_LEAST_STEPS_BETWEEN_EVALUATIONS = 50
_BALANCE = 0.5  # halfway between the labels' shares in the held-out texts and equal shares
_LEAST_LEAD_OVER_GUESSING = 0.02
logger = logging.getLogger(__name__)


@dataclass
class _Progress:
    step: int = 0
    kept_step: int = 0
    weighted_f1: float = -1.0  # of the kept step
    waited: int = 0  # evaluations without a gain
    history: list[dict[str, float]] = field(default_factory=list)


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        yield


def reset_head(
    network: Network, outputs: Sequence[str], examples: Sequence[Example], multi_label: bool
) -> None:
    """Start the last layer from the base rates, which spares rare codes a long descent."""
    layers = [module for module in network.model.modules() if isinstance(module, torch.nn.Linear)]
    head = [layer for layer in layers if layer.out_features == len(outputs)][-1]
    torch.nn.init.normal_(head.weight, std=0.02)
    if head.bias is not None:
        rates = base_rates(targets_of(examples, outputs))
        head.bias.data.copy_(rates.logit() if multi_label else rates.log())


def fit(
    labeller: HFLabeller, dataset: Dataset, settings: Settings, seed: int, path: Path | None
) -> dict[str, Any]:
    """Train the labeller in place, leave it at its best evaluation, and return a record of the run.

    The checkpoint is kept at `path`, and training goes on from one that is there.
    """
    training, validation = holdout.split(dataset, seed)
    trainer, progress, best = Trainer(labeller, training, settings, seed), _Progress(), {}
    run = [labeller.name, list(trainer.parameters), asdict(settings), seed, [e[:2] for e in training]]
    checkpoint = Checkpoint(path, digest(run))
    if found := checkpoint.read():
        progress, best = _Progress(**found[0]), found[1].get("best", {})
        trainer.set_weights(found[1]["weights"])
        trainer.set_moments(found[1].get("moments", {}))
        logger.info("Resuming after step %d.", progress.step)
    logger.info(
        "Fine-tuning on %d texts for up to %d steps (%s), with %d more held out.",
        *(len(training), trainer.steps, labeller.network.device, len(validation)),
    )
    every = settings.evaluate_every or max(trainer.steps_per_epoch, _LEAST_STEPS_BETWEEN_EVALUATIONS)
    for step, loss in trainer.run(progress.step) if progress.waited < settings.patience else ():
        progress.step = step
        if step % math.ceil(trainer.steps / 20) == 0:
            logger.info("Step %d of %d: loss %.3f", step, trainer.steps, loss)
        if step % every == 0 or step == trainer.steps:
            score = _validate(labeller, validation)
            logger.info("Step %d: weighted F1 %.3f on the held-out texts", step, score)
            progress.history.append({"step": step, "weighted_f1": score})
            progress.waited = 0 if score > progress.weighted_f1 + settings.least_gain else progress.waited + 1
            if score >= progress.weighted_f1:
                progress.kept_step, progress.weighted_f1, best = step, score, trainer.weights()
        if checkpoint.is_due():
            parts = {"weights": trainer.parameters, "moments": trainer.moments(), "best": best}
            checkpoint.write(asdict(progress), parts)
        if progress.waited >= settings.patience and step < trainer.steps:
            logger.info("Stopping early: no gain in %d evaluations.", progress.waited)
            break
    trainer.set_weights(best)
    if labeller.is_multi_label and (found or progress.kept_step < progress.step):
        _validate(labeller, validation)  # fits the decision to the kept weights
    _warn_if_guessing(progress.weighted_f1, validation, settings)
    record = {name: getattr(progress, name) for name in ("kept_step", "weighted_f1", "history")}
    return asdict(settings) | {"training_texts": len(training), "validation_texts": len(validation)} | record


def _warn_if_guessing(score: float, examples: Sequence[Example], settings: Settings) -> None:
    """Compare with always giving the commonest label, and with guessing by the labels' shares."""
    counts = Counter(judgement.label for example in examples for judgement in example.judgements)
    shares = np.array(list(counts.values())) / counts.total()
    guessing = max(2 * shares.max() ** 2 / (1 + shares.max()), shares @ shares)
    if score < guessing + _LEAST_LEAD_OVER_GUESSING and len(counts) > 1:
        warnings.warn(
            f"The model learned nothing: its weighted F1 on the held-out texts is {score:.2f}, and guessing "
            f"gives {guessing:.2f}. Try more --epochs than {settings.epochs}, a higher --learning-rate than "
            f"{settings.learning_rate:g} for a small encoder, or more texts. On a few hundred texts, "
            "`--model linear` often does better.",
            stacklevel=2,
        )


def _validate(labeller: HFLabeller, examples: Sequence[Example]) -> float:
    """Weighted F1 against every annotator, after fitting how the codes and the label are decided."""
    windows = labeller.probabilities([example.text for example in examples])
    if labeller.is_multi_label:
        labeller.decision = fit_decision(labeller.task, windows, examples, _BALANCE)
    found = [labeller.decide(rows).label or "" for rows in windows]
    pairs = [
        (j.label, label) for label, example in zip(found, examples, strict=True) for j in example.judgements
    ]
    return float(f1_score(*zip(*pairs, strict=True), average="weighted"))


def fit_decision(
    task: Task, windows: Sequence[np.ndarray], examples: Sequence[Example], balance: float
) -> Decision:
    chances = np.nan_to_num([rows.max(axis=0)[-len(task.codes) :] for rows in windows])
    codes, labels = (
        targets_of(examples, list(names)).double().numpy() for names in (task.codes, task.labels)
    )
    return Decision.fit(task, chances, codes, labels, balance=balance)
