"""What the commands `correlate` and `compare` share."""

import re

import click

from lingrules.cli.outputs import (
    FINDINGS,
    OUTPUT,
)

_FLAG = re.compile(r"-[^\d.]")  # -99 is a value


class ListCommand(click.Command):
    """A command that reads `--flag a b` as `--flag a --flag b`, for the flags that may repeat."""

    lists: tuple[str, ...] = ()  # the only such flags, if there are any

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        repeatable = {flag for parameter in self.params if parameter.multiple for flag in parameter.opts}
        flag = ""
        spelt_out: list[str] = []
        for argument in args:
            if _FLAG.match(argument):
                flag = argument
            elif flag in (self.lists or repeatable) and spelt_out[-1] != flag:
                spelt_out.append(flag)
            spelt_out.append(argument)
        return super().parse_args(ctx, spelt_out)


covariate_option = click.option(
    "--covariate", "covariates", metavar="C...", multiple=True, help="Columns to control for."
)
categorical_option = click.option(
    "--categorical", metavar="C...", multiple=True, help="Columns whose numbers name categories."
)
missing_option = click.option(
    "--missing", metavar="CODE...", multiple=True, help="Codes for no answer: -99, or age=0."
)
findings_option = click.option(
    "-o",
    "--output",
    type=FINDINGS,
    help="The table to write; .tex or .docx for a paper. [default: text on a terminal, CSV in a pipe]",
)
html_option = click.option("--html", type=OUTPUT, help="A report with figures and a methods paragraph.")
