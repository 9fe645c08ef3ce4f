"""Labels as researchers have them, and tasks that are not shaped like humility."""

import io
import json
from itertools import permutations
from pathlib import Path

import pandas as pd
import pytest

import lingrules
from lingrules import registry
from lingrules.core import CODED
from lingrules.errors import LingrulesError
from lingrules.tasks import HUMILITY, get_task
from lingrules.tasks.dataset import Dataset, Example, Judgement
from lingrules.tasks.labelled import read_labelled
from lingrules.tasks.labels import plainly_nothing

THINGS = "map soup lamp book chair ticket scarf kettle pencil ladder".split()
THANKS = [f"Many thanks for the {thing}." for thing in THINGS]
GRIPES = [f"What a rotten {thing} that was." for thing in THINGS]
BOTH = [f"Many thanks for the rotten {thing}." for thing in THINGS]
PLAIN = [f"The {thing} stands in the hall." for thing in THINGS]
pytestmark = pytest.mark.filterwarnings("ignore:The probabilities are not calibrated")


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, *more):
        result = cli(*command.split(), *more)
        assert result.exit_code == 0, result.stderr
        return result

    return run


def save(name, **columns):
    pd.DataFrame(columns).to_csv(name, index=False)


def save_lines(name, records):
    Path(name).write_text("\n".join(map(json.dumps, records)))


@pytest.mark.parametrize(
    ("labels", "nothing"),
    [
        ("irony non_irony", "non_irony"),
        ("not-offensive offensive", "not-offensive"),
        ("Yes No", "No"),
        ("0 1", "0"),
        ("good bad Neutral", "Neutral"),
        ("irony literal", None),
        ("0 1 2", None),
        ("noise normal", None),
        ("joy anger other", None),
    ],
)
def test_only_a_label_that_plainly_means_nothing_is_taken_so(labels, nothing):
    assert plainly_nothing(labels.split()) == nothing


def test_without_such_a_label_each_has_its_evidence(run):
    save("in.csv", text=[f'"{text}"' for text in THANKS + GRIPES * 2], label=["glad"] * 10 + ["sour"] * 20)
    assert "No label is taken" in run("task new tone --from in.csv").stderr
    run("train in.csv --task tone -o model")
    found = lingrules.label(['"Many thanks for it."', 'He said "what a rotten day".'], model="model")
    assert found["tone"].tolist() == ["glad", "sour"] and "rotten" in found["tone_evidence"][1]
    assert "mainly because of" in str(lingrules.explain("A rotten day.", model="model"))
    assert "linear" in run("benchmark in.csv --model model --model linear --cv 2 -C 3 --no-vectors").stdout


def test_a_task_of_format_1_keeps_its_last_label_and_its_masking():
    task = get_task(Path(__file__).parents[1] / "samples" / "task-v1")
    assert task.nothing == task.labels[-1] and task.mask_quotes


def test_marks_around_a_whole_text_are_no_quotation():
    texts = [
        '"I could be wrong."',
        '"I could be wrong on ""that"" one."',
        '"I could be wrong," she wrote, "sadly."',
    ]
    assert lingrules.label(texts, "humility", "rules")["humility"].tolist() == ["humble", "humble", "neutral"]


def test_rules_that_find_nothing_leave_such_a_task_undecided(run):
    Path("t").mkdir()
    Path("t/task.yaml").write_text("format: 2\nname: t\nlabels: {up: '', down: ''}")
    Path("t/rules2.yml").write_text("rules:\n  - {id: a, reason: So., label: down, pattern: <tags>}")
    Path("t/tags.txt").write_text("# a comment\nC#\n#gloomy  # and another\n")
    found = lingrules.label(["I write C# now", "so #gloomy", "I write C now, so gloomy"], "t")
    assert found["t_status"].tolist() == ["ok", "ok", "undecided"]


@pytest.mark.parametrize("model", ["tfidf", "bow", "linear"])
def test_no_model_keeps_what_only_one_text_says(model):
    rows = [(text, "humble") for text in [*THANKS, *["Ring Quorlina on 5550142, cheerfully."] * 2]]
    rows += [(text, "neutral") for text in PLAIN]
    dataset = Dataset(HUMILITY, [Example(text, (Judgement(label),)) for text, label in rows])
    names = " ".join(registry.train(dataset, model).coefficients.features)
    assert "cheerfully" in names and "quorlina" not in names and "5550142" not in names
    assert "quorlina" in registry.train(dataset, model, min_count=1).coefficients.features


def test_a_rare_label_is_given_and_its_probability_stays_true():
    texts = [
        f"{word} {thing} {n}"
        for n in range(4)
        for thing in THINGS
        for word in "odd even even even even".split()
    ]
    labels = ["rare" if at % 15 == 0 else "usual" for at in range(200)]
    classifier = lingrules.TextClassifier().fit(texts, labels)
    assert classifier.predict(["odd map", "even map"]).tolist() == ["rare", "usual"]
    assert classifier.predict_proba(texts)[:, 0].mean() == pytest.approx(labels.count("rare") / 200, abs=0.02)


def test_a_dict_of_columns_and_numeric_ratings_are_refused(cli, run):
    with pytest.raises(LingrulesError, match="datasets.map"):
        lingrules.label({"text": ["I am shy."]})
    save("in.csv", text=THANKS, label=[n / 3 for n in range(10)])
    assert "numeric ratings" in cli(*"task new t --from in.csv".split()).stderr


def test_every_coder_counts_in_any_order(run):
    """The answers are those of Krippendorff's worked example (2011), whose alpha is .743."""
    coders = {"a": "123321412   ", "b": "1233224125 3", "c": " 3332342251 ", "d": "12332441251 "}
    texts = [f"Text {n}." for n in range(12)]
    Path("t").mkdir()
    Path("t/task.yaml").write_text("format: 2\nname: t\nlabels: {1: a, 2: b, 3: c, 4: d, 5: e}")
    for name, answers in coders.items():
        save(f"{name}.csv", text=texts, label=[*answers])
    save("long.csv", text=texts * 4, label=[*"".join(coders.values())], coder=sorted([*coders] * 12))
    calls = [[f"{name}.csv" for name in order] for order in list(permutations(coders))[::11]] + [["long.csv"]]
    reports = [json.loads(run("data agreement --task t --json -", *files).stdout) for files in calls]
    assert {(round(each["label_alpha"], 3), len(each["pairs"])) for each in reports} == {(0.743, 6)}
    assert len({round(each["label_kappa"], 9) for each in reports}) == 1


def test_exports_of_coding_tools(run):
    verdicts = zip(THANKS, ["accept", "reject", "ignore"], strict=False)
    save_lines(
        "prodigy.jsonl", [{"text": text, "accept": ["humble"], "answer": each} for text, each in verdicts]
    )
    result = {"from_name": "tone", "value": {"choices": ["arrogant"]}}
    done = [{"completed_by": who, "was_cancelled": who == 3, "result": [result]} for who in (1, 2, 3)]
    Path("studio.json").write_text(json.dumps([{"id": 1, "data": {"text": GRIPES[0]}, "annotations": done}]))
    cells = ['{"choices": ["RL", "SO"]}', "RL#SO", "['SO', 'RL']", "", ""]
    save("cells.csv", text=PLAIN[:5], label=["humble"] * 4 + ["NA"], codes=cells)
    found = [
        e.judgements for e in read_labelled(["prodigy.jsonl", "studio.json", "cells.csv"], HUMILITY).examples
    ]
    coded = (Judgement("humble", ("RL", "SO")),)
    assert found == [
        (Judgement("humble"),),
        (Judgement("arrogant"),) * 2,
        *[coded] * 3,
        (Judgement("humble"),),
    ]


def test_labels_are_learned_from_all_texts_where_few_have_their_codes(run):
    save(
        "in.csv", text=THANKS + PLAIN, label=["humble"] * 10 + ["neutral"] * 10, codes=["EM"] * 2 + [""] * 18
    )
    run("train in.csv --task humility -o model")
    found = lingrules.label(["Many thanks for it.", "It stands in the hall."], model="model")
    assert found[["humility", "humility_codes"]].to_numpy().tolist() == [["humble", "EM"], ["neutral", ""]]


def test_dictionaries_match_as_they_are_written(run):
    Path("a.dicx").write_text("DicTerm,Calm,Loud noise\nseren*,X,\nat ease,X,\nroar,,X\n")
    Path("b.dic").write_text("%\n1\tkin\n5\tbest\n%\naunt\t1\n:)\t5\ntop 10\t5\n")
    run("task new a --from a.dicx"), run("task new b --from b.dic")
    assert lingrules.label(["Serenely at ease", "A roar"], "a")["a_codes"].tolist() == ["CALM", "LOUD_NOISE"]
    texts = ["My aunt's hat", "Nice :)", "A top 10 hit", "The top (shelf)", "Time: 10, (or so), ok"]
    assert lingrules.label(texts, "b")["b_codes"].tolist() == ["KIN", "BEST", "BEST", "", ""]


@pytest.mark.parametrize("file", ["flags.csv", "doccano.jsonl"])
def test_a_task_of_codes_alone_works_in_every_command(run, file):
    texts = THANKS + BOTH + GRIPES + PLAIN
    flags = {"thanks": [1] * 20 + [0] * 20, "a gripe": [0] * 10 + [1] * 20 + [0] * 10}
    if file == "flags.csv":
        save(file, text=texts, group=[*"ab"] * 20, **flags)
        run(f"task new t --from {file} --flag-column thanks --flag-column", "a gripe")
    else:
        labels = [[name for name in flags if flags[name][row]] for row in range(40)]
        save_lines(file, ({"text": t, "group": "ab"[n % 2], "label": labels[n]} for n, t in enumerate(texts)))
        run(f"task new t --from {file}")
    run(f"train {file} --task t -o model")
    said = run(f"label {file} --model model --keep text,group -o o.csv --html o.html").stderr
    labelled = pd.read_csv("o.csv", keep_default_na=False)
    assert "Codes: 20 a_gripe (50.0%), 20 thanks" in said
    assert list(labelled)[2:] == ["t_codes", "t_p_a_gripe", "t_p_thanks", "t_evidence", "t_status", "t_words"]
    run("validate sample o.csv --task t --size 40 -o sheet.csv")
    sheet = pd.read_csv("sheet.csv", keep_default_na=False)
    sheet["codes"] = sheet["text"].map(labelled.set_index("text")["t_codes"]).replace("", "none")
    sheet.to_csv("sheet.csv", index=False)
    scores = pd.read_csv(io.StringIO(run("validate score sheet.csv").stdout)).set_index(["measure", "label"])
    assert scores["estimate"].to_dict()["prevalence", "thanks"] == 0.5
    shown = [
        run("explain --model model", BOTH[0]).stdout,
        run("explain --model model", PLAIN[0]).stdout,
        run(f"label {file} --model model --table").stdout,
        run(f"benchmark {file} --task t --cv 2 --details --resamples 20 --html b.html").stdout,
        run(f"benchmark {file} --task t --predictions o.csv --resamples 0").stdout,
        run("compare o.csv --feature t_codes --by group --coded sheet.csv").stdout,
        run(f"candidates {file} --model model --code thanks --top 2 --prefix new_").stdout,
        *(Path(page).read_text("utf-8") for page in ("o.html", "b.html")),
    ]
    assert not [text for text in shown if CODED in text or "labelled no code" in text or "Accuracy" in text]
    assert "t_thanks" in run("aggregate o.csv --person-column group").stdout
    run(f"audit {file} --model model --check emoji --sample 5")
