"""Choosing a model by its flags, for the commands that can run any model."""

from typing import Any

import click

from lingrules.cli.hf_options import HF_OPTIONS
from lingrules.cli.llm_options import LLM_OPTIONS
from lingrules.cli.options import FILE, FOLDER, collect
from lingrules.core import Labeller, Task


def _classes_by_bin(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> Any:
    """Read --verbnet, and fetch VerbNet if this is the first need of it."""
    bins: dict[str, list[str]] = {}
    for name, equals, classes in (each.partition("=") for each in given):
        if not equals:
            raise click.BadParameter("Write BIN=CLASS, as in affective=admire-31.2,want-32.1.")
        bins.setdefault(name.strip().lower(), []).extend(classes.replace(",", " ").split())
    if bins:
        from lingrules.beliefs.theoretical import check_bins
        from lingrules.io import download, word_sources

        check_bins(bins)
        download.ensure_corpus(word_sources.VERBNET)
    return bins


RULE_OPTIONS = [
    click.Option(["--rules"], type=FILE, multiple=True, help="A rule file that adds to the built-in rules."),
    click.Option(["--lexicons"], type=FOLDER, help="A folder of word lists that replace or extend ours."),
    click.Option(["--parser"], metavar="NAME", help="The spaCy pipeline. [default: en_core_web_sm]"),
]
THEORETICAL_OPTIONS = [
    click.Option(["--norms"], type=FILE, help="Your own concreteness ratings."),
    click.Option(["--concreteness-threshold"], type=float, help="The rating from which a word is concrete."),
    click.Option(
        ["--verbnet"],
        metavar="BIN=CLASS,...",
        multiple=True,
        callback=_classes_by_bin,
        help="Fill a bin of `theoretical` (state, cognitive, affective, metaphoric) from VerbNet classes.",
    ),
]
TEXT_OPTIONS = [
    click.Option(["--keep-quotes"], is_flag=True, help="Also read retweets, and lines that start with >."),
    click.Option(["--prompted"], is_flag=True, help='The texts answer "What sort of person are you?".'),
]
ALL = (RULE_OPTIONS, THEORETICAL_OPTIONS, TEXT_OPTIONS, HF_OPTIONS, LLM_OPTIONS)
any_model_options = collect(*ALL)
model_option = click.option(
    "--model",
    metavar="M",
    help="theoretical, rules, tfidf, bow, linear, fast, transformer, a folder, hf:NAME or llm:NAME. "
    "[default: linear, but rules for your own task, and with --rules, --lexicons or --prompted]",
)


def load_model(task: Task, model: str | None, options: dict[str, Any]) -> Labeller:
    """Load a model, and fetch its parser if this is the first need of it."""
    from lingrules import registry
    from lingrules.io.download import ensure_parser

    labeller = registry.load(task, model, **options)
    if labeller.parser:
        ensure_parser(labeller.parser)
    return labeller
