import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from lingrules import registry
from lingrules.errors import LingrulesError
from lingrules.evaluation.audit import audit
from lingrules.models.labelling import label_texts
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.phrases import one_per_phrase
from lingrules.tasks import HUMILITY

RULES = registry.load(HUMILITY, "rules")
OWN_RULES = """
words:
  doubt: [qualms, second thoughts]
rules:
  - id: own_doubt
    reason: The author has doubts.
    code: RL
    pattern: i have <doubt>
  - id: apb_i_think
    reason: Only a firm opinion counts.
    code: APB
    pattern: i do think
"""


def predict(text, labeller=RULES):
    return label_texts(labeller, [text])[0]


@pytest.mark.parametrize("rule", RULES.rulebook.rules, ids=lambda rule: rule.id)
def test_each_rule_passes_its_examples(rule):
    fired = [rule.id in {item.id for item in predict(text).evidence} for text in rule.matches + rule.rejects]
    assert rule.matches and rule.rejects
    assert fired == [True] * len(rule.matches) + [False] * len(rule.rejects)


def test_every_phrase_is_exercised_by_an_example_of_its_rule():
    phrases = RuleLabeller(replace(RULES.rulebook, rules=tuple(one_per_phrase(RULES.rules))))
    idle = [
        phrase.id
        for phrase in phrases.rules
        if not any(
            item.id == phrase.id for text in phrase.matches for item in predict(text, phrases).evidence
        )
    ]
    assert len(phrases.rules) > len(RULES.rules) and idle == []


def test_no_group_topic_or_slang_is_arrogant_by_itself():
    checks = ["group_mention", "group_swap", "topic_mention", "informal_remark"]
    assert audit(RULES, checks=checks)["failures"].sum() == 0


def test_the_rules_find_the_codebooks_examples():
    for name, code in HUMILITY.codebook.items():
        prediction = predict(code.example)
        assert name in prediction.codes
        assert prediction.label == code.label


@pytest.mark.parametrize(
    ("text", "label", "codes"),
    [
        ("I'm not a patient person. I could be wrong about that.", "humble", ("RL",)),
        ("IM NOT SURE I FOLLOW", "humble", ("RL",)),
        ("The oxymoron in verse two is deliberate.", "neutral", ()),
        ("In my opinion, you're a liar.", "arrogant", ("AH",)),
        ("I stand corrected, but you are still a liar.", "neutral", ("RB", "AH")),
        ("Which one did you pick? Have you even looked?", "arrogant", ("CA",)),
        ("You are nothing but a fraud.", "arrogant", ("CA", "AH")),
        ("You're stupider than my toaster.", "arrogant", ("AH",)),
        ("I have never been wrong.", "arrogant", ("DAL",)),
        ("lmao dude this damn kettle", "neutral", ()),
        ("I ain't sure.", "humble", ("RL",)),
        ("All whales are animals.", "neutral", ()),
        ("&gt; You are an idiot\n\nCould you explain why?", "humble", ("SO",)),
        ("She wrote “you are an idiot” on the board.", "neutral", ()),
        ("@sam youre a total clown #debate", "arrogant", ("AH",)),
        ("Nobody is saying that immigrants are lazy.", "neutral", ()),
        ("Many immigrants are doctors.", "neutral", ()),
        ("🙂" * 5000, "neutral", ()),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_labels(text, label, codes):
    prediction = predict(text)
    assert (prediction.label, prediction.codes) == (label, codes)


def test_evidence_indexes_the_original_text():
    text = "Tom &amp; I   disagree, but **I’m not sure** why."
    assert [text[item.start : item.end] for item in predict(text).evidence] == ["I’m not sure"]


def test_it_takes_two_different_weak_rules_to_give_a_code():
    alone = predict("A lame film, a lame book.")
    assert alone.codes == ()
    assert [item.id for item in alone.evidence] == ["ca_belittling_word"] * 2
    assert "Too weak" in alone.evidence[0].note
    assert predict("A lame film, huh?").codes == ("CA",)


def test_a_rule_that_yields_keeps_its_evidence_and_says_why():
    evidence = predict("I think it works. Educate yourself.").evidence
    assert [(item.label, "yields" in item.note) for item in evidence] == [("APB", True), ("CA", False)]
    assert predict("I think it works. It was lame.").codes == ("APB",)


def test_own_rules_add_and_replace_and_are_saved_with_the_model(tmp_path):
    (own := tmp_path / "own.yaml").write_text(OWN_RULES)
    labeller = registry.load(HUMILITY, "rules", rules=[own])
    labeller.save(tmp_path / "model")
    own.unlink()
    texts = ["I have second thoughts.", "I think so.", "I do think so."]
    expected = labeller.predict(texts)
    assert [prediction.codes for prediction in expected] == [("RL",), (), ("APB",)]
    for copy in (registry.load(HUMILITY, tmp_path / "model"), pickle.loads(pickle.dumps(labeller))):
        assert copy.predict(texts) == expected
        assert copy.describe()["hash"] == labeller.describe()["hash"] != RULES.describe()["hash"]


def test_own_word_lists_extend_the_rules(tmp_path):
    (tmp_path / "insult_noun.add.txt").write_text("Wet Lettuce\n")
    text = "You are a wet lettuce."
    assert predict(text).codes == ()
    assert predict(text, registry.load(HUMILITY, "rules", lexicons=tmp_path)).codes == ("AH",)


def test_a_faulty_pattern_fails_on_loading(tmp_path):
    (own := tmp_path / "own.yaml").write_text(OWN_RULES.replace("<doubt>", "<doubts>"))
    with pytest.raises(LingrulesError, match="own.yaml, line 5: rule 'own_doubt'.*Did you mean 'doubt'"):
        registry.load(HUMILITY, "rules", rules=[own])


def test_a_folder_in_the_first_format_still_gives_its_results():
    labeller = registry.load(HUMILITY, Path(__file__).parents[1] / "samples" / "humility-rules-model-v1")
    texts = ["I have real qualms.", "Why? Hmm.", "Hmm.", "I have qualms about you."]
    assert [prediction.codes for prediction in labeller.predict(texts)] == [("RL",), ("SO",), (), ()]
