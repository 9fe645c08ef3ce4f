"""A quick test for text that is plainly not English."""

import re
import warnings
from collections.abc import Iterable

_ENGLISH = frozenset(
    "the and of to is it that you for this with are was have not but be they my i i'm what your at".split()
)
# Common words of Spanish, Portuguese, French, Italian, German, Dutch, Swedish, Polish, Turkish and Malay.
_FOREIGN = frozenset(
    """el la los las que y en un una es soy muy pero por para como del yo estoy de se lo mi
    eu sou uma não muito mas em os um meu je suis les des une est et pas très mais dans pour qui du le
    il di che sono non molto della questo ich bin und der das ist nicht ein eine sehr mit zu auf aber
    ik het een niet van zijn heel jag är och att det inte jestem nie się jest bardzo bir ve çok değil
    saya yang tidak dan ini aku""".split()
)
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_LATIN = re.compile("[A-Za-z]")


def looks_foreign(text: str) -> bool:
    """Whether the text is mostly in another script, or has more foreign than English function words."""
    start = text[:300]
    if not start.isascii() and len(_OTHER_SCRIPT.findall(start)) > max(3, len(_LATIN.findall(start))):
        return True
    words = start.lower().split()
    foreign = len(_FOREIGN.intersection(words))
    return foreign >= 2 and foreign > 2 * len(_ENGLISH.intersection(words))


def count_foreign(texts: Iterable[str | None]) -> int:
    return sum(map(looks_foreign, filter(None, texts)))


def warn_of_foreign(count: int) -> None:
    if count:
        texts = "1 text does" if count == 1 else f"{count:,} texts do"
        warnings.warn(f"{texts} not look like English. The models read English only.", stacklevel=3)
