"""`lingrules topics`: find the kinds of belief in a corpus, and measure them in another."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.help import GroupedCommand
from lingrules.cli.model_options import any_model_options, load_model, model_option
from lingrules.cli.options import (
    FILE,
    FOLDER,
    INPUT,
    choice_option,
    column_option,
    count_option,
    files_argument,
    seed_option,
    task_option,
    text_column_option,
)
from lingrules.cli.outputs import folder_option, output_option, writes
from lingrules.core import Task
from lingrules.errors import require_extra
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions

_KEEP = "Use the sentences with this label, or `all`. May repeat."
_label_column_option = column_option(
    "--label-column", help="Reuse the labels in this column, and run no model."
)


@click.group("topics")
def command() -> None:
    """Fit topics, and score texts with them."""


@command.command(cls=GroupedCommand)
@files_argument
@folder_option
@text_column_option
@task_option
@click.option("--keep", metavar="LABEL", multiple=True, help=f"{_KEEP} [default: explicit, or humble]")
@model_option
@_label_column_option
@choice_option("--method", ["lda", "mem"], "Latent Dirichlet allocation, or the Meaning Extraction Method.")
@choice_option(
    "--preset", ["survey", "paper"], "Settings for a few hundred answers, or those of the self-beliefs paper."
)
@choice_option("--unit", ["sentence", "text"], "With `text`, a text's kept sentences are one document.")
@click.option("--topics", type=click.IntRange(2, 5000), metavar="N", help="[survey: 10; paper: 300]")
@click.option("--reduce-to", type=int, metavar="N", help="Merge the topics by NMF. [paper: 50]")
@click.option("--iterations", type=int, metavar="N", help="Of Gibbs sampling. [survey: 1000; paper: 700]")
@click.option("--min-words", type=int, metavar="N", help="Drop shorter sentences. [paper: 10]")
@click.option("--min-count", type=int, metavar="N", help="Drop words found in fewer documents. [survey: 2]")
@click.option("--stop-words", type=FILE, help="Words to leave out, one a line, in place of the preset's.")
@count_option("--examples", type=click.IntRange(0), default=3, help="Per topic.")
@seed_option
@writes
@any_model_options
def fit(
    files: tuple[Path, ...],
    output: Path,
    text_column: str | None,
    task: Task,
    keep: tuple[str, ...],
    model: str | None,
    outputs: Outputs,
    label_column: str | None,
    options: dict[str, Any],
    reading: ReadOptions,
    **settings: Any,
) -> None:
    """Fit topics to the sentences that carry a label.

    The folder holds the model, topics.csv, a cloud per topic, and topics.html to look through.
    """
    require_extra("study")
    from lingrules.io.reading import read_frame
    from lingrules.study import fit_topics
    from lingrules.study.reports.pages import topic_files, write_topic_folder
    from lingrules.study.topics.corpus import ALL, parse_keep
    from lingrules.study.topics.fitting import check_one_source
    from lingrules.tasks import SELF_BELIEF, TASKS

    outputs.check_folder(output, topic_files)
    check_one_source(label_column, model, options)
    if label_column in TASKS and task is SELF_BELIEF:  # which is only the default
        task = TASKS[label_column]
    labeller = None if label_column or parse_keep(task, keep) == [ALL] else load_model(task, model, options)
    settings |= {"text_column": text_column, "label_column": label_column}
    frames = [read_frame(file, reading.wanting(text_column, label_column)) for file in files]
    topics = fit_topics(frames, task=task, keep=keep, model=labeller, **settings)
    with outputs.folder(output, topic_files) as folder:
        write_topic_folder(topics, folder)
    for row in topics.table.itertuples():
        click.echo(f"{row.topic} {row.share:6.1%} {row.coherence:z6.2f}  {row.words}")
    click.echo(f"Above: each topic's share, coherence and words. See {output / 'topics.html'}.", err=True)


@command.command(cls=GroupedCommand)
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.argument("file", type=INPUT)
@output_option
@text_column_option
@column_option("--person-column", help="Pool each person's texts, and write a row per person.")
@click.option("--keep", metavar="LABEL", multiple=True, help=f"{_KEEP} [default: as in the fit]")
@click.option("--model", metavar="M", help="The model that labels the sentences. [default: as in the fit]")
@_label_column_option
@writes
@any_model_options
def score(
    folder: Path,
    file: Path,
    output: Path,
    keep: tuple[str, ...],
    model: str | None,
    outputs: Outputs,
    label_column: str | None,
    options: dict[str, Any],
    reading: ReadOptions,
    **columns: Any,
) -> None:
    """Measure the use of DIR's topics in FILE, per text or per person."""
    from lingrules.io.frames import write_frame
    from lingrules.io.reading import read_frame
    from lingrules.study import TopicModel, score_topics
    from lingrules.study.topics.corpus import ALL, parse_keep
    from lingrules.study.topics.fitting import check_one_source, default_model

    topics = TopicModel.load(folder)
    labels = parse_keep(topics.task, keep or topics.settings["keep"])
    check_one_source(label_column, model, options)
    labeller = None
    if not label_column and labels != [ALL]:
        labeller = load_model(topics.task, model or default_model(topics), options)
    frame = read_frame(file, reading.wanting(label_column, *columns.values()))
    scores = score_topics(topics, frame, keep=labels, model=labeller, label_column=label_column, **columns)
    write_frame(scores, output, outputs)
