"""`lingrules data spacy`: labelled files as a corpus for `spacy train`."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import column_options, files_argument, seed_option, task_option
from lingrules.cli.outputs import folder_option, writes
from lingrules.core import Task
from lingrules.io.outputs import Outputs


@click.command("spacy")
@files_argument
@task_option
@folder_option
@column_options
@seed_option
@writes
def command(
    files: tuple[Path, ...], task: Task, output: Path, seed: int, outputs: Outputs, **columns: Any
) -> None:
    """Convert labelled files for `spacy train`.

    The folder gets train.spacy, dev.spacy, and a config.cfg for a transformer with a text classifier.
    """
    from lingrules.tasks.labelled import read_labelled
    from lingrules.transformer.spacy_pipeline import corpus_files

    contents = corpus_files(read_labelled(files, task, **columns), seed)
    outputs.check_free(*(output / name for name in contents))
    with outputs.folder(output) as draft:
        for name, content in contents.items():
            (draft / name).write_bytes(content)
    click.echo(
        f"Wrote {', '.join(contents)} to {output}. In that folder, run:\n"
        "  python -m spacy train config.cfg --output trained",
        err=True,
    )
