"""`lingrules explain`: why a text gets its label."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.model_options import any_model_options, load_model, model_option
from lingrules.cli.options import task_option
from lingrules.cli.outputs import OUTPUT, writes
from lingrules.core import Task
from lingrules.io.outputs import Outputs


@click.command("explain", cls=GroupedCommand)
@click.argument("text", required=False)
@task_option
@model_option
@click.option("--features", is_flag=True, help="Also list every feature behind the phrases.")
@click.option(
    "--top", type=click.IntRange(1), help="List only this many features for and against. Without TEXT: 8."
)
@click.option("--json", "json_path", type=OUTPUT, help="Write it all as JSON; - is standard output.")
@click.option("--html", "html_path", type=OUTPUT, help="Write a self-contained page.")
@writes
@any_model_options
def command(
    text: str | None,
    task: Task,
    model: str | None,
    features: bool,
    top: int | None,
    json_path: Path | None,
    html_path: Path | None,
    outputs: Outputs,
    options: dict[str, Any],
) -> None:
    """Show why a text gets its label.

    It quotes the phrases that speak most for and against the label, with their weights and reasons.
    Without TEXT, show the model's top features or its rules. TEXT may be - for standard input.
    """
    from lingrules.explanations.building import explain_model, explain_text
    from lingrules.io.decoding import decode

    labeller = load_model(task, model, options)
    if text == "-":
        text = decode(sys.stdin.buffer.read()).strip()
    explanation = explain_model(labeller, top) if text is None else explain_text(labeller, text, top)
    if json_path:
        outputs.text(json.dumps(explanation.to_dict(), indent=2) + "\n", json_path)
    if html_path:
        outputs.text(explanation.to_html(), html_path)
    if Path("-") not in (json_path, html_path):
        click.echo(explanation.to_text(features=True) if features else explanation)
