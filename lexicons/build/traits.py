"""Build the trait and valence lists.

The seeds in trait_seeds.yaml are model-written. `traits` adds the WordNet adjectives that a classifier on
en_core_web_lg's vectors takes for traits, and the valence lists add Hu and Liu's opinion lexicon.
Run with NLTK_DATA set to a folder that holds corpora/wordnet and corpora/opinion_lexicon.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import spacy
import yaml
from nltk.corpus import opinion_lexicon, wordnet
from sklearn.svm import SVC

HERE = Path(__file__).parent
FOLDER = HERE.parent / "self_belief"
VALENCE_MARGIN = 0.5  # a word that leans less than this to either side stays neutral
SIDES = ("positive", "negative")


class Vectors:
    def __init__(self) -> None:
        self.vocab = spacy.load("en_core_web_lg", enable=["attribute_ruler"]).vocab

    def of(self, words: Iterable[str]) -> tuple[list[str], np.ndarray]:
        """The words that have a vector, and those vectors at unit length."""
        known = [word for word in sorted(words) if self.vocab.has_vector(word)]
        rows = np.array([self.vocab.get_vector(word) for word in known])
        return known, rows / np.linalg.norm(rows, axis=1, keepdims=True)

    def margins(self, yes: set[str], no: set[str], candidates: set[str]) -> dict[str, float]:
        """How much more each candidate is like the `yes` words than the `no` words."""
        first, second = self.of(yes)[1], self.of(no)[1]
        classes = [1] * len(first) + [0] * len(second)
        model = SVC(C=0.5, class_weight="balanced").fit(np.vstack([first, second]), classes)
        words, rows = self.of(candidates)
        return dict(zip(words, model.decision_function(rows), strict=True))


def is_mainly_adjective(word: str) -> bool:
    kinds = [synset.pos() for synset in wordnet.synsets(word)]
    return 2 * sum(kind in "as" for kind in kinds) > len(kinds)


def write(name: str, words: set[str], source: str) -> None:
    lines = [f"# Built by lexicons/build/traits.py {source}. See README.md.", *sorted(words)]
    (FOLDER / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{name}: {len(words)} words")


def main() -> None:
    text = yaml.safe_load((HERE / "trait_seeds.yaml").read_text(encoding="utf-8"))
    seeds = {
        name: {side: set(words.split()) for side, words in sides.items()} for name, sides in text.items()
    }
    lists = {name: set().union(*sides.values()) for name, sides in seeds.items()}
    seeded = set().union(*lists.values())

    vectors = Vectors()
    adjectives = {word for word in wordnet.all_lemma_names("a") if word.replace("-", "").isalpha()}
    margins = vectors.margins(lists["traits"], adjectives - lists["traits"], adjectives - seeded)
    grown = {word for word, margin in margins.items() if margin > 0 and is_mainly_adjective(word)}
    write("traits", lists["traits"] | grown, "from model-written seeds (MIT) and WordNet 3.0")
    for name in ("trait_nouns", "qualities"):
        write(name, lists[name], "from model-written seeds (MIT)")

    rated = seeded - seeds["not_traits"]["unrated"]
    theirs = {
        side: {word for word in getattr(opinion_lexicon, side)() if word.replace("-", "").isalpha()} - rated
        for side in SIDES
    }
    unrated = grown.difference(*theirs.values())
    leanings = vectors.margins(*(seeds["traits"][side] for side in SIDES), unrated)
    for side, sign in zip(SIDES, (1, -1), strict=True):
        ours = set().union(*(sides.get(side, ()) for sides in seeds.values()))
        guessed = {word for word, margin in leanings.items() if sign * margin > VALENCE_MARGIN}
        write(side, theirs[side] | ours | guessed, "from Hu and Liu's opinion lexicon (CC BY 4.0), extended")


if __name__ == "__main__":
    main()
