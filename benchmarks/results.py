"""Measure every model, and write the results page.

It needs the extra `transformers`.
"""

import logging
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from benchmarks.texts import held_out_humility, labelled
from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.evaluation import benchmark, layout
from lingrules.evaluation.audit import audit
from lingrules.evaluation.formats import MISSING, Table, as_markdown
from lingrules.evaluation.layout import Summary
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset

DOCS = Path(__file__).parents[1] / "docs"
GLASS_BOXES = {SELF_BELIEF: ("rules", "fast", "linear"), HUMILITY: ("rules", "linear")}
MAIN = {task: (*names, "transformer") for task, names in GLASS_BOXES.items()}
BASELINES = {SELF_BELIEF: ("majority", "theoretical", "tfidf", "bow"), HUMILITY: ("majority", "tfidf", "bow")}
KINDS = {
    "Reddit": "self_belief/dev",
    "tweets": "self_belief/dev_tweets",
    "self-summaries": "self_belief/dev_profiles",
    "surveys": "self_belief/dev_surveys",
    "chat": "self_belief/dev_chat",
}
POSTS = "humility/published"
LENGTHS = (1, 2, 5, 10, 20)
SENTENCES_PER_LENGTH = 1000
WORD_BANDS = {"up to 15": (0, 15), "16 to 30": (15, 30), "31 to 60": (30, 60), "61 to 120": (60, 120)}
WORD_BANDS["over 120"] = (120, 10**6)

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

This page says how often each model agrees with the labels of test texts. The main figure is *macro-F1*. It
runs from 0 to 1, and counts every label equally, however rare it is. [Benchmark](benchmark.md) defines the
others. Brackets hold 95% intervals, and `majority` always gives the commonest label.

![Accuracy against speed, for each model and task](pictures/accuracy.png)

`python -m benchmarks results` writes this page. Rules and settings are chosen on the training texts. Add
`--details` to a command for confusion matrices, or `--against` for paired tests.

It ran with {versions}."""
BELIEFS = """\
## Self beliefs

There are five [public test sets](benchmark.md#public-data): Reddit sentences (`dev`), tweets (`dev_tweets`),
dating-site self-summaries (`dev_profiles`), survey answers on mood and worry (`dev_surveys`), and chat
(`dev_chat`).

- **The labels are a language model's.** It labelled the Reddit and survey sentences twice (kappa .87 and .92)
  and settled the differences in a third pass. It labelled the others once. Agreement with people is not
  measured.
- **Beliefs are over-represented.** The Reddit sentences and the tweets were picked as likely beliefs, the
  tweets partly by an earlier `fast`. In ordinary text, a larger share of the findings will be false. The
  survey sentences are a random draw of those in the first person, so they show that."""
SURVEYS = """\
### Survey answers

About one in nine of these sentences holds a belief. *Precision* is the share of the sentences with a finding
that do hold one, and *recall* the share of those with a belief that are found. Explicit and implicit beliefs
count alike here."""
CONTENT = """\
### What is believed

These figures are for the test texts that have one marked belief, and in which the model found any. They say
how often the first belief that it found agrees with the marked one."""
LENGTH = """\
### False alarms grow with length

A text takes the label of its strongest sentence, so each further sentence is another chance of a false
belief. The texts here are Reddit test sentences labelled `none`, joined at random. They resemble beliefs, so
everyday prose should mislead the models less often."""
HUMILITY_TEXT = """\
## Intellectual humility

The test texts are the Reddit posts on religion that Guo et al. published, with the codes of their two
annotators. As in their paper, a model is scored against each annotator, and the two scores are averaged.

- **The training labels are a language model's.** Its guide gives each code's rough rate in these posts, and
  draws on the examples that the paper prints. Labelling these posts by that guide scores .73 for labels and
  for codes, which was measured apart from this run.
- **Most codes are rare.** A code with a handful of posts has a very uncertain score, and never giving any
  code already earns the mean in the `majority` row. *Support* is the number of posts that have the code."""
PROTOCOL = """\
### The paper's protocol for its baselines

Here `tfidf` and `bow` learn from the test posts' labels alone, in five folds that keep each thread whole."""
CHECKS = """\
## Behavioural checks

These are the shares of made-up texts on which each model fails [an audit](benchmark.md#auditing-a-model).
No model was trained on them, but the rules and the synthetic training texts teach what they ask, in other
words. That flatters the models."""
HELD_OUT = """\
### Length

The recipe of `linear` is run again here without an eighth of its real training texts, and measured on
those. Its teacher has seen most of them."""


def for_readers(notes: Iterable[str]) -> list[str]:
    """Without the command's advice, which follows its remark on repeated texts."""
    return [re.sub(r"(?<=inflates scores\.).*", "", note) for note in notes]


def quality(summary: Summary) -> Table:
    """The overall table without speed and size."""
    blank = {"texts_per_second": None, "size_bytes": None}
    table = layout.overall({**summary, "models": {n: s | blank for n, s in summary["models"].items()}})
    return table._replace(notes=for_readers(table.notes))


def only(summary: Summary, names: Iterable[str]) -> Summary:
    return {**summary, "models": {name: summary["models"][name] for name in names}, "upper_bound": None}


def by_class(summary: Summary) -> Table:
    rows = [
        [name, *(layout.number(each["f1"]) for each in scores["classes"].values())]
        for name, scores in summary["models"].items()
    ]
    return Table("F1 of each label", ["Model", *summary["models"][rows[0][0]]["classes"]], rows)


def by_code(scores: Summary) -> Table:
    rows = [
        [code, f"{each['support']:g}", *(layout.number(each[key]) for key in ("precision", "recall", "f1"))]
        for code, each in scores["codes"].items()
    ]
    return Table("Each code under linear", ["Code", "Support", "Precision", "Recall", "F1"], rows)


def by_kind(summaries: dict[str, Summary]) -> Table:
    """Chat has almost no beliefs, so its figure is the share of false alarms."""
    *kinds, chat = summaries
    rows = []
    for name, scores in summaries[chat]["models"].items():
        figures = (layout.with_interval(summaries[kind]["models"][name], "macro_f1") for kind in kinds)
        rows.append([name, *figures, f"{1 - scores['classes']['none']['recall']:.1%}"])
    header = ["Model", *(kind.capitalize() for kind in kinds), "False alarms in chat"]
    notes = [
        f"{kind.capitalize()}: {note}" for kind in summaries for note in layout.cautions(summaries[kind])
    ]
    return Table("Macro-F1 on each kind of text", header, rows, for_readers(notes))


def agreement(labeller: Labeller, test: Dataset) -> list[str]:
    """Among texts with one marked belief, in which the model found any: how often its first one agrees."""
    marked = [(e.text, [m for m in e.marks or () if m.start is not None]) for e in test.examples]
    single = [(text, marks[0]) for text, marks in marked if len(marks) == 1]
    found = label_texts(labeller, [text for text, _ in single])
    agree = [
        (
            mark.overlap(belief.start, belief.end) > 0,
            mark.valence == belief.valence,
            mark.dimension == belief.dimension,
            (mark.dimension, mark.pole) == (belief.dimension, belief.pole),
        )
        for (_, mark), prediction in zip(single, found, strict=True)
        for belief in prediction.beliefs[:1]
    ]
    return [str(len(agree)), *(f"{fmean(column):.0%}" for column in zip(*agree, strict=True))]


def content(tests: dict[str, Dataset]) -> Table:
    labeller = registry.load(SELF_BELIEF)
    rows = [[kind, *agreement(labeller, test)] for kind, test in tests.items() if kind != "chat"]
    header = ["Kind", "Texts", "Words overlap", "Valence", "Dimension", "Dimension and pole"]
    return Table("Agreement of linear with the marked belief", header, rows)


def on_surveys(summary: Summary) -> Table:
    rows, labels = [], SELF_BELIEF.labels
    for name in MAIN[SELF_BELIEF]:
        confusion = summary["models"][name]["confusion"]
        counts = np.array([[confusion[true][given] for given in labels] for true in labels])  # `none` is last
        right = counts[:-1, :-1].sum()
        rows.append([name, f"{right / counts[:, :-1].sum():.2f}", f"{right / counts[:-1].sum():.2f}"])
    return Table("Finding a belief in survey answers", ["Model", "Precision", "Recall"], rows)


def by_length() -> Table:
    labeller, test = held_out_humility()
    found = label_texts(labeller, test.texts)
    pairs = [
        pair for pair in zip(test.examples, found, strict=True) if pair[0].marks is not None and pair[1].label
    ]
    rows = []
    for band, (least, most) in WORD_BANDS.items():
        chosen = [(example, each) for example, each in pairs if least < each.words <= most]
        clear, lenient = (
            fmean(
                HUMILITY.label_of({m.code for m in e.marks or () if m.strength >= strength}) != "neutral"
                for e, _ in chosen
            )
            for strength in (2, 1)
        )
        given = fmean(each.label != "neutral" for _, each in chosen)
        rows.append([band, f"{len(chosen):,}", *(f"{share:.0%}" for share in (clear, lenient, given))])
    header = ["Words", "Texts", "Clear codes", "Clear and arguable codes", "linear"]
    return Table("Texts that are not neutral, by their length", header, rows)


def false_alarms(dataset: Dataset) -> Table:
    sentences = [e.text.strip() for e in dataset.examples if e.judgements[0].label == "none"]
    closed = [text if re.search(r"[.!?]\W*$", text) else f"{text}." for text in sentences]
    draw = random.Random(0).sample
    batches = [
        [" ".join(draw(closed, n)) for _ in range(SENTENCES_PER_LENGTH // n)] if n > 1 else sentences
        for n in LENGTHS
    ]
    rows = []
    for name in GLASS_BOXES[SELF_BELIEF]:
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
    return Table("Macro-F1 under cross-validation", header, rows, for_readers(layout.cautions(summary)))


def checks(task: Task) -> Table:
    audits = [audit(registry.load(task, name)) for name in MAIN[task]]
    rates = [dict(found.loc[found["group"] == "", ["check", "failure_rate"]].to_numpy()) for found in audits]
    failed = [check for check in rates[0] if any(each.get(check, 0) >= 0.005 for each in rates)]
    rows = [
        [check, *(f"{each[check]:.0%}" if check in each else MISSING for each in rates)] for check in failed
    ]
    passed = f"All round to 0% on {', '.join(check for check in rates[0] if check not in failed)}."
    return Table(f"Failures for {task.name.replace('_', ' ')}", ["Check", *MAIN[task]], rows, [passed])


def scored(dataset: Dataset) -> Summary:
    task = dataset.task
    return benchmark(dataset, models=[*BASELINES[task], *MAIN[task]]).to_dict()


def commands(task: Task, name: str, models: Iterable[str] = (), flags: str = "") -> str:
    """How a reader gets the same figures."""
    named = " ".join(f"--model {model}" for model in models or (*BASELINES[task], *MAIN[task]))
    return f"```bash\nlingrules benchmark --data {name} {named} {flags}".rstrip() + "\n```"


def page() -> Iterator[str | Table]:
    tests = {kind: labelled(name, keep_unlabellable=True) for kind, name in KINDS.items()}
    posts = labelled(POSTS, keep_unlabellable=True)
    beliefs, humility = {kind: scored(test) for kind, test in tests.items()}, scored(posts)
    yield INTRODUCTION.format(versions=", ".join(map(" ".join, beliefs["Reddit"]["versions"].items())))
    main = only(beliefs["Reddit"], MAIN[SELF_BELIEF])
    yield from (BELIEFS, commands(SELF_BELIEF, KINDS["Reddit"]), by_kind(beliefs))
    yield from ("### The Reddit sentences in detail", quality(main), by_class(main))
    yield from (SURVEYS, on_surveys(beliefs["surveys"]))
    yield from (CONTENT, content(tests), LENGTH, false_alarms(tests["Reddit"]))
    main = only(humility, MAIN[HUMILITY])
    yield from (HUMILITY_TEXT, commands(HUMILITY, POSTS))
    yield from (quality(humility), by_class(main), by_code(humility["models"]["linear"]))
    yield from (HELD_OUT, by_length(), PROTOCOL)
    yield commands(HUMILITY, POSTS, models=PRINTED_PROTOCOL, flags="--cv 5 --label-only")
    yield protocol(posts)
    yield from (CHECKS, *map(checks, MAIN))
    yield from (
        "## The papers' figures\n\nNone of these was measured here.",
        PRINTED_BELIEFS,
        PRINTED_HUMILITY,
    )


@click.command(help=__doc__)
def main() -> None:
    logging.getLogger("lingrules").setLevel(logging.INFO)
    text = "\n\n".join(part if isinstance(part, str) else as_markdown(part) for part in page())
    (DOCS / "results.md").write_text(text + "\n", encoding="utf-8")
