"""What a feature's name means, in words for a figure or a table's note."""

from collections.abc import Iterable

from lingrules.tasks import TASKS


def _code_name(feature: str) -> str | None:
    source, _, code = feature.partition("=")
    owners = (task for task in TASKS.values() if source.endswith(f"{task.name}_codes"))
    return next((task.codebook[code].name for task in owners if code in task.codebook), None)


def title(feature: str) -> str:
    """`humility=humble` is "Humble", and a code has its name. A user's own column keeps its name."""
    source, _, value = feature.partition("=")
    if source.removesuffix("_codes") in TASKS and (name := _code_name(feature)):
        return f"{name} ({value})"
    if source == "self_belief" and value:
        return "No belief" if value == "none" else f"{value.capitalize()} belief"
    if source == "self_belief_dimension" and value not in ("", "other"):
        return f"Stated {value}"
    if source == "humility" and value:
        return value.capitalize()
    return "Valence of beliefs" if feature == "self_belief_valence" else feature


def glossary(features: Iterable[str], signed: bool) -> str:
    """Sentences that spell out the codes, and say how dimensions and valence were counted."""
    features = list(dict.fromkeys(features))
    codes = [f"{each.partition('=')[2]} = {name.lower()}" for each in features if (name := _code_name(each))]
    sentences = [f"{'; '.join(codes)}."] if codes else []
    if any("self_belief_dimension=" in each for each in features):
        count = "is a signed rate: beliefs at its high pole less those at its low pole"
        count = count if signed else "counts beliefs at either pole"
        sentences.append(f"A dimension {count}. It describes statements, and is no personality score.")
    if any(each.endswith("self_belief_valence") for each in features):
        sentences.append("Valence is the mean over a person's beliefs, from −1 to 1.")
    return " ".join(sentences)
