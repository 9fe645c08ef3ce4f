"""`lingrules data`: labelled data and its agreement, samples of threads, and word lists."""

import json
import textwrap
from pathlib import Path
from typing import Any

import click

from lingrules.cli import data_public, data_spacy
from lingrules.cli.options import (
    FILE,
    column_options,
    files_argument,
    seed_option,
    task_option,
    task_option_for,
)
from lingrules.cli.outputs import OUTPUT, TABLE, output_option, writes
from lingrules.cli.printing import terminal_width
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.text.display import printable


@click.group("data")
def command() -> None:
    """Fetch, sample, describe and convert data, and grow word lists."""


for subcommand in (data_public.list_sets, data_public.get, data_spacy.command):
    command.add_command(subcommand)


@command.command()
@files_argument
@task_option_for("humility")
@column_options
@click.option("--wave-column", metavar="C", help="Report by this column. [default: wave, or else by file]")
@click.option(
    "--recode", metavar="OLD=NEW", multiple=True, help="Count one code as another. `OLD=` drops a code."
)
@click.option("--disagreements", type=TABLE, metavar="OUT", help="Write the texts on which they differ.")
@click.option("--json", "json_path", type=OUTPUT, metavar="OUT", help="Write the figures as JSON instead.")
@writes
def agreement(
    files: tuple[Path, ...],
    task: Task,
    wave_column: str | None,
    recode: tuple[str, ...],
    disagreements: Path | None,
    json_path: Path | None,
    outputs: Outputs,
    **columns: Any,
) -> None:
    """Print the annotators' agreement, and the codes to discuss.

    Name a file per wave, or each annotator's copy of each wave's sheet. On the published humility file, the
    tables are the paper's Tables 2 and 1.
    """
    import pandas as pd

    from lingrules.evaluation import weak_codes
    from lingrules.evaluation.agreement import agreement, agreement_tables
    from lingrules.evaluation.formats import as_text
    from lingrules.evaluation.waves import read_waves
    from lingrules.io.frames import write_frame

    if any("=" not in each for each in recode):
        raise UsageError("Write --recode OLD=NEW, or --recode OLD= for a code that you dropped.")
    recoded = {old.strip(): new for old, _, new in (each.partition("=") for each in recode)}
    dataset = read_waves(files, task, wave_column, recoded, **columns)
    report, differing = agreement(dataset), weak_codes.disagreements(task, dataset.examples)
    if disagreements:
        frame = pd.DataFrame(differing, columns=weak_codes.columns(dataset.examples))
        write_frame(frame, disagreements, outputs, excel=disagreements.suffix.lower() == ".csv")
    if json_path:
        outputs.text(json.dumps(report, indent=2) + "\n", json_path)
    elif str(disagreements) != "-":
        tables = (as_text(table, terminal_width()) for table in agreement_tables(task, report))
        click.echo("\n\n".join([*tables, *weak_codes.to_discuss(report, differing)]))


@command.command()
@files_argument
@click.option(
    "--per-community",
    type=click.IntRange(1),
    default=500,
    show_default=True,
    help="The most threads of each.",
)
@click.option(
    "--most-posts",
    type=click.IntRange(1),
    default=10_000,
    show_default=True,
    help="Leave out authors with more submissions and comments than this in any one community.",
)
@click.option("--one-comment", is_flag=True, help="Take one comment per thread, from its first two levels.")
@seed_option
@output_option
@writes
def threads(files: tuple[Path, ...], output: Path, outputs: Outputs, **design: Any) -> None:
    """Sample threads from Reddit dumps of submissions and comments.

    Each comment gets a row, whose `context` holds the submission and the comment that it replies to.
    """
    import pandas as pd

    from lingrules.cli.progress import show_progress
    from lingrules.io.frames import write_frame
    from lingrules.run.threads import Sampling, sample_threads

    with show_progress(bar=True) as progress:
        rows, summary = sample_threads(files, Sampling(**design), progress)
    write_frame(pd.DataFrame(rows), output, outputs)
    click.echo(summary, err=True)


@command.command()
@click.argument("seeds", metavar="[WORD]...", nargs=-1)
@click.option("--from", "source", type=FILE, help="A word list to grow. Its words are kept.")
@click.option(
    "--verbnet", "classes", metavar="CLASS", multiple=True, help="Add a class, such as admire-31.2."
)
@click.option(
    "--part-of-speech",
    type=click.Choice(["noun", "verb", "adjective", "adverb"]),
    help="Of WordNet's senses.",
)
@click.option(
    "--steps", type=click.IntRange(0, 10), default=0, help="Also take narrower senses, this many levels down."
)
@click.option("-o", "--output", type=OUTPUT, default="-", help="The list to write. [default: stdout]")
@writes
def words(
    seeds: tuple[str, ...],
    source: Path | None,
    classes: tuple[str, ...],
    part_of_speech: str | None,
    steps: int,
    output: Path,
    outputs: Outputs,
) -> None:
    """Grow a word list from WordNet or VerbNet.

    Each WORD, or a sense such as grateful.a.01, brings its synonyms in WordNet. The list has a block for each
    sense or class, so that you can delete those that you do not mean.
    """
    from lingrules.io import word_sources
    from lingrules.io.download import ensure_corpus
    from lingrules.rules.word_lists import read_words

    own = sorted(read_words(source, strict=True)) if source else []
    if not (seeds or own or classes):
        raise UsageError("Give words to start from, a list of them with --from, or a class with --verbnet.")
    groups = []
    if classes:
        ensure_corpus(word_sources.VERBNET)
        groups += word_sources.verb_classes(classes)
    if starts := [*seeds, *(word.removesuffix("*") for word in own)]:
        ensure_corpus(word_sources.WORDNET)
        groups += word_sources.related_words(starts, steps, part_of_speech)
    outputs.text(word_sources.as_word_list(groups, own), output)
    found = {word for group in groups for word in group.words} - {*own}
    click.echo(f"Found {len(found):,} words. Read them, and delete those that do not fit.", err=True)


@command.command()
@task_option_for("humility")
def codebook(task: Task) -> None:
    """Print a task's codes, or else its labels, each with its meaning."""
    entries = {
        f"{code:<4} {name} ({label})": (description, example and f'"{example}"')
        for code, (label, name, description, example) in task.codebook.items()
    }
    for heading, texts in (entries or {label: (text, "") for label, text in task.meanings.items()}).items():
        lines = (textwrap.indent(textwrap.fill(text, 74), " " * 5) for text in texts if text)
        click.echo(printable("\n".join([heading, *lines])))


@command.command()
@task_option
@output_option
@writes
def example(task: Task, output: Path, outputs: Outputs) -> None:
    """Write out a small labelled set to try the commands on.

    Its texts are synthetic and model-labelled, so scores on it say nothing about real text.
    """
    from lingrules.examples import teaching_set
    from lingrules.io.frames import write_frame
    from lingrules.io.reading import read_frame

    write_frame(read_frame(teaching_set(task)), output, outputs)
