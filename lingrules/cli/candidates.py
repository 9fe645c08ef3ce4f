"""`lingrules candidates`: draw likely self beliefs from a corpus."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli import label
from lingrules.cli.options import (
    INPUT,
    OUTPUT,
    RULE_OPTIONS,
    collect,
    force_option,
    seed_option,
    text_column_option,
    where_option,
)
from lingrules.errors import UsageError

_SHARED = [
    option
    for option in label.command.params
    if isinstance(option, click.Option) and option.name in ("prefix", "excel", "encoding", "input_format")
]


@click.command("candidates")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=INPUT)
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
@click.option("-o", "--output", type=OUTPUT, default="-", help="The file to write. [default: CSV on stdout]")
@force_option
@collect(_SHARED, [option for option in RULE_OPTIONS if option.name == "parser"])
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
    from lingrules.self_belief.candidates import PERSON, VERB, CandidateFilter
    from lingrules.text.download import ensure_parser
    from lingrules.text.parser import DEFAULT_PARSER

    keep = [kind for kind in ("retweets", "links", "duplicates") if flags.pop(f"keep_{kind}")]
    sieve = CandidateFilter(
        patterns or (VERB, PERSON), keep, past_only, options.pop("parser", DEFAULT_PARSER)
    )
    if past_only and VERB not in sieve.patterns:
        raise UsageError(f"--past-only applies to the pattern {VERB}. Leave it out.")
    if VERB in sieve.patterns:
        ensure_parser(sieve.parser)
    with show_progress(bar=True) as progress:
        summary = write_candidates(Settings(files, **flags, **options), sieve, output, progress, force=force)
    click.echo(summary, err=True)
