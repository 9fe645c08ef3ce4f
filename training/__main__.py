"""Rebuild shipped models from their recipes, with their cards. Without a NAME, it rebuilds them all.

A transformer takes hours on a CPU. After an interruption, the same command carries on.
"""

import logging
import shutil
from functools import cache
from pathlib import Path
from types import ModuleType

import click

from lingrules.beliefs import content
from lingrules.models.storage import model_files, shipped_folder
from lingrules.tasks import TASKS
from training.cards import public_tests, write_card
from training.recipes import NAMES, recipe
from training.texts import HERE, Texts, scores_file

CHECKPOINTS = HERE.parent / "build" / "checkpoints"


@click.command(help=__doc__)
@click.argument("names", metavar="[NAME]...", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lingrules").setLevel(logging.INFO)
    texts_of = cache(Texts)
    for full_name in names or NAMES:
        task_name, _, name = full_name.partition("-")
        task = TASKS[task_name]
        steps = recipe(full_name)
        folder = content.shipped_folder(steps.NUMBER) if name == "content" else shipped_folder(task, name)
        if name == "transformer":
            _train_teacher(steps, texts_of(task), folder, CHECKPOINTS / full_name)
        else:
            steps.make(name, texts_of(task)).save(folder)
        write_card(folder, name, steps, texts_of(task), public_tests(task))
        content.newest.cache_clear()
        click.echo(f"Wrote {folder}")
    for full_name in names or NAMES:
        shutil.rmtree(CHECKPOINTS / full_name, ignore_errors=True)


def _train_teacher(steps: ModuleType, texts: Texts, folder: Path, checkpoints: Path) -> None:
    """The kept scores are dropped only once another model has taken the place of theirs."""
    before = [path.read_bytes() for path in model_files(folder)]
    steps.make("transformer", texts, checkpoints=checkpoints).save(folder)
    if before != [path.read_bytes() for path in model_files(folder)]:
        scores_file(texts.task).unlink(missing_ok=True)
    click.echo(f"It has scored {len(texts.taught.texts):,} unlabelled texts.")


main()
