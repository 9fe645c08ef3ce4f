"""A two-label task and a five-code task pass through every command."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import spacy

import lingrules
from lingrules import LingrulesError, TextClassifier
from lingrules.tasks import LEXICONS, get_task

pytestmark = pytest.mark.filterwarnings("ignore:The probabilities are not calibrated", "ignore:Too few")
THINGS = "help lift tea advice book patience gift call".split()
RULES = "rules:\n  - {id: a, reason: It thanks., label: 1, pattern: thank* ... for, matches: Thanks for it}"


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, *more, code=0):
        result = cli(*command.split(), *more)
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture(params=["two labels", "five codes"])
def case(request, run):
    """A task `mine` with rules, its labelled file, and a text with the label that it should get."""
    if request.param == "five codes":
        run("task new mine --like world_beliefs")
        run("data example --task mine -o coded.csv")
        return "The world is dangerous and cruel.", "negative"
    rows = [(f"{word} for the {thing}.", 1) for word in ("Thanks", "Thank you") for thing in THINGS]
    rows += [(f"{words} the {thing}.", 0) for words in ("Where is", "I paid for") for thing in THINGS]
    pd.DataFrame(rows, columns=["text", "label"]).to_csv("coded.csv", index=False)
    run("task new mine --from coded.csv")
    Path("mine/rules.yaml").write_text(RULES)
    return "Thanks for the soup.", "1"


def test_columns(case):
    text, label = case
    task, row = get_task("mine"), lingrules.label([text, "[deleted]"], "mine")
    codes = ["codes", *(f"p_{code}" for code in task.codes)] if task.codes else []
    endings = [*(f"p_{name}" for name in task.labels), *codes, "evidence", "status", "words"]
    assert list(row) == ["mine", *(f"mine_{ending}" for ending in endings)]
    assert (row["mine"][0], row["mine_words"].tolist()) == (label, [len(text.split()), 0])


@pytest.mark.parametrize("model", ["tfidf", "bow", "linear"])
def test_a_model_opens_without_its_task(case, run, model):
    run(f"train coded.csv --task mine --model {model} -o model")
    labels = get_task("mine").labels
    shutil.rmtree("mine")
    found = json.loads(run("explain --model model --json -", case[0]).stdout)
    assert (found["task"], tuple(found["probs"])) == ("mine", labels)
    assert model != "linear" or found["label"] == case[1]
    assert TextClassifier.load("model").predict([case[0]]) == [found["label"]]


def test_label_validate_and_correlate(case, run):
    data = pd.read_csv("coded.csv", dtype=str)
    data.assign(score=(data["label"] == case[1]) + data.index % 3 / 10).to_csv("texts.csv", index=False)
    run("label texts.csv --task mine --workers 2 -o labels.csv")
    assert "already complete" in run("label texts.csv --task mine -o labels.csv --resume").stderr
    features = "mine mine_codes" if get_task("mine").codes else "mine"
    run(f"correlate labels.csv --feature {features} --outcome score -o r.csv")
    found = pd.read_csv("r.csv").set_index("feature")["r"]
    assert found[f"mine={case[1]}"] > 0.4
    assert len(found) == len(get_task("mine").labels) - 1 + len(get_task("mine").codes)
    run("validate sample labels.csv --task mine --size 30 -o sheet.csv")
    sheet = pd.read_csv("sheet.csv", dtype=str)
    sheet.assign(label=sheet["text"].map(data.set_index("text")["label"])).to_csv("sheet.csv", index=False)
    shutil.rmtree("mine")
    assert f",{case[1]}," in run("validate score sheet.csv").stdout


def test_benchmark_rules_and_agreement(case, run):
    results = json.loads(run("benchmark coded.csv --task mine --cv 3 --resamples 20 --json -").stdout)[
        "models"
    ]
    assert list(results) == ["majority", "random", "rules", "tfidf", "bow", "linear"]
    assert results["linear"]["macro_f1"] > results["majority"]["macro_f1"]
    assert "pass" in run("rules check --task mine").stdout
    assert "precision" in run("rules report coded.csv --task mine").stdout
    report = run("data agreement coded.csv --task mine --label-column label --label-column label --json -")
    assert json.loads(report.stdout)["label_kappa"] == 1


def test_prompts_come_from_the_task(case, run):
    task = get_task("mine")
    prompt = run("label coded.csv --task mine --model llm:any --dry-run").stdout
    assert all(entry.description in prompt for entry in task.codebook.values())
    prompt = run("label coded.csv --task mine --model llm:any --ask label --dry-run").stdout
    assert all(f"{label}:" in prompt for label in task.labels) and "humil" not in prompt


def test_a_saved_pipeline_needs_no_folder(case):
    nlp = spacy.blank("en")
    nlp.add_pipe("lingrules", name="mine", config={"task": "mine/"})
    nlp.to_disk("pipeline")
    shutil.rmtree("mine")
    assert spacy.load("pipeline")(case[0])._.mine == case[1]


def test_the_estimator_keeps_numbers(case):
    data = pd.read_csv("coded.csv")
    classifier = TextClassifier("mine").fit(data["text"], data["label"])
    assert classifier.classes_.tolist() == sorted(set(data["label"]))
    assert str(classifier.predict([case[0]])[0]) == case[1]


def test_zeros_and_ones_are_not_self_beliefs_in_silence(run):
    Path("a.csv").write_text("text,label\n" + "I thank you,1\nI sit,0\n" * 5)
    assert "task new" in run("train a.csv --model bow -o model").stderr


def test_a_copy_of_humility_labels_alike(run):
    run("task new modesty --like humility")
    texts = pd.read_csv(LEXICONS.parent / "lingrules/examples/humility.csv")["text"]
    copy, original = (lingrules.label(texts, task, "rules") for task in ("modesty", "humility"))
    assert copy.to_csv(header=False) == original.to_csv(header=False)


def test_a_dictionary_gives_a_code_per_category(run):
    Path("x.dic").write_text("%\n1\tjoy (Joy)\n2\tsocial\n%\nhapp*\t1\nparty\t1\t2\nget together\t2\n")
    run("task new moods --from x.dic")
    found = lingrules.label(["Such happiness!", "No party.", "We get together.", "Mishap."], "moods")
    assert found["moods_codes"].tolist() == ["JOY", "JOY;SOCIAL", "SOCIAL", ""]
    Path("a.csv").write_text("text,label\n" + "happily,found\nparty,found\ntable,not_found\n" * 3)
    run("train a.csv --task moods -o model")
    terms = lingrules.explain("happiest party", model="model").to_dict()["scores"][0]["contributions"]
    assert {"word class: joy", "word class: social"} <= {term["feature"] for term in terms}


LABELS = "name: a\nlabels:\n  yes: x\n  no: y\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("name: a\nlabel:\n  yes: x\n", "line 2: unknown key 'label'. Did you mean 'labels'"),
        ("name: a\nlabels: [yes, no]\n", "line 2: give two or more labels"),
        ("name: a b\nlabels: {yes: x, no: y}\n", "line 1: .*letters, digits"),
        ("labels: {yes: x, no: y}\n", "line 1: the task has no `name`"),
        (LABELS + "  YES: z\n", "line 5: 'YES' is already a label"),
        (LABELS + "codes:\n  A: {label: yess}\n", "line 6: unknown label 'yess'. Did you mean 'yes'"),
        (LABELS + "codes:\n  A: {name: x}\n", "line 6: the code A has no `label`"),
        (LABELS + "codes:\n  A B: {label: yes}\n", "line 6: .*as one word"),
        (LABELS + "codes:\n  A: {label: no}\n", "line 6: no code counts for 'yes'"),
        (
            LABELS + "codes:\n  A: {label: yes\n  B: {label: yes}\n",
            "line 6: not valid YAML .*expected ',' or '}'",
        ),
        ("format: 9\n" + LABELS, "line 1: format 9 .*Upgrade"),
        ("format: 2\n" + LABELS + "nothing: none", "line 6: unknown label 'none'"),
    ],
)
def test_mistakes_name_the_line_and_the_fix(tmp_path, source, message):
    (tmp_path / "task.yaml").write_text(source)
    with pytest.raises(LingrulesError, match=f"task.yaml, {message}"):
        get_task(tmp_path)


def test_the_label_with_most_codes_wins():
    task = get_task("world_beliefs")
    found = [
        task.label_of(codes) for codes in ([], ["SAFE", "DANGER"], ["SAFE", "RICH", "DANGER"], ["UNFAIR"])
    ]
    assert found == ["none", "none", "positive", "negative"]


def test_stored_samples():
    samples = Path(__file__).parents[1] / "samples"
    row = lingrules.label("The world is dangerous.", model=samples / "own-task-rules-v2").iloc[0]
    assert row["world_beliefs_codes"] == "DANGER"
    assert lingrules.label("Life isn't fair.", samples / "task-v1")["outlook"][0] == "negative"
