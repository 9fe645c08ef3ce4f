"""What a platform adds to a text: placeholders, quotations of other people, HTML and Markdown."""

import re

from lingrules.text.edits import Step
from lingrules.text.interruptions import awaits_more

_MEDIA = r"(?:media|image|photo|picture|video|audio|voice|sticker|gif|document|file|attachment|contact|poll)"
_MEDIUM = rf"{_MEDIA}(?: (?:message|note|card|file))?"
PLACEHOLDER = re.compile(
    rf"""(?:\s*(?:
        \\?\[\ ?(?:deleted|removed)(?:\ by\ [^\]]{{1,150}})?\ ?\\?\]
      | [<\[(]?(?-x:{_MEDIUM})\ (?:omitted|not\ included)[>\])]? | [<\[](?-x:{_MEDIUM})[>\]]
      | <attached:\ [^<>]{{1,200}}> | \S{{1,200}}+\ \(file\ attached\)
      | [<\[(]?(?:this\ )?(?:message|tweet|post|comment)
        \ (?:(?:was|has\ been)\ )?(?:deleted|removed|unsent|is\ unavailable)\.?[>\])]?
      | you\ (?:deleted\ this|unsent\ a)\ message\.? | missed\ (?:group\ )?(?:voice|video)\ call
    ))++\s*""",
    re.IGNORECASE | re.VERBOSE,
)
# What survey tools, spreadsheets and statistics programs put where there is no answer. `None` is an answer.
NO_ANSWER = re.compile(
    r"""\s*(?:(?i:[#<]?n/?a>?|n\.a\.|nan|null)|UNK|NASK|ASKU|NAVU?|NI|MSK|\#(?:NULL|VALUE|REF|NUM|DIV/0)!|\#NAME\?
    |(?:-(?:[6-9]{1,4})|999+)(?:[.,]0+)?)\s*""",
    re.VERBOSE,
)

# The first attribute needs a value, so that "a <b and c> d" is no tag.
_ATTRIBUTES = r"""(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)(?:\s+[a-z-]++(?!=))*+)*+\s*/?>"""
_BLOCKS = "br|hr|p|li|div|h[1-6]|tr|td|th|table|tbody|thead|pre|blockquote|section|article|body|html"
_INLINE = "[abisu]|em|strong|span|[ou]l|font|img|su[bp]|small|big|mark|code|del|ins|strike|abbr|cite|o:p"


def _innermost(opening: str, closing: str) -> str:
    """A passage that holds no other of its kind. A tag that is never closed may only be mentioned."""
    return rf"(?is){opening}(?:(?!{opening}|{closing}).)*+{closing}"


def _block_end(match: re.Match[str]) -> str:
    """Unlike a bare line break, a tag ends the sentence even if a small letter follows."""
    before, after = (
        match.string[match.start() - 1 : match.start()],
        match.string[match.end() : match.end() + 1],
    )
    return ".\n" if before.isalpha() and after.islower() and not awaits_more(match) else "\n"


def _quoted_to_the_end(match: re.Match[str]) -> str:
    """Discord's >>> quotes all that follows. Among other quoted lines, it is only a third level."""
    return match[0] if re.search("(?m)^ *>", match.string[: match.start()]) else ""


# After a `>`: the rest of an emoticon, of a spoiler's mark or of an arrow, or a number that opens no list.
_NO_QUOTATION = r"[!_.:<=]\S?(?:\s|$)|!|[_.]<|>*=? ?[$£€~-]?\.?\d++(?![.)] )"
QUOTATIONS = (
    Step("<", _innermost(r"<blockquote\b", "</blockquote>"), "\n"),
    Step(r"\[/(?i:quote)]", _innermost(r"\[quote[]= ]", r"\[/quote]"), "\n"),
    Step("RT @", r"(?s)\A\s*RT @.*", ""),
    Step(">>>", r"(?ms)^ *>>>\s(?:(?!\n *>).)*+\Z", _quoted_to_the_end),
    Step(">", rf"(?m)^ *>(?!{_NO_QUOTATION}).*", ""),
)
# Marks around a whole text are an export's. Any inside it come in pairs, and the first of them opens.
ENCLOSED = re.compile(r'"[^"]*+(?:(?<=[\s(])""?\w[^"]*+""?(?!\w)[^"]*+)*"\.?|«[^«»]*»\.?')
ENCLOSING_MARKS = Step("", r'\A["«]|["»](?=\.?\Z)', "")
# In their place if quotations are to be read. Captions mark each new speaker with >>.
QUOTATION_MARKS = (
    Step("RT @", r"\A\s*RT @\w+:?", ""),
    Step(">", rf"(?m)(?:^ *>+|(?<= )>>+)(?!{_NO_QUOTATION}) ?", "\n"),
)
STEPS = (
    Step("<", rf"(?i) ?(?:</?(?:{_BLOCKS}){_ATTRIBUTES}\s*)++", _block_end),
    Step(r"\[/?(?i:quote)", r"(?i)\[/?quote(?:[= ][^\[\]\n]{0,200})?\]", " "),
    Step(r"<|\^", r"(?<=[A-Za-z])(?=(?:</?3+|\^[_.-]?\^)(?!\w|[.,]\d))", " "),  # a heart or a smile
    Step("<", rf"(?i)</?q{_ATTRIBUTES}", '"'),
    Step("<|>!", rf"(?i)</?(?:{_INLINE}){_ATTRIBUTES}|<!--[^<>]*-->|<This message was edited>|>!|!<", ""),
    Step(r"\]\(", r"\[(?=[^\[\]\n]{1,500}\]\()|\]\([^()\s]{0,2000}(?:\([^()\s]{0,200}\))?\)", ""),
    Step(r"://|\.(?<=www\.)", r"\b(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)]", "URL"),
    Step(r"\*", r"(?<![\w*\\])\*{1,3}(?=[^\s*])|(?<=[^\s*\\])\*{1,3}(?![\w*])", ""),
    Step("_", r"(?<![\w@/\\])_{1,3}(?=[^\W_])|(?<=[^\s_\\])_{1,3}(?!\w)", ""),
    Step(r"~|\\|#", r"(?m)~~|\\(?=[*_\[\]()#.~^-])|(?<=.)\\(?=>)|^#{1,6} ", ""),
)
