"""No command loses a file. A new command, or a new output of one, fails here until it is listed."""

import csv
import json
import shlex
import shutil
from pathlib import Path

import click
import pytest

from lingrules.cli import main
from lingrules.cli.outputs import Written
from lingrules.examples import teaching_set
from lingrules.io import outputs
from lingrules.tasks import HUMILITY

SAMPLES = Path(__file__).parents[1] / "samples"
LLM = "--model llm:a --base-url http://127.0.0.1:9/v1 --task humility"
STUDY = "labels.csv --feature humility"
# How to run each command, and a name for each of its outputs.
WRITING = {
    "label": ("in.csv --model fast", {"-o": "o.csv", "--html": "o.html"}),
    "explain": ("Hello --model fast", {"--json": "o.json", "--html": "o.html"}),
    "train": ("in.csv --task humility --model bow --label-only", {"-o": "o/model.json"}),
    "benchmark": (
        "in.csv --task humility --model majority --resamples 0",
        {"--json": "o.json", "--markdown": "o.md", "--latex": "o.tex", "--html": "o.html"},
    ),
    "audit": ("in.csv --model fast --check emoji --sample 3", {"-o": "o.csv", "--cases": "o.tsv"}),
    "rules list": ("--task task", {"-o": "o.csv"}),
    "rules report": ("in.csv --task humility", {"-o": "o.csv"}),
    "data spacy": ("in.csv --task humility", {"-o": "o/train.spacy"}),
    "data agreement": (
        "in.csv --label-column label --label-column label",
        {"--disagreements": "o.csv", "--json": "o.json"},
    ),
    "data threads": ("dump.jsonl", {"-o": "o.csv"}),
    "data words": ("--from task/safe.txt", {"-o": "o.txt"}),
    "data example": ("", {"-o": "o.csv"}),
    "candidates": ("in.csv --task humility --sample 3 --prefix new_", {"-o": "o.csv"}),
    "topics fit": ("in.csv --keep all --topics 2 --iterations 5", {"-o": "o/model.json"}),
    "topics score": (f"{SAMPLES / 'topics'} in.csv --keep all", {"-o": "o.csv"}),
    "aggregate": (
        "beliefs.csv --person-column label",
        {"-o": "o.csv", "--descriptives": "o.docx", "--traits": "o.tsv"},
    ),
    "compare": (
        f"{STUDY} --by label",
        {"-o": "o.docx", "--html": "o.html", "--contrasts": "o.tex", "--tests": "o.csv", "--figure": "o.svg"},
    ),
    "correlate": (
        f"{STUDY} --outcome humility_words",
        {"-o": "o.csv", "--html": "o.html", "--figure": "o.png"},
    ),
    "validate sample": ("labels.csv --size 20 --task humility", {"-o": "o.xlsx", "--key": "o.json"}),
    "validate score": ("sheet.csv", {"-o": "o.csv"}),
    "llm templates": ("", {"-o": "o/system.txt"}),
    "llm optimise": (f"in.csv {LLM}", {"-o": "o/model.json"}),
    "llm generate": (LLM, {"-o": "o.csv"}),
}
NEW_FOLDERS_ONLY = {
    "task new": "o",
    "llm codebook": f"in.csv --construct x {LLM.partition(' --task')[0]} -o o",
}
WRITING_NOTHING = {"setup", "play", "rules check", "data list", "data get", "data codebook"}
NEEDING_A_SERVER_OR_CORPUS = {
    "llm optimise",
    "llm generate",
    "data words",
}  # their refusals come before the need
NEEDING_AN_EXTRA = ("topics", "compare", "correlate", "llm optimise", "llm generate", "llm codebook")


def commands(group=main, path=()):
    for name in group.list_commands(context := click.Context(group)):
        command = group.get_command(context, name)
        is_group = isinstance(command, click.Group)
        yield from commands(command, (*path, name)) if is_group else [(" ".join((*path, name)), command)]


def case(name, *rest):
    return pytest.param(name, *rest, marks=[pytest.mark.extra] * name.startswith(NEEDING_AN_EXTRA))


each_output = pytest.mark.parametrize(
    ("name", "flag"), [case(name, flag) for name, (_, flags) in WRITING.items() for flag in flags]
)


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    with teaching_set(HUMILITY).open(encoding="utf-8", newline="") as file:
        rows = [[row["text"] + " I am vain.", row["label"]] for row in csv.DictReader(file)][::6]
    with (folder / "in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["text", "label"], *rows])
    posts = [{"title": "Hi", "selftext": "All"}, {"body": "Hello", "link_id": "t3_0", "parent_id": "t3_0"}]
    records = (json.dumps(post | {"id": str(id_), "subreddit": "a"}) for id_, post in enumerate(posts))
    (folder / "dump.jsonl").write_text("\n".join(records))
    shutil.copytree(SAMPLES / "task-v1", folder / "task")
    for command in (
        "label {0}/in.csv --task humility --model rules -o {0}/labels.csv",
        "label {0}/in.csv --model fast -o {0}/beliefs.csv",
        "validate sample {0}/labels.csv --size 20 --task humility -o {0}/sheet.csv",
    ):
        main(shlex.split(command.format(shlex.quote(str(folder)))), standalone_mode=False)
    with (folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"label": "neutral"} for row in csv.DictReader(file)]
    with (folder / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *map(dict.values, rows)])
    return folder


@pytest.fixture
def run(cli, inputs, tmp_path, monkeypatch):
    """Runs a command with all its outputs, in a folder of inputs."""
    monkeypatch.chdir(shutil.copytree(inputs, tmp_path / "here"))

    def run(name, *more):
        arguments, flags = WRITING[name]
        named = [part for flag, path in flags.items() for part in (flag, path.partition("/")[0])]
        return cli(*name.split(), *shlex.split(arguments), *named, *more)

    return run


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def put(name):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(b"mine")


def test_every_command_and_output_is_listed():
    assert dict(commands()).keys() == {*WRITING, *NEW_FOLDERS_ONLY, *WRITING_NOTHING}
    for name, command in commands():
        paths = [
            each for each in command.params if isinstance(each.type, click.Path) and not each.type.exists
        ]
        written = [each.opts[0] for each in paths if isinstance(each.type, Written)]
        assert (
            written == list(WRITING[name][1])
            if name in WRITING
            else len(written) == (name in NEW_FOLDERS_ONLY)
        )
        assert {each.name for each in paths if not isinstance(each.type, Written)} <= {
            "scores"
        }  # which checks itself


@each_output
def test_nothing_is_replaced_without_force(run, name, flag):
    put(WRITING[name][1][flag])
    before = files()
    assert run(name).exit_code == 1 and files() == before


@each_output
def test_nothing_is_replaced_that_appears_during_the_run(run, name, flag, monkeypatch):
    if name in NEEDING_A_SERVER_OR_CORPUS:
        pytest.skip("needs a language model or WordNet to get as far as publishing")
    path, publish = WRITING[name][1][flag], outputs.Outputs._publish

    def overtaken(self, drafts, *rest):
        if Path(path) in drafts:
            put(path)
        publish(self, drafts, *rest)

    monkeypatch.setattr(outputs.Outputs, "_publish", overtaken)
    result = run(name)
    assert result.exit_code == 1 and "is kept in" in result.stderr and Path(path).read_bytes() == b"mine"
    assert [kept for kept in files() if ".unpublished-" in str(kept) and kept.name == Path(path).name]


@each_output
def test_an_input_is_never_replaced(run, name, flag):
    if not (read := [word for word in shlex.split(WRITING[name][0]) if Path(word).is_file()]):
        read = ["task/rules.yaml"] if name == "rules list" else pytest.skip("it reads no file")
    (output := Path(WRITING[name][1][flag])).parent.mkdir(exist_ok=True)
    output.hardlink_to(read[0])
    before = files()
    assert run(name, "--force").exit_code != 0 and before.items() <= files().items()


@pytest.mark.parametrize("name", [case(name) for name in sorted(WRITING.keys() - NEEDING_A_SERVER_OR_CORPUS)])
def test_force_replaces_and_leaves_ordinary_files(run, name):
    assert run(name).exit_code == 0
    before = files().keys()
    assert run(name).exit_code == 1 and run(name, "--force").exit_code == 0 and files().keys() == before
    put("ordinary")
    assert {Path(path).stat().st_mode for path in WRITING[name][1].values()} == {
        Path("ordinary").stat().st_mode
    }


@pytest.mark.parametrize("name", [case(name) for name in NEW_FOLDERS_ONLY])
def test_a_task_is_only_written_to_a_new_folder(run, cli, name):
    put("o/task.yaml")
    assert "not empty" in cli(*name.split(), *NEW_FOLDERS_ONLY[name].split()).stderr
    assert Path("o/task.yaml").read_bytes() == b"mine"


def test_a_new_model_replaces_only_the_old_ones_files(run, cli):
    run("train")
    shutil.copy("in.csv", "o/vocab.csv")
    for name in ("vocab.txt", "config.json", "notes/a.txt"):
        put(f"o/{name}")
    before = files()
    assert (
        cli("train", "o/vocab.csv", "--task", "humility", "--model", "tfidf", "-o", "o", "--force").exit_code
        == 0
    )
    assert {path.name for path, content in files().items() if before[path] != content} == {
        "model.json",
        "arrays.npz",
    }
    assert files().keys() == before.keys()


def test_a_tasks_examples_and_a_models_files_are_inputs(run, cli):
    shutil.copy("in.csv", "task/examples.csv")
    assert "an input" in cli("audit", "--task", "task", "--cases", "task/examples.csv", "--force").stderr
    run("train")
    assert "an input" in cli("explain", "Hi", "--model", "o", "--json", "o/model.json", "--force").stderr


def test_resuming_replaces_no_page_but_accepts_its_own(run):
    put("o.html")
    assert "o.html exists" in run("label", "--resume").stderr and not Path("o.csv").exists()
    Path("o.html").unlink()
    assert [run("label", "--resume").exit_code for _ in range(2)] == [0, 0]


def test_the_rows_of_a_broken_input_stay_and_are_called_incomplete(run, cli):
    Path("broken.csv").write_text("text,who\nI am vain.,a\nI ran.,b\nToo,many,cells\n")
    assert cli("label", "broken.csv", "--model", "fast", "-o", "o.csv").exit_code == 1
    kept = Path("o.incomplete.csv").read_bytes()
    assert run("label").exit_code == 0 and Path("o.incomplete.csv").read_bytes() == kept
    assert "is incomplete" in cli("aggregate", "o.incomplete.csv", "--person-column", "who").stderr


def test_a_sheet_and_its_key_are_published_together_or_not_at_all(tmp_path):
    sheet, key = tmp_path / "sheet.csv", tmp_path / "key.json"
    with pytest.raises(outputs.NotPublished), outputs.Outputs().files(sheet, key) as drafts:
        for path in (*drafts, key):
            path.write_text(path.parent.name)
    assert not sheet.exists() and key.read_text() == tmp_path.name
