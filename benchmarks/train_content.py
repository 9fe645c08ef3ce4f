"""Train the models that find a belief's words, and give its valence, dimension and pole.

    python benchmarks/train_content.py DATA [--held-out]

They learn from the marked beliefs of the training files and from lexicons/self_belief/content.yaml.
It needs en_core_web_lg, whose word vectors pass weight on to words that no marked belief has.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
import numpy as np
import yaml
from marked import Mark, Marked, content_figures, training_texts, unlabelled_texts
from scipy.optimize import minimize
from scipy.sparse import csr_matrix, hstack
from scipy.special import softmax
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from lingrules.beliefs.content import OPPOSITE, VALENCES, Content, Weights, shipped_folder
from lingrules.beliefs.content_features import NEAR, SIDES, SIGNS, ContentFeatures, Term
from lingrules.beliefs.traits import TRAIT_LISTS
from lingrules.beliefs.words import Lists, plain_lists
from lingrules.cli.options import FOLDER
from lingrules.core import Belief
from lingrules.models.storage import write_model
from lingrules.rules.rulebook import load_rulebook
from lingrules.rules.word_lists import negators
from lingrules.tasks import LEXICONS, SELF_BELIEF
from lingrules.text.parser import load_parser
from lingrules.text.segments import WORD, lowered

MIN_COUNT = 3  # rarer features could give away a training text
COMMON = 60  # how many texts a word must be in to count when it is only nearby
PENALTY, VECTOR_SCALE, PHRASE_STRENGTH = 4.0, 2.5, 0.2
WIDTH = 301  # of a word's vector
STEP = 0.1  # weights are stored as multiples of this

Vectors = dict[str, np.ndarray]
Lesson = tuple[list[Term], str, int]  # a belief's features, its side and its valence


def conjugated(idiom: str) -> list[str]:
    """An idiom that starts with a verb, in the spellings that its -s and -ing forms may have."""
    verb, rest = idiom.split(" ", 1)
    third = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "e" * verb.endswith(("o", "s", "sh", "ch")) + "s"
    stems = (verb.removesuffix("e"), verb, verb + verb[-1])
    return [f"{form} {rest}" for form in (verb, third, *(f"{stem}ing" for stem in stems))]


def word_lists() -> Lists:
    source = yaml.safe_load((LEXICONS / "self_belief" / "content.yaml").read_text(encoding="utf-8"))
    hints = {f"hints of {side}": entries for side, entries in source["hints"].items()}
    lists = {
        name: frozenset(entry.strip() for entry in entries.split(","))
        for name, entries in (source["grammar"] | source["dimensions"] | hints).items()
    }
    words = load_rulebook(SELF_BELIEF).words
    lists["negators"] |= negators("traits") | negators("clauses")
    listed = {entry for side in SIDES for entry in lists[side] if not entry.endswith("myself")}
    lists["states"] = words["states"] | words["feelings"] | listed
    for side, entries in source["conduct"].items():
        lists[side] |= {form for entry in entries.split(",") for form in conjugated(entry.strip())}
    return plain_lists(lists | {name: words[name] for name in TRAIT_LISTS})


def word_vectors(texts: Iterable[str], lists: Lists) -> dict[str, np.ndarray]:
    """Centred vectors for the listed words and those in enough texts. The common ones also count nearby."""
    counts = Counter(word for text in texts for word in set(WORD.findall(lowered(text))))
    vocab = load_parser("en_core_web_lg").vocab
    wanted = {word for word, count in counts.items() if count >= 2 * MIN_COUNT}.union(*lists.values())
    words = sorted(word for word in wanted if word.replace("'", "").isalpha() and vocab.has_vector(word))
    vectors = normalize([vocab.get_vector(word) for word in words])
    vectors = normalize(vectors - vectors.mean(axis=0))
    # One more coordinate says how much a word resembles the positive list rather than the negative one.
    rated = [at for at, word in enumerate(words) if word in lists["positive"] or word in lists["negative"]]
    rater = LogisticRegression(C=3, fit_intercept=False, class_weight="balanced")
    rater.fit(vectors[rated], [words[at] in lists["positive"] for at in rated])
    vectors = np.column_stack([vectors, np.tanh(rater.decision_function(vectors) / 4)])
    found = dict(zip(words, vectors.astype(np.float32), strict=True))
    return found | {NEAR + word: found[word] for word in words if counts[word] >= COMMON}


def axes(vectors: Vectors) -> np.ndarray:
    """The main directions among the vectors. Fewer columns are quicker to fit."""
    matrix = np.array(list(vectors.values()))
    return 2 * np.linalg.eigh(matrix.T @ matrix)[1][:, -100:]


def fit_phrases(texts: Sequence[Marked], features: ContentFeatures, vectors: Vectors) -> dict[str, float]:
    """Sentences without a belief teach too. A column of their own takes up that they have none."""
    rows, is_belief, is_empty = [], [], []
    for sentence, marks in (each for text in texts for each in text.sentences()):
        phrases = features.read(lowered(sentence))[1]
        if len(phrases) > 1:
            rows += features.of_phrases(phrases)
            is_empty += [not marks] * len(phrases)
            is_belief += [any(m.overlaps(p.trait[0].start, p.trait[-1].end) for m in marks) for p in phrases]
    counter = CountVectorizer(analyzer=list, min_df=2 * MIN_COUNT)
    model = LogisticRegression(C=PHRASE_STRENGTH, fit_intercept=False, max_iter=300)
    matrix, names = counter.fit_transform(rows), counter.get_feature_names_out()
    meaning = np.array([vectors.get(name, np.zeros(WIDTH)) for name in names]) @ axes(vectors)
    model.fit(hstack([matrix, matrix @ meaning, np.c_[is_empty] * 0.3], "csr"), is_belief)
    own, by_meaning, _ = np.split(model.coef_[0], [len(names), -1])
    by_meaning = axes(vectors) @ by_meaning
    weights = Counter({word: vector @ by_meaning for word, vector in vectors.items() if NEAR not in word})
    weights.update(dict(zip(names, own, strict=True)))
    return {name: weight for name, weight in weights.items() if abs(weight) > STEP / 2}


def lessons(sentence: str, marks: Sequence[Mark], features: ContentFeatures) -> Iterator[Lesson]:
    """Each mark is taught through the phrase that shares most with it, as that is what the model will see."""
    words, phrases = features.read(lowered(sentence))
    for mark in marks:
        shared = [mark.overlaps(phrase.trait[0].start, phrase.trait[-1].end) for phrase in phrases]
        if any(shared):
            phrase = phrases[np.argmax(shared)]
            belief = Belief("", "", bool(phrase.negator), 0, "", phrase.trait[0].start, phrase.trait[-1].end)
            yield features.of_belief(belief, words, phrases).terms, mark.side, mark.valence


def listed_lessons(features: ContentFeatures) -> Iterator[Lesson]:
    for entry, side in sorted(features.sides.items()):
        if entry in features.signs:
            yield from lessons(entry, [Mark(0, len(entry), SIGNS[features.signs[entry]], side)], features)


def fit_meanings(
    taught: list[Lesson], vectors: dict[str, np.ndarray]
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """One softmax over every pair of a side and a valence, in which a reversed feature's weights swap."""
    counts = Counter(name for terms, _, _ in taught for name in {term.name for term in terms})
    trained = sorted(name for name, count in counts.items() if count >= MIN_COUNT or name in vectors)
    names = trained + sorted(vectors.keys() - set(trained))
    column = {name: at for at, name in enumerate(names)}
    cells = [
        (term.value, 2 * row + term.is_reversed, column[term.name])
        for row, (terms, _, _) in enumerate(taught)
        for term in terms
        if term.name in column
    ]
    values, rows, columns = zip(*cells, strict=True)
    matrix = csr_matrix((values, (rows, columns)), (2 * len(taught), len(names)), np.float32)
    meaning = np.zeros(
        (len(names), 2, WIDTH), np.float32
    )  # a word's vector has other weights when it is nearby
    for name, vector in vectors.items():
        meaning[column[name], int(name.startswith(NEAR))] = VECTOR_SCALE * vector
    meaning = meaning.reshape(len(names), -1)
    used = np.unique(columns)
    matrix, used_meaning = matrix[:, used], meaning[used]
    truth = np.zeros((len(taught), len(SIDES), len(VALENCES)), np.float32)
    for row, (_, side, valence) in enumerate(taught):
        truth[row, SIDES.index(side), VALENCES.index(valence)] = 1
    # Beside its weight for each output, a feature has one for both poles of each dimension.
    outputs = np.eye(len(OPPOSITE), dtype=np.float32)
    basis = np.vstack([outputs, (outputs + outputs[OPPOSITE])[: len(SIDES) - 1 : 2]])

    def unpacked(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        pairs, rest = np.split(flat.astype(np.float32), [truth[0].size])
        own, by_meaning = np.split(rest.reshape(-1, len(basis)) @ basis, [len(trained)])
        return pairs.reshape(truth[0].shape), own, by_meaning

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        pairs, own, by_meaning = unpacked(flat)
        weights = used_meaning @ by_meaning
        weights[: len(trained)] += own
        sums = matrix @ weights
        scores = sums[::2] + sums[1::2, OPPOSITE]
        chances = softmax(scores[:, : len(SIDES), None] + scores[:, None, len(SIDES) :] + pairs, axis=(1, 2))
        errors = np.hstack([(chances - truth).sum(axis=2), (chances - truth).sum(axis=1)])
        slopes = matrix.T @ np.stack([errors, errors[:, OPPOSITE]], axis=1).reshape(sums.shape)
        slopes = np.vstack([slopes[: len(trained)], used_meaning.T @ slopes]) @ basis.T
        gradient = np.concatenate([(chances - truth).sum(axis=0).ravel(), slopes.ravel()])
        misfit = -np.log(chances[truth > 0] + 1e-12).sum(dtype=float)
        return misfit + PENALTY * flat @ flat / 2, gradient + PENALTY * flat

    start = np.zeros(truth[0].size + (len(trained) + meaning.shape[1]) * len(basis))
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100, "maxcor": 5})
    pairs, own, by_meaning = unpacked(best.x)
    weights = meaning @ by_meaning
    weights[: len(trained)] += own
    return names, weights, pairs


def fit(texts: Sequence[Marked], lists: Lists, vectors: dict[str, np.ndarray]) -> Weights:
    features = ContentFeatures(lists, vectors)
    taught = [lesson for text in texts for each in text.sentences() for lesson in lessons(*each, features)]
    names, meanings, pairs = fit_meanings([*taught, *listed_lessons(features)], vectors)
    return Weights(
        fit_phrases(texts, features, vectors), {name: at for at, name in enumerate(names)}, meanings, pairs
    )


def save(weights: Weights, lists: Lists, folder: Path) -> None:
    def steps(values: np.ndarray) -> np.ndarray:
        return np.round(values / STEP).clip(-127, 127).astype(np.int8)

    arrays = {
        "phrase_names": np.frombuffer("\n".join(weights.phrases).encode(), np.uint8),
        "phrase_weights": steps(np.array(list(weights.phrases.values()))),
        "names": np.frombuffer("\n".join(weights.rows).encode(), np.uint8),
        "meanings": steps(weights.meanings),
        "pairs": steps(weights.pairs),
    }
    words = {name: sorted(entries) for name, entries in sorted(lists.items())}
    write_model(folder, "content", SELF_BELIEF, {"step": STEP, "words": words}, arrays)


def held_out_figures(texts: Sequence[Marked], weights: Weights, lists: Lists) -> dict[str, float]:
    """How well the models describe the sentences that are marked as holding a belief."""

    class Trial(Content):
        features = ContentFeatures(lists, weights.rows)

    Trial.weights = weights
    trial = Trial.__new__(Trial)
    sentences = [each for text in texts for each in text.sentences() if each[1]]
    return content_figures((marks, trial.find(sentence, "", "")) for sentence, marks in sentences)


@click.command(help=__doc__)
@click.argument("data", type=FOLDER)
@click.option("--held-out", is_flag=True, help="Save nothing, and score a fifth of the training texts.")
def main(data: Path, held_out: bool) -> None:
    texts, lists = training_texts(data), word_lists()
    vectors = word_vectors([*(text.text for text in texts), *unlabelled_texts(data)], lists)
    weights = fit([text for text in texts if not (held_out and text.is_held_out)], lists, vectors)
    if held_out:
        click.echo(held_out_figures([text for text in texts if text.is_held_out], weights, lists))
    else:
        save(weights, lists, shipped_folder())


if __name__ == "__main__":
    main()
