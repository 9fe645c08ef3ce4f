"""A `verb` condition is tested on lemmas, so an inflected form in a user's rule could never match."""

from collections.abc import Sequence

from lingrules.core import Rule
from lingrules.errors import LingrulesError
from lingrules.text.parser import load_parser


def check_lemmas(verbs: Sequence[tuple[Rule, frozenset[str]]], parser: str) -> None:
    """Look each verb up in the tables of the parser's lemmatizer, if it is installed and has them."""
    if not verbs:
        return
    try:
        tables = load_parser(parser).get_pipe("lemmatizer").lookups  # type: ignore[attr-defined]
        index, irregular, endings = (
            tables.get_table(f"lemma_{name}")["verb"] for name in ("index", "exc", "rules")
        )
    except (LingrulesError, KeyError, AttributeError):
        return
    known = set(index)

    def lemma(entry: str) -> str:
        verb, space, particle = entry.partition(" ")
        regular = (verb.removesuffix(old) + new for old, new in endings if verb.endswith(old))
        forms = (verb, *irregular.get(verb, ()), *regular)
        return next(filter(known.__contains__, forms), verb) + space + particle

    for rule, entries in verbs:  # a list may serve other conditions too, so one lemma in it is enough
        if all(lemma(entry) != entry for entry in entries):
            entry = min(entries)
            rule.never_fires(
                f"`verb` is tested on lemmas, so {entry!r} never matches. Write {lemma(entry)!r}."
            )
