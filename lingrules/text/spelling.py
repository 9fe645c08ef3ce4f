"""Repairs of words: contractions, shouting, stretched letters, and punctuation that glues words together."""

import re
from functools import cache
from importlib.resources import files
from itertools import product

from lingrules.text.edits import Step

_AUTHOR_CONTRACTIONS = {"im": "I'm", "ive": "I've", "id": "I'd", "ill": "I'll"}
_SHOUTED_AUTHOR = frozenset("I I'M IM I'VE IVE MY MYSELF".split())
_ENDING = r"(?i:(?:[mdst]|ve|re|ll)(?![\w'`]))"
_STRETCH = re.compile(r"([a-z])\1{2,}|(y)y\b", re.IGNORECASE)
_MOST_STRETCHES = 4
_NUMERAL = re.compile("[ivx]+", re.IGNORECASE)
# What follows the dot in the name of a site or a file.
_SUFFIXES = frozenset(
    """com org net edu gov mil int info biz co io ai app dev tv fm me us uk ca de fr eu au be to ly gg am is
    online site blog news shop store tech club live link
    txt doc pdf zip exe js py gif jpg png html log""".split()
)


@cache
def _vocabulary() -> dict[str, int]:
    """English words, each with a rank: 0 for the commonest, and 2 for the rarest."""
    folder = files("lingrules.lexicons")
    rows = (folder / "self_belief" / "concreteness.tsv").read_text("utf-8").splitlines()
    ranks = {row.partition("\t")[0]: 1 if row.endswith("rated") else 2 for row in rows}
    for name in ("common_words.txt", "stop_words.txt"):
        ranks |= dict.fromkeys((folder / "study" / name).read_text("utf-8").splitlines(), 0)
    return ranks


def may_be_stretched(text: str) -> bool:
    """Whether a character repeats. Comparing the bytes with their neighbours at once beats a search."""
    data = text.encode()
    number = int.from_bytes(data)
    return b"\0\0" in (number ^ number >> 8).to_bytes(len(data)) or "yy" in text


def _unstretch(match: re.Match[str]) -> str:
    """The commonest word that has one or two letters for each run. Without one, the word stays."""
    word, ranks = match[0], _vocabulary()
    runs = len(_STRETCH.findall(word))
    if runs > _MOST_STRETCHES or len(set(word.lower())) == 1 or _NUMERAL.fullmatch(word):
        return word
    template = _STRETCH.sub(lambda run: f"{run[0][0]}{{}}", word)
    letters = [("", run[0][1]) for run in _STRETCH.finditer(word)]
    known = [form for extra in product(*letters) if (form := template.format(*extra)).lower() in ranks]

    def order(form: str) -> tuple[int, int]:
        rank = ranks[form.lower()]
        return rank, len(form) if rank else -len(form)  # "good" before "god", but "loser" before "looser"

    return min(known, key=order, default=word)


def _unglue(match: re.Match[str]) -> str:
    """A space after a mark between two words, unless they are part of an address or a file's name."""
    text, start, end = match.string, *match.span()
    before, after = text[max(start - 60, 0) : start].split()[-1], match[1].lower()
    chunk = before + text[start : end + 60].split()[0]
    endings = re.findall(r"\.(\w+)", chunk.lower())
    if any(sign in chunk for sign in "/@=\\_") or not _SUFFIXES.isdisjoint(endings):
        return match[0]
    if match[0] == "!" and f"{before}i{after}".lower() in _vocabulary():  # a masked letter
        return match[0]
    is_word = after in ("i", "a", "im") or (len(after) > 1 + (match[0] == ";") and after in _vocabulary())
    return f"{match[0]} " if is_word else match[0]


def _apostrophe(match: re.Match[str]) -> str:
    word = match[0].lower().replace("'", "")
    if word in _AUTHOR_CONTRACTIONS:
        return _AUTHOR_CONTRACTIONS[word]
    return f"{match[0][:-2]}'re" if word.endswith("re") else f"{match[0][:-1]}'{word[-1]}"


def _unshout(match: re.Match[str]) -> str:
    """Parsers take capitals for names, so lower those that speak of the author."""
    words = match[0].split(" ")
    if _SHOUTED_AUTHOR.isdisjoint(words) or all(len(word.rstrip(",")) < 2 for word in words):
        return match[0]
    return " ".join(word if word == "I" else word.lower().replace("i'", "I'") for word in words)


STRETCHED = Step(
    r"([A-Za-z])\1(?:\1|(?<=y))",
    r"(?i)(?<![\w@#/])(?=[a-z]*?(?:([a-z])\1\1|yy\b))[a-z]{3,60}+(?![\w@/])",
    _unstretch,
)
STEPS = (
    # Other marks for an apostrophe, and what is left of one after a wrong encoding.
    Step(
        r"`|\\|â|\ufffd|''",
        rf"(?<=[A-Za-z])(?:`|\\'|''|\ufffd{{1,3}}|(?<=\b[Ii])â|(?<=n)â(?=t))(?={_ENDING})",
        "'",
    ),
    # Corpora that were split into tokens: "do n't", "I 'm", "don ' t".
    Step(r"' [a-zA-Z]{1,2}\b", rf"(?:(?<=[A-Za-z] ')|(?<=\b[Ii]')|(?<=n')(?= t)|(?<=ou')) (?={_ENDING})", ""),
    Step(r"'(?<= ')[a-zA-Z]{1,2}\b|'(?<= [nN]')", rf"(?<=[A-Za-z]) (?=(?i:n't)\b|'{_ENDING})", ""),
    Step("-[LR]RB-", "-[LR]RB-", lambda match: "(" if "L" in match[0] else ")"),
    Step(
        r"\.[A-Za-z]|![A-Za-z]|\?[A-Za-z]|;[A-Za-z]",
        r"(?<=[A-Za-z]{2})(?:[.;]|[!?]++)(?=([A-Za-z]++)(?!\d|\(|(?<=\W.)\.))",
        _unglue,
    ),
    Step("~", r"(?<=[A-Za-z.!?])~(?=[.!?]*(?:\s|\Z))", ""),
    Step(
        "I(?<=[A-Z'] I)|I(?<=[A-Z], I)|I[A-Z']{0,3},? [A-Z]|MY",
        r"\b[A-Z][A-Z']{0,40}(?:,? [A-Z][A-Z']*\b)+(?![a-z])",
        _unshout,
    ),
    Step(
        r"nt\b(?:(?<=[sd]nt)|(?<=\b[dDwW]ont)|(?<=\b[cC]ant)|(?<=\b[aA]rent)"
        r"|(?<=\b[aA]int)|(?<=[wW]erent)|(?<=avent))"
        r"|m(?<=\b[iI]m)\b|ve(?<=\b[iI]ve)\b|M(?:(?<=[iI]M)|(?<=[iI]'M))|'[VDL]|ure(?<=oure)|yre|hats(?<=[tT]hats)",
        r"(?<![\w'])(?:[iI](?:m|ve|'(?:M|VE|D|LL))|[yYtT](?:ou|hey)re|[tT]hats"
        r"|(?:[dD](?:o|oes|id)|[cC](?:a|ould)|[wW](?:o|ould|as|ere)|[iI]s|[aA](?:re|i)|[hH]a(?:ve|s)|should)nt"
        r"|IM(?= (?:a|an|so|not|just|very|the|really)\b))(?![\w'])",
        _apostrophe,
    ),
)
