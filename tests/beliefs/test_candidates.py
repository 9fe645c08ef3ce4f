import csv
import gzip
import io
import json

import pytest

from lingrules.beliefs.candidates import PERSON, VERB, CandidateFilter


@pytest.mark.parametrize(
    ("text", "patterns"),
    [
        ("I work hard.", (VERB,)),
        ("I like hiking.", (VERB,)),
        ("Sadly I can't swim.", (VERB,)),
        ("My sister and I went home.", (VERB,)),
        ("I am funny.", (VERB,)),
        ("I am a funny person.", (VERB, PERSON)),
        ("im not a **people** person", (VERB, PERSON)),
        ("I’M THAT PERSON", (VERB, PERSON)),
        ("I am late. Ask that person.", (VERB,)),
        ("I am working on my personality.", (VERB,)),
        ("That person knows who I am.", (VERB,)),
        ("Am I a bad person?", ()),
        ("Nobody is taller than I.", ()),
        ("> I am a funny person\nNo.", ()),
        ("My dog works hard.", ()),
    ],
)
def test_patterns(text, patterns):
    assert CandidateFilter().sift([text]) == [patterns]


def test_the_literal_reading_wants_the_past_tense():
    texts = ["I work hard.", "I worked hard.", "I didn't work."]
    assert CandidateFilter(past_only=True).sift(texts) == [(), (VERB,), (VERB,)]


NOISE = {
    "retweets": ["RT @sam: I am a shy person", "so true RT @sam I am a loud person"],
    "links": ["I am a busy person https://example.org/a", "I am a web person, see www.example.org"],
    "duplicates": ["I am a  CALM person", "I am a *calm* person"],
}


@pytest.mark.parametrize("kind", NOISE)
def test_noise_is_dropped_and_counted_across_batches_unless_kept(kind):
    dropping, keeping = CandidateFilter([PERSON]), CandidateFilter([PERSON], keep=[kind])
    for sieve in (dropping, keeping):
        assert sieve.sift(["I am a calm person"]) == [(PERSON,)]
    assert (dropping.sift(NOISE[kind]), dropping.dropped) == ([(), ()], {kind: 2})
    assert (keeping.sift(NOISE[kind]), keeping.dropped) == ([(PERSON,)] * 2, {})


def records(count):
    return "".join(
        json.dumps({"id": f"{n:04}", "subreddit": "ab"[n % 2], "body": f"I am person {n}"}) + "\n"
        for n in range(count)
    )


@pytest.fixture
def draw(cli):
    return lambda *arguments, **options: cli("candidates", "--pattern", PERSON, *arguments, **options)


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_rows_pass_through_and_the_counts_add_up(cli):
    content = (
        'id,text\n007,I sing.\n008,i sing.\n009,\n010,[deleted]\n011,Rain.\n012,"I am a shy, odd person"\n'
    )
    result = cli("candidates", "-", input=content)
    assert result.stdout.splitlines() == [
        "id,text,candidate",
        "007,I sing.,i-verb",
        '012,"I am a shy, odd person",i-verb;i-am-person',
    ]
    assert result.stderr.splitlines()[-4:] == [
        "Rows read: 6",
        "Dropped: 4 (empty 1, removed 1, no match 1, duplicates 1)",
        "Candidates: 2 (i-verb 1, i-verb and i-am-person 1)",
        "Written: 2",
    ]


def test_a_sample_is_seeded_in_order_and_drawn_from_the_candidates(draw):
    def sample(size, seed):
        result = draw("-", "--sample", size, "--seed", seed, "--where", "subreddit=b", input=records(1200))
        return [int(row["id"]) for row in rows(result.stdout)]

    first = sample(20, 1)
    assert first == sample(20, 1) == sorted(first) != sample(20, 2)
    assert len(first) == 20 and all(number % 2 for number in first) and first[0] < 600 < first[-1]
    assert len(sample(5000, 1)) == 600


def test_several_files_share_one_table_and_one_memory(draw, tmp_path):
    (tmp_path / "a.jsonl").write_text(records(1) + "{broken\n")
    (tmp_path / "b.csv").write_text("text,age\nI am person 0,30\nI am one person,40\n")
    result = draw(tmp_path / "a.jsonl", tmp_path / "b.csv")
    assert [(row["id"], row["age"]) for row in rows(result.stdout)] == [("0000", ""), ("", "40")]
    assert "line 2" in result.stderr
    assert "Dropped: 2 (duplicates 1, bad_record 1)" in result.stderr


def test_a_truncated_archive_leaves_only_an_incomplete_file(draw, tmp_path):
    archive, output = tmp_path / "dump.jsonl.gz", tmp_path / "out.csv"
    archive.write_bytes(gzip.compress(records(3000).encode())[:-200])
    result = draw(archive, "-o", output)
    assert result.exit_code == 1 and "truncated" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["dump.jsonl.gz", "out.incomplete.csv"]
    assert len(rows((tmp_path / "out.incomplete.csv").read_text())) > 1000
    assert "--force" in draw(archive, "-o", output).stderr


def test_nothing_is_overwritten_unasked(draw, tmp_path):
    source, output = tmp_path / "in.jsonl", tmp_path / "out.csv"
    source.write_text(records(2))
    assert draw(source, "-o", source, "--force").exit_code == 2
    assert [draw(source, "-o", output, *force).exit_code for force in ([], [], ["--force"])] == [0, 1, 0]
    assert draw(output).exit_code == 2
    assert rows(draw(output, "--prefix", "new_").stdout)[0]["new_candidate"] == PERSON


def test_past_only_needs_the_verb_pattern(draw):
    assert draw("-", "--past-only", input="I ran").exit_code == 2
