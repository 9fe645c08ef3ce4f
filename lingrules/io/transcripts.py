"""Interviews: captions in WebVTT or SRT, and Word documents."""

import html
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lingrules.io.binary import damage_reported
from lingrules.io.table import BrokenInput, Row, Table

_NAME = r"[A-Z][\w.'’-]*(?: [A-Z\d][\w.'’-]*){0,3}"
_NAMED = re.compile(rf"\s*(?:\[[\d:.]+\] )?({_NAME})(?: [(\[][^()\[\]]{{1,20}}[)\]])?:\s+")
_VOICE = re.compile(r"<v(?:\.[^\s>]*)?\s+([^>]*)>")
_NEW_VOICE = re.compile(r"(?=<v[\s.]|>>|&gt;&gt;)")
_CHANGE = re.compile(r"\s*(?:>>+|- )\s*")  # how captions mark a new speaker
_MARKUP = re.compile(r"</?(?:[bciuv]|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}")
_CUE = re.compile(r"(?m)^[\s\d:.,]+-->.*\n *\S")
_SPACES_IN_CUE = re.compile(r"(?<=\n) +\n(?=[^\n]*[^\d\s])(?![^\n]*-->)")
_PAUSE = 2.0  # seconds after a sentence, which end the turn of a speaker who has no name
_INSTANT = 0.1
_LONGEST_TURN = 20_000  # characters


def read_captions(content: str, format: str, name: str) -> Table:
    """A row for each speaker's turn, since a sentence often runs over several cues."""
    import webvtt

    # A line that holds only spaces is part of a cue in WebVTT, but the library would end the cue there.
    source = _SPACES_IN_CUE.sub("", "\n".join(content.strip().splitlines()))
    with damage_reported(name, f"{format} captions"):
        cues = webvtt.from_buffer(io.StringIO(source), format=format).captions
    if len(cues) < len(_CUE.findall(source)):
        raise BrokenInput(f"{name} has cues whose times cannot be read. Mend them, or export the file again.")
    return Table(["speaker", "start", "text"], iter(_turns(cues)))


def _turns(cues: list[Any]) -> list[Row]:
    turns: list[Row] = []
    shown, ended = "", 0.0
    for cue in cues:
        start, end = _seconds(cue.start), _seconds(cue.end)
        lines = [line for line in cue.lines if _plain(line)]
        is_rolling = start - ended < _INSTANT and (len(lines) > 1 or end - start < _INSTANT)
        repeated = is_rolling and bool(lines) and _plain(lines[0]) == shown
        is_paused = start - ended >= _PAUSE
        for speaker, text in (part for line in lines[repeated:] for part in _speeches(line)):
            if turns and _goes_on(turns[-1], speaker, is_paused):
                turns[-1]["text"] += f" {text}"
            else:
                known = turns[-1]["speaker"] if turns and speaker is None else speaker
                turns.append({"speaker": known or "", "start": cue.start, "text": text})
            is_paused = False
        shown, ended = _plain(lines[-1]) if lines else shown, end
    return turns


def _speeches(line: str) -> Iterator[tuple[str | None, str]]:
    """Each speaker with their words. The speaker is "" after an unnamed change, and None without one."""
    for part in _NEW_VOICE.split(line):
        voice, text = _VOICE.match(part), _plain(part)
        speaker = html.unescape(voice[1]).strip() if voice else None
        if change := _CHANGE.match(text):
            speaker, text = speaker or "", text[change.end() :]
        if not voice and (named := _NAMED.match(text)):
            speaker, text = named[1], text[named.end() :]
        if text:
            yield speaker, text


def _goes_on(turn: Row, speaker: str | None, is_paused: bool) -> bool:
    is_closed = turn["text"].endswith((".", "?", "!"))
    if len(turn["text"]) > _LONGEST_TURN * (1 if is_closed else 2):
        return False
    if speaker is None:
        return bool(turn["speaker"]) or not (is_closed and is_paused)
    return speaker == turn["speaker"] != ""


def _plain(line: str) -> str:
    return html.unescape(_MARKUP.sub("", line)).strip()


def _seconds(time: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(time.split(":"))))


def read_docx(path: Path, name: str) -> Table:
    """A row for each paragraph, in tables too, as it reads with all tracked changes accepted."""
    import docx

    in_the_flow = "[not(ancestor::w:txbxContent or ancestor::w:del or ancestor::w:moveFrom)]"
    with damage_reported(name, "a Word document"), path.open("rb") as file:
        paragraphs = docx.Document(file).element.body.xpath(f".//w:p{in_the_flow}")
        texts = ["".join(run.text for run in each.xpath(f".//w:r{in_the_flow}")) for each in paragraphs]
    rows = (
        {"speaker": named[1] if (named := _NAMED.match(text)) else "", "text": text}
        for text in texts
        if text.strip()
    )
    return Table(["speaker", "text"], rows)
