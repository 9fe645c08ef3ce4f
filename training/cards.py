"""The card that ships beside each trained model."""

import textwrap
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.evaluation.audit import audit, audit_table
from lingrules.evaluation.formats import Table, as_markdown
from lingrules.evaluation.layout import METRICS, number
from lingrules.evaluation.metrics import score
from lingrules.models.labelling import label_texts
from lingrules.models.storage import read_model
from lingrules.tasks.dataset import Dataset
from lingrules.tasks.labelled import read_labelled
from training.texts import HERE, Texts, public_sets

_FIGURES = ("macro_f1", "auc", "calibration_error", "codes_macro_f1")
_SHOWN = (
    "base",
    "epochs",
    "batch_size",
    "learning_rate",
    "kept_step",
    "strength",
    "min_count",
    "vector_scale",
)


def write_card(folder: Path, name: str, recipe: ModuleType, texts: Texts, tests: dict[str, Dataset]) -> None:
    """For the model that is saved in the folder, as it is when it is loaded again."""
    task, saved = texts.task, read_model(folder)
    record = saved.config.get("card") or [{}, *saved.config.get("training", ())][-1]
    count = record.get("texts") or record.get("training_texts") or len(texts.real + texts.synthetic)
    taught, settings = record.get("teacher_labelled_texts", 0), record | record.get("settings", {})
    sets = [*public_sets(task, "training"), *public_sets(task, "teaching") * bool(taught)]
    facts: dict[str, Any] = {
        "texts": count,
        "taught": taught,
        "synthetic": count != len(texts.real),
        "sources": dict.fromkeys(f"{s.credit}. Licence: {s.licence}" for each in sets for s in each.sources),
        "settings": {key: settings[key] for key in _SHOWN if key in settings}
        | getattr(recipe, "SETTINGS", {}),
        "recipe_file": Path(str(recipe.__file__)).relative_to(HERE.parent).as_posix(),
        "figures": None,
    }
    if saved.kind != "content":
        labeller = registry.load(task, folder)
        if encoder := labeller.describe().get("encoder"):
            facts["settings"]["revision"] = encoder["revision"]
        facts |= {"figures": _figures(labeller, tests), "checks": as_markdown(audit_table(audit(labeller)))}
    environment = Environment(loader=FileSystemLoader(HERE), undefined=StrictUndefined, trim_blocks=True)
    environment.filters["paragraph"] = lambda text: textwrap.fill(
        " ".join(text.split()), 110, break_on_hyphens=False
    )
    card = environment.get_template("card.md.j2").render(name=name, task=task.name, recipe=recipe, **facts)
    (folder / "card.md").write_text(card.rstrip() + "\n", encoding="utf-8")


def public_tests(task: Task) -> dict[str, Dataset]:
    """The test sets, each under its name and who labelled it."""
    return {
        f"{each.name}: {each.labelled_by}": read_labelled(each.get(), task, keep_unlabellable=True)
        for each in public_sets(task, "testing")
    }


def _figures(labeller: Labeller, tests: dict[str, Dataset]) -> str:
    scores = {name: score(test, label_texts(labeller, test.texts)) for name, test in tests.items()}
    keys = [key for key in _FIGURES if any(found.get(key) is not None for found in scores.values())]
    rows = [[name, *(number(found.get(key)) for key in keys)] for name, found in scores.items()]
    return as_markdown(
        Table("On the test sets", ["Set, and who labelled it", *map(METRICS.__getitem__, keys)], rows)
    )
