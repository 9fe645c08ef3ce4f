"""Rules under test: against their own examples, on labelled texts, and before and after an edit."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import isnan, nan
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from lingrules.core import Labeller, Prediction, Rule, Task
from lingrules.evaluation.formats import MISSING, Table
from lingrules.models.labelling import label_texts
from lingrules.tasks.dataset import Dataset, Judgement


class Failure(NamedTuple):
    """An example that a rule should match and does not, or the reverse."""

    rule: Rule
    example: str
    should_match: bool
    fired: tuple[str, ...]  # the ids of the rules that did fire

    def __str__(self) -> str:
        if not self.should_match:
            return str(self.rule.error(f"matches {self.example!r}, which it should reject."))
        instead = f"Fired instead: {', '.join(self.fired)}." if self.fired else "No rule fired."
        return str(self.rule.error(f"does not match {self.example!r}. {instead}"))


def list_rules(task: Task, rules: Iterable[Rule]) -> pd.DataFrame:
    """One row per rule. The pattern and the examples are JSON, which a rule file also accepts."""
    as_json = json.JSONEncoder(ensure_ascii=False).encode
    rows = [
        (r.id, r.label, r.reason, *map(as_json, (r.pattern, r.matches, r.rejects)), r.where) for r in rules
    ]
    columns = ["id", _target(task), "reason", "pattern", "matches", "rejects", "source"]
    return pd.DataFrame(rows, columns=columns)


def check_rules(labeller: Labeller, rules: Iterable[Rule]) -> list[Failure]:
    """Label each rule's examples as any text is labelled, and return those that fail."""
    cases = [
        (rule, example, should_match)
        for rule in rules
        for examples, should_match in ((rule.matches, True), (rule.rejects, False))
        for example in examples
    ]
    predictions = label_texts(labeller, [example for _, example, _ in cases])
    return [
        Failure(rule, example, should_match, fired)
        for (rule, example, should_match), fired in zip(cases, map(_fired, predictions), strict=True)
        if (rule.id in fired) != should_match
    ]


def report_rules(labeller: Labeller, rules: Sequence[Rule], dataset: Dataset) -> pd.DataFrame:
    """One row per rule, in the rules' order.

    - `texts`: how many texts it fires on. `coverage`: their share of all texts.
    - `precision`: the share of them that have its label or code, averaged over each text's annotators.
    - `conflicts`: the share of them on which a rule for another label fires too.

    The last two are missing for a rule that never fires.
    """
    task, by_id = dataset.task, {rule.id: rule for rule in rules}
    right: dict[str, list[float]] = defaultdict(list)
    contested: dict[str, list[bool]] = defaultdict(list)
    for example, prediction in zip(dataset.examples, label_texts(labeller, dataset.texts), strict=True):
        fired = [by_id[id_] for id_ in _fired(prediction) if id_ in by_id]
        disagree = len({_side(task, rule) for rule in fired}) > 1
        for rule in fired:
            right[rule.id].append(fmean(_agrees(task, rule, judgement) for judgement in example.judgements))
            contested[rule.id].append(disagree)
    rows = []
    for rule in rules:
        count = len(right[rule.id])
        shares = (fmean(right[rule.id]), fmean(contested[rule.id])) if count else (nan, nan)
        rows.append((rule.id, rule.label, count, count / len(dataset), *shares))
    return pd.DataFrame(rows, columns=["id", _target(task), "texts", "coverage", "precision", "conflicts"])


def report_table(report: pd.DataFrame, texts: int) -> Table:
    """The result of `report_rules`, for people to read."""
    rows = [
        (id_, label, f"{count:,}", *(MISSING if isnan(share) else f"{share:.1%}" for share in shares))
        for id_, label, count, *shares in report.itertuples(index=False)
    ]
    notes = [
        "Of the texts that a rule fires on, precision is the share that is labelled as the rule says, and "
        "conflicts is the share on which a rule for another label fires too."
    ]
    return Table(f"Rules on {texts:,} labelled texts", list(report.columns), rows, notes, keys=2)


def changed_labels(before: Labeller, after: Labeller, texts: Iterable[str]) -> pd.DataFrame:
    """The texts that two labellers label differently, indexed by their position among the texts.

    The columns are `text`, `before`, `after`, and the ids in the evidence that were `gained` and `lost`.
    """
    texts = list(texts)
    pairs = zip(texts, label_texts(before, texts), label_texts(after, texts), strict=True)
    rows = {
        position: (text, old.label, new.label, _only_in(new, old), _only_in(old, new))
        for position, (text, old, new) in enumerate(pairs)
        if old.label != new.label
    }
    return pd.DataFrame(list(rows.values()), list(rows), ["text", "before", "after", "gained", "lost"])


def _target(task: Task) -> str:
    return "code" if task.codes else "label"


def _fired(prediction: Prediction) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.id for item in prediction.evidence))


def _only_in(prediction: Prediction, other: Prediction) -> str:
    return ";".join(id_ for id_ in _fired(prediction) if id_ not in _fired(other))


def _side(task: Task, rule: Rule) -> str:
    """The label that a rule speaks for. For a code's rule, that is the code's label."""
    return task.codes.get(rule.label, rule.label)


def _agrees(task: Task, rule: Rule, judgement: Judgement) -> bool:
    if rule.label in task.codes and judgement.codes is not None:
        return rule.label in judgement.codes
    return judgement.label == _side(task, rule)
