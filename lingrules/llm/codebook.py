"""A first codebook, as Guo et al. (section 3.2) draft theirs: texts are judged, and the reasons merged."""

import logging
import math
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from lingrules.core import Code, Task
from lingrules.errors import LingrulesError
from lingrules.llm.labeller import LlmLabeller
from lingrules.llm.prompts import tagged, turn, unreadable
from lingrules.text.cleaning import clean

_NOTES_PER_CALL = 24  # which fits a context of 4,096 tokens
_LONGEST_NOTE, _LONGEST_EXAMPLE = 400, 300  # characters
_ANSWER = re.compile(r"(?:^|(?<=[.!?] ))\W*(?:final )?answer\W*:\s*.*", re.IGNORECASE | re.MULTILINE)
_BULLET = re.compile(r"^\s*(?:[-•]|\d+[.)])\s+")
_NUMBERS = re.compile(r"(\d{1,6})(?: *[-–] *(\d{1,6}))?")
logger = logging.getLogger(__name__)


class Source(NamedTuple):
    """A text with the model's judgement of it, or a term from the literature."""

    text: str
    row: int | None = None  # of a text, counted from 1 over all files
    context: str = ""
    label: str = ""
    reason: str = ""


class _Note(NamedTuple):
    """A reason, a term or a merged code, and the indices of the sources behind it."""

    label: str
    name: str
    description: str
    sources: frozenset[int]


def draft_codebook(
    labeller: LlmLabeller, texts: Sequence[Source], terms: Sequence[str], most: int
) -> tuple[Task, list[dict[str, object]]]:
    """The labeller's task with at most `most` codes, and a row for each source of each code."""
    task = labeller.task
    sources = [*_judge(labeller, texts), *map(Source, terms)]
    notes = [
        _Note(source.label, "", source.reason if source.row else source.text, frozenset([index]))
        for index, source in enumerate(sources)
        if not source.row or (source.reason and source.label != task.nothing)
    ]
    if not notes:
        raise LingrulesError(
            f"{labeller.name} found the construct in no text, or gave no reason. Raise --sample, "
            "add --terms, or try another model."
        )
    codes = _name_codes(task, _merge(labeller, notes, most))
    rows = [_trace(labeller, code, sources[i]) for code, note in codes.items() for i in sorted(note.sources)]
    used = {index for note in codes.values() for index in note.sources}
    rows += (_trace(labeller, "", source) for index, source in enumerate(sources) if index not in used)
    if left := sum(note.sources.isdisjoint(used) for note in notes):
        logger.info("%d of %d reasons and terms went into no code.", left, len(notes))
    codebook = {
        code: Code(note.label, note.name, note.description, _example(note, sources))
        for code, note in codes.items()
    }
    return replace(task, meanings=_with_codes(task, codebook), codebook=codebook), rows


def _judge(labeller: LlmLabeller, texts: Sequence[Source]) -> list[Source]:
    prompts, (plain,) = labeller.prompts, labeller.prompts.questions
    labels = "\n".join(f"{word}: {prompts.task.meanings[label or '']}" for word, label in plain.words.items())
    question = replace(plain, instructions=prompts.instructions("codebook_judge.txt", labels=labels))

    def judge(source: Source) -> Source:
        reply = labeller.ask(question, clean(source.text).text, source.context)
        (label,) = question.read(reply).choices
        reason = " ".join(_ANSWER.sub("", reply).split())
        return source._replace(label=label, reason=reason if " " in reason else "")  # one word is the label

    judged = [found or source for source, found in zip(texts, labeller.chat.map(judge, texts), strict=True)]
    counts = Counter(source.label or "without an answer" for source in judged).most_common()
    logger.info("Judged %d texts: %s.", len(texts), ", ".join(f"{n} {label}" for label, n in counts))
    return judged


def _merge(labeller: LlmLabeller, notes: list[_Note], most: int) -> list[_Note]:
    """Merge the notes in batches, then the batches' codes, until one call sees all that is left."""
    size = max(_NOTES_PER_CALL, 2 * most)
    while notes:
        notes.sort(key=lambda note: note.label)
        calls = math.ceil(len(notes) / size)
        batches = [notes[start::calls] for start in range(calls)]  # each gets its share of each label
        # Each batch comes back shorter, so the rounds end.
        limit = most if calls == 1 else min(most, len(batches[-1]) - 1)
        merged = labeller.chat.map(partial(_merge_batch, labeller, limit), batches)
        notes = [note for found in merged for note in found or ()]
        if notes and calls == 1:
            return notes
    raise LingrulesError(
        f"{labeller.name} wrote no codes in the layout asked for. Try a larger model, or another --seed."
    )


def _merge_batch(labeller: LlmLabeller, most: int, notes: list[_Note]) -> list[_Note]:
    task = labeller.task
    lines = (
        f"{number}. ({note.label or 'term'}) "
        + f"{note.name}: {note.description[:_LONGEST_NOTE]}".removeprefix(": ")
        for number, note in enumerate(notes, 1)
    )
    request = labeller.prompts.instructions(
        "codebook_merge.txt",
        notes=tagged("notes", "\n".join(["", *lines, ""])),
        count=str(most),
        labels="\n".join(f"{label}: {task.meanings[label]}" for label in task.findings),
    )
    reply = labeller.chat.reply([turn("user", request)])
    codes: dict[tuple[str, str], _Note] = {}
    for code in _read_codes(task, reply, notes):
        twin = codes.get(key := (code.label, code.name.lower()), code)
        codes[key] = twin._replace(sources=twin.sources | code.sources)
    if not codes:
        raise unreadable(reply)
    # If there are too many, each label keeps its best supported code before any keeps a second.
    ranked = sorted(codes.values(), key=lambda code: -len(code.sources))
    first = {code.label: code for code in reversed(ranked)}
    return sorted(ranked, key=lambda code: first[code.label] is not code)[:most]


def _read_codes(task: Task, reply: str, notes: list[_Note]) -> Iterator[_Note]:
    """The lines that name a label and at least one note. A code that rests on nothing is left out."""
    labels = {label.lower(): label for label in task.findings}
    for line in reply.splitlines():
        cells = [cell.strip(" *`_") for cell in _BULLET.sub("", line).strip("| \t").split("|")]
        if len(cells) != 4:
            continue
        side, name, description, numbers = cells
        spans = (notes[max(int(a), 1) - 1 : int(b or a)] for a, b in _NUMBERS.findall(numbers))
        sources = frozenset(index for span in spans for note in span for index in note.sources)
        if (label := labels.get(side.strip("()").lower())) and re.search(r"\w", name) and sources:
            yield _Note(label, name, description, sources)


def _name_codes(task: Task, notes: list[_Note]) -> dict[str, _Note]:
    """Each code by its initials, in the order of the labels."""
    codes: dict[str, _Note] = {}
    for note in sorted(notes, key=lambda note: (task.labels.index(note.label), -len(note.sources))):
        words = re.findall(r"\w+", re.sub(r"['’]", "", note.name.upper()))
        stem = "".join(word[0] for word in words[:4]) if len(words) > 1 else words[0][:3]
        taken = {*codes, *map(str.upper, task.labels), "NA"}  # statistics programs read NA as a blank
        codes[next(code for n in count(1) if (code := f"{stem}{n if n > 1 else ''}") not in taken)] = note
    return codes


def _example(note: _Note, sources: list[Source]) -> str:
    """The shortest of the code's texts that were judged to have its label."""
    behind = (sources[index] for index in sorted(note.sources))
    texts = (clean(source.text).text for source in behind if source.label == note.label)
    short = (" ".join(text.split()) for text in texts if len(text) <= _LONGEST_EXAMPLE)
    return min(short, key=len, default="")


def _with_codes(task: Task, codebook: dict[str, Code]) -> dict[str, str]:
    """The labels that a text could get."""
    reached = {task.nothing, *(code.label for code in codebook.values())}
    if bare := [label for label in task.labels if label not in reached]:
        warnings.warn(
            f"No code was drafted for {', '.join(bare)}, which the task therefore lacks. Raise --sample "
            "or add --terms, or write the label and a code into task.yaml.",
            stacklevel=2,
        )
    return {label: meaning for label, meaning in task.meanings.items() if label in reached}


def _trace(labeller: LlmLabeller, code: str, source: Source) -> dict[str, object]:
    return {
        "code": code,
        "kind": "text" if source.row else "term",
        "row": str(source.row or ""),
        "text": source.text,
        "judged": source.label,
        "reason": source.reason,
        "model": labeller.name,
    }
