import json
from pathlib import Path

import pandas as pd
import pytest
from pytest import approx
from sklearn.metrics import f1_score

from lingrules import registry
from lingrules.examples import teaching_set
from lingrules.tasks import HUMILITY, SELF_BELIEF

SAMPLES = Path(__file__).parents[1] / "samples"
QUICK = ("--resamples", 20)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for task in (SELF_BELIEF, HUMILITY):
        pd.read_csv(teaching_set(task)).head(45).to_csv(f"{task.name}.csv", index=False)


@pytest.fixture
def summary(cli):
    def run(*arguments):
        result = cli("benchmark", *arguments, *QUICK, "--json", "-")
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return run


def test_with_no_file_or_model_it_compares_all_on_the_synthetic_set(cli):
    result = cli("benchmark", "--task", "humility", "--details", *QUICK)
    assert result.exit_code == 0
    assert "synthetic texts" in result.stdout.splitlines()[0]
    rows = [line.split() for line in result.stdout.split("\n\n")[1].splitlines()[3:]]
    assert [row[0] for row in rows] == ["majority", "random", *registry.built_in(HUMILITY)]
    assert "Per code" in result.stdout and "confusion matrix" in result.stdout


def test_all_formats_at_once(cli):
    outputs = ["--json", "b.json", "--markdown", "b.md", "--latex", "b.tex", "--html", "b.html"]
    models = ["--model", "majority", "--model", "fast", "--against", "majority"]
    result = cli("benchmark", "self_belief.csv", *models, "--seed", 7, *QUICK, *outputs)
    saved = json.loads(Path("b.json").read_bytes())
    fast = saved["models"]["fast"]
    assert (saved["format"], saved["seed"], len(saved["data"]["hash"])) == (1, 7, 64)
    assert {"lingrules", "python", "scikit-learn", "spacy"} <= saved["versions"].keys()
    assert fast["texts_per_second"] > 0 and fast["size_bytes"] > 0
    lead = fast["macro_f1"] - saved["models"]["majority"]["macro_f1"]
    assert fast["paired"]["macro_f1"]["difference"] == approx(lead)
    for text in (result.stdout, *(Path(name).read_text("utf-8") for name in outputs[3::2])):
        assert f"{fast['macro_f1']:.3f}" in text and f"{lead:+.3f}" in text


@pytest.mark.parametrize(("task", "model"), [("self_belief", "fast"), ("humility", "linear")])
def test_what_label_wrote_scores_as_its_model_does(cli, summary, task, model):
    assert cli("label", f"{task}.csv", "--task", task, "--model", model, "-o", "out.csv").exit_code == 0
    models = summary(f"{task}.csv", "--task", task, "--model", model, "--predictions", "out.csv")["models"]
    for metric in ("macro_f1", "auc", "codes_macro_f1"):
        assert models["out.csv"].get(metric) == approx(models[model].get(metric), abs=1e-3)
    labelled = pd.read_csv("out.csv")
    assert models[model]["macro_f1"] == approx(f1_score(labelled["label"], labelled[task], average="macro"))


def test_two_annotators_and_predictions_in_one_file(cli, summary):
    ann, bob, guess = [1, 1, 0, 0] * 3, [1, 0, 0, 0] * 3, [1, 1, 1, 0] * 3
    frame = pd.DataFrame({"Q7": [f"Answer {n}" for n in range(12)], "ann": ann, "bob": bob, "guess": guess})
    frame.to_csv("survey.csv", index=False)
    flags = [
        "--text-column",
        "Q7",
        "--label-column",
        "ann",
        "--label-column",
        "bob",
        "--prediction-column",
        "guess",
    ]
    found = summary("survey.csv", *flags)
    assert list(found["models"]) == ["majority", "random", "guess"] and not found["data"]["synthetic"]
    assert found["models"]["guess"]["accuracy"] == (0.75 + 0.5) / 2
    assert found["upper_bound"]["macro_f1"] == approx(f1_score(ann, bob, average="macro"))
    assert "annotators (upper bound)" in cli("benchmark", "survey.csv", *flags, *QUICK).stdout


def test_texts_that_no_model_reads_stay_in_the_count(cli, summary):
    frame = pd.read_csv("self_belief.csv")
    frame.loc[:2, "text"] = ["[deleted]", "> I am shy", ""]
    frame.to_csv("gaps.csv", index=False)
    assert cli("label", "gaps.csv", "--model", "bow", "-o", "out.csv").exit_code == 0
    found = summary("gaps.csv", "--model", "bow", "--cv", 2, "--predictions", "out.csv")
    assert found["data"]["texts"] == 45
    for scores in found["models"].values():
        assert scores["unlabelled"] == {"removed": 1, "quoted": 1, "empty": 1}


@pytest.mark.extra
def test_a_transformer_is_fine_tuned_in_each_fold(summary):
    pytest.importorskip("transformers")
    model = f"hf:{SAMPLES / 'hf-1'}"
    found = summary("self_belief.csv", "--model", model, "--cv", 2, "--max-steps", 2, "--device", "cpu")
    scores = found["models"][model]
    before = json.loads((SAMPLES / "hf-1" / "model.json").read_bytes())["config"]["training"]
    assert scores["kind"] == "cross_validated" and len(scores["model"]["training"]) == len(before) + 1
    assert "torch" in found["versions"]


def test_the_true_labels_as_predictions_draw_a_warning(cli):
    result = cli("benchmark", "self_belief.csv", "--predictions", "self_belief.csv", *QUICK)
    assert "equals the true labels" in result.stderr


def test_testing_on_training_texts_draws_a_warning_that_folds_avoid(cli, summary):
    assert cli("train", "self_belief.csv", "--model", "bow", "-o", "mine").exit_code == 0
    result = cli("benchmark", "self_belief.csv", "--model", "mine", *QUICK)
    assert "mine: trained on 45 of the 45 test texts" in result.stderr
    found = summary(
        "self_belief.csv", "--model", "bow", "--model", "mine", "--cv", 2, "--group-column", "case"
    )
    assert found["models"]["bow"]["seen_in_training"] == 0
    assert found["models"]["bow"]["accuracy"] < found["models"]["mine"]["accuracy"]
    assert found["data"]["groups"] == pd.read_csv("self_belief.csv")["case"].nunique()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--model majority --device cpu", 2, "takes --device"),
        ("--model nonsense", 2, "neither a self_belief model nor a folder"),
        ("--label-column truth", 2, "no column 'truth'"),
        ("--task humility", 1, "is not a humility label"),
        ("--model bow --cv 40", 1, "too few texts"),
        ("--json humility.csv", 1, "--force"),
        ("--json self_belief.csv --force", 2, "overwrite an input"),
        ("--json - --latex -", 2, "same name"),
    ],
)
def test_mistakes_are_explained(cli, arguments, code, message):
    result = cli("benchmark", "self_belief.csv", *arguments.split())
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_the_json_still_holds_what_format_1_held(summary):
    def leaves(content):
        return pd.json_normalize(content).iloc[0].to_dict()

    sample = json.loads((SAMPLES / "benchmark-1.json").read_bytes())
    Path("two.csv").write_text(
        "text,codes_1,codes_2\n" + "".join(f"Post {n},RL,{'AH' * (n % 2)}\n" for n in range(10))
    )
    found = leaves(summary("two.csv", "--task", "humility", "--model", "majority"))
    for key, value in leaves(sample).items():
        # Format 1 counted the codes that nobody uses. Their scores are now undefined, and not in the means.
        is_corrected = "codes" in key and key.endswith("macro_f1")
        assert key in found and (is_corrected or found[key] == approx(value)), key
    assert found["models.majority.codes_macro_f1"] == approx((0 + 1 / 3) / 2)  # of RL and AH alone
