"""`transformers.Trainer`, on one device, with our loss, our batches and our checks."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file, save_file
from torch.nn import functional

from lingrules.errors import LingrulesError
from lingrules.transformer.batches import Batch, Batches, base_rates
from lingrules.transformer.labeller import HFLabeller
from lingrules.transformer.settings import Settings

_WEIGHTS = transformers.utils.SAFE_WEIGHTS_NAME
_SCORE = "eval_weighted_f1"
_LEAST_STEPS_BETWEEN_EVALUATIONS = 50
_SECONDS_BETWEEN_CHECKPOINTS = 120
_TIE_BREAK = 1e-12  # for each step, so that the later of two equal evaluations is kept
logger = logging.getLogger(__name__)


@dataclass
class _OneDevice(transformers.TrainingArguments):
    """Left to itself, the library spreads a batch over all GPUs, from the first on."""

    chosen_device: str = "cpu"

    @property
    def device(self) -> torch.device:
        if super().device.type == "cuda":
            torch.cuda.set_device(self.chosen_device)
        return torch.device(self.chosen_device)

    @property
    def n_gpu(self) -> int:
        return min(super().n_gpu, 1)


class _Watch(transformers.TrainerCallback):
    """Reports progress, asks for checkpoints, and stops when the score no longer rises."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._saved = settings, time.monotonic()

    def on_log(self, _args: Any, state: Any, _control: Any, logs: dict[str, float], **_: Any) -> None:
        if "loss" in logs:
            logger.info("Step %d of %d: loss %.3f", state.global_step, state.max_steps, logs["loss"])

    def on_step_end(self, _args: Any, state: Any, control: Any, **_: Any) -> None:
        is_due = time.monotonic() > self._saved + _SECONDS_BETWEEN_CHECKPOINTS
        control.should_evaluate |= state.global_step == state.max_steps
        control.should_save |= is_due or control.should_evaluate

    def on_save(self, _args: Any, state: Any, control: Any, **_: Any) -> None:
        self._saved = time.monotonic()
        best, waited = -math.inf, 0
        for score in _scores(state).values():
            waited = 0 if score > best + self._settings.least_gain else waited + 1
            best = max(best, score)
        if waited >= self._settings.patience and state.global_step < state.max_steps:
            logger.info("Stopping early: no gain in %d evaluations.", waited)
            control.should_training_stop = True


def _scores(state: Any) -> dict[int, float]:
    return {entry["step"]: entry[_SCORE] for entry in state.log_history if _SCORE in entry}


class Trainer(transformers.Trainer):
    """Each of the library's examples is the number of one of our batches."""

    def __init__(
        self,
        labeller: HFLabeller,
        batches: Batches,
        targets: torch.Tensor,
        validate: Callable[[], float],
        settings: Settings,
        seed: int,
        folder: Path,
    ) -> None:
        self._network, self._batches, self._validate = labeller.network, batches, validate
        self._targets, self._multi_label = targets.to(self._network.device), labeller.is_multi_label
        self._positive_weights = (1 / base_rates(self._targets) - 1).sqrt().clamp(1, 10)
        every = settings.evaluate_every or max(batches.per_epoch, _LEAST_STEPS_BETWEEN_EVALUATIONS)
        arguments = _OneDevice(
            str(folder),
            chosen_device=self._network.device,
            use_cpu=self._network.device == "cpu",
            fp16=self._network.dtype == torch.float16,  # scales the gradients; the network casts by itself
            seed=seed,
            max_steps=batches.steps,
            learning_rate=settings.learning_rate,
            weight_decay=settings.weight_decay,
            warmup_steps=int(settings.warmup * batches.steps),
            optim="adamw_torch" if self._network.device == "mps" else "adamw_torch_fused",
            per_device_train_batch_size=1,
            train_sampling_strategy="sequential",
            remove_unused_columns=False,
            dataloader_pin_memory=False,
            eval_strategy="steps",
            eval_steps=every,
            save_steps=every,
            save_total_limit=2,
            metric_for_best_model="eval_rank",
            logging_steps=math.ceil(batches.steps / 20),
            disable_tqdm=True,
            report_to="none",
        )
        super().__init__(
            self._network.model,
            arguments,
            data_collator=lambda steps: {"step": steps[0]},
            train_dataset=range(batches.steps),
            eval_dataset=(),
            callbacks=[_Watch(settings)],
        )
        self.remove_callback(transformers.PrinterCallback)
        self._has_dropout = settings.epochs > 1  # dropout only slows a single pass, which cannot overfit

    def run(self, checkpoint: Path | None) -> dict[str, Any]:
        """Train, leave the network at its best evaluation, and return the record of the evaluations."""
        self.train(checkpoint and str(checkpoint))
        self.accelerator.unwrap_model(self.model, keep_fp32_wrapper=False).eval()
        kept, scores = self.state.best_global_step, _scores(self.state)
        best = Path(self.args.output_dir, f"checkpoint-{kept}", _WEIGHTS)
        self.model.load_state_dict(load_file(best), strict=False)
        history = [{"step": step, "weighted_f1": score} for step, score in scores.items()]
        return {"kept_step": kept, "weighted_f1": scores[kept], "history": history}

    def training_step(self, model: Any, inputs: dict[str, int], *_: Any) -> torch.Tensor:
        model.train(self._has_dropout)
        loss = self._network.within_memory(lambda: self._backward(self._batches[inputs["step"]]))
        if not loss.isfinite():
            raise LingrulesError("Training diverged. Use a lower `--learning-rate`, or `--precision full`.")
        return loss

    def evaluate(self, *_: Any, **__: Any) -> dict[str, float]:
        self.model.eval()
        score, step = self._validate(), self.state.global_step
        logger.info("Step %d: weighted F1 %.3f on the held-out texts", step, score)
        self.log({_SCORE: score})
        self.control.should_evaluate = False
        return {"eval_rank": score + step * _TIE_BREAK}

    def save_model(self, output_dir: str, **_: Any) -> None:
        """Only what is trained. peft's own way of saving would ask the Hub about the encoder."""
        weights = self.model.named_parameters()
        trained = {name: value.detach().cpu().contiguous() for name, value in weights if value.requires_grad}
        Path(output_dir).mkdir(parents=True, exist_ok=True)
        save_file(trained, Path(output_dir, _WEIGHTS))

    def _backward(self, batch: Batch) -> torch.Tensor:
        """Accumulate the batch's gradient, in as many parts as memory needs."""
        self.model.zero_grad()
        (windows, owners), losses = batch, []
        for part in self._network.batches(windows):
            with self._network.autocast():
                logits = self._network.forward([windows[index] for index in part])
            targets = self._targets[[owners[index] for index in part]]
            loss = self._loss(logits, targets) * len(part) / len(windows)
            self.accelerator.backward(loss)
            losses.append(loss.detach())
        return torch.stack(losses).sum()

    def _loss(self, logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        if not self._multi_label:
            return functional.cross_entropy(logits, targets)
        # Rare codes weigh more. Adding the weight's log here keeps it out of the model's probabilities.
        weights = self._positive_weights
        return functional.binary_cross_entropy_with_logits(
            logits + weights.log(), targets, pos_weight=weights
        )
