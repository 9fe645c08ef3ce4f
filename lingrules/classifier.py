"""A scikit-learn estimator on raw texts."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils import Tags
from sklearn.utils.metaestimators import available_if

from lingrules import registry
from lingrules.api import as_texts
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.explanations import eli5_support
from lingrules.models.labelling import label_texts
from lingrules.tasks import TaskName, get_task, is_built_in
from lingrules.tasks.dataset import Dataset, Example, Judgement, warn_of_numbers


class TextClassifier(ClassifierMixin, BaseEstimator):
    """Classify raw texts, for use with `cross_val_score`, `GridSearchCV` and ELI5.

    Parameters
    ----------
    task : "self_belief", "humility" or the folder of a task of your own
    model : "linear", "fast", "tfidf", "bow" or "hf:BASE", which `fit` trains. Any other name that
        `lingrules.label` takes is used as it is.
    C : the inverse of the L2 penalty. None takes the model's own.
    min_df : the number of training texts that a feature must occur in. None takes the model's own.
    random_state : seeds the folds that calibrate the probabilities.
    options : further options of the model, such as `{"rules": "mine.yaml"}`.

    A text that `lingrules.label` gives no label, such as an empty one, is an error here,
    since scikit-learn has no place for a missing prediction.

    Examples
    --------
    >>> classifier = TextClassifier.load("fast")
    >>> classifier.predict(["I am so lazy.", "I took the bus."]).tolist()
    ['explicit', 'none']

    References
    ----------
    Guo et al., The Computational Anatomy of Humility, section 4.3, for `tfidf` and `bow`.
    """

    def __init__(
        self,
        task: TaskName = "self_belief",
        model: str = "linear",
        *,
        C: float | None = None,
        min_df: int | None = None,
        random_state: int = 0,
        options: dict[str, Any] | None = None,
    ) -> None:
        self.task = task
        self.model = model
        self.C = C
        self.min_df = min_df
        self.random_state = random_state
        self.options = options

    def fit(
        self, X: Iterable[str], y: Iterable[Any], *, codes: Iterable[Any] | None = None, groups: Any = None
    ) -> Self:
        """Train on texts and their labels.

        `codes` gives each text's codes, as a list or as `"APB;SO"`. Texts with the same
        value in `groups` stay together in the calibration folds.
        """
        task, texts, given = get_task(self.task), as_texts(X), list(y)
        labels = [task.parse_label(label) for label in given]
        warn_of_numbers(task, given)
        extras = [[None] * len(texts) if values is None else list(values) for values in (codes, groups)]
        if any(len(values) != len(texts) for values in (labels, *extras)):
            raise UsageError(
                f"There are {len(texts)} texts. Give as many labels, and codes or groups if any."
            )
        examples = [
            Example(
                text or "",
                (Judgement(label, None if codes is None else _codes(task, cell)),),
                None if group is None else str(group),
            )
            for text, label, cell, group in zip(texts, labels, *extras, strict=True)
        ]
        options = {"strength": self.C, "min_count": self.min_df} | (self.options or {})
        options = {name: value for name, value in options.items() if value is not None}
        if registry.is_trainable(task, self.model):
            self.labeller_ = registry.train(
                Dataset(task, examples), self.model, seed=self.random_state, **options
            )
        else:
            self.labeller_ = registry.load(task, self.model, **options)
        self._name_classes(dict(zip(labels, given, strict=True)))
        return self

    def predict(self, X: Iterable[str]) -> np.ndarray:
        """The label of each text, spelt as in the training labels."""
        return np.array([self._spellings[prediction.label] for prediction in self._predictions(X)])

    @available_if(lambda self: self.model not in ("rules", "theoretical"))
    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """The probabilities, in the order of `classes_`."""
        probs = [prediction.probs for prediction in self._predictions(X)]
        if not all(probs):
            raise UsageError(f"The model {self.model!r} gives no probabilities. Use `predict`.")
        return np.array([[found[label] for label in self._spellings] for found in probs if found])

    def save(self, folder: str | Path) -> None:
        """Write a model folder for the command line, the components and `load`."""
        self._fitted().save(Path(folder))

    @classmethod
    def load(cls, model: str | Path, task: TaskName | None = None) -> Self:
        """A fitted classifier from a model folder, or from a shipped model's name."""
        chosen = registry.choose_task(task, [model])
        labeller = registry.load(chosen, model)
        named = labeller.name in (*registry.built_in(chosen), *registry.trainable(chosen))
        classifier = cls(
            chosen.name if is_built_in(chosen) else chosen, labeller.name if named else str(model)
        )
        classifier.labeller_ = labeller
        classifier._name_classes({})
        return classifier

    def _name_classes(self, given: dict[str, Any]) -> None:
        """Sort the labels that can occur as scikit-learn expects, spelt as the user gave them."""
        task = self.labeller_.task
        spellings: dict[Any, Any] = {
            label: given.get(label, label) for label in self.labeller_.possible_labels
        }
        if any(not isinstance(spelling, str) for spelling in given.values()):
            names = {**task.aliases, **{label: label for label in task.labels}}
            numbers = {label: int(name) for name, label in names.items() if name.lstrip("-").isdigit()}
            spellings = {label: numbers.get(label, spelling) for label, spelling in spellings.items()}
        self._spellings = dict(sorted(spellings.items(), key=lambda item: item[1]))
        self.classes_ = np.array(list(self._spellings.values()))

    def _fitted(self) -> Labeller:
        if not hasattr(self, "labeller_"):
            raise NotFittedError("Call `fit` first, or get a trained model with `TextClassifier.load`.")
        return self.labeller_

    def _predictions(self, texts: Iterable[str]) -> list[Prediction]:
        predictions = label_texts(self._fitted(), as_texts(texts))
        for row, prediction in enumerate(predictions):
            if prediction.label is None:
                raise LingrulesError(
                    f"Text {row} cannot be labelled: its status is {prediction.status!r}. Drop such texts, "
                    "or use `lingrules.label`, which reports a status for each."
                )
        return predictions

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags


def _codes(task: Task, cell: Any) -> tuple[str, ...]:
    """pandas reads a cell with no code as NaN."""
    return task.parse_codes(cell) if isinstance(cell, Iterable) else ()


eli5_support.register(TextClassifier, TextClassifier._fitted)
