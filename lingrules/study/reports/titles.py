"""What a feature's name means, in words for a table or a figure."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from lingrules.study.values.beliefs import WITHOUT_MOODS
from lingrules.tasks import TASKS

_VALENCES = {"-1": "Negative", "0": "Neutral", "1": "Positive"}
_NEGATIONS = {"true": "Negated belief", "false": "Affirmed belief"}
_OF_BELIEFS = {
    "": lambda value: "No belief" if value == "none" else f"{value.capitalize()} belief",
    "_valence": lambda value: f"{_VALENCES.get(value, value)} belief" if value else "Valence of beliefs",
    "_negated": lambda value: _NEGATIONS.get(value, "Negation of beliefs"),
    "_mood": lambda value: "Mood" if value == "true" else "Any belief, without moods",
    "_dimension": lambda value: "Belief of another kind" if value == "other" else f"Stated {value}",
    "_pole": lambda value: "Stated {2} {0}".format(*value.partition("_")),
}


def title(feature: str, run: Mapping[Any, Any] = MappingProxyType({})) -> str:
    """`humility=humble` is "Humble", a code has its name, and a topic its words."""
    if named := run.get("titles", {}).get(feature):
        return named
    if (plain := feature.removesuffix(WITHOUT_MOODS)) != feature:
        return f"{'Any belief' if plain.endswith('self_belief') else title(plain)}, without moods"
    source, _, value = feature.partition("=")
    _, is_belief, part = source.partition("self_belief")
    if is_belief and part in _OF_BELIEFS and (value or part):
        return _OF_BELIEFS[part](value)
    for task in TASKS.values():
        if source.endswith(f"{task.name}_codes") and value in task.codebook:
            return f"{task.codebook[value].name} ({value})"
    if value and source.removesuffix("_codes") in (*TASKS, *run.get("tasks", ())):
        return (value[0].upper() + value[1:]).replace("_", " ")
    return feature.replace("=", ": ", 1)


def measure_title(measure: str) -> str:
    """For a column of `aggregate`, such as `humility_APB`."""
    if (plain := measure.removesuffix(WITHOUT_MOODS)) != measure:
        return title(measure) if plain.endswith("self_belief") else f"{measure_title(plain)}, without moods"
    for task in TASKS.values():
        if (value := measure.removeprefix(f"{task.name}_")) != measure:
            if value == "valence":
                return title(measure)
            part = "_codes" if value in task.codes else "_pole" if "_" in value else "_dimension"
            return title(f"{task.name}{'' if value in task.labels else part}={value}")
    return (measure[0].upper() + measure[1:]).replace("_", " ")


def glossary(features: Iterable[str], signed: bool) -> str:
    """Sentences that say how dimensions and valence were counted."""
    features, sentences = list(features), []
    if any("self_belief_dimension=" in each for each in features):
        count = "is a signed rate: that of its high pole less that of its low pole"
        count = count if signed else "counts beliefs at either pole"
        sentences.append(f"A dimension {count}. It describes statements, and is no personality score.")
    if any(each.endswith("self_belief_valence") for each in features):
        sentences.append("Valence is the mean over a person's beliefs, from −1 to 1.")
    if any(each.endswith(WITHOUT_MOODS) for each in features):
        sentences.append("A mood is a bare present feeling, such as “I am anxious”.")
    return " ".join(sentences)
