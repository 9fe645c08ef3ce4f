"""`hf:NAME_OR_DIR`: load, restore and fine-tune a Hugging Face checkpoint. torch is imported on first use."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, require_extra
from lingrules.models.storage import MODEL_FILE, Saved, damaged, read_model, text_hashes
from lingrules.models.transformers.classifier import LabelMap, map_outputs
from lingrules.models.transformers.labeller import HFLabeller
from lingrules.tasks.dataset import Dataset


def _history(saved: Saved) -> tuple[list[dict[str, Any]], np.ndarray]:
    return saved.config.get("training", []), saved.arrays.get("seen", text_hashes(()))


def _source_of(name: str) -> tuple[str, Saved | None]:
    """The checkpoint behind a model's name, and what lingrules saved beside it, if anything."""
    if not (source := name.removeprefix("hf:")):
        raise UsageError("Name a checkpoint after `hf:`, as in hf:FacebookAI/roberta-base.")
    folder = Path(source).expanduser()  # the shell leaves a ~ after `hf:` alone
    if not folder.is_dir() and (folder.exists() or folder.is_absolute() or source.startswith(".")):
        raise LingrulesError(f"{source} is not a folder. Name a checkpoint's folder, or its name on the Hub.")
    require_extra("transformers")
    if not folder.is_dir():
        return source, None
    saved = read_model(folder) if (folder / MODEL_FILE).is_file() else None
    if saved and saved.kind != "hf":
        raise UsageError(f"{source} holds a {saved.kind} model, not a checkpoint. Name it without `hf:`.")
    return str(folder), saved


def load(
    task: Task, name: str, *, device: str = "auto", precision: str = "auto", label_map: LabelMap = None
) -> HFLabeller:
    source, saved = _source_of(name)
    from lingrules.models.transformers.network import Network, output_names

    if saved and saved.task != task:
        raise UsageError(f"{source} is a model for {saved.task.name}. Give that as the task.")
    network, names = Network(source, device, precision), output_names(source)
    if saved is None:
        return HFLabeller(task, name, network, map_outputs(task, names, label_map))
    try:
        label_map = label_map or dict(zip(names, saved.config["outputs"], strict=True))
        thresholds = {code: float(value) for code, value in saved.config["thresholds"].items()}
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(saved.folder, error) from error
    return HFLabeller(task, name, network, map_outputs(task, names, label_map), thresholds, *_history(saved))


def restore(
    saved: Saved, *, device: str = "auto", precision: str = "auto", label_map: LabelMap = None
) -> HFLabeller:
    return load(saved.task, str(saved.folder), device=device, precision=precision, label_map=label_map)


def train(
    dataset: Dataset,
    name: str,
    *,
    seed: int = 0,
    device: str = "auto",
    precision: str = "auto",
    preset: str = "default",
    epochs: int | None = None,
    max_steps: int | None = None,
    batch_size: int | None = None,
    learning_rate: float | None = None,
    pretrain: Dataset | None = None,
) -> HFLabeller:
    """Fine-tune a checkpoint on the dataset, and before that on `pretrain` if it is given."""
    source, saved = _source_of(name)
    from lingrules.models.transformers import finetune

    stages = [dataset] if pretrain is None else [pretrain, dataset]
    given = {
        "epochs": epochs,
        "max_steps": max_steps,
        "batch_size": batch_size,
        "learning_rate": learning_rate,
    }
    settings = [finetune.choose_settings(preset, len(stage), given) for stage in stages]
    for stage in stages:
        stage.check_trainable()
    with finetune.seeded(seed):
        network, outputs = finetune.prepare(source, device, precision, stages)
        labeller = HFLabeller(dataset.task, name, network, outputs)
        if saved:
            labeller.training, labeller.seen = _history(saved)
        for stage, chosen in zip(stages, settings, strict=True):
            labeller.training.append(
                {"base": Path(source).name if saved else source, "seed": seed}
                | finetune.fit(labeller, stage, chosen, seed)
            )
            labeller.seen = np.union1d(labeller.seen, text_hashes(stage.texts))
    return labeller
