"""What a belief says: its words, negation, valence, dimension and pole.

Word lists settle the traits that they name. Two small logistic models do the rest: one picks the phrases that
state a belief, and one weighs their words.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lingrules.beliefs.content_features import CORRECTIONS, NEAR, SIDES, SIGNS, ContentFeatures, Term
from lingrules.beliefs.traits import TRAIT_LISTS, Phrase, Word
from lingrules.beliefs.words import Lists, plain_lists
from lingrules.core import Belief
from lingrules.errors import LingrulesError
from lingrules.models.storage import MODEL_FILE, SHIPPED_MODELS, read_model
from lingrules.text.segments import lowered

_SHIPPED = "self_belief-content-"
VALENCES = (1, 0, -1)
# A feature has a weight for each side and each valence. Reversing it swaps them in this order.
OPPOSITE = [
    *(side ^ 1 for side in range(len(SIDES) - 1)),
    len(SIDES) - 1,
    *(len(SIDES) + v for v in (2, 1, 0)),
]
_LIKELY = 0.5  # the log odds from which a further phrase is a belief
_CLEAR = 0.3  # the probability that a dimension needs
_NO_WORDS = "No words of the sentence say what is believed."


class Weights(NamedTuple):
    """The two models."""

    phrases: dict[str, float]  # what each feature adds to the log odds that a phrase states a belief
    rows: dict[str, int]  # each feature's row in `meanings`
    meanings: np.ndarray
    pairs: np.ndarray  # how well each side goes with each valence


def shipped_folder(number: int) -> Path:
    return SHIPPED_MODELS / f"{_SHIPPED}{number}"


@cache
def newest() -> int:
    """A released content model never changes. A better one gets the next number, and ships beside it."""
    return max(int(folder.name.removeprefix(_SHIPPED)) for folder in SHIPPED_MODELS.glob(f"{_SHIPPED}*"))


@cache
def _shipped(number: int) -> tuple[Lists, Weights]:
    saved = read_model(shipped_folder(number))
    arrays, step = saved.arrays, saved.config["step"]
    phrases, names = (arrays[key].tobytes().decode().split("\n") for key in ("phrase_names", "names"))
    weights = Weights(
        dict(zip(phrases, (arrays["phrase_weights"] * step).tolist(), strict=True)),
        dict(zip(names, range(len(names)), strict=True)),
        arrays["meanings"] * np.float32(step),
        arrays["pairs"] * step,
    )
    return {name: frozenset(entries) for name, entries in saved.config["words"].items()}, weights


class Content:
    """Finds and describes the beliefs of a sentence. The models are read when the first belief needs them.

    The trait and valence lists among `words`, which are a labeller's own, replace the content model's.
    """

    def __init__(self, words: Lists | None = None, number: int | None = None) -> None:
        self.number = number or newest()
        if not (shipped_folder(self.number) / MODEL_FILE).is_file():
            raise LingrulesError(f"This lingrules has no content model {number}. Upgrade lingrules.")
        self._own = {name: words[name] for name in TRAIT_LISTS if name in words} if words else {}

    @cached_property
    def features(self) -> ContentFeatures:
        lists, weights = _shipped(self.number)
        own = plain_lists(self._own)
        rated = {name: entries - lists[name] for name, entries in own.items() if name in SIGNS}  # by the user
        overruled = {name: lists[name].difference(*rated.values()) for name in CORRECTIONS if name in lists}
        overruled["negative"] = own.get("negative", lists["negative"]) - (
            rated.get("positive", frozenset()) - rated.get("negative", frozenset())
        )
        return ContentFeatures({**lists, **own, **overruled}, weights.rows)

    @property
    def weights(self) -> Weights:
        return _shipped(self.number)[1]

    def find(self, sentence: str, label: str, rule: str, offset: int = 0) -> tuple[Belief, ...]:
        """The beliefs of a sentence that holds one: its likeliest phrase, and any other likely one."""
        text = lowered(sentence)
        words, phrases = self.features.read(text)
        if not phrases:
            return (Belief(label, "", False, 0, rule, offset, offset + len(text), "other", "", _NO_WORDS),)
        chosen = phrases
        if len(phrases) > 1:
            weight = self.weights.phrases.get
            odds = [sum(filter(None, map(weight, names))) for names in self.features.of_phrases(phrases)]
            least = min(max(odds), _LIKELY)
            chosen = [phrase for phrase, own in zip(phrases, odds, strict=True) if own >= least]
        blank = Belief(label, "", False, 0, rule, 0, 0)
        return _shifted([self._described(_of_phrase(blank, p, text), words, phrases) for p in chosen], offset)

    def describe(self, sentence: str, beliefs: Sequence[Belief], offset: int = 0) -> tuple[Belief, ...]:
        """Add the meaning to beliefs whose words and negation are known. The sentence starts at `offset`."""
        text, beliefs = lowered(sentence), _shifted(beliefs, -offset)
        words, phrases = self.features.read(text)
        whole = self._whole(beliefs, text, phrases) if self.features.composes else beliefs
        return _shifted([self._described(belief, words, phrases) for belief in whole], offset)

    def _whole(self, beliefs: Sequence[Belief], text: str, phrases: list[Phrase]) -> list[Belief]:
        """Words that no list knows as a trait give way to the phrase that they are a part of, or lead to."""
        whole, features = {}, self.features
        for belief in beliefs:
            at = bisect_right(phrases, belief.start, key=lambda phrase: phrase.trait[-1].end)
            phrase = phrases[at] if at < len(phrases) else None
            if phrase and (phrase.trait[0].start < belief.end or features.is_link(belief.trait)):
                further = {w.text for w in phrase.trait if not belief.start <= w.start < belief.end}
                is_long = " " in belief.trait and further <= {"have", "a", "an"}
                if features.is_graded(phrase) or not (is_long or features.is_trait(belief.trait)):
                    belief = _of_phrase(belief, phrase, text)
            whole[belief.start] = belief
        return list(whole.values())

    def _described(self, belief: Belief, words: list[Word], phrases: list[Phrase]) -> Belief:
        said = self.features.of_belief(belief, words, phrases)
        terms = [term for term in said.terms if term.name in self.weights.rows]
        weights = self.weights.meanings[[self.weights.rows[term.name] for term in terms]]
        weights = np.where([[term.is_reversed] for term in terms], weights[:, OPPOSITE], weights)
        weights *= np.array([[term.value] for term in terms], np.float32)
        scores = weights.sum(axis=0)
        joint = scores[: len(SIDES), None] + scores[len(SIDES) :] + self.weights.pairs
        chances = np.exp(joint - joint.max())
        chances /= chances.sum()

        side_list, valence_list = self.features.sides.get(said.entry), self.features.signs.get(said.entry)
        if side_list:
            side = SIDES.index(side_list)
            side = OPPOSITE[side] if said.is_reversed else side
            why_side = f'"{said.entry}" is listed under {side_list}'
        elif (guess := _likeliest_side(chances.sum(axis=1))) is None:
            side, why_side = SIDES.index("other"), "no word speaks clearly for one"
            chances[side] = chances.sum(axis=0)
        else:
            side, why_side = guess, _heaviest(terms, weights[:, guess])
        if said.valence is not None:
            valence, why_valence = said.valence, said.why
        elif valence_list:
            valence = SIGNS[valence_list] * (-1 if said.is_reversed else 1)
            why_valence = f'"{said.entry}" is listed as {valence_list}'
        else:
            place = int(chances[side].argmax())
            valence, why_valence = VALENCES[place], _heaviest(terms, weights[:, len(SIDES) + place])
            if weights[:, len(SIDES) + place].max() <= 0:
                why_valence = "the usual one for that pole is taken"
        dimension, _, pole = SIDES[side].partition(" ")
        note = f"For the dimension, {why_side}. For the valence, {why_valence}."
        if said.turned_by:
            note += f" The sense is reversed by {', and again by '.join(said.turned_by)}."
        return belief._replace(valence=valence, dimension=dimension, pole=pole, note=note)


def _of_phrase(belief: Belief, phrase: Phrase, text: str) -> Belief:
    start, end = phrase.trait[0].start, phrase.trait[-1].end
    trait = " ".join(text[start:end].split())
    return belief._replace(trait=trait, negated=bool(phrase.negator), start=start, end=end)


def _shifted(beliefs: Sequence[Belief], by: int) -> tuple[Belief, ...]:
    return tuple(each._replace(start=each.start + by, end=each.end + by) if by else each for each in beliefs)


def _likeliest_side(chances: np.ndarray) -> int | None:
    """The likeliest dimension, and then its likelier pole. None if that would be a weak guess."""
    dimensions = np.add.reduceat(chances, range(0, len(SIDES), 2))
    first = 2 * int(dimensions.argmax())
    return first + int(chances[first : first + 2].argmax()) if dimensions.max() >= _CLEAR else None


def _heaviest(terms: list[Term], weights: np.ndarray) -> str:
    totals: dict[str, float] = defaultdict(float)
    for term, weight in zip(terms, weights.tolist(), strict=True):
        totals[_in_words(term.name) + " reversed" * term.is_reversed] += weight
    best = sorted(totals, key=totals.__getitem__, reverse=True)[:2]
    found = " and ".join(f"{name} ({totals[name]:+.1f})" for name in best if totals[name] > 0)
    return f"most weight comes from {found}" if found else "no word speaks for anything else"


def _in_words(feature: str) -> str:
    if feature.startswith(NEAR):
        return f"{_in_words(feature.removeprefix(NEAR))} nearby"
    match feature.split(": ", 1):
        case ["list", name]:
            return f"a word listed under {name}"
        case ["after", word]:
            return f'standing after "{word}"'
    words = feature.removeprefix("<start> + ").replace(" + ", " ")
    return {"(intercept)": "what is usual", "(reversed)": "the reversal"}.get(feature, f'"{words}"')
