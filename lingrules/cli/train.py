"""`lingrules train`: fit a model to labelled files."""

import shutil
from pathlib import Path
from typing import Any

import click

from lingrules.cli.hf_options import FINE_TUNING_OPTIONS, NETWORK_OPTIONS
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.model_options import RULE_OPTIONS
from lingrules.cli.options import (
    INPUT,
    collect,
    column_options,
    files_argument,
    folder_option,
    force_option,
    seed_option,
    task_option,
)
from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError

_MODEL_FILES = (
    *("model.json", "arrays.npz", "config.json", "adapter_config.json", "*.safetensors*", ".DS_Store"),
    *("tokenizer*.json", "*tokens*.json", "vocab.*", "merges.txt", "bpe.codes", "*.model", "*.jinja"),
)
_FURTHER_FILES = [
    click.Option([f"--{name}"], type=INPUT, multiple=True, metavar="FILE", help=text)
    for name, text in (
        ("pretrain", "Fine-tune on this labelled file first."),
        ("held-out", "Choose the best pass of fine-tuning on this labelled file."),
    )
]


def _check_replaceable(output: Path, force: bool) -> None:
    """Only an empty folder may go, or with `force` one that holds a model and nothing else."""
    from lingrules.models.storage import MODEL_FILE

    if output.resolve() == Path.cwd():
        raise LingrulesError("The model cannot replace the current folder. Name a new folder.")
    if not (entries := sorted(output.iterdir()) if output.exists() else []):
        return
    header = output / MODEL_FILE
    if not (header.is_file() and b'"lingrules"' in header.read_bytes()):
        raise LingrulesError(f"{output} is not empty, and is not a model folder. Name a new folder.")
    for entry in entries:
        if entry.is_dir() or not any(map(entry.match, _MODEL_FILES)):
            raise LingrulesError(f"{entry} is no part of a model. Move it, or name a new folder.")
    if not force:
        raise LingrulesError(f"{output} already holds a model. Use --force to replace it.")


def _claim(folder: Path, resume: bool, force: bool) -> Path:
    """The folder for checkpoints, emptied unless the run is to go on from them."""
    entries = list(folder.iterdir()) if folder.is_dir() else []
    if folder.is_file() or not all(entry.name.startswith(("stage-", ".")) for entry in entries):
        raise LingrulesError(f"{folder} is in the way. Move it, or name another output.")
    if entries and not (resume or force):
        raise LingrulesError(
            f"{folder} holds an unfinished run. Finish it with --resume, or restart with --force."
        )
    if entries and not resume:
        shutil.rmtree(folder)
    if resume and not entries:
        click.echo(f"There is no checkpoint in {folder}, so training starts at the beginning.", err=True)
    return folder


@click.command("train")
@files_argument
@task_option
@click.option(
    "--model",
    metavar="M",
    default="linear",
    show_default=True,
    help="tfidf, bow, linear or fast; transformer to adapt ours; or hf:BASE to fine-tune another.",
)
@folder_option
@column_options
@click.option("--label-only", is_flag=True, help="Learn the labels alone, not the codes.")
@click.option("--resume", is_flag=True, help="Finish an interrupted fine-tuning.")
@seed_option
@force_option
@collect(LINEAR_OPTIONS, RULE_OPTIONS, _FURTHER_FILES, FINE_TUNING_OPTIONS, NETWORK_OPTIONS)
def command(
    files: tuple[Path, ...],
    task: Task,
    model: str,
    output: Path,
    label_only: bool,
    resume: bool,
    seed: int,
    force: bool,
    options: dict[str, Any],
    **columns: Any,
) -> None:
    """Train a model on labelled files.

    The folder that it writes works wherever a model can be named.
    """
    from lingrules import registry
    from lingrules.io.outputs import atomic_output
    from lingrules.tasks.labelled import read_labelled

    _check_replaceable(output, force)
    checkpoints = output.absolute().with_name(f"{output.absolute().name}.partial")
    if registry.is_transformer(task, model):
        if flag := next((option.opts[-1] for option in LINEAR_OPTIONS if option.name in options), None):
            raise UsageError(f"{flag} applies to the logistic models, not to a transformer. Leave it out.")
        options["checkpoints"] = _claim(checkpoints, resume, force)
    elif resume:
        raise UsageError("--resume applies to fine-tuning a transformer. Leave it out.")
    output.resolve().parent.mkdir(parents=True, exist_ok=True)
    with atomic_output(output.absolute()) as folder:
        dataset = read_labelled(files, task, **columns)
        for name in options.keys() & {option.name for option in _FURTHER_FILES}:
            options[name] = read_labelled(options[name], task, **columns)
        registry.check_training_needs(task, model, options, fetch_parser=True)
        training = dataset.without_codes() if label_only else dataset
        registry.train(training, model, seed=seed, **options).save(folder)
        _check_replaceable(output, force)  # training may have taken hours
    if "checkpoints" in options:
        shutil.rmtree(checkpoints, ignore_errors=True)
    click.echo(f"Trained {model} on {len(dataset):,} texts. Use it with: --model {output}", err=True)
