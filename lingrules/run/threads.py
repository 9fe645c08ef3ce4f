"""A sample of threads from Reddit dumps, as Guo et al. (sections 3.1 and 3.3) draw theirs.

The dumps are read twice. The first pass notes who replied to what in a temporary database on disk, and
the second fetches the texts of the sample, which alone is held in memory.
"""

import hashlib
import sqlite3
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from numpy import base_repr

from lingrules.errors import LingrulesError, UsageError
from lingrules.io.cells import to_text
from lingrules.io.outputs import is_stream
from lingrules.io.reading import open_table
from lingrules.io.table import Row
from lingrules.run.runner import Progress
from lingrules.text.cleaning import clean, repair

_SUBMISSION, _COMMENT = "t3_", "t1_"  # how Reddit's full ids begin
_PASSED_ON = ("subreddit", "author", "created_utc", "text")
_ACTIVE = """
CREATE TABLE active AS SELECT DISTINCT author FROM posts WHERE author NOT IN ('', '[deleted]')
GROUP BY author, community HAVING count(*) > :most_posts
"""
_ORPHANS = "SELECT count(*) FROM posts WHERE parent IS NOT NULL AND parent NOT IN (SELECT id FROM posts)"
_CHOOSE = """
WITH usable AS (
    SELECT post.id, post.parent, post.thread, post.community,
        iif(parent.parent IS NULL, 1, iif(parent.parent = post.thread, 2, 3)) AS depth
    FROM posts post JOIN posts parent ON parent.id = post.parent LEFT JOIN posts root ON root.id = post.thread
    WHERE post.readable AND parent.readable
        AND post.author NOT IN active AND coalesce(root.author, '') NOT IN active
        AND (depth < 3 OR NOT :one_comment)
), placed AS (
    SELECT *, dense_rank() OVER (PARTITION BY community ORDER BY lot(thread), thread) AS thread_place
    FROM usable
), drawn AS (
    SELECT *, row_number() OVER (PARTITION BY thread ORDER BY lot(thread || depth), lot(id)) AS place
    FROM placed WHERE thread_place <= :per_community
)
SELECT id, parent, thread, community FROM drawn WHERE place = 1 OR NOT :one_comment
ORDER BY community, thread_place, length(id), id
"""


@dataclass(frozen=True)
class Sampling:
    per_community: int  # threads
    most_posts: int  # that an author may have in any one community
    one_comment: bool  # per thread: by a coin's toss, a reply to the submission or a reply to one
    seed: int


class _Post(NamedTuple):
    id: str
    parent: str | None  # a submission has none
    thread: str
    row: Row


def sample_threads(files: Sequence[Path], design: Sampling, progress: Progress) -> tuple[list[Row], str]:
    """A row per comment drawn, and the closing counts."""
    if any(map(is_stream, files)):
        raise UsageError("The dumps are read twice, so name their files and use no pipe.")
    try:
        chosen, counts = _choose(files, design, progress)
    except sqlite3.OperationalError as error:
        raise LingrulesError(
            f"Cannot index the dumps ({error}). Set TMPDIR to a folder with free space."
        ) from error
    if not chosen:
        raise LingrulesError(
            f"{counts} No comment is left whose parent is in the files. Give the dumps of both submissions "
            "and comments, and check --most-posts."
        )
    wanted = {name for *names, _ in chosen for name in names}
    with warnings.catch_warnings(action="ignore"):  # the first pass gave them
        posts = {
            post.id: {name: to_text(post.row.get(name)) or "" for name in _PASSED_ON}
            for post in _posts(files, progress)
            if post.id in wanted and (post.parent is None or _is_readable(post))
        }
    rows = []
    for id_, parent, thread, _ in chosen:
        before = (posts[name]["text"] for name in dict.fromkeys([thread, parent]) if name in posts)
        ids = {"id": id_.removeprefix(_COMMENT), "thread_id": thread.removeprefix(_SUBMISSION)}
        rows.append({**ids, "parent_id": parent, **posts[id_], "context": "\n\n".join(before)})
    threads, communities = (len({each[place] for each in chosen}) for place in (2, 3))
    drawn = f"Drew {len(rows):,} comments in {threads:,} threads of {communities:,} communities."
    return rows, f"{counts}\n{drawn}"


def _choose(files: Sequence[Path], design: Sampling, progress: Progress) -> tuple[list[tuple[str, ...]], str]:
    def lot(name: str) -> bytes:
        return hashlib.blake2b(f"{design.seed} {name}".encode(), digest_size=8).digest()

    with closing(sqlite3.connect("")) as database:
        database.create_function("lot", 1, lot, deterministic=True)
        database.execute("CREATE TABLE posts (id PRIMARY KEY, parent, thread, community, author, readable)")
        records = (
            (*post[:3], _name(post.row, "subreddit"), _name(post.row, "author"), _is_readable(post))
            for post in _posts(files, progress)
        )
        database.executemany("INSERT OR IGNORE INTO posts VALUES (?, ?, ?, ?, ?, ?)", records)
        total, comments = database.execute("SELECT count(*), count(parent) FROM posts").fetchone()
        database.execute(_ACTIVE, vars(design))
        (active,) = database.execute("SELECT count(*) FROM active").fetchone()
        (orphans,) = database.execute(_ORPHANS).fetchone()
        if comments == total:
            warnings.warn(
                "The files hold no submission, so only replies to comments are drawn.", stacklevel=2
            )
        counts = (
            f"Read {total - comments:,} submissions and {comments:,} comments. Authors left out for having "
            f"over {design.most_posts:,} posts in one community: {active:,}. "
            f"Comments left out since their parent is not in the files: {orphans:,}."
        )
        return database.execute(_CHOOSE, vars(design)).fetchall(), counts


def _posts(files: Sequence[Path], progress: Progress) -> Iterator[_Post]:
    read = 0
    for index, path in enumerate(files):
        with open_table(path, announce=False) as table:
            kind = ("link_id", "parent_id") if "title" not in table.columns else ()
            if missing := [name for name in ("id", "subreddit", *kind, "text") if name not in table.columns]:
                raise LingrulesError(
                    f"{path} is no Reddit dump: it has no column {missing[0]!r}. Submissions need id, "
                    "subreddit, title and selftext; comments need id, subreddit, link_id, parent_id and body."
                )
            for row in table:
                if (read := read + 1) % 1000 == 0:
                    progress(read, (share := table.share_read()) and (index + share) / len(files))
                if id_ := _name(row, "id"):
                    yield _post(id_, row)


def _post(id_: str, row: Row) -> _Post:
    """Exports differ in whether their ids have Reddit's prefixes."""

    def full(name: str, prefix: str) -> str:
        return name if name.startswith((_SUBMISSION, _COMMENT)) else prefix + name

    if not (link := _name(row, "link_id")):
        return _Post(thread := full(id_, _SUBMISSION), None, thread, row)
    thread, parent = full(link, _SUBMISSION), _name(row, "parent_id") or link
    parent = thread if _SUBMISSION + parent == thread else full(parent, _COMMENT)
    return _Post(full(id_, _COMMENT), parent, thread, row)


def _name(row: Row, column: str) -> str:
    """Pushshift has some ids as the numbers that Reddit spells in base 36."""
    cell: Any = row.get(column)
    is_number = type(cell) is int and column.endswith("_id")
    return (base_repr(cell, 36) if is_number else repair(to_text(cell) or "")).strip().lower()


def _is_readable(post: _Post) -> bool:
    return clean(to_text(post.row.get("text"))).status == "ok"
