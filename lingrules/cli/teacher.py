"""The flags with which a logistic model also learns from a teacher, in `train` and `benchmark --cv`."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.model_options import load_model
from lingrules.cli.options import INPUT
from lingrules.cli.study_options import ListCommand
from lingrules.core import Task
from lingrules.errors import UsageError

TEACHER_OPTIONS = [
    click.Option(
        ["--unlabelled"],
        type=INPUT,
        multiple=True,
        metavar="FILE",
        help="A corpus for the teacher to score. May repeat.",
    ),
    click.Option(
        ["--teacher"], metavar="M", help="Any model. A logistic model also learns from its probabilities."
    ),
    click.Option(
        ["--scores"],
        type=click.Path(dir_okay=False, path_type=Path),
        help="Where the teacher's scores are kept, and read again. [default: your cache folder]",
    ),
]
_NAMES = {"unlabelled", "teacher", "scores"}


class TeachingCommand(ListCommand):
    lists = ("--unlabelled",)


def check_teacher(options: dict[str, Any]) -> None:
    if options.keys() & {*_NAMES, "teacher_weight"} and not {"teacher", "unlabelled"} <= options.keys():
        raise UsageError("A teacher scores a corpus. Give both --teacher MODEL and --unlabelled FILE.")


def with_teacher(
    task: Task, student: str, options: dict[str, Any], text_column: str | None
) -> dict[str, Any]:
    """The student's options, among them what the teacher makes of the corpus. A slip costs no scoring."""
    from lingrules import registry

    teacher = options["teacher"]
    own = registry.usable_options(task, student, options, training=True)
    teachers = registry.usable_options(task, teacher, options)
    if unused := sorted(options.keys() - own.keys() - teachers.keys() - _NAMES):
        raise UsageError(
            f"Neither {student} nor its teacher takes --{unused[0].replace('_', '-')}. Leave it out."
        )
    if not registry.is_transformer(task, teacher):
        load_model(task, teacher, teachers)  # which fetches any parser
    corpus = _corpus(options["unlabelled"], text_column)
    return own | {"taught": registry.teach(task, teacher, corpus, options.get("scores"), **teachers)}


def _corpus(files: tuple[Path, ...], text_column: str | None) -> list[str | None]:
    """--text-column counts for those files that have such a column."""
    from lingrules.io.reading import read_texts

    texts = []
    for file in files:
        try:
            texts += read_texts([file], text_column)
        except UsageError:
            texts += read_texts([file])
    return texts
