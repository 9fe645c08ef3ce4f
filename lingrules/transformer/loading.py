"""`hf:NAME_OR_DIR`: load, restore and fine-tune a Hugging Face checkpoint. torch is imported on first use."""

import logging
from pathlib import Path
from typing import Any

import numpy as np

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, require_extra
from lingrules.io.download import is_offline
from lingrules.models.decision import Decision
from lingrules.models.lessons import lessons
from lingrules.models.storage import MODEL_FILE, Saved, damaged, read_model, shipped_folder, text_hashes
from lingrules.tasks.dataset import Dataset
from lingrules.transformer.classifier import LabelMap, map_outputs
from lingrules.transformer.labeller import HFLabeller
from lingrules.transformer.settings import choose_settings
from lingrules.transformer.sources import SHIPPED, Source, base_of

logger = logging.getLogger(__name__)


def _history(saved: Saved) -> tuple[list[dict[str, Any]], np.ndarray]:
    return saved.config.get("training", []), saved.arrays.get("seen", text_hashes(()))


def _source_of(task: Task, name: str) -> tuple[str, Saved | None]:
    """The checkpoint behind a model's name, and what lingrules saved beside it, if anything."""
    source = str(shipped_folder(task, name)) if name == SHIPPED else name.removeprefix("hf:")
    if not source:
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
    if (base := base_of(folder)) and not saved:
        raise UsageError(f"{source} holds an adapter that lingrules did not train. Merge it with peft first.")
    if base and base.revision and not base.is_cached() and not is_offline():
        logger.info("Downloading the encoder %s. This happens once.", base.name)
    return str(folder), saved


def _outputs_of(source: str, saved: Saved | None) -> list[str]:
    """An adapter's encoder does not name them."""
    from lingrules.transformer.pretrained import load_config, output_names

    if not (saved and base_of(saved.folder)):
        return output_names(load_config(Source(source)))
    try:
        return list(saved.config["outputs"])
    except (KeyError, TypeError) as error:
        raise damaged(saved.folder, error) from error


def load(
    task: Task,
    name: str,
    *,
    device: str = "auto",
    precision: str = "auto",
    label_map: LabelMap = None,
    tokenizer: str | None = None,
) -> HFLabeller:
    source, saved = _source_of(task, name)
    from lingrules.transformer.network import Network

    if saved and saved.task != task:
        raise UsageError(f"{source} is a model for {saved.task.name}. Give that as the task.")
    names = _outputs_of(source, saved)
    network = Network(source, device, precision, names if base_of(Path(source)) else (), tokenizer)
    network.settle()
    if saved is None:
        return HFLabeller(task, name, network, map_outputs(task, names, label_map))
    try:
        label_map = label_map or dict(zip(names, saved.config["outputs"], strict=True))
        decision = Decision(**saved.config["decision"]) if "decision" in saved.config else None
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(saved.folder, error) from error
    outputs = map_outputs(task, names, label_map)
    return HFLabeller(task, name, network, outputs, *_history(saved), decision)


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
    tokenizer: str | None = None,
    adapter: bool = False,
    preset: str = "default",
    epochs: int | None = None,
    max_steps: int | None = None,
    batch_size: int | None = None,
    learning_rate: float | None = None,
    freeze_layers: int | None = None,
    keep_group_names: bool = False,
    balance: float | None = None,
    pretrain: Dataset | None = None,
    held_out: Dataset | None = None,
    checkpoints: Path | None = None,
) -> HFLabeller:
    """Fine-tune a checkpoint on the dataset, and before that on `pretrain` if it is given.

    It keeps the weights that score best on `held_out`, or else on a part of each dataset.
    A run keeps its progress in the folder `checkpoints`, and goes on from what it finds there.
    """
    source, saved = _source_of(dataset.task, name)
    from lingrules.transformer import finetune

    stages = [dataset] if pretrain is None else [pretrain, dataset]
    given: dict[str, Any] = {"epochs": epochs, "max_steps": max_steps, "batch_size": batch_size}
    given |= {
        "learning_rate": learning_rate,
        "freeze_layers": freeze_layers,
        "balance": balance,
        "swap_groups": not keep_group_names,
    }
    adapter = adapter or bool(base_of(Path(source)))
    settings = [choose_settings(preset, len(stage), given, adapter) for stage in stages]
    for stage in stages:
        stage.check_trainable()
    with finetune.seeded(seed):
        before = _outputs_of(source, saved)
        network, outputs = finetune.prepare(source, before, stages, adapter, device, precision, tokenizer)
        labeller = HFLabeller(dataset.task, name, network, outputs)
        if saved:
            labeller.training, labeller.seen = _history(saved)
        for number, (stage, chosen) in enumerate(zip(stages, settings, strict=True), 1):
            path = Path(checkpoints, f"stage-{number}") if checkpoints else None
            labeller.training.append(
                {"base": Path(source).name if saved else source, "seed": seed}
                | finetune.fit(labeller, stage, held_out, chosen, seed, path)
            )
            labeller.seen = np.union1d(labeller.seen, text_hashes({*stage.texts, *lessons(stage).texts}))
    network.settle()
    return labeller
