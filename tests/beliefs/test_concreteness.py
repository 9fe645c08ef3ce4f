import pytest

from lingrules.beliefs.concreteness import load_concreteness
from lingrules.errors import LingrulesError, UsageError


@pytest.fixture
def norms(tmp_path):
    def write(content, encoding="utf-8"):
        path = tmp_path / "norms.csv"
        path.write_bytes(content.encode(encoding))
        return path

    return write


def test_the_shipped_table_covers_common_words_on_its_scale():
    table = load_concreteness()
    assert len(table.ratings) > 50_000
    assert 1 <= min(table.ratings.values()) < max(table.ratings.values()) <= 5
    assert all(
        table.rating(word) < table.threshold for word in ["stubborn", "honesty", "insecure", "worthless"]
    )
    assert all(table.rating(word) > 4 for word in ["Plumber", "spoon", "giraffe", "student"])


def test_the_first_rated_form_counts(norms):
    table = load_concreteness(norms("word,concreteness\nglasses,5\nglass,4\n"))
    assert [table.rating("Glasses", "glass"), table.rating("glassy", "glass"), table.rating("x")] == [
        5,
        4,
        None,
    ]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("word,concreteness\nnull,1.5\ncafé,4.5\n", "utf-8-sig"),
        ("Word;Mean\r\nNull;1,5\r\nCafé;4,5\r\n\r\n", "cp1252"),
        ("Word\tBigram\tConc.M\tConc.SD\nnull\t0\t1.5\t1\ncafé\t0\t4.5\t1\nodd\t0\tNA\t\n", "utf-16"),
        ("Words,AROU,CNC\n,M,M\nnull,3,1\nnull,3,2\ncafé,3,4.5\n", "utf-8"),
    ],
)
def test_own_norms_replace_ours(norms, content, encoding):
    assert load_concreteness(norms(content, encoding)).ratings == {"null": 1.5, "café": 4.5}


def test_another_scale_needs_a_threshold(norms):
    path = norms("word,cnc\nhope,250\nspoon,610\n")
    with pytest.raises(UsageError, match="run from 250 to 610"):
        load_concreteness(path)
    assert load_concreteness(path, 400).threshold == 400


@pytest.mark.parametrize("threshold", [0, 400, float("nan")])
def test_a_threshold_off_the_scale_is_refused(threshold):
    with pytest.raises(UsageError, match="outside the ratings"):
        load_concreteness(threshold=threshold)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,rating\nhope,low\n", "rating of 'hope' is 'low'"),
        ("word,rating\nhope,\n", "holds no ratings"),
        ("hope,2\nspoon,5\n", "header row"),
        ("word,mean,sd\nhope,2,1\n", "word, mean, sd"),
    ],
)
def test_mistakes_are_named(norms, content, message):
    with pytest.raises(LingrulesError, match=message):
        load_concreteness(norms(content))
