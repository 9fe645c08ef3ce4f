import json
import socket
import time
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from lingrules.play import panels
from lingrules.play.server import MOST_BYTES, Server

BODY = json.dumps({"task": "humility", "text": "I could be wrong."})


def ask(server, method="POST", path="/labels", body=BODY, headers=()):
    """Send what the page would, to the test's own server. A header of None is left out."""
    port = server.server_address[1]
    own = {"Host": "127.0.0.1:PORT", "Origin": "http://127.0.0.1:PORT", "Content-Type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.putrequest(method, path, skip_host=True)
        for name, value in (own | {"Content-Length": str(len(body))} | dict(headers)).items():
            if value is not None:
                connection.putheader(name, value.replace("PORT", str(port)))
        connection.endheaders(body.encode())
        reply = connection.getresponse()
        return reply.status, reply.read().decode(), reply.headers


def test_it_listens_on_the_loopback_address_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_page_comes_with_a_strict_policy(server):
    status, page, headers = ask(server, "GET", "/", "", {"Origin": None})
    assert status == 200 and "lingrules play" in page
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "http" not in policy
    assert "Access-Control-Allow-Origin" not in headers


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({}, 200),
        ({"headers": {"Host": "localhost:PORT", "Origin": "http://localhost:PORT"}}, 200),
        ({"headers": {"Content-Type": "application/json; charset=utf-8"}}, 200),
        ({"body": '{"task": "humility", "text": "half \\ud83d \\u0000"}'}, 200),
        ({"path": "/changes", "body": '{"task": "humility", "text": "", "rules": "\\ud83d\\u0001"}'}, 200),
        ({"headers": {"Host": "other.test:PORT", "Origin": "http://other.test:PORT"}}, 403),
        ({"headers": {"Host": None}}, 403),
        ({"headers": {"Origin": "http://other.test"}}, 403),
        ({"headers": {"Origin": "http://127.0.0.1:1"}}, 403),
        ({"headers": {"Origin": "null"}}, 403),
        ({"headers": {"Origin": None}}, 403),
        ({"method": "GET", "path": "/", "headers": {"Host": "other.test:PORT", "Origin": None}}, 403),
        ({"method": "GET", "path": "/", "headers": {"Origin": "http://other.test"}}, 403),
        ({"method": "GET", "path": "/play.js"}, 404),
        ({"path": "/"}, 404),
        ({"method": "OPTIONS", "body": ""}, 501),
        ({"headers": {"Content-Type": "text/plain"}}, 415),
        ({"headers": {"Content-Length": None}}, 411),
        ({"headers": {"Content-Length": "-1"}}, 411),
        ({"body": " " * (MOST_BYTES + 1)}, 413),
        ({"body": " " * 3_000_000}, 413),
        ({"body": "{"}, 400),
        ({"body": "[]"}, 400),
        ({"body": "[" * 20_000}, 400),
        ({"body": '{"task": "mood", "text": ""}'}, 400),
        ({"body": '{"task": "humility", "text": 7}'}, 400),
        ({"path": "/changes"}, 400),
    ],
)
def test_it_answers_only_what_its_own_page_would_send(server, request_, status):
    assert ask(server, **request_)[0] == status


def test_an_idle_connection_holds_nobody_up(server):
    with socket.create_connection(server.server_address) as idle:
        assert ask(server)[0] == 200
        idle.setblocking(False)
        with pytest.raises(BlockingIOError):  # it is still open, so the answer did not wait for its end
            idle.recv(1)


def test_the_models_serve_one_request_at_a_time(server, monkeypatch):
    events = []

    def slow_render(*_, **__):
        events.append("in")
        time.sleep(0.05)
        events.append("out")
        return ""

    monkeypatch.setattr(panels, "_render", slow_render)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(ask, [server] * 4))
    assert events == ["in", "out"] * 4


def test_a_fault_is_reported_and_the_server_goes_on(server, monkeypatch):
    monkeypatch.setattr(server, "handle_error", lambda *_: None)
    with monkeypatch.context() as patch:
        patch.setattr(panels, "_render", None)
        assert ask(server)[0] == 500
    assert ask(server)[0] == 200


@pytest.mark.parametrize("flags", [[], ["--open"]])
def test_the_command_prints_its_address_and_stops_on_ctrl_c(cli, monkeypatch, flags):
    urls, opened = [], []

    def interrupt(server):
        urls.append(f"http://127.0.0.1:{server.socket.getsockname()[1]}/")
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", interrupt)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = cli("play", "--port", 0, *flags)
    assert (result.exit_code, result.stdout.split()) == (0, urls)
    assert opened == (urls if flags else [])


def test_a_busy_port_names_the_fix(cli, server):
    result = cli("play", "--port", server.server_address[1])
    assert result.exit_code == 1 and "--port 0" in result.stderr


def test_a_folder_without_a_model_is_refused_before_serving(cli, tmp_path):
    result = cli("play", "--port", 0, "--model", tmp_path)
    assert result.exit_code == 1 and "model.json" in result.stderr
