"""`lingrules llm`: work on the prompts of a language model."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from lingrules.cli import llm_codebook
from lingrules.cli.help import GroupedCommand
from lingrules.cli.llm_options import CALL_OPTIONS, LLM_OPTIONS, chat_model_option, load_chat_model
from lingrules.cli.options import (
    collect,
    column_options,
    files_argument,
    seed_option,
    task_option,
    task_option_for,
)
from lingrules.cli.outputs import folder_option, output_option, writes
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs

_COUNT = click.IntRange(min=1)
_code_option = click.option(
    "--code", "codes", metavar="CODE", multiple=True, help="A code to work on. [default: all]"
)


@click.group("llm")
def command() -> None:
    """Draft a codebook, and work on prompts and examples."""


command.add_command(llm_codebook.command)


@command.command(cls=GroupedCommand)
@folder_option
@writes
def templates(output: Path, outputs: Outputs) -> None:
    """Copy out the prompt templates, to edit them."""
    from lingrules.llm.prompts import read_templates, write_templates

    shipped = read_templates()
    outputs.check_free(*(output / name for name in shipped))
    with outputs.folder(output) as draft:
        write_templates(draft, shipped)
    click.echo(f"Wrote {len(shipped)} templates. Use them with: --templates {output}", err=True)


@command.command(cls=GroupedCommand)
@files_argument
@task_option
@chat_model_option
@folder_option
@_code_option
@click.option("--rounds", type=_COUNT, default=10, show_default=True, help="Rounds of rewriting.")
@click.option("--drafts", type=_COUNT, default=3, show_default=True, help="New prompts per round.")
@click.option("--sample", type=_COUNT, default=30, show_default=True, help="Texts that score each prompt.")
@column_options
@seed_option
@writes
@collect(LLM_OPTIONS)
def optimise(
    files: tuple[Path, ...],
    task: Task,
    model: str,
    output: Path,
    codes: tuple[str, ...],
    outputs: Outputs,
    options: dict[str, Any],
    **settings: Any,
) -> None:
    """Have the model improve its prompt on labelled training files.

    The folder that it writes works as --model, with --base-url.
    """
    from lingrules.llm import optimise as llm_optimise
    from lingrules.tasks.labelled import read_labelled

    search = {name: settings.pop(name) for name in ("rounds", "drafts", "sample", "seed")}
    labeller = load_chat_model(task, model, options)
    with outputs.folder(output, _prompt_files) as draft:
        dataset = read_labelled(files, task, **settings)
        if codes:
            _require_codes(task)
        llm_optimise.optimise(labeller, dataset, codes=task.parse_codes(" ".join(codes)), **search).save(
            draft
        )
    click.echo(f"Saved the best prompts. Use them with: --model {output}", err=True)


@command.command(cls=GroupedCommand)
@task_option_for("humility")
@chat_model_option
@output_option
@_code_option
@click.option("--count", type=_COUNT, default=5, show_default=True, help="Examples to ask for, per code.")
@click.option(
    "--topic", help="What the comments are about. [default: religion for humility, else daily life]"
)
@writes
@collect(CALL_OPTIONS)
def generate(
    task: Task,
    model: str,
    output: Path,
    codes: tuple[str, ...],
    count: int,
    topic: str | None,
    outputs: Outputs,
    options: dict[str, Any],
) -> None:
    """Have the model write synthetic examples of a task's codes.

    The temperature is 1 unless you give another.
    """
    import pandas as pd

    from lingrules.io.frames import write_frame
    from lingrules.llm import generate as llm_generate
    from lingrules.tasks import is_built_in

    labeller = load_chat_model(task, model, {"temperature": 1} | options)
    _require_codes(task)
    topic = topic or ("religion" if is_built_in(task) else "daily life")
    rows = llm_generate.generate(labeller, task.parse_codes(" ".join(codes or task.codes)), count, topic)
    write_frame(pd.DataFrame(rows), output, outputs)


def _prompt_files(folder: Path) -> list[Path]:
    from lingrules.models.storage import model_files

    return model_files(folder, "llm")


def _require_codes(task: Task) -> None:
    if not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Name one that has, such as --task humility.")
