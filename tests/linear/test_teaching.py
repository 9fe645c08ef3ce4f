"""What the trainer learns from besides labels: a teacher, word vectors, base rates and marked words."""

import json

import numpy as np
import pandas as pd
import pytest

from lingrules import registry
from lingrules.errors import LingrulesError
from lingrules.examples import teaching_set
from lingrules.models.labelling import label_texts
from lingrules.models.lessons import lessons
from lingrules.models.teaching import Teacher, teach
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled

pytestmark = pytest.mark.filterwarnings("ignore:The probabilities are not calibrated")
PLAIN = [("maybe right", "humble"), ("bus stop", "neutral")] * 60


def trained(rows, name="linear", task=HUMILITY, **options):
    examples = [Example(text, (Judgement(label),), source="".join(source)) for text, label, *source in rows]
    return registry.train(Dataset(task, examples), name, **options)


def chance(labeller, text, label="humble"):
    return label_texts(labeller, [text])[0].probs[label]


def saved(path, rows, columns=("text", "label")):
    pd.DataFrame(rows, columns=list(columns)).to_csv(path, index=False)
    return path


def test_a_teacher_teaches_words_that_no_labelled_text_has(cli, tmp_path):
    corpus = [[f"{text} {n}"] for n in range(60) for text in ("I was wrong, sorry about that", "tram at")]
    files = (
        saved(tmp_path / "coded.csv", PLAIN),
        "--unlabelled",
        saved(tmp_path / "corpus.csv", corpus, ["body"]),
    )
    flags = (
        "--task",
        "humility",
        "--model",
        "bow",
        "--teacher",
        "linear",
        "--scores",
        tmp_path / "scores.npz",
    )
    first, second = (cli("train", *files, *flags, "-o", tmp_path / name).stderr for name in "ab")
    assert (
        "linear scores 120 texts" in first and "scores 120" not in second and "120 of the teacher's" in second
    )
    pupil, twin = (registry.load(HUMILITY, tmp_path / name) for name in "ab")
    assert pupil.describe()["hash"] == twin.describe()["hash"]
    assert chance(trained(PLAIN, "bow"), "sorry wrong") == pytest.approx(0.5, abs=0.05)
    assert chance(pupil, "sorry wrong") > 0.7 > 0.3 > chance(pupil, "tram")
    assert (
        "another teacher" in cli("train", *files, *flags, "--teacher", "rules", "-o", tmp_path / "c").stderr
    )
    assert "Give both" in cli("train", *files, "-o", tmp_path / "c").stderr


def test_scoring_goes_on_after_an_interruption_and_keeps_only_numbers(tmp_path):
    rules, asked = registry.load(HUMILITY, "rules"), []
    predict, corpus = rules.predict, [f"I could be wrong about zebra {n}." for n in range(600)]

    def tiring(texts):
        if len(asked) == 256 and not (tmp_path / "scores.npz").exists():
            raise KeyboardInterrupt
        asked.extend(texts)
        return predict(texts)

    rules.predict = tiring
    arguments = (
        HUMILITY,
        Teacher("rules", "same", lambda: rules),
        [*corpus, None, corpus[0]],
        tmp_path / "scores.npz",
    )
    with pytest.raises(KeyboardInterrupt):
        teach(*arguments)
    taught = teach(*arguments)
    assert sorted(asked) == sorted(taught.texts) == sorted(corpus)
    assert taught.labels.mean(axis=0).tolist() == [1, 0, 0] and taught.codes.sum() == 600
    with np.load(tmp_path / "scores.npz") as kept:
        assert {name: kept[name].dtype.kind for name in kept} == {
            "teacher": "U",
            "hashes": "u",
            "scores": "i",
        }


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_teacher_of_beliefs_scores_the_authors_first_person_sentences(tmp_path):
    corpus = ["It rained. I am vain. I took the bus.", "So true! RT @user I love it"]
    taught = registry.teach(SELF_BELIEF, "fast", corpus, tmp_path / "s.npz")
    assert taught.texts == ["I am vain.", "I took the bus."]
    assert taught.labels.argmax(axis=1).tolist() == [0, 2]


def test_words_of_like_meaning_get_like_weights():
    kinds = {"humble": "unsure doubtful uncertain hesitant", "neutral": "bus tram ferry lorry"}
    rows = [(f"just {word}", label) for label, words in kinds.items() for word in words.split()] * 5
    like, plain = trained(rows), trained(rows, no_vectors=True)
    assert chance(like, "just skeptical") > 0.6 > 0.4 > chance(like, "just taxi")
    assert chance(plain, "just skeptical") == chance(plain, "just taxi")
    [score, _] = like.breakdown("just skeptical")[0].scores
    assert score.terms[0].name == "skeptical"
    assert score.score == pytest.approx(score.intercept + sum(term.contribution for term in score.terms))
    assert {"abortion", "immigrants", "atheist"}.isdisjoint(like.coefficients.features)
    assert "skeptical" not in trained(rows, "tfidf").coefficients.features


def test_ignored_words_get_no_weight():
    features = trained(PLAIN, ignore=["Maybe", "<hedge>"]).coefficients.features
    assert "bus" in features and not [
        name for name in features if "maybe" in name.split() or ": hedge" in name
    ]


def test_base_rates_are_those_of_the_file_to_calibrate_to():
    rows = [("a remark", "humble" if n % 10 == 0 else "neutral", "near.csv") for n in range(200)]
    rows += [("a remark", "humble" if n % 10 else "neutral", "far.csv") for n in range(200)]

    def rate(**options):
        return chance(trained(rows, no_vectors=True, **options), "a remark")

    assert rate() == pytest.approx(0.5, abs=0.05)
    assert rate(calibrate_to="data/near.csv") == pytest.approx(0.1, abs=0.05)
    assert rate(calibrate_to="near.csv", balance=1) == pytest.approx(0.5, abs=0.05)
    assert rate(file_weights={"far.csv": 3}) == pytest.approx(0.7, abs=0.05)
    with pytest.raises(LingrulesError, match="Did you mean 'near.csv'"):
        rate(calibrate_to="naer.csv")


def test_an_arguable_code_counts_half(tmp_path):
    marks = [{"code": "rl", "strength": 2, "start": 0, "end": 3}, {"code": "SO", "strength": 1}]
    file = saved(tmp_path / "in.csv", [("Who knows?", "RL", json.dumps(marks))], ["text", "codes", "marks"])
    assert lessons(read_labelled(file, HUMILITY)).examples[0].shares(["RL", "SO", "CA"]) == [1, 0.5, 0]
    with pytest.raises(LingrulesError, match="row 1: the marked words"):
        read_labelled(saved(file, [("Hi", "", '[{"code": ')], ["text", "codes", "marks"]), HUMILITY)


def test_marked_words_weigh_more_than_those_beside_them(tmp_path):
    marks = json.dumps([{"code": "MF", "start": 0, "end": 5}])
    rows = [("zorby flurb", "MF", marks), ("the bus", "", "")] * 10
    dataset = read_labelled(saved(tmp_path / "in.csv", rows, ["text", "codes", "marks"]), HUMILITY)
    names, targets, weights, _ = registry.train(dataset, "linear", no_vectors=True).coefficients
    marked, beside = (weights[names.index(word), targets.index("MF")] for word in ("zorby", "flurb"))
    assert marked > 1.5 * beside > 0


def test_only_the_marked_sentence_holds_the_belief(tmp_path):
    rows = [("I ran &amp; ran. It rained. I am vain.", "explicit", '[{"start": 33, "end": 37}]')]
    found = lessons(
        read_labelled(saved(tmp_path / "in.csv", rows, ["text", "label", "beliefs"]), SELF_BELIEF)
    )
    assert [(e.text, e.judgements[0].label) for e in found.examples] == [
        ("I ran & ran.", "none"),
        ("I am vain.", "explicit"),
    ]


def test_a_users_linear_gets_a_screen_of_its_own(tmp_path):
    dataset = read_labelled(teaching_set(SELF_BELIEF), SELF_BELIEF)
    errands = [Example(f"I bought {n} lamps.", (Judgement("none"),)) for n in range(100)]
    model = registry.train(dataset + Dataset(SELF_BELIEF, errands), "linear", no_vectors=True)
    model.save(tmp_path)
    restored, texts = registry.load(SELF_BELIEF, tmp_path), ["I bought 500 lamps.", "I am so lazy."]
    skipped = [
        "parse: skipped" in [t.name for t in restored.breakdown(text)[0].scores[0].terms] for text in texts
    ]
    assert skipped == [True, False] and restored.predict(texts) == model.predict(texts)
