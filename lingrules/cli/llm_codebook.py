"""`lingrules llm codebook`: draft a task's folder from unlabelled texts."""

import shlex
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.llm_options import CALL_OPTIONS, chat_model_option, load_chat_model
from lingrules.cli.options import (
    FILE,
    collect,
    context_option,
    files_argument,
    seed_option,
    text_column_option,
    where_option,
)
from lingrules.cli.outputs import folder_option
from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError

_SOURCES = "sources.csv"
_NOTHING = ("none", "neutral")


@click.command("codebook", cls=GroupedCommand)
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
@click.option("--sample", type=click.IntRange(1), default=100, show_default=True, help="Texts to judge.")
@click.option(
    "--codes", "most", type=click.IntRange(1), default=12, show_default=True, help="The most codes."
)
@chat_model_option
@folder_option
@text_column_option
@context_option
@where_option
@seed_option
@collect([option for option in CALL_OPTIONS if option.name != "code_wording"])
def command(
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

    from lingrules.cli.progress import show_progress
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
    with show_progress(bar=True) as progress:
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
    task = Task(name_for(folder), meanings, description=construct.strip(), nothing=[*meanings][-1])
    return check_task(task, "--label")
