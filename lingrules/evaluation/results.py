"""What a benchmark found, and the forms that it can take."""

from __future__ import annotations

import copy
import os
import platform
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from lingrules import __version__, migrations
from lingrules.evaluation import bootstrap, formats, layout
from lingrules.evaluation.metrics import Scorer
from lingrules.evaluation.runs import Run
from lingrules.examples import find_examples
from lingrules.models.storage import digest
from lingrules.tasks import LEXICONS
from lingrules.tasks.dataset import Dataset

if TYPE_CHECKING:
    import pandas as pd

_FEW_GROUPS = 10


@dataclass(frozen=True, repr=False)
class Results:
    """Prints as a table, and shows as one in a notebook. `details` adds the classes, codes and intervals."""

    _dataset: Dataset
    _runs: Mapping[str, Run]
    _summary: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `--json` writes it."""
        return copy.deepcopy(self._summary)

    def to_frame(self) -> pd.DataFrame:
        """The overall figures as numbers, a row per model."""
        import pandas as pd

        frame = pd.DataFrame(list(self._summary["models"].values()), index=list(self._summary["models"]))
        names = [name for name in (*layout.METRICS, "texts_per_second", "size_bytes") if name in frame]
        return frame[names].astype(float).rename_axis("model")

    def to_text(self, details: bool = False, width: int | None = None) -> str:
        return "\n\n".join(formats.as_text(table, width) for table in layout.tables(self._summary, details))

    def to_markdown(self, details: bool = False) -> str:
        return "\n\n".join(map(formats.as_markdown, layout.tables(self._summary, details)))

    def to_latex(self, details: bool = False) -> str:
        return "\n\n".join(map(formats.as_latex, layout.tables(self._summary, details)))

    def to_html(self) -> str:
        """The whole report as one self-contained page. It holds the texts."""
        from lingrules.evaluation.report import report

        return report(self._dataset, self._runs, self._summary)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return formats.as_html(layout.overall(self._summary))


def summarise(dataset: Dataset, runs: Mapping[str, Run], settings: Mapping[str, Any]) -> dict[str, Any]:
    """Score each run, and the annotators against each other, on the same resamples."""
    units = bootstrap.units(dataset)
    unit_count = int(units.max()) + 1
    resamples = settings["resamples"] if unit_count > 1 else 0
    if settings["resamples"] and unit_count < _FEW_GROUPS:
        warnings.warn(f"Too few independent texts or groups ({unit_count}) to trust intervals.", stacklevel=3)

    def measure(scorer: Scorer) -> tuple[dict[str, Any], bootstrap.Samples]:
        samples = bootstrap.resample(scorer, units, resamples, settings["seed"])
        return scorer.scores() | {"intervals": bootstrap.intervals(samples)}, samples

    measured = {name: measure(Scorer.of_model(dataset, run.predictions)) for name, run in runs.items()}
    models = {name: scores | _facts(runs[name]) for name, (scores, _) in measured.items()}
    if against := settings["against"]:
        for name in models.keys() - {against}:
            models[name]["paired"] = bootstrap.paired(*measured[name], *measured[against])
    annotators = Scorer.of_annotators(dataset)
    return {
        "format": migrations.FORMATS["benchmark"],
        "task": dataset.task.name,
        "title": dataset.task.title,
        "models": models,
        "upper_bound": measure(annotators)[0] if annotators else None,
        "data": _describe(dataset, unit_count),
        **settings,
        "resamples": resamples,
        "versions": _versions(runs),
        "machine": {"platform": platform.platform(), "cpus": os.cpu_count()},
    }


def _facts(run: Run) -> dict[str, Any]:
    return {
        "kind": run.kind,
        "texts_per_second": len(run.predictions) / run.seconds if run.seconds else None,
        "size_bytes": run.facts.get("size_bytes"),
        "seen_in_training": run.seen_in_training,
        "model": dict(run.facts),
    }


def _describe(dataset: Dataset, unit_count: int) -> dict[str, Any]:
    from lingrules.io.reading import read_texts

    folder = dataset.task.folder
    examples = find_examples(dataset.task) if folder and folder.is_relative_to(LEXICONS.resolve()) else None
    grouped = any(example.group for example in dataset.examples)
    return {
        "name": ", ".join(dict.fromkeys(example.source for example in dataset.examples)),
        "hash": digest([example[:4] for example in dataset.examples]),  # whatever the file's name or format
        "texts": len(dataset),
        "groups": unit_count if grouped else None,
        "annotators": max(len(example.judgements) for example in dataset.examples),
        "synthetic": bool(examples and set(dataset.texts) <= set(read_texts([examples]))),
    }


def _versions(runs: Mapping[str, Run]) -> dict[str, str]:
    packages = ["numpy", "scikit-learn", "spacy"]
    if any("architecture" in run.facts for run in runs.values()):
        packages += ["torch", "transformers"]
    found = {package: version(package) for package in packages}
    return {"lingrules": __version__, "python": platform.python_version()} | found
