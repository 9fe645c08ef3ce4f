"""`lingrules train`: fit a model to labelled files."""

import shutil
from pathlib import Path
from typing import Any

import click

from lingrules.cli.hf_options import FINE_TUNING_OPTIONS, HF_OPTIONS
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.llm_options import LLM_OPTIONS
from lingrules.cli.model_options import RULE_OPTIONS
from lingrules.cli.options import INPUT, collect, files_argument, labelled_options, seed_option, task_option
from lingrules.cli.outputs import folder_option, writes
from lingrules.cli.teacher import TEACHER_OPTIONS, TeachingCommand, check_teacher, with_teacher
from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.outputs import Outputs

_FURTHER_FILES = [
    click.Option([f"--{name}"], type=INPUT, multiple=True, metavar="FILE", help=text)
    for name, text in (
        ("pretrain", "Fine-tune on this labelled file first."),
        ("held-out", "Choose the best pass of fine-tuning on this labelled file."),
    )
]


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


@click.command("train", cls=TeachingCommand)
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
@labelled_options
@click.option("--label-only", is_flag=True, help="Learn the labels alone, not the codes.")
@click.option("--resume", is_flag=True, help="Finish an interrupted fine-tuning.")
@seed_option
@writes
@collect(
    TEACHER_OPTIONS,
    LINEAR_OPTIONS,
    RULE_OPTIONS,
    _FURTHER_FILES,
    FINE_TUNING_OPTIONS,
    HF_OPTIONS,
    LLM_OPTIONS,
)
def command(
    files: tuple[Path, ...],
    task: Task,
    model: str,
    output: Path,
    label_only: bool,
    resume: bool,
    seed: int,
    outputs: Outputs,
    options: dict[str, Any],
    **columns: Any,
) -> None:
    """Train a model on labelled files.

    The folder that it writes works wherever a model can be named.
    """
    from lingrules import registry
    from lingrules.models.storage import model_files
    from lingrules.tasks.labelled import read_labelled

    checkpoints = output.absolute().with_name(f"{output.absolute().name}.partial")
    check_teacher(options)
    teacher = options.get("teacher")
    if is_transformer := registry.is_transformer(task, model):
        for option in (*LINEAR_OPTIONS, *TEACHER_OPTIONS[1:]):
            if option.name in options:
                flag = option.opts[-1]
                raise UsageError(
                    f"{flag} applies to the logistic models, not to a transformer. Leave it out."
                )
    elif resume and not teacher:
        raise UsageError("--resume applies to fine-tuning a transformer. Leave it out.")
    with outputs.folder(output, lambda folder: model_files(folder, "linear", "hf")) as draft:
        if is_transformer:
            options["checkpoints"] = _claim(checkpoints, resume, outputs.force)
        dataset = read_labelled(files, task, **columns)
        for name in options.keys() & {option.name for option in _FURTHER_FILES}:
            options[name] = read_labelled(options[name], task, **columns)
        registry.check_training_needs(task, model, options, fetch_parser=True)
        if teacher:
            registry.check_trainable(dataset, model)
            options = with_teacher(task, model, options, columns["text_column"])
        training = dataset.without_codes() if label_only else dataset
        registry.train(training, model, seed=seed, **options).save(draft)
    if is_transformer:
        shutil.rmtree(checkpoints, ignore_errors=True)
    taught = f" and {len(options['taught'].texts):,} of the teacher's" if teacher else ""
    click.echo(f"Trained {model} on {len(dataset):,} texts{taught}. Use it with: --model {output}", err=True)
