import random
import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lingrules
from lingrules import registry
from lingrules.core import Rule, Term
from lingrules.explanations import wording
from lingrules.explanations.building import explain_text
from lingrules.explanations.explanation import Account, Row
from lingrules.explanations.layout import Layout
from lingrules.linear.features import is_cue
from lingrules.linear.glosses import gloss, is_bookkeeping
from lingrules.linear.phrases import as_evidence, passages
from lingrules.tasks import TASKS
from lingrules.text.clauses import LONGEST, Clauses

WORDS = "I'm so lazy , but I could be wrong . You are an idiot ! &amp; **really** 😀 why ? \n I’m shy".split(
    " "
)


def evidence(text, features, cues=None, rules=()):
    cues = cues or {}
    terms = [
        Term(name, 1, weight, cues.get(name) or [m.span() for m in re.finditer(re.escape(name), text)])
        for name, weight in features.items()
    ]
    found = as_evidence("A", passages(text, terms), cues, {rule.id: rule for rule in rules})
    return [(item.id, text[item.start : item.end]) for item in found]


def test_a_rule_and_its_bookkeeping_are_one_piece_of_evidence():
    features = {"A rules: one or more": 2.0, "A rules: give the code": 1.0, "well": 0.5}
    cues = dict.fromkeys([*list(features)[:2], "rule: doubt"], [(6, 20), (22, 36)])  # noqa: RUF024
    text, rules = "well, i may be wrong, i may be wrong", [Rule("doubt", "Doubts.", "A", None)]
    assert evidence(text, features, cues, rules) == [("rule: doubt", "i may be wrong")]


@pytest.mark.parametrize(
    ("text", "features", "expected"),
    [
        ("oh, this is quite absurd. bye", {"this": 1.0}, [("this", "this is quite absurd")]),
        ("in my view, cats win. bye", {"view": 1.0}, [("view", "in my view, cats win")]),
        ("it was cheap but i may be wrong", {"wrong": 1.0}, [("wrong", "i may be wrong")]),
        ("who knows? we left the u.s. in may.", {"left": 1.0}, [("left", "we left the u.s. in may")]),
        ("i only know of [name], sadly", {"know": 1.0}, [("know", "i only know of [name]")]),
        ("[name] is never wrong (or is he?). bye", {"never": 1.0}, [("never", "[name] is never wrong")]),
        ("good. bad. ugly.", {"bad": 1.0, "ugly": 0.95, "good": 0.3}, [("bad", "bad"), ("ugly", "ugly")]),
        (
            "the long and winding report on the state of the roads shows that you never read a single "
            "page of the appendix with the tables in the back of the second volume",
            {"never": 1.0},
            [("never", "that you never read a single page of the appendix with the tables")],
        ),
    ],
)
def test_words_are_given_with_their_clause(text, features, expected):
    assert evidence(text, features) == expected


@given(st.lists(st.sampled_from([*WORDS, *["the", "long", "in"] * 9]), min_size=1, max_size=60), st.data())
def test_a_passage_is_short_and_cuts_no_word(words, data):
    text = " ".join(words).lower()
    for word in data.draw(st.lists(st.sampled_from([*re.finditer(r"\w+", text), None]), max_size=3)):
        start, end = Clauses(text).around(*word.span()) if word else (0, 0)
        assert 0 <= start <= end <= len(text) and len(text[start:end].split()) <= LONGEST
        assert not any(re.fullmatch(r"\w\w", text[at - 1 : at + 1]) for at in (start, end) if at)


def test_a_contribution_is_shared_among_the_words_that_it_covers():
    text = "very kind, but rude"
    terms = [Term("kind but", 1, 2.0, [(5, 14)]), Term("rude", 1, -3.0, [(15, 19)]), Term("long", 1, 9.0, [])]
    phrases = Layout(text, 0, len(text), terms).phrases([(0, 9)])
    assert [(text[p.start : p.end], p.weight) for p in phrases] == [
        ("very kind", 1),
        ("rude", -3),
        ("but", 1),
    ]


@pytest.mark.parametrize(("text", "span", "shown"), [("fine /s", (5, 7), "/s"), ("and/or", (4, 6), "or")])
def test_a_tag_keeps_its_slash(text, span, shown):
    [phrase] = Layout(text, 0, len(text), [Term("tag", 1, 1, [span])]).phrases([])
    assert text[phrase.start : phrase.end] == shown


@pytest.mark.parametrize(("task", "model"), [("self_belief", "fast"), ("humility", "linear")])
def test_rows_are_few_apart_and_add_up(task, model):
    chance, labeller, rows_seen = random.Random(0), registry.load(TASKS[task], model), 0
    for _ in range(15):
        shown = explain_text(labeller, " ".join(chance.choices(WORDS, k=2) + WORDS[chance.randrange(20) :]))
        for account in (account for account in shown.accounts if account.score):
            rows = [row for row in account.rows if row.weight is not None]
            assert len(rows) <= 6
            assert all(a.end <= b.start or b.end <= a.start for a, b in combinations(rows, 2))
            *parts, total = (
                float(x.weight) for x in wording.lines(shown.text, account) if x.role != "blocked"
            )
            assert sum(parts) == pytest.approx(total) == round(account.score.score, 2)
            rows_seen += len(rows)
        for item in shown.prediction.evidence:
            assert (
                item.note and not re.search(r"<|=", item.id) and re.search(r"\w|😀", shown.text[item.start :])
            )
            assert item.id.startswith("rule: ") or not is_bookkeeping(item.id)
    assert rows_seen > 10


def test_an_explanation_opens_with_its_evidence():
    shown = lingrules.explain("It rained. I could be wrong, of course.", "humility", "linear").to_dict()
    phrase, evidence = shown["accounts"][0]["phrases"][0], shown["evidence"][0]
    assert (phrase["text"], phrase["id"]) == (evidence["text"], evidence["id"])
    assert evidence["id"].startswith("rule: rl_")
    assert shown["summary"].startswith('This text is labelled humble, mainly because of "I could be wrong"')


def test_a_code_that_is_not_given_says_so():
    text = " ".join(str(lingrules.explain("The bridge opened in 1932.", "humility", "linear")).split())
    assert text.startswith("This text is labelled neutral, because no code is given.")
    assert re.search(r"The nearest code is .* It is not given, as its probability, 0\.0\d+, is below", text)


def test_for_against_and_blocked_have_visible_tags():
    shown = lingrules.explain("I never said you are an idiot. I could be wrong.", "humility", "rules")
    assert re.findall(r'<small class="tag [^>]*>(blocked|for \w+)', shown.to_html()) == ["blocked", "for RL"]
    rows = [Row("for", 0, 1, "", "", 2.0), Row("against", 2, 7, "", "", -1.0), Row("for", 8, 12, "", "", 0.1)]
    shown.accounts = [
        Account("RL", True, rows),
        Account("SO", True, [Row("for", 13, 16, "", "", 1.0), rows[1]._replace(weight=-0.5)]),
    ]
    tags = re.findall(r'<small class="tag (\w+ hue\d)">(\w+ \w+)<', page := shown.to_html())
    assert tags == [("for hue0", "for RL"), ("against hue0", "against RL"), ("for hue1", "for SO")]
    assert "title=" not in page


def test_a_belief_says_why_and_is_no_personality_score():
    text = " ".join(str(lingrules.explain("I'm not patient.", model="fast")).split())
    assert '"patient" is listed under agreeableness high' in text
    assert 'reversed by "not"' in text
    assert "no personality score" in text


def test_the_flowchart_ends_with_its_conclusion():
    assert str(lingrules.explain("I like pizza.", model="theoretical")).endswith("so the label is implicit.")


def test_the_feature_table_is_one_flag_away(cli):
    arguments = ("explain", "I am so lazy.", "--model", "fast")
    assert "Feature" not in cli(*arguments).stdout
    assert "smaller)" in cli(*arguments, "--top", 1).stdout
    everything = cli(*arguments, "--features").stdout
    assert "smaller)" not in everything and "a trait adjective" in everything


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("<traits> <people>", "a trait adjective then a word for a person"),
        ("present clause: bare=yes", "a clause in the present that is the whole sentence"),
        ("<start> i am", '"i am" at the start'),
        ("why … ?", '"why" in a question'),
        ("after not: praise", 'a word of the list "praise" after a negation'),
        ("edit : i", '"edit : i"'),
    ],
)
def test_glosses(name, meaning):
    assert gloss(name) == meaning


@pytest.mark.parametrize(("task", "model"), [(t, m) for t in TASKS for m in registry.trainable(TASKS[t])])
def test_every_kind_of_feature_has_a_gloss(task, model):
    names = registry.load(TASKS[task], model).coefficients.features
    kinds = {name.partition("=")[0]: name for name in names if is_cue(name)}
    kinds |= {stand_in: name for name in names if "<" in name for stand_in in re.findall(r"<\w+>", name)}
    for name in (*kinds.values(), *names[::500]):
        assert not re.search(r"^the cue|<\w+>", gloss(name)), name


def test_another_codes_rule_is_named_and_not_its_bookkeeping():
    cues = {"B rules: one or more": [(0, 9)], "rule: insult": [(0, 9)]}
    found = evidence(
        "you moron", {"B rules: one or more": 1.0}, cues, [Rule("insult", "Insults.", "B", None)]
    )
    assert found == [("rule: insult", "you moron")]


def test_a_text_that_repeats_itself_gets_no_more_passages():
    def count(repeats):
        spans = [(10 * at, 10 * at + 4) for at in range(repeats)]
        return len(passages("lazy man. " * repeats, [Term("lazy", 1, 1.0, spans)]))

    assert count(3) == 3 and count(3000) == count(300)
