"""Rebuild shipped models from their recipes: `python -m training NAME...`."""

import logging
import shutil
from importlib import import_module

import click

from lingrules import registry
from lingrules.models.storage import shipped_folder
from training.texts import HERE

CHECKPOINTS = HERE.parent / "build" / "checkpoints"


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(["self_belief-transformer", "humility-transformer"]))
def main(names: tuple[str, ...]) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("lingrules").setLevel(logging.INFO)
    for name in names:
        recipe, checkpoints = import_module(f"training.{name.replace('-', '_')}"), CHECKPOINTS / name
        dataset, held_out = recipe.texts()
        model = registry.train(
            dataset, recipe.MODEL, held_out=held_out, checkpoints=checkpoints, **recipe.SETTINGS
        )
        model.save(shipped_folder(dataset.task, "transformer"))
        shutil.rmtree(checkpoints)


main()
