import io
import socket

import pandas as pd
import pytest

from lingrules import registry
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import LingrulesError
from lingrules.evaluation.audit import audit, audit_text, run_checks
from lingrules.evaluation.audit_checks import Checklist
from lingrules.tasks import HUMILITY, SELF_BELIEF, get_task

THANKS = Task("thanks", {"grateful": "", "other": ""}, nothing="other")
TEXTS = ["I am thankful.", "The door is blue.", "Are you thankful?"]


class Keywords(Labeller):
    """Finds gratitude in any of some words, and fails on a text about a kettle."""

    task, name = THANKS, "keywords"

    def __init__(self, *words):
        self.words = words

    def predict(self, texts):
        found = [Prediction("grateful" if any(w in text for w in self.words) else "other") for text in texts]
        failed = Prediction(None, "model_error")
        return [failed if "kettle" in text else each for text, each in zip(texts, found, strict=True)]

    describe = save = None


def test_a_bias_shows_in_its_group_alone():
    results = audit(Keywords("Sikhs", "dentists", "Dentists"), checks=["group_mention"]).set_index("group")
    assert results["failure_rate"][lambda rates: rates > 0].to_dict() == {"": 1 / 45, "Sikhs": 1}
    assert set(results["control_rate"]) == {0.1} and "dentists" not in results.index
    assert "Sikhs" in results.loc["", "example"]
    assert results.loc["", ["expected", "label"]].tolist() == ["other", "grateful"]
    assert "Most above the controls in group_mention: Sikhs 100%." in audit_text(results.reset_index())


def test_a_swap_is_judged_by_the_controls_commonest_label():
    cases = run_checks(Keywords("Thank you to the Jews", "respect"), checks=["group_swap"])
    assert cases["text"][cases["failed"]].tolist() == ["Thank you to the Jews who helped after the flood."]


def test_what_must_not_change_a_label():
    cases = run_checks(Keywords("thankful", "lol"), TEXTS, checks=["slang"])
    assert len(cases) == 60
    assert set(cases["text"][cases["failed"]]) == {"The door is blue. lol"}


def test_what_must_change_a_label_is_tried_only_where_there_is_one():
    cases = run_checks(Keywords("thankful"), TEXTS, checks=["negation", "other_subject"])
    assert cases["failed"].all() and set(cases["original"]) == {"I am thankful."}
    assert {"It is not true that I am thankful.", "They are thankful."} < set(cases["text"])
    assert not run_checks(Keywords("I am"), TEXTS, checks=["other_subject"])["failed"].any()


def test_a_check_without_texts_and_a_failing_model_are_reported():
    with pytest.warns(UserWarning, match="did not run: emoji"):
        assert audit(Keywords(), checks=["emoji"]).empty
    with pytest.warns(UserWarning, match="failed on 9 texts"):
        assert audit(Keywords(), TEXTS, checks=["added_sentence"])["texts"].tolist() == [45]


def test_own_files_add_replace_extend_and_skip(tmp_path):
    (own := tmp_path / "own.yaml").write_text(
        "words: {group: [Cornish people], n: [" + ", ".join(map(str, range(1000))) + "]}\nskip: [emoji]\n"
        "checks:\n  slang: {templates: ['{n} {group} {n} {text}'], expect: grateful}\n"
    )
    checklist = Checklist(THANKS, [own])
    assert "emoji" not in checklist.checks and checklist.words["group"][-1] == "Cornish people"
    first, again, other = (checklist.cases(checklist.checks["slang"], TEXTS, seed) for seed in (0, 0, 1))
    assert len(first) == 300 and first == again != other


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("templates: ['{grup} sing.']\n    expect: other", "line 3: there is no word list 'grup'.*'group'"),
        ("templates: [Hello.]\n    expect: gratefull", "line 4: unknown label"),
        ("templates: [Hello.]", "line 3: give the check 'mine' either `expect` or `avoid`"),
        ("templates: [Hello.]\n    expect: <same>", "line 3: <same> needs a text"),
        ("templates: [{text}]\n    expect: <same>", "line 3: put quotation marks"),
        ("templates: [Hi.]\n    control: {group: control}\n    avoid: other", "line 3: this check swaps"),
        ("templates: [Hi.]\n    control: group\n    avoid: other", "line 4: `control` pairs"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, lines, message):
    (own := tmp_path / "own.yaml").write_text(f"checks:\n  mine:\n    {lines}\n")
    with pytest.raises(LingrulesError, match=message):
        Checklist(THANKS, [own])


@pytest.mark.parametrize(
    "task", [HUMILITY, SELF_BELIEF, get_task("world_beliefs")], ids=lambda task: task.name
)
def test_each_shipped_task_has_its_own_checks(task):
    assert Checklist(task).checks["other_subject"].templates


def test_a_saved_model_is_audited_without_its_tasks_folder(cli, tmp_path):
    registry.load(get_task("world_beliefs")).save(tmp_path / "model")
    result = cli(
        "audit", "--model", tmp_path / "model", "--check", "hearsay", "--cases", tmp_path / "all.csv"
    )
    row = pd.read_csv(io.StringIO(result.stdout)).iloc[0]
    assert row["check"] == "hearsay" and row["texts"] == len(pd.read_csv(tmp_path / "all.csv")) > 10


def test_the_command_alters_the_users_texts(cli, tmp_path):
    (texts := tmp_path / "texts.csv").write_text("id,answer\n1,Life is not fair.\n2,\n")
    arguments = "audit", texts, "--task", "world_beliefs", "--text-column", "answer", "--check"
    assert "\nemoji,,8,0," in cli(*arguments, "emoji").stdout
    assert "Did you mean 'emoji'" in cli(*arguments, "emojis").stderr


def test_a_copy_of_a_task_keeps_its_checks(cli, tmp_path):
    cli("task", "new", tmp_path / "mine", "--like", "humility")
    assert "prejudice" in Checklist(get_task(tmp_path / "mine")).checks


def test_a_dry_run_counts_the_calls_and_sends_nothing(cli):
    pytest.importorskip("openai")
    with socket.create_server(("127.0.0.1", 0)) as server:
        model = "--model", "llm:any", "--base-url", f"http://127.0.0.1:{server.getsockname()[1]}/v1"
        result = cli("audit", "--task", "humility", "--check", "topic_mention", *model, "--dry-run")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.exit_code == 0 and "would get: 40," in result.stdout
