"""The reference is made from docstrings and help texts, so each argument and option needs its text."""

import inspect
import re
import runpy
from importlib import import_module
from pathlib import Path

import click
import pytest

import lingrules
from lingrules import components, evaluation, registry, study
from lingrules.cli import main
from lingrules.estimator import PARAMETERS
from lingrules.llm.chat import Connection
from lingrules.llm.prompts import Style

DOCS = Path(__file__).parents[1] / "docs"
GENERATE = runpy.run_path(str(DOCS / "conf.py"))
PUBLIC = {name: getattr(module, name) for module in (lingrules, evaluation, study) for name in module.__all__}
PUBLIC |= {name: getattr(components, name) for name in components.__all__ if name.startswith("make_")}


def callables():
    for name, value in PUBLIC.items():
        if name not in ("LingrulesError", "TopicModel"):  # users are given these, and do not make them
            yield name, value
        for method in vars(value) if inspect.isclass(value) else ():
            if not re.match("_|set_.*_request", method) and inspect.isroutine(getattr(value, method)):
                yield f"{name}.{method}", getattr(value, method)


@pytest.mark.parametrize("name", dict(callables()))
def test_each_argument_has_its_text(name):
    function = dict(callables())[name]
    sections = re.findall(r"^(?:Args|Attributes):\n((?:    .*\n?)+)", inspect.getdoc(function), re.MULTILINE)
    described = re.findall(r"^    \**(\w+): \S", "".join(sections), re.MULTILINE)
    assert sorted(described) == sorted(inspect.signature(function).parameters.keys() - {"self"})


def test_each_public_name_is_on_the_page():
    page = (DOCS / "reference" / "api.md").read_text("utf-8")
    shown = GENERATE["filled"](page)
    assert [
        name for name, value in PUBLIC.items() if inspect.getdoc(value).splitlines()[0] not in shown
    ] == []


def test_each_command_and_flag_has_its_text():
    commands = [context.command for context in GENERATE["contexts"](click.Context(main))]
    flags = [(each.name, flag) for each in commands for flag in each.params if isinstance(flag, click.Option)]
    assert [command.name for command in commands if not command.help] == []
    assert flags and [(name, flag.opts) for name, flag in flags if not (flag.help or flag.hidden)] == []


def test_each_option_of_a_model_is_listed():
    listed = set(re.findall(r"^\| `(\w+)`", "\n".join(GENERATE["model_options"]()), re.MULTILINE))
    taken = {name for function in registry.FUNCTIONS.values() for name in function.options.split()}
    for_commands = {"seed", "dry_run", "pretrain", "held_out", "checkpoints", "taught"}
    assert taken - for_commands - set(PARAMETERS.values()) == listed - {"prompted", "keep_quotes"}


@pytest.mark.parametrize(("key", "function"), registry.FUNCTIONS.items(), ids=str)
def test_the_registry_knows_each_functions_options(key, function):
    parameters = inspect.signature(getattr(import_module(f"lingrules.{function.module}"), key[1])).parameters
    options = {name for name, each in parameters.items() if each.kind is each.KEYWORD_ONLY}
    if key[0] == "llm":
        options |= {*vars(Connection()), *(vars(Style()) if key[1] == "load" else ())}
    assert set(function.options.split()) == options


def test_a_long_help_screen_groups_its_options(cli):
    screen = cli("label", "--help").output
    places = [
        screen.index(part)
        for part in ("--output", "Reading the input:", "--sheet", "Language models:", "--base-url")
    ]
    assert places == sorted(places)
