"""How far two annotators agree, and what their texts are like: the humility paper's Tables 2 and 1."""

import warnings
from collections import Counter
from collections.abc import Hashable, Sequence
from statistics import fmean, stdev
from typing import Any

from lingrules.core import HUMILITY
from lingrules.datasets import Dataset, Example
from lingrules.errors import LingrulesError
from lingrules.text.segments import sentence_spans


def agreement(dataset: Dataset) -> dict[str, Any]:
    """The figures for the texts that both annotators labelled, as JSON. What is undefined is None.

    Per code, `agreed` counts the texts to which both gave it, and `total` those to which either did.
    Without codes, there is only the agreement on the label and the description of all texts.
    """
    if (most := max(len(example.judgements) for example in dataset.examples)) != 2:
        raise LingrulesError(
            f"Agreement needs two annotators, and the file has {most}. Call their columns codes_1 and "
            "codes_2, or give --codes-column or --label-column twice."
        )
    shared = [example for example in dataset.examples if len(example.judgements) == 2]
    if left_out := len(dataset) - len(shared):
        warnings.warn(f"Texts that only one annotator labelled are left out: {left_out:,}.", stacklevel=2)
    report: dict[str, Any] = {
        "texts": len(shared),
        "label_kappa": _kappa([[j.label for j in example.judgements] for example in shared]),
        "description": {"all": _describe(shared)},
    }
    if dataset.has_codes:
        coded = [example for example in shared if _codes(example)]
        sides = Counter(HUMILITY.label_of(_codes(example)) for example in coded)
        codes = {code: _code_agreement(shared, code) for code in HUMILITY.codes}
        kappas = [row["kappa"] for row in codes.values() if row["kappa"] is not None]
        report["description"]["coded"] = _describe(coded)
        report |= {
            "codes": codes,
            "mean_kappa": fmean(kappas) if kappas else None,
            "coded": {"humble": sides["humble"], "arrogant": sides["arrogant"], "tied": sides["neutral"]},
        }
    return report


def _codes(example: Example) -> set[str]:
    """The codes that either annotator gave."""
    return {code for judgement in example.judgements for code in judgement.codes or ()}


def _code_agreement(examples: list[Example], code: str) -> dict[str, Any]:
    pairs = [[code in (j.codes or ()) for j in example.judgements] for example in examples]
    return {"kappa": _kappa(pairs), "agreed": sum(map(all, pairs)), "total": sum(map(any, pairs))}


def _kappa(pairs: Sequence[Sequence[Hashable]]) -> float | None:
    """Cohen's kappa, which is undefined where only one answer was ever given."""
    first, second = map(Counter, zip(*pairs, strict=True))
    chance = sum(first[answer] * second[answer] for answer in first) / len(pairs) ** 2
    return (fmean(one == other for one, other in pairs) - chance) / (1 - chance) if chance < 1 else None


def _describe(examples: list[Example]) -> dict[str, dict[str, float | None]]:
    counts = {"codes": [len(_codes(example)) for example in examples]}
    for part, texts in (("context", [e.context for e in examples]), ("text", [e.text for e in examples])):
        counts[f"{part}_words"] = [len(text.split()) for text in texts]
        counts[f"{part}_sentences"] = [len(sentence_spans(text)) for text in texts]
    return {
        name: {"mean": fmean(values), "sd": stdev(values) if len(values) > 1 else None, "max": max(values)}
        for name, values in counts.items()
        if any(values)
    }
