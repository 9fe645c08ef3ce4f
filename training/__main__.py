"""Rebuild shipped models from their recipes, with their cards. Without a NAME, it rebuilds them all.

A transformer takes hours on a CPU. After an interruption, the same command carries on.
"""

import logging
import shutil
from functools import cache

import click

from lingrules.beliefs import content
from lingrules.models.storage import shipped_folder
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
        options = {"checkpoints": CHECKPOINTS / full_name} if name == "transformer" else {}
        if options and not options["checkpoints"].exists():
            scores_file(task).unlink(missing_ok=True)  # the old teacher's
        steps.make(name, texts_of(task), **options).save(folder)
        write_card(folder, name, steps, texts_of(task), public_tests(task))
        content.newest.cache_clear()
        if options:
            click.echo(f"It has scored {len(texts_of(task).taught.texts):,} unlabelled texts.")
            shutil.rmtree(options["checkpoints"])
        click.echo(f"Wrote {folder}")


main()
