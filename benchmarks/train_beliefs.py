"""Train the logistic models of self beliefs that ship with lingrules, and write their cards.

    python benchmarks/train_beliefs.py DATA --cache FOLDER [--start-from MODELS] [--teacher SCORES.csv]

MODELS is the folder of the models that lingrules 0.1.0 ships, which learned from a large teacher. They have
seen all of train.csv, so with them --held-out flatters that file. SCORES.csv is what teach.py wrote.

It needs en_core_web_lg, whose word vectors give like words like weights.
The cache spares a second run the parsing. Empty it after changing the code that reads a parse.
"""

from collections import ChainMap
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import click
import numpy as np
import pandas as pd
from belief_cards import write_belief_card
from belief_fitting import MIN_COUNT, Design, Fit, Penalty, Weights
from belief_lessons import LABELS, cues, earlier_weights, labelled, meanings, taught
from marked import dev_files, training_files
from scipy.special import softmax
from sklearn.metrics import f1_score

from lingrules.cli.options import FOLDER
from lingrules.linear import loading
from lingrules.linear.labeller import LinearLabeller
from lingrules.linear.screen import SURELY_NONE, UNPARSED, with_screen
from lingrules.models.storage import text_hashes
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.labelled import read_labelled
from lingrules.text.parser import DEFAULT_PARSER

PENALTIES = {"fast": Penalty(0.1, 0, 1.0), "linear": Penalty(0.05, 1.0, 1.0)}
TAUGHT = Penalty(0.2, 0, 1.0)
EARLIER_SHARE, TAUGHT_SHARE = 0.95, 0.8  # how much of those weights the fit to the labels starts from
# Added to the intercepts, so that the two rarer labels are found more often.
SHIFT = np.array([0.2, 0.3, 0.0])
CHAT_WEIGHT = 3.0  # few texts show that greetings and small talk hold no belief
SEEN_WEIGHT = 0.4  # of the Reddit sentences, if the earlier models have learned from them already


def baselines(data: Path) -> Iterator[LinearLabeller]:
    dataset = read_labelled(training_files(data), SELF_BELIEF)
    tested = text_hashes(read_labelled(dev_files(data).values(), SELF_BELIEF).texts)  # a few stock replies
    dataset = dataset.subset(np.flatnonzero(~np.isin(text_hashes(dataset.texts), tested)))
    return (loading.train(dataset, name, min_count=MIN_COUNT) for name in ("tfidf", "bow"))


def fitted(
    design: Design, frame: pd.DataFrame, earlier: dict[str, Weights], held_out: bool
) -> dict[str, Fit]:
    """Only the words' weights are fitted to the teacher, whose sentences therefore need no parse."""
    shares, is_taught = frame[LABELS].to_numpy(), frame["number"].to_numpy() < 0
    weights = np.where(frame["source"] == "train_chat.csv", CHAT_WEIGHT, 1.0)
    if earlier["fast"]:
        weights[frame["source"].to_numpy() == "train.csv"] = SEEN_WEIGHT
    weights[is_taught | (frame["held_out"].to_numpy() & held_out)] = 0
    priors, learned = {name: design.lined_up(weights) for name, weights in earlier.items()}, 0.0
    if is_taught.any():
        learned = design.fit(shares, is_taught, TAUGHT, priors["fast"]).weights - priors["fast"]
    fits = {
        name: design.fit(shares, weights, penalty, priors[name] + TAUGHT_SHARE * learned)
        for name, penalty in PENALTIES.items()
    }
    return {name: fit._replace(intercepts=fit.intercepts + SHIFT) for name, fit in fits.items()}


def unparsed_weights(design: Design, fits: dict[str, Fit], is_parsed: np.ndarray) -> np.ndarray:
    """What the parse adds on average to the scores of the sentences that the screen rules out."""
    none = softmax(design.matrix @ fits["fast"].weights + fits["fast"].intercepts, axis=1)[:, -1]
    added = design.matrix @ (fits["linear"].weights * design.is_cue[:, None])
    return added[is_parsed & (none >= SURELY_NONE)].mean(axis=0)


def held_out_figures(design: Design, frame: pd.DataFrame, fit: Fit) -> pd.DataFrame:
    """A text has the label of its strongest sentence."""
    frame = frame.assign(
        found=(design.matrix @ fit.weights + fit.intercepts).argmax(axis=1),
        true=frame[LABELS].to_numpy().argmax(axis=1),
    )
    texts = frame[frame["held_out"]].groupby(["source", "number"])[["true", "found"]].min()
    none = LABELS.index("none")
    figures = {
        source: {
            "macro-F1": f1_score(part["true"], part["found"], average="macro"),
            "false alarms": (part["found"][part["true"] == none] != none).mean(),
        }
        for source, part in texts.groupby("source")
    }
    return pd.DataFrame(figures).T.round(3)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--cache", type=click.Path(file_okay=False, path_type=Path), required=True)
@click.option("--start-from", type=FOLDER)
@click.option("--teacher", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--held-out", is_flag=True, help="Save nothing, and score a fifth of the training texts.")
@click.option("--no-baselines", is_flag=True, help="Leave tfidf and bow as they are.")
def main(
    data: Path, cache: Path, start_from: Path | None, teacher: Path | None, held_out: bool, no_baselines: bool
) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    readers = {name: loading.reader(name, load_rulebook(SELF_BELIEF), DEFAULT_PARSER) for name in PENALTIES}
    own, syntax = labelled(data), readers["linear"][1]
    frame = pd.concat([own, taught(teacher)]) if teacher else own
    found = zip_longest(frame["text"], cues(own["text"].tolist(), syntax, cache), fillvalue=[])
    names = (syntax.words.read_text(text).names() + parsed for text, parsed in found)
    earlier = {
        name: earlier_weights(start_from / f"self_belief-{name}", EARLIER_SHARE) if start_from else {}
        for name in readers
    }
    design = Design(names, frame["number"].to_numpy(), meanings(data, cache), ChainMap(*earlier.values()))
    fits = fitted(design, frame, earlier, held_out)
    if held_out:
        for name, fit in fits.items():
            click.echo(f"{name}\n{held_out_figures(design, frame, fit)}")
        return
    earlier["linear"][UNPARSED] = unparsed_weights(design, fits, frame["number"].to_numpy() >= 0)
    models = {name: design.model(fit, earlier[name]) for name, fit in fits.items()}
    models["linear"] = with_screen(models["linear"], models["fast"])
    card = {
        "texts": own["number"].nunique(),
        "teacher_labelled_texts": len(frame) - len(own),
        "started_from": "0.1.0" if start_from else None,
        "shift": SHIFT.tolist(),
    }
    seen = np.unique(text_hashes(own["text"]))
    labellers = [
        kind(name, features, models[name], card | {"settings": PENALTIES[name]._asdict()}, seen)
        for name, (kind, features) in readers.items()
    ]
    for labeller in [*labellers, *(() if no_baselines else baselines(data))]:
        labeller.save(loading.shipped_folder(SELF_BELIEF, labeller.name))
        write_belief_card(labeller, data)
        click.echo(f"{labeller.name}: {labeller.describe()['features']:,} features")


if __name__ == "__main__":
    main()
