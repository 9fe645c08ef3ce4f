import json
import shutil

import numpy as np
import pandas as pd
import pytest
import spacy
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline

import lingrules
from lingrules import LingrulesError, TextClassifier
from lingrules.examples import teaching_set
from lingrules.tasks import HUMILITY, SELF_BELIEF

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
    texts = humility["text"].map(lambda text: lingrules.text.cleaning.clean(text).text)
    plain = make_pipeline(vectorizer(stop_words="english"), LogisticRegression())
    ours = TextClassifier("humility", model)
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
        (lambda folder: _edit(folder, '"features_version": ', '"features_version": 9'), "newer.*Upgrade"),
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
        ("self_belief", TEXTS, LABELS[:2], "as many labels"),
        ("self_belief", ["Rain.", "Sun."], ["none", "explicit"], "vocabulary is empty"),
        ("humility", ["the", "?!"], ["humble", "neutral"], "vocabulary is empty"),
    ],
)
def test_bad_training_data(task, texts, labels, message):
    with pytest.raises(LingrulesError, match=message):
        TextClassifier(task, "tfidf").fit(texts, labels)


def test_no_guess_for_an_empty_text_or_an_unfitted_model(folder):
    with pytest.raises(LingrulesError, match="Text 1 cannot be labelled"):
        TextClassifier.load(folder).predict(["I am shy.", "[deleted]"])
    with pytest.raises(NotFittedError):
        TextClassifier().predict(TEXTS)
