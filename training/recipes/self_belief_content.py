"""The content model: which words state a belief, and its valence, dimension and pole."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
import yaml

from lingrules.beliefs.content_features import NEAR, SIDES
from lingrules.beliefs.traits import TRAIT_LISTS
from lingrules.beliefs.words import Lists, plain_lists
from lingrules.linear.content_training import TrainedContent, train_content
from lingrules.linear.vectors import word_vectors
from lingrules.rules.rulebook import load_rulebook
from lingrules.rules.word_lists import negators
from lingrules.tasks import LEXICONS, SELF_BELIEF
from lingrules.text.segments import WORD, lowered
from training.texts import MIN_COUNT, Texts

NUMBER = 2  # a released content model never changes, since saved models name it
SUMMARY = """Two small logistic models. One picks the phrases that state a belief, and one weighs their words
for its valence, dimension and pole. The word lists of lingrules/lexicons/self_belief/content.yaml settle the
traits that they name. Besides the texts below, they learn from the marked sentences of training/labels."""
LIMITS = "A dimension says what a statement is about. It is no score on a personality scale."
_COMMON = 60  # how many texts a word must be in to count when it is only nearby


def make(_name: str, texts: Texts) -> TrainedContent:
    marked = texts.further.subset(row for row, each in enumerate(texts.further.examples) if each.marks)
    dataset, lists = texts.real + texts.synthetic + marked, word_lists()
    return train_content(dataset, lists, _vectors([*dataset.texts, *texts.unlabelled], lists), MIN_COUNT)


def word_lists() -> Lists:
    source = yaml.safe_load((LEXICONS / "self_belief" / "content.yaml").read_bytes())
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
        lists[side] |= {form for entry in entries.split(",") for form in _conjugated(entry.strip())}
    return plain_lists(lists | {name: words[name] for name in TRAIT_LISTS})


def _conjugated(idiom: str) -> list[str]:
    """An idiom that starts with a verb, in the spellings that its -s and -ing forms may have."""
    verb, rest = idiom.split(" ", 1)
    third = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + "e" * verb.endswith(("o", "s", "sh", "ch")) + "s"
    stems = (verb.removesuffix("e"), verb, verb + verb[-1])
    return [f"{form} {rest}" for form in (verb, third, *(f"{stem}ing" for stem in stems))]


def _vectors(texts: Iterable[str], lists: Lists) -> dict[str, np.ndarray]:
    """Those of the listed words and of the words in enough texts. The common ones also count nearby."""
    counts, (rows, matrix) = (
        Counter(w for text in texts for w in set(WORD.findall(lowered(text)))),
        word_vectors(),
    )
    wanted = {word for word, count in counts.items() if count >= 2 * MIN_COUNT}.union(*lists.values())
    found = {word: matrix[rows[word]] for word in sorted(wanted & rows.keys())}
    return found | {NEAR + word: vector for word, vector in found.items() if counts[word] >= _COMMON}
