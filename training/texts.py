"""The texts that the shipped models learn from: the public training sets, and synthetic ones."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from lingrules.beliefs.sentences import first_person_spans
from lingrules.core import Task
from lingrules.io.reading import read_texts
from lingrules.models.storage import text_hashes
from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.public import catalogue
from lingrules.text.cleaning import clean

HERE = Path(__file__).parent
_FOLDS = 14  # one is held out


def public_files(task: Task, use: str) -> list[Path]:
    return [each.get() for each in catalogue().values() if (each.task, each.use) == (task, use)]


def tested_on(task: Task) -> np.ndarray:
    """The hashes of the test texts. A few stock replies occur among the training texts too."""
    return text_hashes(text or "" for text in read_texts(public_files(task, "testing"), "text"))


def read(task: Task, paths: list[Path]) -> Dataset:
    """The files' examples, without any test text."""
    examples_of = _belief_sentences if task.finds_beliefs else _coded_post
    tables = {path.name: pd.read_csv(path, dtype=str, keep_default_na=False) for path in paths}
    examples = [
        e for name in tables for row in tables[name].to_dict("records") for e in examples_of(row, name)
    ]
    is_test = np.isin(text_hashes(example.text for example in examples), tested_on(task))
    return Dataset(task, examples).subset(np.flatnonzero(~is_test))


def real_texts(task: Task) -> tuple[Dataset, Dataset]:
    """The public texts to train on, and whole groups of them held out."""
    dataset = read(task, public_files(task, "training"))
    held = dataset.folds(_FOLDS)[0]
    return dataset.subset(np.setdiff1d(range(len(dataset)), held)), dataset.subset(held)


def written_texts(task: Task, pattern: str) -> Dataset:
    return read(task, sorted(HERE.glob(pattern)))


def _belief_sentences(row: dict[str, str], source: str) -> Iterator[Example]:
    """The model scores sentences. One with marked words has its text's label, and the others have none."""
    cleaned, marks = clean(row["text"]), json.loads(row["beliefs"] or "[]")
    starts = [mark["start"] for mark in marks if mark.get("start") is not None]
    spans = first_person_spans(cleaned.text)
    for span in spans if starts or len(spans) == 1 or row["label"] == "none" else ():
        start, end = cleaned.to_original(*span)
        holds = len(spans) == 1 or any(start <= at < end for at in starts)
        judgement = Judgement(row["label"] if holds else "none")
        yield Example(cleaned.text[slice(*span)], (judgement,), row["post_id"], source=source)


def _coded_post(row: dict[str, str], source: str) -> Iterator[Example]:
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
