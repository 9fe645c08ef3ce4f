"""What the name of a feature means, in plain words."""

import re
from functools import lru_cache

from lingrules.models.linear.ngrams import END, START, is_cue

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
    "positive": "a positive word",
    "negative": "a negative word",
}
_CUES = {
    r"rule: (.+)": "a match of the rule {}",
    r"deciding rule: (.+)": "the rule {} having the last word on a clause",
    r"rules say: (.+)": "the rules finding an {} belief",
    r"(.+) rules: (one|two) or more": "{1} or more matches of the rules for {0}",
    r"(.+) rules: give the \w+": "the rules alone giving {}",
    r"word class: (.+)": 'a word of the list "{}"',
    r"after (\w+): (.+)": 'a word of the list "{1}" soon after "{0}"',
    r"length: (.+)": "a text of {}",
}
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
    "greeting": "that answers a greeting",
    "listed": "that lists several descriptions",
    "main": "that is the main clause",
    "negated": "that is negated",
    "particular": "that points to a particular person or thing",
    "relative": 'that follows "who" or "that"',
    "word": "that holds {}",
    "next": "whose key word is followed by {}",
    "target": "whose key word leads to {}",
    "owned": "about the author's {}",
    "mentions": "that mentions the author's {}",
    "governor": "that depends on {}",
    "frame": "that is introduced by {}",
    "tense": "about the author",
    **dict.fromkeys(("question", "hypothetical", "reported", "quoted", "asserted"), "about the author"),
}


@lru_cache(maxsize=_REMEMBERED)
def gloss(name: str) -> str:
    """A noun phrase for any feature of any logistic model.

    >>> gloss("i'm … <traits>")
    '"i\\'m", soon followed by a trait adjective'
    """
    if not is_cue(name):
        sides = [_run(side.split(" ")) for side in name.split(" … ", 1)]
        if len(name) == 1 and not name.isalnum():
            return f"the mark {sides[0]}"
        if len(sides) == 1:
            return f"the word{'s' * (' ' in name)} {sides[0]}" if is_readable(name) else sides[0]
        return f"{sides[0]} in a question" if sides[1] == '"?"' else ", soon followed by ".join(sides)
    if clause := _CLAUSE.fullmatch(name):
        kind, key, value = clause.groups()
        fact = _FACTS.get(key, f"whose {key} is {{}}").format(_run([value]))
        return f"{_CLAUSES.get(kind, f'a {kind}-tense clause')} {fact}"
    for pattern, meaning in _CUES.items():
        if found := re.fullmatch(pattern, name):
            return meaning.format(*found.groups())
    return f'the cue "{name}"'


@lru_cache(maxsize=_REMEMBERED)
def rule_id(name: str) -> str:
    """The rule that a feature stands for, if any."""
    kind, _, id_ = name.partition(": ")
    return id_ if kind in ("rule", "deciding rule") and is_cue(name) else ""


@lru_cache(maxsize=_REMEMBERED)
def is_readable(name: str) -> bool:
    """Whether the name needs no gloss: it is words of the text, or names a word list."""
    return bool(re.fullmatch(r"word class: .+|\w[\w' -]*", name))


@lru_cache(maxsize=_REMEMBERED)
def is_bookkeeping(name: str) -> bool:
    """Whether a feature counts the matches of rules, and so says nothing of the words."""
    return bool(rule_id(name) or re.match(r"rules say: |\S+ rules: ", name))


def _run(items: list[str]) -> str:
    """Items that stand next to each other."""
    place = {(True, True): " alone", (True, False): " at the start", (False, True): " at the end"}
    parts: list[str] = []
    for item in items:
        if item in (START, END):
            continue
        if kind := _CLASS.fullmatch(item):
            parts.append(_STAND_INS.get(kind[1], f'a word of the list "{kind[1]}"'))
        elif parts and parts[-1].startswith('"'):
            parts[-1] = f'{parts[-1][:-1]} {item}"'
        else:
            parts.append(f'"{item}"')
    return (" then ".join(parts) or "nothing") + place.get((items[0] == START, items[-1] == END), "")
