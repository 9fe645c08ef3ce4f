"""Make a text read as a person sees it, keeping the way back to its original offsets."""

import re
from functools import cache
from typing import NamedTuple

from lingrules.text import characters, interruptions, markup, spelling
from lingrules.text.edits import Edit, Step, any_sign, apply_all, trace_back

MAX_LENGTH = 100_000


class Cleaned(NamedTuple):
    """A cleaned text. Unless `status` is `ok`, there is nothing to label."""

    text: str
    status: str = "ok"
    passes: tuple[list[Edit], ...] = ()

    def to_original(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of the original string that `text[start:end]` came from."""
        return trace_back(self.passes, start, end)


_SURROGATE = re.compile("[\ud800-\udfff]")
_EMOJI = "[\u231a-\u23ff\u2600-\u27bf\u2b05-\u2b55\u203c\u2049\U0001f000-\U0001faff]"
_EMOJI_PART = "[\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]"
_LONGEST_RUN = 200  # spaCy's tokenizer takes quadratic time on a run without spaces, such as of emoji
_LONGEST_MARKER = 20
_MOST_ROUNDS = 12  # bounds the time on markup that is nested without end


@cache
def _trailing_emoji(keep: frozenset[str]) -> Step:
    """Drops the emoji that end a text which has more than emoji, unless one of them is to be kept."""

    def replace(match: re.Match[str]) -> str:
        rest = match.string[match.end() : match.end() + 5]
        return "" if match.start() and not rest.strip(".!?") and keep.isdisjoint(match[0]) else match[0]

    return Step(_EMOJI, rf"\s?{_EMOJI}(?:{_EMOJI}|{_EMOJI_PART}|\s)*+", replace)


def emoji_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(_EMOJI, text))


_SPACES = Step("  |\n", r"[ \n]{2,}", lambda match: "\n" if "\n" in match[0] else " ")
_STEPS = (_SPACES, *spelling.STEPS, *interruptions.STEPS)
_MARKUP_SIGN = any_sign((*markup.QUOTATIONS, *markup.STEPS))
_ANY_SIGN = any_sign((*markup.QUOTATIONS, *markup.STEPS, *spelling.STEPS, *interruptions.STEPS))
_UNBROKEN = Step("", rf"\S{{{_LONGEST_RUN}}}(?=\S)", lambda match: f"{match[0]} ")
_EDGES = Step("", r"\A\s+|(?<!\s)\s+\Z", "")


def repair(text: str) -> str:
    """Replace the halves of emoji, which no encoding can hold. The length stays the same."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def clean(
    text: str | None,
    max_length: int = MAX_LENGTH,
    emoji: frozenset[str] = frozenset(),
    keep_quotes: bool = False,
) -> Cleaned:
    """Repair characters and spelling, and drop markup, quotations and fillers.

    One repair can uncover the need for another, so they are repeated until nothing changes.
    Emoji that end the text are dropped, but for the given `emoji`. With `keep_quotes`, only the marks of a
    quotation go.
    """
    if text is None:
        return Cleaned("", "empty")
    if len(text) > max_length:
        return Cleaned("", "too_long")
    if len(text) < _LONGEST_MARKER and markup.NO_ANSWER.fullmatch(text):
        return Cleaned("", "no_answer")
    if (straight := text.replace("’", "'")).isascii():  # a short cut for the commonest repair
        text = straight
    passes: list[list[Edit]] = []
    has_quotation = False
    for _ in range(_MOST_ROUNDS):
        before = text
        if "&" in text:
            text = characters.ENTITIES.apply(text, passes)
        if not (text.isascii() and text.isprintable()):
            text = apply_all(characters.STEPS, text, passes)
        if text != before:
            continue
        if markup.PLACEHOLDER.fullmatch(text):
            return Cleaned("", "removed")
        if "  " in text or _ANY_SIGN.search(text):
            if _MARKUP_SIGN.search(text):
                own = apply_all(markup.QUOTATION_MARKS if keep_quotes else markup.QUOTATIONS, text, passes)
                has_quotation |= own != text and not keep_quotes
                if (text := own) != before and "quote" in own.lower():
                    continue  # the quotation around the one that went
                text = apply_all(markup.STEPS, text, passes)
            text = apply_all(_STEPS, text, passes)
        if spelling.may_be_stretched(text):
            text = apply_all([spelling.STRETCHED], text, passes)
        if not text.isascii():
            text = apply_all([_trailing_emoji(emoji)], text, passes)
        if len(text) > _LONGEST_RUN:
            text = _UNBROKEN.apply(text, passes)
        if text != text.strip():
            text = _EDGES.apply(text, passes)
        if text.startswith(('"', "«")) and markup.ENCLOSED.fullmatch(text):
            text = markup.ENCLOSING_MARKS.apply(text, passes)
        if text == before:
            break
    return Cleaned(text, "ok" if text else "quoted" if has_quotation else "empty", tuple(passes))
