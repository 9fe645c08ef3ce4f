"""The `rules` model of any task but self beliefs: phrases give codes or votes, which give the label."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.core import Evidence, Labeller, Prediction, Rule, Task
from lingrules.errors import LingrulesError
from lingrules.models.storage import Saved, config_facts, write_model
from lingrules.rules.matcher import Match, PhraseMatcher
from lingrules.rules.rulebook import Rulebook, RuleFiles, load_rulebook

KIND = "rules"


class RuleLabeller(Labeller):
    """Gives a code where one of its rules fires, or two of its weak rules do.

    A rule that yields counts for nothing where rules that do not yield speak for another label.
    In a task without codes, each rule that fires is a vote for its label.

    >>> from lingrules.tasks import HUMILITY
    >>> RuleLabeller(load_rulebook(HUMILITY)).predict(["I could be wrong about that."])[0].codes
    ('RL',)
    """

    def __init__(self, rulebook: Rulebook, name: str = "rules") -> None:
        self.task, self.rulebook, self.name = rulebook.task, rulebook, name
        self._matcher = PhraseMatcher(rulebook)
        patterns = list(zip(rulebook.rules, self._matcher.patterns, strict=True))
        self._weak = {rule.id for rule, pattern in patterns if pattern.weak}
        self._yielding = {rule.id for rule, pattern in patterns if pattern.yields}
        self._nothing = self.task.by_count((), codes=() if self.task.codes else None)

    @property
    def rules(self) -> Sequence[Rule]:
        return self.rulebook.rules

    @property
    def emoji(self) -> frozenset[str]:
        return self.rulebook.emoji

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return [self._decide(found) if found else self._nothing for found in map(self._matcher.find, texts)]

    def _decide(self, matches: list[Match]) -> Prediction:
        fired = {match.rule.id: match.rule.label for match in matches}
        label_of = self.task.codes.get
        firm = self._given({id_: target for id_, target in fired.items() if id_ not in self._yielding})
        labels = {label_of(target, target) for target in firm}
        overruled = {
            id_ for id_ in self._yielding.intersection(fired) if labels - {label_of(fired[id_], fired[id_])}
        }
        given = self._given({id_: target for id_, target in fired.items() if id_ not in overruled})

        def note(rule: Rule) -> str:
            if rule.id in overruled:
                return f"{rule.reason} It yields to the signs of another label."
            weak = f" Too weak to give the {'code' if self.task.codes else 'label'} alone."
            return rule.reason + weak * (rule.label not in given)

        evidence = tuple(
            Evidence(
                rule.id, rule.label, start, end, note(rule), rule.id not in overruled and rule.label in given
            )
            for rule, start, end, _ in matches
        )
        codes = tuple(code for code in self.task.codes if code in given) if self.task.codes else None
        return self.task.by_count(codes or given, codes=codes, evidence=evidence)

    def _given(self, fired: dict[str, str]) -> list[str]:
        """The code or label of each of these rules, but for a weak one that stands alone."""
        targets = list(fired.values())
        return [target for id_, target in fired.items() if id_ not in self._weak or targets.count(target) > 1]

    def describe(self) -> dict[str, Any]:
        return {"kind": KIND, "rules": len(self.rules)} | config_facts(self.rulebook.to_dict())

    def save(self, folder: Path) -> None:
        write_model(folder, KIND, self.task, {"rulebook": self.rulebook.to_dict()})


def load(
    task: Task, name: str, *, rules: RuleFiles = (), lexicons: str | PathLike[str] | None = None
) -> RuleLabeller:
    if task.folder is None:
        raise LingrulesError(f"A model holds only its own copy of {task.name}. Give the folder as the task.")
    if not (rulebook := load_rulebook(task, rules, lexicons)).rules:
        raise LingrulesError(
            f"The task {task.name} has no rules. Write some in rules.yaml in its folder, or train a model "
            "with `lingrules train` and name it with --model."
        )
    return RuleLabeller(rulebook, name)


def restore(saved: Saved) -> RuleLabeller:
    return RuleLabeller(Rulebook.from_dict(saved.task, saved.config["rulebook"]), str(saved.folder))
