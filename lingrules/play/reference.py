"""The tables of the rule language, which the manual has too."""

import re
from pathlib import Path

from markupsafe import Markup, escape

SOURCE = Path(__file__).with_name("reference.md")


def tables() -> dict[str, list[list[Markup]]]:
    """The rows of each table, without its header."""
    sections = (part.split("\n") for part in SOURCE.read_text("utf-8").split("\n## ")[1:])
    return {
        name: [[*map(_html, line[2:-2].split(" | "))] for line in lines[3:] if line]
        for name, *lines in sections
    }


def _html(cell: str) -> Markup:
    text = re.sub("`(.+?)`", r"<code>\1</code>", str(escape(cell.replace("\\|", "|"))))
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", text))
