"""Print the table of top words in docs/replication.md.

python benchmarks/humility_top_words.py DATA
"""

from pathlib import Path

import click
from cards import table

from lingrules import registry
from lingrules.cli.options import FOLDER
from lingrules.core import Labeller
from lingrules.tasks import HUMILITY
from lingrules.tasks.labelled import read_labelled

PRINTED = {  # Table 4 of Guo et al.
    ("humble", "for"): "case, religious, mean, ask, right",
    ("humble", "against"): "long, did, https, doesn, books",
    ("arrogant", "for"): "based, absolutely, think, children, women",
    ("arrogant", "against"): "know, good, say, going, time",
    ("neutral", "for"): "https, free, important, going, years",
    ("neutral", "against"): "think, god, women, based, religion",
}


def top_words(labeller: Labeller, label: str, direction: str) -> str:
    words, targets, weights, _ = labeller.coefficients
    order = weights[:, targets.index(label)].argsort()
    return ", ".join(words[at] for at in (order[::-1] if direction == "for" else order)[:5])


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
def main(data: Path) -> None:
    posts = read_labelled(data / "humility" / "published.csv", HUMILITY).without_codes()
    models = registry.train(posts, "tfidf"), registry.load(HUMILITY, "tfidf")
    rows = [
        [
            f"{direction.capitalize()} {label}",
            printed,
            *(top_words(each, label, direction) for each in models),
        ]
        for (label, direction), printed in PRINTED.items()
    ]
    click.echo(table(["Weight", "Printed", "Trained on the 350 posts", "The shipped `tfidf`"], rows))


if __name__ == "__main__":
    main()
