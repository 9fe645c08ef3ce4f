"""Serves the page on 127.0.0.1, and answers no other origin."""

import base64
import contextlib
import hashlib
import json
import os
import re
import socket
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from lingrules.errors import LingrulesError
from lingrules.play.panels import Panels
from lingrules.text.cleaning import repair

MOST_BYTES = 32_000
_MOST_DISCARDED = 8_000_000
_ROUTES: dict[str, tuple[Callable[..., str], tuple[str, ...]]] = {
    "/labels": (Panels.labels, ("text",)),
    "/changes": (Panels.changes, ("text", "rules")),
}


class Server(ThreadingTCPServer):
    """Each connection has a thread, since browsers hold idle ones open. The models take turns."""

    daemon_threads = True
    allow_reuse_address = os.name == "posix"  # on Windows, it would let two servers share a port

    def __init__(self, port: int, panels: Panels) -> None:
        self.panels, self.turn = panels, threading.Lock()
        self.page = panels.page()
        self.policy = _policy(self.page)
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise LingrulesError(
                f"Cannot listen on port {port}: {error.strerror}. Give another, or `--port 0` for any."
            ) from error
        port = self.server_address[1]
        self.url = f"http://127.0.0.1:{port}/"
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}


def _policy(page: str) -> str:
    """Lets the page run its own script and style, and talk to this server. It can load nothing."""
    allowed = [
        f"{tag}-src 'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"
        for tag, content in re.findall(r"<(script|style)>(.*?)</\1>", page, re.DOTALL)
    ]
    denied = [f"{name} 'none'" for name in ("default-src", "base-uri", "form-action", "frame-ancestors")]
    return "; ".join([*denied, *allowed, "connect-src 'self'", "img-src data:"])


class _Refusal(Exception):
    """Its arguments are a status and a message."""


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 20

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""

    def do_GET(self) -> None:
        self._answer(self._page)

    def do_POST(self) -> None:
        self._answer(self._panel)

    def _answer(self, make: Callable[[], str]) -> None:
        try:
            self._check_origin()
            html = make()
        except _Refusal as refusal:
            status, message = refusal.args
            self._send(status, message, kind="text/plain")
            self._discard_body()
        except TimeoutError:
            raise
        except Exception:
            message = "lingrules failed on this input. The terminal has the details."
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, message, kind="text/plain")
            raise
        else:
            self._send(HTTPStatus.OK, html)

    def _check_origin(self) -> None:
        """Host gives away a foreign name that resolves to this computer, and Origin another site's script."""
        host = self.headers["Host"]
        origins = [f"http://{host}", None] if self.command == "GET" else [f"http://{host}"]
        if host not in self.server.hosts or self.headers["Origin"] not in origins:
            raise _Refusal(HTTPStatus.FORBIDDEN, f"This server answers only its own page, {self.server.url}")

    def _page(self) -> str:
        if self.path.partition("?")[0] != "/":
            raise _Refusal(HTTPStatus.NOT_FOUND, f"There is only one page, {self.server.url}")
        return self.server.page

    def _panel(self) -> str:
        if self.path not in _ROUTES:
            raise _Refusal(HTTPStatus.NOT_FOUND, f"Post to {' or '.join(_ROUTES)}.")
        panel, names = _ROUTES[self.path]
        try:
            fields = json.loads(self._body())
            task, texts = self.server.panels.tasks[fields["task"]], [fields[name] for name in names]
            if not all(isinstance(text, str) for text in texts):
                raise TypeError
        except (ValueError, KeyError, TypeError, RecursionError):
            wanted = f"a known task, and {' and '.join(names)} as strings"
            raise _Refusal(HTTPStatus.BAD_REQUEST, f"Send a JSON object with {wanted}.") from None
        with self.server.turn:
            return panel(self.server.panels, task, *map(repair, texts))

    def _body(self) -> bytes:
        if self.headers.get_content_type() != "application/json":
            raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "Send application/json.")
        if not (length := self.headers.get("Content-Length", "")).isdecimal():
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, "Send a Content-Length.")
        if int(length) > MOST_BYTES:
            raise _Refusal(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"This page takes up to {MOST_BYTES:,} bytes. Shorten the text, or use the command line.",
            )
        return self.rfile.read(int(length))

    def _discard_body(self) -> None:
        """Closing on unread data would reset the connection, and the browser would lose the reply."""
        with contextlib.suppress(OSError):
            self.connection.shutdown(socket.SHUT_WR)
            self.rfile.read(_MOST_DISCARDED)

    def _send(self, status: HTTPStatus, content: str, kind: str = "text/html") -> None:
        body = content.encode(errors="replace")
        self.send_response(status)
        for name, value in {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": self.server.policy,
            "Cross-Origin-Resource-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
