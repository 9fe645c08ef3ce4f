"""Synthetic examples of a task's codes, written by a chat model that is shown three."""

import re
import warnings
from collections.abc import Sequence

from lingrules.errors import LingrulesError
from lingrules.llm.labeller import LlmLabeller
from lingrules.llm.prompts import tagged, turn, unreadable

_SHOTS = 3
_TEXT = re.compile(r"<text>(.*?)</text>", re.DOTALL)


def generate(labeller: LlmLabeller, codes: Sequence[str], count: int, topic: str) -> list[dict[str, str]]:
    """Up to `count` rows of a labelled file per code. Refusals and repeats are left out."""
    prompts = labeller.prompts

    def request(number: int) -> dict[str, str]:
        return turn("user", prompts.fill("generate_request.txt", number=number, topic=topic))

    def write(job: tuple[str, int]) -> str:
        code, number = job
        messages = [turn("system", prompts.fill("generate.txt", code=prompts.code(code)))]
        shots = [shot for shot in prompts.shots if shot.judgement.codes == (code,)][:_SHOTS]
        for position, shot in enumerate(shots, 1):
            messages += request(position), turn("assistant", tagged("text", shot.text))
        reply = labeller.chat.reply([*messages, request(len(shots) + number)])
        if not (found := _TEXT.search(reply)):
            raise unreadable(reply)
        return found[1].strip().replace("&lt;", "<")

    jobs = [(code, number) for code in codes for number in range(1, count + 1)]
    known, rows = {shot.text.lower() for shot in prompts.shots}, []
    for (code, number), text in zip(jobs, labeller.chat.map(write, jobs), strict=True):
        if text and text.lower() not in known:
            known.add(text.lower())
            row = {"id": f"synthetic-{code}-{number}", "text": text, "label": labeller.task.codes[code]}
            rows.append(row | {"codes": code, "synthetic": "true", "model": labeller.name})
    if not rows:
        raise LingrulesError(f"{labeller.name} wrote no usable example. Try another model or --temperature.")
    if lost := len(jobs) - len(rows):
        warnings.warn(f"{lost} of {len(jobs)} examples were unusable or repeats.", stacklevel=2)
    return rows
