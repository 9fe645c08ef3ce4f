"""Corrected and adjusted estimates, overall tests, trends, and what the reports make of them."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import chi2_contingency

import lingrules
from lingrules import study
from lingrules.errors import LingrulesError
from lingrules.study.reports.answers import answers
from lingrules.study.reports.papers import paper_table
from lingrules.study.validation.sheets import codebook
from lingrules.tasks import SELF_BELIEF

HUMBLE = "humility=humble"
LABELS = np.array(["neutral", "humble"])
pytestmark = pytest.mark.filterwarnings("ignore:.*longer texts get more")


@pytest.fixture(scope="module")
def biased():
    """The groups differ only through z. The model has false alarms in one of them, where y is high."""
    random, size = np.random.default_rng(0), 6000
    data = pd.DataFrame({"text": "Words.", "group": np.arange(size) % 2, "y": random.normal(size=size)})
    data["z"] = (random.normal(size=size) + data["group"]).round(1)
    truth = 1 * (random.random(size) < expit(data["z"] - 1.5)).to_numpy()
    data["humility"] = LABELS[
        truth | (random.random(size) < 0.5 * data["group"] * (data["y"] > 0)).to_numpy()
    ]
    return data, truth


def coded(data, truth, size):
    sheet, key = study.sample_sheet(data, task="humility", size=size)
    return {"coded": sheet.assign(label=LABELS[truth[[item["row"] for item in key["items"]]]]), "key": key}


def test_one_estimate_is_both_corrected_and_adjusted(biased):
    data, sheets = biased[0], coded(*biased, 1200)
    adjusted, corrected, both = (
        study.compare(data, HUMBLE, by="group", **options)
        for options in ({"covariates": "z"}, sheets, sheets | {"covariates": "z"})
    )
    assert max(adjusted.contrasts["p"][0], corrected.contrasts["p"][0]) < 0.001
    assert both.contrasts["ci_low"][0] < 1 < both.contrasts["ci_high"][0] and both.tests["p"][0] > 0.05
    assert answers(both) == ["No group clearly differs from 0."]
    assert answers(adjusted)[0].startswith("“Humble” is commoner in 1 than in 0")


def test_a_correlation_is_corrected(biased):
    plain, corrected = (
        study.correlate(biased[0], HUMBLE, "y", **each) for each in ({}, coded(*biased, 1200))
    )
    assert plain["ci_low"][0] > 0.1 and corrected["ci_low"][0] < 0 < corrected["ci_high"][0]


def test_with_every_row_coded_the_estimates_are_the_coders(biased):
    data, truth = biased[0][:900], biased[1][:900]
    for function, options, name in (
        (lambda *given, **more: study.compare(*given, **more).contrasts, {"by": "group"}, "odds_ratio"),
        (study.correlate, {"outcomes": "y"}, "r"),
    ):
        options |= {"covariates": "z", "where": "z!=0.5"}
        expected = function(data.assign(humility=LABELS[truth]), HUMBLE, **options)[name][0]
        assert function(data, HUMBLE, **options, **coded(data, truth, 900))[name][0] == pytest.approx(
            expected
        )


def test_the_reference_has_events_and_the_overall_test_counts_a_group_without():
    data = pd.DataFrame({"group": np.repeat([*"abc"], 40), "humility": LABELS[[0] * 40 + [1, 0, 0, 0] * 20]})
    found = study.compare(data, HUMBLE, by="group")
    assert set(found.contrasts["reference"]) == {"b"}
    assert found.tests["p"][0] == pytest.approx(
        chi2_contingency(pd.crosstab(data["group"], data["humility"]))[1]
    )


@pytest.mark.extra
def test_trends_are_those_of_a_regression_with_an_interaction():
    from statsmodels.formula.api import logit

    random = np.random.default_rng(0)
    data = pd.DataFrame({"group": random.choice([*"ab"], 2000), "year": random.integers(2015, 2021, 2000)})
    data["event"] = 1 * (random.random(2000) < expit((data["year"] - 2018) * 0.3 * (data["group"] == "b")))
    data["when"] = data["year"].map("{}-06-01".format)
    found = study.compare(data, "event", by="group", time="when", every="year")
    expected = logit("event ~ group * I(year - 2018)", data).fit(disp=0)
    row = found.tests.set_index("test").loc["trend against the reference"]
    assert [np.log(row["odds_ratio"]), row["p"]] == pytest.approx(
        [expected.params.iloc[-1], expected.pvalues.iloc[-1]], rel=1e-4
    )
    assert "rises over time in b" in " ".join(answers(found))


@pytest.mark.extra
def test_no_rate_is_extrapolated_and_the_page_says_why():
    words = np.r_[np.arange(60) % 10 + 5, np.arange(60) * 3 + 100]
    data = pd.DataFrame({"group": np.repeat(["short", "long"], 60), "humility_words": words})
    with pytest.warns(match="hardly overlap on humility_words"):
        found = study.compare(
            data.assign(humility=LABELS[[0, 1, 1] * 40]), HUMBLE, by="group", covariates="humility_words"
        )
    assert found.rates["rate"].isna().all() and found.rates["raw_rate"].notna().all()
    page = study.comparison_report(found)
    assert page.index('id="answer"') < page.index("hardly overlap") < page.index("<figure")


def test_coders_also_judge_valence_and_dimension():
    texts = ["I am lazy.", "I am kind.", "I took the bus."] * 10
    labels = lingrules.label(texts, model="fast").assign(text=texts, group=["a", "b"] * 15)
    sheet, key = study.sample_sheet(labels, size=30)
    said = {"I am lazy.": ("explicit", "negative", "worth"), "I am kind.": ("explicit", "1", "Agreeableness")}
    sheet[["label", "valence", "dimension"]] = [said.get(text, ("none", "", "")) for text in sheet["text"]]
    scores = study.score_sheets(sheet, key)
    found = scores.set_index(["measure", "label"])["estimate"].to_dict()
    assert found["precision", "valence=-1"] == 1 and found["recall", "dimension=worth"] == 0
    assert ["Valence -1", "Precision", "10", "1.000"] in [row[:4] for row in paper_table(scores).rows]
    rates = study.compare(labels, "self_belief_dimension=worth", by="group", coded=sheet, key=key).rates
    assert rates["rate"].tolist() == [0, 0] and rates["corrected_rate"].tolist() == pytest.approx([1 / 3] * 2)
    sheet.loc[sheet["text"].eq("I am kind.").idxmax(), "valence"] = ""
    with pytest.raises(LingrulesError, match="a belief but no valence"):
        study.score_sheets(sheet, key)
    assert codebook(SELF_BELIEF).query("write == 'none'")["meaning"].str.contains("feeling in time").any()


@pytest.mark.extra
def test_long_and_foreign_names_stay_whole_in_a_figure(tmp_path):
    names = [
        "日本語の掲示板",
        "Participants who were recruited through the second wave of the panel in Aberystwyth",
    ]
    data = pd.DataFrame({"group": np.repeat(names, 20), "humility": LABELS[[0, 1] * 20]})
    study.write_figure(study.compare(data, HUMBLE, by="group").rates, path := tmp_path / "rates.svg")
    assert names[0] in path.read_text("utf-8") and "Aberystwyth" in path.read_text("utf-8")
