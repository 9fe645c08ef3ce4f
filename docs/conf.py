"""Sphinx's settings for the manual. The reference pages are filled in from the code."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from pkgutil import resolve_name
from typing import Any

import click

from lingrules import __version__
from lingrules.cli import main
from lingrules.cli.help import grouped_options
from lingrules.cli.hf_options import FINE_TUNING_OPTIONS
from lingrules.cli.linear_options import LINEAR_OPTIONS
from lingrules.cli.model_options import ALL
from lingrules.estimator import PARAMETERS

project, release = "lingrules", __version__
extensions = ["myst_parser"]
myst_heading_anchors = 4
html_theme, html_title = "furo", f"lingrules {release}"
html_static_path, html_css_files = ["style"], ["tables.css"]
html_copy_source = html_show_copyright = smartquotes = False


def setup(app: Any) -> None:
    app.connect("source-read", lambda _app, _name, source: source.append(filled(source.pop())))


def filled(page: str) -> str:
    """A comment such as `<!-- commands -->` or `<!-- python lingrules.label -->` stands for its text."""
    makers: dict[str, Callable[..., Iterable[str]]] = {
        "commands": commands,
        "options": model_options,
        "python": python_names,
        "docstring": lambda name: [_docstring(resolve_name(name))],
        "contents": lambda: contents(page),
    }
    mark = rf"(?m)^<!-- ({'|'.join(makers)})\b(.*) -->$"
    return re.sub(mark, lambda found: "\n".join(makers[found[1]](*found[2].split())), page)


def contents(page: str) -> Iterator[str]:
    """The site's menu, from the table that ends the first page."""
    for title, links in re.findall(r"^\| (.+?) \| (\[.+) \|$", page, re.MULTILINE):
        yield from (
            "```{toctree}",
            ":hidden:",
            f":caption: {title}",
            *re.findall(r"\((\S+)\.md\)", links),
            "```",
        )


def python_names(*paths: str) -> Iterator[str]:
    """A package stands for all its public names, and a class comes with its public methods."""
    for value in map(resolve_name, paths):
        if inspect.ismodule(value):
            yield from python_names(*(f"{value.__name__}.{name}" for name in value.__all__))
            continue
        yield from _entry("###", value.__name__, value)
        for name in vars(value) if inspect.isclass(value) else ():
            if not re.match("_|set_.*_request", name) and inspect.isroutine(getattr(value, name)):
                yield from _entry("####", f"{value.__name__}.{name}", getattr(value, name))


def _entry(level: str, name: str, value: Any) -> Iterator[str]:
    yield f"{level} {name}\n"
    if not (inspect.isclass(value) and issubclass(value, Exception)):
        shown = [p.replace(annotation=p.empty) for p in inspect.signature(value).parameters.values()]
        call = f"{name}{inspect.Signature([p for p in shown if p.name != 'self'])}"
        yield f"```python\n{textwrap.fill(call, 76, subsequent_indent='    ')}\n```\n"
    yield _docstring(value) + "\n"


def _docstring(value: Any) -> str:
    """Its sections, such as `Args:`, as Markdown."""

    def section(found: re.Match[str]) -> str:
        title, body = found[1], textwrap.dedent(found[2]).strip()
        if title == "Examples":
            body = f"```pycon\n{body}\n```"
        elif title != "Returns":
            body = re.sub(r"(?m)^(\S+)(?: \(\w+\))?: ", r"- `\1`: ", body)
        return f"**{'Arguments' if title == 'Args' else title}**\n\n{body}\n\n"

    return re.sub(r"(?m)^(\w+):\n((?:    .*\n?)+)", section, inspect.getdoc(value) or "")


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
        for title, records in grouped_options(context).items():
            yield from _table(
                (title, "Meaning"),
                ((f"`{flag}`".replace("|", "\\|"), _escaped(text)) for flag, text in records),
            )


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
