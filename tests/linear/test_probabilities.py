from dataclasses import replace
from itertools import compress, product

import numpy as np
import pytest
from scipy.special import softmax

from lingrules.models.calibration import calibrate
from lingrules.models.decision import label_chances
from lingrules.tasks import HUMILITY


def test_label_probabilities_match_enumeration():
    codes, chances = ["APB", "RL", "CA", "AH"], np.array([0.7, 0.2, 0.4, 0.1])
    expected = dict.fromkeys(HUMILITY.labels, 0.0)
    for given in product([True, False], repeat=4):
        expected[HUMILITY.label_of(compress(codes, given))] += np.where(given, chances, 1 - chances).prod()
    task = replace(HUMILITY, codebook={code: HUMILITY.codebook[code] for code in codes})
    assert label_chances(task, chances[None])[0] == pytest.approx(list(expected.values()))


def test_calibration_recovers_a_planted_distortion():
    scores = np.random.default_rng(0).normal(size=(5000, 3)) * 2
    shares = softmax(0.5 * scores + [1, 0, -1], axis=1)
    slope, offsets = calibrate(scores, shares)
    assert [slope, *offsets] == pytest.approx([0.5, 1, 0, -1], abs=0.02)
    assert not calibrate(scores, shares, shift=False)[1].any()
