"""One page that explains a sample of a file's labels."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from lingrules.core import Labeller
from lingrules.explanations import html
from lingrules.explanations.building import explain_text

CARDS = 50


class Drawn(NamedTuple):
    """A labelled row that may be shown. Those with the least keys are."""

    key: float
    result: str  # its label, or the first code of a task that has nothing else
    place: str  # how a reader finds it
    text: str
    sentence: int | None = None  # the offset of the sentence that the row is for


def evenly(drawn: Sequence[Sequence[Any]], most: int) -> list[Drawn]:
    """The least keys of each result, taken in turns."""
    by_result: dict[str, list[Drawn]] = {}
    for each in sorted(map(Drawn._make, drawn)):
        by_result.setdefault(each.result, []).append(each)
    return list(islice(filter(None, chain(*zip_longest(*by_result.values()))), most))


def sample_page(
    labeller: Labeller, drawn: Sequence[Sequence[Any]], totals: Mapping[str, int], files: str, max_length: int
) -> str:
    """`totals` counts all the rows by their label, code or status."""
    task = labeller.task
    order = [*(task.findings if task.has_labels else task.codes), *filter(None, [task.nothing])]
    shown = sorted(evenly(drawn, CARDS), key=lambda each: order.index(each.result))
    rows = [
        (name, totals.get(name, len(cards)), cards)
        for name in dict.fromkeys([*order, *totals])
        if (cards := [n for n, each in enumerate(shown, 1) if each.result == name]) or name in totals
    ]
    sample = {"files": files, "model": labeller.name, "task": task.title or task.name, "totals": rows}
    sample |= {"places": [each.place for each in shown]}
    sample["unit"] = "sentence" if any(each.sentence is not None for each in shown) else "text"
    explanations = [explain_text(labeller, each.text, 5, each.sentence, max_length) for each in shown]
    return html.page(explanations=explanations, pictures=False, sample=sample)
