"""`lingrules play`: a local page for trying sentences and rules."""

import contextlib
import webbrowser
from pathlib import Path

import click

from lingrules.cli.options import FOLDER


@click.command("play")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="The port on 127.0.0.1; 0 takes any free one.",
)
@click.option(
    "--task",
    metavar="TASK",
    help="The task to open on: self_belief, humility or a task's folder. "
    "[default: that of the first --model, or else self_belief]",
)
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
@click.option(
    "--model",
    "folders",
    type=FOLDER,
    multiple=True,
    metavar="DIR",
    help="A folder that `lingrules train` wrote, to show beside the built-in models. Can be repeated.",
)
def command(port: int, task: str | None, open_browser: bool, folders: tuple[Path, ...]) -> None:
    """Try sentences and rules on a local page.

    The page is served to this computer only, until you press Ctrl+C.
    """
    from lingrules.play.panels import Panels
    from lingrules.play.server import Server
    from lingrules.tasks import get_task

    panels = Panels(folders, get_task(task) if task else None)
    with Server(port, panels) as server, contextlib.suppress(KeyboardInterrupt):
        click.echo(server.url)
        click.echo("Open this address in a browser. Press Ctrl+C to stop.", err=True)
        if open_browser:
            webbrowser.open(server.url)
        server.serve_forever()
