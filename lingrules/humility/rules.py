"""The `rules` model for humility: phrases give the codes, and the codes give the label."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.core import HUMILITY, Evidence, Labeller, Prediction, Task
from lingrules.rulebook import Rulebook, RuleFiles, load_rulebook
from lingrules.storage import Saved, config_facts, write_model
from lingrules.text.phrases import PhraseMatcher

KIND = "humility_rules"


class RuleLabeller(Labeller):
    """Gives a code where one of its rules fires, or two of its weak rules do.

    >>> RuleLabeller(load_rulebook(HUMILITY)).predict(["I could be wrong about that."])[0].codes
    ('RL',)
    """

    task = HUMILITY

    def __init__(self, rulebook: Rulebook, name: str = "rules") -> None:
        self.rulebook, self.name = rulebook, name
        self._matcher = PhraseMatcher(rulebook)
        patterns = zip(rulebook.rules, self._matcher.patterns, strict=True)
        self._weak = {rule.id for rule, pattern in patterns if pattern.weak}

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return [self._decide(self._matcher.find(text)) for text in texts]

    def _decide(self, evidence: list[Evidence]) -> Prediction:
        if not evidence:
            return Prediction("neutral", codes=())
        given = set()
        first_cues: dict[str, str] = {}
        for item in evidence:
            if item.id not in self._weak or first_cues.setdefault(item.label, item.id) != item.id:
                given.add(item.label)
        codes = tuple(code for code in HUMILITY.codes if code in given)
        noted = (
            item
            if item.label in given
            else item._replace(note=f"{item.note} Too weak to give the code alone.")
            for item in evidence
        )
        return Prediction(HUMILITY.label_of(codes), codes=codes, evidence=tuple(noted))

    def describe(self) -> dict[str, Any]:
        return {"kind": KIND, "rules": len(self.rulebook.rules)} | config_facts(self.rulebook.to_dict())

    def save(self, folder: Path) -> None:
        write_model(folder, KIND, HUMILITY, {"rulebook": self.rulebook.to_dict()})


def load(
    task: Task, name: str, *, rules: RuleFiles = (), lexicons: str | PathLike[str] | None = None
) -> RuleLabeller:
    return RuleLabeller(load_rulebook(task, rules, lexicons), name)


def restore(saved: Saved) -> RuleLabeller:
    return RuleLabeller(Rulebook.from_dict(saved.config["rulebook"]), str(saved.folder))
