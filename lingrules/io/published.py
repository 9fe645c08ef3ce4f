"""The spreadsheet that Guo et al. published with their paper on intellectual humility."""

import logging
import warnings
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.tasks import HUMILITY
from lingrules.text.segments import sentence_spans

COLUMNS = ("thread_id", "subreddit", "text", "context", "label_1", "codes_1", "label_2", "codes_2")
SIZE = 350  # the paper's set comes first; the rows after it are no part of it
_THREAD = ("thread_title", "submission_text", "comment_1", "comment_2")
_ANNOTATORS = ("neil_labels (comma separated)", "melody_labels (comma separated)")
# The file's names for the final codes. It also holds codes that the authors later dropped.
_CODES = {
    "acknowledges personal beliefs": "APB",
    "respects diverse perspectives": "RDP",
    "embraces mystery": "EM",
    "recognizes limitations in one's own knowledge or beliefs": "RL",
    "reconsiders beliefs when presented with new evidence": "RB",
    "seeks out new information": "SO",
    "mindful of others' feelings": "MF",
    "displays absolutist language": "DAL",
    "closed to diverse perspectives": "CDP",
    "condescending attitude": "CA",
    "ad hominem": "AH",
    "displays prejudice": "DP",
    "unsupported claim": "UC",
}
logger = logging.getLogger(__name__)


def is_published(columns: Iterable[str]) -> bool:
    return {"thread_id", "subreddit", "focal_post", *_THREAD, *_ANNOTATORS} <= set(columns)


def convert(rows: Iterable[Mapping[str, Any]]) -> Iterator[dict[str, str]]:
    """The paper's posts, with the columns in COLUMNS. The context is the thread before the post."""
    logger.info("This is the published humility file: reading the paper's set, its first %d rows.", SIZE)
    number = 0
    for number, row in enumerate(islice(rows, SIZE), 1):
        cells = {column: "" if cell is None else str(cell) for column, cell in row.items()}
        if (focal := cells["focal_post"].strip()) not in _THREAD:
            raise LingrulesError(
                f"Row {number} of the published humility file has the focal_post {focal!r}, which names "
                "no post. Fetch the file again with `lingrules data get humility`."
            )
        context = "\n\n".join(filter(None, (cells[part] for part in _THREAD[: _THREAD.index(focal)])))
        values = [cells["thread_id"], cells["subreddit"], _end_quotation(cells[focal]), context]
        for annotator in _ANNOTATORS:
            codes = _codes(cells[annotator])
            values += [str(HUMILITY.label_of(codes)), ";".join(codes)]
        yield dict(zip(COLUMNS, values, strict=True))
    if number < SIZE:
        warnings.warn(f"This copy holds only {number} of the paper's {SIZE} posts.", stacklevel=2)


def _end_quotation(post: str) -> str:
    """The file has lost its line breaks, so a post that opens with a quotation would be all quotation.

    The break is put back after the first sentence.
    """
    if post.lstrip().startswith((">", "&gt;")) and len(spans := sentence_spans(post)) > 1:
        return f"{post[: spans[0][1]]}\n{post[spans[1][0] :]}"
    return post


def _codes(cell: str) -> tuple[str, ...]:
    names = (name.strip().removesuffix(".") for name in cell.lower().replace("’", "'").split(","))
    return HUMILITY.parse_codes(_CODES[name] for name in names if name in _CODES)
