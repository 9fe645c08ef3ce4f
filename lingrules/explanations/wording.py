"""What the terminal and the page both say about a prediction."""

from typing import Any, NamedTuple

from lingrules.beliefs import prompted
from lingrules.core import Belief, Score, Task
from lingrules.explanations.explanation import Account, Explanation
from lingrules.linear.glosses import gloss
from lingrules.text.segments import sentence_spans

_STATUSES = {
    "empty": "The text is empty.",
    "removed": "The text was deleted or removed.",
    "quoted": "All of the text is someone else's words.",
    "too_long": "The text is too long.",
    "no_answer": "The text is a code for a missing answer.",
    "undecided": "Nothing was found that speaks for one label more than for the others.",
    "model_error": "The model gave no usable answer.",
}
CAUSES = {
    "words": ", mainly because of {words}{code}",
    "flowchart": ", by the path that it takes through the flowchart",
    "impersonal": ", because no sentence{read} has a first-person word",
    "no code": ", because no code is given",
    "tied": ", because no label has more codes than the others",
    "slight": ", because its words speak too little for any other label",
    "leaning": ", although no phrase speaks for that: the model leans that way before it reads a word",
    "blocked": ", because the rules that match are blocked, too weak or tied",
    "no rule": ", because no rule matches",
    "unexplained": ", by a model that gives no evidence",
}
_LONGEST_QUOTE = 160
INTERCEPT = "(intercept)"
NO_PERSONALITY_SCORE = (
    "A dimension describes what one statement says. It is no personality score of its author."
)


class Line(NamedTuple):
    """One line of an account's table."""

    role: str  # that of a row, or `sum` for the lines that complete the score
    weight: str
    words: str
    reason: str
    id: str = ""  # of a rule or a step


def summary(explanation: Explanation) -> str:
    """The one sentence with which an explanation opens."""
    found, task, (kind, target, start, end) = explanation.prediction, explanation.task, explanation.cause
    if found.label is None:
        return f"There is no label. {_STATUSES[found.status]}"
    code = f", which speaks for the code {target_name(task, target)}" if target in task.codes else ""
    read = " of the author's own" if explanation.skipped else ""
    why = CAUSES[kind].format(words=quoted(explanation.text[start:end]), code=code, read=read)
    if task.has_labels:
        return f"This text is labelled {found.label}{why}."
    return f"This text gets {result(explanation)}{why if found.codes else ''}."


def result(explanation: Explanation) -> str:
    """The label, or the codes of a task that has nothing else."""
    found = explanation.prediction
    if found.label is None:
        return "no label"
    return explanation.label or " and ".join(found.codes or ["no code"])


def reason(explanation: Explanation) -> str:
    """The step from the evidence to the label, where the summary leaves it out."""
    found, task, probs = explanation.prediction, explanation.task, explanation.probs or {}
    if follows_flowchart(explanation):
        step = explanation.accounts[0].rows[-1].reason.partition(":")[0].rstrip(".")
        return f"Conclusion: {step[0].lower()}{step[1:]}, so the label is {explanation.label}."
    sides = [task.codes[code] for code in found.codes or ()]
    if len(set(sides)) > 1:
        tally = " and ".join(f"{sides.count(side)} for {side}" for side in task.labels if side in sides)
        tie = f", and a tie is {task.nothing}" if task.nothing else ""
        return f"The codes count {tally}. The label with the most is given{tie}."
    likeliest = max(probs, key=probs.__getitem__, default=None)
    if explanation.parts and likeliest and probs[likeliest] > probs[str(found.label)]:
        return f"The label {likeliest} is likelier. But {found.label} is rarer, so it needs less to be given."
    return ""


def scope(explanation: Explanation) -> str:
    """Which part of the text was scored."""
    found, text, (start, end) = explanation.prediction, explanation.text, explanation.deciding_span
    said = [
        f"{quoted(text[slice(*span)])} is someone else's, and was skipped."
        for span in explanation.skipped[:3]
    ]
    if found.sentences and max(len(found.sentences), len(sentence_spans(text.strip()))) > 1:
        listed = any(each.id == prompted.RULE for each in found.evidence)
        deciding = quoted(text[start:end])
        unit = "item of a list, and each sentence" if listed else "sentence"
        said.append(
            f"Each {unit} with a first-person word is scored on its own. This one decides: {deciding}"
        )
    elif found.sentences or explanation.parts:
        said.append("The rest was scored." if said else "The whole text was scored.")
    return " ".join(said)


def follows_flowchart(explanation: Explanation) -> bool:
    return explanation.cause.kind == "flowchart"


def quoted(words: str) -> str:
    words = " ".join(words.split())
    return f'"{words}"' if len(words) <= _LONGEST_QUOTE else f'"{words[:_LONGEST_QUOTE]}…"'


def target_name(task: Task, target: str) -> str:
    name = task.codebook[target].name if target in task.codes else target
    return target if name == target else f"{target} ({name})"


def meaning(task: Task, target: str) -> str:
    """What a label or a code means, and which side a code is on."""
    if code := task.codebook.get(target):
        side = f"It counts for {code.label}." if task.has_labels else ""
        return f"{code.description} {side}".strip()
    return task.meanings[target]


def verdict(account: Account) -> str:
    """Whether the label or code is given, and on what probability."""
    given, score = "given" if account.given else "not given", account.score
    if score is None:
        return given
    chance, needed = score.probability, score.threshold
    if needed is None:
        return f"{given}, with probability {chance:.2f}"
    digits = 2 if f"{chance:.2f}" != f"{needed:.2f}" else 4
    side = "reaches" if chance >= needed else "is below"
    facts = f"its probability, {chance:.{digits}f}, {side} the threshold of {needed:.{digits}f}"
    if account.given == (chance >= needed):
        return f"{given}, as {facts}"
    if score.lacks_support and not account.given:
        return f"{given}, as no one passage supports it, although {facts}"
    return f"{given}, so that the codes agree with the likeliest label, although {facts}"


def heading(explanation: Explanation, account: Account) -> str:
    task, found = explanation.task, explanation.prediction
    if not account.given and not account.score and any(b.label == account.target for b in found.beliefs):
        return f"An {account.target} belief is found too, but the label {found.label} comes first."
    if task.finds_beliefs and account.target == task.nothing and not account.score:
        return "These words state no belief."
    kind = "code" if account.target in task.codes else "label"
    if account.score and kind == "code" and not found.codes and account is explanation.accounts[0]:
        return f"The nearest code is {target_name(task, account.target)}. It is {verdict(account)}."
    return f"The {kind} {target_name(task, account.target)} is {verdict(account)}."


def needs_meaning(explanation: Explanation, account: Account) -> bool:
    """That of the text's label has been said already."""
    return account.target not in (explanation.label, explanation.task.nothing)


def lines(text: str, account: Account) -> list[Line]:
    """An account's table. The rest takes up the rounding, so that the printed weights add up exactly."""
    found = []
    for role, start, end, id_, why, weight in account.rows:
        words = quoted(text[start:end])
        if weight is None:
            found.append(Line(role, "not counted" if role == "uncounted" else role, words, why, id_))
        else:
            found.append(Line(role, f"{weight:+.2f}", words, why))
    if (score := account.score) is None:
        return found
    shown = [score.intercept, *(row.weight or 0 for row in account.rows)]
    rest = round(score.score, 2) - sum(round(weight, 2) for weight in shown)
    return [
        *found,
        Line(
            "sum", f"{score.intercept:+.2f}", INTERCEPT, "Where every text starts, before any word is read."
        ),
        Line("sum", f"{rest:+z.2f}", "(the rest)", "All other words and features, together."),
        Line("sum", f"{score.score:+.2f}", "= score", _of_score(score, account.given)),
    ]


def _of_score(score: Score, given: bool) -> str:
    """Scores are log odds, which a reader need not know."""
    if score.threshold is None:
        return "The sum. The higher it is against the other labels' scores, the higher the probability."
    if given and score.score < 0:
        return "The sum. Below 0, the probability is under one half, and a code can be given from less."
    return "The sum. At 0, the probability is one half."


def belief_line(belief: Belief) -> str:
    words = quoted(belief.trait) if belief.trait else "no trait word"
    facts = [
        belief.label,
        "negated" if belief.negated else "not negated",
        f"{('neutral', 'positive', 'negative')[belief.valence]} valence",
        *([f"dimension {belief.dimension}"] if belief.dimension else []),
        *([f"{belief.pole} pole"] if belief.pole else []),
        *(["only a mood"] if belief.mood else []),
    ]
    return f"{words}: {', '.join(facts)}"


def feature_lines(score: Score, top: int | None) -> list[tuple[str, str, str]]:
    """The weight, name and meaning of the largest terms of each sign, and of what completes the score."""
    shown = [term for term in score.terms if term.contribution > 0][:top]
    shown += [term for term in score.terms[::-1] if term.contribution < 0][:top][::-1]
    rows = [(term.contribution, term.name, gloss(term.name)) for term in shown]
    if others := sum(term.contribution != 0 for term in score.terms) - len(shown):
        rest = score.score - score.intercept - sum(term.contribution for term in shown)
        rows.append((rest, f"({others} smaller)", ""))
    rows += [(score.intercept, INTERCEPT, ""), (score.score, "= score", "")]
    return [(f"{amount:+.3f}", name, glossed) for amount, name, glossed in rows]


def as_dict(explanation: Explanation) -> dict[str, Any]:
    """What is said, as JSON. An account's phrases, intercept and rest add up to its score."""
    task, text, (start, end) = explanation.task, explanation.text, explanation.deciding_span
    accounts = [
        {
            "target": account.target,
            "meaning": meaning(task, account.target),
            "given": account.given,
            "verdict": verdict(account),
            "phrases": [{"text": text[row.start : row.end]} | row._asdict() for row in account.rows],
            "intercept": account.score and account.score.intercept,
            "rest": account.rest,
            "score": account.score and account.score.score,
        }
        for account in explanation.accounts
    ]
    return {
        "summary": summary(explanation),
        "cause": explanation.cause._asdict(),
        "meaning": explanation.label and meaning(task, explanation.label),
        "scored": {"start": start, "end": end},
        "accounts": accounts,
    }
