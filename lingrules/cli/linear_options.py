"""Options of training a logistic model, named as in scikit-learn."""

from pathlib import Path
from typing import Any

import click

from lingrules.cli.options import COUNT, FILE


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


def _word_file(_context: Any, _parameter: Any, path: Path | None) -> frozenset[str]:
    from lingrules.rules.word_lists import read_words

    return read_words(path) if path else frozenset()


def _weights(_context: Any, _parameter: Any, value: str | None) -> str | dict[str, float] | None:
    if value is None or value == "balanced":
        return value
    try:
        return {label: float(weight) for label, weight in (pair.rsplit("=", 1) for pair in value.split(","))}
    except ValueError:
        raise click.BadParameter("write each name with its weight, as in one=2,other=0.5.") from None


LINEAR_OPTIONS = [
    click.Option(
        ["-C", "--C", "strength"],
        type=float,
        help="The inverse of the penalty on large weights. Raise it to fit the training texts more closely. "
        "[default: the model's own]",
    ),
    click.Option(
        ["--min-df", "min_count"],
        type=COUNT,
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
        ["--file-weights"],
        metavar="FILE=W,...",
        callback=_weights,
        help="Make some files' texts count for more.",
    ),
    click.Option(
        ["--calibrate-to"],
        metavar="FILE",
        help="The training file most like the texts to label. Each other file gets its own base rates.",
    ),
    click.Option(
        ["--teacher-weight"],
        type=float,
        help="What a teacher's text counts, against a labelled one. [default: the model's own]",
    ),
    click.Option(
        ["--min-support"],
        type=float,
        metavar="W",
        help="Give a code only where one passage adds at least this much to its score.",
    ),
    click.Option(["--no-vectors"], is_flag=True, help="Do not give words of like meaning like weights."),
    click.Option(
        ["--ignore"], type=FILE, callback=_word_file, help="A list of words from which to learn nothing."
    ),
    click.Option(
        ["--keep-topics"],
        is_flag=True,
        help="Let linear learn from topic words and names of groups, which it ignores in whole texts.",
    ),
]
