"""Words from which the humility models should learn nothing."""

import re
from collections import Counter
from collections.abc import Iterable

from lingrules.beliefs.concreteness import load_concreteness
from lingrules.linear.readings import END
from lingrules.linear.text_features import common_lists
from lingrules.rules.rulebook import load_rulebook
from lingrules.rules.word_lists import read_words
from lingrules.tasks import HUMILITY, LEXICONS
from lingrules.tasks.dataset import Dataset
from lingrules.text.segments import WORD

_CONCRETE = 3.6  # on the scale from 1 to 5
_INFORMAL = ("laughter", "familiar_address")  # word lists that count only where a rule uses them


def proper_names(texts: Iterable[str]) -> set[str]:
    """Words such as forum members' names: they mostly have a capital, and are not in our dictionary."""
    inside = Counter(word for text in texts for word in re.findall(r"(?<=[a-z,] )[A-Za-z]\w+", text))
    names = {word.lower() for word in inside if word.istitle() and inside[word] > inside[word.lower()]}
    return names - {*load_concreteness().ratings} - _listed()


def stanceless_words(dataset: Dataset) -> set[str]:
    """Informal words, and concrete ones that seldom stand among the words that show a code."""
    anywhere, marked = Counter[str](), Counter[str]()
    for example in (each for each in dataset.examples if each.marks is not None):
        spans = (example.text[mark.start : mark.end] for mark in example.marks if mark.start is not None)
        anywhere.update(set(WORD.findall(example.text.lower())))
        marked.update(set(WORD.findall(" ".join(spans).lower())))
    ratings, usual = load_concreteness().ratings, marked.total() / anywhere.total()
    concrete = {
        word + s for word, rating in ratings.items() if rating > _CONCRETE for s in ("", "s")
    } - _listed()
    seldom = {word for word in concrete if marked[word] <= max(2, 1.5 * usual * anywhere[word])}
    informal = ({f"<{name}>", *load_rulebook(HUMILITY).words[name]} for name in _INFORMAL)
    return seldom.union([END, "<negated>", "<reported>"], *informal)


def _listed() -> set[str]:
    lists = [*load_rulebook(HUMILITY).words.values(), *common_lists()["classes"].values()]
    return {"people"}.union(read_words(LEXICONS / "study" / "stop_words.txt"), *lists)
