"""Take out what interrupts a clause: fillers, a transcriber's notes, dots, and the end of a line."""

import re

from lingrules.text.edits import Step

_DEGREE = "so|really|very|super|totally|pretty|quite|too|kinda|extremely|such"
_ADVERB = (
    rf"{_DEGREE}|not|never|always|just|also|still|often|rather|\w+ly|(?:kind|sort|bit) of|a (?:bit|little)"
)
# Endings after which a phrase is still to come, and those after which a whole clause is.
_AWAITS_PHRASE = re.compile(
    rf"""(?:\b(?:I|he|she|we|they|a|an|the|my|your|very|am|are|is|was|were
    |be|been|being|feel|might|may|could|myself\ as)
    |\bI(?:'ve|'d|\ have|\ can|\ do|\ tend\ to)|'m|'re|n't)(?:\ (?-x:{_ADVERB}))*\Z""",
    re.IGNORECASE | re.VERBOSE,
)
_AWAITS_CLAUSE = re.compile(
    r"""\b(?:(?:says?|said|thinks?|believes?|claims?|claimed|insists?|wish|doubt|deny|(?:tells?|told)\ me)
    (?:\ that)?|(?:knows?|feels?|thought|admit|true|sure|means?)\ that
    |if|whether|because|unless|when|and|but|or)\Z""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\b(?:I|you|they|he|she) (?:think|believe|say|said|wish)\Z", re.IGNORECASE)
_NEW_CLAUSE = re.compile(
    r"(?:i|im|you|he|she|it|we|they|there|this|that(?='| is)|but|and|or|because|if|what|why|how|maybe|lol)\b",
    re.IGNORECASE,
)
_SUBJECT_AND_VERB = re.compile(r"\b(?:I|you|we|they) \w+\Z|\b(?:to|of|at|in|with|for|about)\Z", re.IGNORECASE)
_SOUND = r"(?:u+[hm]+|erm+)(?!-\w| (?:oh|huh)\b)"
_FILLER = rf"{_SOUND}|er|ah|eh|hm+|mm+|like|well|you know|y'?know|ya know|[Ii] mean"
_ITEM = re.compile(r", ?(?:like|well), ?")  # these may be words of a list, as in "share, like, and follow"
_JOINER, _NEXT_ITEM = re.compile(r"(?:and|or)\b"), re.compile(r"\w+(?:,| and | or |[.!]?\Z)")
_BREAK = r"(?:, ?| ?(?:\.\.\.?|…|--|[–—]) ?|(?: ?-)? )"
_NOTE = (
    r"(?i:\.|(?:(?:long|short) )?pauses?|(?:laugh|chuckle|giggle|sigh|cough|sniff)(?:s|ing)?|laughter"
    r"|inaudible|unintelligible|unclear|crosstalk|silence|noise|clears throat)(?: [\d:]{3,8})?"
)
_BRACKETED = rf"(?:[\[<{{]|\(\(?){_NOTE}(?:[\]>}}]|\)\)?)"
_LONG_LINE = 50


def _ends(ending: re.Pattern[str], match: re.Match[str]) -> bool:
    """Whether the text before the match has this ending."""
    return bool(ending.search(match.string, max(match.start() - 60, 0), match.start()))


def _starts_clause(match: re.Match[str]) -> bool:
    return bool(_NEW_CLAUSE.match(match.string, match.end()))


def _inside_phrase(match: re.Match[str]) -> bool:
    return _ends(_AWAITS_PHRASE, match) and not _starts_clause(match)


def awaits_more(match: re.Match[str]) -> bool:
    """Whether the sentence cannot end where the match starts."""
    return _inside_phrase(match) or _ends(_AWAITS_CLAUSE, match)


def _filler(match: re.Match[str]) -> str:
    """One comma stays where the sentence needs it anyway, as in a list or between clauses."""
    has_object = _ends(_SUBJECT_AND_VERB, match) and not _starts_clause(match)
    runs_on = has_object or awaits_more(match)
    is_listed = _JOINER.match(match.string, match.end()) or (
        not runs_on and _NEXT_ITEM.match(match.string, match.end())
    )
    if is_listed and _ITEM.fullmatch(match[0]):
        return match[0]
    return ", " if match[0][0] == "," and not runs_on else " "


def _pause(match: re.Match[str]) -> str:
    return " " if _inside_phrase(match) else match[0]


def _line_break(match: re.Match[str]) -> str:
    """A space where the line only wraps. Lists of traits and lines that each make a statement stay apart."""
    text, at = match.string, match.start()
    line = text[max(at - _LONG_LINE, 0) : at].rpartition("\n")[2]
    following = text[at + 1 : at + 200].partition("\n")[0]
    if following[0].isupper() and not re.match(r"I\b", following):
        return "\n"
    if _ends(_AWAITS_CLAUSE, match):
        is_aside = _ends(_ASIDE, match) and len(line.split()) > 3  # "It is late I think"
        return "\n" if is_aside and _starts_clause(match) else " "
    is_prose = len(line) == _LONG_LINE or (line.count(" ") > 2 and re.search("[.!?]", following))
    return " " if (is_prose or _ends(_AWAITS_PHRASE, match)) and not _starts_clause(match) else "\n"


STEPS = (
    Step(
        rf"\[{_NOTE}|\({_NOTE}|<{_NOTE}|\{{{_NOTE}",
        rf"(?<=\S) {_BRACKETED},?(?![^\s.!?])|\A{_BRACKETED} (?=\w)",
        "",
    ),
    Step(
        rf"u(?<![a-tv-z]u)[hm]+\b|m(?<=\Werm)|, ?(?:{_FILLER}),",
        rf"(?<=\w)(?:{_BREAK}{_SOUND}\b|, ?(?:{_FILLER})(?=,)){{1,6}}{_BREAK}(?=\w)",
        _filler,
    ),
    Step(
        "m,? (?:like|you know,)",
        rf"(?:(?<=\bI'm)|(?<=\b[Ii] am)),? (?:like,?(?= (?:{_DEGREE}) \w)|you know,) ",
        " ",
    ),
    Step(
        r"\. ?\. ?(?:[a-z]|\w+[.!]?\Z)|… ?\w|\(\d\.|\(\.\.",
        r"(?<=\w)(?: ?(?:\.(?: ?\.)++|…++) ?| \((?:\.++|\d\.\d)\) )(?=[a-z]|[A-Z][a-z]+[.!]?\Z)",
        _pause,
    ),
    Step(r"\. \. \.", r"(?:(?<=\w) )?\.(?: \.){2,}+", "..."),
    Step("\n", r"(?<=[A-Za-z,])\n(?=[A-Za-z])", _line_break),
)
