"""What each of the 13 codes means."""

from functools import cache
from typing import NamedTuple

from lingrules.core import HUMILITY
from lingrules.rulebook import read_text, shipped_lexicons


class Code(NamedTuple):
    code: str
    name: str
    label: str  # the side that it counts for
    description: str
    example: str


@cache
def codebook() -> dict[str, Code]:
    """The codes by abbreviation, humble ones first."""
    import yaml

    entries = yaml.safe_load(read_text(shipped_lexicons(HUMILITY) / "codebook.yaml"))["codes"]
    return {code: Code(code, label=entry.pop("side"), **entry) for code, entry in entries.items()}
