from collections import Counter
from types import SimpleNamespace

import pandas as pd
import pytest
from pytest import approx

from lingrules import registry
from lingrules.core import Labeller, Prediction
from lingrules.errors import LingrulesError, UsageError
from lingrules.evaluation import benchmark, runs
from lingrules.examples import teaching_set
from lingrules.tasks import HUMILITY, LEXICONS, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled


class Echo(Labeller):
    """Answers with a text's first word, and remembers what it was given."""

    task, name = HUMILITY, "echo"

    def __init__(self, training=None, options=None):
        self.training, self.options, self.texts, self.contexts = training, options, [], []

    def predict(self, texts):
        self.texts = list(texts)
        words = [text.split()[0] for text in texts]
        return [Prediction(w) if w in HUMILITY.labels else Prediction(None, "model_error") for w in words]

    def predict_in_context(self, texts, contexts):
        self.contexts = list(contexts)
        return self.predict(texts)

    def trained_on(self, texts):
        return [bool(self.training) and text in self.training.texts for text in texts]

    def describe(self):
        return {"hash": "0", "size_bytes": 2500}

    def save(self, folder):
        raise NotImplementedError


@pytest.fixture
def made(monkeypatch):
    """The labellers that the registry was asked for, each of them an Echo."""
    labellers = []

    def make(source, _name, **options):
        labellers.append(Echo(source if isinstance(source, Dataset) else None, options))
        return labellers[-1]

    monkeypatch.setattr(registry, "load", make)
    monkeypatch.setattr(registry, "train", make)
    monkeypatch.setattr(runs, "gc", SimpleNamespace(collect=lambda: None))
    return labellers


def posts(count=36):
    codes = [("RL",), ("AH",), ()]
    examples = [
        Example(
            f"{HUMILITY.labels[row % 3]} post {row}",
            (Judgement(HUMILITY.labels[row % 3], codes[row % 3]),),
            group=f"thread {row // 2}",
            context=f"title {row}",
        )
        for row in range(count)
    ]
    return Dataset(HUMILITY, examples)


def test_folds_are_shared_keep_groups_whole_and_pool_in_order(made):
    dataset = posts()
    summary = benchmark(dataset, models=["tfidf", "bow", "rules"], cv=3, seed=4).to_dict()
    fixed, *trained = made
    assert fixed.texts == dataset.texts
    assert [model.texts for model in trained[:3]] == [model.texts for model in trained[3:]]
    assert sorted(text for model in trained[:3] for text in model.texts) == sorted(dataset.texts)
    group_of = {example.text: example.group for example in dataset.examples}
    for model in trained:
        assert {group_of[text] for text in model.texts}.isdisjoint(e.group for e in model.training.examples)
        assert len(model.texts) + len(model.training) == len(dataset)
        assert model.training.has_codes and model.options == {"seed": 4}
    assert summary["models"]["tfidf"]["accuracy"] == 1
    assert [scores["kind"] for scores in summary["models"].values()] == [*["cross_validated"] * 2, "model"]


def test_label_only_hides_the_codes_from_training(made):
    results = benchmark(posts(), models="bow", cv=2, label_only=True)
    assert [model.training.has_codes for model in made] == [False, False]
    assert "on the label alone in 2 folds" in repr(results)


def test_a_text_repeated_across_folds_is_reported(made):
    examples = [example._replace(text="humble again", group=None) for example in posts(12).examples]
    with pytest.warns(UserWarning, match="bow: trained on 12 of the 12 test texts"):
        benchmark(Dataset(HUMILITY, examples), models="bow", cv=2)


def test_contexts_reach_the_model(made):
    benchmark(posts(), models="rules", resamples=0)
    assert made[0].contexts == [f"title {row}" for row in range(36)]


def test_unlabelled_texts_are_counted_and_shown(made):
    dataset = posts(27) + Dataset(HUMILITY, [Example("unreadable", (Judgement("neutral"),))] * 3)
    with pytest.warns(UserWarning, match=r"left 3 of the 30 texts unlabelled \(model_error: 3\)"):
        results = benchmark(dataset, models="rules")
    assert results.to_frame().loc["rules", "accuracy"] == approx(0.9)
    assert "Unlabelled" in results.to_markdown() and "As unlabelled" in results.to_latex(details=True)
    assert "Status: model_error" in results.to_html()


def test_speed_leaves_out_what_loads_on_first_use(monkeypatch):
    clock = SimpleNamespace(now=0)

    class Lazy(Echo):
        def predict(self, texts):
            clock.now += 2 if self.texts else 100
            return super().predict(texts)

    monkeypatch.setattr(runs, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    assert runs.run_model(Lazy(), posts()).seconds == 2


def test_options_reach_only_the_models_that_take_them(made):
    benchmark(posts(), models=["majority", "rules", "linear"], rules=["mine.yaml"], resamples=0)
    assert [model.options for model in made] == [{"rules": ["mine.yaml"]}, {}]


def test_fine_tuning_options_reach_a_transformer_in_folds(made, monkeypatch):
    monkeypatch.setattr("lingrules.errors.find_spec", lambda _: None)
    with pytest.raises(LingrulesError, match="transformers. extra"):
        benchmark(posts(), models=["bow", "hf:base"], cv=2)
    assert not made
    monkeypatch.setattr("lingrules.errors.find_spec", lambda _: True)
    benchmark(posts(), models=["hf:base", "bow"], cv=2, epochs=1, resamples=0)
    assert [model.options for model in made] == [{"epochs": 1, "seed": 0}] * 2 + [{"seed": 0}] * 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"models": ["rules", "majority"], "device": "cpu"}, "takes --device"),
        ({"models": "hf:base", "epochs": 2}, "takes --epochs.*--cv"),
        ({"models": ["rules", "liner"]}, "Did you mean 'linear'"),
        ({"models": "rules", "against": "bow"}, "not among the models"),
        ({"models": "rules", "against": "rules", "resamples": 0}, "needs resamples"),
        ({"models": "rules", "prompted": True}, "self beliefs only"),
        ({"label_only": True}, "Add --cv"),
        ({"cv": 1}, "at least 2 folds"),
    ],
)
def test_a_wrong_call_fails_before_any_model_loads(made, arguments, message):
    with pytest.raises(UsageError, match=message):
        benchmark(posts(), **arguments)
    assert not made


def test_baselines_follow_the_class_shares():
    labels = ["humble"] * 1400 + ["arrogant"] * 600
    codes = {"humble": ("RL",), "arrogant": ("AH",)}
    dataset = Dataset(HUMILITY, [Example("text", (Judgement(label, codes[label]),)) for label in labels])
    assert set(runs.run_baseline("majority", dataset, None, 0).predictions) == {
        Prediction("humble", codes=("RL",))
    }
    drawn = runs.run_baseline("random", dataset, None, 0).predictions
    assert Counter(p.label for p in drawn) == approx({"humble": 1400, "arrogant": 600}, abs=60)
    assert Counter(code for p in drawn for code in p.codes) == approx({"RL": 1400, "AH": 600}, abs=60)
    assert drawn == runs.run_baseline("random", dataset, None, 0).predictions
    assert drawn != runs.run_baseline("random", dataset, None, 1).predictions


def test_in_folds_the_majority_is_that_of_the_other_folds():
    labels = ["none", "none", "none", "explicit"]
    dataset = Dataset(SELF_BELIEF, [Example("text", (Judgement(label),)) for label in labels])
    predictions = runs.run_baseline("majority", dataset, [[0, 1, 2], [3]], 0).predictions
    assert [p.label for p in predictions] == ["explicit", "explicit", "explicit", "none"]


def test_a_single_group_gives_no_intervals():
    dataset = Dataset(HUMILITY, [example._replace(group="one") for example in posts().examples])
    with pytest.warns(UserWarning, match="independent texts or groups"):
        summary = benchmark(dataset, models=["majority", "random"], against="random").to_dict()
    assert summary["models"]["majority"]["intervals"] == {}


def test_a_frame_scores_as_its_file_does():
    frame = pd.read_csv(teaching_set(HUMILITY))
    from_frame, from_file = (benchmark(data, "humility", "random", resamples=20) for data in (frame, None))
    assert from_frame.to_dict()["models"] == from_file.to_dict()["models"]
    assert from_frame.to_dict()["data"]["hash"] == from_file.to_dict()["data"]["hash"]
    assert '<th scope="row">random</th>' in from_frame._repr_html_()
    frame.loc[0, "text"] = "Another text."
    changed = benchmark(frame, "humility", "random", resamples=0).to_dict()["data"]
    assert changed["hash"] != from_file.to_dict()["data"]["hash"] and not changed["synthetic"]


def test_the_teaching_set_is_called_synthetic_when_installed_behind_a_link(monkeypatch, tmp_path):
    (link := tmp_path / "lib64").symlink_to(LEXICONS)
    monkeypatch.setattr("lingrules.evaluation.results.LEXICONS", link)
    assert benchmark(task="humility", models="majority", resamples=0).to_dict()["data"]["synthetic"]


@pytest.mark.parametrize("task", [SELF_BELIEF, HUMILITY])
def test_teaching_sets_are_sound(task):
    dataset = read_labelled(teaching_set(task), task)
    judgements = [example.judgements[0] for example in dataset.examples]
    assert len(set(dataset.texts)) == len(dataset) > 250
    assert all(sum(j.label == label for j in judgements) > 70 for label in task.labels)
    if task.codes:
        assert all(j.label == task.label_of(j.codes) for j in judgements)
        assert all(sum(code in j.codes for j in judgements) >= 10 for code in task.codes)
