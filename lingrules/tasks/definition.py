"""task.yaml: a task's labels and codebook."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import yaml

from lingrules import migrations
from lingrules.core import CODED, UNCODED, Code, Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.io.yaml_file import YamlFile

TASK_FILE = "task.yaml"
_KEYS = ("name", "format", "title", "description", "labels", "nothing", "aliases", "codes", "mask_quotes")
_NAME = re.compile(r"[A-Za-z]\w*", re.ASCII)
_LABEL = re.compile(r"[^;=\n]+")
_CODE = re.compile(r"[^\s,;=]+")


def parse_task(source: str, name: str) -> Task:
    """The task that a file's text defines. `name` stands for the file in messages."""
    file = YamlFile(source, name, "A task has `name:`, and `labels:` or `codes:`.")
    top, stated = file.top(_KEYS, "task")
    given = {key: node for key, node in top.items() if node.value}
    if missing := [key for key in ("name", "codes" if "codes" in given else "labels") if key not in top]:
        raise file.error(file.root, f"the task has no `{missing[0]}`. Add it.")
    if not _NAME.fullmatch(file.text(top["name"])):
        raise file.error(
            top["name"], "the name starts the output columns, so write it with letters, digits and `_` only."
        )
    content: dict[str, Any] = {key: file.text(given.get(key)) for key in ("name", "title", "description")}
    labels = content["labels"] = _meanings(file, top["labels"]) if "labels" in top else {}
    aliases = file.mapping(given["aliases"]) if "aliases" in given else {}
    content["aliases"] = {
        alias.lower(): file.choice(node, "label", labels) for alias, node in aliases.items()
    }
    content["codes"] = _codebook(file, given["codes"], labels) if "codes" in given else {}
    if "nothing" in given:
        content["nothing"] = file.choice(given["nothing"], "label", labels)
    if "mask_quotes" in given:
        answer = file.choice(given["mask_quotes"], "answer", ("yes", "no", "true", "false"))
        content["mask_quotes"] = answer in ("yes", "true")
    task = from_definition(content | {"format": stated})
    if task.codes and (bare := set(task.findings) - set(task.codes.values())):
        raise file.error(
            given["codes"],
            f"no code counts for {min(bare)!r}, so no text could get it. Add one, or write "
            f"`nothing: {min(bare)}` if it is given when nothing is found.",
        )
    return task


def check_task(task: Task, source: str) -> Task:
    """Refuse a task that task.yaml could not hold. `source` says where its names came from."""
    try:
        return parse_task(yaml.safe_dump(as_definition(task), sort_keys=False), source)
    except LingrulesError as error:
        raise UsageError(re.sub(r", line \d+", "", str(error), count=1)) from error


def as_definition(task: Task) -> dict[str, Any]:
    """What `parse_task` reads, as plain data. Empty parts are left out."""
    content = {"format": migrations.FORMATS["task"], "name": task.name, "title": task.title}
    content |= {"description": task.description}
    if task.has_labels:
        content |= {"labels": dict(task.meanings), "nothing": task.nothing, "aliases": dict(task.aliases)}
    fields = Code._fields[not task.has_labels :]
    content["codes"] = {
        code: {key: getattr(entry, key) for key in fields} for code, entry in task.codebook.items()
    }
    return {key: value for key, value in (content | {"mask_quotes": task.mask_quotes}).items() if value}


def from_definition(stored: Mapping[str, Any]) -> Task:
    content = migrations.task(stored)
    if not content.get("labels"):
        content |= {"labels": {CODED: "", UNCODED: ""}, "nothing": UNCODED}
    codebook = {code: Code(**{"label": CODED} | entry) for code, entry in content.get("codes", {}).items()}
    keys = content.keys() & {"description", "title", "aliases", "nothing", "mask_quotes"}
    return Task(content["name"], content["labels"], codebook, **{key: content[key] for key in keys})


def _meanings(file: YamlFile, node: Any) -> dict[str, str]:
    if node.id != "mapping" or len(node.value) < 2:
        raise file.error(
            node,
            "give two or more labels, each on a line with its meaning, as in `grateful: The author is "
            "thankful.`",
        )
    _check_names(file, node, _LABEL, "Write a label without `;` or `=`.", [])
    return {label: file.text(meaning) for label, meaning in file.mapping(node).items()}


def _codebook(file: YamlFile, node: Any, labels: Collection[str]) -> dict[str, dict[str, str]]:
    """Without labels, a code may be written as just its description."""
    codebook = {}
    for code, entry in file.mapping(node).items():
        is_short = entry.id == "scalar" and not labels
        fields = {"description": entry} if is_short else file.mapping(entry, Code._fields[not labels :])
        if labels and "label" not in fields:
            raise file.error(entry, f"the code {code} has no `label`. Add one of: {', '.join(labels)}.")
        if labels:
            file.choice(fields["label"], "label", labels)
        codebook[code] = {key: file.text(value) for key, value in fields.items()}
        codebook[code]["name"] = codebook[code].get("name") or code
    _check_names(file, node, _CODE, "Write a code as one word, such as THX.", labels)
    return codebook


def _check_names(file: YamlFile, node: Any, form: re.Pattern[str], fix: str, taken: Collection[str]) -> None:
    """Labels and codes name columns, and labelled files may spell them in any case."""
    seen = set(map(str.lower, taken))
    for key, _ in node.value:
        if not form.fullmatch(name := file.text(key)):
            raise file.error(key, f"{name!r} cannot name a column. {fix}")
        if name.lower() in seen:
            raise file.error(key, f"{name!r} is already a label or code, whatever its case. Rename one.")
        seen.add(name.lower())
