"""What the page shows, as HTML: each model's answer, and the effect of an edited rule file."""

import re
import shlex
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.errors import LingrulesError
from lingrules.explanations.building import explain_text
from lingrules.explanations.explanation import Explanation
from lingrules.explanations.html import card
from lingrules.explanations.pages import render
from lingrules.explanations.wording import meaning, result
from lingrules.models.labelling import cleaned_for
from lingrules.play.editor import FILE_NAME, Editor
from lingrules.play.reference import tables
from lingrules.tasks import TASKS, is_built_in

_FEATURES_SHOWN = 5
_SENTENCES = {
    "self_belief": "I am the friend who always forgets birthdays.",
    "humility": "Take this with a fistful of salt, but the old bridge was safer.",
}


class Panels:
    """Holds the models. It serves one caller at a time, since spaCy is not thread-safe."""

    def __init__(self, folders: Iterable[Path] = (), task: Task | None = None) -> None:
        """The page opens on `task`. The tasks of the model folders follow, and then the built-in ones."""
        self._own = {str(folder): registry.open_model(None, folder, {}) for folder in folders}
        self.tasks: dict[str, Task] = {}
        for each in filter(None, (task, *(model.task for model in self._own.values()), *TASKS.values())):
            self.tasks.setdefault(each.name, each)
        for folder, model in self._own.items():
            if model.task != self.tasks[model.task.name]:
                raise LingrulesError(
                    f"{folder} has other labels or codes than the task {model.task.name}. "
                    "Retrain it, or leave it out."
                )
        self.editors = {name: Editor(each) for name, each in self.tasks.items() if each.folder}
        self._built_in = cache(registry.load)

    def page(self) -> str:
        return _render(
            "play.html",
            tasks=self.tasks,
            editors=self.editors,
            sentences={name: self._sentence(task) for name, task in self.tasks.items()},
            flags={name: _task_flag(task) for name, task in self.tasks.items()},
            reference=tables(),
            meaning=meaning,
        )

    def labels(self, task: Task, text: str) -> str:
        """A card for each model. One that cannot run gives its error instead."""
        own = [name for name, labeller in self._own.items() if labeller.task == task]
        answers: dict[str, Explanation | str] = {}
        for name in (*(registry.built_in(task) if task.folder else ()), *own):
            try:
                labeller: Labeller = self._own[name] if name in own else self._built_in(task, name)
                answers[name] = explain_text(labeller, text, _FEATURES_SHOWN)
            except LingrulesError as error:
                answers[name] = str(error)
        return _render("labels.html", task=task, answers=answers, own=own)

    def changes(self, task: Task, text: str, rules: str) -> str:
        """The `rules` model without and with a rule file's text: on one text, and on all the examples."""
        try:
            if (editor := self.editors.get(task.name)) is None:
                raise LingrulesError(
                    f"A model holds only its own copy of {task.name}. To edit rules, give the task's "
                    "folder: lingrules play --task FOLDER"
                )
            edit = editor.tried(rules)
            old, new = (explain_text(labeller, text) for labeller in (editor.before, edit.labeller))
            readings = list(edit.probes.read(cleaned_for(edit.labeller, [text])[0].text))
        except LingrulesError as error:
            found = re.match(rf"{FILE_NAME}, line (\d+)", str(error))
            return _render("mistake.html", message=str(error), line=found and int(found[1]))
        return _render("changes.html", editor=editor, edit=edit, old=old, new=new, readings=readings)

    def _sentence(self, task: Task) -> str:
        if is_built_in(task):
            return _SENTENCES[task.name]
        rules = self.editors[task.name].book.rules if task.folder else ()
        examples = [code.example for code in task.codebook.values()]
        return next(filter(None, [*examples, *(text for rule in rules for text in rule.matches)]), "")


def _task_flag(task: Task) -> str:
    """It holds in any folder, since a browser saves the file where it likes."""
    return f"--task {task.name if is_built_in(task) else shlex.quote(str(task.folder))}"


def _render(template: str, **values: Any) -> str:
    return render("lingrules.play", template, explained=card, result=result, file_name=FILE_NAME, **values)
