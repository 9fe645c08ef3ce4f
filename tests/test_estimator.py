import json
import pickle
import shutil

import eli5
import numpy as np
import pandas as pd
import pytest
import spacy
from eli5.lime import TextExplainer
from scipy.special import expit, softmax
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline

import lingrules
from lingrules import LingrulesError, TextClassifier
from lingrules.examples import teaching_set
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.text.cleaning import clean

pytestmark = pytest.mark.filterwarnings("ignore:The probabilities are not calibrated")
TEXTS = [
    "I took the bus.",
    "I always oversleep.",
    "I am lazy.",
    "I took a nap.",
    "I always fret.",
    "I am shy.",
]
LABELS = ["none", "implicit", "explicit"] * 2


@pytest.fixture(scope="module")
def beliefs():
    return pd.read_csv(teaching_set(SELF_BELIEF))


@pytest.fixture(scope="module")
def humility():
    return pd.read_csv(teaching_set(HUMILITY))


@pytest.fixture
def folder(tmp_path):
    TextClassifier(model="bow").fit(TEXTS, LABELS).save(tmp_path / "model")
    return tmp_path / "model"


@pytest.mark.parametrize("model", ["tfidf", "bow", "fast", "linear"])
@pytest.mark.parametrize("labels", [LABELS, [0, 2, 1] * 2, ["neither", "Implicit", "EXPLICIT"] * 2])
def test_probabilities_sit_under_the_right_names(model, labels):
    classifier = TextClassifier(model=model).fit(TEXTS, labels)
    assert classifier.classes_.tolist() == sorted(set(labels))
    assert classifier.predict(TEXTS).tolist() == labels
    assert classifier.classes_[classifier.predict_proba(TEXTS).argmax(axis=1)].tolist() == labels


@pytest.mark.parametrize(("model", "vectorizer"), [("tfidf", TfidfVectorizer), ("bow", CountVectorizer)])
def test_the_baselines_are_scikit_learns(humility, model, vectorizer):
    texts = humility["text"].map(lambda text: clean(text).text)
    plain = make_pipeline(vectorizer(stop_words="english"), LogisticRegression())
    ours = TextClassifier("humility", model, min_df=1)
    expected, found = (m.fit(texts[::2], humility["label"][::2]).predict(texts[1::2]) for m in (plain, ours))
    assert found.tolist() == expected.tolist()


def test_cross_validation_and_grid_search(beliefs):
    scores = cross_val_score(
        TextClassifier(model="fast"), beliefs["text"], beliefs["label"], cv=2, scoring="f1_macro"
    )
    assert scores.mean() > 0.45
    search = GridSearchCV(TextClassifier(model="bow"), {"C": [1e-6, 1]}, cv=2, error_score="raise")
    assert search.fit(beliefs["text"], beliefs["label"]).best_params_ == {"C": 1}


def test_codes_give_the_label(humility, tmp_path):
    TextClassifier("humility", "bow").fit(humility["text"], humility["label"], codes=humility["codes"]).save(
        tmp_path
    )
    frame = lingrules.label(humility["text"], "humility", tmp_path)
    assert frame["humility"].tolist() == [
        HUMILITY.label_of(HUMILITY.parse_codes(c)) for c in frame["humility_codes"]
    ]
    assert frame["humility"].nunique() == 3


def test_without_codes_the_code_columns_are_empty(tmp_path):
    TextClassifier("humility", "linear").fit(["You fool.", "I may be wrong."], ["IA", "IH"]).save(tmp_path)
    row = lingrules.label("You fool.", "humility", tmp_path).iloc[0]
    assert (row["humility"], row["humility_p_neutral"]) == ("arrogant", 0)
    assert row[["humility_codes", "humility_p_AH"]].isna().all()


def test_a_saved_folder_loads_everywhere(folder, tmp_path, cli):
    expected = TextClassifier.load(folder).predict_proba(["I am shy."])[0]
    shown = json.loads(cli("explain", "I am shy.", "--model", folder, "--json", "-").stdout)
    nlp = spacy.blank("en")
    nlp.add_pipe("self_belief", config={"model": str(folder)})
    nlp.to_disk(tmp_path / "pipeline")
    shutil.rmtree(folder)
    assert spacy.load(tmp_path / "pipeline")("I am shy.")._.self_belief_probs == shown["probs"]
    assert list(shown["probs"].values()) == expected.tolist()


def _edit(folder, old, new):
    (path := folder / "model.json").write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (
            lambda folder: (folder / "arrays.npz").write_bytes((folder / "arrays.npz").read_bytes()[:200]),
            "damaged",
        ),
        (lambda folder: (folder / "arrays.npz").unlink(), "damaged"),
        (lambda folder: np.savez(folder / "arrays.npz", intercepts=np.array([{}])), "damaged"),
        (lambda folder: (folder / "model.json").write_text("[]"), "damaged"),
        (lambda folder: (folder / "model.json").unlink(), "has no model.json"),
        (lambda folder: _edit(folder, '"targets"', '"other"'), "damaged"),
        (lambda folder: _edit(folder, '"implicit", ', ""), "damaged"),
        (lambda folder: _edit(folder, '"format": ', '"format": 9'), "newer.*Upgrade"),
    ],
)
def test_a_bad_folder_is_a_clear_error(folder, damage, message):
    damage(folder)
    with pytest.raises(LingrulesError, match=message):
        lingrules.label("I am shy.", model=folder)


@pytest.mark.parametrize(
    ("task", "texts", "labels", "message"),
    [
        ("self_belief", TEXTS, ["none"] * 6, "only one class"),
        ("self_belief", TEXTS, ["none", "explict"] * 3, "Did you mean 'explicit'"),
        ("self_belief", TEXTS, [*LABELS[:5], np.nan], "Text 5 has no label"),
        ("self_belief", TEXTS, LABELS[:2], "as many labels"),
        ("self_belief", ["Rain.", "Sun."], ["none", "explicit"], "vocabulary is empty"),
        ("humility", ["the", "?!"], ["humble", "neutral"], "vocabulary is empty"),
    ],
)
def test_bad_training_data(task, texts, labels, message):
    with pytest.raises(LingrulesError, match=message):
        TextClassifier(task, "tfidf").fit(texts, labels)


def test_an_unfitted_model_says_so():
    for method in ("predict", "predict_proba", "decision_function", "transform", "get_feature_names_out"):
        with pytest.raises(NotFittedError):
            getattr(TextClassifier(), method)(TEXTS)
    assert not hasattr(TextClassifier(), "coef_")


@pytest.mark.parametrize("method", ["predict", "predict_proba", "decision_function", "transform"])
def test_an_unreadable_text_gets_the_prior_with_one_warning(method, tmp_path):
    classifier = TextClassifier(model="bow").fit(
        [*TEXTS, "I am sad.", "I am odd."], LABELS + ["explicit"] * 2
    )
    classifier.save(tmp_path)
    texts = pd.Series(
        ["I took a nap.", "", "[deleted]", "> I am lazy", None, np.nan, pd.NA], index=range(7, 14)
    )
    for each in (classifier, TextClassifier.load(tmp_path)):
        with pytest.warns(UserWarning, match="6 of 7 texts") as caught:
            found = getattr(each, method)(texts)
        assert (len(caught), found.shape[0]) == (1, 7)
        if method == "predict":
            assert found.tolist() == ["none", *["explicit"] * 6]
        elif method == "transform":
            assert found[0].nnz == found.nnz > 0
        else:
            probs = found if method == "predict_proba" else softmax(found, axis=1)
            assert probs[1:] == pytest.approx(np.tile([0.5, 0.25, 0.25], (6, 1)))


@pytest.mark.parametrize("model", ["tfidf", "bow", "fast", "linear"])
@pytest.mark.parametrize("labels", [LABELS, [0, 2, 1] * 2, ["none", "none", "explicit"] * 2])
def test_the_weights_add_up_to_the_scores(model, labels):
    classifier = TextClassifier(model=model).fit(TEXTS, labels)
    texts = [*TEXTS, "I took the bus. It rained. I’m **lazy**."]
    scores, probs = classifier.decision_function(texts), classifier.predict_proba(texts)
    sums = classifier.transform(texts) @ classifier.coef_.T + classifier.intercept_
    assert classifier.coef_.shape == (len(classifier.targets_), len(classifier.get_feature_names_out()))
    assert sums.squeeze() == pytest.approx(scores, abs=1e-5)
    if len(set(labels)) == 2:
        assert expit(scores) == pytest.approx(probs[:, 1], abs=1e-5)
    else:
        assert softmax(scores, axis=1) == pytest.approx(probs, abs=1e-5)


@pytest.mark.parametrize(("task", "model"), [("humility", "linear"), (None, "linear")])
def test_shipped_models_have_scores_and_weights(task, model):
    classifier = TextClassifier.load(model, task)
    texts = ["I could be wrong.", "You are an idiot.", "It rained.", "I took the bus.", "I am shy."]
    probs = softmax(classifier.decision_function(texts), axis=1)
    assert probs == pytest.approx(classifier.predict_proba(texts), abs=1e-5)
    assert classifier.classes_[probs.argmax(axis=1)].tolist() == classifier.predict(texts).tolist()
    assert classifier.targets_.tolist() == list(HUMILITY.codes if task else classifier.classes_)
    assert classifier.coef_.shape == (len(classifier.targets_), classifier.transform(texts).shape[1])


@pytest.mark.parametrize(
    ("words", "fitting"),
    [
        ({"ngram_range": (1, 2), "stop_words": "english", "min_df": 1}, {"C": 5}),
        ({"stop_words": ["the", "you"], "min_df": 2}, {"class_weight": {"humble": 4}}),
    ],
)
def test_the_options_and_weights_are_scikit_learns(humility, words, fitting):
    few = humility.groupby("label").head(25)  # too few to calibrate
    texts, weights = few["text"].map(lambda text: clean(text).text), np.arange(len(few)) % 3 + 1
    plain = make_pipeline(TfidfVectorizer(**words), LogisticRegression(**fitting))
    plain.fit(texts, few["label"], logisticregression__sample_weight=weights)
    ours = TextClassifier("humility", "tfidf", **words, **fitting).fit(texts, few["label"], weights)
    assert ours.get_feature_names_out().tolist() == plain[0].get_feature_names_out().tolist()
    assert ours.coef_ == pytest.approx(plain[1].coef_, abs=0.02)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"options": {"rulez": "a.yaml"}}, "Did you mean 'rules'"),
        ({"options": {"rulez": None}}, "Did you mean 'rules'"),
        ({"model": "rules", "options": {"colour": None}}, "does not take the option 'colour'"),
        ({"options": {"C": 3}}, r"TextClassifier\(C="),
        ({"model": "rules", "C": 3}, "`C` is for training"),
        ({"model": "fast", "ngram_range": (1, 2)}, "for tfidf and bow"),
        ({"model": "bow", "C": 0}, "above zero"),
        ({"model": "bow", "min_df": 0.1}, "whole number"),
        ({"model": "lineer"}, "Did you mean 'linear'"),
    ],
)
def test_a_wrong_setting_is_an_error(settings, message):
    with pytest.raises(LingrulesError, match=message):
        TextClassifier(**settings).fit(TEXTS, LABELS)


@pytest.mark.extra
@pytest.mark.filterwarnings("ignore:The labels are read as")
@pytest.mark.parametrize(
    ("data", "task", "without"),
    [("beliefs", None, ""), ("beliefs", None, "implicit"), ("humility",) * 2 + ("",)],
)
def test_labels_that_scikit_learn_numbered_keep_their_meaning(request, data, task, without):
    few = request.getfixturevalue(data).query("label != @without").groupby("label").head(20)
    texts, labels = [*few["text"], "It rained."], [*few["label"], max(few["label"])]
    by_name, by_number = (
        cross_val_predict(TextClassifier(task, "bow"), texts, labels, cv=2, method=method)
        for method in ("predict", "predict_proba")
    )
    assert np.unique(labels)[by_number.argmax(axis=1)].tolist() == by_name.tolist()


def test_the_papers_numbers_keep_theirs(beliefs):
    few = beliefs.groupby("label").head(20)
    numbers = few["label"].map({"none": 0, "explicit": 1, "implicit": 2}).to_numpy()
    assert TextClassifier(model="bow").fit(few["text"], numbers).predict(["It rained."]) == [0]


def test_pipelines_clones_and_pickles():
    frame = pd.DataFrame({"text": [*TEXTS, None], "age": range(7)})
    labels, words = (
        [*LABELS, "none"],
        TextClassifier(model="bow", ngram_range=(1, 2), stop_words=["the"], min_df=1),
    )
    last = make_pipeline(SimpleImputer(missing_values=pd.NA, strategy="constant", fill_value="Rain."), words)
    first = make_pipeline(make_column_transformer((words, "text"), remainder="drop"), LogisticRegression())
    last.set_output(transform="pandas")
    for pipeline, data in ((last, frame[["text"]]), (first, frame[:6])):
        fitted = pickle.loads(pickle.dumps(clone(pipeline).fit(data, labels[: len(data)])))
        assert fitted.predict(data).tolist() == labels[: len(data)]
    assert "textclassifier__am lazy" in fitted[0].get_feature_names_out()


@pytest.mark.filterwarnings("ignore:.*could not be labelled")
def test_eli5s_text_explainer():
    classifier, explainer = TextClassifier.load("fast"), TextExplainer(n_samples=200, random_state=0)
    explainer.fit("I am lazy", classifier.predict_proba)
    (target,) = explainer.explain_prediction(
        target_names=classifier.classes_.tolist(), targets=["explicit"]
    ).targets
    assert any("am" in weight.feature for weight in target.feature_weights.pos[:2])


def test_eli5_takes_its_usual_arguments():
    classifier = TextClassifier(model="bow").fit(TEXTS, [0, 2, 1] * 2)
    names = {"target_names": ["no", "stated", "implied"], "targets": [1, "no"]}
    weights = eli5.explain_weights(classifier, feature_filter=lambda name: name == "am", **names)
    prediction = eli5.explain_prediction(
        classifier, "I am shy.", feature_filter=lambda n, _: n == "am", **names
    )
    for stated, no in (weights.targets, prediction.targets):
        assert (stated.target, no.target) == ("stated", "no")
        assert [each.feature for each in (*stated.feature_weights.pos, *stated.feature_weights.neg)] == ["am"]
    assert "empty" in eli5.explain_prediction(classifier, np.nan).error
