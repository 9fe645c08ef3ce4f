import io
import json

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from scipy.special import expit

from lingrules.errors import LingrulesError
from lingrules.study import compare, sample_sheet, score_sheets
from lingrules.study.statistics.logistic import Design
from lingrules.study.values.periods import periods_of
from lingrules.study.values.variables import Variable

HUMBLE = "humility=humble"


def labelled(events, **columns):
    found = pd.DataFrame({"humility": np.where(events, "humble", "neutral"), **columns})
    return found.assign(humility_status="ok")


@pytest.fixture(scope="module")
def posts():
    """Only length makes a post humble, and the posts of `b` are longer."""
    random = np.random.default_rng(0)
    thread = random.integers(120, size=2400)
    words = np.exp(random.normal(3 + (thread % 3 == 1), 0.6)).round() + 1
    events = random.random(2400) < expit(np.log(words) - 4.5 + random.normal(0, 0.5, 120)[thread])
    columns = {
        "forum": np.array(["a", "b", "c"])[thread % 3],
        "thread": thread,
        "age": random.normal(size=2400),
    }
    return labelled(events, **columns, humility_words=words, half=random.choice(["x", "y"], 2400))


def test_plain_rates_and_odds_ratios_agree_with_scipy(posts):
    rates, contrasts = compare(posts.drop(columns="humility_words"), HUMBLE, by="forum")
    assert list(rates.columns[:6]) == ["feature", "group", "n", "rate", "ci_low", "ci_high"]
    assert " ".join(contrasts.columns[:8]) == "feature group reference odds_ratio ci_low ci_high p q"
    counts = pd.crosstab(posts["forum"], posts["humility"])
    for row in rates.itertuples():
        test = stats.binomtest(counts["humble"][row.group], counts.loc[row.group].sum())
        assert (row.n, row.rate, row.ci_low, row.ci_high) == pytest.approx(
            (test.n, test.statistic, *test.proportion_ci(method="wilson"))
        )
    for row in contrasts.itertuples():
        odds = stats.contingency.odds_ratio(counts.loc[[row.group, "a"]], kind="sample")
        assert (row.odds_ratio, row.ci_low, row.ci_high) == pytest.approx(
            (odds.statistic, *odds.confidence_interval())
        )
    assert contrasts["q"].tolist() == pytest.approx(stats.false_discovery_control(contrasts["p"]))


@pytest.mark.extra
def test_adjusted_results_agree_with_a_formula_on_every_row(posts):
    from statsmodels.formula.api import logit

    data = posts.assign(y=(posts["humility"] == "humble") * 1)
    model = logit("y ~ forum + age + half + humility_words + np.log(humility_words)", data)
    fit, settings = model.fit(disp=0), {"by": "forum", "covariates": ["age", "half", "humility_words"]}
    rates, contrasts = compare(posts, HUMBLE, **settings)
    names = ["forum[T.b]", "forum[T.c]"]
    expected = np.c_[np.exp(fit.params[names]), np.exp(fit.conf_int().loc[names]), fit.pvalues[names]]
    assert contrasts.loc[:, "odds_ratio":"p"].to_numpy() == pytest.approx(expected, rel=1e-5)
    for row in rates.itertuples():
        mean = fit.get_prediction(data.assign(forum=row.group), average=True)
        assert row.rate == pytest.approx(mean.predicted)
        assert (row.ci_high - row.ci_low) / 3.92 == pytest.approx(mean.se, rel=0.01)
    robust = model.fit(disp=0, cov_type="cluster", cov_kwds={"groups": data["thread"]})
    clustered = compare(posts, HUMBLE, cluster="thread", **settings).contrasts
    widths = np.log(clustered["ci_high"] / clustered["ci_low"]) / 3.92 / robust.bse[names].to_numpy()
    assert widths.between(1, 1.05).all()
    assert clustered["ci_low"][0] < 1 < clustered["ci_high"][0]


def test_equal_clusters_give_the_t_test_of_their_means():
    random = np.random.default_rng(1)
    person = np.repeat(np.arange(24), 30)
    data = labelled(random.random(720) < random.beta(2, 3, 24)[person], who=person, arm=person % 2)
    means = (data["humility"] == "humble").groupby(person).mean().groupby(np.arange(24) % 2)
    row = compare(data, HUMBLE, by="arm", cluster="who").contrasts.iloc[0]
    parts = (means.sem() / means.mean() / (1 - means.mean())) ** 2
    margin = stats.t.isf(0.025, 11 * parts.sum() ** 2 / (parts**2).sum()) * np.sqrt(parts.sum())
    assert np.log(row.ci_high / row.odds_ratio) == pytest.approx(margin)


@pytest.mark.extra
def test_intervals_cover_under_clustering():
    random = np.random.default_rng(0)
    rates, ratios = [], []
    for _ in range(500):
        person = np.repeat(np.arange(60), random.geometric(0.08, 60))
        events = random.random(len(person)) < random.beta(2, 6, 60)[person]
        fit = Design(person % 2, pd.DataFrame(index=person), person).fit(Variable.of(pd.Series(events)))
        rates += (fit.rate(arm).low < 0.25 < fit.rate(arm).high for arm in (0, 1))
        ratios.append(fit.contrast(1, 0)[1] > 0.05)
    assert 0.93 <= np.mean(rates) <= 0.97 and 0.93 <= np.mean(ratios) <= 0.97


@pytest.mark.filterwarnings("error")
def test_unequal_lengths_draw_a_warning_and_equal_ones_none(posts):
    with pytest.warns(match="differ in length.*--covariate humility_words"):
        compare(posts, HUMBLE, by="forum")
    compare(posts, HUMBLE, by="half")
    older = posts.drop(columns="humility_words").assign(
        text=["so " * int(n) for n in posts["humility_words"]]
    )
    with pytest.warns(match="label again"):
        compare(older, HUMBLE, by="forum")


@pytest.mark.extra
@pytest.mark.filterwarnings("error::UserWarning")
def test_own_lengths_count_as_controlled_and_hopeless_covariates_get_a_note(posts):
    compare(posts.assign(size=posts["humility_words"] * 5), HUMBLE, by="forum", covariates="size")
    data = posts.drop(columns="humility_words").assign(big=posts["forum"] == "b")
    with pytest.warns(match="hardly overlap on big"):
        contrasts = compare(data, HUMBLE, by="forum", covariates="big").contrasts
    assert contrasts["p"].isna().all() and "hardly overlap" in contrasts["note"][0]
    assert contrasts["note"][1].startswith("the covariates determine the groups")
    data["rare"] = (data["humility"] == "neutral") & (data.index < 30)
    found = compare(data, HUMBLE, by="forum", covariates="rare", cluster="thread").contrasts
    expected = compare(data[~data["rare"]], HUMBLE, by="forum", cluster="thread").contrasts
    assert found["ci_low"].tolist() == pytest.approx(expected["ci_low"].tolist(), rel=5e-3)


def test_no_events_and_few_clusters_get_notes():
    forum = np.repeat(["a", "b", "c"], 60)
    data = labelled((np.arange(180) % 7 < 2) & (forum != "b"), forum=forum, who=np.r_[:120, [200, 201] * 30])
    rates, contrasts = compare(data, HUMBLE, by="forum", cluster="who")
    assert rates["note"].tolist() == ["", "no events", "too few clusters (2) for an interval"]
    assert (rates["rate"][1], rates["ci_low"][1]) == (0, 0) and 0.05 < rates["ci_high"][1] < 0.07
    assert np.isnan(rates["ci_low"][2]) and contrasts[["ci_low", "p", "q"]].isna().all(axis=None)
    assert compare(data, HUMBLE, by="forum", reference="b").contrasts["note"][0] == "reference: no events"


def test_people_and_a_texts_sentences_are_never_independent(posts):
    data = posts.drop(columns="humility_words")
    expected = compare(data, HUMBLE, by="forum", cluster="thread").rates
    with pytest.warns(match="clustered by it"):
        assert compare(data.rename(columns={"thread": "author"}), HUMBLE, by="forum").rates.equals(expected)
    sentences = data[["forum"]].assign(
        row=data["thread"], start=0, end=1, sentence="So.", humility=data["humility"]
    )
    pd.testing.assert_frame_equal(compare(sentences, HUMBLE, by="forum").rates, expected)


@pytest.mark.parametrize(
    "time",
    [
        1614556799,
        "1614556799.0",
        1614556799000,
        "2021-02-28",
        "2021-03-01T01:00:00+02:00",
        "2021-02-28 23:59:59 UTC",
        "20210228",
        "202102281200",
        20210228120000,
        13833849600,  # as SPSS counts
        "Sun Feb 28 23:59:59 +0000 2021",
        "2021/03/01 12:05:09 AM GMT+1",
        "28/02/2021 14:05",
        "2/28/21",
        "28 February 2021",
        "Feb 28, 2021 6:30 PM EST",
        pd.Timestamp("2021-02-28 12:00"),
    ],
)
def test_times(time):
    cells = pd.Series([time, None, "1614556800"], dtype=object)
    assert periods_of(cells, "month").tolist() == ["2021-02", "", "2021-03"]
    assert periods_of(cells, "week").tolist() == ["2021-02-22", "", "2021-03-01"]


def test_a_year_of_two_digits_may_be_of_the_last_century():
    assert periods_of(pd.Series(["12/31/99", "1/1/00"]), "year").tolist() == ["1999", "2000"]


@pytest.mark.parametrize("time", ["03/04/2021", "3", "44255", "", "May 3, 2021 4:00 PM XYZ", "wave 2"])
def test_what_is_no_time(time):
    with pytest.raises(LingrulesError, match="Write dates as 2021-03-31"):
        periods_of(pd.Series([time]), "month")


def test_groups_are_compared_within_periods_and_numbers_sort_as_numbers():
    data = labelled(np.arange(80) % 5 < 2, when=["2020-05-01", "2021-05-01"] * 40, dose=[10] * 40 + [2] * 40)
    assert compare(data, HUMBLE, time="when", every="year").rates["group"].tolist() == ["2020", "2021"]
    contrasts = compare(data, HUMBLE, by="dose", time="when", every="year").contrasts
    assert contrasts[["group", "reference", "period"]].to_numpy().tolist() == [
        ["10", "2", "2020"],
        ["10", "2", "2021"],
    ]


def test_corrected_rates_are_those_of_validation():
    random = np.random.default_rng(0)
    forum, true = np.repeat(["a", "b"], 2000), random.random(4000) < 0.2
    data = labelled(true | (random.random(4000) < 0.3 * (forum == "b")), forum=forum)
    data["text"] = np.where(true, "I may be wrong.", "It is late now.")
    sheet, key = sample_sheet(data, task="humility", size=600)
    sheet["label"] = np.where(sheet["text"] == "I may be wrong.", "humble", "neutral")
    rates, contrasts = compare(data, HUMBLE, by="forum", coded=sheet, key=key)
    scored = score_sheets(sheet, key, group_column="forum", labelled=data)
    expected = scored.query("measure == 'prevalence' and label == 'humble' and group != ''").loc[
        :, "estimate":
    ]
    assert rates.loc[:, "corrected_rate":].to_numpy() == pytest.approx(expected.to_numpy())
    assert rates["rate"][1] > 2 * rates["rate"][0] and contrasts["p"][0] > 0.05
    assert contrasts["ci_low"][0] < 1 < contrasts["ci_high"][0]
    assert contrasts["corrected_low"][0] < 0 < contrasts["corrected_high"][0]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"features": "age"}, "has no rate"),
        ({"reference": "aa"}, "Did you mean 'a'"),
        ({"by": None}, "--by"),
        ({"key": {}}, "both the coded"),
    ],
)
def test_wrong_calls(posts, settings, message):
    with pytest.raises(LingrulesError, match=message):
        compare(posts.drop(columns="humility_words"), **{"features": HUMBLE, "by": "forum"} | settings)


def test_the_command_on_a_users_own_task(cli, tmp_path):
    data = pd.DataFrame({"arm": ["NA", "EU"] * 20, "mood": ["up", "down", "flat", "up", ""] * 8})
    data = data.assign(**{f"mood_p_{label}": 0.5 for label in ("up", "down", "flat")}, mood_status="ok")
    data.to_csv(file := tmp_path / "in.csv", index=False)
    call = ("compare", file, "--feature", "mood=up", "mood=down", "--by", "arm", "--missing", "none")
    rates = pd.read_csv(
        io.StringIO(cli(*call, "--contrasts", tmp_path / "c.jsonl").stdout), keep_default_na=False
    )
    assert rates.iloc[:, :4].to_numpy().tolist() == [
        ["mood=up", "EU", 16, 0.5],
        ["mood=up", "NA", 16, 0.5],
        ["mood=down", "EU", 16, 0.25],
        ["mood=down", "NA", 16, 0.25],
    ]
    assert json.loads((tmp_path / "c.jsonl").read_text().splitlines()[0])["reference"] == "EU"
    refused = cli(*call, "--contrasts", tmp_path / "c.doc", "-o", tmp_path / "r.csv")
    assert ".docx" in refused.stderr and not (tmp_path / "r.csv").exists()
