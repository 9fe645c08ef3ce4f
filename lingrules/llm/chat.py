"""Calls to a chat model behind an OpenAI-compatible endpoint: cached, retried, counted and bounded."""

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
from lingrules.llm.cache import ReplyCache
from lingrules.llm.completion import Completion, FailedCall, Messages, NoAnswer, flagged_for, server_reason
from lingrules.models.storage import digest
from lingrules.text.cleaning import repair

Item = TypeVar("Item")
Result = TypeVar("Result")

KEY_VARIABLE = "OPENAI_API_KEY"
_SHORTEST_SECRET = 8  # a shorter key is a local server's dummy, and may be an ordinary word
_MOST_FAILURES_IN_A_ROW = 20
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|0\.0\.0\.0|::1")
_REPORTS: list[weakref.finalize] = []
logger = logging.getLogger(__name__)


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
        self._accepted = request  # less the settings that the model has refused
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
        if answer := self.recall(messages):
            self._count(cached=1)
            self._failures_in_a_row = 0
            return answer
        result = self._send(messages)
        self._failures_in_a_row = self._failures_in_a_row + 1 if isinstance(result, FailedCall) else 0
        if isinstance(result, Completion):
            self.cache.put(self.key(messages), result.text, result.finish)
            return result.answer
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            raise LingrulesError(
                f"Stopped after {_MOST_FAILURES_IN_A_ROW} failed calls in a row to {self.url}. "
                f"The last: {'. '.join(result.args)}"
            )
        raise result

    def key(self, messages: Messages) -> str:
        return digest([self.url, self.request, messages])

    def recall(self, messages: Messages) -> str | None:
        """The cached answer. A faulty one, which older releases kept, counts as none."""
        row = self.cache.get(self.key(messages))
        return found.answer if row and not (found := Completion(*row)).fault(messages) else None

    def _send(self, messages: Messages) -> Completion | Exception:
        """An error is returned and not raised, so that no chained error carries the request's headers."""
        import openai

        client, request = self._connect(), self._accepted
        try:
            response = client.chat.completions.with_raw_response.create(messages=messages, **request)
            found = Completion.read(response.http_response.json())
        except openai.APIStatusError as error:
            return self._send(messages) if self._gives_way(error, request) else self._refusal(error)
        except openai.APITimeoutError:
            return FailedCall("time-out", "Raise --request-timeout, or lower --concurrency.")
        except openai.APIConnectionError as error:
            cause = _without_key(str(error.__cause__ or error)).rstrip(".")
            hint = f"{cause}. Check --base-url, and that the server runs."
            if not self.usage["calls"]:
                return LingrulesError(f"Cannot reach {self.url}: {hint}")
            return FailedCall("lost connection", hint)
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
            return FailedCall("malformed response", "Check that --base-url names an OpenAI-compatible API.")
        prompt, reply = found.prompt_tokens, found.reply_tokens
        self._count(calls=1, uncounted=None in (prompt, reply), prompt=prompt or 0, completion=reply or 0)
        text, refusal, reason = (_without_key(repair(s)) for s in (found.text, found.refusal, found.error))
        found = found._replace(text=text, refusal=refusal, error=reason)
        return found.fault(messages) or found

    def _gives_way(self, error: Any, sent: dict[str, Any]) -> bool:
        """Whether a setting was refused, as reasoning models do. It is then renamed or no longer sent."""
        said = f"{error.code} {error.param} {server_reason(error.body)}".lower()
        named = [name for name in sent if name != "model" and name in said]
        name = error.param if error.param in named else min(named, key=said.index, default=None)
        if error.status_code != 400 or name is None:
            return False
        with self._lock:
            if name in self._accepted:  # or else another call has met this first
                accepted = dict(self._accepted)
                value = accepted.pop(name)
                if name == "max_tokens":
                    accepted["max_completion_tokens"] = value
                else:
                    warnings.warn(
                        f"{sent['model']} refuses the {name} {value:g}, and goes by its own default. "
                        "Report that with your results.",
                        stacklevel=2,
                    )
                self._accepted = accepted
        return True

    def _refusal(self, error: Any) -> Exception:
        """What an HTTP error means: the end of the run if every call would meet it, else of this call."""
        status = error.status_code
        detail = f"The server said: {_without_key(server_reason(error.body))[:200]!r}."
        if status < 400:
            fix = "It redirects, and texts go only where you said. Give the final address as --base-url."
        elif status == 401:
            fix = f"Set {KEY_VARIABLE} to a key that it accepts."  # its own words may quote part of the key
        elif status in (404, 405):
            fix = f"Check the model's name, and --base-url, which usually ends in /v1. {detail}"
        elif status == 402 or error.code == "insufficient_quota":
            fix = f"The account has no credit left. {detail}"
        else:
            return (NoAnswer if flagged_for(error.body) else FailedCall)(f"HTTP {status}", detail)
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
