"""A teacher's probabilities for unlabelled texts. They are kept, so that no text is scored twice."""

import logging
import time
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path

from lingrules.beliefs.sentences import first_person_spans
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.io.outputs import OWN_FILES
from lingrules.models.labelling import label_texts
from lingrules.models.storage import text_hashes
from lingrules.text.cleaning import clean

_BATCH = 256
_SECONDS_BETWEEN_REPORTS = 30
_SCALE = 1000  # probabilities are kept in thousandths, and -1 stands for none
logger = logging.getLogger(__name__)


class Teacher(NamedTuple):
    name: str
    identity: str  # it changes with anything that could change a score
    load: Callable[[], Labeller]  # called only if a score is missing


class Taught(NamedTuple):
    """Texts, with a teacher's probability of each of the task's labels, and of its codes if it gives them."""

    teacher: str
    texts: Sequence[str]
    labels: np.ndarray
    codes: np.ndarray | None


def teach(task: Task, teacher: Teacher, corpus: Iterable[str | None], path: Path | None = None) -> Taught:
    """Score the corpus, going on from the scores that are kept at `path`, or else in the user's cache."""
    path = path or user_cache_path("lingrules", False) / "scores" / f"{teacher.identity[:24]}.npz"
    parts = list(units(task, corpus))
    texts = dict(zip(text_hashes(parts).tolist(), parts, strict=True))
    scores = _read_scores(path, teacher)
    if missing := [key for key in texts if key not in scores]:
        logger.info("%s scores %s texts. The scores are kept in %s.", teacher.name, f"{len(missing):,}", path)
        _score(task, teacher, {key: texts[key] for key in missing}, scores, path)
    if not (scored := [key for key in texts if key in scores]):
        raise LingrulesError(
            "The teacher scored no text of the corpus. Check the column that holds the texts."
        )
    if failed := len(texts) - len(scored):
        warnings.warn(f"The teacher failed on {failed:,} texts, which are left out.", stacklevel=2)
    labels, codes = np.split(np.array([scores[key] for key in scored]) / _SCALE, [len(task.labels)], axis=1)
    has_codes = bool(task.codes) and codes.min() >= 0
    shares = labels / labels.sum(axis=1, keepdims=True)
    return Taught(teacher.name, [texts[key] for key in scored], shares, codes if has_codes else None)


def units(task: Task, corpus: Iterable[str | None]) -> Iterable[str]:
    """What a model of the task scores: whole texts, or the sentences that could hold a belief."""
    for text in filter(None, (clean(text).text for text in corpus)):
        if task.finds_beliefs:
            sentences = (text[slice(*span)] for span in first_person_spans(text))
            yield from (each for each in sentences if clean(each).text)  # alone, a retweet is a quotation
        else:
            yield text


def _score(
    task: Task, teacher: Teacher, texts: dict[int, str], scores: dict[int, list[int]], path: Path
) -> None:
    labeller, keys = teacher.load(), sorted(texts, key=lambda key: len(texts[key]), reverse=True)
    due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    try:
        for first in range(0, len(keys), _BATCH):
            batch = keys[first : first + _BATCH]
            for key, found in zip(batch, label_texts(labeller, [texts[key] for key in batch]), strict=True):
                if found.label:
                    scores[key] = _in_thousandths(task, found)
            if time.monotonic() > due:
                _write_scores(path, teacher, scores)
                logger.info("Scored %s of %s texts.", f"{first + len(batch):,}", f"{len(keys):,}")
                due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    finally:
        _write_scores(path, teacher, scores)


def _in_thousandths(task: Task, found: Prediction) -> list[int]:
    """A model without probabilities is sure of its answers."""
    given = dict.fromkeys([found.label, *(found.codes or ())], 1.0)
    labels, codes = found.probs or given, found.code_probs or given
    row = [round(_SCALE * labels.get(label, 0)) for label in task.labels]
    return row + [-1 if found.codes is None else round(_SCALE * codes.get(code, 0)) for code in task.codes]


def _read_scores(path: Path, teacher: Teacher) -> dict[int, list[int]]:
    if not path.exists():
        return {}
    try:
        with np.load(path) as kept:
            if str(kept["teacher"]) == teacher.identity:
                return dict(zip(kept["hashes"].tolist(), kept["scores"].tolist(), strict=True))
        problem = "holds the scores of another teacher, or of other settings"
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        problem = "holds no teacher's scores"
    raise LingrulesError(f"{path} {problem}. Move it, or name another file with --scores.")


def _write_scores(path: Path, teacher: Teacher, scores: dict[int, list[int]]) -> None:
    """Only numbers: each text is known by its hash."""
    path.parent.mkdir(parents=True, exist_ok=True)
    hashes, rows = np.array(list(scores), "<u8"), np.array(list(scores.values()), np.int16)
    with OWN_FILES.file(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, teacher=teacher.identity, hashes=hashes, scores=rows)
