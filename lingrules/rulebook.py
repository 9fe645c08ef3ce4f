"""Rule files and word lists, in the one format that both tasks share."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.core import TASKS, Task
from lingrules.errors import LingrulesError, suggest

FORMAT = 1
RuleFiles = str | PathLike[str] | Iterable[str | PathLike[str]]
_FILE_KEYS = ("format", "task", "words", "rules")


@dataclass(frozen=True)
class Rule:
    """One rule. Its task's engine gives `pattern` a meaning; the examples are its tests."""

    id: str
    reason: str
    label: str  # for humility, a code
    pattern: Any
    matches: tuple[str, ...] = ()
    rejects: tuple[str, ...] = ()
    where: str = field(default="", compare=False)  # file and line

    def error(self, message: str) -> LingrulesError:
        return LingrulesError(f"{self.where or 'Saved rules'}: rule {self.id!r}: {message}")


@dataclass(frozen=True)
class Rulebook:
    """A task's rules, in order, and the named lists of lower-case words that they refer to."""

    task: Task
    rules: tuple[Rule, ...]
    words: Mapping[str, frozenset[str]]

    def extended(self, source: str, name: str) -> Rulebook:
        """Add the words and rules of a rule file's text. A rule replaces the one with its id."""
        reader = _Reader(source, name, self.task)
        words = dict(self.words)
        for list_name, added in reader.words().items():
            words[list_name] = words.get(list_name, frozenset()) | added
        rules = {rule.id: rule for rule in (*self.rules, *reader.rules())}
        return replace(self, rules=tuple(rules.values()), words=words)

    def only_lists(self, names: Iterable[str]) -> Rulebook:
        """These word lists, and no rules."""
        return Rulebook(self.task, (), {name: self.words[name] for name in names})

    def to_dict(self) -> dict[str, Any]:
        rules = [{k: v for k, v in asdict(rule).items() if k != "where"} for rule in self.rules]
        words = {name: sorted(words) for name, words in sorted(self.words.items())}
        return {"task": self.task.name, "rules": rules, "words": words}

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> Rulebook:
        rules = (
            Rule(**rule | {"matches": tuple(rule["matches"]), "rejects": tuple(rule["rejects"])})
            for rule in saved["rules"]
        )
        words = {name: frozenset(words) for name, words in saved["words"].items()}
        return cls(TASKS[saved["task"]], tuple(rules), words)


def shipped_lexicons(task: Task) -> Path:
    return Path(str(files("lingrules.lexicons") / task.name))


def load_rulebook(task: Task, rules: RuleFiles = (), lexicons: str | PathLike[str] | None = None) -> Rulebook:
    """The built-in rules and word lists, changed by the user's.

    In the `lexicons` folder, `NAME.txt` replaces the list NAME and `NAME.add.txt` extends it.
    """
    shipped = shipped_lexicons(task)
    words = {path.stem: read_words(path) for path in sorted(shipped.glob("*.txt"))}
    book = Rulebook(task, (), words)
    for path in sorted(shipped.glob("rules*.yaml")):
        book = book.extended(read_text(path), path.name)
    if lexicons is not None:
        book = replace(book, words=_with_own_lists(book.words, Path(lexicons)))
    for own in [rules] if isinstance(rules, str | PathLike) else rules:
        book = book.extended(read_text(Path(own)), str(own))
    return book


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


def read_text(path: Path) -> str:
    """A small file as an editor saved it: UTF-8, UTF-16 or cp1252, with any line ends."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise LingrulesError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    try:
        utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_words(path: Path) -> frozenset[str]:
    """A list with one word or phrase a line. `#` starts a comment."""
    return _word_set(line.partition("#")[0] for line in read_text(path).split("\n"))


def _word_set(entries: Iterable[str]) -> frozenset[str]:
    return frozenset(" ".join(entry.lower().replace("’", "'").split()) for entry in entries) - {""}


class _Reader:
    """Validates a rule file. Every value is read as text, so that `no` and `on` stay words."""

    def __init__(self, source: str, name: str, task: Task) -> None:
        import yaml

        self.name, self.task = name, task
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        try:
            if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(source, loader)):
                raise LingrulesError(f"{name}: YAML aliases (*name) are not supported. Use a word list.")
            root = yaml.compose(source, loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            where = f"{name}, line {mark.line + 1}" if mark else name
            raise LingrulesError(
                f"{where}: not valid YAML ({getattr(error, 'problem', error)}). Indent with spaces, "
                "and put quotation marks around text that holds a colon."
            ) from error
        if root is None:
            raise LingrulesError(f"{name} is empty. A rule file has `rules:` or `words:`.")
        self.top = self._mapping(root, None)
        if (node := self.top.get("format")) and self._text(node) != str(FORMAT):
            raise self._error(node, f"format {node.value} is not one that this lingrules reads. Upgrade it.")
        self._mapping(root, _FILE_KEYS)
        if (node := self.top.get("task")) and self._text(node) != task.name:
            raise self._error(node, f"these rules are for {node.value!r}, but the task is {task.name!r}.")

    def words(self) -> dict[str, frozenset[str]]:
        lists = self._mapping(self.top["words"], None) if "words" in self.top else {}
        return {name: _word_set(self._texts(node)) for name, node in lists.items()}

    def rules(self) -> Iterator[Rule]:
        if (listed := self.top.get("rules")) is None:
            return
        if listed.id != "sequence":
            raise self._error(listed, "`rules` must be a list: start each rule with `- id:`.")
        target, known = ("code", list(self.task.codes)) if self.task.codes else ("label", self.task.labels)
        required = ("id", "reason", target, "pattern")
        seen = set()
        for node in listed.value:
            fields = self._mapping(node, (*required, "matches", "rejects"))
            if missing := [key for key in required if key not in fields or not fields[key].value]:
                raise self._error(node, f"this rule has no `{missing[0]}`. Add it.")
            id_, reason, label = (self._text(fields[key]) for key in required[:3])
            if label not in known:
                raise self._error(fields[target], f"unknown {target} {label!r}. {suggest(label, known)}")
            if id_ in seen:
                raise self._error(node, f"the id {id_!r} is used twice. Rename one.")
            seen.add(id_)
            matches, rejects = (self._texts(fields.get(key)) for key in ("matches", "rejects"))
            yield Rule(
                id_, reason, label, self._plain(fields["pattern"]), matches, rejects, self._where(node)
            )

    def _mapping(self, node: Any, keys: tuple[str, ...] | None) -> dict[str, Any]:
        if node.id != "mapping":
            raise self._error(node, f"expected `key: value` lines, such as `{(keys or ['rules'])[0]}:`.")
        found = {}
        for key, value in node.value:
            name = self._text(key)
            if keys and name not in keys:
                raise self._error(key, f"unknown key {name!r}. {suggest(name, keys)}")
            if name in found:
                raise self._error(key, f"{name!r} is given twice. Join the two.")
            found[name] = value
        return found

    def _plain(self, node: Any) -> Any:
        if node.id == "mapping":
            return {key: self._plain(value) for key, value in self._mapping(node, None).items()}
        return [self._plain(item) for item in node.value] if node.id == "sequence" else node.value.strip()

    def _text(self, node: Any) -> str:
        if node.id != "scalar":
            raise self._error(node, "expected plain text. If it holds a colon, put it in quotation marks.")
        return node.value.strip()

    def _texts(self, node: Any) -> tuple[str, ...]:
        if node is None or not node.value:
            return ()
        return tuple(map(self._text, node.value if node.id == "sequence" else [node]))

    def _where(self, node: Any) -> str:
        return f"{self.name}, line {node.start_mark.line + 1}"

    def _error(self, node: Any, message: str) -> LingrulesError:
        return LingrulesError(f"{self._where(node)}: {message}")
