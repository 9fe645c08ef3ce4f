"""spaCy pipelines with a `textcat`: the corpus to train one on, and its folder as a labeller."""

import hashlib
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.tokens import DocBin

from lingrules.core import Task
from lingrules.errors import LingrulesError, require_extra
from lingrules.models.storage import Saved, digest, write_model
from lingrules.tasks.dataset import Dataset
from lingrules.transformer import holdout
from lingrules.transformer.classifier import Classifier, LabelMap, map_outputs

_PIPELINE = "pipeline"
_TEXTCATS = ("textcat", "textcat_multilabel")


def corpus_files(dataset: Dataset, seed: int) -> dict[str, bytes]:
    """What `spacy train` needs, by file name. A text appears once for each annotator."""
    tokenizer = spacy.blank("en").tokenizer
    contents = {"config.cfg": (files(__package__) / "textcat.cfg").read_bytes()}
    for name, examples in zip(("train.spacy", "dev.spacy"), holdout.split(dataset, None, seed), strict=True):
        docs = DocBin(attrs=["ORTH"])
        for example in examples:
            doc = tokenizer(example.text)
            for judgement in example.judgements:
                doc.cats = {label: float(label == judgement.label) for label in dataset.task.labels}
                docs.add(doc)
        contents[name] = docs.to_bytes()
    return contents


def _categories(nlp: Language) -> list[str]:
    textcats = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory in _TEXTCATS]
    return [label for name in textcats for label in nlp.pipe_labels[name]]


class PipelineLabeller(Classifier):
    def __init__(self, task: Task, folder: str, nlp: Language, outputs: list[str]) -> None:
        self.task, self.name, self.nlp, self.outputs = task, folder, nlp, outputs
        # The files identify the model: a transformer serialises to other bytes after every load.
        paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
        self._file_hashes = [hashlib.sha256(path.read_bytes()).hexdigest() for path in paths]
        self._size = sum(path.stat().st_size for path in paths)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"nlp": (self.nlp.config.to_str(), self.nlp.to_bytes())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        config, weights = state["nlp"]
        nlp = spacy.util.load_model_from_config(spacy.util.load_config_from_str(config))
        vars(self).update(state, nlp=nlp.from_bytes(weights))

    def probabilities(self, texts: Sequence[str]) -> list[np.ndarray]:
        categories = _categories(self.nlp)
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        found = np.empty((len(texts), 1, len(categories)))
        with self.nlp.memory_zone():
            for index, doc in zip(order, self.nlp.pipe(texts[index] for index in order), strict=True):
                found[index] = [doc.cats[category] for category in categories]
        return list(found)

    def describe(self) -> dict[str, Any]:
        return {
            "hash": digest([self._file_hashes, self.outputs]),
            "size_bytes": self._size,
            "pipeline": self.nlp.pipe_names,
            "outputs": self.outputs,
        }

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.nlp.to_disk(folder / _PIPELINE)
        label_map = dict(zip(_categories(self.nlp), self.outputs, strict=True))
        write_model(folder, "spacy", self.task, {"label_map": label_map})


def load(task: Task, name: str, *, label_map: LabelMap = None) -> PipelineLabeller:
    if not all(Path(name, file).is_file() for file in ("meta.json", "config.cfg")):
        raise LingrulesError(
            f"{name} holds no trained spaCy pipeline. Name the `model-best` folder that `spacy train` wrote."
        )
    if b"spacy-transformers." in Path(name, "config.cfg").read_bytes():
        require_extra("spacy-transformers")
    try:
        nlp = spacy.load(Path(name))
    except Exception as error:  # spaCy's loaders raise many kinds
        raise LingrulesError(
            f"The spaCy pipeline {name} cannot be loaded ({error}). Train it again."
        ) from error
    if not (categories := _categories(nlp)):
        raise LingrulesError(
            f"The spaCy pipeline {name} has no trained textcat. To parse with it, name it with `--parser`."
        )
    return PipelineLabeller(task, name, nlp, map_outputs(task, categories, label_map))


def restore(saved: Saved) -> PipelineLabeller:
    labeller = load(saved.task, str(saved.folder / _PIPELINE), label_map=saved.config["label_map"])
    labeller.name = str(saved.folder)
    return labeller
