"""The spaCy factories. spaCy imports this for every pipeline, so it loads no model until one is added."""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from lingrules import registry
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.models import extensions
from lingrules.models.labelling import restore
from lingrules.models.storage import model_task
from lingrules.tasks import HUMILITY, SELF_BELIEF, TaskName
from lingrules.text.cleaning import MAX_LENGTH, clean

Scorer = Callable[..., dict[str, Any]]
_PARSE = {"TAG": "tagger", "DEP": "parser", "POS": "attribute_ruler", "LEMMA": "lemmatizer"}
_PARSING_FACTORIES = {
    *_PARSE.values(),
    *("tok2vec", "transformer", "curated_transformer", "morphologizer", "trainable_lemmatizer"),
    *("senter", "sentencizer"),
}
_CONFIG = {
    "rules": None,
    "lexicons": None,
    "options": {},
    "max_length": MAX_LENGTH,
    "scorer": {"@scorers": "lingrules.scorer.v1"},
}


@spacy.registry.scorers("lingrules.scorer.v1")
def make_scorer() -> Scorer:
    return score


def score(examples: Iterable[Example], *, key: str, labels: Sequence[str], **_: Any) -> dict[str, Any]:
    """Accuracy and F1 against each reference's `cats`, or else against the label that it carries."""
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    def gold(doc: Doc) -> str | None:
        return next((label for label in labels if doc.cats.get(label, 0) > 0.5), doc._.get(key))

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


class LabellerComponent:
    """Runs a labeller in a pipeline, and keeps its predictions under `key`."""

    def __init__(
        self,
        nlp: Language,
        key: str,
        task: TaskName | None,
        *,
        model: str,
        options: dict[str, Any],
        max_length: int,
        scorer: Scorer | None,
    ) -> None:
        self.nlp, self.key, self.task_name = nlp, key, task
        self.model_name, self.max_length, self.scorer = model, max_length, scorer
        self.options = {name: value for name, value in options.items() if value is not None}
        # A saved pipeline may name files that are gone, and `from_disk` brings its own copy.
        # So a failure to load counts only at first use.
        with suppress(LingrulesError):
            extensions.register(self.task, key)
            if not registry.is_transformer(self.task, model):
                _ = self.labeller

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        extensions.register(self.task, self.key)

    @cached_property
    def task(self) -> Task:
        return registry.choose_task(self.task_name, [self.model_name], self.options.get("rules", ()))

    @cached_property
    def labeller(self) -> Labeller:
        return registry.load(self.task, self.model_name, **self.options)

    @property
    def labels(self) -> tuple[str, ...]:
        """spaCy asks for these before `from_disk` has brought a task whose folder is gone."""
        return self.task.labels if "task" in vars(self) else ()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            for doc, prediction in zip(batch, self.predict(batch), strict=True):
                extensions.write(doc, self.key, prediction)
                yield doc

    def predict(self, docs: Sequence[Doc]) -> list[Prediction]:
        """The predictions for these docs, which stay as they are."""
        texts = [doc.text for doc in docs]
        cleaned = [clean(text, self.max_length, self.labeller.emoji) for text in texts]
        if self.labeller.parser is None:
            found = self.labeller.predict([item.text for item in cleaned if item.text])
        else:
            copies = self._parse(
                [c.text for c, text in zip(cleaned, texts, strict=True) if c.text not in ("", text)]
            )
            parsed = [
                d if c.text == t else next(copies)
                for d, c, t in zip(docs, cleaned, texts, strict=True)
                if c.text
            ]
            self._check_parsed(parsed)
            found = self.labeller.predict_docs(parsed)
        results = iter(found)
        return [
            restore(next(results), item) if item.text else Prediction(None, item.status) for item in cleaned
        ]

    def _parse(self, texts: list[str]) -> Iterator[Doc]:
        """Private copies, parsed by this pipeline's own components."""
        docs: Iterator[Doc] = map(self.nlp.make_doc, texts)
        for name, component in self.nlp.pipeline if texts else ():
            if self.nlp.get_pipe_meta(name).factory in _PARSING_FACTORIES:
                docs = component.pipe(docs)  # type: ignore[attr-defined]
        return docs

    def _check_parsed(self, docs: Iterable[Doc]) -> None:
        for doc in docs:
            if missing := [source for name, source in _PARSE.items() if not doc.has_annotation(name)]:
                raise LingrulesError(
                    f"The model {self.model_name!r} needs a parse, but no {', '.join(missing)} ran before "
                    f"{self.key!r}. Add it at the end of a pipeline such as en_core_web_sm, or use "
                    'config={"model": "fast"}, which needs no parser.'
                )

    def score(self, examples: Iterable[Example], **options: Any) -> dict[str, Any]:
        return (
            self.scorer(examples, **options | {"key": self.key, "labels": self.labels}) if self.scorer else {}
        )

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save the model itself, rules and word lists included."""
        self.labeller.save(Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        folder = str(Path(path).resolve())
        if not isinstance(self.task_name, Task) and (embedded := model_task(Path(folder))):
            self.task = embedded
            extensions.register(embedded, self.key)
        # A saved pipeline may be a stranger's, so the address in its config is never used.
        options = self.options | {"base_url": os.environ.get("LINGRULES_BASE_URL", "")}
        self.labeller = registry.load(
            self.task, folder, **registry.usable_options(self.task, folder, options)
        )
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            self.to_disk(folder)
            files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
            return srsly.msgpack_dumps(
                {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
            )

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch).resolve()
            for name, content in srsly.msgpack_loads(data).items():
                if not (path := (folder / name).resolve()).is_relative_to(folder):
                    raise LingrulesError(f"The saved component is damaged: it names the file {name!r}.")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            return self.from_disk(folder)


@Language.factory(
    "self_belief",
    default_config=_CONFIG
    | {"model": SELF_BELIEF.default_model, "norms": None, "concreteness_threshold": None, "prompted": False},
    assigns=[
        "doc.spans",
        *(f"{on}._.self_belief{part}" for on in ("doc", "span") for part in ("", "_details", "_probs")),
    ],
    requires=["token.tag", "token.dep", "token.head", "token.lemma", "token.is_sent_start"],
    default_score_weights={"self_belief_macro_f": 1.0, "self_belief_accuracy": 0.0},
)
def make_self_belief(
    nlp: Language,
    name: str,
    *,
    model: str | Path,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    norms: str | Path | None,
    concreteness_threshold: float | None,
    prompted: bool,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc and sentence as an explicit self belief, an implicit one, or none."""
    options = options | {"rules": rules, "lexicons": lexicons, "prompted": prompted}
    options |= {"norms": norms, "concreteness_threshold": concreteness_threshold}
    return LabellerComponent(
        nlp, name, SELF_BELIEF, model=str(model), options=options, max_length=max_length, scorer=scorer
    )


@Language.factory(
    "intellectual_humility",
    default_config=_CONFIG | {"model": HUMILITY.default_model},
    assigns=["doc.spans", "doc._.humility", "doc._.humility_codes", "doc._.humility_probs"],
    default_score_weights={"humility_macro_f": 1.0, "humility_accuracy": 0.0},
)
def make_humility(
    nlp: Language,
    name: str,
    *,
    model: str | Path,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc as humble, arrogant or neutral, and give its codes. It needs no parser."""
    key = HUMILITY.name if name == "intellectual_humility" else name
    options = options | {"rules": rules, "lexicons": lexicons}
    return LabellerComponent(
        nlp, key, HUMILITY, model=str(model), options=options, max_length=max_length, scorer=scorer
    )


@Language.factory("lingrules", default_config=_CONFIG | {"task": None, "model": None}, assigns=["doc.spans"])
def make_own_task(
    nlp: Language,
    name: str,
    *,
    task: str | Path | None,
    model: str | Path | None,
    rules: str | Path | list[str | Path] | None,
    lexicons: str | Path | None,
    options: dict[str, Any],
    max_length: int,
    scorer: Scorer | None,
) -> LabellerComponent:
    """Label each doc for the task in a folder, or that of a model. The label is `doc._.NAME`."""
    options = options | {"rules": rules, "lexicons": lexicons}
    return LabellerComponent(
        nlp, name, task, model=str(model or ""), options=options, max_length=max_length, scorer=scorer
    )
