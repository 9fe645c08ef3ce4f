"""Build the trait and valence lists from trait_seeds.yaml and Hu and Liu's opinion lexicon.

Run with NLTK_DATA set to a folder that holds corpora/opinion_lexicon.
"""

from pathlib import Path

import yaml
from nltk.corpus import opinion_lexicon

HERE = Path(__file__).parent
Lists = dict[str, dict[str, set[str]]]  # by name, then by valence


def read_seeds() -> Lists:
    seeds = yaml.safe_load((HERE / "trait_seeds.yaml").read_text(encoding="utf-8"))
    return {
        name: {side: set(words.split()) for side, words in sides.items()} for name, sides in seeds.items()
    }


def write(name: str, words: set[str], source: str) -> None:
    lines = [f"# Built by lexicons/build/traits.py. {source}", *sorted(words)]
    (HERE.parent / "self_belief" / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    lists = read_seeds()
    for name in ("traits", "trait_nouns", "qualities"):
        write(name, set().union(*lists[name].values()), "Model-written (MIT).")
    seeded = {word for sides in lists.values() for words in sides.values() for word in words}
    credit = "Hu and Liu's opinion lexicon (CC BY 4.0), changed and extended: see README.md."
    for side in ("positive", "negative"):
        theirs = {word for word in getattr(opinion_lexicon, side)() if word.replace("-", "").isalpha()}
        ours = set().union(*(sides[side] for sides in lists.values()))
        write(side, (theirs - seeded) | ours, credit)


if __name__ == "__main__":
    main()
