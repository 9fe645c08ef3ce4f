"""A new task folder: a sketch to fill in, a copy of another task, or what a file uses."""

import logging
import re
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from lingrules.core import Code, Task, split_codes
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.outputs import Outputs
from lingrules.migrations import FORMATS
from lingrules.rules.word_lists import read_dictionary
from lingrules.tasks import TASKS, task_files
from lingrules.tasks.definition import TASK_FILE, as_definition, parse_task
from lingrules.tasks.labelled import read_answers

_NOTHING = ("none", "neutral", "neither", "no", "absent", "false", "0", "other")
_MOST_LABELS = 30
_HEADER = """\
# Say what the task, each label and each code mean. Explanations and language models use your words.
# The last label is given when nothing is found.
"""
_CODES_HINT = """\
# Codes are optional. A text can have several, and the label with the most codes wins.
# codes:
#   THX: {label: LABEL, name: Thanks someone, description: What the author does., example: Thank you.}
"""
_RULES_HINT = """\
# Each NAME.txt in this folder is a word list, which a pattern names as <NAME>. A rule looks like this:
# rules:
#   - id: thanks
#     reason: The author says thank you.
#     TARGET
#     pattern: thank you [so much]
#     matches: [Thank you so much!]
#     rejects: [I will not thank you.]
"""
logger = logging.getLogger(__name__)


def name_for(folder: Path) -> str:
    name = re.sub(r"\W+", "_", folder.resolve().name, flags=re.ASCII).strip("_")
    return name if name[:1].isalpha() and name not in TASKS else f"my_{name or 'task'}"


def sketch(folder: Path) -> Task:
    meanings = {"present": "The text shows it.", "none": "Anything else."}
    return write_task(folder, Task(name_for(folder), meanings, description="Whether the author ..."))


def copy_of(folder: Path, like: Task) -> Task:
    if like.finds_beliefs:
        raise UsageError("Self beliefs have code of their own, and cannot be copied. Try --like humility.")
    files = [path for path in task_files(like) if path.name != TASK_FILE]
    return write_task(folder, replace(like, name=name_for(folder), title=""), files)


def from_dictionary(folder: Path, path: Path) -> Task:
    """A code and a rule for each category of a LIWC-style dictionary."""
    lists = [name for name, words in read_dictionary(path).items() if words]
    codebook = {name.upper(): Code("found", name, f"The text has a word of {name}.") for name in lists}
    meanings = {"found": f"The text has a word of {path.name}.", "not_found": "Anything else."}
    rules = [
        {"id": name, "reason": f"The word is listed under {name}.", "code": name.upper()}
        | {"pattern": {"phrases": f"<{name}>", "even_if": ["negated", "reported", "quoted"]}}
        for name in lists
    ]
    return write_task(folder, Task(name_for(folder), meanings, codebook), [path], rules)


def from_labelled(folder: Path, path: Path, labels: Sequence[str] = (), codes: Sequence[str] = ()) -> Task:
    """The labels and codes of a labelled file, whose columns `labels` and `codes` may name."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    beside: dict[str, Counter[str]] = {}
    for cell, listed in read_answers(path, labels, codes):
        cell = re.sub(r"^(-?\d+)\.0$", r"\1", cell)
        counts[label := spellings.setdefault(cell.lower(), cell)] += 1
        for code in split_codes(listed):
            beside.setdefault(spellings.setdefault(code.lower(), code), Counter())[label] += 1
    if not 2 <= len(counts) <= _MOST_LABELS:
        raise LingrulesError(
            f"{path} has {len(counts):,} different labels, and a task takes 2 to {_MOST_LABELS}. "
            "Name the column of labels with --label-column."
        )
    last = next((spellings[n] for n in _NOTHING if spellings.get(n) in counts), counts.most_common(1)[0][0])
    others = sorted(counts.keys() - {last})
    codebook = {code: Code(max(others, key=found.__getitem__), code) for code, found in beside.items()}
    if codebook and (bare := set(others) - {entry.label for entry in codebook.values()}):
        raise LingrulesError(
            f"No code in {path} goes with the label {min(bare)!r}. Give those texts a code, or remove the "
            "column of codes."
        )
    logger.info("%r will be given when nothing is found. To change that, put another label last.", last)
    meanings = dict.fromkeys([*others, last], "")
    return write_task(folder, Task(name_for(folder), meanings, dict(sorted(codebook.items()))))


def write_task(folder: Path, task: Task, files: Sequence[Path] = (), rules: Sequence[Mapping] = ()) -> Task:
    """Write a new folder with the task, copies of the files, and the rules or a hint on writing one."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise LingrulesError(f"{folder} exists and is not empty. Name a new folder.")
    source = _HEADER + _as_yaml(as_definition(task))
    source += "" if task.codes else _CODES_HINT.replace("LABEL", task.labels[0])
    parse_task(source, f"The new {TASK_FILE}")
    target = f"code: {next(iter(task.codes))}" if task.codes else f"label: {task.labels[0]}"
    body = _as_yaml({"rules": rules}) if rules else _RULES_HINT.replace("TARGET", target)
    with Outputs().folder(folder) as new:
        (new / TASK_FILE).write_text(source, encoding="utf-8")
        if not any(path.match("rules*.yaml") for path in files):
            (new / "rules.yaml").write_text(f"format: {FORMATS['rules']}\n{body}", encoding="utf-8")
        for path in files:
            shutil.copyfile(path, new / path.name)
    return replace(task, folder=folder.resolve())


def _as_yaml(content: Mapping) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=110)
