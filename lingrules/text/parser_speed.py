"""What makes our own copy of a spaCy pipeline quicker. Its annotations stay the same."""

from spacy.language import Language
from spacy.matcher import Matcher
from spacy.pipeline import AttributeRuler, Lemmatizer
from spacy.tokens import Doc, Span, Token
from thinc.api import Model, NumpyOps

_MOST_ENTRIES = 30_000
_KNOWN_FROM_KEY = {"LOWER", "TAG", "DEP", "IS_SPACE"}


def multiply_with_numpy(nlp: Language) -> None:
    """NumPy multiplies matrices faster than the library that spaCy comes with."""
    ops = NumpyOps(use_blis=False)
    models = (getattr(component, "model", None) for _, component in nlp.pipeline)
    for layer in (layer for model in models if isinstance(model, Model) for layer in model.walk()):
        if type(layer.ops) is NumpyOps:  # not a GPU's, nor Apple's
            layer.ops = ops


def add_caches(nlp: Language) -> None:
    """Two components work out each token afresh, though a few thousand tokens make up most of any text."""
    for _, component in nlp.pipeline:
        if isinstance(component, AttributeRuler):
            component.match = _CachedMatches(component)  # type: ignore[method-assign]
        elif isinstance(component, Lemmatizer) and component.mode == "rule":
            component.lemmatize = _CachedLemmas(component)


class _CachedMatches:
    """`AttributeRuler.match`, which remembers what the patterns of a single token match."""

    def __init__(self, ruler: AttributeRuler) -> None:
        self._single, self._others = Matcher(ruler.vocab), Matcher(ruler.vocab)
        self._numbers: dict[int, int] = {}  # of the rules, by their matches' ids
        self._known: dict[tuple[int, ...], list[int]] = {}
        for number in range(len(ruler.attrs)):
            self._numbers[ruler.vocab.strings[str(number)]] = number
            for pattern in ruler.matcher.get(str(number))[1]:
                is_single = len(pattern) == 1 and pattern[0].keys() <= _KNOWN_FROM_KEY
                (self._single if is_single else self._others).add(str(number), [pattern])

    def __call__(self, doc: Doc) -> list[tuple[int, int, int, int]]:
        if len(self._known) > _MOST_ENTRIES:
            self._known.clear()
        found = _matches(self._others, doc)
        for at, key in enumerate(map(tuple, doc.to_array(["LOWER", "TAG", "DEP"]).tolist())):
            if key not in self._known:
                self._known[key] = [rule for rule, _, _ in _matches(self._single, doc[at : at + 1])]
            found += [(rule, at, at + 1) for rule in self._known[key]]
        return sorted((self._numbers[rule], rule, start, end) for rule, start, end in found)


def _matches(matcher: Matcher, tokens: Doc | Span) -> list[tuple[int, int, int]]:
    return matcher(tokens, allow_missing=True) if len(matcher) else []


class _CachedLemmas:
    """`Lemmatizer.rule_lemmatize`, whose own cache leaves out most tokens and is never emptied."""

    def __init__(self, lemmatizer: Lemmatizer) -> None:
        self._lemmatizer = lemmatizer

    def __call__(self, token: Token) -> list[str]:
        known, key = self._lemmatizer.cache, (token.orth, token.pos, token.morph.key)  # type: ignore[attr-defined]
        if key not in known:
            if len(known) > _MOST_ENTRIES:
                known.clear()
            known[key] = self._lemmatizer.rule_lemmatize(token)
        return known[key]
