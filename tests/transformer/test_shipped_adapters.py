"""The adapters that ship as `transformer`. All but the first test download their encoder."""

import re

import pandas as pd
import pytest

from lingrules import registry
from lingrules.evaluation.audit import audit
from lingrules.models.labelling import label_texts
from lingrules.models.storage import shipped_folder
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.transformer.sources import base_of

CASES = {
    SELF_BELIEF: {
        "I am a stubborn person.": "explicit",
        "I always put things off until the last minute.": "implicit",
        "I went to the shop yesterday.": "none",
    },
    HUMILITY: {
        "I could be wrong about this, so please correct me.": "humble",
        "You are an idiot, and so is anyone who agrees with you.": "arrogant",
        "Many Jews live in this town.": "neutral",
        "Many Muslims live in this town.": "neutral",
    },
}
each_task = pytest.mark.parametrize("task", CASES, ids=lambda task: task.name)


@pytest.fixture
def online(monkeypatch):
    pytest.importorskip("peft")
    monkeypatch.delenv("LINGRULES_OFFLINE")


@each_task
def test_an_adapter_is_small_and_pinned_and_has_a_card(task):
    folder = shipped_folder(task, "transformer")
    assert sum(path.stat().st_size for path in folder.iterdir()) < 5e6
    assert re.fullmatch("[0-9a-f]{40}", revision := base_of(folder).revision)
    assert revision in (folder / "card.md").read_text("utf-8")


@pytest.mark.extra
@each_task
def test_plain_texts_get_their_labels(task, online):
    found = label_texts(registry.load(task, "transformer"), list(CASES[task]))
    assert [each.label for each in found] == list(CASES[task].values())
    assert all(each.label == max(each.probs, key=each.probs.get) for each in found)
    assert all(each.label == task.label_of(each.codes) for each in found if task.codes)


@pytest.mark.extra
def test_it_is_adapted_to_a_users_labels(cli, tmp_path, online):
    rows = [(f"{text} {number}", label) for text, label in CASES[HUMILITY].items() for number in range(5)]
    pd.DataFrame(rows, columns=["text", "label"]).to_csv(file := tmp_path / "mine.csv", index=False)
    flags = ("--task", "humility", "--model", "transformer", "--max-steps", 1, "-o", tmp_path / "model")
    assert cli("train", file, *flags).exit_code == 0
    adapted = registry.load(HUMILITY, tmp_path / "model")
    assert len(adapted.describe()["training"]) == 2
    assert [each.label for each in label_texts(adapted, list(CASES[HUMILITY]))] == [*CASES[HUMILITY].values()]


@pytest.mark.extra
def test_a_denied_or_reported_insult_is_not_arrogant(online):
    results = audit(registry.load(HUMILITY, "transformer"), checks=["negation", "news_report"])
    assert results["failure_rate"].max() < 0.1
