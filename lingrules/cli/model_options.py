"""Every option that a model may take, for the commands that can run any model."""

from typing import Any

import click

from lingrules.cli.hf_options import HF_OPTIONS
from lingrules.cli.llm_options import LLM_OPTIONS
from lingrules.cli.options import FILE, FOLDER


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
