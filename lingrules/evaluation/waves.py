"""The coders' files, read as waves of coding."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lingrules.core import Code, Task
from lingrules.errors import UsageError
from lingrules.io.outputs import is_stream
from lingrules.io.read_options import GUESSED, ReadOptions
from lingrules.io.reading import display_name, open_table
from lingrules.tasks.coded_files import letters_of
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled


def read_waves(
    files: Sequence[Path], task: Task, wave_column: str | None, recoded: Mapping[str, str], **columns: Any
) -> Dataset:
    """The texts, each with its wave as its `source`: the value in the wave column, or else its file.

    A text that several files each give one coder's judgement is joined, and belongs to the first file's wave.
    `recoded` gives the code that an older code now counts as, or "" for one that was dropped.
    """
    if len({path.resolve() for path in files}) < len(files):
        raise UsageError("A file is named twice, and would agree with itself. Name each once.")
    if recoded and not task.codes:
        raise UsageError(f"The task {task.name} has no codes. Leave out --recode.")
    known = {code.upper(): code for code in task.codes}
    now = {known.get(old.upper(), old.upper()): task.parse_codes(new) for old, new in recoded.items()}
    older = {old: Code(task.codes[new[0]] if new else task.nothing or "", old) for old, new in now.items()}
    then = replace(task, codebook=older | dict(task.codebook))
    examples: list[Example] = []
    alone: dict[str, list[int]] = {}  # the places of the texts that came from one coder's file
    for path in files:
        column = wave_column or _usual_column(path, columns.get("reading", GUESSED))
        grouping: dict[str, Any] = {"group_column": column} if column else {}
        read = read_labelled(path, then, keep_unlabellable=True, **columns | grouping).examples
        # A stock reply that recurs in a later wave is no third coder's.
        is_copy = sum(letters_of(example.text) in alone for example in read) > len(read) / 2
        free = {
            text: [place for place in places if is_copy or len(examples[place].judgements) == 1]
            for text, places in alone.items()
        }
        for example in read:
            judgements = tuple(_recode(each, then, task, now) for each in example.judgements)
            coders = example.coders or (str(path),)
            if len(judgements) == 1 and (places := free.get(letters_of(example.text))):
                first = examples[place := places.pop(0)]
                examples[place] = first._replace(
                    judgements=first.judgements + judgements, coders=first.coders + coders
                )
                continue
            if len(judgements) == 1:
                alone.setdefault(letters_of(example.text), []).append(len(examples))
            wave = (example.group or "(blank)") if column else display_name(path)
            examples.append(example._replace(judgements=judgements, coders=coders, source=wave))
    return Dataset(task, examples)


def _usual_column(path: Path, reading: ReadOptions) -> str | None:
    if is_stream(path):
        return None
    with open_table(path, reading, announce=False) as table:
        return next((column for column in table.columns if column.lower() == "wave"), None)


def _recode(judgement: Judgement, then: Task, task: Task, now: Mapping[str, tuple[str, ...]]) -> Judgement:
    """A label that followed from the old codes follows from the new ones."""
    label, codes = judgement
    if not codes or now.keys().isdisjoint(codes):
        return judgement
    new = task.parse_codes(each for code in codes for each in now.get(code, (code,)))
    if label == then.label_of(codes):
        label = task.label_of(new) or label
    return Judgement(label, new)
