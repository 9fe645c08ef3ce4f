"""`lingrules train`: fit a model to labelled files."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from lingrules.cli.hf_options import FINE_TUNING_OPTIONS, HARDWARE_OPTIONS
from lingrules.cli.options import (
    INPUT,
    RULE_OPTIONS,
    collect,
    force_option,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.core import SELF_BELIEF, Task
from lingrules.errors import LingrulesError

_MODEL_FILES = (
    *("model.json", "arrays.npz", "config.json", "*.safetensors*", ".DS_Store"),
    *("tokenizer*.json", "*tokens*.json", "vocab.*", "merges.txt", "bpe.codes", "*.model", "*.jinja"),
)
_FEATURE_OPTIONS = [option for option in RULE_OPTIONS if option.name in ("rules", "lexicons", "parser")]
_PRETRAIN = click.Option(
    ["--pretrain"], type=INPUT, multiple=True, metavar="FILE", help="Fine-tune on this labelled file first."
)

folder_option = click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write.",
)


def column_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """The options that say where a labelled file keeps what, named as `read_labelled` names them."""
    for option in (
        click.option("--group-column", metavar="C", help="Texts that share a value are never split apart."),
        click.option(
            "--codes-column",
            "codes_columns",
            metavar="C",
            multiple=True,
            help="The column with humility's codes, once per annotator. [default: codes]",
        ),
        click.option(
            "--label-column",
            "label_columns",
            metavar="C",
            multiple=True,
            help="The column with the label, once per annotator. [default: label]",
        ),
        text_column_option,
    ):
        function = option(function)
    return function


def _check_replaceable(output: Path, force: bool) -> None:
    """Only an empty folder may go, or with `force` one that holds a model and nothing else."""
    from lingrules.storage import MODEL_FILE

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


@contextmanager
def _model_folder(output: Path, force: bool) -> Iterator[Path]:
    """A folder to fill, which takes the place of `output` only once it is whole."""
    _check_replaceable(output, force)
    if (target := output.resolve()) == Path.cwd():
        raise LingrulesError("The model cannot replace the current folder. Name a new folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".partial", f".{target.name}.", target.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        yield new
        _check_replaceable(output, force)  # training may have taken hours
        try:
            if target.exists():
                target.rename(old)
            new.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)


@click.command("train")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=INPUT)
@task_option
@click.option(
    "--model",
    metavar="M",
    default="linear",
    show_default=True,
    help="tfidf, bow, linear, fast, or hf:BASE to fine-tune a transformer.",
)
@folder_option
@column_options
@click.option("--label-only", is_flag=True, help="Learn humility's three labels, not its codes.")
@seed_option
@force_option
@collect(_FEATURE_OPTIONS, [_PRETRAIN], FINE_TUNING_OPTIONS, HARDWARE_OPTIONS)
def command(
    files: tuple[Path, ...],
    task: Task,
    model: str,
    output: Path,
    label_only: bool,
    seed: int,
    force: bool,
    options: dict[str, Any],
    **columns: Any,
) -> None:
    """Train a model on labelled files.

    The folder that it writes works wherever a model can be named.
    """
    from lingrules import registry
    from lingrules.tables.labelled import read_labelled
    from lingrules.text.download import ensure_parser
    from lingrules.text.parser import DEFAULT_PARSER

    with _model_folder(output, force) as folder:
        dataset = read_labelled(files, task, **columns)
        if "pretrain" in options:
            options["pretrain"] = read_labelled(options["pretrain"], task, **columns)
        if (task, model) == (SELF_BELIEF, "linear"):
            ensure_parser(options.get("parser", DEFAULT_PARSER))
        registry.train(dataset.without_codes() if label_only else dataset, model, seed=seed, **options).save(
            folder
        )
    click.echo(
        f"Trained {model} on {len(dataset):,} texts. Use it with: --task {task.name} --model {output}",
        err=True,
    )
