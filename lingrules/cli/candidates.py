"""`lingrules candidates`: draw likely self beliefs from a corpus."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    PARSER_OPTION,
    collect,
    corpus_options,
    files_argument,
    force_option,
    output_option,
    seed_option,
    text_column_option,
    where_option,
)
from lingrules.errors import UsageError


@click.command("candidates")
@files_argument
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
@output_option
@corpus_options
@force_option
@collect([PARSER_OPTION])
def command(
    files: tuple[Path, ...],
    patterns: tuple[str, ...],
    past_only: bool,
    output: Path,
    force: bool,
    options: dict[str, Any],
    **flags: Any,
) -> None:
    """Draw likely self beliefs from a corpus.

    These are the two filters of Mangalik et al. It reads and writes the same formats as `label`, and adds
    the column `candidate`, with the patterns that the text matches.
    """
    from lingrules.cli.progress import show_progress
    from lingrules.run.candidates import write_candidates
    from lingrules.run.settings import Settings
    from lingrules.tasks.self_belief.candidates import PERSON, VERB, CandidateFilter
    from lingrules.text.download import ensure_parser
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
        summary = write_candidates(Settings(files, **flags), sieve, output, progress, force=force)
    click.echo(summary, err=True)
