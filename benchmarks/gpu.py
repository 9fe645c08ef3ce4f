"""Check a GPU's labels against the CPU's, and time both.

MODEL is `transformer`, a folder or hf:NAME. The reference is the CPU at full precision. The check fails
(exit 1) if the device changes over 0.1% of the labels at full precision, or over 1% at half precision.
`--device cpu` compares the CPU's own two precisions. OMP_NUM_THREADS sets the CPU's thread count.
"""

import time

import click

from benchmarks.texts import texts_of
from lingrules import registry
from lingrules.cli.options import task_option
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.models.labelling import label_texts

TEXTS = {"self_belief": "self_belief/train_profiles", "humility": "humility/religion"}
MOST_CHANGED = {"full": 0.001, "half": 0.01}


def timed(labeller: Labeller, texts: list[str]) -> tuple[list[Prediction], float]:
    label_texts(labeller, texts[:32])  # warm up
    start = time.perf_counter()
    return label_texts(labeller, texts), time.perf_counter() - start


def largest_gap(ours: Prediction, theirs: Prediction) -> float:
    a, b = ((p.probs or {}) | (p.code_probs or {}) for p in (ours, theirs))
    return max((abs(a[name] - b.get(name, 0)) for name in a), default=0)


@click.command(help=__doc__)
@click.argument("model")
@task_option
@click.option("--device", default="cuda", show_default=True)
@click.option("--texts", "count", type=click.IntRange(min=1), default=1000, show_default=True)
def main(model: str, task: Task, device: str, count: int) -> None:
    texts = texts_of(TEXTS[task.name])[:count]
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
