"""What the name of a feature means, in plain words."""

import re
from functools import lru_cache

from lingrules.linear.features import is_cue
from lingrules.linear.readings import END, START

_REMEMBERED = 2**14  # names, since the evidence of every labelled text asks about some
_CLASS = re.compile(r"<(\w+)>")
_STAND_INS = {
    "group": "the name of a group",
    "quoted": "a quoted word",
    "negated": "a word that the author denies",
    "reported": "a word that the author only reports",
    "traits": "a trait adjective",
    "trait_nouns": "a trait noun",
    "qualities": "a word for a quality",
    "states": "a word for a passing state",
    "feelings": "a word for a feeling",
    "difficulties": "a word for a difficulty",
    "frequency": "a word for how often",
    "people": "a word for a person",
    "identities": "a word for a role or identity",
    "introspection": "a verb of self-reflection",
    "reporting_verbs": "a verb of saying or thinking",
    "tastes": "a word of liking or disliking",
    "manners": "a verb that shows character",
    "matters": "a matter in which people show character",
    "company": "a word for other people",
    "leanings": "a thing that some people seek and others shun",
    "emotions": "a word for an emotion",
    "recent_times": "a word for the recent past",
    "time_units": "a stretch of time",
    "lifelong": "a word for early life",
    "generalities": "a word for things in general",
    "positive": "a positive word",
    "negative": "a negative word",
}
_ANCHORS = {"group": _STAND_INS["group"], "not": "a negation", "you": '"you" or "your"'}
_CUES = {
    r"rule: (.+)": "a match of the rule {}",
    r"deciding rule: (.+)": "the rule {} having the last word on a clause",
    r"rules say: (.+)": "the rules finding an {} belief",
    r"(.+) rules: (one|two) or more": "{1} or more matches of the rules for {0}",
    r"(.+) rules: give the \w+": "the rules alone giving {}",
    r"parse: skipped": "a sentence whose words rule out a belief, so that it is not parsed",
    r"length: (.+)": "a text of {}",
}
_LISTED = re.compile(r"(?:word class|(after|before) (\w+)): (.+)")
_CLAUSE = re.compile(r"(\w+) clause: (\w+)=(.*)")
_CLAUSES = {
    "question": "a question",
    "other": "a clause",
    **{kind: f"a {kind} clause" for kind in ("hypothetical", "reported", "quoted")},
}
_FACTS = {
    "bare": "that is the whole sentence",
    "brief": "in a brief sentence",
    "fronted": "whose description comes first",
    "greeting": "near a greeting",
    "asserted": "that the author asserts",
    "sentence": "in a sentence that holds {}",
    "listed": "that lists several descriptions",
    "main": "that is the main clause",
    "negated": "that is negated",
    "particular": "that points to a particular person or thing",
    "relative": 'that follows "who" or "that"',
    "word": "that holds {}",
    "next": "whose key word is followed by {}",
    "target": "whose key word leads to {}",
    "owned": "in which the subject is the author's own: {}",
    "mentions": 'in which "my" comes before {}',
    "governor": "that depends on {}",
    "frame": "that is introduced by {}",
    "hedge": "that is hedged by {}",
    "conjunction": "that opens with {}",
    "condition": "with a condition that opens with {}",
    "setting": "that names the setting {}",
    "frequency": "that says how often, with {}",
    "moment": "that names a moment, with {}",
    "phrase": "that holds a phrase of the rule {}",
    "period": "that is bounded in time by {}",
    "feeling": "that names a feeling",
    "about": "that ties a feeling to a particular thing with {}",
    "degree": "that gives a degree, with {}",
    "modal": "with the helping verb {}",
    **dict.fromkeys(("modifier", "compound", "determiner"), "whose noun comes after {}"),
    **{part: f"whose {part} is {{}}" for part in ("subject", "verb", "object", "adjective", "noun")},
    **dict.fromkeys(("tense", "question", "hypothetical", "reported", "quoted"), "about the author"),
}


@lru_cache(_REMEMBERED)
def gloss(name: str) -> str:
    """A noun phrase for a feature of a logistic model. A kind of cue that has none is only quoted.

    >>> print(gloss("i'm … <traits>"))
    "i'm", soon followed by a trait adjective
    """
    if not is_cue(name):
        return _of_words(name)
    if listed := _LISTED.fullmatch(name):
        side, anchor, words = listed.groups()
        near = f" {side} " + _ANCHORS.get(anchor, f'"{anchor}"') if side else ""
        return _of_list(words) + near
    if (clause := _CLAUSE.fullmatch(name)) and clause[2] in _FACTS:
        kind, key, value = clause.groups()
        return f"{_CLAUSES.get(kind, f'a clause in the {kind}')} {_FACTS[key].format(_run([value]))}"
    for pattern, meaning in _CUES.items():
        if found := re.fullmatch(pattern, name):
            return meaning.format(*found.groups())
    return f'the cue "{name}"'


@lru_cache(_REMEMBERED)
def rule_id(name: str) -> str:
    """The rule that a feature stands for, if any."""
    kind, _, id_ = name.partition(": ")
    return id_ if kind in ("rule", "deciding rule") else ""


@lru_cache(_REMEMBERED)
def is_readable(name: str) -> bool:
    """Whether the name needs no gloss: it is words of the text, or names a word list."""
    return bool(re.fullmatch(r"word class: .+|\w[\w' -]*(?: … \w[\w'-]*)?", name))


@lru_cache(_REMEMBERED)
def is_bookkeeping(name: str) -> bool:
    """Whether a feature counts the matches of rules, and so says nothing of the words."""
    return bool(rule_id(name) or re.match(r"rules say: |\w[^:]* rules: ", name))


def _of_words(name: str) -> str:
    if len(name) == 1 and not name.isalnum():
        return f'the sign "{name}"'
    first, gap, second = name.partition(" … ")
    if not gap:
        words = _run(name.split(" "))
        return f"the word{'s' * (' ' in name)} {words}" if is_readable(name) else words
    if second == "?":
        return f"{_run(first.split(' '))} in a question"
    later = '"group" or the name of one' if second == "group" else _run(second.split(" "))
    return f"{_ANCHORS.get(first) or _run(first.split(' '))}, soon followed by {later}"


def _of_list(name: str) -> str:
    return f'a word of the list "{name}"'


def _run(items: list[str]) -> str:
    """Items that stand next to each other."""
    place = {(True, True): " alone", (True, False): " at the start", (False, True): " at the end"}
    parts: list[str] = []
    for item in items:
        if item in (START, END):
            continue
        if kind := _CLASS.fullmatch(item):
            parts.append(_STAND_INS.get(kind[1]) or _of_list(kind[1]))
        elif parts and parts[-1].startswith('"'):
            parts[-1] = f'{parts[-1][:-1]} {item}"'
        else:
            parts.append(f'"{item}"')
    return (" then ".join(parts) or "nothing") + place.get((items[0] == START, items[-1] == END), "")
