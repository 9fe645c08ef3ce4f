"""`lingrules setup`: fetch the parser, and say what is installed."""

from importlib.util import find_spec

import click

from lingrules.errors import EXTRAS, install_command
from lingrules.io.download import SOURCES, ensure_parser
from lingrules.text.parser import DEFAULT_PARSER


@click.command("setup")
@click.option("--parser", default=DEFAULT_PARSER, show_default=True, help="The spaCy pipeline to fetch.")
@click.option("--via", type=click.Choice(SOURCES), help="Use only spaCy's releases, or only conda-forge.")
def command(parser: str, via: str | None) -> None:
    """Fetch the parser, and say what is installed."""
    for extra, modules in EXTRAS.items():
        fix = f"missing ({install_command(extra)})"
        click.echo(f"extra {extra}: {'installed' if all(map(find_spec, modules)) else fix}")
    ensure_parser(parser, (via,) if via else SOURCES)
    click.echo(f"parser {parser}: installed")
