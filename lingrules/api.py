"""From texts to a DataFrame in one call."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from lingrules import registry
from lingrules.errors import UsageError
from lingrules.io.columns import belief_cells, result_cells, sentence_cells, unit_columns
from lingrules.io.decoding import decode
from lingrules.models.labelling import in_batches, label_sentences, label_texts
from lingrules.rules.rulebook import RuleFiles
from lingrules.tasks import TaskName
from lingrules.text.cleaning import MAX_LENGTH
from lingrules.text.language import count_foreign, warn_of_foreign


def label(
    texts: str | Iterable[Any],
    task: TaskName | None = None,
    model: registry.ModelName = None,
    *,
    unit: str = "text",
    max_length: int = MAX_LENGTH,
    rules: RuleFiles = (),
    lexicons: str | Path | None = None,
    prompted: bool = False,
    keep_quotes: bool = False,
    parser: str | None = None,
    device: str | None = None,
    base_url: str | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Label texts. The result has the columns of `lingrules label`, and keeps a Series' index.

    Each call loads the model, so pass many texts at once. A text that cannot be labelled gets a status.

    Args:
        texts: A string, a list of them, or one column of a table. Missing values are allowed.
        task: `"self_belief"`, `"humility"` or a task's folder. Left out, it is that of the model's folder or
            the rule file, or else `"self_belief"`.
        model: `"theoretical"`, `"rules"`, `"tfidf"`, `"bow"`, `"linear"`, `"fast"`, `"transformer"`, a model
            folder, `"hf:NAME"` or `"llm:NAME"`. The default is `"linear"`, but `"rules"` for a task of your
            own, and with `rules`, `lexicons` or `prompted`.
        unit: What gets a row: each `"text"`, `"sentence"` or `"belief"`.
        max_length: Texts of more characters get no label, and the status `too_long`.
        rules: A rule file that adds to the built-in rules, or a list of them.
        lexicons: A folder of word lists that replace or extend ours.
        prompted: Whether the texts answer "What sort of person are you?", so that bare traits count.
        keep_quotes: Whether to read retweets, and lines that start with `>`.
        parser: The spaCy pipeline of a model that parses. The default is `"en_core_web_sm"`.
        device: Where a transformer runs, such as `"cpu"` or `"cuda:1"`.
        base_url: The server of a language model.
        **options: Further [options of the model](#options).

    Examples:
        >>> label(["I'm not a patient person.", "I like pizza."])["self_belief"].tolist()
        ['explicit', 'none']
    """
    strings = as_texts(texts)
    index = texts.index if isinstance(texts, pd.Series) else pd.RangeIndex(len(strings))
    options |= registry.given(rules=rules, lexicons=lexicons, prompted=prompted, keep_quotes=keep_quotes)
    options |= registry.given(parser=parser, device=device, base_url=base_url)
    labeller = registry.open_model(task, model, options)
    warn_of_foreign(count_foreign(strings))
    columns = unit_columns(labeller.task, unit)
    if unit == "text":
        predictions = in_batches(label_texts, labeller, strings, max_length=max_length)
        rows = [result_cells(labeller.task, *pair) for pair in zip(strings, predictions, strict=True)]
    elif unit == "belief":
        labelled = enumerate(in_batches(label_texts, labeller, strings, max_length=max_length))
        rows = [
            cells for row, each in labelled for cells in belief_cells(labeller.task, row, strings[row], each)
        ]
    else:
        rows = [
            sentence_cells(labeller.task, row, strings[row], *sentence)
            for row, found in enumerate(in_batches(label_sentences, labeller, strings, max_length=max_length))
            for sentence in found
        ]
    if unit != "text":
        index = index[[row[0] for row in rows]]
    numeric = {name: kind for name, kind in columns.items() if kind is not str}
    return pd.DataFrame(rows, index=index, columns=list(columns)).astype(numeric)


def as_texts(texts: str | Iterable[Any]) -> list[str | None]:
    """Strings from whatever holds a user's texts. Missing values become None."""
    if isinstance(texts, Mapping):
        raise UsageError(
            "Give the texts, not a dict of columns. With `datasets.map`, give `batched=True` and "
            '`lambda batch: label(batch["text"]).to_dict("list")`.'
        )
    if getattr(texts, "ndim", 1) != 1 or isinstance(texts, bytes) or not isinstance(texts, Iterable):
        raise UsageError('Give a string, a list of strings or one column, such as `frame["text"]`.')

    def as_text(value: Any) -> str | None:
        if isinstance(value, bytes):
            return decode(value)
        if not pd.api.types.is_scalar(value):
            raise UsageError(f"Each text must be a string, but one is a {type(value).__name__}.")
        return None if pd.isna(value) else str(value)

    return [
        text if type(text) is str else as_text(text)
        for text in ([texts] if isinstance(texts, str) else texts)
    ]
