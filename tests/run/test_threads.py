"""Sampling threads from Reddit dumps."""

import io
import json
from pathlib import Path

import pandas as pd
import pytest


def submission(name, community="tea", author="op"):
    return {
        "id": name,
        "subreddit": community,
        "author": author,
        "title": f"Title {name}",
        "selftext": "Well?",
    }


def comment(name, thread, parent=None, community="tea", **fields):
    ids = {"id": name, "link_id": f"t3_{thread}", "parent_id": f"t1_{parent}" if parent else f"t3_{thread}"}
    return ids | {"subreddit": community, "author": f"By_{name}", "body": f"Body {name}"} | fields


@pytest.fixture
def draw(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(submissions, comments, *flags):
        files = {name: rows for name, rows in (("rc.jsonl", comments), ("rs.jsonl", submissions)) if rows}
        for name, rows in files.items():
            Path(name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
        result = cli("data", "threads", *files, *flags)
        return pd.read_csv(io.StringIO(result.stdout)) if result.exit_code == 0 else result.stderr

    return run


def test_each_comment_has_the_submission_and_its_parent_as_context(draw):
    comments = [comment("c", "s", "b"), comment("b", "s", "a"), comment("a", "s"), comment("a", "s")]
    comments += [comment("d", "s", body="[removed]"), comment("e", "s", "d"), comment("f", "s", "lost")]
    found = draw([submission("s")], [*comments, comment("g", "s", parent_id=None)])
    start = "Title s\n\nWell?"
    assert dict(zip(found.text, found.context, strict=True)) == {
        "Body a": start,
        "Body b": f"{start}\n\nBody a",
        "Body c": f"{start}\n\nBody b",
        "Body g": start,
    }
    assert set(found.thread_id) == {"s"} and found.author[0] == "By_a"
    assert list(draw([], comments).context) == ["Body a", "Body b"]


def test_an_author_who_is_very_active_in_one_community_is_left_out_of_all(draw):
    submissions = [submission("s"), submission("t", "jam"), submission("u", "jam", "busy")]
    comments = [comment(f"{who}{n}", "s", author=who) for who in ("busy", "[deleted]") for n in range(3)]
    comments += [
        comment(f"even{n}", "st"[n % 2], None, ("tea", "jam")[n % 2], author="even") for n in range(4)
    ]
    comments += [comment("x", "t", None, "jam", author="Busy"), comment("y", "u", None, "jam")]
    found = draw(submissions, comments, "--most-posts", 2)
    assert found.author.value_counts().to_dict() == {"even": 4, "[deleted]": 3}


def test_the_cap_holds_per_community_and_a_coin_picks_the_level(draw):
    homes = {f"s{n}": "tea" if n < 300 else "jam" for n in range(303)}
    submissions = [submission(name, home) for name, home in homes.items()]
    replies = [("a", None), ("b", "a"), ("c", "b"), *((f"top{n}", None) for n in range(6))]
    comments = [comment(s + r, s, p and s + p, home) for s, home in homes.items() for r, p in replies]
    whole = draw(submissions, comments, "--per-community", 5)
    assert whole.subreddit.value_counts().to_dict() == {"tea": 45, "jam": 27}
    assert whole.equals(draw(submissions[::-1], comments[::-1], "--per-community", 5))
    assert not whole.equals(draw(submissions, comments, "--per-community", 5, "--seed", 1))
    single = draw(submissions, comments, "--one-comment")
    assert len(single) == single.thread_id.nunique() == 303 and not single.id.str.endswith("c").any()
    assert 0.4 < single.id.str.endswith("b").mean() < 0.6


def test_files_that_give_no_sample_are_named_as_such(draw, cli):
    assert "Give the dumps of both" in draw([submission("s")], [])
    assert "no Reddit dump" in draw([], [{"text": "Hello"}])
    assert "read twice" in cli("data", "threads", "-", input="{}").stderr
