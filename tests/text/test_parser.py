import random

import pytest
import spacy

from lingrules.examples import teaching_set
from lingrules.io.reading import read_frame
from lingrules.tasks import TASKS
from lingrules.text import parser, parser_speed

TEXTS = [text for task in TASKS.values() for text in read_frame(teaching_set(task))["text"][:60]]
TEXTS += ["I'm gonna go,  and I've gotta.\n\nThey cannot; I ain't.", " ", ""]


def annotations(docs):
    return [[(t.text, t.tag_, t.pos_, str(t.morph), t.lemma_, t.dep_, t.head.i) for t in doc] for doc in docs]


@pytest.fixture
def fresh_parser():
    parser.load_parser.cache_clear()
    yield parser.load_parser(parser.DEFAULT_PARSER)
    parser.load_parser.cache_clear()


def test_the_parse_is_spacys_own_whatever_is_cached(fresh_parser, monkeypatch):
    expected = annotations(spacy.load(parser.DEFAULT_PARSER, exclude=["ner"]).pipe(TEXTS))
    with monkeypatch.context() as patch:
        patch.setattr(parser, "_KEPT_WORDS", 0)
        patch.setattr(parser_speed, "_MOST_ENTRIES", 50)
        assert parser.map_parsed(parser.DEFAULT_PARSER, TEXTS, annotations) == expected
    for _ in ("filling the caches", "reading them"):
        assert parser.map_parsed(parser.DEFAULT_PARSER, TEXTS, annotations) == expected


def test_new_words_stop_taking_memory(fresh_parser, monkeypatch):
    monkeypatch.setattr(parser, "_KEPT_WORDS", len(fresh_parser.vocab) + 50)
    monkeypatch.setattr(parser_speed, "_MOST_ENTRIES", 50)
    letters, sizes = random.Random(0), []
    for _ in range(3):
        texts = [f"I like {''.join(letters.choices('abcdefgh', k=9))}s." for _ in range(100)]
        parser.map_parsed(parser.DEFAULT_PARSER, texts, annotations)
        sizes.append(len(fresh_parser.vocab.strings))
    assert sizes[0] == sizes[2]
    assert len(fresh_parser.get_pipe("lemmatizer").cache) < 60
    assert len(fresh_parser.get_pipe("attribute_ruler").match._known) < 60
