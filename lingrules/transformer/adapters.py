"""LoRA adapters in peft's format: a few small matrices and a head, over an encoder that stays as it is."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import peft
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from safetensors.torch import save as to_bytes

from lingrules.models.storage import damaged
from lingrules.transformer.sources import ADAPTER_CONFIG, ADAPTER_WEIGHTS, Source

_SETTINGS = ("r", "lora_alpha", "lora_dropout", "target_modules", "modules_to_save")


def add(model: Any, untrained: Iterable[str]) -> Any:
    """A new adapter. It also holds the head, and any layer whose `untrained` weights the encoder lacked."""
    head = {
        name for name, part in model.named_children() if part is not model.base_model and [*part.parameters()]
    }
    lacking = {key.rpartition(".")[0] for key in untrained if key.partition(".")[0] not in head}
    return _wrap(
        model,
        r=8,
        lora_alpha=16,
        lora_dropout=0.0,  # the encoder has dropout of its own, and more costs a CPU a fifth of its speed
        target_modules="all-linear",
        modules_to_save=sorted(head | lacking),
    )


@torch.no_grad()
def load(model: Any, folder: Path) -> Any:
    try:
        config = json.loads((folder / ADAPTER_CONFIG).read_bytes())
        model = _wrap(model, **{key: config[key] for key in _SETTINGS})
        weights = load_file(folder / ADAPTER_WEIGHTS)
        fitted = adapter_weights(model)
        for name, own in fitted.items():  # a head for other outputs keeps those that come first in both
            shared = min(len(own), len(weights[name]))
            own[:shared] = weights[name][:shared]
        peft.set_peft_model_state_dict(model, fitted)
    except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
        raise damaged(folder, error) from error
    return model


def save(model: Any, base: Source, folder: Path) -> None:
    """Only the settings that every release of peft knows are written."""
    config = {key: getattr(model.peft_config["default"], key) for key in _SETTINGS}
    config |= {key: sorted(set(config[key])) for key in ("target_modules", "modules_to_save")}
    config |= {
        "peft_type": "LORA",
        "task_type": "SEQ_CLS",
        "base_model_name_or_path": base.name,
        "revision": base.revision,
    }
    (folder / ADAPTER_CONFIG).write_text(json.dumps(config, indent=1) + "\n", encoding="utf-8")
    weights = {
        name: value.to("cpu", torch.float16).contiguous() for name, value in adapter_weights(model).items()
    }
    (folder / ADAPTER_WEIGHTS).write_bytes(to_bytes(weights, {"format": "pt"}))


def settle(model: Any) -> None:
    """Round the adapter as `save` does, and fold it into the encoder's weights, where it costs no time."""
    peft.set_peft_model_state_dict(
        model, {name: value.half() for name, value in adapter_weights(model).items()}
    )
    model.merge_adapter()


def adapter_weights(model: Any) -> dict[str, torch.Tensor]:
    return peft.get_peft_model_state_dict(model, save_embedding_layers=False)


def _wrap(model: Any, **settings: Any) -> Any:
    return peft.get_peft_model(model, peft.LoraConfig(task_type="SEQ_CLS", **settings))
