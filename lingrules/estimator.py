"""A scikit-learn estimator on raw texts."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import eli5
import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.exceptions import NotFittedError
from sklearn.utils import Tags
from sklearn.utils.metaestimators import available_if

from lingrules import registry
from lingrules.api import as_texts
from lingrules.core import Coefficients, Labeller, Prediction, Score, Task
from lingrules.errors import UsageError
from lingrules.estimator_classes import read_classes, spellings, task_of_classes
from lingrules.explanations import eli5_support
from lingrules.linear import arrays as arithmetic
from lingrules.models.labelling import in_batches, label_texts
from lingrules.tasks import TaskName, is_built_in
from lingrules.tasks.dataset import Dataset, Example, Judgement

PARAMETERS = {  # each parameter's name among the options of training
    "C": "strength",
    "min_df": "min_count",
    "ngram_range": "ngram_range",
    "stop_words": "stop_words",
    "class_weight": "class_weight",
}


def _gives_probabilities(classifier: "TextClassifier") -> bool:
    return classifier.model not in ("rules", "theoretical")


class TextClassifier(ClassifierMixin, TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[call-arg]
    """Classify raw texts, for use with `cross_val_score`, `GridSearchCV`, `Pipeline` and ELI5.

    It answers for every row. A text that cannot be read, such as an empty, missing or wholly quoted one,
    gets the prior, with one warning for the call. The prior is the labels' shares in the training texts.

    Args:
        task: `"self_belief"`, `"humility"` or the folder of a task of your own. Left out, it is that of
            the model's folder. Otherwise `fit` makes a task of the labels that it gets, unless they are
            those of a built-in task.
        model: `"linear"`, `"fast"`, `"tfidf"`, `"bow"`, `"transformer"` or `"hf:BASE"`, which `fit` trains.
            Any other model that `lingrules.label` takes is used as it is.
        C: The inverse of the penalty on large weights. None takes the model's own.
        min_df: The number of training texts that a feature must occur in. None takes the model's own.
        ngram_range: For `tfidf` and `bow`, the fewest and the most words in a feature, such as `(1, 2)`.
            None takes single words.
        stop_words: For `tfidf` and `bow`, the words to leave out: `"english"`, `"none"` or a list.
            None takes the model's own, which is `"none"` for self beliefs and otherwise `"english"`.
        class_weight: `"balanced"`, or a dict with a weight for each label.
        random_state: Seeds the folds that calibrate the probabilities, and a transformer's training.
        options: Further [options of the model](#options), such as `{"rules": "mine.yaml"}`.
            An unknown one is an error.

    Attributes:
        classes_ (ndarray): The labels that can be predicted, sorted, and spelt as in `y`.
        class_prior_ (ndarray): Their shares in the training texts.

    Examples:
        >>> classifier = TextClassifier.load("fast")
        >>> classifier.predict(["I am so lazy.", "I took the bus."]).tolist()
        ['explicit', 'none']

    `tfidf` and `bow` follow Guo et al., The Computational Anatomy of Humility, section 4.3.
    """

    def __init__(
        self,
        task: TaskName | None = None,
        model: str | Path = "linear",
        *,
        C: float | None = None,
        min_df: int | None = None,
        ngram_range: tuple[int, int] | None = None,
        stop_words: str | list[str] | None = None,
        class_weight: str | dict[Any, float] | None = None,
        random_state: int = 0,
        options: dict[str, Any] | None = None,
    ) -> None:
        self.task = task
        self.model = model
        self.C = C
        self.min_df = min_df
        self.ngram_range = ngram_range
        self.stop_words = stop_words
        self.class_weight = class_weight
        self.random_state = random_state
        self.options = options

    def fit(
        self,
        X: Iterable[str],
        y: Iterable[Any],
        sample_weight: Iterable[float] | None = None,
        *,
        codes: Iterable[Any] | None = None,
        groups: Iterable[Any] | None = None,
    ) -> Self:
        """Train on texts and their labels.

        Args:
            X: The texts, as a list or as one column of a table.
            y: Their labels, which may be spelt as in the papers: 0, 1 and 2, or IH, IA and NE.
            sample_weight: How many texts each one counts as. Transformers do not take it.
            codes: Each text's codes, as a list or as `"APB;SO"`. The model then learns the codes too.
            groups: Texts with the same value stay together in the folds that calibrate the probabilities.
        """
        model, texts = str(self.model), _texts(X)
        y, weights, cells, groups = (_column(each, len(texts)) for each in (y, sample_weight, codes, groups))
        task = registry.choose_task(self.task, [model], (self.options or {}).get("rules") or ())
        if self.task is None and task.finds_beliefs and registry.is_trainable(task, model):
            task = task_of_classes(y)
        labels = read_classes(task, texts, y)
        examples = [
            Example(
                text or "",
                (Judgement(labels[value], None if codes is None else _codes(task, cell)),),
                None if pd.isna(group) else str(group),
                weight=1.0 if sample_weight is None else float(weight),
            )
            for text, value, weight, cell, group in zip(texts, y, weights, cells, groups, strict=True)
        ]
        options = self._options(task, model, labels)
        if sample_weight is not None and registry.is_transformer(task, model):
            raise UsageError("A transformer does not take `sample_weight`. Leave it out.")
        if registry.is_trainable(task, model):
            labeller = registry.train(Dataset(task, examples), model, **{"seed": self.random_state} | options)
        else:
            labeller = registry.load(task, model, **options)
        return self._hold(labeller, labels, Counter(e.judgements[0].label for e in examples if e.weight))

    def predict(self, X: Iterable[str]) -> np.ndarray:
        """The label of each text, spelt as in the training labels.

        Args:
            X: The texts.
        """
        places = [self._labels.index(str(prediction.label)) for prediction in self._predictions(_texts(X))]
        return self.classes_[places]

    @available_if(_gives_probabilities)
    def predict_proba(self, X: Iterable[str]) -> np.ndarray:
        """A row of probabilities for each text, in the order of `classes_`.

        Args:
            X: The texts.
        """
        return self._probabilities(self._predictions(_texts(X)))

    @available_if(_gives_probabilities)
    def decision_function(self, X: Iterable[str]) -> np.ndarray:
        """A row of scores for each text, whose softmax is `predict_proba`.

        With two classes, each text has one score: the log odds of the second. Where the labels have weights
        and a text was scored, the scores are `transform(X) @ coef_.T + intercept_`.

        Args:
            X: The texts.
        """
        predictions = self._predictions(texts := _texts(X))
        scores = self._probabilities(predictions)
        for row, found in enumerate(self._scores(texts, predictions)):
            scores[row] = arithmetic.label_scores(found, self._labels, scores[row])
        return scores[:, 1] - scores[:, 0] if len(self._labels) == 2 else scores

    @available_if(_gives_probabilities)
    def transform(self, X: Iterable[str]) -> csr_matrix:
        """A sparse row of feature values for each text, in the order of `get_feature_names_out()`.

        A self-belief model gives those of the sentence that decided the label. The row is empty if it
        scored none, as in a text with no first-person word.

        Args:
            X: The texts.
        """
        features, texts = self._coefficients().features, _texts(X)
        return arithmetic.feature_matrix(features, self._scores(texts, self._predictions(texts)))

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        """The names of a logistic model's features.

        Args:
            input_features: Not used. A `Pipeline` passes it.
        """
        return np.array(self._coefficients().features, object)

    def set_output(self, *, transform: str | None = None) -> Self:
        """Change nothing, so that a `Pipeline` whose other steps give tables can end in this one.

        Args:
            transform: Not used. The features stay sparse.
        """
        return self

    @property
    def coef_(self) -> np.ndarray:
        """A logistic model's weights, with a row for each of `targets_` and a column for each feature."""
        return arithmetic.weights_of(self._coefficients(), self._labels)[0]

    @property
    def intercept_(self) -> np.ndarray:
        """The score of each of `targets_` before any feature counts."""
        return arithmetic.weights_of(self._coefficients(), self._labels)[1]

    @property
    def targets_(self) -> np.ndarray:
        """What the rows of `coef_` stand for: `classes_`, or the second of them if there are two.

        A model whose label follows from its codes, such as `linear` for humility, has a row for each code.
        """
        targets = self._coefficients().targets
        if not set(targets) & set(self._labels):
            return np.array(targets)
        return self.classes_[1:] if len(self.classes_) == 2 else self.classes_

    def save(self, folder: str | Path) -> None:
        """Write a model folder for the command line, the components and `load`.

        Args:
            folder: Where to write it.
        """
        self._fitted().save(Path(folder))

    @classmethod
    def load(cls, model: str | Path, task: TaskName | None = None) -> Self:
        """A fitted classifier from a model folder, or from a shipped model's name.

        Args:
            model: The folder or the name. If it does not record its training labels, the prior is the
                task's label for finding nothing.
            task: The task of a shipped model, as in `load("linear", "humility")`. A folder knows its own.
        """
        chosen = registry.choose_task(task, [model])
        labeller = registry.load(chosen, model)
        named = labeller.name in (*registry.built_in(chosen), *registry.trainable(chosen))
        classifier = cls(
            chosen.name if is_built_in(chosen) else chosen, labeller.name if named else str(model)
        )
        return classifier._hold(labeller, {}, getattr(labeller, "card", {}).get("labels", {}))

    def _options(self, task: Task, model: str, labels: Mapping[Any, str]) -> dict[str, Any]:
        """The parameters and `options` together, as the registry takes them."""
        if self.min_df is not None and not (self.min_df >= 1 and self.min_df % 1 == 0):
            raise UsageError(f"`min_df` is a whole number of texts, from 1 up, not {self.min_df!r}.")
        training = registry.is_trainable(task, model)
        options = {option: getattr(self, name) for name, option in PARAMETERS.items()}
        if isinstance(self.class_weight, Mapping):
            options["class_weight"] = {labels.get(key, key): each for key, each in self.class_weight.items()}
        usable = registry.usable_options(task, model, options | (self.options or {}), training=training)
        for name, option in PARAMETERS.items():
            if getattr(self, name) is not None and option not in usable:
                raise UsageError(f"`{name}` is for training a logistic model. Leave it out for {model!r}.")
            if name in (self.options or {}) and name != option:
                raise UsageError(f"`{name}` is no entry of `options`. Write TextClassifier({name}=...).")
        unknown = {name: value for name, value in (self.options or {}).items() if name not in usable}
        return {name: value for name, value in usable.items() if value is not None} | unknown

    def _hold(self, labeller: Labeller, given: Mapping[Any, str], counts: Mapping[str, int]) -> Self:
        classes = spellings(labeller, given)
        self.labeller_, self._labels = labeller, list(classes)
        self.classes_ = np.array(list(classes.values()))
        prior = np.array([(counts or {labeller.task.nothing or "": 1}).get(label, 0) for label in classes])
        self.class_prior_ = prior / prior.sum() if prior.any() else np.full(len(prior), 1 / len(prior))
        return self

    def _fitted(self) -> Labeller:
        if not hasattr(self, "labeller_"):
            raise NotFittedError("Call `fit` first, or get a trained model with `TextClassifier.load`.")
        return self.labeller_

    def _coefficients(self) -> Coefficients:
        if (found := self._fitted().coefficients) is None:
            raise AttributeError(f"The model {self.model!r} has no features or weights. Logistic models do.")
        return found

    def _predictions(self, texts: list[str | None]) -> list[Prediction]:
        """One for each text. Those that got no label keep their status, and take the prior."""
        found = list(in_batches(label_texts, self._fitted(), texts))
        if unread := Counter(each.status for each in found if each.label is None):
            causes = ", ".join(f"{count:,} {status}" for status, count in unread.items())
            warnings.warn(
                f"{unread.total():,} of {len(texts):,} texts could not be labelled ({causes}), and got the "
                "prior. `lingrules.label` gives the status of each.",
                stacklevel=3,
            )
        prior = dict(zip(self._labels, self.class_prior_.tolist(), strict=True))
        likeliest = self._labels[self.class_prior_.argmax()]
        return [each if each.label else Prediction(likeliest, each.status, prior) for each in found]

    def _probabilities(self, predictions: list[Prediction]) -> np.ndarray:
        if not all(each.probs for each in predictions):
            raise UsageError(f"The model {self.model!r} gives no probabilities. Use `predict`.")
        rows = [[each.probs[label] for label in self._labels] for each in predictions if each.probs]
        return np.array(rows, float).reshape(-1, len(self._labels))

    def _scores(self, texts: list[str | None], predictions: list[Prediction]) -> Iterable[list[Score]]:
        pairs = zip(texts, predictions, strict=True)
        return (arithmetic.deciding_scores(self.labeller_, *pair) for pair in pairs)

    def _explain(
        self, explain: Callable[..., Any], targets: Any = None, target_names: Any = None, **options: Any
    ) -> Any:
        """In ELI5, `target_names` renames the classes, and `targets` picks some by either name."""
        labeller = self._fitted()
        labels = dict(zip(self.classes_.tolist(), self._labels, strict=True))
        if not isinstance(target_names, Mapping):
            target_names = {} if target_names is None else dict(zip(labels, target_names, strict=True))
        shown = {labels.get(value, value): name for value, name in target_names.items()}
        labels |= {name: label for label, name in shown.items()}
        chosen = [] if targets is None else [labels.get(target, target) for target in targets]
        explanation = explain(labeller, targets=chosen, **options)
        for each in explanation.targets:
            each.target = shown.get(each.target, each.target)
        return explanation

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array, tags.input_tags.allow_nan = True, False, True
        return tags


def _texts(X: Any) -> list[str | None]:
    """A table of one column, as imputers and `frame[["text"]]` give, is that column."""
    return as_texts(np.asarray(X, object)[:, 0] if getattr(X, "shape", ())[1:] == (1,) else X)


def _column(values: Any, length: int) -> Any:
    """One value for each text."""
    if getattr(values, "ndim", 1) == 2:
        values = np.ravel(values)
    if not isinstance(values, np.ndarray):
        values = [None] * length if values is None else list(values)
    if len(values) != length:
        raise UsageError(
            f"There are {length} texts. Give as many labels, and weights, codes or groups if any."
        )
    return values


def _codes(task: Task, cell: Any) -> tuple[str, ...]:
    """pandas reads a cell with no code as NaN."""
    return task.parse_codes(cell) if isinstance(cell, Iterable) else ()


@eli5.explain_weights.register(TextClassifier)
def _explain_weights(classifier: TextClassifier, **options: Any) -> Any:
    return classifier._explain(eli5_support.explain_weights, **options)


@eli5.explain_prediction.register(TextClassifier)
def _explain_prediction(classifier: TextClassifier, doc: Any, **options: Any) -> Any:
    return classifier._explain(eli5_support.explain_prediction, text=as_texts([doc])[0] or "", **options)
