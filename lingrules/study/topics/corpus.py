"""The sentences of a corpus that carry the wanted labels."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import pandas as pd

from lingrules import registry
from lingrules.api import as_texts
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.models.labelling import in_batches, label_sentences
from lingrules.study.values.cells import (
    as_list,
    by_value,
    column,
    refuse_beliefs,
    strings,
    text_column_of,
    unit_of,
)
from lingrules.study.values.people import text_keys
from lingrules.tasks import TASKS
from lingrules.text.cleaning import clean
from lingrules.text.language import count_foreign, warn_of_foreign
from lingrules.text.segments import sentence_spans

ALL = "all"
Texts: TypeAlias = pd.DataFrame | Iterable[Any]
Model = registry.ModelName | Labeller
logger = logging.getLogger(__name__)


def as_frame(data: Texts, text_column: str | None) -> tuple[pd.DataFrame, list[str | None]]:
    """The data as a table, and its texts."""
    if isinstance(data, pd.DataFrame):
        refuse_beliefs(data)
        return data, as_texts(data[text_column_of(data, text_column)])
    texts = as_texts(data)
    return pd.DataFrame({"text": texts}, index=data.index if isinstance(data, pd.Series) else None), texts


def parse_keep(task: Task, keep: str | Iterable[str] | None) -> list[str]:
    """The labels to keep, or `["all"]`. The default is the task's first label."""
    labels = as_list(keep) or [task.labels[0]]
    for label in set(labels) - {*task.labels, ALL}:
        owners = [other.name for other in TASKS.values() if label in other.labels]
        fix = f"It belongs to the task {owners[0]}." if owners else suggest(label, [*task.labels, ALL])
        raise UsageError(f"Cannot keep {label!r}, which is not a {task.name} label. {fix}")
    return [ALL] if ALL in labels else labels


def as_labeller(task: Task, model: Model, options: Mapping[str, Any]) -> Labeller:
    return model if isinstance(model, Labeller) else registry.load(task, model, **options)


def kept_sentences(
    texts: Sequence[str | None], labeller: Labeller | None, keep: list[str]
) -> list[list[str]]:
    """For each text, its cleaned sentences that have one of the labels."""
    warn_of_foreign(count_foreign(texts))
    if labeller is None:
        cleaned = (clean(text).text for text in texts)
        return [[text[start:end] for start, end in sentence_spans(text)] for text in cleaned]
    kept: list[list[str]] = []
    total = 0
    for text, found in zip(texts, in_batches(label_sentences, labeller, texts), strict=True):
        if any(prediction.status == "model_error" for *_, prediction in found):
            raise LingrulesError(f"The model {labeller.name} failed on text {len(kept) + 1}. Run it again.")
        total += sum(prediction.label is not None for *_, prediction in found)
        spans = [(start, end) for start, end, prediction in found if prediction.label in keep]
        kept.append([clean(str(text)[start:end]).text for start, end in spans])
    count = sum(map(len, kept))
    logger.info(f"The model {labeller.name} labels {count:,} of {total:,} sentences {' or '.join(keep)}.")
    return kept


def with_labels(
    frame: pd.DataFrame, texts: Sequence[str | None], label_column: str, task: Task, keep: list[str]
) -> list[str | None]:
    """The texts whose existing label is one to keep, with None in place of the others."""
    cells = strings(frame[column(frame, label_column)])
    labels = by_value(cells, lambda cell: cell and task.parse_label(cell))
    kept = labels.ne("") if keep == [ALL] else labels.isin(keep)
    logger.info(
        f"The column {label_column} labels {kept.sum():,} of {len(kept):,} "
        f"{unit_of(frame)}s {' or '.join(keep)}."
    )
    return [text if wanted else None for text, wanted in zip(texts, kept, strict=True)]


def by_text(frame: pd.DataFrame, found: list[list[str]]) -> list[list[str]]:
    """In a table of sentences, gather those of each text."""
    texts: dict[Any, list[str]] = {}
    for key, sentences in zip(text_keys(frame.reset_index(drop=True)), found, strict=True):
        texts.setdefault(key, []).extend(sentences)
    return list(texts.values())
