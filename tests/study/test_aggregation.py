import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from lingrules.errors import LingrulesError
from lingrules.study import aggregate, compare, correlate, sample_sheet, score_topics

PARTS = ["", "_trait", "_negated", "_valence", "_status", "_words", "_dimension", "_pole"]
BELIEFS = pd.DataFrame(
    [
        [
            "007",
            30,
            "explicit",
            "kind;shy",
            "false;false",
            "1;-1",
            "ok",
            5,
            "agreeableness;extraversion",
            "high;low",
        ],
        ["007", 30, "none", "", "", "", "ok", 7, "", ""],
        ["007", None, "", "", "", "", "empty", 0, "", ""],
        [
            "b",
            41,
            "explicit",
            "Kind;odd;polite",
            "false;false;true",
            "1;0;-1",
            "ok",
            9,
            "agreeableness;other;agreeableness",
            "high;;low",
        ],
        ["c", 25, "implicit", "outgoing", "false", "1", "ok", 4, "extraversion", "high"],
        ["d", 52, "none", "", "", "", "ok", 3, "", ""],
    ],
    columns=["who", "age", *(f"self_belief{part}" for part in PARTS)],
)


def test_a_row_per_person(cli, tmp_path):
    BELIEFS.to_csv(file := tmp_path / "in.csv", index=False)
    result = cli("aggregate", file, "--person-column", "who")
    people = pd.read_csv(io.StringIO(result.stdout), dtype={"who": str}).set_index("who")
    assert all(name.isidentifier() for name in people.columns)
    wanted = ["explicit", "valence", "agreeableness", "extraversion", "extraversion_low"]
    assert people.loc["007", ["age", "texts", "words"]].tolist() == [30, 2, 12]
    assert people.loc["007", [f"self_belief_{name}" for name in wanted]].tolist() == [0.5, 0, 0.5, -0.5, 0.5]
    assert np.isnan(people["self_belief_valence"]["d"])
    assert "kind (2)" in result.stderr and "not polite (1)" in result.stderr


@pytest.mark.filterwarnings("ignore:.*longer texts")
def test_correlate_takes_dimensions_as_signed_rates_and_compare_as_shares():
    direct = correlate(BELIEFS, "self_belief_dimension", "age", person_column="who").set_index("feature")["r"]
    expected = stats.pearsonr([-0.5, 0, 1, 0], [30, 41, 25, 52])[0]
    assert len(direct) == 8 and direct["self_belief_dimension=extraversion"] == pytest.approx(expected)
    again = correlate(
        aggregate(BELIEFS, "who").people, ["self_belief_extraversion", "self_belief_valence"], "age"
    )
    assert again["r"][0] == pytest.approx(expected) and again["n"].tolist() == [4, 3]
    features = ["self_belief_dimension=extraversion", "self_belief_pole=extraversion_low"]
    assert compare(BELIEFS.assign(all="all"), features, by="all").rates["rate"].tolist() == [0.4, 0.2]


def test_split_half_reliability_recovers_the_share_of_true_variance():
    random = np.random.default_rng(0)
    chances, who = random.beta(2, 6, 2000), np.tile(np.arange(2000), 10)
    events = random.random(20_000) < chances[who]
    found = aggregate(pd.DataFrame({"who": who, "humility": np.where(events, "humble", "neutral")}), "who")
    row = found.descriptives.set_index("measure").loc["humility_humble"]
    halves = events.reshape(5, 2, 2000).mean(axis=0)
    r = stats.pearsonr(*halves)[0]
    assert (row["reliability"], row["sd"]) == pytest.approx(
        (2 * r / (1 + r), halves.mean(axis=0).std(ddof=1))
    )
    assert row["ci_low"] < 10 / (10 + 8) < row["ci_high"]


def test_sentences_are_counted_apart_from_texts_and_silence_is_pointed_out():
    data = pd.DataFrame({"who": [*"aaabc"], "row": [0, 0, 1, 2, 3], "start": 0, "end": 1, "sentence": "So."})
    with pytest.warns(match="2 of 3 people have no belief"):
        people = aggregate(data.assign(self_belief=["explicit"] + ["none"] * 4), "who").people
    assert people.loc[0, ["texts", "sentences", "self_belief_explicit"]].tolist() == [2, 3, 1 / 3]


@pytest.mark.parametrize(
    "call",
    [
        lambda data: aggregate(data, "who"),
        lambda data: compare(data, "self_belief", by="age"),
        lambda data: correlate(data, "self_belief", "age", person_column="who"),
        lambda data: correlate(data, "self_belief_dimension", "age", person_column="who"),
        lambda data: sample_sheet(data),
        lambda data: score_topics(Path(__file__).parents[1] / "samples" / "topics", data),
    ],
)
def test_a_row_per_belief_gives_no_rates(call):
    data = BELIEFS[["who", "age"]].assign(row=range(6), start=0, end=1).join(BELIEFS.iloc[:, 2:])
    with pytest.raises(LingrulesError, match="row per belief"):
        call(data)


def test_an_outcome_in_a_second_file_may_be_named_like_the_task(cli, tmp_path):
    BELIEFS.to_csv(file := tmp_path / "in.csv", index=False)
    scales = pd.DataFrame(
        {"who": ["007", "b", "c", "d"], "self_belief_scale": [4, 9, 2, 1], "q1": [1, 2, 4, 3]}
    )
    scales.to_csv(other := tmp_path / "scales.csv", index=False)
    join = ("--outcome-file", other, "--person-column", "who")
    result = cli(
        "correlate", file, "--feature", "self_belief=explicit", "--outcome", "self_belief_scale", "q*", *join
    )
    expected = [stats.pearsonr([0.5, 1, 0, 0], scales[name])[0] for name in ("self_belief_scale", "q1")]
    assert pd.read_csv(io.StringIO(result.stdout))["r"].tolist() == pytest.approx(expected)
