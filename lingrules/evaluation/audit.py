"""Run behavioural checks on a model: what must not change a label, and what must."""

import logging
import random
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mode
from typing import Any

import pandas as pd

from lingrules.core import Labeller
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.evaluation.audit_checks import NOTHING, SAME, Case, Check, Checklist
from lingrules.evaluation.formats import MISSING, Table, as_text
from lingrules.examples import find_examples
from lingrules.io.reading import read_texts
from lingrules.models.labelling import in_batches, label_texts
from lingrules.rules.rulebook import load_rulebook
from lingrules.text.cleaning import clean
from lingrules.text.display import one_line

_CASE_COLUMNS = "check description group control text original expected label failed".split()
_SHOWN_GROUPS, _SHOWN_CHARACTERS = 8, 200
logger = logging.getLogger(__name__)


def audit(labeller: Labeller, texts: Iterable[str | None] | None = None, **options: Any) -> pd.DataFrame:
    """Each check's failure rate, with an example. The arguments are those of `make_cases`.

    A check's own row has an empty `group`. One that swaps words is followed by a row for each word, and
    gives the `control_rate` of the control words in the same templates.

    >>> from lingrules.registry import open_model
    >>> audit(open_model("humility", "rules", {}), checks=["emoji"])[["check", "failure_rate"]]
       check  failure_rate
    0  emoji           0.0
    """
    return summarise(run_checks(labeller, texts, **options))


def make_cases(
    labeller: Labeller,
    texts: Iterable[str | None] | None = None,
    *,
    check_files: Iterable[str | Path] = (),
    checks: Sequence[str] = (),
    sample: int = 100,
    seed: int = 0,
) -> list[tuple[Check, list[Case]]]:
    """Each check, with the texts that it makes.

    The checks alter a `sample` of the `texts`, or else of the task's examples. `check_files` are like
    audit.yaml and add checks, and `checks` names the only ones to run.
    """
    checklist = Checklist(labeller.task, map(Path, check_files))
    if unknown := sorted(set(checks) - checklist.checks.keys()):
        raise UsageError(f"There is no check {unknown[0]!r}. {suggest(unknown[0], checklist.checks)}")
    chosen = [check for check in checklist.checks.values() if check.name in checks or not checks]
    chosen = [check for check in chosen if NOTHING not in check.labels]  # which this task has no label for
    starts = _draw(_examples(labeller) if texts is None else [texts], sample, seed)
    if texts is not None and not starts:
        raise LingrulesError("None of the texts can be labelled. Check the column that holds them.")
    return [(check, checklist.cases(check, starts, seed)) for check in chosen]


def rehearse(labeller: Labeller, texts: Iterable[str | None] | None = None, **options: Any) -> None:
    """Give the model the texts that `run_checks` would, and ignore its answers."""
    label_texts(labeller, _texts_of(make_cases(labeller, texts, **options)))


def run_checks(labeller: Labeller, texts: Iterable[str | None] | None = None, **options: Any) -> pd.DataFrame:
    """A row for each text that `make_cases` makes, with its label and whether that `failed`."""
    made = make_cases(labeller, texts, **options)
    labels, nothing = _labels(labeller, _texts_of(made)), labeller.task.nothing or NOTHING
    rows = [row for check, cases in made for case in cases if (row := _judge(check, case, labels, nothing))]
    if idle := ", ".join(sorted({check.name for check, _ in made} - {row[0] for row in rows})):
        warnings.warn(
            f"No text suits these checks, so they did not run: {idle}. Name a file of texts.", stacklevel=2
        )
    return pd.DataFrame(rows, columns=_CASE_COLUMNS).astype({"control": bool, "failed": bool})


def summarise(cases: pd.DataFrame) -> pd.DataFrame:
    """From the rows of `run_checks` to those of `audit`."""
    rows = []
    for (check, description), every in cases.groupby(["check", "description"], sort=False):
        tested, control_rate = every[~every["control"]], every["failed"][every["control"]].mean()
        for group, part in [("", tested), *tested[tested["group"] != ""].groupby("group", sort=False)]:
            failed = part[part["failed"]]
            shortest = failed.sort_values("text", key=lambda texts: texts.str.len(), kind="stable").head(1)
            example = shortest[["text", "expected", "label"]].to_numpy().ravel().tolist() or ["", "", ""]
            rates = part["failed"].mean(), control_rate
            rows.append((check, group, len(part), len(failed), *rates, *example, description))
    columns = "check group texts failures failure_rate control_rate example expected label description"
    return pd.DataFrame(rows, columns=columns.split())


def audit_table(results: pd.DataFrame) -> Table:
    """The results of `audit` with a row per check, for a terminal or a model's card."""
    rows, notes = [], []
    for row in results[results["group"] == ""].itertuples():
        groups = results[(results["check"] == row.check) & (results["group"] != "")]
        worse = groups[groups["failure_rate"] > groups["control_rate"]]
        controls = f"{row.control_rate:.1%}" if len(groups) else MISSING
        above = f"{len(worse)} of {len(groups)}" if len(groups) else MISSING
        rows.append([row.check, f"{row.texts:,}", f"{row.failure_rate:.1%}", controls, above])
        if len(worse):
            worst = worse.nlargest(_SHOWN_GROUPS, "failure_rate").itertuples()
            rates = ", ".join(f"{each.group} {each.failure_rate:.0%}" for each in worst)
            notes.append(f"Most above the controls in {row.check}: {rates}.")
    return Table("Behavioural checks", ["Check", "Texts", "Failed", "Controls", "Groups above"], rows, notes)


def audit_text(results: pd.DataFrame, width: int | None = None) -> str:
    """The table, then each failing check with an example."""
    parts = [as_text(audit_table(results), width)]
    wrapper = textwrap.TextWrapper(width or 110, subsequent_indent="  ")
    for row in results[(results["group"] == "") & (results["failures"] > 0)].itertuples():
        example = textwrap.shorten(row.example, _SHOWN_CHARACTERS, placeholder="…")
        outcome = f"Got {row.label}; expected {row.expected}."
        lines = f"{row.check}: {row.description}", f"  {example}", f"  {outcome}"
        parts.append("\n".join(wrapper.fill(one_line(line)) for line in lines))
    return "\n\n".join(parts)


def _examples(labeller: Labeller) -> Iterator[Iterable[str | None]]:
    """The task's examples. Those of its rules come last, since the rules were written to fit them."""
    task = labeller.task
    yield [entry.example for entry in task.codebook.values()]
    if path := find_examples(task):
        yield read_texts([path])
    rules = load_rulebook(task).rules if task.folder else labeller.rules
    yield [text for rule in rules for text in (*rule.matches, *rule.rejects)]


def _draw(sources: Iterable[Iterable[str | None]], size: int, seed: int) -> list[str]:
    """Different cleaned texts, drawn at random from one source after another until there are enough."""
    drawn: dict[str, None] = {}
    for source in sources:
        texts = [text for text in source if isinstance(text, str)]
        random.Random(seed).shuffle(texts)
        for text in filter(None, (clean(text).text.strip() for text in texts)):
            drawn[text] = None
            if len(drawn) == size:
                return list(drawn)
    return list(drawn)


def _texts_of(made: Iterable[tuple[Check, list[Case]]]) -> list[str]:
    texts = (text for _, cases in made for case in cases for text in (case.text, *case.originals))
    return list(dict.fromkeys(texts))


def _labels(labeller: Labeller, texts: Sequence[str]) -> dict[str, str]:
    """The label of each text on which the model worked. A text that cleaning empties has nothing to find."""
    logger.info("Labelling %s texts with %s.", f"{len(texts):,}", labeller.name)
    predictions = zip(texts, in_batches(label_texts, labeller, texts), strict=True)
    nothing = labeller.task.nothing or NOTHING
    labels = {text: each.label or nothing for text, each in predictions if each.status != "model_error"}
    if texts and not labels:
        raise LingrulesError(
            "The model failed on every text. Mend the cause that is reported, and run again."
        )
    if missing := len(texts) - len(labels):
        warnings.warn(f"The model failed on {missing:,} texts, which are left out.", stacklevel=3)
    return labels


def _judge(check: Check, case: Case, labels: Mapping[str, str], nothing: str) -> tuple[Any, ...] | None:
    """The case's row; None if a label is missing, or the original has no finding that could be undone."""
    if not all(text in labels for text in (case.text, *case.originals)):
        return None
    same = mode(map(labels.get, case.originals)) if case.originals else None
    if check.avoids and SAME in check.labels and same == nothing:
        return None
    named = [str(same) if label == SAME else label for label in check.labels]
    expected = "not " * check.avoids + " or ".join(dict.fromkeys(named))
    original = next((text for text in case.originals if labels[text] == same), "")
    label = labels[case.text]
    failed = (label in named) == check.avoids
    asked = check.name, check.description, case.group, case.is_control, case.text
    return *asked, original, expected, label, failed
