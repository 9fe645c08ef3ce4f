import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from lingrules.errors import LingrulesError
from lingrules.study import correlate


@pytest.fixture
def survey():
    random = np.random.default_rng(1)
    frame = pd.DataFrame(random.normal(size=(60, 5)), columns=["topic_01", "topic_02", "phq", "gad", "age"])
    frame["phq"] += frame["topic_01"] + frame["age"]
    frame["topic_01"] += frame["age"]
    return frame.assign(
        site=random.choice(["north", "south", "west"], 60), code=[f"{n:03}" for n in range(60)]
    )


def test_pearson_and_its_correction_agree_with_scipy(survey):
    result = correlate(survey, "topic", ["phq", "gad"])
    assert list(result.columns[:8]) == ["feature", "outcome", "n", "r", "ci_low", "ci_high", "p", "q"]
    assert len(result) == 4
    for row in result.itertuples():
        expected = stats.pearsonr(survey[row.feature], survey[row.outcome])
        assert (row.r, row.p, row.ci_low, row.ci_high) == pytest.approx(
            (*expected, *expected.confidence_interval())
        )
    assert result["q"].tolist() == pytest.approx(stats.false_discovery_control(result["p"]))


def test_spearman_agrees_with_scipy_given_ties_and_gaps(survey):
    survey["phq"] = survey["phq"].round().mask(survey.index < 7)
    row = correlate(survey, "topic_01", "phq", method="spearman").iloc[0]
    assert (row.r, row.p) == pytest.approx(
        stats.spearmanr(survey["topic_01"], survey["phq"], nan_policy="omit")
    )
    half = 1.959964 * np.sqrt((1 + row.r**2 / 2) / (53 - 3))
    assert (row.n, row.ci_high) == pytest.approx((53, np.tanh(np.arctanh(row.r) + half)))


@pytest.mark.extra
@pytest.mark.parametrize("method", ["pearson", "spearman"])
def test_partial_correlations_agree_with_statsmodels(survey, method):
    from statsmodels.formula.api import ols
    from statsmodels.stats.multitest import multipletests

    survey.loc[:4, "age"] = np.nan
    result = correlate(survey, "topic_*", ["phq", "gad"], covariates=["age", "site"], method=method)
    complete = survey.dropna()
    if method == "spearman":
        complete = complete.select_dtypes("number").rank().assign(site=complete["site"])
    for row in result.itertuples():
        fit = ols(f"{row.outcome} ~ {row.feature} + age + C(site)", complete).fit()
        t = fit.tvalues[row.feature]
        assert (row.n, row.r, row.p) == pytest.approx(
            (55, t / np.sqrt(t**2 + fit.df_resid), fit.pvalues[row.feature])
        )
    assert result["q"].tolist() == pytest.approx(multipletests(result["p"], method="fdr_bh")[1])


def test_each_independent_covariate_costs_one_degree_of_freedom(survey):
    survey = survey.assign(months=survey["age"] * 12, same=3)
    row = correlate(survey, "topic_01", "phq", covariates=["age", "months", "same"]).iloc[0]
    inverse = np.linalg.inv(survey[["topic_01", "phq", "age"]].corr())
    r = -inverse[0, 1] / np.sqrt(inverse[0, 0] * inverse[1, 1])
    assert (row.r, row.ci_low) == pytest.approx((r, np.tanh(np.arctanh(r) - 1.959964 / np.sqrt(60 - 4))))
    assert row.p == pytest.approx(2 * stats.t.sf(abs(r) * np.sqrt(57 / (1 - r**2)), 57))


def test_numbered_categories_equal_named_ones(survey):
    numbered = survey.replace({"site": {"north": 1, "south": 2, "west": 3}})
    result = correlate(numbered, "topic", "phq", covariates="site", categorical="site")
    pd.testing.assert_frame_equal(result, correlate(survey, "topic", "phq", covariates="site"))


def test_a_family_per_outcome(survey):
    both = correlate(survey, "topic", ["phq", "gad"], family="outcome")
    assert both.query("outcome == 'phq'")["q"].tolist() == correlate(survey, "topic", "phq")["q"].tolist()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda frame: 0.1, "the feature is constant"),
        (lambda frame: np.where(frame.index % 2, 0.1 + 0.2, 0.3), "the feature is constant"),
        (lambda frame: frame["age"] * 2 + 1, "the covariates determine the feature"),
        (lambda frame: frame["gad"].head(3), "too few complete rows"),
        (lambda frame: frame["gad"].head(4), "too few complete rows for the covariates"),
        (lambda frame: None, "too few complete rows"),
    ],
)
def test_an_undefined_row_gives_its_reason_and_leaves_the_family(survey, make, reason):
    result = correlate(survey.assign(topic_03=make(survey)), "topic", "phq", covariates="age")
    assert result["note"].tolist() == ["", "", reason]
    assert result.loc[2, "r":"q"].isna().all()
    assert result["q"][:2].tolist() == correlate(survey, "topic", "phq", covariates="age")["q"].tolist()


def test_a_result_that_rests_on_two_people_says_so(survey):
    assert (
        correlate(survey.assign(rare=(survey.index < 2) * 1), "rare", "phq")["note"][0]
        == "rests on 2 of the 60 values"
    )


def test_missing_codes_and_decimal_commas(survey):
    written = survey.assign(phq=[f"{value!r}".replace(".", ",") for value in survey["phq"]])
    written.loc[:3, "phq"] = ["-99,0", "NA", "refused", ""]
    written.loc[4, "age"] = 7
    result = correlate(written, "topic", "phq", covariates="age", missing=[-99, "refused", "age=7"])
    pd.testing.assert_frame_equal(result, correlate(survey[5:], "topic", "phq", covariates="age"))
    with pytest.raises(LingrulesError, match="also 'refused'"):
        correlate(written, "topic", "phq")


@pytest.mark.parametrize(("code", "rest"), [(-99, range(59)), (99, [1, 5] * 30), (-99, [-2.5, 3] * 30)])
def test_an_undeclared_code_stops_the_run(survey, code, rest):
    data = survey.assign(score=[code, *rest][:60])
    with pytest.raises(LingrulesError, match=f"--missing {code}.*--missing none"):
        correlate(data, "topic", "score")
    assert [correlate(data, "topic", "score", missing=each)["n"][0] for each in (code, "none")] == [59, 60]
    assert correlate(survey.assign(score=[99, *range(18, 77)]), "topic", "score")["n"][0] == 60


def test_a_persons_rows_are_averaged_even_if_nobody_asks(survey):
    survey["person_id"] = survey.index // 4
    expected = stats.pearsonr(*survey.groupby("person_id")[["topic_01", "phq"]].mean().T.to_numpy())
    row = correlate(survey, "topic_01", "phq", person_column="person_id").iloc[0]
    assert (row.n, row.r, row.p) == pytest.approx((15, *expected))
    with pytest.warns(match="'person_id' repeat"):
        assert correlate(survey, "topic_01", "phq")["r"][0] == row.r
    assert correlate(survey, "topic_01", "phq", person_column="")["n"][0] == 60


def test_deleted_accounts_are_not_one_person(survey):
    survey["author"] = ["[deleted]"] * 5 + [None] + list(survey["code"][6:])
    with pytest.warns(match="6 rows have no author"):
        assert correlate(survey, "topic_01", "phq", person_column="author")["n"][0] == 54


SENTENCES = pd.read_csv(
    io.StringIO("""who,mood,row,start,end,self_belief,self_belief_valence,self_belief_status
a,1,0,0,5,explicit,-1;-1;1,ok
a,1,0,6,9,none,,ok
a,1,0,10,19,implicit,1,ok
a,5,1,0,5,none,,ok
b,2,2,0,5,explicit,1,ok
b,2,3,0,0,,,empty
c,7,4,0,5,none,,ok
d,4,5,0,5,explicit,'-1,ok
d,4,5,6,9,none,,ok
e,9,6,0,5,implicit,0;1,ok
""")
)


def test_labels_become_rates_per_sentence_and_outcomes_count_once_per_text():
    result = correlate(SENTENCES, "self_belief*", "mood", person_column="who").set_index("feature")
    assert result["r"].to_dict() == pytest.approx(
        {
            "self_belief=explicit": stats.pearsonr([1 / 4, 1, 0, 1 / 2, 0], [3, 2, 7, 4, 9])[0],
            "self_belief=implicit": stats.pearsonr([1 / 4, 0, 0, 0, 1], [3, 2, 7, 4, 9])[0],
            "self_belief_valence": stats.pearsonr([0, 1, -1, 1 / 2], [3, 2, 4, 9])[0],
        }
    )


def test_sentences_of_a_text_are_never_independent():
    assert correlate(SENTENCES, "self_belief=none", "mood")["n"].tolist() == [6]
    assert correlate(SENTENCES.add_prefix("my_"), "my_self_belief=none", "my_mood")["n"].tolist() == [6]


def test_labels_per_text_warn_of_length():
    with pytest.warns(match="--unit sentence"):
        correlate(SENTENCES.drop(columns="row"), "self_belief", "mood")


def test_codes_become_a_feature_each_and_unlabelled_rows_are_missing():
    frame = pd.DataFrame({"humility_codes": ["APB;SO", "", "SO", None, "AH", None], "y": [1, 4, 2, 3, 9, 50]})
    frame["humility_status"] = ["ok"] * 5 + ["removed"]
    result = correlate(frame, "humility_codes", "y").set_index("feature")
    assert len(result) == 13
    assert result["r"]["humility_codes=SO"] == pytest.approx(
        stats.pearsonr([1, 0, 1, 0, 0], [1, 4, 2, 3, 9])[0]
    )


def test_a_join_matches_ids_across_types_and_reports_the_rest(survey):
    features = survey[["topic_01"]].assign(key=survey.index.astype(str))[2:]
    outcomes = survey[["phq", "age"]].assign(number=survey.index.astype(float))[:57].iloc[::-1]
    with pytest.warns(match="Unmatched") as caught:
        result = correlate(
            features,
            "topic",
            "phq",
            covariates="age",
            outcome_data=outcomes,
            id_column="key",
            outcome_id_column="number",
        )
    assert len(caught) == 2
    assert result.attrs["unmatched"] == {"features": ["57", "58", "59"], "outcomes": ["1", "0"]}
    pd.testing.assert_frame_equal(result, correlate(survey[2:57], "topic_01", "phq", covariates="age"))


def test_repeated_ids_never_multiply_rows(survey):
    features, outcomes = survey[["code", "topic_01"]], survey[["code", "phq"]]

    def join(left, right, **settings):
        return correlate(left, "topic", "phq", outcome_data=right, **settings)["n"][0]

    assert join(features, pd.concat([outcomes] * 2), id_column="code") == 60
    with pytest.warns(match="'code' repeat"):
        assert join(pd.concat([features] * 2), outcomes, id_column="code") == 60
    waves = pd.concat([outcomes, outcomes.assign(phq=1)])
    with pytest.raises(LingrulesError, match="different rows for the same id: '000'"):
        join(features, waves, id_column="code")
    with pytest.warns(match="averaged"):
        assert join(features, waves, person_column="code") == 60
    with pytest.raises(LingrulesError, match="leading zeros"):
        join(features, outcomes.assign(code=range(60)), id_column="code")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"features": "topik_01"}, "Did you mean 'topic_01'"),
        ({"features": "site=east"}, "no value 'east'"),
        ({"features": "words"}, "too many for categories"),
        ({"missing": "agee=0"}, "agee"),
        ({"method": "kendall"}, "Unknown method"),
        ({"id_column": "code"}, "--outcome-file"),
    ],
)
def test_wrong_calls(survey, settings, message):
    survey["words"] = "answer " + survey["code"]
    with pytest.raises(LingrulesError, match=message):
        correlate(survey, **{"features": "topic", "outcomes": "phq"} | settings)


def test_the_command_takes_lists_or_repeated_flags(cli, survey, tmp_path):
    survey.loc[0, "phq"] = -99
    survey.to_csv(file := tmp_path / "survey.csv", index=False)
    lists = "--feature topic_01 topic_02 --missing -99 -98 --outcome phq gad"
    repeats = "--feature topic_ --outcome phq --outcome gad --missing=-99"
    listed, repeated = cli("correlate", file, *lists.split()), cli("correlate", *repeats.split(), file)
    assert listed.stdout == repeated.stdout
    assert pd.read_csv(io.StringIO(listed.stdout))["n"].tolist() == [59, 60, 59, 60]
    assert "4 tests, corrected together" in listed.stderr
    assert (
        cli("correlate", file, "--feature", "topic", "--outcome", "phq", "-o", file, "--force").exit_code == 2
    )


@pytest.mark.extra
def test_the_report_states_the_run_and_escapes_names(survey):
    from lingrules.study import correlation_report

    survey = survey.rename(columns={"phq": "<b>$x^$"}).assign(who=survey.index // 2, topic_03=1)
    result = correlate(survey, "topic", "<b>$x^$", covariates="age", person_column="who", method="spearman")
    page = " ".join(correlation_report(result).split())
    assert "<b>" not in page
    for phrase in (
        "partial Spearman r",
        "controlling for age",
        "30 people",
        "all 2 tests",
        "feature is constant",
    ):
        assert phrase in page


def test_a_column_that_differs_by_sentence_is_averaged_over_them(survey):
    people = survey.assign(
        row=range(60), start=0, end=5, sentence="Hello", self_belief="none", self_belief_status="ok"
    )
    swing = np.random.default_rng(2).normal(size=60) * 3
    halves = [
        people.assign(age=people["age"] + sign * swing, start=start) for start, sign in enumerate((1, -1))
    ]
    sentences = pd.concat(halves, ignore_index=True)
    sentences = sentences[["code", *people.columns[-6:], "topic_01", "phq", "age"]]
    found = correlate(sentences, "topic_01", "phq", covariates="age", person_column="code")
    assert found["r"][0] == pytest.approx(correlate(survey, "topic_01", "phq", covariates="age")["r"][0])
