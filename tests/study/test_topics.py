import io
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_matrix

from lingrules.errors import LingrulesError
from lingrules.rules.word_lists import read_words
from lingrules.study import TopicModel, correlate, fit_topics, score_topics, topics_report
from lingrules.study.topics import factors
from lingrules.study.topics.fitting import default_model
from lingrules.study.topics.words import SHIPPED, Tokenizer

SAMPLE = Path(__file__).parents[1] / "samples" / "topics"
THEMES = [
    {"anxious", "nervous", "tense", "fearful", "restless", "jumpy"},
    {"caring", "generous", "gentle", "loyal", "warm", "tender"},
    {"tidy", "punctual", "orderly", "diligent", "thorough", "neat"},
    {"creative", "curious", "artistic", "inventive", "playful", "witty"},
]


def planted(count=400, frame="I am {}, {} and {}."):
    """Sentences with three words of one theme; a tenth of them have a stray word from another."""
    random = np.random.default_rng(0)
    sentences = []
    for number in range(count):
        words = random.choice(sorted(THEMES[number % 4]), 3, replace=False).tolist()
        if random.random() < 0.1:
            words[2] = random.choice(sorted(THEMES[(number + random.integers(1, 4)) % 4]))
        sentences.append(frame.format(*words))
    return sentences


def topic_of(topics, word):
    return max(topics.names, key=lambda name: topics.words(name).get(word, 0))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I'm confident.", "confident"),
        ("I'm not a very confident person.", "not_confident"),
        ("I don't think I am so confident", "not_confident"),
        ("I'm never calm or patient, just hard-working", "not_calm not_patient hard-working"),
        ("I am neither calm nor patient", "not_calm not_patient"),
        ("My brother isn't, but I am tidy", "brother tidy"),
        ("I am not only shy but alone", "shy alone"),
        ("I can't deny that I am selfish", "selfish"),
        ("I am not rude and I am calm or quiet 24/7", "not_rude calm quiet"),
    ],
)
def test_negated_words_are_kept_apart(text, words):
    assert Tokenizer.from_file(SHIPPED / "stop_words.txt", negation=True)(text) == words.split()


def test_the_papers_words_are_plain_unigrams():
    assert len(read_words(SHIPPED / "common_words.txt")) == 850
    tokenizer = Tokenizer.from_file(SHIPPED / "common_words.txt", negation=False)
    assert tokenizer("I'm not confident, and people can't see it.") == ["confident"]


def test_coherence_is_normalised_pmi():
    counts = csr_matrix([[2, 1, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1], [0, 0, 1, 0]])
    assert [factors.coherence(counts, np.array([0, other])) for other in (1, 2, 3)] == pytest.approx(
        [1, -1, 0]
    )


def test_the_saved_model_of_format_1_scores_texts():
    texts = pd.Series(
        ["I'm anxious.", "I’M TIDY. I am neat, I am tense.", "I am not anxious.", None, "[removed]"],
        [*"abcde"],
    )
    topics = TopicModel.load(SAMPLE)
    scores = score_topics(SAMPLE, texts)
    assert list(scores.columns) == ["text", "known_words", "topic_01", "topic_02", "topic_03", "topic_04"]
    assert scores["known_words"].to_dict() == {"a": 1, "b": 3, "c": 0, "d": 0, "e": 0}
    assert scores[topic_of(topics, "anxious")][:2].tolist() == pytest.approx([1, 1 / 3], abs=0.06)
    assert scores[topics.names][:2].sum(axis=1).tolist() == pytest.approx([1, 1], abs=1e-5)
    assert scores[topics.names][2:].isna().all(axis=None)


def test_only_the_kept_sentences_are_scored():
    texts = ["I am anxious. My brother is tidy and neat."]
    assert score_topics(SAMPLE, texts, keep="explicit", model="rules")["known_words"][0] == 1
    assert score_topics(SAMPLE, texts, keep="none", model="rules")["known_words"][0] == 2
    with pytest.raises(LingrulesError, match="belongs to the task humility"):
        score_topics(SAMPLE, texts, keep="humble")


def test_a_saved_model_cannot_choose_a_remote_labeller():
    topics = TopicModel.load(SAMPLE)
    topics.settings |= {"keep": ["explicit"], "model": "llm:other"}
    with pytest.raises(LingrulesError, match="chosen by llm:other"):
        score_topics(topics, ["I am tidy."])


def test_a_persons_words_are_pooled(cli, tmp_path):
    file = tmp_path / "diary.csv"
    file.write_text("who,age,day,text\n007,30,1,tidy neat orderly\n8,41,1,zebra\n007,,2,tense\n,5,1,tidy\n")
    result = cli("topics", "score", SAMPLE, file, "--person-column", "who")
    scores = pd.read_csv(io.StringIO(result.stdout), dtype={"who": str})
    assert scores.iloc[:, :3].to_dict("list") == {"who": ["007", "8"], "age": [30, 41], "known_words": [4, 0]}
    assert scores[topic_of(TopicModel.load(SAMPLE), "tidy")].tolist() == pytest.approx(
        [0.75, np.nan], abs=0.06, nan_ok=True
    )
    assert "1 texts have no who" in result.stderr
    assert "left out: day, text" in result.stderr


@pytest.mark.parametrize("texts", [[], [None], ["zebra"]])
def test_nothing_to_score(texts):
    assert score_topics(SAMPLE, texts)["topic_01"].isna().tolist() == [True] * len(texts)


def test_a_table_of_sentences_is_read_by_sentence():
    rows = {"text": "Tidy. Neat, orderly.", "row": 0, "start": [0, 6], "end": [5, 20]}
    frame = pd.DataFrame(rows).assign(sentence=["Tidy.", "Neat, orderly."])
    assert score_topics(SAMPLE, frame)["known_words"].tolist() == [1, 2]


def test_damaged_and_foreign_folders(tmp_path):
    with pytest.raises(LingrulesError, match="holds no topics"):
        TopicModel.load(tmp_path)
    folder = shutil.copytree(SAMPLE, tmp_path / "copy")
    (folder / "model.json").write_text((SAMPLE / "model.json").read_text().replace('"tidy", ', ""))
    with pytest.raises(LingrulesError, match="damaged"):
        TopicModel.load(folder)


@pytest.mark.extra
@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize(
    "settings", [{"topics": 4}, {"topics": 4, "method": "mem"}, {"topics": 16, "reduce_to": 4}]
)
def test_planted_topics_are_recovered(settings, seed):
    # Four themes that fill a corpus span only three principal components, so some sentences have none.
    others = [f"I am {word}." for word in ("tall", "short") * 150 if "method" in settings]
    topics = fit_topics(planted() + others, keep="all", seed=seed, **settings)
    assert sorted(sorted(topics.words(name, 6)) for name in topics.names) == sorted(map(sorted, THEMES))
    for name, example in zip(topics.names, topics.table["example_1"], strict=True):
        assert score_topics(topics, [example])[topics.names].idxmax(axis=1)[0] == name


@pytest.mark.extra
def test_meaning_extraction_agrees_with_statsmodels():
    from statsmodels.multivariate.pca import PCA

    topics = fit_topics(texts := planted(), keep="all", method="mem", topics=3)
    present = np.array([[word in text for word in topics.vocabulary] for text in texts], float)
    values = PCA(present, standardize=True).eigenvals
    assert topics.table["share"].sum() == pytest.approx(values[:3].sum() / values.sum(), rel=1e-5)
    scores = score_topics(topics, texts)[topics.names]
    assert any(set(words.split()) in THEMES for words in topics.table["opposite_words"])
    assert np.cov(scores.T, ddof=0) == pytest.approx(np.eye(3), abs=1e-4)
    assert np.corrcoef(scores.T, present.T)[:3, 3:] == pytest.approx(topics.factors.weights, abs=1e-4)


@pytest.mark.extra
def test_fits_repeat_and_survive_saving(tmp_path):
    first, again, other = (fit_topics(planted(), keep="all", iterations=50, seed=seed) for seed in (5, 5, 6))
    assert first.table.equals(again.table)
    assert not first.table.equals(other.table)
    first.save(tmp_path)
    assert score_topics(tmp_path, planted(9)).equals(score_topics(first, planted(9)))
    assert "I am" not in (tmp_path / "model.json").read_text()


@pytest.mark.extra
def test_only_explicit_beliefs_are_fitted_by_default():
    topics = fit_topics([f"{text} The weather is dreadful." for text in planted(100)], topics=4)
    assert set(topics.vocabulary) == set().union(*THEMES)


@pytest.mark.extra
def test_the_papers_preset():
    long = planted(200, "Most people would say that I am {}, {} and {}.")
    with pytest.warns(match="too little text for 300"):
        topics = fit_topics(long + ["I am zany and bold."] * 9, keep="all", preset="paper", reduce_to=4)
    assert (topics.settings["documents"], topics.settings["iterations"]) == (200, 700)
    assert set(topics.vocabulary) == set().union(*THEMES)


@pytest.mark.extra
def test_lists_with_a_trait_a_line_need_whole_texts():
    answers = planted(frame="{}\n- {}\n- {}")
    with pytest.warns(match="--unit text"):
        fit_topics(answers, keep="all", topics=4, iterations=1)
    topics = fit_topics(answers, keep="all", topics=4, unit="text")
    assert set(topics.words(topic_of(topics, "tidy"), 6)) == THEMES[2]


@pytest.mark.extra
@pytest.mark.parametrize(
    ("texts", "settings", "message"),
    [
        ([], {}, "0 usable sentences"),
        (planted(8), {}, "cannot give 10 topics"),
        (planted(), {"preset": "paper", "topics": 20}, "Cannot reduce 20 topics to 50"),
        (planted(), {"method": "mem", "iterations": 5}, "LDA only"),
        (planted(), {"iterations": 0}, "at least 1"),
    ],
)
def test_impossible_fits(texts, settings, message):
    with pytest.raises(LingrulesError, match=message):
        fit_topics(texts, keep="all", **settings)


@pytest.mark.extra
def test_the_command_writes_a_folder_and_replaces_only_its_own(cli, tmp_path):
    pd.DataFrame({"text": planted(frame="I am <x> {}, {} and {}.")}).to_csv(
        file := tmp_path / "in.csv", index=False
    )
    fit = ("topics", "fit", file, "--keep", "all", "-o", folder := tmp_path / "topics", "--topics")
    assert cli(*fit, 5).exit_code == 0
    assert "--force" in cli(*fit, 4).stderr
    assert len(cli(*fit, 4, "--force").stdout.splitlines()) == len(list(folder.glob("clouds/*.svg"))) == 4
    assert "&lt;x&gt;" in (folder / "topics.html").read_text()
    assert topics_report(folder).count("<img") == 4
    (folder / "mine.txt").touch()
    assert cli(*fit, 4, "--force").exit_code == 0 and (folder / "mine.txt").exists()


@pytest.mark.extra
def test_figure_3_draws_the_topics_that_pass_in_their_colours():
    import base64
    import re

    from lingrules.study import correlation_report
    from lingrules.study.reports.figures import BLUE, RED

    scores = score_topics(SAMPLE, planted(200))
    topics = TopicModel.load(SAMPLE)
    anxious, caring = topic_of(topics, "anxious"), topic_of(topics, "caring")
    scores["worry"] = scores[anxious] - scores[caring]
    page = correlation_report(correlate(scores, "topic", "worry"), SAMPLE)
    svg = base64.b64decode(re.search(r'src="data:image/svg\+xml;base64,([^"]+)', page)[1]).decode()
    colours = dict(re.findall(r'<!-- (\w+) -->\s*<g style="fill: (#\w+)', svg))
    assert [colours[next(iter(topics.words(name)))] for name in (anxious, caring)] == [BLUE, RED]
    assert svg.count('id="axes_') == 2
    assert "<image" not in svg


@pytest.mark.extra
@pytest.mark.parametrize("count", [300, 397])
def test_meaning_extraction_ignores_a_word_in_every_document(count):
    topics = fit_topics(planted(count, "I am a teacher: {}, {} and {}."), keep="all", method="mem", topics=3)
    assert not topics.factors.weights[:, topics.vocabulary.index("teacher")].any()
    assert np.isfinite(topics.factors.scoring).all()


def test_existing_labels_choose_the_texts():
    frame = pd.DataFrame({"text": ["Tidy and neat.", "I am tidy."], "mine": ["explicit", "none"]})
    assert score_topics(SAMPLE, frame, keep="explicit", label_column="mine")["known_words"].tolist() == [2, 0]


@pytest.mark.extra
def test_a_fit_reuses_labels_and_its_examples_stay_text(cli, tmp_path):
    frame = pd.DataFrame({"text": [*planted(frame="={}, {} and {}."), *["Dreadful weather."] * 9]})
    frame.assign(humility=["humble"] * 400 + ["neutral"] * 9).to_csv(file := tmp_path / "in.csv", index=False)
    cli(
        "topics",
        "fit",
        file,
        "--label-column",
        "humility",
        "--topics",
        4,
        "-o",
        folder := tmp_path / "topics",
    )
    assert set(TopicModel.load(folder).vocabulary) == set().union(*THEMES)
    assert pd.read_csv(folder / "topics.csv")["example_1"].str.startswith("'=").all()
    assert "already labelled humble" in (folder / "topics.html").read_text("utf-8")


def test_scoring_reuses_the_shipped_transformer_but_no_other_model_by_name():
    topics = TopicModel.load(SAMPLE)
    topics.settings["model"] = "transformer"
    assert default_model(topics) == "transformer"
    topics.settings["model"] = "llm:big"
    with pytest.raises(LingrulesError, match="Name it"):
        default_model(topics)
