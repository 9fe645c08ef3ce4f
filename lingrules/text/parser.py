"""The spaCy pipeline that self-belief models parse with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from lingrules.errors import LingrulesError

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

DEFAULT_PARSER = "en_core_web_sm"
_BATCH_CHARACTERS = 12_000  # bounds the parser's memory, and keeps its arrays in the processor's cache
_KEPT_WORDS = 20_000  # the first words stay in memory, since the tokenizer caches only such words
T = TypeVar("T")


def is_installed(name: str) -> bool:
    return Path(name, "config.cfg").is_file() or (name.isidentifier() and find_spec(name) is not None)


@cache
def load_parser(name: str) -> Language:
    """The named pipeline without its entity recogniser. Nothing is ever downloaded."""
    if not is_installed(name):
        option = "" if name == DEFAULT_PARSER else f" --parser {name}"
        raise LingrulesError(
            f"The spaCy pipeline {name!r} is not installed. Run `lingrules setup{option}`, "
            "or use the `fast` model, which needs no parser."
        )
    import spacy

    from lingrules.text.parser_speed import add_caches, multiply_with_numpy

    try:
        nlp = spacy.load(name, exclude=["ner", "senter"])
    except (OSError, ValueError, AttributeError, TypeError) as error:
        cause = str(error).strip().partition("\n")[0][:200]
        plugin = 'Run: pip install "spacy-curated-transformers>=0.2.2,<1"'
        fix = plugin if "curated_transformer" in cause else f"Install it again, or use {DEFAULT_PARSER}."
        raise LingrulesError(f"spaCy cannot load {name!r} ({cause}). {fix}") from error
    if nlp.lang != "en" or not any("token.dep" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
        raise LingrulesError(f"{name!r} is not an English pipeline with a parser. Try {DEFAULT_PARSER}.")
    add_caches(nlp)
    multiply_with_numpy(nlp)
    return nlp


def map_parsed(name: str, texts: Sequence[str], read: Callable[[list[Doc]], list[T]]) -> list[T]:
    """Parse the texts in batches, and gather what `read` returns for each doc.

    The docs and their words may be freed after each batch, so `read` must keep no spaCy object.
    """
    results: list[T] = []
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= _BATCH_CHARACTERS or end == len(texts):
            nlp = load_parser(name)
            with nullcontext() if len(nlp.vocab) < _KEPT_WORDS else nlp.memory_zone():
                results += read(list(nlp.pipe(texts[start:end], batch_size=end - start)))
            start, size = end, 0
    return results
