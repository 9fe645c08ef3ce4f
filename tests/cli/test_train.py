import pytest

import lingrules
from lingrules import registry
from lingrules.io import download
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF

FRAMES = {"none": "I met the {} man.", "implicit": "I try to act {}.", "explicit": "I am a {} person."}
WORDS = ["kind", "lazy", "shy", "calm", "rude", "tidy", "bold", "warm", "proud", "quiet"]


@pytest.fixture
def file(tmp_path):
    rows = [f"{frame.format(word)},{label}" for label, frame in FRAMES.items() for word in WORDS]
    (path := tmp_path / "rows.csv").write_text("\n".join(["text,label", *rows]))
    return path


@pytest.fixture
def folder(cli, file, tmp_path):
    assert cli("train", file, "--model", "bow", "-o", tmp_path / "model").exit_code == 0
    return tmp_path / "model"


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("model", ["tfidf", "fast", "linear"])
def test_the_folder_is_a_model(model, cli, file, tmp_path):
    result = cli("train", file, "--model", model, "-o", tmp_path / "new" / "model")
    assert (result.exit_code, result.stdout) == (0, "") and "30 texts" in result.stderr
    labeller = registry.load(SELF_BELIEF, tmp_path / "new" / "model")
    texts = [frame.format("brave") for frame in FRAMES.values()]
    assert [prediction.label for prediction in label_texts(labeller, texts)] == list(FRAMES)
    assert [path.name for path in (tmp_path / "new").iterdir()] == ["model"]


def test_humility_from_named_columns_of_several_files(cli, tmp_path):
    remarks = {"I may be wrong about {}": "RL", "You idiot and your {}": "AH", "The bus left at {}": ""}
    for part in range(2):
        rows = [f"{text.format(n)},{codes},{part}-{n}" for text, codes in remarks.items() for n in range(15)]
        (tmp_path / f"{part}.csv").write_text("\n".join(["reply,marks,topic", *rows]))
    columns = ["--text-column", "reply", "--codes-column", "marks", "--group-column", "topic"]
    result = cli("train", *tmp_path.glob("*.csv"), "--task", "humility", "-o", tmp_path / "model", *columns)
    assert "90 texts" in result.stderr
    (found,) = label_texts(registry.load(HUMILITY, tmp_path / "model"), ["I may be wrong about it"])
    assert (found.label, found.codes) == ("humble", ("RL",))


def test_a_model_is_replaced_only_with_force(cli, file, folder):
    before = contents(folder)
    result = cli("train", file, "--model", "tfidf", "-o", folder)
    assert result.exit_code == 1 and "--force" in result.stderr and contents(folder) == before
    assert cli("train", file, "--model", "tfidf", "-o", folder, "--force").exit_code == 0
    assert contents(folder) != before


def test_force_deletes_nothing_but_a_model(cli, file, folder, tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "model.json").write_text('{"format": "layers-model"}')
    before = contents(tmp_path)
    for output, message in ((tmp_path, "not a model"), (other, "not a model"), (file, "file")):
        result = cli("train", file, "--model", "bow", "-o", output, "--force")
        assert result.exit_code and message in result.stderr
    assert contents(tmp_path) == before


def test_a_failed_write_keeps_the_old_model(cli, file, folder, tmp_path, monkeypatch):
    class Unsavable:
        def save(self, folder):
            (folder / "model.json").write_text("{")
            raise OSError("No space left on device")

    before = contents(tmp_path)
    monkeypatch.setattr(registry, "train", lambda *_, **__: Unsavable())
    result = cli("train", file, "-o", folder, "--force")
    assert result.exit_code == 1 and "No space" in result.stderr and contents(tmp_path) == before


def test_the_output_is_checked_before_training(cli, file, monkeypatch):
    monkeypatch.setattr(registry, "train", lambda *_, **__: pytest.fail("trained"))
    assert cli("train", file, "-o", file / "model").exit_code == 1


def test_the_parser_is_fetched_only_for_a_model_that_parses(cli, file, tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr(download, "ensure_parser", fetched.append)
    for model in ("bow", "linear"):
        cli("train", file, "--model", model, "-o", tmp_path / model)
    assert fetched == ["en_core_web_sm"]


@pytest.mark.parametrize(
    ("rows", "flags", "exit_code", "message"),
    [
        ("I am shy,explicit\nI am tall,explicit", [], 1, "only one class"),
        ("I am shy,explicit\nI ran,nome", [], 1, "Did you mean 'none'"),
        ("I am shy,explicit\nI ran,none", ["--model", "rules"], 2, "cannot be trained"),
        ("I am shy,explicit\nI ran,none", ["--epochs", "2"], 2, "epochs"),
    ],
)
def test_bad_calls_leave_nothing_behind(rows, flags, exit_code, message, cli, file, tmp_path):
    file.write_text(f"text,label\n{rows}")
    result = cli("train", file, "-o", tmp_path / "model", *flags)
    assert result.exit_code == exit_code and message in result.stderr
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.filterwarnings("ignore:The probabilities are not calibrated")
def test_the_baselines_options_are_the_estimators(cli, tmp_path):
    texts, labels = ["You fool.", "You utter fool.", "I may be wrong."], ["arrogant", "arrogant", "humble"]
    (data := tmp_path / "a.csv").write_text(
        "\n".join(map(",".join, [("text", "label"), *zip(texts, labels, strict=True)]))
    )
    (stop := tmp_path / "stop.txt").write_text("Utter\nbe\n")
    command = ["train", data, "--task", "humility", "--model", "bow", "-o", tmp_path / "model"]
    for wrong in ("--ngram-range=two", "--ngram-range=2,1", "--stop-words=french", "--class-weight=3", "-C0"):
        assert cli(*command, wrong).exit_code == 2
    cli(*command, "-C", 7, "--ngram-range", "1,2", "--stop-words", stop, "--class-weight", "humble=3")
    settings = {"ngram_range": (1, 2), "stop_words": ["utter", "be"], "class_weight": {"humble": 3}}
    expected = lingrules.TextClassifier("humility", "bow", C=7, **settings).fit(texts, labels)
    assert lingrules.TextClassifier.load(tmp_path / "model").coef_ == pytest.approx(expected.coef_)
