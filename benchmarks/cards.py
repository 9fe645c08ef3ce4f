"""The card that ships beside each trained model."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

from lingrules import registry
from lingrules.core import Labeller
from lingrules.evaluation.audit import audit, audit_table
from lingrules.evaluation.metrics import score
from lingrules.models.labelling import label_texts
from lingrules.models.storage import read_model
from lingrules.tasks.dataset import Dataset

FIGURES = {
    "macro_f1": "Macro-F1",
    "auc": "AUC",
    "codes_macro_f1": "Mean macro-F1 of the codes",
    "calibration_error": "Calibration error",
}
LICENCE = (
    "The weights are under the MIT licence. The word lists in model.json keep their own: "
    "see lingrules/lexicons/README.md."
)
LIMITS = (
    "It reads English only, and takes sarcasm literally. Longer texts get more findings. It is for research "
    "on groups, not for diagnosing or profiling a person."
)


def write_card(
    folder: Path, summary: str, sections: Mapping[str, str], tests: Mapping[str, Dataset], script: str
) -> None:
    """Write card.md for the model in a folder that is named TASK-MODEL.

    `sections` maps headings to text, in which a blank line parts paragraphs and tables. They may replace
    the usual `Licence` and `Limits`. The saved model is scored on each of `tests`, whose keys say what the
    texts are and who labelled them. `script` is the file in benchmarks/ that made the model.
    """
    task, _, name = folder.name.partition("-")
    figures = f"benchmarks/{script} trained the model and measured these.\n\n{_figures(folder, tests)}"
    closing = {"Figures": figures, "Limits": LIMITS, "Licence": LICENCE}
    headings = [*(heading for heading in sections if heading not in closing), *closing]
    texts = {**closing, **sections}
    parts = [f"# `{name}` for `{task}`", summary, *(f"## {each}\n\n{texts[each]}" for each in headings)]
    card = "\n\n".join(map(_wrapped, "\n\n".join(parts).split("\n\n")))
    (folder / "card.md").write_text(card + "\n", encoding="utf-8")


def table(header: list[str], rows: list[list[str]]) -> str:
    """A Markdown table, for a section."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def audit_section(labeller: Labeller) -> str:
    """The results of `lingrules audit`, for a section."""
    found = audit_table(audit(labeller))
    lead = "`lingrules audit` gives these failure rates on its templates. docs/audit.md explains the checks."
    return "\n\n".join([lead, table(list(found.header), list(map(list, found.rows))), *found.notes])


def _figures(folder: Path, tests: Mapping[str, Dataset]) -> str:
    labeller = registry.load(read_model(folder).task, folder)
    scores = {name: score(test, label_texts(labeller, test.texts)) for name, test in tests.items()}
    keys = [key for key in FIGURES if any(found.get(key) is not None for found in scores.values())]
    rows = [
        [name, *("" if found.get(key) is None else f"{found[key]:.3f}" for key in keys)]
        for name, found in scores.items()
    ]
    return table(["Tested on", *(FIGURES[key] for key in keys)], rows)


def _wrapped(block: str) -> str:
    if block.startswith(("|", "- ")):
        return block
    return textwrap.fill(" ".join(block.split()), 110, break_on_hyphens=False, break_long_words=False)
