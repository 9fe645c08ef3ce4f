"""Fit topics to the sentences that carry a label, and measure their use in another corpus."""

import logging
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_matrix

from lingrules import registry
from lingrules.errors import LingrulesError, UsageError, check_choice, require_extra
from lingrules.explanations.explanation import heaviest
from lingrules.linear.vectors import word_vectors
from lingrules.study.topics import corpus, factors
from lingrules.study.topics.corpus import ALL, Model, Texts
from lingrules.study.topics.model import TOP_WORDS, TopicModel, Topics, as_topic_model
from lingrules.study.topics.words import SHIPPED, Tokenizer, count_matrix, count_words
from lingrules.study.values.cells import column, identifiers, unit_of
from lingrules.study.values.people import steady_columns
from lingrules.tasks import TaskName, get_task

_SURVEY = {
    "topics": 10,
    "reduce_to": None,
    "iterations": 1000,
    "min_words": 1,
    "min_count": 2,
    "stop_words": SHIPPED / "stop_words.txt",
    "negation": True,
}
_PAPER = {
    "topics": 300,
    "reduce_to": 50,
    "iterations": 700,
    "min_words": 10,
    "min_count": 1,
    "stop_words": SHIPPED / "common_words.txt",
    "negation": False,
}
PRESETS: dict[str, dict[str, Any]] = {"survey": _SURVEY, "paper": _PAPER}
_DOCUMENTS_PER_TOPIC = 20  # a rule of thumb; the paper had 25 before its filters
_MEM_WORDS, _MEM_MIN_COUNT = 500, 5  # rarer words would each make a component of their own
logger = logging.getLogger(__name__)


def fit_topics(
    data: Texts,
    *,
    text_column: str | None = None,
    task: TaskName = "self_belief",
    keep: str | Iterable[str] | None = None,
    model: Model = None,
    method: str = "lda",
    preset: str = "survey",
    unit: str = "sentence",
    topics: int | None = None,
    reduce_to: int | None = None,
    iterations: int | None = None,
    min_words: int | None = None,
    min_count: int | None = None,
    stop_words: str | PathLike[str] | None = None,
    examples: int = 3,
    seed: int = 0,
    label_column: str | None = None,
    **options: Any,
) -> TopicModel:
    """Find the topics of the sentences that carry a label.

    Args:
        data: A DataFrame, a list of them, or any collection of texts.
        text_column: The column with the text. By default, the only likely one.
        task: `self_belief`, `humility` or a task's folder.
        keep: The labels whose sentences are used, or `all`. By default, the task's first label.
        model: The model that labels the sentences, as in `lingrules.label`.
        method: `lda`, or `mem` for the Meaning Extraction Method.
        preset: `survey` suits a few hundred answers, and `paper` follows the self-beliefs paper. It sets
            those of the numbers and stop words below that are left out.
        unit: `sentence`, or `text` to make one document of each text's kept sentences.
        topics: How many topics to fit (survey: 10; paper: 300).
        reduce_to: Merge LDA's topics into this many, by NMF (paper: 50).
        iterations: Of Gibbs sampling (survey: 1,000; paper: 700).
        min_words: Drop shorter sentences (paper: 10).
        min_count: Drop words found in fewer documents (survey: 2; paper: 1; `mem`: 5).
        stop_words: A file of words to leave out, one a line.
        examples: How many example sentences each topic gets.
        seed: The same seed gives the same topics on one kind of machine.
        label_column: Use the labels in this column, and run no model.
        **options: These go to the model, as in `lingrules.label`.
    """
    require_extra("study", "tomotopy", "statsmodels")
    check_choice("unit", unit, ("sentence", "text"))
    given = {"topics": topics, "reduce_to": reduce_to, "iterations": iterations}
    given |= {"min_words": min_words, "min_count": min_count}
    recipe = _recipe(preset, method, {name: value for name, value in given.items() if value is not None})
    stop_list = Path(stop_words or recipe["stop_words"])
    tokenizer = Tokenizer.from_file(stop_list, recipe["negation"])
    task = get_task(task)
    labels = corpus.parse_keep(task, keep)
    check_one_source(label_column, model, options)
    labeller = None if label_column or labels == [ALL] else corpus.as_labeller(task, model, options)

    found = []
    several = isinstance(data, list) and data and isinstance(data[0], pd.DataFrame)
    for part in data if several else [data]:
        frame, written = corpus.as_frame(part, text_column)
        if label_column:
            written = corpus.with_labels(frame, written, label_column, task, labels)
        found += corpus.by_text(frame, corpus.kept_sentences(written, labeller, labels))
    found = [[text for text in sentences if count_words(text) >= recipe["min_words"]] for sentences in found]
    if unit == "text":
        found = [[_join(sentences)] for sentences in found]
    texts = [text for sentences in found for text in sentences]
    documents = [tokenizer(text) for text in texts]
    vocabulary = _vocabulary(documents, method, recipe["min_count"])
    known = set(vocabulary)
    usable = [index for index, words in enumerate(documents) if not known.isdisjoint(words)]
    _check_size(len(usable), len(vocabulary), recipe, unit)
    counts = count_matrix((documents[index] for index in usable), vocabulary)
    if counts.nnz < 1.5 * len(usable):
        fix = "Try --unit text." if unit == "sentence" else "Keep more labels, or add text."
        warnings.warn(
            f"Most {unit}s have one usable word, but topics rest on words that meet. {fix}", stacklevel=2
        )
    logger.info(f"Fitting topics to {len(usable):,} {unit}s with {len(vocabulary):,} distinct words.")

    if method == "mem":
        fitted = factors.meaning_extraction(counts, recipe["topics"])
    else:
        fitted = factors.lda(counts, recipe["topics"], recipe["iterations"], recipe["reduce_to"], seed)
    fitted = fitted.largest_first()
    if missing := (recipe["reduce_to"] or recipe["topics"]) - len(fitted.shares):
        warnings.warn(f"{missing} of the topics came out empty, and are left out.", stacklevel=2)
    settings = recipe | {"stop_words": stop_list.name, "method": method, "preset": preset, "seed": seed}
    settings |= {"keep": labels, "unit": unit, "documents": len(usable)}
    settings |= {"model": labeller and labeller.name, "model_hash": labeller and labeller.describe()["hash"]}
    if label_column:
        settings |= {"label_column": label_column, "labelled_unit": unit_of(frame)}
    coherence = [factors.coherence(counts, heaviest(weights, TOP_WORDS)) for weights in fitted.weights]
    result = TopicModel(task, settings, tokenizer, vocabulary, fitted, coherence)
    result.examples = _examples(result, counts, [texts[index] for index in usable], examples)
    return result


def _recipe(preset: str, method: str, given: dict[str, int]) -> dict[str, Any]:
    check_choice("preset", preset, PRESETS)
    check_choice("method", method, ("lda", "mem"))
    for name, value in given.items():
        if value < (least := 2 if name in ("topics", "reduce_to") else 1):
            raise UsageError(f"`{name}` must be at least {least}.")
    recipe = dict(PRESETS[preset])
    if method == "mem":
        if given.keys() & {"reduce_to", "iterations"}:
            raise UsageError("--reduce-to and --iterations apply to LDA only. Leave them out.")
        recipe["topics"] = recipe["reduce_to"] or recipe["topics"]
        recipe |= {"reduce_to": None, "iterations": None, "min_count": _MEM_MIN_COUNT}
    recipe |= given
    if recipe["reduce_to"] and recipe["reduce_to"] >= recipe["topics"]:
        raise UsageError(
            f"Cannot reduce {recipe['topics']} topics to {recipe['reduce_to']}. Give a smaller --reduce-to."
        )
    return recipe


def _join(sentences: list[str]) -> str:
    """One text, with a stop after each sentence so that no negation runs on into the next."""
    return " ".join(text if text.endswith((".", "!", "?")) else f"{text};" for text in sentences)


def _vocabulary(documents: list[list[str]], method: str, min_count: int) -> list[str]:
    counts = Counter(word for words in documents for word in set(words))

    def is_private(word: str) -> bool:
        return counts[word] == 1 and word.removeprefix("not_") not in word_vectors().rows

    frequent = [word for word in counts if counts[word] >= min_count and not is_private(word)]
    frequent.sort(key=lambda word: (-counts[word], word))
    return frequent[:_MEM_WORDS] if method == "mem" else frequent


def _check_size(documents: int, words: int, recipe: dict[str, Any], unit: str) -> None:
    topics, advised = recipe["topics"], documents // _DOCUMENTS_PER_TOPIC
    fix = f"Ask for at most {advised} topics, add" if advised > 1 else "Add"
    fix += " text, or keep more of it (--keep all; --prompted if the answers are lists of traits)."
    have = f"{documents:,} usable {unit}s with {words:,} distinct words"
    if min(documents, words) < (recipe["reduce_to"] or topics):
        raise LingrulesError(f"{have} cannot give {topics} topics. {fix}")
    if advised < topics:
        warnings.warn(f"{have} are too little text for {topics} stable topics. {fix}", stacklevel=3)


def _examples(model: TopicModel, counts: csr_matrix, texts: list[str], count: int) -> dict[str, list[str]]:
    """The texts that hold the most weight of each topic's top words, long ones discounted."""
    present = counts.sign()
    discount = np.sqrt(counts.getnnz(axis=1).clip(min=3))
    examples = {}
    for name, weights in zip(model.names, model.factors.weights, strict=True):
        top = heaviest(weights, TOP_WORDS)
        best = heaviest(present[:, top] @ np.sqrt(weights[top]) / discount, count * 10)
        examples[name] = list(dict.fromkeys(texts[index] for index in best))[:count]
    return examples


def score_topics(
    topics: Topics,
    data: Texts,
    *,
    text_column: str | None = None,
    person_column: str | None = None,
    keep: str | Iterable[str] | None = None,
    model: Model = None,
    label_column: str | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Measure the use of fitted topics, per text or per person.

    Args:
        topics: A topic model, or its folder.
        data: A DataFrame, or any collection of texts.
        text_column: The column with the text. By default, the only likely one.
        person_column: Pool each person's texts, and keep the columns that never vary within one.
        keep: The labels whose sentences are scored, or `all`. By default, those of the fit.
        model: The model that labels the sentences. By default, that of the fit, if it is built in.
        label_column: Use the labels in this column, and run no model.
        **options: These go to the model, as in `lingrules.label`. Those of the fit are not remembered.

    Returns:
        The data's columns, then `known_words` and a column per topic. Without a known word in a kept
        sentence, the scores are missing.
    """
    fitted = as_topic_model(topics)
    frame, texts = corpus.as_frame(data, text_column)
    if clashes := [name for name in ["known_words", *fitted.names] if name in frame.columns]:
        raise LingrulesError(f"The data already has a column {clashes[0]!r}. Rename it or drop it.")
    labels = corpus.parse_keep(fitted.task, keep or fitted.settings["keep"])
    check_one_source(label_column, model, options)
    if label_column:
        texts = corpus.with_labels(frame, texts, label_column, fitted.task, labels)
    owners = np.arange(len(frame))
    if person_column:
        frame, owners = _people(frame, column(frame, person_column))
    labeller = None
    if not label_column and labels != [ALL]:
        labeller = corpus.as_labeller(fitted.task, model or default_model(fitted), options)
    if labeller and fitted.settings["model_hash"] not in (None, labeller.describe()["hash"]):
        logger.info(
            f"The model or its options differ from those of the fit, which used {fitted.settings['model']}."
        )

    found = corpus.kept_sentences(texts, labeller, labels)
    if fitted.settings["unit"] == "text":
        found = [[_join(sentences)] for sentences in found]
    counts = count_matrix((fitted.tokenizer(text) for group in found for text in group), fitted.vocabulary)
    totals, weights = fitted.measure(counts)
    parts = pd.DataFrame(totals, columns=fitted.names)
    parts["weight"], parts["known_words"] = weights, counts.sum(axis=1).A1
    sums = parts.groupby(np.repeat(owners, [len(group) for group in found])).sum()
    sums = sums.reindex(range(len(frame)), fill_value=0)
    scores = sums[fitted.names].div(sums["weight"].where(sums["weight"] > 0), axis=0).round(6)
    logger.info(
        f"Scored {(sums['weight'] > 0).sum():,} of {len(frame):,} {'people' if person_column else 'texts'}. "
        "A score needs a known word in a kept sentence."
    )
    return pd.concat([frame, pd.concat([sums["known_words"], scores], axis=1).set_axis(frame.index)], axis=1)


def check_one_source(label_column: str | None, model: Model, options: Mapping[str, Any]) -> None:
    if label_column and (model or options):
        raise UsageError(
            "--label-column uses existing labels, so no model runs. Leave out --model and its options."
        )


def default_model(topics: TopicModel) -> str | None:
    """The fit's model if it is built in. A folder from elsewhere must not choose where texts are sent."""
    name = topics.settings["model"]
    if source := topics.settings.get("label_column"):
        raise UsageError(f"The fit used the labels in a column, {source}. Give --label-column, or a --model.")
    if name in (None, registry.SHIPPED, *registry.built_in(topics.task)):
        return name
    raise UsageError(f"The fit's sentences were chosen by {name}. Name it, or another, with --model.")


def _people(frame: pd.DataFrame, person_column: str) -> tuple[pd.DataFrame, np.ndarray]:
    """A row per person with the columns that never vary within one, and each text's row (-1 for none)."""
    owners, _ = pd.factorize(identifiers(frame[person_column]))
    if nameless := (owners < 0).sum():
        warnings.warn(f"{nameless:,} texts have no {person_column}, and are left out.", stacklevel=3)
    people = steady_columns(frame, owners)
    if dropped := [str(name) for name in frame.columns if name not in people.columns]:
        logger.info(f"These columns vary within a person, and are left out: {', '.join(dropped)}.")
    return people, owners
