"""Train a content model from marked beliefs: which phrase states one, and its valence, dimension and pole."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from lingrules.beliefs.content import OPPOSITE, VALENCES, Weights
from lingrules.beliefs.content_features import NEAR, SIDES, SIGNS, ContentFeatures, Term
from lingrules.beliefs.words import Lists
from lingrules.core import Belief
from lingrules.linear.solver import Meanings, View, solve
from lingrules.linear.vocabulary import Vocabulary
from lingrules.models.lessons import marked_sentences
from lingrules.models.storage import write_model
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Mark
from lingrules.text.segments import lowered

_PHRASE_STRENGTH, _MEANING_STRENGTH, _VECTOR_SCALE = 0.2, 0.6, 2.5
_STEP = 0.1  # weights are stored as multiples of this
_NO_BELIEF = "(no belief)"  # takes up the base rate of the sentences that have none, and is then dropped
_Vectors = Mapping[str, np.ndarray]
_Sentences = Sequence[tuple[str, list[Mark]]]


class TrainedContent(NamedTuple):
    lists: Lists
    weights: Weights
    sentences: int

    def save(self, folder: Path) -> None:
        def steps(values: np.ndarray) -> np.ndarray:
            return np.round(values / _STEP).clip(-127, 127).astype(np.int8)

        phrases, rows, meanings, pairs = self.weights
        arrays = {
            "phrase_names": np.frombuffer("\n".join(phrases).encode(), np.uint8),
            "phrase_weights": steps(np.array(list(phrases.values()))),
            "names": np.frombuffer("\n".join(rows).encode(), np.uint8),
            "meanings": steps(meanings),
            "pairs": steps(pairs),
        }
        words = {name: sorted(entries) for name, entries in sorted(self.lists.items())}
        write_model(folder, "content", SELF_BELIEF, {"step": _STEP, "words": words}, arrays)


def train_content(dataset: Dataset, lists: Lists, vectors: _Vectors, min_count: int) -> TrainedContent:
    """`vectors` has the features that get a weight from their word, even if no marked belief has them."""
    features = ContentFeatures(lists, vectors)
    sentences = [sentence for example in dataset.examples for sentence in marked_sentences(example)]
    listed = [
        (entry, [Mark(0, len(entry), valence=SIGNS[features.signs[entry]], dimension=side)])
        for entry, side in sorted(features.sides.items())
        if entry in features.signs
    ]
    phrases = _fit_phrases(sentences, features, vectors, 2 * min_count)
    weights = Weights(phrases, *_fit_meanings([*sentences, *listed], features, vectors, min_count))
    return TrainedContent(lists, weights, len(sentences))


def _fit_phrases(
    sentences: _Sentences, features: ContentFeatures, vectors: _Vectors, least: int
) -> dict[str, float]:
    rows: list[list[str]] = []
    truth = []
    for sentence, marks in sentences:
        if len(phrases := features.read(lowered(sentence))[1]) > 1:
            rows += ([*names, *[_NO_BELIEF] * (not marks)] for names in features.of_phrases(phrases))
            truth += [[any(m.overlap(p.trait[0].start, p.trait[-1].end) for m in marks)] for p in phrases]
    vectors = {name: vector for name, vector in vectors.items() if not name.startswith(NEAR)}
    names, scales = _names([set(row) for row in rows], vectors, least)
    counted = Vocabulary(names, False, np.zeros(len(names))).rows(rows)
    view = View(csr_matrix(tuple(counted), (len(rows), len(names))), np.eye(1))
    counts, meanings = np.full(len(rows), _PHRASE_STRENGTH), _meanings(names, vectors)
    fit = solve([view], np.array(truth), counts, scales, meanings, exclusive=False)
    weights = dict(zip(names, fit.weights[:, 0].tolist(), strict=True))
    weights["(intercept)"] += fit.intercepts[0]
    return {
        name: weight for name, weight in weights.items() if abs(weight) > _STEP / 2 and name != _NO_BELIEF
    }


def _fit_meanings(
    sentences: _Sentences, features: ContentFeatures, vectors: _Vectors, least: int
) -> tuple[dict[str, int], np.ndarray, np.ndarray]:
    """One softmax over every pair of a side and a valence, in which a reversed feature's weights swap."""
    terms, marks = zip(*(lesson for each in sentences for lesson in _lessons(*each, features)), strict=True)
    names, scales = _names([{term.name for term in found} for found in terms], vectors, least)
    columns = {name: column for column, name in enumerate(names)}
    sides, valences = np.eye(len(SIDES)), np.eye(len(VALENCES))
    to_pairs = np.vstack([sides.repeat(len(VALENCES), axis=1), np.tile(valences, len(SIDES))])
    # Beside its weight for each side and valence, a feature has one for both poles of each dimension.
    outputs = np.eye(len(OPPOSITE))
    basis = np.vstack([outputs, (outputs + outputs[OPPOSITE])[: len(SIDES) - 1 : 2]])

    def view(is_reversed: bool) -> View:
        cells = [
            (term.value, row, columns[term.name])
            for row, found in enumerate(terms)
            for term in found
            if term.name in columns and term.is_reversed == is_reversed
        ]
        values, *places = zip(*cells, strict=True)
        mixing = (basis[:, OPPOSITE] if is_reversed else basis) @ to_pairs
        return View(csr_matrix((values, tuple(places)), (len(terms), len(names))), mixing)

    pairs = [
        SIDES.index(f"{m.dimension} {m.pole}".strip()) * len(VALENCES) + VALENCES.index(m.valence)
        for m in marks
    ]
    truth, counts = np.eye(to_pairs.shape[1])[pairs], np.full(len(terms), _MEANING_STRENGTH)
    fit = solve([view(False), view(True)], truth, counts, scales, _meanings(names, vectors), exclusive=True)
    return (
        columns,
        (fit.weights @ basis).astype(np.float32),
        (fit.intercepts - fit.intercepts.mean()).reshape(len(SIDES), -1),
    )


def _lessons(
    sentence: str, marks: list[Mark], features: ContentFeatures
) -> Iterator[tuple[list[Term], Mark]]:
    """Each mark is taught through the phrase that shares most with it, as that is what the model will see."""
    words, phrases = features.read(lowered(sentence)) if marks else ([], [])
    for mark in marks:
        if any(shared := [mark.overlap(phrase.trait[0].start, phrase.trait[-1].end) for phrase in phrases]):
            phrase = phrases[np.argmax(shared)]
            belief = Belief("", "", bool(phrase.negator), 0, "", phrase.trait[0].start, phrase.trait[-1].end)
            yield features.of_belief(belief, words, phrases).terms, mark


def _names(rows: list[set[str]], vectors: _Vectors, least: int) -> tuple[list[str], np.ndarray]:
    """The features, and for each whether it is common enough to have a weight of its own."""
    counts = Counter(name for row in rows for name in row)
    names = sorted({name for name, count in counts.items() if count >= least} | vectors.keys())
    return names, np.array([[counts[name] >= least] for name in names], float)


def _meanings(names: list[str], vectors: _Vectors) -> list[Meanings]:
    """A word's vector has other weights when the word is only nearby."""
    places = (
        [at for at, name in enumerate(names) if name in vectors and name.startswith(NEAR) == near]
        for near in (False, True)
    )
    return [
        Meanings(np.array(at), _VECTOR_SCALE * np.array([vectors[names[each]] for each in at]))
        for at in places
        if at
    ]
