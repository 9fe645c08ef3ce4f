"""`candidates` with a model: the texts that it picks, and the sheet that it writes."""

import io
import tracemalloc
from pathlib import Path

import pandas as pd
import pytest

import lingrules
from lingrules.core import Prediction
from lingrules.examples import teaching_set
from lingrules.run.ranking import Ranking, uncertainty
from lingrules.run.search import Entry
from lingrules.tasks import HUMILITY


def frame(result):
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(io.StringIO(result.stdout), keep_default_na=False)


def ranking_of(result):
    assert result.exit_code == 0, result.stderr
    return pd.read_csv("sheet.ranking.csv", keep_default_na=False)


@pytest.fixture
def texts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = list(pd.read_csv(teaching_set(HUMILITY)).text)
    pd.DataFrame({"text": [*found, *found[:40], "[removed]"]}).to_csv("posts.csv", index_label="id")
    return found


@pytest.fixture
def find(cli, texts):
    return lambda *flags: cli("candidates", "posts.csv", "--task", "humility", *flags)


@pytest.mark.parametrize(("flag", "target"), [("--code", "RB"), ("--label", "arrogant")])
def test_the_likeliest_distinct_texts_come_first_with_the_inputs_columns(find, texts, flag, target):
    result = find("--model", "tfidf", flag, target.lower(), "--top", 7, "-o", "sheet.csv")
    sheet, blind = ranking_of(result), pd.read_csv("sheet.csv")
    best = lingrules.label(texts, task="humility", model="tfidf")[f"humility_p_{target}"].nlargest(7)
    assert list(blind) == ["id", "text", "label", "codes"]
    assert list(blind.id) != list(sheet.id) and set(blind.id) == set(sheet.id)
    assert list(sheet.id) == list(best.index) and set(sheet.humility_candidate) == {target}
    assert list(sheet.humility_score) == pytest.approx(list(best), abs=1e-3)
    assert f"Dropped: 1 (removed 1)\nRanked: {len(texts) + 40}\nWritten: 7" in result.stderr


def test_each_code_gets_its_own_top_and_rules_give_only_what_they_found(find):
    sheet = ranking_of(find(*"--model rules --code AH --label arrogant --top 500 -o sheet.csv".split()))
    found = lingrules.label(list(sheet.text), task="humility", model="rules")
    assert sheet.text.is_unique and "AH;arrogant" in set(sheet.humility_candidate)
    assert list(sheet.humility_candidate.str.contains("AH")) == list(found.humility_codes.str.contains("AH"))
    assert list(sheet.humility_candidate.str.contains("arrogant")) == list(found.humility == "arrogant")


def test_a_filled_sheet_trains_a_model_whose_next_sheet_has_new_texts(find, cli):
    sheet = frame(find("--sample", 60))
    assert sheet.equals(frame(find("--sample", 60))) and not sheet.equals(
        frame(find("--sample", 60, "--seed", 1))
    )
    coded = sheet[["text"]].merge(pd.read_csv(teaching_set(HUMILITY)), on="text")
    coded.to_csv("coded.csv", index=False)
    assert cli("train", "coded.csv", "--task", "humility", "--model", "tfidf", "-o", "model").exit_code == 0
    for flags in (
        ["--model", "model", "--uncertain", "--top", 100],
        ["--sample", 100, "--skip", "coded.csv"],
    ):
        following = frame(find(*flags))
        assert len(following) == 100 and set(following.text).isdisjoint(sheet.text)
    again = cli("candidates", "coded.csv", "--model", "model", "--uncertain", "--top", 5)
    assert "trained on 5 of the texts" in again.stderr and "own column 'label' is kept" in again.stderr


def test_the_coders_sheet_is_safe_in_excel(cli, texts):
    posts = "text\n=1+1 is all that you know\n"
    cli("candidates", "-", "--task", "humility", "--sample", 1, "-o", "sheet.csv", input=posts)
    assert Path("sheet.csv").read_bytes().startswith(b"\xef\xbb\xbftext,label,codes\r\n'=1+1")


def test_self_beliefs_are_ranked_too(cli, texts):
    posts = "text\nIt rains.\nI went home.\nI am a very patient person.\n"
    sheet = ranking_of(cli("candidates", "-", "--model", "fast", "--top", 1, "-o", "sheet.csv", input=posts))
    assert sheet[["text", "self_belief_candidate"]].to_numpy().tolist() == [
        ["I am a very patient person.", "not none"]
    ]


def test_a_label_that_turns_up_late_is_not_overwritten(cli):
    posts = '{"text": "It rains."}\n' * 1000 + '{"text": "You fool.", "label": "arrogant"}\n'
    result = cli("candidates", "-", "--task", "humility", "--sample", 2, "-o", "sheet.jsonl", input=posts)
    assert result.exit_code == 1 and "already has a column 'label'" in result.stderr


def test_uncertainty_peaks_where_the_model_is_torn():
    assert uncertainty(Prediction("a", probs={"a": 0.5, "b": 0.5})) == 1
    assert uncertainty(Prediction("a", probs={"a": 1, "b": 0})) == 0


def test_memory_does_not_grow_with_the_corpus():
    def peak(count):
        batches = (
            [Entry(0, n, {}, f"Text {n}", "") for n in range(b, b + 100)] for b in range(0, count, 100)
        )
        tracemalloc.start()
        Ranking(10).rank(batches)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(5000) < 1.5 * peak(500)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--model", "rules", "--uncertain"], "needs probabilities"),
        (["--code", "XX"], "not a humility code"),
        (["--code", "RB", "--sample", 5], "--sample applies"),
        (["--code", "RB", "--pattern", "i-verb"], "--pattern applies"),
        (["--task", "self_belief", "--code", "RB"], "has no codes"),
        (["--task", "self_belief", "--skip", "posts.csv"], "--skip applies"),
    ],
)
def test_flags_that_do_not_fit_are_refused(find, flags, message):
    result = find(*flags)
    assert result.exit_code and message in result.stderr and not result.stdout


def test_a_random_sheet_needs_nothing_to_seek(cli, texts):
    Path("tone").mkdir()
    Path("tone/task.yaml").write_text("format: 2\nname: tone\nlabels:\n  warm: Warm.\n  cold: Cold.\n")
    result = cli("candidates", "posts.csv", "--task", "tone", "--sample", 3)
    assert frame(result).shape == (3, 3) and result.stderr.endswith("Coders fill in `label` (warm, cold).\n")
    assert "Say what to seek" in cli("candidates", "posts.csv", "--task", "tone").stderr
