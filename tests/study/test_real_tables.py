"""A study's figures are the same for a table as people really save it, or the run stops and says why."""

import io

import numpy as np
import pandas as pd
import pytest

import lingrules
from lingrules.errors import LingrulesError
from lingrules.study import aggregate, compare, correlate

HUMBLE = "humility=humble"
pytestmark = pytest.mark.filterwarnings("ignore:.*longer texts get more")


@pytest.fixture
def table():
    labels = ["humble", "neutral"] * 20
    return pd.DataFrame({"humility": labels, "humility_status": "ok", "arm": np.repeat(["x", "y"], 20)})


def counts(table, by="arm", **options):
    return compare(table, HUMBLE, by=by, **options).rates[["group", "n", "events"]].to_numpy().tolist()


def test_what_r_and_spss_save_reads_alike(table):
    unlabelled = pd.DataFrame({"humility": ["NA"] * 9, "humility_status": "empty", "arm": "y"})
    saved = pd.concat([table, unlabelled, table[:4].assign(arm="NA")]).rename(columns=str.upper)
    with pytest.warns(match="--missing none"):
        assert counts(saved) == [["x", 20, 10], ["y", 20, 10]]
    assert counts(saved, missing="none")[0] == ["NA", 4, 2]


@pytest.mark.parametrize("spellings", [("Zoë", "zoe\u0308 "), ("1", "1.0"), ("a b", "A  B")])
def test_spellings_of_one_group_are_one(table, spellings):
    table["arm"] = [spellings[0]] * 12 + [spellings[1]] * 8 + ["zz"] * 20
    with pytest.warns(match="count as one"):
        assert counts(table) == [[spellings[0], 20, 10], ["zz", 20, 10]]


@pytest.mark.parametrize("ids", [["1.36E+18", "1.37E+18"], [f"13601234567890{n}0000" for n in range(4)]])
def test_ids_that_a_spreadsheet_rounded_are_refused(table, ids):
    with pytest.raises(LingrulesError, match="rounded"):
        aggregate(table.assign(who=np.resize(ids, 40)), "who")


def test_a_missing_id_is_nobody(table):
    with pytest.warns(match="20 rows have no who"):
        assert aggregate(table.assign(who=["a", "NA", "a", "null"] * 10), "who").people["who"].tolist() == [
            "a"
        ]


def test_a_mark_of_a_missing_value_never_hides_a_persons_value(table):
    data = table[:4].assign(who=[*"aabb"], age=[".", "34", "null", "51"], name=["Nat", "Nat", "Bo", "Bo"])
    assert aggregate(data, "who").people[["age", "name"]].to_numpy().tolist() == [["34", "Nat"], ["51", "Bo"]]


@pytest.mark.parametrize("name", ["record_id", "diarist_id", "PROLIFIC_PID"])
def test_a_diary_is_clustered_and_a_group_given_once_holds_for_the_person(table, name):
    diary = table.assign(**{name: np.arange(40) // 4}, arm=table["arm"].where(table.index % 4 == 0, ""))
    with pytest.warns(match="clustered by it"):
        assert counts(diary) == counts(table)


def test_a_school_subject_is_no_person(table):
    pupils = table.assign(subject=np.resize("art maths music law dance".split(), 40), y=np.arange(40) % 7)
    assert correlate(pupils, HUMBLE, "y")["n"][0] == 40


def test_answers_in_words_need_their_order(table):
    answers, numbers = ["Never", "Often", "Rarely", "Often"] * 10, [1, 3, 2, 3] * 10
    data = table.assign(words=answers, both=list(map("{} - {}".format, numbers, answers)))
    with pytest.raises(LingrulesError, match='--order "words=Never,Often,Rarely"'):
        correlate(data, HUMBLE, "words", method="spearman")
    order = {"words": ["never", "Rarely", "Often"]}
    found = correlate(data, HUMBLE, ["words", "both"], method="spearman", order=order)
    assert found["r"][0] == found["r"][1] < -0.9


def test_where_takes_rows_by_nested_fields_too(table):
    data = table.assign(post=[f'{{"wave": {n % 4 // 2}}}' for n in range(40)])
    assert (
        counts(data, where="post.wave!=1")
        == [["x", 10, 5], ["y", 10, 5]]
        == counts(data, where={"post.wave": 0})
    )
    assert counts(data, by="post.wave", where=["ARM=X"]) == [["0", 10, 5], ["1", 10, 5]]
    with pytest.raises(LingrulesError, match="No row has 'z'"):
        counts(data, where="arm!=z")


def test_a_signed_rate_is_its_high_pole_less_its_low():
    labels = lingrules.label(["I am anxious, nervous and moody."]).assign(who="a")
    signed = aggregate(labels, "who").people.filter(regex="neuroticism(_high|_low)?$")
    assert signed.to_numpy().tolist() == [[1, 1, 0]]


def test_beliefs_are_also_reported_without_moods():
    texts = {
        "a": "I am anxious.",
        "b": "I am an anxious person.",
        "c": "I am a kind person.",
        "d": "It rained.",
    }
    labels = lingrules.label(list(texts.values())).assign(who=list(texts), worry=[9, 7, 2, 1])
    people = aggregate(labels, "who").people
    assert people["self_belief_without_moods"].tolist() == [0, 1, 1, 0]
    assert people["self_belief_valence_without_moods"].fillna(0).tolist() == [0, -1, 1, 0]
    pairs = lingrules.study.correlate(labels, ["self_belief"], ["worry"], person_column="who")
    assert "self_belief_without_moods" in pairs["feature"].tolist()


def test_files_become_groups_and_a_stale_manifest_names_no_model(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, count in (("a.csv", 3), ("b.csv", 6)):
        pd.DataFrame({"text": ["I could be wrong."] * count + ["It rains."] * 5}).to_csv(name, index=False)
    cli(*"label a.csv b.csv --task humility --model rules --source-column file --keep text -o o.csv".split())
    call = f"compare o.csv --feature {HUMBLE} --by file".split()
    rates = pd.read_csv(io.StringIO(cli(*call).stdout))
    assert rates[["group", "events"]].to_numpy().tolist() == [["a.csv", 3], ["b.csv", 6]]
    cli(*call, "-o", "before.tex", "--where", "text!=")
    pd.read_csv("o.csv")[1:].to_csv("o.csv", index=False)
    cli(*call, "-o", "after.tex")
    before, after = ((tmp_path / name).read_text("utf-8") for name in ("before.tex", "after.tex"))
    assert "“rules”" in before and "text other than blank" in before and "“rules”" not in after


def test_any_measure_that_a_mood_moves_has_a_twin():
    texts = ["I am not anxious.", "I am unmotivated.", "I am a lazy person.", "I am not a kind person."]
    labels = lingrules.label(texts).assign(y=[1, 2, 4, 3])
    features = ["self_belief_dimension", "self_belief_negated"]
    pairs = lingrules.study.correlate(labels, features, "y", covariates="self_belief_words")
    twins = [name.removesuffix("_without_moods") for name in pairs["feature"] if name.endswith("_moods")]
    assert [name.rpartition("=")[2] for name in twins] == ["conscientiousness", "neuroticism", features[1]]
