"""The trait words of a sentence, found without a parser, for models that only give a label."""

from collections.abc import Iterator, Mapping

from lingrules.core import Belief
from lingrules.rules.word_lists import negators
from lingrules.text.segments import WORD

TRAIT_LISTS = ("traits", "trait_nouns", "qualities", "positive", "negative")
AUTHOR = frozenset(["i", "i'm", "i've", "i'd"])
_OTHERS = frozenset(
    "he she they you we he's she's they're you're we're it's that's is are isn't aren't".split()
)
_NEGATORS = negators("traits")
_PASSES_NEGATION = frozenset("think believe feel say like".split())  # "I don't think I'm kind"
_DEGREE = frozenset("kind pretty real super sort".split())  # "kind of lazy", "pretty shy"


def find_beliefs(text: str, label: str, rule: str, words: Mapping[str, frozenset[str]]) -> Iterator[Belief]:
    """A belief for each trait word that follows "I" within its clause. The text is in lower case."""
    traits, nouns, qualities, positive, negative = (words[name] for name in TRAIT_LISTS)
    matches = list(WORD.finditer(text))
    tokens = [match[0] for match in matches]
    of_author = negated = False
    for before, token, after, match in zip(["", *tokens], tokens, [*tokens[1:], ""], matches, strict=False):
        if token in AUTHOR:
            of_author, negated = True, negated and before in _PASSES_NEGATION
        elif token in _OTHERS:
            of_author = False
        elif token in ("but", "just", ";") and before != "not":
            negated = False
        elif token in _NEGATORS or token.endswith("n't"):
            negated = after not in ("only", "just")
        elif of_author and (token in traits or token in nouns or token in qualities):
            if token in _DEGREE and (after == "of" or after in traits):
                continue
            valence = (token in positive) - (token in negative)
            yield Belief(label, token, negated, -valence if negated else valence, rule, *match.span())
