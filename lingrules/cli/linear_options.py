"""Options of training a logistic model, named as in scikit-learn."""

from pathlib import Path
from typing import Any

import click


def _sizes(_context: Any, _parameter: Any, value: str | None) -> tuple[int, ...] | None:
    try:
        return None if value is None else tuple(int(size) for size in value.split(","))
    except ValueError:
        raise click.BadParameter("write the fewest and the most words, as in 1,2.") from None


def _words(_context: Any, _parameter: Any, value: str | None) -> str | list[str] | None:
    from lingrules.io.decoding import decode

    if value is None or value in ("english", "none"):
        return value
    if not Path(value).is_file():
        raise click.BadParameter(f"{value!r} is neither english, nor none, nor a file of words.")
    return decode(Path(value).read_bytes()).replace(",", " ").split()


def _weights(_context: Any, _parameter: Any, value: str | None) -> str | dict[str, float] | None:
    if value is None or value == "balanced":
        return value
    try:
        return {label: float(weight) for label, weight in (pair.split("=") for pair in value.split(","))}
    except ValueError:
        raise click.BadParameter("write balanced, or weights such as humble=2,arrogant=3.") from None


LINEAR_OPTIONS = [
    click.Option(
        ["-C", "--C", "strength"],
        type=float,
        help="The inverse of the penalty on large weights. Raise it to fit the training texts more closely. "
        "[default: the model's own]",
    ),
    click.Option(
        ["--min-df", "min_count"],
        type=click.IntRange(min=1),
        metavar="N",
        help="Keep only features that occur in this many texts. [default: the model's own]",
    ),
    click.Option(
        ["--ngram-range"],
        metavar="MIN,MAX",
        callback=_sizes,
        help="For tfidf and bow: the fewest and the most words in a feature. [default: 1,1]",
    ),
    click.Option(
        ["--stop-words"],
        metavar="english|none|FILE",
        callback=_words,
        help="For tfidf and bow: the words to leave out. "
        "[default: none for self_belief, and otherwise english]",
    ),
    click.Option(
        ["--class-weight"],
        metavar="balanced|LABEL=W,...",
        callback=_weights,
        help="Make some labels count for more. With balanced, rare labels count as much as common ones.",
    ),
    click.Option(
        ["--keep-topics"],
        is_flag=True,
        help="Let linear learn from topic words and names of groups, which it ignores in whole texts.",
    ),
]
