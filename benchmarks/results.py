"""Measure every model, and write the results page.

    python benchmarks/results.py DATA [--self-belief-model DIR] [--humility-model DIR]

DATA holds self_belief/dev.csv and humility/published.csv. Run it on a quiet machine: it times the models.
"""

import json
import logging
import random
import re
from collections.abc import Iterator
from pathlib import Path

import click
from machine import hardware

from lingrules import registry
from lingrules.cli.options import FOLDER, OUTPUT
from lingrules.core import Task
from lingrules.evaluation import benchmark, layout
from lingrules.evaluation.formats import MISSING, Table, as_markdown
from lingrules.evaluation.layout import Summary
from lingrules.evaluation.runs import BASELINES
from lingrules.models.labelling import label_texts
from lingrules.tables import atomic_output
from lingrules.tables.labelled import read_labelled
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset

LENGTHS = (1, 2, 5, 10, 20)
SENTENCES_PER_LENGTH = 4000

PRINTED_PROTOCOL = {"tfidf": ".36", "bow": ".39"}
PRINTED_BELIEFS = Table(
    "Printed by Mangalik et al. (Tables 2 and 3), on their 300 test posts",
    ["Model", "Accuracy", "Explicit accuracy", "Weighted F1", "AUC"],
    [
        ["Most frequent class", ".357", ".643", ".188", ".500"],
        ["Theoretical model", ".297", ".297", ".272", MISSING],
        ["Llama 3.1 70B, few-shot", ".657", ".820", ".650", ".836"],
        ["GPT-4o, few-shot", ".703", ".843", ".710", ".839"],
        ["RoBERTa-base, fine-tuned", ".813", ".920", ".814", ".900"],
        ["RoBERTa-large, fine-tuned", ".833", ".910", ".837", ".922"],
        ["SelfAwareNet", ".823", ".917", ".826", ".944"],
    ],
    ["Their texts and labels are not ours, so these figures cannot be compared with those above."],
)
PRINTED_HUMILITY = Table(
    "Printed by Guo et al., on the 350 posts",
    ["Model", "Macro-F1", "All codes"],
    [
        ["Random, by class share", ".32", ".51"],
        ["GPT-3.5, best prompt", ".62", ".59"],
        ["GPT-4, best prompt", ".70", ".64"],
        ["GPT-4, best prompt and boost", ".72", ".65"],
        ["Annotators (upper bound)", ".83", ".85"],
    ],
    [
        "The posts and the scoring are those used above. GPT-4 also read each post's thread.",
        "The published file's codes differ a little from the paper's counts, and so does the upper bound.",
    ],
)

INTRODUCTION = """\
# Results

This page is written by the command below; change the script, not the page. [Benchmark](benchmark.md)
defines the metrics. Every figure was measured by that run, except where it is marked as printed by a
paper.

```bash
{command}
```

The run used {hardware}, with {versions}. No rule, weight or setting was chosen on the test texts."""
BELIEFS = """\
## Self beliefs

The test set is sentences from Reddit (Reddit Top 2.5 Million, Dary 2013), from other posts than the
training sentences. Two of them also occur, from other posts,
in the unlabelled text that `linear` and `fast` learned from.

- **The labels are a language model's.** It labelled each sentence twice (kappa .87) and settled the
  differences in a third pass. The figures show agreement with that model; agreement with people has not
  been measured.
- **Beliefs are over-represented.** The sample favoured likely beliefs, and about one sentence in three
  has one. They are far rarer in ordinary text, where precision will be lower."""
LENGTH = """\
### False alarms grow with length

A text takes the label of its strongest sentence, so each further sentence is another chance of a false
belief. The texts here are test sentences labelled `none`, joined at random. These sentences were sampled
to resemble beliefs, so everyday prose should trip the models less often. To compare people who write
different amounts, use rates per sentence."""
HUMILITY_TEXT = """\
## Intellectual humility

The test set is the Reddit posts on religion that Guo et al. published, with the codes of their two
annotators. As in their paper, a model is scored against each annotator, and the two scores are averaged.

- **The training labels are a language model's.** Trained models learned from other threads of the same
  dataset and from r/ChangeMyView (Habernal et al. 2018). The labelling of the former was given the
  codebook and each code's rough rate. Run blind on 338 of the test posts, it reached a macro-F1 of .74
  for labels and .72 for codes, which was measured apart from this run.
- **Most codes are rare.** A code with a handful of positives has a very uncertain score, and never giving
  any code already earns the `majority` row's mean. Read precision and recall beside the support.
- **There is one topic.** Check a sample of your own texts before you rely on these figures for another."""
PROTOCOL = """\
### The paper's protocol for its baselines

Here `tfidf` and `bow` learn from the test posts' labels alone, in five folds that keep each thread whole.
The tokens and class weights are ours, and the folds' predictions are pooled before scoring."""
SPEED = """\
## Speed and size

Each model labelled its task's test texts once, in one process, after loading. The time covers cleaning,
parsing and evidence. Rates depend on the machine and the texts, so read the ratios. Size leaves out the
spaCy parser."""
SYNTHETIC = """\
## Away from the training text

The bundled teaching sets are synthetic: a language model wrote and labelled them, in other registers and
on other topics than the training data. They show how far a model carries over to short, tidy text. They
do not estimate its accuracy on real data."""


def models_of(task: Task, fine_tuned: Path | None) -> dict[str, str]:
    models = {name: name for name in (*BASELINES, *registry.built_in(task))}
    if fine_tuned:
        config = json.loads((fine_tuned / "config.json").read_bytes())
        layers = f" ({config['num_hidden_layers']} layers)" if "num_hidden_layers" in config else ""
        models[f"fine-tuned {config['model_type']}{layers}"] = f"hf:{fine_tuned}"
    return models


def quality(summary: Summary) -> Table:
    """The overall table without speed and size, which have their own."""
    blank = {"texts_per_second": None, "size_bytes": None}
    return layout.overall({**summary, "models": {n: s | blank for n, s in summary["models"].items()}})


def of_main_models(summary: Summary) -> Summary:
    others = {*BASELINES, "theoretical", "tfidf", "bow"}
    models = {name: scores for name, scores in summary["models"].items() if name not in others}
    return {**summary, "models": models, "upper_bound": None}


def speed(summary: Summary) -> Table:
    timed = {name: scores for name, scores in summary["models"].items() if scores["texts_per_second"]}
    slowest = min(scores["texts_per_second"] for scores in timed.values())
    rows, notes = [], []
    for name, scores in timed.items():
        rate, facts = scores["texts_per_second"], scores["model"]
        ratio = f"{layout.rounded(rate / slowest)}×"
        rows.append([name, layout.rounded(rate), ratio, layout.size(scores["size_bytes"])])
        if "device" in facts:
            notes.append(f"The transformer ran on the {facts['device'].upper()} in {facts['precision']}.")
    return Table(layout.title(summary), ["Model", "Texts/s", "Against the slowest", "Size"], rows, notes)


def false_alarms(dataset: Dataset) -> Table:
    sentences = [e.text.strip() for e in dataset.examples if e.judgements[0].label == "none"]
    closed = [text if re.search(r"[.!?]\W*$", text) else f"{text}." for text in sentences]
    draw = random.Random(0).sample
    batches = [
        [" ".join(draw(closed, n)) for _ in range(SENTENCES_PER_LENGTH // n)] if n > 1 else sentences
        for n in LENGTHS
    ]
    rows = []
    for name in registry.built_in(SELF_BELIEF):
        labeller = registry.load(SELF_BELIEF, name)
        alarms = [[p.label in ("explicit", "implicit") for p in label_texts(labeller, b)] for b in batches]
        rows.append([name, *(f"{sum(found) / len(found):.0%}" for found in alarms)])
    counts = ", ".join(f"{len(batch):,}" for batch in batches)
    note = f"The columns rest on {counts} texts, all made from the same {len(sentences):,} sentences."
    return Table(
        "Texts given a belief, by their number of sentences", ["Model", *map(str, LENGTHS)], rows, [note]
    )


def protocol(dataset: Dataset) -> Table:
    summary = benchmark(dataset, models=list(PRINTED_PROTOCOL), cv=5, label_only=True).to_dict()
    rows = [
        [name, layout.with_interval(scores, "macro_f1"), PRINTED_PROTOCOL[name]]
        for name, scores in summary["models"].items()
    ]
    header = ["Model", "Measured here", "Printed by Guo et al."]
    return Table("Macro-F1 under cross-validation", header, rows, layout.cautions(summary))


def page(data: Path, fine_tuned: dict[Task, Path | None]) -> Iterator[str | Table]:
    tests = {
        SELF_BELIEF: read_labelled(data / "self_belief" / "dev.csv", SELF_BELIEF, keep_unlabellable=True),
        HUMILITY: read_labelled(data / "humility" / "published.csv", HUMILITY, keep_unlabellable=True),
    }
    models = {task: models_of(task, folder) for task, folder in fine_tuned.items()}
    beliefs, humility = (
        benchmark(tests[task], models=models[task], against=task.default_model).to_dict() for task in tests
    )
    flags = (f" --{task.name.replace('_', '-')}-model DIR" for task, folder in fine_tuned.items() if folder)
    yield INTRODUCTION.format(
        command="python benchmarks/results.py DATA" + "".join(flags),
        hardware=hardware(),
        versions=", ".join(map(" ".join, (beliefs["versions"] | humility["versions"]).items())),
    )
    main = of_main_models(beliefs)
    yield from (BELIEFS, quality(beliefs), layout.paired(main), layout.classes(main))
    yield from (LENGTH, false_alarms(tests[SELF_BELIEF]))
    main = of_main_models(humility)
    yield from (
        HUMILITY_TEXT,
        quality(humility),
        layout.paired(main),
        layout.classes(main),
        layout.codes(main),
    )
    yield from (PROTOCOL, protocol(tests[HUMILITY]))
    yield from (SPEED, speed(beliefs), speed(humility))
    yield SYNTHETIC
    yield from (quality(benchmark(task=task.name, models=models[task]).to_dict()) for task in tests)
    yield from (
        "## The papers' figures\n\nNone of these was measured here.",
        PRINTED_BELIEFS,
        PRINTED_HUMILITY,
    )


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--self-belief-model", type=FOLDER, help="A transformer fine-tuned for self beliefs.")
@click.option("--humility-model", type=FOLDER, help="A transformer fine-tuned for humility.")
@click.option("-o", "--output", type=OUTPUT, default=Path(__file__).parents[1] / "docs" / "results.md")
def main(data: Path, self_belief_model: Path | None, humility_model: Path | None, output: Path) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lingrules").setLevel(logging.INFO)
    with atomic_output(output) as temporary:
        parts = page(data, {SELF_BELIEF: self_belief_model, HUMILITY: humility_model})
        text = "\n\n".join(part if isinstance(part, str) else as_markdown(part) for part in parts)
        temporary.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
