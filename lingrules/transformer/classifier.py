"""What transformer labellers share: from named outputs to a task's labels and codes."""

import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence

import numpy as np

from lingrules.beliefs.sentences import by_sentence, strength
from lingrules.core import Labeller, Prediction, Sentence, Task
from lingrules.errors import LingrulesError, UsageError, suggest
from lingrules.models.decision import Decision, decide

LabelMap = str | Mapping[str, str] | None
_UNNAMED = (["LABEL_0", "LABEL_1", "LABEL_2"], ["0", "1", "2"])
logger = logging.getLogger(__name__)


def map_outputs(task: Task, names: Sequence[str], label_map: LabelMap = None) -> list[str]:
    """The label or code that each of a model's outputs stands for."""
    pairs = _parse(label_map) if isinstance(label_map, str) else label_map or {}
    by_index = {str(index): name for index, name in enumerate(names) if str(index) not in names}
    given = {by_index.get(str(key), str(key)): target for key, target in pairs.items()}
    if unknown := sorted(given.keys() - set(names)):
        raise UsageError(
            f"The label map names {unknown[0]!r}, which is no output. {suggest(unknown[0], names)}"
        )
    if not given and task.finds_beliefs and list(names) in _UNNAMED:
        logger.info(
            "The checkpoint does not name its labels. Assuming the paper's order: "
            "0 none, 1 explicit, 2 implicit. `--label-map` overrides this."
        )
        return [task.parse_label(index) for index in range(len(names))]
    known = {name.lower(): name for name in (*task.labels, *task.codes)}
    known |= {alias: label for alias, label in task.aliases.items() if not alias.isdigit()}
    for target in given.values():
        if target.lower() not in known:
            raise UsageError(f"{target!r} is not a {task.name} label. {suggest(target, task.labels)}")
    outputs = [known.get(given.get(name, name).strip().lower(), "") for name in names]
    if "" in outputs:
        example = ",".join(f"{name}={label}" for name, label in zip(names, task.labels, strict=False))
        raise LingrulesError(
            f"The model's outputs ({', '.join(names)}) are not all {task.name} labels. Check the task, or "
            f"say what each means, as in `--label-map {example}`."
        )
    if len(set(outputs)) < 2:
        raise LingrulesError(
            f"The model could only ever answer {outputs[0]!r}. It needs at least two labels."
        )
    return outputs


def _parse(label_map: str) -> dict[str, str]:
    pairs = [pair.rpartition("=") for pair in label_map.split(",")]
    if not all(name.strip() for name, _, _ in pairs):
        raise UsageError(f"Write the label map as NAME=LABEL,NAME=LABEL, not {label_map!r}.")
    return {name.strip(): label.strip() for name, _, label in pairs}


class Classifier(Labeller):
    """A labeller that gives each window of a text one probability per output, and no evidence."""

    uses_all_cores = True
    outputs: list[str]
    decision: Decision | None = None  # without one, the count of the likely codes decides

    @abstractmethod
    def probabilities(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, a row per window and a column per output."""

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return by_sentence(texts, self._score) if self.task.finds_beliefs else self._score(texts)

    def _score(self, texts: Sequence[str]) -> list[Prediction]:
        return [self.decide(windows) for windows in self.probabilities(texts)]

    def decide(self, windows: np.ndarray) -> Prediction:
        """A belief or a code counts if any window shows it. Other labels' probabilities are the mean."""
        if not np.isfinite(windows).all():
            return Prediction(None, "model_error")
        if self.task.finds_beliefs:
            best = max((Sentence(*self._label(row), 0, 0) for row in windows), key=strength)
            return Prediction(best.label, probs=best.probs)
        highest = dict(zip(self.outputs, windows.max(axis=0).tolist(), strict=True))
        code_probs = {code: highest.get(code, 0.0) for code in self.task.codes}
        label, probs = self._label(windows.mean(axis=0))
        if highest.keys().isdisjoint(code_probs):
            return Prediction(label, probs=probs)
        if self.decision:
            return decide(self.task, np.array([list(code_probs.values())]), self.decision)[0]
        codes = tuple(code for code, p in code_probs.items() if p >= 0.5)
        return self.task.by_count(codes, probs=probs, codes=codes, code_probs=code_probs)

    def _label(self, row: np.ndarray) -> tuple[str, dict[str, float] | None]:
        mass = dict.fromkeys(self.task.labels, 0.0)
        for output, probability in zip(self.outputs, row.tolist(), strict=True):
            if output in mass:
                mass[output] += probability
        if not (total := sum(mass.values())):
            return "none", None
        return max(mass, key=mass.__getitem__), {label: p / total for label, p in mass.items()}
