"""`lingrules aggregate`: a row per person."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import INPUT, column_option, count_option, reading_options
from lingrules.cli.outputs import FINDINGS, TABLE, output_option, writes
from lingrules.cli.printing import show, write_findings
from lingrules.cli.study_options import read_study, where_option
from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import ReadOptions


@click.command("aggregate")
@click.argument("file", type=INPUT)
@column_option("--person-column", required=True, help="The column that tells people, or other units, apart.")
@where_option
@output_option
@click.option(
    "--descriptives",
    type=FINDINGS,
    help="Write the descriptive statistics; .tex and .docx are laid out for a paper.",
)
@click.option("--traits", type=TABLE, help="Write the commonest traits by dimension and valence.")
@count_option("--top", default=5, help="Traits per dimension and valence.")
@reading_options
@writes
def command(
    file: Path,
    output: Path,
    descriptives: Path | None,
    traits: Path | None,
    reading: ReadOptions,
    outputs: Outputs,
    **settings: Any,
) -> None:
    """Write a row per person, ready for R or SPSS.

    It has their texts, words, rates of each label, code and dimension, and mean valence. Descriptive
    statistics, split-half reliability and the commonest traits are printed. FILE is what `label` wrote.
    """
    from lingrules import study
    from lingrules.io.frames import write_frame

    data, _ = read_study(file, reading, settings, ["person_column"])
    if traits and not any(name.endswith("_trait") for name in data.columns):
        raise UsageError("Only self beliefs have traits, and this file has none. Leave out --traits.")
    result = study.aggregate(data, **settings)
    write_frame(result.people, output, outputs)
    if descriptives:
        write_findings(result.descriptives, descriptives, outputs, None)
    if traits:
        write_frame(result.traits, traits, outputs)
    piped, person = Path("-") in (output, descriptives, traits), settings["person_column"]
    title = f"Descriptives and split-half reliability, over {len(result.people):,} values of {person}"
    show(result.descriptives, title, piped)
    common = result.traits
    stated = common["trait"].astype(str) + " (" + common["people"].astype(str) + ")"
    lists = stated.groupby([common["dimension"], common["valence"].astype(str)], sort=False).agg(", ".join)
    show(lists.reset_index(name="traits (people)"), "The commonest traits", piped)
