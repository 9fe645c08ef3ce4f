"""Words from VerbNet and WordNet. nltk is imported on first need, and nothing here downloads."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from lingrules.errors import LingrulesError, UsageError, suggest

VERBNET, WORDNET = "verbnet3", "wordnet"  # as nltk's data calls them
PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
_CREDITS = {
    VERBNET: "From VerbNet 3.3, copyright University of Colorado.",
    WORDNET: "From WordNet 3.0, copyright Princeton University.",
}


class WordGroup(NamedTuple):
    """A class of VerbNet, or a sense in WordNet."""

    corpus: str
    name: str
    words: list[str]
    meaning: str = ""


def data_folder() -> Path:
    """Where fetched corpora are kept. nltk's own folders, and NLTK_DATA, are searched first."""
    return user_cache_path("lingrules") / "nltk_data"


def find_corpus(name: str) -> Any:
    """nltk's pointer to the corpus, or None if it is not on this machine."""
    import nltk

    if (folder := str(data_folder())) not in nltk.data.path:
        nltk.data.path.append(folder)
    for resource in (f"corpora/{name}", f"corpora/{name}.zip/{name}/"):
        try:
            return nltk.data.find(resource)
        except LookupError:
            continue
    return None


def verb_classes(names: Iterable[str]) -> list[WordGroup]:
    """Each class with its subclasses' verbs. `admire-31.2`, `31.2` and `admire` name the same one."""
    from nltk.corpus.reader import VerbnetCorpusReader

    verbnet = VerbnetCorpusReader(_corpus(VERBNET), r"(?!\.).*\.xml")
    classes = [_class_named(verbnet, name.strip().lower()) for name in names]
    return [
        WordGroup(VERBNET, name, _plain(verb.get("name") for verb in verbnet.vnclass(name).iter("MEMBER")))
        for name in classes
    ]


def related_words(seeds: Iterable[str], steps: int = 0, part_of_speech: str | None = None) -> list[WordGroup]:
    """The senses of each seed, which is a word or a sense such as `grateful.a.01`.

    Each step adds the narrower senses of nouns and verbs, and the adjectives that are like an adjective.
    """
    from nltk.corpus.reader import WordNetCorpusReader

    with warnings.catch_warnings(action="ignore"):  # that other languages are missing
        wordnet = WordNetCorpusReader(_corpus(WORDNET), None)
    found = {seed: _senses(wordnet, seed, PARTS_OF_SPEECH.get(part_of_speech or "")) for seed in seeds}
    if unknown := [seed for seed, senses in found.items() if not senses]:
        message = f"WordNet has no {part_of_speech or 'entry'} for: {', '.join(unknown)}."
        if len(unknown) == len(found):
            raise LingrulesError(f"{message} Check the spelling, or try other words.")
        warnings.warn(message, stacklevel=2)
    senses = dict.fromkeys(near for own in found.values() for sense in own for near in _near(sense, steps))
    return [WordGroup(WORDNET, s.name(), _plain(s.lemma_names()), s.definition()) for s in senses]


def as_word_list(groups: Iterable[WordGroup], own: Iterable[str] = ()) -> str:
    """The text of a word list: the user's own words, then a block of new ones for each class or sense."""
    seen, blocks = dict.fromkeys(own), []
    credits: dict[str, None] = {}
    if seen:
        blocks.append(["# Your own words", *seen])
    for corpus, name, words, meaning in groups:
        if new := [word for word in words if word not in seen]:
            seen |= dict.fromkeys(new)
            credits[f"# {_CREDITS[corpus]}"] = None
            blocks.append([f"# {name}: {meaning}".removesuffix(": "), *new])
    return "\n\n".join("\n".join(block) for block in (list(credits), *blocks) if block) + "\n"


def _corpus(name: str) -> Any:
    if (root := find_corpus(name)) is None:
        raise LingrulesError(
            f"nltk's corpus {name!r} is not installed. Run `python -m nltk.downloader {name}`."
        )
    return root


def _class_named(verbnet: Any, name: str) -> str:
    known = verbnet.classids()
    tops = [each for each in known if each.count("-") == 1]
    fitting = [each for each in known if name in (each.lower(), each.partition("-")[2])]
    fitting = fitting or [each for each in tops if name == each.partition("-")[0]]
    if len(fitting) == 1:
        return fitting[0]
    if near := fitting or verbnet.classids(lemma=name.replace(" ", "_")):
        raise UsageError(f"{name!r} does not name one class of VerbNet. Choose from: {', '.join(near)}.")
    hint = suggest(name, tops)
    hint = hint if hint.endswith("?") else "Give a verb instead, to see the classes that hold it."
    raise UsageError(f"VerbNet has no class {name!r}. {hint}")


def _senses(wordnet: Any, seed: str, pos: str | None) -> list[Any]:
    from nltk.corpus.reader.wordnet import WordNetError

    entry = "_".join(seed.lower().split())
    try:
        return wordnet.synsets(entry, pos) or [wordnet.synset(entry)]
    except (WordNetError, ValueError, LookupError):
        return []


def _near(sense: Any, steps: int) -> Iterator[Any]:
    yield sense
    if steps:
        # A satellite adjective is "similar" only to its head, which is broader.
        for narrower in sorted(sense.hyponyms() + (sense.similar_tos() if sense.pos() == "a" else [])):
            yield from _near(narrower, steps - 1)


def _plain(names: Iterable[str]) -> list[str]:
    """Entries as a word list spells them. One with a comma would read as two."""
    return sorted({name.replace("_", " ").lower().lstrip("?") for name in names if "," not in name})
