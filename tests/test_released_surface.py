"""Whatever a release offered still stands. `samples/surface-N.json` is what `surface()` gave in release N."""

import inspect
import json
import re
from pathlib import Path

import click
import pytest
import spacy

import lingrules
from lingrules import evaluation, study
from lingrules.cli import main

OPEN_ENDED = re.compile(
    r"(.*: --device|lingrules data get: argument 0) takes (?!a value)|self_belief config: model defaults"
)
RELEASES = sorted((Path(__file__).parent / "samples").glob("surface-*.json"))


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def flags(command):
    """What a caller relies on: each spelling, how it is given, and the values that it takes."""
    for parameter in command.params:
        names = [*parameter.opts, *parameter.secondary_opts]
        if isinstance(parameter, click.Argument):
            names = [
                f"argument {[p for p in command.params if isinstance(p, click.Argument)].index(parameter)}"
            ]
        for name in names:
            yield f"{name} is a switch" if getattr(parameter, "is_flag", False) else f"{name} takes a value"
            yield from [f"{name} repeats"] * (parameter.multiple or parameter.nargs == -1)
            yield from [f"{name} is optional"] * (not parameter.required)
            if name not in (
                "--task",
                "--device",
            ):  # they take more than a list, so their own tests cover them
                yield from (f"{name} takes {choice}" for choice in getattr(parameter.type, "choices", ()))


def arguments(function):
    for name, parameter in inspect.signature(function).parameters.items():
        yield name
        if parameter.default is not parameter.empty:
            yield f"{name} is optional" if name == "task" else f"{name} defaults to {parameter.default!r}"


def callables():
    for module in (lingrules, evaluation, study):
        for name in set(module.__all__) - {"LingrulesError"}:
            yield f"{module.__name__}.{name}", getattr(module, name)
    for name in ("fit", "predict", "predict_proba", "save", "load"):
        yield f"TextClassifier.{name}", getattr(lingrules.TextClassifier, name)
    for name in ("save", "load", "words"):
        yield f"TopicModel.{name}", getattr(study.TopicModel, name)


def surface():
    found = {f"lingrules {name}": list(flags(command)) for name, command in commands(main)}
    found |= {name: list(arguments(function)) for name, function in callables()}
    for factory, task in (("self_belief", "self_belief"), ("intellectual_humility", "humility")):
        nlp = spacy.blank("en")
        nlp.add_pipe(factory, config={"model": "tfidf"})
        config = nlp.get_factory_meta(factory).default_config
        found[f"{factory} config"] = [f"{key} defaults to {value!r}" for key, value in config.items()]
        found[f"{task} extensions"] = [name for name in dir(nlp("I am shy.")._) if name.startswith(task)]
        found[f"{task} explanation"] = list(lingrules.explain("I am shy.", task, "tfidf").to_dict())
        for unit in ("text", "sentence"):
            columns = lingrules.label("I am shy.", task, "tfidf", unit=unit).dtypes.items()
            found[f"{task} columns by {unit}"] = [
                f"{name} at {place}, {'numeric' if kind.kind in 'if' else 'text'}"
                for place, (name, kind) in enumerate(columns)
            ]
    return found


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_nothing_released_is_gone(release):
    today = surface()
    released = json.loads(release.read_text("utf-8"))
    for name, facts in released.items():
        facts = [re.sub(r" at \d+$", "", fact) for fact in facts]  # the manual gives arguments by name
        released[name] = [fact for fact in facts if not OPEN_ENDED.match(f"{name}: {fact}")]
    assert [(name, fact) for name in released for fact in released[name] if fact not in today[name]] == []
