"""Have a teacher model score the unlabelled sentences, for the linear models to learn from.

    python benchmarks/teach.py DATA TEACHER OUTPUT.csv

It scores each sentence of DATA/self_belief/unlabelled.jsonl.gz, and also their short clauses, since
the training sentences are longer than tweets and survey answers. Running it again carries on.
"""

import csv
import re
from pathlib import Path

import click

from lingrules import registry
from lingrules.cli.options import FOLDER
from lingrules.models.labelling import label_texts
from lingrules.tables import read_texts
from lingrules.tasks import SELF_BELIEF

CHUNK = 4000
_CLAUSE = re.compile(r"\bI(?:['’](?:m|ve))? (?:(?! (?:and|but|because|so I|which) )[^,.;:!?()\"])+")
_CLAUSE_WORDS = range(2, 9)


def unlabelled(data: Path) -> list[str]:
    return [text or "" for text in read_texts([data / "self_belief" / "unlabelled.jsonl.gz"])]


def lessons(data: Path) -> list[str]:
    """The sentences, then their distinct short clauses about the author."""
    sentences = unlabelled(data)
    clauses = (match[0].strip() for text in sentences for match in _CLAUSE.finditer(text))
    short = dict.fromkeys(clause for clause in clauses if len(clause.split()) in _CLAUSE_WORDS)
    # Half end in a full stop, so that the models learn nothing from one.
    return [*sentences, *(clause + "." * (number % 2) for number, clause in enumerate(short))]


def teach(data: Path, teacher: str | Path, output: Path) -> None:
    texts = lessons(data)
    labeller = registry.load(SELF_BELIEF, teacher)
    with output.open("a+", newline="") as file:
        file.seek(0)
        done = {int(row["line"]) for row in csv.DictReader(file)}
        writer = csv.DictWriter(file, ["line", *SELF_BELIEF.labels])
        if not output.stat().st_size:
            writer.writeheader()
        lines = [line for line in range(len(texts)) if line not in done]
        for start in range(0, len(lines), CHUNK):
            chunk = lines[start : start + CHUNK]
            predictions = label_texts(labeller, [texts[line] for line in chunk])
            writer.writerows(
                {"line": line} | {label: round(p, 5) for label, p in prediction.probs.items()}
                for line, prediction in zip(chunk, predictions, strict=True)
                if prediction.probs
            )
            file.flush()
            click.echo(f"{len(done) + start + len(chunk):,} of {len(texts):,} texts", err=True)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument("teacher")
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
def main(data: Path, teacher: str, output: Path) -> None:
    teach(data, teacher, output)


if __name__ == "__main__":
    main()
