"""`lingrules rules`: list the rules, run their examples, and measure them on labelled texts."""

from __future__ import annotations

import shutil
import sys
import textwrap
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingrules.cli.options import (
    FILE,
    INPUT,
    OUTPUT,
    RULE_OPTIONS,
    collect,
    force_option,
    load_model,
    task_option,
)
from lingrules.cli.train import column_options
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError

if TYPE_CHECKING:
    from lingrules.rulebook import Rule

_rule_options = collect([option for option in RULE_OPTIONS if option.name in ("rules", "lexicons", "parser")])
_output_option = click.option(
    "-o", "--output", type=OUTPUT, help="The file to write. [default: text on a terminal, CSV in a pipe]"
)


@click.group("rules")
def command() -> None:
    """List, check and measure the rules."""


@command.command("list")
@task_option
@_output_option
@force_option
@_rule_options
def list_(task: Task, output: Path | None, force: bool, options: dict[str, Any]) -> None:
    """List the rules in order, with reasons and examples."""
    from lingrules import registry
    from lingrules.evaluation.rules import list_rules
    from lingrules.tables import check_output, write_frame

    check_output(output, options.get("rules", ()), force)
    rules = _rules_of(registry.load(task, "rules", **options))
    if output or not sys.stdout.isatty():
        write_frame(list_rules(task, rules), output or "-", force=force)
        return
    for rule in rules:
        click.secho(_printable(f"{rule.id} ({rule.label})"), bold=True)
        lines = [
            rule.reason,
            *(f"+ {text}" for text in rule.matches),
            *(f"- {text}" for text in rule.rejects),
        ]
        for line in lines:
            click.echo(textwrap.indent(textwrap.fill(_printable(line), _width() - 2), "  "))


@command.command("check")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=FILE)
@task_option
@_rule_options
def check(files: tuple[Path, ...], task: Task, options: dict[str, Any]) -> None:
    """Run every rule's examples, and exit with 1 if any fails.

    Each FILE is a rule file that adds to the built-in rules. Their examples run too, since a new rule can
    overrule an old one.
    """
    from lingrules.evaluation.rules import check_rules

    labeller = load_model(task, "rules", options | {"rules": (*options.get("rules", ()), *files)})
    rules = _rules_of(labeller)
    if untested := [rule.id for rule in rules if not rule.matches]:
        warnings.warn(_printable(f"No example under `matches` tests: {', '.join(untested)}."), stacklevel=1)
    failures = check_rules(labeller, rules)
    for failure in failures:
        click.echo(_printable(str(failure)))
    examples = f"{sum(len(rule.matches) + len(rule.rejects) for rule in rules):,} examples"
    if failures:
        raise LingrulesError(f"{len(failures):,} of {examples} failed. Mend the pattern or the example.")
    click.echo(f"All {examples} of {len(rules):,} rules pass.")


@command.command("report")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=INPUT)
@task_option
@column_options
@_output_option
@force_option
@_rule_options
def report(
    files: tuple[Path, ...],
    task: Task,
    output: Path | None,
    force: bool,
    options: dict[str, Any],
    **columns: Any,
) -> None:
    """Give each rule's coverage, precision and conflicts on labelled files."""
    from lingrules.evaluation.formats import as_text
    from lingrules.evaluation.rules import report_rules, report_table
    from lingrules.tables import check_output, write_frame
    from lingrules.tables.labelled import read_labelled

    check_output(output, (*files, *options.get("rules", ())), force)
    dataset = read_labelled(files, task, **columns)
    labeller = load_model(task, "rules", options)
    frame = report_rules(labeller, _rules_of(labeller), dataset)
    if output or not sys.stdout.isatty():
        write_frame(frame.round(6), output or "-", force=force)
    else:
        click.echo(as_text(report_table(frame, len(dataset)), _width()))


def _rules_of(labeller: Labeller) -> tuple[Rule, ...]:
    return labeller.rulebook.rules  # type: ignore[attr-defined]


def _width() -> int:
    return shutil.get_terminal_size().columns


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
