import json

import pytest

from lingrules.tasks import HUMILITY, TASKS
from lingrules.tasks.labelled import read_labelled

CODED = "text,codes_1,codes_2\nOne. Two three.,SO,SO\nFour,SO;CA,\nFive six,,\nSeven,,\n"


def test_agreement(cli):
    report = json.loads(cli("data", "agreement", "-", "--json", "-", input=CODED).stdout)
    assert report["codes"]["SO"] == pytest.approx({"kappa": 0.5, "agreed": 1, "total": 2, "alpha": 8 / 15})
    assert report["codes"]["CA"] == {"kappa": 0, "agreed": 0, "total": 1, "alpha": 0}
    assert report["codes"]["EM"]["kappa"] is None
    assert (report["mean_kappa"], report["label_kappa"]) == (0.25, 1)
    assert report["coded"] == {"humble": 1, "arrogant": 0, "tied": 1}
    assert report["description"]["coded"]["text_words"] == {"mean": 2, "sd": pytest.approx(2**0.5), "max": 3}
    rows = [line.split() for line in cli("data", "agreement", "-", input=CODED).stdout.splitlines()]
    assert ["SO", "Seeks", "out", "new", "information", "humble", "0.50", "1", "2", "0.53"] in rows
    assert ["Text", "sentences", "1.25", "0.50", "2"] in rows


def test_agreement_on_labels_alone_leaves_out_what_one_annotator_skipped(cli):
    content = "text,ann,bo\nOne,IH,IH\nTwo,IA,IA\nThree,IA,\n"
    result = cli("data", "agreement", "-", "--label-column", "ann", "--label-column", "bo", input=content)
    assert "Agreement on 2 texts" in result.stdout
    assert ["Label", "1.00", "1.00"] in map(str.split, result.stdout.splitlines())
    assert "left out: 1" in result.stderr


def test_agreement_needs_two_annotators(cli):
    result = cli("data", "agreement", "-", input="text,label\nOne,IH\n")
    assert result.exit_code == 1
    assert "needs two annotators" in result.stderr


def test_agreement_on_the_published_file(cli, data_folder):
    report = json.loads(
        cli("data", "agreement", data_folder / "humility/published.csv", "--json", "-").stdout
    )
    printed = {
        "EM": (4, 8),
        "RB": (4, 6),
        "DAL": (7, 12),
        "CDP": (7, 14),
        "AH": (7, 9),
        "DP": (2, 4),
        "UC": (3, 10),
    }
    assert {
        code: (report["codes"][code]["agreed"], report["codes"][code]["total"]) for code in printed
    } == printed
    assert (report["texts"], round(report["mean_kappa"], 2)) == (350, 0.69)
    assert report["coded"] == {"humble": 130, "arrogant": 51, "tied": 12}


def test_codebook(cli):
    lines = cli("data", "codebook").stdout.splitlines()
    assert [line.split()[0] for line in lines if not line.startswith(" ")] == list(HUMILITY.codes)


@pytest.mark.parametrize("task", TASKS)
def test_example_writes_a_labelled_file_and_overwrites_only_by_force(cli, tmp_path, task):
    arguments = ("data", "example", "--task", task, "-o", tmp_path / "example.csv")
    assert [cli(*arguments, *more).exit_code for more in ((), (), ("--force",))] == [0, 1, 0]
    examples = read_labelled(tmp_path / "example.csv", TASKS[task]).examples
    assert {example.judgements[0].label for example in examples} == set(TASKS[task].labels)


def coded(path, rows, header="codes_1,codes_2"):
    path.write_text(
        f"text,{header}\n" + "".join(f"Text {n} of {path.stem[:2]},{r}\n" for n, r in enumerate(rows))
    )
    return path


def test_agreement_reports_each_wave_and_flags_weak_codes(cli, tmp_path):
    first = coded(tmp_path / "w1.csv", ["SO,", ",SO"] * 3 + ["CA;AH,CA;AH"] * 5 + ["EM,EM", ","])
    second = coded(tmp_path / "w2.csv", ["SO,SO", ","] * 5)
    report = json.loads(cli("data", "agreement", first, second, "--json", "-").stdout)
    assert [wave["codes"]["SO"]["kappa"] for wave in report["waves"].values()] == [pytest.approx(-0.3), 1]
    flagged = {(flag["flag"], *flag["codes"]) for flag in report["flags"]}
    unused = {("rare", code) for code in HUMILITY.codes.keys() - {"SO", "CA", "AH"}}
    assert flagged == {("low kappa", "SO"), ("together", "CA", "AH"), *unused}
    printed = cli("data", "agreement", first, second, "--disagreements", tmp_path / "differ.jsonl").stdout
    assert ["SO", "-0.30", "(6)", "1.00", "(5)"] in map(str.split, printed.splitlines())
    assert "humble SO | neutral\n  Text 0 of w1" in printed
    rows = list(map(json.loads, (tmp_path / "differ.jsonl").read_text().splitlines()))
    assert [(row["text"], row["differ"]) for row in rows] == [(f"Text {n} of w1", "SO") for n in range(6)]


def test_waves_may_be_a_column_and_older_codes_are_merged_or_dropped(cli, tmp_path):
    file = coded(tmp_path / "all.csv", ["1,SMUG,CA", "1,OLD,", "2,CA,CA", "2,,"], "Wave,codes_1,codes_2")
    assert "not a humility code" in cli("data", "agreement", file).stderr
    result = cli("data", "agreement", file, "--recode", "smug=CA", "--recode", "OLD=", "--json", "-")
    waves = json.loads(result.stdout)["waves"]
    assert {name: (wave["mean_kappa"], wave["label_kappa"]) for name, wave in waves.items()} == {
        "1": (1, 1),
        "2": (1, 1),
    }


def test_each_coders_copy_of_a_sheet_is_joined_by_its_texts(cli, tmp_path):
    ann = coded(tmp_path / "w1-ann.csv", ["humble,SO", "neutral,", "neutral,", "humble,SO"], "label,codes")
    bo = coded(tmp_path / "w1-bo.csv", ["humble,SO", "neutral,", "neutral,", "neutral,"], "label,codes")
    header, *lines = bo.read_text().splitlines()
    bo.write_text("\n".join([header, *reversed(lines)]))
    report = json.loads(cli("data", "agreement", ann, bo, "--json", "-").stdout)
    assert (
        report["codes"]["SO"] == pytest.approx({"kappa": 0.5, "agreed": 1, "total": 2, "alpha": 8 / 15})
        and "waves" not in report
    )
    assert "named twice" in cli("data", "agreement", ann, ann).stderr
