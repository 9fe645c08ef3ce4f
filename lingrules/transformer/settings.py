"""The settings of fine-tuning, and their presets."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from lingrules.errors import UsageError, check_choice

_LARGE_SET = 10_000
_ADAPTER_RATE = 4e-4  # an adapter starts at zero, and takes larger steps than a whole encoder


@dataclass(frozen=True)
class Settings:
    epochs: int = 4
    max_steps: int | None = None
    batch_size: int = 16
    learning_rate: float = 3e-5
    weight_decay: float = 0.01
    warmup: float = 0.06  # the share of the steps over which the learning rate rises
    freeze_embeddings: bool = True
    freeze_layers: int | None = None  # the lowest ones, which then need no gradient
    evaluate_every: int | None = None  # steps; None is once an epoch, unless epochs are very short
    patience: int = 2  # evaluations without a gain
    least_gain: float = 1e-4
    swap_groups: bool = True
    balance: float = 0.5  # how far the priors move from the labels' shares towards equal shares


# The self-beliefs paper's batches of 8, accumulated twice, give the gradient of one batch of 16.
_PAPER = Settings(50, learning_rate=1e-4, weight_decay=1e-4, warmup=0, freeze_embeddings=False)


def choose_settings(preset: str, texts: int, given: Mapping[str, Any], adapter: bool = False) -> Settings:
    every, patience = (500, 3) if texts > _LARGE_SET else (50, 5)
    presets = {
        "default": Settings(learning_rate=_ADAPTER_RATE) if adapter else Settings(),
        "paper": replace(_PAPER, evaluate_every=every, patience=patience),
    }
    check_choice("preset", preset, presets)
    changes = {name: value for name, value in given.items() if value is not None}
    for name, value in changes.items():
        if name == "balance" and not 0 <= value <= 1:
            raise UsageError(f"balance must be from 0 to 1, not {value}.")
        if name != "balance" and not isinstance(value, bool) and not 0 < value < math.inf:
            raise UsageError(f"{name} must be above 0, not {value}.")
    return replace(presets[preset], **changes)
