"""The parse that a self-belief model reads: a doc's own where that will do, and else a private copy's."""

from collections.abc import Iterator, Sequence

from spacy.language import Language
from spacy.tokens import Doc

from lingrules.beliefs.sentences import FIRST_PERSON
from lingrules.errors import LingrulesError

_SOURCES = {"TAG": "tagger", "DEP": "parser", "POS": "attribute_ruler", "LEMMA": "lemmatizer"}
_ENCODERS = {"tok2vec", "transformer", "curated_transformer"}
_NEEDED = {*_ENCODERS, *_SOURCES.values(), "morphologizer", "trainable_lemmatizer"}
_SPLITTERS = {"senter", "sentencizer"}


def parses(nlp: Language, docs: Sequence[Doc], texts: Sequence[str]) -> list[Doc]:
    """A parsed doc for each cleaned text. `docs` hold the texts as they were written, and stay as they are.

    A copy is parsed if cleaning changed the text, if tokens were merged or split, or if a part of the parse
    is missing because its component is disabled or comes later.
    """
    factories = {name: nlp.get_pipe_meta(name).factory for name in nlp.component_names}
    can_parse = "parser" in factories.values()
    # Without its encoder a parser still runs, and gives nonsense.
    is_blind = any(factories[name] in _ENCODERS for name in nlp.disabled) and "parser" in nlp.pipe_names
    found, unparsed = [], []
    for doc, text in zip(docs, texts, strict=True):
        if can_parse and not FIRST_PERSON.search(text):  # no model reads its parse
            found.append(doc if doc.text == text else nlp.make_doc(text))
            continue
        copy = nlp.make_doc(text)
        has_words = _same_tokens(doc, copy) if can_parse else not any(" " in t.text.strip() for t in doc)
        if has_words and not is_blind and doc.text == text and not _missing(doc):
            found.append(doc)
        else:
            unparsed.append(len(found))
            found.append(copy)
    for at, copy in zip(unparsed, _parse(nlp, factories, [found[at] for at in unparsed]), strict=True):
        if missing := _missing(copy):
            raise LingrulesError(
                f"This self-belief model needs a parse, but the pipeline has no {', '.join(missing)}. "
                'Load one such as en_core_web_sm without excluding these, or use config={"model": "fast"}, '
                "which needs no parse."
            )
        found[at] = copy
    return found


def _parse(nlp: Language, factories: dict[str, str], docs: list[Doc]) -> Iterator[Doc]:
    parsed = iter(docs)
    for name, component in nlp.components if docs else ():
        if factories[name] in _NEEDED or (factories[name] in _SPLITTERS and name not in nlp.disabled):
            parsed = component.pipe(parsed)  # type: ignore[attr-defined]
    return parsed


def _same_tokens(doc: Doc, other: Doc) -> bool:
    return doc.to_array("ORTH").tobytes() == other.to_array("ORTH").tobytes()


def _missing(doc: Doc) -> list[str]:
    return [
        source for name, source in _SOURCES.items() if not doc.has_annotation(name, require_complete=True)
    ]
