"""What to discuss after a wave of coding: the codes that work badly, and the texts that divide the coders."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from textwrap import shorten
from typing import Any

from lingrules.core import Task
from lingrules.tasks.dataset import Example
from lingrules.text.display import one_line

_FEWEST_TEXTS, _LEAST_SHARE = 5, 0.02  # a code below either is rare
_LOW_KAPPA = 0.6  # "substantial" agreement starts above it
_TOGETHER = 0.8  # of the uses of each of two codes
_SHOWN, _SHOWN_CHARACTERS = 10, 300


def flags(examples: Sequence[Example], codes: Mapping[str, Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    """`codes` has each code's kappa, and the `total` of texts that got it from either annotator."""
    for code, row in codes.items():
        if row["total"] < max(_FEWEST_TEXTS, _LEAST_SHARE * len(examples)):
            yield _flag("rare", [code], f"given to {row['total']:,} of {len(examples):,} texts")
        if row["kappa"] is not None and row["kappa"] < _LOW_KAPPA:
            differing = f"they differ on {row['total'] - row['agreed']:,} of {row['total']:,} texts"
            yield _flag("low kappa", [code], f"{row['kappa']:.2f}; {differing}")
    given = [judgement.codes or () for example in examples for judgement in example.judgements]
    uses = Counter(code for each in given for code in each)
    for pair, both in Counter(pair for each in given for pair in combinations(each, 2)).items():
        if both >= max(_FEWEST_TEXTS, *(_TOGETHER * uses[code] for code in pair)):
            counts = " and ".join(f"{uses[code]:,}" for code in pair)
            yield _flag("together", pair, f"given together {both:,} times, of {counts} uses")


def _flag(kind: str, codes: Sequence[str], detail: str) -> dict[str, Any]:
    return {"flag": kind, "codes": list(codes), "detail": detail}


def disagreements(task: Task, examples: Sequence[Example]) -> list[dict[str, str]]:
    """A row for each text on which the annotators differ. `differ` lists the codes that only some gave."""
    rows = []
    for example in examples:
        given = [set(judgement.codes) for judgement in example.judgements if judgement.codes is not None]
        split = task.parse_codes(set.union(*given) - set.intersection(*given)) if given else ()
        if split or len({judgement.label for judgement in example.judgements}) > 1:
            row = {"wave": example.source, "differ": ";".join(split) or "label", "text": example.text}
            for number, (label, codes) in enumerate(example.judgements, 1):
                row |= {f"label_{number}": label * task.has_labels, f"codes_{number}": ";".join(codes or ())}
            rows.append(row | {"context": example.context})
    return rows


def columns(examples: Sequence[Example]) -> list[str]:
    """Those of `disagreements`."""
    numbers = range(1, max(len(example.judgements) for example in examples) + 1)
    answers = [f"{part}_{number}" for number in numbers for part in ("label", "codes")]
    return ["wave", "differ", *answers, "text", "context"]


def to_discuss(report: Mapping[str, Any], rows: Sequence[Mapping[str, str]]) -> Iterator[str]:
    """Paragraphs for the terminal: the flags, then a few texts, taken in turns from the weakest codes."""
    if found := report.get("flags"):
        lines = (f"  {' and '.join(each['codes'])}: {each['flag']} ({each['detail']})" for each in found)
        yield "\n".join(["Codes to discuss", *map(one_line, lines)])
    kappas = {code: row["kappa"] or 0 for code, row in report.get("codes", {}).items()}
    turns: Counter[str] = Counter()
    order = []
    for place, row in reversed(list(enumerate(rows))):  # the latest wave first
        weakest = min(row["differ"].split(";"), key=lambda code: kappas.get(code, 1))
        turns[weakest] += 1
        order.append((turns[weakest], kappas.get(weakest, 1), place))
    if shown := [rows[place] for *_, place in sorted(order)[:_SHOWN]]:
        more = f" ({len(shown)} are shown; --disagreements FILE writes all)" if len(rows) > _SHOWN else ""
        yield f"Texts on which the annotators differ: {len(rows):,}{more}"
    for row in shown:
        answers = (
            f"{row[key]} {row[key.replace('label', 'codes')]}".strip() for key in row if "label" in key
        )
        text = shorten(one_line(row["text"]), _SHOWN_CHARACTERS, placeholder=" ...")
        yield f"  {one_line(' | '.join(answers))}\n  {text}"
