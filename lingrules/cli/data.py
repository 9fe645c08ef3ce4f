"""`lingrules data`: public sets, labelled data and its agreement, samples of threads, and word lists."""

import json
import textwrap
from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import (
    FILE,
    FOLDER,
    column_option,
    count_option,
    files_argument,
    labelled_options,
    seed_option,
    task_option,
    task_option_for,
)
from lingrules.cli.outputs import OUTPUT, TABLE, folder_option, output_option, writes
from lingrules.cli.printing import terminal_width
from lingrules.cli.progress import show_progress
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.text.display import printable


@click.group("data")
def command() -> None:
    """Fetch, sample, describe and convert data, and grow word lists."""


@command.command("list")
def list_sets() -> None:
    """Describe the public data sets: their sizes, sources and labels."""
    from lingrules.tasks.public import catalogue
    from lingrules.tasks.public.fetching import amount

    for each in catalogue().values():
        cached = ", in the cache" if each.path.exists() else ""
        click.echo(f"{each.name}: {each.size:,} texts for {each.use}{cached}")
        credits = dict.fromkeys(f"{source.credit}. Licence: {source.licence}" for source in each.sources)
        facts = [("Texts", each.texts), ("Labelled by", each.labelled_by if each.is_labelled else "Nobody")]
        facts += [("Download", amount(each.sources)), *(("Source", credit) for credit in credits)]
        for name, fact in facts:
            click.echo(textwrap.fill(fact, 100, initial_indent=f"  {name:<13}", subsequent_indent=" " * 15))
        click.echo()
    click.echo("The texts stay under their sources' terms. Some are offensive or distressing.")


@command.command()
@click.argument("name")
@click.option(
    "--from",
    "folder",
    type=FOLDER,
    help="Read the source files from here, as OWNER/REPO/PATH, and stay offline.",
)
def get(name: str, folder: Path | None) -> None:
    """Make the file of a public data set, and print its path.

    NAME is one that `data list` shows, such as self_belief/dev_tweets, or a task's name for its first test
    set. The sources are downloaded at fixed commits and checked, and the file is cached.
    """
    from lingrules.tasks.public import find_set

    with show_progress(unit="source files") as progress:
        path = find_set(name).get(folder, progress)
    click.echo(path)


@command.command()
@files_argument
@task_option
@folder_option
@labelled_options
@seed_option
@writes
def spacy(
    files: tuple[Path, ...], task: Task, output: Path, seed: int, outputs: Outputs, **columns: Any
) -> None:
    """Convert labelled files for `spacy train`.

    The folder gets train.spacy, dev.spacy, and a config.cfg for a transformer with a text classifier.
    """
    from lingrules.tasks.labelled import read_labelled
    from lingrules.transformer.spacy_pipeline import corpus_files

    contents = corpus_files(read_labelled(files, task, **columns), seed)
    outputs.check_free(*(output / name for name in contents))
    with outputs.folder(output) as draft:
        for name, content in contents.items():
            (draft / name).write_bytes(content)
    click.echo(
        f"Wrote {', '.join(contents)} to {output}. In that folder, run:\n"
        "  python -m spacy train config.cfg --output trained",
        err=True,
    )


@command.command()
@files_argument
@task_option_for("humility")
@labelled_options
@column_option("--wave-column", help="Report by this column. [default: wave, or else by file]")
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
@count_option("--per-community", default=500, help="The most threads of each.")
@count_option(
    "--most-posts",
    default=10_000,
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

    from lingrules.io.frames import write_frame
    from lingrules.run.threads import Sampling, sample_threads

    with show_progress() as progress:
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
