"""`lingrules candidates`: find the texts of a corpus that are worth coding."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.model_options import any_model_options, load_model, model_option
from lingrules.cli.options import (
    FILE,
    context_option,
    corpus_options,
    count_option,
    files_argument,
    is_given,
    seed_option,
    task_option,
    text_column_option,
    where_option,
)
from lingrules.cli.outputs import output_option, writes
from lingrules.cli.progress import show_progress
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs

if TYPE_CHECKING:
    from lingrules.beliefs.candidates import CandidateFilter
    from lingrules.run.ranking import Ranking

_RANKING = ("model", "codes", "labels", "uncertain", "top")
_FILTERING = ("patterns", "past_only", "keep_retweets", "keep_links")
_SETTINGS = ("files", "text_column", "context_column", "reading", "where", "seed", "prefix", "excel")
_TOP = 100


@click.command("candidates", cls=GroupedCommand)
@files_argument
@task_option
@model_option
@click.option("--code", "codes", metavar="CODE", multiple=True, help="Rank by the chance of this code.")
@click.option("--label", "labels", metavar="LABEL", multiple=True, help="Rank by the chance of this label.")
@click.option("--uncertain", is_flag=True, help="Rank by how unsure the model is.")
@count_option("--top", help=f"Texts per ranking. [default: {_TOP}]")
@click.option("--skip", type=FILE, multiple=True, help="Leave out the texts of this earlier sheet.")
@click.option(
    "--pattern",
    "patterns",
    type=click.Choice(["i-verb", "i-am-person"]),
    multiple=True,
    help='"I" followed by its finite verb, or "I am ... person". [default: either]',
)
@click.option("--past-only", is_flag=True, help="For i-verb, take the paper's tag VBD literally.")
@click.option("--keep-retweets", is_flag=True, help="Do not drop texts with `RT @`.")
@click.option("--keep-links", is_flag=True, help="Do not drop texts with a link.")
@click.option("--keep-duplicates", is_flag=True, help="Do not drop repeats of a text.")
@where_option
@count_option("--sample", help="Write N random candidates.")
@seed_option
@text_column_option
@context_option
@output_option
@corpus_options
@writes
@any_model_options
def command(task: Task, output: Path, outputs: Outputs, options: dict[str, Any], **flags: Any) -> None:
    """Find the texts of a corpus that are worth coding.

    With --code, --label or --uncertain, a model ranks the texts, and the best make a blind sheet that coders
    fill in and `train` reads. Without them, self beliefs are drawn by the two filters of Mangalik et al., and
    for any other task --sample makes a sheet of random texts.
    """
    from lingrules.run.candidates import write_candidates, write_sheet
    from lingrules.run.settings import Settings

    settings = Settings(**{name: flags[name] for name in _SETTINGS})
    ranked = any(flags[name] for name in _RANKING) or not (task.finds_beliefs or flags["sample"])
    if task.finds_beliefs and not ranked:
        unfit = {"skip", "context_column", *options} - {"parser"}
        _refuse(unfit, "a ranking, such as --label explicit")
        write = partial(write_candidates, settings, _filter(flags, options), flags["sample"])
    else:
        _refuse(_FILTERING, "the filters for self beliefs, which do not rank")
        if ranked:
            _refuse(["sample"], "a random draw, and --top to a ranking")
        else:
            _refuse(options, "a ranking")
        write = partial(write_sheet, settings, task, _ranking(task, flags, options))
    with show_progress() as progress:
        summary = write(output, progress, outputs)
    click.echo(summary, err=True)


def _filter(flags: dict[str, Any], options: dict[str, Any]) -> CandidateFilter:
    from lingrules.beliefs.candidates import PERSON, VERB, CandidateFilter
    from lingrules.io.download import ensure_parser
    from lingrules.text.parser import DEFAULT_PARSER

    patterns, parser = flags["patterns"] or (VERB, PERSON), options.get("parser", DEFAULT_PARSER)
    if VERB in patterns:
        ensure_parser(parser)
    elif flags["past_only"]:
        raise UsageError(f"--past-only applies to the pattern {VERB}. Leave it out.")
    keep = [kind for kind in ("retweets", "links", "duplicates") if flags[f"keep_{kind}"]]
    return CandidateFilter(patterns, keep, flags["past_only"], parser)


def _ranking(task: Task, flags: dict[str, Any], options: dict[str, Any]) -> Ranking:
    from lingrules.io.reading import read_texts
    from lingrules.io.writers import unguarded
    from lingrules.models.storage import text_hashes
    from lingrules.run.ranking import Ranking, measures_for

    coded = text_hashes(map(unguarded, filter(None, read_texts(flags["skip"], flags["text_column"]))))
    ranking = Ranking(
        flags["sample"] or flags["top"] or _TOP,
        seed=flags["seed"],
        keep_duplicates=flags["keep_duplicates"],
        skipped=frozenset(coded.tolist()),
    )
    if not flags["sample"]:
        ranking.measures = measures_for(task, flags["codes"], flags["labels"], flags["uncertain"])
        ranking.labeller = load_model(task, model := flags["model"], options)
        # A shipped model's training texts are none that this user has coded.
        ranking.prefer_new = "uncertain" in ranking.measures or bool(model and Path(model).is_dir())
    return ranking


def _refuse(names: Collection[str], purpose: str) -> None:
    for option in click.get_current_context().command.params:
        if option.name in names and is_given(option.name):
            raise UsageError(f"{option.opts[0]} applies to {purpose}. Leave it out.")
