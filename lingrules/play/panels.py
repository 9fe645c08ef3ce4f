"""What the page shows, as HTML: each model's answer, and the effect of an edited rule."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError
from lingrules.evaluation.rules import changed_labels, check_rules, report_rules
from lingrules.examples import teaching_set
from lingrules.explanations import wording
from lingrules.explanations.building import explain_text
from lingrules.explanations.explanation import Explanation
from lingrules.explanations.html import highlight
from lingrules.explanations.pages import render
from lingrules.rules import labeller as humility_rules
from lingrules.rules import rulebook
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tables.labelled import read_labelled
from lingrules.tasks import HUMILITY, SELF_BELIEF, TASKS
from lingrules.tasks.self_belief import rules as self_belief_rules
from lingrules.text.decoding import read_text

_EDITOR = "Your rules"  # stands for the file's name in messages
_FEATURES_SHOWN = 3
_RULE = re.compile(r"^( *)- id: (\S+)\n(?:\1 .*\n|\n)*", re.MULTILINE)
_LIST_NAME = re.compile(r"[$<](\w+)")
_RULE_LABELLERS = {SELF_BELIEF: self_belief_rules.RuleLabeller, HUMILITY: humility_rules.RuleLabeller}
_SENTENCES = {
    SELF_BELIEF: "I am the friend who always forgets birthdays.",
    HUMILITY: "Take this with a fistful of salt, but the old bridge was safer.",
}


class Panels:
    """Holds the models. It serves one caller at a time, since spaCy is not thread-safe."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._own = {str(folder): registry.open_model(None, folder, {}) for folder in folders}

    def page(self) -> str:
        tasks = [(task.name, _SENTENCES[task], rule_files(task)) for task in TASKS.values()]
        return _render("play.html", tasks=tasks)

    def labels(self, task: Task, text: str) -> str:
        """A card for each model. One that cannot run gives its error instead."""
        own = [name for name, labeller in self._own.items() if labeller.task == task]
        answers: dict[str, Explanation | str] = {}
        for name in (*registry.built_in(task), *own):
            try:
                labeller = self._own[name] if name in own else _built_in(task, name)
                answers[name] = explain_text(labeller, text, _FEATURES_SHOWN)
            except LingrulesError as error:
                answers[name] = str(error)
        return _render("labels.html", answers=answers)

    def changes(self, task: Task, text: str, rules: str) -> str:
        """The `rules` model without and with a rule file's text, on one text and on the teaching set."""
        try:
            after, effects = _try_rules(task, rules)
            old, new = (explain_text(labeller, text) for labeller in (_built_in(task, "rules"), after))
        except LingrulesError as error:
            lines = rules.split("\n")
            found = re.match(rf"{_EDITOR}, line (\d+)", str(error))
            line = min(int(found[1]), len(lines)) if found else None  # YAML counts a line past the end
            return _render("mistake.html", message=str(error), line=line, lines=lines)
        return _render("changes.html", old=old, new=new, **effects)


def rule_files(task: Task) -> dict[str, str]:
    """Texts for the editor: a new rule under the id "", then each built-in rule as it was written."""
    files = {"": _render(f"{task.name}.yaml") + "\n"}
    for path in rulebook.rule_files(task):
        files |= {
            rule[2]: f"format: {rulebook.FORMAT}\ntask: {task.name}\nrules:\n{rule[0].rstrip()}\n"
            for rule in _RULE.finditer(read_text(path) + "\n")
        }
    return files


@cache
def _built_in(task: Task, name: str) -> Labeller:
    return registry.load(task, name)


@lru_cache(maxsize=8)
def _try_rules(task: Task, source: str) -> tuple[Labeller, dict[str, Any]]:
    """The edited model, and all its effects that do not depend on the typed text."""
    extended = load_rulebook(task).extended(source, _EDITOR)
    edited = Rulebook(task, (), {}).extended(source, _EDITOR).rules
    after = _RULE_LABELLERS[task](extended)
    dataset = read_labelled(teaching_set(task), task)
    changed = changed_labels(_built_in(task, "rules"), after, dataset.texts)
    changed["given"] = [dataset.examples[row].judgements[0].label for row in changed.index]
    return after, {
        "examples": sum(len(rule.matches) + len(rule.rejects) for rule in edited),
        "failures": check_rules(after, edited),
        "size": len(dataset),
        "coverage": list(report_rules(after, edited, dataset).itertuples()),
        "changed": list(changed.itertuples()),
        "mended": (changed["after"] == changed["given"]).sum(),
        "broken": (changed["before"] == changed["given"]).sum(),
        "lists": {
            name: sorted(extended.words[name])
            for name in _LIST_NAME.findall(source)
            if name in extended.words
        },
    }


def _render(template: str, **values: Any) -> str:
    return render("lingrules.play", template, highlight=highlight, wording=wording, **values)
