"""Fine-tuning, with early stopping on the weighted F1 of held-out texts."""

import json
import logging
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.metrics import f1_score

from lingrules.errors import LingrulesError, UsageError
from lingrules.models.decision import Decision
from lingrules.models.storage import digest
from lingrules.tasks.dataset import Dataset, Example
from lingrules.transformer import holdout
from lingrules.transformer.batches import Batches, base_rates, targets_of
from lingrules.transformer.devices import choose_device, enough_memory
from lingrules.transformer.labeller import HFLabeller
from lingrules.transformer.network import Network
from lingrules.transformer.pretrained import quietly
from lingrules.transformer.settings import Settings
from lingrules.transformer.trainer import Trainer

_LEAST_LEAD_OVER_GUESSING = 0.02
logger = logging.getLogger(__name__)


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        yield


def prepare(
    source: str,
    before: list[str],
    stages: Sequence[Dataset],
    adapter: bool,
    device: str,
    precision: str,
    tokenizer: str | None,
) -> tuple[Network, list[str]]:
    """The network to train, and its outputs. Its head is kept if it had the same outputs `before`."""
    task = stages[0].task
    with_codes = bool(task.codes) and all(stage.has_codes for stage in stages)
    if task.codes and not with_codes:
        logger.info("Not every text comes with codes, so the model learns the labels alone.")
    outputs = [*task.labels, *(task.codes if with_codes else ())]
    if choose_device(device) == "mps":
        precision = "full"  # some releases of torch cannot scale gradients there
    network = Network(source, device, precision, outputs, tokenizer)
    network.model.config.problem_type = f"{'multi' if with_codes else 'single'}_label_classification"
    if before != outputs and not (network.base and before[: len(outputs)] == outputs):
        _reset_head(network, base_rates(targets_of(stages[0].examples, outputs)), with_codes)
    if adapter and not network.base:
        network.add_adapter()
    return network, outputs


def _reset_head(network: Network, rates: torch.Tensor, multi_label: bool) -> None:
    """Start the last layer from the base rates, which spares rare codes a long descent."""
    layers = [module for module in network.model.modules() if isinstance(module, torch.nn.Linear)]
    head = [layer for layer in layers if layer.out_features == len(rates)][-1]
    torch.nn.init.normal_(head.weight, std=0.02)
    if head.bias is not None:
        head.bias.data.copy_(rates.logit() if multi_label else rates.log())


def fit(
    labeller: HFLabeller,
    dataset: Dataset,
    held_out: Dataset | None,
    settings: Settings,
    seed: int,
    folder: Path | None,
) -> dict[str, Any]:
    """Train the labeller in place, leave it at its best evaluation, and return a record of the run.

    Checkpoints are kept in `folder`, and training goes on from the last one that is there.
    """
    network, (training, validation) = labeller.network, holdout.split(dataset, held_out, seed)
    _freeze(network, settings)
    batches = Batches(network, [example.text for example in training], settings, seed)
    validate = partial(_validate, labeller, validation, settings.balance)
    trained = [name for name, value in network.model.named_parameters() if value.requires_grad]
    run = digest([labeller.name, trained, asdict(settings), seed, [e[:2] for e in training + validation]])
    with tempfile.TemporaryDirectory() as scratch, quietly():
        checkpoint = _last_checkpoint(folder, run) if folder else None
        logger.info(
            f"Fine-tuning on {len(training)} texts for up to {batches.steps} steps ({network.device}), "
            f"with {len(validation)} more held out."
        )
        targets = targets_of(training, labeller.outputs)
        trainer = Trainer(labeller, batches, targets, validate, settings, seed, folder or Path(scratch))
        with enough_memory(network.device, "the optimiser", "Add `--adapter`, or use a smaller model."):
            record = trainer.run(checkpoint)
    if labeller.is_multi_label:
        validate()  # fits the decision to the kept weights
    _warn_if_guessing(record["weighted_f1"], validation, settings)
    return asdict(settings) | {"training_texts": len(training), "validation_texts": len(validation)} | record


def _freeze(network: Network, settings: Settings) -> None:
    """Leave the word embeddings as they are, and perhaps the lowest layers."""
    if not network.base:
        network.model.get_input_embeddings().requires_grad_(not settings.freeze_embeddings)
    if not (count := settings.freeze_layers):
        return
    layers = next(module for module in network.model.modules() if isinstance(module, torch.nn.ModuleList))
    if count > len(layers):
        raise UsageError(f"The encoder has {len(layers)} layers, so {count} cannot be frozen. Name fewer.")
    layers[:count].requires_grad_(False)
    for name, value in network.model.named_parameters():
        if "embeddings" in name:
            value.requires_grad_(False)


def _last_checkpoint(folder: Path, run: str) -> Path | None:
    """`run` stands for all that must be the same to go on. A checkpoint's state is written last."""
    whole = {}
    for state in folder.glob("checkpoint-*/trainer_state.json"):
        with suppress(ValueError):
            whole[json.loads(state.read_bytes())["global_step"]] = state.parent
    mark = folder / f"run-{run}"
    if not whole:
        folder.mkdir(parents=True, exist_ok=True)
        for other in folder.glob("run-*"):
            other.unlink()
        mark.touch()
        return None
    if not mark.exists():
        raise LingrulesError(
            f"Cannot resume from {folder.parent}: the texts, the model or a setting changed. "
            "Repeat that run's command, or start again with --force and without --resume."
        )
    logger.info("Resuming after step %d.", max(whole))
    return whole[max(whole)]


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


def _validate(labeller: HFLabeller, examples: Sequence[Example], balance: float) -> float:
    """Weighted F1 against every coder, after fitting how the codes and the label are decided."""
    task, windows = labeller.task, labeller.probabilities([example.text for example in examples])
    if labeller.is_multi_label:
        chances = np.nan_to_num([rows.max(axis=0)[-len(task.codes) :] for rows in windows])
        codes, labels = (np.array([e.shares(names) for e in examples]) for names in (task.codes, task.labels))
        labeller.decision = Decision.fit(task, chances, codes, labels, balance=balance)
    found = [labeller.decide(rows).label or "" for rows in windows]
    truth = [judgement.label for example in examples for judgement in example.judgements]
    given = np.repeat(found, [len(example.judgements) for example in examples])
    return float(f1_score(truth, given, average="weighted"))
