"""`lingrules llm`: work on the codebook, prompts and examples of a language model."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.llm_options import CALL_OPTIONS, LLM_OPTIONS, chat_model_option, load_chat_model
from lingrules.cli.options import (
    FILE,
    collect,
    context_option,
    count_option,
    files_argument,
    labelled_options,
    seed_option,
    task_option,
    task_option_for,
    text_column_option,
    where_option,
)
from lingrules.cli.outputs import folder_option, output_option, writes
from lingrules.cli.progress import show_progress
from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.outputs import Outputs

_SOURCES = "sources.csv"
_NOTHING = ("none", "neutral")
_code_option = click.option(
    "--code", "codes", metavar="CODE", multiple=True, help="A code to work on. [default: all]"
)


@click.group("llm")
def command() -> None:
    """Draft a codebook, and work on prompts and examples."""


@command.command(cls=GroupedCommand)
@files_argument
@click.option("--construct", metavar="TEXT", required=True, help="What you measure, in a sentence.")
@click.option(
    "--label",
    "labels",
    metavar="NAME[=MEANING]",
    multiple=True,
    help="A label that codes count for. `none` is added. [default: present]",
)
@click.option(
    "--terms", type=FILE, help="Terms from the literature, one a line, each perhaps with its meaning."
)
@count_option("--sample", default=100, help="Texts to judge.")
@count_option("--codes", "most", default=12, help="The most codes.")
@chat_model_option
@folder_option
@text_column_option
@context_option
@where_option
@seed_option
@collect([option for option in CALL_OPTIONS if option.name != "code_wording"])
def codebook(
    construct: str,
    labels: tuple[str, ...],
    terms: Path | None,
    sample: int,
    most: int,
    model: str,
    output: Path,
    options: dict[str, Any],
    **source: Any,
) -> None:
    """Have the model draft a codebook from unlabelled texts.

    It judges a random sample and gives reasons, and then merges these and your terms into codes. The result
    is a task's folder to edit, whose sources.csv traces each code to the texts and terms behind it.
    """
    import pandas as pd

    from lingrules.io.decoding import read_text
    from lingrules.io.frames import write_frame
    from lingrules.llm.codebook import Source, draft_codebook
    from lingrules.run.candidates import sample_texts
    from lingrules.run.settings import Settings
    from lingrules.tasks.starter import write_task
    from lingrules.text.display import one_line

    if output.exists() and any(output.iterdir()):
        raise LingrulesError(f"{output} exists and is not empty. Name a new folder.")
    task = _without_codes(output, construct, labels)
    if most < len(task.labels) - 1:
        raise UsageError(f"Each label needs a code. Give --codes {len(task.labels) - 1} or more.")
    labeller = load_chat_model(task, model, options | {"chain_of_thought": True})
    lines = map(str.strip, read_text(terms).splitlines()) if terms else ()
    own = [line for line in dict.fromkeys(lines) if line and not line.startswith("#")]
    with show_progress() as progress:
        drawn = sorted(sample_texts(Settings(**source), sample, progress), key=lambda entry: entry.number)
    texts = [Source(entry.text or "", entry.number + 1, entry.context) for entry in drawn]
    task, rows = draft_codebook(labeller, texts, own, most)
    with TemporaryDirectory() as scratch:
        write_frame(pd.DataFrame(rows), sources := Path(scratch, _SOURCES), excel=True)
        write_task(output, task, [sources])
    for code, entry in task.codebook.items():
        kinds = [row["kind"] for row in rows if row["code"] == code]
        support = f"texts: {kinds.count('text')}, terms: {kinds.count('term')}"
        click.echo(one_line(f"{code:<4} {entry.name} ({entry.label}; {support})"))
    click.echo(
        f"Wrote the draft to {output}. Check each code against {_SOURCES}, and edit task.yaml. Then draw "
        f"texts to code:\n  lingrules candidates FILE --task {shlex.quote(str(output))} --sample 100 "
        "-o wave1.csv",
        err=True,
    )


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
@count_option("--rounds", default=10, help="Rounds of rewriting.")
@count_option("--drafts", default=3, help="New prompts per round.")
@count_option("--sample", default=30, help="Texts that score each prompt.")
@labelled_options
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
    from lingrules.llm.optimise import optimise
    from lingrules.models.storage import model_files
    from lingrules.tasks.labelled import read_labelled

    search = {name: settings.pop(name) for name in ("rounds", "drafts", "sample", "seed")}
    labeller = load_chat_model(task, model, options)
    with outputs.folder(output, lambda folder: model_files(folder, "llm")) as draft:
        dataset = read_labelled(files, task, **settings)
        if codes:
            _require_codes(task)
        optimise(labeller, dataset, codes=task.parse_codes(codes), **search).save(draft)
    click.echo(f"Saved the best prompts. Use them with: --model {output}", err=True)


@command.command(cls=GroupedCommand)
@task_option_for("humility")
@chat_model_option
@output_option
@_code_option
@count_option("--count", default=5, help="Examples to ask for, per code.")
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
    from lingrules.llm.generate import generate
    from lingrules.tasks import is_built_in

    labeller = load_chat_model(task, model, {"temperature": 1} | options)
    _require_codes(task)
    topic = topic or ("religion" if is_built_in(task) else "daily life")
    rows = generate(labeller, task.parse_codes(codes or task.codes), count, topic)
    write_frame(pd.DataFrame(rows), output, outputs)


def _require_codes(task: Task) -> None:
    if not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Name one that has, such as --task humility.")


def _without_codes(folder: Path, construct: str, labels: tuple[str, ...]) -> Task:
    from lingrules.tasks.definition import check_task
    from lingrules.tasks.starter import name_for

    given = {name.strip(): meaning.strip() for name, _, meaning in (each.partition("=") for each in labels)}
    last = next((name for name in given if name.lower() in _NOTHING), "none")
    nothing = given.pop(last, "") or "Anything else."
    meanings = {name: meaning or f"The text is best described as {name}." for name, meaning in given.items()}
    if not construct.strip():
        raise UsageError("Say what you measure with --construct, as in 'Whether the author is thankful.'")
    meanings = (meanings or {"present": "The text shows it."}) | {last: nothing}
    task = Task(name_for(folder), meanings, description=construct.strip(), nothing=last)
    return check_task(task, "--label")
