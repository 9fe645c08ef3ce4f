"""A task from nothing but its labels."""

import logging
import re
from collections.abc import Collection

from lingrules.core import Task
from lingrules.errors import LingrulesError

_NOTHING = re.compile(r"none|neutral|neither|nothing|absent|(?:no|not)[ _-]?(?:found|present|code|label)")
_DENIAL = re.compile(r"(?:not|non|no)[ _-]?(.{3,})")
_YES_NO = {"no": "yes", "n": "y", "false": "true", "0": "1"}
_NUMBER = re.compile(r"[-+]?\d*([.,]\d+)?")
_MOST_LABELS, _MOST_NUMBERED = 30, 10
logger = logging.getLogger(__name__)


def task_of_labels(name: str, labels: Collection[str], source: str, nothing: str | None = None) -> Task:
    """Unless one plainly means that nothing was found, `nothing` does. It comes last."""
    numbers = [match for label in labels if (match := _NUMBER.fullmatch(label))]
    is_numbered = len(numbers) == len(labels) > 3
    if is_numbered and (len(labels) > _MOST_NUMBERED or any(match[1] for match in numbers)):
        raise LingrulesError(
            f"{source} has numeric ratings, with {len(labels):,} different values. Those are not supported "
            "yet. Divide them into a few classes, such as low and high."
        )
    if not 2 <= len(labels) <= _MOST_LABELS:
        raise LingrulesError(
            f"{source} has {len(labels):,} different labels, and a task takes 2 to {_MOST_LABELS}. "
            "Check that this is the column of labels."
        )
    if is_numbered:
        logger.info("Numeric ratings are not supported yet, so these numbers count as classes with no order.")
    nothing = plainly_nothing(labels) or nothing
    ordered = sorted(labels, key=lambda each: (each == nothing, each))
    return Task(name, dict.fromkeys(ordered, ""), nothing=nothing)


def plainly_nothing(labels: Collection[str]) -> str | None:
    """The one label such as `none`, or such as `not_hate` beside `hate`, or `no` beside `yes`."""

    def means_nothing(label: str, others: list[str]) -> bool:
        denial = _DENIAL.fullmatch(label)
        denies = len(others) == 1 and denial and denial[1][:4] == others[0][:4]
        return bool(_NOTHING.fullmatch(label) or denies or others == [_YES_NO.get(label)])

    found = [each for each in labels if means_nothing(each.lower(), [o.lower() for o in labels if o != each])]
    return found[0] if len(found) == 1 else None
