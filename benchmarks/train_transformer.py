"""Train the adapter that ships as `transformer`, on all the training files of one task.

    python benchmarks/train_transformer.py DATA TASK -o lingrules/models/shipped/TASK-transformer

It prints the macro-F1 on training texts that it held out. The defaults are those of the shipped adapters, and
take up to two hours on one core. Running it again carries on from its checkpoint. With a GPU, try more
epochs.
"""

import json
import logging
import shutil
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import pandas as pd
from made_examples import rule_examples, unclaimed_arrogance, unclaimed_beliefs
from transformer_cards import write_transformer_card

from lingrules import registry
from lingrules.beliefs.sentences import first_person_spans
from lingrules.cli.options import FOLDER
from lingrules.core import Task
from lingrules.evaluation.metrics import score
from lingrules.io.reading import read_texts
from lingrules.models.storage import shipped_folder, text_hashes
from lingrules.tasks import HUMILITY, SELF_BELIEF, TASKS
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.text.cleaning import clean

SYNTHETIC = Path(__file__).parents[1] / "training"
FILES = {
    SELF_BELIEF: ("train.csv", "train_profiles.csv", "train_tweets.csv", "train_chat.csv"),
    HUMILITY: ("religion.csv", "eastern.csv", "forums.csv", "general.csv", "everyday.csv", "debate.csv"),
}
WRITTEN = {SELF_BELIEF: "survey_answers_*.csv", HUMILITY: "humility_comments.csv"}
TESTS = {SELF_BELIEF: "dev*.csv", HUMILITY: "published.csv"}
UNCLAIMED = {SELF_BELIEF: ("explicit", unclaimed_beliefs), HUMILITY: ("arrogant", unclaimed_arrogance)}
FOLDS = 14  # one is held out


def tested_on(data: Path, task: Task) -> np.ndarray:
    """The hashes of the test texts. A few stock replies occur among the training texts too."""
    return text_hashes(
        text or "" for text in read_texts(sorted((data / task.name).glob(TESTS[task])), "text")
    )


def belief_sentences(row: dict[str, str], source: str) -> Iterator[Example]:
    """The model scores sentences. One with marked words has its text's label, and the others have none."""
    cleaned, marks = clean(row["text"]), json.loads(row["beliefs"] or "[]")
    starts = [mark["start"] for mark in marks if mark.get("start") is not None]
    spans = first_person_spans(cleaned.text)
    for span in spans if starts or len(spans) == 1 or row["label"] == "none" else ():
        start, end = cleaned.to_original(*span)
        holds = len(spans) == 1 or any(start <= at < end for at in starts)
        judgement = Judgement(row["label"] if holds else "none")
        yield Example(cleaned.text[slice(*span)], (judgement,), row["post_id"], source=source)


def coded_post(row: dict[str, str], source: str) -> Iterator[Example]:
    """A strict and a lenient reading count equally, so that a code's target is half its strength."""
    readings = [HUMILITY.parse_codes(row["codes"])] * 2
    if "marks" in row:
        marks = json.loads(row["marks"] or "[]")
        marked = [
            HUMILITY.parse_codes(m["code"] for m in marks if m["strength"] >= least) for least in (1, 2)
        ]
        readings = marked + readings * (source == "religion.csv")  # its codes are a pass of their own
    judgements = tuple(Judgement(HUMILITY.label_of(codes), codes) for codes in readings)
    if clean(row["text"]).text:
        yield Example(row["text"], judgements, row.get("thread_id") or None, source=source)


def training_set(data: Path, task: Task) -> Dataset:
    read = belief_sentences if task.finds_beliefs else coded_post
    paths = [*(data / task.name / name for name in FILES[task]), *sorted(SYNTHETIC.glob(WRITTEN[task]))]
    tables = {path.name: pd.read_csv(path, dtype=str, keep_default_na=False) for path in paths}
    dataset = Dataset(
        task, [e for name in tables for row in tables[name].to_dict("records") for e in read(row, name)]
    )
    return dataset.subset(np.flatnonzero(~np.isin(text_hashes(dataset.texts), tested_on(data, task))))


def with_made_examples(dataset: Dataset) -> Dataset:
    """Real texts hold too few quotations and denials for a model to learn that they claim nothing."""
    task = dataset.task
    label, unclaimed = UNCLAIMED[task]
    written = [e for e in dataset.examples if e.source not in FILES[task] and e.judgements[-1].label == label]
    nothing = (Judgement(task.labels[-1], () if task.codes else None),)
    made = [Example(text, nothing, source="made") for text in unclaimed([e.text for e in written])]
    return dataset + Dataset(task, made) + rule_examples(task)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument(
    "task", type=click.Choice(list(TASKS)), callback=lambda _context, _parameter, name: TASKS[name]
)
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True)
@click.option("--encoder", default="FacebookAI/roberta-base", show_default=True)
@click.option("--epochs", default=1, show_default=True)
@click.option("--learning-rate", default=7e-4, show_default=True)
@click.option("--batch-size", default=16, show_default=True)
@click.option("--freeze-layers", default=4, show_default=True)
@click.option("--max-steps", type=int)
def main(data: Path, task: Task, output: Path, encoder: str, **settings: float) -> None:
    from lingrules.transformer.finetune import fit_decision

    logging.basicConfig(format="%(message)s")
    logging.getLogger("lingrules").setLevel(logging.INFO)
    dataset, checkpoints = training_set(data, task), output.with_name(f"{output.name}.partial")
    held = [row for row in dataset.folds(FOLDS)[0] if dataset.examples[row].source in FILES[task]]
    training = with_made_examples(dataset.subset(np.setdiff1d(range(len(dataset)), held)))
    held_out = dataset.subset(held)
    model = registry.train(training, f"hf:{encoder}", adapter=True, checkpoints=checkpoints, **settings)
    windows = model.probabilities([clean(text).text for text in held_out.texts])

    def figures(balance: float) -> dict[str, float]:
        if task.codes:  # more held-out texts than a user's run has, for steadier thresholds
            model.decision = fit_decision(task, windows, held_out.examples, balance)
        found = score(held_out, list(map(model.decide, windows)))
        return {"texts": len(held_out), "balance": balance} | {key: found[key] for key in ("macro_f1", "auc")}

    balance = max((0, 0.25, 0.5, 0.75, 1), key=lambda balance: figures(balance)["macro_f1"])
    model.training[-1]["held_out"] = figures(balance)
    model.save(output)
    shutil.rmtree(checkpoints, ignore_errors=True)
    if output.resolve() == shipped_folder(task, "transformer").resolve():
        write_transformer_card(task, data)
    click.echo(json.dumps(model.training[-1]["held_out"]))


if __name__ == "__main__":
    main()
