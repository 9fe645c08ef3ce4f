"""Calls to a chat model behind an OpenAI-compatible endpoint: cached, retried, counted and bounded."""

from __future__ import annotations

import logging
import os
import re
import threading
import warnings
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import PathLike
from typing import Any, TypeVar
from urllib.parse import urlsplit

from lingrules.errors import LingrulesError, UsageError, require_extra
from lingrules.models.llm.cache import ReplyCache
from lingrules.models.storage import digest
from lingrules.text.cleaning import repair

Messages = list[dict[str, str]]
Item = TypeVar("Item")
Result = TypeVar("Result")

KEY_VARIABLE = "OPENAI_API_KEY"
_SHORTEST_SECRET = 8  # a shorter key is a local server's dummy, and may be an ordinary word
_MOST_FAILURES_IN_A_ROW = 20
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1")
_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_REPORTS: list[weakref.finalize] = []
logger = logging.getLogger(__name__)


class NoAnswer(Exception):
    """One call gave nothing usable, and the run goes on. Its arguments are the reason and a hint."""


@dataclass(frozen=True, kw_only=True)
class Connection:
    """Where and how requests are sent. None of it is saved with a model."""

    base_url: str | None = None
    concurrency: int = 4
    request_timeout: float = 120
    retries: int = 4
    reply_cache: str | PathLike[str] | None = None
    dry_run: bool = False  # count the requests, and send none

    def check(self) -> None:
        """Fail unless a request could be sent."""
        require_extra("llm")
        if self.concurrency < 1 or self.retries < 0 or not self.request_timeout > 0:
            raise UsageError("Give a concurrency and a request timeout above 0, and 0 or more retries.")
        try:
            url = urlsplit(self.base_url or "")
            valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
        except ValueError:
            valid = False
        if not valid or re.search(r"[@?#\s]", self.base_url or ""):
            raise UsageError(
                "Name the server that may receive your texts with --base-url (in Python, base_url=; "
                "for a saved pipeline, the variable LINGRULES_BASE_URL), such as "
                "http://127.0.0.1:8080/v1. There is no default. The address can hold no password or query: "
                f"put a key in {KEY_VARIABLE}."
            )


class Chat:
    """One model at one endpoint. Its usage is reported once, when it is dropped or by `report_usage`."""

    def __init__(self, connection: Connection, request: dict[str, Any]) -> None:
        self.connection, self.request = connection, request
        self.url = (connection.base_url or "").rstrip("/")
        self.cache = ReplyCache(connection.reply_cache)
        self.usage: Counter[str] = Counter()
        self.failures: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._client: Any = None
        self._failures_in_a_row = 0
        self._stop: BaseException | None = None
        _REPORTS.append(weakref.finalize(self, _report, request["model"], self.usage, self.failures))

    def __reduce__(self) -> tuple[Any, ...]:
        return Chat, (self.connection, self.request)  # leaves out the client, which holds the key

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result | None]:
        """Do work that makes calls, a few items at a time. None stands for an item that got no answer."""

        def attempt(item: Item) -> Result | NoAnswer:
            try:
                return work(item)
            except NoAnswer as failure:
                return failure.with_traceback(None)  # a traceback would keep this chat alive
            except BaseException as error:
                self._stop = error
                raise

        self._stop = None
        with ThreadPoolExecutor(self.connection.concurrency) as pool:
            try:
                results = list(pool.map(attempt, items))
            except KeyboardInterrupt as interrupt:
                self._stop = interrupt
                raise
        for failure in (result for result in results if isinstance(result, NoAnswer)):
            reason, hint = failure.args
            self.failures[reason] += 1
            if self.failures[reason] == 1:
                warnings.warn(f"No answer from {self.request['model']}: {reason}. {hint}", stacklevel=2)
        return [None if isinstance(result, NoAnswer) else result for result in results]

    def reply(self, messages: Messages) -> str:
        """The model's whole reply, without any thinking that precedes it."""
        if self._stop:
            raise self._stop
        text, finish = self._fetch(messages)
        self._failures_in_a_row = 0
        if finish == "length":
            raise NoAnswer("cut-off reply", "Raise --reply-tokens, or the server's own limit.")
        if finish == "content_filter":
            raise NoAnswer("filtered reply", "The server's content filter withheld it.")
        if not (text := _THINKING.sub("", text).strip()):
            raise NoAnswer("empty reply", "Check that this is a chat model.")
        return text

    def key(self, messages: Messages) -> str:
        return digest([self.url, self.request, messages])

    def _fetch(self, messages: Messages) -> tuple[str, str]:
        key = self.key(messages)
        if found := self.cache.get(key):
            self._count(cached=1)
        else:
            found = self._send(messages)
            self.cache.put(key, *found)
        return found

    def _send(self, messages: Messages) -> tuple[str, str]:
        import openai

        client = self._connect()
        try:
            response = client.chat.completions.create(messages=messages, **self.request)
            choice = response.choices[0]
            text = _without_key(repair(choice.message.content or ""))
            finish = str(choice.finish_reason)
        except openai.APIStatusError as error:
            failure: Exception = self._refusal(error)
        except openai.APITimeoutError:
            failure = NoAnswer("time-out", "Raise --request-timeout, or lower --concurrency.")
        except openai.APIConnectionError as error:
            cause = _without_key(str(error.__cause__ or error)).rstrip(".")
            failure = NoAnswer("lost connection", f"{cause}. Check --base-url, and that the server runs.")
            if not self.usage["calls"]:
                failure = LingrulesError(f"Cannot reach {self.url}: {failure.args[1]}")
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
            failure = NoAnswer("malformed response", "Check that --base-url names an OpenAI-compatible API.")
        else:
            tokens = {
                name: getattr(response.usage, f"{name}_tokens", None) for name in ("prompt", "completion")
            }
            counted = {name: count for name, count in tokens.items() if isinstance(count, int)}
            self._count(calls=1, uncounted=len(counted) < len(tokens), **counted)
            return text, finish
        # Raised out here, so that no chained error carries the request's headers.
        self._failures_in_a_row += 1
        if isinstance(failure, NoAnswer) and self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            raise LingrulesError(
                f"Stopped after {_MOST_FAILURES_IN_A_ROW} failed calls in a row to {self.url}. "
                f"The last: {failure.args[0]}. {failure.args[1]}"
            )
        raise failure

    def _refusal(self, error: Any) -> Exception:
        """What an HTTP error means: the end of the run if every call would meet it, else of this call."""
        status = error.status_code
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        detail = f"The server said: {_without_key(str(said))[:200]!r}."
        if status < 400:
            fix = "It redirects, and texts go only where you said. Give the final address as --base-url."
        elif status in (401, 403):
            fix = f"Set {KEY_VARIABLE} to a key that it accepts."  # its own words may quote part of the key
        elif status in (404, 405):
            fix = f"Check the model's name, and --base-url, which usually ends in /v1. {detail}"
        elif status == 402 or error.code == "insufficient_quota":
            fix = f"The account has no credit left. {detail}"
        else:
            return NoAnswer(f"HTTP {status}", detail)
        return LingrulesError(f"{self.url} refused the request (HTTP {status}). {fix}")

    def _connect(self) -> Any:
        import openai

        with self._lock:
            if self._client is None:
                if not re.fullmatch(r"[!-~]*", _key()):
                    raise LingrulesError(f"{KEY_VARIABLE} holds a space or an odd character. Set it again.")
                is_local = _LOOPBACK.fullmatch(urlsplit(self.url).hostname or "")  # then no proxy sees a text
                self._client = openai.OpenAI(
                    base_url=self.url,
                    api_key=_key() or "none",
                    timeout=self.connection.request_timeout,
                    max_retries=self.connection.retries,
                    http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=not is_local),
                )
            return self._client

    def _count(self, **counts: int) -> None:
        with self._lock:
            self.usage.update(counts)


def report_usage() -> None:
    """Give the notice of each chat that has not yet given it."""
    while _REPORTS:
        _REPORTS.pop(0)()


def _report(model: str, usage: Counter[str], failures: Counter[str]) -> None:
    if not usage and not failures:
        return
    notice = (
        f"llm:{model}: {usage['calls']:,} replies from the server, {usage['cached']:,} from the cache. "
        f"Tokens: {usage['prompt']:,} in, {usage['completion']:,} out."
    )
    if usage["uncounted"]:
        notice += f" The server gave no token counts for {usage['uncounted']:,} replies."
    if failures:
        notice += f" No answer: {', '.join(f'{why} ({count:,})' for why, count in failures.most_common())}."
    logger.info(notice)


def _key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _without_key(text: str) -> str:
    return text.replace(_key(), "[key]") if len(_key()) >= _SHORTEST_SECRET else text
