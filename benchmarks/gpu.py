"""Check a GPU's labels against the CPU's, and time both.

    python benchmarks/gpu.py DATA MODEL

MODEL is a fine-tuned folder or hf:NAME. The reference is the CPU at full precision. The check fails
(exit 1) if the device changes over 0.1% of the labels at full precision, or over 1% at half precision.
`--device cpu` compares the CPU's own two precisions. OMP_NUM_THREADS sets the CPU's thread count.
"""

import time
from pathlib import Path

import click

from lingrules import registry
from lingrules.cli.options import FOLDER, task_option
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.io.reading import read_texts
from lingrules.models.labelling import label_texts

TEXTS = {"self_belief": "self_belief/dev.csv", "humility": "humility/religion.csv"}
MOST_CHANGED = {"full": 0.001, "half": 0.01}


def timed(labeller: Labeller, texts: list[str | None]) -> tuple[list[Prediction], float]:
    label_texts(labeller, texts[:32])  # warm up
    start = time.perf_counter()
    return label_texts(labeller, texts), time.perf_counter() - start


def largest_gap(ours: Prediction, theirs: Prediction) -> float:
    a, b = ((p.probs or {}) | (p.code_probs or {}) for p in (ours, theirs))
    return max((abs(a[name] - b.get(name, 0)) for name in a), default=0)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument("model")
@task_option
@click.option("--device", type=click.Choice(["cuda", "mps", "cpu"]), default="cuda", show_default=True)
@click.option("--texts", "count", type=click.IntRange(min=1), default=1000, show_default=True)
def main(data: Path, model: str, task: Task, device: str, count: int) -> None:
    texts = read_texts([data / TEXTS[task.name]], "text")[:count]
    setups = dict.fromkeys([(device, "half"), (device, "full"), ("cpu", "full")])  # a missing GPU shows first
    try:
        runs = {(d, p): timed(registry.load(task, model, device=d, precision=p), texts) for d, p in setups}
    except LingrulesError as error:
        raise click.ClickException(str(error)) from error
    reference, baseline = runs["cpu", "full"]
    click.echo(
        "| Device | Precision | Texts a second | Speed-up | Labels changed | Largest gap in probability |"
    )
    click.echo("|---|---|--:|--:|--:|--:|")
    failed = False
    for (where, precision), (predictions, seconds) in reversed(runs.items()):
        changed = sum(ours.label != theirs.label for ours, theirs in zip(predictions, reference, strict=True))
        failed |= changed > MOST_CHANGED[precision] * len(texts)
        click.echo(
            f"| {where} | {precision} | {len(texts) / seconds:,.0f} | {baseline / seconds:.1f}× "
            f"| {changed} of {len(texts):,} | {max(map(largest_gap, predictions, reference)):.4f} |"
        )
    if failed:
        raise click.ClickException("Too many labels differ from those of the CPU at full precision.")


if __name__ == "__main__":
    main()
