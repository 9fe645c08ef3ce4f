"""`lingrules aggregate`: a row per person."""

from pathlib import Path

import click

from lingrules.cli.options import INPUT, OUTPUT, force_option, output_option, reading_options
from lingrules.cli.printing import check_results, show, write_findings
from lingrules.errors import UsageError


@click.command("aggregate")
@click.argument("file", type=INPUT)
@click.option(
    "--person-column", metavar="C", required=True, help="The column that tells people, or other units, apart."
)
@output_option
@click.option(
    "--descriptives",
    type=OUTPUT,
    help="Write the descriptive statistics; .tex and .docx are laid out for a paper.",
)
@click.option("--traits", type=OUTPUT, help="Write the commonest traits by dimension and valence.")
@click.option(
    "--top",
    type=click.IntRange(1),
    default=5,
    metavar="N",
    help="Traits per dimension and valence. [default: 5]",
)
@reading_options
@force_option
def command(
    file: Path,
    person_column: str,
    output: Path,
    descriptives: Path | None,
    traits: Path | None,
    top: int,
    force: bool,
) -> None:
    """Write a row per person, ready for R or SPSS.

    It has their texts, words, rates of each label, code and dimension, and mean valence. Descriptive
    statistics, split-half reliability and the commonest traits are printed. FILE is what `label` wrote.
    """
    from lingrules import study
    from lingrules.io.frames import write_frame
    from lingrules.study.values.labelled_files import manifest_of, read_results, warn_of_gaps

    check_results([file], force, tables=[output, traits], findings=[descriptives])
    warn_of_gaps(manifest_of(file))
    data = read_results(file)
    if traits and not any(name.endswith("_trait") for name in data.columns):
        raise UsageError("Only self beliefs have traits, and this file has none. Leave out --traits.")
    result = study.aggregate(data, person_column, top=top)
    write_frame(result.people, output, force=force)
    if descriptives:
        write_findings(result.descriptives, descriptives, force, None)
    if traits:
        write_frame(result.traits, traits, force=force)
    piped = Path("-") in (output, descriptives, traits)
    show(
        result.descriptives,
        f"Descriptives and split-half reliability, over {len(result.people):,} values of {person_column}",
        piped,
    )
    common = result.traits
    stated = common["trait"].astype(str) + " (" + common["people"].astype(str) + ")"
    lists = stated.groupby([common["dimension"], common["valence"].astype(str)], sort=False).agg(", ".join)
    show(lists.reset_index(name="traits (people)"), "The commonest traits", piped)
