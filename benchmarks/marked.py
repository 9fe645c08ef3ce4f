"""The self-belief files, with the marked words, valence and dimension of each belief."""

import csv
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lingrules.beliefs.sentences import first_person_spans
from lingrules.core import Belief, Labeller
from lingrules.io.reading import read_texts
from lingrules.models.labelling import label_texts
from lingrules.text.cleaning import clean

KINDS = {"Reddit": "", "tweets": "_tweets", "self-summaries": "_profiles", "chat": "_chat"}
SYNTHETIC = sorted((Path(__file__).parents[1] / "training").glob("survey_answers_*.csv"))


class Mark(NamedTuple):
    start: int
    end: int
    valence: int
    side: str  # the dimension and its pole

    def overlaps(self, start: int, end: int) -> int:
        """How many characters it shares with a stretch."""
        return max(min(end, self.end) - max(start, self.start), 0)


class Marked(NamedTuple):
    text: str
    label: str
    marks: list[Mark]
    group: str
    source: str

    @property
    def is_held_out(self) -> bool:
        """Whether it is in the fifth of the groups on which settings are chosen."""
        return zlib.crc32(self.group.encode()) % 5 == 0

    def sentences(self) -> Iterator[tuple[str, list[Mark]]]:
        """Each cleaned first-person sentence, and its marks with offsets that index it."""
        cleaned = clean(self.text)
        for start, end in first_person_spans(cleaned.text):
            marks = []
            for mark in self.marks:
                if mark.overlaps(*cleaned.to_original(start, end)):
                    inside = [
                        at for at in range(start, end) if mark.overlaps(*cleaned.to_original(at, at + 1))
                    ]
                    marks += (
                        [mark._replace(start=inside[0] - start, end=inside[-1] + 1 - start)] if inside else []
                    )
            yield cleaned.text[start:end], marks


def read_marked(path: Path) -> Iterator[Marked]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            marks = [
                Mark(
                    each["start"], each["end"], each["valence"], f"{each['dimension']} {each['pole']}".strip()
                )
                for each in json.loads(row["beliefs"] or "[]")
                if each["start"] is not None
            ]
            yield Marked(row["text"], row["label"], marks, row["post_id"], path.name)


def training_files(data: Path) -> list[Path]:
    return [data / "self_belief" / f"train{suffix}.csv" for suffix in KINDS.values()]


def dev_files(data: Path) -> dict[str, Path]:
    return {kind: data / "self_belief" / f"dev{suffix}.csv" for kind, suffix in KINDS.items()}


def training_texts(data: Path) -> list[Marked]:
    return [text for path in (*training_files(data), *SYNTHETIC) for text in read_marked(path)]


def unlabelled_texts(data: Path) -> list[str]:
    paths = sorted((data / "self_belief").glob("unlabelled*.jsonl.gz"))
    return [text for path in paths for text in read_texts([path]) if text]


def content_figures(texts: Iterable[tuple[Sequence[Mark], Sequence[Belief]]]) -> dict[str, float]:
    """Among texts with one marked belief, in which the model found any: how often its first one agrees."""
    pairs = [(marks[0], beliefs[0]) for marks, beliefs in texts if len(marks) == 1 and beliefs]
    right = {
        "words overlap": [mark.overlaps(belief.start, belief.end) > 0 for mark, belief in pairs],
        "valence": [mark.valence == belief.valence for mark, belief in pairs],
        "dimension": [mark.side.split()[0] == belief.dimension for mark, belief in pairs],
        "dimension and pole": [mark.side == f"{b.dimension} {b.pole}".strip() for mark, b in pairs],
    }
    return {"texts": len(pairs)} | {name: round(float(np.mean(each)), 3) for name, each in right.items()}


def dev_content_figures(labeller: Labeller, data: Path) -> dict[str, dict[str, float]]:
    """A model's `content_figures` on each kind of test text."""
    figures = {}
    for kind, path in dev_files(data).items():
        texts = [text for text in read_marked(path) if len(text.marks) == 1]
        found = label_texts(labeller, [text.text for text in texts])
        figures[kind] = content_figures((t.marks, p.beliefs) for t, p in zip(texts, found, strict=True))
    return figures
