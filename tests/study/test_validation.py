import io
import json
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics

from lingrules.errors import LingrulesError
from lingrules.study import sample_sheet, score_sheets
from lingrules.study.statistics import intervals

SAMPLES = Path(__file__).parents[1] / "samples"
LABELS = ["explicit", "implicit", "none"]


@pytest.fixture(scope="module")
def corpus():
    """Each text starts with its true label. The model errs more in the south."""
    random = np.random.default_rng(0)
    region = random.choice(["north", "south"], 2000)
    true = random.choice(LABELS, 2000, p=[0.1, 0.15, 0.75])
    wrong = random.random(2000) < np.where(region == "south", 0.5, 0.05)
    texts = [f"{label} {''.join(random.choice(list('abcdefgh'), 8))}" for label in true]
    predicted = np.where(wrong, random.choice(LABELS, 2000), true)
    return pd.DataFrame({"text": texts, "region": region, "true": true, "self_belief": predicted})


def filled(sheet):
    return sheet.assign(label=sheet["text"].str.split().str[0])


def estimates(result, group=""):
    return result[result["group"] == group].set_index(["measure", "label"])["estimate"].to_dict()


def test_the_sheet_is_blind_shuffled_and_seeded(corpus):
    sheet, key = sample_sheet(corpus)
    assert list(sheet.columns) == ["item", "text", "label", "notes"]
    assert len(sheet) == sheet["text"].nunique() == 300
    assert set(sheet["label"]) == {""}
    predicted = pd.Series([item["predicted"] for item in key["items"]])
    assert (predicted != predicted.shift()).sum() > 150
    shares = corpus["self_belief"].value_counts(normalize=True)
    assert (predicted.value_counts() - (50 + 150 * shares)).abs().max() < 1
    assert json.loads(json.dumps(key)) == sample_sheet(corpus)[1] != sample_sheet(corpus, seed=1)[1]


def test_a_small_stratum_is_taken_whole_and_unlabelled_rows_are_left_out():
    labelled = pd.DataFrame({"text": "a text", "humility": ["humble"] * 3 + ["neutral"] * 90 + [None] * 9})
    _, key = sample_sheet(labelled, task="humility", size=40)
    assert pd.DataFrame(key["items"])["predicted"].value_counts().to_dict() == {"neutral": 37, "humble": 3}
    assert len(sample_sheet(labelled, task="humility")[0]) == 93
    with pytest.raises(LingrulesError, match="--task humility"):
        sample_sheet(labelled)
    with pytest.raises(LingrulesError, match="--size of 8"):
        sample_sheet(labelled, task="humility", size=4)


def test_sentences_are_sampled_in_place_of_their_texts():
    labelled = pd.DataFrame(
        {"text": ["A. B."], "row": 0, "start": 3, "end": 5, "sentence": "B.", "self_belief": "none"}
    )
    assert sample_sheet(labelled)[0]["text"].tolist() == ["B."]


def test_weighted_measures_agree_with_scikit_learn(corpus):
    sheet, key = sample_sheet(corpus)
    sample = corpus.iloc[[item["row"] for item in key["items"]]]
    true, predicted = sample["true"], sample["self_belief"]
    weights = {
        "sample_weight": predicted.map(corpus["self_belief"].value_counts() / predicted.value_counts())
    }
    found = estimates(score_sheets(filled(sheet), key))
    assert found["kappa", ""] == pytest.approx(metrics.cohen_kappa_score(true, predicted, **weights))
    assert found["accuracy", ""] == pytest.approx(metrics.accuracy_score(true, predicted, **weights))
    precision, recall, f1, support = metrics.precision_recall_fscore_support(true, predicted, **weights)
    expected = {"precision": precision, "recall": recall, "f1": f1, "prevalence": support / 2000}
    for measure, values in expected.items():
        assert [found[measure, label] for label in LABELS] == pytest.approx(values)
    assert found["raw_rate", "none"] == pytest.approx((corpus["self_belief"] == "none").mean())


@pytest.mark.parametrize("when", ["sampling", "scoring"])
def test_each_group_is_corrected_by_its_own_errors(corpus, when):
    sheet, key = sample_sheet(corpus, size=900, group_column="region" if when == "sampling" else None)
    result = score_sheets(filled(sheet), key, group_column="region", labelled=corpus)
    rows = result.query("measure == 'prevalence' and label == 'explicit'").set_index("group")
    for region, truth in (corpus["true"] == "explicit").groupby(corpus["region"]).mean().items():
        assert rows["ci_low"][region] < truth < rows["ci_high"][region]
    assert estimates(result, "south")["raw_rate", "explicit"] > rows["ci_high"]["south"]
    assert estimates(result, "north")["kappa", ""] > estimates(result, "south")["kappa", ""] + 0.2


def test_groups_need_the_table_that_was_sampled(corpus):
    sheet, key = sample_sheet(corpus)
    with pytest.raises(LingrulesError, match="not the one"):
        score_sheets(filled(sheet), key, group_column="region", labelled=corpus[::-1])


def test_an_uncoded_stratum_widens_a_groups_interval_or_leaves_the_estimate_undefined(corpus):
    sheet, key = sample_sheet(corpus, group_column="region")
    items = pd.DataFrame(key["items"])
    none = items["predicted"] == "none"
    with pytest.warns(match="not coded|none in south"):
        result = score_sheets(filled(sheet)[~(none & (items["group"] == "south"))], key)
    row = result.query("measure == 'prevalence' and label == 'explicit' and group == 'south'").iloc[0]
    assert row.estimate < 0.2 < 0.5 < row.ci_high
    with pytest.warns(match="not coded|none in south"):
        found = estimates(score_sheets(filled(sheet)[~none], key))
    assert np.isnan([found["prevalence", "explicit"], found["recall", "explicit"], found["kappa", ""]]).all()
    assert found["precision", "explicit"] > 0


def test_several_coders_vote_and_are_compared(corpus):
    sheet, key = sample_sheet(corpus)
    careful = filled(sheet)
    hasty = careful.assign(label=careful["label"].mask(careful.index % 4 == 0, "none"))
    alone, other = (estimates(score_sheets(one, key))["prevalence", "explicit"] for one in (careful, hasty))
    assert estimates(score_sheets([careful, hasty, careful[:300]], key))["prevalence", "explicit"] == alone
    result = score_sheets(careful.assign(label_bo=hasty["label"]), key)
    assert estimates(result)["prevalence", "explicit"] == pytest.approx((alone + other) / 2)
    predicted = pd.DataFrame(key["items"])["predicted"]
    weights = predicted.map(corpus["self_belief"].value_counts() / predicted.value_counts())
    for measure, weight in (("coder_kappa", weights), ("coder_kappa_unweighted", None)):
        expected = metrics.cohen_kappa_score(careful["label"], hasty["label"], sample_weight=weight)
        assert estimates(result)[measure, ""] == pytest.approx(expected)


def test_coders_may_split_a_sheet_or_stop_early(corpus):
    sheet, key = sample_sheet(corpus)
    sheet = filled(sheet)
    pd.testing.assert_frame_equal(score_sheets([sheet[:100], sheet[100:]], key), score_sheets(sheet, key))
    with pytest.warns(match="200 of 300 items are not coded"):
        assert score_sheets(sheet.assign(label=sheet["label"][:100]), key)["n"][0] == 100


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda sheet: sheet.assign(label="explcit"), "item x.*_0001: .*Did you mean 'explicit'"),
        (lambda sheet: sheet.assign(item="x0_1"), "which the key lacks"),
        (lambda sheet: pd.concat([sheet, sheet]), "twice"),
        (lambda sheet: sheet.assign(text=sorted(sheet["text"])), "sorted without the others"),
        (lambda sheet: sheet.drop(columns="label"), "starts with `label`"),
        (lambda sheet: sheet.assign(label=" "), "No label is filled in"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*left out")
def test_spoilt_sheets(corpus, spoil, message):
    sheet, key = sample_sheet(corpus, size=30)
    with pytest.raises(LingrulesError, match=message):
        score_sheets(spoil(filled(sheet)), key)


@pytest.fixture
def labelled(tmp_path):
    texts = ["=SUM(A1)", "- lazy", "1/2", "I’m naïve;\nvery", "https://example.org", "None"]
    frame = pd.DataFrame({"text": texts, "humility": ["humble", "arrogant", "neutral"] * 2})
    frame.to_csv(tmp_path / "labelled.csv", index=False)
    return frame


def test_a_workbook_survives_editing(cli, labelled, tmp_path):
    draw = (
        "validate",
        "sample",
        tmp_path / "labelled.csv",
        "--task",
        "humility",
        "-o",
        tmp_path / "sheet.xlsx",
    )
    assert cli(*draw).exit_code == 0
    book = openpyxl.load_workbook(tmp_path / "sheet.xlsx")
    assert book.sheetnames == ["coding", "codebook"]
    for _, text, label, *_ in book.active.iter_rows(min_row=2):
        assert text.data_type == "s"
        label.value = labelled.set_index("text")["humility"][text.value].title() + " "
    book.save(tmp_path / "sheet.xlsx")
    assert cli(*draw).exit_code == 1
    result = pd.read_csv(io.StringIO(cli("validate", "score", tmp_path / "sheet.xlsx").stdout))
    assert result.loc[0, ["measure", "n", "estimate"]].tolist() == ["kappa", 6, 1]


def test_a_csv_survives_being_sorted_and_saved_by_a_european_excel(cli, labelled, tmp_path):
    cli("validate", "sample", tmp_path / "labelled.csv", "--task", "humility", "-o", tmp_path / "sheet.csv")
    sheet = pd.read_csv(tmp_path / "sheet.csv", keep_default_na=False)
    assert "=SUM(A1)" not in sheet["text"].tolist()
    sheet = sheet.assign(label="IH").replace({"1/2": "01.Feb"}).sort_values("text")
    sheet.to_csv(tmp_path / "ann.csv", sep=";", encoding="cp1252", index=False, lineterminator="\r\n")
    assert "--key" in cli("validate", "score", tmp_path / "ann.csv").stderr
    scored = cli("validate", "score", tmp_path / "ann.csv", "--key", tmp_path / "sheet.key.json")
    result = pd.read_csv(io.StringIO(scored.stdout)).set_index(["measure", "label"])["estimate"].to_dict()
    assert (result["prevalence", "humble"], result["recall", "humble"]) == pytest.approx((1, 1 / 3))


def test_the_saved_key_of_format_1(tmp_path):
    key = json.loads((SAMPLES / "coding.key.json").read_text())
    sheet = pd.DataFrame(key["items"]).assign(label="none")
    sheet.loc[sheet.query("predicted == 'explicit'").index[:2], "label"] = "explicit"
    found = estimates(score_sheets(sheet, SAMPLES / "coding.key.json"))
    assert (found["raw_rate", "explicit"], found["prevalence", "explicit"]) == pytest.approx((0.1, 0.04))
    with pytest.raises(LingrulesError, match="Upgrade"):
        score_sheets(sheet, key | {"format": 99})
    with pytest.raises(LingrulesError, match="damaged"):
        score_sheets(sheet, {"format": 1})


def test_one_stratum_gives_the_jeffreys_interval():
    found = intervals.rate(np.array([7]), np.array([40]), np.array([900]))
    assert found == pytest.approx((7 / 40, *stats.beta(7.5, 33.5).interval(0.95)))


@pytest.mark.parametrize(
    ("prevalence", "recall", "false_alarms"),
    [(0.01, 0.8, 0.03), (0.01, 0.5, 0.03), (0.01, 1, 0.03), (0.3, 0.8, 0.1)],
)
def test_intervals_cover_about_95_percent_of_the_time(prevalence, recall, false_alarms):
    """At 1%, most runs find no positive in the large stratum. benchmarks/coverage.py runs the whole path."""
    random = np.random.default_rng(0)
    cells = np.outer([recall, 1 - recall], [prevalence, 0]) + np.outer(
        [false_alarms, 1 - false_alarms], [0, 1 - prevalence]
    )
    covered, recall_covered = [], []
    for corpus in random.multinomial(10_000, cells.ravel(), 1000).reshape(-1, 2, 2):
        sizes = corpus.sum(axis=1)
        coded = (75 + 150 * sizes / 10_000).astype(int)
        hits = random.hypergeometric(*corpus.T, coded)
        _, low, high = intervals.rate(hits, coded, sizes)
        covered.append(low <= prevalence <= high)
        _, low, high = intervals.share(
            *(intervals.weighted_sum(hits[[h]], coded[[h]], sizes[[h]]) for h in (0, 1))
        )
        recall_covered.append(low <= recall <= high)
    assert 0.935 <= np.mean(covered) <= 0.985
    assert np.mean(recall_covered) >= 0.93


@pytest.mark.parametrize("groups", [5, 20])
def test_the_overall_interval_covers_when_the_sample_is_drawn_by_many_groups(groups):
    random = np.random.default_rng(0)
    cells = np.tile([0.01, 0.0098, 0.01, 0.9702], groups) / groups
    covered = []
    for corpus in random.multinomial(20_000, cells, 1000).reshape(1000, -1, 2):
        sizes = corpus.sum(axis=1)
        coded = np.minimum(sizes, 75 / groups + 150 * sizes / 20_000).astype(int)
        found = intervals.rate(
            random.hypergeometric(*corpus.T, coded), coded, sizes, np.arange(2 * groups) % 2
        )
        covered.append(found.low <= 0.02 <= found.high)
    assert 0.935 <= np.mean(covered) <= 0.985


@pytest.fixture
def coded():
    """Each text ends in its true codes."""
    random = np.random.default_rng(0)
    true = random.choice(["APB", "APB;SO", "AH", ""], 1500, p=[0.15, 0.1, 0.1, 0.65])
    codes = np.where(random.random(1500) < 0.3, random.permutation(true), true)
    label = {"APB": "humble", "APB;SO": "humble", "AH": "arrogant", "": "neutral"}.get
    frame = pd.DataFrame({"text": [f"It shows:{each}" for each in true], "context": "What it answers."})
    frame = frame.assign(humility=list(map(label, codes)), humility_codes=codes)
    sheet, key = sample_sheet(frame, task="humility")
    sheet["codes"] = sheet["text"].str.partition(":")[2]
    return frame, sheet.assign(label=sheet["codes"].map(label)), key


def test_codes_agree_with_scikit_learn(coded):
    frame, sheet, key = coded
    assert list(sheet.columns[4:]) == ["codes", "context"] and set(sheet["context"]) == {"What it answers."}
    rows = [item["row"] for item in key["items"]]
    true, said = frame["text"].str.contains("SO"), frame["humility_codes"].str.contains("SO")
    strata = frame["humility"] + said.astype(str)
    weights = strata[rows].map(strata.value_counts() / strata[rows].value_counts())
    expected = metrics.precision_recall_fscore_support(
        true[rows], said[rows], sample_weight=weights, average="binary"
    )
    found = estimates(score_sheets(sheet, key))
    assert [found[measure, "SO"] for measure in ("precision", "recall", "f1")] == pytest.approx(expected[:3])
    assert (found["raw_rate", "SO"], found["prevalence", "SO"]) == pytest.approx(
        (said.mean(), np.average(true[rows], weights=weights))
    )
    other = sheet.assign(codes=sheet["codes"].mask(sheet.index % 3 == 0, "so"))
    kappa = metrics.cohen_kappa_score(true[rows], other["codes"].str.upper().str.contains("SO"))
    assert estimates(score_sheets([sheet, other], key))["coder_kappa_unweighted", "SO"] == pytest.approx(
        kappa
    )


def test_codes_may_be_left_out_but_not_misspelt_or_given_alone(coded):
    _, sheet, key = coded
    assert ("recall", "SO") not in estimates(score_sheets(sheet.assign(codes=""), key))
    with pytest.raises(LingrulesError, match="item x.*Did you mean 'APB'"):
        score_sheets(sheet.assign(codes="APBB"), key)
    with pytest.raises(LingrulesError, match="codes but no label"):
        score_sheets(sheet.assign(label=sheet["label"][:100]), key)


def test_the_saved_key_of_format_2_holds_a_users_task():
    path = SAMPLES / "own-task-coding-v2.key.json"
    items = pd.DataFrame(json.loads(path.read_text())["items"])
    found = estimates(score_sheets(items.assign(label=items["predicted"]), path))
    assert (
        found["prevalence", "grateful"],
        found["prevalence", "THX"],
        found["recall", "THX"],
    ) == pytest.approx((0.25, 0.25, 1))


def test_coders_never_get_ids_or_dates_for_texts():
    labelled = pd.DataFrame({"key": ["t1_a9", "t1_b7"], "posted": ["2021-03-01"] * 2, "self_belief": "none"})
    with pytest.raises(LingrulesError, match="no text column"):
        sample_sheet(labelled)


def test_the_sample_takes_its_task_and_prefix_from_the_manifest(cli, tmp_path):
    pd.DataFrame({"text": ["I could be wrong.", "The bus is late."] * 6}).to_csv(
        tmp_path / "in.csv", index=False
    )
    how = ("--task", "humility", "--model", "rules", "--prefix", "a_")
    cli("label", tmp_path / "in.csv", *how, "-o", file := tmp_path / "out.csv")
    cli("validate", "sample", file, "-o", tmp_path / "sheet.csv")
    key = json.loads((tmp_path / "sheet.key.json").read_text("utf-8"))
    assert (key["task"], key["label_column"]) == ("humility", "a_humility")
