import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from lingrules.core import Prediction
from lingrules.errors import LingrulesError
from lingrules.evaluation.metrics import Scorer, score
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement

LABELS = list(SELF_BELIEF.labels)


def dataset_of(task, *annotators):
    rows = zip(*annotators, strict=True)
    return Dataset(task, [Example(f"text {n}", tuple(row)) for n, row in enumerate(rows)])


def beliefs(*annotators):
    return dataset_of(SELF_BELIEF, *([Judgement(label) for label in labels] for labels in annotators))


def noisy_model(seed, size=80):
    """True labels, predicted labels, and probabilities coarse enough to tie."""
    random = np.random.default_rng(seed)
    true = random.choice(3, size, p=[0.25, 0.15, 0.6])
    counts = random.integers(1, 6, (size, 3)) + 2 * np.eye(3)[true]
    probs = counts / counts.sum(1, keepdims=True)
    predictions = [Prediction(LABELS[p.argmax()], probs=dict(zip(LABELS, p, strict=True))) for p in probs]
    return [LABELS[index] for index in true], [p.label for p in predictions], probs, predictions


def random_codes(seed, size=120):
    chosen = np.random.default_rng(seed).random((size, 13)) < 0.15
    codes = [tuple(np.array(list(HUMILITY.codes))[row]) for row in chosen]
    return chosen, [Judgement(HUMILITY.label_of(row), row) for row in codes]


@pytest.mark.parametrize("seed", range(3))
def test_scores_agree_with_scikit_learn(seed):
    true, predicted, probs, predictions = noisy_model(seed)
    scores = score(beliefs(true), predictions)
    assert scores["accuracy"] == approx(metrics.accuracy_score(true, predicted))
    assert scores["macro_f1"] == approx(metrics.f1_score(true, predicted, average="macro"))
    assert scores["weighted_f1"] == approx(metrics.f1_score(true, predicted, average="weighted"))
    assert scores["kappa"] == approx(metrics.cohen_kappa_score(true, predicted))
    assert scores["auc"] == approx(metrics.roc_auc_score(true, probs, multi_class="ovr"))
    explicit = [np.array(labels) == "explicit" for labels in (true, predicted)]
    assert scores["explicit_accuracy"] == approx(metrics.accuracy_score(*explicit))
    table = np.transpose(metrics.precision_recall_fscore_support(true, predicted, labels=LABELS))
    for label, expected in zip(LABELS, table, strict=True):
        found = scores["classes"][label]
        assert [found[name] for name in ("precision", "recall", "f1", "support")] == approx(expected)
    confusion = [[scores["confusion"][row][column] for column in LABELS] for row in LABELS]
    assert confusion == metrics.confusion_matrix(true, predicted, labels=LABELS).tolist()


def test_weights_score_a_resample():
    true, predicted, probs, predictions = noisy_model(0)
    weights = np.random.default_rng(0).integers(0, 4, (3, len(true)))
    figures = Scorer.of_model(beliefs(true), predictions).figures(weights)
    for row, weight in enumerate(weights):
        expected = metrics.f1_score(true, predicted, average="macro", sample_weight=weight)
        assert figures["macro_f1",][row] == approx(expected)
        expected = metrics.roc_auc_score(true, probs, multi_class="ovr", sample_weight=weight)
        assert figures["auc",][row] == approx(expected)


def test_unlabelled_texts_count_as_errors():
    true = ["explicit", "none", "none", "implicit"]
    predictions = [Prediction("explicit"), Prediction(None, "model_error"), *map(Prediction, true[2:])]
    scores = score(beliefs(true), predictions)
    predicted = [p.label or "unlabelled" for p in predictions]
    assert scores["accuracy"] == scores["explicit_accuracy"] == 0.75
    assert scores["macro_f1"] == approx(metrics.f1_score(true, predicted, labels=LABELS, average="macro"))
    assert scores["unlabelled"] == {"model_error": 1}
    assert scores["confusion"]["none"]["unlabelled"] == 1


def test_a_class_that_nobody_used_is_left_out_of_the_means():
    true, predicted = ["explicit", "none", "none"], ["explicit", "explicit", "none"]
    probs = [{"explicit": p, "implicit": 0, "none": 1 - p} for p in (0.9, 0.6, 0.2)]
    scores = score(beliefs(true), [Prediction(a, probs=b) for a, b in zip(predicted, probs, strict=True)])
    assert scores["macro_f1"] == approx(metrics.f1_score(true, predicted, average="macro"))
    assert scores["classes"]["implicit"]["auc"] is None
    assert scores["auc"] == 1


def test_calibration_error():
    sure, unsure = ({"explicit": p, "implicit": 0, "none": 1 - p} for p in (1.0, 0.65))
    predictions = [Prediction("explicit", probs=p) for p in (sure, sure, unsure, unsure)]
    dataset = beliefs(["explicit", "none", "explicit", "explicit", "none"])
    scores = score(dataset, [*predictions, Prediction(None, "empty")])
    assert scores["calibration_error"] == approx((abs(0.5 - 1) + abs(1 - 0.65)) / 2)


def test_codes_are_scored_against_each_annotator():
    (first, a), (second, b), (guessed, model) = map(random_codes, range(3))
    scores = score(dataset_of(HUMILITY, a, b), [Prediction(j.label, codes=j.codes) for j in model])
    expected = [
        np.mean([metrics.f1_score(true[:, c], guessed[:, c], average="macro") for true in (first, second)])
        for c in range(13)
    ]
    assert [scores["codes"][code]["macro_f1"] for code in HUMILITY.codes] == approx(expected)
    assert scores["codes_macro_f1"] == approx(np.mean(expected))
    assert scores["humble_codes_macro_f1"] == approx(np.mean(expected[:7]))
    assert scores["arrogant_codes_macro_f1"] == approx(np.mean(expected[7:]))
    assert scores["codes"]["APB"]["support"] == (first[:, 0].sum() + second[:, 0].sum()) / 2
    recalls = [metrics.recall_score(true[:, 0], guessed[:, 0]) for true in (first, second)]
    assert scores["codes"]["APB"]["recall"] == approx(np.mean(recalls))
    labels = [[j.label for j in judgements] for judgements in (a, b, model)]
    coarse = [metrics.f1_score(true, labels[2], average="macro") for true in labels[:2]]
    assert scores["macro_f1"] == approx(np.mean(coarse))


def test_a_code_that_neither_side_uses_is_undefined():
    truth = [Judgement("humble", ("RL",)), Judgement("neutral", ())]
    guesses = [Prediction("humble", codes=("RL",)), Prediction("humble", codes=("SO",))]
    scores = score(dataset_of(HUMILITY, truth), guesses)
    assert scores["codes"]["EM"] == dict.fromkeys(["precision", "recall", "f1", "macro_f1"]) | {"support": 0}
    assert [scores["codes"][code]["macro_f1"] for code in ("RL", "SO")] == approx([1, 1 / 3])
    assert (scores["codes_macro_f1"], scores["arrogant_codes_macro_f1"]) == (approx(2 / 3), None)


def test_what_does_not_apply_is_left_out():
    _, judgements = random_codes(0)
    scores = score(dataset_of(HUMILITY, judgements), [Prediction(j.label) for j in judgements])
    assert scores["macro_f1"] == 1
    assert not {"codes", "codes_macro_f1", "auc", "calibration_error", "explicit_accuracy"} & scores.keys()


def test_upper_bound_scores_the_annotators_both_ways():
    first, second, *_ = noisy_model(1)
    scores = Scorer.of_annotators(beliefs(first, second)).scores()
    both_ways = [metrics.f1_score(*pair, average="weighted") for pair in ((first, second), (second, first))]
    assert scores["weighted_f1"] == approx(np.mean(both_ways))
    assert scores["kappa"] == approx(metrics.cohen_kappa_score(first, second))
    assert Scorer.of_annotators(beliefs(first)) is None


def test_a_second_annotator_may_cover_part_of_the_texts():
    judgements = [(Judgement("none"), Judgement("explicit")), (Judgement("none"),)]
    dataset = Dataset(SELF_BELIEF, [Example("text", row) for row in judgements])
    assert score(dataset, [Prediction("none")] * 2)["accuracy"] == (1 + 0) / 2


def test_no_texts():
    with pytest.raises(LingrulesError, match="no labelled text"):
        score(Dataset(SELF_BELIEF, []), [])
