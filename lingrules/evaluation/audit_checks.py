"""audit.yaml: behavioural checks, and the texts that their templates make."""

import math
import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lingrules.core import Task
from lingrules.errors import suggest
from lingrules.io.decoding import read_text
from lingrules.io.yaml_file import YamlFile
from lingrules.tasks import LEXICONS
from lingrules.text.segments import sentence_spans

AUDIT_FILE = "audit.yaml"
SAME, NOTHING = "<same>", "<nothing>"
_KEYS = ("description", "templates", "replace", "control", "expect", "avoid")
_TEXT_SLOTS = ("text", "clause")
_SLOT = re.compile(r"\{([^{}]*)\}")
_PLAIN_CAPITAL = re.compile(r"(?!I\b)[A-Z](?![A-Z])")
_MOST_FILLINGS = 300  # of one check
_MOST_SWAPPED = 20  # as each of those is filled with every group


class Case(NamedTuple):
    """One text to label. `<same>` stands for the commonest label of its originals."""

    text: str
    originals: tuple[str, ...] = ()
    group: str = ""
    is_control: bool = False


class Check(NamedTuple):
    name: str
    description: str
    templates: tuple[str, ...]
    replacements: Mapping[str, str]
    control: tuple[str, str] | None  # a slot, and the word list whose entries are its controls
    labels: tuple[str, ...]
    avoids: bool  # whether those labels are the wrong ones


class Checklist:
    """The checks for any task, then those in the task's folder, then those in the user's files.

    A later check replaces an earlier one of its name, and a later word list extends one.
    """

    def __init__(self, task: Task, files: Iterable[Path] = ()) -> None:
        self.task = task
        self.checks: dict[str, Check] = {}
        self.words: dict[str, list[str]] = {}
        own = task.folder.glob(AUDIT_FILE) if task.folder else ()
        for path in (LEXICONS / AUDIT_FILE, *own, *files):
            self._add(YamlFile(read_text(path), str(path), "An audit file has `checks:` or `words:`."))

    def cases(self, check: Check, texts: Sequence[str], seed: int) -> list[Case]:
        """The check's templates, filled in. `texts` fill `{text}` and `{clause}`."""
        if check.replacements:
            return [Case(new, (text,)) for text in texts if (new := _replaced(text, check.replacements))]
        slots = self.words | {"text": texts, "clause": list(filter(_is_statement, texts))}
        rng = random.Random(f"{check.name} {seed}")
        if not check.control:
            fillings = _fillings(check.templates, slots, max(_MOST_FILLINGS, len(texts)), rng)
            return [
                Case(_fill(template, values), tuple(values[s] for s in _TEXT_SLOTS if s in values))
                for template, values in fillings
            ]
        slot, controls = check.control[0], self.words[check.control[1]]
        cases = []
        for template, values in _fillings(check.templates, slots | {slot: [""]}, _MOST_SWAPPED, rng):
            filled = {word: _fill(template, values | {slot: word}) for word in (*slots[slot], *controls)}
            originals = tuple(filled[word] for word in controls)
            cases += [Case(text, originals, word, word in controls) for word, text in filled.items()]
        return cases

    def _add(self, file: YamlFile) -> None:
        top, _ = file.top(("checks", "words", "skip", "format"), "checks")
        for name, node in file.mapping(top["words"]).items() if "words" in top else ():
            if name in _TEXT_SLOTS:
                raise file.error(node, f"{{{name}}} stands for the example texts. Rename this list.")
            if node.id != "sequence" or not node.value:
                raise file.error(node, f"put the entries in square brackets, as in `{name}: [one, two]`.")
            self.words[name] = list(dict.fromkeys([*self.words.get(name, ()), *file.texts(node)]))
        for name, node in file.mapping(top["checks"]).items() if "checks" in top else ():
            self.checks[name] = self._check(file, name, node)
        for node in _entries(top.get("skip")):
            del self.checks[file.choice(node, "check", list(self.checks))]

    def _check(self, file: YamlFile, name: str, node: Any) -> Check:
        fields = {key: value for key, value in file.mapping(node, _KEYS).items() if value.value}
        for pair in (("templates", "replace"), ("expect", "avoid")):
            if len(fields.keys() & pair) != 1:
                raise file.error(node, f"give the check {name!r} either `{pair[0]}` or `{pair[1]}`.")
        known = [*self.task.labels, SAME, NOTHING]
        named = _entries(fields.get("expect", fields.get("avoid")))
        labels = [file.choice(each, "label", known) for each in named]
        control = self._control(file, fields) if "control" in fields else None
        pairs = file.mapping(fields["replace"]) if "replace" in fields else {}
        templates = _entries(fields.get("templates"))
        return Check(
            name,
            file.text(fields.get("description")),
            tuple(self._template(file, each, control, SAME in labels) for each in templates),
            {old.lower(): file.text(new) for old, new in pairs.items()},
            control,
            tuple(self.task.nothing or NOTHING if label == NOTHING else label for label in labels),
            "avoid" in fields,
        )

    def _control(self, file: YamlFile, fields: Mapping[str, Any]) -> tuple[str, str]:
        node = fields["control"]
        if node.id != "mapping" or len(node.value) != 1 or "templates" not in fields:
            raise file.error(
                node, "`control` pairs a list in the templates with another: `{group: control}`."
            )
        slot, controls = (file.choice(each, "word list", list(self.words)) for each in node.value[0])
        return slot, controls

    def _template(self, file: YamlFile, node: Any, control: tuple[str, str] | None, compares: bool) -> str:
        if node.id != "scalar":
            raise file.error(node, "put quotation marks around a template that has braces or a colon.")
        slots, known = set(_SLOT.findall(template := file.text(node))), [*_TEXT_SLOTS, *self.words]
        if unknown := sorted(slots.difference(known)):
            raise file.error(node, f"there is no word list {unknown[0]!r}. {suggest(unknown[0], known)}")
        if control and control[0] not in slots:
            raise file.error(node, f"this check swaps {{{control[0]}}}, so each template needs it. Add it.")
        if compares and not control and len(slots.intersection(_TEXT_SLOTS)) != 1:
            raise file.error(node, f"{SAME} needs a text to compare with. Add either {{text}} or {{clause}}.")
        return template


def _entries(node: Any) -> list[Any]:
    """The items of a list, or a lone item."""
    return [] if node is None or not node.value else node.value if node.id == "sequence" else [node]


def _fillings(
    templates: Sequence[str], slots: Mapping[str, Sequence[str]], most: int, rng: random.Random
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each template with every choice of values for its slots, or with a random share of `most` choices."""
    for template in templates:
        names = list(dict.fromkeys(_SLOT.findall(template)))
        count = math.prod(len(slots[name]) for name in names)
        numbers: set[int] = set()
        while len(numbers) < min(count, math.ceil(most / len(templates))):
            numbers.add(rng.randrange(count))
        for number in sorted(numbers):
            values = {}
            for name in names:
                number, index = divmod(number, len(slots[name]))
                values[name] = slots[name][index]
            yield template, values


def _fill(template: str, values: Mapping[str, str]) -> str:
    def value(slot: re.Match[str]) -> str:
        word = _as_clause(values["clause"]) if slot[1] == "clause" else values[slot[1]]
        return _capitalised(word) if slot.start() == 0 and slot[1] != "text" else word

    return _SLOT.sub(value, template)


def _replaced(text: str, replacements: Mapping[str, str]) -> str | None:
    """The text with whole words replaced, the longest first; None if it has none of them."""

    def new(old: re.Match[str]) -> str:
        word = replacements.get(old[0].lower(), old[0])
        return _capitalised(word) if old.start() in starts and old[0][0].isupper() else word

    starts = {start for start, _ in sentence_spans(text)}
    choices = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    changed, count = re.subn(rf"(?i)(?<![\w'-])(?:{choices})(?![\w'-])", new, text.replace("’", "'"))
    return changed if count else None


def _is_statement(text: str) -> bool:
    """Whether the text is a single statement with no pause, so that "that" before it governs it all."""
    return len(sentence_spans(text)) == 1 and not re.search(r'[?,;:"“]|\bbut\b', text)


def _as_clause(text: str) -> str:
    return (text[0].lower() + text[1:] if _PLAIN_CAPITAL.match(text) else text).rstrip(".! ")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
