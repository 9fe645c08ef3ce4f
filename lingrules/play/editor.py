"""One task's rules under edit: the texts that the editor offers, and what an edited file does."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules.beliefs import rules as belief_rules
from lingrules.core import Labeller, Prediction, Rule, Task
from lingrules.evaluation.rules import Failure, changed_labels, check_rules, report_rules
from lingrules.examples import find_examples
from lingrules.explanations.pages import render
from lingrules.io.decoding import read_text
from lingrules.io.yaml_file import YamlFile
from lingrules.migrations import FORMATS
from lingrules.play.probes import ClauseProbes, PhraseProbes
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.rulebook import Rulebook, load_rulebook, rule_files
from lingrules.tasks import LEXICONS, is_built_in
from lingrules.tasks.dataset import Dataset
from lingrules.tasks.labelled import read_labelled
from lingrules.text import parser

if TYPE_CHECKING:
    from spacy.tokens import Doc

FILE_NAME = "mine.yaml"
_INDENT = 4  # of a rule's keys in the editor
_MOST_PARSES = 5_000
_LIST_NAME = re.compile(r"[$<](\w+)")


class Edit(NamedTuple):
    """All that a rule file does, whatever the typed text."""

    labeller: Labeller
    probes: ClauseProbes | PhraseProbes
    warnings: list[str]
    examples: int  # of all the rules, as `lingrules rules check` counts them
    failures: list[Failure]
    own: set[str]  # the ids of the file's rules
    lists: dict[str, list[str]]  # the word lists that it names
    coverage: list[Any]
    changed: list[Any]


class Editor:
    def __init__(self, task: Task) -> None:
        self.task, self.book = task, load_rulebook(task)
        self.head = f"format: {FORMATS['rules']}\ntask: {task.name}\nrules:\n"
        self.offered = {"": _new_rule(task)} | dict(_as_written(task))
        self.is_synthetic = bool(task.folder and task.folder.is_relative_to(LEXICONS.resolve()))
        self.tried = lru_cache(maxsize=8)(self._try)
        self._remembering = partial(_Remembering, parses={})  # all edits share the parses

    @cached_property
    def before(self) -> Labeller:
        return self._labeller(self.book)

    @cached_property
    def labelled(self) -> Dataset | None:
        path = find_examples(self.task)
        return read_labelled(path, self.task) if path else None

    def _labeller(self, book: Rulebook) -> Labeller:
        return self._remembering(book) if self.task.finds_beliefs else RuleLabeller(book)

    def _try(self, source: str) -> Edit:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            book = self.book.extended(source, FILE_NAME)
            after = self._labeller(book)
        own = [rule for rule in book.rules if rule.where.startswith(f"{FILE_NAME},")]
        coverage, changed = self._on_labelled(after, own)
        finds_beliefs = self.task.finds_beliefs
        return Edit(
            after,
            ClauseProbes(book, own, self._remembering) if finds_beliefs else PhraseProbes(book, own, after),
            [text for each in caught if (text := str(each.message)).startswith(FILE_NAME)],
            sum(len(rule.matches) + len(rule.rejects) for rule in book.rules),
            sorted(check_rules(after, book.rules), key=lambda failure: failure.rule not in own),
            {rule.id for rule in own},
            {name: sorted(book.words[name]) for name in _LIST_NAME.findall(source) if name in book.words},
            coverage,
            changed,
        )

    def _on_labelled(self, after: Labeller, own: Sequence[Rule]) -> tuple[list[Any], list[Any]]:
        """A row for each of the file's rules, and one for each text whose label changes."""
        if (dataset := self.labelled) is None:
            return [], []
        changed = changed_labels(self.before, after, dataset.texts)
        changed["given"] = [dataset.examples[row].judgements[0].label for row in changed.index]
        changed["outcome"] = [
            "mended" if row.after == row.given else "broken" if row.before == row.given else ""
            for row in changed.itertuples()
        ]
        return list(report_rules(after, own, dataset).itertuples()), list(changed.itertuples())


class _Remembering(belief_rules.RuleLabeller):
    """Keeps its parses and predictions, since every edit labels the same examples again."""

    def __init__(self, book: Rulebook, parses: dict[str, Doc]) -> None:
        super().__init__(book)
        self._parses = parses
        self._known: dict[str, Prediction] = {}

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        if len(self._parses) > _MOST_PARSES:
            self._parses.clear()
            self._known.clear()
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        unparsed = [text for text in new if text not in self._parses]
        self._parses.update(zip(unparsed, parser.load_parser(self.parser).pipe(unparsed), strict=True))
        self._known.update(zip(new, self.predict_docs([self._parses[text] for text in new]), strict=True))
        return [self._known[text] for text in texts]


def _new_rule(task: Task) -> str:
    key, target = ("code", next(iter(task.codes))) if task.codes else ("label", task.labels[0])
    written = target if re.fullmatch(r"\w+", target) else json.dumps(target, ensure_ascii=False)
    template = f"{task.name if is_built_in(task) else 'own_task'}.yaml"
    return render("lingrules.play", template, key=key, target=written) + "\n"


def _as_written(task: Task) -> Iterator[tuple[str, str]]:
    """The id and the text of each of the task's rules, as an item of the editor's list."""
    for path in rule_files(task):
        file = YamlFile(source := read_text(path), str(path), "")
        lines = [*source.splitlines(), ""]
        for node in getattr(file.mapping(file.root).get("rules"), "value", ()):
            start, end = node.start_mark, node.end_mark
            first, *rest = [*lines[start.line : end.line], lines[end.line][: end.column]]
            while rest and rest[-1].strip()[:1] in ("", "#"):
                rest.pop()
            moved = [" " * _INDENT + re.sub(rf"^ {{,{start.column}}}", "", line) for line in rest]
            text = "\n".join(map(str.rstrip, [f"  - {first[start.column :]}", *moved]))
            yield file.text(file.mapping(node)["id"]), text + "\n"
