"""Drafting a codebook, and the prompts of a user's own task, against the scripted server."""

import re
import shlex
from pathlib import Path

import pandas as pd
import pytest

from lingrules.tasks import get_task

pytestmark = [pytest.mark.extra, pytest.mark.filterwarnings("ignore:No answer")]
GUIDE = Path(__file__).parents[2] / "docs" / "own-construct.md"
# The guide's section on codebooks leaves these steps to its other sections.
TEACHING = """\
lingrules benchmark wave2-ann.csv --task gratitude $LLM
lingrules label posts.csv --task gratitude $LLM --sample 3000 -o taught.csv
lingrules train taught.csv --task gratitude --label-column gratitude --codes-column gratitude_codes \
  -o student
lingrules explain "Thanks for the map." --model student
"""
VALIDATION = """\
lingrules label posts.csv --model student -o labels.csv
lingrules validate sample labels.csv --task gratitude -o check.csv
lingrules validate score check-ann.csv check-bo.csv --key check.key.json -o estimates.csv
"""
# An opening, its label, and the name of its code.
KINDS = {
    "Thanks for": ("grateful", "Thanks someone"),
    "I am lucky to have": ("grateful", "Counts blessings"),
    "Nobody gave me": ("resentful", "Feels owed"),
    "Here is": ("none", ""),
}
THINGS = [f"the {size} {thing}" for size in ("big", "old", "new") for thing in "cat map pen car hat".split()]
DRAFT = ["llm", "codebook", "posts.csv", "--construct", "Whether the author is thankful.", "-o", "gratitude"]
LABELS = ["--label", "grateful=The author is thankful.", "--label", "resentful"]


def kind_of(text):
    return next(kind for opening, kind in KINDS.items() if opening in text)


def scripted(turns):
    """A model that knows the kinds above."""
    if notes := re.findall(r"(?m)^(\d+)\. \(\w+\) (.*)", turns[0]):
        numbers = {kind: [n for n, note in notes if kind[1] in note] for kind in KINDS.values() if kind[1]}
        return "\n".join(f"{a} | {b} | {b}, plainly. | {', '.join(ns)}" for (a, b), ns in numbers.items())
    label, name = kind_of(turns[-1])
    if listed := re.findall(r"(?m)^(\d+)\. ([^:]+)", turns[0]):
        return f"Answer: {next((number for number, item in listed if item == name), 'none')}"
    return f"What I see: {name or 'nothing'}.\nAnswer: {label}"


@pytest.fixture
def posts(server):
    texts = [f"{opening} {thing} on day {n}." for n in range(7) for thing in THINGS for opening in KINDS]
    pd.DataFrame({"text": [*texts, "[deleted]", texts[0]]}).to_csv("posts.csv", index=False)
    Path("terms.txt").write_text("# From our reading\nCounts blessings: lists good things\n\nAwe\n")
    server.answer = scripted
    return texts


def test_each_code_is_traced_through_several_rounds_of_merging(server, cli, posts):
    done = cli(*DRAFT, *LABELS, *server.flags, "--terms", "terms.txt")
    task = get_task("gratitude")
    assert task.codes == {"TS": "grateful", "CB": "grateful", "FO": "resentful"}
    assert task.labels == ("grateful", "resentful", "none") and "thankful" in task.description
    assert all(kind_of(code.example) == (code.label, code.name) for code in task.codebook.values())
    sources = pd.read_csv("gratitude/sources.csv", keep_default_na=False)
    texts, terms = (sources[sources.kind == kind] for kind in ("text", "term"))
    assert len(texts) == texts.text.nunique() == 100
    assert [posts[int(row) - 1] for row in texts.row] == list(texts.text)
    codes = {"": ""} | {entry.name: code for code, entry in task.codebook.items()}
    assert list(texts.code) == [codes[kind_of(text)[1]] for text in texts.text]
    assert dict(zip(terms.text, terms.code, strict=True)) == {
        "Counts blessings: lists good things": "CB",
        "Awe": "",
    }
    assert "terms: 1)" in done.stdout and 102 < len(server.requests) < 108


def test_a_loose_reply_is_read_and_codes_that_rest_on_nothing_are_left_out(server, cli, posts):
    table = """Here is the codebook:
| Label | Name | Description | Notes |
|---|---|---|---|
| **Grateful** | Thanks someone | Says: "thanks" # to $you | 1-2, 999 |
2. grateful | Tells stories | Same initials. | 3
grateful | Invented | It cites nothing. | 0, 77
puzzled | Unknown label | Left out. | 1"""
    server.answer = lambda turns: table if "<notes>" in turns[0] else scripted(turns)
    done = cli(*DRAFT, *LABELS, *server.flags, "--sample", 12)
    task = get_task("gratitude")
    assert {code: entry.name for code, entry in task.codebook.items()} == {
        "TS": "Thanks someone",
        "TS2": "Tells stories",
    }
    assert task.codebook["TS"].description == 'Says: "thanks" # to $you'
    assert task.labels == ("grateful", "none") and "No code was drafted for resentful" in done.stderr


@pytest.mark.parametrize(
    ("answer", "message"),
    [("It is dull.\nAnswer: none", "in no text"), ("It is warm.\nAnswer: present", "no codes in the layout")],
)
def test_a_model_that_drafts_nothing_leaves_no_folder(server, cli, posts, answer, message):
    server.answer = lambda _: answer
    done = cli(*DRAFT, *server.flags, "--sample", 3)
    assert done.exit_code == 1 and message in done.stderr and not Path("gratitude").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--label", "a;b"], "cannot name a column"),
        (["-o", "."], "not empty"),
        ([*LABELS, "--codes", 1], "2 or more"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_sent(server, cli, posts, flags, message):
    assert message in cli(*DRAFT, *server.flags, *flags).stderr and not server.requests


def test_an_own_task_has_worked_examples_and_is_optimised_and_generated_for(server, cli, posts):
    cli(*DRAFT, *LABELS, *server.flags, "--sample", 20)
    own, task = ["--task", "gratitude", *server.flags], get_task("gratitude")
    cli("explain", "Thanks for all.", *own, "--few-shot")
    system, *shots, _ = (message["content"] for message in server.requests[-1]["messages"])
    assert task.description in system and shots[1::2] == ["Answer: 1", "Answer: 2", "Answer: 3"]
    cli("explain", "Thanks for all.", *own, "--few-shot", "--ask", "label")
    assert "grateful: The author is thankful." in server.requests[-1]["messages"][0]["content"]

    rows = [(text, "TS" * text.startswith("Thanks")) for text in posts[:16]]
    pd.DataFrame(rows, columns=["text", "codes"]).to_csv("coded.csv", index=False)
    server.answer = lambda turns: (
        "Spot it."
        if "<right>" in turns[0]
        else "yes"
        if "Spot it." in turns[0] and "Thanks" in turns[-1]
        else "no"
    )
    cli(
        "llm",
        "optimise",
        "coded.csv",
        *own,
        "--ask",
        "each-code",
        "--code",
        "TS",
        "--rounds",
        1,
        "-o",
        "tuned",
    )
    tuned = cli("label", "-", "--model", "tuned", "--base-url", server.url, input="text\nThanks.\nNo.\n")
    assert [line.split(",")[1] for line in tuned.stdout.splitlines()] == ["gratitude", "grateful", "none"]

    server.answer = lambda turns: f"<text>{turns[-1]}</text>"
    written = cli("llm", "generate", *own, "--code", "FO", "--count", 1).stdout
    assert 'daily life.",resentful,FO,true' in written


def test_an_unfit_model_is_refused_before_a_batch_is_paid_for(server, cli, posts):
    server.answer = lambda _: "Answer: none"
    done = cli("candidates", "posts.csv", "--task", "humility", *server.flags, "--uncertain")
    assert "needs probabilities" in done.stderr and len(server.requests) == 1


def fill_in(sheet, copy=None):
    """Code a sheet as a coder would."""
    frame = pd.read_csv(sheet, keep_default_na=False)
    codes = {"": ""} | {entry.name: code for code, entry in get_task("gratitude").codebook.items()}
    frame["label"] = [kind_of(text)[0] for text in frame.text]
    frame.assign(**{"codes": [codes[kind_of(text)[1]] for text in frame.text]}).to_csv(
        copy or sheet, index=False
    )


def test_the_guide_runs_from_unlabelled_texts_to_a_corrected_estimate(server, cli, posts):
    section = GUIDE.read_text("utf-8").partition("## Building a codebook")[2]
    waves, search = (
        "".join(re.findall(r"(?ms)^```bash\n(.*?)^```", part))
        for part in section.split("### Find rare examples")
    )
    blocks = waves + TEACHING + search + VALIDATION
    for line in blocks.replace("\\\n", "").replace("$LLM", shlex.join(server.flags)).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program != "lingrules" or arguments[1] in ("threads", "words"):  # these have tests of their own
            continue
        done = cli(*arguments)
        assert done.exit_code == 0, f"{line}\n{done.stderr}"
        if arguments[0] == "candidates" or arguments[:2] == ["validate", "sample"]:
            sheet = Path(arguments[arguments.index("-o") + 1])
            for suffix in ("-ann", "-bo", ""):
                fill_in(sheet, sheet.with_stem(sheet.stem + suffix))
    estimates = pd.read_csv("estimates.csv")
    shares = estimates[estimates.measure == "prevalence"].set_index("label").estimate
    labels, codes = {"grateful": 0.5, "resentful": 0.25, "none": 0.25}, {"CB": 0.25, "TS": 0.25, "FO": 0.25}
    assert shares.to_dict() == pytest.approx(labels | codes, abs=0.01)
