"""A new task folder: a sketch to fill in, a copy of another task, or what a file uses."""

import logging
import re
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, filterfalse, product
from pathlib import Path

import yaml

from lingrules.core import CODED, UNCODED, Code, Task, as_code, split_codes
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.names import find_column
from lingrules.io.outputs import Outputs
from lingrules.io.read_options import GUESSED
from lingrules.migrations import FORMATS
from lingrules.rules.word_lists import read_dictionary
from lingrules.tasks import TASKS, task_files
from lingrules.tasks.coded_files import CodedFile, Coder
from lingrules.tasks.definition import TASK_FILE, as_definition, parse_task
from lingrules.tasks.labels import task_of_labels
from lingrules.text.markup import NO_ANSWER

_HEADER = """\
# Say what the task, each label and each code mean. Explanations and language models use your words.
# `nothing: LABEL` names the label that is given when nothing is found, if there is such a one.
# With `mask_quotes: yes`, words in quotation marks count as someone else's.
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
    task = Task(name_for(folder), meanings, description="Whether the author ...", nothing="none")
    return write_task(folder, task)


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
    return write_task(folder, Task(name_for(folder), meanings, codebook, nothing="not_found"), [path], rules)


def from_labelled(
    folder: Path, path: Path, labels: Sequence[str] = (), codes: Sequence[str] = (), flags: Sequence[str] = ()
) -> Task:
    """The labels and codes of a labelled file, whose columns the other arguments may name."""
    file = CodedFile(path, GUESSED.wanting(*labels, *codes, *flags))
    rows = list(filter(file.is_accepted, file.rows))
    names = [find_column(file.columns, each) for each in flags]
    coders = file.coders(labels, codes, has_codes=True) if labels or not flags else [Coder()]
    if not (coders := [each._replace(flags=tuple(names)) for each in coders]):
        raise file.no_labels()
    if any(re.search(r"\w#\w", "#".join(each.labels_in(row))) for each in coders for row in rows):
        coders = [Coder(codes=each.label) for each in coders]  # a text can have several, so they are codes
    spellings: dict[str, str] = {}
    beside: dict[str, Counter[str]] = {as_code(name): Counter() for name in names}
    found: set[str] = set()
    for row, coder in product(rows, coders):
        for cell in filterfalse(NO_ANSWER.fullmatch, coder.labels_in(row)) if coder.label else [CODED]:
            cell = re.sub(r"^(-?\d+)\.0$", r"\1", cell)
            found.add(label := spellings.setdefault(cell.lower(), cell))
            for code in chain.from_iterable(map(split_codes, coder.codes_in(row) or ())):
                beside.setdefault(spellings.setdefault(code.lower(), code), Counter())[label] += 1
    if coders[0].label:
        uncoded = found.difference(*beside.values())
        task = task_of_labels(name_for(folder), found, str(path), min(uncoded) if len(uncoded) == 1 else None)
    elif beside:
        task = Task(name_for(folder), {CODED: "", UNCODED: ""}, nothing=UNCODED)
    else:
        raise LingrulesError(f"{path} has no codes. Name their column with --codes-column.")
    titles = {as_code(name): name for name in names}
    codebook = {
        c: Code(max(task.findings, key=beside[c].__getitem__), titles.get(c, c)) for c in sorted(beside)
    }
    if codebook and (bare := set(task.findings) - {entry.label for entry in codebook.values()}):
        raise LingrulesError(
            f"No code in {path} goes with the label {min(bare)!r}. Give those texts a code, or remove the "
            "column of codes."
        )
    if task.has_labels and task.nothing:
        logger.info(
            "%r is taken to mean that nothing was found. If not, delete the line `nothing`.", task.nothing
        )
    elif task.has_labels:
        logger.info("No label is taken to mean that nothing was found. If one does, add `nothing: LABEL`.")
    return write_task(folder, replace(task, codebook=codebook))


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
        if not any(path.match("rules*.y*ml") for path in files):
            (new / "rules.yaml").write_text(f"format: {FORMATS['rules']}\n{body}", encoding="utf-8")
        for path in files:
            shutil.copyfile(path, new / path.with_suffix(path.suffix.lower()).name)
    return replace(task, folder=folder.resolve())


def _as_yaml(content: Mapping) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=110)
