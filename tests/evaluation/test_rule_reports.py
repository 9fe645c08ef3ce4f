from math import isnan

import pytest

from lingrules.evaluation.rules import changed_labels, check_rules, report_rules, report_table
from lingrules.registry import load
from lingrules.rules.labeller import RuleLabeller
from lingrules.rules.rulebook import Rulebook, load_rulebook
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement

RULES = """
rules:
  - {id: oops, reason: r, code: RL, pattern: oops, matches: [Oops., Whoops.], rejects: [Oops again.]}
  - {id: hugs, reason: r, code: EM, pattern: hugs, matches: [Hugs.], rejects: [Thugs.]}
  - {id: dolt, reason: r, code: AH, pattern: dolt}
  - {id: unused, reason: r, code: CA, pattern: zounds}
"""
EMPTY = Rulebook(HUMILITY, (), load_rulebook(HUMILITY).words)


@pytest.fixture(scope="module")
def labeller():
    return RuleLabeller(EMPTY.extended(RULES, "mine.yaml"))


def report(labeller, *rows):
    examples = [Example(text, tuple(judgements)) for text, *judgements in rows]
    return report_rules(labeller, labeller.rulebook.rules, Dataset(labeller.task, examples))


def test_both_kinds_of_failure_name_the_rule_and_its_line(labeller):
    assert list(map(str, check_rules(labeller, labeller.rulebook.rules))) == [
        "mine.yaml, line 3: rule 'oops': does not match 'Whoops.'. No rule fired.",
        "mine.yaml, line 3: rule 'oops': matches 'Oops again.', which it should reject.",
    ]


def test_the_report_counts_texts_and_averages_annotators(labeller):
    frame = report(
        labeller,
        ("Oops, oops.", Judgement("humble", ("RL",)), Judgement("neutral", ())),
        ("Oops. Hugs.", Judgement("humble", ("EM",))),
        ("Oops, you dolt.", Judgement("neutral", ("RL", "AH"))),
        ("Nothing here.", Judgement("neutral", ())),
    )
    oops, hugs, dolt, unused = frame.values.tolist()
    assert oops == ["oops", "RL", 3, 0.75, 0.5, pytest.approx(1 / 3)]
    assert hugs == ["hugs", "EM", 1, 0.25, 1, 0]  # two humble codes do not conflict
    assert dolt == ["dolt", "AH", 1, 0.25, 1, 1]
    assert unused[2:4] == [0, 0] and isnan(unused[4]) and isnan(unused[5])
    rows = report_table(frame, 4).rows
    assert (rows[0][2:], rows[3][2:]) == (("3", "75.0%", "50.0%", "33.3%"), ("0", "0.0%", "-", "-"))


def test_without_codes_a_rule_is_judged_by_its_side(labeller):
    frame = report(labeller, ("Oops.", Judgement("humble")), ("Oops!", Judgement("arrogant")))
    assert frame.precision[0] == 0.5


def test_a_self_belief_rule_is_judged_by_its_label():
    labeller = load(SELF_BELIEF, "rules")
    rule = labeller.predict(["I am stubborn."])[0].beliefs[0].rule
    frame = report(labeller, ("I am stubborn.", Judgement("explicit")), ("I am lazy.", Judgement("implicit")))
    assert frame.set_index("id").loc[rule].tolist() == ["explicit", 2, 1, 0.5, 0]


def test_changed_labels_lists_only_what_changed(labeller):
    texts = ["Nothing here.", "Oops.", "", "Oops, you dolt."]
    changed = changed_labels(RuleLabeller(EMPTY), labeller, iter(texts))
    assert changed.to_dict("index") == {
        1: {"text": "Oops.", "before": "neutral", "after": "humble", "gained": "oops", "lost": ""}
    }
    assert changed_labels(labeller, RuleLabeller(EMPTY), texts).lost.tolist() == ["oops"]
    unchanged = changed_labels(labeller, labeller, texts)
    assert unchanged.empty and list(unchanged.columns) == list(changed.columns)
