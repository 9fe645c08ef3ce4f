"""The scores of `nlp.evaluate` and `spacy evaluate`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import spacy
from spacy.tokens import Doc
from spacy.training import Example

Scorer = Callable[..., dict[str, Any]]


@spacy.registry.scorers("lingrules.scorer.v1")
def make_scorer() -> Scorer:
    return score


def score(examples: Iterable[Example], *, key: str, labels: Sequence[str], **_: Any) -> dict[str, Any]:
    """Accuracy and F1 against each reference's `cats`, or else against the label that it carries."""
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    def gold(doc: Doc) -> str | None:
        cats = {name.lower() for name, value in doc.cats.items() if value > 0.5}
        return next((label for label in labels if label.lower() in cats), doc._.get(key))

    pairs = [(gold(example.reference), example.predicted._.get(key)) for example in examples]
    truth = [wanted for wanted, _ in pairs if wanted]
    found = [label or "" for wanted, label in pairs if wanted]
    if not truth:
        return dict.fromkeys([f"{key}_accuracy", f"{key}_macro_f", f"{key}_f_per_type"])
    present = [label for label in labels if label in {*truth, *found}]
    p, r, f, _support = precision_recall_fscore_support(truth, found, labels=present, zero_division=0)
    return {
        f"{key}_accuracy": float(accuracy_score(truth, found)),
        f"{key}_macro_f": float(f.mean()),
        f"{key}_f_per_type": {
            label: {"p": float(p[i]), "r": float(r[i]), "f": float(f[i])} for i, label in enumerate(present)
        },
    }


def as_textcat(scores: dict[str, Any], key: str) -> dict[str, Any]:
    """The scores under the names of a `textcat`'s, as `spacy evaluate` prints only names that it knows."""
    if (macro_f := scores.get(f"{key}_macro_f")) is None:
        return {}
    per_type = scores.get(f"{key}_f_per_type")
    return {"cats_score": macro_f, "cats_score_desc": f"{key} macro F", "cats_f_per_type": per_type}
