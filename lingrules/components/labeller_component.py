"""A labeller as a step of a spaCy pipeline."""

import os
import tempfile
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch, raise_error

from lingrules import registry
from lingrules.components import extensions
from lingrules.components.parses import parses
from lingrules.components.scoring import Scorer, as_textcat
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.models.labelling import cleaned_for, restore
from lingrules.models.storage import model_task
from lingrules.tasks import TaskName

ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]
_NAMED_BY_TASK = ("intellectual_humility", "lingrules")


class LabellerComponent:
    """`predict` finds the results, and `set_annotations` keeps them on the docs, under `key`."""

    error_handler: ErrorHandler | None = None

    def __init__(
        self,
        nlp: Language,
        name: str,
        task: TaskName | None,
        model: str,
        options: dict[str, Any],
        max_length: int,
        scorer: Scorer | None,
    ) -> None:
        self.nlp, self.name, self.task_name, self.model_name = nlp, name, task, model
        self.options = {option: value for option, value in options.items() if value is not None}
        self.max_length, self.scorer = max_length, scorer
        if _comes_from_config():  # which may name files that are gone: `from_disk` brings its own copy
            with suppress(LingrulesError):
                extensions.register(self.task, self.key)
        else:
            self.initialize()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        extensions.register(self.task, self.key)

    def initialize(self, get_examples: Any = None, *, nlp: Language | None = None) -> None:
        """Load the model. Nothing is trained."""
        extensions.register(self.labeller.task, self.key)

    @cached_property
    def task(self) -> Task:
        return registry.choose_task(self.task_name, [self.model_name], self.options.get("rules") or ())

    @cached_property
    def labeller(self) -> Labeller:
        return registry.load(self.task, self.model_name, **self.options)

    @cached_property
    def key(self) -> str:
        return self.task.name if self.name in _NAMED_BY_TASK else self.name

    @property
    def labels(self) -> tuple[str, ...]:
        """spaCy asks for these before `from_disk` has brought a task whose folder is gone."""
        return self.task.labels if "task" in vars(self) else ()

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """If an error handler lets a failure pass, only the docs that fail are left out."""
        handle = self.get_error_handler()
        for batch in minibatch(docs, batch_size):
            try:
                self.set_annotations(batch, self.predict(batch))
            except Exception as error:
                if len(batch) > 1 and handle is not raise_error:
                    yield from self.pipe(batch, batch_size=1)
                else:
                    handle(self.name, self, batch, error)
            else:
                yield from batch

    def predict(self, docs: Sequence[Doc]) -> list[Prediction]:
        """The predictions for these docs, which stay as they are."""
        cleaned = cleaned_for(self.labeller, (doc.text for doc in docs), self.max_length)
        texts = [item.text for item in cleaned if item.text]
        if self.labeller.parser is None:
            found = iter(self.labeller.predict(texts))
        else:
            readable = [doc for doc, item in zip(docs, cleaned, strict=True) if item.text]
            found = iter(self.labeller.predict_docs(parses(self.nlp, readable, texts)))
        return [
            restore(next(found), item) if item.text else Prediction(None, item.status) for item in cleaned
        ]

    def set_annotations(self, docs: Sequence[Doc], predictions: Sequence[Prediction]) -> None:
        for doc, prediction in zip(docs, predictions, strict=True):
            extensions.write(doc, self.key, prediction, self.task.nothing)

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self.error_handler = error_handler

    def get_error_handler(self) -> ErrorHandler:
        return self.error_handler or self.nlp.default_error_handler

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        if self.scorer is None:
            return {}
        scores = self.scorer(examples, **options | {"key": self.key, "labels": self.labels})
        has_textcat = any("doc.cats" in self.nlp.get_pipe_meta(name).assigns for name in self.nlp.pipe_names)
        return scores if has_textcat else as_textcat(scores, self.key) | scores

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save the model itself, rules and word lists included."""
        self.labeller.save(Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        folder = str(Path(path).resolve())
        if not isinstance(self.task_name, Task) and (embedded := model_task(Path(folder))):
            self.task = embedded
            vars(self).pop("key", None)
        extensions.register(self.task, self.key)
        # A saved pipeline may be a stranger's, so the address in its config is never used.
        options = self.options | {"base_url": os.environ.get("LINGRULES_BASE_URL", "")}
        usable = registry.usable_options(self.task, folder, options)
        self.labeller = registry.load(self.task, folder, **usable)
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            self.to_disk(folder)
            paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return srsly.msgpack_dumps(files)

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch).resolve()
            for name, content in srsly.msgpack_loads(data).items():
                if not (path := (folder / name).resolve()).is_relative_to(folder):
                    raise LingrulesError(f"The saved component is damaged: it names the file {name!r}.")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            return self.from_disk(folder)


def _comes_from_config() -> bool:
    """Whether spaCy is building a whole pipeline, as `spacy.load` does. A factory is not told."""
    return any(frame.f_code is Language.from_config.__code__ for frame, _ in traceback.walk_stack(None))
