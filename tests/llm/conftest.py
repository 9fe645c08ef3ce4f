"""A scripted chat server on this machine."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lingrules import registry
from lingrules.llm.chat import report_usage
from lingrules.tasks import HUMILITY


def body_of(answer):
    choice = {"message": {"content": answer}, "finish_reason": "stop"} if isinstance(answer, str) else answer
    usage = {"prompt_tokens": choice.get("read", 10), "completion_tokens": 2}
    return json.dumps({"choices": [choice], "usage": usage})


class Stub(BaseHTTPRequestHandler):
    """Replies with what the server's `answer` gives: a text, a choice, or a status and a body."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"key": self.headers["Authorization"]})
        answer = self.server.answer([message["content"] for message in request["messages"]])
        status, body = answer if isinstance(answer, tuple) else (200, body_of(answer))
        if status is None:
            return
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.send_header("Location", f"{self.server.url}/elsewhere")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    pytest.importorskip("openai")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-for-this-test")
    monkeypatch.setattr("lingrules.llm.cache.user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), Stub) as stub:
        stub.requests, stub.answer = [], lambda _: "Answer: 4"
        stub.url = f"http://127.0.0.1:{stub.server_port}/v1"
        stub.load = lambda task=HUMILITY, **options: registry.load(
            task, "llm:m", base_url=stub.url, **options
        )
        stub.flags = ["--model", "llm:m", "--base-url", stub.url]
        threading.Thread(target=stub.serve_forever, args=[0.01]).start()
        yield stub
        stub.shutdown()
    report_usage()
