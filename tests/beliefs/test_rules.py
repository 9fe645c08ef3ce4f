"""The rule engine: users' rules, errors, storage, offsets and the growth of work with length."""

import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from lingrules import registry
from lingrules.beliefs.prompted import Prompted
from lingrules.errors import LingrulesError
from lingrules.evaluation.rules import check_rules
from lingrules.models.labelling import label_texts
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import load_parser

SAMPLE = Path(__file__).parents[1] / "samples" / "self_belief-rules-model-v1"


@pytest.fixture(scope="module")
def labeller():
    return registry.load(SELF_BELIEF, "rules")


@pytest.fixture
def with_rules(tmp_path):
    """The labeller with one more rule for each (label, pattern), named own1, own2 and so on."""

    def load(*rules):
        entries = [
            f"- {{id: own{n}, reason: A reason., label: {label}, pattern: {pattern}}}"
            for n, (label, pattern) in enumerate(rules, 1)
        ]
        (tmp_path / "own.yaml").write_text("\n".join(["rules:", *entries]))
        return registry.load(SELF_BELIEF, "rules", rules=tmp_path / "own.yaml")

    return load


def labels(labeller, *texts):
    return [prediction.label for prediction in label_texts(labeller, texts)]


def test_every_rule_has_examples_and_passes_them(labeller):
    rules = labeller.rulebook.rules
    assert [rule.id for rule in rules if not (rule.matches and rule.rejects)] == []
    assert [(failure.rule.id, failure.example) for failure in check_rules(labeller, rules)] == []


def test_a_phrase_is_a_rule(with_rules):
    own = with_rules(("implicit", "burn ... candle at both ends"))
    text = "Sadly I BURN the old candle at both ends."
    (prediction,) = label_texts(own, [text])
    assert prediction.label == "implicit"
    (evidence,) = prediction.evidence
    assert (evidence.id, text[evidence.start : evidence.end]) == (
        "own1",
        "I BURN the old candle at both ends",
    )
    assert labels(own, "I saw a sunburn candle at both ends.") == ["none"]


def test_a_phrase_needs_no_clause_about_the_author(with_rules):
    own = with_rules(("explicit", "{phrase: $traits is my middle name, asserted: yes}"))
    texts = "Laid-back is my middle name.", "He thinks lazy is my middle name.", "Ann is my middle name."
    assert labels(own, *texts) == ["explicit", "none", "none"]


def test_added_rules_win_over_built_in_ones(with_rules):
    own = with_rules(("none", "{adjective: happy}"), ("implicit", "{reported: yes, adjective: $traits}"))
    assert labels(own, "I am happy.", "They say I am rude.", "I am rude.") == ["none", "implicit", "explicit"]


def test_two_rules_on_one_phrase_both_stay_as_evidence(with_rules):
    (prediction,) = label_texts(with_rules(("implicit", "{adjective: stubborn}")), ["I am stubborn."])
    assert [(item.id, item.label) for item in prediction.evidence] == [
        ("own1", "implicit"),
        ("trait", "explicit"),
    ]
    assert [belief.rule for belief in prediction.beliefs] == ["own1"]


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        ("{verb: knit, negated: no}", "I knit.", "I do not knit."),
        ("{verb: knit}", "I knit.", "My aunt knits."),
        ("{verb: knit, not: {tense: past, modal: yes}}", "I knit.", "I can knit."),
        ("{verb: knit, not: {frequency: no}}", "I often knit.", "I knit."),
        ("{verb: knit, asserted: no}", "Do I knit?", "I knit."),
        ("{verb: knit, any: [{object: socks}, {frequency: yes}]}", "I knit socks.", "I knit hats."),
        ("[{verb: knit}, {verb: sew}]", "I sew.", "I bake."),
        ("{noun: early-bird}", "I am an early bird.", "I am a bird."),
        ("{subject: my, owned: knitting}", "They mock my knitting.", "They mock her knitting and my hat."),
    ],
)
def test_pattern_language(with_rules, pattern, matching, other):
    assert labels(with_rules(("explicit", pattern)), matching, other) == ["explicit", "none"]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("{verbs: knit}", "Did you mean 'verb'"),
        ("{verb: $trait}", "Did you mean 'traits'"),
        ("{tense: pats}", "Did you mean 'past'"),
        ("{negated: perhaps}", "Choose from: yes, no"),
        ("{verb: []}", "takes a word"),
        ("{verb: {a: b}}", "takes a word"),
        ("{not: knit}", "plain conditions"),
        ("{any: []}", "is empty"),
    ],
)
def test_a_wrong_pattern_names_the_file_line_and_fix(with_rules, pattern, message):
    with pytest.raises(LingrulesError, match=f"own.yaml, line 2: rule 'own1': .*{message}"):
        with_rules(("explicit", pattern))


def test_added_words_are_used_with_their_valence(tmp_path):
    for name in ("traits", "negative"):
        (tmp_path / f"{name}.add.txt").write_text("all thumbs\n")
    (prediction,) = label_texts(registry.load(SELF_BELIEF, "rules", lexicons=tmp_path), ["I'm all thumbs."])
    assert [(b.label, b.trait, b.valence) for b in prediction.beliefs] == [("explicit", "all thumbs", -1)]


def test_an_emoji_that_a_rule_names_is_kept_at_the_end(with_rules):
    own = with_rules(("implicit", "ran 🐌"))
    assert labels(own, "I ran 🐌", "I ran 🙂") == ["implicit", "none"]
    assert labels(Prompted(own), "I ran 🐌") == ["implicit"]


def test_saved_and_pickled_copies_keep_added_rules(with_rules, labeller, tmp_path):
    own = with_rules(("implicit", "{verb: knit}"))
    own.save(tmp_path / "model")
    (tmp_path / "own.yaml").unlink()
    texts = ["I knit, and I am not tidy."]
    for copy in (registry.load(SELF_BELIEF, tmp_path / "model"), pickle.loads(pickle.dumps(own))):
        assert copy.predict(texts) == own.predict(texts) != labeller.predict(texts)
        assert copy.describe()["hash"] == own.describe()["hash"] != labeller.describe()["hash"]


def test_a_model_of_format_1_opens():
    (prediction,) = registry.load(SELF_BELIEF, SAMPLE).predict(["I am not tidy, and I am lazy."])
    assert [belief[:5] for belief in prediction.beliefs] == [("explicit", "tidy", True, -1, "trait")]


def test_clauses_are_given_whether_or_not_a_rule_fires(labeller):
    doc = load_parser(labeller.parser)("I did not buy bread.")
    ((prediction, (clause,)),) = labeller.analyse(doc.sents)
    assert prediction.label == "none"
    assert {"verb=buy", "object=bread", "tense=past", "negated=yes"} <= {
        f"{key}={value}" for key, value in clause.facts
    }
    assert doc.text[clause.start : clause.end] == "I did not buy bread"


VOCABULARY = (
    """I I I'm am was my me myself not never a the kind of person who is and but or , . ? " - lazy
    hard working very too like think say feel have get if when how as being to be try self control
    🙂""".split()
    + ["\n"]
)


@given(st.lists(st.sampled_from(VOCABULARY), max_size=14).map(" ".join))
def test_offsets_index_the_text(labeller, text):
    (prediction,) = label_texts(labeller, [text])
    for item in (*prediction.evidence, *prediction.beliefs):
        assert 0 <= item.start < item.end <= len(text)
    for belief in prediction.beliefs:
        assert belief.trait.split() == text[belief.start : belief.end].lower().split()
    assert bool(prediction.beliefs) == (prediction.label in ("explicit", "implicit"))


@pytest.mark.parametrize("dep", ["conj", "ccomp", "xcomp"])
def test_the_work_on_a_run_on_sentence_grows_with_its_length(labeller, dep):
    def facts(count):
        heads = [head for n in range(0, 2 * count, 2) for head in (n + 1, max(n - 1, 1))]
        deps = ["nsubj", "ROOT", *["nsubj", dep] * (count - 1)]
        vocab = load_parser(labeller.parser).vocab
        doc = Doc(vocab, ["I", "am"] * count, heads=heads, deps=deps, tags=["PRP", "VBP"] * count)
        ((_, clauses),) = labeller.analyse([doc[:]])
        assert len(clauses) == count
        return sum(len(clause.facts) for clause in clauses)

    assert facts(1200) <= 4.1 * facts(300)
