"""task.yaml: a task's labels and codebook."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from lingrules import migrations
from lingrules.core import Code, Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.yaml_file import YamlFile

TASK_FILE = "task.yaml"
_KEYS = ("name", "format", "title", "description", "labels", "aliases", "codes")
_NAME = re.compile(r"[A-Za-z]\w*", re.ASCII)
_LABEL = re.compile(r"[^;=\n]+")
_CODE = re.compile(r"[^\s,;=]+")


def parse_task(source: str, name: str) -> Task:
    """The task that a file's text defines. `name` stands for the file in messages."""
    file = YamlFile(source, name, "A task has `name:` and `labels:`.")
    top, _ = file.top(_KEYS, "task")
    if missing := [key for key in ("name", "labels") if key not in top]:
        raise file.error(file.root, f"the task has no `{missing[0]}`. Add it.")
    if not _NAME.fullmatch(task_name := file.text(top["name"])):
        raise file.error(
            top["name"], "the name starts the output columns, so write it with letters, digits and `_` only."
        )
    meanings = _meanings(file, top["labels"])
    labels, given = list(meanings), {key: node for key, node in top.items() if node.value}
    aliases = file.mapping(given["aliases"]) if "aliases" in given else {}
    return Task(
        task_name,
        meanings,
        _codebook(file, given["codes"], labels) if "codes" in given else {},
        description=file.text(top.get("description")),
        title=file.text(top.get("title")),
        aliases={alias.lower(): file.choice(node, "label", labels) for alias, node in aliases.items()},
    )


def check_task(task: Task, source: str) -> Task:
    """Refuse a task that task.yaml could not hold. `source` says where its names came from."""
    try:
        return parse_task(yaml.safe_dump(as_definition(task), sort_keys=False), source)
    except LingrulesError as error:
        raise UsageError(re.sub(r", line \d+", "", str(error), count=1)) from error


def as_definition(task: Task) -> dict[str, Any]:
    """What `parse_task` reads, as plain data. Empty parts are left out."""
    codes = {code: entry._asdict() for code, entry in task.codebook.items()}
    content = {
        "format": migrations.FORMATS["task"],
        "name": task.name,
        "title": task.title,
        "description": task.description,
    }
    content |= {"labels": dict(task.meanings), "aliases": dict(task.aliases), "codes": codes}
    return {key: value for key, value in content.items() if value}


def from_definition(content: Mapping[str, Any]) -> Task:
    codebook = {code: Code(**entry) for code, entry in content.get("codes", {}).items()}
    wording = {key: content[key] for key in ("description", "title", "aliases") if key in content}
    return Task(content["name"], content["labels"], codebook, **wording)


def _meanings(file: YamlFile, node: Any) -> dict[str, str]:
    if node.id != "mapping" or len(node.value) < 2:
        raise file.error(
            node,
            "give two or more labels, each on a line with its meaning, as in `grateful: The author is "
            "thankful.` The last is given when nothing is found.",
        )
    _check_names(file, node, _LABEL, "Write a label without `;` or `=`.", [])
    return {label: file.text(meaning) for label, meaning in file.mapping(node).items()}


def _codebook(file: YamlFile, node: Any, labels: list[str]) -> dict[str, Code]:
    codebook = {}
    for code, entry in file.mapping(node).items():
        fields = file.mapping(entry, Code._fields)
        if "label" not in fields:
            raise file.error(entry, f"the code {code} has no `label`. Add one of: {', '.join(labels)}.")
        name, description, example = (file.text(fields.get(key)) for key in Code._fields[1:])
        codebook[code] = Code(
            file.choice(fields["label"], "label", labels), name or code, description, example
        )
    _check_names(file, node, _CODE, "Write a code as one word, such as THX.", labels)
    if bare := set(labels[:-1]) - {entry.label for entry in codebook.values()}:
        raise file.error(
            node,
            f"no code counts for {min(bare)!r}, so no text could get it. Add one, or make it the last label.",
        )
    return codebook


def _check_names(file: YamlFile, node: Any, form: re.Pattern[str], fix: str, taken: list[str]) -> None:
    """Labels and codes name columns, and labelled files may spell them in any case."""
    seen = set(map(str.lower, taken))
    for key, _ in node.value:
        if not form.fullmatch(name := file.text(key)):
            raise file.error(key, f"{name!r} cannot name a column. {fix}")
        if name.lower() in seen:
            raise file.error(key, f"{name!r} is already a label or code, whatever its case. Rename one.")
        seen.add(name.lower())
