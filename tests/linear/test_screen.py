"""The shipped self-belief `linear` parses only the sentences that its screen cannot rule out."""

from dataclasses import replace

import pytest

from lingrules import registry
from lingrules.examples import teaching_set
from lingrules.io.reading import read_frame
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import load_parser

UNPARSED = "parse: skipped"
TEXTS = [
    "I am so lazy.",
    "It rained. I bought a lamp on Tuesday. I'm not a patient person.",
    'The mug reads "Good morning. I am awesome." I bought it.',
    "Nice hat.",
]


@pytest.fixture(scope="module")
def linear():
    return registry.load(SELF_BELIEF, "linear")


def test_only_doubtful_sentences_are_parsed(linear):
    assert [found.label for found in linear.predict(TEXTS)] == ["explicit", "explicit", "none", "none"]
    parts = [part for text in TEXTS[:2] for part in linear.breakdown(text)]
    assert [UNPARSED in (term.name for term in part.scores[0].terms) for part in parts] == [
        False,
        True,
        False,
    ]


def test_parsed_docs_get_the_same_results_as_texts(linear):
    assert linear.predict_docs(list(load_parser(linear.parser).pipe(TEXTS))) == linear.predict(TEXTS)


def test_the_breakdown_has_the_probabilities_of_the_prediction(linear):
    sentences = linear.predict([TEXTS[1]])[0].sentences
    shown = [
        {score.target: score.probability for score in part.scores} for part in linear.breakdown(TEXTS[1])
    ]
    assert shown == [pytest.approx(sentence.probs) for sentence in sentences]


def test_an_unparsed_sentence_is_scored_by_the_models_own_weights(linear):
    features, _, weights, intercepts = linear.coefficients
    none = linear.breakdown("I bought a lamp on Tuesday.")[0].scores[-1]
    rows = [features.index(term.name) for term in none.terms]
    assert features.index(UNPARSED) in rows
    assert none.score == pytest.approx(weights[rows, -1].sum() + intercepts[-1], abs=1e-4)


def test_the_screen_changes_no_label_of_the_teaching_set(linear):
    texts = read_frame(teaching_set(SELF_BELIEF))["text"].tolist()[::3]
    passing_all = replace(
        linear, screen=replace(linear.screen, intercepts=linear.screen.intercepts - [0, 0, 99])
    )
    assert [found.label for found in passing_all.predict(texts)] == [
        found.label for found in linear.predict(texts)
    ]
