"""The labeller and its commands, against a stub server."""

import json
import pickle
import threading
import time
import traceback
from pathlib import Path

import pandas as pd
import pytest

from lingrules import registry
from lingrules.core import Prediction
from lingrules.errors import LingrulesError, UsageError
from lingrules.models.labelling import label_texts
from lingrules.run.dry_run import dry_run
from lingrules.tasks import HUMILITY, SELF_BELIEF

pytestmark = [pytest.mark.extra, pytest.mark.filterwarnings("ignore:No answer")]
KEY = "sk-made-up-for-this-test"
FAILED = Prediction(None, "model_error")


def completion(text, finish="stop", read=10, **fields):
    return {"message": {"content": text, **fields}, "finish_reason": finish, "read": read}


def error(status, message="no", **fields):
    return status, json.dumps({"error": {"message": message, **fields}})


def numbered(count):
    return [f"Text {number}." for number in range(count)]


def test_self_beliefs_are_asked_by_sentence(server):
    server.answer = lambda turns: "Answer: explicit, 80" if "shy" in turns[-1] else "Answer: none, 10"
    first, second, third = server.load(SELF_BELIEF).predict(["I ran. It rains. I am shy.", "I ran.", "Go."])
    assert (first.label, first.probs) == ("explicit", {"explicit": 0.8, "implicit": 0.1, "none": 0.1})
    assert [sentence.start for sentence in first.sentences] == [0, 17]
    assert second.probs == {"explicit": 0.33, "implicit": 0.33, "none": 0.34}
    assert third.label == "none" and len(server.requests) == 2


def test_a_sentence_without_an_answer_costs_only_its_own_text(server):
    answers = {"I sigh.": "Hm.", "I am shy.": "explicit, 80", "I ran.": "none, 90"}
    server.answer = lambda turns: next(answer for text, answer in answers.items() if text in turns[-1])
    found = server.load(SELF_BELIEF).predict(["I sigh. I am shy.", "I ran.", "I am shy."])
    assert [prediction.label for prediction in found] == [None, "none", "explicit"]


@pytest.mark.parametrize(
    ("ask", "answer", "expected"),
    [
        ("label", lambda _: "<think>Answer: humble</think>arrogant", Prediction("arrogant")),
        ("code-list", lambda _: "11, 4", Prediction("neutral", codes=("RL", "AH"))),
        (
            "each-code",
            lambda t: "yes" if "Mystery" in t[0].title() else "no",
            Prediction("humble", codes=("EM",)),
        ),
        ("each-code", lambda t: "hm" if "Mystery" in t[0].title() else "no", FAILED),
    ],
)
def test_humility_is_asked_with_its_thread(server, ask, answer, expected):
    server.answer = answer
    (found,) = label_texts(server.load(ask=ask), ["Who knows."], contexts=["Why?"])
    assert found._replace(words=0) == expected
    assert server.requests[0]["messages"][-1]["content"] == "<thread>Why?</thread>\n<text>Who knows.</text>"


def test_refining_takes_the_last_answer(server):
    server.answer = lambda turns: {2: "Answer: 1", 6: "Answer: 2", 10: "Answer: 3"}.get(len(turns), "Wrong.")
    assert server.load(refine=2).predict(["Hm."])[0].codes == ("EM",)
    assert len(server.requests) == 5


def test_a_rerun_costs_nothing_but_other_settings_do(server):
    first = server.load().predict(numbered(3))
    assert server.load().predict(numbered(3)) == first and len(server.requests) == 3
    plan = dry_run(HUMILITY, "llm:m", {"base_url": server.url}, lambda model: model.predict(numbered(5)))
    assert "would get: 2," in plan and "cache: 3." in plan and len(server.requests) == 3
    server.load(temperature=0.5, top_p=0.9, reply_tokens=7).predict(numbered(1))
    assert [server.requests[-1][name] for name in ("temperature", "top_p", "max_tokens")] == [0.5, 0.9, 7]
    server.load(reply_cache="off").predict(numbered(1))
    assert len(server.requests) == 5 and not Path("off").exists()


def test_a_file_that_is_no_cache_is_left_alone(server):
    Path("data.csv").write_text("text\n" * 100)
    with pytest.raises(LingrulesError, match="--reply-cache"):
        server.load(reply_cache="data.csv").predict(["Hm."])
    assert Path("data.csv").read_text() == "text\n" * 100 and not server.requests


def test_calls_run_side_by_side_up_to_the_bound(server):
    together, running, counts = threading.Barrier(3), set(), []

    def answer(turns):
        running.add(turns[-1])
        counts.append(len(running))
        together.wait(20)
        running.remove(turns[-1])
        return str(int(turns[-1][11]) + 1)

    server.answer = answer
    found = server.load(concurrency=3).predict(numbered(9))
    assert [prediction.codes[0] for prediction in found] == list(HUMILITY.codes)[:9] and max(counts) == 3


def test_rate_limits_and_server_errors_are_retried(server):
    answers = iter([error(429), error(500), "Answer: 4"])
    server.answer = lambda _: next(answers)
    assert server.load().predict(["Hm."])[0].codes == ("RL",)


def test_a_time_out_is_retried_and_not_cached(server):
    server.answer = lambda _: time.sleep(2) or "Answer: 1"
    with pytest.warns(UserWarning, match="time-out"):
        assert server.load(request_timeout=0.5, retries=1).predict(["Hm."]) == [FAILED]
    assert len(server.requests) == 2
    server.answer = lambda _: "Answer: 4"
    assert server.load().predict(["Hm."])[0].codes == ("RL",)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("Purple monkey \ud83d", "unreadable reply"),
        (" ", "empty reply"),
        (completion(None), "empty reply"),
        (completion("Answer: 1", "length"), "cut-off reply"),
        (completion("Answer: 1", "content_filter"), "filtered reply"),
        (completion(["Answer: 1"]), "malformed response"),
        ((200, "<html>"), "malformed response"),
        ((200, '{"choices": []}'), "malformed response"),
        ((200, "[]"), "malformed response"),
        ((None, ""), "lost connection"),
        (completion("Answer: 1", "error"), "unfinished reply"),
        (error(200), "unfinished reply"),
        (completion(None, refusal="I cannot."), "refusal"),
        (completion([{"type": "refusal", "refusal": "I cannot."}]), "refusal"),
        (error(400), "HTTP 400"),
        (error(403), "HTTP 403"),
        (error(429), "HTTP 429"),
        ((500, "oops"), "HTTP 500"),
    ],
)
def test_a_fault_costs_one_text_and_is_reported_once(server, caplog, fault, reason):
    caplog.set_level("INFO", "lingrules")
    server.answer = lambda turns: fault if "Bad" in turns[-1] else "Answer: 4"
    labeller = server.load(retries=0, concurrency=1)
    with pytest.warns(UserWarning, match=reason) as caught:
        found = labeller.predict(["Good.", "Bad."]) + labeller.predict(["Bad too.", "Good."])
    assert [prediction.status for prediction in found] == ["ok", "model_error", "model_error", "ok"]
    assert len([warning for warning in caught if warning.category is UserWarning]) == 1
    del labeller
    (notice,) = caplog.messages
    assert "1 from the cache" in notice and notice.endswith(f"No answer: {reason} (2).")


@pytest.mark.parametrize(
    ("fault", "message", "calls"),
    [
        (error(401, f"Wrong key {KEY}"), "Set OPENAI_API_KEY", 1),
        (error(404, f"No model for {KEY}"), "model's name", 1),
        (error(429, code="insufficient_quota"), "no credit", 1),
        ((307, ""), "redirects", 1),
        ((None, ""), "Cannot reach", 1),
        (error(403, f"{KEY} is barred"), "20 failed calls in a row.*is barred", 20),
        (completion("", "error"), "20 failed calls in a row", 20),
        (error(500, KEY), "20 failed calls in a row", 20),
    ],
)
def test_a_fault_that_every_call_would_meet_stops_the_run(server, fault, message, calls):
    server.answer = lambda _: fault
    with pytest.raises(LingrulesError, match=message) as caught:
        server.load(concurrency=1, retries=0).predict(numbered(50))
    assert len(server.requests) == calls
    assert KEY not in "".join(traceback.format_exception(caught.value))


def test_flagged_texts_fail_alone_however_many_and_the_reason_shows(server):
    flagged = error(403, "Input was flagged", metadata={"reasons": ["harassment"]})
    server.answer = lambda turns: flagged if "Text" in turns[-1] else "Answer: 4"
    with pytest.warns(UserWarning, match=r"HTTP 403.*Input was flagged \(harassment\)"):
        *failed, last = server.load(concurrency=1).predict([*numbered(25), "Hm."])
    assert failed == [FAILED] * 25 and last.codes == ("RL",)


@pytest.mark.parametrize("finish", ["error", "abort", "length", "content_filter"])
def test_an_unfinished_reply_is_asked_again_even_if_an_old_cache_holds_it(server, finish):
    server.answer = lambda _: completion("Answer: 1", finish)
    labeller = server.load()
    key = labeller.chat.key(labeller.prompts.messages(labeller.prompts.questions[0], "Hm."))
    assert labeller.predict(["Hm."]) == [FAILED] and labeller.chat.cache.get(key) is None
    labeller.chat.cache.put(key, "Answer: 1", finish)
    server.answer = lambda _: "Answer: 4"
    assert labeller.predict(["Hm."])[0].codes == ("RL",)


def test_a_reply_of_thoughts_alone_is_asked_again(server):
    server.answer = lambda _: "<think>Answer: 1</think>"
    with pytest.warns(UserWarning, match="thought, and gave no answer"):
        assert server.load().predict(["Hm."]) == [FAILED]
    server.answer = lambda _: "<think>Answer: 1</think>Answer: 4"
    assert [server.load().predict(["Hm."])[0].codes for _ in range(2)] == [("RL",)] * 2
    assert len(server.requests) == 2


def test_content_may_be_a_list_of_parts(server):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Answer: 1"}]}
    parts = [thinking, {"type": "text", "text": "Answer: "}, {"type": "text", "text": "4"}]
    server.answer = lambda _: completion(parts, None)
    assert server.load().predict(["Hm."])[0].codes == ("RL",)


def test_settings_that_a_reasoning_model_refuses_are_renamed_or_left_out(server):
    def answer(_):
        for name, code in (("max_tokens", "unsupported_parameter"), ("temperature", "unsupported_value")):
            if name in server.requests[-1]:
                return error(400, param=name, code=code)
        return "Answer: 4"

    server.answer = answer
    with pytest.warns(UserWarning, match="refuses the temperature 0"):
        found = server.load(reply_tokens=900, concurrency=1).predict(numbered(3))
    assert [prediction.codes for prediction in found] == [("RL",)] * 3
    assert len(server.requests) == 5 and server.requests[-1]["max_completion_tokens"] == 900
    assert server.load(reply_tokens=900).predict(numbered(3)) == found and len(server.requests) == 5


@pytest.mark.parametrize("name", ["temperature", "top_p"])
def test_any_parameter_that_a_refusal_names_is_left_out(server, name):
    refusal = error(400, f"`{name}` is deprecated for this model.")
    server.answer = lambda _: refusal if name in server.requests[-1] else "Answer: 4"
    with pytest.warns(UserWarning, match=name):
        assert server.load(top_p=0.5).predict(["Hm."])[0].codes == ("RL",)


def test_a_prompt_that_the_server_cut_gives_no_label(server):
    server.answer = lambda turns: completion("Answer: 4", read=min(2048, len("".join(turns)) // 4))
    texts = ["Who knows? " * 200, "Who knows? " * 2000]
    with pytest.warns(UserWarning, match="cut-off prompt.*2,048 tokens.*OLLAMA_CONTEXT_LENGTH"):
        assert [found.status for found in server.load().predict(texts)] == ["ok", "model_error"]
    server.answer = lambda turns: completion("Answer: 4", read=len("".join(turns)) // 4)
    assert [found.status for found in server.load().predict(texts)] == ["ok", "ok"]


def test_the_key_is_sent_and_kept_nowhere(server, tmp_path, caplog):
    caplog.set_level("DEBUG")
    server.answer = lambda _: f"You sent {KEY}.\nAnswer: 4"
    labeller = server.load()
    found = labeller.predict(["Hm."])
    labeller.save(tmp_path / "model")
    assert server.requests[0]["key"] == f"Bearer {KEY}"
    files = [path.read_bytes() for path in tmp_path.rglob("*.*")]
    kept = b"".join([*files, pickle.dumps(labeller), f"{labeller.describe()}{caplog.text}".encode()])
    assert b"You sent" in kept and KEY.encode() not in kept
    assert pickle.loads(pickle.dumps(labeller)).predict(["Hm?"]) == found


def test_a_local_server_needs_no_key_and_no_proxy(server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", server.url.removesuffix("/v1"))
    monkeypatch.setattr(server.RequestHandlerClass, "log_request", lambda self, *_: paths.append(self.path))
    paths = []
    assert server.load().predict(["Hm."])[0].label == "humble"
    assert paths == ["/v1/chat/completions"]  # a proxy is sent the whole address


@pytest.mark.parametrize(
    "url", [None, "{host}", "http://me:secret@{host}", "http://{host}?key=secret", "http://["]
)
def test_the_endpoint_must_be_named(server, monkeypatch, url):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    with pytest.raises(UsageError, match="--base-url") as caught:
        registry.load(HUMILITY, "llm:m", base_url=url and url.format(host=server.url.removeprefix("http://")))
    assert "secret" not in str(caught.value)


def test_a_saved_folder_holds_the_prompts_but_no_endpoint(server, tmp_path):
    labeller, folder = server.load(ask="label", few_shot=True), tmp_path / "model"
    labeller.save(folder)
    assert not any("127.0.0.1" in path.read_text() for path in folder.iterdir())
    with pytest.raises(UsageError, match="--base-url"):
        registry.load(HUMILITY, folder)
    assert registry.load(HUMILITY, folder, base_url=server.url).describe() == labeller.describe()
    (folder / "reply.txt").write_text("Be brief: $answer")
    assert (
        registry.load(HUMILITY, folder, base_url=server.url).describe()["hash"] != labeller.describe()["hash"]
    )
    (folder / "reply.txt").unlink()
    with pytest.raises(LingrulesError, match="damaged .*reply.txt"):
        registry.load(HUMILITY, folder, base_url=server.url)


def test_the_samples_of_format_1_still_open(server):
    samples = Path(__file__).parents[1] / "samples"
    server.answer = lambda turns: "yes" if turns[0].startswith("Does the writer admit") else "no"
    labeller = registry.load(HUMILITY, samples / "llm_model", base_url=server.url)
    assert labeller.predict(["Hm."]) == [Prediction("humble", codes=("RL",))]
    Path("replies").write_bytes((samples / "llm_replies.sqlite").read_bytes())
    assert server.load(reply_cache="replies").chat.cache.get("0" * 64) == ("Answer: 4", "stop")


def test_optimising_keeps_the_best_draft(server, cli):
    rows = [(f"Perhaps {n}.", "humble", "RL") for n in range(6)] + [
        (f"Fact {n}.", "neutral", "") for n in range(6)
    ]
    pd.DataFrame(rows, columns=["text", "label", "codes"]).to_csv("train.csv", index=False)

    def answer(turns):
        if "<right>" in turns[0]:
            return (
                "Hedges are missed."
                if len(turns) == 1
                else "Spot $hedges."
                if "draft 2" in turns[2]
                else "Eh."
            )
        return "yes" if turns[0].startswith("Spot $hedges.") and "Perhaps" in turns[-1] else "no"

    server.answer = answer
    call = [
        "llm",
        "optimise",
        "train.csv",
        "--task",
        "humility",
        *server.flags,
        "--ask",
        "each-code",
        "-o",
        "best",
    ]
    refused = cli(*call)
    assert refused.exit_code == 1 and "humility_APB.txt needs two texts" in refused.stderr
    assert not server.requests and not Path("best").exists()
    done = cli(*call, "--code", "rl", "--rounds", 2)
    assert "at the start: 0.50" in done.stderr and "round 1: 1.00 (drafts: 0.50, 1.00, 0.50)" in done.stderr
    best = registry.load(HUMILITY, "best", base_url=server.url)
    assert [prediction.codes for prediction in best.predict(["Perhaps so.", "No."])] == [("RL",), ()]
    assert best.trained_on(["Perhaps 1.", "Perhaps so."]) == [True, False]
    assert "--force" in cli(*call, "--code", "RL").stderr
    assert "not a model folder" in cli(*call, "-o", ".", "--force").stderr
    assert cli(*call, "--ask", "label", "--rounds", 1, "--force").exit_code == 0
    assert not Path("best", "humility_RL.txt").exists()


def test_generated_examples_are_marked_as_synthetic(server, cli):
    replies = iter(
        ["<text>You dolt.</text>", "I can't write that.", "<text>you dolt.</text>", "<text>Oaf!</text>"]
    )
    server.answer = lambda _: next(replies)
    done = cli(
        "llm", "generate", *server.flags, "--code", "AH", "--count", 4, "--concurrency", 1, "-o", "new.csv"
    )
    assert pd.read_csv("new.csv").drop(columns="id").to_dict("records") == [
        {"text": text, "label": "arrogant", "codes": "AH", "synthetic": True, "model": "llm:m"}
        for text in ("You dolt.", "Oaf!")
    ]
    assert "2 of 4" in done.stderr and "Tokens: 40 in, 8 out." in done.stderr
    assert len(server.requests[0]["messages"]) == 8 and server.requests[0]["temperature"] == 1


def test_its_labels_feed_train_and_it_is_benchmarked(server, cli):
    texts = [f"{start} about topic {n}." for n in range(10) for start in ("Maybe I err", "You fool", "News")]
    pd.DataFrame({"text": [*texts, "Garbled."]}).to_csv("posts.csv", index=False)
    server.answer = lambda turns: {"M": "4", "Y": "11", "N": "none"}.get(turns[-1][6], "?")
    done = cli("label", "posts.csv", "--task", "humility", *server.flags, "-o", "labelled.csv")
    assert done.stderr.count("Tokens: 310 in, 62 out. No answer: unreadable reply (1).") == 1
    data = [
        "labelled.csv",
        "--task",
        "humility",
        "--label-column",
        "humility",
        "--codes-column",
        "humility_codes",
    ]
    assert cli("train", *data, "--model", "tfidf", "-o", "student").exit_code == 0
    assert registry.load(HUMILITY, "student").predict(["You fool"])[0].codes == ("AH",)
    table = cli("benchmark", *data, *server.flags, "--model", "rules")
    assert table.exit_code == 0 and "llm:m" in table.stdout


def test_a_saved_pipeline_does_not_choose_the_endpoint(server, monkeypatch):
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("intellectual_humility", config={"model": "llm:m", "options": {"base_url": server.url}})
    nlp.to_disk("pipeline")
    with pytest.raises(UsageError, match="LINGRULES_BASE_URL"):
        spacy.load("pipeline")
    monkeypatch.setenv("LINGRULES_BASE_URL", server.url)
    assert spacy.load("pipeline")("I may be wrong.")._.humility_codes == ["RL"]
