"""Rule files and word lists, in the one format that all tasks share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules import migrations
from lingrules.core import Rule, Task
from lingrules.errors import LingrulesError, suggest
from lingrules.io.decoding import read_text
from lingrules.io.yaml_file import YamlFile
from lingrules.rules.word_lists import group_names, negators, read_dictionary, read_words, word_set
from lingrules.tasks import LEXICONS, TASKS, get_task, is_built_in, task_files
from lingrules.tasks.definition import TASK_FILE
from lingrules.text.cleaning import emoji_in

RuleFiles = str | PathLike[str] | Iterable[str | PathLike[str]]
_FILE_KEYS = ("rules", "words", "format", "task")
_NEEDS = "A rule file has `rules:` or `words:`."


@dataclass(frozen=True)
class Rulebook:
    """A task's rules, in order, and the named lists of lower-case words that they refer to."""

    task: Task
    rules: tuple[Rule, ...]
    words: Mapping[str, frozenset[str]]

    @cached_property
    def emoji(self) -> frozenset[str]:
        """Those that the patterns and word lists name."""
        return emoji_in(repr([[rule.pattern for rule in self.rules], self.words]))

    def extended(self, source: str, name: str, *, in_folder: bool = False) -> Rulebook:
        """Add the words and rules of a rule file's text. A rule replaces the one with its id."""
        file = YamlFile(source, name, _NEEDS)
        top, stated = file.top(_FILE_KEYS, "rules")
        version = migrations.rule_file_format(stated, for_built_in_task=is_built_in(self.task))
        if (node := top.get("task")) and not in_folder and file.text(node) != self.task.name:
            raise file.error(node, f"these rules are for {node.value!r}, but the task is {self.task.name!r}.")
        words = dict(self.words)
        for list_name, node in (
            file.mapping(top["words"]).items() if "words" in top and top["words"].value else ()
        ):
            entries = migrations.word_entries(version, file.texts(node))
            if any("," in entry for entry in entries):
                raise file.error(
                    node, f"put the entries in square brackets, as in `{list_name}: [one, two]`."
                )
            words[list_name] = words.get(list_name, frozenset()) | word_set(entries)
        rules = {rule.id: rule for rule in self.rules}
        for rule in (
            _read_rules(file, top["rules"], self.task) if "rules" in top and top["rules"].value else ()
        ):
            rules[rule.id] = migrations.rule(version, rule, self.task, words)
        return replace(self, rules=tuple(rules.values()), words=words)

    def only_lists(self, names: Iterable[str]) -> Rulebook:
        """Those of these word lists that it has, and no rules."""
        return Rulebook(self.task, (), {name: self.words[name] for name in names if name in self.words})

    def to_dict(self) -> dict[str, Any]:
        rules = [
            {k: v for k, v in asdict(rule).items() if k not in ("where", "is_strict")} for rule in self.rules
        ]
        words = {name: sorted(words) for name, words in sorted(self.words.items())}
        return {"task": self.task.name, "rules": rules, "words": words}

    @classmethod
    def from_dict(cls, task: Task, saved: Mapping[str, Any]) -> Rulebook:
        rules = (
            Rule(**rule | {"matches": tuple(rule["matches"]), "rejects": tuple(rule["rejects"])})
            for rule in saved["rules"]
        )
        return cls(task, tuple(rules), {name: frozenset(words) for name, words in saved["words"].items()})


def load_rulebook(task: Task, rules: RuleFiles = (), lexicons: str | PathLike[str] | None = None) -> Rulebook:
    """The rules and word lists in the task's folder, changed by the user's.

    In the `lexicons` folder, `NAME.txt` replaces the list NAME and `NAME.add.txt` extends it.
    """
    words = {"negators": negators("clauses")} if task.finds_beliefs else {}
    for path in task_files(task):
        found = read_dictionary(path) if path.suffix in (".dic", ".dicx") else {}
        if path.suffix == ".txt" and not path.stem.upper().endswith(("LICENSE", "README")):
            found = {path.stem: read_words(path, strict=True)}
        words |= {name: words.get(name, frozenset()) | entries for name, entries in found.items()}
    book = Rulebook(task, (), words)
    for path in rule_files(task):
        book = book.extended(read_text(path), str(path), in_folder=True)
    if "group" not in book.words and any("<group>" in str(rule.pattern) for rule in book.rules):
        book = replace(book, words={**book.words, "group": word_set(group_names()["plural"])})
    if lexicons is not None:
        book = replace(book, words=_with_own_lists(book.words, Path(lexicons)))
    for own in as_paths(rules):
        book = book.extended(read_text(own), str(own))
    return book


def rule_files(task: Task) -> list[Path]:
    return [path for path in task_files(task) if path.match("rules*.y*ml")]


def as_paths(rules: RuleFiles) -> list[Path]:
    return list(map(Path, [rules] if isinstance(rules, str | PathLike) else rules))


def named_task(path: Path) -> Task | None:
    """The task that a rule file names, if it names one.

    A user's task is sought around the file, beside it, and in the current folder.
    """
    file = YamlFile(read_text(path), str(path), _NEEDS)
    name = file.text(node := file.top(_FILE_KEYS, "rules")[0].get("task"))
    if name in TASKS:
        return TASKS[name]
    for folder in (path.parent, path.parent / name, Path(name), LEXICONS / name) if name else ():
        if (folder / TASK_FILE).is_file() and (task := get_task(folder)).name == name:
            return task
    if name:
        fix = f"Give its folder as the task (--task FOLDER), or name a built-in one. {suggest(name, TASKS)}"
        raise file.error(node, f"the task {name!r} was not found. {fix}")
    return None


def _with_own_lists(built_in: Mapping[str, frozenset[str]], folder: Path) -> dict[str, frozenset[str]]:
    words = dict(built_in)
    paths = sorted(folder.glob("*.txt"), key=lambda path: path.stem.endswith(".add"))
    if not paths:
        raise LingrulesError(f"{folder} holds no word lists. Name each NAME.txt or NAME.add.txt.")
    for path in paths:
        name = path.stem.removesuffix(".add")
        if name not in words:
            raise LingrulesError(f"{path}: there is no word list {name!r}. {suggest(name, sorted(words))}")
        words[name] = read_words(path) | (words[name] if name != path.stem else frozenset())
    return words


def _read_rules(file: YamlFile, listed: Any, task: Task) -> Iterator[Rule]:
    if listed.id != "sequence":
        raise file.error(listed, "`rules` must be a list: start each rule with `- id:`.")
    target, known = (
        ("code", [*task.codes, *[task.nothing] * task.has_labels])
        if task.codes
        else ("label", list(task.labels))
    )
    required = ("id", "reason", target, "pattern")
    seen = set()
    for node in listed.value:
        if not task.codes and "code" in file.mapping(node):
            fix = "Write `label`, or name the file's task on its first line, as in `task: humility`."
            raise file.error(file.mapping(node)["code"], f"the task {task.name} has no codes. {fix}")
        fields = file.mapping(node, (*required, "matches", "rejects"))
        if missing := [key for key in required if key not in fields or not fields[key].value]:
            raise file.error(node, f"this rule has no `{missing[0]}`. Add it.")
        id_, reason = file.text(fields["id"]), file.text(fields["reason"])
        label = file.choice(fields[target], target, list(filter(None, known)))
        if id_ in seen:
            raise file.error(node, f"the id {id_!r} is used twice. Rename one.")
        seen.add(id_)
        examples = file.texts(fields.get("matches")), file.texts(fields.get("rejects"))
        yield Rule(id_, reason, label, file.plain(fields["pattern"]), *examples, file.where(node))
