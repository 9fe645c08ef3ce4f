"""Training texts that a program makes: the rules' examples, and statements that nobody claims."""

import random
import re
from collections.abc import Iterable
from itertools import product

from lingrules import registry
from lingrules.core import Task
from lingrules.models.labelling import label_texts
from lingrules.tasks.dataset import Dataset, Example, Judgement

_SPEAKERS = [
    *product(
        "My aunt/The coach/My ex/Our neighbour/She/He/Everybody/My old teacher".split("/"),
        "says/thinks/said/reckons that/told me/insists that/believes/claims/keeps saying".split("/"),
    ),
    *product(
        "My kids/Colleagues/They/Some people/My cousins".split("/"),
        "say/think/tell me/assume that".split("/"),
    ),
]
_HEARSAY = [f"{who} {says} {{}}." for who, says in _SPEAKERS]
_DOUBTS = ["If {}, so be it.", "If {}, tell me.", "If {}, nobody has said so.", "Let me know if {}."]
_DOUBTS += ["Ask them whether {}.", "What if {}?", "Do you think {}?", "Suppose {}.", "So {}?"]
_QUOTATIONS = ['Her shirt read "{}".', 'He wrote, "{}."', '"{}," she muttered.', 'The song goes "{}"']
_QUOTATIONS += ['Then Sam said "{}."']
_DENIALS = ["No one suggested that {}.", "I'm not claiming {}.", "I didn't say {}.", "That doesn't mean {}."]
_DENIALS += ["It isn't the case that {}.", "I never wrote that {}.", "We do not think that {}."]
_SHORT_BELIEF = re.compile(r"I(?:'m| am) [\w -]{3,30}\.?")
_PLAIN_CLAUSE = re.compile(r"(?=.[a-z])(?:\w+'re|(?:\w+ ){1,3}(?:is|are)) [\w' -]+\.")
_SIGNS_OF_ANOTHER_CLAUSE = re.compile(r"\b(?:and|but|not|no)\b")


def _framed(texts: Iterable[str], frames: list[str]) -> list[str]:
    draw = random.Random(0)
    return [draw.choice(frames).format(text.rstrip(".")) for text in texts]


def unclaimed_beliefs(explicit: Iterable[str]) -> list[str]:
    """The short ones twice more, as hearsay, suppositions, questions and quotations."""
    short = list(filter(_SHORT_BELIEF.fullmatch, explicit))
    return _framed(2 * short, _HEARSAY + 4 * _DOUBTS + 4 * _QUOTATIONS)


def unclaimed_arrogance(arrogant: list[str]) -> list[str]:
    """Every other statement as a quotation, and the plain clauses also as hearsay and denials."""
    plain = [text for text in arrogant if _PLAIN_CLAUSE.fullmatch(text)]
    clauses = [text[0].lower() + text[1:] for text in plain if not _SIGNS_OF_ANOTHER_CLAUSE.search(text)]
    quoted = [text for text in arrogant[::2] if text.endswith(".")]
    return _framed(quoted, _QUOTATIONS) + _framed(clauses, _HEARSAY) + _framed(2 * clauses, _DENIALS)


def rule_examples(task: Task) -> Dataset:
    """The built-in rules' examples, as the rules label them. The training files have few so short."""
    rules = registry.load(task, "rules")
    texts = [text for rule in rules.rules for text in (*rule.matches, *rule.rejects)]
    found = zip(texts, label_texts(rules, texts), strict=True)
    return Dataset(
        task,
        [
            Example(text, (Judgement(each.label, each.codes),), source="rules")
            for text, each in found
            if each.label and (each.sentences or not task.finds_beliefs)
        ],
    )
