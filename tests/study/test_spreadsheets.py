"""Numbers, totals and ids as spreadsheets hold them."""

import numpy as np
import pandas as pd
import pytest

from lingrules.errors import LingrulesError
from lingrules.study import correlate
from lingrules.study.values.number_formats import read_numbers
from lingrules.study.values.totals import without_totals

pytestmark = pytest.mark.filterwarnings("error")
PEOPLE = [["a", "20", "1.5"], ["b", "31", "4"], ["c", "47", "2"], ["d", "25", "5"], ["e", "62", "3"]]


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("1,200|35.5|1,000,000", [1200, 35.5, 1e6]),
        ("1.200|35,5|1.000.000", [1200, 35.5, 1e6]),
        ("1,250|0,5", [1.25, 0.5]),
        ("1.250|2|3.125", [1.25, 2, 3.125]),
        ("1,5|2.5|1e3", [1.5, 2.5, 1000]),
        ("12%|7,5 %|−3%", [12, 7.5, -3]),
        ("$1,200.50|-$30|($4)|$ 5|6", [1200.5, -30, -4, 5, 6]),
        ("1 200,50 €|30 €", [1200.5, 30]),
        ("CHF 1'200|CHF 5", [1200, 5]),
        ("₹12,50,000|₹900", [1_250_000, 900]),
        ("Q1|2nd|1-2|1.2.3|1e999", [np.nan] * 5),
    ],
)
def test_the_column_decides_the_format(cells, numbers):
    assert read_numbers(pd.Series(cells.split("|"))).tolist() == pytest.approx(numbers, nan_ok=True)


@pytest.mark.parametrize(("cells", "last"), [("700|2,400", 2400), ("700|2.400", 2400), ("3|2,400", 2.4)])
def test_an_ambiguous_column_is_announced(cells, last):
    with pytest.warns(match="ambiguous"):
        assert read_numbers(pd.Series(cells.split("|"))).iloc[-1] == last


@pytest.mark.parametrize("cells", ["1,5|2.5|1,200", "$5|€5", "40%|0.4"])
def test_mixed_formats_are_refused(cells):
    with pytest.raises(LingrulesError, match="ambiguous|mixes units"):
        read_numbers(pd.Series(cells.split("|")))


@pytest.mark.parametrize(
    "rows",
    [
        "Total,185,15.5",
        "Grand total:,,9",
        "Mean,37,3.1|SD,17.3,1.43",
        "M,37.0,3.1",
        ",185,15.5",
        "Summe,185,15.5",
        ",37,3.1",
        "a Total,20,1.5",
        "Average,37,3.1|Min,20,1.5|Max,62,5|N,5,5",
    ],
)
def test_totals_are_left_out(rows):
    frame = pd.DataFrame(PEOPLE + [row.split(",") for row in rows.split("|")], columns=["id", "age", "score"])
    with pytest.warns(match="totals or averages"):
        assert without_totals(frame).to_numpy().tolist() == PEOPLE


@pytest.mark.parametrize("rows", ["Max,40,2", "f,37,3", "SD,30,2", "average,30,2|average,41,1", ",30,2"])
def test_people_are_not_taken_for_totals(rows):
    frame = pd.DataFrame(PEOPLE + [row.split(",") for row in rows.split("|")], columns=["id", "age", "score"])
    assert without_totals(frame).equals(frame)


@pytest.mark.parametrize(
    "name", ["subject", "ppt", "Subj", "student_id", "speaker", "screen_name", "ParticipantNo", "kid"]
)
def test_repeated_people_never_pass_in_silence(name):
    frame = pd.DataFrame({name: np.arange(24) // 3, "x": np.arange(24) % 5, "y": np.arange(24) // 3 % 3})
    with (
        pytest.raises(LingrulesError, match="kid") if name == "kid" else pytest.warns(match="--person-column")
    ):
        assert correlate(frame, "x", "y")["n"][0] == 8
    assert correlate(frame, "x", "y", person_column="")["n"][0] == 24


def test_humility_warns_of_length_until_it_is_controlled():
    frame = pd.DataFrame(
        {"humility": ["humble", "neutral", "arrogant"] * 4, "y": range(12), "humility_words": [5, 9] * 6}
    )
    with pytest.warns(match="--covariate humility_words"):
        correlate(frame, "humility", "y")
    correlate(frame, "humility", "y", covariates="humility_words")
