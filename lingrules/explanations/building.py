"""From a labeller to explanations that can show themselves."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import groupby, starmap
from numbers import Integral
from pathlib import Path
from typing import Any

from lingrules import registry
from lingrules.core import Labeller, Prediction, Score, Scored
from lingrules.errors import UsageError
from lingrules.explanations import accounts, html, terminal, wording
from lingrules.explanations.explanation import TOP, Account, Explanation, Overview, Weights, heaviest
from lingrules.models.labelling import cleaned_for
from lingrules.rules.rulebook import RuleFiles
from lingrules.tasks import TaskName
from lingrules.text.cleaning import MAX_LENGTH, Cleaned, clean, repair
from lingrules.text.segments import sentence_spans

Move = Callable[[int, int], tuple[int, int]]  # from offsets in the text that was read, to those as written


class ShownExplanation(Explanation):
    def __repr__(self) -> str:
        return self.to_text(features=self.top is not None)

    def to_text(self, *, features: bool = False) -> str:
        """What the command prints. With `features`, the table of features follows the phrases."""
        return terminal.of_prediction(self, features=features)

    def to_dict(self) -> dict[str, Any]:
        """Everything as JSON: `accounts` has the phrases that are shown, and `scores` has every feature."""
        return super().to_dict() | wording.as_dict(self)

    def _repr_html_(self) -> str:
        return html.fill("fragment.html", explanations=[self])

    def to_html(self) -> str:
        """One self-contained page."""
        return html.fill("page.html", explanations=[self])


class ShownOverview(Overview):
    def __repr__(self) -> str:
        return self.to_text()

    def to_text(self, *, features: bool = True) -> str:
        """What the command prints, which is always a table of features or rules."""
        return terminal.of_model(self)

    def _repr_html_(self) -> str:
        return html.fill("fragment.html", overview=self)

    def to_html(self) -> str:
        """One self-contained page."""
        return html.fill("page.html", overview=self)


def explain(
    text: str | None = None,
    task: TaskName | None = None,
    model: registry.ModelName = None,
    *,
    top: int = TOP,
    rules: RuleFiles = (),
    lexicons: str | Path | None = None,
    prompted: bool = False,
    keep_quotes: bool = False,
    parser: str | None = None,
    device: str | None = None,
    base_url: str | None = None,
    **options: Any,
) -> ShownExplanation | ShownOverview:
    """Why a model gives a text its label; without a text, what the model goes by.

    An explanation opens with one sentence. It then quotes the phrases that speak most for and against the
    label or each code, with their weights and reasons.

    Args:
        text: The text to explain. Without one, you get the model's heaviest features, or its rules.
        task: `self_belief`, `humility` or a task folder. The default is the task of a model folder, or
            else `self_belief`.
        model: A built-in model's name, a model folder, `hf:NAME` or `llm:NAME`. The default is the
            task's own.
        top: How many features to list for and against. With a text, any number but the default prints
            that table of features under the phrases.
        rules: A rule file that adds to the built-in rules, or a list of them.
        lexicons: A folder of word lists that replace or extend ours.
        prompted: Whether the texts answer "What sort of person are you?", so that bare traits count.
        keep_quotes: Whether to read retweets, and lines that start with `>`.
        parser: The spaCy pipeline of a model that parses. The default is `"en_core_web_sm"`.
        device: Where a transformer runs, such as `"cpu"` or `"cuda:1"`.
        base_url: The server of a language model.
        **options: Further [options of the model](#options).

    Returns:
        An object that prints as text and renders in a notebook. `to_dict()` gives it as JSON and `to_html()`
        as a self-contained page. With a text, `to_text(features=True)` adds the table of features.

    Raises:
        UsageError: If `text` is not one string, or the model has nothing to show without a text.

    Examples:
        >>> explain("I'm not a patient person.").to_dict()["beliefs"][0]["trait"]
        'patient'
    """
    if not isinstance(text, str | None):
        raise UsageError("`explain` takes one string. For many texts, use `label`.")
    if top is not None and not (isinstance(top, Integral) and top > 0):
        raise UsageError(f"`top` is a number of features, such as 8, not {top!r}.")
    options |= registry.given(rules=rules, lexicons=lexicons, prompted=prompted, keep_quotes=keep_quotes)
    options |= registry.given(parser=parser, device=device, base_url=base_url)
    labeller = registry.open_model(task, model, options)
    if text is None:
        return explain_model(labeller, top)
    return explain_text(labeller, text, None if top == TOP else top)


def explain_text(
    labeller: Labeller,
    text: str,
    top: int | None = None,
    sentence: int | None = None,
    max_length: int = MAX_LENGTH,
) -> ShownExplanation:
    """With `sentence`, only the one that starts at that offset is explained, on its own."""
    cleaned = cleaned_for(labeller, [text], max_length)[0]
    first, last = 0, len(cleaned.text)
    if sentence is not None:
        first, last = next(s for s in sentence_spans(cleaned.text) if cleaned.to_original(*s)[0] >= sentence)
    begin, stop = (0, len(text)) if sentence is None else cleaned.to_original(first, last)

    def move(start: int, end: int) -> tuple[int, int]:
        start, end = cleaned.to_original(first + start, first + end)
        return start - begin, end - begin

    read = cleaned.text[first:last]
    found = labeller.predict([read])[0] if read else Prediction(None, cleaned.status)
    parts = labeller.breakdown(read) if found.label else []
    shown = ShownExplanation(labeller.task, labeller.name, read, found, parts, labeller.parser, top)
    if part := shown.deciding_part:
        given = accounts.of_scores(labeller, read, found, part, shown.main_scores)
    elif labeller.follows_flowchart:
        given = accounts.of_path(shown)
    else:
        given = accounts.of_rules(labeller.task, found)
    shown.accounts = accounts.merged([*given, *accounts.of_blocked(labeller, read)])
    cause = accounts.cause_of(shown, bool(labeller.rules))
    return replace(
        shown,
        text=repair(text[begin:stop]),
        prediction=found.moved(move),
        parts=[Scored(*move(p.start, p.end), [_moved_score(s, move) for s in p.scores]) for p in parts],
        skipped=_skipped(text, cleaned) if sentence is None and read and not labeller.keeps_quotes else (),
        accounts=[_moved_account(account, move) for account in shown.accounts],
        cause=_moved(cause, move) if cause.target else cause,
    )


def explain_model(labeller: Labeller, top: int | None = None) -> ShownOverview:
    if (model := labeller.coefficients) is None:
        if not (labeller.rules or labeller.follows_flowchart):
            raise UsageError(f"The model {labeller.name!r} has no features or rules to show. Give a text.")
        return ShownOverview(labeller.task, labeller.name, [], labeller.rules)
    weights = []
    for target, intercept, column in zip(model.targets, model.intercepts, model.weights.T, strict=True):
        positive, negative = (
            [(model.features[i], float(column[i])) for i in heaviest(side, top or TOP)]
            for side in (column, -column)
        )
        weights.append(Weights(target, float(intercept), positive, negative))
    return ShownOverview(labeller.task, labeller.name, weights, ())


def _moved(item: Any, move: Move) -> Any:
    start, end = move(item.start, item.end)
    return item._replace(start=start, end=end)


def _moved_score(score: Score, move: Move) -> Score:
    return score._replace(terms=[term._replace(spans=[*starmap(move, term.spans)]) for term in score.terms])


def _moved_account(account: Account, move: Move) -> Account:
    score = account.score and _moved_score(account.score, move)
    return account._replace(rows=[_moved(row, move) for row in account.rows], score=score)


def _skipped(text: str, cleaned: Cleaned) -> list[tuple[int, int]]:
    """The runs of words that only `--keep-quotes` would read."""

    def words(of: Cleaned) -> list[tuple[int, int]]:
        return [of.to_original(*word.span()) for word in re.finditer(r"\S+", of.text)]

    read = {at for span in words(cleaned) for at in range(*span)}
    every = words(clean(text, len(text), keep_quotes=True))
    grouped = groupby(every, lambda span: read.isdisjoint(range(*span)))
    runs = [list(run) for is_skipped, run in grouped if is_skipped]
    return [(run[0][0], run[-1][1]) for run in runs]
