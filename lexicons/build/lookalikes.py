"""List the real words that resemble a trait, so that "homey" is not read as a misspelt "homely".

A word is real if it is a stop word, or a form of a word in WordNet 3.0, which en_core_web_sm's
lemmatizer holds. Run this after adding traits.
"""

from pathlib import Path

import spacy

from lingrules.beliefs.clauses.spelling import Speller
from lingrules.beliefs.words import plain_lists
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import SELF_BELIEF

FOLDER = Path(__file__).parents[1] / "self_belief"
HEADER = "# Built by lexicons/build/lookalikes.py from WordNet 3.0. See README.md."


def main() -> None:
    nlp = spacy.load("en_core_web_sm")
    tables = nlp.get_pipe("lemmatizer").lookups
    index, irregular, endings = (tables.get_table(f"lemma_{name}") for name in ("index", "exc", "rules"))
    rows = (FOLDER / "concreteness.tsv").read_text(encoding="utf-8").splitlines()
    common = {row.partition("\t")[0] for row in rows}
    real = {*nlp.Defaults.stop_words, *index["adj"]}
    for kind in ("adj", "adv", "noun", "verb"):
        lemmas = {*index[kind], *irregular[kind]}
        rules = [("", ""), *endings.get(kind, ())]
        real |= {
            word
            for word in common
            if any(word.endswith(old) and word.removesuffix(old) + new in lemmas for old, new in rules)
        }
    speller = Speller(plain_lists(load_rulebook(SELF_BELIEF).words), frozenset())
    found = sorted(word for word in real if word.isalpha() and speller.nearest(word) not in (None, word))
    (FOLDER / "lookalikes.txt").write_text("\n".join([HEADER, *found]) + "\n", encoding="utf-8")
    print(f"lookalikes: {len(found)} words")


if __name__ == "__main__":
    main()
