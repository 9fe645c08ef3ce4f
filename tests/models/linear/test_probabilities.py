from dataclasses import replace
from itertools import compress, product

import numpy as np
import pytest
from scipy.special import softmax

from lingrules.models.linear.calibration import balance_sides, calibrate
from lingrules.models.linear.text_labeller import label_probabilities
from lingrules.tasks import HUMILITY


def test_label_probabilities_match_enumeration():
    codes, chances = ["APB", "RL", "CA", "AH"], np.array([0.7, 0.2, 0.4, 0.1])
    expected = dict.fromkeys(HUMILITY.labels, 0.0)
    for given in product([True, False], repeat=4):
        expected[HUMILITY.label_of(compress(codes, given))] += np.where(given, chances, 1 - chances).prod()
    assert label_probabilities(HUMILITY, codes, chances[None])[0] == pytest.approx(list(expected.values()))


def test_calibration_recovers_a_planted_distortion():
    scores = np.random.default_rng(0).normal(size=(5000, 3)) * 2
    shares = softmax(0.5 * scores + [1, 0, -1], axis=1)
    slope, offsets = calibrate(scores, shares)
    assert [slope, *offsets] == pytest.approx([0.5, 1, 0, -1], abs=0.02)
    assert not calibrate(scores, shares, shift=False)[1].any()


def test_a_side_whose_codes_are_each_unlikely_gets_lower_thresholds():
    truth = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]], bool)
    chances = truth * [0.9, 0.3, 0.3]
    task = replace(HUMILITY, codebook={code: HUMILITY.codebook[code] for code in ("RL", "CA", "AH")})
    cuts = balance_sides(task, np.full(3, 0.4), chances, truth)
    assert cuts == pytest.approx([0.4, 0.28, 0.28])
