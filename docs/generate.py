"""A hook of mkdocs that writes the tables of commands and of model options from the code."""

import inspect
import re
from collections.abc import Iterable, Iterator
from typing import Any

import click

from lingrules.cli import main
from lingrules.cli.hf_options import FINE_TUNING_OPTIONS
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.model_options import ALL
from lingrules.estimator import PARAMETERS


def on_page_markdown(markdown: str, **_: Any) -> str:
    for mark, lines in (("<!-- commands -->", commands), ("<!-- options -->", model_options)):
        if mark in markdown:
            markdown = markdown.replace(mark, "\n".join(lines()))
    return markdown


def contexts(parent: click.Context) -> Iterator[click.Context]:
    """One for each command below this one."""
    if isinstance(group := parent.command, click.Group):
        for name in group.list_commands(parent):
            if command := group.get_command(parent, name):
                yield (context := click.Context(command, parent, name))
                yield from contexts(context)


def commands() -> Iterator[str]:
    found = list(contexts(click.Context(main, info_name="lingrules")))
    links = [(f"[{_name(each)}](#{_name(each).replace(' ', '-')})", _help(each)) for each in found]
    yield from _table(("Command", "Does"), ((link, text.partition("\n\n")[0]) for link, text in links))
    for context in found:
        command, level = context.command, "#" * len(context.command_path.split())
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        yield from (f"{level} {_name(context)}", "", f"```text\n{usage}\n```", "", _help(context), "")
        records = (each.get_help_record(context) for each in command.params if isinstance(each, click.Option))
        if rows := [(f"`{flag}`", _escaped(text)) for flag, text in filter(None, records)]:
            yield from _table(("Option", "Meaning"), rows)


def model_options() -> Iterator[str]:
    """The flags of the models, under their names in Python."""
    training = [
        each for each in (*LINEAR_OPTIONS, *FINE_TUNING_OPTIONS) if each.name not in PARAMETERS.values()
    ]
    for title, options in (("Option", [o for group in ALL for o in group]), ("Option of training", training)):
        rows = ((f"`{option.name}`", _values(option), _escaped(option.help or "")) for option in options)
        yield from _table((title, "Value", "Meaning"), rows)


def _values(option: click.Option) -> str:
    if isinstance(option.type, click.Choice):
        return ", ".join(f'`"{choice}"`' for choice in option.type.choices)
    return "`True` or `False`" if option.is_flag else option.type.name.removesuffix(" range")


def _name(context: click.Context) -> str:
    return context.command_path.removeprefix("lingrules ")


def _help(context: click.Context) -> str:
    """click leaves a paragraph unwrapped if it opens with a backspace."""
    paragraphs = inspect.cleandoc(context.command.help or "").split("\n\n")
    return "\n\n".join(
        f"```text{text[1:]}\n```" if text[:1] == "\b" else _escaped(text) for text in paragraphs
    )


def _escaped(text: str) -> str:
    """Plain text as Markdown. What stands between backticks is code already."""
    return re.sub(r"(`[^`]*`)|[<*_|\[\]]", lambda match: match[1] or f"&#{ord(match[0])};", text)


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for row in (heads, ("---",) * len(heads), *rows):
        yield f"| {' | '.join(row)} |".replace("\n", " ")
    yield ""
