"""Have a transformer score the unlabelled texts, for the logistic models to learn from.

    python benchmarks/teach.py DATA TASK OUTPUT.csv [--most N]

The output has each text, its source, and its probability of each label and code. All the texts take
hours on a CPU, and --most picks those that teach the most. Running it again carries on.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import pandas as pd
from train_transformer import tested_on

from lingrules import registry
from lingrules.beliefs.sentences import first_person_spans
from lingrules.cli.options import FOLDER
from lingrules.core import Task
from lingrules.io.reading import read_texts
from lingrules.models.labelling import in_batches, label_texts
from lingrules.models.storage import text_hashes
from lingrules.tasks import TASKS
from lingrules.text.cleaning import clean
from lingrules.text.segments import sentence_spans

CHUNK = 2000
_CLAUSE = re.compile(r"\b[Ii](?:'(?:m|ve))? (?:(?! (?:and|but|because|so [Ii]|which) )[^,.;:!?()\"])+")
_CLAUSE_WORDS = range(2, 9)


def _cleaned(path: Path) -> list[str]:
    return [cleaned for text in read_texts([path], "text") if (cleaned := clean(text).text)]


def _belief_lessons(data: Path) -> Iterator[tuple[str, str]]:
    """The sentences about the author, and their short clauses, which are more like survey answers."""
    for path in sorted((data / "self_belief").glob("unlabelled*.jsonl.gz")):
        source = path.name.partition(".")[0]
        sentences = [text[start:end] for text in _cleaned(path) for start, end in first_person_spans(text)]
        yield from ((sentence, source) for sentence in sentences)
        clauses = dict.fromkeys(match[0].strip() for text in sentences for match in _CLAUSE.finditer(text))
        short = [clause for clause in clauses if len(clause.split()) in _CLAUSE_WORDS]
        # Half end in a full stop, so that the models learn nothing from one.
        yield from ((clause + "." * (number % 2), f"{source} clause") for number, clause in enumerate(short))


def _humility_lessons(data: Path) -> Iterator[tuple[str, str]]:
    """The posts; their sentences, which show where a code stands; and tweets, for informal wording."""
    posts = _cleaned(data / "humility" / "unlabelled.jsonl.gz")
    yield from ((post, "post") for post in posts)
    yield from ((post[start:end], "sentence") for post in posts for start, end in sentence_spans(post))
    yield from ((tweet, "tweet") for tweet in _cleaned(data / "self_belief" / "unlabelled_tweets.jsonl.gz"))


def lessons(data: Path, task: Task) -> pd.DataFrame:
    """Distinct texts with their sources. None is a test text."""
    found = _belief_lessons(data) if task.finds_beliefs else _humility_lessons(data)
    frame = pd.DataFrame(found, columns=["text", "source"]).drop_duplicates("text")
    return frame[~np.isin(text_hashes(frame["text"]), tested_on(data, task))]


def least_sure(frame: pd.DataFrame, task: Task, most: int) -> pd.DataFrame:
    """The texts of which the quick logistic model is least sure, with equally many from each source."""
    student = registry.load(task, "fast" if task.finds_beliefs else "linear")
    found = in_batches(label_texts, student, frame["text"].tolist())
    ranked = frame.iloc[np.argsort([max(p.probs.values()) if p.probs else 1 for p in found], kind="stable")]
    return ranked.iloc[np.argsort(ranked.groupby("source").cumcount(), kind="stable")[:most]]


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.argument(
    "task", type=click.Choice(list(TASKS)), callback=lambda _context, _parameter, name: TASKS[name]
)
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--model", default="transformer", show_default=True)
@click.option("--most", type=click.IntRange(1), help="Score only this many texts.")
def main(data: Path, task: Task, output: Path, model: str, most: int | None) -> None:
    labeller, frame = registry.load(task, model), lessons(data, task)
    if most:
        frame = least_sure(frame, task, most)
    if output.exists():
        frame = frame[~frame["text"].isin(pd.read_csv(output, keep_default_na=False)["text"])]
    for start in range(0, len(frame), CHUNK):
        chunk = frame.iloc[start : start + CHUNK]
        found = label_texts(labeller, chunk["text"].tolist())
        scores = pd.DataFrame([(p.probs or {}) | (p.code_probs or {}) for p in found], chunk.index)
        chunk.join(scores.round(3)).dropna().to_csv(output, mode="a", header=not output.exists(), index=False)
        click.echo(f"{start + len(chunk):,} of {len(frame):,} texts", err=True)


if __name__ == "__main__":
    main()
