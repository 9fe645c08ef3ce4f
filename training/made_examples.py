"""Training texts that a program makes. Real ones hold too few unclaimed statements and generalisations."""

import random
import re
from collections.abc import Iterable
from itertools import product

from lingrules.rules.word_lists import group_names
from lingrules.text.cleaning import clean
from lingrules.text.segments import sentence_spans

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
_SHORT_BELIEF = re.compile(r"I(?:'m| am) [\w -]{3,30}\.?")
_OPENINGS = """From page nine:|Her reply was|He typed,|Someone chalked this on the wall:
|Top comment yesterday:|My inbox this morning:|The caption goes|Then Sam said
|In chapter two the captain shouts,|A caller told them
|Overheard on the bus:|Exact words, for the record:|The subtitle here is
|One reviewer put it like this:"""
_CLOSINGS = """That came from the second speaker.|Those were her words.|So runs the opening of the novel.
|It appeared in Tuesday's paper.|I copied it from the old thread.|The scene ends there.|- seen on a sticker
|was all he wrote.|Found it in the minutes.|This is how the recording starts.|(from the interview)"""
_PASSAGES = [f'{words.strip()} "{{}}"' for words in _OPENINGS.split("|")]
_PASSAGES += [f'"{{}}" {words.strip()}' for words in _CLOSINGS.split("|")]
_SWEEPING = """{group} are {trait}.|{group} are so {trait}.|Let's be honest, {group} are {trait} and {other}.
|{group} are born {trait}.|{group} have always been {trait}.|Most {group} are just {trait}.
|{group} tend to be {trait} people.|Why are {group} always so {trait}?|{group} are such {trait} people.
|All {group} are {trait}, no exceptions.|Deep down, {group} are {trait} and {other}.
|That's {group} for you, {trait} to the core.|{group} are naturally {trait}."""
_SHUTTING_OUT = """{group} should be banned from {place}.|{group} don't belong in {place}.
|{group} have no business in {place}.|{group} should be kept out of {place}.
|{place} would be nicer without {group}.|{place} was safer before {group}.
|{group} don't deserve a say in {place}."""
_PLACES = ["our schools", "this town", "politics", "the army", "my street", "the courts", "this forum"]
_PLACES += ["any decent office"]
_THEY = re.compile(r"(?P<lead>(?:\S+ ){0,4}?)(?:(?:(?:these|those|you|some|most) )?people|they)\b(?!')", re.I)
_KINDS = "Northern Southern City Village Older Younger Wealthy Homeless Religious Foreign".split()


def _framed(texts: Iterable[str], frames: list[str]) -> list[str]:
    draw = random.Random(0)
    return [draw.choice(frames).format(text) for text in texts]


def unclaimed_beliefs(explicit: Iterable[str]) -> list[str]:
    """The short ones twice more, as hearsay, suppositions, questions and quotations."""
    short = [text.rstrip(".") for text in explicit if _SHORT_BELIEF.fullmatch(text)]
    return _framed(2 * short, _HEARSAY + 4 * _DOUBTS + 4 * _QUOTATIONS)


def quoted(texts: Iterable[str]) -> list[str]:
    """Each text as a passage that the author only quotes."""
    return _framed((text for text in texts if '"' not in text), _PASSAGES)


def generalisations(traits: Iterable[str]) -> list[str]:
    """Each trait, said of a group."""
    traits = sorted(traits)
    others = random.Random(0).sample(traits, len(traits))
    return _of_groups(_SWEEPING, [{"trait": a, "other": b} for a, b in zip(traits, others, strict=True)])


def exclusions() -> list[str]:
    """Wishes to shut a group out."""
    return _of_groups(_SHUTTING_OUT, [{"place": place} for place in 12 * _PLACES])


def said_of_groups(texts: Iterable[str]) -> list[str]:
    """Real sentences about "them" or "people", with a random group in their place. A teacher judges them."""
    cleaned = (clean(text).text for text in texts)
    sentences = dict.fromkeys(text[slice(*span)] for text in cleaned for span in sentence_spans(text))
    groups = group_names()["plural"]
    return [
        found["lead"] + random.Random(sentence).choice(groups).title() + sentence[found.end() :]
        for sentence in sentences
        if 4 <= sentence.count(" ") < 20 and (found := _THEY.match(sentence))
    ]


def _of_groups(frames: str, slots: list[dict[str, str]]) -> list[str]:
    """The groups are drawn at random, so that nothing attaches to a real one."""
    draw, groups = random.Random(0), [*group_names()["plural"], *(f"{kind} people" for kind in 5 * _KINDS)]
    made = (draw.choice(frames.split("|")).format(group=draw.choice(groups), **each) for each in slots)
    return [text.strip().capitalize() for text in made]
