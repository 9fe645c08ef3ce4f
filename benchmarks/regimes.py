"""The self-beliefs paper's four fine-tuning regimes, on humility.

The human set is the published posts, and the model-labelled set is the training files. Every regime is
scored on the published posts, by predictions pooled over the same folds. The model-labelled stage is
trained once, and the last regime carries on from it in each fold.
"""

import random
import tempfile
from collections.abc import Callable
from pathlib import Path

import click
import numpy as np

from benchmarks.texts import labelled
from lingrules import registry
from lingrules.cli.options import seed_option
from lingrules.core import Labeller, Prediction
from lingrules.evaluation.metrics import Scorer
from lingrules.evaluation.runs import cross_validate
from lingrules.tasks.dataset import Dataset

FIGURES = {"macro_f1": "Macro-F1", "weighted_f1": "Weighted F1", "codes_macro_f1": "Mean of codes"}
RESAMPLES = 1000


def cells(human: Dataset, predictions: list[Prediction], seed: int) -> list[str]:
    """Each figure with its 95% bootstrap interval."""
    scorer, size = Scorer.of_model(human, predictions), len(human)
    resampled = scorer.figures(np.random.default_rng(seed).multinomial(size, [1 / size] * size, RESAMPLES))
    scores = scorer.scores()
    return [
        "{:.2f} ({:.2f}–{:.2f})".format(scores[name], *np.percentile(resampled[name,], [2.5, 97.5]))
        for name in FIGURES
    ]


@click.command(help=__doc__)
@click.option("--base", default="sentence-transformers/all-MiniLM-L6-v2", show_default=True)
@click.option("--folds", "count", default=5, show_default=True)
@click.option("--epochs", default=3, show_default=True, help="For stages with model-labelled texts.")
@click.option("--human-epochs", default=6, show_default=True, help="For stages on the human set alone.")
@click.option("--learning-rate", default=2e-4, show_default=True)
@click.option("--model-labelled", "most", type=int, help="Use a seeded sample of this many such texts.")
@seed_option
def main(
    base: str,
    count: int,
    epochs: int,
    human_epochs: int,
    learning_rate: float,
    most: int | None,
    seed: int,
) -> None:
    human, machine = labelled("humility/published"), labelled("humility/religion", "humility/debate")
    if most:
        machine = machine.subset(random.Random(seed).sample(range(len(machine)), min(most, len(machine))))
    folds = human.folds(count, seed)

    def train(dataset: Dataset, epochs: int, start: str = base) -> Labeller:
        return registry.train(dataset, f"hf:{start}", epochs=epochs, learning_rate=learning_rate, seed=seed)

    click.echo(
        f"{base}: {len(human)} human-labelled and {len(machine):,} model-labelled texts, {count} folds\n"
    )
    click.echo(f"| Regime | {' | '.join(FIGURES.values())} |\n|---{'|---' * len(FIGURES)}|")
    with tempfile.TemporaryDirectory() as first_stage:
        pretrained = train(machine, epochs)
        pretrained.save(Path(first_stage))
        regimes: dict[str, Callable[[Dataset], Labeller]] = {
            "Human set": lambda part: train(part, human_epochs),
            "Model-labelled set": lambda _: pretrained,
            "Both, joined": lambda part: train(machine + part, epochs),
            "Model-labelled, then human": lambda part: train(part, human_epochs, first_stage),
        }
        for name, regime in regimes.items():
            predictions = cross_validate(regime, human, folds).predictions
            click.echo(f"| {name} | {' | '.join(cells(human, predictions, seed))} |")
