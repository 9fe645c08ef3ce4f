"""From a labeller to explanations that can show themselves."""

from numbers import Integral
from typing import Any

from lingrules import registry
from lingrules.core import Labeller, Score, Scored
from lingrules.errors import UsageError
from lingrules.explanations import accounts, html, terminal, wording
from lingrules.explanations.explanation import TOP, Account, Explanation, Overview, Weights, heaviest
from lingrules.models.labelling import cleaned_for, label_texts
from lingrules.tasks import TaskName
from lingrules.text.cleaning import Cleaned, repair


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
        return html.fragment(explanations=[self])

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(explanations=[self])


class ShownOverview(Overview):
    def __repr__(self) -> str:
        return self.to_text()

    def to_text(self, *, features: bool = True) -> str:
        """What the command prints, which is always a table of features or rules."""
        return terminal.of_model(self)

    def _repr_html_(self) -> str:
        return html.fragment(overview=self)

    def to_html(self) -> str:
        """One self-contained page."""
        return html.page(overview=self)


def explain(
    text: str | None = None,
    task: TaskName | None = None,
    model: registry.ModelName = None,
    *,
    top: int = TOP,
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
        **options: Options of the model, as in `label`, such as `rules` or `parser`.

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
    labeller = registry.open_model(task, model, options)
    if text is None:
        return explain_model(labeller, top)
    return explain_text(labeller, text, None if top == TOP else top)


def explain_text(labeller: Labeller, text: str, top: int | None = None) -> ShownExplanation:
    found, cleaned = label_texts(labeller, [text])[0], cleaned_for(labeller, [text])[0]
    parts = labeller.breakdown(cleaned.text) if found.label else []
    restored = [
        Scored(*cleaned.to_original(start, end), [_restored(score, cleaned) for score in scores])
        for start, end, scores in parts
    ]
    shown = ShownExplanation(
        labeller.task,
        labeller.name,
        repair(text),
        found,
        restored,
        labeller.parser,
        top,
        bool(labeller.rules),
    )
    ruled: list[Account] = []
    scored: list[Account] = []
    if deciding := shown.deciding_part:
        part = parts[restored.index(deciding)]  # phrases are found in the text that the model read
        by_target = {score.target: score for score in part.scores}
        scores = [by_target[score.target] for score in shown.main_scores]
        scored = list(accounts.of_scores(labeller, cleaned.text, part, scores))
    elif labeller.follows_flowchart:
        ruled = list(accounts.of_path(found, *shown.deciding_span))
    else:
        ruled = list(accounts.of_rules(labeller, found))
    blocked = accounts.of_blocked(labeller, cleaned.text)
    shown.accounts = accounts.merged(
        [*ruled, *(_moved(each, cleaned, shown) for each in (*scored, *blocked))]
    )
    return shown


def explain_model(labeller: Labeller, top: int | None = None) -> ShownOverview:
    if (model := labeller.coefficients) is None:
        if not (labeller.rules or labeller.follows_flowchart):
            raise UsageError(f"The model {labeller.name!r} has no features or rules to show. Give a text.")
        return ShownOverview(labeller.task, labeller.name, [], labeller.rules)
    weights = []
    for target, intercept, column in zip(
        model.targets, model.intercepts.tolist(), model.weights.T, strict=True
    ):
        positive, negative = (
            [(model.features[i], float(column[i])) for i in heaviest(side, top or TOP)]
            for side in (column, -column)
        )
        weights.append(Weights(target, intercept, positive, negative))
    return ShownOverview(labeller.task, labeller.name, weights, ())


def _restored(score: Score, cleaned: Cleaned) -> Score:
    terms = [term._replace(spans=[cleaned.to_original(*span) for span in term.spans]) for term in score.terms]
    return score._replace(terms=terms)


def _moved(account: Account, cleaned: Cleaned, shown: Explanation) -> Account:
    """With the offsets of the text as it was written."""
    spans = [cleaned.to_original(row.start, row.end) for row in account.rows]
    rows = [row._replace(start=s, end=e) for row, (s, e) in zip(account.rows, spans, strict=True)]
    score = next(score for score in shown.scores if score.target == account.target) if account.score else None
    return account._replace(rows=rows, score=score)
