"""Print the table of top words in docs/replication.md."""

import click

from benchmarks.texts import labelled
from lingrules import registry
from lingrules.core import Labeller
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.tasks import HUMILITY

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
def main() -> None:
    posts = labelled("humility/published").without_codes()
    models = registry.train(posts, "tfidf"), registry.load(HUMILITY, "tfidf")
    rows = [
        [
            f"{direction.capitalize()} {label}",
            printed,
            *(top_words(each, label, direction) for each in models),
        ]
        for (label, direction), printed in PRINTED.items()
    ]
    header = ["Weight", "Printed", "Trained on the 350 posts", "The shipped `tfidf`"]
    click.echo(as_markdown(Table("Top words", header, rows, keys=len(header))))
