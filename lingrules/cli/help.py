"""Help screens that list a command's own options first, and the shared ones in groups."""

from collections import defaultdict

import click

from lingrules.cli import hf_options, model_options
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.llm_options import LLM_OPTIONS

_READING = {"sheet", "encoding", "input_format", "quoting"}
_GROUPS = {
    "Options": [],
    "Reading the input": [],
    "Any model": model_options.TEXT_OPTIONS,
    "Rules and parsing": model_options.RULE_OPTIONS,
    "Training a logistic model": LINEAR_OPTIONS,
    "The theoretical model": model_options.THEORETICAL_OPTIONS,
    "Transformers": hf_options.HF_OPTIONS,
    "Fine-tuning a transformer": hf_options.FINE_TUNING_OPTIONS,
    "Language models": LLM_OPTIONS,
}
_TITLES = {option: title for title, options in _GROUPS.items() for option in options}


def grouped_options(context: click.Context) -> dict[str, list[tuple[str, str]]]:
    """Each group's flags, with their texts."""
    groups = defaultdict(list)
    for option in context.command.get_params(context):
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            title = "Reading the input" if option.name in _READING else _TITLES.get(option, "Options")
            groups[title].append(record)
    return {title: groups[title] for title in _GROUPS if title in groups}


class GroupedCommand(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, records in grouped_options(ctx).items():
            with formatter.section(title):
                formatter.write_dl(records)
