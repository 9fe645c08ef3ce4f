"""The shipped models."""

import pytest

from lingrules import registry
from lingrules.evaluation import benchmark
from lingrules.evaluation.audit import audit
from lingrules.examples import teaching_set
from lingrules.models.labelling import label_texts
from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.labelled import read_labelled

FLOORS = {
    SELF_BELIEF: {
        "theoretical": 0.35,
        "rules": 0.83,
        "tfidf": 0.34,
        "bow": 0.33,
        "linear": 0.85,
        "fast": 0.8,
    },
    HUMILITY: {"rules": 0.66, "tfidf": 0.55, "bow": 0.6, "linear": 0.71},
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("task", FLOORS, ids=lambda task: task.name)
def test_macro_f1_on_the_bundled_sets(task):
    scores = benchmark(task=task.name, models=list(FLOORS[task]), resamples=0).to_frame()["macro_f1"]
    assert {name: score for name, score in scores.items() if score < FLOORS[task][name]} == {}


@pytest.mark.parametrize(
    ("task", "name"), [(SELF_BELIEF, "linear"), (SELF_BELIEF, "fast"), (HUMILITY, "linear")]
)
def test_they_embed_the_current_rules(task, name):
    """If this fails, retrain with `make models`."""
    embedded, current = registry.load(task, name).features.rulebook, load_rulebook(task)
    assert embedded.words == {list_name: current.words[list_name] for list_name in embedded.words}
    assert embedded.rules == (current.rules if name == "linear" else ())


@pytest.mark.parametrize("name", ["tfidf", "bow", "linear"])
def test_a_humility_label_is_the_likeliest_and_the_count_of_the_codes(name):
    texts = read_labelled(teaching_set(HUMILITY), HUMILITY).texts
    found = label_texts(registry.load(HUMILITY, name), texts)
    assert {each.label for each in found} == set(HUMILITY.labels)
    for each in found:
        assert each.label == max(each.probs, key=each.probs.get) == HUMILITY.label_of(each.codes)


@pytest.mark.parametrize("name", ["tfidf", "bow"])
def test_a_humility_baseline_has_weights_for_its_labels(name):
    assert registry.load(HUMILITY, name).coefficients.targets == [*HUMILITY.labels, *HUMILITY.codes]


def test_humility_finds_prejudice_but_not_in_the_name_of_a_group():
    most = {"group_mention": 0.02, "prejudice": 0.25, "negation": 0.1}
    results = audit(registry.load(HUMILITY, "linear"), checks=list(most))
    rates = results[results["group"] == ""].set_index("check")["failure_rate"]
    assert [check for check in most if rates[check] > most[check]] == []


@pytest.mark.parametrize("name", ["rules", "linear"])
def test_mentioning_is_not_doing(name):
    labels = {
        "Quit calling the referees idiots.": "neutral",
        "The treasurer was branded a liar.": "neutral",
        "In my view you are a complete moron.": "arrogant",
        "I can't help feeling I could be wrong here.": "humble",
    }
    found = label_texts(registry.load(HUMILITY, name), list(labels))
    assert dict(zip(labels, (each.label for each in found), strict=True)) == labels


def test_each_code_has_a_short_passage_that_supports_it():
    texts, model = read_labelled(teaching_set(HUMILITY), HUMILITY).texts, registry.load(HUMILITY, "linear")
    found = label_texts(model, texts)
    assert all(set(each.codes) == {item.label for item in each.evidence} for each in found)
    pairs = zip(texts, found, strict=True)
    passages = [text[item.start : item.end] for text, each in pairs for item in each.evidence]
    assert passages and max(len(passage.split()) for passage in passages) <= 20
    model.model.min_support = 100
    assert {each.label for each in label_texts(model, texts)} == {"neutral"}
