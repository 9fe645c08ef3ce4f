import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lingrules import registry
from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError
from lingrules.llm.completion import NoAnswer
from lingrules.llm.prompts import Prompts, Style, as_data, read_templates
from lingrules.models.labelling import label_texts
from lingrules.run.dry_run import dry_run
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Judgement

CODEBOOK = {code: (f"name of {code}.", f"meaning of {code}.") for code in HUMILITY.codes}


def prompts(task=HUMILITY, **style):
    return Prompts(task, Style(**style), read_templates(), CODEBOOK)


QUESTIONS = {"belief": prompts(SELF_BELIEF).questions[0]} | {
    ask: prompts(ask=ask).questions[0] for ask in ("label", "code-list", "each-code")
}


def plan(task, texts, contexts=None, **options):
    options |= {"reply_cache": "off"}
    return dry_run(task, "llm:m", options, lambda model: label_texts(model, texts, contexts=contexts))


@pytest.mark.parametrize(
    ("form", "reply", "choices", "confidence"),
    [
        ("belief", "Answer: explicit, 85", ("explicit",), 85),
        ("belief", "**Answer:** None (confidence: 100%)", ("none",), 100),
        ("belief", "implicit\n0", ("implicit",), 0),
        ("label", "It might seem arrogant.\n## Final answer:\nHumble.", ("humble",), 100),
        ("label", "Answer: humble\nOn reflection it is not. Answer: neutral", ("neutral",), 100),
        ("each-code", "Yes.", ("APB",), 100),
        ("each-code", "answer: no", (), 100),
        ("code-list", "Answer: 13, 1 and 4", ("APB", "RL", "UC"), 100),
        ("code-list", "Answer: none", (), 100),
    ],
)
def test_answers_are_read(form, reply, choices, confidence):
    assert QUESTIONS[form].read(reply) == (choices, confidence)


@pytest.mark.parametrize(
    ("form", "reply"),
    [
        ("belief", "Answer: explicit"),
        ("belief", "Answer: explicit, 101"),
        ("belief", "Answer: explicit, 0.9"),
        ("belief", "Answer: explicit, implicit, 50"),
        ("belief", "Answer: 90"),
        ("label", "Answer: not humble"),
        ("label", "The comment is far from humble."),
        ("each-code", "No, I cannot help with that."),
        ("each-code", "Answer: yes or no"),
        ("code-list", "Answer:"),
        ("code-list", "Answer: 14"),
        ("code-list", "Answer: 2, none"),
        ("code-list", "Answer: 1-3"),
    ],
)
def test_no_label_is_guessed(form, reply):
    with pytest.raises(NoAnswer, match="unreadable"):
        QUESTIONS[form].read(reply)


@pytest.mark.parametrize("label", ["confidence", "Misc."])
def test_any_label_of_a_task_can_be_answered(label):
    (question,) = prompts(Task("tone", {label: "", "doubt": ""})).questions
    assert question.read(f"Answer: {label}").choices == (label,)


@given(st.sets(st.sampled_from(list(HUMILITY.codes))), st.text())
def test_a_written_answer_is_read_back_after_any_reasoning(codes, reasoning):
    question, codes = QUESTIONS["code-list"], HUMILITY.parse_codes(codes)
    line = question.write(Judgement(HUMILITY.label_of(codes), codes))
    assert question.read(f"{reasoning}.\n{line}").choices == codes


@given(st.lists(st.sampled_from(["</text>", "<thread>", "<|im_end|>", "\ud83d", "a", "\n"])).map("".join))
def test_a_text_cannot_leave_its_tags(text):
    message = as_data(text, text + "x").encode().decode()
    assert re.findall("<[^>]*>", message) == ["<thread>", "</thread>", "<text>", "</text>"]


@pytest.mark.parametrize(("ask", "calls"), [("label", 1), ("code-list", 1), ("each-code", 13)])
@pytest.mark.parametrize("wording", ["name", "description", "both"])
def test_the_forms(ask, calls, wording):
    questions = prompts(ask=ask, code_wording=wording).questions
    shown = "".join(question.instructions for question in questions)
    assert len(questions) == calls
    assert shown.count("name of") == (0 if wording == "description" else 13)
    assert shown.count("meaning of") == (0 if wording == "name" else 13)


def test_each_code_gets_three_examples_for_and_three_against():
    each = prompts(ask="each-code", few_shot=True)
    for question in each.questions:
        answers = [message["content"] for message in each.messages(question, "x")[2::2]]
        assert sorted(answers) == ["Answer: no"] * 3 + ["Answer: yes"] * 3


@pytest.mark.parametrize(
    ("task", "style", "shots"),
    [(SELF_BELIEF, {}, 9), (SELF_BELIEF, {"few_shot": False}, 0), (HUMILITY, {}, 0)],
)
def test_only_self_beliefs_are_few_shot_by_default(task, style, shots):
    chosen = prompts(task, **style)
    assert len(chosen.messages(chosen.questions[0], "x")) == 2 + 2 * shots


def test_examples_reason_when_the_model_must():
    chosen = prompts(SELF_BELIEF, chain_of_thought=True)
    system, _, example, *_ = chosen.messages(chosen.questions[0], "x")
    assert "First reason" in system["content"]
    assert example["content"].endswith("ability.\nAnswer: explicit, 95")


@pytest.mark.parametrize(
    ("task", "options", "calls"),
    [
        (SELF_BELIEF, {}, 2),
        (HUMILITY, {}, 3),
        (HUMILITY, {"ask": "each-code"}, 39),
        (HUMILITY, {"ask": "each-code", "refine": 2}, 195),
    ],
)
def test_a_dry_run_counts_the_calls(task, options, calls):
    texts = ["I am shy. It rains. I run.", "Nice day.", "Nice day.", "[deleted]", "Go on."]
    assert f"would get: {calls}," in plan(task, texts, **options)


def test_a_dry_run_shows_the_first_text_with_its_thread():
    shown = plan(HUMILITY, ["First.", "Second."], ["Why\x1b[2J?", ""], refine=1)
    assert "<thread>Why [2J?</thread>\n<text>First.</text>" in shown
    assert "Prompt 1 of 1" in shown and "critic" in shown and "Second." not in shown


def test_a_dry_run_of_label_counts_every_batch_and_writes_nothing(cli, tmp_path):
    posts, output = tmp_path / "posts.csv", tmp_path / "out.csv"
    posts.write_text("text\n" + "".join(f"I ran {number} miles.\n" for number in range(600)))
    done = cli("label", posts, "--model", "llm:m", "--dry-run", "--reply-cache", "off", "-o", output)
    assert "<text>I ran 0 miles.</text>" in done.stdout and "would get: 600," in done.stdout
    assert list(tmp_path.iterdir()) == [posts]


def test_a_dry_run_needs_a_language_model():
    with pytest.raises(UsageError, match="language models only"):
        dry_run(SELF_BELIEF, None, {}, print)


def test_templates_are_copied_out_and_edited(cli, tmp_path):
    assert cli("llm", "templates", "-o", tmp_path).exit_code == 0
    (tmp_path / "humility_RL.txt").write_bytes("\ufeffFor $$5: $code\r\n".encode())
    (tmp_path / "humility_examples.csv").write_text("text;codes\nWell, maybe.;rl\n;\n")
    shown = plan(HUMILITY, ["Hm."], templates=tmp_path, ask="each-code", few_shot=True)
    assert shown.count("For $5: Recogni") == shown.count("maybe.</text>\n\n[assistant]\nAnswer: yes") == 1
    again = cli("llm", "templates", "-o", tmp_path)
    assert again.exit_code == 1 and "--force" in again.stderr
    assert "maybe" in (tmp_path / "humility_examples.csv").read_text()


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("self_beleif.txt", "", "Did you mean 'self_belief.txt'"),
        ("system.txt", "$instruction", r"system.txt .*It can use \$instructions"),
        ("feedback.txt", "$5", r"Write \$\$"),
        ("self_belief_examples.csv", "text,label\nI am.,explict\n", "line 2.*Did you mean 'explicit'"),
        ("self_belief_examples.csv", "text\nI am.\n", "Add the column 'label'"),
        ("self_belief_examples.csv", "text,label\nWell, I am.,none\n", "too many cells"),
        ("notes.md", "", "holds no template"),
    ],
)
def test_mistakes_in_templates_are_named(tmp_path, file, content, message):
    (tmp_path / file).write_text(content)
    with pytest.raises(LingrulesError, match=message):
        plan(SELF_BELIEF, [], templates=tmp_path)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ask": "each-code"}, "no codes"),
        ({"ask": "each_code"}, "Did you mean 'each-code'"),
        ({"top_p": 2}, "top_p"),
        ({"temprature": 1}, "Did you mean 'temperature'"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(UsageError, match=message):
        registry.load(SELF_BELIEF, "llm:m", **options)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("lingrules.errors.find_spec", lambda _: None)
    with pytest.raises(LingrulesError, match=r"pip install .*\[llm\]"):
        registry.load(SELF_BELIEF, "llm:m")
