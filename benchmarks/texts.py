"""The public texts that are measured on."""

import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd
import rdata

from lingrules.core import Labeller
from lingrules.io.frames import write_frame
from lingrules.io.reading import read_texts
from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset
from lingrules.tasks.labelled import read_labelled
from lingrules.tasks.public import find_set
from lingrules.tasks.public.fetching import cache_folder, fetch
from lingrules.tasks.public.sets import read_sources
from training.recipes import recipe
from training.texts import Texts


def labelled(*names: str, **options: Any) -> Dataset:
    sets = [find_set(name) for name in names]
    return read_labelled([each.get() for each in sets], sets[0].task, **options)


def texts_of(name: str) -> list[str]:
    return list(filter(None, read_texts([find_set(name).get()], "text")))


def cached(name: str, make: Callable[[], pd.DataFrame]) -> Path:
    """A table that is made once, and kept with the public sets."""
    if not (path := cache_folder() / name).exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_frame(make(), path)
    return path


@cache
def comments() -> list[str]:
    """The 54,263 Reddit comments of GoEmotions."""

    def make() -> pd.DataFrame:
        fetched = fetch([read_sources()[f"goemotions-{part}"] for part in ("train", "dev", "test")])
        return pd.DataFrame({"text": [text for each, content in fetched for text in each.records(content)]})

    return [text or "" for text in read_texts([cached("comments.jsonl.gz", make)], "text")]


def depression_worry() -> Path:
    """500 people's answers on their mood and worry, with their scores on two questionnaires."""

    def make() -> pd.DataFrame:
        [(source, content)] = fetch([read_sources()["depression_worry"]])
        with warnings.catch_warnings(action="ignore"):
            [table] = rdata.conversion.convert(rdata.parser.parse_data(content)).values()
        names = {"PHQ9tot": "phq9", "GAD7tot": "gad7", "Age": "age", "Gender": "gender"}
        people = table[list(names)].rename(columns=names)
        return people.assign(person_id=range(len(people)), text=source.records(content))

    return cached("outcomes/depression_worry.csv", make)


def held_out_humility() -> tuple[Labeller, Dataset]:
    """The recipe of `linear`, run without an eighth of its real texts, and those texts."""
    texts = Texts(HUMILITY)
    texts.real, test = texts.split(8)
    return recipe("humility-linear").make("linear", texts), test
