"""`lingrules rules`: list the rules, run their examples, and measure them on labelled texts."""

import textwrap
import warnings
from pathlib import Path
from typing import Any

import click

from lingrules.cli.model_options import RULE_OPTIONS, load_model
from lingrules.cli.options import FILE, collect, files_argument, labelled_options, task_option
from lingrules.cli.outputs import results_option, writes
from lingrules.cli.printing import terminal_width, write_results
from lingrules.core import Rule, Task
from lingrules.errors import LingrulesError
from lingrules.io.outputs import Outputs
from lingrules.text.display import one_line


@click.group("rules")
def command() -> None:
    """List, check and measure the rules."""


@command.command("list")
@task_option
@results_option
@writes
@collect(RULE_OPTIONS)
def list_(task: Task, output: Path | None, outputs: Outputs, options: dict[str, Any]) -> None:
    """List the rules in order, with reasons and examples."""
    from lingrules import registry
    from lingrules.evaluation.rules import list_rules

    rules = registry.load(task, "rules", **options).rules
    write_results(list_rules(task, rules), output, outputs, lambda _: "\n".join(map(_as_text, rules)))


@command.command("check")
@click.argument("rule_files", metavar="[FILE]...", nargs=-1, type=FILE)
@task_option
@collect(RULE_OPTIONS)
def check(rule_files: tuple[Path, ...], task: Task, options: dict[str, Any]) -> None:
    """Run every rule's examples, and exit with 1 if any fails.

    Each FILE is a rule file that adds to the task's rules. Their examples run too, since a new rule can
    overrule an old one.
    """
    from lingrules.evaluation.rules import check_rules

    labeller = load_model(task, "rules", options | {"rules": (*options.get("rules", ()), *rule_files)})
    rules = labeller.rules
    if untested := [rule.id for rule in rules if not rule.matches]:
        warnings.warn(one_line(f"No example under `matches` tests: {', '.join(untested)}."), stacklevel=1)
    failures = check_rules(labeller, rules)
    for failure in failures:
        click.echo(one_line(str(failure)))
    examples = f"{sum(len(rule.matches) + len(rule.rejects) for rule in rules):,} examples"
    if failures:
        raise LingrulesError(f"{len(failures):,} of {examples} failed. Mend the pattern or the example.")
    click.echo(f"All {examples} of {len(rules):,} rules pass.")


@command.command("report")
@files_argument
@task_option
@labelled_options
@results_option
@writes
@collect(RULE_OPTIONS)
def report(
    files: tuple[Path, ...],
    task: Task,
    output: Path | None,
    outputs: Outputs,
    options: dict[str, Any],
    **columns: Any,
) -> None:
    """Give each rule's coverage, precision and conflicts on labelled files."""
    from lingrules.evaluation.formats import as_text
    from lingrules.evaluation.rules import report_rules, report_table
    from lingrules.tasks.labelled import read_labelled

    dataset = read_labelled(files, task, **columns)
    labeller = load_model(task, "rules", options)
    frame = report_rules(labeller, labeller.rules, dataset)
    table = report_table(frame, len(dataset))
    write_results(frame.round(6), output, outputs, lambda _: as_text(table, terminal_width()))


def _as_text(rule: Rule) -> str:
    lines = [rule.reason, *(f"+ {text}" for text in rule.matches), *(f"- {text}" for text in rule.rejects)]
    wrapper = textwrap.TextWrapper(terminal_width() or 80, initial_indent="  ", subsequent_indent="  ")
    return "\n".join([f"{rule.id} ({rule.label})", *map(wrapper.fill, lines)])
