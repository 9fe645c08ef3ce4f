"""A Hugging Face sequence classifier as a labeller."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.special import expit, softmax

from lingrules.core import Task
from lingrules.models.decision import Decision
from lingrules.models.storage import digest, text_hashes, write_model
from lingrules.transformer.classifier import Classifier

if TYPE_CHECKING:
    from lingrules.transformer.network import Network


@dataclass(eq=False)
class HFLabeller(Classifier):
    task: Task
    name: str
    network: Network
    outputs: list[str]
    training: list[dict[str, Any]] = field(default_factory=list)  # a record of each stage of fine-tuning
    seen: np.ndarray = field(default_factory=lambda: text_hashes(()))
    decision: Decision | None = None

    def probabilities(self, texts: Sequence[str]) -> list[np.ndarray]:
        logits = self.network.logits(texts)
        return [expit(rows) if self.is_multi_label else softmax(rows, axis=1) for rows in logits]

    @property
    def is_multi_label(self) -> bool:
        declared = self.network.model.config.problem_type == "multi_label_classification"
        return declared or not self.task.codes.keys().isdisjoint(self.outputs)

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        return np.isin(text_hashes(texts), self.seen).tolist()

    @cached_property
    def _fingerprint(self) -> str:
        return self.network.fingerprint()

    def describe(self) -> dict[str, Any]:
        model, precision = self.network.model, str(self.network.dtype).removeprefix("torch.")
        return {
            "hash": digest([self._fingerprint, self.outputs, self.decision, precision]),
            "size_bytes": sum(parameter.nbytes for parameter in model.parameters()),
            **({"encoder": base._asdict()} if (base := self.network.base) else {}),
            "architecture": model.config.model_type,
            "outputs": self.outputs,
            "device": self.network.device,
            "precision": precision,
            "training": self.training,
        }

    def save(self, folder: Path) -> None:
        config: dict[str, Any] = {"outputs": self.outputs, "training": self.training}
        if self.decision:
            config["decision"] = self.decision._asdict()
        self.network.save(folder)
        write_model(folder, "hf", self.task, config, {"seen": self.seen})
