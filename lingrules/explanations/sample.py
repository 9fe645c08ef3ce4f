"""One page that explains a sample of a file's labels."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from lingrules.core import Labeller
from lingrules.explanations import html
from lingrules.explanations.building import explain_text

_CARDS = 50


class Drawn(NamedTuple):
    """A labelled row that may be shown. Those with the least keys are."""

    key: float
    result: str  # its label, or the first code of a task that has nothing else
    place: str  # how a reader finds it
    text: str
    sentence: int | None = None  # the offset of the sentence that the row is for


def sample_page(
    labeller: Labeller, drawn: Sequence[Sequence[Any]], totals: Mapping[str, int], files: str, max_length: int
) -> str:
    """`totals` counts all the rows by their label, code or status."""
    task = labeller.task
    order = [*(task.findings if task.has_labels else task.codes), *filter(None, [task.nothing])]
    by_result: dict[str, list[Drawn]] = {}
    for each in sorted(map(Drawn._make, drawn)):
        by_result.setdefault(each.result, []).append(each)
    in_turns = [each for turn in zip_longest(*by_result.values()) for each in turn if each]
    shown = sorted(in_turns[:_CARDS], key=lambda each: order.index(each.result))
    rows = []
    for name in dict.fromkeys([*order, *totals]):
        cards = [number for number, each in enumerate(shown, 1) if each.result == name]
        if cards or name in totals:
            rows.append((name, totals.get(name, len(cards)), cards))
    sample = {"files": files, "model": labeller.name, "task": task.title or task.name, "totals": rows}
    sample["places"] = [each.place for each in shown]
    sample["unit"] = "sentence" if any(each.sentence is not None for each in shown) else "text"
    explanations = [explain_text(labeller, each.text, 5, each.sentence, max_length) for each in shown]
    return html.fill("page.html", explanations=explanations, sample=sample)
