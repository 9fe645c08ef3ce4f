import csv
import io
import json
from pathlib import Path

import pytest

from lingrules.rules.rulebook import load_rulebook
from lingrules.tasks import TASKS

SAMPLES = Path(__file__).parents[1] / "samples"


def rows(result):
    assert result.exit_code == 0, result.output
    return list(csv.DictReader(io.StringIO(result.stdout)))


def sample(task):
    return SAMPLES / f"{task}-rules-v1.yaml"


@pytest.mark.parametrize("task", TASKS)
def test_the_built_in_rules_and_the_saved_sample_pass(cli, task):
    result = cli("rules", "check", sample(task), "--task", task)
    assert result.exit_code == 0, result.output
    assert f"of {len(load_rulebook(TASKS[task]).rules) + 1} rules pass" in result.stdout


def test_a_failing_example_exits_with_1(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(sample("humility").read_text().replace("I will eat cake.", "I will eat humble pie."))
    result = cli("rules", "check", path, "--task", "humility")
    assert result.exit_code == 1
    assert "mine.yaml, line 8: rule 'eating_crow': matches 'I will eat humble pie.'" in result.stdout


def test_a_rule_without_examples_is_pointed_out(cli, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("rules:\n  - {id: bare, reason: r, code: RL, pattern: zounds}\n")
    result = cli("rules", "check", path, "--task", "humility")
    assert (result.exit_code, result.stderr) == (0, "Warning: No example under `matches` tests: bare.\n")


def test_a_file_for_the_other_task_is_refused(cli):
    assert cli("rules", "check", sample("humility")).exit_code == 0  # the file names its task
    result = cli("rules", "check", sample("humility"), "--task", "self_belief")
    assert result.exit_code == 1
    assert "these rules are for 'humility'" in result.stderr


def test_list_gives_the_users_rules_last(cli):
    last = rows(cli("rules", "list", "--rules", sample("self_belief")))[-1]
    assert (last["id"], last["label"]) == ("dithering", "implicit")
    assert json.loads(last["pattern"])["verb"] == "<dithering>"
    assert json.loads(last["matches"]) == ["I dither over every menu."]


@pytest.mark.parametrize(
    ("task", "content", "rule"),
    [
        ("self_belief", "I dither a lot.,2\nI waffle.,0\nIt rains.,0\nIt snows.,0", "dithering"),
        ("humility", "I'll eat crow.,IH\nI will eat humble pie.,NE\nIt rains.,NE\nNo.,NE", "eating_crow"),
    ],
)
def test_report(cli, tmp_path, task, content, rule):
    path = tmp_path / "coded.csv"
    path.write_text(f"text,gold\n{content}\n")
    call = ("rules", "report", path, "--task", task, "--rules", sample(task), "--label-column", "gold")
    last = rows(cli(*call))[-1]
    assert [last[key] for key in ("id", "texts", "coverage", "precision")] == [rule, "2", "0.5", "0.5"]
    assert cli(*call, "-o", path, "--force").exit_code == 2
