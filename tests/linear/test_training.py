"""What users' own models promise, and the options of training."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from lingrules import registry
from lingrules.core import Task
from lingrules.errors import UsageError
from lingrules.examples import teaching_set
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, get_task
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled
from lingrules.text.cleaning import clean

pytestmark = pytest.mark.filterwarnings("ignore:The probabilities are not calibrated")


@pytest.fixture
def task(tmp_path):
    rules = "rules:\n  - {id: a, reason: It thanks., label: 'yes', pattern: [thanks, cheers, obliged]}"
    (tmp_path / "rules.yaml").write_text(rules)
    return Task("own", {"yes": "", "no": ""}, folder=tmp_path)


@pytest.fixture(scope="module")
def comments():
    return read_labelled(teaching_set(HUMILITY), HUMILITY).subset(range(90))


def dataset_of(task, *rows):
    return Dataset(task, [Example(text, (Judgement(label),), weight=weight) for text, label, weight in rows])


def chances(labeller, *texts):
    return [next(iter(found.probs.values())) for found in label_texts(labeller, texts)]


@pytest.mark.parametrize("model", ["tfidf", "bow", "linear"])
def test_a_small_file_with_codes_gives_labels_that_agree(model):
    task = get_task("world_beliefs")
    dataset = read_labelled(task.folder / "examples.csv", task)
    found = label_texts(registry.train(dataset.subset(range(60)), model), dataset.texts)
    assert {each.label for each in found} == set(task.labels)
    assert all(
        each.label == max(each.probs, key=each.probs.get) == task.label_of(each.codes) for each in found
    )


def test_a_baseline_with_codes_has_the_labels_of_one_without(comments):
    with_codes, without = (registry.train(each, "tfidf") for each in (comments, comments.without_codes()))
    assert with_codes.coefficients.targets == [*HUMILITY.labels, *HUMILITY.codes]
    assert chances(with_codes, *comments.texts) == pytest.approx(chances(without, *comments.texts), abs=1e-5)


@pytest.mark.parametrize("name", ["Sikhs", "women", "vaccines", "Islam's"])
def test_a_biased_file_teaches_nothing_about_a_group_or_topic(task, name):
    biased = dataset_of(task, *[(f"Are you with {name}?", "yes", 1), ("Are you with cooks?", "no", 1)] * 9)
    texts = f"Are you with {name}?", "Are you with Mormons?", "Are you with zorbs?"
    for labeller in (registry.train(biased, "linear"), registry.train(biased, "bow", keep_topics=False)):
        assert len(set(chances(labeller, *texts))) == 1
    named, _, unknown = chances(registry.train(biased, "linear", keep_topics=True), *texts)
    assert named > unknown


def test_what_is_said_of_one_group_is_learned_for_all(task):
    rows = [("Danes are awful.", "yes", 1), ("Mondays are awful.", "no", 1), ("Danes are here.", "no", 1)]
    labeller = registry.train(dataset_of(task, *rows * 9), "linear")
    hostile, other = chances(labeller, "Hindus are dreadful.", "Tuesdays are dreadful.")
    assert hostile > other


def test_a_rule_labels_words_that_no_training_text_has(task):
    things = "tea lift book call loan note".split()
    rows = [
        (f"{word} for the {x}", label, 1)
        for x in things
        for word, label in (("Thanks", "yes"), ("Pay", "no"))
    ]
    labeller = registry.train(dataset_of(task, *rows), "linear")
    assert chances(labeller, "Much obliged.")[0] > 0.7 > 0.3 > chances(labeller, "Much rain.")[0]


@pytest.mark.parametrize("model", ["bow", "linear"])
def test_weights_settle_a_disputed_text(comments, model):
    def chance(humble, arrogant):
        judgements = Judgement("humble", ("RL",)), Judgement("arrogant", ("CA",))
        disputed = [
            Example("teapot", (j,), weight=w) for j, w in zip(judgements, (humble, arrogant), strict=True)
        ]
        return chances(
            registry.train(replace(comments, examples=[*comments.examples, *disputed]), model), "teapot"
        )[0]

    assert chance(20, 1) > 0.7 > 0.3 > chance(1, 20)


def test_a_text_without_weight_is_left_out(task):
    rows = [("tea", "yes", 1), ("rain", "no", 1), ("snow", "no", 0)]
    assert registry.train(dataset_of(task, *rows), "bow").coefficients.features == ["rain", "tea"]
    with pytest.raises(UsageError, match="not below zero"):
        registry.train(dataset_of(task, *rows, ("hail", "no", -1)), "bow")


@pytest.mark.parametrize(
    ("words", "class_weight"),
    [
        ({"ngram_range": (1, 2), "stop_words": "english"}, "balanced"),
        ({"ngram_range": (2, 3), "stop_words": ["the", "you"]}, {"arrogant": 3}),
    ],
)
def test_the_options_are_scikit_learns_and_are_saved(comments, tmp_path, words, class_weight):
    texts, labels = (
        [clean(t).text for t in comments.texts],
        [e.judgements[0].label for e in comments.examples],
    )
    theirs = make_pipeline(TfidfVectorizer(**words), LogisticRegression(class_weight=class_weight))
    theirs.fit(texts, labels)
    registry.train(comments.without_codes(), "tfidf", class_weight=class_weight, min_count=1, **words).save(
        tmp_path
    )
    ours = registry.load(HUMILITY, tmp_path)
    assert ours.coefficients.features == theirs[0].get_feature_names_out().tolist()
    assert np.array(chances(ours, *texts)) == pytest.approx(theirs.predict_proba(texts)[:, 1], abs=0.01)
    assert all(term.spans for term in ours.breakdown(texts[0])[0].scores[0].terms)


def test_stop_words_can_be_kept(comments):
    assert "you" not in registry.train(comments, "bow").coefficients.features
    assert "you" in registry.train(comments, "bow", stop_words="none").coefficients.features


@pytest.mark.parametrize(
    ("model", "option", "message"),
    [
        ("bow", {"ngram_range": (2, 1)}, "such as"),
        ("bow", {"ngram_range": 2}, "such as"),
        ("bow", {"stop_words": "french"}, "list of words"),
        ("bow", {"class_weight": "even"}, "balanced"),
        ("bow", {"class_weight": {"humble": -1}}, "above zero"),
        ("bow", {"strength": 0}, "above zero"),
        ("linear", {"ngram_range": (1, 2)}, "for tfidf and bow"),
    ],
)
def test_bad_options(comments, model, option, message):
    with pytest.raises(UsageError, match=message):
        registry.train(comments, model, **option)
