"""Repairs of single characters: entities, garbled encodings, styled letters and invisible marks."""

import re
import unicodedata
from html import unescape
from html.entities import html5

from lingrules.text.edits import Step

_LOOKALIKES = (
    dict.fromkeys("‘’‛ʼ´′＇\x91\x92", "'")
    | dict.fromkeys("“”„\x93\x94", '"')
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys([*"\t\x7f\xa0\u202f\u3000", *map(chr, [*range(9), *range(14, 32)])], " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200B)), " ")
    | dict.fromkeys(map(chr, range(0xD800, 0xE000)), "\ufffd")
)
_LOOKALIKE = f"[{''.join(_LOOKALIKES)}]"
_INVISIBLE = "[\xad\u0332\u0336\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
# How UTF-8 begins when it was read as Windows, Mac or DOS text.
_GARBLED = "[Â-Åâïð][\x80-\xbfŒ-ƒˆ˜–-™]|‚Ä|√[\xa0-\xff]|\uf8ffü|ΓÇ|вЂ"
_STYLED = "[ﬀ-ﬆ！-～Ⓐ-ⓩℂℊ-ℓℕℙ-ℝℤℨℬℭℯ-ℱℳℴ\U0001d400-\U0001d7ff\U0001f130-\U0001f149]"
_ACCENT = "[\u0300-\u0328]"  # apart from its letter, as a Mac may save it
_SMALL_CAPITALS = dict(zip("ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢ", "abcdeffghijklmnopqrstuvwyz", strict=True))


def _entity(match: re.Match[str]) -> str:
    name = match[1]
    return unescape(f"&{name}") if name[0] == "#" else html5.get(name, match[0])


def _ungarble(match: re.Match[str]) -> str:
    from ftfy import fix_encoding

    # A closing quotation mark often loses its last byte, which Windows has no character for.
    return '"' if match[0] == "â€" else fix_encoding(match[0])


ENTITIES = Step("&", r"&(?:amp;)*(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z][a-zA-Z0-9]{1,30};)", _entity)
STEPS = (
    Step("[Â-Åâïð‚√\uf8ffΓв]", rf"(?:{_GARBLED})[^\x00-\x7f]{{0,200}}", _ungarble),
    Step(_STYLED, _STYLED, lambda match: unicodedata.normalize("NFKC", match[0])),
    Step(_ACCENT, f"[A-Za-z]{_ACCENT}+", lambda match: unicodedata.normalize("NFC", match[0])),
    Step("[ᴀ-ᴢ]", f"[{''.join(_SMALL_CAPITALS)}]", lambda match: _SMALL_CAPITALS[match[0]]),
    Step(_LOOKALIKE, _LOOKALIKE, lambda match: _LOOKALIKES[match[0]]),
    Step(_INVISIBLE, f"{_INVISIBLE}+", ""),
)
