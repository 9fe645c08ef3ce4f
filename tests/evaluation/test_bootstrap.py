import numpy as np
from pytest import approx
from scipy import stats

from lingrules.core import Prediction
from lingrules.evaluation import bootstrap
from lingrules.evaluation.metrics import Scorer
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement


def measure(right, groups=None, seed=0):
    """The scores and resamples of a model that is right on these texts."""
    examples = [Example("text", (Judgement("none"),), group) for group in groups or [None] * len(right)]
    dataset = Dataset(SELF_BELIEF, examples)
    scorer = Scorer.of_model(dataset, [Prediction("none" if hit else "explicit") for hit in right])
    return scorer.scores(), bootstrap.resample(scorer, bootstrap.units(dataset), 1000, seed)


def interval(*arguments, **keywords):
    return bootstrap.intervals(measure(*arguments, **keywords)[1])["accuracy"]


def test_interval_agrees_with_scipy():
    right = np.arange(200) < 140
    expected = stats.bootstrap([right], np.mean, method="percentile", random_state=0).confidence_interval
    assert interval(right) == approx(list(expected), abs=0.011)


def test_copies_within_a_group_do_not_narrow_the_interval():
    right = np.arange(30) < 20
    copies, groups = np.repeat(right, 10), [str(row // 10) for row in range(300)]
    assert interval(copies, groups) == approx(interval(right))
    assert np.ptp(interval(copies)) < np.ptp(interval(right)) / 2


def test_resamples_depend_on_the_seed_but_not_on_the_chunks(monkeypatch):
    right = np.arange(50) < 30
    whole = measure(right)[1]["accuracy"].tolist()
    monkeypatch.setattr(bootstrap, "_CELLS", 15_000)
    assert measure(right)[1]["accuracy"].tolist() == whole
    assert measure(right, seed=1)[1]["accuracy"].tolist() != whole


def test_pairing_finds_a_steady_lead_that_the_intervals_hide():
    better, worse = np.arange(200) < 110, np.arange(200) < 100
    assert interval(better)[0] < interval(worse)[1]
    test = bootstrap.paired(*measure(better), *measure(worse))["accuracy"]
    assert test["difference"] == approx(0.05)
    assert test["interval"][0] > 0
    assert test["p"] == approx(2 / 1001)


def test_equal_models_do_not_differ():
    right = np.arange(40) < 25
    test = bootstrap.paired(*measure(right), *measure(right))["accuracy"]
    assert test == {"difference": 0, "interval": [0, 0], "p": 1}
