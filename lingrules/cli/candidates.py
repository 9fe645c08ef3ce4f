"""`lingrules candidates`: find the texts of a corpus that are worth coding."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import click

from lingrules.cli import model_options
from lingrules.cli.help import GroupedCommand
from lingrules.cli.options import (
    FILE,
    collect,
    context_option,
    corpus_options,
    files_argument,
    load_model,
    model_option,
    seed_option,
    task_option,
    text_column_option,
    where_option,
)
from lingrules.cli.outputs import output_option, writes
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs

_RANKING = ("model", "codes", "labels", "uncertain", "top")
_FILTERING = ("patterns", "past_only", "keep_retweets", "keep_links")
_TOP = 100


@click.command("candidates", cls=GroupedCommand)
@files_argument
@task_option
@model_option
@click.option("--code", "codes", metavar="CODE", multiple=True, help="Rank by the chance of this code.")
@click.option("--label", "labels", metavar="LABEL", multiple=True, help="Rank by the chance of this label.")
@click.option("--uncertain", is_flag=True, help="Rank by how unsure the model is.")
@click.option("--top", type=click.IntRange(1), metavar="N", help=f"Texts per ranking. [default: {_TOP}]")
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
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Write N random candidates.")
@seed_option
@text_column_option
@context_option
@output_option
@corpus_options
@writes
@collect(*model_options.ALL)
def command(task: Task, output: Path, outputs: Outputs, options: dict[str, Any], **flags: Any) -> None:
    """Find the texts of a corpus that are worth coding.

    With --code, --label or --uncertain, a model ranks the texts, and the best make a blind sheet that coders
    fill in and `train` reads. Without them, self beliefs are drawn by the two filters of Mangalik et al., and
    for any other task --sample makes a sheet of random texts.
    """
    ranked = any(flags[name] for name in _RANKING) or not (task.finds_beliefs or flags["sample"])
    if task.finds_beliefs and not ranked:
        _refuse(
            ["skip", "context_column", *options.keys() - {"parser"}], "a ranking, such as --label explicit"
        )
        summary = _filter(output, outputs, options, **_without(flags, *_RANKING, "skip"))
    else:
        _refuse(_FILTERING, "the filters for self beliefs, which do not rank")
        if ranked:
            _refuse(["sample"], "a random draw, and --top to a ranking")
        else:
            _refuse(options, "a ranking")
        summary = _rank(task, output, outputs, options, **_without(flags, *_FILTERING))
    click.echo(summary, err=True)


def _filter(
    output: Path,
    outputs: Outputs,
    options: dict[str, Any],
    patterns: tuple[str, ...],
    past_only: bool,
    **flags: Any,
) -> str:
    from lingrules.beliefs.candidates import PERSON, VERB, CandidateFilter
    from lingrules.cli.progress import show_progress
    from lingrules.io.download import ensure_parser
    from lingrules.run.candidates import write_candidates
    from lingrules.run.settings import Settings
    from lingrules.text.parser import DEFAULT_PARSER

    keep = [kind for kind in ("retweets", "links", "duplicates") if flags.pop(f"keep_{kind}")]
    sieve = CandidateFilter(
        patterns or (VERB, PERSON), keep, past_only, options.get("parser", DEFAULT_PARSER)
    )
    if past_only and VERB not in sieve.patterns:
        raise UsageError(f"--past-only applies to the pattern {VERB}. Leave it out.")
    if VERB in sieve.patterns:
        ensure_parser(sieve.parser)
    with show_progress(bar=True) as progress:
        return write_candidates(Settings(**flags), sieve, output, progress, outputs)


def _rank(
    task: Task,
    output: Path,
    outputs: Outputs,
    options: dict[str, Any],
    model: str | None,
    top: int | None,
    sample: int | None,
    skip: tuple[Path, ...],
    keep_duplicates: bool,
    **flags: Any,
) -> str:
    from lingrules.cli.progress import show_progress
    from lingrules.io.reading import read_texts
    from lingrules.io.writers import unguarded
    from lingrules.models.storage import text_hashes
    from lingrules.run.candidates import write_sheet
    from lingrules.run.ranking import Ranking, measures_for
    from lingrules.run.settings import Settings

    measures = measures_for(task, flags.pop("codes"), flags.pop("labels"), flags.pop("uncertain"))
    settings = Settings(**flags)
    coded = text_hashes(map(unguarded, filter(None, read_texts(skip, settings.text_column))))
    ranking = Ranking(
        sample or top or _TOP,
        seed=settings.seed,
        keep_duplicates=keep_duplicates,
        skipped=frozenset(coded.tolist()),
    )
    if not sample:
        ranking.labeller, ranking.measures = load_model(task, model, options), measures
        # A shipped model's training texts are none that this user has coded.
        ranking.prefer_new = "uncertain" in measures or bool(model and Path(model).is_dir())
    with show_progress(bar=True) as progress:
        summary = write_sheet(settings, task, ranking, output, progress, outputs)
    asked = [f"`{settings.prefix}label` ({', '.join(task.labels)})"] * task.has_labels
    asked += [f"`{settings.prefix}codes` with any codes"] * bool(task.codes)
    return f"{summary}\nCoders fill in {', and '.join(asked)}."


def _without(flags: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if name not in names}


def _refuse(names: Collection[str], purpose: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if (
            option.name in names
            and context.get_parameter_source(option.name) is not click.core.ParameterSource.DEFAULT
        ):
            raise UsageError(f"{option.opts[0]} applies to {purpose}. Leave it out.")
