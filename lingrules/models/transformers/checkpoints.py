"""What an interrupted fine-tuning needs to go on: weights, the optimiser's state and its progress."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from lingrules.errors import LingrulesError
from lingrules.tables import atomic_output

FORMAT = 1
LEAST_SECONDS = 10.0
_WORK_PER_WRITE = 20  # training lasts this many times as long as the writing, at least

Tensors = dict[str, torch.Tensor]


class Checkpoint:
    """One file, replaced whole each time. `run` stands for all that must be the same to go on from it."""

    def __init__(self, path: Path | None, run: str) -> None:
        self.path, self.run = path, run
        self._due = time.monotonic() + LEAST_SECONDS

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def write(self, progress: Mapping[str, Any], parts: Mapping[str, Tensors]) -> None:
        start = time.monotonic()
        if self.path:
            tensors = {
                f"{part}/{name}": value.detach().cpu().contiguous()
                for part, values in parts.items()
                for name, value in values.items()
            }
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with atomic_output(self.path) as temporary:
                save_file(
                    tensors,
                    temporary,
                    {"format": str(FORMAT), "run": self.run, "progress": json.dumps(progress)},
                )
        self._due = time.monotonic() + max(LEAST_SECONDS, _WORK_PER_WRITE * (time.monotonic() - start))

    def read(self) -> tuple[dict[str, Any], dict[str, Tensors]] | None:
        if not (self.path and self.path.exists()):
            return None
        parts: dict[str, Tensors] = {}
        restart = "start again with --force and without --resume."
        try:
            with safe_open(self.path, "pt") as file:
                header = file.metadata()
                if (header["format"], header["run"]) != (str(FORMAT), self.run):
                    raise LingrulesError(
                        f"Cannot resume from {self.path.parent}: the texts, the model or a setting changed. "
                        f"Repeat that run's command, or {restart}"
                    )
                for key in file.offset_keys():
                    part, _, name = key.partition("/")
                    parts.setdefault(part, {})[name] = file.get_tensor(key).clone()
                return json.loads(header["progress"]), parts
        except (SafetensorError, KeyError, TypeError) as error:
            raise LingrulesError(f"{self.path} is damaged. Restore it, or {restart}") from error
