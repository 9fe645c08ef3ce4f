"""Training texts that a program makes. Real ones hold too few statements that nobody claims."""

import random
import re
from collections.abc import Iterable
from itertools import product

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
