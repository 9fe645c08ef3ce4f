"""`lingrules data list` and `data get`: the public data sets."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lingrules.cli.options import FOLDER

if TYPE_CHECKING:
    from lingrules.tasks.public import PublicSet


@click.command("list")
def list_sets() -> None:
    """Describe the public data sets: their sizes, sources and labels."""
    from lingrules.tasks.public import catalogue
    from lingrules.tasks.public.fetching import amount

    for each in catalogue().values():
        cached = ", in the cache" if each.path.exists() else ""
        click.echo(f"{each.name}: {each.size:,} texts for {each.use}{cached}")
        credits = dict.fromkeys(f"{source.credit}. Licence: {source.licence}" for source in each.sources)
        facts = [("Texts", each.texts), ("Labelled by", each.labelled_by if each.is_labelled else "Nobody")]
        facts += [("Download", amount(each.sources)), *(("Source", credit) for credit in credits)]
        for name, fact in facts:
            click.echo(textwrap.fill(fact, 100, initial_indent=f"  {name:<13}", subsequent_indent=" " * 15))
        click.echo()
    click.echo("The texts stay under their sources' terms. Some are offensive or distressing.")


@click.command()
@click.argument("name")
@click.option(
    "--from",
    "folder",
    type=FOLDER,
    help="Read the source files from here, as OWNER/REPO/PATH, and stay offline.",
)
def get(name: str, folder: Path | None) -> None:
    """Make the file of a public data set, and print its path.

    NAME is one that `data list` shows, such as self_belief/dev_tweets, or a task's name for its first test
    set. The sources are downloaded at fixed commits and checked, and the file is cached.
    """
    from lingrules.tasks.public import find_set

    click.echo(fetched(find_set(name), folder))


def fetched(wanted: PublicSet, folder: Path | None = None) -> Path:
    from lingrules.cli.progress import show_progress

    with show_progress(unit="source files") as progress:
        return wanted.get(folder, progress)
