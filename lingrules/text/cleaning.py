"""Make a text read as a person sees it, keeping the way back to its original offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from html import unescape
from html.entities import html5
from typing import NamedTuple

MAX_LENGTH = 100_000


class _Edit(NamedTuple):
    start: int
    end: int
    old_start: int
    old_end: int


class Cleaned(NamedTuple):
    """A cleaned text. Unless `status` is `ok`, there is nothing to label."""

    text: str
    status: str = "ok"
    passes: tuple[list[_Edit], ...] = ()

    def to_original(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of the original string that `text[start:end]` came from."""
        for edits in reversed(self.passes):
            if before := bisect_right(edits, start, key=lambda edit: edit.start):
                edit = edits[before - 1]
                start = edit.old_start if start < edit.end else edit.old_end + start - edit.end
            if before := bisect_left(edits, end, key=lambda edit: edit.start):
                edit = edits[before - 1]
                end = edit.old_end + max(end - edit.end, 0)
        return start, max(start, end)


def _entity(match: re.Match[str]) -> str:
    name = match[1]
    return unescape(f"&{name}") if name[0] == "#" else html5.get(name, match[0])


def _apostrophe(match: re.Match[str]) -> str:
    word = match[0].lower().replace("'", "")
    if word in _AUTHOR_CONTRACTIONS:
        return _AUTHOR_CONTRACTIONS[word]
    return f"{match[0][:-2]}'re" if word.endswith("re") else f"{match[0][:-1]}'{word[-1]}"


def _unshout(match: re.Match[str]) -> str:
    """Parsers take capitals for names, so lower those that speak of the author."""
    words = match[0].split(" ")
    if {"I", "I'M", "IM", "I'VE", "IVE", "MY", "MYSELF"}.isdisjoint(words):
        return match[0]
    return " ".join(word if word == "I" else word.lower().replace("i'", "I'") for word in words)


_AUTHOR_CONTRACTIONS = {"im": "I'm", "ive": "I've", "id": "I'd", "ill": "I'll"}
_SURROGATE = re.compile("[\ud800-\udfff]")
_REMOVED = re.compile(r"\\?\[ ?(?:deleted|removed)(?: by [^\]]{1,150})? ?\\?\]", re.IGNORECASE)
_QUOTED = re.compile(r"\A\s*RT @(?s:.*)|^[ \t]*>(?![!_.:<=]\S?(?:\s|$)|!|[_.]<).*", re.MULTILINE)
_ENTITY = re.compile(r"&(?:amp;){0,3}(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z][a-zA-Z0-9]{1,30};)")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‘’‛ʼ´′＇", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys([*"\t\x7f\xa0\u202f\u3000", *map(chr, [*range(9), *range(14, 32)])], " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200B)), " ")
)

# In order: substrings of which a text needs one to be worth searching, the pattern, its replacement.
_STEPS: list[tuple[tuple[str, ...], re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (("](",), re.compile(r"\[(?=[^\[\]\n]{1,500}\]\()|\]\([^()\s]{0,2000}(?:\([^()\s]{0,200}\))?\)"), ""),
    (("://", "www."), re.compile(r"\b(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)]"), "URL"),
    (("<",), re.compile(r"</?(?:br|p|li|div) ?/?>", re.IGNORECASE), "\n"),
    (("<", ">!"), re.compile(r"</?(?:[biu]|em|strong|span|[ou]l)>|>!|!<", re.IGNORECASE), ""),
    (("*",), re.compile(r"(?<![\w*\\])\*{1,3}(?=[^\s*])|(?<=[^\s*\\])\*{1,3}(?![\w*])"), ""),
    (("_",), re.compile(r"(?<![\w@/\\])_{1,3}(?=[^\W_])|(?<=[^\s_\\])_{1,3}(?!\w)"), ""),
    (("~~", "\\", "#"), re.compile(r"~~|\\(?=[*_\[\]()#>.~^-])|^#{1,6} ", re.MULTILINE), ""),
    (("  ", "\n"), re.compile(r"[ \n]{2,}"), lambda match: "\n" if "\n" in match[0] else " "),
]
_MARKUP = re.compile("|".join(re.escape(sign) for signs, _, _ in _STEPS for sign in signs))
_INVISIBLE = re.compile("[\xad\u200b\u200c\u200e\u200f\u2060\ufeff]+")
_SHOUTED = re.compile(r"\b[A-Z][A-Z']*(?:,? [A-Z][A-Z']*\b)+(?![a-z])")
_CAPITALS = re.compile(r"[A-Z][A-Z']")
_APOSTROPHE = re.compile(
    r"(?<![\w'])(?:[iI](?:m|ve|'(?:M|VE|D|LL))|[yYtT](?:ou|hey)re|[tT]hats"
    r"|(?:[dD](?:o|oes|id)|[cC](?:a|ould)|[wW](?:o|ould|as|ere)|[iI]s|[aA](?:re|i)|[hH]a(?:ve|s)|should)nt"
    r"|IM(?= (?:a|an|so|not|just|very|the|really)\b))(?![\w'])"
)
_MAY_LACK_APOSTROPHE = re.compile(r"nt\b|[iI](?:[mM]\b|ve\b|'[MVDL])|ure\b|yre|hats")  # a quick test first
_LONGEST_RUN = 200  # spaCy's tokenizer takes quadratic time on a run without spaces, such as of emoji
_UNBROKEN = re.compile(rf"\S{{{_LONGEST_RUN}}}(?=\S)")
_EDGES = re.compile(r"\A\s+|(?<!\s)\s+\Z")


def repair(text: str) -> str:
    """Replace the halves of emoji, which no encoding can hold. The length stays the same."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def clean(text: str | None, max_length: int = MAX_LENGTH) -> Cleaned:
    """Resolve entities and markup, drop quoted lines, and spell contractions the usual way."""
    if text is None:
        return Cleaned("", "empty")
    if len(text) > max_length:
        return Cleaned("", "too_long")
    passes: list[list[_Edit]] = []
    if "&" in text:
        text = _substitute(_ENTITY, _entity, text, passes)
    if not (text.isascii() and text.isprintable()):
        text = _substitute(_INVISIBLE, "", repair(text).translate(_LOOKALIKES), passes)
    if "[" in text and _REMOVED.fullmatch(text.strip()):
        return Cleaned("", "removed")
    if ">" in text or "RT @" in text:
        text, with_quotes = _substitute(_QUOTED, "", text, passes), text
        if text != with_quotes and not text.strip():
            return Cleaned("", "quoted")
    if _MARKUP.search(text):
        for signs, pattern, replacement in _STEPS:
            if any(sign in text for sign in signs):
                text = _substitute(pattern, replacement, text, passes)
    if _CAPITALS.search(text):
        text = _substitute(_SHOUTED, _unshout, text, passes)
    if _MAY_LACK_APOSTROPHE.search(text):
        text = _substitute(_APOSTROPHE, _apostrophe, text, passes)
    if len(text) > _LONGEST_RUN:
        text = _substitute(_UNBROKEN, lambda match: f"{match[0]} ", text, passes)
    if text != text.strip():
        text = _substitute(_EDGES, "", text, passes)
    return Cleaned(text, "ok" if text else "empty", tuple(passes))


def _substitute(
    pattern: re.Pattern[str],
    replacement: str | Callable[[re.Match[str]], str],
    text: str,
    passes: list[list[_Edit]],
) -> str:
    """`pattern.sub`, which also notes in `passes` the edits that shift offsets."""
    if not pattern.search(text):
        return text
    edits: list[_Edit] = []

    def replace(match: re.Match[str]) -> str:
        new = replacement if isinstance(replacement, str) else replacement(match)
        if len(new) != len(match[0]):
            start = match.start() + (edits[-1].end - edits[-1].old_end if edits else 0)
            edits.append(_Edit(start, start + len(new), *match.span()))
        return new

    text = pattern.sub(replace, text)
    if edits:
        passes.append(edits)
    return text
