import numpy as np
import pytest

from lingrules.core import Code, Task
from lingrules.models.decision import Decision, decide, label_chances
from lingrules.tasks import HUMILITY


def task_with(labels, sides):
    return Task(
        "own",
        dict.fromkeys(labels, ""),
        {f"C{n}": Code(side, "") for n, side in enumerate(sides)},
        nothing="n" if "n" in labels else None,
    )


def chances(**given):
    return np.array([[given.get(code, 0.001) for code in HUMILITY.codes]])


@pytest.mark.parametrize(
    "task",
    [
        HUMILITY,
        task_with("an", "a"),
        task_with("abcn", "aabbbc"),
        task_with("abn", "aan"),
        task_with("ab", "aab"),
        task_with("nab", "ab"),
    ],
)
@pytest.mark.parametrize("own_label_probs", [False, True])
def test_the_label_is_the_likeliest_and_the_count_of_the_codes(task, own_label_probs):
    random = np.random.default_rng(0)
    codes, labels = len(task.codes), len(task.labels)
    decision = Decision(random.uniform(0.1, 0.5, codes).tolist(), 0.7, random.normal(size=labels).tolist())
    label_probs = random.dirichlet(np.ones(labels), 500) if own_label_probs else None
    for found in decide(task, random.beta(0.3, 1, (500, codes)), decision, label_probs):
        assert found.label == max(found.probs, key=found.probs.get) == task.label_of(found.codes)
        assert sum(found.probs.values()) == pytest.approx(1)


def test_a_side_that_is_likely_as_a_whole_gets_its_likeliest_code():
    [found] = decide(HUMILITY, chances(CA=0.4, AH=0.3, DAL=0.3), Decision.plain(HUMILITY))
    assert (found.label, found.codes) == ("arrogant", ("CA",))


def test_a_code_is_dropped_where_nothing_is_likelier():
    decision = Decision.plain(HUMILITY)._replace(thresholds=[0.2] * 13)
    [found] = decide(HUMILITY, chances(APB=0.3, UC=0.19), decision)
    assert (found.label, found.codes) == ("neutral", ())


def test_codes_that_agree_with_the_label_are_left_alone():
    [found] = decide(HUMILITY, chances(APB=0.9, RL=0.9, CA=0.8), Decision.plain(HUMILITY))
    assert (found.label, found.codes) == ("humble", ("APB", "RL", "CA"))


def test_a_tie_counts_for_nothing():
    assert label_chances(task_with("abn", "ab"), np.array([[0.5, 0.2]]))[0] == pytest.approx([0.4, 0.1, 0.5])


def test_fitting_calibrates_and_balancing_favours_the_rare_label():
    task, random = task_with("an", "a"), np.random.default_rng(0)
    true = random.beta(1, 4, (4000, 1))
    codes = 1.0 * (random.random(true.shape) < true)
    held_out = (true / 2, codes, np.hstack([codes, 1 - codes]))
    calibrated, balanced = (
        np.mean(
            [found.probs["a"] for found in decide(task, true / 2, Decision.fit(task, *held_out, balance=b))]
        )
        for b in (0, 1)
    )
    assert calibrated == pytest.approx(0.2, abs=0.02)
    assert balanced > 0.4
