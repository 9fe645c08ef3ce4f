import json
import subprocess
import sys

import pandas as pd
import pytest

import lingrules
from lingrules.registry import built_in
from lingrules.tasks import TASKS

MODELS = [(task.name, model) for task in TASKS.values() for model in built_in(task)]
TEXTS = [
    "I’m not a **patient** person &amp; I know it.",
    "It rained. I could be wrong, but you are an idiot.",
    None,
    "> I am lazy\nWhat do you mean by that?",
    "im stubborn \ud83d",
    "I always put things off.\x00",
]


def test_columns_and_index():
    frame = lingrules.label(pd.Series(["I am lazy and kind.", float("nan"), "None"], index=["a", "b", "a"]))
    assert frame.index.tolist() == ["a", "b", "a"]
    assert [name.removeprefix("self_belief") for name in frame] == [
        *(
            "",
            "_p_explicit",
            "_p_implicit",
            "_p_none",
            "_trait",
            "_negated",
            "_valence",
            "_evidence",
            "_status",
            "_words",
            "_dimension",
            "_pole",
            "_mood",
        )
    ]
    assert frame.iloc[0, 4:7].tolist() == ["lazy;kind", "false;false", "-1;1"]
    assert frame["self_belief"].fillna("-").tolist() == ["explicit", "-", "none"]
    assert frame["self_belief_status"].tolist() == ["ok", "empty", "ok"]
    assert frame["self_belief_p_none"].isna().tolist() == [False, True, False]


@pytest.mark.parametrize("model", ["rules", "linear", "fast"])
@pytest.mark.parametrize(
    "text", ["I'm stubborn", "I’m stubborn", "im stubborn", "I'M STUBBORN", "Weaknesses: I am stubborn"]
)
def test_spellings_are_explicit_with_offsets_in_the_original(model, text):
    row = lingrules.label(text, model=model).iloc[0]
    assert (row["self_belief"], row["self_belief_trait"]) == ("explicit", "stubborn")
    found = [text[item["start"] : item["end"]] for item in json.loads(row["self_belief_evidence"])]
    assert any(words.lower().endswith("stubborn") for words in found)


@pytest.mark.parametrize(("task", "model"), MODELS)
def test_a_result_does_not_depend_on_its_batch(task, model):
    together = lingrules.label(TEXTS, task, model)
    backwards = lingrules.label(TEXTS[::-1], task, model)[::-1].reset_index(drop=True)
    pd.testing.assert_frame_equal(together, backwards, check_exact=True)
    assert lingrules.label(TEXTS[:1], task, model).iloc[0].equals(together.iloc[0])
    assert together[f"{task}_status"].tolist() == ["ok", "ok", "empty", "ok", "ok", "ok"]


def test_sentences():
    text = "> I am rude\nIt rained &amp; I stayed in. I am lazy."
    frame = lingrules.label(["[deleted]", text], unit="sentence")
    assert frame["row"].tolist() == [0, 1, 1]
    assert frame["sentence"].tolist() == ["[deleted]", "It rained &amp; I stayed in.", "I am lazy."]
    assert frame["self_belief"].fillna("-").tolist() == ["-", "none", "explicit"]
    evidence = json.loads(frame["self_belief_evidence"].iloc[2])[0]
    assert text[evidence["start"] : evidence["end"]] == "I am lazy"


@pytest.mark.parametrize("unit", ["text", "sentence"])
def test_no_texts(unit):
    frame = lingrules.label([], "humility", unit=unit)
    assert frame.empty
    assert "humility_p_APB" in frame


def test_foreign_text_is_counted():
    with pytest.warns(UserWarning, match="2 texts do not look like English"):
        lingrules.label(
            ["Ich bin ein ruhiger Mensch.", "I am calm.", "Je suis une personne calme."], model="fast"
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"task": "selfbelief"}, "Did you mean 'self_belief'"),
        ({"model": "liner"}, "Did you mean 'linear'"),
        ({"task": "humility", "model": "theoretical"}, "neither a humility model nor a folder"),
        ({"model": "fast", "rules": "mine.yaml"}, "fixed as it was saved"),
        ({"task": "humility", "prompted": True}, "self beliefs only"),
        ({"unit": "word"}, "Unknown unit"),
        ({"texts": pd.DataFrame({"text": ["a"]})}, "one column"),
    ],
)
def test_wrong_calls(arguments, message):
    with pytest.raises(lingrules.LingrulesError, match=message):
        lingrules.label(**{"texts": ["I am shy."]} | arguments)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            "import lingrules.cli; lingrules.cli.main(['--help'], standalone_mode=False)",
            "spacy sklearn numpy",
        ),
        ("import lingrules; lingrules.label('I am shy.', model='fast')", "spacy sklearn torch"),
        ("import lingrules; lingrules.label('I may be wrong.', 'humility')", "spacy sklearn torch"),
    ],
)
def test_nothing_slow_is_imported_early(code, unwanted):
    check = f"; import sys; assert not sys.modules.keys() & {set(unwanted.split())}"
    subprocess.run([sys.executable, "-c", code + check], check=True, capture_output=True)


def test_an_empty_list_of_rule_files_is_none():
    assert lingrules.label("I am kind.", rules=[]).equals(lingrules.label("I am kind."))


def test_a_users_positive_word_overrules_the_built_in_negative_list(tmp_path):
    (tmp_path / "positive.add.txt").write_text("stubborn\n")
    assert lingrules.label("I am stubborn.", lexicons=tmp_path)["self_belief_valence"][0] == "1"
