"""`lingrules data spacy`: labelled files as a corpus for `spacy train`."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    column_options,
    files_argument,
    folder_option,
    force_option,
    seed_option,
    task_option,
)
from lingrules.core import Task


@click.command("spacy")
@files_argument
@task_option
@folder_option
@column_options
@seed_option
@force_option
def command(
    files: tuple[Path, ...], task: Task, output: Path, seed: int, force: bool, **columns: Any
) -> None:
    """Convert labelled files for `spacy train`.

    The folder gets train.spacy, dev.spacy, and a config.cfg for a transformer with a text classifier.
    """
    from lingrules.io.outputs import atomic_output, check_output
    from lingrules.tasks.labelled import read_labelled
    from lingrules.transformer.spacy_pipeline import corpus_files

    contents = corpus_files(read_labelled(files, task, **columns), seed)
    output.mkdir(parents=True, exist_ok=True)
    for name in contents:
        check_output(output / name, files, force)
    for name, content in contents.items():
        with atomic_output(output / name) as path:
            path.write_bytes(content)
    click.echo(
        f"Wrote {', '.join(contents)} to {output}. In that folder, run:\n"
        "  python -m spacy train config.cfg --output trained",
        err=True,
    )
